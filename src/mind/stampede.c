/* One of a herd that flees raises its antennas, and those who see them run the same way. */
#include "base/compass.h"
#include "mind/acts.h"
#include "mind/task.h"

enum {
    RUN = 96,        /* pixels */
    NEAR_ENOUGH = 3, /* cells */
    PATIENCE = 2,    /* turns without coming nearer */
};

void signal_herd(Mind *mind, bool is_alarmed) {
    if (has_habit(mind, HABIT_HERD)) {
        turn_set_antennas(mind->turn, is_alarmed ? ANTENNAS_ALARM : ANTENNAS_CALM);
    }
}

static const Body *find_sentinel(const Mind *mind) {
    for (int32_t i = 0; i < mind->kin.count; i++) {
        const Body *other = mind->kin.items[i]->body;
        if (other->antennas == ANTENNAS_ALARM) {
            return other;
        }
    }
    return NULL;
}

bool stampede(Mind *mind) {
    const Body *self = mind->self;
    const Body *sentinel = has_habit(mind, HABIT_HERD) ? find_sentinel(mind) : NULL;
    if (sentinel != NULL && body_is_fed(self) && mind->notes.task != TASK_STAMPEDE) {
        const int32_t way = compass_direction(heading_of(sentinel));
        task_end(mind);
        task_take_up(mind, TASK_STAMPEDE, NOBODY,
                     point_add(self->position, compass_offset(way, RUN)), NEAR_ENOUGH);
    }
    if (mind->notes.task != TASK_STAMPEDE) {
        return false;
    }
    if (!task_travel(mind, int_min(FLIGHT_SPEED, body_top_speed(self)), PATIENCE)) {
        task_end(mind);
        return false;
    }
    turn_set_activity(mind->turn, ACTIVITY_STAMPEDING);
    return true;
}
