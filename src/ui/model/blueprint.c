#include "ui/model/blueprint.h"

#include "base/utf8.h"
#include "sim/rules/anatomy.h"
#include "sim/rules/lifestyle.h"

#include <string.h>

Species blueprint_first(void) {
    static const uint8_t TRAITS[TRAIT_COUNT] = {
        [TRAIT_ENERGY] = 15, [TRAIT_BITE] = 2,        [TRAIT_DEFENSE] = 8,
        [TRAIT_SPEED] = 10,  [TRAIT_CAMOUFLAGE] = 15, [TRAIT_SIGHT] = 50};
    Species blueprint = species_default("Hopper", DIET_HERBIVORE);
    memcpy(blueprint.traits, TRAITS, sizeof TRAITS);
    blueprint.look = LOOK_BEETLE;
    blueprint.color = 0x4cc8e8;
    return blueprint;
}

Look blueprint_natural_look(const Species *blueprint) {
    static const Look OF_ANIMALS[LIFESTYLE_COUNT] = {
        [LIFESTYLE_NONE] = LOOK_BEETLE,     [LIFESTYLE_FLIER] = LOOK_BUTTERFLY,
        [LIFESTYLE_SWIMMER] = LOOK_BOATMAN, [LIFESTYLE_SNAIL] = LOOK_SNAIL,
        [LIFESTYLE_WEAVER] = LOOK_WEAVER,   [LIFESTYLE_DECOMPOSER] = LOOK_PILLBUG};
    const Lifestyle lifestyle = lifestyle_suits_diet(blueprint->lifestyle, blueprint->diet)
                                    ? blueprint->lifestyle
                                    : LIFESTYLE_NONE;
    if (blueprint->diet != DIET_PLANT) {
        return OF_ANIMALS[lifestyle];
    }
    if (lifestyle == LIFESTYLE_DECOMPOSER) {
        return LOOK_MUSHROOM;
    }
    return lifestyle == LIFESTYLE_THICKET ? LOOK_BRAMBLE : LOOK_DAISY;
}

bool blueprint_allows_look(Diet diet, Look look) {
    return (diet == DIET_PLANT) == (look >= LOOK_FIRST_PLANT);
}

bool blueprint_allows_habit(Diet diet, Habit habit) {
    return diet == DIET_CARNIVORE || habit < HABIT_AMBUSH;
}

int32_t blueprint_points_spent(const Species *blueprint) {
    return traits_total(blueprint->traits);
}

static int32_t worth_at(const Species *blueprint, Trait trait, int32_t points) {
    Species variant = *blueprint;
    variant.traits[trait] = (uint8_t)points;
    return species_worth(&variant, trait);
}

static void set_without_waste(Species *blueprint, Trait trait, int32_t points) {
    while (points > 0 &&
           worth_at(blueprint, trait, points - 1) == worth_at(blueprint, trait, points)) {
        points--;
    }
    blueprint->traits[trait] = (uint8_t)points;
}

int32_t blueprint_budget(const Species *blueprint) {
    return lifestyle_suits_diet(blueprint->lifestyle, blueprint->diet)
               ? species_trait_budget(blueprint)
               : SPECIES_MAX_POINTS;
}

/* Takes what is over the budget from the richest traits but one, which may be TRAIT_COUNT. */
static void keep_to_budget(Species *blueprint, Trait spared) {
    while (blueprint_points_spent(blueprint) > blueprint_budget(blueprint)) {
        Trait richest = spared == TRAIT_ENERGY ? TRAIT_BITE : TRAIT_ENERGY;
        for (Trait other = 0; other < TRAIT_COUNT; other++) {
            if (other != spared && blueprint->traits[other] > blueprint->traits[richest]) {
                richest = other;
            }
        }
        set_without_waste(blueprint, richest, blueprint->traits[richest] - 1);
    }
}

void blueprint_spend(Species *blueprint, Trait trait, int32_t points) {
    keep_to_budget(blueprint, TRAIT_COUNT);
    set_without_waste(blueprint, trait, int_clamp(points, 0, blueprint_budget(blueprint)));
    keep_to_budget(blueprint, trait);
}

void blueprint_nudge(Species *blueprint, Trait trait, bool is_up) {
    keep_to_budget(blueprint, TRAIT_COUNT);
    int32_t points = blueprint->traits[trait];
    while (is_up && points < SPECIES_MAX_POINTS &&
           worth_at(blueprint, trait, points) == species_worth(blueprint, trait)) {
        points++;
    }
    blueprint_spend(blueprint, trait, is_up ? points : points - 1);
}

/* What its file has no keys for is as a file would leave it. */
static void clear_other_kingdom(Species *species) {
    const Species plain = species_default("", species->diet);
    if (species->diet == DIET_PLANT) {
        memset(species->traits + TRAIT_ENERGY + 1, 0, TRAIT_COUNT - 1);
        memcpy(species->rankings, plain.rankings, sizeof plain.rankings);
        species->avoid = plain.avoid;
        species->habit = plain.habit;
        species->active = plain.active;
        species->favorite[0] = '\0';
        species->has_shade = false;
    } else {
        species->seed_spread = plain.seed_spread;
        species->has_moisture = false;
    }
    species->moisture = species->has_moisture ? species->moisture : plain.moisture;
    species->shade = species->has_shade ? species->shade : plain.shade;
}

Species blueprint_finish(const Species *blueprint, const char *name) {
    Species species = *blueprint;
    utf8_copy(species.name, sizeof species.name, name + strspn(name, " "));
    for (size_t end = strlen(species.name); end > 0 && species.name[end - 1] == ' '; end--) {
        species.name[end - 1] = '\0';
    }
    if (!blueprint_allows_look(species.diet, species.look)) {
        species.look = blueprint_natural_look(&species);
    }
    if (!blueprint_allows_habit(species.diet, species.habit)) {
        species.habit = HABIT_NONE;
    }
    if (!lifestyle_suits_diet(species.lifestyle, species.diet)) {
        species.lifestyle = LIFESTYLE_NONE;
    }
    clear_other_kingdom(&species);
    keep_to_budget(&species, TRAIT_COUNT);
    return species;
}
