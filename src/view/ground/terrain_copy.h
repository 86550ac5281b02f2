/* The view's own copy of the world's terrain, kept up to date from frames. It forgets the chunks
 * that fall asleep. */
#ifndef VIEW_GROUND_TERRAIN_COPY_H
#define VIEW_GROUND_TERRAIN_COPY_H

#include "runner/frame.h"

enum {
    TERRAIN_COPY_BLOCK_SHIFT = 3,
    TERRAIN_COPY_BLOCKS = CHUNK_CELLS >> TERRAIN_COPY_BLOCK_SHIFT
};

typedef struct {
    ChunkTerrain terrain; /* less the cells of its log */
    int64_t version;      /* the whole copy's, when any of it last changed */
    int64_t versions[TERRAIN_COPY_BLOCKS]
                    [TERRAIN_COPY_BLOCKS]; /* the same for each block of 8 x 8 cells */
} TerrainCopyChunk;

/* All zeroes is empty. */
typedef struct {
    Space space;
    uint64_t seed;
    uint32_t noise_seed;
    int64_t version;
    AwakeArea awake_area;
    bool has_moisture, has_topsoil; /* by the rules */
    bool may_have_logs, is_jar;
    Point chunks;
    TerrainCopyChunk **table; /* row by row; NULL where bare or asleep */
    ARRAY(int32_t) known;     /* the places in the table that are not NULL */
} TerrainCopy;

void terrain_copy_destroy(TerrainCopy *terrain_copy);
void terrain_copy_update(TerrainCopy *terrain_copy, const Frame *frame);

/* Cells outside the world wrap, or are soil. So is what lies under a log. */
Terrain terrain_copy_terrain(const TerrainCopy *terrain_copy, Point cell);
bool terrain_copy_is_log(const TerrainCopy *terrain_copy, Point cell);

/* As in Moss, and between the corners of the pixel's chunk. It is 0 where nothing is known. */
float terrain_copy_damp(const TerrainCopy *terrain_copy, Point pixel);

/* Differs whenever the terrain in or near a box of cells does, and is 0 while there is none. */
uint64_t terrain_copy_stamp(const TerrainCopy *terrain_copy, Box cells);

/* The chunk that holds a pixel, which may lie past a seam. NULL where it is bare or asleep. */
const TerrainCopyChunk *terrain_copy_chunk(const TerrainCopy *terrain_copy, Point pixel);

#endif
