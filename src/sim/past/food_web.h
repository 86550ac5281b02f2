/* Counts who has eaten what. */
#ifndef SIM_PAST_FOOD_WEB_H
#define SIM_PAST_FOOD_WEB_H

#include "sim/core/state.h"

/* `food` is a species, or FOOD_LITTER. Bites that follow closely on each other make one meal. */
void food_web_note_bite(World *world, const Body *eater, int32_t food);

#endif
