/* Which part of the world the screen shows. Screen coordinates are the renderer's own pixels. */
#ifndef VIEW_DRAW_CAMERA_H
#define VIEW_DRAW_CAMERA_H

#include "base/space.h"

typedef struct {
    double x, y;
} Vector;

typedef struct {
    Vector center; /* world pixels; never wrapped, so that a seam is no jump */
    double zoom;   /* screen pixels to a world pixel */
    Point screen;  /* its size */
} Camera;

static inline Vector vector_of(Point point) {
    return (Vector){point.x, point.y};
}

Point vector_floor(Vector vector);

/* The world's origin always falls on a whole screen pixel, so that while the camera pans all that
 * stands still moves as one. */
Point camera_to_screen(const Camera *camera, Vector world);
Vector camera_to_world(const Camera *camera, Point screen);

/* The screen pixels that a box of world pixels covers. Neighbors neither overlap nor part. */
Box camera_box_to_screen(const Camera *camera, Box world);

/* The pixels of the world's plane that are on screen, even past its walls. */
Box camera_area(const Camera *camera);

/* The world pixels on screen. A wrapping world repeats, but only a few times. */
Box camera_visible(const Camera *camera, const Space *space);

void camera_pan(Camera *camera, Vector screen_pixels);

/* Keeps what is under `anchor` where it is. */
void camera_zoom_at(Camera *camera, Point anchor, double zoom);

/* Shows all of `land` within a box of the screen. */
void camera_fit(Camera *camera, Box land, Box within);

/* Keeps the center inside a walled world. */
void camera_confine(Camera *camera, const Space *space);

/* Closes a share of the way to `goal`, and all of it once that is too little to see. A zoom
 * about a point stays about that point. False if it was there already. */
bool camera_approach(Camera *camera, const Camera *goal, double share);

/* Whatever the size of their screens. */
static inline bool camera_shows_the_same(const Camera *a, const Camera *b) {
    return a->zoom == b->zoom && a->center.x == b->center.x && a->center.y == b->center.y;
}

#endif
