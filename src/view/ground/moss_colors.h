/* The colors of soil under each thickness of moss, in one season. They are looked up, and mixed in
 * whole numbers, since this is all the work that a change in the moss takes. */
#ifndef VIEW_GROUND_MOSS_COLORS_H
#define VIEW_GROUND_MOSS_COLORS_H

#include "view/draw/paint.h"
#include "view/ground/season_mix.h"
#include "view/ground/soil.h"

enum { MOSS_COLORS_THICKNESSES = (MOSS_LUSH + 1) * SOIL_THICKNESS_UNIT, MOSS_COLORS_WHOLE = 128 };

typedef struct {
    bool has_moisture; /* if so, the tints run from no moisture to the most */
    SeasonMix season;
    Color colors[SOIL_TINTS][MOSS_COLORS_THICKNESSES];
    Color decorations[DECORATION_COUNT];
    uint8_t showing[DECORATION_COUNT][MOSS_COLORS_THICKNESSES]; /* up to MOSS_COLORS_WHOLE */
    uint8_t thriving[DECORATION_COUNT][SOIL_TINTS];             /* likewise */
} MossColors;

void moss_colors_fill(MossColors *moss_colors, bool has_moisture, SeasonMix season);

/* By a share of MOSS_COLORS_WHOLE, which must not take a channel past 255. */
static inline Color moss_colors_scale(Color color, uint32_t share) {
    return ((color & 0xff00ff) * share / MOSS_COLORS_WHOLE & 0xff00ff) |
           ((color & 0xff00) * share / MOSS_COLORS_WHOLE & 0xff00);
}

static inline Color moss_colors_mix(Color from, Color to, uint32_t share) {
    return moss_colors_scale(from, MOSS_COLORS_WHOLE - share) + moss_colors_scale(to, share);
}

/* A thickness of 1 is SOIL_THICKNESS_UNIT. */
static inline Color moss_colors_color(const MossColors *moss_colors, SoilTexel soil,
                                      int32_t thickness) {
    _Static_assert((int32_t)SOIL_PLAIN_LIGHT == MOSS_COLORS_WHOLE, "light is a share");
    const int32_t frayed = int_clamp(thickness + soil.fray, 0, MOSS_COLORS_THICKNESSES - 1);
    Color color = moss_colors->colors[soil.tint][frayed];
    if ((soil.decoration & DECORATION_WHOLE) != 0) {
        const Decoration decoration = soil.decoration >> DECORATION_SHARE_BITS;
        const uint32_t share = (uint32_t)(soil.decoration & DECORATION_WHOLE) *
                               moss_colors->showing[decoration][thickness] *
                               moss_colors->thriving[decoration][soil.tint] /
                               (DECORATION_WHOLE * MOSS_COLORS_WHOLE);
        color = moss_colors_mix(color, moss_colors->decorations[decoration], share);
    }
    return moss_colors_scale(color, soil.light);
}

#endif
