#ifndef TERRARIUM_POINT_H
#define TERRARIUM_POINT_H

#include <stdint.h>

/* A position or an offset, in pixels unless its name says cells, which are 8 x 8 pixels. x runs
 * east, y south. */
typedef struct {
    int32_t x, y;
} Point;

#endif
