#include "ui/input/action_states.h"

#include "ui/control/sound_control.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/layout.h"

STATE(state_shows_family) {
    return game->active.shows_family &&
           !(game->active.shows_mind && game->active.inspected.has_brain_report);
}

STATE(state_holds_tool) {
    return game->active.tool == action->tool;
}

STATE(state_is_paused) {
    return game->pace.paused;
}

STATE(state_shows_grid) {
    return game->preferences.shows_grid;
}

STATE(state_shows_help) {
    return game->dialog == &HELP_DIALOG;
}

STATE(state_shows_dock) {
    return layout_of(game).dock.w > 0;
}

STATE(state_follows) {
    return game->active.follows;
}

STATE(state_is_watching) {
    return game->active.is_watching;
}

STATE(state_is_muted) {
    return sound_control_is_muted(game);
}

STATE(state_reruns) {
    return game->active.time_travel.pause_tick > 0;
}

STATE(state_shows_last_moments) {
    return game->active.time_travel.pause_tick == 0 &&
           game->frame->tick < game->active.inspected.lifespan.death;
}

STATE(state_shows_thoughts) {
    return game->preferences.shows_thoughts;
}

STATE(state_shows_mind) {
    return game->active.shows_mind;
}

STATE(state_shows_family_tree) {
    return game->dialog == &FAMILY_TREE_DIALOG;
}

STATE(state_lights_selected) {
    return game->active.lit != NOBODY && game->active.lit == game->active.selected;
}

STATE(state_shows_steering) {
    return game_shows_steering(game);
}

STATE(state_has_climate) {
    return game->frame->rules.moisture || game->frame->rules.day_length > 0;
}

/* In a jar, an overlay has a button only while there is something to switch off. */
STATE(state_suits_overlay) {
    return !game->active.is_jar || action->is_on(game, action);
}
