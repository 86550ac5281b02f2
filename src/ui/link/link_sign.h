/* What the panels show of a linked world: a small sign that opens the room, and a button. */
#ifndef UI_LINK_LINK_SIGN_H
#define UI_LINK_LINK_SIGN_H

#include "link/link.h"
#include "ui/model/game.h"

void link_sign_draw(Game *game, Box *room); /* a floating panel */

/* If the selected animal can be sent, this takes a button for that off the end of the row. */
void link_sign_offer_sending(Game *game, SDL_Rect *row);

Color link_sign_color(const LinkStatus *status);

#endif
