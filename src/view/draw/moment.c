#include "view/draw/moment.h"

#include "base/hash.h"
#include "sim/rules/anatomy.h"
#include "view/draw/color.h"

#include <math.h>

enum { LARGEST_SPAN = 64 };

Vector creature_place(const Moment *moment, const Body *body) {
    if (body_is_plant(body)) { /* it stands on a cell's corner, but fills its square evenly */
        return vector_of(point_add(body->position, (Point){CELL_SIZE / 2, CELL_SIZE / 2}));
    }
    const double left = 1 - moment->progress;
    return (Vector){body->position.x - body->stride.x * left,
                    body->position.y - body->stride.y * left};
}

double creature_span(const Body *body) {
    const double pixels = body_is_plant(body) ? 14 + 2.4 * body->radius : 8 + 2.6 * body->radius;
    return fmin(pixels, LARGEST_SPAN);
}

int32_t creature_size(const Camera *camera, const Body *body) {
    return (int32_t)(creature_span(body) * camera->zoom);
}

double animal_enlargement(const Moment *moment) {
    static const double MOST = 1.35;
    static const double LIFE_SIZE_FROM = 2.2; /* times the zoom that shows the whole jar */
    if (!moment->frame->is_jar) {
        return 1;
    }
    const Camera *camera = moment->camera;
    const Vector size = vector_of(moment->frame->space.size);
    const double whole = fmin(camera->screen.x / size.x, camera->screen.y / size.y);
    return 1 + (MOST - 1) * fade_in(LIFE_SIZE_FROM, 0.9, camera->zoom / whole);
}

double creature_quirk(const Body *body, Quirk purpose) {
    return (double)(hash_add(body->id, (uint64_t)purpose << 32) % 1024) / 1024;
}

double creature_own_angle(const Body *body) {
    return (double)(hash_mix(body->id) % 12) * M_PI / 6;
}
