#include "view/ground/vessel.h"

/* All in pixels. */
enum {
    INNER_SHADE = 26,
    SHADOW_SHIFT = 11, /* to the south-east, as all shadows fall */
    SHADOW_BLUR = 24,
    POOL_OF_LIGHT = 520, /* on the table */
    PEBBLE_SHIFT = 3,
};

static const Rgb WOOD = {58, 42, 32};
static const Rgb FAR_WOOD = {25, 20, 18};
static const Rgb GLASS = {132, 196, 184};
static const Rgb DEEP_GLASS = {38, 88, 84};
static const Rgb SHINE = {244, 255, 252};

/* A place, as seen from the nearest part of the glass's inner face. */
typedef struct {
    float out;    /* pixels; below 0 within the jar */
    float facing; /* 1 where the outside of the glass faces the light, and -1 opposite */
} Bearing;

static Bearing bearing_of(const Space *space, float x, float y) {
    const float east = x - (float)space->size.x / 2;
    const float south = y - (float)space->size.y / 2;
    const float across = fabsf(east) - (float)space->size.x / 2 + VESSEL_CORNER;
    const float down = fabsf(south) - (float)space->size.y / 2 + VESSEL_CORNER;
    if (across > 0 && down > 0) {
        const float away = sqrtf(across * across + down * down);
        return (Bearing){away - VESSEL_CORNER, -(copysignf(across, east) + copysignf(down, south)) /
                                                   (away * (float)M_SQRT2)};
    }
    return (Bearing){(across > down ? across : down) - VESSEL_CORNER,
                     -copysignf((float)M_SQRT1_2, across > down ? east : south)};
}

bool vessel_touches(const Space *space, Box pixels) {
    const Box clear = box_grow(space_box(space), -INNER_SHADE);
    return !box_holds(clear, pixels.min) || !box_holds(clear, pixels.max);
}

/* How much of a texel lies past an edge. */
static float past(const Spot *spot, float edge, float at) {
    return smooth_step(edge - 0.7F * spot->grain, edge + 0.7F * spot->grain, at);
}

/* A soft line, which grows fainter rather than thinner than a texel. */
static float stripe(const Spot *spot, float middle, float half, float at) {
    const float reach = half + 0.6F * spot->grain;
    return smooth_step(reach, 0, fabsf(at - middle)) * fminf(1, (half + 0.6F) / reach);
}

static Rgb add_pebbles(Rgb under, const Spot *spot) {
    static const Rgb STONES[] = {
        {196, 186, 168}, {146, 142, 138}, {178, 128, 92}, {112, 106, 104}, {214, 196, 156}};
    const LatticePlace at = lattice_place(spot, PEBBLE_SHIFT);
    float nearest = 1;
    for (int32_t i = 0; i < 9; i++) {
        const Point step = {i % 3 - 1, i / 3 - 1};
        const uint32_t bits = lattice_bits(spot, PEBBLE_SHIFT, point_add(at.square, step));
        const float x = at.x - (float)step.x - 0.5F - 0.3F * bits_signed(bits, 0);
        const float y = at.y - (float)step.y - 0.5F - 0.3F * bits_signed(bits, 1);
        const float away = sqrtf(x * x + y * y) / (0.56F + 0.1F * bits_signed(bits, 2));
        if (away < nearest) {
            const Rgb stone = STONES[(bits >> 24) % COUNT_OF(STONES)];
            nearest = away;
            under = rgb_scale(stone, (1 - 0.45F * (x + y)) * (1 - 0.7F * away * away * away));
        }
    }
    return under;
}

/* Down the inside of the wall: loam, a line of sand, and the pebbles that drain it. */
static Rgb layers_at(const Spot *spot, float out) {
    const float depth = out + 2.2F * noise(spot, 5) + 1.2F * noise(spot, 3);
    const float grit = 1 + 0.4F * noise(spot, 1) + 0.2F * noise(spot, 2);
    const Rgb soil = rgb_mix((Rgb){62, 40, 26}, (Rgb){184, 148, 98}, past(spot, 4.2F, depth));
    return rgb_mix(rgb_scale(soil, grit), add_pebbles((Rgb){44, 38, 34}, spot),
                   past(spot, 7, depth));
}

static Rgb glass_at(const Spot *spot, Bearing at, Rgb table) {
    const float across = (at.out - VESSEL_LIP) / (VESSEL_WALL - VESSEL_LIP); /* the lip, 0 to 1 */
    const float lit = 0.5F + 0.5F * at.facing;
    const float gleam = smooth_step(-0.12F, 0.22F, noise(spot, 8));
    const float corner = smooth_step(0.72F, 0.98F, fabsf(at.facing));
    const Rgb layers = layers_at(spot, at.out);

    /* Glass is clearest where one looks straight through it. */
    const float slope = 2 * across - 1;
    Rgb lip = rgb_mix(rgb_mix(layers, table, smooth_step(0, 0.6F, across)), DEEP_GLASS, 0.62F);
    lip = rgb_mix(lip, GLASS, 0.2F + 0.4F * slope * slope + 0.2F * slope * at.facing);
    const Rgb color = rgb_mix(rgb_mix(layers, GLASS, 0.1F + 0.012F * at.out), lip,
                              past(spot, VESSEL_LIP, at.out));

    const float crest = VESSEL_LIP + (VESSEL_WALL - VESSEL_LIP) * (0.5F + 0.2F * at.facing);
    const float shine =
        (0.1F + 0.62F * gleam + 0.8F * corner) * stripe(spot, crest, 1.3F + corner, at.out) +
        0.16F * gleam * stripe(spot, crest, 7, at.out) +
        (0.55F - 0.3F * lit) * stripe(spot, VESSEL_LIP, 0.6F, at.out) +
        (0.2F + 0.35F * lit) * stripe(spot, VESSEL_WALL - 0.8F, 0.6F, at.out) +
        0.22F * stripe(spot, 0.5F, 0.4F, at.out);
    return rgb_mix(color, SHINE, fminf(shine, 0.95F));
}

/* The light that has come through the glass lies as a green glow within its shadow. */
static Rgb table_at(const Spot *spot, float x, float y, float out, float figure) {
    const Rgb wood =
        rgb_scale(rgb_mix(WOOD, FAR_WOOD, smooth_step(0, POOL_OF_LIGHT, out)), 1 + figure);
    if (out > VESSEL_WALL + 2 * SHADOW_SHIFT + SHADOW_BLUR) {
        return wood;
    }
    const float cast = bearing_of(spot->space, x - SHADOW_SHIFT, y - SHADOW_SHIFT).out;
    const float shadow = 0.6F * smooth_step(SHADOW_BLUR, -SHADOW_BLUR / 2.0F, cast - VESSEL_WALL);
    const float contact = 0.4F * smooth_step(9, 0, out - VESSEL_WALL);
    return rgb_mix(rgb_scale(wood, (1 - shadow) * (1 - contact)), GLASS,
                   0.09F * stripe(spot, VESSEL_WALL - 4, 7, cast));
}

/* The wood's grain is noise that is squeezed from north to south. */
static void find_figure(const Spot *first, float y, float figure[SOIL_ROW]) {
    static const struct {
        int32_t shift;
        float squeeze, strength;
    } GRAINS[] = {{9, 9, 0.22F}, {9, 44, 0.16F}, {7, 36, 0.12F}};
    for (int32_t i = 0; i < COUNT_OF(GRAINS); i++) {
        Spot squeezed = *first;
        squeezed.pixel.y = (int32_t)(y * GRAINS[i].squeeze);
        squeezed.y = 0;
        if (2 * first->grain * GRAINS[i].squeeze > (float)(1 << GRAINS[i].shift)) {
            continue;
        }
        float values[SOIL_ROW];
        noise_row(&squeezed, GRAINS[i].shift, SOIL_ROW, values);
        for (int32_t x = 0; x < SOIL_ROW; x++) {
            figure[x] += GRAINS[i].strength * values[x];
        }
    }
}

void vessel_paint_row(const Spot *first, Glaze glazes[SOIL_ROW]) {
    const float y = (float)first->pixel.y + first->y;
    float figure[SOIL_ROW] = {0};
    find_figure(first, y, figure);
    for (int32_t i = 0; i < SOIL_ROW; i++) {
        const float x = (float)first->pixel.x + first->x + (float)i * first->grain;
        const Bearing at = bearing_of(first->space, x, y);
        const float shade = smooth_step(-INNER_SHADE, 4, at.out);
        glazes[i] = glaze_darken(NO_GLAZE, 1 - 0.36F * shade * shade);
        if (at.out <= -first->grain) {
            continue;
        }
        Rgb color = table_at(first, x, y, at.out, figure[i]);
        if (at.out < VESSEL_WALL + first->grain) {
            const Spot spot = spot_beside(first, i);
            color = rgb_mix(glass_at(&spot, at, color), color, past(first, VESSEL_WALL, at.out));
        }
        glazes[i] = glaze_cover(glazes[i], color, past(first, -0.7F * first->grain, at.out));
    }
}
