/* The sky, the player's mister and lamp, and what they all do to the ground.
 *
 * A chunk's topsoil has a visit every TOPSOIL_VISIT_TICKS. Visits go in order, on one thread. */
#include "sim/ecology/litter.h"
#include "sim/ecology/moisture.h"
#include "sim/phases/phases.h"

/* Points of moisture in a tick, right under each. */
static const double WATERING[DEVICE_COUNT] = {[DEVICE_MISTER] = 2, [DEVICE_LAMP] = -0.8};

void change_weather(World *world) {
    world->sky = world_sky(world);
    if (world->rules.moisture) {
        moisture_update_groundwater(world);
    }
}

static void run_devices(World *world) {
    for (DeviceKind kind = 0; kind < DEVICE_COUNT; kind++) {
        Device *device = &world->devices[kind];
        if (device->ticks_left > 0 && world->rules.moisture) {
            moisture_water(world, device, WATERING[kind]);
        }
        if (device->ticks_left > 0) {
            device->ticks_left--;
            challenge_spend_tick(world, kind);
        }
    }
}

static void pay_visit(World *world, int32_t chunk) {
    Topsoil *topsoil = grid_topsoil(&world->grid, world->grid.table[chunk]);
    if (!topsoil_is_laid(topsoil)) {
        topsoil_lay(world);
    }
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count =
        grid_find(&world->grid, chunk_cells(grid_chunk_at(&world->grid, chunk)), found);
    if (world->rules.moisture) {
        moisture_visit(world, chunk, found, count);
    }
    if (world->rules.litter) {
        litter_visit(world, chunk, found, count);
    }
    topsoil->tended_until = world->tick + 1;
}

void tend_topsoil(World *world) {
    run_devices(world);
    const Grid *grid = &world->grid;
    for (int32_t i = 0; rules_need_topsoil(&world->rules) && i < grid->present.count; i++) {
        if (grid_is_due(grid->present.items[i], world->tick, TOPSOIL_VISIT_TICKS)) {
            pay_visit(world, grid->present.items[i]);
        }
    }
}
