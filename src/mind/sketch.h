/* What a brain draws in a turn. It is kept only of the rehearsal that makes an insight, so the
 * world's own turns store nothing. */
#ifndef MIND_SKETCH_H
#define MIND_SKETCH_H

#include "base/memory.h"
#include "terrarium/body.h"

enum {
    SKETCH_LABEL_SIZE = 64,
    SKETCH_REACH = 1 << 24, /* pixels; coordinates and radii are cut down to this */
};

typedef enum { SHAPE_LINE, SHAPE_CIRCLE, SHAPE_LABEL } ShapeKind;

typedef struct {
    Point point;
    Body body; /* whose center that is, so that it can glide along; or all zeroes */
} Anchor;

typedef struct {
    ShapeKind kind;
    uint32_t color; /* 0xRRGGBB */
    Anchor anchor;
    Anchor end;                    /* a line's */
    int32_t radius;                /* a circle's */
    char label[SKETCH_LABEL_SIZE]; /* one line of UTF-8 */
} Shape;

typedef struct {
    ARRAY(Shape) shapes;
    int64_t dropped; /* those that came after the first TURN_MAX_SHAPES */
} Sketch;

#endif
