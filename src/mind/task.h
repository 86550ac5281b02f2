/* Taking up a task, travelling on it by the species' way around obstacles, and giving it up. */
#ifndef MIND_TASK_H
#define MIND_TASK_H

#include "mind/mind.h"
#include "sim/core/terrain.h"
#include "sim/ecology/habitat.h"

/* The first in the list, but for its target, that it has not given up on. NULL if there is none. */
const Sighting *task_next_choice(const Mind *mind, ListKind list);

/* The present target while that stays in the list, or else the next choice. */
const Sighting *task_choose(const Mind *mind, ListKind list);

/* Starts the task, or carries on with it if it has that one already. It may end `reach` cells
 * short of the destination. */
void task_take_up(Mind *mind, Task task, BodyId target, Point destination, int32_t reach);

/* The reach at which it touches another body. */
int32_t task_touching(const Mind *mind, const Body *other);

/* Whether the other is within `gap` cells, which is 0 or 1, with no rock or water between. */
static inline bool task_is_within(const Mind *mind, const Sighting *other, int32_t gap) {
    return other->gap <= gap && !terrain_separates(mind->turn->world, mind->self, other->body);
}

/* Pixels that it will cover in this tick, under an order for `speed`. */
static inline int32_t task_pace(const Mind *mind, int32_t speed) {
    return habitat_pace(mind->turn->world, mind->self, mind->turn->animal, speed);
}

/* Orders this turn's step. False if the trip is over: it has arrived, is blocked for good, or has
 * made no progress for `patience` turns. */
bool task_travel(Mind *mind, int32_t speed, int32_t patience);

/* Ends the task, and stands still unless a later order says otherwise. */
void task_end(Mind *mind);

/* Ends it, and sets its target aside for some turns. */
void task_give_up(Mind *mind, int32_t turns);

/* Whether it has set this body aside. */
bool task_is_shunned(const Mind *mind, BodyId id);

/* Adds the bodies that it knows of, but for its target. */
void task_see_bodies(const Mind *mind, Scene *scene);

/* The animal as its trip sees it. `bump` is room for what the result may point to. */
Walker task_walker(Mind *mind, int32_t speed, Bump *bump);

#endif
