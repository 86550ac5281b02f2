/* The trials of shades and evolution in docs/balance.md. */
#ifndef SUPPORT_SELECTION_H
#define SUPPORT_SELECTION_H

#include "terrarium/world.h"

/* A group of animals has a darkness from 0, if all are pale, to 100, if all are dark. */
typedef struct {
    int32_t species;
    double dry, wet; /* its darkness there */
} ShadeGap;

/* Of the grazer that is darkest on wet ground beside dry, among those with enough on each. All
 * zeroes if none is darker there. */
ShadeGap measure_shade_gap(const World *world);

/* Plays on, and gives the percent of the young born meanwhile that have their parent's shade. */
double measure_inheritance(World *world, int32_t minutes);

/* Removes every carnivore, and their eggs. */
void remove_hunters(World *world);

typedef struct {
    double before, after;
} Darkening;

/* Paints ponds all over the driest part of the world, and gives the darkness of the grazers there,
 * then and so many minutes later. */
Darkening measure_flooding(World *world, int32_t minutes);

/* Of the living of that diet; 0 if there are none. */
double mean_points(const World *world, Diet diet, Trait trait);

#endif
