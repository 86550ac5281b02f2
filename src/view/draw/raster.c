#include "view/draw/raster.h"

#include "base/memory.h"

#include <string.h>

enum {
    BLOCK = 4,      /* pixels that fill a vector register */
    LINE = 16,      /* and a line of the processor's cache */
    ROWS_AHEAD = 4, /* that are fetched, since blending mostly waits for memory */
};

typedef Color Block __attribute__((vector_size(BLOCK * sizeof(Color))));

/* Two channels of each pixel of a block, with room to multiply them. */
typedef uint16_t Channels __attribute__((vector_size(sizeof(Block))));

/* In 256ths. */
typedef struct {
    Channels red_and_blue, green, alpha;
} Gains;

bool raster_is_in_software(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

/* The software renderer draws on the window's own surface. */
bool raster_of_window(SDL_Renderer *renderer, SDL_Rect place, Raster *raster) {
    SDL_Window *window = SDL_RenderGetWindow(renderer);
    if (window == NULL || !raster_is_in_software(renderer) ||
        SDL_GetRenderTarget(renderer) != NULL) {
        return false;
    }
    SDL_RenderFlush(renderer);
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (surface == NULL || surface->format->format != SDL_PIXELFORMAT_RGB888) {
        return false;
    }
    Box box = box_intersect(box_of(place), (Box){{0, 0}, {surface->w - 1, surface->h - 1}});
    if (SDL_RenderIsClipEnabled(renderer)) {
        SDL_Rect clip;
        SDL_RenderGetClipRect(renderer, &clip);
        box = box_intersect(box, box_of(clip));
    }
    *raster = (Raster){surface->pixels, surface->pitch / (int32_t)sizeof(Color), {0}};
    if (!box_is_empty(box)) {
        raster->pixels = raster_row(raster, box.min.y) + box.min.x;
        raster->place = rect_of(box);
    }
    return true;
}

static inline Block block_of(Color color) {
    return (Block){color, color, color, color};
}

/* From 255ths. */
static inline Channels in_256ths(Channels shares) {
    return shares + (shares >> 7);
}

static inline Channels alphas_of(Block block) {
    return (Channels)(block >> 24 | block >> 24 << 16);
}

static inline Gains gains_of(Color tint) {
    return (Gains){in_256ths((Channels)block_of(tint & 0xff00ff)),
                   in_256ths((Channels)block_of(tint >> 8 & 0xff)),
                   in_256ths(alphas_of(block_of(tint)))};
}

static inline Block blend(Block under, Block over, const Gains *gains) {
    const Channels share = in_256ths(alphas_of(over) * gains->alpha >> 8);
    const Channels rest = 256 - share;
    const Channels red_and_blue = (((Channels)over & 255) * gains->red_and_blue >> 8) * share +
                                  ((Channels)under & 255) * rest + 128;
    const Channels green =
        (((Channels)over >> 8) * gains->green >> 8) * share + ((Channels)under >> 8) * rest + 128;
    return (Block)(red_and_blue >> 8 | (green & 0xff00));
}

/* Has the processor fetch the pixel that lies so many further on, which need not exist. */
static inline void prefetch(const Color *pixel, int32_t ahead) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not leave its array */
    __builtin_prefetch((const void *)((uintptr_t)pixel + (size_t)ahead * sizeof(Color)));
}

static inline Block load(const Color *pixels) {
    Block block;
    memcpy(&block, pixels, sizeof block);
    return block;
}

static inline void store(Color *pixels, Block block) {
    memcpy(pixels, &block, sizeof block);
}

void raster_fill(const Raster *raster, Color color) {
    const Gains gains = gains_of(0xffffffff);
    const Block over = block_of(color);
    const int32_t width = raster->place.w;
    for (int32_t y = 0; y < raster->place.h; y++) {
        Color *row = raster_row(raster, y);
        int32_t x = 0;
        for (; color >> 24 == 255 && x + BLOCK <= width; x += BLOCK) {
            store(&row[x], over);
        }
        for (; x + BLOCK <= width; x += BLOCK) {
            prefetch(&row[x], ROWS_AHEAD * raster->pitch);
            store(&row[x], blend(load(&row[x]), over, &gains));
        }
        for (; x < width; x++) {
            row[x] = blend((Block){row[x]}, over, &gains)[0];
        }
    }
}

static inline void blend_row(Color *row, const Color *over, int32_t width, const Gains *gains) {
    int32_t x = 0;
    for (; x + BLOCK <= width; x += BLOCK) {
        if ((over[x] | over[x + 1] | over[x + 2] | over[x + 3]) >> 24 != 0) {
            store(&row[x], blend(load(&row[x]), load(&over[x]), gains));
        }
    }
    for (; x < width; x++) {
        row[x] = blend((Block){row[x]}, (Block){over[x]}, gains)[0];
    }
}

/* The image's pixel under one of the screen's. `step` is in 65,536ths. */
static inline int32_t nearest(int32_t pixel, int64_t step) {
    return (int32_t)((pixel * step + step / 2) >> 16);
}

static inline void blend_stretched_row(Color *row, const Color *over, int32_t skipped,
                                       int32_t width, int64_t step, const Gains *gains) {
    Color run[64];
    for (int32_t x = 0; x < width; x += COUNT_OF(run)) {
        const int32_t count = int_min(COUNT_OF(run), width - x);
        for (int32_t i = 0; i < count; i++) {
            run[i] = over[nearest(skipped + x + i, step)];
        }
        blend_row(&row[x], run, count, gains);
    }
}

void raster_blend(const Raster *raster, const Raster *image, SDL_Rect place, Color tint) {
    const Gains gains = gains_of(tint);
    const Point skipped = {raster->place.x - place.x, raster->place.y - place.y};
    const int64_t across = ((int64_t)image->place.w << 16) / place.w;
    const int64_t down = ((int64_t)image->place.h << 16) / place.h;
    for (int32_t y = 0; y < raster->place.h; y++) {
        Color *row = raster_row(raster, y);
        const Color *over = raster_row(image, nearest(skipped.y + y, down));
        if (image->place.w == place.w) {
            for (int32_t x = 0; x < raster->place.w + LINE; x += LINE) {
                prefetch(row, ROWS_AHEAD * raster->pitch + x);
                prefetch(over, ROWS_AHEAD * image->pitch + skipped.x + x);
            }
            blend_row(row, &over[skipped.x], raster->place.w, &gains);
        } else {
            blend_stretched_row(row, over, skipped.x, raster->place.w, across, &gains);
        }
    }
}
