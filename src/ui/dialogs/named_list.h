/* The family tree's list of named animals: favorites, then those that the player named, then the
 * rest, and in each group the living lines first. */
#ifndef UI_DIALOGS_NAMED_LIST_H
#define UI_DIALOGS_NAMED_LIST_H

#include "ui/model/game.h"

/* These do nothing if it is empty. */
void named_list_select_first(Game *game);
void named_list_select_next(Game *game);

/* Selects the largest living line, of a dear animal if there is one. It needs a frame with the
 * lines, and does nothing if none lives. */
void named_list_select_thriving(Game *game);

/* `*scroll` is in rows, and is brought within range, and to the selected one if it `reveals`. */
void named_list_draw(Game *game, Hotspot area, int32_t *scroll, bool reveals);

#endif
