/* A match pauses at its last tick, where its scoreboard has the arena's result. It can play on. */
#ifndef UI_CONTEST_MATCH_END_H
#define UI_CONTEST_MATCH_END_H

#include "ui/model/game.h"

void match_end_set(Game *game, int64_t tick);
void match_end_update(Game *game); /* call with each frame */

#endif
