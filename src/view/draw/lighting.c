#include "view/draw/lighting.h"

#include "base/memory.h"
#include "view/draw/raster.h"

#include <math.h>
#include <string.h>

enum {
    BLOCK = 4, /* pixels that fill a vector register */
    BLOCK_BYTES = BLOCK * sizeof(Color),
    STRIP_ROWS = 16,   /* so few that they stay in the processor's cache */
    SPOT_STEPS = 128,  /* of light, from a spotlight's middle to its edge */
    FINE_RADIUS = 100, /* in a larger spotlight, a whole block may have one light */
    MESH_SIDE = 35,    /* vertices: two at the area's edges, and the rest across the spotlight */
};

Light light_mix(Light from, Light to, double share) {
    for (int32_t i = 0; i < LIGHT_CHANNELS; i++) {
        from.shade[i] += (to.shade[i] - from.shade[i]) * share;
        from.glow[i] += (to.glow[i] - from.glow[i]) * share;
    }
    return from;
}

Light light_scale(Light light, double share) {
    return light_mix((Light){0}, light, share);
}

Light light_combine(Light first, Light second) {
    for (int32_t i = 0; i < LIGHT_CHANNELS; i++) {
        first.shade[i] += (1 - first.shade[i]) * second.shade[i];
        first.glow[i] = first.glow[i] * (1 - second.shade[i]) + second.glow[i];
    }
    return first;
}

double light_difference(Light a, Light b) {
    double most = 0;
    for (int32_t i = 0; i < LIGHT_CHANNELS; i++) {
        most = fmax(most, fmax(fabs(a.shade[i] - b.shade[i]), fabs(a.glow[i] - b.glow[i])));
    }
    return most;
}

void lighting_destroy(Lighting *lighting) {
    if (lighting->strip != NULL) {
        SDL_DestroyTexture(lighting->strip);
    }
    *lighting = (Lighting){0};
}

/* `away` is the distance from the middle, as a share of the radius. */
static Light light_at(Light around, const Spotlight *spot, double away) {
    return light_mix(spot->light, around, fade_in(spot->core, 1, away));
}

static uint8_t byte_of(double share) {
    return (uint8_t)lround(255 * share);
}

Color light_dimming(Light light) {
    return (Color)byte_of(light.shade[0]) << 16 | (Color)byte_of(light.shade[1]) << 8 |
           byte_of(light.shade[2]);
}

/* ---- On a GPU: one mesh that multiplies, and the same again that adds. */

static float mesh_line(int32_t index, int32_t center, int32_t radius, int32_t low, int32_t high) {
    if (index == 0 || index == MESH_SIDE - 1) {
        return (float)(index == 0 ? low : high + 1);
    }
    const int32_t line = center - radius + 2 * radius * (index - 1) / (MESH_SIDE - 3);
    return (float)int_clamp(line, low, high + 1);
}

static void apply_by_mesh(SDL_Renderer *renderer, Box area, Light around, const Spotlight *spot) {
    SDL_Vertex shades[MESH_SIDE * MESH_SIDE];
    SDL_Vertex glows[MESH_SIDE * MESH_SIDE];
    int corners[6 * (MESH_SIDE - 1) * (MESH_SIDE - 1)];
    int count = 0;
    for (int32_t i = 0; i < COUNT_OF(shades); i++) {
        const Point node = {i % MESH_SIDE, i / MESH_SIDE};
        const SDL_FPoint at = {
            mesh_line(node.x, spot->center.x, spot->radius, area.min.x, area.max.x),
            mesh_line(node.y, spot->center.y, spot->radius, area.min.y, area.max.y)};
        const double away = hypot((double)at.x - spot->center.x, (double)at.y - spot->center.y);
        const Light light =
            away < spot->radius ? light_at(around, spot, away / spot->radius) : around;
        shades[i] = (SDL_Vertex){.position = at,
                                 .color = {byte_of(1 - light.shade[0]), byte_of(1 - light.shade[1]),
                                           byte_of(1 - light.shade[2]), 255}};
        glows[i] = (SDL_Vertex){
            .position = at,
            .color = {byte_of(light.glow[0]), byte_of(light.glow[1]), byte_of(light.glow[2]), 255}};
        if (node.x > 0 && node.y > 0 && at.x > shades[i - 1].position.x &&
            at.y > shades[i - MESH_SIDE].position.y) {
            const int above = i - MESH_SIDE;
            const int square[] = {above - 1, above, i, above - 1, i, i - 1};
            memcpy(&corners[count], square, sizeof square);
            count += COUNT_OF(square);
        }
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_MOD);
    SDL_RenderGeometry(renderer, NULL, shades, COUNT_OF(shades), corners, count);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_ADD);
    SDL_RenderGeometry(renderer, NULL, glows, COUNT_OF(glows), corners, count);
}

/* ---- In software: SDL's blending is slow, so the pixels are changed here. */

/* A light, for each byte of a block. The gain is in 256ths, and `room` is 255 less the glow. */
typedef struct {
    uint16_t gain[BLOCK_BYTES];
    uint8_t glow[BLOCK_BYTES], room[BLOCK_BYTES];
} Filter;

static Filter filter_of(Light light) {
    Filter filter = {0};
    for (int32_t i = 0; i < LIGHT_CHANNELS; i++) {
        const int32_t first = SDL_BYTEORDER == SDL_LIL_ENDIAN ? 2 - i : 1 + i;
        const uint16_t gain = (uint16_t)lround(256 * (1 - light.shade[i]));
        const uint8_t glow = byte_of(light.glow[i]);
        for (size_t byte = (size_t)first; byte < BLOCK_BYTES; byte += sizeof(Color)) {
            filter.gain[byte] = gain;
            filter.glow[byte] = glow;
            filter.room[byte] = (uint8_t)(255 - glow);
        }
    }
    return filter;
}

/* With a constant `count`, compilers turn this into a few vector instructions. The two may be the
 * same. */
static inline void filter_pixels(Color *to, const Color *from, const Filter *restrict filter,
                                 size_t count) {
    uint8_t bytes[BLOCK_BYTES];
    memcpy(bytes, from, count * sizeof(Color));
    for (size_t i = 0; i < count * sizeof(Color); i++) {
        const uint8_t shaded = (uint8_t)((uint16_t)(bytes[i] * filter->gain[i]) >> 8);
        const uint8_t kept = SDL_min(shaded, filter->room[i]);
        bytes[i] = (uint8_t)(kept + filter->glow[i]);
    }
    memcpy(to, bytes, count * sizeof(Color));
}

static void filter_run(Color *to, const Color *from, int32_t count, const Filter *shared) {
    const Filter filter = *shared; /* which can then stay in registers */
    int32_t x = 0;
    for (; x + BLOCK <= count; x += BLOCK) {
        filter_pixels(&to[x], &from[x], &filter, BLOCK);
    }
    for (; x < count; x++) {
        filter_pixels(&to[x], &from[x], &filter, 1);
    }
}

/* `center` is the spotlight's, from the row's first pixel. `filters` go by the square of the
 * distance from it, and the last is for all that lies outside. */
static void filter_row(Color *row, int32_t width, Point center, int32_t radius,
                       const Filter *filters) {
    int32_t x = 0;
    if (radius > 0 && abs(center.y) < radius) {
        const int64_t down = (int64_t)center.y * center.y;
        const int32_t half = (int32_t)sqrt((double)radius * radius - (double)down);
        const int64_t scale = ((int64_t)SPOT_STEPS << 32) / ((int64_t)radius * radius);
        const int32_t end = int_clamp(center.x + half, 0, width);
        x = int_clamp(center.x - half, 0, width);
        filter_run(row, row, x, &filters[SPOT_STEPS]);
        for (; radius > FINE_RADIUS && x + BLOCK <= end; x += BLOCK) {
            const int64_t across = x + BLOCK / 2 - center.x;
            filter_pixels(&row[x], &row[x], &filters[(across * across + down) * scale >> 32],
                          BLOCK);
        }
        for (; x < end; x++) {
            const int64_t across = x - center.x;
            filter_pixels(&row[x], &row[x], &filters[(across * across + down) * scale >> 32], 1);
        }
    }
    filter_run(&row[x], &row[x], width - x, &filters[SPOT_STEPS]);
}

static void filter_raster(const Raster *raster, const Spotlight *spot, const Filter *filters) {
    for (int32_t y = 0; y < raster->place.h; y++) {
        filter_row(raster_row(raster, y), raster->place.w,
                   point_subtract(spot->center, (Point){raster->place.x, raster->place.y + y}),
                   spot->radius, filters);
    }
}

/* Pixels that are out of reach are read back, a few rows at a time. */
static void filter_by_strips(Lighting *lighting, SDL_Renderer *renderer, Box area,
                             const Spotlight *spot, const Filter *filters) {
    const int32_t width = box_size(area).x;
    if (lighting->width < width) {
        lighting_destroy(lighting);
        *lighting = (Lighting){SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                                 SDL_TEXTUREACCESS_STREAMING, width, STRIP_ROWS),
                               width};
    }
    for (int32_t top = area.min.y; top <= area.max.y; top += STRIP_ROWS) {
        const SDL_Rect place = {area.min.x, top, width, int_min(STRIP_ROWS, area.max.y + 1 - top)};
        void *pixels = NULL;
        int pitch = 0;
        if (SDL_LockTexture(lighting->strip, NULL, &pixels, &pitch) != 0) {
            return;
        }
        SDL_RenderReadPixels(renderer, &place, SDL_PIXELFORMAT_RGB888, pixels, pitch);
        filter_raster(&(Raster){pixels, pitch / (int32_t)sizeof(Color), place}, spot, filters);
        SDL_UnlockTexture(lighting->strip);
        SDL_RenderCopy(renderer, lighting->strip, &(SDL_Rect){0, 0, width, place.h}, &place);
    }
}

static void apply_by_filters(Lighting *lighting, SDL_Renderer *renderer, Box area, Light around,
                             const Spotlight *spot) {
    Filter filters[SPOT_STEPS + 1];
    filters[SPOT_STEPS] = filter_of(around);
    for (int32_t i = 0; spot->radius > 0 && i < SPOT_STEPS; i++) {
        filters[i] = filter_of(light_at(around, spot, sqrt((double)i / SPOT_STEPS)));
    }
    Raster raster;
    if (raster_of_window(renderer, rect_of(area), &raster)) {
        filter_raster(&raster, spot, filters);
    } else {
        filter_by_strips(lighting, renderer, area, spot, filters);
    }
}

void lighting_apply(Lighting *lighting, SDL_Renderer *renderer, Box area, Light around,
                    Spotlight spot) {
    if (light_difference(around, (Light){0}) == 0) {
        if (light_difference(spot.light, around) == 0) {
            return;
        }
        area = box_intersect(area, box_around(spot.center, spot.radius));
    }
    if (box_is_empty(area)) {
        return;
    }
    if (raster_is_in_software(renderer)) {
        apply_by_filters(lighting, renderer, area, around, &spot);
    } else {
        apply_by_mesh(renderer, area, around, &spot);
    }
}

void lighting_copy(Lighting *lighting, SDL_Renderer *renderer, SDL_Texture *picture, Box area,
                   Light light) {
    const SDL_Rect place = rect_of(area);
    Raster raster;
    void *pixels = NULL;
    int pitch = 0;
    if (box_is_empty(area)) {
        return;
    }
    if (!raster_of_window(renderer, place, &raster)) {
        SDL_RenderCopy(renderer, picture, &place, &place);
        lighting_apply(lighting, renderer, area, light, (Spotlight){0});
    } else if (SDL_LockTexture(picture, &raster.place, &pixels, &pitch) == 0) {
        const Raster source = {pixels, pitch / (int32_t)sizeof(Color), raster.place};
        const Filter filter = filter_of(light);
        const bool is_plain = light_difference(light, (Light){0}) == 0;
        for (int32_t y = 0; y < raster.place.h; y++) {
            if (is_plain) {
                memcpy(raster_row(&raster, y), raster_row(&source, y),
                       sizeof(Color) * (size_t)raster.place.w);
            } else {
                filter_run(raster_row(&raster, y), raster_row(&source, y), raster.place.w, &filter);
            }
        }
        SDL_UnlockTexture(picture);
    }
}
