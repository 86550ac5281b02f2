/* The records of the animals that have died. */
#ifndef SIM_PAST_LIVES_H
#define SIM_PAST_LIVES_H

#include "sim/core/state.h"

/* They are pruned from the first number down to the second. A world with many animals keeps more,
 * since no pruning takes the parent of one that lives. */
enum { LIVES_BEFORE_PRUNING = 6144, LIVES_AFTER_PRUNING = 5120 };

const Life *lives_find(const Past *past, BodyId id); /* NULL if it has no record */

/* The deaths are in order of id, with no id twice. */
void lives_add(Past *past, const Death *deaths, int32_t count);

/* For one that has come back from another world. */
void lives_remove(Past *past, const Life *life);

/* Those long dead go first, and dead ends long before ancestors of the living. The descendants of
 * one that goes are linked to its own ancestor, so that counts of descendants stay right. */
void lives_prune_if_due(World *world);

#endif
