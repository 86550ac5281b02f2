/* Small, busy worlds that have all there is to save, and a player who meddles in them at random. */
#ifndef SUPPORT_SAGA_H
#define SUPPORT_SAGA_H

#include "base/dice.h"
#include "runner/timeline.h"

/* The seed picks the rules, the edges, and whether there is a challenge. Each has scripted brains,
 * a faulty one, searchers, a swimmer, weavers, a race and teleporters. Call it in a scratch folder.
 */
World *saga_open(uint64_t seed);

/* Of any kind; it may be refused. Release its species afterwards. */
Command saga_command(const World *world, Dice *dice);

/* Steps, with a command now and then unless `dice` is NULL. Notes each tick's hash under that
 * index, unless `hashes` is NULL. */
void saga_play(Timeline *timeline, World *world, Dice *dice, int32_t ticks, uint64_t *hashes);

/* The caller owns the result. Fails the test if it does not restore. */
World *saga_restore(const Snapshot *snapshot);

typedef struct {
    Error error; /* "" if all of it repeats */
    int64_t tick;
    uint64_t hash;
} ReplayEnd;

/* Replays a save's past as far as it repeats. */
ReplayEnd replay_all(const Save *save);

/* The same, and it fails the test unless all of it does. */
ReplayEnd assert_replays(const Save *save);

/* In the hash, and in every byte of a snapshot. */
void assert_same_world(const World *a, const World *b);

#endif
