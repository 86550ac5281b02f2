#include "sim/phases/phases.h"

#include <string.h>

/* Points lie in purses: one for each trait, and one for those left unspent. */
enum { UNSPENT = TRAIT_COUNT, PURSE_COUNT };

static void mutate(uint8_t traits[TRAIT_COUNT], int32_t budget, Dice *dice) {
    int32_t purses[PURSE_COUNT] = {[UNSPENT] = budget};
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        purses[trait] = traits[trait];
        purses[UNSPENT] -= traits[trait];
    }
    int32_t from = 0;
    do {
        from = dice_range(dice, 0, PURSE_COUNT - 1);
    } while (purses[from] <= 0);
    const int32_t to = (from + dice_range(dice, 1, PURSE_COUNT - 1)) % PURSE_COUNT;
    const int32_t points = dice_range(dice, 1, int_min(purses[from], MUTATION_MOST_POINTS));
    purses[from] -= points;
    purses[to] += points;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        traits[trait] = (uint8_t)purses[trait];
    }
}

static Shade inherit_shade(const World *world, const Body *parent) {
    Dice dice = world_dice(world, parent->id, PURPOSE_SHADE);
    const bool changes = dice_range(&dice, 1, 100) <= world->rules.shade_change;
    return (Shade)((parent->shade + (changes ? dice_range(&dice, 1, SHADE_COUNT - 1) : 0)) %
                   SHADE_COUNT);
}

Body heredity_child(const World *world, const Body *parent) {
    const Species *species = &world->species.items[parent->species];
    uint8_t traits[TRAIT_COUNT];
    memcpy(traits, world_inherited_traits(world, parent->species, parent->id, parent->traits),
           sizeof traits);
    Dice dice = world_dice(world, parent->id, PURPOSE_MUTATION);
    if (!body_is_plant(parent) && dice_range(&dice, 1, 100) <= world->rules.mutation) {
        mutate(traits, species_trait_budget(species), &dice);
    }
    Body child = body_newborn_with(species, traits);
    child.species = parent->species;
    child.position = parent->position;
    child.heading = parent->heading;
    child.generation = parent->generation + 1;
    child.parent = parent->id;
    if (!body_is_plant(parent)) {
        child.shade = (uint8_t)inherit_shade(world, parent);
        child.is_traced = parent->is_traced;
    }
    return child;
}
