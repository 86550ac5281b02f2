/* Where a species is now. A click goes there. */
#include "base/hash.h"
#include "ui/control/camera_control.h"
#include "ui/dialogs/field_guide_page.h"
#include "ui/model/journal.h"

#include <math.h>

enum { KEY = 112, REACH = 8 }; /* points */

static const Color ROCK = 0xff7c7c76;
static const Color WATER = 0xff3c7c9c;

typedef struct {
    SDL_Rect place;
    const Headcount *headcount;
} RangeMap;

/* From the map's corner. */
static Vector to_map(const RangeMap *map, Point pixel) {
    const Box land = map->headcount->land;
    return (Vector){(pixel.x - land.min.x + 0.5) * map->place.w / box_size(land).x,
                    (pixel.y - land.min.y + 0.5) * map->place.h / box_size(land).y};
}

static Point to_world(const RangeMap *map, Point at) {
    const Box land = map->headcount->land;
    return point_add(land.min,
                     vector_floor((Vector){(at.x + 0.5) * box_size(land).x / map->place.w,
                                           (at.y + 0.5) * box_size(land).y / map->place.h}));
}

static double moisture_at(const RangeMap *map, Point at) {
    const double x =
        SDL_clamp((at.x + 0.5) * HEADCOUNT_SIDE / map->place.w - 0.5, 0, HEADCOUNT_SIDE - 1);
    const double y =
        SDL_clamp((at.y + 0.5) * HEADCOUNT_SIDE / map->place.h - 0.5, 0, HEADCOUNT_SIDE - 1);
    const Point first = {int_min((int32_t)x, HEADCOUNT_SIDE - 2),
                         int_min((int32_t)y, HEADCOUNT_SIDE - 2)};
    const uint8_t *above = &map->headcount->moisture[first.y][first.x];
    const uint8_t *below = &map->headcount->moisture[first.y + 1][first.x];
    const double top = above[0] + (above[1] - above[0]) * (x - first.x);
    return top + (below[0] + (below[1] - below[0]) * (x - first.x) - top) * (y - first.y);
}

static void paint_ground(const Game *game, const RangeMap *map, Color *pixels) {
    const TerrainCopy *terrain_copy = &game->view->ground.terrain_copy;
    for (int32_t i = 0; i < map->place.w * map->place.h; i++) {
        const Point at = {i % map->place.w, i / map->place.w};
        const Terrain terrain = terrain_copy_terrain(terrain_copy, cell_of(to_world(map, at)));
        if (terrain == TERRAIN_SOIL) {
            pixels[i] = GUIDE_GROUNDS[ground_kind((int32_t)(moisture_at(map, at) + 0.5))];
        } else {
            pixels[i] = terrain == TERRAIN_ROCK ? ROCK : WATER;
        }
    }
}

/* The more there are, the smaller. */
static void paint_dots(const GuidePage *page, const RangeMap *map, Plot *plot) {
    const Headcount *headcount = map->headcount;
    const double scale = page->game->window.scale;
    const double spacing =
        sqrt((double)map->place.w * map->place.h / int_max(1, headcount->dots.count));
    const double size = SDL_clamp(spacing / 4, 1.2 * scale, 5 * scale);
    for (int32_t i = 0; i < headcount->dots.count; i++) {
        const HeadcountDot *dot = &headcount->dots.items[i];
        const Vector at = to_map(map, dot->position);
        plot_stroke(plot, at, at, size,
                    guide_page_has_shades(page) ? GUIDE_SHADES[dot->shade] : INK);
    }
}

static uint64_t key_of(const GuidePage *page, const Headcount *headcount) {
    const int64_t figures[] = {page->game->view->ground.terrain_copy.version,
                               game_pixels(page->game, KEY), guide_page_has_shades(page)};
    const int32_t dots = page->headcount != NULL ? headcount->dots.count : 0;
    uint64_t key = hash_bytes(0, figures, sizeof figures);
    key = hash_bytes(key, &headcount->land, sizeof headcount->land);
    key = hash_bytes(key, headcount->moisture, sizeof headcount->moisture);
    return dots > 0 ? hash_bytes(key, headcount->dots.items, (size_t)dots * sizeof(HeadcountDot))
                    : key;
}

static void draw_picture(const GuidePage *page, const RangeMap *map) {
    SDL_Renderer *renderer = page->game->window.renderer;
    if (plot_begin(page->map, renderer, (Point){map->place.w, map->place.h},
                   key_of(page, map->headcount), WELL)) {
        paint_ground(page->game, map, page->map->image->pixels);
        if (page->headcount != NULL) {
            paint_dots(page, map, page->map);
        }
        plot_end(page->map);
    }
    plot_draw(page->map, renderer, map->place);
}

/* To the nearest dot, if one is within reach. */
static void go_there(Game *game, const Hotspot *hotspot) {
    const RangeMap map = {hotspot->rect, &game->frame->headcount};
    const Point at = point_subtract(game->pointer.at, (Point){map.place.x, map.place.y});
    Point goal = to_world(&map, at);
    double least = game_pixels(game, REACH);
    for (int32_t i = 0; i < map.headcount->dots.count; i++) {
        const Vector dot = to_map(&map, map.headcount->dots.items[i].position);
        const double distance = hypot(dot.x - at.x, dot.y - at.y);
        goal = distance < least ? map.headcount->dots.items[i].position : goal;
        least = fmin(least, distance);
    }
    game->dialog = NULL;
    camera_control_go_to(game, goal);
    journal_event(game, "guide_map");
}

static void draw_key_row(Game *game, SDL_Rect *row, Color ground, Color dot, const char *label) {
    const SDL_Rect swatch =
        rect_inset((SDL_Rect){row->x, row->y, row->h, row->h}, game_pixels(game, 2));
    widget_round_rect(game, swatch, 3, ground);
    if (dot != 0) {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC, rect_center(swatch), swatch.h / 2,
                            dot);
    }
    const int32_t indent = row->h + game_pixels(game, 3);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                (SDL_Rect){row->x + indent, row->y, row->w - indent, row->h}, label);
    row->y += row->h;
}

static void draw_key(const GuidePage *page, SDL_Rect row) {
    Game *game = page->game;
    for (GroundKind ground = 0; game->frame->rules.moisture && ground < GROUND_KIND_COUNT;
         ground++) {
        draw_key_row(game, &row, GUIDE_GROUNDS[ground], 0, _(GUIDE_GROUND_NAMES[ground]));
    }
    for (Shade shade = 0; guide_page_has_shades(page) && shade < SHADE_COUNT; shade++) {
        draw_key_row(game, &row, GUIDE_GROUNDS[GROUND_BETWEEN], GUIDE_SHADES[shade],
                     phrase_shade_name(shade));
    }
}

int32_t field_guide_draw_map(const GuidePage *page, SDL_Rect box) {
    Game *game = page->game;
    if (game_is_creature(game)) {
        SDL_Rect words = box;
        field_guide_draw_paragraph(game, &words, FAINT_INK,
                                   _("While you are a creature, you know only what it can see."));
        return box.h;
    }
    const Headcount *headcount =
        &game->frame->headcount; /* the last page's ground is as good as any */
    const int32_t key = game_pixels(game, KEY);
    const int32_t margin = game_pixels(game, MARGIN);
    const Point size = game->frame->space.size; /* an endless one is as square as its land */
    const double zoom = fmin((double)(box.w - key - margin) / size.x, (double)box.h / size.y);
    const RangeMap map = {
        {box.x, box.y, int_max(1, (int32_t)(size.x * zoom)), int_max(1, (int32_t)(size.y * zoom))},
        headcount};
    if (headcount->is_taken) {
        draw_picture(page, &map);
    }
    draw_key(page,
             (SDL_Rect){map.place.x + map.place.w + margin, box.y, key, game_pixels(game, LINE)});
    if (headcount->is_taken &&
        widget_hotspot(game, (Hotspot){map.place, go_there, .name = "map"})) {
        game->tooltip = (Tooltip){_("Click to go there"), .owner = map.place, .side = {0, -1}};
    }
    return int_max(map.place.h, (GROUND_KIND_COUNT + SHADE_COUNT) * game_pixels(game, LINE));
}
