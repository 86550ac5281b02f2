#include "sim/core/fallen_log.h"

#include "base/compass.h"
#include "sim/core/state.h"

uint64_t fallen_log_row(FallenLog log, int32_t y) {
    enum { UNIT = 1000 };
    if (!log.is_present || abs(y - log.y) > LOG_REACH) {
        return 0;
    }
    const Point axis = compass_offset(log.direction, UNIT);
    uint64_t row = 0;
    for (int32_t x = log.x - LOG_REACH; x <= log.x + LOG_REACH; x++) {
        const Point offset = cell_origin((Point){x - log.x, y - log.y});
        const bool is_inside = abs(offset.x * axis.x + offset.y * axis.y) < LOG_LENGTH * UNIT / 2 &&
                               llabs(point_cross(offset, axis)) < LOG_THICKNESS * UNIT / 2;
        row |= (uint64_t)is_inside << x;
    }
    return row;
}

static bool is_broken(const Chunk *chunk) {
    uint64_t missing = 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        missing |= fallen_log_row(chunk->log, y) & ~chunk->layers[LAYER_ROCK][y];
    }
    return missing != 0;
}

static void clear_if_broken(World *world, Point at) {
    Grid *grid = &world->grid;
    const Chunk *chunk = grid_chunk(grid, at);
    if (chunk == NULL || !is_broken(chunk)) {
        return;
    }
    const Box cells = chunk_cells(at);
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        grid_paint_row(grid, (Point){cells.min.x, cells.min.y + y},
                       fallen_log_row(chunk->log, y) & chunk->layers[LAYER_ROCK][y], TERRAIN_SOIL);
    }
    const Point middle = point_add(cells.min, (Point){chunk->log.x, chunk->log.y});
    world->disturbed = box_union(world->disturbed, box_around(middle, LOG_REACH));
    grid->room[chunk - grid->room].log = (FallenLog){0};
}

void fallen_logs_clear_broken(World *world, Box cells) {
    const Grid *grid = &world->grid;
    const Box chunks = grid_chunks_touched(grid, cells);
    for (Point at = chunks.min; at.y <= chunks.max.y; at.y++) {
        for (at.x = chunks.min.x; at.x <= chunks.max.x; at.x++) {
            clear_if_broken(world, at);
        }
    }
}
