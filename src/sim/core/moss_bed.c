#include "sim/core/moss_bed.h"

#include "base/bits.h"
#include "sim/core/state.h"

#include <string.h>

enum {
    BED_UNIT = 256, /* the fertility that bears a thickness of 1, up to full moss */
    LUSH_COST = 5,  /* units for each thickness beyond that */
    MEAN_FERTILITY = 6 * BED_UNIT,
    DAMP_FERTILITY = BED_UNIT / 16, /* for each point of it */
    WET_FERTILITY = 3 * BED_UNIT,   /* the same */
    SHORE_SIDE = CHUNK_PATCHES + 2 * SHORE_REACH,
};

typedef int32_t Lattice[BED_STEPS + 1][BED_STEPS + 1];
typedef uint8_t Lots[BED_STEPS + 1][BED_STEPS + 1];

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
        const uint64_t own = row_of_lots(space, key, chunk, y);
        memcpy(lots[y], &own, sizeof own);
        lots[y][BED_STEPS] = (uint8_t)row_of_lots(space, key, (Point){chunk.x + 1, chunk.y}, y);
    }
}

static int32_t displace(int32_t sum_of_two, int32_t step, uint8_t lot) {
    static const int32_t ROUGHNESS[BED_STEPS + 1] = {[1] = 3, [2] = 5, [4] = 6, [8] = 5};
    return (sum_of_two >> 1) + ROUGHNESS[step] * (lot - 128);
}

/* Midpoint displacement. A point on an edge follows from that edge alone, so chunks agree there. */
static void roughen(Lattice field, Lots lots, const Moss *moss) {
    for (int32_t i = 0; i < 4; i++) {
        const Point at = {i % 2 * BED_STEPS, i / 2 * BED_STEPS};
        const int32_t mean = MEAN_FERTILITY + DAMP_FERTILITY * moss->damp[i / 2][i % 2];
        field[at.y][at.x] = displace(2 * mean, BED_STEPS, lots[at.y][at.x]);
    }
    for (int32_t step = BED_STEPS / 2; step > 0; step /= 2) {
        for (int32_t y = 0; y <= BED_STEPS; y += 2 * step) {
            for (int32_t x = step; x < BED_STEPS; x += 2 * step) {
                field[y][x] = displace(field[y][x - step] + field[y][x + step], step, lots[y][x]);
            }
        }
        for (int32_t y = step; y < BED_STEPS; y += 2 * step) {
            for (int32_t x = 0; x <= BED_STEPS; x += step) {
                field[y][x] = displace(field[y - step][x] + field[y + step][x], step, lots[y][x]);
            }
        }
    }
}

void moss_bed_lay(MossBed *bed, const Space *space, uint64_t seed, Point chunk, const Moss *moss) {
    _Static_assert(BED_STEP == 4, "each stretch is cut in quarters");
    Lots lots;
    Lattice field;
    draw_lots(lots, space, seed, chunk);
    roughen(field, lots, moss);
    for (int32_t y = 0; y <= BED_STEPS; y++) {
        for (size_t x = 0; x < BED_STEPS; x++) {
            const int32_t middle = (field[y][x] + field[y][x + 1]) >> 1;
            int16_t *stretch = &bed->fertility[y][x * BED_STEP];
            stretch[0] = (int16_t)field[y][x];
            stretch[1] = (int16_t)((field[y][x] + middle) >> 1);
            stretch[2] = (int16_t)middle;
            stretch[3] = (int16_t)((middle + field[y][x + 1]) >> 1);
        }
    }
    memset(bed->wetness, 0, sizeof bed->wetness);
    memset(bed->blocked, 0, sizeof bed->blocked);
}

/* Bit 2n of a row of cells becomes bit n. */
static uint32_t patches_of(uint64_t cells) {
    cells &= 0x5555555555555555;
    cells = (cells | cells >> 1) & 0x3333333333333333;
    cells = (cells | cells >> 2) & 0x0f0f0f0f0f0f0f0f;
    cells = (cells | cells >> 4) & 0x00ff00ff00ff00ff;
    cells = (cells | cells >> 8) & 0x0000ffff0000ffff;
    return (uint32_t)(cells | cells >> 16);
}

void moss_bed_block(MossBed *bed, const Chunk *chunk) {
    const uint64_t *rows = chunk->layers[LAYER_TERRAIN];
    for (size_t y = 0; chunk->terrain_version != 0 && y < CHUNK_PATCHES; y++) {
        const uint64_t both = rows[2 * y] & rows[2 * y + 1];
        bed->blocked[y] = patches_of(both & both >> 1);
    }
}

/* A bit for each patch of the row that has any water. */
static uint64_t water_in_row(const Chunk *chunk, int32_t row) {
    const uint64_t *blocked = &chunk->layers[LAYER_TERRAIN][2 * (size_t)row];
    const uint64_t *rock = &chunk->layers[LAYER_ROCK][2 * (size_t)row];
    const uint64_t either = (blocked[0] & ~rock[0]) | (blocked[1] & ~rock[1]);
    return either != 0 ? patches_of(either | either >> 1) : 0;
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
    if (grid->terrain_version == 0 || !find_water(rows, grid, chunk)) {
        return;
    }
    uint32_t reached[CHUNK_PATCHES] = {0};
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

static int32_t sod_fertility(const Sod *sod) {
    enum { DRY = 30, WET = 60 };
    return int_min(0, sod->moisture - DRY) * BED_UNIT / 5 +
           int_max(0, sod->moisture - WET) * BED_UNIT / 10 + sod_richness(sod) * BED_UNIT / 25;
}

void moss_bed_moisten(MossBed *bed, const World *world, Point chunk) {
    _Static_assert((int32_t)BED_STEPS == CHUNK_SODS, "fertility is drawn at the corners of sods");
    if (!world->rules.moisture) {
        return;
    }
    Lattice sums = {{0}};
    Lattice counts = {{0}};
    for (Point at = {-1, -1}; at.y <= CHUNK_SODS; at.y++) {
        for (at.x = -1; at.x <= CHUNK_SODS; at.x++) {
            const Sod *sod = world_sod(world, point_add(point_scale(chunk, CHUNK_SODS), at));
            const int32_t fertility = sod != NULL ? sod_fertility(sod) : 0;
            for (int32_t y = int_max(0, at.y); y <= int_min(at.y + 1, BED_STEPS); y++) {
                for (int32_t x = int_max(0, at.x); x <= int_min(at.x + 1, BED_STEPS); x++) {
                    sums[y][x] += fertility;
                    counts[y][x] += sod != NULL;
                }
            }
        }
    }
    for (int32_t y = 0; y <= BED_STEPS; y++) {
        for (int32_t x = 0; x <= BED_STEPS; x++) {
            sums[y][x] /= int_max(1, counts[y][x]);
        }
        for (int32_t x = 0; x < CHUNK_PATCHES; x++) {
            const int32_t *ends = &sums[y][x / BED_STEP];
            const int32_t added = ends[0] + (ends[1] - ends[0]) * (x % BED_STEP) / BED_STEP;
            bed->fertility[y][x] = (int16_t)(bed->fertility[y][x] + added);
        }
    }
}

/* In 16 bits and with no branch, so that the compiler can do many patches at once. */
void moss_bed_row(const MossBed *restrict bed, int32_t y, uint8_t borne[restrict CHUNK_PATCHES]) {
    const int16_t *north = bed->fertility[y / BED_STEP];
    const int16_t *south = bed->fertility[y / BED_STEP + 1];
    const int16_t on = (int16_t)(y % BED_STEP);
    for (int32_t x = 0; x < CHUNK_PATCHES; x++) {
        const int16_t rise = (int16_t)((int16_t)(south[x] - north[x]) * on);
        const int16_t fertility =
            (int16_t)(north[x] + (rise >> 2) + WET_FERTILITY * bed->wetness[y][x]);
        const uint8_t units = (uint8_t)((fertility > 0 ? fertility : 0) / BED_UNIT);
        borne[x] =
            (uint8_t)((units < MOSS_FULL ? units : MOSS_FULL) + (units >= MOSS_FULL + LUSH_COST) +
                      (units >= MOSS_FULL + 2 * LUSH_COST));
    }
    for (uint32_t blocked = bed->blocked[y]; blocked != 0; blocked &= blocked - 1) {
        borne[bits_lowest(blocked)] = 0;
    }
}
