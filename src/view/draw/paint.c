#include "view/draw/paint.h"

#include "view/draw/raster.h"

static void use_color(SDL_Renderer *renderer, Color color) {
    const uint8_t alpha = (uint8_t)(color >> 24);
    SDL_SetRenderDrawBlendMode(renderer, alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, (uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                           alpha);
}

void paint_fill(SDL_Renderer *renderer, SDL_Rect rect, Color color) {
    Raster raster;
    if (raster_of_window(renderer, rect, &raster)) {
        raster_fill(&raster, color);
    } else if (!SDL_RectEmpty(&rect)) { /* which the software renderer would draw one pixel wide */
        use_color(renderer, color);
        SDL_RenderFillRect(renderer, &rect);
    }
}

void paint_outline(SDL_Renderer *renderer, SDL_Rect rect, int32_t thickness, Color color) {
    const SDL_Rect inner = rect_inset(rect, thickness);
    paint_fill(renderer, (SDL_Rect){rect.x, rect.y, rect.w, thickness}, color);
    paint_fill(renderer, (SDL_Rect){rect.x, inner.y + inner.h, rect.w, thickness}, color);
    paint_fill(renderer, (SDL_Rect){rect.x, inner.y, thickness, inner.h}, color);
    paint_fill(renderer, (SDL_Rect){inner.x + inner.w, inner.y, thickness, inner.h}, color);
}

/* Thin lines side by side: triangles are very slow in the software renderer. */
static void draw_thick(SDL_Renderer *renderer, Point from, Point to, int32_t thickness) {
    const bool is_steep = abs(to.y - from.y) > abs(to.x - from.x);
    for (int32_t i = -thickness / 2; i < thickness - thickness / 2; i++) {
        const Point aside = is_steep ? (Point){i, 0} : (Point){0, i};
        SDL_RenderDrawLine(renderer, from.x + aside.x, from.y + aside.y, to.x + aside.x,
                           to.y + aside.y);
    }
}

void paint_line(SDL_Renderer *renderer, Point from, Point to, int32_t thickness, int32_t dash,
                Color color) {
    SDL_Rect screen;
    SDL_RenderGetViewport(renderer, &screen);
    if (!SDL_IntersectRectAndLine(&screen, &from.x, &from.y, &to.x, &to.y)) {
        return;
    }
    use_color(renderer, color);
    if (dash == 0) {
        draw_thick(renderer, from, to, thickness);
        return;
    }
    const Point way = point_subtract(to, from);
    for (int32_t done = 0; done < point_extent(way); done += 2 * dash) {
        draw_thick(renderer, point_add(from, point_pace(way, done)),
                   point_add(from, point_pace(way, int_min(done + dash, point_extent(way)))),
                   thickness);
    }
}

void paint_picture(SDL_Renderer *renderer, SDL_Texture *texture, SDL_Rect part, SDL_Rect place,
                   Color tint) {
    Raster raster;
    if (!raster_of_window(renderer, place, &raster)) {
        SDL_SetTextureColorMod(texture, (uint8_t)(tint >> 16), (uint8_t)(tint >> 8), (uint8_t)tint);
        SDL_SetTextureAlphaMod(texture, (uint8_t)(tint >> 24));
        SDL_RenderCopy(renderer, texture, &part, &place);
        return;
    }
    void *pixels = NULL;
    int pitch = 0;
    /* The software renderer hands over the texture's own pixels. */
    if (!SDL_RectEmpty(&raster.place) && SDL_LockTexture(texture, &part, &pixels, &pitch) == 0) {
        raster_blend(&raster, &(Raster){pixels, pitch / (int32_t)sizeof(Color), part}, place, tint);
        SDL_UnlockTexture(texture);
    }
}
