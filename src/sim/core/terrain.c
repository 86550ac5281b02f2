#include "sim/core/terrain.h"

#include "base/bits.h"

void world_paint(World *world, Box cells, Terrain terrain) {
    const Box inside = box_cells(space_box(&world->grid.space));
    assert(box_holds(inside, cells.min) && box_holds(inside, cells.max));
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        for (int32_t x = cells.min.x; x <= cells.max.x; x += CHUNK_CELLS) {
            const uint64_t bits = bits_span(0, int_min(cells.max.x - x, CHUNK_CELLS - 1));
            grid_paint_row(&world->grid, (Point){x, y}, bits, terrain);
        }
    }
}

Terrain world_terrain(const World *world, Point pixel) {
    const Box cell = box_around(cell_of(pixel), 0);
    if (!grid_any(&world->grid, LAYER_TERRAIN, cell)) {
        return TERRAIN_SOIL;
    }
    return grid_any(&world->grid, LAYER_ROCK, cell) ? TERRAIN_ROCK : TERRAIN_WATER;
}

typedef struct {
    Grid *grid;
    Terrain terrain;
    int32_t radius;
    int32_t cells_left;
} Brush;

/* In pieces, none longer than the brush has paint for. */
static void paint_run(Brush *brush, Point first, int32_t length) {
    while (length > 0 && brush->cells_left > 0) {
        const int32_t piece = int_min(length, brush->cells_left);
        brush->cells_left -=
            grid_paint_row(brush->grid, first, bits_span(0, piece - 1), brush->terrain);
        first.x += piece;
        length -= piece;
    }
}

static void dab(Brush *brush, Point center) {
    for (int32_t y = -brush->radius; y <= brush->radius; y++) {
        const int32_t half = brush_half_width(brush->radius, y);
        paint_run(brush, (Point){center.x - half, center.y + y}, 2 * half + 1);
    }
}

int32_t terrain_stroke(World *world, Point from, Point to, int32_t radius, Terrain terrain,
                       int32_t most) {
    Brush brush = {&world->grid, terrain, radius, most};
    const Point way = point_subtract(cell_of(to), cell_of(from));
    Point last = cell_of(from);
    dab(&brush, last);
    for (int32_t pace = 1; pace <= point_extent(way); pace++) {
        /* One axis at a time, so that even the thinnest line has no diagonal gaps. */
        const Point next = point_add(cell_of(from), point_pace(way, pace));
        dab(&brush, (Point){next.x, last.y});
        dab(&brush, next);
        last = next;
    }
    return most - brush.cells_left;
}

static bool is_open(const Grid *grid, Layer layer, Point cell) {
    return !grid_any(grid, layer, (Box){cell, cell});
}

/* Between two open cells that touch. */
static bool is_step_open(const Grid *grid, Layer layer, Point from, Point to) {
    return is_open(grid, layer, (Point){from.x, to.y}) ||
           is_open(grid, layer, (Point){to.x, from.y});
}

static bool is_open_through(const Grid *grid, Layer layer, Point from, Point middle, Point to) {
    return is_open(grid, layer, middle) && is_step_open(grid, layer, from, middle) &&
           is_step_open(grid, layer, middle, to);
}

/* Between two open cells at most two apart. A knight's move has two middles. */
static bool is_line_open(const Grid *grid, Layer layer, Point from, Point to) {
    const Point way = point_subtract(to, from);
    const Point half = {way.x / 2, way.y / 2};
    return is_open_through(grid, layer, from, point_add(from, half), to) ||
           is_open_through(grid, layer, from, point_subtract(to, half), to);
}

bool terrain_separates(const World *world, const Body *one, const Body *other) {
    const Grid *grid = &world->grid;
    const Box own = body_square(one);
    const Box near = box_grow(own, 2);
    if (!grid_may_have_terrain(grid, near) || !grid_any(grid, LAYER_TERRAIN, near)) {
        return false;
    }
    assert(body_gap(&grid->space, one, other) <= 1);
    const Layer layer =
        lifestyle_crosses_water(world_lifestyle(world, one)) ? LAYER_ROCK : LAYER_TERRAIN;
    const Box theirs = space_cells_near(&grid->space, body_square(other), cell_of(one->position));
    const Box facing = {box_clamp(own, theirs.min), box_clamp(own, theirs.max)};
    for (Point cell = facing.min; cell.y <= facing.max.y; cell.y++) {
        for (cell.x = facing.min.x; cell.x <= facing.max.x; cell.x++) {
            if (is_line_open(grid, layer, cell, box_clamp(theirs, cell))) {
                return false;
            }
        }
    }
    return true;
}
