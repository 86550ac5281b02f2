/* The colors of soil under each thickness of moss. They are looked up, and mixed in whole numbers,
 * since this is all the work that a change in the moss takes. */
#ifndef VIEW_TURF_H
#define VIEW_TURF_H

#include "view/paint.h"
#include "view/soil.h"

enum { TURF_THICKNESSES = (MOSS_LUSH + 1) * SOIL_THICKNESS_UNIT, TURF_WHOLE = 128 };

typedef struct {
    Color colors[SOIL_TINTS][TURF_THICKNESSES];
    Color trinkets[TRINKET_COUNT];
    uint8_t showing[TRINKET_COUNT][TURF_THICKNESSES]; /* up to TURF_WHOLE */
} Turf;

/* The caller frees it. */
Turf *turf_create(void);

/* By a share of TURF_WHOLE, which must not take a channel past 255. */
static inline Color turf_scale(Color color, uint32_t share) {
    return ((color & 0xff00ff) * share / TURF_WHOLE & 0xff00ff) |
           ((color & 0xff00) * share / TURF_WHOLE & 0xff00);
}

/* A thickness of 1 is SOIL_THICKNESS_UNIT. */
static inline Color turf_color(const Turf *turf, SoilTexel soil, int32_t thickness) {
    _Static_assert((int32_t)SOIL_PLAIN_LIGHT == TURF_WHOLE, "light is a share");
    const int32_t frayed = int_clamp(thickness + soil.fray, 0, TURF_THICKNESSES - 1);
    Color color = turf->colors[soil.tint][frayed];
    if ((soil.trinket & TRINKET_WHOLE) != 0) {
        const Trinket trinket = soil.trinket >> TRINKET_SHARE_BITS;
        const uint32_t share = (uint32_t)(soil.trinket & TRINKET_WHOLE) *
                               turf->showing[trinket][thickness] / TRINKET_WHOLE;
        color = turf_scale(color, TURF_WHOLE - share) + turf_scale(turf->trinkets[trinket], share);
    }
    return turf_scale(color, soil.light);
}

#endif
