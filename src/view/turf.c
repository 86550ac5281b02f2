#include "view/turf.h"

enum { BRIGHTEST = 212 }; /* which leaves room for the soil's light */

typedef struct {
    Rgb earth, thin, full, lush;
} Palette;

static const Palette STONY = {{152, 136, 106}, {136, 134, 92}, {108, 124, 76}, {76, 118, 62}};
static const Palette MEADOW = {{108, 90, 63}, {108, 112, 62}, {70, 100, 54}, {46, 96, 50}};
static const Palette WETLAND = {{68, 58, 46}, {62, 80, 50}, {42, 78, 54}, {28, 78, 56}};

static const struct {
    Rgb color;
    float unseen, plain; /* the thicknesses of moss */
} TRINKETS[TRINKET_COUNT] = {
    [TRINKET_PEBBLE] = {{150, 140, 120}, 3, 1.5F},
    [TRINKET_TUFT] = {{112, 140, 72}, 3, 4.5F},
    [TRINKET_WHITE_FLOWER] = {{208, 212, 196}, 5.7F, 6.6F},
    [TRINKET_YELLOW_FLOWER] = {{212, 196, 96}, 5.7F, 6.6F},
    [TRINKET_BLUE_FLOWER] = {{144, 168, 212}, 5.7F, 6.6F},
};

static Rgb color_in(const Palette *palette, float thickness) {
    Rgb moss = rgb_mix(palette->thin, palette->full, smooth_step(2.2F, 5.2F, thickness));
    moss = rgb_mix(moss, palette->lush, smooth_step(4.8F, 7.4F, thickness));
    const Rgb earth = rgb_scale(palette->earth, 1.03F - 0.07F * thickness);
    return rgb_mix(earth, moss, smooth_step(1.5F, 2.7F, thickness));
}

Turf *turf_create(void) {
    const float regional = 0.8F; /* the damp at which a region looks wholly itself */
    Turf *turf = memory_allocate(1, sizeof *turf);
    for (int32_t i = 0; i < TURF_THICKNESSES; i++) {
        const float thickness = (float)i / SOIL_THICKNESS_UNIT;
        const Rgb stony = color_in(&STONY, thickness);
        const Rgb meadow = color_in(&MEADOW, thickness);
        const Rgb wetland = color_in(&WETLAND, thickness);
        for (int32_t tint = 0; tint < SOIL_TINTS; tint++) {
            const float damp = soil_damp_of(tint);
            const float share = fminf(fabsf(damp) / regional, 1.2F);
            turf->colors[tint][i] =
                rgb_pack(rgb_mix(meadow, damp < 0 ? stony : wetland, share), BRIGHTEST);
        }
        for (Trinket trinket = 0; trinket < TRINKET_COUNT; trinket++) {
            const float share =
                smooth_step(TRINKETS[trinket].unseen, TRINKETS[trinket].plain, thickness);
            turf->showing[trinket][i] = (uint8_t)(TURF_WHOLE * share);
            turf->trinkets[trinket] = rgb_pack(TRINKETS[trinket].color, BRIGHTEST);
        }
    }
    return turf;
}
