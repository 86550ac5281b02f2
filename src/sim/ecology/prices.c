#include "sim/ecology/prices.h"

#include "sim/core/bodies.h"

#include <math.h>

/* A tick, for each pixel of radius. */
static const double LEAST_INCUBATION_PRICE[KINGDOM_COUNT] = {7.5, 3.75};

/* A parent pays for a newborn built like itself, whatever a mutation or a reload then makes of it.
 */
static double newborn_energy(const Body *parent) {
    Body newborn = *parent;
    newborn.radius = BIRTH_RADIUS;
    return body_birth_energy(&newborn);
}

/* Only very rich meat makes the whole of them more than a fifth of its store a tick. */
static int32_t newborn_morsels(const Rules *rules, const Body *parent) {
    const double budget = INCUBATION_TICKS * body_store(parent) / 5.0 - newborn_energy(parent);
    return int_min(body_morsels_per_radius(parent) * BIRTH_RADIUS,
                   (int32_t)budget / morsel_energy(rules, parent));
}

double incubation_price(const Rules *rules, const Body *parent) {
    const double least =
        LEAST_INCUBATION_PRICE[body_is_plant(parent) ? PLANTS : ANIMALS] * parent->radius;
    if (!rules->conservation) {
        return least;
    }
    const int32_t flesh = newborn_morsels(rules, parent) * morsel_energy(rules, parent);
    return fmax(least, (newborn_energy(parent) + flesh) / INCUBATION_TICKS);
}

void limit_to_paid(const Rules *rules, const Body *parent, Body *child) {
    if (rules->conservation) {
        child->energy = fmin(child->energy, newborn_energy(parent));
        child->morsels = (uint16_t)newborn_morsels(rules, parent);
    }
}

void put_on_flesh(World *world, Body *body, int32_t morsels) {
    if (world->rules.conservation) {
        const int32_t price = morsel_energy(&world->rules, body);
        const int32_t spare = (int32_t)(body->energy - 2.0 * body_store(body) / 5);
        morsels = int_clamp(spare / price, 0, morsels);
        bodies_charge(world, body, ACCOUNT_GROWING, morsels * price);
    }
    body->morsels = (uint16_t)(body->morsels + morsels);
}
