/* Sprites that are pressed into the picture of a tile. Each is scaled and turned once, and kept. */
#ifndef VIEW_GROUND_STAMPS_H
#define VIEW_GROUND_STAMPS_H

#include "view/draw/sprites.h"

enum { FINEST_LEVEL = -3 };

/* At a level of detail, where a texel is 2^level pixels wide. It rounds down. */
static inline int32_t texels_in(int32_t pixels, int32_t level) {
    return level < 0 ? pixels * (1 << -level) : pixels >> level;
}

/* A picture of the ground that is being made. */
typedef struct {
    Color *image; /* row by row */
    int32_t side;
    Box texels; /* that may be drawn on */
    int32_t level;
    Point corner; /* the pixel of the world at its north-west */
} Easel;

typedef struct {
    SheetId sheet; /* SHEET_LITTER or SHEET_LOG */
    int32_t frame;
    int32_t direction; /* a compass point */
    Point center;      /* pixels */
    uint8_t opacity;
} Stamp;

typedef struct Stamps Stamps;

Stamps *stamps_create(const Sprites *sprites);
void stamps_destroy(Stamps *stamps);

void stamps_press(Stamps *stamps, const Easel *easel, Stamp stamp);

#endif
