#include "sim/ecology/habitat.h"

#include "sim/ecology/litter.h"

#include <math.h>

static const double LAMP_LIGHT = 2;   /* right under it, as a multiple of the rule `light` */
static const double RICH_YIELD = 0.5; /* more light that a plant can use on the richest soil */

static const Species *species_of(const World *world, const Body *body) {
    return &world->species.items[body->species];
}

double habitat_fit(const World *world, const Body *plant) {
    return moisture_fit(&world->rules, species_of(world, plant),
                        world_soil_under(world, plant).moisture);
}

double habitat_rooting_chance(const World *world, const Body *seed) {
    const double fit = habitat_fit(world, seed);
    if (fit > 0 && world_lifestyle(world, seed) == LIFESTYLE_DECOMPOSER) {
        const double plenty = fmin(1, (double)litter_around(world, seed->position) / AMPLE_LITTER);
        return fit * plenty;
    }
    return fit;
}

static double lamplight(const World *world, const Body *body) {
    return device_strength(&world->devices[DEVICE_LAMP], &world->grid.space, body->position);
}

double habitat_light(const World *world, const Body *plant) {
    if (world_lifestyle(world, plant) == LIFESTYLE_DECOMPOSER) {
        return 0;
    }
    const SoilSample soil = world_soil_under(world, plant);
    const double fit = moisture_fit(&world->rules, species_of(world, plant), soil.moisture);
    return world->rules.light * (world->sky.sunlight + LAMP_LIGHT * lamplight(world, plant)) *
           (fit < ANYWHERE_FIT ? fit / ANYWHERE_FIT : 1) * (1 + RICH_YIELD * soil.richness / 100);
}

bool habitat_is_bedtime(const World *world, const Body *animal) {
    const ActiveTime active = species_of(world, animal)->active;
    const int32_t moisture =
        active == ACTIVE_WHEN_WET ? world_soil_under(world, animal).moisture : 0;
    return is_bedtime(&world->rules, &world->sky, active, animal->id, moisture,
                      lamplight(world, animal));
}
