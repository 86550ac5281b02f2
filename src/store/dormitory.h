/* The chunks of an endless world that are not awake: those asleep in the vault, and those that the
 * scout is bringing. All of these are for the world's own thread. */
#ifndef STORE_DORMITORY_H
#define STORE_DORMITORY_H

#include "store/scout.h"

/* Gives an endless world its dormitory, which then holds those sleepers, and the vault
 * or with NULL a new one. */
void dormitory_attach(World *world, Vault *vault, const DepositArray *sleepers);

/* The rest take any world. This is NULL unless it has a dormitory. */
Vault *dormitory_vault(const World *world);

/* Adds them in order of place, for the caller to release. */
void dormitory_list(const World *world, DepositArray *sleepers);

/* Has the chunks around an observer's chunk loaded. Returns whether a move there need not wait. */
bool dormitory_prepare(World *world, Point observer);

/* Why the last VERDICT_UNREADABLE was given. */
const Error *dormitory_read_error(const World *world);

typedef struct {
    int32_t awake_count, asleep_count, loading_count;
    int64_t loads; /* from the vault or the seed, ever begun */
    uint64_t asleep[ENDLESS_CHUNKS * ENDLESS_CHUNKS / 64]; /* a bit for each place in the table */
    Point loading[SCOUT_MOST_ERRANDS];
} RollCall;

void dormitory_call_roll(const World *world, RollCall *roll);

/* The chunk is inside the world. */
static inline bool roll_has_asleep(const RollCall *roll, Point chunk) {
    const int32_t place = chunk.y * ENDLESS_CHUNKS + chunk.x;
    return (roll->asleep[place >> 6] >> (place & 63) & 1) != 0;
}

#endif
