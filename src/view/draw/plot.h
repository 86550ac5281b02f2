/* Smooth lines and areas for a chart, drawn into a texture that is kept until they change. */
#ifndef VIEW_DRAW_PLOT_H
#define VIEW_DRAW_PLOT_H

#include "view/draw/camera.h"
#include "view/draw/paint.h"

/* All zeroes is ready. */
typedef struct {
    SDL_Texture *texture;
    SDL_Surface *image;
    uint64_t key;
} Plot;

void plot_destroy(Plot *plot);

/* `key` stands for all that the picture depends on. True if the caller must now draw it, on an
 * image that has been filled with `background`, and then call plot_end. */
bool plot_begin(Plot *plot, SDL_Renderer *renderer, Point size, uint64_t key, Color background);
void plot_end(Plot *plot);

/* Across the whole width, through evenly spaced heights: 0 at the bottom, 1 at the top, and below
 * 0 for a gap. */
void plot_line(Plot *plot, const float *heights, int32_t count, double thickness, Color color);

/* Fills under such a line. */
void plot_area(Plot *plot, const float *heights, int32_t count, Color color);

/* A stroke with round ends, between two places on the image. The color is taken to be opaque. */
void plot_stroke(Plot *plot, Vector from, Vector to, double thickness, Color color);

/* An arrow's head, whose tip points right if `length` is above 0, and otherwise left. */
void plot_arrowhead(Plot *plot, Vector tip, double length, double width, Color color);

/* Opaque, and a share from 0 to 1 of the way from one color to the other. */
Color plot_mix(Color from, Color to, double share);

/* The row of the image at which a height is drawn. */
double plot_row(int32_t image_height, double height);

void plot_draw(const Plot *plot, SDL_Renderer *renderer, SDL_Rect place);

#endif
