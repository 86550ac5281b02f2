/* The small picture that a save has of its world. All but the first may be used on any thread. The
 * caller frees each image, which is NULL on failure. */
#ifndef VIEW_THUMBNAIL_H
#define VIEW_THUMBNAIL_H

#include "base/bytes.h"
#include "terrarium/world.h"
#include "view/draw/paint.h"

enum { THUMBNAIL_WIDTH = 480, THUMBNAIL_HEIGHT = 320 };

/* Of the middle of what has been drawn in a part of the screen, up to `widest` pixels of it. */
SDL_Surface *thumbnail_take(SDL_Renderer *renderer, SDL_Rect within, int32_t widest);

/* Of a whole jar with its rim, by daylight whatever the hour. */
SDL_Surface *thumbnail_of_jar(const World *world, const char *assets);

/* As a PNG, which is left empty on failure. Accepts NULL. */
void thumbnail_encode(SDL_Surface *image, Bytes *png);

/* NULL also if the PNG is larger than a thumbnail. Those of 1.0.0 are smaller. */
SDL_Surface *thumbnail_decode(const Bytes *png);

/* Fills the target with as much of the image's middle as has the target's shape. */
bool thumbnail_scale(SDL_Surface *image, SDL_Surface *target);

#endif
