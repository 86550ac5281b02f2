/* Draws the eggs and seeds that lie dormant in the ground. */
#ifndef VIEW_EGGS_H
#define VIEW_EGGS_H

#include "view/creatures.h"

enum { EGG_PICTURE = 22 }; /* world pixels across */

void eggs_draw(Sprites *sprites, const Moment *moment);

/* A species' egg or seed, `size` screen pixels across. */
void egg_draw_portrait(Sprites *sprites, const Species *species, Point center, int32_t size);

#endif
