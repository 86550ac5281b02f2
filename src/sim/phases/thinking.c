/* Gives every living creature its turn. */
#include "sim/phases/parallel_pass.h"
#include "sim/phases/phases.h"
#include "sim/turn/turn.h"

void world_record_steering(World *world, Box area) {
    world->recorded = area;
}

static bool is_recorded(const World *world, const Body *body) {
    const Box area = world->recorded;
    if (box_is_empty(area)) {
        return false;
    }
    const Point middle = box_center((Box){area.min, point_add(area.max, (Point){1, 1})});
    return box_holds(area, space_near(&world->grid.space, body->position, middle));
}

static void keep_record_if_wanted(const World *world, const Body *body, Animal *animal) {
    if (!is_recorded(world, body)) {
        free(animal->record);
        animal->record = NULL;
    } else if (animal->record == NULL) {
        animal->record = memory_allocate(1, sizeof *animal->record);
    }
}

static void take_turn(const World *world, const Body *body) {
    Animal *animal = world_animal_of(world, body);
    keep_record_if_wanted(world, body, animal);

    const Brain *brain = world_brain_of(world, body);
    if (brain->think != NULL) {
        Turn turn;
        turn_begin(&turn, world, body, animal);
        brain_log_begin_turn(&turn);
        brain->think(&turn, brain->context);
    } else {
        animal->orders = orders_none(body);
    }
    if (events_have(&animal->events, EVENT_BORN)) {
        bytes_clear(&animal->inherited_dna);
    }
    animal->events = (Events){0};
}

static void note_pending_actions(World *world, int32_t index) {
    const Animal *animal = &world->animals.items[index];
    const Orders *orders = &animal->orders;
    BitSet *pending_actions = world->pending_actions;
    bit_set_add_if(&pending_actions[PENDING_ACTION_STRIKES], index,
                   animal->fault != NULL || animal->strikes > 0);
    bit_set_add_if(&pending_actions[PENDING_ACTION_BREEDING], index, orders->breed);
    bit_set_add_if(&pending_actions[PENDING_ACTION_ATTACK], index, orders->attack.target != NOBODY);
    bit_set_add_if(&pending_actions[PENDING_ACTION_DEFENSE], index,
                   orders->defense.target != NOBODY);
    bit_set_add_if(&pending_actions[PENDING_ACTION_BITE], index, orders->bite.target != NOBODY);
    if (world->rules.lifestyles || animal->web.ticks_left > 0) {
        bit_set_add_if(&pending_actions[PENDING_ACTION_LITTER], index, orders->eats_litter);
        bit_set_add_if(&pending_actions[PENDING_ACTION_WEB], index,
                       orders->spins || animal->web.ticks_left > 0);
    }
}

static void take_turn_if_alive(World *world, int32_t animal) {
    const Body *body = &world->bodies[ANIMALS].items[animal];
    if (body_is_alive(body)) {
        take_turn(world, body);
        note_pending_actions(world, animal);
    }
}

void think(World *world) {
    const int32_t count = world->bodies[ANIMALS].count;
    for (PendingAction pending = 0; pending < PENDING_ACTION_COUNT; pending++) {
        bit_set_clear(&world->pending_actions[pending], count);
    }
    visit_animals(world, take_turn_if_alive);
    player_control_end_turn(&world->player_control);
    world->disturbed = NOWHERE;
}

/* A plant's only order is to breed whenever it may. */
static bool order_seed(World *world, Body *plant) {
    if (plant->breed_wait == 0 && body_is_adult(plant) &&
        breeding_refusal(world, plant) == ACCEPTED) {
        plant->incubation = INCUBATION_ORDERED;
    }
    return false;
}

DEFINE_PARALLEL_PASS(order_seeds, order_seed)

/* The picture is no longer frozen. */
void collect_orders(World *world) {
    parallel_pass(world, PLANTS, order_seeds);
    FOR_EACH_MEMBER(i, &world->pending_actions[PENDING_ACTION_BREEDING]) {
        world->bodies[ANIMALS].items[i].incubation = INCUBATION_ORDERED;
    }
}

/* It sleeps if it does nothing at bedtime, and only then, whatever its brain says. */
static Activity activity_of(const Animal *animal) {
    const Orders *orders = &animal->orders;
    const bool sleeps =
        orders->is_drowsy && !orders->eats_litter && !orders->spins && animal->move.speed == 0 &&
        !events_have(&animal->events, EVENT_ARRIVED) &&
        !events_have(&animal->events, EVENT_BLOCKED) &&
        (orders->attack.target | orders->defense.target | orders->bite.target) == NOBODY;
    if (sleeps) {
        return ACTIVITY_SLEEPING;
    }
    return orders->activity == ACTIVITY_SLEEPING ? ACTIVITY_IDLE : (Activity)orders->activity;
}

static bool publish_signal(World *world, Body *body) {
    if (body_is_alive(body)) {
        const Animal *animal = world_animal_of(world, body);
        const Orders *orders = &animal->orders;
        body->crouches = orders->crouches;
        body->antennas = orders->antennas;
        body->activity = (uint8_t)activity_of(animal);
    }
    return false;
}

DEFINE_PARALLEL_PASS(publish_each, publish_signal)

void publish_signals(World *world) {
    parallel_pass(world, ANIMALS, publish_each);
}
