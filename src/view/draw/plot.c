#include "view/draw/plot.h"

#include <math.h>

enum { EDGE = 3 }; /* pixels left above and below, so that no line is cut */

void plot_destroy(Plot *plot) {
    if (plot->texture != NULL) {
        SDL_DestroyTexture(plot->texture);
    }
    SDL_FreeSurface(plot->image);
    *plot = (Plot){0};
}

bool plot_begin(Plot *plot, SDL_Renderer *renderer, Point size, uint64_t key, Color background) {
    if (plot->image == NULL || plot->image->w != size.x || plot->image->h != size.y) {
        plot_destroy(plot);
        plot->image = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
        plot->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    } else if (plot->key == key) {
        return false;
    }
    plot->key = key;
    return plot->texture != NULL && plot->image != NULL &&
           SDL_FillRect(plot->image, NULL, background) == 0;
}

void plot_end(Plot *plot) {
    SDL_UpdateTexture(plot->texture, NULL, plot->image->pixels, plot->image->pitch);
}

double plot_row(int32_t image_height, double height) {
    return EDGE + (1 - height) * (image_height - 2 * EDGE);
}

Color plot_mix(Color from, Color to, double share) {
    Color mixed = 0xff000000;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        const double under = from >> shift & 255;
        mixed |= (Color)(under + ((to >> shift & 255) - under) * share) << shift;
    }
    return mixed;
}

static void blend(const SDL_Surface *image, int32_t x, int32_t y, Color color, double share) {
    if (share > 0 && x >= 0 && x < image->w && y >= 0 && y < image->h) {
        Color *pixel = (Color *)image->pixels + (ptrdiff_t)y * image->w + x;
        *pixel = plot_mix(*pixel, color, fmin(share, 1));
    }
}

/* A column of pixels with soft ends. */
static void blend_run(const SDL_Surface *image, int32_t x, double top, double bottom, Color color) {
    for (int32_t y = int_max(0, (int32_t)top); y < bottom && y < image->h; y++) {
        blend(image, x, y, color, (fmin(bottom, y + 1) - fmax(top, y)) * (color >> 24) / 255);
    }
}

/* Between two samples; below 0 if either is a gap. */
static double height_at(const float *heights, int32_t count, double share) {
    const double place = SDL_clamp(share, 0, 1) * (count - 1);
    const int32_t before = (int32_t)place;
    const int32_t after = int_min(before + 1, count - 1);
    if (heights[before] < 0 || heights[after] < 0) {
        return -1;
    }
    return heights[before] + (heights[after] - heights[before]) * (place - before);
}

/* A line has one height at each x, so each column is one run of pixels with soft ends. */
void plot_line(Plot *plot, const float *heights, int32_t count, double thickness, Color color) {
    const SDL_Surface *image = plot->image;
    for (int32_t x = 0; count > 0 && x < image->w; x++) {
        const double left = height_at(heights, count, (x - 0.2) / image->w);
        const double right = height_at(heights, count, (x + 1.2) / image->w);
        const double top = plot_row(image->h, fmax(left, right)) - thickness / 2;
        const double bottom = plot_row(image->h, fmin(left, right)) + thickness / 2;
        if (left >= 0 && right >= 0) {
            blend_run(image, x, top, bottom, color);
        }
    }
}

void plot_area(Plot *plot, const float *heights, int32_t count, Color color) {
    const SDL_Surface *image = plot->image;
    for (int32_t x = 0; count > 0 && x < image->w; x++) {
        const double height = height_at(heights, count, (x + 0.5) / image->w);
        if (height > 0) {
            blend_run(image, x, plot_row(image->h, height), plot_row(image->h, 0), color);
        }
    }
}

void plot_stroke(Plot *plot, Vector from, Vector to, double thickness, Color color) {
    const double reach = thickness / 2 + 0.5;
    const Vector way = {to.x - from.x, to.y - from.y};
    const double norm = fmax(1e-9, way.x * way.x + way.y * way.y);
    const Point first =
        vector_floor((Vector){fmin(from.x, to.x) - reach, fmin(from.y, to.y) - reach});
    const Point last =
        vector_floor((Vector){fmax(from.x, to.x) + reach, fmax(from.y, to.y) + reach});
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            const Vector at = {x + 0.5 - from.x, y + 0.5 - from.y};
            const double along = SDL_clamp((at.x * way.x + at.y * way.y) / norm, 0, 1);
            const Vector aside = {at.x - along * way.x, at.y - along * way.y};
            blend(plot->image, x, y, color, reach - sqrt(aside.x * aside.x + aside.y * aside.y));
        }
    }
}

void plot_arrowhead(Plot *plot, Vector tip, double length, double width, Color color) {
    for (int32_t back = 0; back < fabs(length); back++) {
        const double half = width / 2 * (back + 0.5) / fabs(length);
        blend_run(plot->image, (int32_t)tip.x + (length > 0 ? -1 - back : back), tip.y - half,
                  tip.y + half, color);
    }
}

void plot_draw(const Plot *plot, SDL_Renderer *renderer, SDL_Rect place) {
    if (plot->texture != NULL) {
        SDL_RenderCopy(renderer, plot->texture, NULL, &place);
    }
}
