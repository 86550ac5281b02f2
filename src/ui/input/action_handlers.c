#include "ui/input/action_handlers.h"

#include "ui/contest/leaderboard.h"
#include "ui/control/camera_control.h"
#include "ui/control/clip_control.h"
#include "ui/control/family_control.h"
#include "ui/control/player_input.h"
#include "ui/control/possession.h"
#include "ui/control/saver.h"
#include "ui/control/selection.h"
#include "ui/control/sound_control.h"
#include "ui/control/species_registry.h"
#include "ui/control/time_travel.h"
#include "ui/dialogs/challenge_list.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/volume.h"
#include "ui/dialogs/world_naming.h"
#include "ui/input/action_states.h"
#include "ui/input/input.h"
#include "ui/kit/layout.h"
#include "ui/link/link_dialogs.h"
#include "ui/link/world_link.h"
#include "ui/model/notice.h"
#include "ui/palette/palette_grid.h"
#include "ui/panels/panels.h"
#include "ui/skip/skip.h"
#include "ui/watch/mini_window.h"
#include "ui/watch/panel_fade.h"
#include "ui/watch/watch_mode.h"

#include <math.h>

enum { REWIND_TICKS = 10 * TICKS_PER_SECOND };

static const double SLOWEST = 0.25;
static const double ZOOM_STEP = 1.4142135623730951;

HANDLER(handle_toggle_pause) {
    game_set_paused(game, !game->pace.paused);
}

HANDLER(handle_step) {
    game_set_paused(game, true);
    runner_step(game->active.runner, trigger.is_repeat);
}

static void go_back(Game *game, Trigger trigger, int64_t ticks) {
    if (!trigger.is_repeat || game_has_arrived(game)) {
        time_travel_jump(game, (TimeJump){TIME_JUMP_BY, .ticks = -ticks});
    }
}

HANDLER(handle_step_back) {
    go_back(game, trigger, 1);
}

HANDLER(handle_rewind_far) {
    go_back(game, trigger, REWIND_TICKS);
}

HANDLER(handle_return_to_present) {
    time_travel_return(game);
}

HANDLER(handle_undo) {
    time_travel_undo(game);
}

HANDLER(handle_redo) {
    time_travel_redo(game);
}

HANDLER(handle_show_last_moments) {
    time_travel_show_last_moments(game, false);
}

HANDLER(handle_rerun) {
    time_travel_show_last_moments(game, true);
}

HANDLER(handle_save_as) {
    save_as_open(game);
}

HANDLER(handle_save) {
    if (!saver_save_again(game)) {
        save_as_open(game);
    }
}

HANDLER(handle_open_browser) {
    save_browser_open(game);
}

HANDLER(handle_continue_last) {
    continue_card_accept(game);
}

HANDLER(handle_slow_down) {
    game_set_pace(game, game->pace.paused,
                  SDL_clamp(game->pace.speed / 2, SLOWEST, FASTEST_FIXED_SPEED));
}

HANDLER(handle_speed_up) {
    const double speed = game->pace.speed;
    game_set_pace(game, game->pace.paused, speed < FASTEST_FIXED_SPEED ? 2 * speed : INFINITY);
}

HANDLER(handle_skip_to_morning) {
    skip_begin(game, SKIP_TO_MORNING);
}

HANDLER(handle_skip_to_season) {
    skip_begin(game, SKIP_TO_SEASON);
}

HANDLER(handle_skip_to_news) {
    skip_begin(game, SKIP_TO_NEWS);
}

HANDLER(handle_pan) {
    camera_control_start_pan(game, trigger.key % PAN_DIRECTIONS, (SDL_Scancode)trigger.input);
}

HANDLER(handle_toggle_grid) {
    game->preferences.shows_grid = !game->preferences.shows_grid;
}

HANDLER(handle_zoom_out) {
    camera_control_zoom(game, 1 / ZOOM_STEP);
}

HANDLER(handle_zoom_in) {
    camera_control_zoom(game, ZOOM_STEP);
}

HANDLER(handle_fit_world) {
    camera_control_fit_world(game);
}

HANDLER(handle_toggle_fullscreen) {
    if (game->window.is_mini) {
        mini_window_toggle(game);
    }
    window_toggle_fullscreen(&game->window);
}

HANDLER(handle_toggle_help) {
    help_toggle(game);
}

HANDLER(handle_open_menu) {
    menu_open(game);
}

HANDLER(handle_open_link) {
    link_dialog_open(game);
}

HANDLER(handle_send) {
    world_link_send(game, 0);
}

HANDLER(handle_open_designer) {
    designer_open(game);
}

HANDLER(handle_open_species_removal) {
    species_removal_open(game);
}

HANDLER(handle_toggle_leaderboard) {
    leaderboard_toggle(game);
}

HANDLER(handle_toggle_dock) {
    if (!layout_has_room_for_dock(game)) {
        notice_post(game, true, _("The map, chart and news need a larger window"));
        return;
    }
    bool *toggle =
        game_has_own_dock_switch(game) ? &game->active.shows_dock : &game->preferences.shows_dock;
    *toggle = !*toggle;
    if (game->is_fitted) {
        camera_control_fit_world(game);
    }
}

HANDLER(handle_take_screenshot) {
    game->wants_screenshot = true;
}

HANDLER(handle_toggle_following) {
    ActiveWorld *active = &game->active;
    active->follows = !active->follows && active->selected != NOBODY;
    active->is_watching = false;
    if (active->follows) {
        camera_control_close_in(game);
    } else if (active->selected == NOBODY) {
        notice_post(game, false, _("Click a creature first"));
    }
}

static bool may_look_around(Game *game) {
    if (game_is_creature(game)) {
        notice_post(game, true, _("You see only what this animal sees  ·  %s hands it back"),
                    action_prompt(game, "possess").text);
    }
    return !game_is_creature(game);
}

HANDLER(handle_seek_next) {
    if (may_look_around(game)) {
        selection_seek_next(game);
    }
}

HANDLER(handle_toggle_watching) {
    if (may_look_around(game)) {
        watch_mode_toggle(game);
    }
}

HANDLER(handle_toggle_fading) {
    panel_fade_toggle(game);
}

HANDLER(handle_toggle_mini_window) {
    mini_window_toggle(game);
}

HANDLER(handle_toggle_mute) {
    sound_control_toggle_mute(game);
}

HANDLER(handle_toggle_volume) {
    volume_toggle(game);
}

HANDLER(handle_save_clip) {
    clip_control_save(game);
}

HANDLER(handle_open_world_naming) {
    world_naming_open(game);
}

HANDLER(handle_open_challenges) {
    challenge_list_open(game);
}

HANDLER(handle_toggle_perf_meter) {
    perf_meter_toggle(game);
}

HANDLER(handle_quit) {
    game->is_over = game->is_quit_by_player = true;
}

HANDLER(handle_take_species) {
    species_registry_take(game, trigger.key);
}

static void take_neighbor(Game *game, int32_t step) {
    const bool has_one = game_held_species(game) != NULL;
    species_registry_take(game, has_one ? palette_grid_neighbor(game, game->active.held, step) : 0);
}

HANDLER(handle_take_previous) {
    take_neighbor(game, -1);
}

HANDLER(handle_take_next) {
    take_neighbor(game, 1);
}

HANDLER(handle_press_world) {
    gamepad_press_world(game, trigger.input);
}

HANDLER(handle_toggle_possession) {
    possession_toggle(game);
}

HANDLER(handle_walk) {
    player_input_hold(game, (HeldControl)(HELD_CONTROL_NORTH + trigger.key % PAN_DIRECTIONS),
                      trigger.input, true);
}

HANDLER(handle_sprint) {
    player_input_hold(game, HELD_CONTROL_SPRINT, trigger.input, false);
}

HANDLER(handle_eat) {
    possession_do(game, PLAYER_ACTION_EAT, trigger.input);
}

HANDLER(handle_attack) {
    possession_do(game, PLAYER_ACTION_ATTACK, trigger.input);
}

HANDLER(handle_breed) {
    possession_do(game, PLAYER_ACTION_BREED, trigger.input);
}

HANDLER(handle_crouch) {
    possession_do(game, PLAYER_ACTION_CROUCH, trigger.input);
}

HANDLER(handle_release_ten) {
    if (game_held_species(game) != NULL) {
        game_submit(game,
                    (Command){.kind = COMMAND_INTRODUCE, .species = *game_held_species(game)});
    } else {
        notice_post(game, true, _("Take a species from the palette first"));
    }
}

/* Undoes the innermost thing that is under way. */
HANDLER(handle_put_back) {
    if (game->dialog != NULL) {
        game->dialog = NULL;
    } else if (game->window.is_mini) {
        mini_window_toggle(game);
    } else if (game->active.is_watching) {
        watch_mode_toggle(game);
    } else if (game->active.tool != TOOL_LOOK) {
        game_take_tool(game, TOOL_LOOK);
    } else if (game_is_creature(game) && game_is_in_past(game)) {
        notice_post(game, false, _("%s hands it back, and starts a new future"),
                    action_prompt(game, "possess").text);
    } else if (game_is_creature(game)) {
        possession_toggle(game);
    } else if (game->active.selected != NOBODY) {
        selection_set(game, NOBODY);
    } else if (game->active.lit != NOBODY) {
        family_control_put_out(game);
    } else if (game->active.is_jar && !game->is_fitted) {
        camera_control_fit_world(game);
    } else if (window_is_fullscreen(&game->window)) {
        window_toggle_fullscreen(&game->window);
    }
}

HANDLER(handle_take_tool) {
    game_take_tool(game,
                   game->active.tool == trigger.action->tool ? TOOL_LOOK : trigger.action->tool);
}

HANDLER(handle_take_next_device) {
    const ToolId tool = game->active.tool;
    const ToolId first = tool == TOOL_LAMP ? TOOL_LOOK : TOOL_MISTER;
    game_take_tool(game, tool == TOOL_MISTER ? TOOL_LAMP : first);
}

HANDLER(handle_toggle_weather) {
    weather_toggle(game);
}

HANDLER(handle_toggle_chronicle) {
    chronicle_dialog_toggle(game);
}

HANDLER(handle_toggle_field_guide) {
    field_guide_toggle(game);
}

HANDLER(handle_toggle_moisture) {
    if (game->frame->rules.moisture) {
        game->preferences.shows_moisture = !game->preferences.shows_moisture;
    } else {
        notice_post(game, true, _("This world's ground holds no moisture"));
    }
}

HANDLER(handle_resize_brush) {
    game->brush = game->brush < COMMAND_MAX_BRUSH ? int_max(1, 2 * game->brush) : 0;
    const int32_t width = 2 * game->brush + 1;
    notice_post(game, false,
                PLURAL("The brush is %d cell wide", "The brush is %d cells wide", width), width);
}

HANDLER(handle_toggle_thoughts) {
    game->preferences.shows_thoughts = !game->preferences.shows_thoughts;
    if (game->preferences.shows_thoughts && game->active.selected == NOBODY) {
        game_take_tool(game, TOOL_LOOK);
        notice_post(game, false, _("Click an animal to see its thinking"));
    }
}

HANDLER(handle_toggle_mind) {
    ActiveWorld *active = &game->active;
    active->shows_mind = !active->shows_mind || active->selected == NOBODY;
    active->shows_family = false;
    if (active->selected == NOBODY) {
        game_take_tool(game, TOOL_LOOK);
        notice_post(game, false, _("Click an animal to read its mind"));
    }
}

static bool may_see_families(Game *game) {
    if (game_is_race(game)) {
        notice_post(game, true, _("Racers have no families"));
        return false;
    }
    return may_look_around(game);
}

HANDLER(handle_toggle_family) {
    if (may_see_families(game)) {
        game->active.shows_family =
            family_control_require(game) == NULL || !state_shows_family(game, trigger.action);
        game->active.shows_mind = false;
    }
}

HANDLER(handle_toggle_family_tree) {
    if (may_see_families(game)) {
        family_tree_toggle(game);
    }
}

HANDLER(handle_toggle_light) {
    if (may_see_families(game)) {
        family_control_toggle_light(game);
    }
}

HANDLER(handle_visit_descendant) {
    if (may_see_families(game)) {
        family_control_visit(game);
    }
}

HANDLER(handle_follow_heir) {
    if (may_see_families(game)) {
        family_control_follow_heir(game);
    }
}

HANDLER(handle_open_renaming) {
    renaming_open(game);
}

HANDLER(handle_toggle_favorite) {
    family_control_toggle_favorite(game);
}

HANDLER(handle_toggle_steering) {
    bool *toggle =
        game_is_race(game) ? &game->active.hides_steering : &game->preferences.shows_steering;
    *toggle = !*toggle;
    if (game_shows_steering(game)) {
        notice_post(game, false,
                    _("Star: bump  ·  Blue: sidestep  ·  Green: corner  ·  Yellow: path"));
    }
}

HANDLER(handle_next_method) {
    const Species *species =
        game_held_species(game) != NULL ? game_held_species(game) : selection_species(game);
    if (species == NULL || species->diet == DIET_PLANT) {
        notice_post(game, true, _("Select an animal, or take one from the palette"));
        return;
    }
    const Avoid present =
        species_registry_current(game, species_registry_find(game, species->name))->avoid;
    species_registry_set_avoid(game, species->name, (present + 1) % AVOID_COUNT);
}
