/* Rewinding, undo and redo. */
#ifndef UI_CONTROL_TIME_TRAVEL_H
#define UI_CONTROL_TIME_TRAVEL_H

#include "ui/model/game.h"

enum { LAST_MOMENTS = 20 }; /* ticks before a death, from which it is shown */

/* Pauses, and starts the jump. */
void time_travel_jump(Game *game, TimeJump jump);

/* Plays on, if the game was playing before it went back. */
void time_travel_return(Game *game);

void time_travel_undo(Game *game);
void time_travel_redo(Game *game);

/* For the selected body, once it has been seen dead. With `reruns`, they are played with its
 * species as the palette has it now. */
void time_travel_show_last_moments(Game *game, bool reruns);

/* Call with each frame, before all else that reads it. */
void time_travel_update(Game *game);

#endif
