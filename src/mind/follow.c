/* Keeps company: a herd animal with the eldest of its kind in sight, and a scavenger with a hunter
 * that may leave it a meal. */
#include "mind/acts.h"
#include "mind/home.h"
#include "mind/judgment.h"
#include "mind/task.h"

enum {
    CLOSE_GAP = 3, /* cells: nearer than this, it walks alongside */
    LEAD = 12,     /* ticks of the leader's course that it aims ahead */
    AMBLING_SPEED = 4,
    PATIENCE = 4, /* turns of bumping */
    SHUNNED_TURNS = 15,
};

static bool is_on_the_hunt(const Body *body) {
    return body->activity == ACTIVITY_PROWLING || body->activity == ACTIVITY_CHASING ||
           body->activity == ACTIVITY_ATTACKING;
}

static const Sighting *choose_leader(const Mind *mind) {
    const bool scavenges = has_habit(mind, HABIT_SCAVENGE);
    if (!scavenges && !has_habit(mind, HABIT_HERD)) {
        return NULL;
    }
    const SightingList *company = scavenges ? &mind->strangers : &mind->kin;
    const Sighting *eldest = NULL;
    for (int32_t i = 0; i < company->count; i++) {
        const Body *other = company->items[i]->body;
        const bool leads = scavenges ? is_on_the_hunt(other) : other->id < mind->self->id;
        if (leads && (eldest == NULL || other->id < eldest->body->id) &&
            !task_is_shunned(mind, other->id) && !home_is_far_from(mind, other->position)) {
            eldest = company->items[i];
        }
    }
    return eldest;
}

/* One that runs short goes its own way, or it would starve behind a full leader. */
bool follow(Mind *mind) {
    const Body *self = mind->self;
    const Sighting *leader = body_is_fed(self) ? choose_leader(mind) : NULL;
    if (leader == NULL) {
        return false;
    }
    const bool is_close = leader->gap <= CLOSE_GAP;
    const Point ahead = point_scale(stride_of(leader->body), LEAD);
    if (is_close && point_extent(ahead) == 0) {
        task_end(mind);
        turn_set_activity(mind->turn, ACTIVITY_RESTING);
        return true;
    }
    const Point from = is_close ? self->position : leader->body->position;
    task_take_up(mind, TASK_FOLLOW, leader->body->id, point_add(from, ahead), 1);
    if (!events_have(mind->events, EVENT_BLOCKED)) {
        mind->notes.trip.stalled = 0; /* keeping up is progress enough */
    }
    if (!task_travel(mind, is_close ? AMBLING_SPEED : walking_speed(self), PATIENCE)) {
        task_give_up(mind, SHUNNED_TURNS);
        return false;
    }
    turn_set_activity(mind->turn, ACTIVITY_FOLLOWING);
    return true;
}
