/* What happens to a body by itself: it ages, grows, heals, basks and rots. */
#include "sim/core/bodies.h"
#include "sim/ecology/habitat.h"
#include "sim/ecology/litter.h"
#include "sim/ecology/prices.h"
#include "sim/phases/parallel_pass.h"
#include "sim/phases/phases.h"
#include "sim/rules/sky.h"

static const double PLANT_UPKEEP = 1; /* energy a tick, for each pixel of radius */
static const double ANIMAL_UPKEEP = 0.001;
static const double GROWTH_COST = 10;
static const double WOUND_COST = 0.1;
static const double MORSEL_COST = 100;
static const double FUNGUS_MORSEL_COST = 1;
static const double FUNGUS_UPKEEP = 0.05;
static const double WILTING_UPKEEP = 0.4;
static const double BEST_VIGOR = 2.5; /* ticks off a plant's waits in a tick, on its best ground */
/* Any thicket waits as long as a plant of this radius, or a small one would take all the ground. */
static const double THICKET_RADIUS = 23;

static bool is_too_old(const World *world, const Body *body) {
    return body->age > body_oldest_age(body, world->rules.longevity);
}

static void shorten_waits(Body *body, int32_t ticks) {
    body->growth_wait = (uint16_t)int_max(0, body->growth_wait - ticks);
    body->breed_wait = (uint16_t)int_max(0, body->breed_wait - ticks);
}

/* It grows and seeds the sooner the better the ground and the season suit it, and rests at night.
 * Returns its upkeep. */
static double age_plant(const World *world, Body *plant) {
    const Lifestyle lifestyle = world_lifestyle(world, plant);
    const bool is_fungus = lifestyle == LIFESTYLE_DECOMPOSER;
    const double fit = habitat_fit(world, plant);
    const double best =
        BEST_VIGOR * (lifestyle == LIFESTYLE_THICKET ? plant->adult_radius / THICKET_RADIUS : 1);
    const double vigor = (world->rules.moisture ? best * fit : 1) *
                         (is_fungus ? 1 : sky_season_light(&world->sky, &world->rules));
    shorten_waits(plant, (int32_t)(vigor * plant->age) - (int32_t)(vigor * (plant->age - 1)));
    if (is_fungus) {
        return FUNGUS_UPKEEP;
    }
    return world->sky.daylight * (fit > 0 ? PLANT_UPKEEP : WILTING_UPKEEP);
}

/* Without these rules, every plant fares the same at all times. */
static inline bool has_environment(const World *world) {
    const Rules *rules = &world->rules;
    return (rules->moisture | rules->litter | rules->day_length | rules->year_length | rules->rain |
            world->devices[DEVICE_LAMP].ticks_left) != 0;
}

/* True if its time is up. */
static inline bool age(World *world, Body *body) {
    if (!body_is_alive(body)) {
        return body->state == BODY_CORPSE && ++body->rot == ROT_TICKS;
    }
    body->age++;
    double upkeep = body_is_plant(body) ? PLANT_UPKEEP : ANIMAL_UPKEEP;
    if (body_is_plant(body) && has_environment(world)) {
        upkeep = age_plant(world, body);
    } else {
        shorten_waits(body, 1);
    }
    return is_too_old(world, body) ||
           !bodies_charge(world, body, ACCOUNT_UPKEEP, upkeep * body->radius);
}

DEFINE_PARALLEL_PASS(age_each, age)

void age_and_rot(World *world) {
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        const BitSet *ending = parallel_pass(world, kingdom, age_each);
        FOR_EACH_MEMBER(i, ending) {
            Body *body = &world->bodies[kingdom].items[i];
            if (body_is_plant(body) || !body_is_alive(body)) {
                litter_drop(world, body->position,
                            body->morsels * morsel_energy(&world->rules, body));
            }
            if (body_is_alive(body)) {
                bodies_kill(world, body, is_too_old(world, body) ? CAUSE_OLD_AGE : CAUSE_STARVED);
            } else {
                bodies_remove_corpse(world, body);
            }
        }
    }
}

static void grow_if_room(World *world, Body *body) {
    const Box square = box_around(cell_of(body->position), cell_radius_of(body->radius + 1));
    bodies_lift(world, body);
    if (!grid_is_closed(&world->grid, square,
                        lifestyle_crosses_water(world_lifestyle(world, body)))) {
        body->radius++;
        body->growth_wait = (uint16_t)body_full_growth_wait(body);
        bodies_charge(world, body, ACCOUNT_GROWING, GROWTH_COST); /* a fed body always has more */
        put_on_flesh(world, body, body_morsels_per_radius(body));
    }
    bodies_put_down(world, body);
}

static bool is_due_to_grow(const World *world, const Body *body) {
    (void)world;
    return body->growth_wait + body_is_adult(body) == 0 && body_is_fed(body);
}

DEFINE_PARALLEL_PASS(find_growers, is_due_to_grow)

void grow(World *world) {
    const uint64_t lottery = world_lottery(world, PURPOSE_GROWTH);
    queue_clear(&world->queue);
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        const BitSet *growers = parallel_pass(world, kingdom, find_growers);
        FOR_EACH_MEMBER(i, growers) {
            queue_add(&world->queue, ticket_for(world, &world->bodies[kingdom].items[i], lottery));
        }
    }
    bodies_act_in_turn(world, grow_if_room);
}

static double least(double a, double b) {
    return a < b ? a : b;
}

static void heal_plant(const World *world, Body *plant) {
    const double price =
        world_lifestyle(world, plant) == LIFESTYLE_DECOMPOSER ? FUNGUS_MORSEL_COST : MORSEL_COST;
    const double spare = plant->energy - body_store(plant) / 5.0;
    if (spare > 0) {
        const int32_t missing = body_whole_morsels(plant) - plant->morsels;
        const int32_t regrown = int_min(int_min(plant->radius, missing), (int32_t)(spare / price));
        plant->morsels = (uint16_t)(plant->morsels + regrown);
        plant->energy -= price * regrown;
    }
}

static void heal_animal(World *world, Body *body) {
    const double spare = body->energy - 2.0 * body_store(body) / 5;
    if (spare > 0) {
        const double healed = least(int_min(2 * body->radius, body->wounds), spare / WOUND_COST);
        body->wounds = (uint16_t)(body->wounds - healed);
        bodies_charge(world, body, ACCOUNT_HEALING, WOUND_COST * healed);
    }
}

/* The dead have no energy to spare. */
static inline bool recover(World *world, Body *body) {
    if (body_is_plant(body) && body_is_alive(body)) {
        if (body->morsels < body_whole_morsels(body)) {
            heal_plant(world, body);
        }
        body_gain(body, has_environment(world) ? habitat_light(world, body) : world->rules.light);
    } else if (body->wounds > 0) {
        heal_animal(world, body);
    } else if (body->morsels < body_whole_morsels(body) && body_is_alive(body)) {
        put_on_flesh(world, body, body_whole_morsels(body) - body->morsels);
    }
    return false;
}

DEFINE_PARALLEL_PASS(recover_each, recover)

void heal_and_bask(World *world) {
    parallel_pass(world, PLANTS, recover_each);
    parallel_pass(world, ANIMALS, recover_each);
}
