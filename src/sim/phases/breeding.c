/* Who may breed where it stands, incubation, and birth. */
#include "sim/core/bodies.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/neighbors.h"
#include "sim/ecology/prices.h"
#include "sim/phases/parallel_pass.h"
#include "sim/phases/phases.h"

/* Only an animal whose wait is over needs a count. It writes nothing that the others read. */
static inline bool recount(World *world, Body *body) {
    if (body->breed_wait == 0 && body_is_adult(body) && body_is_alive(body) &&
        neighbors_matter(&world->rules, body->diet)) {
        Neighbors *neighbors = &world_animal_of(world, body)->neighbors;
        if (!neighbors->is_counted || (body->age + body->id) % NEIGHBOR_RECOUNT_TICKS == 0) {
            *neighbors = neighbors_count(world, body);
        }
    }
    return false;
}

DEFINE_PARALLEL_PASS(recount_each, recount)

void count_neighbors(World *world) {
    if (neighbors_matter(&world->rules, DIET_HERBIVORE) ||
        neighbors_matter(&world->rules, DIET_CARNIVORE)) {
        parallel_pass(world, ANIMALS, recount_each);
    }
}

static void give_birth(World *world, Body *parent) {
    Offspring child = {.body = heredity_child(world, parent),
                       .parent = world_ref_of(world, parent)};
    limit_to_paid(&world->rules, parent, &child.body);
    if (!body_is_plant(parent)) {
        Animal *animal = world_animal_of(world, parent);
        animal->events.happened |= EVENT_GAVE_BIRTH;
        animal->events.breed_order = animal->breed_order;
        animal->neighbors = (Neighbors){0};
        child.dna = bytes_take(&animal->child_dna);
    }
    parent->incubation = INCUBATION_NONE;
    parent->breed_wait = (uint16_t)body_full_breed_wait(parent);
    ARRAY_PUSH(&world->offspring, child);
}

/* True if it is due. One that is on the water waits until it is ashore. */
static inline bool brood(World *world, Body *body) {
    if (body->incubation == INCUBATION_NONE || body->incubation == INCUBATION_TICKS) {
        return body->incubation == INCUBATION_TICKS &&
               (body_is_plant(body) || !world_animal_of(world, body)->is_afloat);
    }
    if (body->incubation == INCUBATION_ORDERED) {
        body->incubation = 0;
    } else if (body_is_fed(body)) {
        body->incubation++;
        bodies_charge(world, body, ACCOUNT_BREEDING, incubation_price(&world->rules, body));
    }
    return false;
}

DEFINE_PARALLEL_PASS(brood_each, brood)

void incubate(World *world) {
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        const BitSet *due = parallel_pass(world, kingdom, brood_each);
        FOR_EACH_MEMBER(i, due) {
            give_birth(world, &world->bodies[kingdom].items[i]);
        }
    }
}

void admit_offspring(World *world, Offspring *child, WorldEventKind kind) {
    const Body *body = bodies_add(world, &child->body);
    world->census.items[body->species].born++;
    player_control_note_birth(world, body->parent, body);
    const Body parent = {.id = body->parent, .species = body->species};
    world_event_add(world, kind, body, &parent, (int32_t)body->generation);
    if (!body_is_plant(body)) {
        world_animal_of(world, body)->inherited_dna = bytes_take(&child->dna);
    }
}

static void place(World *world, Offspring *child) {
    Dice dice = world_dice(world, child->body.parent, PURPOSE_BIRTH);
    bool has_place = eggs_try_to_lay(world, child);
    if (!has_place && !bodies_are_full(world) && find_birthplace(world, &child->body, &dice)) {
        admit_offspring(world, child, WORLD_EVENT_BIRTH);
        has_place = true;
    }
    Body *parent = world_body_at(world, child->parent);
    parent->young = (uint16_t)int_min(parent->young + has_place, UINT16_MAX);
    bytes_clear(&child->dna);
}

void place_offspring(World *world) {
    Queue *queue = &world->queue;
    const uint64_t lottery = world_lottery(world, PURPOSE_BIRTH);
    queue_clear(queue);
    for (int32_t i = 0; i < world->offspring.count; i++) {
        queue_add(queue,
                  (Ticket){lottery_draw(lottery, world->offspring.items[i].body.parent), i, 0});
    }
    queue_sort(queue);
    for (int32_t i = 0; i < queue->tickets.count; i++) {
        place(world, &world->offspring.items[queue->tickets.items[i].index]);
    }
    world->offspring.count = 0;
}
