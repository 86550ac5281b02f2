/* Where a seed takes root, and where a young animal is born. */
#include "sim/core/enclosure.h"
#include "sim/core/spots.h"
#include "sim/phases/phases.h"

enum { SEED_FALLS = 4 }; /* in one try */

static bool takes_root(const World *world, const Body *seed, Dice *dice) {
    const int32_t lack = MOSS_FULL - world_moss(world, patch_of(seed->position));
    const int32_t loss = world->rules.bare_loss * lack / MOSS_FULL;
    return loss <= 0 || dice_range(dice, 1, 100) > loss;
}

/* One that does not take blows on, so moss bears on where seeds take more than on how many do. */
static bool try_seed(const World *world, Body *seed, Point parent, Dice *dice) {
    const int32_t spread = world->species.items[seed->species].seed_spread;
    for (int32_t fall = 0; fall < SEED_FALLS; fall++) {
        const bool fits = world->rules.local_seeds
                              ? spot_try_around(world, seed, parent, spread, dice)
                              : spot_try_anywhere(world, seed, dice);
        if (takes_root(world, seed, dice)) {
            return fits && spot_suits_seed(world, seed);
        }
    }
    return false;
}

/* The first tries are beside the parent, and the later ones reach out to the birth range. */
static bool try_young(const World *world, Body *young, Point parent, int32_t attempt, Dice *dice) {
    const int32_t farthest = world->rules.birth_range;
    if (farthest == 0) {
        return spot_try_anywhere(world, young, dice);
    }
    const int32_t beside = int_min(farthest, (2 * MAX_CELL_RADIUS + 1) * CELL_SIZE);
    const int32_t range = beside + (farthest - beside) * attempt / (SPOT_TRIES - 1);
    return spot_try_around(world, young, parent, range, dice);
}

/* A try past the world's edge counts as one at that edge, and a sleeping chunk is not terrain. */
static bool is_walled_off(Grid *grid, Point home, Point cell) {
    cell = enclosure_keep_inside(grid, cell);
    return grid_is_present(grid, box_around(cell, NEWBORN_CELL_RADIUS)) &&
           !enclosure_joins(grid, home, cell);
}

/* Random tries can all miss a small pen, so a search follows if terrain has spoiled any of them. */
static bool place_young(World *world, Body *young, Dice *dice) {
    assert(body_cell_radius(young) == NEWBORN_CELL_RADIUS);
    Grid *grid = &world->grid;
    const Point parent = young->position;
    Point home;
    if (!enclosure_find_foothold(grid, cell_of(parent), &home)) {
        return false;
    }
    Point tried[SPOT_TRIES];
    for (int32_t attempt = 0; attempt < SPOT_TRIES; attempt++) {
        const bool fits = try_young(world, young, parent, attempt, dice);
        tried[attempt] = cell_of(young->position);
        if (fits && enclosure_joins(grid, home, tried[attempt])) {
            return true;
        }
    }
    bool is_hemmed_in = false;
    for (int32_t attempt = 0; attempt < SPOT_TRIES && !is_hemmed_in; attempt++) {
        is_hemmed_in = is_walled_off(grid, home, tried[attempt]);
    }
    const int32_t range = world->rules.birth_range;
    const Box within = box_around(cell_of(parent), range / CELL_SIZE);
    Point cell;
    return is_hemmed_in &&
           enclosure_find_room(grid, home, range > 0 ? &within : NULL, dice, &cell) &&
           spot_try(world, young, cell_origin(cell));
}

static bool place_seed(const World *world, Body *seed, Dice *dice) {
    const Point parent = seed->position;
    for (int32_t attempt = 0; attempt < SPOT_TRIES; attempt++) {
        if (try_seed(world, seed, parent, dice)) {
            return true;
        }
    }
    return false;
}

bool find_birthplace(World *world, Body *child, Dice *dice) {
    return body_is_plant(child) ? place_seed(world, child, dice) : place_young(world, child, dice);
}
