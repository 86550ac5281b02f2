/* Who lives around a point, and what that means for breeding there. Walls and sight play no part.
 */
#ifndef SIM_ECOLOGY_NEIGHBORS_H
#define SIM_ECOLOGY_NEIGHBORS_H

#include "sim/core/state.h"
#include "terrarium/brain.h"

enum { NEIGHBOR_RECOUNT_TICKS = 32, MOST_EXTRA_ROOM = 150 };

/* Pixels, as the crow flies. Hunters live farther apart. */
static inline int32_t neighbor_range(Diet diet) {
    return diet == DIET_CARNIVORE ? 800 : 400;
}

/* The living around a body, which may be an egg's. It counts itself if it is a carnivore. */
Neighbors neighbors_count(const World *world, const Body *body);

/* Those that its next turn goes by: the last count, or one made now if it is due its first. */
Neighbors neighbors_of(const World *world, const Body *animal);

/* The most crowding in which a diet breeds, or 0 for any. */
static inline int32_t crowding_limit(const Rules *rules, Diet diet) {
    return diet == DIET_CARNIVORE ? rules->territory : rules->herd;
}

/* That limit as it is for one animal, given the food around it. */
static inline int32_t neighbors_room(const Rules *rules, Diet diet, Neighbors neighbors) {
    return crowding_limit(rules, diet) * (100 + neighbors.extra_room) / 100;
}

/* Whether any rule limits the breeding of a diet of animals. */
static inline bool neighbors_matter(const Rules *rules, Diet diet) {
    return crowding_limit(rules, diet) > 0 ||
           (diet == DIET_CARNIVORE && rules->prey_per_hunter > 0);
}

static inline bool neighbors_lack_prey(const Rules *rules, Neighbors neighbors) {
    return neighbors.alive[DIET_CARNIVORE] * rules->prey_per_hunter >
           neighbors.alive[DIET_HERBIVORE];
}

/* Why an animal may not breed among these, or ACCEPTED. */
Refusal neighbors_refusal(const Rules *rules, Diet diet, Neighbors neighbors);

#endif
