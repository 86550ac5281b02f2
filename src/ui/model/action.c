#include "ui/model/action.h"

#include "ui/model/journal.h"

#include <assert.h>
#include <string.h>

const Action *action_named(const Game *game, const char *name) {
    const Action *action = game->actions.items;
    while (action->name == NULL || strcmp(action->name, name) != 0) {
        action++;
        assert(action < game->actions.items + game->actions.count);
    }
    return action;
}

/* Of two that have the same key or button, whether a later one counts. `earlier` may be NULL. */
static bool action_outranks(const Game *game, const Action *action, const Action *earlier) {
    return action->is_for_creature ? game_has_creature_controls(game) : earlier == NULL;
}

static const Action *find_exactly(const Game *game, Shortcut shortcut, int32_t *index) {
    const Action *found = NULL;
    for (int32_t i = 0; i < game->actions.count; i++) {
        const Action *action = &game->actions.items[i];
        for (int32_t key = 0; key < ACTION_MAX_KEYS && action->keys[key] != SDLK_UNKNOWN; key++) {
            if (action->keys[key] == shortcut && action_outranks(game, action, found)) {
                found = action;
                *index = key;
            }
        }
    }
    return found;
}

const Action *action_for_button(const Game *game, int32_t button) {
    const Action *found = NULL;
    for (int32_t i = 0; i < game->actions.count; i++) {
        const Action *action = &game->actions.items[i];
        if ((action->buttons >> button & 1) != 0 && action_outranks(game, action, found)) {
            found = action;
        }
    }
    return found;
}

const Action *action_for_shortcut(const Game *game, Shortcut shortcut, int32_t *index) {
    const Action *plain = find_exactly(game, shortcut & ~WITH_SHIFT, index);
    const Action *exact =
        plain != NULL && plain->is_for_creature ? NULL : find_exactly(game, shortcut, index);
    return exact != NULL ? exact : plain;
}

static Message fill_in_keys(const Keyboard *keyboard, const char *text) {
    Message phrase = {""};
    bool is_key = false;
    for (; *text != '\0'; text++) {
        if (*text == '{' || *text == '}') {
            is_key = *text == '{';
        } else if (is_key) {
            phrase = message_format("%s%s", phrase.text, keyboard_name(keyboard, *text).text);
        } else {
            phrase = message_format("%s%c", phrase.text, *text);
        }
    }
    return phrase;
}

/* The first of those that suit the keyboard best. */
static Message name_best_key(const Game *game, const Action *action, bool only_in_force) {
    KeyName best = {"", FIT_UNNAMED};
    for (int32_t key = 0; key < ACTION_MAX_KEYS && action->keys[key] != SDLK_UNKNOWN; key++) {
        const KeyName name = keyboard_name(&game->window.keyboard, action->keys[key]);
        if (name.fit > best.fit &&
            (!only_in_force || find_exactly(game, action->keys[key], &(int32_t){0}) == action)) {
            best = name;
        }
    }
    return message_format("%s", best.text);
}

Message action_keys(const Game *game, const Action *action) {
    return action->keys_text != NULL ? fill_in_keys(&game->window.keyboard, _(action->keys_text))
                                     : name_best_key(game, action, false);
}

Message action_keys_now(const Game *game, const char *name) {
    return name_best_key(game, action_named(game, name), true);
}

Message action_prompt(const Game *game, const char *name) {
    const Action *action = action_named(game, name);
    return game->gamepad.is_in_use && action->buttons_label != NULL
               ? message_format("%s", _(action->buttons_label))
               : action_keys(game, action);
}

void action_run(Game *game, const Action *action, Trigger trigger) {
    trigger.action = action;
    action->run(game, trigger);
    journal_event(game, action->name);
}
