#include "ui/frame_rate.h"

#include <math.h>

static const double DRAWING_SHARE = 0.03;      /* of a core */
static const double FASTEST = 15, SLOWEST = 5; /* frames a second */
static const double SMOOTHING = 0.1;           /* the weight of the newest frame */
static const double POINTER_PATIENCE = 3;      /* seconds */

void frame_rate_note_frame(FrameRate *rate, double processor_seconds, const Camera *camera) {
    rate->cost += SMOOTHING * (processor_seconds - rate->cost);
    rate->glides = !camera_shows_the_same(camera, &rate->camera);
    rate->camera = *camera;
}

void frame_rate_note_pointer(FrameRate *rate, Point pointer, double zoom, double now) {
    const bool starts_zooming = zoom != rate->zoom && !rate->glides;
    if (starts_zooming || !point_equal(pointer, rate->pointer)) {
        rate->stirred = now;
    }
    rate->pointer = pointer;
    rate->zoom = zoom;
}

bool frame_rate_is_pointer_idle(const FrameRate *rate, double now) {
    return now - rate->stirred > POINTER_PATIENCE;
}

/* A camera that moves in jerks is far worse than animals that do. */
double frame_rate_thrifty_seconds(const FrameRate *rate) {
    return rate->glides ? 1 / FASTEST
                        : fmax(1 / FASTEST, fmin(rate->cost / DRAWING_SHARE, 1 / SLOWEST));
}
