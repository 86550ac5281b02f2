/* Playing at top speed up to a tick, behind a dialog: what catching up and skipping share. */
#ifndef UI_SKIP_RUSH_H
#define UI_SKIP_RUSH_H

#include "ui/model/game.h"

/* Any change of pace calls it off. */
void rush_start(Game *game, Destination destination);

/* The newest frame, even in a minimized window, where nothing else asks for frames. */
const Frame *rush_frame(Game *game);

/* How much of the way between two ticks is done, from 0 to 1. */
double rush_share(const Game *game, int64_t from, int64_t to);

/* A bar with the day over it, in a box two lines tall. */
void rush_draw_progress(Game *game, SDL_Rect box, double share);

#endif
