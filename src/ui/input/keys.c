/* Hands each key to the open dialog, or else to its action. */
#include "ui/control/player_input.h"
#include "ui/input/input.h"
#include "ui/model/action.h"
#include "ui/model/journal.h"
#include "ui/watch/watch_mode.h"

void keys_follow_layout(Game *game) {
    game->window.keyboard = keyboard_current();
    const Message pan = action_keys(game, action_named(game, "pan"));
    const Message possess = action_keys(game, action_named(game, "possess"));
    journal_note(game, "keyboard",
                 message_format("pan: %s; possess: %s", pan.text, possess.text).text);
}

/* Of those with Ctrl, only Quit works behind a dialog. */
static void run_shortcut(Game *game, Shortcut shortcut, Trigger trigger) {
    const Action *action = action_for_shortcut(game, shortcut, &trigger.key);
    if (action == NULL || (trigger.is_repeat && !action->repeats)) {
        return;
    }
    const bool is_barred =
        ((shortcut & WITH_CONTROL) != 0 && action != action_named(game, "quit") &&
         !game_dialog(game)->passes_keys) ||
        (action->is_for_creature && game->dialog != NULL);
    if (!is_barred) {
        watch_mode_yield_to(game, action);
        action_run(game, action, trigger);
    }
}

/* False if the key is left to the actions. */
static bool press_in_dialog(Game *game, Keystroke key) {
    const Dialog *dialog = game_dialog(game);
    const bool always_passes =
        key.has_control || key.code == SDLK_ESCAPE || key.code == SDLK_F11 || key.code == SDLK_F12;
    return (dialog->press_key != NULL && dialog->press_key(game, key)) ||
           !(always_passes || dialog->passes_keys);
}

void keys_press(Game *game, const SDL_KeyboardEvent *event) {
    const Shortcut shortcut = keyboard_translate(&game->window.keyboard, event->keysym);
    const Keystroke key = {shortcut_key(shortcut), (shortcut & WITH_CONTROL) != 0,
                           event->repeat != 0};
    if (key.code == SDLK_TAB && (event->keysym.mod & KMOD_ALT) != 0) { /* the desktop's */
        return;
    }
    /* X11 types a letter that is not Latin even with Ctrl. */
    const bool is_command = key.has_control && key.code >= SDLK_a && key.code <= SDLK_z;
    game->is_key_consumed =
        is_command || (key.is_repeat ? game->is_key_consumed : game_dialog(game)->type == NULL);
    if (!press_in_dialog(game, key) && key.code != SDLK_UNKNOWN) {
        run_shortcut(
            game, shortcut,
            (Trigger){.input = (InputId)event->keysym.scancode, .is_repeat = key.is_repeat});
    }
}

void keys_release(Game *game, const SDL_KeyboardEvent *event) {
    player_input_release(game, (InputId)event->keysym.scancode);
    game->is_key_consumed = false;
}

void keys_follow_dialog(const Game *game) {
    const bool takes_text = game_dialog(game)->type != NULL;
    if (takes_text && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!takes_text && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

/* An input method may have swallowed the release of the key that opened the dialog. */
void keys_compose(Game *game, const char *text) {
    game->is_key_consumed = game->is_key_consumed && *text == '\0';
    if (game_dialog(game)->compose != NULL) {
        game_dialog(game)->compose(game, text);
        journal_note(game, "composing", game_dialog(game)->takes_secrets ? "" : text);
    }
}

void keys_type(Game *game, const char *text) {
    if (game_dialog(game)->type != NULL && !game->is_key_consumed) {
        game_dialog(game)->type(game, text);
    }
}
