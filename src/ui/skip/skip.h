/* Skipping ahead: the world plays at top speed up to a morning, a season or the next news, and then
 * goes back to the player's pace. */
#ifndef UI_SKIP_SKIP_H
#define UI_SKIP_SKIP_H

#include "ui/model/game.h"

enum { LONGEST_WAIT_FOR_NEWS = 20 * 60 * TICKS_PER_SECOND };

/* Its tick is 0 in a world that has no such thing. */
Destination skip_destination(const Frame *frame, SkipKind kind);

/* Such as "Skip to spring". */
const char *skip_label(const Frame *frame, SkipKind kind);

/* Or else tells the player why not. */
void skip_begin(Game *game, SkipKind kind);

/* True if there is something new to draw. */
bool skip_poll(Game *game);

#endif
