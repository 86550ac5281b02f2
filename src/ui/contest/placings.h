/* A contest's entrants in order, as the arena would rank them if the match ended now. */
#ifndef UI_CONTEST_PLACINGS_H
#define UI_CONTEST_PLACINGS_H

#include "runner/frame.h"

typedef struct {
    int32_t species;
    Diet diet;
    int64_t points;
    int32_t rank; /* within its diet, from 1; equals share one */
    double share; /* of the best points in its diet */
} Placing;

/* Carnivores come first, and plants last. */
typedef struct {
    int32_t count, diets;
    Placing items[WORLD_MAX_SPECIES];
} Placings;

void placings_find(Placings *placings, const Frame *frame);

#endif
