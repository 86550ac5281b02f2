/* One frame of a sheet, at several sizes. */
#ifndef VIEW_DRAW_DRAWING_H
#define VIEW_DRAW_DRAWING_H

#include "base/geometry.h"

#include <stddef.h>

enum { SHEET_SIDE = 192, SHEET_LEVELS = 6 };

/* Premultiplied. `tint` is how much of the species' color to add. */
typedef struct {
    uint8_t red, green, blue, alpha, tint;
} Texel;

/* The part of a frame that is not clear, within a border of one texel that is. */
typedef struct {
    Point corner, size; /* texels; the corner is within the frame, or one outside */
    Texel *texels;      /* NULL if the whole frame is clear */
} Cutout;

typedef struct {
    Cutout levels[SHEET_LEVELS]; /* each half as wide as the one before */
} Drawing;

/* From the frame's north-west corner in a picture whose lines are `pitch` bytes apart. */
Drawing drawing_create(const uint8_t *rgba, ptrdiff_t pitch);
void drawing_destroy(Drawing *drawing);

static inline bool drawing_is_clear(const Drawing *drawing) {
    return drawing->levels[0].texels == NULL;
}

#endif
