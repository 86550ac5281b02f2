/* All animals walk at once. Each follows a pixel line, with its paces spread evenly over the tick.
 * Only a pace into another cell, a crossing, can fail, so the crossings of all walkers are settled
 * in order of time, and whoever claims a cell first keeps it. Nobody pushes or slides.
 *
 * A large world is cut into bands, which are settled side by side. A band puts off each crossing
 * that another band's walkers might come near, and each that touches one already put off. Those
 * are settled last, in one queue, so the outcome is as if all of them had been. */
#include "base/bits.h"
#include "base/geometry.h"
#include "sim/core/bodies.h"
#include "sim/ecology/habitat.h"
#include "sim/phases/parallel_pass.h"
#include "sim/phases/phases.h"

enum {
    MOMENTS_IN_A_TICK = 10000,
    MAX_SQUARE = 2 * MAX_CELL_RADIUS + 1,
    HELD_WORDS = 4096,
};

static Point walk_step(const Walk *walk) {
    return (Point){walk->step.x, walk->step.y};
}

/* Its position after some paces, not yet wrapped. */
static inline Point walk_position(const Walk *walk, int32_t paces) {
    return point_add(walk->start, point_pace(walk_step(walk), paces));
}

/* True if the walk leaves its cell. */
static inline bool plan_walk(World *world, Body *body) {
    Animal *animal = world_animal_of(world, body);
    if (animal->orders.move.speed > 0 || animal->orders.stop) {
        animal->move = animal->orders.move;
    }
    body->stride = (SmallOffset){0};
    if (animal->move.speed == 0) {
        return false;
    }
    const Point way = space_offset(&world->grid.space, body->position, animal->move.destination);
    const Point step = step_towards(way, habitat_pace(world, body, animal, animal->move.speed));
    world->walks.items[body - world->bodies[ANIMALS].items] =
        (Walk){body->position,
               {(int8_t)step.x, (int8_t)step.y},
               false,
               world_crosses_water(world, body, animal)};
    return !point_equal(cell_of(body->position), cell_of(point_add(body->position, step)));
}

DEFINE_PARALLEL_PASS(plan_walks, plan_walk)

/* The paces after which the line is `pixels` along an axis on which it covers `span` in all. */
static int32_t paces_to_cover(int32_t pixels, int32_t span, int32_t paces) {
    return pixels > span ? INT32_MAX : (paces * (2 * pixels - 1) + 2 * span - 1) / (2 * span);
}

/* To the first pixel of the next cell. */
static int32_t pixels_to_edge(int32_t start, int32_t step) {
    return step > 0 ? CELL_SIZE - start % CELL_SIZE : start % CELL_SIZE + 1;
}

static void queue_crossings(const World *world, int32_t animal, uint64_t lottery, Queue *queue) {
    const Walk *walk = &world->walks.items[animal];
    const Point span = {abs(walk->step.x), abs(walk->step.y)};
    const int32_t paces = point_extent(span);
    const uint32_t lot = lottery_draw(lottery, world->bodies[ANIMALS].items[animal].id);
    Point edge = {pixels_to_edge(walk->start.x, walk->step.x),
                  pixels_to_edge(walk->start.y, walk->step.y)};
    while (edge.x <= span.x || edge.y <= span.y) {
        const Point at = {paces_to_cover(edge.x, span.x, paces),
                          paces_to_cover(edge.y, span.y, paces)};
        const int32_t pace = int_min(at.x, at.y);
        const int32_t moment = pace * (MOMENTS_IN_A_TICK / paces);
        queue_add(queue, (Ticket){(uint64_t)moment << 32 | lot, animal, pace});
        edge = point_add(edge, cell_origin((Point){at.x == pace, at.y == pace}));
    }
}

/* The terrain in the square that is nearest to its center. */
static Blocker terrain_in(const Grid *grid, Layer layer, Point center, int32_t radius) {
    const Box square = box_around(center, radius);
    uint64_t rows[MAX_SQUARE];
    grid_read(grid, layer, square, rows);
    Blocker blocker = {.kind = BLOCKER_WALL};
    int64_t nearest = INT64_MAX;
    for (int32_t y = -radius; y <= radius; y++) {
        for (uint64_t left = rows[radius + y]; left != 0; left &= left - 1) {
            const Point offset = {bits_lowest(left) - radius, y};
            if (point_norm(offset) < nearest) {
                nearest = point_norm(offset);
                const Point cell = space_wrap_cell(&grid->space, point_add(center, offset));
                blocker = (Blocker){BLOCKER_TERRAIN, NOBODY, cell, 0};
            }
        }
    }
    return blocker;
}

/* `walker` is off the grid, and stands where it tried to go. */
static Blocker find_blocker(const World *world, const Body *walker, bool crosses_water) {
    const Grid *grid = &world->grid;
    if (!grid_contains(grid, body_square(walker))) {
        return (Blocker){.kind = BLOCKER_WALL};
    }
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(grid, box_grow(body_square(walker), MAX_CELL_RADIUS), found);
    for (int32_t i = 0; i < count; i++) {
        const Body *other = world_body_at(world, found[i]);
        if (body_gap(&grid->space, walker, other) < 0) {
            return (Blocker){BLOCKER_BODY, other->id, cell_of(other->position),
                             body_cell_radius(other)};
        }
    }
    return terrain_in(grid, crosses_water ? LAYER_ROCK : LAYER_TERRAIN, cell_of(walker->position),
                      body_cell_radius(walker));
}

static void settle_crossing(World *world, Ticket crossing) {
    _Static_assert(MAX_CELL_RADIUS <= 3, "grid_try_slide knows squares of up to 7 rows");
    const Space *space = &world->grid.space;
    Walk *walk = &world->walks.items[crossing.index];
    Body *body = &world->bodies[ANIMALS].items[crossing.index];
    if (walk->blocked) {
        return;
    }
    const Point next = space_wrap(space, walk_position(walk, crossing.detail));
    if (!(walk->crosses_water && world->animals.items[crossing.index].is_afloat) &&
        grid_try_slide(&world->grid, cell_of(body->position), cell_of(next),
                       body_cell_radius(body))) {
        body->position = next;
        return;
    }
    bodies_lift(world, body);
    body->position = next;
    if (grid_is_closed(&world->grid, body_square(body), walk->crosses_water)) {
        world->animals.items[crossing.index].events.blocker =
            find_blocker(world, body, walk->crosses_water);
        brain_log_note_block(world, body);
        body->position = space_wrap(space, walk_position(walk, crossing.detail - 1));
        walk->blocked = true;
    }
    bodies_put_down(world, body);
}

/* Crossings come in order of time, and so from all over memory. */
static void prefetch_crossings(const World *world, const Ticket *next, int32_t left) {
    enum { SOON = 6, LATER = 12 };
    if (left > LATER) {
        memory_prefetch(&world->walks.items[next[LATER].index], 1);
        memory_prefetch(&world->bodies[ANIMALS].items[next[LATER].index].position, 1);
        memory_prefetch(&world->bodies[ANIMALS].items[next[LATER].index].radius, 1);
        grid_prefetch(&world->grid, cell_of(world->walks.items[next[SOON].index].start));
    }
}

/* ---- Bands */

typedef struct {
    World *world;
    int32_t rows;   /* of cells in a band */
    int32_t margin; /* cells at a band's edge that a crossing may share with another band's */
} Banding;

/* A bit for each block of 8 x 8 cells. Far blocks share bits, which only puts off a few more. */
typedef struct {
    uint64_t words[HELD_WORDS];
} HeldBlocks;

/* Whether a crossing to this cell is put off. If so, it holds the blocks that it touches. */
static bool try_put_off(HeldBlocks *held, const Grid *grid, Point cell, bool is_near_edge) {
    _Static_assert(2 * (MAX_CELL_RADIUS + 1) <= 8, "the corners must lie in every block touched");
    const Box touched = box_around(cell, MAX_CELL_RADIUS + 1);
    const int32_t xs[] = {int_wrap(touched.min.x, grid->cells.x),
                          int_wrap(touched.max.x, grid->cells.x)};
    uint32_t blocks[4];
    uint64_t is_held = is_near_edge;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t row = (i < 2 ? touched.min.y : touched.max.y) >> 3;
        blocks[i] = (uint32_t)(row * (grid->cells.x / 8 + 1) + xs[i % 2] / 8) % (64 * HELD_WORDS);
        is_held |= held->words[blocks[i] / 64] >> blocks[i] % 64 & 1;
    }
    for (int32_t i = 0; is_held && i < 4; i++) {
        held->words[blocks[i] / 64] |= UINT64_C(1) << blocks[i] % 64;
    }
    return is_held;
}

/* Leaves in the band's queue only those put off. */
static void settle_inner_crossings(const Banding *banding, int32_t band, Queue *queue) {
    World *world = banding->world;
    const int32_t top = band * banding->rows + banding->margin;
    const int32_t end = int_min((band + 1) * banding->rows, world->grid.cells.y) - banding->margin;
    HeldBlocks held = {{0}};
    const int32_t count = queue->tickets.count;
    int32_t kept = 0;
    queue_sort(queue);
    for (int32_t i = 0; i < count; i++) {
        prefetch_crossings(world, &queue->tickets.items[i], count - i);
        const Ticket crossing = queue->tickets.items[i];
        const Point cell =
            cell_of(walk_position(&world->walks.items[crossing.index], crossing.detail));
        if (try_put_off(&held, &world->grid, cell, cell.y < top || cell.y >= end)) {
            queue->tickets.items[kept++] = crossing;
        } else {
            settle_crossing(world, crossing);
        }
    }
    queue->tickets.count = kept;
}

static void settle_bands(void *context, int32_t first, int32_t end) {
    const Banding *banding = context;
    const uint64_t lottery = world_lottery(banding->world, PURPOSE_MOVEMENT);
    for (int32_t i = first; i < end; i++) {
        Band *band = &banding->world->bands.items[i];
        Queue crossings =
            band->crossings; /* a copy, as its neighbors in memory are other threads' */
        queue_clear(&crossings);
        for (int32_t j = 0; j < band->walkers.count; j++) {
            queue_crossings(banding->world, band->walkers.items[j], lottery, &crossings);
        }
        band->walkers.count = 0;
        settle_inner_crossings(banding, i, &crossings);
        band->crossings = crossings;
    }
}

/* Queues what is left. */
static void settle_most_in_bands(World *world, const BitSet *walkers) {
    Banding banding = {world, CHUNK_CELLS * int_clamp(world->grid.chunks.y / 16, 2, 8), 0};
    const int32_t count = (world->grid.cells.y + banding.rows - 1) / banding.rows;
    while (world->bands.count < count) {
        ARRAY_PUSH(&world->bands, (Band){0});
    }
    int32_t longest_step = 0;
    FOR_EACH_MEMBER(i, walkers) {
        const Walk *walk = &world->walks.items[i];
        ARRAY_PUSH(&world->bands.items[cell_of(walk->start).y / banding.rows].walkers, i);
        longest_step = int_max(longest_step, abs(walk->step.y));
    }
    banding.margin = longest_step / CELL_SIZE + 1 + 2 * (MAX_CELL_RADIUS + 1);
    pool_run(world->pool, count, 1, settle_bands, &banding);
    for (const Band *band = world->bands.items; band < world->bands.items + count; band++) {
        for (int32_t i = 0; i < band->crossings.tickets.count; i++) {
            queue_add(&world->queue, band->crossings.tickets.items[i]);
        }
    }
}

/* True if the walk has starved it. */
static inline bool finish_walk(World *world, Body *body) {
    const Space *space = &world->grid.space;
    Animal *animal = world_animal_of(world, body);
    if (animal->move.speed == 0) {
        return false;
    }
    const Walk *walk = &world->walks.items[body - world->bodies[ANIMALS].items];
    if (!walk->blocked) {
        body->position = space_wrap(space, point_add(walk->start, walk_step(walk)));
    }
    const Point covered = space_offset(space, walk->start, body->position);
    body->stride = (SmallOffset){(int8_t)covered.x, (int8_t)covered.y};
    if (walk->step.x != 0 || walk->step.y != 0) {
        body->heading = walk->step;
    }
    const bool glides = walk->crosses_water &&
                        (animal->is_afloat || world_lifestyle(world, body) == LIFESTYLE_FLIER);
    const double cost =
        body_move_cost(body, animal->move.speed, point_length(covered)) / (glides ? 2 : 1);
    if (walk->blocked || point_equal(body->position, animal->move.destination)) {
        animal->events.happened |= walk->blocked ? EVENT_BLOCKED : EVENT_ARRIVED;
        animal->events.move = animal->move;
        animal->move = (MoveOrder){0};
        if (!walk->blocked) {
            brain_log_note_arrival(world, body);
        }
    }
    return !bodies_charge(world, body, ACCOUNT_MOVING, cost);
}

DEFINE_PARALLEL_PASS(finish_walks, finish_walk)

void move_animals(World *world) {
    Queue *crossings = &world->queue;
    queue_clear(crossings);
    ARRAY_RESERVE(&world->walks, world->animals.count);
    const BitSet *walkers = parallel_pass(world, ANIMALS, plan_walks);
    if (world->animals.count >= FEWEST_BEYOND_CACHE) {
        settle_most_in_bands(world, walkers);
    } else {
        const uint64_t lottery = world_lottery(world, PURPOSE_MOVEMENT);
        FOR_EACH_MEMBER(i, walkers) {
            queue_crossings(world, i, lottery, crossings);
        }
    }
    queue_sort(crossings);
    for (int32_t i = 0; i < crossings->tickets.count; i++) {
        prefetch_crossings(world, &crossings->tickets.items[i], crossings->tickets.count - i);
        settle_crossing(world, crossings->tickets.items[i]);
    }
    const BitSet *starved = parallel_pass(world, ANIMALS, finish_walks);
    FOR_EACH_MEMBER(i, starved) {
        bodies_kill(world, &world->bodies[ANIMALS].items[i], CAUSE_STARVED);
    }
}
