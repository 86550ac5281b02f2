/* What a species is like: a large picture, and its life in plain sentences. */
#ifndef UI_PALETTE_SPECIES_CARD_H
#define UI_PALETTE_SPECIES_CARD_H

#include "ui/model/game.h"

/* `index` is the registry's. `anchor` is the middle of the card's left edge, as far as the window
 * allows. It takes no clicks. */
void species_card_draw(Game *game, int32_t index, Point anchor);

#endif
