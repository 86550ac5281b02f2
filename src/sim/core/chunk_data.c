#include "sim/core/chunk_data.h"

#include "sim/core/bodies.h"

static int compare_ids(const void *a, const void *b) {
    const BodyId first = ((const Sleeper *)a)->body.id;
    const BodyId second = ((const Sleeper *)b)->body.id;
    return (first > second) - (first < second);
}

ChunkData chunk_data_borrow(const World *world, Point chunk) {
    const Chunk *awake = grid_chunk(&world->grid, chunk);
    ChunkData data = {.chunk = chunk,
                      .afloat = *grid_afloat(&world->grid, awake),
                      .moss = awake->moss,
                      .topsoil = *grid_topsoil(&world->grid, awake)};
    memcpy(data.layers, awake->layers, sizeof data.layers);
    if (world->eggs != NULL) {
        data.eggs = world->eggs[grid_index_of(&world->grid, chunk)];
    }
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(&world->grid, chunk_cells(chunk), found);
    for (int32_t i = 0; i < count; i++) {
        ARRAY_PUSH(&data.bodies, sleeper_of(world, world_body_at(world, found[i])));
    }
    const SleeperArray *border = &world->endless.border;
    for (int32_t i = 0; i < border->count; i++) {
        if (point_equal(chunk_of_pixel(border->items[i].body.position), chunk)) {
            ARRAY_PUSH(&data.bodies, border->items[i]);
        }
    }
    if (data.bodies.count > 1) {
        qsort(data.bodies.items, (size_t)data.bodies.count, sizeof(Sleeper), compare_ids);
    }
    return data;
}

void chunk_data_destroy(ChunkData *data) {
    sleepers_destroy(&data->bodies);
    eggs_destroy(&data->eggs);
    free(data->pending_bodies.items);
    *data = (ChunkData){0};
}
