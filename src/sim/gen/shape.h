/* The outline of a pond or a boulder: a wobbly oval that hides no part of itself from its center.
 * All lengths are cells. */
#ifndef SIM_GEN_SHAPE_H
#define SIM_GEN_SHAPE_H

#include "base/dice.h"
#include "sim/rules/anatomy.h"
#include "terrarium/terrain.h"

enum {
    LANE = 2 * MAX_CELL_RADIUS + 3, /* kept clear around a shape, for the largest body to pass */
    LARGEST_REACH = 31,             /* from a shape's center, so that a row fits a word */
};

typedef struct {
    Terrain terrain;
    int32_t least_radius, most_radius;
    int32_t companions; /* tries at a smaller one close by */
} Feature;

extern const Feature POND, BOULDER;

int32_t feature_draw_radius(const Feature *feature, Dice *dice);

typedef struct {
    Point center;
    int32_t reach;
    uint64_t rows[2 * LARGEST_REACH + 1]; /* the center is at (reach, reach) */
} Shape;

/* Sets its reach and rows. */
void shape_draw(Shape *shape, int32_t radius, Dice *dice);

#endif
