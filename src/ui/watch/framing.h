/* Where watch mode's camera should be, for each kind of shot. Each function takes the goal so far,
 * and gives the next. */
#ifndef UI_WATCH_FRAMING_H
#define UI_WATCH_FRAMING_H

#include "runner/frame.h"
#include "view/draw/camera.h"

/* All of the world; or in one that is too large to make anything out, a wide view of this part. */
Camera framing_whole(Camera goal, const Frame *frame);

/* The same, but near enough to see the weather. */
Camera framing_wide(Camera goal, const Frame *frame);

/* On a place, with about `width` world pixels across a span. */
Camera framing_close(Camera goal, const Frame *frame, Point place, double width);

/* It moves only if the place has left a dead zone in the middle, whose reach is in spans. */
Camera framing_follow(Camera goal, const Frame *frame, Vector place, double dead_zone);

#endif
