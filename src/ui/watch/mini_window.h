/* The window as a small picture that stays on top. */
#ifndef UI_WATCH_MINI_WINDOW_H
#define UI_WATCH_MINI_WINDOW_H

#include "ui/model/game.h"

void mini_window_toggle(Game *game);

/* Whether it can show all that the player is at. */
bool mini_window_suffices(const Game *game);

/* The way back, and a line in place of a dialog. */
void mini_window_draw(Game *game);

#endif
