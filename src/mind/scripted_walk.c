#include "mind/scripted_walk.h"

#include "mind/task.h"

enum {
    PATIENCE = 100,           /* turns without coming nearer */
    NEW_GOAL = 6 * CELL_SIZE, /* a destination that moves farther starts a new walk */
};

static const Body *find_occupant(const Mind *mind, Point place) {
    return turn_find_occupant(mind->turn, mind->known.items, mind->known.count, place);
}

Refusal scripted_walk_begin(Mind *mind, Point destination, int32_t speed, const Body *leader) {
    const Refusal refusal = move_refusal(mind->turn, destination, speed);
    if (refusal != ACCEPTED) {
        brain_log_note_trip(mind->turn, destination, leader, speed, refusal);
        return refusal;
    }
    const Space *space = mind->land.space;
    destination = space_wrap(space, destination);
    const Body *target = leader != NULL ? leader : find_occupant(mind, destination);
    if (target == NULL && is_on_scripted_walk(mind) &&
        point_extent(space_offset(space, mind->notes.trip.destination, destination)) > NEW_GOAL) {
        task_end(mind);
    }
    task_take_up(mind, TASK_SCRIPTED_WALK, target != NULL ? target->id : NOBODY, destination,
                 target != NULL ? task_touching(mind, target) : 0);
    mind->notes.scripted_walk = (ScriptedWalk){.speed = (uint16_t)speed, .follows = leader != NULL};
    return ACCEPTED;
}

static bool is_there(const Mind *mind) {
    const Sighting *target = list_find(&mind->known, mind->notes.target);
    return target != NULL ? task_is_within(mind, target, 0)
                          : point_equal(mind->self->position, mind->notes.trip.destination);
}

bool scripted_walk_conclude(Mind *mind, MoveOrder *order, bool *has_arrived) {
    const Notes *notes = &mind->notes;
    if (!is_on_scripted_walk(mind)) {
        return false;
    }
    *has_arrived = is_there(mind);
    if (!*has_arrived && !notes->scripted_walk.is_over) {
        return false;
    }
    *order =
        (MoveOrder){.destination = notes->trip.destination, .speed = notes->scripted_walk.speed};
    task_end(mind);
    return true;
}

void scripted_walk_steer(Mind *mind) {
    Notes *notes = &mind->notes;
    if (!is_on_scripted_walk(mind)) {
        return;
    }
    const Sighting *target = list_find(&mind->known, notes->target);
    if (target != NULL && notes->scripted_walk.follows) {
        trip_redirect(&notes->trip, mind->land.space, target->body->position);
    } else if (target != NULL && find_occupant(mind, notes->trip.destination) != target->body) {
        notes->target = NOBODY;
    }
    if (!task_travel(mind, notes->scripted_walk.speed, PATIENCE)) {
        notes->scripted_walk.is_over = true;
        turn_stop(mind->turn);
    }
}

Point advise_bypass(Mind *mind) {
    Bump bump;
    Walker walker = task_walker(mind, MIN_SPEED, &bump);
    walker.bump = &bump;
    return space_wrap(mind->land.space, trip_sidestep(&walker));
}

Point advise_corner(Mind *mind, Point goal) {
    Bump bump;
    const Walker walker = task_walker(mind, MIN_SPEED, &bump);
    const Space *space = mind->land.space;
    const Trip trip = trip_start(box_clamp(space_box(space), space_wrap(space, goal)), 0);
    Scene scene;
    trip_survey(&trip, &walker, &scene);
    const Point near = space_near(space, trip.destination, walker.position);
    return space_wrap(space, nav_corners(&scene, walker.position, near, NULL));
}
