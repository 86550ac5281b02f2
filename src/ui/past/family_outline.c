#include "ui/past/family_outline.h"

#include "sim/past/naming.h"

enum { NONE = -1 };

/* The first is the animal itself, so each descendant's is one past its place in the family. */
typedef struct {
    const Relative *relative;
    int32_t above;
    int32_t living_lines; /* that part at it */
    int32_t shades[SHADE_COUNT];
    bool is_kept;
    int32_t holder, depth; /* the nearest kept node above it, and how many there are */
    int32_t first_below, next_beside;
    int32_t row;
} Node;

typedef struct {
    Node *items;
    int32_t count;
} Nodes;

static Nodes link_nodes(const Family *family) {
    const int32_t count = family->descendants.count + 1;
    Node *nodes = memory_allocate((size_t)count, sizeof *nodes);
    for (int32_t i = count - 1; i >= 0; i--) {
        Node *node = &nodes[i];
        node->relative = i > 0 ? &family->descendants.items[i - 1] : &family->self;
        node->above = i > 0 ? node->relative->above + 1 : NONE;
        node->first_below = node->next_beside = node->row = NONE;
        if (i > 0) {
            Node *above = &nodes[node->above];
            above->living_lines += node->relative->is_alive || node->relative->living > 0;
            above->shades[node->relative->life.shade] += node->relative->is_alive;
            for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
                above->shades[shade] += node->shades[shade];
            }
        }
    }
    return (Nodes){nodes, count};
}

static bool is_telling(Nodes nodes, const Node *node, const Names *names) {
    const Relative *relative = node->relative;
    const Life *above = &nodes.items[node->above].relative->life;
    const bool changes_shade = relative->life.parent == above->id &&
                               relative->life.shade != above->shade &&
                               node->shades[relative->life.shade] > 0;
    return node->above == 0 || relative->is_alive || node->living_lines > 1 || changes_shade ||
           names_find(names, relative->life.id) != NULL;
}

/* With none alive, dead ends are all that there is to show. */
static void choose_nodes(Nodes nodes, const Names *names) {
    const bool keeps_all =
        nodes.count - 1 <= OUTLINE_SMALL_FAMILY || nodes.items[0].relative->living == 0;
    nodes.items[0].is_kept = true;
    for (int32_t i = 1; i < nodes.count; i++) {
        Node *node = &nodes.items[i];
        const Node *above = &nodes.items[node->above];
        node->is_kept = keeps_all || is_telling(nodes, node, names);
        node->holder = above->is_kept ? node->above : above->holder;
        node->depth = nodes.items[node->holder].depth + 1;
    }
}

static int32_t count_rows(Nodes nodes, int32_t depth) {
    int32_t rows = 0;
    for (int32_t i = 0; i < nodes.count; i++) {
        rows += nodes.items[i].is_kept && nodes.items[i].depth <= depth;
    }
    return rows;
}

static void hang_nodes(Nodes nodes, int32_t depth) {
    for (int32_t i = nodes.count - 1; i > 0; i--) {
        Node *node = &nodes.items[i];
        if (node->is_kept && node->depth <= depth) {
            node->next_beside = nodes.items[node->holder].first_below;
            nodes.items[node->holder].first_below = i;
        }
    }
}

static void add_row(FamilyOutline *outline, Nodes nodes, Node *node) {
    OutlineRow *row = &outline->rows[outline->count];
    *row = (OutlineRow){*node->relative, node->depth, .above = RELATIVE_ROOT};
    memcpy(row->shades, node->shades, sizeof row->shades);
    if (node->depth > 0) {
        const Node *holder = &nodes.items[node->holder];
        const uint32_t own = node->relative->life.generation;
        const uint32_t next = holder->relative->life.generation + 1;
        row->above = holder->row;
        row->skipped = own > next ? own - next : 0;
    }
    node->row = outline->count++;
}

/* Depth first. NONE after the last. */
static int32_t next_node(Nodes nodes, int32_t i) {
    if (nodes.items[i].first_below != NONE) {
        return nodes.items[i].first_below;
    }
    while (i > 0 && nodes.items[i].next_beside == NONE) {
        i = nodes.items[i].holder;
    }
    return nodes.items[i].next_beside;
}

void family_outline_make(FamilyOutline *outline, const Family *family, const Names *names,
                         int32_t most_depth) {
    const Nodes nodes = link_nodes(family);
    choose_nodes(nodes, names);
    int32_t depth = 1;
    while (depth < most_depth && count_rows(nodes, depth + 1) <= OUTLINE_USUAL_ROWS) {
        depth++;
    }
    hang_nodes(nodes, depth);
    outline->count = 0;
    for (int32_t i = 0; i != NONE && outline->count < OUTLINE_MOST_ROWS; i = next_node(nodes, i)) {
        add_row(outline, nodes, &nodes.items[i]);
    }
    for (int32_t i = 1; i < nodes.count; i++) {
        Node *node = &nodes.items[i];
        if (node->row == NONE) {
            node->row = nodes.items[node->above].row;
            outline->rows[node->row].folded++;
        }
    }
    free(nodes.items);
}
