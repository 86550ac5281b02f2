#include "nav/search.h"

#include "base/hash.h"
#include "nav/jump.h"

#include <string.h>

/* Their ratio is within 1e-12 of the root of 2. */
enum { STRAIGHT_COST = 665857, DIAGONAL_COST = 941664 };
enum { NO_PARENT = -1, FIRST_TABLE_SIZE = 64 };

Search *search_create(void) {
    return memory_allocate(1, sizeof(Search));
}

Search *search_clone(const Search *search) {
    if (search == NULL) {
        return NULL;
    }
    Search *clone = search_create();
    *clone = (Search){
        .status = search->status, .cell_radius = search->cell_radius, .goal = search->goal};
    ARRAY_COPY(&clone->bodies, &search->bodies);
    ARRAY_COPY(&clone->nodes, &search->nodes);
    ARRAY_COPY(&clone->path, &search->path);
    ARRAY_COPY(&clone->open, &search->open);
    ARRAY_COPY(&clone->table, &search->table);
    return clone;
}

void search_destroy(Search *search) {
    if (search != NULL) {
        free(search->bodies.items);
        free(search->nodes.items);
        free(search->path.items);
        free(search->open.items);
        free(search->table.items);
        free(search);
    }
}

static bool is_in_scene(const Space *space, const Scene *scene, Box cells) {
    for (int32_t i = 0; i < scene->count; i++) {
        const Box seen = scene->obstacles[i].cells;
        if (!box_is_empty(box_intersect(seen, space_cells_near(space, cells, seen.min)))) {
            return true;
        }
    }
    return false;
}

/* When there is no room for all, those seen longest ago are forgotten. */
void search_note_bodies(Search *search, const Space *space, const Scene *scene) {
    int32_t kept = 0;
    for (int32_t i = int_max(0, search->bodies.count + scene->count - SEARCH_MAX_BODIES);
         i < search->bodies.count; i++) {
        const Obstacle body = search->bodies.items[i];
        if (body.rooted && !is_in_scene(space, scene, body.cells)) {
            search->bodies.items[kept++] = body;
        }
    }
    search->bodies.count = kept;
    for (int32_t i = 0; i < scene->count; i++) {
        ARRAY_PUSH(&search->bodies, scene->obstacles[i]);
    }
}

bool search_forget_animals(Search *search) {
    const int32_t before = search->bodies.count;
    search->bodies.count = 0;
    for (int32_t i = 0; i < before; i++) {
        if (search->bodies.items[i].rooted) {
            search->bodies.items[search->bodies.count++] = search->bodies.items[i];
        }
    }
    return search->bodies.count < before;
}

/* The order is total, so the heap's own layout never shows. Deeper nodes win ties. */
static bool comes_before(SearchEntry a, SearchEntry b) {
    if (a.estimate != b.estimate) {
        return a.estimate < b.estimate;
    }
    return a.cost != b.cost ? a.cost > b.cost : a.node < b.node;
}

static void push_open(Search *search, SearchEntry entry) {
    ARRAY_PUSH(&search->open, entry);
    SearchEntry *heap = search->open.items;
    int32_t at = search->open.count - 1;
    for (; at > 0 && comes_before(entry, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static SearchEntry pop_open(Search *search) {
    SearchEntry *heap = search->open.items;
    const SearchEntry first = heap[0];
    const int32_t count = --search->open.count;
    int32_t at = 0;
    for (int32_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], heap[count])) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return first;
}

static int32_t *table_slot(const Search *search, Point cell) {
    const uint64_t mask = (uint64_t)search->table.count - 1;
    uint64_t at = hash_mix((uint64_t)cell.x << 32 | (uint32_t)cell.y) & mask;
    int32_t *table = search->table.items;
    while (table[at] != 0 && !point_equal(search->nodes.items[table[at] - 1].cell, cell)) {
        at = (at + 1) & mask;
    }
    return &table[at];
}

static void resize_table(Search *search, int32_t size) {
    ARRAY_RESERVE(&search->table, size);
    search->table.count = size;
    memset(search->table.items, 0, (size_t)size * sizeof *search->table.items);
    for (int32_t i = 0; i < search->nodes.count; i++) {
        *table_slot(search, search->nodes.items[i].cell) = i + 1;
    }
}

void search_index_nodes(Search *search) {
    int32_t size = FIRST_TABLE_SIZE;
    while (size < 2 * search->nodes.count) {
        size *= 2;
    }
    resize_table(search, size);
}

static int64_t cost_of(Point cells) {
    const int64_t diagonal = int_min(abs(cells.x), abs(cells.y));
    return diagonal * DIAGONAL_COST + (point_extent(cells) - diagonal) * STRAIGHT_COST;
}

static int64_t least_cost_left(const Search *search, const Space *space, Point cell) {
    const Box goal = space_cells_near(space, search->goal, cell);
    return cost_of(point_subtract(box_clamp(goal, cell), cell));
}

/* Keeps the node if it is the best way to its cell so far. */
static void offer(Search *search, const Space *space, SearchNode node) {
    if (2 * search->nodes.count >= search->table.count) {
        resize_table(search, 2 * search->table.count);
    }
    int32_t *slot = table_slot(search, node.cell);
    if (*slot == 0) {
        ARRAY_PUSH(&search->nodes, node);
        *slot = search->nodes.count;
    } else if (node.cost < search->nodes.items[*slot - 1].cost) {
        search->nodes.items[*slot - 1] = node;
    } else {
        return;
    }
    const int64_t estimate = node.cost + least_cost_left(search, space, node.cell);
    push_open(search, (SearchEntry){estimate, node.cost, *slot - 1});
}

void search_begin(Search *search, const Land *land, int32_t cell_radius, Point start, Box goal) {
    search->status = SEARCH_WORKING;
    search->cell_radius = cell_radius;
    search->goal = goal;
    search->nodes.count = 0;
    search->path.count = 0;
    search->open.count = 0;
    resize_table(search, FIRST_TABLE_SIZE);
    offer(search, land->space, (SearchNode){.cell = start, .parent = NO_PARENT});
}

static void expand(Search *search, Clearance *clearance, int32_t index) {
    const Space *space = clearance->land->space;
    const SearchNode node = search->nodes.items[index];
    Point directions[JUMP_MAX_DIRECTIONS];
    const int32_t count = jump_directions(clearance, node.cell, node.direction, directions);
    for (int32_t i = 0; i < count; i++) {
        const int32_t steps = jump(clearance, search->goal, node.cell, directions[i]);
        if (steps > 0) {
            const Point way = point_scale(directions[i], steps);
            const Point cell = space_wrap_cell(space, point_add(node.cell, way));
            offer(search, space,
                  (SearchNode){node.cost + cost_of(way), cell, directions[i], steps, index});
        }
    }
}

/* Backwards from the goal, with a point at each turn. */
static void trace_path(Search *search, const Space *space, const SearchNode *node) {
    Point direction = {0, 0};
    int32_t leg = 0;
    for (; node->parent != NO_PARENT; node = &search->nodes.items[node->parent]) {
        for (int32_t back = 0; back < node->steps; back++, leg++) {
            if (!point_equal(node->direction, direction) || leg == SEARCH_LONGEST_LEG) {
                direction = node->direction;
                leg = 0;
                const Point cell = point_subtract(node->cell, point_scale(direction, back));
                ARRAY_PUSH(&search->path, space_wrap_cell(space, cell));
            }
        }
    }
}

/* Saves flooding the whole world for a goal in the middle of a pond. */
static bool has_room(Clearance *clearance, Box cells) {
    for (Point cell = cells.min; cell.y <= cells.max.y; cell.y++) {
        for (cell.x = cells.min.x; cell.x <= cells.max.x; cell.x++) {
            if (clearance_is_free(clearance, cell)) {
                return true;
            }
        }
    }
    return false;
}

static void prepare(Search *search, const Land *land, Clearance *clearance) {
    clearance_start(clearance, land, search->cell_radius, search->bodies.items,
                    search->bodies.count);
    if (search->status == SEARCH_WORKING && !has_room(clearance, search->goal)) {
        search->status = SEARCH_NO_WAY;
    }
}

static void take_best_node(Search *search, Clearance *clearance, int32_t all_nodes) {
    if (search->open.count == 0 || search->nodes.count > all_nodes) {
        search->status = SEARCH_NO_WAY;
        return;
    }
    const SearchEntry entry = pop_open(search);
    const SearchNode *node = &search->nodes.items[entry.node];
    if (entry.estimate == entry.cost) {
        trace_path(search, clearance->land->space, node);
        search->status = SEARCH_FOUND;
    } else if (entry.cost == node->cost) { /* or a better way there has been found since */
        expand(search, clearance, entry.node);
    }
}

SearchStatus search_advance(Search *search, const Land *land, SearchLimits limits) {
    Clearance clearance;
    prepare(search, land, &clearance);
    for (int32_t done = 0; done < limits.turn_nodes && search->status == SEARCH_WORKING; done++) {
        take_best_node(search, &clearance, limits.all_nodes);
    }
    return search->status;
}

static int64_t work_done(const Search *search, const Clearance *clearance) {
    enum { NODE_WORK = 5, TILE_WORK = 40, BODIES_PER_WORK = 3, LOOK_UPS_PER_WORK = 2 };
    return (int64_t)search->nodes.count * NODE_WORK + clearance->look_ups / LOOK_UPS_PER_WORK +
           clearance->builds * (TILE_WORK + clearance->body_count / BODIES_PER_WORK);
}

int64_t search_spend(Search *search, const Land *land, int64_t most_work) {
    Clearance clearance;
    prepare(search, land, &clearance);
    while (search->status == SEARCH_WORKING && work_done(search, &clearance) < most_work) {
        take_best_node(search, &clearance, INT32_MAX);
    }
    return work_done(search, &clearance);
}

int32_t search_extent(const Search *search, const Space *space, Point cell) {
    int32_t farthest = 0;
    for (int32_t i = 0; search != NULL && i < search->nodes.count; i++) {
        const Point offset =
            space_cell_offset(space, cell_origin(cell), cell_origin(search->nodes.items[i].cell));
        farthest = int_max(farthest, point_extent(offset));
    }
    return farthest;
}

uint64_t search_hash(uint64_t hash, const Search *search) {
    if (search == NULL) {
        return hash;
    }
    hash = hash_add(hash_add(hash, search->status), (uint64_t)search->cell_radius);
    hash = hash_bytes(hash, &search->goal, sizeof search->goal);
    for (int32_t i = 0; i < search->bodies.count; i++) {
        const Obstacle *body = &search->bodies.items[i];
        hash = hash_add(hash_bytes(hash, &body->cells, sizeof body->cells), body->rooted);
    }
    hash = hash_bytes(hash, search->nodes.items, (size_t)search->nodes.count * sizeof(SearchNode));
    hash = hash_bytes(hash, search->path.items, (size_t)search->path.count * sizeof(Point));
    return hash_add(hash, (uint64_t)search->open.count);
}
