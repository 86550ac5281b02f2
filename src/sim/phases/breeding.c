/* Incubation, birth, and a place for the young. */
#include "sim/core/bodies.h"
#include "sim/phases/parallel_pass.h"
#include "sim/phases/phases.h"

static const double INCUBATION_COST[KINGDOM_COUNT] = {7.5, 3.75}; /* a tick, per pixel of radius */

static void give_birth(World *world, Body *parent) {
    Offspring child = {.body = heredity_child(world, parent), .parent = parent->id};
    if (!body_is_plant(parent)) {
        Animal *animal = world_animal_of(world, parent);
        animal->events.happened |= EVENT_GAVE_BIRTH;
        animal->events.breed_order = animal->breed_order;
        child.dna = bytes_take(&animal->child_dna);
        child.crowding = animal->child_crowding;
    }
    parent->incubation = INCUBATION_NONE;
    parent->breed_wait = (uint16_t)body_full_breed_wait(parent);
    ARRAY_PUSH(&world->offspring, child);
}

/* True if it is due. A fed body can always pay. */
static inline bool family(World *world, Body *body) {
    if (body->incubation == INCUBATION_NONE || body->incubation == INCUBATION_TICKS) {
        return body->incubation == INCUBATION_TICKS;
    }
    if (body->incubation == INCUBATION_ORDERED) {
        body->incubation = 0;
    } else if (body_is_fed(body)) {
        body->incubation++;
        const double cost = INCUBATION_COST[body_is_plant(body) ? PLANTS : ANIMALS];
        bodies_charge(world, body, ACCOUNT_BREEDING, cost * body->radius);
    }
    return false;
}

DEFINE_PARALLEL_PASS(brood_each, family)

void incubate(World *world) {
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        const BitSet *due = parallel_pass(world, kingdom, brood_each);
        FOR_EACH_MEMBER(i, due) {
            give_birth(world, &world->bodies[kingdom].items[i]);
        }
    }
}

static void place(World *world, Offspring *child) {
    Dice dice = world_dice(world, child->parent, PURPOSE_BIRTH);
    if (!bodies_are_full(world) && find_birthplace(world, &child->body, &dice)) {
        const Body *body = bodies_add(world, &child->body);
        world->census.items[body->species].born++;
        player_control_note_birth(world, child->parent, body);
        const Body parent = {.id = child->parent, .species = body->species};
        world_event_add(world, WORLD_EVENT_BIRTH, body, &parent, (int32_t)body->generation);
        if (!body_is_plant(body)) {
            Animal *animal = world_animal_of(world, body);
            animal->inherited_dna = bytes_take(&child->dna);
            animal->crowding = child->crowding;
        }
    }
    bytes_clear(&child->dna);
}

void place_offspring(World *world) {
    Queue *queue = &world->queue;
    const uint64_t lottery = world_lottery(world, PURPOSE_BIRTH);
    queue_clear(queue);
    for (int32_t i = 0; i < world->offspring.count; i++) {
        queue_add(queue, (Ticket){lottery_draw(lottery, world->offspring.items[i].parent), i, 0});
    }
    queue_sort(queue);
    for (int32_t i = 0; i < queue->tickets.count; i++) {
        place(world, &world->offspring.items[queue->tickets.items[i].index]);
    }
    world->offspring.count = 0;
}
