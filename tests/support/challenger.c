#include "support/challenger.h"

#include "sim/core/setup.h"
#include "support/unit.h"
#include "terrarium/open.h"

enum { PONDERING = 75 }; /* ticks */

bool challenger_is_playing(const World *world) {
    return world_challenge(world)->state == CHALLENGE_OPEN;
}

void challenger_wait(World *world, int32_t ticks) {
    for (int32_t i = 0; i < ticks && challenger_is_playing(world); i++) {
        world_step(world);
    }
}

Challenge challenger_play(const char *scenario, uint64_t seed, Plan *plan) {
    const WorldOptions options = {
        .assets = "assets", .scenario = scenario, .has_seed = seed != OWN_SEED, .seed = seed};
    Error error = {""};
    World *world = world_open(&options, &error);
    assert_string_equal(error.message, "");
    challenger_wait(world, PONDERING);
    plan(world);
    challenger_wait(world, INT32_MAX);
    const Challenge ending = *world_challenge(world);
    world_destroy(world);
    return ending;
}

static Verdict give(World *world, Command command) {
    return challenger_is_playing(world) ? world_apply(world, &command).verdict
                                        : VERDICT_OUT_OF_STOCK;
}

void challenger_drag(World *world, Terrain terrain, Point from, Point to, int32_t brush) {
    give(world,
         (Command){COMMAND_PAINT, .terrain = terrain, .from = from, .point = to, .brush = brush});
}

void challenger_drop(World *world, const char *species, Point point) {
    static const Point NUDGES[] = {{0, 0}, {64, 0}, {0, 64}, {-64, 0}, {0, -64}};
    const int32_t index = world_find_species(world, species);
    assert_int_not_equal(index, SPECIES_UNKNOWN);
    Command command = {COMMAND_DROP, .species = *world_species(world, index)};
    for (int32_t i = 0; i < COUNT_OF(NUDGES); i++) {
        command.point = point_add(point, NUDGES[i]);
        if (give(world, command) == VERDICT_DONE) {
            return;
        }
    }
}

void challenger_hold(World *world, CommandKind device, Point point, int32_t ticks) {
    give(world, (Command){device, .point = point, .value = ticks});
    challenger_wait(world, ticks);
}

const Body *challenger_find(const World *world, const char *species, Point point) {
    const int32_t index = world_find_species(world, species);
    const Body *nearest = NULL;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        if (body->species == index && body->state == BODY_ALIVE &&
            (nearest == NULL || point_norm(point_subtract(body->position, point)) <
                                    point_norm(point_subtract(nearest->position, point)))) {
            nearest = body;
        }
    }
    return nearest;
}
