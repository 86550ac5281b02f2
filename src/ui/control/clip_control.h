/* Saves the last ten seconds as an animated picture. The window only notes what each frame showed.
 * A background job then plays that stretch of the world's history again, and draws it. */
#ifndef UI_CONTROL_CLIP_CONTROL_H
#define UI_CONTROL_CLIP_CONTROL_H

#include "ui/model/game.h"

/* Call after drawing each frame. */
void clip_control_note_frame(Game *game);

/* Call before the runner stops. A clip that is under way carries on. */
void clip_control_forget_world(Game *game);

void clip_control_save(Game *game);

/* True if it has something new to tell. */
bool clip_control_poll(Game *game);

/* It waits for a clip that is under way. */
void clip_control_close(Game *game);

#endif
