/* libwebp leaves out the blocks that are nearly as they were in the last picture, so a slow change
 * such as dusk would never reach them. It is therefore given a canvas on which a block stays
 * exactly as it is, until it has drifted too far for libwebp to overlook. */
#include "view/clip/clip_encoder.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "base/message.h"

#include <stdlib.h>
#include <webp/encode.h>
#include <webp/mux.h>

enum {
    QUALITY = 70,  /* of 100 */
    EFFORT = 2,    /* of 6; more takes longer, and saves little */
    BLOCK = 8,     /* pixels, as in libwebp */
    TOLERANCE = 6, /* levels of a channel; what libwebp overlooks at that quality */
    NUDGE = 0x10,  /* a bit of blue that is worth more than that */
};

static const uint32_t FULL_ALPHA = 0xff000000;

struct ClipEncoder {
    WebPAnimEncoder *animation;
    WebPConfig config;
    WebPPicture canvas;
    int32_t rate, count;
};

static bool fail(Error *error) {
    return error_set(error, _("there is not enough memory to make the clip"));
}

ClipEncoder *clip_encoder_create(Point size, int32_t rate, Error *error) {
    ClipEncoder *encoder = memory_allocate(1, sizeof *encoder);
    WebPAnimEncoderOptions options;
    if (WebPAnimEncoderOptionsInit(&options) && WebPPictureInit(&encoder->canvas) &&
        WebPConfigPreset(&encoder->config, WEBP_PRESET_DEFAULT, QUALITY)) {
        options.kmax = 0; /* no key frames: nobody seeks in ten seconds */
        encoder->rate = rate;
        encoder->config.method = EFFORT;
        encoder->canvas.use_argb = true;
        encoder->canvas.width = size.x;
        encoder->canvas.height = size.y;
        encoder->animation = WebPAnimEncoderNew(size.x, size.y, &options);
    }
    if (encoder->animation == NULL || !WebPPictureAlloc(&encoder->canvas)) {
        clip_encoder_destroy(encoder);
        fail(error);
        return NULL;
    }
    return encoder;
}

void clip_encoder_destroy(ClipEncoder *encoder) {
    if (encoder != NULL) {
        WebPAnimEncoderDelete(encoder->animation);
        WebPPictureFree(&encoder->canvas);
        free(encoder);
    }
}

static const uint32_t *image_row(const SDL_Surface *image, int32_t y) {
    return (const uint32_t *)image->pixels + (size_t)y * ((size_t)image->pitch / sizeof(uint32_t));
}

static uint32_t *canvas_row(const WebPPicture *canvas, int32_t y) {
    return canvas->argb + (size_t)y * (size_t)canvas->argb_stride;
}

static bool are_alike(uint32_t a, uint32_t b) {
    bool alike = true;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        alike = alike && abs((uint8_t)(a >> shift) - (uint8_t)(b >> shift)) <= TOLERANCE;
    }
    return alike;
}

static bool has_drifted(const WebPPicture *canvas, const SDL_Surface *image, Box block) {
    for (int32_t y = block.min.y; y <= block.max.y; y++) {
        const uint32_t *old = canvas_row(canvas, y);
        const uint32_t *fresh = image_row(image, y);
        for (int32_t x = block.min.x; x <= block.max.x; x++) {
            if (old[x] != (fresh[x] | FULL_ALPHA) && !are_alike(old[x], fresh[x])) {
                return true;
            }
        }
    }
    return false;
}

static void copy_block(const WebPPicture *canvas, const SDL_Surface *image, Box block) {
    for (int32_t y = block.min.y; y <= block.max.y; y++) {
        for (int32_t x = block.min.x; x <= block.max.x; x++) {
            canvas_row(canvas, y)[x] = image_row(image, y)[x] | FULL_ALPHA;
        }
    }
}

static int milliseconds_so_far(const ClipEncoder *encoder) {
    return encoder->count * 1000 / encoder->rate;
}

bool clip_encoder_add(ClipEncoder *encoder, const SDL_Surface *image, Error *error) {
    WebPPicture *canvas = &encoder->canvas;
    const bool is_first = encoder->count == 0;
    const uint32_t corner = (is_first ? image_row(image, 0)[0] : canvas->argb[0]) | FULL_ALPHA;
    for (int32_t y = 0; y < image->h; y += BLOCK) {
        for (int32_t x = 0; x < image->w; x += BLOCK) {
            const Box block = {
                {x, y}, {int_min(x + BLOCK, image->w) - 1, int_min(y + BLOCK, image->h) - 1}};
            if (is_first || has_drifted(canvas, image, block)) {
                copy_block(canvas, image, block);
            }
        }
    }
    /* A corner that always changes keeps frames from being merged. It also starts the rectangle
     * that libwebp packs there, so that its blocks are the same as ours. */
    canvas->argb[0] = (canvas->argb[0] & ~0xffU) | ((corner ^ NUDGE) & 0xff);
    const int time = milliseconds_so_far(encoder);
    encoder->count++;
    return WebPAnimEncoderAdd(encoder->animation, canvas, time, &encoder->config) || fail(error);
}

bool clip_encoder_finish(ClipEncoder *encoder, Bytes *webp, Error *error) {
    WebPData data = {0};
    const bool ok =
        WebPAnimEncoderAdd(encoder->animation, NULL, milliseconds_so_far(encoder), NULL) &&
        WebPAnimEncoderAssemble(encoder->animation, &data);
    if (ok) {
        bytes_set(webp, data.bytes, data.size);
    }
    WebPDataClear(&data);
    return ok || fail(error);
}
