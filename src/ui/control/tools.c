#include "ui/control/tools.h"

#include "base/dice.h"
#include "sim/core/terrain.h"
#include "sim/rules/anatomy.h"
#include "ui/control/device_tools.h"
#include "ui/control/player_input.h"
#include "ui/control/selection.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/life_phrases.h"
#include "ui/model/phrases.h"
#include "view/marks.h"
#include "view/overlay.h"

#include <math.h>

enum {
    PICK_SLACK = 14,      /* points beyond a body's square */
    SCATTER_SPACING = 64, /* world pixels */
    SCATTER_JITTER = 16,
    LEAST_SCATTER = 12, /* points: when zoomed far out, a shaky click must not scatter */
};

static const Color TARGETED = 0xc0ffffff;
static const Color REMOVAL = 0xffff6450;

bool tool_is_ready(const Game *game) {
    return pointer_is_over_world(game) && game->dialog == NULL && game->pointer.drag != DRAG_PAN;
}

Point tool_point(const Game *game) {
    return vector_floor(camera_to_world(&game->camera, game->pointer.at));
}

/* The body on or close to the pointer, or NULL. */
static const Body *find_target(const Game *game) {
    const Moment moment = game_moment(game);
    const Vector pointer = camera_to_world(&game->camera, game->pointer.at);
    const Body *nearest = NULL;
    double least = game_pixels(game, PICK_SLACK) / game->camera.zoom;
    for (int32_t i = 0; i < game->frame->bodies.count; i++) {
        const Body *body = &game->frame->bodies.items[i];
        const Vector place = creature_place(&moment, body);
        const double gap = fmax(fabs(place.x - pointer.x), fabs(place.y - pointer.y)) -
                           (body_cell_radius(body) + 0.5) * CELL_SIZE;
        if (gap < least) {
            least = gap;
            nearest = body;
        }
    }
    return nearest;
}

/* All that one drag does is undone together. */
static void act(Game *game, Command command) {
    (game->pointer.has_acted ? runner_continue : runner_submit)(game->active.runner, &command);
    game->pointer.has_acted = true;
}

/* For a tool that takes a drag, but has nothing to do at each move. */
static void hold_on(Game *game) {
    (void)game;
}

static void bracket_target(Game *game, const Moment *moment, Color color) {
    const Body *body = find_target(game);
    if (body != NULL) {
        overlay_draw_brackets(game->window.renderer, overlay_square(moment, body),
                              game_pixels(game, 2), color);
    }
}

/* Looking: a drag pans, so only a click selects, and it takes what was under the press. */

static void note_target(Game *game) {
    const Body *body = find_target(game);
    game->pointer.pressed_on = body != NULL ? body->id : NOBODY;
}

static void select_if_clicked(Game *game) {
    if (!game->pointer.has_dragged) {
        game->active.is_watching = false;
        selection_set(game, game->pointer.pressed_on);
        journal_event(game, "select");
    }
}

/* Leading: a press on a body sends the animal after it, and one on the ground may be held. */

bool tool_leads(const Game *game) {
    return game->active.tool == TOOL_LOOK && game_is_creature(game);
}

static void point_out(Game *game) {
    const Body *body = find_target(game);
    const bool is_another = body != NULL && body->id != game->frame->avatar.id;
    game->pointer.pressed_on = is_another ? body->id : NOBODY;
    player_input_point(game, tool_point(game), game->pointer.pressed_on);
}

static void lead_on(Game *game) {
    if (game->pointer.pressed_on == NOBODY) {
        player_input_lead(game, tool_point(game));
    }
}

void tool_update(Game *game) {
    if (tool_leads(game) && game->pointer.drag == DRAG_TOOL && tool_is_ready(game)) {
        lead_on(game);
    }
    if (game->pointer.drag == DRAG_TOOL) {
        device_tool_follow(game, tool_point(game), tool_is_ready(game));
    } else { /* a drag can end with no release */
        device_tool_release(game);
    }
}

/* Dropping */

static bool preview_drop(const Game *game, Command *command) {
    *command = (Command){COMMAND_DROP, *game_held_species(game),
                         .point = cell_origin(cell_of(tool_point(game)))};
    return true;
}

static void drop_at(Game *game, Point point) {
    act(game, (Command){COMMAND_DROP, *game_held_species(game), .point = point});
}

static void drop(Game *game) {
    drop_at(game, tool_point(game));
}

static void scatter(Game *game) {
    const double spacing =
        fmax(SCATTER_SPACING, game_pixels(game, LEAST_SCATTER) / game->camera.zoom);
    const Vector pointer = vector_of(tool_point(game));
    Vector *last = &game->pointer.last_use;
    const Vector way = {pointer.x - last->x, pointer.y - last->y};
    const double distance = hypot(way.x, way.y);
    for (int32_t left = (int32_t)(distance / spacing); left > 0; left--) {
        last->x += way.x * spacing / distance;
        last->y += way.y * spacing / distance;
        Point point = vector_floor(*last);
        Dice dice = {hash_bytes(0, &point, sizeof point)};
        point.x += dice_range(&dice, -SCATTER_JITTER, SCATTER_JITTER);
        point.y += dice_range(&dice, -SCATTER_JITTER, SCATTER_JITTER);
        drop_at(game, point);
    }
}

static void draw_drop(Game *game, const Moment *moment) {
    const Frame *frame = game->frame;
    if (!frame->has_footprint) {
        return;
    }
    const Species *species = game_held_species(game);
    overlay_draw_footprint(&game->view->sprites, moment, species);
    const char *warning = phrase_wrong_ground(frame, species, frame->footprint.position);
    if (warning != NULL) {
        const Marker marker = game_marker(game, moment);
        const SDL_Rect square = overlay_square(moment, &frame->footprint);
        mark_draw_tag(&marker, (Point){rect_center(square).x, square.y}, 12, warning, ACCENT);
    }
}

/* Moving: the body stays in the world until it is let go. */

static void pick_up(Game *game) {
    const Body *body = find_target(game);
    game->active.carried = body != NULL ? body->id : NOBODY;
    game->pointer.drag = body != NULL ? DRAG_TOOL : DRAG_PAN;
}

static bool preview_move(const Game *game, Command *command) {
    *command = (Command){COMMAND_MOVE, .body = game->active.carried,
                         .point = cell_origin(cell_of(tool_point(game)))};
    return game->active.carried != NOBODY;
}

static void put_down(Game *game) {
    Command command;
    if (preview_move(game, &command) && game->pointer.has_dragged && pointer_is_over_world(game)) {
        game_submit(game, command);
    }
    game->active.carried = NOBODY;
}

static void draw_carried(Game *game, const Moment *moment) {
    const Frame *frame = game->frame;
    if (game->active.carried == NOBODY) {
        bracket_target(game, moment, TARGETED);
    } else if (frame->has_footprint && frame->footprint.id == game->active.carried) {
        overlay_draw_footprint(&game->view->sprites, moment,
                               &frame->species.items[frame->footprint.species]);
    }
}

/* Whether the brush covers any cell of the square on its way from one cell to another. */
static bool brush_touches(Box square, Point from, Point to, int32_t radius) {
    const Box swept = box_union(box_around(from, radius), box_around(to, radius));
    const Point way = point_subtract(to, from);
    const int32_t paces = box_is_empty(box_intersect(square, swept)) ? -1 : point_extent(way);
    for (int32_t pace = 0; pace <= paces; pace++) {
        const Point middle = pace > 0 ? point_add(from, point_pace(way, pace)) : from;
        const int32_t across = abs(int_clamp(middle.x, square.min.x, square.max.x) - middle.x);
        const int32_t down = abs(int_clamp(middle.y, square.min.y, square.max.y) - middle.y);
        if (down <= radius && across <= brush_half_width(radius, down)) {
            return true;
        }
    }
    return false;
}

/* Removing: all that the brush touches. A click that touches nothing takes the nearest body. */

/* A body counts where it is drawn, which is part of the way along its stride. */
static bool is_swept(const Game *game, const Moment *moment, const Body *body, Point from) {
    Body drawn = *body;
    drawn.position = vector_floor(creature_place(moment, body));
    return brush_touches(body_square(&drawn), cell_of(from), cell_of(tool_point(game)),
                         game->brush);
}

static void remove_once(Game *game, BodyId id) {
    Pointer *pointer = &game->pointer;
    for (int32_t i = 0; i < int_min(pointer->removed_count, POINTER_REMOVED_RING); i++) {
        if (pointer->removed[i] == id) {
            return;
        }
    }
    pointer->removed[pointer->removed_count++ % POINTER_REMOVED_RING] = id;
    act(game, (Command){COMMAND_REMOVE, .body = id});
}

static void sweep(Game *game) {
    const Moment moment = game_moment(game);
    for (int32_t i = 0; i < game->frame->bodies.count; i++) {
        const Body *body = &game->frame->bodies.items[i];
        if (is_swept(game, &moment, body, vector_floor(game->pointer.last_use))) {
            remove_once(game, body->id);
        }
    }
    const Point from = cell_of(vector_floor(game->pointer.last_use));
    for (int32_t i = 0; i < game->frame->eggs.count; i++) {
        const Point egg = game->frame->eggs.items[i].position;
        if (brush_touches(box_around(cell_of(egg), 1), from, cell_of(tool_point(game)),
                          game->brush)) {
            act(game, (Command){COMMAND_REMOVE_EGGS, .point = egg});
        }
    }
    game->pointer.last_use = vector_of(tool_point(game));
}

static void remove_pressed(Game *game) {
    sweep(game);
    const Body *nearest = game->pointer.has_acted ? NULL : find_target(game);
    if (nearest != NULL) {
        remove_once(game, nearest->id);
    }
}

static void remove_swept(Game *game) {
    if (game->pointer.has_dragged) {
        sweep(game);
    }
}

static void draw_removal(Game *game, const Moment *moment) {
    overlay_draw_brush(game->window.renderer, moment->camera, cell_of(tool_point(game)),
                       game->brush, color_with_alpha(REMOVAL, 0.3));
    bool touches = false;
    for (int32_t i = 0; i < game->frame->bodies.count; i++) {
        const Body *body = &game->frame->bodies.items[i];
        if (is_swept(game, moment, body, tool_point(game))) {
            overlay_draw_brackets(game->window.renderer, overlay_square(moment, body),
                                  game_pixels(game, 2), REMOVAL);
            touches = true;
        }
    }
    if (!touches && game->pointer.drag == DRAG_NONE) {
        bracket_target(game, moment, REMOVAL);
    }
}

/* Painting */

/* The nearest world pixel beside a stroke along `way` at which the body is clear of the brush. */
static Point step_aside(const Body *body, Point from, Point way, int32_t radius) {
    const double length = hypot(way.x, way.y);
    const Vector across = {-way.y / length, way.x / length};
    const Point offset = point_subtract(cell_of(body->position), from);
    const double side = offset.x * across.x + offset.y * across.y;
    const double clear = radius + 1 + body_cell_radius(body) * (fabs(across.x) + fabs(across.y));
    const double pixels = (copysign(ceil(clear), side) - side) * CELL_SIZE;
    return point_add(body->position, vector_floor((Vector){across.x * pixels, across.y * pixels}));
}

/* Paint goes under no body, so each would leave a square hole. */
static void clear_the_way(Game *game) {
    const Frame *frame = game->frame;
    const Point from = cell_of(vector_floor(game->pointer.last_use));
    const Point to = cell_of(tool_point(game));
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if (!brush_touches(body_square(body), from, to, game->brush)) {
            continue;
        }
        if (body_is_plant(body) || !body_is_alive(body)) {
            act(game, (Command){COMMAND_REMOVE, .body = body->id});
        } else if (!point_equal(from, to)) {
            act(game,
                (Command){COMMAND_MOVE, .body = body->id,
                          .point = step_aside(body, from, point_subtract(to, from), game->brush)});
        }
    }
}

static void dab(Game *game) {
    if (tool_in_hand(game)->terrain != TERRAIN_SOIL &&
        game->frame->challenge.state != CHALLENGE_OPEN) {
        clear_the_way(game);
    }
    act(game, (Command){COMMAND_PAINT, .terrain = tool_in_hand(game)->terrain, .brush = game->brush,
                        .from = vector_floor(game->pointer.last_use), .point = tool_point(game)});
    game->pointer.last_use = vector_of(tool_point(game));
}

static void stroke(Game *game) {
    if (!point_equal(cell_of(vector_floor(game->pointer.last_use)), cell_of(tool_point(game)))) {
        dab(game);
    }
}

static void draw_brush(Game *game, const Moment *moment) {
    static const Color COLORS[TERRAIN_COUNT] = {0x60ffd8a0, 0x78e8e8e0, 0x7878c8f0};
    overlay_draw_brush(game->window.renderer, moment->camera, cell_of(tool_point(game)),
                       game->brush, COLORS[tool_in_hand(game)->terrain]);
}

/* The mister and the lamp */

static void press_device(Game *game) {
    device_tool_press(game, tool_point(game));
}

static void release_device(Game *game) {
    device_tool_follow(game, tool_point(game), tool_is_ready(game));
    device_tool_release(game);
}

static void draw_reach(Game *game, const Moment *moment) {
    enum { SYMBOL = 22 }; /* points */
    static const Color MIST = 0xffc0e8ff;
    const bool mists = game->active.tool == TOOL_MISTER;
    const Color color = mists ? MIST : ACCENT;
    const int32_t size = game_pixels(game, SYMBOL);
    overlay_draw_range(&game->view->sprites, moment, &(Body){.position = tool_point(game)},
                       DEVICE_RADIUS, game_pixels(game, 4), color);
    sprites_draw_symbol(&game->view->sprites, mists ? SYMBOL_MISTER : SYMBOL_LAMP,
                        point_add(game->pointer.at, (Point){0, -size * 2 / 3}), size, color);
    const int32_t ticks = tool_stock(game, game->active.tool);
    if (ticks >= 0) {
        const Marker marker = game_marker(game, moment);
        /* Translators: the minutes and seconds for which the mister or the lamp can still run. */
        const Message left =
            message_format(_("%s left"), phrase_duration(ticks + TICKS_PER_SECOND - 1).text);
        mark_draw_tag(&marker, game->pointer.at, SYMBOL + 8, left.text, color);
    }
}

#define DEVICE press_device, hold_on, release_device, .draw = draw_reach
#define BRUSH(of) \
    dab, stroke, .draw = draw_brush, .has_size = true, .is_brush = true, .terrain = (of)

static const Tool TOOLS[TOOL_COUNT] = {
    [TOOL_LOOK] = {NULL, note_target, .release = select_if_clicked},
    [TOOL_DROP] = {N_("Click to drop  ·  Drag to scatter  ·  Esc puts it back"), drop, scatter,
                   .preview = preview_drop, .draw = draw_drop},
    [TOOL_MOVE] = {N_("Drag a creature to move it  ·  Esc when done"), pick_up, hold_on, put_down,
                   preview_move, .draw = draw_carried},
    [TOOL_REMOVE] = {N_("Click or drag to remove"), remove_pressed, remove_swept,
                     .draw = draw_removal, .has_size = true},
    [TOOL_ROCK] = {N_("Drag to paint rock"), BRUSH(TERRAIN_ROCK)},
    [TOOL_WATER] = {N_("Drag to paint water"), BRUSH(TERRAIN_WATER)},
    [TOOL_ERASE] = {N_("Drag to erase rock, logs and water"), BRUSH(TERRAIN_SOIL)},
    [TOOL_MISTER] = {N_("Hold the button to wet the ground  ·  Esc when done"), DEVICE},
    [TOOL_LAMP] = {N_("Hold the button to light and dry a spot  ·  Esc when done"), DEVICE},
};

static const Tool LEAD_TOOL = {.press = point_out, .drag = lead_on};

const Tool *tool_in_hand(const Game *game) {
    return tool_leads(game) ? &LEAD_TOOL : &TOOLS[game->active.tool];
}

int32_t tool_stock(const Game *game, ToolId tool) {
    const Challenge *challenge = &game->frame->challenge;
    if (challenge->state != CHALLENGE_OPEN) {
        return -1;
    }
    if (tool == TOOL_MISTER || tool == TOOL_LAMP) {
        return challenge->device_ticks[tool == TOOL_MISTER ? DEVICE_MISTER : DEVICE_LAMP];
    }
    return TOOLS[tool].is_brush ? challenge->cells[TOOLS[tool].terrain] : -1;
}
