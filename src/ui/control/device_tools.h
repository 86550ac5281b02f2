/* The mister and the lamp, which run while the button is held. The world times them in ticks, so
 * a hold is a few commands that each keep one on for a little longer, and a last one that ends it.
 */
#ifndef UI_CONTROL_DEVICE_TOOLS_H
#define UI_CONTROL_DEVICE_TOOLS_H

#include "ui/model/game.h"

/* Starts a hold of the one in hand, at a world pixel. */
void device_tool_press(Game *game, Point point);

/* Call with each frame of the hold. A device that is not over the world stays off meanwhile. */
void device_tool_follow(Game *game, Point point, bool is_over_world);

/* Does nothing if there is no hold. */
void device_tool_release(Game *game);

#endif
