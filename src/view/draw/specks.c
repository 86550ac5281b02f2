#include "view/draw/specks.h"

#include "base/hash.h"

#include <math.h>

enum { ANGLES = 24 };

static const double FAINTEST = 0.02; /* alpha */

static Point size_of(const Speck *speck) {
    const int32_t side = int_max(2, (int32_t)lround(speck->size));
    if (speck->shape == SPECK_STREAK) {
        return (Point){side / STREAK_SLANT + 3, side};
    }
    return (Point){side, speck->shape == SPECK_GLINT ? side / 6 + 2 : side};
}

/* How much of a pixel it covers. `x` and `y` are from its middle. */
static double cover(const Speck *speck, Point size, double x, double y) {
    const double radius = point_extent(size) / 2.0;
    const double away = hypot(x, y) / radius;
    switch (speck->shape) {
    case SPECK_DOT:
        return fade_in(1.1, 0.4, away);
    case SPECK_GLOW:
        return fmin(1, fade_in(0.24, 0.08, away) + 0.75 * pow(fmax(0, 1 - away), 2));
    case SPECK_STREAK:
        return fade_in(1 + radius / 60, 0, fabs(x + y / STREAK_SLANT)) *
               fade_in(-1.2, 0.7, y / radius);
    case SPECK_RING:
        return fade_in(1.3, 0, fabs(away * radius - (radius - 1)));
    case SPECK_GLINT:
        return fade_in(1.05, 0.2, hypot(x / radius, 2 * y / size.y));
    case SPECK_SPARKLE:
        return fade_in(1.15, 0.55, sqrt(fabs(x) / radius) + sqrt(fabs(y) / radius));
    case SPECK_BEAD: /* a point of light on one side, and a crescent on the other */
        return fade_in(1 + 0.5 / radius, 1 - 1 / radius, away) *
               (0.2 + 0.75 * fade_in(0.42, 0.12, hypot(x / radius + 0.3, y / radius + 0.3)) +
                0.5 * fade_in(0.85, 1.25, hypot(x / radius + 0.25, y / radius + 0.25)));
    case SPECK_PETAL: {
        const double along = (x * cos(speck->angle) + y * sin(speck->angle)) / radius;
        const double across = (y * cos(speck->angle) - x * sin(speck->angle)) / radius;
        return fade_in(1, 1 - 2 / radius, hypot(along, across / (0.55 + 0.2 * along)));
    }
    }
    return 0;
}

static SDL_Surface *render(const Speck *speck, Point size) {
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int32_t i = 0; image != NULL && i < size.x * size.y; i++) {
        const Point at = {i % size.x, i / size.x};
        const double alpha =
            cover(speck, size, at.x - (size.x - 1) / 2.0, at.y - (size.y - 1) / 2.0);
        const Color heat = speck->shape == SPECK_GLOW ? (Color)(160 * fade_in(0.6, 1, alpha)) : 0;
        const Color blue = (speck->color & 255) + heat;
        ((Color *)image->pixels)[i] =
            color_with_alpha((speck->color & 0xffff00) | SDL_min(blue, 255), alpha);
    }
    return image;
}

void speck_draw(Cache *cache, Speck speck, Point center, double alpha) {
    if (alpha < FAINTEST) {
        return;
    }
    const Point size = size_of(&speck);
    const int32_t angle = int_wrap((int32_t)lround(speck.angle * ANGLES / (2 * M_PI)), ANGLES);
    speck.angle = angle * 2 * M_PI / ANGLES;
    const int32_t figures[] = {(int32_t)speck.shape, point_extent(size), angle,
                               (int32_t)speck.color};
    const uint64_t key = hash_bytes(0, figures, sizeof figures);
    SDL_Texture *texture = cache_find(cache, key);
    if (texture == NULL) {
        texture = cache_add(cache, key, render(&speck, size));
    }
    if (texture != NULL) {
        paint_picture(cache->renderer, texture, (SDL_Rect){0, 0, size.x, size.y},
                      (SDL_Rect){center.x - size.x / 2, center.y - size.y / 2, size.x, size.y},
                      color_with_alpha(0xffffff, alpha));
    }
}
