/* A species that has been added or reloaded is on probation until its first fault. The runner
 * pauses there, so that a typo does not kill them all before it can be fixed. */
#ifndef RUNNER_PROBATION_H
#define RUNNER_PROBATION_H

#include "terrarium/world.h"

typedef struct {
    int64_t count;
    int32_t species; /* of the latest */
} Halts;

/* All zeroes to start with. */
typedef struct {
    bool applies[WORLD_MAX_SPECIES];
    Halts halts;
} Probation;

void probation_note_command(Probation *probation, const World *world, const Command *command);

/* After each tick. A world that is paused already needs no halt. */
bool probation_halts(Probation *probation, const World *world, bool is_paused);

#endif
