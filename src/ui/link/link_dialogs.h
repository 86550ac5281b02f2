/* The Link dialog, which is a form while the link is off and shows the room while it is on. */
#ifndef UI_LINK_LINK_DIALOGS_H
#define UI_LINK_LINK_DIALOGS_H

#include "ui/model/game.h"

void link_dialog_open(Game *game); /* or says why this world cannot be linked */
bool link_dialog_poll(Game *game); /* true if there is something new to draw */

#endif
