/* Watch mode hides the panels, and hands the camera to a director. Whatever clears
 * `active.is_watching` ends it. */
#ifndef UI_WATCH_WATCH_MODE_H
#define UI_WATCH_WATCH_MODE_H

#include "ui/model/action.h"

void watch_mode_toggle(Game *game);
void watch_mode_end_world(Game *game);

/* Call with each frame, before it is drawn. */
void watch_mode_update(Game *game);

/* Call before an action runs. It ends watch mode, unless that action needs no panels. */
void watch_mode_yield_to(Game *game, const Action *action);

/* The mouse has moved: shows the pointer and the way out for a moment. */
void watch_mode_stir(Game *game);

HighlightRequest watch_mode_request(const Game *game);

/* The dip to black, and the caption. False if either of them, or the camera, is still moving. */
bool watch_mode_draw(Game *game);

#endif
