/* Packs pictures into an animated WebP that loops. Each one becomes a frame, even if nothing has
 * changed in it. */
#ifndef VIEW_CLIP_CLIP_ENCODER_H
#define VIEW_CLIP_CLIP_ENCODER_H

#include "base/bytes.h"
#include "terrarium/error.h"
#include "terrarium/point.h"

#include <SDL.h>
#include <stdbool.h>

typedef struct ClipEncoder ClipEncoder;

/* `rate` is in frames a second. The caller owns the result, which is NULL on failure. */
ClipEncoder *clip_encoder_create(Point size, int32_t rate, Error *error);
void clip_encoder_destroy(ClipEncoder *encoder); /* accepts NULL */

/* The image is of that size, in SDL_PIXELFORMAT_RGB888. */
bool clip_encoder_add(ClipEncoder *encoder, const SDL_Surface *image, Error *error);

/* With fewer than two frames, libwebp would make it a still. */
bool clip_encoder_finish(ClipEncoder *encoder, Bytes *webp, Error *error);

#endif
