#include "runner/ground_update.h"

#include "sim/core/state.h"

#include <string.h>

enum { SMALL_WORLD_CHUNKS = 256 };

static void capture_terrain(GroundUpdate *update, const Grid *grid, int64_t known_version) {
    update->terrain.count = 0;
    update->terrain_version = grid->terrain_version;
    for (int32_t i = 0; grid->terrain_version > known_version && i < grid->present.count; i++) {
        const Chunk *chunk = grid->table[grid->present.items[i]];
        if (chunk->terrain_version > known_version) {
            ChunkTerrain terrain = {.chunk = grid_chunk_at(grid, grid->present.items[i]),
                                    .log = chunk->log};
            memcpy(terrain.rock, chunk->layers[LAYER_ROCK], sizeof terrain.rock);
            memcpy(terrain.blocked, chunk->layers[LAYER_TERRAIN], sizeof terrain.blocked);
            memcpy(terrain.damp, chunk->moss.damp, sizeof terrain.damp);
            ARRAY_PUSH(&update->terrain, terrain);
        }
    }
}

/* On one axis, which has `count` chunks. */
static bool is_between(int32_t chunk, int32_t first, int32_t last, int32_t count, bool wraps) {
    return wraps ? int_wrap(chunk - first, count) <= last - first : chunk >= first && chunk <= last;
}

typedef ARRAY(Point) PointArray;

/* Row by row. It stops at the first row that makes them too many. */
static PointArray find_chunks_in_view(const Grid *grid, Box area) {
    const Box box = {chunk_of_pixel(area.min), chunk_of_pixel(area.max)};
    const bool wraps = grid->space.wraps;
    PointArray found = {0};
    for (Point at = {0, 0}; at.y < grid->chunks.y && found.count <= MOST_MOSSY_CHUNKS; at.y++) {
        const bool has_row = is_between(at.y, box.min.y, box.max.y, grid->chunks.y, wraps);
        for (at.x = 0; has_row && at.x < grid->chunks.x; at.x++) {
            if (grid->table[grid_index_of(grid, at)] != NULL &&
                is_between(at.x, box.min.x, box.max.x, grid->chunks.x, wraps)) {
                ARRAY_PUSH(&found, at);
            }
        }
    }
    return found;
}

static void capture_moss(GroundUpdate *update, const Grid *grid, Box area) {
    const PointArray chunks = find_chunks_in_view(grid, area);
    const int32_t held = update->moss.count;
    update->is_too_far = chunks.count > MOST_MOSSY_CHUNKS;
    update->moss_stamp = update->is_too_far;
    const int32_t count = update->is_too_far ? 0 : chunks.count;
    ARRAY_RESERVE(&update->moss, count);
    update->moss.count = count;
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = grid_index_of(grid, chunks.items[i]);
        const Chunk *chunk = grid->table[index];
        const uint64_t stamp = hash_add(hash_mix((uint64_t)chunk->terrain_version),
                                        (uint64_t)index << 32 | chunk->moss.version);
        if (i >= held || update->moss.items[i].stamp != stamp) {
            update->moss.items[i] = (ChunkMoss){chunks.items[i], stamp, .moss = chunk->moss};
        }
        update->moss_stamp += stamp;
    }
    free(chunks.items);
}

static void capture_topsoil(GroundUpdate *update, const World *world, Box area) {
    const Grid *grid = &world->grid;
    const bool is_needed = rules_need_topsoil(&world->rules);
    update->topsoil.count = 0;
    update->topsoil_stamp = 0;
    update->has_all_topsoil = is_needed && grid->chunks.x * grid->chunks.y <= SMALL_WORLD_CHUNKS;
    if (!is_needed || update->is_too_far) {
        return;
    }
    const PointArray chunks =
        find_chunks_in_view(grid, update->has_all_topsoil ? space_box(&grid->space) : area);
    for (int32_t i = 0; i < chunks.count; i++) {
        const ChunkTopsoil sent = {chunks.items[i],
                                   *grid_topsoil(grid, grid_chunk(grid, chunks.items[i]))};
        if (topsoil_is_laid(&sent.topsoil)) {
            ARRAY_PUSH(&update->topsoil, sent);
            update->topsoil_stamp = hash_bytes(update->topsoil_stamp, &sent, sizeof sent);
        }
    }
    if (update->topsoil.count > 0) { /* the rules say which parts of a sod count */
        update->topsoil_stamp =
            hash_add(update->topsoil_stamp,
                     2 * (uint64_t)world->rules.moisture + (uint64_t)world->rules.litter);
    }
    free(chunks.items);
}

void ground_update_capture(GroundUpdate *update, const World *world, Box area,
                           int64_t known_version) {
    capture_terrain(update, &world->grid, known_version);
    capture_moss(update, &world->grid, area);
    capture_topsoil(update, world, area);
}

void ground_update_destroy(GroundUpdate *update) {
    free(update->terrain.items);
    free(update->moss.items);
    free(update->topsoil.items);
}

static int compare_places(const void *key, const void *item) {
    const Point *sought = key;
    const Point chunk = *(const Point *)item;
    return sought->y != chunk.y ? sought->y - chunk.y : sought->x - chunk.x;
}

const void *ground_update_find(const void *items, int32_t count, size_t size, Point chunk) {
    return count > 0 ? bsearch(&chunk, items, (size_t)count, size, compare_places) : NULL;
}

const ChunkMoss *ground_update_moss(const GroundUpdate *update, Point chunk) {
    return ground_update_find(update->moss.items, update->moss.count, sizeof(ChunkMoss), chunk);
}

const Sod *ground_update_sod(const GroundUpdate *update, const Space *space, Point pixel) {
    pixel = space_wrap(space, pixel);
    const ChunkTopsoil *chunk = ground_update_find(update->topsoil.items, update->topsoil.count,
                                                   sizeof(ChunkTopsoil), chunk_of_pixel(pixel));
    if (chunk == NULL || !box_holds(space_box(space), pixel)) {
        return NULL;
    }
    const Point sod = sod_of(pixel);
    return &chunk->topsoil.sods[sod.y % CHUNK_SODS][sod.x % CHUNK_SODS];
}
