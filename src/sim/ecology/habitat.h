/* How well a place and an hour suit a living body. */
#ifndef SIM_ECOLOGY_HABITAT_H
#define SIM_ECOLOGY_HABITAT_H

#include "sim/core/state.h"

/* How well the moisture under a plant or a seed suits it, from 0, where it wilts, to 1. */
double habitat_fit(const World *world, const Body *plant);

/* The chance that a seed takes root where it lies, as far as moisture and litter go. */
double habitat_rooting_chance(const World *world, const Body *seed);

/* The energy that a plant gains from light in this tick. */
double habitat_light(const World *world, const Body *plant);

/* Whether it is outside the hours, or the weather, that the animal's key `active` names. */
bool habitat_is_bedtime(const World *world, const Body *animal);

/* Pixels a tick at which an animal goes, under an order for `speed`. */
static inline int32_t habitat_pace(const World *world, const Body *body, const Animal *animal,
                                   int32_t speed) {
    const Orders *orders = &animal->orders;
    const Lifestyle lifestyle = world_lifestyle(world, body);
    int32_t pace = pace_of(speed, orders->crouches);
    if (orders->is_drowsy || (lifestyle == LIFESTYLE_SWIMMER && !animal->is_afloat)) {
        pace = int_min(pace, body_top_speed(body) / 2);
    }
    if (lifestyle == LIFESTYLE_SNAIL) {
        pace = int_min(pace, SNAIL_PACE);
    }
    return orders->is_snared ? MIN_SPEED : pace;
}

#endif
