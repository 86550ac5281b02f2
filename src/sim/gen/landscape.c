/* Grows ponds, boulders and logs from the seed, and leaves clearings without any.
 *
 * No pocket is ever sealed off, since a shape is placed only where it has a lane around it. */
#include "base/bits.h"
#include "base/compass.h"
#include "sim/core/state.h"
#include "sim/gen/shape.h"

#include <math.h>

enum {
    CLEARING_SHIFT = 6,
    CLEARING_ODDS = 4,
    CLUSTER_RANGE = 26, /* cells */
};

static bool is_clear(const Grid *grid, Box cells) {
    for (int32_t x = cells.min.x; x <= cells.max.x; x += CHUNK_CELLS) {
        const Box part = {{x, cells.min.y},
                          {int_min(x + CHUNK_CELLS - 1, cells.max.x), cells.max.y}};
        if (grid_any(grid, LAYER_SOLID, part)) {
            return false;
        }
    }
    return true;
}

static bool has_lane_around(const Grid *grid, const Shape *shape) {
    const Point corner = box_around(shape->center, shape->reach).min;
    for (int32_t y = 0; y <= 2 * shape->reach; y++) {
        const uint64_t row = shape->rows[y];
        if (row != 0 &&
            !is_clear(grid, box_grow((Box){{corner.x + bits_lowest(row), corner.y + y},
                                           {corner.x + bits_highest(row), corner.y + y}},
                                     LANE))) {
            return false;
        }
    }
    return true;
}

static bool is_in_clearing(const World *world, Point cell) {
    const Point square = {cell.x >> CLEARING_SHIFT, cell.y >> CLEARING_SHIFT};
    Dice dice = {hash_bytes(world->seed, &square, sizeof square)};
    return dice_one_in(&dice, CLEARING_ODDS);
}

/* Returns the cells covered. */
static int32_t paint_shape(Grid *grid, const Shape *shape, Terrain terrain) {
    const Point corner = box_around(shape->center, shape->reach).min;
    int32_t covered = 0;
    for (int32_t y = 0; y <= 2 * shape->reach; y++) {
        covered += grid_paint_row(grid, (Point){corner.x, corner.y + y}, shape->rows[y], terrain);
    }
    return covered;
}

/* Returns the cells covered: 0 if it did not fit. */
static int32_t try_shape(World *world, Terrain terrain, Point center, int32_t radius, Dice *dice) {
    Grid *grid = &world->grid;
    /* In a small world that wraps, it must leave a lane between itself and itself. */
    radius = int_min(radius, (int_min(grid->cells.x, grid->cells.y) - LANE) / 3);
    if (radius < 1 || !is_clear(grid, box_around(center, radius / 2 + LANE))) {
        return 0;
    }
    Shape shape = {.center = center};
    shape_draw(&shape, radius, dice);
    return has_lane_around(grid, &shape) ? paint_shape(grid, &shape, terrain) : 0;
}

static int32_t try_cluster(World *world, const Feature *feature, Dice *dice) {
    Point center;
    center.x = dice_range(dice, 0, world->grid.cells.x - 1);
    center.y = dice_range(dice, 0, world->grid.cells.y - 1);
    const int32_t radius = feature_draw_radius(feature, dice);
    int32_t covered = is_in_clearing(world, center)
                          ? 0
                          : try_shape(world, feature->terrain, center, radius, dice);
    for (int32_t i = 0; covered > 0 && i < feature->companions; i++) {
        Point near = center;
        near.x += dice_range(dice, -CLUSTER_RANGE, CLUSTER_RANGE);
        near.y += dice_range(dice, -CLUSTER_RANGE, CLUSTER_RANGE);
        covered += try_shape(world, feature->terrain, near, int_max(2, radius / 2), dice);
    }
    return covered;
}

static void spread(World *world, const Feature *feature, int32_t percent) {
    enum { CELLS_A_TRY = 8 };
    Dice dice = world_dice(world, feature->terrain, PURPOSE_LANDSCAPE);
    const int64_t wanted = (int64_t)world->grid.cells.x * world->grid.cells.y * percent / 100;
    int64_t covered = 0;
    for (int64_t tries = wanted / CELLS_A_TRY; covered < wanted && tries > 0; tries--) {
        covered += try_cluster(world, feature, &dice);
    }
}

void world_grow_landscape(World *world, int32_t rock_percent, int32_t water_percent) {
    spread(world, &POND, water_percent);
    spread(world, &BOULDER, rock_percent);
}

void world_dampen(World *world, const int32_t corners[2][2]) {
    const Grid *grid = &world->grid;
    for (int32_t i = 0; i < 4 * grid->present.count; i++) {
        const int32_t index = grid->present.items[i / 4];
        const Point corner = {i % 2, i / 2 % 2};
        const Point pixel = point_scale(point_add(grid_chunk_at(grid, index), corner), CHUNK_SIZE);
        const double across = (double)pixel.x / grid->space.size.x; /* above 1 past a wall */
        const double down = (double)pixel.y / grid->space.size.y;
        const double north = corners[0][0] + (corners[0][1] - corners[0][0]) * across;
        const double south = corners[1][0] + (corners[1][1] - corners[1][0]) * across;
        const double damp = fmin(MOSS_MOST_DAMP, north + (south - north) * down);
        grid->table[index]->moss.damp[corner.y][corner.x] = (int8_t)fmax(-MOSS_MOST_DAMP, damp);
    }
}

static bool try_log(Grid *grid, int32_t index, Dice *dice) {
    FallenLog log = {.is_present = 1};
    log.x = (uint8_t)dice_range(dice, LOG_REACH, CHUNK_CELLS - 1 - LOG_REACH);
    log.y = (uint8_t)dice_range(dice, LOG_REACH, CHUNK_CELLS - 1 - LOG_REACH);
    log.direction = (uint8_t)dice_range(dice, 0, COMPASS_POINTS - 1);
    const Point corner = chunk_cells(grid_chunk_at(grid, index)).min;
    Shape shape = {.center = point_add(corner, (Point){log.x, log.y}), .reach = LOG_REACH};
    for (int32_t y = 0; y <= 2 * LOG_REACH; y++) {
        shape.rows[y] = fallen_log_row(log, log.y - LOG_REACH + y) >> (log.x - LOG_REACH);
    }
    if (!has_lane_around(grid, &shape)) {
        return false;
    }
    paint_shape(grid, &shape, TERRAIN_ROCK);
    grid->table[index]->log = log;
    return true;
}

void world_fell_logs(World *world, int32_t percent) {
    enum { TRIES = 8 };
    Dice dice = world_dice(world, TERRAIN_COUNT, PURPOSE_LANDSCAPE);
    for (int32_t i = 0; percent > 0 && i < world->grid.present.count; i++) {
        bool is_wanted = dice_range(&dice, 1, 100) <= percent;
        for (int32_t attempt = 0; is_wanted && attempt < TRIES; attempt++) {
            is_wanted = !try_log(&world->grid, world->grid.present.items[i], &dice);
        }
    }
}
