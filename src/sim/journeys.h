/* The commands by which animals leave for other worlds, and arrive from them. */
#ifndef SIM_JOURNEYS_H
#define SIM_JOURNEYS_H

#include "sim/core/state.h"

Outcome journey_depart(World *world, const Command *command);
Outcome journey_arrive(World *world, const Command *command);
Outcome journey_change_link(World *world, const Command *command);

/* A living animal, ready to go. `traveler` is for its passport, unless it has one. The caller
 * clears its memory. */
Traveler traveler_of(const World *world, const Body *body, uint64_t traveler);

/* The body that it would have here: no larger, stronger or better fed than its species allows. */
Body traveler_body(const World *world, const Traveler *traveler, const Species *species);

static inline bool world_has_link_teleporter(const World *world) {
    return world->teleporters.count > 0 && world->rules.teleporters == 0;
}

#endif
