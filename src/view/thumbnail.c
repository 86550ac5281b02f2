#include "view/thumbnail.h"

#include "content/png.h"
#include "view/picture.h"
#include "view/view.h"

#include <math.h>
#include <stdlib.h>

static SDL_Surface *create_image(int32_t width, int32_t height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

static SDL_Rect middle_of(SDL_Rect within, Point shape, int32_t widest) {
    SDL_Rect crop = {.w = int_min(widest, int_min(within.w, within.h * shape.x / shape.y))};
    crop.h = crop.w * shape.y / shape.x;
    crop.x = within.x + (within.w - crop.w) / 2;
    crop.y = within.y + (within.h - crop.h) / 2;
    return crop;
}

SDL_Surface *thumbnail_take(SDL_Renderer *renderer, SDL_Rect within, int32_t widest) {
    const SDL_Rect crop = middle_of(within, (Point){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, widest);
    SDL_Surface *whole = crop.h > 0 ? create_image(crop.w, crop.h) : NULL;
    SDL_Surface *small = create_image(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    if (whole == NULL || small == NULL ||
        SDL_RenderReadPixels(renderer, &crop, SDL_PIXELFORMAT_RGB888, whole->pixels,
                             whole->pitch) != 0 ||
        !thumbnail_scale(whole, small)) {
        SDL_FreeSurface(small);
        small = NULL;
    }
    SDL_FreeSurface(whole);
    return small;
}

SDL_Surface *thumbnail_of_jar(const World *world, const char *assets) {
    Offscreen offscreen;
    SDL_Surface *image = NULL;
    if (offscreen_open(&offscreen, (Point){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, assets,
                       &(Error){0})) {
        const Camera camera = offscreen_whole(&offscreen, world);
        offscreen.view->has_atmosphere = true; /* a clear day's, which gets no time to change */
        offscreen_draw(&offscreen, world, &camera, false);
        image = SDL_DuplicateSurface(offscreen.image);
    }
    offscreen_close(&offscreen);
    return image;
}

void thumbnail_encode(SDL_Surface *image, Bytes *png) {
    picture_to_png(image, png);
}

SDL_Surface *thumbnail_decode(const Bytes *png) {
    const Png rgb = png_decode(bytes_data(png), png->size, THUMBNAIL_WIDTH, 3);
    SDL_Surface *image =
        rgb.pixels != NULL ? create_image((int32_t)rgb.width, (int32_t)rgb.height) : NULL;
    if (image != NULL) {
        SDL_ConvertPixels(image->w, image->h, SDL_PIXELFORMAT_RGB24, rgb.pixels, 3 * image->w,
                          SDL_PIXELFORMAT_RGB888, image->pixels, image->pitch);
    }
    free(rgb.pixels);
    return image;
}

/* SDL blends only neighbors, so a shrink to under half goes by way of twice the size. */
bool thumbnail_scale(SDL_Surface *image, SDL_Surface *target) {
    const SDL_Rect crop =
        middle_of((SDL_Rect){0, 0, image->w, image->h}, (Point){target->w, target->h}, image->w);
    if (crop.w <= 2 * target->w) {
        return !SDL_RectEmpty(&crop) && SDL_SoftStretchLinear(image, &crop, target, NULL) == 0;
    }
    SDL_Surface *between = create_image(2 * target->w, 2 * target->h);
    const bool ok = between != NULL && SDL_SoftStretchLinear(image, &crop, between, NULL) == 0 &&
                    SDL_SoftStretchLinear(between, NULL, target, NULL) == 0;
    SDL_FreeSurface(between);
    return ok;
}
