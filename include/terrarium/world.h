/* A terrarium. The same scenario, seed and commands give the same world, bit for bit, on any
 * number of threads. Worlds share nothing; use each from one thread at a time. */
#ifndef TERRARIUM_WORLD_H
#define TERRARIUM_WORLD_H

#include "terrarium/body.h"
#include "terrarium/command.h"
#include "terrarium/environment.h"
#include "terrarium/species.h"

#include <stdint.h>

enum {
    WORLD_MIN_SIDE = 64, /* pixels */
    WORLD_MAX_SIDE = 131072,
    WORLD_MAX_BODIES = 2000000,
    WORLD_MAX_SPECIES = 256,
    WORLD_MAX_THREADS = 256,
};

typedef struct World World;

/* Totals over the runs that have ended, in a scenario that gives animals goals. */
typedef struct {
    int64_t runs, arrivals;
    int64_t ticks; /* of the runs that arrived */
    int64_t bumps;
    int64_t energy; /* spent */
} Score;

typedef struct {
    int64_t alive;
    int64_t born; /* offspring only, since tick 0 */
    int64_t died[CAUSE_COUNT];
    int64_t lost_turns; /* by its brain, to errors and overruns */
    Score race;
    int64_t dormant; /* eggs or seeds, which count as neither alive nor born until they hatch */
} Census;

void world_destroy(World *world); /* accepts NULL */

/* From 1, the default, to WORLD_MAX_THREADS. Changes only the speed. */
void world_set_threads(World *world, int32_t threads);

/* Advances one tick. */
void world_step(World *world);

/* Takes effect at once, and keeps no pointer to the command. But for its species and rule, a
 * field that is out of its range is a bug of the caller's, and gets no verdict. */
Outcome world_apply(World *world, const Command *command);

int64_t world_tick(const World *world);
uint64_t world_seed(const World *world);

/* Covers everything that can affect a later tick. */
uint64_t world_hash(const World *world);

/* The point may lie past a seam. Past a wall it is soil. */
Terrain world_terrain(const World *world, Point pixel);

/* The point may lie past a seam. Past a wall, and where an endless world sleeps, it is plain. */
SoilSample world_soil(const World *world, Point pixel);

Sky world_sky(const World *world);

/* An index below runs from 0 to its count less 1. The pointers are the world's, and last until the
 * next step or command. A species keeps its index, even once it has died out. */
int32_t world_species_count(const World *world);
const Species *world_species(const World *world, int32_t index);
const Census *world_census(const World *world, int32_t species);

/* Corpses included. The order means nothing. */
int32_t world_body_count(const World *world);
const Body *world_body(const World *world, int32_t index);
int32_t world_corpse_count(const World *world);

#endif
