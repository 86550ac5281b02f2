#include "view/ground/canopy.h"

#include "base/memory.h"

#include <string.h>

enum {
    MARGIN = 2, /* points outside the part, for the blur */
    PAIRS_IN_A_SPAN = CANOPY_SPACING / 2,
};

static const float HALF_COVER = 0.2F; /* the share of the ground that gives half the opacity */

/* The channels of two pixels: as they are stored, and with room to multiply them. */
typedef uint8_t PackedPair __attribute__((vector_size(2 * sizeof(Color))));
typedef uint16_t Pair __attribute__((vector_size(2 * sizeof(PackedPair))));

Canopy canopy_create(SDL_Rect part, Point origin, double zoom) {
    const Point corner = {
        part.x - int_wrap(part.x - origin.x, CANOPY_SPACING) - MARGIN * CANOPY_SPACING,
        part.y - int_wrap(part.y - origin.y, CANOPY_SPACING) - MARGIN * CANOPY_SPACING};
    const Point size = {part.w / CANOPY_SPACING + 2 * MARGIN + 3,
                        part.h / CANOPY_SPACING + 2 * MARGIN + 3};
    return (Canopy){memory_allocate((size_t)size.x * (size_t)size.y, sizeof(Leafage)),
                    size,
                    corner,
                    {(double)(origin.x - corner.x) / CANOPY_SPACING + 0.5,
                     (double)(origin.y - corner.y) / CANOPY_SPACING + 0.5},
                    zoom / CANOPY_SPACING};
}

void canopy_destroy(Canopy *canopy) {
    free(canopy->points);
}

static void blur_line(Leafage *points, int32_t count, ptrdiff_t step) {
    Leafage before = points[0];
    for (ptrdiff_t i = 0; i + 1 < count; i++) {
        const Leafage own = points[i * step];
        points[i * step] = 0.25F * (before + points[(i + 1) * step]) + 0.5F * own;
        before = own;
    }
}

static void blur(Canopy *canopy) {
    for (ptrdiff_t y = 0; y < canopy->size.y; y++) {
        blur_line(&canopy->points[y * canopy->size.x], canopy->size.x, 1);
    }
    for (int32_t x = 0; x < canopy->size.x; x++) {
        blur_line(&canopy->points[x], canopy->size.y, canopy->size.x);
    }
}

/* Bare ground is a clear green, or the edge of a wash would be gray. */
static Color color_of(Leafage leafage, float opacity) {
    const Leafage sum = leafage + 0.01F * leafage_of(0x609050);
    const Leafage mean = sum / sum[3];
    const float cover = leafage[3] / (leafage[3] + HALF_COVER * CANOPY_SPACING * CANOPY_SPACING);
    return (Color)(255 * opacity * cover) << 24 | (Color)mean[0] << 16 | (Color)mean[1] << 8 |
           (Color)mean[2];
}

static Pair pair_of(Color color) {
    const Color twice[] = {color, color};
    PackedPair packed;
    memcpy(&packed, twice, sizeof packed);
    return __builtin_convertvector(packed, Pair);
}

/* Each channel is left times the spacing. */
static void stretch_row(const Canopy *canopy, int32_t row, float opacity, Pair *pairs) {
    const Leafage *points = &canopy->points[(ptrdiff_t)row * canopy->size.x];
    Pair west = pair_of(color_of(points[0], opacity));
    for (int32_t x = 1; x < canopy->size.x; x++) {
        const Pair east = pair_of(color_of(points[x], opacity));
        const Pair step = east - west;
        Pair pair = west * CANOPY_SPACING + step * (Pair){0, 0, 0, 0, 1, 1, 1, 1};
        for (int32_t i = 0; i < PAIRS_IN_A_SPAN; i++, pair += 2 * step) {
            *pairs++ = pair;
        }
        west = east;
    }
}

/* `down` is pixels from the northern row. */
static void mix_rows(const Pair *north, const Pair *south, int32_t count, uint16_t down,
                     Color *line) {
    for (ptrdiff_t i = 0; i < count; i++) {
        const Pair sum = north[i] * CANOPY_SPACING + (south[i] - north[i]) * down;
        const PackedPair packed =
            __builtin_convertvector(sum / (CANOPY_SPACING * CANOPY_SPACING), PackedPair);
        memcpy(&line[2 * i], &packed, sizeof packed);
    }
}

void canopy_paint(Canopy *canopy, const Raster *raster, double opacity) {
    const int32_t count = (canopy->size.x - 1) * PAIRS_IN_A_SPAN;
    const Point skipped = {raster->place.x - canopy->corner.x, raster->place.y - canopy->corner.y};
    Pair *pairs = memory_allocate(2 * (size_t)count, sizeof(Pair));
    Pair *rows[2] = {pairs, pairs + count}; /* the even one, and the odd one */
    Color *line = memory_allocate((size_t)count, sizeof(PackedPair));
    blur(canopy);
    int32_t next = skipped.y / CANOPY_SPACING; /* the first row that is not yet stretched */
    for (int32_t y = 0; y < raster->place.h; y++) {
        const int32_t north = (skipped.y + y) / CANOPY_SPACING;
        for (; next <= north + 1; next++) {
            stretch_row(canopy, next, (float)opacity, rows[next % 2]);
        }
        mix_rows(rows[north % 2], rows[(north + 1) % 2], count,
                 (uint16_t)((skipped.y + y) % CANOPY_SPACING), line);
        memcpy(raster_row(raster, y), &line[skipped.x], (size_t)raster->place.w * sizeof(Color));
    }
    free(line);
    free(pairs);
}
