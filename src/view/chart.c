#include "view/chart.h"

#include "sim/grid.h"

void chart_destroy(Chart *chart) {
    for (int32_t i = 0; i < chart->chunks.x * chart->chunks.y; i++) {
        free(chart->table[i]);
    }
    free(chart->table);
}

static void update_chunk(ChartChunk *chunk, const ChunkTerrain *fresh, int64_t version) {
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        const uint64_t changed = (fresh->blocked[y] ^ chunk->terrain.blocked[y]) |
                                 (fresh->rock[y] ^ chunk->terrain.rock[y]);
        for (int32_t block = 0; block < CHART_BLOCKS; block++) {
            if ((changed >> (block << CHART_BLOCK_SHIFT) & 0xff) != 0) {
                chunk->version = chunk->versions[y >> CHART_BLOCK_SHIFT][block] = version;
            }
        }
    }
    chunk->terrain = *fresh;
}

void chart_update(Chart *chart, const Frame *frame) {
    if (chart->table == NULL) {
        chart->space = frame->space;
        chart->seed = frame->seed;
        chart->chunks = (Point){(frame->space.size.x + CHUNK_SIZE - 1) / CHUNK_SIZE,
                                (frame->space.size.y + CHUNK_SIZE - 1) / CHUNK_SIZE};
        const size_t count = (size_t)chart->chunks.x * (size_t)chart->chunks.y;
        chart->table = memory_allocate(count, sizeof(ChartChunk *));
    }
    for (int32_t i = 0;
         frame->ground.terrain_version > chart->version && i < frame->ground.terrain.count; i++) {
        const ChunkTerrain *fresh = &frame->ground.terrain.items[i];
        ChartChunk **kept = &chart->table[fresh->chunk.y * chart->chunks.x + fresh->chunk.x];
        if (*kept == NULL) {
            *kept = memory_allocate(1, sizeof **kept);
        }
        update_chunk(*kept, fresh, frame->ground.terrain_version);
    }
    chart->version = frame->ground.terrain_version;
}

static const ChartChunk *chunk_holding(const Chart *chart, Point cell) {
    const Point pixel = space_wrap(&chart->space, cell_origin(cell));
    return box_holds(space_box(&chart->space), pixel)
               ? chart->table[pixel.y / CHUNK_SIZE * chart->chunks.x + pixel.x / CHUNK_SIZE]
               : NULL;
}

static Point within_chunk(Point cell) {
    return (Point){cell.x & (CHUNK_CELLS - 1), cell.y & (CHUNK_CELLS - 1)};
}

Terrain chart_terrain(const Chart *chart, Point cell) {
    const ChartChunk *chunk = chunk_holding(chart, cell);
    const Point at = within_chunk(cell);
    if (chunk == NULL || (chunk->terrain.blocked[at.y] >> at.x & 1) == 0) {
        return TERRAIN_SOIL;
    }
    return (chunk->terrain.rock[at.y] >> at.x & 1) != 0 ? TERRAIN_ROCK : TERRAIN_WATER;
}

/* A large box goes by whole chunks. */
int64_t chart_version(const Chart *chart, Box cells) {
    const bool is_large = cells.max.x - cells.min.x > 2 * CHUNK_CELLS;
    const int32_t step = 1 << (is_large ? CHUNK_SHIFT : CHART_BLOCK_SHIFT);
    int64_t newest = 0;
    for (Point cell = {0, cells.min.y & -step}; cell.y <= cells.max.y; cell.y += step) {
        for (cell.x = cells.min.x & -step; cell.x <= cells.max.x; cell.x += step) {
            const ChartChunk *chunk = chunk_holding(chart, cell);
            if (chunk != NULL) {
                const Point at = within_chunk(cell);
                const int64_t version =
                    is_large
                        ? chunk->version
                        : chunk->versions[at.y >> CHART_BLOCK_SHIFT][at.x >> CHART_BLOCK_SHIFT];
                newest = version > newest ? version : newest;
            }
        }
    }
    return newest;
}
