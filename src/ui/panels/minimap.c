/* The world in small, with a frame around what the camera sees. A press goes there. Of an endless
 * world it shows the part around the camera, and which chunks of that are awake. */
#include "base/hash.h"
#include "platform/clock.h"
#include "ui/control/camera_control.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/lineage.h"
#include "ui/panels/panels.h"
#include "view/badges.h"
#include "view/chunk_overlay.h"

#include <math.h>

enum { SURROUNDINGS = 11 }; /* chunks shown above and below the camera's */

static const double MOISTURE_SECONDS = 3; /* between two paintings of it */

static const Color GROUND[TERRAIN_COUNT] = {0xff34482e, 0xff7c7c76, 0xff346c80};
static const Color DRY_GROUND = 0xff8c7c54;
static const Color DAMP_GROUND = 0xff145c64;
static const Color WET_GROUND = 0xff16382e;
static const Color LOG = 0xff6c4828;
static const Color PLANT = 0xff466a38;

typedef struct {
    SDL_Rect place;
    Box land; /* the pixels of the world that it shows */
} Minimap;

static Point to_map(const Minimap *map, Point pixel) {
    const Point size = box_size(map->land);
    pixel = point_subtract(pixel, map->land.min);
    return (Point){map->place.x + (int32_t)floor((double)pixel.x * map->place.w / size.x),
                   map->place.y + (int32_t)floor((double)pixel.y * map->place.h / size.y)};
}

static Point to_world(const Minimap *map, Point at) {
    const Point size = box_size(map->land);
    const SDL_Rect place = map->place;
    return point_add(map->land.min,
                     vector_floor((Vector){(at.x - place.x + 0.5) * size.x / place.w,
                                           (at.y - place.y + 0.5) * size.y / place.h}));
}

static Point within_land(const Minimap *map, const Space *space, Point pixel) {
    return point_add(map->land.min, space_wrap(space, point_subtract(pixel, map->land.min)));
}

static Color blend(Color from, Color to, double share) {
    Color color = 0;
    for (int32_t shift = 0; shift < 32; shift += 8) {
        color |= (Color)((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share + 0.5)
                 << shift;
    }
    return color;
}

static Color soil_of_chunk(const Frame *frame, Point chunk) {
    const int32_t damp =
        region_map_damp(&frame->region_map, frame->seed, box_center(chunk_cells(chunk)));
    const Color soil = blend(GROUND[TERRAIN_SOIL], damp < 0 ? DRY_GROUND : DAMP_GROUND,
                             (double)abs(damp) / MOSS_MOST_DAMP);
    const ChunkState state = chunk_overlay_state(frame, chunk);
    if (state == CHUNK_AWAKE || state == CHUNK_UNEXPLORED) {
        return state == CHUNK_AWAKE ? soil : blend(soil, WELL, 0.5);
    }
    return state == CHUNK_ASLEEP
               ? blend(blend(soil, WELL, 0.6), CHUNK_LOOKS[state].color, 0.35)
               : blend(soil, CHUNK_LOOKS[state].color, state == CHUNK_LOADING ? 0.7 : 0.3);
}

static bool shows_moisture(const Frame *frame) {
    return frame->rules.moisture && frame->ground.has_all_topsoil;
}

static Color soil_of_moisture(const Frame *frame, Point pixel) {
    enum { DRY = 10, MIDDLING = 42, WET = 85 };
    const double moisture =
        sod_sample(&frame->rules, ground_update_sod(&frame->ground, &frame->space, pixel)).moisture;
    return moisture < MIDDLING ? blend(GROUND[TERRAIN_SOIL], DRY_GROUND,
                                       fmin(1, (MIDDLING - moisture) / (MIDDLING - DRY)))
                               : blend(GROUND[TERRAIN_SOIL], WET_GROUND,
                                       fmin(1, (moisture - MIDDLING) / (WET - MIDDLING)));
}

static void paint_ground(const Game *game, const Minimap *map, Color *pixels) {
    const Frame *frame = game->frame;
    const TerrainCopy *terrain_copy = &game->view->ground.terrain_copy;
    Point chunk = {INT32_MIN, 0};
    Point sod = chunk;
    Color soil = GROUND[TERRAIN_SOIL];
    for (int32_t i = 0; i < map->place.w * map->place.h; i++) {
        const Point pixel = to_world(
            map, (Point){map->place.x + i % map->place.w, map->place.y + i / map->place.w});
        if (frame->awake_area.is_endless && !point_equal(chunk, chunk_of_pixel(pixel))) {
            chunk = chunk_of_pixel(pixel);
            soil = soil_of_chunk(frame, chunk);
        }
        if (shows_moisture(frame) && !point_equal(sod, sod_of(pixel))) {
            sod = sod_of(pixel);
            soil = soil_of_moisture(frame, pixel);
        }
        const Terrain terrain = terrain_copy_terrain(terrain_copy, cell_of(pixel));
        pixels[i] = terrain != TERRAIN_SOIL ? GROUND[terrain] : soil;
        if (terrain_copy->may_have_logs && terrain_copy_is_log(terrain_copy, cell_of(pixel))) {
            pixels[i] = LOG;
        }
    }
}

/* While the world runs, the moisture is painted again only now and then. */
static int64_t moisture_edition(const Frame *frame) {
    if (!shows_moisture(frame)) {
        return 0;
    }
    return frame->pacer.pace.paused ? (int64_t)frame->ground.topsoil_stamp
                                    : 1 + (int64_t)(clock_seconds() / MOISTURE_SECONDS);
}

static void draw_ground(Game *game, const Minimap *map) {
    const Frame *frame = game->frame;
    const int64_t figures[] = {game->view->ground.terrain_copy.version,
                               map->land.min.x,
                               map->land.min.y,
                               frame->status.loading_count,
                               frame->status.asleep_count,
                               frame->status.awake_count,
                               moisture_edition(frame)};
    Plot *plot = &game->active.minimap;
    if (plot_begin(plot, game->window.renderer, (Point){map->place.w, map->place.h},
                   hash_bytes(0, figures, sizeof figures), 0)) {
        paint_ground(game, map, plot->image->pixels);
        plot_end(plot);
    }
    plot_draw(plot, game->window.renderer, map->place);
}

static void draw_dots(Game *game, const Minimap *map) {
    const Frame *frame = game->frame;
    for (int32_t i = 0; i < frame->minimap.count; i++) {
        const Species *species = &frame->species.items[frame->minimap.items[i].species];
        const Point at =
            to_map(map, within_land(map, &frame->space, frame->minimap.items[i].position));
        const int32_t side = game_pixels(game, species->diet == DIET_CARNIVORE ? 2 : 1);
        paint_fill(
            game->window.renderer, (SDL_Rect){at.x, at.y, side, side},
            species->diet == DIET_PLANT
                ? PLANT
                : color_with_alpha(species->color, species->diet == DIET_CARNIVORE ? 1 : 0.6));
    }
}

static void draw_lit(Game *game, const Minimap *map) {
    const Family *family = game_lit_family(game);
    const int32_t side = game_pixels(game, 3);
    for (int32_t layer = 0; family != NULL && layer < 2; layer++) { /* their dark edges first */
        for (int32_t i = 0; i < family->descendants.count; i++) {
            const Relative *relative = &family->descendants.items[i];
            if (relative->is_alive) {
                const Point at =
                    to_map(map, within_land(map, &game->frame->space, relative->position));
                const SDL_Rect dot = {at.x - side / 2, at.y - side / 2, side, side};
                paint_fill(game->window.renderer, rect_inset(dot, layer - 1),
                           layer == 0 ? WELL : LIT_COLOR);
            }
        }
    }
}

/* Across a seam, the frame shows at both sides. */
static void draw_viewport(Game *game, const Minimap *map) {
    const Space *space = &game->frame->space;
    Box visible = camera_visible(&game->camera, space);
    visible = box_shift(visible, point_subtract(within_land(map, space, visible.min), visible.min));
    if (visible.max.x - visible.min.x >= space->size.x) {
        visible = (Box){{0, visible.min.y}, {space->size.x - 1, visible.max.y}};
    }
    if (visible.max.y - visible.min.y >= space->size.y) {
        visible = (Box){{visible.min.x, 0}, {visible.max.x, space->size.y - 1}};
    }
    for (int32_t copy = 0; copy < (space->wraps ? 4 : 1); copy++) {
        const Box shifted =
            box_shift(visible, (Point){-(copy % 2) * space->size.x, -(copy / 2) * space->size.y});
        const Box frame = {to_map(map, shifted.min), to_map(map, shifted.max)};
        paint_outline(game->window.renderer,
                      rect_of(frame.max.x - frame.min.x < 4 ? box_grow(frame, 2) : frame),
                      game_pixels(game, 1), INK);
    }
}

static Box land_shown(const Game *game, SDL_Rect place) {
    if (!game->frame->awake_area.is_endless) {
        return space_box(&game->frame->space);
    }
    const Box chunk = box_pixels(chunk_cells(chunk_of_pixel(vector_floor(game->camera.center))));
    const Box square = box_grow(chunk, SURROUNDINGS * CHUNK_SIZE);
    const int32_t more = box_size(square).x * (place.w - place.h) / int_max(1, place.h) / 2;
    return (Box){{square.min.x - more, square.min.y}, {square.max.x + more, square.max.y}};
}

static SDL_Rect place_in(const Game *game, SDL_Rect panel) {
    SDL_Rect room = rect_inset(panel, game_pixels(game, 6));
    if (game->frame->awake_area.is_endless) {
        room.h -= game_pixels(game, LINE); /* for the caption */
        return room;
    }
    const Point size = game->frame->space.size;
    const double zoom = fmin((double)room.w / size.x, (double)room.h / size.y);
    const Point shown = {int_max(1, (int32_t)(size.x * zoom)),
                         int_max(1, (int32_t)(size.y * zoom))};
    return (SDL_Rect){rect_center(room).x - shown.x / 2, rect_center(room).y - shown.y / 2, shown.x,
                      shown.y};
}

static void go_there(Game *game, const Hotspot *hotspot) {
    const Minimap map = {hotspot->rect, land_shown(game, hotspot->rect)};
    camera_control_go_to(game, to_world(&map, game->pointer.at));
    journal_event(game, "minimap");
}

/* Of the chunk under the pointer, or else the camera's. */
static void draw_caption(Game *game, const Minimap *map, bool is_pointed_at) {
    const Frame *frame = game->frame;
    const Point pixel =
        is_pointed_at ? to_world(map, game->pointer.at) : vector_floor(game->camera.center);
    const Point chunk = endless_wrap(chunk_of_pixel(pixel));
    const ChunkLook *look = &CHUNK_LOOKS[chunk_overlay_state(frame, chunk)];
    const char *region =
        region_map_region_at(&frame->region_map, frame->seed, cell_of(pixel))->name;
    SDL_Rect line = {map->place.x, map->place.y + map->place.h + game_pixels(game, 2), map->place.w,
                     game_pixels(game, LINE)};
    widget_text(game, (Pen){STYLE_SMALL, look->color, ALIGN_RIGHT}, line, _(look->label));
    line.w -= text_width(game->text, STYLE_SMALL, _(look->label));
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_LEFT}, line,
                message_format("%s  ·  %d, %d", region, chunk.x, chunk.y).text);
}

void minimap_draw(Game *game, SDL_Rect panel) {
    const bool is_endless = game->frame->awake_area.is_endless;
    const SDL_Rect place = place_in(game, panel);
    const Minimap map = {place, land_shown(game, place)};
    /* A map that moves with the camera would run away from a drag. */
    const bool is_pointed_at =
        widget_hotspot(game, (Hotspot){map.place, go_there, .slides = !is_endless, .name = "map"});
    SDL_RenderSetClipRect(game->window.renderer, &map.place);
    draw_ground(game, &map);
    draw_dots(game, &map);
    draw_lit(game, &map);
    draw_viewport(game, &map);
    SDL_RenderSetClipRect(game->window.renderer, NULL);
    if (is_endless) {
        draw_caption(game, &map, is_pointed_at);
    }
}
