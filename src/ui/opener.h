/* Goes to another world. That is read in the background, and takes the place of the present one
 * only once this has been autosaved. */
#ifndef UI_OPENER_H
#define UI_OPENER_H

#include "ui/game.h"

void opener_start(Game *game, const WorldOptions *options);
void opener_start_file(Game *game, const char *path, bool is_from_shelf);

/* True if there is something new to draw. */
bool opener_poll(Game *game);

/* Stays in the present world, and goes back to the dialog that it came from. */
void opener_cancel(Game *game);

bool opener_press_key(Game *game, Keystroke key);
void opener_draw(Game *game);

#endif
