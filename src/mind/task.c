#include "mind/task.h"

enum { PINNED_TURNS = 3 }; /* of patience, lost by a bump that leaves it about where it stood */

bool task_is_shunned(const Mind *mind, BodyId id) {
    for (int32_t i = 0; i < SHUNNED_BODIES; i++) {
        const Shunned *shunned = &mind->notes.shunned[i];
        if (shunned->body == id && shunned->until > mind->self->age) {
            return true;
        }
    }
    return false;
}

const Sighting *task_next_choice(const Mind *mind, ListKind list) {
    const SightingList *choices = &mind->lists[list];
    for (int32_t i = 0; i < choices->count; i++) {
        const BodyId id = choices->items[i]->body->id;
        if (id != mind->notes.target && !task_is_shunned(mind, id)) {
            return choices->items[i];
        }
    }
    return NULL;
}

const Sighting *task_choose(const Mind *mind, ListKind list) {
    const Sighting *present = list_find(&mind->lists[list], mind->notes.target);
    return present != NULL ? present : task_next_choice(mind, list);
}

void task_take_up(Mind *mind, Task task, BodyId target, Point destination, int32_t reach) {
    Notes *notes = &mind->notes;
    const Space *space = &mind->turn->world->grid.space;
    destination = box_clamp(space_box(space), space_wrap(space, destination));
    if (notes->task == task && notes->target == target) {
        trip_redirect(&notes->trip, space, destination);
        return;
    }
    notes->task = task;
    notes->target = target;
    notes->trip = trip_start(destination, reach);
    notes->chase_cost = 0;
}

int32_t task_touching(const Mind *mind, const Body *other) {
    return body_cell_radius(mind->self) + body_cell_radius(other) + 1;
}

void task_see_bodies(const Mind *mind, Scene *scene) {
    const Point cell = cell_of(mind->self->position);
    for (int32_t i = 0; i < mind->known.count; i++) {
        const Sighting *other = mind->known.items[i];
        if (other->body->id != mind->notes.target) {
            const Box square =
                box_around(point_add(cell, other->cells), body_cell_radius(other->body));
            scene_add(scene, (Obstacle){square, body_is_plant(other->body)});
        }
    }
}

static void look(const void *mind, Scene *scene) {
    task_see_bodies(mind, scene);
}

static bool touches_target_through_wall(const Mind *mind) {
    const Sighting *target = list_find(&mind->known, mind->notes.target);
    return target != NULL && target->gap == 0 && !task_is_within(mind, target, 0);
}

/* Running into the target is no bump, unless a wall is in the way too. Neither is one that ended an
 * earlier trip. */
static bool has_bumped(const Mind *mind) {
    const Blocker *blocker = &mind->events->blocker;
    return events_have(mind->events, EVENT_BLOCKED) && mind->notes.trip.closest != INT32_MAX &&
           (blocker->kind != BLOCKER_BODY || blocker->body != mind->notes.target ||
            touches_target_through_wall(mind));
}

/* A search cares about all the ground that it has covered. Measuring that is left to the rare turn
 * on which anything has changed at all. */
static bool is_disturbed(const Mind *mind) {
    const Turn *turn = mind->turn;
    return turn_is_disturbed(turn, WORLD_MAX_SIDE / CELL_SIZE) &&
           turn_is_disturbed(turn, TRIP_TERRAIN_RANGE +
                                       search_extent(turn->animal->search, mind->land.space,
                                                     cell_of(mind->self->position)));
}

Walker task_walker(Mind *mind, int32_t speed, Bump *bump) {
    Animal *animal = mind->turn->animal;
    const Blocker *blocker = &mind->events->blocker;
    *bump = (Bump){blocker->kind == BLOCKER_WALL, blocker->cell, blocker->cell_radius};
    return (Walker){
        .land = &mind->land,
        .position = mind->self->position,
        .cell_radius = body_cell_radius(mind->self),
        .speed = int_clamp(speed, MIN_SPEED, body_top_speed(mind->self)),
        .avoid = mind->species->avoid,
        .bump = has_bumped(mind) ? bump : NULL,
        .disturbed = is_disturbed(mind),
        .dice = &mind->turn->dice,
        .look = look,
        .context = mind,
        .search = &animal->search,
        .limits = mind->limits,
        .record = animal->record,
    };
}

static bool is_pinned(const Body *self) {
    return point_extent(stride_of(self)) <= 2;
}

bool task_travel(Mind *mind, int32_t speed, int32_t patience) {
    Bump bump;
    Walker walker = task_walker(mind, speed, &bump);
    speed = walker.speed;
    walker.speed = task_pace(mind, speed);
    if (walker.bump != NULL && is_pinned(mind->self)) {
        mind->notes.trip.stalled += PINNED_TURNS;
    }
    Point step;
    const TripStatus status = trip_steer(&mind->notes.trip, &walker, &step);
    if (status == TRIP_ARRIVED || status == TRIP_BLOCKED || mind->notes.trip.stalled > patience) {
        return false;
    }
    if (status == TRIP_THINKING) {
        turn_stop(mind->turn);
        return true;
    }
    const Refusal refusal = turn_move_to(mind->turn, step, speed);
    if (mind->turn->animal->brain_log != NULL) {
        const Sighting *target = list_find(&mind->known, mind->notes.target);
        brain_log_note_trip(mind->turn, mind->notes.trip.destination,
                            target != NULL ? target->body : NULL, speed, refusal);
    }
    return refusal == ACCEPTED;
}

void task_end(Mind *mind) {
    Animal *animal = mind->turn->animal;
    mind->notes.task = TASK_NONE;
    mind->notes.target = NOBODY;
    search_destroy(animal->search);
    animal->search = NULL;
    turn_stop(mind->turn);
}

void task_give_up(Mind *mind, int32_t turns) {
    Shunned *shunned = mind->notes.shunned;
    Shunned *soonest_over = shunned;
    for (int32_t i = 1; i < SHUNNED_BODIES; i++) {
        soonest_over = shunned[i].until < soonest_over->until ? &shunned[i] : soonest_over;
    }
    *soonest_over = (Shunned){mind->notes.target, mind->self->age + turns};
    task_end(mind);
}
