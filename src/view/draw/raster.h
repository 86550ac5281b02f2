/* Draws straight into a window's pixels, when its renderer is the software one. SDL blends a pixel
 * at a time there, and searches a list of all its textures whenever one is tinted or destroyed. */
#ifndef VIEW_DRAW_RASTER_H
#define VIEW_DRAW_RASTER_H

#include "view/draw/color.h"

/* A rectangle of pixels in memory. */
typedef struct {
    Color *pixels; /* the north-west one */
    int32_t pitch; /* pixels from one row to the next */
    SDL_Rect place;
} Raster;

bool raster_is_in_software(SDL_Renderer *renderer);

/* Finds the part of `place` that the renderer may draw on, which may be empty, with all that was
 * drawn so far. False if its pixels are out of reach, so that SDL has to do the drawing. */
bool raster_of_window(SDL_Renderer *renderer, SDL_Rect place, Raster *raster);

static inline Color *raster_row(const Raster *raster, int32_t row) {
    return raster->pixels + (ptrdiff_t)row * raster->pitch;
}

void raster_fill(const Raster *raster, Color color);

/* Stretches an image over `place`, multiplied by `tint`. The raster must lie within that place, and
 * not be empty. */
void raster_blend(const Raster *raster, const Raster *image, SDL_Rect place, Color tint);

#endif
