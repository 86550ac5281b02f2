#include "view/creatures.h"

#include "base/hash.h"
#include "sim/rules/anatomy.h"
#include "sim/rules/lifestyle.h"
#include "sim/rules/shade.h"
#include "view/draw/shades.h"
#include "view/foliage.h"
#include "view/webs.h"

#include <math.h>

enum { LIFT_STEP = 10 }; /* percent; each needs pictures of its own */

static const double DETAIL_ZOOM = 0.6; /* from this, they show alarm and wounds */
static const double SNORING_ZOOM = 1;
static const Color ALARM = 0xfffff2c0;
static const Color SNORE = 0xe8f0ff;
static const Color WOUND = 0xffe8503c;
static const Color HEALTH = 0xffe8f0d8;

Color creature_color(const Frame *frame, const Body *body) {
    static const Color PLANT = 0xff9cdc6c;
    static const Color CORPSE = 0xffb0a89c;
    if (!body_is_alive(body)) {
        return CORPSE;
    }
    if (body_is_plant(body)) {
        return PLANT;
    }
    const Color color = frame->species.items[body->species].color;
    return rules_have_shades(&frame->rules) ? shade_color((Shade)body->shade, color)
                                            : color_with_alpha(color, 1);
}

static Physique physique_in(const Frame *frame, const Body *body) {
    return physique_of(rules_have_shades(&frame->rules) ? (Shade)body->shade : SHADE_MIDDLE,
                       body->traits);
}

static int32_t animal_size(const Moment *moment, const Body *body) {
    return (int32_t)(creature_size(moment->camera, body) * animal_enlargement(moment));
}

/* The young swell into view in the tick of their birth. */
static int32_t swollen(const Moment *moment, const Body *body, int32_t size) {
    const bool is_new = body->age == 0 && body->generation > 0;
    return is_new ? (int32_t)(size * ceil(moment->progress * 6) / 6) : size;
}

static void draw_plant(Poses *poses, Sprites *sprites, const Moment *moment, const Body *body) {
    Rendition rendition = foliage_rendition(moment, body);
    rendition.size = swollen(moment, body, rendition.size);
    sprites_draw(sprites, (SheetId)moment->frame->species.items[body->species].look, rendition,
                 camera_to_screen(moment->camera, poses_lean(poses, moment, body)), 1);
}

static void draw_corpse(Poses *poses, Sprites *sprites, const Moment *moment, const Body *body) {
    const Species *species = &moment->frame->species.items[body->species];
    const Rendition rendition = {
        .frame = CORPSE_FRAME,
        .size = swollen(moment, body, animal_size(moment, body)),
        .angle = atan2(body->heading.y, body->heading.x),
        .color = species->color,
        .shadowed = true,
        .faded = true,
    };
    const double left = fmin(3.0 * (ROT_TICKS - body->rot) / ROT_TICKS,
                             0.4 + (double)body->morsels / body_whole_morsels(body));
    sprites_draw_body(sprites, species->look, physique_in(moment->frame, body), rendition,
                      camera_to_screen(moment->camera, poses_lean(poses, moment, body)), left);
}

static Point screen_center(const Moment *moment, const Stance *stance) {
    return camera_to_screen(moment->camera,
                            (Vector){stance->place.x, stance->place.y - stance->height});
}

/* It is blurred, so a few frames, angles and physiques serve for all. */
static void draw_shadow(Sprites *sprites, const Moment *moment, const Body *body,
                        const Stance *stance, int32_t size) {
    const Rendition shadow = {.frame =
                                  stance->frame == SLEEP_FRAME ? SLEEP_FRAME : stance->frame & ~1,
                              .size = size,
                              .angle = round(stance->angle * 8 / M_PI) * M_PI / 8,
                              .only_shadow = true};
    const double shift = 2 + stance->height / 2;
    const Vector place = {stance->place.x + shift, stance->place.y + shift};
    const Physique own = physique_in(moment->frame, body);
    const Physique outline = {.shade = SHADE_MIDDLE, .legs = own.legs, .shell = own.shell};
    sprites_draw_body(sprites, moment->frame->species.items[body->species].look, outline, shadow,
                      camera_to_screen(moment->camera, place), 1);
}

static void draw_wake(Sprites *sprites, const Moment *moment, const Body *body,
                      const Stance *stance) {
    const double span = creature_span(body) * animal_enlargement(moment);
    const Rendition wake = {.frame = TRACE_FRAME_WAKE,
                            .size = (int32_t)(4 * round(span / 2.4) * moment->camera->zoom),
                            .angle = stance->angle};
    const Vector place = {stance->place.x - 0.22 * span * cos(stance->angle),
                          stance->place.y - 0.22 * span * sin(stance->angle)};
    sprites_draw(sprites, SHEET_TRACES, wake, camera_to_screen(moment->camera, place),
                 stance->vigor);
}

/* Small animals are many, and few are alike. They make do with fewer angles and frames. */
static Rendition coarsened(Rendition rendition, bool is_thrifty) {
    enum { TINY = 16, SMALL = 28 }; /* screen pixels */
    if (rendition.size < SMALL || is_thrifty) {
        const double step = 2 * M_PI / (rendition.size < TINY ? 16 : 24);
        rendition.angle = round(rendition.angle / step) * step;
        rendition.frame -= rendition.frame < WALK_FRAMES ? rendition.frame % 2 : 0;
    }
    return rendition;
}

static void draw_animal(Sprites *sprites, const Moment *moment, const Body *body,
                        const Stance *stance, bool is_thrifty) {
    const Species *species = &moment->frame->species.items[body->species];
    const bool casts_shadow = !body->crouches && !stance->swims;
    const int32_t size = swollen(moment, body, animal_size(moment, body));
    const Rendition rendition = {
        .frame = stance->frame,
        .size = size * (body->crouches ? 7 : 8) / 8,
        .angle = stance->angle,
        .color = species->color,
        .shadowed = casts_shadow && !stance->leaves_ground,
        .lift = (int32_t)(90 * (animal_enlargement(moment) - 1)) / LIFT_STEP * LIFT_STEP,
    };
    if (stance->swims && stance->vigor > 0) {
        draw_wake(sprites, moment, body, stance);
    }
    if (casts_shadow && stance->leaves_ground) {
        draw_shadow(sprites, moment, body, stance, size);
    }
    const Point center = screen_center(moment, stance);
    sprites_draw_body(sprites, species->look, physique_in(moment->frame, body),
                      coarsened(rendition, is_thrifty), center, body->crouches ? 0.6 : 1);
    if (stance->is_snared) {
        const Rendition silk = {.frame = TRACE_FRAME_SILK, .size = size, .angle = stance->angle};
        sprites_draw(sprites, SHEET_TRACES, silk, center, 1);
    }
}

/* Crumbs fly from its jaws, differently at each bite. */
static void draw_crumbs(Sprites *sprites, const Moment *moment, const Body *body,
                        const Stance *stance) {
    static const Color LEAF = 0xa8e078;
    static const Color MEAT = 0xe8c8a8;
    static const Color POLLEN = 0xffe468;
    static const Color LITTER = 0xb08850;
    const Frame *frame = moment->frame;
    const Lifestyle lifestyle =
        lifestyle_under(&frame->rules, &frame->species.items[body->species]);
    Color color = lifestyle == LIFESTYLE_FLIER ? POLLEN : LEAF;
    if (body->activity == ACTIVITY_FEEDING) {
        color = MEAT;
    } else if (lifestyle == LIFESTYLE_DECOMPOSER &&
               frame_situation(frame, body->id)->food.id == NOBODY) {
        color = LITTER;
    }
    const double mouth = poses_mouth(moment, body) + 3;
    for (uint64_t crumb = 0; crumb < 3 && moment->progress < 1; crumb++) {
        const uint64_t bits = hash_add(body->id * 4 + crumb, body->age);
        const double angle = stance->angle + (double)(bits % 256) / 64 - 2;
        const double flown = (6 + (double)(bits >> 8 & 7)) * moment->progress;
        const Vector at = {stance->place.x + mouth * cos(stance->angle) + flown * cos(angle),
                           stance->place.y + mouth * sin(stance->angle) + flown * sin(angle)};
        sprites_draw_symbol(sprites, SYMBOL_DISC, camera_to_screen(moment->camera, at),
                            (int32_t)(3 * moment->camera->zoom) + 1,
                            color_with_alpha(color, 2 - 2 * moment->progress));
    }
}

/* Once in a while, a small "z" drifts up from a sleeper. */
static void draw_snore(Sprites *sprites, double clock, const Body *body, Point center,
                       int32_t size) {
    static const double PERIOD = 9; /* seconds, as is the next */
    static const double LENGTH = 2.2;
    const double share = fmod(clock + PERIOD * creature_quirk(body, QUIRK_TIMING), PERIOD) / LENGTH;
    if (share < 1) {
        const Point above = {center.x + (int32_t)(size * (0.25 + 0.15 * share)),
                             center.y - (int32_t)(size * (0.3 + 0.3 * share))};
        sprites_draw_symbol(sprites, SYMBOL_SLEEP, above, size / 3,
                            color_with_alpha(SNORE, 0.85 * sin(M_PI * share)));
    }
}

static void draw_signs(Sprites *sprites, const Moment *moment, double clock, const Body *body,
                       const Stance *stance) {
    const Activity activity = (Activity)body->activity;
    const Point center = screen_center(moment, stance);
    const int32_t size = animal_size(moment, body);
    if (activity == ACTIVITY_FLEEING || activity == ACTIVITY_DEFENDING) {
        const Point above = {center.x + size / 3, center.y - size / 2};
        sprites_draw_symbol(sprites, SYMBOL_ALARM, above, size * 2 / 5, ALARM);
    }
    if (activity == ACTIVITY_GRAZING || activity == ACTIVITY_FEEDING) {
        draw_crumbs(sprites, moment, body, stance);
    }
    if (activity == ACTIVITY_SLEEPING && moment->camera->zoom >= SNORING_ZOOM) {
        draw_snore(sprites, clock, body, center, size);
    }
    if (body->wounds > 0) {
        SDL_Renderer *renderer = sprites->cache.renderer;
        SDL_Rect bar = {center.x - size / 3, center.y + size / 2, size * 2 / 3,
                        int_max(2, size / 18)};
        paint_fill(renderer, rect_inset(bar, -1), 0xb0101410);
        paint_fill(renderer, bar, WOUND);
        bar.w -= bar.w * body->wounds / body_fatal_wounds(body);
        paint_fill(renderer, bar, HEALTH);
    }
}

typedef struct {
    const Body *body;
    Stance stance;
} Figure;

/* The animals in view. */
typedef ARRAY(Figure) Figures;

static bool is_shown(const Moment *moment, Box near, const Body *body) {
    return box_holds(near, vector_floor(creature_place(moment, body)));
}

/* The caller frees the items. */
static Figures advance_animals(Creatures *creatures, const Moment *moment, Box near) {
    creatures->scenes++;
    poses_begin_scene(&creatures->poses, moment, creatures->scenes);
    traces_begin_scene(&creatures->traces, moment, creatures->scenes);
    Figures figures = {0};
    for (int32_t i = 0; i < moment->frame->bodies.count; i++) {
        const Body *body = &moment->frame->bodies.items[i];
        if (body_is_living_animal(body) && is_shown(moment, near, body)) {
            ARRAY_PUSH(&figures, (Figure){body, poses_advance(&creatures->poses, moment, body)});
            traces_follow(&creatures->traces, moment, body);
        }
    }
    return figures;
}

static void draw_animals(const Creatures *creatures, Sprites *sprites, const Moment *moment,
                         const Figures *figures, bool leave_ground) {
    for (int32_t i = 0; i < figures->count; i++) {
        const Figure *figure = &figures->items[i];
        if (figure->stance.leaves_ground == leave_ground) {
            draw_animal(sprites, moment, figure->body, &figure->stance, creatures->is_thrifty);
        }
    }
}

/* From the ground up: traces, plants, webs, corpses, walkers, fliers, and signs over all. */
bool creatures_draw(Creatures *creatures, Sprites *sprites, const Moment *moment) {
    const Frame *frame = moment->frame;
    const Body *bodies = frame->bodies.items;
    const Box near = box_grow(camera_visible(moment->camera, &frame->space), LARGEST_FOLIAGE / 2);
    const Figures figures = advance_animals(creatures, moment, near);
    traces_draw(&creatures->traces, sprites, moment);
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        if (body_is_plant(&bodies[i]) && is_shown(moment, near, &bodies[i])) {
            draw_plant(&creatures->poses, sprites, moment, &bodies[i]);
        }
    }
    webs_draw(sprites, moment);
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        if (!body_is_alive(&bodies[i]) && is_shown(moment, near, &bodies[i])) {
            draw_corpse(&creatures->poses, sprites, moment, &bodies[i]);
        }
    }
    draw_animals(creatures, sprites, moment, &figures, false);
    draw_animals(creatures, sprites, moment, &figures, true);
    const bool shows_signs =
        moment->camera->zoom >= DETAIL_ZOOM && pacer_rate(&frame->pacer) <= PACE_HURRIED;
    for (int32_t i = 0; i < figures.count && shows_signs; i++) {
        const Figure *figure = &figures.items[i];
        draw_signs(sprites, moment, creatures->poses.clock, figure->body, &figure->stance);
    }
    free(figures.items);
    return !creatures->poses.is_settling;
}

void creature_draw_portrait(Sprites *sprites, const Species *species, Point center, int32_t size,
                            double alpha) {
    creature_draw_individual(sprites, species, species->has_shade ? species->shade : SHADE_MIDDLE,
                             species->traits, center, size, alpha);
}

void creature_draw_individual(Sprites *sprites, const Species *species, Shade shade,
                              const uint8_t traits[TRAIT_COUNT], Point center, int32_t size,
                              double alpha) {
    const Rendition rendition = {
        .size = size, .angle = -M_PI / 4, .color = species->color, .shadowed = true};
    sprites_draw_body(sprites, species->look, physique_of(shade, traits), rendition, center, alpha);
}
