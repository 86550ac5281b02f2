/* The saved worlds: a dialog of them all, and a card that offers the last one at the start. */
#ifndef UI_SHELF_H
#define UI_SHELF_H

#include "ui/game.h"

void shelf_open(Game *game);
bool shelf_press_key(Game *game, Keystroke key);
void shelf_draw(Game *game);

/* The card stays until it is answered, or the player makes the present world their own. */
void shelf_offer(Game *game);
void shelf_accept_offer(Game *game);
void shelf_draw_offer(Game *game,
                      Box *room); /* at the head of the room, which it takes from that */

/* Whether the present world is but a backdrop to the offer, and must not take the last one's place.
 */
bool shelf_is_ignored(const Game *game);

/* True if there is something new to draw. */
bool shelf_poll(Game *game);

void shelf_close(Game *game); /* the offer too */

#endif
