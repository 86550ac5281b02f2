/* The inspector's choice of the selected species' way around obstacles. */
#ifndef UI_PANELS_METHOD_CHIPS_H
#define UI_PANELS_METHOD_CHIPS_H

#include "ui/model/game.h"

enum { METHOD_CHIPS_HEIGHT = 58 }; /* points */

/* `corner` is at the inspector's left edge. */
void method_chips_draw(Game *game, Point corner, Avoid chosen);

#endif
