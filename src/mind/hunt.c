/* Runs prey down, for as long as the meal is worth more than the chase has cost. */
#include "mind/acts.h"
#include "mind/judgment.h"
#include "mind/task.h"

#include <math.h>

enum {
    CLOSING_SPEED = 9, /* pixels a tick faster than the prey */
    LONGEST_LEAD = 4,  /* ticks of the prey's course that it aims ahead */
    SPRINT_TICKS = 20, /* it runs no faster than its energy could keep up for so long */
    PATIENCE = 15,     /* turns without coming nearer */
    SHUNNED_TURNS = 60,
    BREATHER_TURNS = 8, /* after a failed chase */
    CREEPING_SPEED = 1, /* pixels a tick faster than prey that has not taken fright */
    ARMOR_ODDS = 4,     /* it gives up after one blow in so many on braced prey */
};

/* Sprinters and scavengers creep up, and run flat out once the prey does. */
static int32_t closing_speed(const Mind *mind, const Sighting *prey) {
    if (prey->gap <= STRIKE_GAP) {
        return CLOSING_SPEED / 2;
    }
    if (!has_habit(mind, HABIT_SPRINT) && !has_habit(mind, HABIT_SCAVENGE)) {
        return CLOSING_SPEED;
    }
    return prey->body->activity == ACTIVITY_FLEEING ? body_top_speed(mind->self) : CREEPING_SPEED;
}

static bool tires_of_armor(const Mind *mind, const Body *prey) {
    return prey->activity == ACTIVITY_BRACING && dice_one_in(&mind->turn->dice, ARMOR_ODDS);
}

static int32_t chase_speed(const Mind *mind, const Sighting *prey) {
    const Body *self = mind->self;
    const int32_t wanted = (int32_t)point_length(stride_of(prey->body)) + closing_speed(mind, prey);
    const int32_t affordable = (int32_t)sqrt(self->energy / body_move_cost(self, 1, SPRINT_TICKS));
    return int_clamp(int_min(wanted, affordable), MIN_SPEED, body_top_speed(self));
}

/* Where the prey will be when the hunter gets there. */
static Point aim_at(const Sighting *prey, int32_t speed) {
    const int32_t lead = int_clamp(prey->gap * CELL_SIZE / speed, 1, LONGEST_LEAD);
    return point_add(prey->body->position, point_scale(stride_of(prey->body), lead));
}

static bool is_known_armor(const Mind *mind, const Body *prey) {
    return prey->activity == ACTIVITY_BRACING && task_is_shunned(mind, prey->id);
}

/* It keeps to its quarry, unless another blunders within reach. */
static const Sighting *choose_prey(const Mind *mind) {
    const Sighting *chosen = task_choose(mind, LIST_PREY);
    const SightingList *prey = &mind->lists[LIST_PREY];
    const bool close =
        chosen != NULL && (task_is_within(mind, chosen, STRIKE_GAP) || chosen->body->wounds > 0);
    for (int32_t i = 0; !close && i < prey->count; i++) {
        if (task_is_within(mind, prey->items[i], STRIKE_GAP) &&
            !is_known_armor(mind, prey->items[i]->body)) {
            return prey->items[i];
        }
    }
    return chosen;
}

bool chase(Mind *mind, const Sighting *prey) {
    const Body *self = mind->self;
    Notes *notes = &mind->notes;
    const int32_t speed = chase_speed(mind, prey);
    task_take_up(mind, TASK_CHASE, prey->body->id, aim_at(prey, speed),
                 task_touching(mind, prey->body));
    notes->chase_cost += (float)body_move_cost(self, speed, speed);

    const bool strikes =
        task_is_within(mind, prey, STRIKE_GAP) && turn_attack(mind->turn, prey->body) == ACCEPTED;
    const bool pays = notes->chase_cost < meal_energy(mind, prey->body);
    if (strikes) {
        notes->trip.stalled = 0;
    }
    const bool gains = task_travel(mind, speed, PATIENCE);
    if (strikes ? tires_of_armor(mind, prey->body) : !(gains && pays)) {
        task_give_up(mind, SHUNNED_TURNS);
        notes->rest_until = self->age + BREATHER_TURNS;
        return false;
    }
    turn_set_activity(mind->turn, strikes ? ACTIVITY_ATTACKING : ACTIVITY_CHASING);
    return true;
}

bool hunt(Mind *mind) {
    const Sighting *prey = mind->self->age >= mind->notes.rest_until ? choose_prey(mind) : NULL;
    return prey != NULL && judge(mind, PIECE_WANTS_ATTACK, prey->body) && chase(mind, prey);
}
