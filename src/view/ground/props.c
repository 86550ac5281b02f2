#include "view/ground/props.h"

#include "base/compass.h"
#include "base/hash.h"
#include "view/ground/shading.h"

enum {
    LITTER_OPACITY = 170,
    LILY_SHIFT = 5, /* each square of this lattice has one at most */
    LILY_OPACITY = 230,
    LILY_PERCENT = 34,
    LILY_CLEARANCE = 2, /* cells of water on all sides of its middle */
    LILY_SHORE = 5,     /* cells within which there is land */
};

static uint32_t bits_of(const Props *props, int32_t shift, Point square) {
    const Spot spot = {.space = &props->terrain_copy->space,
                       .seed = ~props->terrain_copy->noise_seed};
    return lattice_bits(&spot, shift, square);
}

/* Those of a lattice that lie within `margin` pixels of what is being drawn. */
static Box squares_near(const Easel *easel, int32_t shift, int32_t margin) {
    const int32_t span = texels_in(easel->side, -easel->level);
    const Box pixels =
        box_grow((Box){easel->corner, point_add(easel->corner, (Point){span, span})}, margin);
    return (Box){{pixels.min.x >> shift, pixels.min.y >> shift},
                 {pixels.max.x >> shift, pixels.max.y >> shift}};
}

/* The sum of two draws thins out as the next sod's thickens, so no squares show. */
static int32_t scatter(uint64_t bits) {
    return (int32_t)(bits & 63) + (int32_t)(bits >> 6 & 63) - 63;
}

void props_draw_litter(const Props *props, const Easel *easel, const SodSamples *sods) {
    /* The first pieces of a sod are the dullest, which keeps the ground calm until autumn. */
    enum { DULL_PIECES = 3 };
    static const uint8_t DULL[] = {
        LITTER_FRAME_TWIG, LITTER_FRAME_TWIG, LITTER_FRAME_DUNG, 0, 0, 3, 3, 3};
    for (int32_t i = 0; easel->level <= PROPS_FARTHEST_LEVEL && i < sods->side * sods->side; i++) {
        const Point middle = sod_samples_pixel(sods, (Point){i % sods->side, i / sods->side});
        const uint64_t key = hash_mix(bits_of(props, SOD_SHIFT, sod_of(middle)));
        for (uint32_t piece = 0; piece < sods->points[i].leaves; piece++) {
            const uint64_t bits = hash_mix(key + piece);
            const uint32_t pick = (uint32_t)(bits >> 32);
            stamps_press(props->stamps, easel,
                         (Stamp){SHEET_LITTER,
                                 piece < DULL_PIECES ? DULL[pick % sizeof DULL]
                                                     : (int32_t)(pick % LEAF_FRAMES),
                                 (int32_t)(bits >> 24 & (COMPASS_POINTS - 1)),
                                 point_add(middle, (Point){scatter(bits), scatter(bits >> 12)}),
                                 LITTER_OPACITY});
        }
    }
}

/* In the eight directions. */
static bool has_water_around(const TerrainCopy *terrain_copy, Point cell, int32_t cells) {
    for (int32_t direction = 0; direction < COMPASS_POINTS; direction += 2) {
        const Point probe = point_add(cell, compass_offset(direction, cells));
        if (terrain_copy_terrain(terrain_copy, probe) != TERRAIN_WATER) {
            return false;
        }
    }
    return true;
}

/* They flower one by one as summer comes, and most sink for the winter. */
static void draw_lily(const Props *props, const Easel *easel, Point square, SeasonMix season) {
    const uint64_t bits = hash_mix(bits_of(props, LILY_SHIFT, square));
    const Point center =
        point_add(point_scale(square, 1 << LILY_SHIFT),
                  (Point){8 + (int32_t)(bits & 15), 8 + (int32_t)(bits >> 4 & 15)});
    const int32_t lot = (int32_t)(bits >> 16 & 0xffff) % (3 * SEASON_MIX_WHOLE / 2);
    if ((bits >> 32) % 100 < LILY_PERCENT && lot >= season.shares[SEASON_WINTER] &&
        has_water_around(props->terrain_copy, cell_of(center), LILY_CLEARANCE) &&
        !has_water_around(props->terrain_copy, cell_of(center), LILY_SHORE)) {
        stamps_press(
            props->stamps, easel,
            (Stamp){SHEET_LITTER,
                    lot < season.shares[SEASON_SUMMER] ? LITTER_FRAME_LILY : LITTER_FRAME_LILY_PAD,
                    (int32_t)(bits >> 8 & (COMPASS_POINTS - 1)), center, LILY_OPACITY});
    }
}

void props_draw_lilies(const Props *props, const Easel *easel, SeasonMix season) {
    if (easel->level > PROPS_FARTHEST_LEVEL) {
        return;
    }
    const Box squares = squares_near(easel, LILY_SHIFT, CELL_SIZE);
    for (Point square = squares.min; square.y <= squares.max.y; square.y++) {
        for (square.x = squares.min.x; square.x <= squares.max.x; square.x++) {
            draw_lily(props, easel, square, season);
        }
    }
}

void props_draw_logs(const Props *props, const Easel *easel) {
    if (!props->terrain_copy->may_have_logs) {
        return;
    }
    const Box chunks = squares_near(easel, CHUNK_SHIFT + CELL_SHIFT, LOG_THICKNESS);
    for (Point at = chunks.min; at.y <= chunks.max.y; at.y++) {
        for (at.x = chunks.min.x; at.x <= chunks.max.x; at.x++) {
            const Point corner = point_scale(at, CHUNK_SIZE);
            const TerrainCopyChunk *chunk = terrain_copy_chunk(props->terrain_copy, corner);
            if (chunk != NULL && chunk->terrain.log.is_present) {
                const FallenLog log = chunk->terrain.log;
                stamps_press(
                    props->stamps, easel,
                    (Stamp){SHEET_LOG, (log.x + log.y) % LOG_FRAMES, log.direction % COMPASS_POINTS,
                            point_add(corner, cell_center((Point){log.x, log.y})), UINT8_MAX});
            }
        }
    }
}
