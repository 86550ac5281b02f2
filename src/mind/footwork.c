#include "mind/footwork.h"

#include "sim/step.h"

enum {
    WIDEST_SIDESTEP = 2 * MAX_CELL_RADIUS + 3, /* cells: enough for any body, met anywhere */
    WORTHWHILE_STEP = CELL_SIZE / 2,           /* pixels; with less, it touches the obstacle */
};

/* It will have left its place by the time that the walker gets there. */
static bool is_making_off(const Mind *mind, const Body *other, Point step) {
    const int64_t along = other->stride.x * step.x + other->stride.y * step.y;
    return body_is_alive(other) && 3 * along >= 2 * point_norm(step) &&
           other->id != mind->events->blocker.body;
}

static void see_obstacles(const Mind *mind, Point step, Scene *scene) {
    const Point cell = cell_of(mind->self->position);
    scene_start(scene, mind->land.space, body_cell_radius(mind->self));
    for (int32_t i = 0; i < mind->known.count; i++) {
        const Sighting *other = mind->known.items[i];
        if (!is_making_off(mind, other->body, step)) {
            const Box square =
                box_around(point_add(cell, other->cells), body_cell_radius(other->body));
            scene_add(scene, (Obstacle){.cells = square});
        }
    }
    const Blocker *blocker = &mind->events->blocker;
    if (blocker->kind == BLOCKER_BODY && list_find(&mind->known, blocker->body) == NULL) {
        const Box felt = box_around(blocker->cell, blocker->cell_radius);
        scene_add(scene, (Obstacle){.cells = space_cells_near(mind->land.space, felt, cell)});
    }
    const int32_t range = body_top_speed(mind->self) / CELL_SIZE + 1 + WIDEST_SIDESTEP;
    scene_add_land(scene, &mind->land, box_around(cell, range + scene->cell_radius));
}

static bool has_room(const Scene *scene, Point position) {
    for (int32_t i = 0; i < scene->count; i++) {
        if (box_holds(box_grow(scene->obstacles[i].cells, scene->cell_radius), cell_of(position))) {
            return false;
        }
    }
    return box_holds(scene->bounds, position);
}

static Point full_step(Point way, int32_t pace) {
    return step_towards(point_scale(way, INT8_MAX), pace);
}

/* As much of the step as is clear. */
static Point clear_part(const Scene *scene, Point start, Point step) {
    Point clear = {0, 0};
    for (int32_t paces = 1; paces <= point_extent(step); paces++) {
        const Point next = point_pace(step, paces);
        if (!has_room(scene, point_add(start, next))) {
            break;
        }
        clear = next;
    }
    return clear;
}

static bool try_way(const Scene *scene, Point start, Point way, int32_t pace, Point *step) {
    const Point whole = full_step(way, pace);
    *step = clear_part(scene, start, whole);
    return point_extent(*step) >= int_clamp(point_extent(whole), 1, WORTHWHILE_STEP);
}

/* Cells to one side, after which it could go on ahead; or INT32_MAX. Both are unit offsets. */
static int32_t cells_to_opening(const Scene *scene, Point start, Point ahead, Point aside) {
    for (int32_t cells = 1; cells <= WIDEST_SIDESTEP; cells++) {
        const Point place = point_add(start, point_scale(aside, cells * CELL_SIZE));
        if (!has_room(scene, place)) {
            break;
        }
        if (has_room(scene, point_add(place, point_scale(ahead, CELL_SIZE)))) {
            return cells;
        }
    }
    return INT32_MAX;
}

/* Towards the nearer opening, and not past it, as it may be no wider than the walker. */
static bool try_sidestep(const Scene *scene, Point start, Point ahead, int32_t pace, Point *step) {
    const Point left = {ahead.y, -ahead.x};
    const Point right = {-ahead.y, ahead.x};
    const int32_t to_left = cells_to_opening(scene, start, ahead, left);
    const int32_t to_right = cells_to_opening(scene, start, ahead, right);
    const int32_t cells = int_min(to_left, to_right);
    if (cells == INT32_MAX) {
        return false;
    }
    *step = point_scale(to_left < to_right ? left : right, int_min(pace, cells * CELL_SIZE));
    return true;
}

Point footwork_straight(const Mind *mind, Point way, int32_t pace) {
    Scene scene;
    see_obstacles(mind, full_step(way, pace), &scene);
    return clear_part(&scene, mind->self->position, full_step(way, pace));
}

Point footwork_around(const Mind *mind, Point way, int32_t pace) {
    Scene scene;
    see_obstacles(mind, full_step(way, pace), &scene);
    const Point start = mind->self->position;
    const Point major = abs(way.x) >= abs(way.y) ? (Point){way.x, 0} : (Point){0, way.y};
    const Point minor = point_subtract(way, major);
    const Point ahead = {int_sign(major.x), int_sign(major.y)};
    const bool is_head_on = 2 * point_extent(minor) < point_extent(major);
    Point step;
    if (try_way(&scene, start, way, pace, &step) || try_way(&scene, start, major, pace, &step) ||
        (is_head_on && try_sidestep(&scene, start, ahead, pace, &step)) ||
        try_way(&scene, start, minor, pace, &step)) {
        return step;
    }
    return clear_part(&scene, start, full_step(way, pace));
}
