#include "sim/moss_bed.h"

#include "base/bits.h"
#include "sim/state.h"

#include <string.h>

enum {
    MEAN_FERTILITY = 21 * BED_UNIT / 4,
    DAMP_FERTILITY = BED_UNIT / 16, /* for each point of it */
    SHORE_SIDE = CHUNK_PATCHES + 2 * SHORE_REACH,
};

typedef int32_t Lots[BED_STEPS + 1][BED_STEPS + 1]; /* -128 to 127 */

static uint64_t row_of_lots(const Space *space, uint64_t key, Point chunk, int32_t row) {
    const Point start = space_wrap(
        space, (Point){chunk.x * CHUNK_SIZE, chunk.y * CHUNK_SIZE + row * BED_STEP * PATCH_SIZE});
    return hash_add(key, (uint64_t)(uint32_t)start.y << 32 | (uint32_t)start.x);
}

/* The last row and column are the first of the chunks beyond. */
static void draw_lots(Lots lots, const Space *space, uint64_t seed, Point chunk) {
    _Static_assert(BED_STEPS == sizeof(uint64_t), "a row's lots are the bytes of one hash");
    const uint64_t key = hash_add(hash_mix(seed), PURPOSE_MOSS);
    for (int32_t y = 0; y <= BED_STEPS; y++) {
        uint64_t own = row_of_lots(space, key, chunk, y);
        for (int32_t x = 0; x < BED_STEPS; x++, own >>= 8) {
            lots[y][x] = (int32_t)(own & 255) - 128;
        }
        const uint64_t east = row_of_lots(space, key, (Point){chunk.x + 1, chunk.y}, y);
        lots[y][BED_STEPS] = (int32_t)(east & 255) - 128;
    }
}

/* Midpoint displacement. A point on an edge follows from that edge alone, so chunks agree there. */
void moss_bed_lay(MossBed *bed, const Space *space, uint64_t seed, Point chunk, const Moss *moss) {
    static const int32_t ROUGHNESS[BED_STEPS + 1] = {[1] = 2, [2] = 4, [4] = 7, [8] = 7};
    Lots lots;
    draw_lots(lots, space, seed, chunk);
    int32_t(*field)[BED_STEPS + 1] = bed->fertility;
    for (int32_t i = 0; i < 4; i++) {
        const Point at = {i % 2 * BED_STEPS, i / 2 * BED_STEPS};
        field[at.y][at.x] = MEAN_FERTILITY + DAMP_FERTILITY * moss->damp[i / 2][i % 2] +
                            ROUGHNESS[BED_STEPS] * lots[at.y][at.x];
    }
    for (int32_t step = BED_STEPS / 2; step > 0; step /= 2) {
        for (int32_t y = 0; y <= BED_STEPS; y += 2 * step) {
            for (int32_t x = step; x < BED_STEPS; x += 2 * step) {
                field[y][x] =
                    (field[y][x - step] + field[y][x + step]) / 2 + ROUGHNESS[step] * lots[y][x];
            }
        }
        for (int32_t y = step; y < BED_STEPS; y += 2 * step) {
            for (int32_t x = 0; x <= BED_STEPS; x += step) {
                field[y][x] =
                    (field[y - step][x] + field[y + step][x]) / 2 + ROUGHNESS[step] * lots[y][x];
            }
        }
    }
    bed->has_shore = false;
}

/* A bit for each patch of the row that has any water. */
static uint64_t water_in_row(const Chunk *chunk, int32_t row) {
    const uint64_t *blocked = &chunk->layers[LAYER_TERRAIN][2 * (size_t)row];
    const uint64_t *rock = &chunk->layers[LAYER_ROCK][2 * (size_t)row];
    uint64_t cells = (blocked[0] & ~rock[0]) | (blocked[1] & ~rock[1]);
    uint64_t patches = 0;
    for (cells = (cells | cells >> 1) & UINT64_MAX / 3; cells != 0; cells &= cells - 1) {
        patches |= UINT64_C(1) << bits_lowest(cells) / 2;
    }
    return patches;
}

/* The rows start SHORE_REACH patches to the north and west of the chunk. False if all are 0. */
static bool find_water(uint64_t rows[SHORE_SIDE], const Grid *grid, Point at) {
    uint64_t any = 0;
    for (int32_t i = 0; i < 9; i++) {
        const Point step = {i % 3 - 1, i / 3 - 1};
        const Chunk *chunk = grid_chunk(grid, point_add(at, step));
        if (chunk == NULL || chunk->terrain_version == 0) {
            continue;
        }
        const Point corner = {SHORE_REACH + step.x * CHUNK_PATCHES,
                              SHORE_REACH + step.y * CHUNK_PATCHES};
        for (int32_t y = int_max(0, corner.y); y < int_min(SHORE_SIDE, corner.y + CHUNK_PATCHES);
             y++) {
            const uint64_t water = water_in_row(chunk, y - corner.y);
            rows[y] |= (corner.x < 0 ? water >> -corner.x : water << corner.x) &
                       bits_span(0, SHORE_SIDE - 1);
            any |= rows[y];
        }
    }
    return any != 0;
}

static void widen(uint64_t rows[SHORE_SIDE], bool takes_corners) {
    uint64_t above = 0;
    for (int32_t y = 0; y < SHORE_SIDE; y++) {
        const uint64_t column = above | rows[y] | (y + 1 < SHORE_SIDE ? rows[y + 1] : 0);
        const uint64_t wide = takes_corners ? column : rows[y];
        above = rows[y];
        rows[y] = column | wide << 1 | wide >> 1;
    }
}

void moss_bed_water(MossBed *bed, const Grid *grid, Point chunk) {
    uint64_t rows[SHORE_SIDE] = {0};
    bed->has_shore = grid->terrain_version != 0 && find_water(rows, grid, chunk);
    if (!bed->has_shore) {
        return;
    }
    uint32_t reached[CHUNK_PATCHES] = {0};
    memset(bed->wetness, 0, sizeof bed->wetness);
    for (uint8_t wetness = SHORE_REACH; wetness > 0; wetness--) {
        widen(rows, wetness % 2 == 0); /* by turns, which keeps a shore round */
        for (int32_t y = 0; y < CHUNK_PATCHES; y++) {
            const uint32_t row = (uint32_t)(rows[SHORE_REACH + y] >> SHORE_REACH);
            for (uint32_t fresh = row & ~reached[y]; fresh != 0; fresh &= fresh - 1) {
                bed->wetness[y][bits_lowest(fresh)] = wetness;
            }
            reached[y] = row;
        }
    }
}
