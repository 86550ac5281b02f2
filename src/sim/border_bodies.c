#include "sim/endless.h"

#include "sim/core/bodies.h"

static void put_to_sleep(World *world, Body *body) {
    player_control_note_sleep(&world->player_control, body);
    ARRAY_PUSH(&world->endless.border, sleeper_of(world, body));
    if (!body_is_plant(body)) {
        *world_animal_of(world, body) = (Animal){0};
    }
    world->census.items[body->species].alive -= body_is_alive(body);
    world->corpse_count -= !body_is_alive(body);
    grid_unfile(&world->grid, cell_of(body->position));
    body->state = BODY_GONE;
    ARRAY_PUSH(&world->gone, world_ref_of(world, body));
}

void border_bodies_gather(World *world) {
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        FOR_EACH_BODY(body, world, kingdom) {
            if (!is_wholly_awake(&world->endless.awake_area, body_square(body))) {
                put_to_sleep(world, body);
            }
        }
    }
    bodies_sweep(world);
}

/* `take` returns whether it has taken the sleeper, and then owns what that held. */
static void filter_border(World *world, bool (*take)(World *world, Sleeper *sleeper)) {
    SleeperArray *border = &world->endless.border;
    int32_t kept = 0;
    for (int32_t i = 0; i < border->count; i++) {
        if (!take(world, &border->items[i])) {
            border->items[kept++] = border->items[i];
        }
    }
    border->count = kept;
}

static bool forget_if_absent(World *world, Sleeper *sleeper) {
    if (grid_chunk(&world->grid, chunk_of_pixel(sleeper->body.position)) != NULL) {
        return false;
    }
    animal_clear(&sleeper->animal);
    return true;
}

void border_bodies_forget_absent(World *world) {
    filter_border(world, forget_if_absent);
}

/* Only in a forged save can its cells have been taken. */
static bool has_its_cells(const World *world, const Body *body) {
    const Grid *grid = &world->grid;
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(grid, box_grow(body_square(body), MAX_CELL_RADIUS), found);
    for (int32_t i = 0; i < count; i++) {
        if (body_gap(&grid->space, body, world_body_at(world, found[i])) < 0) {
            return false;
        }
    }
    return !grid_any(grid, body_is_plant(body) ? LAYER_TERRAIN : LAYER_ROCK, body_square(body));
}

static bool wake_if_present(World *world, Sleeper *sleeper) {
    if (!grid_is_present(&world->grid, body_square(&sleeper->body))) {
        return false;
    }
    if (has_its_cells(world, &sleeper->body)) {
        grid_vacate(&world->grid, body_square(&sleeper->body));
        const Body *body = bodies_restore(world, &sleeper->body);
        if (!body_is_plant(body)) {
            *world_animal_of(world, body) = sleeper->animal;
        }
    } else {
        animal_clear(&sleeper->animal);
    }
    return true;
}

bool border_bodies_wake(World *world) {
    const int32_t before = world_body_count(world) + world->endless.border.count;
    filter_border(world, wake_if_present);
    bodies_note_afloat(world);
    return world_body_count(world) + world->endless.border.count == before;
}
