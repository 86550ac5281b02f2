/* The challenges in their order, with the stars that the player has won. */
#ifndef UI_DIALOGS_CHALLENGE_LIST_H
#define UI_DIALOGS_CHALLENGE_LIST_H

#include "ui/model/game.h"

void challenge_list_open(Game *game);
bool challenge_list_poll(Game *game);
void challenge_list_close(Game *game);

/* Remembers the stars of the present challenge, if it is built in and was played as written. */
void challenge_list_record(Game *game);

/* Goes to the one at that place in the sequence. */
void challenge_list_play(Game *game, int32_t place);

#endif
