#include "ui/control/device_tools.h"

#include <math.h>

enum { LEAST_MOVE = DEVICE_RADIUS / 10 }; /* world pixels */
enum { RATIONED_LINGER = 1 };             /* ticks, in a challenge, where each is paid for */

/* All in seconds of the player's time, whatever the speed. */
static const double HELD_SECONDS = 6; /* that each command of a hold is good for */
static const double MOVE_SECONDS = 0.15;
static const double MISTER_LINGERS = 0.8;
static const double LAMP_LINGERS = 10;

static int32_t ticks_in(const Game *game, double seconds) {
    const Pacer *pacer = &game->frame->pacer;
    const bool is_measured = !game->pace.paused && pacer->rate > 0 &&
                             (!isfinite(game->pace.speed) || pacer_is_behind(pacer));
    const double rate =
        is_measured ? pacer->rate : fmin(game->pace.speed, FASTEST_FIXED_SPEED) * TICKS_PER_SECOND;
    return (int32_t)SDL_clamp(seconds * rate, 1, COMMAND_MAX_TICKS);
}

/* Ticks, which only a challenge limits. */
static int32_t stock_left(const Game *game) {
    const Challenge *challenge = &game->frame->challenge;
    const bool mists = game->active.device_hold.kind == COMMAND_MIST;
    return challenge->state == CHALLENGE_OPEN
               ? challenge->device_ticks[mists ? DEVICE_MISTER : DEVICE_LAMP]
               : INT32_MAX;
}

static void run_for(Game *game, int32_t ticks) {
    DeviceHold *hold = &game->active.device_hold;
    const Command command = {hold->kind, .point = hold->point, .value = ticks};
    (hold->has_acted ? runner_continue : runner_submit)(game->active.runner, &command);
    hold->has_acted = true;
    hold->sent_point = hold->point;
    hold->sent_tick = game->frame->tick;
    hold->sent_at = game->now;
    hold->sent_ticks = command.value;
}

static void let_run_out(Game *game) {
    DeviceHold *hold = &game->active.device_hold;
    if (hold->is_running && stock_left(game) > 0) {
        const double seconds = hold->kind == COMMAND_MIST ? MISTER_LINGERS : LAMP_LINGERS;
        run_for(game, game->frame->challenge.state == CHALLENGE_OPEN ? RATIONED_LINGER
                                                                     : ticks_in(game, seconds));
    }
    hold->is_running = false;
}

static bool is_in_world(const Game *game, Point point) {
    return game->frame->space.wraps || box_holds(space_box(&game->frame->space), point);
}

/* One that the world will refuse is sent once, so that the player is told why. */
void device_tool_press(Game *game, Point point) {
    device_tool_release(game);
    DeviceHold *hold = &game->active.device_hold;
    *hold = (DeviceHold){.kind = game->active.tool == TOOL_MISTER ? COMMAND_MIST : COMMAND_LAMP};
    hold->is_held =
        stock_left(game) > 0 && (hold->kind == COMMAND_LAMP || game->frame->rules.moisture);
    hold->point = point;
    run_for(game, ticks_in(game, HELD_SECONDS));
    hold->is_running = hold->is_held && is_in_world(game, point);
}

void device_tool_follow(Game *game, Point point, bool is_over_world) {
    DeviceHold *hold = &game->active.device_hold;
    if (!hold->is_held || stock_left(game) == 0 || !is_over_world || !is_in_world(game, point)) {
        let_run_out(game);
        return;
    }
    hold->point = point;
    const int64_t passed = game->frame->tick - hold->sent_tick;
    const bool has_moved = point_extent(point_subtract(point, hold->sent_point)) >= LEAST_MOVE &&
                           (game->pace.paused || game->now >= hold->sent_at + MOVE_SECONDS);
    const bool runs_low = 2 * (hold->sent_ticks - passed) <= ticks_in(game, HELD_SECONDS);
    if (!hold->is_running || (passed > 0 && (has_moved || runs_low))) {
        hold->is_running = true;
        run_for(game, ticks_in(game, HELD_SECONDS));
    }
}

void device_tool_release(Game *game) {
    let_run_out(game);
    game->active.device_hold.is_held = false;
}
