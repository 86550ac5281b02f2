/* Where things are. The world is cut into chunks of 64 x 64 cells, and a chunk's row of cells is
 * one word per layer. Bodies are found through buckets of 4 x 4 cells: since the smallest square
 * is 5 x 5 and squares never overlap, a bucket holds the center of at most one body.
 *
 * Coordinates here are cells, and may lie outside the world: they wrap if it does, and otherwise
 * read as solid, like the cells of an absent chunk. No box is over 64 cells on a side. */
#ifndef SIM_CORE_GRID_H
#define SIM_CORE_GRID_H

#include "base/memory.h"
#include "base/space.h"
#include "nav/land.h"
#include "sim/core/fallen_log.h"
#include "sim/core/moss.h"
#include "sim/core/setup.h"
#include "sim/core/topsoil.h"

enum {
    CHUNK_SHIFT = 6,
    BUCKET_SHIFT = 2,
    CHUNK_BUCKETS = CHUNK_CELLS >> BUCKET_SHIFT,
    BUCKET_WORDS = CHUNK_BUCKETS * CHUNK_BUCKETS / 64,
    GRID_MAX_FOUND = (CHUNK_BUCKETS + 1) * (CHUNK_BUCKETS + 1) + 1, /* and one to scribble on */
};

typedef enum {
    LAYER_SOLID,   /* bodies, terrain and whatever lies past a wall */
    LAYER_TERRAIN, /* rock and water */
    LAYER_ROCK,
    LAYER_COUNT
} Layer;

/* A body's place in the world's arrays, good until the end of the tick. */
typedef uint32_t BodyRef;

typedef struct {
    int64_t terrain_version;       /* the grid's when this terrain last changed; 0 if never */
    uint64_t filled[BUCKET_WORDS]; /* a bit per bucket, in their order */
    uint64_t layers[LAYER_COUNT][CHUNK_CELLS];
    BodyRef buckets[CHUNK_BUCKETS * CHUNK_BUCKETS]; /* row by row */
    Moss moss;
    FallenLog log;
} Chunk;

/* A bit for each of a chunk's cells of water that has a body on it. */
typedef struct {
    uint64_t rows[CHUNK_CELLS];
} Afloat;

typedef enum { EDGE_NORTH, EDGE_SOUTH, EDGE_WEST, EDGE_EAST, EDGE_COUNT } Edge;

/* Terrain keeps a newborn's center off 5 cells in a line, so 4 cells of an edge meet one plot at
 * most, and a whole edge 11. */
enum { STRETCH_CELLS = 4, MOST_EDGE_PLOTS = EDGE_COUNT * 11 };

/* A plot is the part of a chunk that a newborn can walk over without leaving the chunk. Those that
 * reach an edge are numbered. */
typedef struct {
    uint64_t edges[EDGE_COUNT]; /* a bit for each cell on which a newborn can stand */
    uint8_t plot_at[EDGE_COUNT][CHUNK_CELLS / STRETCH_CELLS];
    uint16_t areas[MOST_EDGE_PLOTS]; /* cells */
    uint16_t inner_area;             /* of the largest plot that reaches no edge */
    uint8_t count;
    bool is_current;
    int32_t first_link;
} ChunkPlots;

/* Plots that join each other lead to one root, which has the area of them all. */
typedef struct {
    int32_t root, area;
} PlotLink;

/* What sim/core/enclosure.c has worked out from the terrain. The grid says when it is outdated. */
typedef struct {
    ChunkPlots *chunks; /* beside the grid's `room`; NULL until it is first needed */
    ARRAY(PlotLink) links;
    int32_t largest_area;
    bool is_current;
} PlotMap;

typedef struct {
    Space space;
    Point cells, chunks; /* how many, on each axis */
    Chunk **table;       /* row by row; NULL where absent */
    ARRAY(Chunk *) spare;
    Chunk *nowhere; /* read in place of an absent one: solid and empty; bare past a wall, and
                       otherwise rock */
    Chunk *room;    /* holds them all */
    /* Beside `room`, and apart from it so that a world with no use for them never touches them. */
    Topsoil *topsoils;
    Afloat *afloats;
    ARRAY(int32_t) present;  /* their places in the table, in order */
    int64_t terrain_version; /* counts the changes to any chunk's layers */
    PlotMap plot_map;
} Grid;

Grid grid_create(Space space);
void grid_destroy(Grid *grid);

/* It wraps, and starts with no chunk present. No more than `most` ever are. */
Grid grid_create_sparse(Space space, int32_t most);

/* Makes an absent chunk present, all zeroes but for a new version; and the other way round. */
Chunk *grid_admit(Grid *grid, Point chunk);
void grid_release(Grid *grid, Point chunk);

static inline Point chunk_of_cell(Point cell) {
    return (Point){cell.x >> CHUNK_SHIFT, cell.y >> CHUNK_SHIFT};
}

/* The coordinates among chunks of a place in the table. */
static inline Point grid_chunk_at(const Grid *grid, int32_t index) {
    return (Point){index % grid->chunks.x, index / grid->chunks.x};
}

/* And back. The chunk is inside the world. */
static inline int32_t grid_index_of(const Grid *grid, Point chunk) {
    return chunk.y * grid->chunks.x + chunk.x;
}

/* By its coordinates among chunks. NULL if it is absent, or past a wall. */
const Chunk *grid_chunk(const Grid *grid, Point chunk);

static inline Topsoil *grid_topsoil(const Grid *grid, const Chunk *chunk) {
    return &grid->topsoils[chunk - grid->room];
}

static inline Afloat *grid_afloat(const Grid *grid, const Chunk *chunk) {
    return &grid->afloats[chunk - grid->room];
}

/* The chunks that a box of cells touches, each once. They may lie past a seam. */
Box grid_chunks_touched(const Grid *grid, Box cells);

/* Whether the chunk at that place in the table has its visit in this tick, of one in every
 * `period`. The visits of a tick are scattered, so that no wave sweeps the world. */
static inline bool grid_is_due(int32_t index, int64_t tick, uint32_t period) {
    return (uint64_t)index * HASH_GOLDEN / (UINT64_MAX / period + 1) == (uint64_t)tick % period;
}

/* Fills a word for each of the box's rows. False if all of them are 0. */
bool grid_read(const Grid *grid, Layer layer, Box cells, uint64_t *rows);
bool grid_any(const Grid *grid, Layer layer, Box cells);

/* As grid_read, with the cells that are closed to a body: all solid ones, but for open water if it
 * can cross that. */
bool grid_read_closed(const Grid *grid, Box cells, bool crosses_water, uint64_t *rows);
bool grid_is_closed(const Grid *grid, Box cells, bool crosses_water);

/* Quick. False only if the box holds no terrain. */
bool grid_may_have_terrain(const Grid *grid, Box cells);

/* False if a wall cuts the box. */
bool grid_contains(const Grid *grid, Box cells);

/* False if a chunk that the box touches is absent. */
bool grid_is_present(const Grid *grid, Box cells);

/* Stands a body on a box of cells that are open to it, or takes it off. True if any is water. */
bool grid_flip(Grid *grid, Box cells);

/* Takes whatever body is there off a box of cells. */
void grid_vacate(Grid *grid, Box cells);

/* Paints the cells of one row that `bits` picks, counting from `first`. It passes over bodies and
 * whatever lies past a wall. Returns how many cells changed. */
int32_t grid_paint_row(Grid *grid, Point first, uint64_t bits, Terrain terrain);

/* For a world that is being read: makes water of those cells of a chunk's row that a body stands
 * on. Returns how many. */
int32_t grid_flood_row(Grid *grid, Point first, uint64_t bits);

/* The grid as the ways around obstacles see it. */
Land grid_land(const Grid *grid, bool crosses_water);

/* A short cut for the usual step: moves a body's square to a cell beside its own, if all of that
 * lies in one chunk and the way is free. Otherwise it does nothing, and returns false. The body is
 * not on water. */
bool grid_try_slide(Grid *grid, Point from, Point to, int32_t radius);

void grid_file(Grid *grid, Point cell, BodyRef body);
void grid_unfile(Grid *grid, Point cell);

/* Prefetches what a step from that cell touches. */
void grid_prefetch(const Grid *grid, Point cell);

/* Lists the bodies centered in the box, and perhaps some up to 3 cells outside it, in an order
 * that depends only on their places. Returns how many. */
int32_t grid_find(const Grid *grid, Box cells, BodyRef found[GRID_MAX_FOUND]);

#endif
