#include "view/traces.h"

#include "base/hash.h"
#include "sim/rules/lifestyle.h"

#include <math.h>
#include <string.h>

enum {
    SLIME_TICKS = 30 * TICKS_PER_SECOND,
    RIPPLE_TICKS = 7,
    RIPPLE_STEPS = 10, /* the sizes that a ripple goes through */
    /* The rest are world pixels. */
    SLIME_SPACING = 10,
    SLIME_PICTURE = 22,
    GLINT_PICTURE = 7,
    RIPPLE_SPACING = 22,
    RIPPLE_PICTURE = 60,
    LONGEST_STEP = 90, /* between two scenes; one that has gone farther was carried */
};

static const double TRACE_ZOOM = 0.35; /* from this, they show */

void traces_begin_scene(Traces *traces, const Moment *moment, int64_t scene) {
    const double tick = moment_tick(moment);
    /* Less than a tick back is only a glide that has started again. */
    if (scene != traces->scene + 1 || tick < traces->tick - 1) {
        traces->first = traces->count;
        memset(traces->makers, 0, sizeof traces->makers);
    }
    traces->scene = scene;
    traces->tick = tick;
    while (traces->first < traces->count &&
           traces->ring[traces->first % MOST_TRACES].tick < tick - SLIME_TICKS) {
        traces->first++;
    }
}

static void leave(Traces *traces, TraceMaker *maker, Vector place, int32_t frame) {
    const double angle = atan2(place.y - maker->place.y, place.x - maker->place.x);
    traces->ring[traces->count++ % MOST_TRACES] =
        (Trace){place, traces->tick, (float)(angle < 0 ? angle + M_PI : angle), frame};
    traces->first = SDL_max(traces->first, traces->count - MOST_TRACES);
    *maker = (TraceMaker){maker->id, place, traces->tick};
}

void traces_follow(Traces *traces, const Moment *moment, const Body *animal) {
    const Frame *frame = moment->frame;
    const Lifestyle lifestyle =
        lifestyle_under(&frame->rules, &frame->species.items[animal->species]);
    const bool swims =
        lifestyle == LIFESTYLE_SWIMMER && frame_situation(frame, animal->id)->is_on_water;
    if ((!swims && lifestyle != LIFESTYLE_SNAIL) || moment->camera->zoom < TRACE_ZOOM) {
        return;
    }
    TraceMaker *maker = &traces->makers[animal->id % TRACE_MAKERS];
    const Vector place = creature_place(moment, animal);
    const Vector way = {place.x - maker->place.x, place.y - maker->place.y};
    const double distance = hypot(way.x, way.y);
    if (maker->id != animal->id || distance > LONGEST_STEP) {
        *maker = (TraceMaker){animal->id, place, traces->tick};
    } else if (swims) {
        if (distance >= RIPPLE_SPACING || traces->tick >= maker->tick + 1.5 * RIPPLE_TICKS) {
            leave(traces, maker, place, TRACE_FRAME_RIPPLE);
        }
    } else {
        for (int32_t piece = 0; piece < (int32_t)(distance / SLIME_SPACING); piece++) {
            const Vector next = {maker->place.x + way.x * SLIME_SPACING / distance,
                                 maker->place.y + way.y * SLIME_SPACING / distance};
            leave(traces, maker, next, TRACE_FRAME_SLIME);
        }
    }
}

static void draw_ripple(Sprites *sprites, double zoom, Point center, double age) {
    const double share = age / RIPPLE_TICKS;
    if (share < 1) {
        const double spread = 0.35 + 0.65 * floor(share * RIPPLE_STEPS) / RIPPLE_STEPS;
        const Rendition ring = {.frame = TRACE_FRAME_RIPPLE,
                                .size = (int32_t)(RIPPLE_PICTURE * spread * zoom)};
        sprites_draw(sprites, SHEET_TRACES, ring, center, 0.7 * (1 - share));
    }
}

/* Some pieces catch the light now and then. */
static void draw_slime(Sprites *sprites, double zoom, Point center, double age, double angle,
                       uint64_t bits) {
    const double wetness = fmin(1, 1.5 * (1 - age / SLIME_TICKS));
    const Rendition piece = {
        .frame = TRACE_FRAME_SLIME, .size = (int32_t)lround(SLIME_PICTURE * zoom), .angle = angle};
    sprites_draw(sprites, SHEET_TRACES, piece, center, wetness);
    const double gleam = bits % 3 == 0 ? 2 * sin(0.4 * age + (double)(bits >> 8 & 63)) - 1 : 0;
    if (gleam > 0) {
        const Rendition glint = {.frame = TRACE_FRAME_GLINT,
                                 .size = (int32_t)(GLINT_PICTURE * zoom)};
        sprites_draw(sprites, SHEET_TRACES, glint, center, gleam * wetness);
    }
}

void traces_draw(const Traces *traces, Sprites *sprites, const Moment *moment) {
    const Camera *camera = moment->camera;
    const Box near = box_grow(camera_visible(camera, &moment->frame->space), RIPPLE_PICTURE / 2);
    for (int64_t i = traces->first; i < traces->count && camera->zoom >= TRACE_ZOOM; i++) {
        const Trace *trace = &traces->ring[i % MOST_TRACES];
        if (!box_holds(near, vector_floor(trace->place))) {
            continue;
        }
        const Vector place = trace->place; /* it wavers, as nothing alive rules a straight line */
        const Point center = camera_to_screen(
            camera, (Vector){place.x + 1.5 * sin(place.y / 7), place.y + 1.5 * sin(place.x / 7)});
        const double age = fmax(0, traces->tick - trace->tick);
        if (trace->frame == TRACE_FRAME_RIPPLE) {
            draw_ripple(sprites, camera->zoom, center, age);
        } else {
            draw_slime(sprites, camera->zoom, center, age, trace->angle, hash_mix((uint64_t)i));
        }
    }
}
