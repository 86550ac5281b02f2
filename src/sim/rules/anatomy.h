/* The figures that follow from a body's traits and size. */
#ifndef SIM_RULES_ANATOMY_H
#define SIM_RULES_ANATOMY_H

#include "base/geometry.h"
#include "base/space.h"
#include "sim/rules/rules.h"
#include "terrarium/body.h"
#include "terrarium/species.h"

enum {
    BIRTH_RADIUS = 11,
    MAX_CELL_RADIUS = 3,
    MIN_SPEED = 2,
    MAX_SIGHT = 15,
    INCUBATION_TICKS = 10,
    PLANT_MORSELS_PER_RADIUS = 50,
    LEAST_SPRINT_TICKS = 60, /* fewer is worth a warning */
    ROT_TICKS = 61,          /* a corpse vanishes when its rot reaches this */
};

enum { STRIKE_GAP = 1 }; /* empty cells: an attack reaches no farther */

typedef enum {
    ENERGY_DEAD,
    ENERGY_STARVING,
    ENERGY_HUNGRY,
    ENERGY_NORMAL,
    ENERGY_FULL
} EnergyState;

/* A member of the species as it is born, with no id or position yet. */
Body body_newborn(const Species *species);

/* The same, with other traits than its species'. */
Body body_newborn_with(const Species *species, const uint8_t traits[TRAIT_COUNT]);

/* One that has lived well for `age` ticks. */
Body body_at_age(const Species *species, int32_t age);

/* One that has just grown up: fed, ready for its next meal, and not about to breed. */
Body body_adult(const Species *species);

static inline int32_t traits_total(const uint8_t traits[TRAIT_COUNT]) {
    int32_t total = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        total += traits[trait];
    }
    return total;
}

static inline bool body_is_plant(const Body *body) {
    return body->diet == DIET_PLANT;
}

static inline bool body_is_alive(const Body *body) {
    return body->state == BODY_ALIVE;
}

static inline bool body_is_living_animal(const Body *body) {
    return body_is_alive(body) && !body_is_plant(body);
}

static inline bool body_is_adult(const Body *body) {
    return body->radius == body->adult_radius;
}

static inline int32_t cell_radius_of(int32_t radius) {
    return (radius + CELL_SIZE - 1) >> CELL_SHIFT;
}

static inline int32_t body_cell_radius(const Body *body) {
    return cell_radius_of(body->radius);
}

/* The cells that it occupies. */
static inline Box body_square(const Body *body) {
    return box_around(cell_of(body->position), body_cell_radius(body));
}

/* Empty cells between two squares: 0 when they touch. The rules call a gap of at most k
 * "within k". */
static inline int32_t body_gap(const Space *space, const Body *a, const Body *b) {
    return point_extent(space_cell_offset(space, a->position, b->position)) - body_cell_radius(a) -
           body_cell_radius(b) - 1;
}

/* The most energy that it can hold. */
static inline int32_t body_store(const Body *body) {
    return (50 + 1008 * body->traits[TRAIT_ENERGY] / 100) * body->radius;
}

static inline double body_birth_energy(const Body *newborn) {
    return 2.0 * body_store(newborn) / 5;
}

static inline EnergyState body_energy_state(const Body *body) {
    const int32_t bucket = body_store(body) / 5;
    return (EnergyState)((body->energy > 0) + (body->energy > bucket) +
                         (body->energy > 2 * bucket) + (body->energy > 4 * bucket));
}

static inline bool body_is_fed(const Body *body) {
    return body_energy_state(body) >= ENERGY_NORMAL;
}

static inline void body_gain(Body *body, double energy) {
    const double store = body_store(body);
    body->energy = body->energy + energy < store ? body->energy + energy : store;
}

/* Morsels a bite. */
static inline int32_t body_bite(const Body *body) {
    return (1 + body->traits[TRAIT_BITE]) * body->radius;
}

/* An attack or defense roll falls short of this. Points count in fours. */
static inline int32_t body_roll_ceiling(const Rules *rules, const Body *body, Trait trait) {
    const int32_t worth = trait == TRAIT_ATTACK ? rules->attack_worth : rules->defense_worth;
    const int32_t hundredths = 50 * 100 + body->traits[trait] / 4 * 4 * worth;
    return hundredths * (body->diet == DIET_CARNIVORE ? 2 : 1) * body->radius / 100;
}

/* Pixels a tick. */
static inline int32_t body_top_speed(const Body *body) {
    return 5 + body->traits[TRAIT_SPEED];
}

/* Pixels a tick, under an order for `speed`. */
static inline int32_t pace_of(int32_t speed, bool crouches) {
    return crouches ? int_max(MIN_SPEED, speed / 2) : speed;
}

/* Out of 99. Crouching takes them half of the way there, and sleep seven eighths. */
static inline int32_t body_hide_odds(const Body *body) {
    const int32_t halvings = body->crouches + 3 * (body->activity == ACTIVITY_SLEEPING);
    return (9 * body->traits[TRAIT_CAMOUFLAGE] / 10 + (99 << halvings) - 99) >> halvings;
}

/* Cells seen beyond its own square. */
static inline int32_t body_sight(const Body *body) {
    return 5 + body->traits[TRAIT_SIGHT] / 10;
}

static inline int32_t body_lifespan(const Body *body) {
    static const int32_t PER_RADIUS[DIET_COUNT] = {150, 50, 100};
    return PER_RADIUS[body->diet] * body->adult_radius;
}

/* The greatest age that it can reach, given the rule `longevity`. */
static inline int32_t body_oldest_age(const Body *body, int32_t longevity) {
    return body_is_plant(body) ? body_lifespan(body) : body_lifespan(body) * longevity / 100;
}

static inline int32_t body_full_growth_wait(const Body *body) {
    return body_lifespan(body) / 2 / (body->adult_radius - BIRTH_RADIUS);
}

static inline int32_t body_full_breed_wait(const Body *body) {
    return (body_is_plant(body) ? 25 : 8) * body->adult_radius;
}

/* Of the young one that it carries. */
static inline int32_t body_percent_incubated(const Body *body) {
    return 100 * int_max(0, body->incubation) / INCUBATION_TICKS;
}

static inline int32_t body_morsels_per_radius(const Body *body) {
    return body_is_plant(body) ? PLANT_MORSELS_PER_RADIUS : PLANT_MORSELS_PER_RADIUS / 2;
}

static inline int32_t body_whole_morsels(const Body *body) {
    return body_morsels_per_radius(body) * body->radius;
}

static inline int32_t body_fatal_wounds(const Body *body) {
    return 190 * body->radius;
}

/* The energy for covering `distance` pixels under an order for `speed`. */
static inline double body_move_cost(const Body *body, int32_t speed, double distance) {
    return 0.005 * body->radius * speed * distance;
}

/* Ticks for which a full store lasts at top speed. */
static inline int32_t body_sprint_ticks(const Body *body) {
    const int32_t speed = body_top_speed(body);
    return (int32_t)(body_store(body) / body_move_cost(body, speed, speed));
}

typedef enum {
    ACCOUNT_EATING, /* the only income */
    ACCOUNT_MOVING,
    ACCOUNT_BREEDING,
    ACCOUNT_HEALING,
    ACCOUNT_GROWING,
    ACCOUNT_UPKEEP,
    ACCOUNT_COUNT
} Account;

extern const char *const ACCOUNT_NAMES[ACCOUNT_COUNT];

/* Energy over its whole life. None of them is negative. */
typedef struct {
    double totals[ACCOUNT_COUNT];
} Ledger;

/* What its points on a trait buy an adult under the `living` rules, in the trait's own unit:
 * energy, morsels, the most wounds in a blow, pixels a tick, chances in 99, or cells. */
int32_t species_worth(const Species *species, Trait trait);

/* The morsels that bites can take: all of a corpse, and all of a plant but its roots. */
static inline int32_t edible_morsels(const Rules *rules, const Body *food) {
    const int32_t roots = body_is_plant(food) ? body_whole_morsels(food) * rules->roots / 100 : 0;
    return int_max(0, food->morsels - roots);
}

static inline int32_t morsel_energy(const Rules *rules, const Body *food) {
    return body_is_plant(food) ? 1 : rules->meat;
}

#endif
