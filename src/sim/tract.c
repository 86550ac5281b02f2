#include "sim/tract.h"

#include "sim/fringe.h"

static int compare_ids(const void *a, const void *b) {
    const BodyId first = ((const Sleeper *)a)->body.id;
    const BodyId second = ((const Sleeper *)b)->body.id;
    return (first > second) - (first < second);
}

Tract tract_borrow(const World *world, Point chunk) {
    const Chunk *awake = grid_chunk(&world->grid, chunk);
    Tract tract = {.chunk = chunk, .moss = awake->moss};
    memcpy(tract.layers, awake->layers, sizeof tract.layers);
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(&world->grid, chunk_cells(chunk), found);
    for (int32_t i = 0; i < count; i++) {
        ARRAY_PUSH(&tract.bodies, sleeper_of(world, world_body_at(world, found[i])));
    }
    const SleeperArray *fringe = &world->endless.fringe;
    for (int32_t i = 0; i < fringe->count; i++) {
        if (point_equal(chunk_of_pixel(fringe->items[i].body.position), chunk)) {
            ARRAY_PUSH(&tract.bodies, fringe->items[i]);
        }
    }
    if (tract.bodies.count > 1) {
        qsort(tract.bodies.items, (size_t)tract.bodies.count, sizeof(Sleeper), compare_ids);
    }
    return tract;
}

void tract_destroy(Tract *tract) {
    sleepers_destroy(&tract->bodies);
    free(tract->natives.items);
    *tract = (Tract){0};
}
