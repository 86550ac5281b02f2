/* Reads or generates chunks on a thread of its own, nearest first, before a world asks for them.
 * What it does changes only how long the world has to wait. These are for one other thread. */
#ifndef STORE_SCOUT_H
#define STORE_SCOUT_H

#include "sim/tract.h"
#include "store/vault.h"

enum {
    SCOUT_RANGE = AWAKE_RANGE + 1,
    SCOUT_KEPT_RANGE = SCOUT_RANGE + 1, /* so that pacing over a border loads nothing again */
    SCOUT_MOST_ERRANDS = (2 * SCOUT_KEPT_RANGE + 1) * (2 * SCOUT_KEPT_RANGE + 1),
};

typedef struct Scout Scout;

/* A chunk as it comes: new land in `tract`, or else a sleeper's `blob`. The taker owns both. */
typedef struct {
    Tract tract;
    Blob *blob;
} Load;

/* It copies the atlas. */
Scout *scout_create(const Atlas *atlas, uint64_t seed);
void scout_destroy(Scout *scout);

/* Sets out for the absent chunks around an observer, and drops those far from it. `deposits` lies
 * beside the grid's table. */
void scout_send(Scout *scout, const Grid *grid, Deposit *const *deposits, Point observer);

/* Waits for it if need be. `deposit` is NULL for new land. */
bool scout_take(Scout *scout, Point chunk, Deposit *deposit, Load *load, Error *error);

/* Those that it has been sent for, and does not have yet. Returns how many. */
int32_t scout_list_loading(Scout *scout, Point chunks[SCOUT_MOST_ERRANDS]);

/* The chunks that it has ever set out for. */
int64_t scout_count_loads(const Scout *scout);

#endif
