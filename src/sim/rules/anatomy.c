#include "sim/rules/anatomy.h"
#include "sim/rules/rules.h"

#include <assert.h>
#include <string.h>

Body body_newborn(const Species *species) {
    return body_newborn_with(species, species->traits);
}

Body body_newborn_with(const Species *species, const uint8_t traits[TRAIT_COUNT]) {
    Body body = {
        .state = BODY_ALIVE,
        .diet = (uint8_t)species->diet,
        .radius = BIRTH_RADIUS,
        .adult_radius = (uint8_t)(species->size / 2),
        .incubation = INCUBATION_NONE,
        .activity = species->diet == DIET_PLANT ? ACTIVITY_GROWING : ACTIVITY_IDLE,
        .shade = (uint8_t)(species->has_shade ? species->shade : SHADE_MIDDLE),
    };
    memcpy(body.traits, traits, sizeof body.traits);
    body.energy = body_birth_energy(&body);
    body.morsels = (uint16_t)body_whole_morsels(&body);
    body.growth_wait = (uint16_t)body_full_growth_wait(&body);
    return body;
}

Body body_at_age(const Species *species, int32_t age) {
    Body body = body_newborn(species);
    assert(age >= 0 && age <= UINT16_MAX);
    if (age == 0) {
        return body;
    }
    const int32_t wait = body_full_growth_wait(&body);
    body.age = (uint16_t)age;
    body.radius = (uint8_t)int_min(BIRTH_RADIUS + age / wait, body.adult_radius);
    body.growth_wait = (uint16_t)(body_is_adult(&body) ? 0 : wait - age % wait);
    body.morsels = (uint16_t)body_whole_morsels(&body);
    body.energy = 0.7 * body_store(&body);
    return body;
}

Body body_adult(const Species *species) {
    const Body newborn = body_newborn(species);
    Body body = body_at_age(species, body_lifespan(&newborn) / 2);
    body.energy = 0.58 * body_store(&body);
    body.breed_wait = (uint16_t)body_full_breed_wait(&body);
    return body;
}

static int32_t most_wounds(const Body *adult, Trait trait) {
    const Rules rules = rules_preset(PRESET_LIVING);
    return (body_roll_ceiling(&rules, adult, trait) - 1) * rules.damage / 100;
}

int32_t species_worth(const Species *species, Trait trait) {
    const Body adult = body_adult(species);
    const int32_t worths[TRAIT_COUNT] = {
        [TRAIT_ENERGY] = body_store(&adult),
        [TRAIT_BITE] = body_bite(&adult),
        [TRAIT_ATTACK] = most_wounds(&adult, TRAIT_ATTACK),
        [TRAIT_DEFENSE] = most_wounds(&adult, TRAIT_DEFENSE),
        [TRAIT_SPEED] = body_top_speed(&adult),
        [TRAIT_CAMOUFLAGE] = body_hide_odds(&adult),
        [TRAIT_SIGHT] = body_sight(&adult),
    };
    return worths[trait];
}
