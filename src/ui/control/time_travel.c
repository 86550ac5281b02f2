#include "ui/control/time_travel.h"

#include "ui/control/camera_control.h"
#include "ui/control/family_control.h"
#include "ui/control/frame_events.h"
#include "ui/control/player_input.h"
#include "ui/control/selection.h"
#include "ui/control/species_registry.h"
#include "ui/model/action.h"
#include "ui/model/journal.h"
#include "ui/model/lineage.h"
#include "ui/model/notice.h"

void time_travel_jump(Game *game, TimeJump jump) {
    TimeTravel *time_travel = &game->active.time_travel;
    if (!game_is_in_past(game) && game_has_arrived(game)) {
        time_travel->was_playing = !game->pace.paused;
    }
    time_travel->started_at = game_has_arrived(game) ? game->now : time_travel->started_at;
    game_set_paused(game, true);
    player_input_release_all(game, true);
    runner_jump(game->active.runner, jump);
    time_travel->jumps++;
    time_travel->has_settled = false;
    game->active.is_watching = false;
    game->active.carried = NOBODY;
    game->active.device_hold = (DeviceHold){0}; /* even its release would branch */
}

void time_travel_return(Game *game) {
    if (game_is_in_past(game) || !game_has_arrived(game)) {
        time_travel_jump(game, (TimeJump){TIME_JUMP_TO, .ticks = INT64_MAX});
        game_set_paused(game, !game->active.time_travel.was_playing);
    }
}

void time_travel_undo(Game *game) {
    time_travel_jump(game, (TimeJump){.kind = TIME_JUMP_UNDO});
    notice_post(game, false, _("Undone  ·  %s redoes it  ·  Space plays on"),
                action_keys_now(game, "redo").text);
}

void time_travel_redo(Game *game) {
    if (game_has_arrived(game) && !game->frame->can_redo) { /* and so there is no need to pause */
        notice_post(game, true, _("There is nothing to redo"));
        return;
    }
    time_travel_jump(game, (TimeJump){.kind = TIME_JUMP_REDO});
    notice_post(game, false, _("Redone  ·  Space plays on"));
}

void time_travel_show_last_moments(Game *game, bool reruns) {
    ActiveWorld *active = &game->active;
    const Lifespan lifespan = active->inspected.lifespan;
    if (!lifespan.is_known || selection_species(game) == NULL) {
        notice_post(game, false, _("Select a creature that has died"));
        return;
    }
    const int64_t tick = SDL_max(lifespan.birth, lifespan.death - LAST_MOMENTS);
    if (tick < game->frame->span.first_tick) {
        notice_post(game, true, _("It died before the history that is kept"));
        return;
    }
    time_travel_jump(game, (TimeJump){TIME_JUMP_TO, tick, reruns ? lifespan.death : 0});
    active->follows = true;
    camera_control_close_in(game);
    if (reruns) {
        game_submit(
            game,
            (Command){.kind = COMMAND_RELOAD,
                      .species =
                          species_registry_find(game, selection_species(game)->name)->species});
        active->shows_mind = true;
        active->time_travel.pause_tick = SDL_max(lifespan.death, tick + 1);
        game->pace = (Pace){false, SDL_min(game->pace.speed, 1)};
        runner_set_pace(active->runner, game->pace, active->time_travel.pause_tick);
    }
}

/* Nothing that points into the last frame's species or bodies can be trusted. */
static void forget_last_frame(Game *game) {
    ActiveWorld *active = &game->active;
    active->charted = active->charted < game->frame->species.count ? active->charted : 0;
    active->challenge = game->frame->challenge.state;
    active->inspected = (InspectedBody){.lifespan = active->inspected.lifespan};
    active->lit_lineage = (Lineage){0};
    species_registry_forget_species(&active->registry);
}

static void arrive(Game *game) {
    const Frame *frame = game->frame;
    game->active.time_travel.has_settled = true;
    endless_ui_return_camera(game);
    if (frame->selected == game->active.selected && !frame->has_selection &&
        frame->story.count == 0 && game_selected_family(game) == NULL) {
        selection_set(game, NOBODY); /* in another future, another may get its id */
    }
    if (game_lit_family(game) == NULL && !game_is_creature(game)) { /* the same */
        family_control_put_out(game);
    }
    char text[64];
    snprintf(text, sizeof text, VERBATIM("last=%lld news=%lld pets=%d"),
             (long long)frame->span.last_tick, (long long)frame->feed.count,
             frame->names.list.count);
    journal_note(game, "arrived", text);
}

static void end_rerun(Game *game) {
    const Frame *frame = game->frame;
    const bool lives = frame->has_selection && body_is_alive(&frame->selection);
    game_set_paused(game, true);
    if (game->active.inspected.lifespan.is_known) {
        notice_post(game, false,
                    lives ? _("This time it is still alive  ·  Space plays on")
                          : _("It died again  ·  Space plays on"));
        journal_note(game, "rerun", lives ? "alive" : "dead");
    }
}

void time_travel_update(Game *game) {
    const Frame *frame = game->frame;
    TimeTravel *time_travel = &game->active.time_travel;
    const int64_t jumps = frame->jumps + frame->stalls.count; /* a stall may go back too */
    if (jumps != time_travel->jumps_seen) {
        time_travel->jumps_seen = jumps;
        forget_last_frame(game);
    }
    if (frame->target != frame->tick) {
        game->active.challenge = frame->challenge.state;
    }
    if (frame->failures.count != time_travel->failures_seen) {
        time_travel->failures_seen = frame->failures.count;
        notice_show(game, true, frame->failures.latest.message);
    }
    if (!time_travel->has_settled && time_travel->jumps > 0 && game_has_arrived(game)) {
        game->active.challenge = frame->challenge.state;
        arrive(game);
    }
    if (time_travel->pause_tick > 0 && game_has_arrived(game) &&
        frame->tick >= time_travel->pause_tick) {
        end_rerun(game);
    }
}
