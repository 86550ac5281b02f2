#include "ui/watch/framing.h"

#include "ui/control/camera_control.h"
#include "ui/watch/dolly.h"

#include <math.h>

/* World pixels across a span. */
static const double WIDE = 1100, WIDEST_FOR_WEATHER = 1700, WIDEST = 5000;

static const double OVERHANG = 0.1; /* spans past a wall, to keep an animal clear of the caption */

static Camera fit(Camera goal, const Frame *frame) {
    const Point here = vector_floor(goal.center);
    const Box land = view_whole(space_box(&frame->space), frame->is_jar);
    const Point middle = box_center(land);
    const Point lap = point_subtract(space_near(&frame->space, middle, here), middle);
    camera_fit(&goal, box_shift(land, lap),
               (Box){{0, 0}, point_subtract(goal.screen, (Point){1, 1})});
    return goal;
}

static Camera keep_inside(Camera goal, const Frame *frame, double overhang) {
    if (!frame->space.wraps) {
        const double spare = overhang * screen_span(goal.screen);
        const Vector half = {(goal.screen.x / 2.0 - spare) / goal.zoom,
                             (goal.screen.y / 2.0 - spare) / goal.zoom};
        goal.center = camera_control_inside(goal.center, half, frame->space.size);
    }
    return goal;
}

static Camera whole_or_wide(Camera goal, const Frame *frame, double widest) {
    const Camera whole = fit(goal, frame);
    const double span = screen_span(goal.screen);
    if (!frame->awake_area.is_endless && (frame->is_jar || span / whole.zoom <= widest)) {
        return whole;
    }
    goal.zoom = span / WIDE;
    return keep_inside(goal, frame, 0);
}

Camera framing_whole(Camera goal, const Frame *frame) {
    return whole_or_wide(goal, frame, WIDEST);
}

Camera framing_wide(Camera goal, const Frame *frame) {
    return whole_or_wide(goal, frame, WIDEST_FOR_WEATHER);
}

Camera framing_close(Camera goal, const Frame *frame, Point place, double width) {
    goal.zoom = fmax(screen_span(goal.screen) / width, fit(goal, frame).zoom);
    goal.center = vector_of(space_near(&frame->space, place, vector_floor(goal.center)));
    return keep_inside(goal, frame, OVERHANG);
}

Camera framing_follow(Camera goal, const Frame *frame, Vector place, double dead_zone) {
    const double reach = dead_zone * screen_span(goal.screen) / goal.zoom;
    goal.center.x = fmax(place.x - reach, fmin(goal.center.x, place.x + reach));
    goal.center.y = fmax(place.y - reach, fmin(goal.center.y, place.y + reach));
    return keep_inside(goal, frame, OVERHANG);
}
