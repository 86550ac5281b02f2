/* Litter is the energy in fallen leaves, dead bodies and dung. It rots away unless decomposers eat
 * it, and what they eat leaves humus. Without the rule `litter` there is none. */
#ifndef SIM_ECOLOGY_LITTER_H
#define SIM_ECOLOGY_LITTER_H

#include "sim/core/state.h"

enum {
    DUNG_PERCENT = 10,   /* of each bite of a plant */
    AMPLE_LITTER = 3000, /* around a spot: enough for any fungus to take */
};

/* The caller has taken that energy from somewhere. */
void litter_drop(World *world, Point pixel, int32_t energy);

/* In the pixel's sod and the eight around it. */
int32_t litter_around(const World *world, Point pixel);

/* Takes up to `most` from the pixel's sod, for a decomposer. Returns how much. */
int32_t litter_eat(World *world, Point pixel, int32_t most);

/* One visit to a chunk, whose bodies are `found`: plants shed, fungi feed, and litter rots. */
void litter_visit(World *world, int32_t chunk, const BodyRef *found, int32_t count);

#endif
