/* Game controllers. Any number may come and go, and the one that was last used counts. Its buttons
 * run actions, and it aims with a pointer that stays in the middle of the screen. */
#include "ui/control/camera_control.h"
#include "ui/control/player_input.h"
#include "ui/input/input.h"
#include "ui/kit/widgets.h"
#include "ui/model/game.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/watch/panel_fade.h"
#include "ui/watch/watch_mode.h"

#include <math.h>

enum { TRIGGER_PULLED = 12000, TRIGGER_RELEASED = 6000 };

static const double PAN_SPEED = 900; /* points a second */
static const double ZOOM_SPEED = 2;  /* doublings a second */

void gamepad_start(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static InputId input_of(int32_t button) {
    return INPUT_FIRST_BUTTON + button;
}

static Vector left_tilt(const Gamepad *gamepad) {
    return stick_tilt(gamepad->axes[SDL_CONTROLLER_AXIS_LEFTX],
                      gamepad->axes[SDL_CONTROLLER_AXIS_LEFTY]);
}

static bool aims(const Game *game) {
    return game->gamepad.is_in_use && !game_is_creature(game) && game->dialog == NULL;
}

static void aim(Game *game) {
    game->pointer.at = (Point){game->window.pixels.x / 2, game->window.pixels.y / 2};
    game->pointer.is_inside = aims(game);
}

void gamepad_press_world(Game *game, InputId input) {
    if (game->pointer.drag == DRAG_NONE) {
        game->gamepad.pointer_input = input;
        gesture_press_button(game, SDL_BUTTON_LEFT);
    }
}

/* A dialog knows only keys. */
static void press_in_dialog(Game *game, int32_t button) {
    static const SDL_Keycode KEYS[GAMEPAD_TRIGGER + 1] = {
        [SDL_CONTROLLER_BUTTON_A] = SDLK_RETURN,
        [SDL_CONTROLLER_BUTTON_B] = SDLK_ESCAPE,
        [SDL_CONTROLLER_BUTTON_X] = SDLK_DELETE,
        [SDL_CONTROLLER_BUTTON_Y] = SDLK_ESCAPE,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = SDLK_TAB,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = SDLK_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SDLK_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SDLK_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = SDLK_RIGHT,
    };
    if (KEYS[button] != 0) {
        keys_press(game, &(SDL_KeyboardEvent){.keysym.sym = KEYS[button]});
    }
}

static void press(Game *game, int32_t button) {
    game->gamepad.buttons |= 1U << button;
    if (game->dialog != NULL) {
        press_in_dialog(game, button);
        return;
    }
    const Action *found = action_for_button(game, button);
    if (found != NULL) {
        watch_mode_yield_to(game, found);
        action_run(game, found, (Trigger){.input = input_of(button)});
    }
}

static void release(Game *game, int32_t button) {
    game->gamepad.buttons &= ~(1U << button);
    player_input_release(game, input_of(button));
    if (game->gamepad.pointer_input == input_of(button)) {
        game->gamepad.pointer_input = NO_INPUT;
        gesture_release_button(game, SDL_BUTTON_LEFT);
    }
}

static void set_button(Game *game, int32_t button, bool is_down) {
    if (is_down != ((game->gamepad.buttons >> button & 1) != 0)) {
        (is_down ? press : release)(game, button);
    }
}

void gamepad_let_go(Game *game) {
    SDL_zeroa(game->gamepad.axes);
    player_input_tilt(game, (Vector){0, 0});
    for (int32_t button = 0; button <= GAMEPAD_TRIGGER; button++) {
        set_button(game, button, false);
    }
}

/* One that lies idle, with a stick that drifts, does not take over. True if it counts. */
static bool listen_to(Game *game, SDL_JoystickID id, bool is_deliberate) {
    Gamepad *gamepad = &game->gamepad;
    if (is_deliberate) {
        if (gamepad->id != id) {
            gamepad_let_go(game);
        }
        gamepad->id = id;
        gamepad->is_in_use = true;
        aim(game);
        panel_fade_wake(game);
    }
    return gamepad->id == id;
}

static void move_axis(Game *game, const SDL_ControllerAxisEvent *event) {
    Gamepad *gamepad = &game->gamepad;
    if (event->axis >= SDL_CONTROLLER_AXIS_MAX ||
        !listen_to(game, event->which, stick_tilt(event->value, 0).x != 0)) {
        return;
    }
    gamepad->axes[event->axis] = event->value;
    if (event->axis != SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        player_input_tilt(game, game->dialog == NULL ? left_tilt(gamepad) : (Vector){0, 0});
    } else if (event->value > TRIGGER_PULLED || event->value < TRIGGER_RELEASED) {
        set_button(game, GAMEPAD_TRIGGER, event->value > TRIGGER_PULLED);
    }
}

static void plug_in(Game *game, int32_t device) {
    if (SDL_GameControllerOpen(device) != NULL) {
        notice_post(game, false,
                    game_is_creature(game)
                        ? _("Controller connected")
                        : _("Controller connected  ·  Its Y button lists the others"));
        journal_event(game, "plugged");
    }
}

/* A creature that has lost its controller would stand there and be eaten. */
static void unplug(Game *game, SDL_JoystickID id) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    if (game->gamepad.id == id) {
        gamepad_let_go(game);
        if (game->gamepad.is_in_use && game_is_creature(game)) {
            game_set_paused(game, true);
        }
        game->gamepad.is_in_use = false;
    }
    notice_post(game, false, _("Controller disconnected"));
    journal_event(game, "unplugged");
}

void gamepad_handle(Game *game, const SDL_Event *event) {
    const bool is_down = event->type == SDL_CONTROLLERBUTTONDOWN;
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(game, event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(game, event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        move_axis(game, &event->caxis);
    } else if ((is_down || event->type == SDL_CONTROLLERBUTTONUP) &&
               event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX &&
               listen_to(game, event->cbutton.which, is_down)) {
        set_button(game, event->cbutton.button, is_down);
    }
}

/* The pan grows with the square of the tilt, so that a light touch can pick one animal. */
bool gamepad_glide(Game *game, double seconds) {
    const Gamepad *gamepad = &game->gamepad;
    if (!gamepad->is_in_use) {
        return false;
    }
    aim(game);
    const Vector tilt = aims(game) ? left_tilt(gamepad) : (Vector){0, 0};
    const double pan = hypot(tilt.x, tilt.y) * PAN_SPEED * seconds;
    const double zoom =
        game->dialog == NULL ? stick_tilt(0, gamepad->axes[SDL_CONTROLLER_AXIS_RIGHTY]).y : 0;
    if (pan > 0) {
        camera_control_nudge(game, (Vector){tilt.x * pan, tilt.y * pan});
        gesture_sweep(game);
    }
    if (zoom != 0) {
        camera_control_zoom(game, exp2(-zoom * ZOOM_SPEED * seconds));
    }
    if (pan > 0 || zoom != 0) { /* a stick that is held sends no events */
        panel_fade_wake(game);
    }
    return pan > 0 || zoom != 0;
}

void gamepad_draw_aim(Game *game) {
    if (aims(game) && !game_hides_panels(game) && panel_fade_opacity(game) > 0) {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_RING, game->pointer.at,
                            game_pixels(game, 16), INK);
    }
}
