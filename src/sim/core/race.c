/* Entrants walk from their starts to their goals, heat after heat, and their species are scored. */
#include "sim/core/bodies.h"
#include "sim/core/spots.h"

enum { INTERVAL = 12 }; /* ticks between heats */

/* Each heat has fresh bodies, so that all start equal and none grows old. */
static void start_heat(World *world) {
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (world_animal_of(world, body)->entrant > 0 && body_is_alive(body)) {
            bodies_withdraw(world, body);
        }
    }
    for (int32_t i = 0; i < world->race.entrants.count; i++) {
        Entrant *entrant = &world->race.entrants.items[i];
        Body body = entrant->body;
        const Point start = body.position;
        const bool crosses_water = lifestyle_crosses_water(world_lifestyle(world, &body));
        if (!bodies_are_full(world) &&
            ((crosses_water && spot_try_afloat(world, &body, start, true)) ||
             spot_find_nearest_on_foot(world, &body, start))) {
            world_animal_of(world, bodies_add(world, &body))->entrant = (uint32_t)i + 1;
            *entrant = (Entrant){.body = entrant->body,
                                 .goal = entrant->goal,
                                 .state = ENTRANT_RACING,
                                 .energy_left = body.energy};
        }
    }
}

static void finish(World *world, Entrant *entrant, EntrantState state) {
    Score *score = &world->census.items[entrant->body.species].race;
    entrant->state = state;
    score->runs++;
    score->bumps += entrant->bumps;
    score->energy += (int64_t)(entrant->body.energy - entrant->energy_left + 0.5);
    if (state == ENTRANT_ARRIVED) {
        score->arrivals++;
        score->ticks += entrant->ticks;
    }
}

static void watch(World *world, const Body *body, const Animal *animal) {
    Entrant *entrant = &world->race.entrants.items[animal->entrant - 1];
    if (entrant->state != ENTRANT_RACING) {
        return;
    }
    entrant->ticks++;
    entrant->last_seen = world->tick;
    entrant->bumps += events_have(&animal->events, EVENT_BLOCKED);
    entrant->energy_left = body->energy;
    if (point_equal(body->position, entrant->goal)) {
        finish(world, entrant, ENTRANT_ARRIVED);
    } else if (body->activity == ACTIVITY_RESTING) {
        finish(world, entrant, ENTRANT_GAVE_UP);
    }
}

void judge_race(World *world) {
    Race *race = &world->race;
    if (race->entrants.count == 0) {
        return;
    }
    FOR_EACH_BODY(body, world, ANIMALS) {
        const Animal *animal = world_animal_of(world, body);
        if (animal->entrant > 0) {
            watch(world, body, animal);
        }
    }
    race->idle++;
    for (int32_t i = 0; i < race->entrants.count; i++) {
        Entrant *entrant = &race->entrants.items[i];
        if (entrant->state == ENTRANT_RACING && entrant->last_seen < world->tick) {
            finish(world, entrant, ENTRANT_GAVE_UP); /* it has died */
        }
        race->idle = entrant->state == ENTRANT_RACING ? 0 : race->idle;
    }
    if (race->idle > INTERVAL) {
        race->idle = 0;
        start_heat(world);
    }
}
