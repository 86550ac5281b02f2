/* An entrant in a race heeds nothing but its goal. It rests once it is there, or has given up. */
#include "mind/acts.h"
#include "mind/judgment.h"
#include "mind/task.h"

enum { PATIENCE = 200 }; /* turns without progress: enough to try both ways round a thicket */

enum {
    STUBBORN_ODDS = 8,
    LONGEST_RETREAT = 8, /* turns */
    JAM_TURNS =
        2 * LONGEST_RETREAT, /* after a retreat, in which it may only be winning that back */
};

static const Sighting *find_bumped_rival(const Mind *mind) {
    const Blocker *blocker = &mind->events->blocker;
    if (!events_have(mind->events, EVENT_BLOCKED) || blocker->kind != BLOCKER_BODY) {
        return NULL;
    }
    const Sighting *other = list_find(&mind->known, blocker->body);
    return other != NULL && other->body->activity == ACTIVITY_RACING ? other : NULL;
}

/* Two that meet at a gap would wedge each other there, so each backs off for a random while. Now
 * and then one does not, or two with no way past each other would never give up. */
static bool give_way(Mind *mind) {
    const Body *self = mind->self;
    Dice *dice = &mind->turn->dice;
    const Sighting *rival = find_bumped_rival(mind);
    if (rival != NULL && !dice_one_in(dice, STUBBORN_ODDS)) {
        task_end(mind);
        const Point away = point_subtract(self->position, rival->offset);
        turn_move_to(mind->turn, space_wrap(mind->land.space, away), walking_speed(self));
        mind->notes.rest_until = self->age + dice_range(dice, 1, LONGEST_RETREAT);
    }
    return self->age < mind->notes.rest_until;
}

/* Once it has given way, only coming nearer than ever restores its patience. A fresh trip or a
 * step along a path would do so after every retreat. */
static void carry_patience(Mind *mind, int32_t closest, int32_t stalled) {
    Trip *trip = &mind->notes.trip;
    if (mind->notes.rest_until == 0 || trip->closest <= closest - TRIP_REAL_PROGRESS) {
        return;
    }
    const bool is_jammed = mind->self->age < mind->notes.rest_until + JAM_TURNS;
    trip->closest = closest;
    trip->stalled = (uint16_t)int_max(trip->stalled, stalled + is_jammed);
}

/* False if its run is over. */
static bool run_to(Mind *mind, Point goal) {
    if (events_have(mind->events, EVENT_TELEPORTED)) {
        mind->notes.rest_until = 0; /* it has left any jam behind */
    }
    const Trip *trip = &mind->notes.trip;
    const bool is_under_way = point_equal(trip->destination, goal);
    const int32_t closest = trip->closest;
    const int32_t stalled = trip->stalled;
    if (!give_way(mind)) {
        task_take_up(mind, TASK_RACE, NOBODY, goal, 0);
        if (!task_travel(mind, walking_speed(mind->self), PATIENCE)) {
            return false;
        }
    }
    if (is_under_way) {
        carry_patience(mind, closest, stalled);
    }
    return trip->stalled <= PATIENCE;
}

bool race(Mind *mind) {
    const uint32_t entrant = mind->turn->animal->entrant;
    if (entrant == 0) {
        return false;
    }
    const Entrant *entry = &mind->turn->world->race.entrants.items[entrant - 1];
    const bool races = entry->state == ENTRANT_RACING && run_to(mind, entry->goal);
    if (!races) {
        task_end(mind);
    }
    turn_set_activity(mind->turn, races ? ACTIVITY_RACING : ACTIVITY_RESTING);
    return true;
}
