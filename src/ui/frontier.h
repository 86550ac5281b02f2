/* What the window does about the parts of an endless world that are not awake. */
#ifndef UI_FRONTIER_H
#define UI_FRONTIER_H

#include "ui/game.h"

/* For each frame polled. */
void frontier_update(Game *game);

/* After a leap in time: takes a camera that is over sleeping land to where the observer then was.
 */
void frontier_rejoin(Game *game);

#endif
