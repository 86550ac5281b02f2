/* The small shapes that mark favorites, shades and families. Sizes are screen pixels. */
#ifndef VIEW_BADGES_H
#define VIEW_BADGES_H

#include "view/draw/sprites.h"

/* Of all that marks a family that is lit up. Nothing in the world has it. */
static const Color LIT_COLOR = 0xff5cf4ff;

Color shade_swatch_color(Shade shade);

/* With a pale rim, or the dark one would be lost on a panel. */
void badge_draw_swatch(Sprites *sprites, Shade shade, Point center, int32_t size);

/* These two have a dark edge, so that they show on any ground. */
void badge_draw_star(Sprites *sprites, Point center, int32_t size, bool is_filled, Color color);
void badge_draw_ring(Sprites *sprites, Point center, int32_t size, int32_t thickness, Color color);

#endif
