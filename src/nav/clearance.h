/* Where a walker's center cannot be, worked out a tile at a time as a search reaches it. */
#ifndef NAV_CLEARANCE_H
#define NAV_CLEARANCE_H

#include "nav/land.h"
#include "nav/scene.h"

enum {
    CLEARANCE_SHIFT = 5,
    CLEARANCE_SIDE = 1 << CLEARANCE_SHIFT, /* cells */
    CLEARANCE_KEPT = 16,                   /* tiles on each axis */
};

typedef enum { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

/* With a border of one cell, so that its own first cell is bit 1 of line 1. */
typedef struct {
    Point corner;                                   /* that cell, in the world */
    uint64_t lines[AXIS_COUNT][CLEARANCE_SIDE + 2]; /* rows, and the same bits as columns */
} ClearanceTile;

typedef struct {
    const Land *land;
    int32_t cell_radius;
    const Obstacle *bodies;
    int32_t body_count;
    int64_t look_ups, builds; /* of tiles, so far */
    bool is_built[CLEARANCE_KEPT][CLEARANCE_KEPT];
    ClearanceTile tiles[CLEARANCE_KEPT][CLEARANCE_KEPT];
} Clearance;

void clearance_start(Clearance *clearance, const Land *land, int32_t cell_radius,
                     const Obstacle *bodies, int32_t body_count);

/* The tile that holds a cell, which may lie past a seam or a wall. It lasts until the next call. */
const ClearanceTile *clearance_tile(Clearance *clearance, Point cell);

/* The cell's bit and line in its tile. */
static inline Point clearance_place(Point cell) {
    return (Point){(cell.x & (CLEARANCE_SIDE - 1)) + 1, (cell.y & (CLEARANCE_SIDE - 1)) + 1};
}

static inline bool clearance_is_free(Clearance *clearance, Point cell) {
    const Point place = clearance_place(cell);
    return (clearance_tile(clearance, cell)->lines[AXIS_X][place.y] >> place.x & 1) == 0;
}

#endif
