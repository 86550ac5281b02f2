#include "ui/hands.h"

#include "ui/past.h"
#include "ui/stick.h"

enum {
    TURNS_A_TICK = 3,            /* of the stick, at most */
    LEADING_STEP = 2 * CELL_SIZE /* by which a held pointer must have moved over the ground */
};

static bool is_gripped(const Hands *hands, Grip grip) {
    return hands->holders[grip] != NO_HOLDER;
}

/* Keys come before the stick. */
static Point push_of(const Hands *hands) {
    const Point keys = {is_gripped(hands, GRIP_EAST) - is_gripped(hands, GRIP_WEST),
                        is_gripped(hands, GRIP_SOUTH) - is_gripped(hands, GRIP_NORTH)};
    return point_extent(keys) > 0 ? point_scale(keys, COMMAND_FULL_PUSH) : hands->stick;
}

static uint32_t controls_of(const Hands *hands) {
    return (point_extent(push_of(hands)) > 0 ? CONTROL_WALK : 0U) |
           (is_gripped(hands, GRIP_SPRINT) ? CONTROL_SPRINT : 0U) |
           (is_gripped(hands, GRIP_EAT) ? CONTROL_EAT : 0U) |
           (is_gripped(hands, GRIP_ATTACK) ? CONTROL_ATTACK : 0U);
}

static bool has_news(const Hands *hands) {
    return hands->is_in_touch && (controls_of(hands) != hands->sent_controls ||
                                  !point_equal(push_of(hands), hands->sent_push));
}

/* With all that is held added to it. */
static void send(Game *game, Command command) {
    Hands *hands = &game->visit.hands;
    if (!game_is_creature(game)) {
        return;
    }
    hands->is_in_touch = true;
    hands->sent_controls = controls_of(hands);
    hands->sent_push = push_of(hands);
    hands->sent_at = game->now;
    command.kind = COMMAND_STEER;
    command.controls |= hands->sent_controls;
    command.from = hands->sent_push;
    game_submit(game, command);
    game->visit.follows = game->visit.follows || command.controls != 0;
}

static void send_news(Game *game, bool is_meant) {
    const Hands *hands = &game->visit.hands;
    if (has_news(hands) || (is_meant && !hands->is_in_touch)) {
        send(game, (Command){0});
    }
}

void hands_grip(Game *game, Grip grip, Holder holder, bool is_meant) {
    Hands *hands = &game->visit.hands;
    hands->holders[grip] = holder != NO_HOLDER ? holder : HOLDER_POINTER;
    send_news(game, is_meant);
    if (holder == NO_HOLDER) {
        hands_release(game, HOLDER_POINTER);
    }
}

void hands_release(Game *game, Holder holder) {
    Hands *hands = &game->visit.hands;
    bool was_holding = false;
    for (Grip grip = 0; grip < GRIP_COUNT; grip++) {
        if (holder != NO_HOLDER && hands->holders[grip] == holder) {
            hands->holders[grip] = NO_HOLDER;
            was_holding = true;
        }
    }
    if (was_holding) {
        send_news(game, false);
    }
}

/* Starting and stopping go at once; a turn waits for hands_update. */
void hands_tilt(Game *game, Vector tilt) {
    Hands *hands = &game->visit.hands;
    const bool was_pushed = point_extent(hands->stick) > 0;
    hands->stick = stick_push(tilt, hands->stick);
    if (was_pushed != (point_extent(hands->stick) > 0)) {
        send_news(game, !was_pushed);
    }
}

void hands_tap(Game *game, Control control) {
    send(game, (Command){.controls = control});
}

void hands_point(Game *game, Point goal, BodyId quarry) {
    const Point point = space_wrap(&game->frame->space, goal);
    game->visit.hands.goal = goal;
    send(game, (Command){.controls = CONTROL_GO, .point = point, .body = quarry});
}

static bool has_waited(const Game *game, double ticks) {
    return game->now >= game->visit.hands.sent_at + ticks / (TICKS_PER_SECOND * game->pace.speed);
}

void hands_lead(Game *game, Point goal) {
    const Hands *hands = &game->visit.hands;
    if (hands->is_in_touch && has_waited(game, 1) &&
        point_extent(point_subtract(goal, hands->goal)) >= LEADING_STEP) {
        hands_point(game, goal, NOBODY);
    }
}

void hands_let_go(Game *game, bool loses_touch) {
    Hands *hands = &game->visit.hands;
    const Point stick = hands->stick;
    SDL_zeroa(hands->holders);
    hands->stick = (Point){0, 0};
    send_news(game, false);
    hands->stick = loses_touch ? stick : hands->stick; /* or its next wobble would be a new push */
    hands->is_in_touch = hands->is_in_touch && !loses_touch;
}

/* A save, or the end of a history, may have been left with something held. */
static void get_in_touch(Game *game) {
    Hands *hands = &game->visit.hands;
    const Reins *reins = &game->frame->avatar.reins;
    hands->is_in_touch = true;
    hands->sent_controls = reins->held;
    hands->sent_push = (reins->held & CONTROL_WALK) != 0 ? reins->push : (Point){0, 0};
}

bool hands_update(Game *game) {
    Hands *hands = &game->visit.hands;
    if (!game_is_creature(game)) {
        return false;
    }
    if (game->dialog != DIALOG_NONE) {
        hands_let_go(game, false);
    }
    if (!hands->is_in_touch && !game->pace.paused && past_has_arrived(game) &&
        !past_is_shown(game)) {
        get_in_touch(game);
    }
    if (has_waited(game, 1.0 / TURNS_A_TICK)) {
        send_news(game, false);
    }
    return has_news(hands);
}
