/* The order to breed, and why it may be refused. */
#include "sim/turn/turn.h"

#include "sim/ecology/neighbors.h"

Refusal breeding_refusal(const World *world, const Body *body) {
    if (body->incubation != INCUBATION_NONE) {
        return REFUSED_ALREADY_BREEDING;
    }
    if (!body_is_adult(body)) {
        return REFUSED_NOT_ADULT;
    }
    if (!body_is_fed(body)) {
        return REFUSED_NOT_FED;
    }
    if (body->breed_wait > 0) {
        return REFUSED_TOO_SOON;
    }
    return body_is_plant(body)
               ? ACCEPTED
               : neighbors_refusal(&world->rules, body->diet, neighbors_of(world, body));
}

Refusal turn_breed_refusal(const Turn *turn) {
    return turn->animal->orders.breed ? REFUSED_ALREADY_BREEDING
                                      : breeding_refusal(turn->world, turn->self);
}

bool turn_can_breed(const Turn *turn) {
    return turn_breed_refusal(turn) == ACCEPTED;
}

Refusal turn_breed(Turn *turn, const void *dna, size_t size) {
    Animal *animal = turn->animal;
    Refusal refusal = turn_breed_refusal(turn);
    if (refusal == ACCEPTED && size > TURN_MAX_DNA) {
        refusal = REFUSED_DNA_TOO_LONG;
    }
    if (refusal == ACCEPTED) {
        animal->orders.breed = true;
        animal->breed_order = animal->next_order++;
        bytes_set(&animal->child_dna, dna, size);
    }
    brain_log_note_order(turn, ORDER_BREED, NULL, refusal);
    return refusal;
}
