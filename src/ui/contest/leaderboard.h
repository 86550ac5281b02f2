/* The live scoreboard of a contest with several entrants. It takes the palette's place. */
#ifndef UI_CONTEST_LEADERBOARD_H
#define UI_CONTEST_LEADERBOARD_H

#include "ui/model/game.h"

void leaderboard_draw(Game *game);
void leaderboard_toggle(Game *game);

#endif
