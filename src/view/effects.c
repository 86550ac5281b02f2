#include "view/creatures.h"

#include "base/hash.h"
#include "sim/rules/shade.h"
#include "view/eggs.h"

#include <math.h>

static const Color STRIKE = 0xfff0c0;
static const Color PARRY = 0xb8c8d8;
static const Color NEW_LIFE = 0xfff8d0;
static const Color LAST_BREATH = 0xd8d4cc;
static const Color MAGIC = 0x80e0ff;

/* One event at one moment. */
typedef struct {
    Sprites *sprites;
    const Moment *moment;
    const WorldEvent *event;
    double age; /* ticks */
} Effect;

/* `size` is world pixels, and is rounded so that few pictures are made. */
static void draw_symbol(const Effect *effect, Symbol symbol, Vector offset, double size,
                        Color color) {
    const Camera *camera = effect->moment->camera;
    const Vector place = {effect->event->position.x + offset.x,
                          effect->event->position.y + offset.y};
    sprites_draw_symbol(effect->sprites, symbol, camera_to_screen(camera, place),
                        (int32_t)(2 * ceil(size / 2) * camera->zoom), color);
}

/* A ring that goes from one size to another as it fades. */
static void draw_wave(const Effect *effect, double ticks, double first, double last, Color color) {
    const double share = effect->age / ticks;
    if (share < 1) {
        draw_symbol(effect, SYMBOL_WAVE, (Vector){0, 0}, first + (last - first) * sqrt(share),
                    color_with_alpha(color, 0.8 * (1 - share)));
    }
}

static void draw_motes(const Effect *effect, double ticks, Color color) {
    enum { MOTES = 6 };
    const double share = effect->age / ticks;
    const double twist = (double)(hash_mix(effect->event->body) % 64) / 10;
    for (int32_t i = 0; share < 1 && i < MOTES; i++) {
        const double angle = twist + i * 2 * M_PI / MOTES;
        const double flown = 8 + 20 * sqrt(share);
        draw_symbol(effect, SYMBOL_DISC, (Vector){flown * cos(angle), flown * sin(angle)}, 4,
                    color_with_alpha(color, 1.5 * (1 - share)));
    }
}

static void draw_blow(const Effect *effect) {
    const bool wounds = effect->event->amount > 0;
    if (effect->age < 1) {
        draw_symbol(effect, wounds ? SYMBOL_BURST : SYMBOL_WAVE, (Vector){0, 0},
                    14 + 14 * effect->age,
                    color_with_alpha(wounds ? STRIKE : PARRY, 2 * (1 - effect->age)));
    }
}

/* A dead plant has left the world at once, and is seen to wither here. */
static void draw_withering(const Effect *effect, const Species *species) {
    const Camera *camera = effect->moment->camera;
    const Rendition rendition = {.frame = GRAZING_FRAMES - 2,
                                 .size = (int32_t)(44 * camera->zoom),
                                 .color = species->color,
                                 .faded = true};
    const Point center =
        camera_to_screen(camera, vector_of(cell_center(cell_of(effect->event->position))));
    sprites_draw(effect->sprites, (SheetId)species->look, rendition, center,
                 1 - effect->age / EFFECT_TICKS);
}

/* The two halves of the shell fall away to either side. */
static void draw_shell(const Effect *effect, const Species *species) {
    const Camera *camera = effect->moment->camera;
    const double share = effect->age / EFFECT_TICKS;
    for (int32_t side = -1; side <= 1; side += 2) {
        const Rendition half = {.frame = EGG_FRAME_HALF_SHELL,
                                .size = (int32_t)(EGG_PICTURE * camera->zoom),
                                .angle = -side * M_PI / 2,
                                .color = species->color};
        const Vector place = {effect->event->position.x + side * (4 + 18 * sqrt(share)),
                              effect->event->position.y};
        sprites_draw(effect->sprites, SHEET_EGGS, half, camera_to_screen(camera, place),
                     2 * (1 - share));
    }
}

/* The teleporter that has caught the animal, or else its own place. */
static Vector find_way_out(const Effect *effect) {
    enum { REACH = 2 * TELEPORTER_SIZE };
    const Frame *frame = effect->moment->frame;
    const Point from = effect->event->position;
    for (int32_t i = 0; i < frame->teleporters.count; i++) {
        const Teleport *teleport = &frame->teleporters.items[i];
        if (point_extent(point_subtract(teleport->center, from)) <= REACH) {
            return teleport_place(effect->moment, teleport);
        }
    }
    return vector_of(from);
}

/* The animal has left the world at once, and is seen here to whirl away. In a world that stands
 * still it is not, since it would seem to have stayed. */
static void draw_vanishing(const Effect *effect, const Species *species) {
    enum { TICKS = 3, STEPS = 12 }; /* each step needs a picture of its own */
    const Moment *moment = effect->moment;
    const WorldEvent *event = effect->event;
    const double share = fmin(1, effect->age / TICKS);
    const Vector way_out = find_way_out(effect);
    const Vector way = {way_out.x - event->position.x, way_out.y - event->position.y};
    const double step = floor(share * STEPS) / STEPS;
    const bool is_still = moment->frame->pacer.pace.paused && moment->progress >= 1;
    if (step < 1 && !is_still) {
        const Body body = {.radius = event->radius, .diet = (uint8_t)species->diet};
        const double size = creature_size(moment->camera, &body) * animal_enlargement(moment);
        const Rendition rendition = {.size = int_max(1, (int32_t)(size * (1 - step * step))),
                                     .angle = atan2(way.y, way.x) + 3 * M_PI * step,
                                     .color = species->color};
        const Shade shade =
            rules_have_shades(&moment->frame->rules) ? (Shade)event->shade : SHADE_MIDDLE;
        const Vector place = {event->position.x + way.x * share, event->position.y + way.y * share};
        sprites_draw_body(effect->sprites, species->look, physique_of(shade, species->traits),
                          rendition, camera_to_screen(moment->camera, place), 3 * (1 - share));
    }
    WorldEvent at_way_out = *event;
    at_way_out.position = vector_floor(way_out);
    draw_wave(&(Effect){effect->sprites, moment, &at_way_out, effect->age}, EFFECT_TICKS, 180, 8,
              MAGIC);
}

static void draw_effect(const Effect *effect) {
    const WorldEvent *event = effect->event;
    const Species *species = &effect->moment->frame->species.items[event->species];
    const bool is_plant = species->diet == DIET_PLANT;
    const bool is_natural_death =
        event->kind == WORLD_EVENT_DEATH && event->amount != CAUSE_REMOVED;
    if (event->kind == WORLD_EVENT_BLOW) {
        draw_blow(effect);
    } else if (event->kind == WORLD_EVENT_BIRTH || event->kind == WORLD_EVENT_HATCHING) {
        draw_motes(effect, 3, is_plant ? species->color : NEW_LIFE);
        if (event->kind == WORLD_EVENT_HATCHING && !is_plant) {
            draw_shell(effect, species);
        }
    } else if (event->kind == WORLD_EVENT_LAYING) {
        draw_wave(effect, 3, 56, EGG_PICTURE, is_plant ? species->color : NEW_LIFE);
    } else if (is_natural_death && is_plant) {
        draw_withering(effect, species);
    } else if (is_natural_death) {
        draw_wave(effect, 3, 24, 64, LAST_BREATH);
    } else if (event->kind == WORLD_EVENT_DEPARTURE) {
        draw_wave(effect, 2, 80, 8, MAGIC);
    } else if (event->kind == WORLD_EVENT_LANDING) {
        draw_wave(effect, 3, 16, 80, MAGIC);
    } else if (event->kind == WORLD_EVENT_EMIGRATION) {
        draw_vanishing(effect, species);
    } else if (event->kind == WORLD_EVENT_IMMIGRATION) {
        draw_wave(effect, EFFECT_TICKS, 24, 120, MAGIC);
        draw_wave(effect, 3, 12, 72, MAGIC);
        draw_motes(effect, EFFECT_TICKS, MAGIC);
    }
}

void effects_draw(Sprites *sprites, const Moment *moment) {
    const Frame *frame = moment->frame;
    for (int32_t i = 0; i < frame->effects.count; i++) {
        const WorldEvent *event = &frame->effects.items[i];
        draw_effect(&(Effect){sprites, moment, event,
                              (double)(frame->tick - event->tick) + moment->progress});
    }
}
