#include "view/draw/exposure.h"

void exposure_clear(Exposure *exposure) {
    if (exposure->texture != NULL) {
        SDL_DestroyTexture(exposure->texture);
        exposure->texture = NULL;
    }
}

static bool keep(SDL_Texture *texture, SDL_Renderer *renderer, SDL_Rect screen) {
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0) {
        return false;
    }
    const bool is_read =
        SDL_RenderReadPixels(renderer, &screen, SDL_PIXELFORMAT_ARGB8888, pixels, pitch) == 0;
    SDL_UnlockTexture(texture);
    return is_read;
}

void exposure_blend(Exposure *exposure, SDL_Renderer *renderer, const Camera *camera,
                    double share) {
    const SDL_Rect screen = {0, 0, camera->screen.x, camera->screen.y};
    const bool is_still = camera_shows_the_same(camera, &exposure->camera) &&
                          point_equal(camera->screen, exposure->camera.screen);
    exposure->camera = *camera;
    if (!is_still || share == 0) {
        exposure_clear(exposure);
        return;
    }
    if (exposure->texture != NULL) {
        paint_picture(renderer, exposure->texture, screen, screen,
                      color_with_alpha(0xffffff, share));
    } else {
        exposure->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                              SDL_TEXTUREACCESS_STREAMING, screen.w, screen.h);
        SDL_SetTextureBlendMode(exposure->texture, SDL_BLENDMODE_BLEND);
    }
    if (!keep(exposure->texture, renderer, screen)) {
        exposure_clear(exposure);
    }
}
