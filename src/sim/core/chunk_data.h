/* A chunk of an endless world while it is out of the grid: on its way to sleep, or to waking. */
#ifndef SIM_CORE_CHUNK_DATA_H
#define SIM_CORE_CHUNK_DATA_H

#include "sim/core/state.h"

enum { PENDING_CELL_RADIUS = 2 };

/* One who has yet to be given a body. */
typedef struct {
    Point cell;
    int32_t species, age; /* as in a Population */
} PendingBody;

typedef struct {
    Point chunk;
    /* The solid cells include those of the neighbors' bodies that reach over the border. */
    uint64_t layers[LAYER_COUNT][CHUNK_CELLS];
    Afloat afloat;
    Moss moss;
    Topsoil topsoil;
    SleeperArray bodies; /* those whose centers lie in it, by id */
    EggArray eggs;
    int64_t asleep_since; /* the tick, for one that is waking. No rule reads it. */

    /* Land that has never been awake has only these, and of its moss only the damp. */
    bool is_new;
    ARRAY(PendingBody) pending_bodies;
} ChunkData;

/* New land, which follows from these alone. Any thread may call it. */
ChunkData chunk_data_generate(const RegionMap *region_map, uint64_t seed, Point chunk);

/* An awake chunk, whose memories and eggs are still the world's: free only `bodies.items`. */
ChunkData chunk_data_borrow(const World *world, Point chunk);

void chunk_data_destroy(ChunkData *data);

uint64_t chunk_data_hash(const ChunkData *data);

#endif
