#include "view/ground/moss_colors.h"

enum { BRIGHTEST = 255 * SOIL_PLAIN_LIGHT / SOIL_MOST_LIGHT - 1 };

typedef struct {
    Rgb earth, thin, full, lush;
} Palette;

static const Palette STONY = {{152, 136, 106}, {136, 134, 92}, {108, 124, 76}, {76, 118, 62}};
static const Palette MEADOW = {{108, 90, 63}, {108, 112, 62}, {70, 100, 54}, {46, 96, 50}};
static const Palette WETLAND = {{68, 58, 46}, {62, 80, 50}, {42, 78, 54}, {28, 78, 56}};

/* Under the rule `moisture`. */
static const struct {
    float moisture;
    Palette palette;
} BELTS[] = {
    {4, {{196, 172, 124}, {192, 170, 114}, {184, 164, 102}, {170, 154, 88}}},
    {22, {{142, 105, 68}, {172, 152, 92}, {162, 148, 80}, {142, 140, 70}}},
    {34, {{119, 85, 55}, {134, 132, 70}, {112, 130, 62}, {88, 122, 56}}},
    {49, {{102, 70, 45}, {86, 104, 54}, {62, 104, 52}, {46, 96, 50}}},
    {74, {{74, 50, 34}, {52, 78, 44}, {40, 84, 50}, {30, 82, 52}}},
    {98, {{54, 39, 29}, {40, 64, 42}, {30, 72, 50}, {24, 70, 52}}},
};

/* A season changes the hue of the moss, and hardly its brightness, which tells of the moisture. */
typedef struct {
    Rgb thin, lush;
    float light;
    float dry, middling, wet;  /* how far it goes on such ground */
    float pallor, lush_pallor; /* add to the brightness of thin and of lush moss */
} Tinge;

static const Tinge SEASONS[SEASON_COUNT] = {
    [SEASON_SPRING] = {{124, 160, 62}, {76, 156, 64}, 1.09F, 0, 0.5F, 0.45F, 0, 0},
    [SEASON_SUMMER] = {{84, 116, 48}, {36, 100, 46}, 0.88F, 0, 0.5F, 0.5F, 0, 0},
    [SEASON_AUTUMN] = {{194, 144, 60}, {180, 96, 46}, 1.1F, 0.3F, 0.72F, 0.22F, 0, 0},
    [SEASON_WINTER] = {{218, 224, 216}, {118, 164, 116}, 0.98F, 0.5F, 0.9F, 0.75F, 104, 28},
};

static const Tinge DROUGHT = {{200, 174, 124}, {184, 166, 102}, 0.9F, 0.75F, 0.85F, 0.15F, 36, 36};
static const float PARCHING =
    12; /* points of moisture by which it spreads cracks and ends flowers */

/* From where a decoration is unseen to where it is plain. */
typedef struct {
    float unseen, plain;
} Ramp;

typedef struct {
    Rgb color;
    Ramp thickness; /* of the moss */
    Ramp moisture;
    float seasons[SEASON_COUNT]; /* how plain it is in each */
} DecorationLook;

static const DecorationLook PLAIN_DECORATIONS[] = {
    [DECORATION_PEBBLE] = {{150, 140, 120}, .thickness = {3, 1.5F}},
    [DECORATION_TUFT] = {{112, 140, 72}, .thickness = {3, 4.5F}},
    [DECORATION_WHITE_FLOWER] = {{208, 212, 196}, .thickness = {5.7F, 6.6F}},
    [DECORATION_YELLOW_FLOWER] = {{212, 196, 96}, .thickness = {5.7F, 6.6F}},
    [DECORATION_BLUE_FLOWER] = {{144, 168, 212}, .thickness = {5.7F, 6.6F}},
};

static const DecorationLook MOISTURE_DECORATIONS[DECORATION_COUNT] = {
    [DECORATION_PEBBLE] = {{140, 126, 108}, {5, 2}, {150, 10}, {1, 1, 1, 1}},
    [DECORATION_TUFT] = {{50, 90, 44}, {2, 3.5F}, {10, 32}, {1, 1, 1, 1}},
    [DECORATION_WHITE_FLOWER] = {{212, 212, 200}, {2.5F, 3.5F}, {22, 32}, {1, 0, 0, 1}},
    [DECORATION_YELLOW_FLOWER] = {{212, 198, 80}, {2.5F, 3.5F}, {20, 30}, {1, 0.9F, 0, 0}},
    [DECORATION_BLUE_FLOWER] = {{170, 166, 212}, {2.5F, 3.5F}, {32, 42}, {1, 0, 0, 0}},
    [DECORATION_PINK_FLOWER] = {{212, 156, 184}, {2.5F, 3.5F}, {24, 34}, {1, 0, 0, 0}},
    [DECORATION_TALL_GRASS] = {{104, 162, 80}, {2, 3.5F}, {38, 58}, {0.9F, 1, 1, 0.8F}},
    [DECORATION_CRACK] = {{104, 82, 56}, {4.5F, 2.5F}, {17, 7}, {1, 1, 1, 1}},
};

static float brightness(Rgb color) {
    return 0.3F * color.red + 0.6F * color.green + 0.1F * color.blue;
}

/* Adds so many parts in SEASON_MIX_WHOLE of what the tinge does to `color`. */
static Rgb add_tinge(Rgb sum, const Tinge *tinge, int32_t parts, Rgb color, float moisture,
                     float lushness) {
    const Rgb hue = rgb_mix(tinge->thin, tinge->lush, lushness);
    const Rgb goal = rgb_scale(
        hue, (tinge->light * brightness(color) + mix(tinge->pallor, tinge->lush_pallor, lushness)) /
                 brightness(hue));
    const float drier = mix(tinge->dry, tinge->middling, smooth_step(18, 38, moisture));
    const float share =
        mix(drier, tinge->wet, smooth_step(42, 76, moisture)) * (float)parts / SEASON_MIX_WHOLE;
    return (Rgb){sum.red + share * (goal.red - color.red),
                 sum.green + share * (goal.green - color.green),
                 sum.blue + share * (goal.blue - color.blue)};
}

/* `lushness` is from 0 to 1. */
static Rgb in_season(Rgb color, SeasonMix seasons, float moisture, float lushness) {
    Rgb sum = color;
    for (Season season = 0; season < SEASON_COUNT; season++) {
        sum = add_tinge(sum, &SEASONS[season], seasons.shares[season], color, moisture, lushness);
    }
    return add_tinge(sum, &DROUGHT, seasons.drought, sum, moisture, lushness);
}

static Palette palette_mix(const Palette *from, const Palette *to, float share) {
    return (Palette){rgb_mix(from->earth, to->earth, share), rgb_mix(from->thin, to->thin, share),
                     rgb_mix(from->full, to->full, share), rgb_mix(from->lush, to->lush, share)};
}

static Palette palette_of_region(float damp) {
    const float regional = 0.8F; /* the damp at which a region looks wholly itself */
    return palette_mix(&MEADOW, damp < 0 ? &STONY : &WETLAND, fminf(fabsf(damp) / regional, 1.2F));
}

static Palette palette_of_belt(float moisture) {
    int32_t i = 1;
    while (i < COUNT_OF(BELTS) - 1 && BELTS[i].moisture < moisture) {
        i++;
    }
    const float share =
        (moisture - BELTS[i - 1].moisture) / (BELTS[i].moisture - BELTS[i - 1].moisture);
    return palette_mix(&BELTS[i - 1].palette, &BELTS[i].palette, SDL_clamp(share, 0, 1));
}

static Palette palette_in_season(Palette palette, SeasonMix season, float moisture) {
    const SeasonMix bare = {.shares[SEASON_WINTER] = season.shares[SEASON_WINTER],
                            .drought = season.drought};
    const float bleaching = mix(0.6F, 0.15F, smooth_step(10, 26, moisture));
    return (Palette){rgb_mix(palette.earth, in_season(palette.earth, bare, moisture, 0), bleaching),
                     in_season(palette.thin, season, moisture, 0),
                     in_season(palette.full, season, moisture, 0.45F),
                     in_season(palette.lush, season, moisture, 1)};
}

static Rgb color_in(const Palette *palette, float thickness) {
    Rgb moss = rgb_mix(palette->thin, palette->full, smooth_step(2.2F, 5.2F, thickness));
    moss = rgb_mix(moss, palette->lush, smooth_step(4.8F, 7.4F, thickness));
    const Rgb earth = rgb_scale(palette->earth, 1.03F - 0.07F * thickness);
    return rgb_mix(earth, moss, smooth_step(1.5F, 2.7F, thickness));
}

static float moisture_of(int32_t tint) {
    return ((float)tint + 0.5F) * MOST_MOISTURE / SOIL_TINTS;
}

static uint8_t share_on(Ramp ramp, float value, float most) {
    return (uint8_t)(MOSS_COLORS_WHOLE * most * smooth_step(ramp.unseen, ramp.plain, value));
}

/* A world with no seasons has those of summer. */
static float plainness_in(const DecorationLook *look, SeasonMix seasons) {
    float plainness = look->seasons[SEASON_SUMMER];
    for (Season season = 0; season < SEASON_COUNT; season++) {
        plainness += (look->seasons[season] - look->seasons[SEASON_SUMMER]) *
                     (float)seasons.shares[season] / SEASON_MIX_WHOLE;
    }
    return SDL_clamp(plainness, 0, 1);
}

static void fill_decoration(MossColors *moss_colors, Decoration decoration) {
    const bool has_moisture = moss_colors->has_moisture;
    const DecorationLook *look =
        &(has_moisture ? MOISTURE_DECORATIONS : PLAIN_DECORATIONS)[decoration];
    const bool is_grass = decoration == DECORATION_TUFT || decoration == DECORATION_TALL_GRASS;
    const float plainness = plainness_in(look, moss_colors->season);
    const float parching = PARCHING * (float)moss_colors->season.drought / SEASON_MIX_WHOLE;
    moss_colors->decorations[decoration] = rgb_pack(
        is_grass ? in_season(look->color, moss_colors->season, PLAIN_MOISTURE, 0) : look->color,
        BRIGHTEST);
    for (int32_t i = 0; i < MOSS_COLORS_THICKNESSES; i++) {
        moss_colors->showing[decoration][i] =
            share_on(look->thickness, (float)i / SOIL_THICKNESS_UNIT, 1);
    }
    for (int32_t tint = 0; tint < SOIL_TINTS; tint++) {
        moss_colors->thriving[decoration][tint] =
            has_moisture ? share_on(look->moisture, moisture_of(tint) - parching, plainness)
                         : MOSS_COLORS_WHOLE;
    }
}

void moss_colors_fill(MossColors *moss_colors, bool has_moisture, SeasonMix season) {
    moss_colors->has_moisture = has_moisture;
    moss_colors->season = season;
    for (int32_t tint = 0; tint < SOIL_TINTS; tint++) {
        const float moisture = has_moisture ? moisture_of(tint) : PLAIN_MOISTURE;
        const Palette palette = palette_in_season(
            has_moisture ? palette_of_belt(moisture) : palette_of_region(soil_damp_of(tint)),
            season, moisture);
        for (int32_t i = 0; i < MOSS_COLORS_THICKNESSES; i++) {
            moss_colors->colors[tint][i] =
                rgb_pack(color_in(&palette, (float)i / SOIL_THICKNESS_UNIT), BRIGHTEST);
        }
    }
    const Decoration count = has_moisture ? DECORATION_COUNT : COUNT_OF(PLAIN_DECORATIONS);
    for (Decoration decoration = 0; decoration < count; decoration++) {
        fill_decoration(moss_colors, decoration);
    }
}
