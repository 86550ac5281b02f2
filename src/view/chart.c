#include "view/chart.h"

#include "base/hash.h"
#include "sim/grid.h"
#include "view/shading.h"

#include <string.h>

void chart_destroy(Chart *chart) {
    for (int32_t i = 0; i < chart->known.count; i++) {
        free(chart->table[chart->known.items[i]]);
    }
    free(chart->table);
    free(chart->known.items);
}

static void update_chunk(ChartChunk *chunk, const ChunkTerrain *fresh, int64_t version) {
    const bool is_retinted = memcmp(fresh->damp, chunk->terrain.damp, sizeof fresh->damp) != 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        const uint64_t changed = (fresh->blocked[y] ^ chunk->terrain.blocked[y]) |
                                 (fresh->rock[y] ^ chunk->terrain.rock[y]);
        for (int32_t block = 0; block < CHART_BLOCKS; block++) {
            if (is_retinted || (changed >> (block << CHART_BLOCK_SHIFT) & 0xff) != 0) {
                chunk->version = chunk->versions[y >> CHART_BLOCK_SHIFT][block] = version;
            }
        }
    }
    chunk->terrain = *fresh;
}

static void forget_sleepers(Chart *chart) {
    int32_t kept = 0;
    for (int32_t i = 0; i < chart->known.count; i++) {
        const int32_t index = chart->known.items[i];
        if (is_awake(&chart->wakefulness, chart->table[index]->terrain.chunk)) {
            chart->known.items[kept++] = index;
        } else {
            free(chart->table[index]);
            chart->table[index] = NULL;
        }
    }
    chart->known.count = kept;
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
        const int32_t index = fresh->chunk.y * chart->chunks.x + fresh->chunk.x;
        if (chart->table[index] == NULL) {
            chart->table[index] = memory_allocate(1, sizeof(ChartChunk));
            ARRAY_PUSH(&chart->known, index);
        }
        update_chunk(chart->table[index], fresh, frame->ground.terrain_version);
    }
    chart->version = frame->ground.terrain_version;
    chart->wakefulness = frame->wakefulness;
    if (chart->wakefulness.is_endless) {
        forget_sleepers(chart);
    }
}

const ChartChunk *chart_chunk(const Chart *chart, Point pixel) {
    pixel = space_wrap(&chart->space, pixel);
    return box_holds(space_box(&chart->space), pixel)
               ? chart->table[pixel.y / CHUNK_SIZE * chart->chunks.x + pixel.x / CHUNK_SIZE]
               : NULL;
}

static Point within_chunk(Point cell) {
    return (Point){cell.x & (CHUNK_CELLS - 1), cell.y & (CHUNK_CELLS - 1)};
}

Terrain chart_terrain(const Chart *chart, Point cell) {
    const ChartChunk *chunk = chart_chunk(chart, cell_origin(cell));
    const Point at = within_chunk(cell);
    if (chunk == NULL || (chunk->terrain.blocked[at.y] >> at.x & 1) == 0) {
        return TERRAIN_SOIL;
    }
    return (chunk->terrain.rock[at.y] >> at.x & 1) != 0 ? TERRAIN_ROCK : TERRAIN_WATER;
}

float chart_damp(const Chart *chart, Point pixel) {
    const ChartChunk *chunk = chart_chunk(chart, pixel);
    if (chunk == NULL) {
        return 0;
    }
    const int8_t(*damp)[2] = chunk->terrain.damp;
    const float x = (float)(pixel.x & (CHUNK_SIZE - 1)) / CHUNK_SIZE;
    const float y = (float)(pixel.y & (CHUNK_SIZE - 1)) / CHUNK_SIZE;
    return mix(mix(damp[0][0], damp[0][1], x), mix(damp[1][0], damp[1][1], x), y);
}

/* A large box goes by whole chunks. */
uint64_t chart_stamp(const Chart *chart, Box cells) {
    const bool is_large = cells.max.x - cells.min.x > 2 * CHUNK_CELLS;
    const int32_t step = 1 << (is_large ? CHUNK_SHIFT : CHART_BLOCK_SHIFT);
    uint64_t stamp = 0;
    for (Point cell = {0, cells.min.y & -step}; cell.y <= cells.max.y; cell.y += step) {
        for (cell.x = cells.min.x & -step; cell.x <= cells.max.x; cell.x += step) {
            const ChartChunk *chunk = chart_chunk(chart, cell_origin(cell));
            if (chunk != NULL) {
                const Point at = within_chunk(cell);
                const int64_t version =
                    is_large
                        ? chunk->version
                        : chunk->versions[at.y >> CHART_BLOCK_SHIFT][at.x >> CHART_BLOCK_SHIFT];
                stamp = version != 0 ? hash_add(stamp, (uint64_t)version) : stamp;
            }
        }
    }
    return stamp;
}
