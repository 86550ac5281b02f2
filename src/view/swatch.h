/* The thickness of the moss at the points of a square lattice, as a frame tells of it.
 *
 * A sleeping chunk is bare. Of one that is awake but not in the frame, a swatch keeps what it has.
 * If it has nothing yet, or the frame is from too far, it takes what the ground there bears. */
#ifndef VIEW_SWATCH_H
#define VIEW_SWATCH_H

#include "view/chart.h"

typedef struct {
    Point first;     /* the pixel of the north-west point */
    int32_t spacing; /* pixels; whole patches */
    int32_t side;    /* points */
    uint64_t stamp;  /* of what it was last taken from; 0 at first */
    uint8_t *points; /* row by row; the caller's */
} Swatch;

/* Returns the box around the points that have changed. */
Box swatch_take(Swatch *swatch, const Chart *chart, const GroundNews *news);

#endif
