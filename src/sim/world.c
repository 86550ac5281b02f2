/* Makes and frees a world. */
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "sim/core/state.h"
#include "sim/endless.h"
#include "sim/past/update.h"
#include "sim/phases/phases.h"

static bool is_valid_side(int32_t side, bool wraps) {
    return side >= WORLD_MIN_SIDE && side <= WORLD_MAX_SIDE &&
           side % (wraps ? CHUNK_SIZE : CELL_SIZE) == 0;
}

static World *create(const WorldConfig *config, Grid grid, AwakeArea awake_area) {
    World *world = memory_allocate(1, sizeof *world);
    world->seed = config->seed;
    world->rules = config->rules;
    world->grid = grid;
    world->sky = world_sky(world);
    world->groundwater.level = USUAL_GROUNDWATER;
    world->endless.awake_area = awake_area;
    world->disturbed = world->recorded = NOWHERE;
    world->watched_species = WATCH_NO_SPECIES;
    world->past = past_create();
    create_teleporters(world, world->rules.teleporters);
    return world;
}

World *world_create(const WorldConfig *config) {
    const Space space = config->space;
    assert(is_valid_side(space.size.x, space.wraps) && is_valid_side(space.size.y, space.wraps));
    return create(config, grid_create(space), (AwakeArea){0});
}

World *world_create_endless(const WorldConfig *config) {
    const Point middle = {ENDLESS_CHUNKS / 2, ENDLESS_CHUNKS / 2};
    assert(point_equal(config->space.size, ENDLESS_SPACE.size));
    return create(config, grid_create_sparse(config->space, MOST_AWAKE),
                  (AwakeArea){true, middle, middle});
}

void world_destroy(World *world) {
    if (world == NULL) {
        return;
    }
    for (int32_t i = 0; i < world->animals.count; i++) {
        animal_clear(&world->animals.items[i]);
    }
    for (int32_t i = 0; i < world->species.count; i++) {
        species_release(&world->species.items[i]);
    }
    if (world->endless.chunk_store != NULL) {
        world->endless.chunk_store->destroy(world->endless.chunk_store);
    }
    sleepers_destroy(&world->endless.border);
    for (int32_t i = 0; world->eggs != NULL && i < world->grid.present.count; i++) {
        eggs_destroy(&world->eggs[world->grid.present.items[i]]);
    }
    free(world->eggs);
    past_destroy(&world->past);
    pool_destroy(world->pool);
    grid_destroy(&world->grid);
    queue_destroy(&world->queue);
    free(world->species.items);
    free(world->census.items);
    free(world->bodies[PLANTS].items);
    free(world->bodies[ANIMALS].items);
    free(world->animals.items);
    free(world->teleporters.items);
    free(world->race.entrants.items);
    free(world->events.items);
    free(world->faults.items);
    free(world->walks.items);
    free(world->gone.items);
    free(world->marks.items);
    for (PendingAction pending = 0; pending < PENDING_ACTION_COUNT; pending++) {
        free(world->pending_actions[pending].items);
    }
    for (int32_t i = 0; i < world->bands.count; i++) {
        free(world->bands.items[i].walkers.items);
        queue_destroy(&world->bands.items[i].crossings);
    }
    free(world->bands.items);
    free(world->offspring.items);
    free(world->teleported.items);
    free(world->teleported_animals.items);
    free(world);
}

void world_set_threads(World *world, int32_t threads) {
    assert(threads >= 1 && threads <= WORLD_MAX_THREADS);
    pool_destroy(world->pool);
    world->pool = threads > 1 ? pool_create(threads) : NULL;
}
