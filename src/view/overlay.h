/* What is drawn over the ground to show the cells. */
#ifndef VIEW_OVERLAY_H
#define VIEW_OVERLAY_H

#include "view/creatures.h"

/* The lines between cells, and each body's square. Both fade away as cells become too small to
 * see, which leaves the lines between chunks. The lines' `strength` is 1 by day. */
void overlay_draw_lines(SDL_Renderer *renderer, const Moment *moment, double strength);
void overlay_draw_squares(SDL_Renderer *renderer, const Moment *moment);

/* Once a wrapping world repeats on the screen, lines show where each copy ends. */
void overlay_draw_seams(SDL_Renderer *renderer, const Moment *moment);

/* Where the creature in hand would land, or a red cross if it cannot. */
void overlay_draw_footprint(Sprites *sprites, const Moment *moment, const Species *species);

/* The cells that a dab of the brush would cover. */
void overlay_draw_brush(SDL_Renderer *renderer, const Camera *camera, Point cell, int32_t radius,
                        Color color);

/* A dotted circle that glides along with a body. `range` is in world pixels, and `dot` in the
 * screen's. */
void overlay_draw_range(Sprites *sprites, const Moment *moment, const Body *body, int32_t range,
                        int32_t dot, Color color);

/* A square on the screen that glides along with a body, and four corners to mark one with. */
SDL_Rect overlay_square(const Moment *moment, const Body *body);
void overlay_draw_brackets(SDL_Renderer *renderer, SDL_Rect rect, int32_t thickness, Color color);

#endif
