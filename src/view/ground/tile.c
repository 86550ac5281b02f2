#include "view/ground/tile.h"

#include "view/ground/relief.h"
#include "view/ground/vessel.h"

enum {
    ROWS_IN_A_BATCH = 8,
    WHOLE_WEIGHT = 256,
    CRUMB_UNIT = 640, /* the roughness that doubles the light and shade */
    LANE_BITS = 21,   /* of each of a sod's three numbers, when they are blended as one */
    LANE_UNIT = 16 * WHOLE_WEIGHT, /* in such a number, once it is blended on both axes */
};

static const Color LITTER_TINT = 0x8c5c2c;

_Static_assert((int32_t)SOIL_ROW == TILE_SIDE, "soil is painted a tile's row at a time");

static int32_t span_of(Tile tile) {
    return 1 << (TILE_SHIFT + tile.level);
}

Box tile_pixels(Tile tile) {
    const int32_t span = span_of(tile);
    const Point corner = point_scale(tile.index, span);
    return (Box){corner, point_add(corner, (Point){span - 1, span - 1})};
}

uint64_t tile_terrain_stamp(Tile tile, const TerrainCopy *terrain_copy) {
    return terrain_copy_stamp(terrain_copy, box_grow(box_cells(tile_pixels(tile)), RELIEF_MARGIN));
}

typedef struct {
    const TerrainCopy *terrain_copy;
    Tile tile;
    bool is_distant;
    const Relief *rock, *water; /* NULL for none */
    TileLayers *layers;
} Painting;

static Glaze distant_glaze(const TerrainCopy *terrain_copy, const Spot *spot) {
    const int32_t shadow = int_max(CELL_SIZE, (int32_t)spot->grain);
    const Point sunward = point_subtract(spot->pixel, (Point){shadow, shadow});
    const float light =
        terrain_copy_terrain(terrain_copy, cell_of(sunward)) == TERRAIN_ROCK ? 0.7F : 1;
    const Glaze glazes[TERRAIN_COUNT] = {{.clarity = light}, {DISTANT_ROCK, 0}, {DISTANT_WATER, 0}};
    const int32_t quarter = (int32_t)spot->grain / 4;
    Glaze mean = {0};
    for (int32_t i = 0; i < 4; i++) {
        const Point pixel =
            point_add(spot->pixel, point_scale((Point){i % 2 * 2 - 1, i / 2 * 2 - 1}, quarter));
        const Glaze glaze = glazes[terrain_copy_terrain(terrain_copy, cell_of(pixel))];
        mean.paint = rgb_mix(mean.paint, glaze.paint, 1 / (float)(i + 1));
        mean.clarity += glaze.clarity / 4;
    }
    return mean;
}

/* x and y are pixels from the tile's corner. */
static Glaze glaze_at(const Painting *painting, const Spot *spot, float x, float y) {
    if (painting->is_distant) {
        return distant_glaze(painting->terrain_copy, spot);
    }
    const Glaze under =
        painting->water != NULL ? water_glaze(painting->water, spot, x, y, NO_GLAZE) : NO_GLAZE;
    return painting->rock != NULL ? rock_glaze(painting->rock, spot, x, y, under) : under;
}

/* It leaves room in each channel for all that can show through. */
static Color pack(Glaze glaze) {
    const int32_t clarity = (int32_t)(MOSS_COLORS_WHOLE * glaze.clarity + 0.5F);
    return (uint32_t)clarity << 24 | rgb_pack(glaze.paint, 255 - 255 * clarity / MOSS_COLORS_WHOLE);
}

static Spot start_of_row(Tile tile, const TerrainCopy *terrain_copy, int32_t row) {
    const Point corner = space_wrap(&terrain_copy->space, tile_pixels(tile).min);
    const float grain = ldexpf(1, tile.level);
    const float y = ((float)row + 0.5F) * grain;
    const Point whole = {(int32_t)(grain / 2), (int32_t)y};
    return (Spot){&terrain_copy->space,       terrain_copy->noise_seed, point_add(corner, whole),
                  grain / 2 - (float)whole.x, y - (float)whole.y,       grain};
}

static void paint_vessel(const Spot *west, Color row[TILE_SIDE]) {
    Glaze glazes[TILE_SIDE];
    vessel_paint_row(west, glazes);
    for (int32_t column = 0; column < TILE_SIDE; column++) {
        row[column] = pack(glazes[column]);
    }
}

bool tile_is_outside(Tile tile, const TerrainCopy *terrain_copy) {
    return terrain_copy->is_jar &&
           box_is_empty(box_intersect(tile_pixels(tile), space_box(&terrain_copy->space)));
}

void tile_paint_outside(Tile tile, const TerrainCopy *terrain_copy, Color *image) {
    for (int32_t row = 0; row < TILE_SIDE; row++) {
        const Spot west = start_of_row(tile, terrain_copy, row);
        paint_vessel(&west, &image[(size_t)row * TILE_SIDE]);
    }
}

static void paint_rows(void *context, int32_t first, int32_t end) {
    const Painting painting = *(const Painting *)context;
    const TerrainCopy *terrain_copy = painting.terrain_copy;
    for (int32_t row = first; row < end; row++) {
        const Spot west = start_of_row(painting.tile, terrain_copy, row);
        const float grain = west.grain;
        const float y = ((float)row + 0.5F) * grain;
        soil_paint_row(terrain_copy, &west, painting.layers->soil[row]);
        if (painting.layers->vessel != NULL) {
            paint_vessel(&west, &painting.layers->vessel[(size_t)row * TILE_SIDE]);
        }
        for (int32_t column = 0; painting.layers->glaze != NULL && column < TILE_SIDE; column++) {
            const Spot spot = spot_beside(&west, column);
            painting.layers->glaze[row * TILE_SIDE + column] =
                pack(glaze_at(&painting, &spot, ((float)column + 0.5F) * grain, y));
        }
    }
}

/* The moss has a point for each patch or texel, whichever is larger, and a ring of them outside.
 * The topsoil has the same for each sod, of which a tile may show only a part. */
static TileLayers *create_layers(Tile tile, bool has_glaze, const TerrainCopy *terrain_copy) {
    const bool has_topsoil = terrain_copy->has_topsoil;
    const bool has_vessel =
        terrain_copy->is_jar && vessel_touches(&terrain_copy->space, tile_pixels(tile));
    const Point corner = tile_pixels(tile).min;
    const int32_t spacing = int_max(PATCH_SIZE, span_of(tile) / TILE_SIDE);
    const int32_t side = span_of(tile) / spacing + 2;
    const int32_t sod_spacing = int_max(SOD_SIZE, spacing);
    const int32_t sod_side = has_topsoil ? int_max(1, span_of(tile) / sod_spacing) + 2 : 0;
    const size_t glazed = (size_t)(has_glaze + has_vessel) * TILE_SIDE * TILE_SIDE;
    const size_t mossy = (size_t)side * (size_t)side;
    const size_t size = sizeof(TileLayers) + glazed * sizeof(Color) + mossy +
                        (size_t)(sod_side * sod_side) * sizeof(ShownSod);
    TileLayers *layers = memory_allocate(1, size);
    Color *tail = (Color *)(layers + 1);
    layers->size = size;
    layers->glaze = has_glaze ? tail : NULL;
    layers->vessel = has_vessel ? tail + glazed - (size_t)TILE_SIDE * TILE_SIDE : NULL;
    layers->moss = (MossSamples){point_subtract(corner, (Point){spacing / 2, spacing / 2}), spacing,
                                 side, .points = (uint8_t *)(tail + glazed)};
    layers->sods = (SodSamples){
        {(corner.x & -sod_spacing) - sod_spacing / 2, (corner.y & -sod_spacing) - sod_spacing / 2},
        sod_spacing,
        sod_side,
        .points = (ShownSod *)(layers->moss.points + mossy)};
    return layers;
}

TileLayers *tile_paint(Tile tile, const TerrainCopy *terrain_copy, Pool *painters) {
    const uint64_t stamp = tile_terrain_stamp(tile, terrain_copy);
    const Point corner = cell_of(tile_pixels(tile).min);
    const int32_t cells = span_of(tile) / CELL_SIZE;
    Painting painting = {terrain_copy, tile, .is_distant = stamp != 0 && cells > RELIEF_MAX_CELLS};
    Relief rock;
    Relief water;
    if (stamp != 0 && !painting.is_distant) {
        painting.rock =
            relief_survey(&rock, terrain_copy, TERRAIN_ROCK, corner, cells) ? &rock : NULL;
        painting.water =
            relief_survey(&water, terrain_copy, TERRAIN_WATER, corner, cells) ? &water : NULL;
    }
    painting.layers = create_layers(
        tile, painting.is_distant || painting.rock != NULL || painting.water != NULL, terrain_copy);
    painting.layers->has_moisture = terrain_copy->has_moisture;
    painting.layers->terrain_stamp = stamp;
    pool_run(painters, TILE_SIDE, ROWS_IN_A_BATCH, paint_rows, &painting);
    return painting.layers;
}

static int32_t texels_to_a_point(const TileLayers *layers) {
    return TILE_SIDE / (layers->moss.side - 2);
}

/* The texels that a box of points has a part in. `skipped` lie before the tile's corner. */
static Box texels_reached(Box points, int32_t run, Point skipped) {
    if (box_is_empty(points)) {
        return NOWHERE;
    }
    const Box reached = {point_scale(point_subtract(points.min, (Point){2, 2}), run),
                         point_add(point_scale(points.max, run), (Point){run - 1, run - 1})};
    return box_intersect(box_shift(reached, point_scale(skipped, -1)), WHOLE_TILE);
}

Box tile_take_moss(TileLayers *layers, const TerrainCopy *terrain_copy, const GroundUpdate *news) {
    return texels_reached(moss_samples_take(&layers->moss, terrain_copy, news),
                          texels_to_a_point(layers), (Point){0, 0});
}

/* From the corner of its sod to its own. */
static Point texels_skipped(Tile tile) {
    const Point corner = tile_pixels(tile).min;
    return (Point){texels_in(corner.x & (SOD_SIZE - 1), tile.level),
                   texels_in(corner.y & (SOD_SIZE - 1), tile.level)};
}

Box tile_take_sods(Tile tile, TileLayers *layers, const TerrainCopy *terrain_copy,
                   const TopsoilCopy *topsoil) {
    return texels_reached(sod_samples_take(&layers->sods, terrain_copy, topsoil),
                          texels_in(layers->sods.spacing, tile.level), texels_skipped(tile));
}

/* What a texel takes, on one axis, from three points in a row: a quadratic B-spline, in which the
 * patches' corners do not show. */
typedef struct {
    int32_t first, before, own, after;
} Blend;

static Blend blend_at(int32_t texel, int32_t run) {
    const int32_t on = (2 * (texel % run) + 1) * WHOLE_WEIGHT / (2 * run);
    const int32_t before = (WHOLE_WEIGHT - on) * (WHOLE_WEIGHT - on) / (2 * WHOLE_WEIGHT);
    const int32_t after = on * on / (2 * WHOLE_WEIGHT);
    return (Blend){texel / run, before, WHOLE_WEIGHT - before - after, after};
}

static uint64_t lanes_of(ShownSod sod) {
    return (uint64_t)sod.leaves << 2 * LANE_BITS | (uint64_t)sod.richness << LANE_BITS |
           sod.moisture;
}

static uint32_t lane(uint64_t lanes, int32_t index) {
    return (uint32_t)(lanes >> index * LANE_BITS) & ((1U << LANE_BITS) - 1);
}

/* Blends three rows of sods into one, from point `first` to point `last`. */
static void blend_sods(const SodSamples *sods, Blend down, int32_t first, int32_t last,
                       uint64_t *line) {
    const uint64_t kept = lanes_of((ShownSod){1, 1, 1}) * (LANE_UNIT - 1);
    const ShownSod *points = &sods->points[(size_t)down.first * (size_t)sods->side];
    for (int32_t i = first; i <= last; i++) {
        const uint64_t sum = (uint64_t)down.before * lanes_of(points[i]) +
                             (uint64_t)down.own * lanes_of(points[sods->side + i]) +
                             (uint64_t)down.after * lanes_of(points[2 * sods->side + i]);
        line[i] = sum / (WHOLE_WEIGHT * WHOLE_WEIGHT / LANE_UNIT) & kept;
    }
}

/* What the topsoil does to a few texels in a row. */
typedef struct {
    int32_t tint;      /* added to theirs */
    int32_t lushness;  /* darkens them, and makes their moss look thicker */
    uint32_t littered; /* the share of LITTER_TINT */
} Wash;

static inline Wash wash_at(const uint64_t *line, Blend across, bool has_moisture, int32_t level) {
    const uint64_t *near = &line[across.first];
    const uint64_t lanes = (uint64_t)across.before * near[0] + (uint64_t)across.own * near[1] +
                           (uint64_t)across.after * near[2];
    const uint32_t tint = lane(lanes, 0) * SOIL_TINTS / (MOST_MOISTURE * LANE_UNIT);
    return (Wash){has_moisture ? (int32_t)tint - SOIL_TINTS / 2 : 0,
                  (int32_t)(lane(lanes, 1) / (4 * LANE_UNIT)),
                  lane(lanes, 2) * (level > PROPS_FARTHEST_LEVEL ? 3 : 2) / LANE_UNIT};
}

static inline Color washed_color(const MossColors *moss_colors, SoilTexel soil, int32_t thickness,
                                 Wash wash) {
    soil.tint = (uint8_t)int_clamp(soil.tint + wash.tint, 0, SOIL_TINTS - 1);
    /* Bare earth is crumbly, unless it has baked dry. */
    const int32_t roughness =
        int_max(0, 2 * SOIL_THICKNESS_UNIT - thickness) * int_min(soil.tint, SOIL_TINTS / 3);
    const int32_t crumbs = (soil.light - SOIL_PLAIN_LIGHT) * roughness / CRUMB_UNIT;
    soil.light = (uint8_t)int_clamp(soil.light + crumbs - wash.lushness, 0, SOIL_MOST_LIGHT);
    soil.fray = (int8_t)(soil.fray + wash.lushness);
    const Color color = moss_colors_color(moss_colors, soil, thickness);
    return wash.littered > 0 ? moss_colors_mix(color, LITTER_TINT, wash.littered) : color;
}

/* The thicknesses of one row, from point `first` to point `last`. */
static void blend_moss(const MossSamples *moss, Blend down, int32_t first, int32_t last,
                       int32_t *line) {
    const uint8_t *points = &moss->points[(size_t)down.first * (size_t)moss->side];
    for (int32_t i = first; i <= last; i++) {
        line[i] = down.before * points[i] + down.own * points[moss->side + i] +
                  down.after * points[2 * moss->side + i];
    }
}

static inline int32_t thickness_at(const int32_t *line, Blend across) {
    const int32_t *near = &line[across.first];
    const uint32_t sum =
        (uint32_t)(across.before * near[0] + across.own * near[1] + across.after * near[2]);
    return (int32_t)(sum / (WHOLE_WEIGHT * WHOLE_WEIGHT / SOIL_THICKNESS_UNIT));
}

static void compose_soil(Tile tile, const TileLayers *layers, const MossColors *moss_colors,
                         Box texels, Color *image) {
    const int32_t run = texels_to_a_point(layers);
    const int32_t sod_run = texels_in(layers->sods.spacing, tile.level);
    const Point skipped = texels_skipped(tile);
    const int32_t shared = int_clamp(sod_run / 16, 1, 4); /* texels that have one wash */
    const int32_t first = texels.min.x;
    const int32_t last = texels.max.x;
    Blend across[TILE_SIDE] = {0};
    Blend across_sods[TILE_SIDE] = {0};
    int32_t moss[TILE_SIDE + 2] = {0};
    uint64_t sods[TILE_SIDE + 2] = {0};
    for (int32_t x = first; x <= last; x++) {
        across[x] = blend_at(x, run);
        across_sods[x] = blend_at(skipped.x + (x & -shared) + shared / 2, sod_run);
    }
    for (int32_t y = texels.min.y; y <= texels.max.y; y++) {
        Color *row = &image[(size_t)y * TILE_SIDE];
        blend_moss(&layers->moss, blend_at(y, run), across[first].first, across[last].first + 2,
                   moss);
        if (layers->sods.side == 0) {
            for (int32_t x = first; x <= last; x++) {
                row[x] = moss_colors_color(moss_colors, layers->soil[y][x],
                                           thickness_at(moss, across[x]));
            }
            continue;
        }
        blend_sods(&layers->sods, blend_at(skipped.y + y, sod_run), across_sods[first].first,
                   across_sods[last].first + 2, sods);
        for (int32_t x = first; x <= last;) {
            const Wash wash = wash_at(sods, across_sods[x], layers->has_moisture, tile.level);
            for (const int32_t end = int_min(last, x | (shared - 1)); x <= end; x++) {
                row[x] = washed_color(moss_colors, layers->soil[y][x],
                                      thickness_at(moss, across[x]), wash);
            }
        }
    }
}

static void apply_glaze(const Color *glaze, Box texels, Color *image) {
    for (int32_t y = texels.min.y; y <= texels.max.y; y++) {
        for (int32_t i = y * TILE_SIDE + texels.min.x; i <= y * TILE_SIDE + texels.max.x; i++) {
            image[i] = (glaze[i] & 0xffffff) + moss_colors_scale(image[i], glaze[i] >> 24);
        }
    }
}

void tile_compose(Tile tile, const TileLayers *layers, const MossColors *moss_colors,
                  const Props *props, Box texels, Color *image) {
    const Easel easel = {image, TILE_SIDE, texels, tile.level, tile_pixels(tile).min};
    compose_soil(tile, layers, moss_colors, texels, image);
    props_draw_litter(props, &easel, &layers->sods);
    if (layers->glaze != NULL) {
        apply_glaze(layers->glaze, texels, image);
    }
    if (layers->glaze != NULL && layers->has_moisture) {
        props_draw_lilies(props, &easel, moss_colors->season);
    }
    props_draw_logs(props, &easel);
    if (layers->vessel != NULL) {
        apply_glaze(layers->vessel, texels, image);
    }
}
