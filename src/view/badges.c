#include "view/badges.h"

#include "base/hash.h"
#include "view/draw/paint.h"

#include <math.h>

static const double EDGE = 1.25; /* pixels */

typedef enum { FIGURE_STAR, FIGURE_RING } Figure;

typedef struct {
    Figure figure;
    int32_t size;
    int32_t thickness; /* of its outline; 0 fills it */
} Badge;

/* From the nearest side of a star with five points, one of them up. It is negative inside. */
static double star_distance(double x, double y, double radius) {
    static const double WAIST = 0.48; /* of the radius */
    const double sector = M_PI / 5;
    const double angle = fabs(remainder(atan2(x, -y), 2 * sector));
    const double along = hypot(x, y) * cos(angle) - radius;
    const double across = hypot(x, y) * sin(angle);
    const double side_along = WAIST * cos(sector) - 1;
    const double side_across = WAIST * sin(sector);
    return (along * side_across - across * side_along) / hypot(side_along, side_across);
}

static Color badge_pixel(Badge badge, Point at) {
    const double middle = (badge.size - 1) / 2.0;
    const double radius = badge.size / 2.0 - EDGE;
    double distance = badge.figure == FIGURE_STAR
                          ? star_distance(at.x - middle, at.y - middle - radius / 10, radius)
                          : hypot(at.x - middle, at.y - middle) - radius;
    if (badge.thickness > 0) {
        distance = fmax(distance, -distance - badge.thickness);
    }
    const double face = SDL_clamp(0.5 - distance, 0, 1);
    const double alpha = fmax(face, 0.8 * SDL_clamp(0.5 + EDGE - distance, 0, 1));
    return alpha > 0 ? color_with_alpha(0x010101 * (Color)(255 * face / alpha), alpha) : 0;
}

static SDL_Surface *render(Badge badge) {
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, badge.size, badge.size, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int32_t y = 0; image != NULL && y < badge.size; y++) {
        Color *row = (Color *)image->pixels + (ptrdiff_t)y * image->pitch / (int32_t)sizeof(Color);
        for (int32_t x = 0; x < badge.size; x++) {
            row[x] = badge_pixel(badge, (Point){x, y});
        }
    }
    return image;
}

static void draw(Sprites *sprites, Badge badge, Point center, Color color) {
    const int32_t figures[] = {SHEET_COUNT, (int32_t)badge.figure, badge.size, badge.thickness};
    const uint64_t key = hash_bytes(0, figures, sizeof figures);
    SDL_Texture *texture = cache_find(&sprites->cache, key);
    texture = texture != NULL ? texture : cache_add(&sprites->cache, key, render(badge));
    if (texture != NULL) {
        const int32_t size = badge.size;
        paint_picture(sprites->cache.renderer, texture, (SDL_Rect){0, 0, size, size},
                      (SDL_Rect){center.x - size / 2, center.y - size / 2, size, size}, color);
    }
}

Color shade_swatch_color(Shade shade) {
    static const Color COLORS[SHADE_COUNT] = {0xfff4ead0, 0xffb4884c, 0xff4c3828};
    return COLORS[shade];
}

void badge_draw_swatch(Sprites *sprites, Shade shade, Point center, int32_t size) {
    static const Color RIM = 0xffa89c80;
    sprites_draw_symbol(sprites, SYMBOL_DISC, center, size, RIM);
    sprites_draw_symbol(sprites, SYMBOL_DISC, center, size - 2, shade_swatch_color(shade));
}

void badge_draw_star(Sprites *sprites, Point center, int32_t size, bool is_filled, Color color) {
    draw(sprites, (Badge){FIGURE_STAR, size, is_filled ? 0 : int_max(1, size / 14)}, center, color);
}

void badge_draw_ring(Sprites *sprites, Point center, int32_t size, int32_t thickness, Color color) {
    draw(sprites, (Badge){FIGURE_RING, size, thickness}, center, color);
}
