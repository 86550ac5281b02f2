/* Keeps a world's Past up to date. */
#ifndef SIM_PAST_UPDATE_H
#define SIM_PAST_UPDATE_H

#include "sim/core/state.h"

Past past_create(void);
void past_destroy(Past *past);

/* Call these at the very end of each tick, and of each command. */
void past_note_tick(World *world);
void past_note_command(World *world, const Command *command, Outcome outcome);

#endif
