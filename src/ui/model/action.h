/* An action is something that a player can do. This finds them in the game's table, which is
 * written in input/action_table.c. */
#ifndef UI_MODEL_ACTION_H
#define UI_MODEL_ACTION_H

#include "ui/model/game.h"
#include "ui/model/phrases.h"

enum { ACTION_MAX_KEYS = 9 };

/* Buttons stand together in these, along the top and then down the side. */
typedef enum {
    GROUP_NONE,
    GROUP_TIME,
    GROUP_SPEED,
    GROUP_VIEW,
    GROUP_WINDOW,
    GROUP_CREATURES,
    GROUP_GROUND,
    GROUP_WEATHER,
    GROUP_OVERLAYS
} Group;

/* The help screen has a tab for each. */
typedef enum {
    TOPIC_WORLDS, /* and whatever fits no other */
    TOPIC_SPECIES,
    TOPIC_GROUND,
    TOPIC_TIME,
    TOPIC_VIEW,
    TOPIC_WATCHING,
    TOPIC_ANIMAL,
    TOPIC_MINDS,
    TOPIC_AS_CREATURE
} HelpTopic;

/* What set an action off. For a button on the screen, only `action` is set. */
typedef struct {
    int32_t key; /* an index in the action's keys */
    InputId input;
    bool is_repeat;
    const Action *action;
} Trigger;

/* One with no function is a gesture, listed only for the help screen. */
struct Action {
    const char *name; /* in the journal */
    const char *label;
    Shortcut keys[ACTION_MAX_KEYS]; /* as on a US keyboard; see keyboard.h */
    bool is_extra;                  /* its button is left out of a narrow window */
    bool repeats;                   /* while its key is held */
    bool has_on_symbol;
    bool is_for_creature;  /* only while the player is one, and then before any other */
    const char *keys_text; /* NULL to name one of the keys. Each character in braces is a key. */
    const char *buttons_label; /* or NULL */
    void (*run)(Game *game, Trigger trigger);
    uint32_t buttons; /* a bit for each of a controller's */

    HelpTopic topic;
    Group group;
    ToolId tool; /* that it takes in hand; TOOL_LOOK for most */
    Symbol symbol, on_symbol;
    bool (*is_on)(const Game *game, const Action *action); /* lights the button; may be NULL */
    bool (*is_offered)(const Game *game,
                       const Action *action); /* on its toolbar; NULL for always */
};

const Action *action_named(const Game *game, const char *name);    /* it must exist */
const Action *action_for_button(const Game *game, int32_t button); /* a controller's; or NULL */

/* NULL if there is none. One that has the key with Shift comes first, but not before a
 * creature's, which may be sprinting. The rest do not mind Shift. `*index` becomes the key's place
 * among the action's. */
const Action *action_for_shortcut(const Game *game, Shortcut shortcut, int32_t *index);

/* What to press on the player's keyboard; "" if it is only for a controller. */
Message action_keys(const Game *game, const Action *action);

/* The same, for one key. While the player is a creature, some are that creature's, and there may be
 * none left. */
Message action_keys_now(const Game *game, const char *name);

/* Its controller button or its keys, whichever the player is using. */
Message action_prompt(const Game *game, const char *name);

void action_run(Game *game, const Action *action, Trigger trigger);

#endif
