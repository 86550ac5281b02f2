#include "view/ground/terrain_copy.h"

#include "base/hash.h"
#include "sim/core/grid.h"
#include "view/ground/shading.h"

#include <string.h>

void terrain_copy_destroy(TerrainCopy *terrain_copy) {
    for (int32_t i = 0; i < terrain_copy->known.count; i++) {
        free(terrain_copy->table[terrain_copy->known.items[i]]);
    }
    free(terrain_copy->table);
    free(terrain_copy->known.items);
}

static void update_chunk(TerrainCopyChunk *chunk, const ChunkTerrain *fresh, int64_t version) {
    const bool is_retinted = memcmp(fresh->damp, chunk->terrain.damp, sizeof fresh->damp) != 0;
    ChunkTerrain kept = *fresh;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        const uint64_t log = fallen_log_row(fresh->log, y);
        const uint64_t blocked = fresh->blocked[y] & ~log;
        const uint64_t rock = fresh->rock[y] & ~log;
        const uint64_t changed = (blocked ^ chunk->terrain.blocked[y]) |
                                 (rock ^ chunk->terrain.rock[y]) |
                                 (log ^ fallen_log_row(chunk->terrain.log, y));
        kept.blocked[y] = blocked;
        kept.rock[y] = rock;
        for (int32_t block = 0; block < TERRAIN_COPY_BLOCKS; block++) {
            if (is_retinted || (changed >> (block << TERRAIN_COPY_BLOCK_SHIFT) & 0xff) != 0) {
                chunk->version = chunk->versions[y >> TERRAIN_COPY_BLOCK_SHIFT][block] = version;
            }
        }
    }
    chunk->terrain = kept;
}

static void forget_sleepers(TerrainCopy *terrain_copy) {
    int32_t kept = 0;
    for (int32_t i = 0; i < terrain_copy->known.count; i++) {
        const int32_t index = terrain_copy->known.items[i];
        if (is_awake(&terrain_copy->awake_area, terrain_copy->table[index]->terrain.chunk)) {
            terrain_copy->known.items[kept++] = index;
        } else {
            free(terrain_copy->table[index]);
            terrain_copy->table[index] = NULL;
        }
    }
    terrain_copy->known.count = kept;
}

void terrain_copy_update(TerrainCopy *terrain_copy, const Frame *frame) {
    if (terrain_copy->table == NULL) {
        terrain_copy->space = frame->space;
        terrain_copy->is_jar = frame->is_jar;
        terrain_copy->seed = frame->seed;
        terrain_copy->noise_seed = (uint32_t)hash_mix(frame->seed);
        terrain_copy->chunks = (Point){(frame->space.size.x + CHUNK_SIZE - 1) / CHUNK_SIZE,
                                       (frame->space.size.y + CHUNK_SIZE - 1) / CHUNK_SIZE};
        const size_t count = (size_t)terrain_copy->chunks.x * (size_t)terrain_copy->chunks.y;
        terrain_copy->table = memory_allocate(count, sizeof(TerrainCopyChunk *));
    }
    for (int32_t i = 0;
         frame->ground.terrain_version > terrain_copy->version && i < frame->ground.terrain.count;
         i++) {
        const ChunkTerrain *fresh = &frame->ground.terrain.items[i];
        const int32_t index = fresh->chunk.y * terrain_copy->chunks.x + fresh->chunk.x;
        if (terrain_copy->table[index] == NULL) {
            terrain_copy->table[index] = memory_allocate(1, sizeof(TerrainCopyChunk));
            ARRAY_PUSH(&terrain_copy->known, index);
        }
        update_chunk(terrain_copy->table[index], fresh, frame->ground.terrain_version);
        terrain_copy->may_have_logs = terrain_copy->may_have_logs || fresh->log.is_present;
    }
    terrain_copy->has_moisture = frame->rules.moisture;
    terrain_copy->has_topsoil = rules_need_topsoil(&frame->rules);
    terrain_copy->version = frame->ground.terrain_version;
    terrain_copy->awake_area = frame->awake_area;
    if (terrain_copy->awake_area.is_endless) {
        forget_sleepers(terrain_copy);
    }
}

const TerrainCopyChunk *terrain_copy_chunk(const TerrainCopy *terrain_copy, Point pixel) {
    pixel = space_wrap(&terrain_copy->space, pixel);
    return box_holds(space_box(&terrain_copy->space), pixel)
               ? terrain_copy
                     ->table[pixel.y / CHUNK_SIZE * terrain_copy->chunks.x + pixel.x / CHUNK_SIZE]
               : NULL;
}

static Point within_chunk(Point cell) {
    return (Point){cell.x & (CHUNK_CELLS - 1), cell.y & (CHUNK_CELLS - 1)};
}

Terrain terrain_copy_terrain(const TerrainCopy *terrain_copy, Point cell) {
    const TerrainCopyChunk *chunk = terrain_copy_chunk(terrain_copy, cell_origin(cell));
    const Point at = within_chunk(cell);
    if (chunk == NULL || (chunk->terrain.blocked[at.y] >> at.x & 1) == 0) {
        return TERRAIN_SOIL;
    }
    return (chunk->terrain.rock[at.y] >> at.x & 1) != 0 ? TERRAIN_ROCK : TERRAIN_WATER;
}

bool terrain_copy_is_log(const TerrainCopy *terrain_copy, Point cell) {
    const TerrainCopyChunk *chunk = terrain_copy_chunk(terrain_copy, cell_origin(cell));
    const Point at = within_chunk(cell);
    return chunk != NULL && (fallen_log_row(chunk->terrain.log, at.y) >> at.x & 1) != 0;
}

float terrain_copy_damp(const TerrainCopy *terrain_copy, Point pixel) {
    const TerrainCopyChunk *chunk = terrain_copy_chunk(terrain_copy, pixel);
    if (chunk == NULL) {
        return 0;
    }
    const int8_t(*damp)[2] = chunk->terrain.damp;
    const float x = (float)(pixel.x & (CHUNK_SIZE - 1)) / CHUNK_SIZE;
    const float y = (float)(pixel.y & (CHUNK_SIZE - 1)) / CHUNK_SIZE;
    return mix(mix(damp[0][0], damp[0][1], x), mix(damp[1][0], damp[1][1], x), y);
}

/* A large box goes by whole chunks. */
uint64_t terrain_copy_stamp(const TerrainCopy *terrain_copy, Box cells) {
    const bool is_large = cells.max.x - cells.min.x > 2 * CHUNK_CELLS;
    const int32_t step = 1 << (is_large ? CHUNK_SHIFT : TERRAIN_COPY_BLOCK_SHIFT);
    uint64_t stamp = 0;
    for (Point cell = {0, cells.min.y & -step}; cell.y <= cells.max.y; cell.y += step) {
        for (cell.x = cells.min.x & -step; cell.x <= cells.max.x; cell.x += step) {
            const TerrainCopyChunk *chunk = terrain_copy_chunk(terrain_copy, cell_origin(cell));
            if (chunk != NULL) {
                const Point at = within_chunk(cell);
                const int64_t version = is_large
                                            ? chunk->version
                                            : chunk->versions[at.y >> TERRAIN_COPY_BLOCK_SHIFT]
                                                             [at.x >> TERRAIN_COPY_BLOCK_SHIFT];
                stamp = version != 0 ? hash_add(stamp, (uint64_t)version) : stamp;
            }
        }
    }
    return stamp;
}
