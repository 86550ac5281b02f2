/* How much moss a chunk's ground bears. That follows from the seed, the damp and the water, so it
 * is worked out when it is needed, and never stored. Patches count from the chunk's corner. */
#ifndef SIM_CORE_MOSS_BED_H
#define SIM_CORE_MOSS_BED_H

#include "sim/core/grid.h"

enum {
    BED_STEP = 4, /* patches between the points at which fertility is drawn */
    BED_STEPS = CHUNK_PATCHES / BED_STEP,
    SHORE_REACH = 5, /* patches */
};

typedef struct {
    int16_t fertility[BED_STEPS + 1][CHUNK_PATCHES]; /* along each row of those points */
    uint8_t wetness[CHUNK_PATCHES][CHUNK_PATCHES];   /* SHORE_REACH beside water, down to 0 */
    uint32_t blocked[CHUNK_PATCHES];                 /* a bit for each patch that has no soil */
} MossBed;

/* As if there were no terrain. Of `moss` it reads the damp. */
void moss_bed_lay(MossBed *bed, const Space *space, uint64_t seed, Point chunk, const Moss *moss);

/* These add the chunk's own terrain, and the shores of the water in and around it. */
void moss_bed_block(MossBed *bed, const Chunk *chunk);
void moss_bed_water(MossBed *bed, const Grid *grid, Point chunk);

/* Under the rule `moisture`, dry ground bears less, and wet or rich ground more. */
void moss_bed_moisten(MossBed *bed, const World *world, Point chunk);

/* The thickness that each patch of a row comes to if it is left alone. */
void moss_bed_row(const MossBed *restrict bed, int32_t y, uint8_t borne[restrict CHUNK_PATCHES]);

#endif
