#include "ui/loop.h"

#include "platform/clock.h"
#include "platform/processor_time.h"
#include "sim/rules/version.h"
#include "ui/contest/match_end.h"
#include "ui/control/camera_control.h"
#include "ui/control/clip_control.h"
#include "ui/control/family_control.h"
#include "ui/control/frame_events.h"
#include "ui/control/player_input.h"
#include "ui/control/possession.h"
#include "ui/control/saver.h"
#include "ui/control/selection.h"
#include "ui/control/sound_control.h"
#include "ui/control/species_registry.h"
#include "ui/control/time_travel.h"
#include "ui/control/tools.h"
#include "ui/dialogs/challenge_list.h"
#include "ui/dialogs/dialogs.h"
#include "ui/frame_rate.h"
#include "ui/input/input.h"
#include "ui/jar/prompts.h"
#include "ui/link/link_dialogs.h"
#include "ui/link/world_link.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/panels/panels.h"
#include "ui/saves/catch_up.h"
#include "ui/skip/skip.h"
#include "ui/watch/panel_fade.h"
#include "ui/watch/watch_mode.h"

#include <math.h>

/* All in seconds. */
static const double LONGEST_SLEEP = 0.1; /* neither a saved file nor a signal to quit ends it */
static const double POLLING = 0.003, THRIFTY_POLLING = 0.03;
static const double LONGEST_STEP = 0.2; /* of an animation */
static const double FIRST_STEP = 0.016; /* of one that starts after a sleep */
static const double UNFOCUSED_FRAME = 1.0 / 15;
static const double LAGGING_FRAME = 1.0 / 40;
static const double GROUND_BUDGET = 0.007;

static void poll_frame(Game *game) {
    const int64_t last_tick = game->frame->tick;
    const bool was_paused = game->frame->pacer.pace.paused;
    bool is_new = false;
    game->frame =
        sight_filter_apply(&game->active.sight_filter, runner_poll(game->active.runner, &is_new));
    time_travel_update(game);
    species_registry_sync(game);
    command_results_read(game);
    fault_pause_update(game);
    endless_ui_update(game);
    possession_update(game);
    family_control_update(game);
    selection_update(game);
    watch_mode_update(game);
    challenge_update(game);
    match_end_update(game);
    prompts_update(game);
    if (game->frame->pacer.pace.paused && game->frame->target == game->frame->tick &&
        (!was_paused || game->frame->tick != last_tick)) {
        journal_minds(game);
        journal_event(game, "still");
    }
}

/* A pointer that was left lying on the window is not using it. */
static bool is_left_alone(const Game *game, const FrameRate *rate) {
    return game->is_unfocused &&
           (!game->pointer.is_inside || frame_rate_is_pointer_idle(rate, game->now));
}

static void show_next_frame(Game *game, FrameRate *rate) {
    const double seconds =
        fmin(game->now - game->last_drawn, game->is_animating ? LONGEST_STEP : FIRST_STEP);
    const double began = clock_seconds();
    const double worked = processor_time_of_thread();
    game->last_drawn = game->now;
    if (game->text_scale != game->window.scale) {
        screen_load_text(game, &(Error){0});
    }
    poll_frame(game);
    tool_update(game);
    const bool holds_back = player_input_update(game);
    const bool is_tilted = gamepad_glide(game, seconds);
    const bool glides = camera_control_glide(game, seconds);
    screen_request(game);
    game->view->is_thrifty = game->active.is_jar && is_left_alone(game, rate);
    const BodyId requested = game->active.selected; /* a dialog may pick another as it is drawn */
    const bool settled =
        screen_draw(game, seconds, GROUND_BUDGET) && game->active.selected == requested;
    game->needs_drawing = game->is_animating = holds_back || is_tilted || glides || !settled;
    clip_control_note_frame(game);
    perf_meter_note_frame(game, clock_seconds() - began);
    frame_rate_note_frame(rate, processor_time_of_thread() - worked, &game->camera);
}

/* Drawing leaves the processor to an editor beside the window, and to a world that lags. */
static double frame_seconds(const Game *game, const FrameRate *rate) {
    if (is_left_alone(game, rate)) {
        return game->active.is_jar ? frame_rate_thrifty_seconds(rate) : UNFOCUSED_FRAME;
    }
    return pacer_is_behind(&game->frame->pacer) ? LAGGING_FRAME : game->window.frame_seconds;
}

static double sleep_seconds(const Game *game) {
    return game_dialog(game)->awaits_job ? FIRST_STEP : LONGEST_SLEEP;
}

static bool change_world(Game *game) {
    LoadedWorld *loaded_world = world_loader_result(game);
    if (loaded_world == NULL) {
        return false;
    }
    const Opening *opening = &loaded_world->opening;
    if (active_world_begin(game, loaded_world, false, &game->fatal_error)) {
        if (opening->is_saved && opening->save.engine != ENGINE_VERSION) {
            notice_post(game, false,
                        _("This world is from another version, so it rewinds only as far as now"));
        }
        journal_event(game, "open");
    }
    world_loader_close(game);
    return true;
}

/* All that goes on in the background. True if there is something new to draw. */
static bool poll_jobs(Game *game) {
    static bool (*const POLLS[])(Game *) = {species_registry_read_files,
                                            saver_poll,
                                            menu_poll,
                                            continue_card_poll,
                                            save_browser_poll,
                                            world_loader_poll,
                                            change_world,
                                            perf_meter_poll,
                                            clip_control_poll,
                                            panel_fade_poll,
                                            catch_up_poll,
                                            challenge_list_poll,
                                            skip_poll,
                                            world_link_poll,
                                            link_dialog_poll};
    bool has_changed = false;
    for (int32_t i = 0; i < COUNT_OF(POLLS) && !game->is_over; i++) {
        has_changed = POLLS[i](game) || has_changed;
    }
    return has_changed;
}

/* The runner is polled, and never wakes this thread: SDL's way to do that on X11 can fail with a
 * fatal error as the window closes. */
void loop_run(Game *game) {
    FrameRate rate = {0};
    while (!game->is_over) {
        frame_rate_note_pointer(&rate, game->pointer.at, game->goal.zoom, game->now);
        const FrameOutlook outlook =
            game->is_minimized ? FRAME_NONE_DUE : runner_outlook(game->active.runner);
        const bool draws = (game->needs_drawing || outlook == FRAME_WAITING) && !game->is_minimized;
        const double next_frame = game->last_drawn + frame_seconds(game, &rate);
        if (draws && game->now >= next_frame) {
            show_next_frame(game, &rate);
            events_wait(game, 0);
        } else if (draws) {
            events_wait(game, next_frame - game->now);
        } else if (outlook == FRAME_COMING) {
            events_wait(game, is_left_alone(game, &rate) ? THRIFTY_POLLING : POLLING);
        } else {
            events_wait(game, sleep_seconds(game));
        }
        if (poll_jobs(game) || (!game->is_over && game_is_jump_slow(game) &&
                                game->now > game->last_drawn + LONGEST_SLEEP)) {
            game->needs_drawing = true;
        }
        sound_control_update(game);
        if (game->notice.until > game->last_drawn && game->notice.until <= game->now) {
            game->needs_drawing = true;
        }
    }
}
