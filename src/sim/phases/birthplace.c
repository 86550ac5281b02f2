/* Where a seed takes root, and where a young animal is born. */
#include "sim/core/enclosure.h"
#include "sim/core/spots.h"
#include "sim/ecology/habitat.h"
#include "sim/phases/phases.h"

enum {
    SEED_FALLS = 4,    /* in one try */
    RUNNER_TRIES = 10, /* that a thicket makes beside itself, before its seed flies */
    WIND_TRIES = 4,
    STRAY_TRIES = 110,
};

static bool takes_root(const World *world, const Body *seed, Dice *dice) {
    const int32_t lack = MOSS_FULL - world_moss(world, patch_of(seed->position));
    const int32_t loss = world->rules.bare_loss * lack / MOSS_FULL;
    return loss <= 0 || dice_range(dice, 1, 100) > loss;
}

static bool is_suited(const World *world, const Body *seed, Dice *dice) {
    const double chance = habitat_rooting_chance(world, seed);
    return chance >= 1 || dice_range(dice, 1, 1000) <= 1000 * chance;
}

typedef enum { THROW_BESIDE, THROW_WITHIN_SPREAD, THROW_ANYWHERE } Throw;

/* A thicket first puts out runners. A plant that needs its own kind of ground ends by trusting to
 * the wind, or it would never reach a new pond. */
static Throw throw_of(const World *world, const Body *seed, int32_t attempt) {
    if (attempt < RUNNER_TRIES && world_lifestyle(world, seed) == LIFESTYLE_THICKET) {
        return THROW_BESIDE;
    }
    const bool is_choosy =
        world->rules.moisture && world->species.items[seed->species].has_moisture;
    return is_choosy && attempt >= SPOT_TRIES - WIND_TRIES ? THROW_ANYWHERE : THROW_WITHIN_SPREAD;
}

/* Whether it falls on a free spot. */
static bool let_fall(const World *world, Body *seed, Point parent, Throw throw, Dice *dice) {
    if (!world->rules.local_seeds || throw == THROW_ANYWHERE) {
        return spot_try_anywhere(world, seed, dice);
    }
    const int32_t spread = world->species.items[seed->species].seed_spread;
    const int32_t beside = (2 * cell_radius_of(seed->adult_radius) + 1 + CLUMP_GAP) * CELL_SIZE;
    return spot_try_around(world, seed, parent,
                           throw == THROW_BESIDE ? int_min(spread, beside) : spread, dice);
}

/* One that does not take blows on, so the ground bears on where seeds take more than on how many
 * do. A place in a clump is hard to hit, so a runner or a spore goes on until it finds room. */
static bool try_seed(const World *world, Body *seed, Point parent, int32_t attempt, Dice *dice) {
    const Throw throw = throw_of(world, seed, attempt);
    for (int32_t fall = 0; fall < SEED_FALLS; fall++) {
        const bool fits = let_fall(world, seed, parent, throw, dice);
        if (!takes_root(world, seed, dice) || (fits && !is_suited(world, seed, dice))) {
            continue;
        }
        const bool has_room = fits && spot_suits_seed(world, seed);
        if (has_room ||
            !(throw == THROW_BESIDE || world_lifestyle(world, seed) == LIFESTYLE_DECOMPOSER)) {
            return has_room;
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

/* A plant with no moisture of its own sets too few seeds to win any ground. It gets by because they
 * go on looking for a gap, where none of its kind is near. */
static bool place_stray_seed(const World *world, Body *seed, Point parent, Dice *dice) {
    if (!world->rules.moisture || world->species.items[seed->species].has_moisture) {
        return false;
    }
    for (int32_t attempt = 0; attempt < STRAY_TRIES; attempt++) {
        if (let_fall(world, seed, parent, THROW_WITHIN_SPREAD, dice) &&
            takes_root(world, seed, dice) && is_suited(world, seed, dice) &&
            spot_keeps_gaps(world, seed, RULES_MAX_GAP)) {
            return true;
        }
    }
    return false;
}

static bool place_seed(const World *world, Body *seed, Dice *dice) {
    const Point parent = seed->position;
    for (int32_t attempt = 0; attempt < SPOT_TRIES; attempt++) {
        if (try_seed(world, seed, parent, attempt, dice)) {
            return true;
        }
    }
    return place_stray_seed(world, seed, parent, dice);
}

bool find_birthplace(World *world, Body *child, Dice *dice) {
    return body_is_plant(child) ? place_seed(world, child, dice) : place_young(world, child, dice);
}
