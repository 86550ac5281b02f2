/* A brain in C: a grazer that remembers its last meal, and goes back there when it finds no other.
 * It releases ten among the stock species, and prints how they fare.
 *
 *     cc plug_in.c $(pkg-config --cflags --libs terrarium) -o plug_in
 *     ./plug_in "$(pkg-config --variable=assetsdir terrarium)"
 *
 * Or in a checkout, with nothing installed:
 *
 *     make build/plug_in && build/plug_in assets
 */
#include <terrarium/brain.h>
#include <terrarium/open.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WALKING_SPEED = 5, NEAR_ENOUGH = 80 /* pixels */, TICKS = 1000 };

static bool sees_no_plant(const Turn *turn) {
    const Body *seen[TURN_MAX_BODIES];
    for (int32_t i = turn_scan(turn, seen) - 1; i >= 0; i--) {
        if (seen[i]->diet == DIET_PLANT) {
            return false;
        }
    }
    return true;
}

/* False if it has never eaten, or has been back already. */
static bool recall_pasture(const Turn *turn, Point *pasture) {
    size_t size = 0;
    const void *memory = turn_memory(turn, &size);
    if (size == sizeof *pasture) {
        memcpy(pasture, memory, size);
    }
    return size == sizeof *pasture;
}

static void think(Turn *turn, void *context) {
    (void)context;
    const Body *self = turn_self(turn);
    const Events *events = turn_events(turn);
    if (events_have(events, EVENT_EAT_DONE)) {
        turn_remember(turn, &self->position, sizeof self->position);
    }
    Point pasture;
    const bool is_hungry = self->energy < 0.3 * turn_max_energy(turn);
    if (!is_hungry || !sees_no_plant(turn) || !recall_pasture(turn, &pasture)) {
        turn_instinct(turn);
        return;
    }
    const Point way = turn_offset(turn, pasture);
    if (abs(way.x) + abs(way.y) < NEAR_ENOUGH || events_have(events, EVENT_BLOCKED)) {
        turn_remember(turn, NULL, 0);
    }
    turn_move_to(turn, pasture, WALKING_SPEED);
    turn_set_activity(turn, ACTIVITY_FORAGING);
}

int main(int argc, char **argv) {
    Error error;
    const WorldOptions options = {.assets = argc > 1 ? argv[1] : "assets", .scenario = "match"};
    World *world = world_open(&options, &error);
    if (world == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    Species homer = species_default("Homer", DIET_HERBIVORE);
    homer.traits[TRAIT_ENERGY] = 40;
    homer.traits[TRAIT_SPEED] = 20;
    homer.traits[TRAIT_SIGHT] = 40;
    homer.brain = (Brain){.think = think};
    world_apply(world, &(Command){.kind = COMMAND_INTRODUCE, .species = homer});

    while (world_tick(world) < TICKS) {
        world_step(world);
    }
    const Census *census = world_census(world, world_species_count(world) - 1);
    printf("%" PRId64 " alive, %" PRId64 " born\n", census->alive, census->born);
    world_destroy(world);
    return 0;
}
