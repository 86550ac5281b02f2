/* The lowest layer of the ground: all about a texel that does not depend on its moss. */
#ifndef VIEW_SOIL_H
#define VIEW_SOIL_H

#include "view/chart.h"
#include "view/shading.h"

enum {
    SOIL_ROW = 128,  /* texels */
    SOIL_TINTS = 96, /* from the driest to the dampest */
    SOIL_PLAIN_LIGHT = 128,
    SOIL_THICKNESS_UNIT = 16,
    TRINKET_SHARE_BITS = 5,
    TRINKET_WHOLE = (1 << TRINKET_SHARE_BITS) - 1,
};

/* Each shows only where the moss suits it. */
typedef enum {
    TRINKET_PEBBLE,
    TRINKET_TUFT,
    TRINKET_WHITE_FLOWER,
    TRINKET_YELLOW_FLOWER,
    TRINKET_BLUE_FLOWER,
    TRINKET_COUNT
} Trinket;

typedef struct {
    uint8_t tint, light;
    int8_t fray;     /* added to the moss's thickness, of which 1 is SOIL_THICKNESS_UNIT */
    uint8_t trinket; /* a Trinket, over the bits of the share that it covers */
} SoilTexel;

/* From the spot eastwards. */
void soil_paint_row(const Chart *chart, const Spot *first, SoilTexel texels[SOIL_ROW]);

/* The damp that a tint stands for, from about -1 to 1. */
float soil_damp_of(int32_t tint);

#endif
