/* A weaver sits in its web until that falls apart, strolls for a while, and spins another. */
#include "mind/acts.h"
#include "mind/judgment.h"
#include "mind/task.h"

enum {
    STROLLING_TURNS = 40, /* between webs, on average */
    PATIENCE = 12,
};

static bool spin(Mind *mind) {
    if (turn_spin_web(mind->turn) != ACCEPTED) {
        return false;
    }
    task_end(mind);
    turn_set_activity(mind->turn, ACTIVITY_SPINNING);
    return true;
}

bool weave(Mind *mind) {
    Point center;
    if (mind->lifestyle != LIFESTYLE_WEAVER) {
        return false;
    }
    if (!turn_web(mind->turn, &center)) {
        return dice_one_in(&mind->turn->dice, STROLLING_TURNS) && spin(mind);
    }
    if (point_extent(turn_offset(mind->turn, center)) >= CELL_SIZE) {
        task_take_up(mind, TASK_WANDER, NOBODY, center, 0);
        if (task_travel(mind, walking_speed(mind->self), PATIENCE)) {
            turn_set_activity(mind->turn, ACTIVITY_WANDERING);
            return true;
        }
        if (point_extent(turn_offset(mind->turn, center)) > WEB_RADIUS / 2) {
            return spin(mind);
        }
    }
    task_end(mind);
    turn_set_activity(mind->turn, ACTIVITY_LURKING);
    return true;
}
