#include "view/draw/sprites.h"

#include "base/hash.h"
#include "platform/path.h"

#include <math.h>
#include <stdio.h>

enum { ANGLES = 48, CACHE_PIXELS = 12 << 20 };

static const Physique PLAIN = {.shade = SHADE_MIDDLE};

static bool is_animal(SheetId sheet) {
    return (Look)sheet < LOOK_FIRST_PLANT;
}

static bool load_sheet(Sprites *sprites, SheetId sheet, const char *assets, Error *error) {
    static const struct {
        const char *name;
        int32_t frames;
    } OTHERS[] = {{"teleporter", 1},         {"icon", 1},
                  {"symbols", SYMBOL_COUNT}, {"eggs", EGG_FRAMES},
                  {"log", LOG_FRAMES},       {"litter", LITTER_FRAMES},
                  {"web", WEB_FRAMES},       {"traces", TRACE_FRAMES}};
    const int32_t other = (int32_t)sheet - LOOK_COUNT;
    const int32_t look_frames = is_animal(sheet) ? ANIMAL_FRAMES : PLANT_FRAMES;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/sprites/%s.png", assets,
             other < 0 ? LOOK_NAMES[sheet] : OTHERS[other].name);
    return sheet_load(&sprites->sheets[sheet], path, other < 0 ? look_frames : OTHERS[other].frames,
                      is_animal(sheet) ? PART_COUNT : 1, error);
}

bool sprites_load(Sprites *sprites, SDL_Renderer *renderer, const char *assets, Error *error) {
    *sprites = (Sprites){.cache = cache_create(renderer, CACHE_PIXELS)};
    for (SheetId sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (!load_sheet(sprites, sheet, assets, error)) {
            return false;
        }
    }
    return true;
}

void sprites_destroy(Sprites *sprites) {
    for (SheetId sheet = 0; sheet < SHEET_COUNT; sheet++) {
        sheet_destroy(&sprites->sheets[sheet]);
    }
    cache_destroy(&sprites->cache);
}

static SDL_Surface *render(const Sprites *sprites, SheetId sheet, Physique physique,
                           const Rendition *rendition) {
    if (!is_animal(sheet)) {
        return sheet_render(&sprites->sheets[sheet], rendition);
    }
    const LayerStack stack =
        physique_stack(physique, (Look)sheet, &sprites->sheets[sheet], rendition);
    return stack_render(&stack, rendition);
}

static SDL_Texture *texture_of(Sprites *sprites, SheetId sheet, Physique physique,
                               Rendition rendition) {
    const int32_t angle = int_wrap((int32_t)lround(rendition.angle * ANGLES / (2 * M_PI)), ANGLES);
    rendition.angle = angle * 2 * M_PI / ANGLES;
    rendition.color &= 0xffffff;
    const int32_t figures[] = {
        (int32_t)sheet,
        rendition.frame,
        rendition.size,
        angle,
        (int32_t)rendition.color,
        4 * rendition.only_shadow + 2 * rendition.shadowed + rendition.faded,
        (int32_t)rendition.leaves,
        rendition.lift,
        physique.shade << 16 | physique.legs << 12 | physique.jaws << 8 | physique.shell << 4 |
            physique.eyes,
    };
    const uint64_t key = hash_bytes(0, figures, sizeof figures);
    SDL_Texture *texture = cache_find(&sprites->cache, key);
    return texture != NULL
               ? texture
               : cache_add(&sprites->cache, key, render(sprites, sheet, physique, &rendition));
}

static void draw(Sprites *sprites, SheetId sheet, Physique physique, Rendition rendition,
                 Point center, double alpha) {
    const int32_t size = rendition.size;
    if (sprites->is_hurried && size > 0) {
        rendition.size = (int32_t)lround(exp2(round(2 * log2(size)) / 2));
    }
    SDL_Texture *texture = size > 0 ? texture_of(sprites, sheet, physique, rendition) : NULL;
    if (texture == NULL) {
        return;
    }
    int side = 0;
    SDL_QueryTexture(texture, NULL, NULL, &side, NULL);
    const SDL_Rect whole = {0, 0, side, side};
    side = side * size / rendition.size;
    const SDL_Rect place = {center.x - side / 2, center.y - side / 2, side, side};
    paint_picture(sprites->cache.renderer, texture, whole, place,
                  color_with_alpha(~sprites->dimming, alpha));
}

void sprites_draw(Sprites *sprites, SheetId sheet, Rendition rendition, Point center,
                  double alpha) {
    draw(sprites, sheet, PLAIN, rendition, center, alpha);
}

void sprites_draw_body(Sprites *sprites, Look look, Physique physique, Rendition rendition,
                       Point center, double alpha) {
    draw(sprites, (SheetId)look, is_animal((SheetId)look) ? physique : PLAIN, rendition, center,
         alpha);
}

void sprites_draw_symbol(Sprites *sprites, Symbol symbol, Point center, int32_t size, Color color) {
    const Rendition rendition = {.frame = (int32_t)symbol, .size = size, .color = color};
    sprites_draw(sprites, SHEET_SYMBOLS, rendition, center, (color >> 24) / 255.0);
}

void sprites_draw_round_rect(Sprites *sprites, SDL_Rect rect, int32_t radius, Color color) {
    SDL_Renderer *renderer = sprites->cache.renderer;
    radius = int_min(radius, int_min(rect.w, rect.h) / 2);
    const SDL_Rect inner = rect_inset(rect, radius);
    paint_fill(renderer, (SDL_Rect){inner.x, rect.y, inner.w, rect.h}, color);
    paint_fill(renderer, (SDL_Rect){rect.x, inner.y, radius, inner.h}, color);
    paint_fill(renderer, (SDL_Rect){inner.x + inner.w, inner.y, radius, inner.h}, color);

    const Rendition disc = {.frame = SYMBOL_DISC, .size = 2 * radius, .color = color};
    SDL_Texture *texture = radius > 0 ? texture_of(sprites, SHEET_SYMBOLS, PLAIN, disc) : NULL;
    for (int32_t corner = 0; texture != NULL && corner < 4; corner++) {
        const Point side = {corner % 2, corner / 2};
        const SDL_Rect quarter = {side.x * radius, side.y * radius, radius, radius};
        const SDL_Rect place = {rect.x + side.x * (rect.w - radius),
                                rect.y + side.y * (rect.h - radius), radius, radius};
        paint_picture(renderer, texture, quarter, place, color | 0xffffff);
    }
}
