/* Places a scenario's founders. */
#include "sim/core/setup.h"

#include "base/message.h"
#include "sim/core/bodies.h"
#include "sim/core/spots.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/habitat.h"
#include "sim/ecology/litter.h"
#include "sim/ecology/neighbors.h"

#include <math.h>

enum {
    FOUNDER_TRIES = 64,
    SUITED_TRIES = 24,
    WILTING_TRIES = 400, /* while a plant has found only ground where it would wilt */
    PATCH_SPACING = 56,  /* pixels from a patch's center to its edge, per root of its members */
    OLD_LITTER = 90,     /* energy under a plant, for each pixel of its radius */
};

typedef struct {
    World *world;
    const Population *population;
    uint64_t patch_key;
    int64_t cells_searched; /* by the search of last resort, which never turns back */
} Founding;

Body founder_make(const World *world, int32_t species, int32_t age, Dice *dice) {
    const Body newborn = body_newborn(&world->species.items[species]);
    const int32_t oldest = body_oldest_age(&newborn, world->rules.longevity);
    Body body = body_at_age(&world->species.items[species],
                            age == AGE_MIXED ? dice_range(dice, 1, oldest * 4 / 5) : age);
    body.species = (uint8_t)species;
    if (age == AGE_MIXED) {
        /* Out of step with each other, or all would feed and breed on the same tick. */
        body.energy = body_store(&body) * dice_range(dice, 50, 90) / 100.0;
        const int32_t wait = dice_range(dice, 0, body_full_breed_wait(&body));
        body.breed_wait = (uint16_t)(body_is_adult(&body) ? wait : 0);
    }
    return body;
}

void founder_draw_shade(const World *world, Body *founder, Dice *dice) {
    if (rules_have_shades(&world->rules) && !body_is_plant(founder) &&
        !world->species.items[founder->species].has_shade) {
        founder->shade = (uint8_t)dice_range(dice, 0, SHADE_COUNT - 1);
    }
}

static bool try_in_patch(const Founding *founding, Body *body, int32_t member, Dice *dice) {
    const Population *population = founding->population;
    Dice patch = {hash_add(founding->patch_key, (uint64_t)(member % population->patches))};
    spot_try_anywhere(founding->world, body, &patch);
    const double members = (double)population->count / population->patches;
    const int32_t range = (int32_t)(PATCH_SPACING * sqrt(members)) + PATCH_SPACING;
    return spot_try_around(founding->world, body, body->position, range, dice);
}

/* As wished if it can be: in its patch, and spaced like a seed. Failing that, anywhere. */
static bool try_at_random(const Founding *founding, Body *body, int32_t member, Dice *dice) {
    const World *world = founding->world;
    for (int32_t attempt = 0; attempt < FOUNDER_TRIES; attempt++) {
        const bool in_patch = founding->population->patches > 0 && attempt < FOUNDER_TRIES / 2;
        const bool spaced = body_is_plant(body) && attempt < FOUNDER_TRIES * 3 / 4;
        const bool fits = in_patch ? try_in_patch(founding, body, member, dice)
                                   : spot_try_anywhere(world, body, dice);
        if (fits && (!spaced || spot_suits_seed(world, body))) {
            return true;
        }
    }
    return false;
}

static double suitability(const World *world, const Body *body) {
    return body_is_plant(body) ? habitat_fit(world, body) : neighbors_count(world, body).extra_room;
}

/* The best of several spots that would do. A plant would rather be crowded than wilt. */
static bool try_suited(const Founding *founding, Body *body, int32_t member, Dice *dice) {
    const bool is_plant = body_is_plant(body);
    const int32_t tries = is_plant ? SUITED_TRIES : SUITED_TRIES / 6;
    double best = -INFINITY;
    Body trial = *body;
    for (int32_t i = 0; i < (is_plant && best <= 0 ? WILTING_TRIES : tries); i++) {
        const bool fits = i < tries ? try_at_random(founding, &trial, member, dice)
                                    : spot_try_anywhere(founding->world, &trial, dice);
        const double suits = fits ? suitability(founding->world, &trial) : best;
        if (suits > best) {
            best = suits;
            *body = trial;
        }
    }
    return isfinite(best);
}

/* Each founding starts on a row of its own, or thousands would all search the same full ones. */
static bool try_every_cell(Founding *founding, Body *body) {
    const Box land = box_cells(world_spawn_area(founding->world));
    const Point cells = box_size(land);
    const int64_t first_row = (int64_t)(founding->patch_key % (uint64_t)cells.y);
    for (; founding->cells_searched < (int64_t)cells.x * cells.y; founding->cells_searched++) {
        const Point cell = {(int32_t)(founding->cells_searched % cells.x),
                            (int32_t)((first_row + founding->cells_searched / cells.x) % cells.y)};
        if (spot_try(founding->world, body, cell_origin(point_add(land.min, cell)))) {
            return true;
        }
    }
    return false;
}

static Dice next_founder_dice(const World *world) {
    return world_dice(world, world->last_id + 1, PURPOSE_ARRIVAL);
}

/* Founders of mixed ages stand for a population that has lived here for some time. */
static void leave_traces(World *world, Body *founder) {
    litter_drop(world, founder->position, body_is_plant(founder) * OLD_LITTER * founder->radius);
    Offspring child = {.body = body_newborn(&world->species.items[founder->species])};
    child.body.species = founder->species;
    child.body.position = founder->position;
    child.body.generation = 1;
    child.body.parent = founder->id;
    child.body.shade = founder->shade;
    founder->young = eggs_try_to_lay(world, &child);
}

static bool scatter(World *world, const Population *population, Error *error) {
    const char *name = world->species.items[population->species].name;
    const int32_t side = 2 * cell_radius_of(BIRTH_RADIUS) + 1;
    const int64_t most = (int64_t)world->grid.cells.x * world->grid.cells.y / side / side;
    if (world_body_count(world) + population->count > most) {
        return error_set(error,
                         _("%d of \"%s\" do not fit: this world has room for %lld bodies at most"),
                         population->count, name, (long long)most);
    }
    Founding founding = {world, population, hash_mix(next_founder_dice(world).state), 0};
    for (int32_t i = 0; i < population->count; i++) {
        Dice dice = next_founder_dice(world);
        Body body = founder_make(world, population->species, population->age, &dice);
        founder_draw_shade(world, &body, &dice);
        const bool has_spot = population->is_suited ? try_suited(&founding, &body, i, &dice)
                                                    : try_at_random(&founding, &body, i, &dice);
        if (!has_spot && !try_every_cell(&founding, &body)) {
            return error_set(error, _("only %d of the %d \"%s\" fit in the world"), i,
                             population->count, name);
        }
        Body *founder = bodies_add(world, &body);
        if (population->age == AGE_MIXED) {
            leave_traces(world, founder);
        }
    }
    return true;
}

static bool enter_in_race(World *world, const Body *body, Point goal, Error *error) {
    const char *name = world->species.items[body->species].name;
    if (body_is_plant(body)) {
        return error_set(error, _("\"%s\" is a plant, and cannot walk to a goal"), name);
    }
    const Box square = box_around(cell_of(goal), body_cell_radius(body));
    if (!box_holds(space_box(&world->grid.space), goal) || !grid_contains(&world->grid, square) ||
        grid_any(&world->grid, LAYER_TERRAIN, square)) {
        return error_set(error, _("\"%s\" has no room to stand at its goal, (%d, %d)"), name,
                         goal.x, goal.y);
    }
    ARRAY_PUSH(
        &world->race.entrants,
        (Entrant){.body = *body, .goal = cell_origin(cell_of(goal)), .energy_left = body->energy});
    world_animal_of(world, body)->entrant = (uint32_t)world->race.entrants.count;
    return true;
}

static bool stand(World *world, const Population *population, Error *error) {
    const Point point = population->point;
    Dice dice = next_founder_dice(world);
    Body body = founder_make(world, population->species, population->age, &dice);
    const char *name = world->species.items[population->species].name;
    if (!box_holds(space_box(&world->grid.space), point)) {
        return error_set(error, _("\"%s\" at (%d, %d) is outside the world"), name, point.x,
                         point.y);
    }
    if (spot_try_afloat(world, &body, point,
                        lifestyle_crosses_water(world_lifestyle(world, &body)))) {
        const Body *added = bodies_add(world, &body);
        return !population->races || enter_in_race(world, added, population->goal, error);
    }
    const char *cause = _("another body is in the way");
    if (!grid_contains(&world->grid, body_square(&body))) {
        cause = _("it is too close to the wall");
    } else if (spot_obstruction(world, &body) != VERDICT_CROWDED) {
        cause = _(VERDICT_REASONS[spot_obstruction(world, &body)]);
    }
    return error_set(error, _("\"%s\" does not fit at (%d, %d): %s"), name, point.x, point.y,
                     cause);
}

bool world_populate(World *world, const Population *population, Error *error) {
    const int32_t count = population->placed ? 1 : population->count;
    if (count > WORLD_MAX_BODIES - world_body_count(world)) {
        return error_set(error, _("a world holds at most %d bodies"), WORLD_MAX_BODIES);
    }
    return population->placed ? stand(world, population, error) : scatter(world, population, error);
}
