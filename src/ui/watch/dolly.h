/* Moves a camera so gently that nobody gets seasick: it eases in and out, at a capped speed and
 * acceleration, and dips to black where a move would be long. Lengths on the screen are in spans:
 * a span is the side of a square with the screen's area, so that any window feels the same. */
#ifndef UI_WATCH_DOLLY_H
#define UI_WATCH_DOLLY_H

#include "view/draw/camera.h"

static const double DOLLY_TOP_SPEED = 0.6;     /* spans a second */
static const double DOLLY_ACCELERATION = 0.9;  /* spans a second, each second */
static const double DOLLY_TOP_ZOOM_RATE = 0.5; /* e-foldings a second */

/* Start it with only its two cameras set. */
typedef struct {
    Camera camera, goal;
    bool is_brisk;   /* it has a chase to keep up with */
    Vector velocity; /* spans a second */
    double zoom_rate;
    bool is_dipping;
    double darkness; /* from 0; the screen is black from 1 up */
} Dolly;

double screen_span(Point screen); /* pixels */

/* Dips instead of moving, if the goal is more than so many spans away or needs a long zoom. */
void dolly_dip_if_beyond(Dolly *dolly, double spans);

void dolly_move(Dolly *dolly, double seconds);
bool dolly_is_still(const Dolly *dolly);

#endif
