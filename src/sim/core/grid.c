#include "sim/core/grid.h"

#include "base/bits.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum { LAST_CELL = CHUNK_CELLS - 1 };

/* Loops over the first coordinate, on one axis, of each chunk's part of a box. */
#define FOR_EACH_PART(axis, cells)                                     \
    for (int32_t(axis) = (cells).min.axis; (axis) <= (cells).max.axis; \
         (axis) = ((axis) | LAST_CELL) + 1)

/* The rows of a box that lie in one row of chunks. Both sides may be the same chunk. */
typedef struct {
    uint64_t *west, *east;
    int32_t count;
} Rows;

/* A box's columns, in the words of those two chunks. */
typedef struct {
    uint64_t west, east;
} Columns;

static Chunk *chunk_past_edge(const Grid *grid, Point chunk) {
    if (!grid->space.wraps) {
        return NULL;
    }
    return grid->table[int_wrap(chunk.y, grid->chunks.y) * grid->chunks.x +
                       int_wrap(chunk.x, grid->chunks.x)];
}

static inline Chunk *chunk_at(const Grid *grid, Point chunk) {
    const bool is_inside = (uint32_t)chunk.x < (uint32_t)grid->chunks.x &&
                           (uint32_t)chunk.y < (uint32_t)grid->chunks.y;
    return is_inside ? grid->table[chunk.y * grid->chunks.x + chunk.x]
                     : chunk_past_edge(grid, chunk);
}

static inline Chunk *chunk_holding(const Grid *grid, int32_t x, int32_t y) {
    Chunk *chunk = chunk_at(grid, chunk_of_cell((Point){x, y}));
    return chunk != NULL ? chunk : grid->nowhere;
}

static inline Rows rows_from(const Grid *grid, Layer layer, Box cells, int32_t y) {
    assert(cells.max.x - cells.min.x < CHUNK_CELLS);
    return (Rows){&chunk_holding(grid, cells.min.x, y)->layers[layer][y & LAST_CELL],
                  &chunk_holding(grid, cells.max.x, y)->layers[layer][y & LAST_CELL],
                  int_min(cells.max.y, y | LAST_CELL) - y + 1};
}

static Rows afloat_rows_from(const Grid *grid, Box cells, int32_t y) {
    return (Rows){&grid_afloat(grid, chunk_holding(grid, cells.min.x, y))->rows[y & LAST_CELL],
                  &grid_afloat(grid, chunk_holding(grid, cells.max.x, y))->rows[y & LAST_CELL],
                  int_min(cells.max.y, y | LAST_CELL) - y + 1};
}

static inline Columns columns_at(int32_t x, uint64_t bits) {
    return (Columns){bits << (x & LAST_CELL), bits >> 1 >> (~x & LAST_CELL)};
}

static inline uint64_t full_row(Box cells) {
    return bits_span(0, cells.max.x - cells.min.x);
}

/* `size` is the cells from the chunk's corner to the world's far edges. */
static Chunk *wall_in(Chunk *chunk, Point size) {
    const uint64_t past_east_wall = size.x < CHUNK_CELLS ? bits_span(size.x, LAST_CELL) : 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        chunk->layers[LAYER_SOLID][y] = y < size.y ? past_east_wall : UINT64_MAX;
    }
    return chunk;
}

static Point count_chunks(Space space) {
    return chunk_of_cell(point_add(cell_of(space.size), (Point){LAST_CELL, LAST_CELL}));
}

static Grid lay_out(Space space, int32_t room) {
    Grid grid = {.space = space, .cells = cell_of(space.size), .chunks = count_chunks(space)};
    grid.table = memory_allocate((size_t)grid.chunks.x * (size_t)grid.chunks.y, sizeof(Chunk *));
    grid.room = memory_allocate((size_t)room + 1, sizeof *grid.room);
    grid.topsoils = memory_allocate((size_t)room + 1, sizeof *grid.topsoils);
    grid.afloats = memory_allocate((size_t)room + 1, sizeof *grid.afloats);
    grid.nowhere = wall_in(&grid.room[room], (Point){0, 0});
    return grid;
}

Grid grid_create(Space space) {
    const int32_t count = count_chunks(space).x * count_chunks(space).y;
    Grid grid = lay_out(space, count);
    for (int32_t i = 0; i < count; i++) {
        const Point corner = point_scale(grid_chunk_at(&grid, i), CHUNK_CELLS);
        ARRAY_PUSH(&grid.present, i);
        grid.table[i] = wall_in(&grid.room[i], point_subtract(grid.cells, corner));
    }
    return grid;
}

Grid grid_create_sparse(Space space, int32_t most) {
    assert(space.wraps);
    Grid grid = lay_out(space, most);
    for (int32_t i = most - 1; i >= 0; i--) {
        ARRAY_PUSH(&grid.spare, &grid.room[i]);
    }
    memset(grid.nowhere->layers, 0xff, sizeof grid.nowhere->layers);
    grid.nowhere->terrain_version = ++grid.terrain_version;
    return grid;
}

/* A square on a chunk's edge reaches into its neighbors, so their plots change with it. */
static void outdate_plots(Grid *grid, Point chunk) {
    PlotMap *map = &grid->plot_map;
    map->is_current = false;
    for (int32_t i = 0; map->chunks != NULL && i < 9; i++) {
        const Chunk *near = chunk_at(grid, point_add(chunk, (Point){i % 3 - 1, i / 3 - 1}));
        if (near != NULL) {
            map->chunks[near - grid->room].is_current = false;
        }
    }
}

static int32_t count_present_before(const Grid *grid, int32_t index) {
    int32_t count = 0;
    while (count < grid->present.count && grid->present.items[count] < index) {
        count++;
    }
    return count;
}

Chunk *grid_admit(Grid *grid, Point chunk) {
    const int32_t index = grid_index_of(grid, chunk);
    const int32_t place = count_present_before(grid, index);
    assert(grid->table[index] == NULL && grid->spare.count > 0);
    ARRAY_INSERT(&grid->present, place, index);
    grid->table[index] = grid->spare.items[--grid->spare.count];
    *grid->table[index] = (Chunk){.terrain_version = ++grid->terrain_version};
    *grid_topsoil(grid, grid->table[index]) = (Topsoil){0};
    *grid_afloat(grid, grid->table[index]) = (Afloat){0};
    outdate_plots(grid, chunk);
    return grid->table[index];
}

void grid_release(Grid *grid, Point chunk) {
    const int32_t index = grid_index_of(grid, chunk);
    const int32_t place = count_present_before(grid, index);
    assert(grid->table[index] != NULL);
    ARRAY_REMOVE(&grid->present, place);
    ARRAY_PUSH(&grid->spare, grid->table[index]);
    grid->table[index] = NULL;
    outdate_plots(grid, chunk);
}

void grid_destroy(Grid *grid) {
    free((void *)grid->spare.items);
    free(grid->table);
    free(grid->room);
    free(grid->topsoils);
    free(grid->afloats);
    free(grid->present.items);
    free(grid->plot_map.chunks);
    free(grid->plot_map.links.items);
}

const Chunk *grid_chunk(const Grid *grid, Point chunk) {
    return chunk_at(grid, chunk);
}

Box grid_chunks_touched(const Grid *grid, Box cells) {
    const Box touched = {chunk_of_cell(cells.min), chunk_of_cell(cells.max)};
    const Point first = grid->space.wraps ? touched.min : (Point){0, 0};
    const Box all = {first, point_add(first, point_add(grid->chunks, (Point){-1, -1}))};
    return box_intersect(touched, all);
}

bool grid_read(const Grid *grid, Layer layer, Box cells, uint64_t *rows) {
    const uint64_t shift = (uint32_t)cells.min.x % CHUNK_CELLS;
    const uint64_t full = full_row(cells);
    RowPair any = {0, 0};
    FOR_EACH_PART(y, cells) {
        const Rows part = rows_from(grid, layer, cells, y);
        int32_t i = 0;
        for (; i + 2 <= part.count; i += 2) {
            const RowPair west = row_pair_load(&part.west[i]);
            const RowPair east = row_pair_load(&part.east[i]);
            const RowPair pair = (west >> shift | east << 1 << (LAST_CELL - shift)) & full;
            memcpy(&rows[i], &pair, sizeof pair);
            any |= pair;
        }
        if (i < part.count) {
            rows[i] = (part.west[i] >> shift | part.east[i] << 1 << (LAST_CELL - shift)) & full;
            any |= rows[i];
        }
        rows += part.count;
    }
    return (any[0] | any[1]) != 0;
}

bool grid_any(const Grid *grid, Layer layer, Box cells) {
    Columns any = {0, 0};
    FOR_EACH_PART(y, cells) {
        const Rows part = rows_from(grid, layer, cells, y);
        for (int32_t i = 0; i < part.count; i++) {
            any.west |= part.west[i];
            any.east |= part.east[i];
        }
    }
    const Columns columns = columns_at(cells.min.x, full_row(cells));
    return ((any.west & columns.west) | (any.east & columns.east)) != 0;
}

bool grid_read_closed(const Grid *grid, Box cells, bool crosses_water, uint64_t *rows) {
    const bool is_any_solid = grid_read(grid, LAYER_SOLID, cells, rows);
    if (!is_any_solid || !crosses_water) {
        return is_any_solid;
    }
    uint64_t terrain[CHUNK_CELLS];
    uint64_t rock[CHUNK_CELLS];
    grid_read(grid, LAYER_TERRAIN, cells, terrain);
    grid_read(grid, LAYER_ROCK, cells, rock);
    const uint64_t shift = (uint32_t)cells.min.x % CHUNK_CELLS;
    uint64_t any = 0;
    FOR_EACH_PART(y, cells) {
        const Rows part = afloat_rows_from(grid, cells, y);
        for (int32_t i = 0, row = y - cells.min.y; i < part.count; i++, row++) {
            const uint64_t afloat = part.west[i] >> shift | part.east[i] << 1
                                                                         << (LAST_CELL - shift);
            rows[row] &= ~terrain[row] | rock[row] | afloat;
            any |= rows[row];
        }
    }
    return any != 0;
}

bool grid_is_closed(const Grid *grid, Box cells, bool crosses_water) {
    uint64_t rows[CHUNK_CELLS];
    return crosses_water ? grid_read_closed(grid, cells, true, rows)
                         : grid_any(grid, LAYER_SOLID, cells);
}

bool grid_may_have_terrain(const Grid *grid, Box cells) {
    return grid->terrain_version != 0 &&
           (chunk_holding(grid, cells.min.x, cells.min.y)->terrain_version |
            chunk_holding(grid, cells.max.x, cells.min.y)->terrain_version |
            chunk_holding(grid, cells.min.x, cells.max.y)->terrain_version |
            chunk_holding(grid, cells.max.x, cells.max.y)->terrain_version) != 0;
}

bool grid_contains(const Grid *grid, Box cells) {
    return grid->space.wraps || (cells.min.x >= 0 && cells.min.y >= 0 &&
                                 cells.max.x < grid->cells.x && cells.max.y < grid->cells.y);
}

bool grid_is_present(const Grid *grid, Box cells) {
    return chunk_holding(grid, cells.min.x, cells.min.y) != grid->nowhere &&
           chunk_holding(grid, cells.max.x, cells.min.y) != grid->nowhere &&
           chunk_holding(grid, cells.min.x, cells.max.y) != grid->nowhere &&
           chunk_holding(grid, cells.max.x, cells.max.y) != grid->nowhere;
}

/* Water stays solid, so a body's cells on it are kept in the chunk's Afloat. */
static void flip_on_shore(Grid *grid, Box cells, Columns columns) {
    FOR_EACH_PART(y, cells) {
        const Rows solid = rows_from(grid, LAYER_SOLID, cells, y);
        const Rows terrain = rows_from(grid, LAYER_TERRAIN, cells, y);
        const Rows afloat = afloat_rows_from(grid, cells, y);
        for (int32_t i = 0; i < solid.count; i++) {
            solid.west[i] ^= columns.west & ~terrain.west[i];
            solid.east[i] ^= columns.east & ~terrain.east[i];
            afloat.west[i] ^= columns.west & terrain.west[i];
            afloat.east[i] ^= columns.east & terrain.east[i];
        }
    }
}

bool grid_flip(Grid *grid, Box cells) {
    assert(grid_contains(grid, cells));
    const Columns columns = columns_at(cells.min.x, full_row(cells));
    if (grid_may_have_terrain(grid, cells) && grid_any(grid, LAYER_TERRAIN, cells)) {
        flip_on_shore(grid, cells, columns);
        return true;
    }
    FOR_EACH_PART(y, cells) {
        const Rows part = rows_from(grid, LAYER_SOLID, cells, y);
        for (int32_t i = 0; i < part.count; i++) {
            part.west[i] ^= columns.west;
            part.east[i] ^= columns.east;
        }
    }
    return false;
}

void grid_vacate(Grid *grid, Box cells) {
    const Columns columns = columns_at(cells.min.x, full_row(cells));
    FOR_EACH_PART(y, cells) {
        const Rows solid = rows_from(grid, LAYER_SOLID, cells, y);
        const Rows terrain = rows_from(grid, LAYER_TERRAIN, cells, y);
        const Rows afloat = afloat_rows_from(grid, cells, y);
        for (int32_t i = 0; i < solid.count; i++) {
            solid.west[i] &= ~columns.west | terrain.west[i];
            solid.east[i] &= ~columns.east | terrain.east[i];
            afloat.west[i] &= ~columns.west;
            afloat.east[i] &= ~columns.east;
        }
    }
}

static int32_t paint_word(Grid *grid, Point cell, uint64_t bits, Terrain terrain) {
    Chunk *chunk = chunk_holding(grid, cell.x, cell.y);
    const int32_t y = cell.y & LAST_CELL;
    uint64_t *solid = &chunk->layers[LAYER_SOLID][y];
    uint64_t *blocked = &chunk->layers[LAYER_TERRAIN][y];
    uint64_t *rock = &chunk->layers[LAYER_ROCK][y];
    const uint64_t already[TERRAIN_COUNT] = {~*blocked, *rock, *blocked & ~*rock};
    bits &= ~already[terrain] & (*blocked | ~*solid);
    if ((bits & already[TERRAIN_WATER]) != 0) {
        bits &= ~grid_afloat(grid, chunk)->rows[y];
    }
    if (bits == 0 || chunk == grid->nowhere) {
        return 0;
    }
    chunk->terrain_version = ++grid->terrain_version;
    outdate_plots(grid, chunk_of_cell(cell));
    *solid = terrain != TERRAIN_SOIL ? *solid | bits : *solid & ~bits;
    *blocked = terrain != TERRAIN_SOIL ? *blocked | bits : *blocked & ~bits;
    *rock = terrain == TERRAIN_ROCK ? *rock | bits : *rock & ~bits;
    return bits_count(bits);
}

int32_t grid_paint_row(Grid *grid, Point first, uint64_t bits, Terrain terrain) {
    const Columns columns = columns_at(first.x, bits);
    const int32_t changed = paint_word(grid, first, columns.west, terrain);
    return changed + paint_word(grid, (Point){first.x + LAST_CELL, first.y}, columns.east, terrain);
}

int32_t grid_flood_row(Grid *grid, Point first, uint64_t bits) {
    Chunk *chunk = chunk_holding(grid, first.x, first.y);
    const int32_t y = first.y & LAST_CELL;
    bits &= chunk->layers[LAYER_SOLID][y] & ~chunk->layers[LAYER_TERRAIN][y] &
            bits_span(0, int_min(grid->cells.x - first.x - 1, LAST_CELL));
    if (bits == 0 || first.y >= grid->cells.y) {
        return 0;
    }
    chunk->terrain_version = ++grid->terrain_version;
    outdate_plots(grid, chunk_of_cell(first));
    chunk->layers[LAYER_TERRAIN][y] |= bits;
    grid_afloat(grid, chunk)->rows[y] |= bits;
    return bits_count(bits);
}

static inline bool read_land(const Grid *grid, Layer layer, Box cells, uint64_t *rows) {
    if (!grid_may_have_terrain(grid, cells)) {
        memset(rows, 0, sizeof *rows * (size_t)(cells.max.y - cells.min.y + 1));
        return false;
    }
    return grid_read(grid, layer, cells, rows);
}

static bool read_terrain(const void *grid, Box cells, uint64_t *rows) {
    return read_land(grid, LAYER_TERRAIN, cells, rows);
}

static bool read_rock(const void *grid, Box cells, uint64_t *rows) {
    return read_land(grid, LAYER_ROCK, cells, rows);
}

Land grid_land(const Grid *grid, bool crosses_water) {
    return (Land){&grid->space, crosses_water ? read_rock : read_terrain, grid};
}

/* On one axis, within its chunk. */
static int32_t bucket_line(int32_t cell) {
    return (cell & LAST_CELL) >> BUCKET_SHIFT;
}

static int32_t bucket_of(Point cell) {
    return bucket_line(cell.y) * CHUNK_BUCKETS + bucket_line(cell.x);
}

static void file(Chunk *chunk, int32_t bucket, BodyRef body) {
    chunk->buckets[bucket] = body;
    chunk->filled[bucket >> 6] |= UINT64_C(1) << (bucket & 63);
}

static void unfile(Chunk *chunk, int32_t bucket) {
    chunk->filled[bucket >> 6] &= ~(UINT64_C(1) << (bucket & 63));
}

void grid_file(Grid *grid, Point cell, BodyRef body) {
    Chunk *chunk = chunk_holding(grid, cell.x, cell.y);
    assert(chunk != grid->nowhere);
    file(chunk, bucket_of(cell), body);
}

void grid_unfile(Grid *grid, Point cell) {
    unfile(chunk_holding(grid, cell.x, cell.y), bucket_of(cell));
}

bool grid_try_slide(Grid *grid, Point from, Point to, int32_t radius) {
    const Box both = box_union(box_around(from, radius), box_around(to, radius));
    if (point_extent(point_subtract(to, from)) > 1 ||
        ((both.min.x ^ both.max.x) | (both.min.y ^ both.max.y)) >> CHUNK_SHIFT != 0) {
        return false;
    }
    Chunk *chunk = chunk_holding(grid, from.x, from.y);
    const uint64_t width = bits_span(0, 2 * radius);
    const uint64_t old_row = width << ((from.x - radius) & LAST_CELL);
    const uint64_t new_row = width << ((to.x - radius) & LAST_CELL);
    uint64_t *old = &chunk->layers[LAYER_SOLID][from.y & LAST_CELL];
    uint64_t *new = &chunk->layers[LAYER_SOLID][to.y & LAST_CELL];
    /* A square of 5 rows has its outer ones counted twice, so that no loop depends on the size. */
    const int32_t rows[] = {-radius, -2, -1, 0, 1, 2, radius};
    uint64_t ahead = new[radius * (to.y - from.y)] & (to.y != from.y ? new_row : 0);
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        ahead |= new[rows[i]] & new_row & ~old_row;
    }
    if (ahead != 0) {
        return false;
    }
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        old[rows[i]] &= ~old_row;
    }
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        new[rows[i]] |= new_row;
    }
    const BodyRef body = chunk->buckets[bucket_of(from)];
    unfile(chunk, bucket_of(from));
    file(chunk, bucket_of(to), body);
    return true;
}

void grid_prefetch(const Grid *grid, Point cell) {
    const Chunk *chunk = chunk_holding(grid, cell.x, cell.y);
    const uint64_t *rows = chunk->layers[LAYER_SOLID];
    memory_prefetch(&chunk->filled[bucket_of(cell) >> 6], 1);
    memory_prefetch(&rows[(cell.y - 3) & LAST_CELL], 1);
    memory_prefetch(&rows[(cell.y + 3) & LAST_CELL], 1);
    memory_prefetch(&chunk->buckets[bucket_of(cell)], 1);
}

/* Takes the first of a word's bodies, if it has any. It does so without a branch, since how many
 * there are is past guessing. */
static inline BodyRef *take_one(BodyRef *next, const BodyRef *buckets, uint64_t *filled) {
    *next = buckets[bits_lowest(*filled | UINT64_C(1) << 63)];
    next += *filled != 0;
    *filled &= *filled - 1;
    return next;
}

int32_t grid_find(const Grid *grid, Box cells, BodyRef found[GRID_MAX_FOUND]) {
    const uint64_t each_row = UINT64_C(0x0001000100010001);
    BodyRef *next = found;
    FOR_EACH_PART(y, cells) {
        const int32_t first = bucket_line(y) * CHUNK_BUCKETS;
        const int32_t last =
            (bucket_line(int_min(cells.max.y, y | LAST_CELL)) + 1) * CHUNK_BUCKETS - 1;
        FOR_EACH_PART(x, cells) {
            const Chunk *chunk = chunk_holding(grid, x, y);
            const uint64_t columns =
                each_row *
                bits_span(bucket_line(x), bucket_line(int_min(cells.max.x, x | LAST_CELL)));
            for (int32_t bucket = first; bucket <= last; bucket = (bucket | 63) + 1) {
                const BodyRef *buckets = &chunk->buckets[bucket & ~63];
                uint64_t filled = chunk->filled[bucket >> 6] & columns &
                                  bits_span(bucket & 63, int_min(last, bucket | 63) & 63);
                do {
                    next = take_one(next, buckets, &filled);
                    next = take_one(next, buckets, &filled);
                    next = take_one(next, buckets, &filled);
                } while (filled != 0);
            }
        }
    }
    return (int32_t)(next - found);
}
