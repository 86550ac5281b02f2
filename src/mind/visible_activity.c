#include "mind/instinct.h"

Activity apparent_activity(const Mind *mind) {
    const Orders *orders = &mind->turn->animal->orders;
    if (orders->attack.target != NOBODY) {
        return ACTIVITY_ATTACKING;
    }
    if (orders->bite.target != NOBODY) {
        return mind->self->diet == DIET_CARNIVORE ? ACTIVITY_FEEDING : ACTIVITY_GRAZING;
    }
    if (orders->eats_litter || orders->spins) {
        return orders->spins ? ACTIVITY_SPINNING : ACTIVITY_GRAZING;
    }
    if (!turn_is_moving(mind->turn)) {
        return orders->defense.target != NOBODY ? ACTIVITY_DEFENDING : ACTIVITY_RESTING;
    }
    const bool is_sent = mind->notes.task == TASK_SCRIPTED_WALK || mind->notes.task == TASK_PLAYER;
    const Body *goal = is_sent ? turn_look_up(mind->turn, mind->notes.target) : NULL;
    if (goal == NULL) {
        return ACTIVITY_WANDERING;
    }
    if (!body_is_living_animal(goal)) {
        return ACTIVITY_FORAGING;
    }
    return is_kin(mind, goal) ? ACTIVITY_FOLLOWING : ACTIVITY_CHASING;
}
