#include "mind/instinct.h"

#include "mind/acts.h"
#include "mind/judgment.h"
#include "mind/perception.h"
#include "mind/player_targets.h"
#include "mind/task.h"
#include "sim/rules/anatomy.h"

#include <math.h>

enum {
    BRISK_WALK = CELL_SIZE, /* pixels a tick */
    CLOSING_SPEED = 5,      /* pixels a tick faster than its quarry */
    PATIENCE = 40,          /* turns without coming nearer */
};

static const ControlInput *control_input_of(const Mind *mind) {
    return &mind->turn->world->player_control.input;
}

static bool is_asked(const Mind *mind, Control control) {
    return (control_input_controls(control_input_of(mind)) & control) != 0;
}

static int32_t full_speed(const Mind *mind) {
    const int32_t top = body_top_speed(mind->self);
    return is_asked(mind, CONTROL_SPRINT) ? top : int_min(top, BRISK_WALK);
}

static void guard_itself(Mind *mind) {
    const Body *foe = NULL;
    for (int32_t i = 0; i < mind->known.count; i++) {
        const Body *other = mind->known.items[i]->body;
        if (task_is_within(mind, mind->known.items[i], STRIKE_GAP) &&
            judge_by_instinct(mind, PIECE_IS_THREAT, other) &&
            (foe == NULL || events_have_attacker(mind->events, other->id))) {
            foe = other;
        }
    }
    if (foe != NULL) {
        turn_defend(mind->turn, foe);
    }
}

/* Both are true if the order was placed. The target may be NULL. */
static bool bite(Mind *mind, const Sighting *food) {
    return food != NULL && food->gap == 0 && turn_eat(mind->turn, food->body) == ACCEPTED;
}

static bool strike(Mind *mind, const Sighting *foe) {
    return foe != NULL && task_is_within(mind, foe, STRIKE_GAP) &&
           turn_attack(mind->turn, foe->body) == ACCEPTED;
}

/* One that is busy with what it has walked into does not slip round it. */
static void walk(Mind *mind, bool is_busy) {
    const Point push = control_input_push(control_input_of(mind));
    if (is_busy || !point_equal(push, control_input_of(mind)->last_push) ||
        point_extent(push) == 0) {
        task_end(mind);
    }
    if (point_extent(push) == 0) {
        return;
    }
    const double share = sqrt((double)point_norm(push)) / COMMAND_FULL_PUSH;
    const int32_t speed =
        int_clamp((int32_t)(share * full_speed(mind) + 0.5), MIN_SPEED, full_speed(mind));
    const int32_t pace = task_pace(mind, speed);
    const Point step =
        is_busy ? direct_step_straight(mind, push, pace) : direct_step_around(mind, push, pace);
    if (point_extent(step) > 0) {
        turn_move_to(mind->turn, point_add(mind->self->position, step), speed);
    }
}

static void go_after(Mind *mind, const Body *quarry) {
    task_take_up(mind, TASK_PLAYER, quarry->id, quarry->position, task_touching(mind, quarry));
}

static void set_out(Mind *mind) {
    const ControlInput *input = control_input_of(mind);
    const Sighting *quarry = list_find(&mind->known, input->quarry);
    task_end(mind);
    if (quarry != NULL) {
        go_after(mind, quarry->body);
    } else {
        const Box bounds = walker_bounds(mind->land.space, body_cell_radius(mind->self));
        task_take_up(mind, TASK_PLAYER, NOBODY, box_clamp(bounds, input->goal), 0);
    }
}

/* True while there is more to eat, and room for it. */
static bool dine(Mind *mind, const Sighting *food) {
    return player_targets_is_edible(mind, food->body) && bite(mind, food) &&
           edible_morsels(mind->rules, food->body) > body_bite(mind->self);
}

/* It aims a step ahead, and runs no faster than it needs to. False if it gives up. */
static bool close_in(Mind *mind, const Sighting *quarry) {
    const Body *body = quarry->body;
    const Point stride = body_is_alive(body) ? stride_of(body) : (Point){0, 0};
    const bool hunts = player_targets_is_game(mind, body);
    if (hunts && strike(mind, quarry)) {
        mind->notes.trip.stalled = 0;
    }
    if (task_is_within(mind, quarry, 0) && point_extent(stride) == 0) {
        turn_stop(mind->turn);
        return hunts || dine(mind, quarry);
    }
    const int32_t needed = hunts ? (int32_t)point_length(stride) + CLOSING_SPEED : 0;
    task_take_up(mind, TASK_PLAYER, body->id, point_add(body->position, stride), 0);
    return task_travel(mind, int_max(full_speed(mind), needed), PATIENCE);
}

/* A quarry that is out of sight is sought where it was last seen. */
static void carry_on(Mind *mind) {
    const Sighting *quarry = list_find(&mind->known, mind->notes.target);
    const bool goes_on =
        mind->notes.task == TASK_PLAYER &&
        (quarry != NULL ? close_in(mind, quarry) : task_travel(mind, full_speed(mind), PATIENCE));
    if (!goes_on) {
        task_end(mind);
    }
}

static void obey(Mind *mind) {
    const Sighting *food = is_asked(mind, CONTROL_EAT) ? player_targets_food(mind) : NULL;
    const Sighting *foe = is_asked(mind, CONTROL_ATTACK) ? player_targets_foe(mind) : NULL;
    const bool strikes = strike(mind, foe);
    if (is_asked(mind, CONTROL_EAT) && player_targets_prefers_litter(mind, food)) {
        turn_eat_litter(mind->turn);
        food = NULL;
    }
    if (is_asked(mind, CONTROL_ATTACK) && foe == NULL && player_targets_lacks_web(mind)) {
        turn_spin_web(mind->turn);
    }
    if (is_asked(mind, CONTROL_WALK)) {
        walk(mind, bite(mind, food) || strikes);
        return;
    }
    if (is_asked(mind, CONTROL_GO)) {
        set_out(mind);
    } else if (foe != NULL && player_targets_is_game(mind, foe->body)) {
        go_after(mind, foe->body);
    } else if (food != NULL && body_energy_state(mind->self) != ENERGY_FULL) {
        go_after(mind, food->body);
    }
    carry_on(mind);
}

/* Others take a sprint for a chase or a flight, and a still, crouching ambusher for no threat. */
static Activity bearing(const Mind *mind) {
    const Animal *animal = mind->turn->animal;
    const Activity activity = apparent_activity(mind);
    if (activity == ACTIVITY_WANDERING && animal->orders.move.speed > BRISK_WALK &&
        !animal->orders.crouches) {
        return mind->self->diet == DIET_CARNIVORE ? ACTIVITY_CHASING : ACTIVITY_FLEEING;
    }
    if (activity == ACTIVITY_RESTING && animal->entrant > 0) { /* or it would forfeit */
        return ACTIVITY_RACING;
    }
    const bool hides = animal->orders.crouches && has_habit(mind, HABIT_AMBUSH);
    return activity == ACTIVITY_RESTING && hides ? ACTIVITY_LURKING : activity;
}

static void think(Turn *turn, void *context) {
    (void)context;
    Mind mind;
    player_targets_awaken(&mind, turn);
    if (control_input_of(&mind)->crouches) {
        turn_crouch(turn);
    }
    if (is_asked(&mind, CONTROL_BREED)) {
        turn_breed(turn, NULL, 0);
    }
    guard_itself(&mind);
    obey(&mind);
    turn_set_antennas(turn, 0);
    turn_set_activity(turn, bearing(&mind));
    memorize(&mind);
}

Brain player_brain(void) {
    return (Brain){.think = think};
}
