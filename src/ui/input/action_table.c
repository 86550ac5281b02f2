/* The one table of what a player can do. It feeds the keys, buttons, tooltips and help screen. */
#include "ui/control/camera_control.h"
#include "ui/control/player_input.h"
#include "ui/control/possession.h"
#include "ui/control/saver.h"
#include "ui/control/selection.h"
#include "ui/control/species_registry.h"
#include "ui/control/time_travel.h"
#include "ui/dialogs/dialogs.h"
#include "ui/input/input.h"
#include "ui/kit/layout.h"
#include "ui/model/action.h"
#include "ui/model/notice.h"
#include "ui/panels/panels.h"

#include <math.h>

/* Most actions have no use for their trigger, nor their `is_on` functions for the action. */
#define ACTION(name) static void name(Game *game, __attribute__((unused)) Trigger trigger)
#define IS_ON(name) static bool name(const Game *game, __attribute__((unused)) const Action *action)

enum { REWIND_TICKS = 10 * TICKS_PER_SECOND };

static const double SLOWEST = 0.25;
static const double FASTEST_FIXED = 32; /* past this it runs as fast as it goes */
static const double ZOOM_STEP = 1.4142135623730951;

ACTION(toggle_pause) {
    game_set_paused(game, !game->pace.paused);
}

ACTION(step) {
    game_set_paused(game, true);
    runner_step(game->active.runner, trigger.is_repeat);
}

static void go_back(Game *game, Trigger trigger, int64_t ticks) {
    if (!trigger.is_repeat || game_has_arrived(game)) {
        time_travel_jump(game, (TimeJump){TIME_JUMP_BY, .ticks = -ticks});
    }
}

ACTION(step_back) {
    go_back(game, trigger, 1);
}

ACTION(rewind_far) {
    go_back(game, trigger, REWIND_TICKS);
}

ACTION(return_to_present) {
    time_travel_return(game);
}

ACTION(undo) {
    time_travel_undo(game);
}

ACTION(redo) {
    time_travel_redo(game);
}

ACTION(show_last_moments) {
    time_travel_show_last_moments(game, false);
}

ACTION(rerun) {
    time_travel_show_last_moments(game, true);
}

ACTION(save_as) {
    save_as_open(game);
}

ACTION(save) {
    if (!saver_save_again(game)) {
        save_as_open(game);
    }
}

ACTION(open_browser) {
    save_browser_open(game);
}

ACTION(continue_last) {
    continue_card_accept(game);
}

ACTION(slow_down) {
    game_set_pace(game, game->pace.paused, SDL_clamp(game->pace.speed / 2, SLOWEST, FASTEST_FIXED));
}

ACTION(speed_up) {
    const double speed = game->pace.speed;
    game_set_pace(game, game->pace.paused, speed < FASTEST_FIXED ? 2 * speed : INFINITY);
}

ACTION(pan) {
    camera_control_start_pan(game, trigger.key % PAN_DIRECTIONS, (SDL_Scancode)trigger.input);
}

ACTION(toggle_grid) {
    game->preferences.shows_grid = !game->preferences.shows_grid;
}

ACTION(zoom_out) {
    camera_control_zoom(game, 1 / ZOOM_STEP);
}

ACTION(zoom_in) {
    camera_control_zoom(game, ZOOM_STEP);
}

ACTION(fit_world) {
    camera_control_fit_world(game);
}

ACTION(toggle_fullscreen) {
    window_toggle_fullscreen(&game->window);
}

ACTION(toggle_help) {
    game->dialog = game->dialog == &HELP_DIALOG ? NULL : &HELP_DIALOG;
    game->help_page = game_is_creature(game) || game->gamepad.is_in_use ? HELP_CREATURE : HELP_KEYS;
    game->help_sheet = 0;
}

ACTION(open_menu) {
    menu_open(game);
}

ACTION(open_designer) {
    designer_open(game);
}

ACTION(open_species_removal) {
    species_removal_open(game);
}

ACTION(toggle_dock) {
    if (!layout_has_room_for_dock(game)) {
        notice_post(game, true, _("The map, chart and news need a larger window"));
        return;
    }
    bool *toggle = game_is_race(game) ? &game->active.shows_dock : &game->preferences.shows_dock;
    *toggle = !*toggle;
    if (game->is_fitted) {
        camera_control_fit_world(game);
    }
}

ACTION(take_screenshot) {
    game->wants_screenshot = true;
}

ACTION(toggle_following) {
    ActiveWorld *active = &game->active;
    active->follows = !active->follows && active->selected != NOBODY;
    active->has_auto_camera = false;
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

ACTION(seek_next) {
    if (may_look_around(game)) {
        selection_seek_next(game);
    }
}

ACTION(toggle_auto_camera) {
    if (!may_look_around(game)) {
        return;
    }
    game->active.has_auto_camera = !game->active.has_auto_camera;
    game->active.follows = false;
    if (game->active.has_auto_camera) {
        camera_control_close_in(game);
    }
}

ACTION(toggle_perf_meter) {
    perf_meter_toggle(game);
}

ACTION(quit) {
    game->is_over = game->is_quit_by_player = true;
}

ACTION(take_species) {
    species_registry_take(game, trigger.key);
}

static void take_neighbor(Game *game, int32_t step) {
    const int32_t before_first = step > 0 ? -1 : 0;
    const int32_t held = game_held_species(game) != NULL ? game->active.held : before_first;
    species_registry_take(game, int_wrap(held + step, game->active.registry.entries.count));
}

ACTION(take_previous) {
    take_neighbor(game, -1);
}

ACTION(take_next) {
    take_neighbor(game, 1);
}

ACTION(press_world) {
    gamepad_press_world(game, trigger.input);
}

ACTION(toggle_possession) {
    possession_toggle(game);
}

ACTION(walk) {
    player_input_hold(game, (HeldControl)(HELD_CONTROL_NORTH + trigger.key % PAN_DIRECTIONS),
                      trigger.input, true);
}

ACTION(sprint) {
    player_input_hold(game, HELD_CONTROL_SPRINT, trigger.input, false);
}

ACTION(eat) {
    possession_do(game, PLAYER_ACTION_EAT, trigger.input);
}

ACTION(attack) {
    possession_do(game, PLAYER_ACTION_ATTACK, trigger.input);
}

ACTION(breed) {
    possession_do(game, PLAYER_ACTION_BREED, trigger.input);
}

ACTION(crouch) {
    possession_do(game, PLAYER_ACTION_CROUCH, trigger.input);
}

ACTION(release_ten) {
    if (game_held_species(game) != NULL) {
        game_submit(game,
                    (Command){.kind = COMMAND_INTRODUCE, .species = *game_held_species(game)});
    } else {
        notice_post(game, true, _("Take a species from the palette first"));
    }
}

/* Undoes the innermost thing that is under way. */
ACTION(put_back) {
    if (game->dialog != NULL) {
        game->dialog = NULL;
    } else if (game->active.tool != TOOL_LOOK) {
        game_take_tool(game, TOOL_LOOK);
    } else if (game_is_creature(game) && game_is_in_past(game)) {
        notice_post(game, false, _("%s hands it back, and starts a new future"),
                    action_prompt(game, "possess").text);
    } else if (game_is_creature(game)) {
        possession_toggle(game);
    } else if (game->active.selected != NOBODY) {
        game->active.has_auto_camera = false;
        selection_set(game, NOBODY);
    } else if (window_is_fullscreen(&game->window)) {
        window_toggle_fullscreen(&game->window);
    }
}

ACTION(take_tool) {
    game_take_tool(game,
                   game->active.tool == trigger.action->tool ? TOOL_LOOK : trigger.action->tool);
}

ACTION(resize_brush) {
    game->brush = game->brush < COMMAND_MAX_BRUSH ? int_max(1, 2 * game->brush) : 0;
    const int32_t width = 2 * game->brush + 1;
    notice_post(game, false,
                PLURAL("The brush is %d cell wide", "The brush is %d cells wide", width), width);
}

ACTION(toggle_thoughts) {
    game->preferences.shows_thoughts = !game->preferences.shows_thoughts;
    if (game->preferences.shows_thoughts && game->active.selected == NOBODY) {
        game_take_tool(game, TOOL_LOOK);
        notice_post(game, false, _("Click an animal to see its thinking"));
    }
}

ACTION(toggle_mind) {
    ActiveWorld *active = &game->active;
    active->shows_mind = !active->shows_mind || active->selected == NOBODY;
    if (active->selected == NOBODY) {
        game_take_tool(game, TOOL_LOOK);
        notice_post(game, false, _("Click an animal to read its mind"));
    }
}

ACTION(toggle_steering) {
    bool *toggle =
        game_is_race(game) ? &game->active.hides_steering : &game->preferences.shows_steering;
    *toggle = !*toggle;
    if (game_shows_steering(game)) {
        notice_post(game, false,
                    _("Star: bump  ·  Blue: sidestep  ·  Green: corner  ·  Yellow: path"));
    }
}

ACTION(next_method) {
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

IS_ON(holds_tool) {
    return game->active.tool == action->tool;
}

IS_ON(is_paused) {
    return game->pace.paused;
}

IS_ON(shows_grid) {
    return game->preferences.shows_grid;
}

IS_ON(shows_help) {
    return game->dialog == &HELP_DIALOG;
}

IS_ON(shows_dock) {
    return layout_of(game).dock.w > 0;
}

IS_ON(follows) {
    return game->active.follows;
}

IS_ON(has_auto_camera) {
    return game->active.has_auto_camera;
}

IS_ON(reruns) {
    return game->active.time_travel.pause_tick > 0;
}

IS_ON(shows_last_moments) {
    return game->active.time_travel.pause_tick == 0 &&
           game->frame->tick < game->active.inspected.lifespan.death;
}

IS_ON(shows_thoughts) {
    return game->preferences.shows_thoughts;
}

IS_ON(shows_mind) {
    return game->active.shows_mind;
}

IS_ON(shows_steering) {
    return game_shows_steering(game);
}

#define PAD_BIT(button) (1U << SDL_CONTROLLER_BUTTON_##button)
#define PAD(button, name) .buttons = PAD_BIT(button), .buttons_label = (name)
#define TAKES(id) .tool = (id), .run = take_tool, .is_on = holds_tool
#define AS_CREATURE(function) .run = (function), .is_for_creature = true

/* clang-format off */
static const Action ACTIONS[] = {
    {"back", N_("Step back one tick"), {SDLK_COMMA}, .repeats = true, .run = step_back,
     .group = GROUP_TIME, .symbol = SYMBOL_BACK, .is_extra = true},
    {"pause", N_("Pause or play"), {SDLK_SPACE}, .run = toggle_pause, .group = GROUP_TIME,
     .symbol = SYMBOL_PAUSE, .is_on = is_paused, .has_on_symbol = true, .on_symbol = SYMBOL_PLAY,
     PAD(START, N_("Start"))},
    {"step", N_("Step one tick"), {SDLK_PERIOD, SDLK_KP_PERIOD}, .repeats = true, .run = step,
     .group = GROUP_TIME, .symbol = SYMBOL_STEP},
    {"slower", N_("Slower"), {SDLK_LEFTBRACKET, SDLK_PAGEDOWN}, .run = slow_down,
     .group = GROUP_SPEED, .symbol = SYMBOL_SLOWER, PAD(DPAD_LEFT, N_("D-pad left"))},
    {"faster", N_("Faster"), {SDLK_RIGHTBRACKET, SDLK_PAGEUP}, .run = speed_up,
     .group = GROUP_SPEED, .symbol = SYMBOL_FASTER, PAD(DPAD_RIGHT, N_("D-pad right"))},
    {"rewind", N_("Rewind ten seconds"), {SDLK_BACKSPACE}, .repeats = true,
     .run = rewind_far, PAD(DPAD_DOWN, N_("D-pad down"))},
    {"present", N_("Back to the present"), {SDLK_END}, .run = return_to_present,
     PAD(LEFTSTICK, N_("Press left stick"))},
    {"pan", N_("Pan"), {SDLK_UP, SDLK_LEFT, SDLK_DOWN, SDLK_RIGHT, SDLK_w, SDLK_a, SDLK_s, SDLK_d},
     /* Translators: keep what is in braces; it becomes the names of those keys. */
     .keys_text = N_("Drag, arrows or {wasd}"), .run = pan, .buttons_label = N_("Left stick")},
    {.label = N_("Pan with a tool in hand"), .keys_text = N_("Shift+drag")},
    {"grid", N_("Show the 8-pixel grid"), {SDLK_g}, .run = toggle_grid,
     .group = GROUP_VIEW, .symbol = SYMBOL_GRID, .is_on = shows_grid},
    {.label = N_("Zoom at the pointer"), .keys_text = N_("Scroll")},
    {.label = N_("Zoom"), .buttons_label = N_("Right stick")},
    {"zoom_out", N_("Zoom out"), {SDLK_MINUS, SDLK_KP_MINUS}, .repeats = true, .run = zoom_out},
    {"zoom_in", N_("Zoom in"), {SDLK_PLUS, SDLK_EQUALS, SDLK_KP_PLUS}, .repeats = true,
     .run = zoom_in},
    {"fit", N_("See the whole world"), {SDLK_f, SDLK_HOME}, .run = fit_world,
     .group = GROUP_VIEW, .symbol = SYMBOL_FIT, PAD(RIGHTSTICK, N_("Press right stick"))},
    {"auto_camera", N_("Let the camera find the action"), {SDLK_j}, .run = toggle_auto_camera,
     .group = GROUP_VIEW, .symbol = SYMBOL_FILM, .is_on = has_auto_camera},
    {"dock", N_("Show the map, chart and news"), {SDLK_p}, .run = toggle_dock,
     .group = GROUP_VIEW, .symbol = SYMBOL_PANELS, .is_on = shows_dock},
    {"fullscreen", N_("Full screen"), {SDLK_F11}, .run = toggle_fullscreen},
    {"screenshot", N_("Save a screenshot"), {SDLK_F12}, .run = take_screenshot},
    {"undo", N_("Undo"), {WITH_CONTROL | SDLK_z}, .run = undo,
     .group = GROUP_WINDOW, .symbol = SYMBOL_UNDO, .is_extra = true},
    {"redo", N_("Redo"), {WITH_CONTROL | SDLK_y, WITH_CONTROL | WITH_SHIFT | SDLK_z}, .run = redo},
    {"save", N_("Save"), {WITH_CONTROL | SDLK_s}, .run = save,
     .group = GROUP_WINDOW, .symbol = SYMBOL_SAVE, .is_extra = true},
    {"save_as", N_("Save as"), {WITH_CONTROL | WITH_SHIFT | SDLK_s}, .run = save_as},
    {"open_saves", N_("Open a saved world"), {WITH_CONTROL | SDLK_o}, .run = open_browser,
     .group = GROUP_WINDOW, .symbol = SYMBOL_FOLDER, .is_extra = true},
    {"menu", N_("New world"), {SDLK_n}, .run = open_menu,
     .group = GROUP_WINDOW, .symbol = SYMBOL_MENU},
    {"help", N_("Controls"), {SDLK_h, SDLK_F1, SDLK_SLASH}, .run = toggle_help,
     .group = GROUP_WINDOW, .symbol = SYMBOL_HELP, .is_on = shows_help, PAD(Y, "Y")},

    {"take", N_("Take a species"),
     {SDLK_1, SDLK_2, SDLK_3, SDLK_4, SDLK_5, SDLK_6, SDLK_7, SDLK_8, SDLK_9},
     .keys_text = N_("1 to 9"), .run = take_species},
    {.label = N_("Drop one, or scatter many"), .keys_text = N_("Click, drag")},
    {"take_previous", N_("Take the species above"), .run = take_previous, PAD(LEFTSHOULDER, "LB")},
    {"take_next", N_("Take the species below"), .run = take_next, PAD(RIGHTSHOULDER, "RB")},
    {"press", N_("Select, drop or carry"), .run = press_world, PAD(A, "A")},
    {"release", N_("Release ten anywhere"), {SDLK_r}, .run = release_ten},
    {"design", N_("Design a creature"), {SDLK_i}, .run = open_designer},
    {.label = N_("Bring in a species"), .keys_text = N_("Drop its file")},
    {"put_back", N_("Put back, or deselect"), {SDLK_ESCAPE}, .run = put_back, PAD(B, "B")},
    {"next", N_("Go to the next of a species"), {SDLK_TAB}, .run = seek_next,
     PAD(DPAD_UP, N_("D-pad up"))},
    {"possess", N_("Be it, or hand it back"), {SDLK_q}, .run = toggle_possession,
     PAD(BACK, N_("Back"))},
    {"follow", N_("Follow it"), {SDLK_u}, .run = toggle_following, .is_on = follows},
    {"mind", N_("Show its memory, log and orders"), {SDLK_y}, .run = toggle_mind,
     .is_on = shows_mind},
    {"last_moments", N_("Go to its last moments"), {SDLK_z}, .run = show_last_moments,
     .is_on = shows_last_moments},
    {"rerun", N_("Rerun with its new brain"), {WITH_SHIFT | SDLK_z}, .run = rerun,
     .is_on = reruns},
    {"look", N_("Select a creature"), {SDLK_v}, TAKES(TOOL_LOOK),
     .group = GROUP_CREATURES, .symbol = SYMBOL_POINTER},
    {"move", N_("Move a creature"), {SDLK_m}, TAKES(TOOL_MOVE),
     .group = GROUP_CREATURES, .symbol = SYMBOL_HAND, PAD(X, "X")},
    {"remove", N_("Remove creatures"), {SDLK_x}, TAKES(TOOL_REMOVE),
     .group = GROUP_CREATURES, .symbol = SYMBOL_CROSS},
    {"remove_species", N_("Remove a whole species"), {WITH_SHIFT | SDLK_x},
     .run = open_species_removal},
    {"rock", N_("Paint rock"), {SDLK_k}, TAKES(TOOL_ROCK),
     .group = GROUP_GROUND, .symbol = SYMBOL_ROCK},
    {"water", N_("Paint water"), {SDLK_l}, TAKES(TOOL_WATER),
     .group = GROUP_GROUND, .symbol = SYMBOL_WATER},
    {"eraser", N_("Erase rock and water"), {SDLK_e}, TAKES(TOOL_ERASE),
     .group = GROUP_GROUND, .symbol = SYMBOL_ERASER},
    {"brush", N_("Change the brush's size"), {SDLK_b}, .run = resize_brush,
     .group = GROUP_GROUND, .symbol = SYMBOL_BRUSH},
    {"thoughts", N_("Show one animal's thinking"), {SDLK_t}, .run = toggle_thoughts,
     .group = GROUP_OVERLAYS, .symbol = SYMBOL_EYE, .is_on = shows_thoughts},
    {"steering", N_("Show all bumps and detours"), {SDLK_o}, .run = toggle_steering,
     .group = GROUP_OVERLAYS, .symbol = SYMBOL_DETOUR, .is_on = shows_steering},
    {"method", N_("Next way around obstacles"), {SDLK_c}, .run = next_method},
    {"continue", N_("Continue the last world"), {SDLK_RETURN, SDLK_KP_ENTER}, .run = continue_last},
    {"perf_meter", N_("Show how fast it runs"), {SDLK_F3}, .run = toggle_perf_meter},
    {"quit", N_("Quit"), {WITH_CONTROL | SDLK_q}, .run = quit},

    {"walk", N_("Walk"),
     {SDLK_UP, SDLK_LEFT, SDLK_DOWN, SDLK_RIGHT, SDLK_w, SDLK_a, SDLK_s, SDLK_d},
     .keys_text = N_("{wasd}, arrows"), AS_CREATURE(walk), .buttons_label = N_("Left stick")},
    {.label = N_("Go there, eat it or hunt it"), .keys_text = N_("Click"), .is_for_creature = true},
    {"sprint", N_("Sprint"), {SDLK_LSHIFT, SDLK_RSHIFT}, AS_CREATURE(sprint), .buttons_label = "RT",
     .buttons = PAD_BIT(LEFTSHOULDER) | PAD_BIT(RIGHTSHOULDER) | 1U << GAMEPAD_TRIGGER},
    {"eat", N_("Eat"), {SDLK_e}, AS_CREATURE(eat), PAD(A, "A")},
    {"attack", N_("Attack"), {SDLK_f}, AS_CREATURE(attack), PAD(X, "X")},
    {"breed", N_("Breed"), {SDLK_b}, AS_CREATURE(breed), PAD(Y, "Y")},
    {"crouch", N_("Crouch, or stand up"), {SDLK_c}, AS_CREATURE(crouch), PAD(B, "B")},
    {.label = N_("Hand it back"), .keys_text = N_("{q}, Esc"), .is_for_creature = true,
     .buttons_label = N_("Back")},
};
/* clang-format on */

ActionTable action_table(void) {
    return (ActionTable){ACTIONS, COUNT_OF(ACTIONS)};
}
