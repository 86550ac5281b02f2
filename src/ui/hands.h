/* Turns the keys, buttons and stick that are held into COMMAND_STEER, as seldom as it can.
 *
 * Any command in the past starts a new future. So after a leap it sends nothing until the player
 * presses something anew, or the present is playing again. */
#ifndef UI_HANDS_H
#define UI_HANDS_H

#include "ui/game.h"

/* Until that holder is released; with none, it is a tap. Unless it `is_meant` to do something at
 * once, it does not branch the past. */
void hands_grip(Game *game, Grip grip, Holder holder, bool is_meant);
void hands_release(Game *game, Holder holder);

void hands_tilt(Game *game, Vector tilt);

/* CONTROL_BREED or CONTROL_CROUCH. */
void hands_tap(Game *game, Control control);

/* Sends it to a place, or after a body. The second is for a button that stays down. */
void hands_point(Game *game, Point goal, BodyId quarry);
void hands_lead(Game *game, Point goal);

/* As if all were released. With `loses_touch`, the helm may then be anything, as after a leap. */
void hands_let_go(Game *game, bool loses_touch);

/* Call with each frame. True while a change is being held back. */
bool hands_update(Game *game);

#endif
