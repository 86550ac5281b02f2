/* The dialog on a linked world's room: who is there, how the player's species do in their worlds,
 * and which foreign species have come. */
#ifndef UI_LINK_ROOM_VIEW_H
#define UI_LINK_ROOM_VIEW_H

#include "ui/model/game.h"

extern const Dialog ROOM_VIEW_DIALOG;

void room_view_open(Game *game);
void room_view_destroy(RoomView *view); /* accepts NULL */

#endif
