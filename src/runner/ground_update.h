/* The part of a frame that tells of the ground.
 *
 * Terrain seldom changes, so the viewer keeps all of it, and says which version it has. Moss
 * changes all the time, so every frame holds that of the chunks in view, and a viewer that skips
 * frames or pans misses nothing. A frame that is used again copies only what it does not hold.
 * Topsoil comes with the moss, but a small world sends all of it. */
#ifndef RUNNER_GROUND_UPDATE_H
#define RUNNER_GROUND_UPDATE_H

#include "base/memory.h"
#include "sim/core/fallen_log.h"
#include "sim/core/moss.h"
#include "sim/core/topsoil.h"

enum { MOST_MOSSY_CHUNKS = 2048 }; /* with more in view, a patch is about a pixel on the screen */

typedef struct {
    Point chunk;
    uint64_t blocked[CHUNK_CELLS]; /* rock and water */
    uint64_t rock[CHUNK_CELLS];
    int8_t damp[2][2];
    FallenLog log; /* its cells are among the rock */
} ChunkTerrain;

typedef struct {
    Point chunk;
    uint64_t stamp; /* differs whenever the chunk or its moss does */
    Moss moss;
} ChunkMoss;

typedef struct {
    Point chunk;
    Topsoil topsoil;
} ChunkTopsoil;

/* All zeroes is empty. It serves one world. */
typedef struct {
    int64_t terrain_version;
    ARRAY(ChunkTerrain) terrain; /* every chunk that is newer than the viewer's version */
    ARRAY(ChunkMoss) moss;       /* row by row */
    bool is_too_far;             /* for any moss to be sent */
    uint64_t moss_stamp;         /* of all of it */
    ARRAY(ChunkTopsoil) topsoil; /* row by row; none unless a rule needs it */
    uint64_t topsoil_stamp;      /* differs whenever any of it does; 0 if there is none */
    bool has_all_topsoil;        /* and not only that in view */
} GroundUpdate;

/* `area` is the pixels in view. */
void ground_update_capture(GroundUpdate *update, const World *world, Box area,
                           int64_t known_version);
void ground_update_destroy(GroundUpdate *update);

/* Among items of `size` bytes that each start with their chunk, row by row. NULL if none has it. */
const void *ground_update_find(const void *items, int32_t count, size_t size, Point chunk);

/* Of a chunk inside the world. NULL if the update has none. */
const ChunkMoss *ground_update_moss(const GroundUpdate *update, Point chunk);

/* The sod under a pixel, which may lie past a seam. NULL if the update has none there. */
const Sod *ground_update_sod(const GroundUpdate *update, const Space *space, Point pixel);

#endif
