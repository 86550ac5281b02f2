/* Flat shapes and pictures, in screen pixels. */
#ifndef VIEW_DRAW_PAINT_H
#define VIEW_DRAW_PAINT_H

#include "view/draw/color.h"

void paint_fill(SDL_Renderer *renderer, SDL_Rect rect, Color color);

/* Drawn inside the rectangle. */
void paint_outline(SDL_Renderer *renderer, SDL_Rect rect, int32_t thickness, Color color);

/* With a `dash` of 0 it is unbroken. The color should be opaque. */
void paint_line(SDL_Renderer *renderer, Point from, Point to, int32_t thickness, int32_t dash,
                Color color);

/* Lays part of a texture over `place`, multiplied by `tint`. It must be a streaming one in
 * ARGB8888, as a cache makes of such an image. */
void paint_picture(SDL_Renderer *renderer, SDL_Texture *texture, SDL_Rect part, SDL_Rect place,
                   Color tint);

#endif
