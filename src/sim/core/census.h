#ifndef SIM_CORE_CENSUS_H
#define SIM_CORE_CENSUS_H

#include "sim/core/state.h"

static inline int64_t deaths_in_all(const int64_t died[CAUSE_COUNT]) {
    int64_t sum = 0;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        sum += died[cause];
    }
    return sum;
}

/* It once had members, and the last has died. Eggs or seeds may remain. */
static inline bool census_has_died_out(const Census *census) {
    return census->alive == 0 && deaths_in_all(census->died) > 0;
}

static inline bool census_is_extinct(const Census *census) {
    return census_has_died_out(census) && census->dormant == 0;
}

/* Never of a foreign species, or one visitor would bring its kind for good. */
static inline bool world_owes_migrants(const World *world, int32_t species) {
    return world->rules.migrants && census_has_died_out(&world->census.items[species]) &&
           travel_find_foreign(&world->past.travel, species) == NULL;
}

#endif
