#include "view/visitor_rings.h"

#include "view/poses.h"

#include <math.h>

enum { LEAST_RING = 14, RING_STEP = 4 }; /* screen pixels */
enum { SPARKS = 3, SPARK_TAIL = 4, ORBIT_TICKS = 40 };

static const Color SPARK = 0xe8faff;

/* Each is a bright bead with a tail that fades along the ring. */
static void draw_sparks(Sprites *sprites, Point center, int32_t ring, double turn) {
    const double radius = 0.44 * ring;
    const int32_t size = int_clamp(ring / 9, 3, 10);
    for (int32_t i = 0; i < SPARKS; i++) {
        for (int32_t behind = SPARK_TAIL; behind >= 0; behind--) {
            const double angle =
                2 * M_PI * (turn + (double)i / SPARKS) - 0.5 * behind * size / radius;
            const Point at = {center.x + (int32_t)lround(radius * cos(angle)),
                              center.y + (int32_t)lround(radius * sin(angle))};
            sprites_draw_symbol(
                sprites, SYMBOL_DISC, at, int_max(2, size - size * behind / (2 * SPARK_TAIL)),
                color_with_alpha(behind == 0 ? SPARK : VISITOR_COLOR, 1 - 0.2 * behind));
        }
    }
}

static void draw_ring(Sprites *sprites, const Moment *moment, const Body *body) {
    const double size = 1.2 * creature_size(moment->camera, body) * animal_enlargement(moment);
    const int32_t ring = int_max(LEAST_RING, (int32_t)ceil(size / RING_STEP) * RING_STEP);
    const Point center = camera_to_screen(moment->camera, creature_place(moment, body));
    if (!box_holds(box_grow((Box){{0, 0}, moment->camera->screen}, ring), center)) {
        return;
    }
    const double ticks = (double)(moment->frame->tick % ORBIT_TICKS) + moment->progress;
    sprites_draw_symbol(sprites, SYMBOL_WAVE, center, ring, color_with_alpha(VISITOR_COLOR, 0.7));
    if (ring > LEAST_RING) {
        draw_sparks(sprites, center, ring,
                    ticks / ORBIT_TICKS + creature_quirk(body, QUIRK_TIMING));
    }
}

void visitor_rings_draw(Sprites *sprites, const Moment *moment) {
    const Frame *frame = moment->frame;
    for (int32_t i = 0; frame->visitors.count > 0 && i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if (body_is_living_animal(body) && frame_is_visitor(frame, body->id)) {
            draw_ring(sprites, moment, body);
        }
    }
}
