
#include "sim/core/bodies.h"
#include "sim/core/census.h"
#include "sim/core/enclosure.h"
#include "sim/core/spots.h"
#include "sim/phases/phases.h"

enum { PARTY_RANGE = 200 }; /* pixels from the first to arrive */
enum { CAMP_TRIES = MIGRATION_PARTY * SPOT_TRIES };

/* Animals come by the open land, which is the largest enclosure. Seeds blow over walls. */
static bool find_camp(World *world, Body *migrant, Dice *dice) {
    for (int32_t i = 0; i < CAMP_TRIES; i++) {
        if (spot_try_anywhere(world, migrant, dice) &&
            (body_is_plant(migrant) ||
             enclosure_is_largest(&world->grid, cell_of(migrant->position)))) {
            return true;
        }
    }
    return false;
}

static bool try_near_camp(World *world, Body *migrant, Point camp, Dice *dice) {
    return spot_try_around(world, migrant, camp, PARTY_RANGE, dice) &&
           (body_is_plant(migrant) ||
            enclosure_joins(&world->grid, cell_of(camp), cell_of(migrant->position)));
}

static void admit_party(World *world, int32_t species) {
    Dice dice = world_dice(world, (BodyId)species, PURPOSE_MIGRATION);
    Body migrant = body_adult(&world->species.items[species]);
    migrant.species = (uint8_t)species;
    const Census *census = &world->census.items[species];
    if (!find_camp(world, &migrant, &dice)) {
        return;
    }
    bool fits = true;
    const Point camp = migrant.position;
    for (int32_t i = 0; i < MIGRATION_PARTY * SPOT_TRIES && census->alive < MIGRATION_PARTY; i++) {
        if (fits && !bodies_are_full(world)) {
            bodies_add(world, &migrant);
        }
        fits = try_near_camp(world, &migrant, camp, &dice);
    }
}

void admit_migrants(World *world) {
    const bool may_be_asleep = world->endless.awake_area.is_endless; /* and so not extinct */
    if (may_be_asleep || world->tick % MIGRATION_TICKS != 0) {
        return;
    }
    for (int32_t species = 0; species < world->species.count; species++) {
        if (world_owes_migrants(world, species)) {
            admit_party(world, species);
        }
    }
}
