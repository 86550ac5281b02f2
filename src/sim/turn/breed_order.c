/* The order to breed, and why it may be refused. */
#include "sim/turn/turn.h"

Refusal breeding_refusal(const Body *body) {
    if (body->incubation != INCUBATION_NONE) {
        return REFUSED_ALREADY_BREEDING;
    }
    if (!body_is_adult(body)) {
        return REFUSED_NOT_ADULT;
    }
    if (!body_is_fed(body)) {
        return REFUSED_NOT_FED;
    }
    return body->breed_wait > 0 ? REFUSED_TOO_SOON : ACCEPTED;
}

Refusal turn_breed(Turn *turn, const void *dna, size_t size) {
    Animal *animal = turn->animal;
    Refusal refusal =
        animal->orders.breed ? REFUSED_ALREADY_BREEDING : breeding_refusal(turn->self);
    if (refusal == ACCEPTED && size > TURN_MAX_DNA) {
        refusal = REFUSED_DNA_TOO_LONG;
    }
    if (refusal == ACCEPTED) {
        animal->orders.breed = true;
        animal->breed_order = animal->next_order++;
        bytes_set(&animal->child_dna, dna, size);
        animal->child_crowding = animal->crowding;
    }
    brain_log_note_order(turn, ORDER_BREED, NULL, refusal);
    return refusal;
}
