/* The lowest layer of the ground: all about a texel that does not depend on its moss. */
#ifndef VIEW_GROUND_SOIL_H
#define VIEW_GROUND_SOIL_H

#include "view/ground/shading.h"
#include "view/ground/terrain_copy.h"

enum {
    SOIL_ROW = 128,  /* texels */
    SOIL_TINTS = 96, /* from the driest to the dampest */
    SOIL_PLAIN_LIGHT = 128,
    SOIL_MOST_LIGHT = 153, /* that the colors leave room for */
    SOIL_THICKNESS_UNIT = 16,
    DECORATION_SHARE_BITS = 5,
    DECORATION_WHOLE = (1 << DECORATION_SHARE_BITS) - 1,
};

/* Each shows only where the moss, the moisture and the season suit it. */
typedef enum {
    DECORATION_PEBBLE,
    DECORATION_TUFT,
    DECORATION_WHITE_FLOWER,
    DECORATION_YELLOW_FLOWER,
    DECORATION_BLUE_FLOWER,
    DECORATION_PINK_FLOWER, /* this and those after it are only for the rule `moisture` */
    DECORATION_TALL_GRASS,
    DECORATION_CRACK,
    DECORATION_COUNT
} Decoration;

typedef struct {
    uint8_t tint; /* under the rule `moisture`, only its distance from the middle one counts */
    uint8_t light;
    int8_t fray;        /* added to the moss's thickness, of which 1 is SOIL_THICKNESS_UNIT */
    uint8_t decoration; /* a Decoration, over the bits of the share that it covers */
} SoilTexel;

/* From the spot eastwards. */
void soil_paint_row(const TerrainCopy *terrain_copy, const Spot *first, SoilTexel texels[SOIL_ROW]);

/* The damp that a tint stands for, from about -1 to 1. */
float soil_damp_of(int32_t tint);

#endif
