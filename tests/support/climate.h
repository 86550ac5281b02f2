/* The trials of places and time in docs/balance.md. Each plays on from the world's present tick. */
#ifndef SUPPORT_CLIMATE_H
#define SUPPORT_CLIMATE_H

#include "terrarium/world.h"

enum { TICKS_A_MINUTE = 300 };

void play_minutes(World *world, int32_t minutes);

/* Of the plants, by the mean moisture under their living members. */
typedef struct {
    int32_t wettest; /* a species */
    double gap;      /* points from the driest to it */
} Belts;

Belts measure_belts(const World *world);

/* Numbers are sampled each minute. */
typedef struct {
    int32_t doubled;    /* species whose highest number is at least twice their lowest */
    double correlation; /* the mean over all pairs of species; 1 if all rise and fall together */
} Swings;

Swings measure_swings(World *world, int32_t minutes);

/* A species' numbers before and after 20 minutes with no rain, and the highest in the 40 after. */
typedef struct {
    int64_t before, after, recovered;
} Drought;

Drought measure_drought(World *world, int32_t species);

/* Paints a pond on the driest ground, and gives the members of a species that stand within 100
 * pixels of its shore so many minutes later. */
int32_t measure_fringe(World *world, int32_t species, int32_t minutes);

#endif
