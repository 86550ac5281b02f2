/* Keeps a world's record of who has come and gone. */
#ifndef SIM_PAST_TRAVELS_H
#define SIM_PAST_TRAVELS_H

#include "sim/core/state.h"

/* Call once the animal has left, or has been added. `is_back` if it has lived here before. */
void travels_note_departure(World *world, const Life *life, const Journey *journey);
void travels_note_arrival(World *world, const Body *body, const Journey *journey, CrossingKind kind,
                          bool is_back);

/* Call after each tick and command. */
void travels_update_stays(World *world);

#endif
