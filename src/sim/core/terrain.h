/* Rock and water as they bear on bodies: never painted under one, and never reached across. */
#ifndef SIM_CORE_TERRAIN_H
#define SIM_CORE_TERRAIN_H

#include "sim/core/state.h"

/* Cells that a round brush reaches to each side, so many rows from its middle. */
static inline int32_t brush_half_width(int32_t radius, int32_t row) {
    int32_t half = radius;
    while (half > 0 && half * half + row * row > radius * radius + radius) {
        half--;
    }
    return half;
}

/* Paints the cells within `radius` cells of the line between two pixels. Returns how many of them
 * changed, and stops when that reaches `most`. */
int32_t terrain_stroke(World *world, Point from, Point to, int32_t radius, Terrain terrain,
                       int32_t most);

/* Whether rock or water closes every straight way between two bodies, whose gap is 0 or 1. Cells
 * that touch only by their corners close it too. Water is no bar if `one` can cross it. */
bool terrain_separates(const World *world, const Body *one, const Body *other);

#endif
