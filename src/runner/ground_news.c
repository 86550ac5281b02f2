#include "runner/ground_news.h"

#include "sim/state.h"

#include <string.h>

void ground_news_capture(GroundNews *news, const World *world, Box area, int64_t known_version) {
    (void)area;
    const Grid *grid = &world->grid;
    news->terrain.count = 0;
    news->terrain_version = grid->terrain_version;
    for (Point at = {0, 0}; grid->terrain_version > known_version && at.y < grid->chunks.y;
         at.y++) {
        for (at.x = 0; at.x < grid->chunks.x; at.x++) {
            const Chunk *chunk = grid_chunk(grid, at);
            if (chunk != NULL && chunk->terrain_version > known_version) {
                ChunkTerrain terrain = {.chunk = at};
                memcpy(terrain.rock, chunk->layers[LAYER_ROCK], sizeof terrain.rock);
                memcpy(terrain.blocked, chunk->layers[LAYER_TERRAIN], sizeof terrain.blocked);
                ARRAY_PUSH(&news->terrain, terrain);
            }
        }
    }
}

void ground_news_destroy(GroundNews *news) {
    free(news->terrain.items);
}
