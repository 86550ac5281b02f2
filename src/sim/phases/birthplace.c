/* Where a seed takes root, and where a young animal is born. */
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

bool find_birthplace(World *world, Body *child, Dice *dice) {
    const Point parent = child->position;
    for (int32_t attempt = 0; attempt < SPOT_TRIES; attempt++) {
        if (body_is_plant(child) ? try_seed(world, child, parent, dice)
                                 : try_young(world, child, parent, attempt, dice)) {
            return true;
        }
    }
    return false;
}
