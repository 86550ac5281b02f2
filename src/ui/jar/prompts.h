/* The few things that a jar asks of a newcomer, one at a time. Each is gone once it is done. */
#ifndef UI_JAR_PROMPTS_H
#define UI_JAR_PROMPTS_H

#include "ui/model/game.h"

/* The first are the steps of the recipe. The preferences keep a bit for each, so add at the end. */
typedef enum {
    PROMPT_DROP = STEP_COUNT,
    PROMPT_GRID,
    PROMPT_NAME,
    PROMPT_WATCH,
    PROMPT_NONE
} Prompt;

/* An empty jar asks anew for all that it needs, whatever was skipped in another. */
void prompts_begin_world(Game *game);

/* Call with each frame, in any world. */
void prompts_update(Game *game);

Prompt prompts_current(const Game *game);
void prompts_skip(Game *game); /* the current one */

Message prompt_text(const Game *game, Prompt prompt);

#endif
