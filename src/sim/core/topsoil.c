#include "sim/core/topsoil.h"

#include "sim/core/state.h"

Sod *world_sod(const World *world, Point sod) {
    const Grid *grid = &world->grid;
    const Chunk *chunk =
        grid_chunk(grid, (Point){sod.x >> CHUNK_SOD_SHIFT, sod.y >> CHUNK_SOD_SHIFT});
    if (chunk == NULL || !grid_contains(grid, box_around(point_scale(sod, SOD_CELLS), 0))) {
        return NULL;
    }
    Topsoil *topsoil = grid_topsoil(grid, chunk);
    return topsoil_is_laid(topsoil)
               ? &topsoil->sods[sod.y & (CHUNK_SODS - 1)][sod.x & (CHUNK_SODS - 1)]
               : NULL;
}

SoilSample world_soil(const World *world, Point pixel) {
    return sod_sample(&world->rules, world_sod(world, sod_of(pixel)));
}
