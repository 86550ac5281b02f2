#include "ui/keys.h"

#include "ui/actions.h"
#include "ui/dialogs.h"
#include "ui/hands.h"

/* One that needs Shift comes before one that does not mind it. NULL if none has the key. */
static const Action *find_action(const Game *game, SDL_Keycode code, bool control,
                                 Trigger *trigger) {
    const Action *found = NULL;
    for (int32_t i = 0; i < action_count(); i++) {
        const Action *action = action_at(i);
        for (int32_t key = 0; key < ACTION_MAX_KEYS && action->keys[key] != SDLK_UNKNOWN; key++) {
            if (action->keys[key] == code && control == action->needs_control &&
                (action->needs_shift ? trigger->is_shifted
                                     : action_outranks(game, action, found))) {
                found = action;
                trigger->key = key;
            }
        }
    }
    return found;
}

/* False if no action has the key. Of those with Ctrl, only Quit works behind a dialog. */
static bool run_key(Game *game, SDL_Keycode code, bool control, Trigger trigger) {
    const Action *action = find_action(game, code, control, &trigger);
    const bool is_barred =
        (control && code != SDLK_q && !dialog_traits(game)->lets_keys_by) ||
        (action != NULL && action->is_for_creature && game->dialog != DIALOG_NONE);
    if (action != NULL && (!trigger.is_repeat || action->repeats) && !is_barred) {
        trigger.action = action;
        action_run(game, action, trigger);
    }
    return action != NULL;
}

/* What the key in that place gives on a US keyboard. */
static SDL_Keycode by_position(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return SDLK_a + (SDL_Keycode)(place - SDL_SCANCODE_A);
    }
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9) {
        return SDLK_1 + (SDL_Keycode)(place - SDL_SCANCODE_KP_1);
    }
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        return SDLK_1 + (SDL_Keycode)(place - SDL_SCANCODE_1);
    }
    if (place == SDL_SCANCODE_LEFTBRACKET || place == SDL_SCANCODE_RIGHTBRACKET) {
        return place == SDL_SCANCODE_LEFTBRACKET ? SDLK_LEFTBRACKET : SDLK_RIGHTBRACKET;
    }
    if (place == SDL_SCANCODE_COMMA) {
        return SDLK_COMMA;
    }
    return place == SDL_SCANCODE_PERIOD ? SDLK_PERIOD : SDLK_UNKNOWN;
}

/* False if the key is left to the actions. */
static bool press_in_dialog(Game *game, Keystroke key) {
    const DialogTraits *dialog = dialog_traits(game);
    const bool always_passes =
        key.has_control || key.code == SDLK_ESCAPE || key.code == SDLK_F11 || key.code == SDLK_F12;
    return (dialog->press_key != NULL && dialog->press_key(game, key)) ||
           !(always_passes || dialog->lets_keys_by);
}

/* A key goes by the character that the layout gives it. With Shift or AltGr, that is known only
 * from the text that follows. A layout with no Latin letters goes by the keys' places. */
void keys_press(Game *game, const SDL_KeyboardEvent *event) {
    const SDL_Keycode code = event->keysym.sym;
    const uint16_t modifiers = event->keysym.mod;
    const bool is_shifted = (modifiers & (KMOD_SHIFT | KMOD_RALT | KMOD_MODE)) != 0;
    const bool control = (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0 && (modifiers & KMOD_RALT) == 0;
    const bool is_letter = code >= SDLK_a && code <= SDLK_z;
    const bool is_character = code > SDLK_SPACE && (code & SDLK_SCANCODE_MASK) == 0;
    const Trigger trigger = {.holder = (Holder)event->keysym.scancode,
                             .is_repeat = event->repeat != 0,
                             .is_shifted = (modifiers & KMOD_SHIFT) != 0};
    game->awaits_character = false;
    if (code == SDLK_TAB && (modifiers & KMOD_ALT) != 0) { /* the desktop's */
        return;
    }
    game->is_key_spent = trigger.is_repeat ? game->is_key_spent : dialog_traits(game)->type == NULL;
    if (press_in_dialog(game, (Keystroke){code, control, trigger.is_repeat})) {
        return;
    }
    if (is_shifted && is_character && !is_letter && !control) {
        game->awaits_character = true;
    } else if (!run_key(game, code, control, trigger) && !is_letter) {
        run_key(game, by_position(event->keysym.scancode), control, trigger);
    }
}

void keys_type(Game *game, const SDL_TextInputEvent *event) {
    if (dialog_traits(game)->type != NULL && !game->is_key_spent) {
        dialog_traits(game)->type(game, event->text);
    } else if (game->awaits_character && event->text[0] != '\0' && event->text[1] == '\0') {
        run_key(game, event->text[0], false, (Trigger){0});
    }
    game->awaits_character = false;
}

void keys_release(Game *game, const SDL_KeyboardEvent *event) {
    hands_release(game, (Holder)event->keysym.scancode);
    game->is_key_spent = false;
}

void keys_compose(Game *game, const SDL_TextEditingEvent *event) {
    if (dialog_traits(game)->compose != NULL) {
        dialog_traits(game)->compose(game, event->text);
    }
}
