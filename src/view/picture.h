#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "base/bytes.h"
#include "terrarium/error.h"
#include "terrarium/world.h"
#include "view/view.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>

enum { PICTURE_MAX_SIDE = 2560 }; /* pixels; a larger world is scaled down */

/* A view that draws on an image, with no display. */
typedef struct {
    SDL_Surface *image;
    SDL_Renderer *renderer;
    View *view;
    Text *text; /* NULL until a label needs it */
} Offscreen;

/* Close it even after a failure. All zeroes may be closed too. */
bool offscreen_open(Offscreen *offscreen, Point size, const char *assets, Error *error);
void offscreen_close(Offscreen *offscreen);

/* The camera that fits a world in its image. */
Camera offscreen_whole(const Offscreen *offscreen, const World *world);

/* The world as it stands. Labels need fonts, which only the main thread may use. */
void offscreen_draw(Offscreen *offscreen, const World *world, const Camera *camera,
                    bool has_labels);

/* Those of a race. With no font to be had, it does without them. */
void offscreen_label_lanes(Offscreen *offscreen, const Moment *moment);

/* Whether the art that a picture needs is there and readable. */
bool picture_check_assets(const char *assets, Error *error);

/* Writes a PNG of the whole world. It needs no display, and a font only for a race's labels. The
 * caller checks the file for write errors. */
bool picture_write(const World *world, const char *assets, FILE *file, Error *error);

/* The same for any image. */
bool picture_encode(SDL_Surface *image, FILE *file, Error *error);

/* The same into memory. False if the image is NULL, or memory has run out. */
bool picture_to_png(SDL_Surface *image, Bytes *png);

#endif
