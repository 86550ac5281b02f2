/* The dialog that saves the world under a name. */
#ifndef UI_NAMING_H
#define UI_NAMING_H

#include "ui/game.h"

void naming_open(Game *game);
void naming_draw(Game *game);

/* While it is open, it gets all typing. The first is false if it has no use for the key. */
bool naming_press_key(Game *game, Keystroke key);
void naming_type(Game *game, const char *text);
void naming_compose(Game *game, const char *text);

#endif
