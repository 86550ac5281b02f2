/* Each chunk is flooded into plots, and those that meet at the chunks' edges are linked. A change
 * of terrain floods only the chunks around it again, and only when an answer is next needed. */
#include "sim/core/enclosure.h"

#include "base/bits.h"
#include "sim/rules/anatomy.h"

enum {
    RADIUS = NEWBORN_CELL_RADIUS,
    SIDE = 2 * RADIUS + 1,
    LAST = CHUNK_CELLS - 1,
    MOST_SEARCHED = 32, /* chunks */
    NO_ROOT = -1,
};

_Static_assert((BIRTH_RADIUS + CELL_SIZE - 1) / CELL_SIZE == RADIUS, "a newborn's square");

static const Point BEYOND[EDGE_COUNT] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

/* Some of a chunk's cells. */
typedef struct {
    uint64_t rows[CHUNK_CELLS];
} Cells;

typedef struct {
    int32_t root; /* NO_ROOT if it reaches no edge of its chunk */
    int32_t area; /* cells */
    Point home;   /* any of its cells */
} Enclosure;

/* ---- The cells of one chunk */

static Point within_chunk(Point cell) {
    return (Point){cell.x & LAST, cell.y & LAST};
}

static void keep_to_box(Cells *cells, Point chunk, Box box) {
    box = box_intersect(box_shift(box, point_scale(chunk, -CHUNK_CELLS)),
                        (Box){{0, 0}, {LAST, LAST}});
    const uint64_t columns = box_is_empty(box) ? 0 : bits_span(box.min.x, box.max.x);
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        cells->rows[y] &= y >= box.min.y && y <= box.max.y ? columns : 0;
    }
}

static int32_t count_cells(const Cells *cells) {
    int32_t count = 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        count += bits_count(cells->rows[y]);
    }
    return count;
}

/* Counting from 0, row by row. */
static Point nth_cell(const Cells *cells, int32_t number) {
    int32_t y = 0;
    while (number >= bits_count(cells->rows[y])) {
        number -= bits_count(cells->rows[y++]);
    }
    uint64_t row = cells->rows[y];
    for (; number > 0; number--) {
        row &= row - 1;
    }
    return (Point){bits_lowest(row), y};
}

static Box inside_walls(const Grid *grid) {
    return box_grow(box_cells(space_box(&grid->space)), -RADIUS);
}

/* Those on which a newborn's square would hold nothing of the layer. */
static Cells clear_cells(const Grid *grid, Layer layer, Point chunk) {
    enum { ROWS = CHUNK_CELLS + 2 * RADIUS };
    uint64_t west[ROWS];
    uint64_t east[ROWS];
    for (int32_t y = 0; y < ROWS; y += ROWS / 2) { /* in halves, as a box has a largest size */
        const Point corner = point_add(point_scale(chunk, CHUNK_CELLS), (Point){0, y - RADIUS});
        const Box half = {corner, point_add(corner, (Point){LAST, ROWS / 2 - 1})};
        grid_read(grid, layer, box_shift(half, (Point){-RADIUS, 0}), &west[y]);
        grid_read(grid, layer, box_shift(half, (Point){RADIUS, 0}), &east[y]);
    }
    uint64_t blocked[ROWS];
    for (int32_t y = 0; y < ROWS; y++) {
        blocked[y] = west[y] | west[y] >> 1 | west[y] >> 2 | west[y] >> 3 | east[y] | east[y] << 1 |
                     east[y] << 2 | east[y] << 3;
    }
    Cells clear;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        clear.rows[y] =
            ~(blocked[y] | blocked[y + 1] | blocked[y + 2] | blocked[y + 3] | blocked[y + 4]);
    }
    if (!grid->space.wraps) {
        keep_to_box(&clear, chunk, inside_walls(grid));
    }
    return clear;
}

/* The runs of open bits that hold a seed. */
static uint64_t fill_runs(uint64_t open, uint64_t seeds) {
    uint64_t eastward = open;
    uint64_t westward = open;
    for (int32_t step = 1; step < CHUNK_CELLS && seeds != open; step *= 2) {
        seeds |= (seeds << step & eastward) | (seeds >> step & westward);
        eastward &= eastward << step;
        westward &= westward >> step;
    }
    return seeds;
}

/* True if the row has gained anything from its neighbor. */
static bool seep(Cells *wet, const Cells *open, int32_t y, int32_t neighbor) {
    const uint64_t seeds = wet->rows[neighbor] & open->rows[y] & ~wet->rows[y];
    if (seeds != 0) {
        wet->rows[y] |= fill_runs(open->rows[y], seeds);
    }
    return seeds != 0;
}

static Cells flood(const Cells *open, Point start) {
    assert(open->rows[start.y] >> start.x & 1);
    Cells wet = {{0}};
    wet.rows[start.y] = fill_runs(open->rows[start.y], UINT64_C(1) << start.x);
    for (bool has_risen = true; has_risen;) {
        for (int32_t y = 1; y <= LAST; y++) {
            seep(&wet, open, y, y - 1);
        }
        has_risen = false;
        for (int32_t y = LAST - 1; y >= 0; y--) {
            has_risen |= seep(&wet, open, y, y + 1);
        }
    }
    return wet;
}

static Cells plot_around(const Grid *grid, Point cell) {
    const Cells open = clear_cells(grid, LAYER_TERRAIN, chunk_of_cell(cell));
    return flood(&open, within_chunk(cell));
}

static uint64_t cells_on_edge(const Cells *cells, Edge edge) {
    if (edge == EDGE_NORTH || edge == EDGE_SOUTH) {
        return cells->rows[edge == EDGE_NORTH ? 0 : LAST];
    }
    const int32_t x = edge == EDGE_WEST ? 0 : LAST;
    uint64_t column = 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        column |= (cells->rows[y] >> x & 1) << y;
    }
    return column;
}

/* Moves the first plot of the open cells out of them. False if there is none. */
static bool take_plot(Cells *open, Cells *plot) {
    int32_t first = 0;
    while (first < CHUNK_CELLS && open->rows[first] == 0) {
        first++;
    }
    if (first == CHUNK_CELLS) {
        return false;
    }
    *plot = flood(open, (Point){bits_lowest(open->rows[first]), first});
    for (int32_t y = first; y < CHUNK_CELLS; y++) {
        open->rows[y] &= ~plot->rows[y];
    }
    return true;
}

/* ---- The map of plots */

/* NULL if the chunk is absent, or past a wall. */
static ChunkPlots *plots_of(const Grid *grid, Point chunk) {
    const Chunk *present = grid_chunk(grid, chunk);
    return present != NULL ? &grid->plot_map.chunks[present - grid->room] : NULL;
}

static void add_plot(ChunkPlots *plots, const Cells *plot) {
    bool is_inner = true;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        const uint64_t cells = cells_on_edge(plot, edge);
        is_inner = is_inner && cells == 0;
        plots->edges[edge] |= cells;
        for (int32_t i = 0; i < CHUNK_CELLS; i += STRETCH_CELLS) {
            if ((cells >> i & bits_span(0, STRETCH_CELLS - 1)) != 0) {
                plots->plot_at[edge][i / STRETCH_CELLS] = plots->count;
            }
        }
    }
    if (is_inner) {
        plots->inner_area = (uint16_t)int_max(plots->inner_area, count_cells(plot));
    } else {
        assert(plots->count < MOST_EDGE_PLOTS);
        plots->areas[plots->count++] = (uint16_t)count_cells(plot);
    }
}

static ChunkPlots survey_chunk(const Grid *grid, Point chunk) {
    ChunkPlots plots = {.is_current = true};
    Cells open = clear_cells(grid, LAYER_TERRAIN, chunk);
    Cells plot;
    while (take_plot(&open, &plot)) {
        add_plot(&plots, &plot);
    }
    return plots;
}

/* Of the first of some cells on an edge. */
static int32_t link_at(const ChunkPlots *plots, Edge edge, uint64_t cells) {
    return plots->first_link + plots->plot_at[edge][bits_lowest(cells) / STRETCH_CELLS];
}

static int32_t find_root(PlotMap *map, int32_t link) {
    PlotLink *links = map->links.items;
    while (links[link].root != link) {
        links[link].root = links[links[link].root].root;
        link = links[link].root;
    }
    return link;
}

static void link_across(Grid *grid, Point chunk, Edge edge, Edge facing) {
    PlotMap *map = &grid->plot_map;
    const ChunkPlots *here = plots_of(grid, chunk);
    const ChunkPlots *there = plots_of(grid, point_add(chunk, BEYOND[edge]));
    const uint64_t gates = there != NULL ? here->edges[edge] & there->edges[facing] : 0;
    for (uint64_t starts = gates & ~(gates << 1); starts != 0; starts &= starts - 1) {
        const int32_t one = find_root(map, link_at(here, edge, starts));
        const int32_t other = find_root(map, link_at(there, facing, starts));
        if (one != other) {
            PlotLink *kept = &map->links.items[int_min(one, other)];
            PlotLink *merged = &map->links.items[int_max(one, other)];
            merged->root = kept->root;
            kept->area += merged->area;
            map->largest_area = int_max(map->largest_area, kept->area);
        }
    }
}

static void list_plots(Grid *grid, Point chunk) {
    PlotMap *map = &grid->plot_map;
    ChunkPlots *plots = plots_of(grid, chunk);
    if (!plots->is_current) {
        *plots = survey_chunk(grid, chunk);
    }
    plots->first_link = map->links.count;
    map->largest_area = int_max(map->largest_area, plots->inner_area);
    for (int32_t i = 0; i < plots->count; i++) {
        ARRAY_PUSH(&map->links, (PlotLink){plots->first_link + i, plots->areas[i]});
        map->largest_area = int_max(map->largest_area, plots->areas[i]);
    }
}

static void update_map(Grid *grid) {
    PlotMap *map = &grid->plot_map;
    if (map->is_current) {
        return;
    }
    if (map->chunks == NULL) {
        map->chunks = memory_allocate((size_t)(grid->nowhere - grid->room), sizeof *map->chunks);
    }
    map->links.count = map->largest_area = 0;
    for (int32_t i = 0; i < grid->present.count; i++) {
        list_plots(grid, grid_chunk_at(grid, grid->present.items[i]));
    }
    for (int32_t i = 0; i < grid->present.count; i++) {
        const Point chunk = grid_chunk_at(grid, grid->present.items[i]);
        link_across(grid, chunk, EDGE_EAST, EDGE_WEST);
        link_across(grid, chunk, EDGE_SOUTH, EDGE_NORTH);
    }
    map->is_current = true;
}

/* ---- Enclosures */

static int32_t root_of_plot(Grid *grid, Point chunk, const Cells *plot) {
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        const uint64_t cells = cells_on_edge(plot, edge);
        if (cells != 0) {
            return find_root(&grid->plot_map, link_at(plots_of(grid, chunk), edge, cells));
        }
    }
    return NO_ROOT;
}

/* A newborn can stand on the cell. */
static Enclosure enclosure_of(Grid *grid, Point cell) {
    update_map(grid);
    PlotMap *map = &grid->plot_map;
    const ChunkPlots *plots = plots_of(grid, chunk_of_cell(cell));
    int32_t root = NO_ROOT;
    if (plots->count == 1 && plots->inner_area == 0) {
        root = find_root(map, plots->first_link);
    } else {
        const Cells plot = plot_around(grid, cell);
        root = root_of_plot(grid, chunk_of_cell(cell), &plot);
        if (root == NO_ROOT) {
            return (Enclosure){NO_ROOT, count_cells(&plot), cell};
        }
    }
    return (Enclosure){root, map->links.items[root].area, cell};
}

static bool reaches_chunk(Grid *grid, Enclosure enclosure, Point chunk) {
    const ChunkPlots *plots = plots_of(grid, chunk);
    if (enclosure.root == NO_ROOT) {
        return plots == plots_of(grid, chunk_of_cell(enclosure.home));
    }
    for (int32_t i = 0; plots != NULL && i < plots->count; i++) {
        if (find_root(&grid->plot_map, plots->first_link + i) == enclosure.root) {
            return true;
        }
    }
    return false;
}

/* In a chunk that it reaches. */
static Cells cells_of(Grid *grid, Enclosure enclosure, Point chunk) {
    if (enclosure.root == NO_ROOT) {
        return plot_around(grid, enclosure.home);
    }
    Cells cells = {{0}};
    Cells open = clear_cells(grid, LAYER_TERRAIN, chunk);
    Cells plot;
    while (take_plot(&open, &plot)) {
        const bool belongs = root_of_plot(grid, chunk, &plot) == enclosure.root;
        for (int32_t y = 0; belongs && y < CHUNK_CELLS; y++) {
            cells.rows[y] |= plot.rows[y];
        }
    }
    return cells;
}

/* A box of at most 64 x 64 cells. */
static bool is_all_soil(const Grid *grid, Box cells) {
    return grid_contains(grid, cells) &&
           !(grid_may_have_terrain(grid, cells) && grid_any(grid, LAYER_TERRAIN, cells));
}

static bool can_stand(const Grid *grid, Point cell) {
    return is_all_soil(grid, box_around(cell, RADIUS));
}

Point enclosure_keep_inside(const Grid *grid, Point cell) {
    return grid->space.wraps ? cell : box_clamp(inside_walls(grid), cell);
}

/* A square that holds the place is on the place's side of any wall. If the place is itself under
 * paint, one that lies square against the old body's has no older wall between them. */
bool enclosure_find_foothold(const Grid *grid, Point place, Point *foothold) {
    *foothold = place;
    if (can_stand(grid, place)) {
        return true;
    }
    const bool is_covered = !is_all_soil(grid, (Box){place, place});
    const int32_t reach = is_covered ? SIDE : RADIUS;
    int64_t nearest = INT64_MAX;
    for (Point offset = {-reach, -reach}; offset.y <= reach; offset.y++) {
        for (offset.x = -reach; offset.x <= reach; offset.x++) {
            if ((!is_covered || offset.x == 0 || offset.y == 0) && point_norm(offset) < nearest &&
                can_stand(grid, point_add(place, offset))) {
                nearest = point_norm(offset);
                *foothold = point_add(place, offset);
            }
        }
    }
    return nearest != INT64_MAX;
}

bool enclosure_joins(Grid *grid, Point from, Point to) {
    if (!can_stand(grid, to)) {
        return false;
    }
    if (grid->terrain_version == 0) {
        return true;
    }
    const Point way = space_cell_offset(&grid->space, cell_origin(from), cell_origin(to));
    const Box both = box_union(box_around(from, RADIUS), box_around(point_add(from, way), RADIUS));
    if (point_extent(box_size(both)) <= CHUNK_CELLS && is_all_soil(grid, both)) {
        return true;
    }
    const Enclosure enclosure = enclosure_of(grid, from);
    if (!reaches_chunk(grid, enclosure, chunk_of_cell(to))) {
        return false;
    }
    if (enclosure.root != NO_ROOT) {
        return enclosure_of(grid, to).root == enclosure.root;
    }
    const Cells plot = plot_around(grid, from);
    return (plot.rows[within_chunk(to).y] >> within_chunk(to).x & 1) != 0;
}

bool enclosure_is_largest(Grid *grid, Point cell) {
    if (grid->terrain_version == 0) {
        return true;
    }
    const Enclosure enclosure = enclosure_of(grid, cell);
    return enclosure.area == grid->plot_map.largest_area;
}

/* ---- Room in an enclosure */

/* A fair draw among cells that come a chunk at a time. */
typedef struct {
    Enclosure enclosure;
    const Box *within; /* may be NULL */
    Dice *dice;
    int32_t count;
    Point winner;
} Draw;

static void draw_from_chunk(Grid *grid, Draw *draw, Point chunk) {
    Cells room = clear_cells(grid, LAYER_SOLID, chunk);
    const Cells enclosed = cells_of(grid, draw->enclosure, chunk);
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        room.rows[y] &= enclosed.rows[y];
    }
    if (draw->within != NULL) {
        keep_to_box(&room, chunk, *draw->within);
    }
    const int32_t count = count_cells(&room);
    draw->count += count;
    const int32_t lot = dice_range(draw->dice, 0, int_max(0, draw->count - 1));
    if (lot < count) {
        draw->winner = point_add(point_scale(chunk, CHUNK_CELLS), nth_cell(&room, lot));
    }
}

static void draw_from_box(Grid *grid, Draw *draw) {
    const Box chunks = {chunk_of_cell(draw->within->min), chunk_of_cell(draw->within->max)};
    for (Point chunk = chunks.min; chunk.y <= chunks.max.y; chunk.y++) {
        for (chunk.x = chunks.min.x; chunk.x <= chunks.max.x; chunk.x++) {
            if (reaches_chunk(grid, draw->enclosure, chunk)) {
                draw_from_chunk(grid, draw, chunk);
            }
        }
    }
}

static bool is_listed(const Grid *grid, const Point *chunks, int32_t count, Point chunk) {
    for (int32_t i = 0; i < count; i++) {
        if (grid_chunk(grid, chunks[i]) == grid_chunk(grid, chunk)) {
            return true;
        }
    }
    return false;
}

static void draw_from_nearest(Grid *grid, Draw *draw) {
    Point chunks[MOST_SEARCHED] = {chunk_of_cell(draw->enclosure.home)};
    int32_t count = 1;
    for (int32_t i = 0; i < count; i++) {
        draw_from_chunk(grid, draw, chunks[i]);
        for (Edge edge = 0; edge < EDGE_COUNT && count < MOST_SEARCHED; edge++) {
            const Point next = point_add(chunks[i], BEYOND[edge]);
            if (reaches_chunk(grid, draw->enclosure, next) &&
                !is_listed(grid, chunks, count, next)) {
                chunks[count++] = next;
            }
        }
    }
}

bool enclosure_find_room(Grid *grid, Point home, const Box *within, Dice *dice, Point *room) {
    Draw draw = {.enclosure = enclosure_of(grid, home), .within = within, .dice = dice};
    (within != NULL ? draw_from_box : draw_from_nearest)(grid, &draw);
    *room = draw.winner;
    return draw.count > 0;
}
