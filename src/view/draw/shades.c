#include "view/draw/shades.h"

static const Color SAND = 0xfff4dc;
static const Color EARTH = 0x120c06;

static Color mix(Color from, Color to, double share) {
    Color mixed = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        mixed |= (Color)((1 - share) * (from >> shift & 255) + share * (to >> shift & 255) + 0.5)
                 << shift;
    }
    return mixed;
}

static int32_t strongest_channel(Color color) {
    return (int32_t)SDL_max(color >> 16 & 255, SDL_max(color >> 8 & 255, color & 255));
}

static int32_t weakest_channel(Color color) {
    return (int32_t)SDL_min(color >> 16 & 255, SDL_min(color >> 8 & 255, color & 255));
}

static double lightness(Color color) {
    return 0.3 * (color >> 16 & 255) + 0.59 * (color >> 8 & 255) + 0.11 * (color & 255);
}

/* Black becomes charcoal and white pearl, so that there is room for a darker and a paler shade. */
static Color moderated(Color color) {
    enum { LEAST = 100, MOST = 210 };
    const Color lift = 0x010101 * (Color)int_max(0, LEAST - strongest_channel(color));
    const Color drop = 0x010101 * (Color)int_max(0, weakest_channel(color) - MOST);
    return (color & 0xffffff) + lift - drop;
}

/* With less gray in it, or a darkened color would lose its hue. */
static Color deepened(Color color) {
    const Color gray = 0x010101 * (Color)(weakest_channel(color) / 2);
    return mix(0, color - gray, (double)strongest_channel(color) / strongest_channel(color - gray));
}

/* The share of white in a pale animal's color. One that is light or sandy already needs more to
 * look any paler, and a cool one would lose its hue with as much. */
static double bleach(Color color) {
    const double warmth = (double)(color >> 16 & 255) - (color & 255);
    return 0.14 + 0.2 * fade_in(0, 150, warmth) + 0.56 * fade_in(120, 170, weakest_channel(color));
}

Dye shade_dye(Shade shade, Color color, double lift) {
    color = moderated(color);
    if (shade == SHADE_PALE) {
        return (Dye){0.72F, 0x625844, mix(0, mix(color, 0xffffff, bleach(color)), 0.66)};
    }
    if (shade == SHADE_DARK) {
        return (Dye){(float)(0.27 + 0.73 * lift), 0x080502,
                     mix(0, deepened(color), 0.47 + 0.53 * lift)};
    }
    return (Dye){1, 0, color};
}

Dye shade_face_dye(Shade shade, Color color) {
    return (Dye){shade == SHADE_DARK ? 0.85F : 1, 0,
                 shade == SHADE_MIDDLE ? moderated(color) : shade_color(shade, color)};
}

Color shade_rim(Shade shade, Color color) {
    return shade == SHADE_DARK ? color_with_alpha(mix(moderated(color), SAND, 0.65), 0.88) : 0;
}

Color shade_color(Shade shade, Color color) {
    static const double LIGHTEST_MIDDLE = 175; /* outlines dim a sprite as much */
    color = moderated(color);
    const Color middle = mix(0, color, SDL_min(1, LIGHTEST_MIDDLE / lightness(color)));
    const Color shades[SHADE_COUNT] = {mix(color, SAND, 0.7), middle,
                                       mix(deepened(middle), EARTH, 0.62)};
    return color_with_alpha(shades[shade], 1);
}
