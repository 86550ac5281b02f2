#include "sim/ecology/damp.h"

#include "base/bits.h"

#include <math.h>

enum {
    MEAN_DAMP = 32,
    SHORE_DAMP = 100,
    MOST_DAMP = 120,
    POND_CELLS = 16, /* of a sod: so much water seeps as well as any more would */
    MOST_SHADE = 6,  /* points of damp, from plants or from rock */
    LOG_SHADE = 12,
};

/* Rises and hollows: pixels from one to the next, and the most damp that they take or give. */
static const struct { int32_t spacing, damp; } RELIEF[] = {{1280, 27}, {448, 7}};

static const double REGION_DAMP = 0.25; /* for each point of a region's */

/* ---- The lie of the land */

/* Where a pixel lies between two of the knots that divide one side of the world. */
typedef struct {
    int64_t knots[2];
    double along;
} Between;

static Between between_knots(int32_t pixel, int32_t side, int32_t spacing, bool wraps) {
    const int64_t count = wraps ? int_max(1, (side + spacing / 2) / spacing) : 0;
    const double place = wraps ? (double)(pixel * count) / side : (double)pixel / spacing;
    const int64_t first = (int64_t)place;
    const double along = place - (double)first;
    return (Between){{first, first + 1 == count ? 0 : first + 1}, along * along * (3 - 2 * along)};
}

static double blend(double corners[2][2], double across, double down) {
    const double north = corners[0][0] + (corners[0][1] - corners[0][0]) * across;
    const double south = corners[1][0] + (corners[1][1] - corners[1][0]) * across;
    return north + (south - north) * down;
}

/* From -1 to 1. Knots lean up and down by turns, and lie closer in a small world, so that any world
 * has both wet and dry ground. */
static double relief_at(const World *world, int32_t spacing, Point pixel) {
    const Space *space = &world->grid.space;
    spacing = int_min(spacing, point_extent(space->size) * 2 / 3);
    const Between x = between_knots(pixel.x, space->size.x, spacing, space->wraps);
    const Between y = between_knots(pixel.y, space->size.y, spacing, space->wraps);
    const uint64_t key = hash_add(hash_mix(world->seed), (uint64_t)spacing << 8 | PURPOSE_TOPSOIL);
    double corners[2][2];
    for (int32_t i = 0; i < 4; i++) {
        const uint64_t knot = (uint64_t)y.knots[i / 2] << 32 | (uint64_t)x.knots[i % 2];
        const double height = 1 - (double)(hash_mix(hash_add(key, knot)) >> 48) / 65536;
        const bool is_hollow = ((uint64_t)(x.knots[i % 2] + y.knots[i / 2]) + (key >> 63)) % 2 == 0;
        corners[i / 2][i % 2] = is_hollow ? height : -height;
    }
    const double relief = blend(corners, x.along, y.along);
    return relief * (2 - fabs(relief)); /* steeper, for less ground that is neither */
}

static double lie_of_land(const World *world, Point at, const Chunk *chunk, Point sod) {
    const Point pixel = sod_center(point_add(point_scale(at, CHUNK_SODS), sod));
    double damp = MEAN_DAMP;
    for (int32_t i = 0; i < COUNT_OF(RELIEF); i++) {
        damp += world->rules.relief / 100.0 * RELIEF[i].damp *
                relief_at(world, RELIEF[i].spacing, pixel);
    }
    const int8_t(*region)[2] = chunk->moss.damp;
    double corners[2][2] = {{region[0][0], region[0][1]}, {region[1][0], region[1][1]}};
    return damp +
           REGION_DAMP * blend(corners, (sod.x + 0.5) / CHUNK_SODS, (sod.y + 0.5) / CHUNK_SODS);
}

/* ---- Ponds and shade */

/* The cells of a layer in a sod, which counts from the chunk's corner. */
static int32_t count_cells(const Chunk *chunk, Layer layer, Point sod) {
    uint64_t cells = 0;
    for (int32_t y = sod.y * SOD_CELLS; y < (sod.y + 1) * SOD_CELLS; y++) {
        cells = cells << SOD_CELLS | (chunk->layers[layer][y] >> sod.x * SOD_CELLS & 0xff);
    }
    return bits_count(cells);
}

/* `source` counts from the corner of the map's chunk. */
static void seep_from(SodMap seep, Point source, int32_t water_cells) {
    const double strength = fmin(1, (double)water_cells / POND_CELLS);
    const Box reached = box_intersect(box_around(source, SEEP_SODS),
                                      (Box){{0, 0}, {CHUNK_SODS - 1, CHUNK_SODS - 1}});
    for (Point sod = reached.min; sod.y <= reached.max.y; sod.y++) {
        for (sod.x = reached.min.x; sod.x <= reached.max.x; sod.x++) {
            const double away = sqrt((double)point_norm(point_subtract(sod, source)));
            const double near = fmin(1, fmax(0, SEEP_SODS - away) / (SEEP_SODS - 1.1));
            const double share = strength * near * near;
            seep[sod.y][sod.x] = share > seep[sod.y][sod.x] ? share : seep[sod.y][sod.x];
        }
    }
}

/* From 0 to 1, by the nearest water. */
static void find_seep(SodMap seep, const Grid *grid, Point at) {
    for (int32_t i = 0; i < 9; i++) {
        const Point step = {i % 3 - 1, i / 3 - 1};
        const Chunk *chunk = grid_chunk(grid, point_add(at, step));
        const Point corner = point_scale(step, CHUNK_SODS);
        const Box near =
            box_intersect(box_shift((Box){{1 - SEEP_SODS, 1 - SEEP_SODS},
                                          {CHUNK_SODS + SEEP_SODS - 2, CHUNK_SODS + SEEP_SODS - 2}},
                                    point_scale(corner, -1)),
                          (Box){{0, 0}, {CHUNK_SODS - 1, CHUNK_SODS - 1}});
        for (Point sod = near.min; chunk != NULL && sod.y <= near.max.y; sod.y++) {
            for (sod.x = near.min.x; chunk->terrain_version != 0 && sod.x <= near.max.x; sod.x++) {
                const int32_t terrain = count_cells(chunk, LAYER_TERRAIN, sod);
                const int32_t water =
                    terrain > 0 ? terrain - count_cells(chunk, LAYER_ROCK, sod) : 0;
                if (water > 0) {
                    seep_from(seep, point_add(corner, sod), water);
                }
            }
        }
    }
}

static double terrain_shade(const Chunk *chunk, Point sod) {
    const Point from_log =
        point_subtract(cell_of(sod_center(sod)), (Point){chunk->log.x, chunk->log.y});
    if (chunk->log.is_present && point_norm(from_log) <= (int64_t)LOG_REACH * LOG_REACH) {
        return LOG_SHADE;
    }
    return int_min(MOST_SHADE, count_cells(chunk, LAYER_ROCK, sod) / 2);
}

void damp_find(SodMap damp, const World *world, int32_t index) {
    const Point at = grid_chunk_at(&world->grid, index);
    const Chunk *chunk = world->grid.table[index];
    SodMap seep = {{0}};
    find_seep(seep, &world->grid, at);
    for (Point sod = {0, 0}; sod.y < CHUNK_SODS; sod.y++) {
        for (sod.x = 0; sod.x < CHUNK_SODS; sod.x++) {
            const double lie = lie_of_land(world, at, chunk, sod);
            const double shade = fmin(MOST_SHADE, damp[sod.y][sod.x]) + terrain_shade(chunk, sod);
            damp[sod.y][sod.x] =
                fmin(MOST_DAMP, fmax(0, lie + shade + (SHORE_DAMP - lie) * seep[sod.y][sod.x]));
        }
    }
}
