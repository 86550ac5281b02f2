/* How much moss a chunk's ground bears. That follows from the seed, the damp and the water, so it
 * is worked out when it is needed, and never stored. Patches count from the chunk's corner. */
#ifndef SIM_MOSS_BED_H
#define SIM_MOSS_BED_H

#include "sim/grid.h"

enum {
    BED_STEP_SHIFT = 2,
    BED_STEP = 1 << BED_STEP_SHIFT, /* patches between the points at which fertility is drawn */
    BED_STEPS = CHUNK_PATCHES / BED_STEP,
    BED_UNIT = 256,  /* the fertility that bears a thickness of 1 */
    SHORE_REACH = 5, /* patches */
};

typedef struct {
    int32_t fertility[BED_STEPS + 1][BED_STEPS + 1];
    bool has_shore;
    uint8_t wetness[CHUNK_PATCHES][CHUNK_PATCHES]; /* if so: SHORE_REACH beside water, down to 0 */
} MossBed;

/* As if there were no water. Of `moss` it reads the damp. */
void moss_bed_lay(MossBed *bed, const Space *space, uint64_t seed, Point chunk, const Moss *moss);

/* Adds the shores of the water in and around the chunk. */
void moss_bed_water(MossBed *bed, const Grid *grid, Point chunk);

static inline int32_t moss_bed_wetness(const MossBed *bed, Point patch) {
    return bed->has_shore ? bed->wetness[patch.y][patch.x] : 0;
}

/* The thickness that moss comes to if it is left alone. */
static inline int32_t moss_bed_bears(const MossBed *bed, Point patch) {
    enum { WET_FERTILITY = 3 * BED_UNIT, LUSH_COST = 5 /* times that of thinner moss */ };
    const Point point = {patch.x >> BED_STEP_SHIFT, patch.y >> BED_STEP_SHIFT};
    const int32_t *north = &bed->fertility[point.y][point.x];
    const int32_t *south = &bed->fertility[point.y + 1][point.x];
    const Point on = {patch.x & (BED_STEP - 1), patch.y & (BED_STEP - 1)};
    const int32_t west = north[0] * BED_STEP + (south[0] - north[0]) * on.y;
    const int32_t east = north[1] * BED_STEP + (south[1] - north[1]) * on.y;
    const int32_t fertility = (west * BED_STEP + (east - west) * on.x) +
                              WET_FERTILITY * BED_STEP * BED_STEP * moss_bed_wetness(bed, patch);
    const uint32_t plain = (uint32_t)int_max(0, fertility) / (BED_UNIT * BED_STEP * BED_STEP);
    return plain <= MOSS_FULL
               ? (int32_t)plain
               : int_min(MOSS_LUSH, MOSS_FULL + (int32_t)((plain - MOSS_FULL) / LUSH_COST));
}

/* False if rock and water cover all four of its cells. */
static inline bool patch_has_soil(const Chunk *chunk, Point patch) {
    const uint64_t *rows = &chunk->layers[LAYER_TERRAIN][2 * (size_t)patch.y];
    return ((rows[0] & rows[1]) >> 2 * patch.x & 3) != 3;
}

#endif
