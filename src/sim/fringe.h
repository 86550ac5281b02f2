/* Bodies falling asleep and waking. A body is awake only while every chunk that it touches is.
 * Otherwise it waits in the world's fringe, until its own chunk takes it to sleep. */
#ifndef SIM_FRINGE_H
#define SIM_FRINGE_H

#include "sim/state.h"

/* Moves there those that the world's wakefulness no longer covers, while their chunks are still
 * present. */
void fringe_gather(World *world);

/* Frees those whose own chunk has gone. */
void fringe_forget_absent(World *world);

/* Wakes those whose chunks are all present. False if it had to leave out one whose cells are taken.
 */
bool fringe_rouse(World *world);

void sleepers_destroy(SleeperArray *sleepers);

#endif
