/* What the player is shown as an animal: its controls in the inspector, and marks in the world. */
#ifndef UI_COCKPIT_H
#define UI_COCKPIT_H

#include "ui/game.h"

enum { COCKPIT_ROW = 24, COCKPIT_HEIGHT = 6 * COCKPIT_ROW }; /* points */

/* A row for each control, with what it would do now. `corner` is at the inspector's left edge. */
void cockpit_draw_controls(Game *game, Point corner);

/* Over the veil. Once it has died, they point out its heir. */
void cockpit_draw_marks(Game *game, const Moment *moment);

#endif
