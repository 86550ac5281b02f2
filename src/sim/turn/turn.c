/* The orders that a brain can place. */
#include "sim/turn/turn.h"

#include "base/message.h"
#include "platform/path.h"
#include "sim/core/bodies.h"
#include "sim/core/terrain.h"
#include "sim/ecology/habitat.h"

static void clear_orders(const Turn *turn) {
    const bool has_bedtime =
        turn->world->species.items[turn->self->species].active != ACTIVE_ALWAYS;
    turn->animal->orders = orders_none(turn->self);
    turn->animal->orders.is_drowsy = has_bedtime && habitat_is_bedtime(turn->world, turn->self);
}

void turn_begin(Turn *turn, const World *world, const Body *self, Animal *animal) {
    turn->world = world;
    turn->self = self;
    turn->animal = animal;
    turn->dice = world_dice(world, self->id, PURPOSE_THINKING);
    turn->first_order = animal->next_order;
    turn->insight = NULL;
    clear_orders(turn);
    survey_take(&turn->survey, world, self);
    survey_note_spotted(&turn->survey, world, self, animal);
}

bool turn_is_disturbed(const Turn *turn, int32_t cells) {
    const Point cell = cell_of(turn->self->position);
    const Box disturbed = turn->world->disturbed;
    return !box_is_empty(disturbed) &&
           box_holds(box_grow(space_cells_near(&turn->world->grid.space, disturbed, cell), cells),
                     cell);
}

Refusal move_refusal(const Turn *turn, Point destination, int32_t speed) {
    const Space *space = &turn->world->grid.space;
    if (speed < MIN_SPEED) {
        return REFUSED_TOO_SLOW;
    }
    if (speed > body_top_speed(turn->self)) {
        return REFUSED_TOO_FAST;
    }
    return space->wraps || box_holds(space_box(space), destination) ? ACCEPTED : REFUSED_OUTSIDE;
}

Refusal turn_move_to(Turn *turn, Point destination, int32_t speed) {
    const Refusal refusal = move_refusal(turn, destination, speed);
    destination = space_wrap(&turn->world->grid.space, destination);
    if (refusal == ACCEPTED) {
        turn->animal->orders.move = (MoveOrder){turn->animal->next_order++, destination, speed};
    }
    brain_log_note_move(turn, destination, speed, refusal);
    return refusal;
}

void turn_stop(Turn *turn) {
    turn->animal->orders.move = (MoveOrder){0};
    turn->animal->orders.stop = true;
    brain_log_note_move(turn, turn->self->position, 0, ACCEPTED);
}

static TargetOrder order_on(Turn *turn, const Body *target) {
    return (TargetOrder){turn->animal->next_order++, target->id};
}

static bool is_animal(const Body *target) {
    return target != NULL && !body_is_plant(target);
}

static Refusal attack_refusal(const Turn *turn, const Body *target) {
    const Body *self = turn->self;
    if (!is_animal(target)) {
        return REFUSED_NO_TARGET;
    }
    if (target->id == self->id) {
        return REFUSED_SELF;
    }
    if (self->diet == DIET_CARNIVORE || events_have_attacker(&turn->animal->events, target->id)) {
        return ACCEPTED;
    }
    if (body_is_fed(self)) {
        return REFUSED_UNPROVOKED;
    }
    return turn->world->rules.hungry_attacks ? ACCEPTED : REFUSED_BY_RULES;
}

Refusal turn_attack(Turn *turn, const Body *target) {
    const Refusal refusal = attack_refusal(turn, target);
    if (refusal == ACCEPTED) {
        turn->animal->orders.attack = order_on(turn, target);
    }
    brain_log_note_order(turn, ORDER_ATTACK, target, refusal);
    return refusal;
}

Refusal turn_defend(Turn *turn, const Body *target) {
    const Refusal refusal = is_animal(target) ? ACCEPTED : REFUSED_NO_TARGET;
    if (refusal == ACCEPTED) {
        turn->animal->orders.defense = order_on(turn, target);
    }
    brain_log_note_order(turn, ORDER_DEFEND, target, refusal);
    return refusal;
}

static Refusal order_bite(Turn *turn, const Body *target) {
    const Body *self = turn->self;
    if (target == NULL) {
        return REFUSED_NO_TARGET;
    }
    if (body_energy_state(self) == ENERGY_FULL) {
        return REFUSED_FULL;
    }
    const Sighting *seen = survey_look_up(&turn->survey, target->id);
    const Body *food = seen != NULL
                           ? seen->body
                           : bodies_find_near(turn->world, self, body_sight(self), target->id);
    if (food == NULL) {
        return REFUSED_OUT_OF_SIGHT;
    }
    if (body_gap(&turn->world->grid.space, self, food) > 0 ||
        terrain_separates(turn->world, self, food)) {
        return REFUSED_NOT_TOUCHING;
    }
    if (body_is_plant(food) != (self->diet == DIET_HERBIVORE)) {
        return REFUSED_WRONG_FOOD;
    }
    if (body_is_living_animal(food)) {
        return REFUSED_STILL_ALIVE;
    }
    turn->animal->orders.bite = order_on(turn, food);
    turn->animal->orders.eats_litter = false;
    turn->animal->orders.food = world_ref_of(turn->world, food);
    return ACCEPTED;
}

Refusal turn_eat(Turn *turn, const Body *target) {
    const Refusal refusal = order_bite(turn, target);
    brain_log_note_order(turn, ORDER_EAT, target, refusal);
    return refusal;
}

static Refusal litter_refusal(const Turn *turn) {
    if (world_lifestyle(turn->world, turn->self) != LIFESTYLE_DECOMPOSER) {
        return REFUSED_LIFESTYLE;
    }
    if (body_energy_state(turn->self) == ENERGY_FULL) {
        return REFUSED_FULL;
    }
    return world_soil_under(turn->world, turn->self).litter > 0 ? ACCEPTED : REFUSED_NO_LITTER;
}

Refusal turn_eat_litter(Turn *turn) {
    const Refusal refusal = litter_refusal(turn);
    if (refusal == ACCEPTED) {
        turn->animal->orders.bite = (TargetOrder){0};
        turn->animal->orders.eats_litter = true;
    }
    brain_log_note_order(turn, ORDER_EAT_LITTER, NULL, refusal);
    return refusal;
}

static Refusal web_refusal(const Turn *turn) {
    if (world_lifestyle(turn->world, turn->self) != LIFESTYLE_WEAVER) {
        return REFUSED_LIFESTYLE;
    }
    return turn->self->energy > 2 * WEB_PRICE ? ACCEPTED : REFUSED_NOT_FED;
}

Refusal turn_spin_web(Turn *turn) {
    const Refusal refusal = web_refusal(turn);
    turn->animal->orders.spins = refusal == ACCEPTED;
    brain_log_note_order(turn, ORDER_SPIN_WEB, NULL, refusal);
    return refusal;
}

Refusal turn_crouch(Turn *turn) {
    const Refusal refusal = turn->world->rules.crouch ? ACCEPTED : REFUSED_BY_RULES;
    turn->animal->orders.crouches = refusal == ACCEPTED;
    brain_log_note_order(turn, ORDER_CROUCH, NULL, refusal);
    return refusal;
}

Refusal turn_set_antennas(Turn *turn, int32_t antennas) {
    if (antennas == turn->animal->orders.antennas) {
        return ACCEPTED;
    }
    const Refusal refusal = antennas >= 0 && antennas <= 99 ? ACCEPTED : REFUSED_OUT_OF_RANGE;
    if (refusal == ACCEPTED) {
        turn->animal->orders.antennas = (uint8_t)antennas;
    }
    brain_log_note_signal(turn, antennas, refusal);
    return refusal;
}

void turn_set_activity(Turn *turn, Activity activity) {
    turn->animal->orders.activity = (uint8_t)activity;
}

bool turn_remember(Turn *turn, const void *data, size_t size) {
    if (size <= TURN_MAX_MEMORY) {
        bytes_set(&turn->animal->memory, data, size);
    }
    return size <= TURN_MAX_MEMORY;
}

void turn_fail(Turn *turn, const char *place, const char *cause) {
    Animal *animal = turn->animal;
    if (animal->orders.breed) {
        bytes_clear(&animal->child_dna);
        animal->breed_order = 0;
    }
    clear_orders(turn);
    animal->next_order = turn->first_order;
    free(animal->fault);
    animal->fault = fault_create(place, cause);
    Error brief; /* a brain log's line has no room for the folder */
    error_set(&brief, "%s: %s", path_name(place), cause);
    brain_log_note_fault(turn, brief.message);
}
