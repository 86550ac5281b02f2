#include "nav/clearance.h"

#include "base/bits.h"

#include <string.h>

enum { LINES = CLEARANCE_SIDE + 2, WORD_BITS = 64 };

void clearance_start(Clearance *clearance, const Land *land, int32_t cell_radius,
                     const Obstacle *bodies, int32_t body_count) {
    clearance->land = land;
    clearance->cell_radius = cell_radius;
    clearance->bodies = bodies;
    clearance->body_count = body_count;
    clearance->look_ups = clearance->builds = 0;
    memset(clearance->is_built, 0, sizeof clearance->is_built);
}

/* The functions below set bits of `rows`, in which (0, 0) is the first cell of `window`. */

static void block_terrain(const Clearance *clearance, Box window, uint64_t *rows) {
    const int32_t width = 2 * clearance->cell_radius;
    const Land *land = clearance->land;
    uint64_t terrain[WORD_BITS];
    if (!land->read(land->context, box_grow(window, clearance->cell_radius), terrain)) {
        return;
    }
    for (int32_t y = 0; y < LINES; y++) {
        uint64_t under_square = 0;
        for (int32_t down = 0; down <= width; down++) {
            under_square |= terrain[y + down];
        }
        for (int32_t across = 0; across <= width; across++) {
            rows[y] |= under_square >> across;
        }
    }
}

static void block_walls(const Clearance *clearance, Box window, uint64_t *rows) {
    const Box bounds = box_cells(walker_bounds(clearance->land->space, clearance->cell_radius));
    const Box inside = box_intersect(bounds, window);
    for (int32_t y = 0; y < LINES; y++) {
        const bool is_inside = box_holds(inside, (Point){inside.min.x, window.min.y + y});
        rows[y] |= is_inside ? ~bits_span(inside.min.x - window.min.x, inside.max.x - window.min.x)
                             : UINT64_MAX;
    }
}

static void block_bodies(const Clearance *clearance, Box window, uint64_t *rows) {
    const Point middle = {LINES / 2, LINES / 2};
    const Box all = {{0, 0}, {LINES - 1, LINES - 1}};
    for (int32_t i = 0; i < clearance->body_count; i++) {
        const Box area = box_grow(clearance->bodies[i].cells, clearance->cell_radius);
        const Box near =
            space_cells_near(clearance->land->space, area, point_add(window.min, middle));
        const Box part = box_intersect(box_shift(near, point_scale(window.min, -1)), all);
        for (int32_t y = part.min.y; !box_is_empty(part) && y <= part.max.y; y++) {
            rows[y] |= bits_span(part.min.x, part.max.x);
        }
    }
}

/* Swaps the two off-diagonal quarters, then those of each quarter, and so on down to bits. */
static void transpose(uint64_t words[WORD_BITS]) {
    uint64_t low_halves = UINT32_MAX;
    for (int32_t half = WORD_BITS / 2; half > 0; half /= 2) {
        for (int32_t block = 0; block < WORD_BITS; block += 2 * half) {
            for (int32_t i = block; i < block + half; i++) {
                const uint64_t differing = (words[i] >> half ^ words[i + half]) & low_halves;
                words[i] ^= differing << half;
                words[i + half] ^= differing;
            }
        }
        low_halves ^= low_halves << half / 2;
    }
}

static void build(const Clearance *clearance, ClearanceTile *tile, Point corner) {
    const Box window = {{corner.x - 1, corner.y - 1},
                        {corner.x + CLEARANCE_SIDE, corner.y + CLEARANCE_SIDE}};
    uint64_t words[WORD_BITS] = {0};
    block_terrain(clearance, window, words);
    block_walls(clearance, window, words);
    block_bodies(clearance, window, words);
    tile->corner = corner;
    memcpy(tile->lines[AXIS_X], words, sizeof tile->lines[AXIS_X]);
    transpose(words);
    memcpy(tile->lines[AXIS_Y], words, sizeof tile->lines[AXIS_Y]);
}

const ClearanceTile *clearance_tile(Clearance *clearance, Point cell) {
    cell = space_wrap_cell(clearance->land->space, cell);
    const Point index = {cell.x >> CLEARANCE_SHIFT, cell.y >> CLEARANCE_SHIFT};
    const Point slot = {index.x & (CLEARANCE_KEPT - 1), index.y & (CLEARANCE_KEPT - 1)};
    const Point corner = point_scale(index, CLEARANCE_SIDE);
    ClearanceTile *tile = &clearance->tiles[slot.y][slot.x];
    if (!clearance->is_built[slot.y][slot.x] || !point_equal(tile->corner, corner)) {
        build(clearance, tile, corner);
        clearance->is_built[slot.y][slot.x] = true;
        clearance->builds++;
    }
    clearance->look_ups++;
    return tile;
}
