/* The topsoil at the points of a square lattice. Where the view has none, they stay as they are, or
 * at first take a guess from the region. */
#ifndef VIEW_GROUND_SOD_SAMPLES_H
#define VIEW_GROUND_SOD_SAMPLES_H

#include "view/ground/terrain_copy.h"
#include "view/ground/topsoil_copy.h"

typedef struct {
    Point first;      /* the pixel of the north-west point */
    int32_t spacing;  /* pixels; whole sods */
    int32_t side;     /* points */
    int64_t taken;    /* 1 + the version of the topsoil that it was last taken from; 0 at first */
    ShownSod *points; /* row by row; the caller's */
} SodSamples;

static inline Point sod_samples_pixel(const SodSamples *samples, Point point) {
    return point_add(samples->first, point_scale(point, samples->spacing));
}

/* Returns the box around the points that have changed. */
Box sod_samples_take(SodSamples *samples, const TerrainCopy *terrain_copy,
                     const TopsoilCopy *topsoil);

#endif
