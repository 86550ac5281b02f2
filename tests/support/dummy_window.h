/* The game in a window of 640 x 400 that shows nothing, on SDL's dummy driver. */
#ifndef SUPPORT_DUMMY_WINDOW_H
#define SUPPORT_DUMMY_WINDOW_H

#include "ui/model/game.h"

/* Gives a game of zeroes all that it takes to draw, but for a frame. */
void dummy_window_open(Game *game, const char *assets);
void dummy_window_close(Game *game);

/* Plays the whole game, as if the world was picked in the gallery, while `player` sends it events
 * from another thread. The data folder and the file "journal" are in the present folder. Returns
 * what `player` does. */
int dummy_window_play(const WorldOptions *options, bool paused, SDL_ThreadFunction player,
                      void *data);

#endif
