/* Draws the outline of a family, a row to an animal, with branches between them. */
#ifndef UI_DIALOGS_FAMILY_ROWS_H
#define UI_DIALOGS_FAMILY_ROWS_H

#include "ui/model/game.h"
#include "ui/past/family_outline.h"

/* That leaves room for the words, in a width of so many points. */
int32_t family_rows_most_depth(int32_t width);

/* A row answers as the area does, with its place in the outline for an index. `*scroll` is in rows,
 * and is brought within range. Returns how many rows fit. */
int32_t family_rows_draw(Game *game, const FamilyOutline *outline, Hotspot area, int32_t *scroll);

#endif
