#include "view/draw/camera.h"

#include <math.h>

enum { MOST_LAPS = 6 }; /* of a wrapping world, across the screen */

Point vector_floor(Vector vector) {
    return (Point){(int32_t)floor(vector.x), (int32_t)floor(vector.y)};
}

static Vector origin_on_screen(const Camera *camera) {
    return (Vector){round(camera->screen.x / 2.0 - camera->center.x * camera->zoom),
                    round(camera->screen.y / 2.0 - camera->center.y * camera->zoom)};
}

Point camera_to_screen(const Camera *camera, Vector world) {
    const Vector origin = origin_on_screen(camera);
    return vector_floor(
        (Vector){origin.x + world.x * camera->zoom + 0.5, origin.y + world.y * camera->zoom + 0.5});
}

Vector camera_to_world(const Camera *camera, Point screen) {
    const Vector origin = origin_on_screen(camera);
    return (Vector){(screen.x - origin.x) / camera->zoom, (screen.y - origin.y) / camera->zoom};
}

Box camera_box_to_screen(const Camera *camera, Box world) {
    const Point one = {1, 1};
    return (Box){
        camera_to_screen(camera, vector_of(world.min)),
        point_subtract(camera_to_screen(camera, vector_of(point_add(world.max, one))), one)};
}

Box camera_area(const Camera *camera) {
    return (Box){vector_floor(camera_to_world(camera, (Point){0, 0})),
                 vector_floor(camera_to_world(camera, camera->screen))};
}

Box camera_visible(const Camera *camera, const Space *space) {
    Box world = space_box(space);
    if (space->wraps) {
        const Point reach = point_scale(space->size, MOST_LAPS / 2);
        const Point center = vector_floor(camera->center);
        world = (Box){point_subtract(center, reach), point_add(center, reach)};
    }
    return box_intersect(world, camera_area(camera));
}

void camera_pan(Camera *camera, Vector screen_pixels) {
    camera->center.x += screen_pixels.x / camera->zoom;
    camera->center.y += screen_pixels.y / camera->zoom;
}

void camera_zoom_at(Camera *camera, Point anchor, double zoom) {
    const Vector from_center = {anchor.x - camera->screen.x / 2.0,
                                anchor.y - camera->screen.y / 2.0};
    camera_pan(camera, from_center);
    camera->zoom = zoom;
    camera_pan(camera, (Vector){-from_center.x, -from_center.y});
}

void camera_fit(Camera *camera, Box land, Box within) {
    const Point size = box_size(land);
    const Point room = box_size(within);
    camera->zoom = fmin((double)room.x / size.x, (double)room.y / size.y);
    camera->center = (Vector){land.min.x + size.x / 2.0, land.min.y + size.y / 2.0};
    camera_pan(camera, (Vector){(camera->screen.x - room.x) / 2.0 - within.min.x,
                                (camera->screen.y - room.y) / 2.0 - within.min.y});
}

void camera_confine(Camera *camera, const Space *space) {
    if (!space->wraps) {
        camera->center.x = fmax(0, fmin(camera->center.x, space->size.x));
        camera->center.y = fmax(0, fmin(camera->center.y, space->size.y));
    }
}

bool camera_approach(Camera *camera, const Camera *goal, double share) {
    const Vector way = {goal->center.x - camera->center.x, goal->center.y - camera->center.y};
    const double pixels_left = (fabs(way.x) + fabs(way.y)) * goal->zoom +
                               fabs(goal->zoom / camera->zoom - 1) * camera->screen.x;
    if (pixels_left < 2) {
        *camera = *goal;
        return pixels_left > 0;
    }
    camera->center.x += way.x * share;
    camera->center.y += way.y * share;
    camera->zoom = 1 / ((1 - share) / camera->zoom + share / goal->zoom);
    return true;
}
