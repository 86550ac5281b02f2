/* One species as it is now: where its members are, and what they are like. */
#ifndef RUNNER_HEADCOUNT_H
#define RUNNER_HEADCOUNT_H

#include "sim/core/state.h"
#include "sim/rules/shade.h"

enum {
    HEADCOUNT_MOST_MEMBERS = 10000, /* about; of more, it takes an even sample */
    HEADCOUNT_SIDE = 64,            /* moistures along each side of the land */
};

typedef struct {
    Point position; /* within the land, and so not wrapped */
    Shade shade;
} HeadcountDot;

/* All zeroes is empty. Free the dots' items afterwards. */
typedef struct {
    bool is_taken;
    int32_t species;
    int32_t sampling; /* one member in so many is counted */
    ARRAY(HeadcountDot) dots;
    int32_t counts[GROUND_KIND_COUNT][SHADE_COUNT]; /* of the dots */
    uint8_t traits[TRAIT_COUNT]; /* their mean; or with none alive, the species' own */
    uint32_t latest_generation;

    Box land; /* the whole world, or what is in range of an endless one's observer */
    uint8_t moisture[HEADCOUNT_SIDE][HEADCOUNT_SIDE];
} Headcount;

/* It is left untaken if the world has no such species. */
void headcount_take(Headcount *headcount, const World *world, int32_t species);

#endif
