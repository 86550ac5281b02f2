#include "view/draw/stack.h"

#include "base/memory.h"

#include <math.h>

static const double SHADOW_SHIFT = 0.045; /* of the size, to the south-east */
static const float SHADOW_DARKNESS = 0.42F;
static const double RIM_WIDTH = 0.018; /* of the size */
static const double OVERHANG = 0.25;   /* of the size: how far a layer may reach beyond the frame */

typedef struct {
    float red, green, blue, alpha; /* 0 to 255, premultiplied */
} Sample;

/* A square on which the layers are laid, with the frame at its center. */
typedef struct {
    int32_t side;
    Sample *samples;
    float *shadow; /* 0 to 255 */
    Box painted;
} Easel;

/* One layer at one level, and the way from a pixel of the easel to a place in its cutout. */
typedef struct {
    const Cutout *cutout;
    Vector origin, across, down; /* texels: at pixel 0, 0, and for each step east and south */
    Box bounds;                  /* of the pixels that it may touch */
} Sampler;

static Box find_bounds(const Sampler *sampler, int32_t side) {
    const Vector across = sampler->across;
    const Vector down = sampler->down;
    const double area = across.x * down.y - across.y * down.x;
    const Vector half = {(sampler->cutout->size.x - 1) / 2.0, (sampler->cutout->size.y - 1) / 2.0};
    const Vector way = {half.x - sampler->origin.x, half.y - sampler->origin.y};
    const Vector center = {(way.x * down.y - way.y * down.x) / area,
                           (way.y * across.x - way.x * across.y) / area};
    const Vector reach = {(half.x * fabs(down.y) + half.y * fabs(down.x)) / area,
                          (half.y * fabs(across.x) + half.x * fabs(across.y)) / area};
    const Box bounds = {vector_floor((Vector){center.x - reach.x, center.y - reach.y}),
                        vector_floor((Vector){center.x + reach.x, center.y + reach.y})};
    return box_intersect(bounds, (Box){{0, 0}, {side - 1, side - 1}});
}

/* From the smallest level that has at least `detail` texels across. The frame's center falls on
 * the pixel `middle`, `middle`. */
static Sampler make_sampler(const StackLayer *layer, const Rendition *rendition, double detail,
                            double middle, int32_t easel_side) {
    int32_t level = 0;
    while (level < SHEET_LEVELS - 1 && SHEET_SIDE >> (level + 1) >= detail) {
        level++;
    }
    const double side = SHEET_SIDE >> level;
    const Vector scale = layer->scale;
    const double cosine = cos(rendition->angle) * side / rendition->size;
    const double sine = sin(rendition->angle) * side / rendition->size;
    Sampler sampler = {.cutout = &layer->drawing->levels[level],
                       .across = {cosine / scale.x, -sine / scale.y},
                       .down = {sine / scale.x, cosine / scale.y}};
    const Vector center = {(side - 1) / 2 + layer->pivot.x * (1 - 1 / scale.x) * side / SHEET_SIDE,
                           (side - 1) / 2 + layer->pivot.y * (1 - 1 / scale.y) * side / SHEET_SIDE};
    sampler.origin = (Vector){
        center.x - sampler.cutout->corner.x - middle * (sampler.across.x + sampler.down.x),
        center.y - sampler.cutout->corner.y - middle * (sampler.across.y + sampler.down.y)};
    sampler.bounds = find_bounds(&sampler, easel_side);
    return sampler;
}

/* The four texels around a place, and their weights. */
typedef struct {
    const Texel *north, *south; /* each is the western of two */
    float weights[4];
} Quad;

/* False where all of them are clear, as most of a frame is. */
static inline bool find_quad(const Sampler *sampler, int32_t x, int32_t y, Quad *quad) {
    const Point size = sampler->cutout->size;
    const double u = sampler->origin.x + y * sampler->down.x + x * sampler->across.x;
    const double v = sampler->origin.y + y * sampler->down.y + x * sampler->across.y;
    const Point first = {(int32_t)u, (int32_t)v};
    if (u < 0 || v < 0 || first.x >= size.x - 1 || first.y >= size.y - 1) {
        return false;
    }
    const Texel *north = &sampler->cutout->texels[first.y * size.x + first.x];
    const Texel *south = north + size.x;
    if ((north[0].alpha | north[1].alpha | south[0].alpha | south[1].alpha) == 0) {
        return false;
    }
    const float east = (float)(u - first.x);
    const float down = (float)(v - first.y);
    *quad = (Quad){
        north, south, {(1 - east) * (1 - down), east * (1 - down), (1 - east) * down, east * down}};
    return true;
}

#define BLEND(quad, channel)                              \
    ((quad).weights[0] * (float)(quad).north[0].channel + \
     (quad).weights[1] * (float)(quad).north[1].channel + \
     (quad).weights[2] * (float)(quad).south[0].channel + \
     (quad).weights[3] * (float)(quad).south[1].channel)

/* Each channel from 0 to 1. */
static Sample shares_of(Color color) {
    return (Sample){(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                    (float)(color & 255) / 255, (float)(color >> 24) / 255};
}

/* Only greens turn, so stems, blossoms and outlines stay. Each keeps its own lightness. */
static Sample turn_leaves(Sample leaf, Color color) {
    static const float USUAL_GREEN = 165;
    const float greenness = SDL_min(1, 8 * (leaf.green - leaf.red) / (leaf.green + 1));
    if (greenness > 0) {
        const float share = greenness * (float)(color >> 24) / 255;
        const float lightness = (2 * leaf.green / USUAL_GREEN + leaf.alpha / 255 * 0.8F) / 2.8F;
        leaf.red += share * (lightness * (float)(color >> 16 & 255) - leaf.red);
        leaf.green += share * (lightness * (float)(color >> 8 & 255) - leaf.green);
        leaf.blue += share * (lightness * (float)(color & 255) - leaf.blue);
    }
    return leaf;
}

static inline void note_painted(Box *painted, int32_t x, int32_t y) {
    *painted = (Box){{int_min(painted->min.x, x), int_min(painted->min.y, y)},
                     {int_max(painted->max.x, x), int_max(painted->max.y, y)}};
}

/* It goes beneath what is there, so that what is hidden need not be sampled. */
static void lay_colors(Easel *easel, const StackLayer *layer, const Rendition *rendition) {
    const Sampler sampler =
        make_sampler(layer, rendition, rendition->size * fmin(layer->scale.x, layer->scale.y),
                     (easel->side - 1) / 2.0, easel->side);
    const float keeps = layer->dye.keeps;
    const Sample wash = shares_of(layer->dye.wash);
    const Sample color = shares_of(layer->dye.tint);
    Box painted = easel->painted;
    for (int32_t y = sampler.bounds.min.y; y <= sampler.bounds.max.y; y++) {
        for (int32_t x = sampler.bounds.min.x; x <= sampler.bounds.max.x; x++) {
            Sample *sum = &easel->samples[y * easel->side + x];
            Quad quad;
            if (sum->alpha > 254.5F || !find_quad(&sampler, x, y, &quad)) {
                continue;
            }
            Sample own = {BLEND(quad, red), BLEND(quad, green), BLEND(quad, blue),
                          BLEND(quad, alpha)};
            if (rendition->leaves != 0) {
                own = turn_leaves(own, rendition->leaves);
            }
            const float tint = BLEND(quad, tint);
            const float shows = 1 - sum->alpha / 255;
            sum->red += shows * (keeps * own.red + own.alpha * wash.red + tint * color.red);
            sum->green += shows * (keeps * own.green + own.alpha * wash.green + tint * color.green);
            sum->blue += shows * (keeps * own.blue + own.alpha * wash.blue + tint * color.blue);
            sum->alpha += shows * own.alpha;
            note_painted(&painted, x, y);
        }
    }
    easel->painted = painted;
}

static void lay_shadow(Easel *easel, const StackLayer *layer, const Rendition *rendition,
                       double shift) {
    const Sampler sampler = make_sampler(layer, rendition, int_min(rendition->size / 2, 24),
                                         (easel->side - 1) / 2.0 + shift, easel->side);
    Box painted = easel->painted;
    for (int32_t y = sampler.bounds.min.y; y <= sampler.bounds.max.y; y++) {
        for (int32_t x = sampler.bounds.min.x; x <= sampler.bounds.max.x; x++) {
            const int32_t at = y * easel->side + x;
            Quad quad;
            if (easel->samples[at].alpha < 254 && find_quad(&sampler, x, y, &quad)) {
                easel->shadow[at] += (1 - easel->shadow[at] / 255) * BLEND(quad, alpha);
                note_painted(&painted, x, y);
            }
        }
    }
    easel->painted = painted;
}

/* The caller frees the samples and the shadow. */
static Easel lay_stack(const LayerStack *stack, const Rendition *rendition) {
    const double overhang = stack->overhangs ? OVERHANG : 0;
    const double shift = rendition->shadowed ? SHADOW_SHIFT * rendition->size : 0;
    const int32_t side = rendition->size + 2 * (int32_t)ceil(shift + overhang * rendition->size);
    const size_t area = (size_t)side * (size_t)side;
    Easel easel = {side,
                   memory_allocate(area, sizeof(Sample)),
                   memory_allocate(area, sizeof(float)),
                   {{side / 2, side / 2}, {side / 2, side / 2}}};
    for (int32_t i = stack->count - 1; i >= 0 && !rendition->only_shadow; i--) {
        lay_colors(&easel, &stack->layers[i], rendition);
    }
    for (int32_t i = 0; i < stack->count && (rendition->shadowed || rendition->only_shadow); i++) {
        lay_shadow(&easel, &stack->layers[i], rendition, shift);
    }
    return easel;
}

/* The most alpha that lies `width` pixels away. */
static float alpha_nearby(const Easel *easel, int32_t x, int32_t y, int32_t width) {
    if (int_min(x, y) < width || int_max(x, y) >= easel->side - width) {
        return 0;
    }
    const Sample *here = &easel->samples[y * easel->side + x];
    const ptrdiff_t line = (ptrdiff_t)width * easel->side;
    return SDL_max(SDL_max(here[-width].alpha, here[width].alpha),
                   SDL_max(here[-line].alpha, here[line].alpha));
}

static uint32_t channel(float value) {
    return (uint32_t)int_min((int32_t)value, 255);
}

static Color finish_pixel(Sample body, float shadow, bool faded) {
    const float alpha = body.alpha + shadow * SHADOW_DARKNESS * (1 - body.alpha / 255);
    if (body.alpha < 1) {
        return channel(alpha) << 24;
    }
    if (faded) {
        const float gray = (body.red + body.green + body.blue) / 6;
        body.red = gray + body.red * 0.3F;
        body.green = gray + body.green * 0.3F;
        body.blue = gray + body.blue * 0.25F;
    }
    const float straighten = 255 / alpha;
    return channel(alpha + 0.5F) << 24 | channel(body.red * straighten + 0.01F) << 16 |
           channel(body.green * straighten + 0.01F) << 8 | channel(body.blue * straighten + 0.01F);
}

static int32_t rim_width(const Rendition *rendition) {
    return int_max(1, (int32_t)lround(RIM_WIDTH * rendition->size));
}

/* Leaves out `border` pixels on each side, and frees the easel. */
static SDL_Surface *finish(Easel easel, const Rendition *rendition, Color rim_color,
                           int32_t border) {
    const int32_t side = easel.side - 2 * border;
    const int32_t width = rim_width(rendition);
    const Sample rim = shares_of(rim_color);
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int32_t y = border; image != NULL && y < border + side; y++) {
        Color *pixels = (Color *)image->pixels + (ptrdiff_t)(y - border) * side;
        for (int32_t x = border; x < border + side; x++) {
            Sample body = easel.samples[y * easel.side + x];
            if (rim.alpha > 0 && body.alpha < 254) {
                const float alpha =
                    rim.alpha * alpha_nearby(&easel, x, y, width) * (1 - body.alpha / 255);
                body = (Sample){body.red + alpha * rim.red, body.green + alpha * rim.green,
                                body.blue + alpha * rim.blue, body.alpha + alpha};
            }
            pixels[x - border] =
                finish_pixel(body, easel.shadow[y * easel.side + x], rendition->faded);
        }
    }
    free(easel.samples);
    free(easel.shadow);
    return image;
}

SDL_Surface *stack_render(const LayerStack *stack, const Rendition *rendition) {
    const Easel easel = lay_stack(stack, rendition);
    if (!stack->overhangs) {
        return finish(easel, rendition, stack->rim, 0);
    }
    const Box used = box_grow(easel.painted, stack->rim != 0 ? rim_width(rendition) : 0);
    const int32_t border =
        int_min(int_min(used.min.x, used.min.y), easel.side - 1 - int_max(used.max.x, used.max.y));
    return finish(easel, rendition, stack->rim, int_clamp(border, 0, (easel.side - 1) / 2));
}
