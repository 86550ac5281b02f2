/* A jar that lives on while it is closed plays the ticks that it is owed, behind a dialog. */
#ifndef UI_SAVES_CATCH_UP_H
#define UI_SAVES_CATCH_UP_H

#include "ui/model/game.h"

/* For a world that has just been opened. If it is paused, the player is asked first. */
void catch_up_begin(Game *game, const LoadedWorld *loaded_world);

/* True if there is something new to draw. */
bool catch_up_poll(Game *game);
void catch_up_end_world(Game *game);

#endif
