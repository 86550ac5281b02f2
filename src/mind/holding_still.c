/* The habits of holding still. An ambusher lurks, and now and then moves on to try another spot. An
 * armored animal never runs, but braces itself until the hunter tires of it. And at
 * bedtime an animal sleeps, unless it is hungry or has a meal in sight. */
#include "mind/acts.h"
#include "mind/task.h"

enum { LURKING_TURNS = 70, MOVING_TURNS = 30 };
enum { BRACING_GAP = 2 }; /* cells */

bool lurk(Mind *mind) {
    const Body *self = mind->self;
    const uint32_t moment = (self->age + self->id) % (LURKING_TURNS + MOVING_TURNS);
    if (!has_habit(mind, HABIT_AMBUSH) || moment >= LURKING_TURNS) {
        return false;
    }
    task_end(mind);
    turn_set_activity(mind->turn, ACTIVITY_LURKING);
    return true;
}

bool stand_ground(Mind *mind) {
    const SightingList *threats = &mind->lists[LIST_THREATS];
    for (int32_t i = 0; i < threats->count; i++) {
        if (threats->items[i]->gap <= BRACING_GAP) {
            task_end(mind);
            turn_set_activity(mind->turn, ACTIVITY_BRACING);
            return true;
        }
    }
    return false;
}

bool go_to_sleep(Mind *mind) {
    const Body *self = mind->self;
    if (!turn_is_bedtime(mind->turn) || !body_is_fed(self)) {
        return false;
    }
    const bool has_meal_in_mind = self->activity == ACTIVITY_GRAZING ||
                                  mind->notes.task == TASK_FOOD ||
                                  mind->lists[LIST_FOOD].count + mind->lists[LIST_PREY].count > 0;
    if (mind->notes.hungry && has_meal_in_mind) {
        return false;
    }
    task_end(mind);
    turn_set_activity(mind->turn, ACTIVITY_RESTING);
    return true;
}
