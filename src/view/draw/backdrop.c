#include "view/draw/backdrop.h"

#include "view/draw/raster.h"

void backdrop_destroy(Backdrop *backdrop) {
    if (backdrop->texture != NULL) {
        SDL_DestroyTexture(backdrop->texture);
    }
    *backdrop = (Backdrop){0};
}

static void resize(Backdrop *backdrop, SDL_Renderer *renderer, Point size) {
    backdrop_destroy(backdrop);
    backdrop->size = size;
    if (raster_is_in_software(renderer)) {
        backdrop->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                              SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    }
}

bool backdrop_has(const Backdrop *backdrop, uint64_t key) {
    return backdrop->is_kept && backdrop->key == key;
}

void backdrop_keep(Backdrop *backdrop, SDL_Renderer *renderer, Point size, uint64_t key) {
    if (!point_equal(size, backdrop->size)) {
        resize(backdrop, renderer, size);
    }
    backdrop->key = key;
    backdrop->is_kept = backdrop->texture != NULL;
    if (backdrop->is_kept) {
        backdrop_amend(backdrop, renderer, (SDL_Rect){0, 0, size.x, size.y});
    }
}

void backdrop_amend(Backdrop *backdrop, SDL_Renderer *renderer, SDL_Rect place) {
    SDL_Rect part;
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_IntersectRect(&place, &(SDL_Rect){0, 0, backdrop->size.x, backdrop->size.y}, &part) &&
        SDL_LockTexture(backdrop->texture, &part, &pixels, &pitch) == 0) {
        SDL_RenderReadPixels(renderer, &part, SDL_PIXELFORMAT_RGB888, pixels, pitch);
        SDL_UnlockTexture(backdrop->texture);
    }
}
