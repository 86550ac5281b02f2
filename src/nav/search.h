/* `search`: a shortest path over the cells, for a walker of any size. A diagonal step counts as the
 * root of 2, and never cuts a blocked corner. It is A* over jump points, and can stop after any
 * node and carry on in a later turn. All cells here are the world's. */
#ifndef NAV_SEARCH_H
#define NAV_SEARCH_H

#include "base/memory.h"
#include "nav/land.h"
#include "nav/scene.h"

enum {
    SEARCH_MAX_BODIES = 128,
    SEARCH_LONGEST_LEG = 24, /* cells: under half of the smallest world that wraps */
};

typedef enum { SEARCH_WORKING, SEARCH_FOUND, SEARCH_NO_WAY } SearchStatus;

typedef struct {
    int64_t cost; /* of the best way here so far */
    Point cell;
    Point direction; /* of the jump here from its parent */
    int32_t steps, parent;
} SearchNode;

typedef struct {
    int64_t estimate, cost;
    int32_t node;
} SearchEntry;

typedef struct {
    int32_t turn_nodes; /* expanded in one call */
    int32_t all_nodes;  /* after which it gives up */
} SearchLimits;

typedef struct {
    SearchStatus status;
    int32_t cell_radius;
    Box goal;               /* any of these cells will do */
    ARRAY(Obstacle) bodies; /* to go around */
    ARRAY(SearchNode) nodes;
    ARRAY(Point) path; /* the ends of the legs still to walk, the next one last */

    /* These follow from the nodes. */
    ARRAY(SearchEntry) open; /* a heap */
    ARRAY(int32_t) table;    /* 1 + a node's index, by its cell */
} Search;

/* The caller owns the result. */
Search *search_create(void);
Search *search_clone(const Search *search); /* NULL for NULL */
void search_destroy(Search *search);        /* accepts NULL */

/* The bodies to go around become the scene's obstacles, and the rooted ones from before. */
void search_note_bodies(Search *search, const Space *space, const Scene *scene);

/* Keeps only the rooted bodies. False if there were no others. */
bool search_forget_animals(Search *search);

void search_begin(Search *search, const Land *land, int32_t cell_radius, Point start, Box goal);
SearchStatus search_advance(Search *search, const Land *land, SearchLimits limits);

/* Advances a search that has just begun until it ends, or its work has passed `most_work`. Returns
 * that work, whose unit takes about 35 ns. `make bench ARGS=slow-brains` shows whether it does. */
int64_t search_spend(Search *search, const Land *land, int64_t most_work);

/* Builds the table, for a search whose nodes were filled in from outside. */
void search_index_nodes(Search *search);

/* Cells from `cell` to the farthest node. 0 for NULL. */
int32_t search_extent(const Search *search, const Space *space, Point cell);

uint64_t search_hash(uint64_t hash, const Search *search); /* accepts NULL */

#endif
