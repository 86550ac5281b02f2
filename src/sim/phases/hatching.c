/* Eggs hatch, and seeds sprout, when they find room and food. */
#include "sim/core/bodies.h"
#include "sim/core/spots.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/neighbors.h"
#include "sim/phases/phases.h"

enum { VISIT_TICKS = 32 }; /* a tick looks at one chunk in so many */

/* Hatching slowly among rivals, the eggs of a species outlast one that kills every hatchling. */
static bool is_its_time(Diet diet, Neighbors neighbors, Dice *dice) {
    const int32_t rivals =
        diet == DIET_PLANT ? neighbors.kin : neighbors.alive[diet] - (diet == DIET_CARNIVORE);
    return rivals == 0 || dice_one_in(dice, SLOW_HATCHING_TICKS / QUICK_HATCHING_TICKS);
}

static void try_to_hatch(World *world, int32_t chunk, int32_t place) {
    const Egg *egg = &eggs_in_chunk(world, chunk)->items[place];
    Dice dice = world_dice(world, egg->parent, PURPOSE_HATCHING);
    dice.state = hash_add(dice.state, (uint64_t)chunk); /* a parent may have laid several */
    if (!dice_one_in(&dice, QUICK_HATCHING_TICKS / VISIT_TICKS) || bodies_are_full(world)) {
        return;
    }
    Body young = egg_newborn(world, egg);
    const Neighbors neighbors = neighbors_count(world, &young);
    if (is_its_time(young.diet, neighbors, &dice) &&
        egg_need(world, young, neighbors) == EGG_NEEDS_NOTHING &&
        (spot_try(world, &young, young.position) || find_birthplace(world, &young, &dice))) {
        const Egg hatched = eggs_take(world, chunk, place);
        Offspring child = {.body = young, .dna = hatched.dna};
        admit_offspring(world, &child, WORLD_EVENT_HATCHING);
    }
}

void hatch_eggs(World *world) {
    const Grid *grid = &world->grid;
    for (int32_t i = (int32_t)(world->tick % VISIT_TICKS); i < grid->present.count;
         i += VISIT_TICKS) {
        const int32_t chunk = grid->present.items[i];
        for (int32_t place = eggs_in_chunk(world, chunk)->count - 1; place >= 0; place--) {
            try_to_hatch(world, chunk, place);
        }
    }
}
