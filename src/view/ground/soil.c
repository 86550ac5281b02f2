#include "view/ground/soil.h"

enum {
    DECORATION_SHIFT = 4,
    DECORATION_SPACING = 1 << DECORATION_SHIFT,
    GRASS_SHIFT = 5,
    GRASS_SPACING = 1 << GRASS_SHIFT,
    DRIFT_SHIFT = 7, /* flowers of one color grow together */
    PLATE_SIZE = 16, /* pixels, of cracked earth */
};

static const float DAMPEST = 1.25F; /* of the tints, in which noise adds to the world's damp */

float soil_damp_of(int32_t tint) {
    return DAMPEST * (2 * (float)tint / (SOIL_TINTS - 1) - 1);
}

static uint8_t tint_of(float damp) {
    return (uint8_t)int_clamp((int32_t)((damp / DAMPEST + 1) * SOIL_TINTS / 2), 0, SOIL_TINTS - 1);
}

/* How much of a texel a shape covers, given the distance in pixels outside its edge. */
static float coverage(const Spot *spot, float distance) {
    return smooth_step(-0.7F * spot->grain, 0.7F * spot->grain, -distance);
}

static float length(float x, float y) {
    return sqrtf(x * x + y * y);
}

static void set_decoration(SoilTexel *texel, Decoration decoration, float share) {
    const uint32_t covered = (uint32_t)(share * DECORATION_WHOLE);
    if (covered > (texel->decoration & DECORATION_WHOLE)) {
        texel->decoration = (uint8_t)(decoration << DECORATION_SHARE_BITS | covered);
    }
}

/* For these three, x and y are pixels from its middle. Under moss a pebble is still a bump. */
static void add_pebble(SoilTexel *texel, const Spot *spot, float x, float y, float radius) {
    const float shadow = coverage(spot, length(x * 0.8F - 0.5F, y - 0.7F) - radius);
    const float stone = coverage(spot, length(x * 0.8F, y) - radius);
    const float light = mix(1 - 0.18F * shadow, 0.97F - 0.08F * (x + y) / radius, stone);
    texel->light = (uint8_t)((float)texel->light * light);
    set_decoration(texel, DECORATION_PEBBLE, stone);
}

static void add_tuft(SoilTexel *texel, const Spot *spot, float x, float y, float height) {
    const float rise = height / 2 - y;
    float nearest = DECORATION_SPACING;
    for (int32_t blade = -1; blade <= 1 && rise > 0; blade++) {
        const float share = rise / (blade == 0 ? height : 0.8F * height);
        const float middle = (float)blade * (1 + 2.2F * share * share);
        nearest = fminf(nearest, share < 1 ? fabsf(x - middle) - 0.7F * (1 - share) : nearest);
    }
    set_decoration(texel, DECORATION_TUFT, 0.75F * coverage(spot, nearest));
}

static void add_flower(SoilTexel *texel, const Spot *spot, float x, float y, Decoration kind) {
    const float petal = length(fabsf(x + 0.4F * y) - 1, fabsf(y - 0.4F * x) - 1) - 1;
    set_decoration(texel, kind, 0.85F * coverage(spot, petal));
}

/* DECORATION_COUNT for none. */
static Decoration choose_by_damp(uint32_t bits, float damp) {
    const float chance = bits_signed(bits, 3);
    if (chance < -0.82F - 0.4F * damp) {
        return DECORATION_PEBBLE;
    }
    if (chance > 0.8F - 0.25F * damp) {
        return DECORATION_TUFT;
    }
    return fabsf(chance) < 0.2F ? DECORATION_WHITE_FLOWER + bits % 5 % 3 : DECORATION_COUNT;
}

/* There are more of these, since the moisture and the season hide most of them. */
static Decoration choose_for_any_moisture(const Spot *spot, Point square, uint32_t bits) {
    const float chance = bits_signed(bits, 3);
    if (chance < -0.76F || chance > 0.45F) {
        return chance < 0 ? DECORATION_PEBBLE : DECORATION_TUFT;
    }
    const Spot corner = {spot->space, ~spot->seed, point_scale(square, DECORATION_SPACING),
                         .grain = 1};
    if (chance > -0.4F + 2.2F * noise(&corner, DRIFT_SHIFT)) {
        return DECORATION_COUNT;
    }
    const uint32_t drift =
        lattice_bits(spot, DRIFT_SHIFT, lattice_place(&corner, DRIFT_SHIFT).square);
    return DECORATION_WHITE_FLOWER + (bits % 3 == 0 ? bits / 3 : drift) % 4;
}

/* For these two, `texels` are those of the row that lie in one square of a lattice, from the spot
 * on. A square has one at most, wholly inside it. */
static void add_decoration(SoilTexel *texels, int32_t count, const Spot *west,
                           const TerrainCopy *terrain_copy) {
    const LatticePlace at = lattice_place(west, DECORATION_SHIFT);
    const uint32_t bits = lattice_bits(west, DECORATION_SHIFT, at.square);
    const Point corner = point_scale(at.square, DECORATION_SPACING);
    const Decoration kind =
        terrain_copy->has_moisture
            ? choose_for_any_moisture(west, at.square, bits)
            : choose_by_damp(bits, terrain_copy_damp(terrain_copy, corner) / MOSS_MOST_DAMP);
    const float size = bits_signed(bits, 0);
    const float reach = kind == DECORATION_TUFT ? 4 : 3; /* pixels */
    const float room = DECORATION_SPACING / 2.0F - reach;
    const float y = (at.y - 0.5F) * DECORATION_SPACING + room * bits_signed(bits, 2);
    const float first = (at.x - 0.5F) * DECORATION_SPACING + room * bits_signed(bits, 1);
    for (int32_t i = 0; kind != DECORATION_COUNT && fabsf(y) < reach && i < count; i++) {
        const float x = first + (float)i * west->grain;
        if (kind == DECORATION_PEBBLE) {
            add_pebble(&texels[i], west, x, y, 1.4F + 0.5F * size);
        } else if (kind == DECORATION_TUFT) {
            add_tuft(&texels[i], west, x, y, 6.5F + 1.3F * size);
        } else {
            add_flower(&texels[i], west, x, y, kind);
        }
    }
}

static void add_tall_grass(SoilTexel *texels, int32_t count, const Spot *west) {
    enum { SIDE_BLADES = 3, ROOM = 7 /* pixels that it may stand off the middle */ };
    Spot slid = *west; /* each column by its own way, so that no rows show */
    slid.pixel.y +=
        (int32_t)(lattice_bits(west, GRASS_SHIFT, (Point){west->pixel.x >> GRASS_SHIFT, 0}) %
                  GRASS_SPACING);
    const LatticePlace at = lattice_place(&slid, GRASS_SHIFT);
    const uint32_t bits = lattice_bits(west, GRASS_SHIFT, at.square);
    const float height = 15 + 4 * bits_signed(bits, 0);
    const float rise = height / 2 - (at.y - 0.5F) * GRASS_SPACING + ROOM * bits_signed(bits, 2);
    const float first = (at.x - 0.5F) * GRASS_SPACING + ROOM * bits_signed(bits, 1);
    for (int32_t blade = -SIDE_BLADES;
         bits >> 24 < 170 && rise > 0 && rise < 1.1F * height && blade <= SIDE_BLADES; blade++) {
        const float whim = bits_signed(bits * (uint32_t)(2 * blade + 101), 3);
        const float share = rise / (height * (0.9F - 0.13F * (float)abs(blade) + 0.13F * whim));
        if (share <= 0 || share >= 1) {
            continue;
        }
        const float middle = (float)blade * 0.7F + (2 * (float)blade + whim) * share * share;
        const float half = 1 - share * share;
        const float reach = half + west->grain;
        const int32_t last = int_min(count - 1, (int32_t)((middle + reach - first) / west->grain));
        for (int32_t i = int_max(0, (int32_t)((middle - reach - first) / west->grain)); i <= last;
             i++) {
            const float away = fabsf(first + (float)i * west->grain - middle) - half;
            set_decoration(&texels[i], DECORATION_TALL_GRASS,
                           fminf(1, 0.2F + 1.3F * share) * coverage(west, away));
        }
    }
}

/* The lines of a honeycomb, which noise bends out of shape. */
static void add_cracks(const Spot *first, const float *eastward, const float *jagged,
                       SoilTexel texels[SOIL_ROW]) {
    const float bend = 13; /* pixels */
    float southward[SOIL_ROW];
    Spot other = *first;
    other.seed = ~other.seed;
    noise_row(&other, 5, SOIL_ROW, southward);
    /* Two rows of plates repeat. The start keeps all that follows above 0. */
    const Point start = {(first->pixel.x & (2 * PLATE_SIZE - 1)) + 2 * PLATE_SIZE,
                         (first->pixel.y & (2 * PLATE_SIZE - 1)) + 2 * PLATE_SIZE};
    for (int32_t i = 0; i < SOIL_ROW; i++) {
        const float u = ((float)start.x + first->x + (float)i * first->grain + bend * eastward[i] +
                         2 * jagged[i]) /
                        PLATE_SIZE;
        const float v =
            ((float)start.y + first->y + bend * southward[i] - 2 * jagged[i]) / (2 * PLATE_SIZE);
        const float x = fabsf(u - (float)(int32_t)u - 0.5F);
        const float y = fabsf(v - (float)(int32_t)v - 0.5F);
        const float slant = 0.5F * x + 1.5F * y - 0.5F; /* below 0 in the nearer row's plate */
        const float upright = slant < 0 ? 0.5F - x : x;
        const float away = PLATE_SIZE * (upright < fabsf(slant) ? upright : fabsf(slant));
        if (away < 0.45F + first->grain && texels[i].decoration == 0) {
            set_decoration(&texels[i], DECORATION_CRACK, 0.6F * coverage(first, away - 0.45F));
        }
    }
}

static void add_decorations(const TerrainCopy *terrain_copy, const Spot *first,
                            SoilTexel texels[SOIL_ROW]) {
    const int32_t run = int_min(SOIL_ROW, (int32_t)(DECORATION_SPACING / first->grain));
    for (int32_t start = 0; start < SOIL_ROW; start += run) {
        const Spot west = spot_beside(first, start);
        add_decoration(&texels[start], run, &west, terrain_copy);
    }
    const int32_t grass_run = int_min(SOIL_ROW, (int32_t)(GRASS_SPACING / first->grain));
    for (int32_t start = 0; terrain_copy->has_moisture && start < SOIL_ROW; start += grass_run) {
        const Spot west = spot_beside(first, start);
        add_tall_grass(&texels[start], grass_run, &west);
    }
}

/* Within a chunk it changes evenly along a row. */
static void find_damp(const TerrainCopy *terrain_copy, const Spot *first, float damp[SOIL_ROW]) {
    const int32_t run = int_clamp((int32_t)(CHUNK_SIZE / first->grain), 1, SOIL_ROW);
    for (int32_t start = 0; start < SOIL_ROW; start += run) {
        const float west = terrain_copy_damp(terrain_copy, spot_beside(first, start).pixel);
        const float east =
            terrain_copy_damp(terrain_copy, spot_beside(first, start + run - 1).pixel);
        const float slope = (east - west) / (float)int_max(1, run - 1);
        for (int32_t i = 0; i < run; i++) {
            damp[start + i] = (west + slope * (float)i) * (1.0F / MOSS_MOST_DAMP);
        }
    }
}

void soil_paint_row(const TerrainCopy *terrain_copy, const Spot *first,
                    SoilTexel texels[SOIL_ROW]) {
    float damp[SOIL_ROW];
    float wide[SOIL_ROW];
    float patchy[SOIL_ROW];
    float mottled[SOIL_ROW];
    float clumpy[SOIL_ROW];
    float grainy[SOIL_ROW];
    float gritty[SOIL_ROW];
    const bool has_moisture = terrain_copy->has_moisture;
    if (has_moisture) {
        noise_row(first, 1, SOIL_ROW, gritty);
    } else {
        find_damp(terrain_copy, first, damp);
        noise_row(first, 9, SOIL_ROW, wide);
    }
    noise_row(first, 7, SOIL_ROW, patchy);
    noise_row(first, 5, SOIL_ROW, mottled);
    noise_row(first, 3, SOIL_ROW, clumpy);
    noise_row(first, 2, SOIL_ROW, grainy);
    for (int32_t i = 0; i < SOIL_ROW; i++) {
        const float fray = 0.5F * mottled[i] + 1.1F * clumpy[i] + 0.9F * grainy[i];
        const float light = has_moisture
                                ? 1 + 0.04F * mottled[i] + 0.075F * clumpy[i] + 0.11F * grainy[i] +
                                      0.08F * gritty[i]
                                : 1 + 0.04F * mottled[i] + 0.06F * clumpy[i] + 0.07F * grainy[i];
        const float tint = has_moisture ? 0.14F * patchy[i] + 0.2F * mottled[i] + 0.16F * clumpy[i]
                                        : damp[i] + 0.3F * wide[i] + 0.16F * patchy[i];
        texels[i] = (SoilTexel){
            .tint = tint_of(tint + 0.06F * grainy[i]),
            .light = (uint8_t)(SOIL_PLAIN_LIGHT * light),
            .fray = (int8_t)(SOIL_THICKNESS_UNIT * fray),
        };
    }
    if (first->grain <= (has_moisture ? 4.0F : 2.0F)) {
        add_decorations(terrain_copy, first, texels);
    }
    if (has_moisture && first->grain <= 1) {
        add_cracks(first, mottled, clumpy, texels);
    }
}
