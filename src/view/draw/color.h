/* Colors, and rectangles in screen pixels. */
#ifndef VIEW_DRAW_COLOR_H
#define VIEW_DRAW_COLOR_H

#include "base/geometry.h"

#include <SDL.h>

typedef uint32_t Color; /* 0xAARRGGBB, not premultiplied */

static inline Color color_with_alpha(Color color, double alpha) {
    return (color & 0xffffff) | (uint32_t)(255 * SDL_clamp(alpha, 0, 1)) << 24;
}

/* Goes smoothly from 0 at `unseen` to 1 at `plain`, which may be the lower of the two. */
static inline double fade_in(double unseen, double plain, double value) {
    const double share = SDL_clamp((value - unseen) / (plain - unseen), 0, 1);
    return share * share * (3 - 2 * share);
}

static inline SDL_Rect rect_of(Box box) {
    return (SDL_Rect){box.min.x, box.min.y, box.max.x - box.min.x + 1, box.max.y - box.min.y + 1};
}

static inline Box box_of(SDL_Rect rect) {
    return (Box){{rect.x, rect.y}, {rect.x + rect.w - 1, rect.y + rect.h - 1}};
}

static inline SDL_Rect rect_inset(SDL_Rect rect, int32_t by) {
    return (SDL_Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

static inline Point rect_center(SDL_Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

#endif
