/* One moment to draw, and where bodies are at it. */
#ifndef VIEW_DRAW_MOMENT_H
#define VIEW_DRAW_MOMENT_H

#include "runner/frame.h"
#include "view/draw/camera.h"

typedef struct {
    const Frame *frame;
    const Camera *camera;
    double progress; /* through the last tick's moves, from 0 to 1 */
    double seconds;  /* since the last scene */
} Moment;

/* The world's time, between two ticks. */
static inline double moment_tick(const Moment *moment) {
    return (double)moment->frame->tick - 1 + moment->progress;
}

/* Where a body's square is at the moment, in world pixels. Its picture's center stays inside. */
Vector creature_place(const Moment *moment, const Body *body);

/* The world pixels across a picture that fills a body's square. */
double creature_span(const Body *body);

/* The same in screen pixels. */
int32_t creature_size(const Camera *camera, const Body *body);

/* How many times life size animals are drawn: over 1 while a jar is seen from afar. */
double animal_enlargement(const Moment *moment);

/* A number from 0 up to 1 that a body keeps for life. Each `purpose` gives another. */
typedef enum { QUIRK_SHAPE, QUIRK_TIMING } Quirk;
double creature_quirk(const Body *body, Quirk purpose);

/* One of twelve, in radians, for a body that faces no way. */
double creature_own_angle(const Body *body);

static inline Vector teleport_place(const Moment *moment, const Teleport *teleport) {
    const double left = 1 - moment->progress;
    return (Vector){teleport->center.x - teleport->stride.x * left,
                    teleport->center.y - teleport->stride.y * left};
}

#endif
