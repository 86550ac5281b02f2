/* Each short cut of the tick against the plain way to do the same. */
#include "base/geometry.h"
#include "mind/free_space.h"
#include "sim/core/bodies.h"
#include "sim/phases/phases.h"
#include "support/stage.h"

#include <string.h>

static Point random_point(Dice *dice, int32_t low, int32_t high) {
    const int32_t x = dice_range(dice, low, high);
    return (Point){x, dice_range(dice, low, high)};
}

static Stage *open_crowd(Space space, int32_t each) {
    Stage *stage = stage_open_with((WorldConfig){space, 5, plain_rules()});
    world_grow_landscape(stage->world, 4, 4);
    sow(stage->world, HERBIVORE(.size = 48, .speed = 100, .store = 100), each);
    sow(stage->world, HERBIVORE(.speed = 100, .store = 100), each);
    sow(stage->world, PLANT(), each / 4);
    return stage;
}

static bool plain_cell(const Grid *grid, Layer layer, Point cell) {
    cell = space_wrap_cell(&grid->space, cell);
    if (!grid_contains(grid, (Box){cell, cell})) {
        return layer == LAYER_SOLID;
    }
    return grid->table[cell.y / 64 * grid->chunks.x + cell.x / 64]->layers[layer][cell.y % 64] >>
               cell.x % 64 &
           1;
}

static void check_reading(const Grid *grid, Layer layer, Box box) {
    uint64_t rows[64];
    const bool has_any = grid_read(grid, layer, box, rows);
    uint64_t any = 0;
    for (int32_t y = box.min.y; y <= box.max.y; y++) {
        uint64_t row = 0;
        for (int32_t x = box.min.x; x <= box.max.x; x++) {
            row |= (uint64_t)plain_cell(grid, layer, (Point){x, y}) << (x - box.min.x);
        }
        assert_int_equal(rows[y - box.min.y], row);
        any |= row;
    }
    assert_int_equal(has_any, any != 0);
    assert_int_equal(grid_any(grid, layer, box), any != 0);
    assert_true(layer == LAYER_SOLID || any == 0 || grid_may_have_terrain(grid, box));
}

static void check_finding(const World *world, Box box) {
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(&world->grid, box, found);
    const Box buckets = {{box.min.x & ~3, box.min.y & ~3}, {box.max.x | 3, box.max.y | 3}};
    int32_t expected = 0;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        const Point cell =
            cell_of(space_near(&world->grid.space, body->position, cell_origin(box_center(box))));
        int32_t times = 0;
        for (int32_t j = 0; j < count; j++) {
            times += world_body_at(world, found[j]) == body;
        }
        assert_int_equal(times, box_holds(buckets, cell));
        expected += times;
    }
    assert_int_equal(count, expected);
}

/* Everybody has taken to the air, and many are over water. */
static void take_off(Stage *stage) {
    World *world = stage->world;
    world->rules.lifestyles = true;
    for (int32_t i = 0; i < world->species.count; i++) {
        Species *species = &world->species.items[i];
        species->lifestyle = species->diet == DIET_PLANT ? LIFESTYLE_NONE : LIFESTYLE_FLIER;
    }
    world_paint(world, (Box){{0, 0}, {world->grid.cells.x / 2, world->grid.cells.y - 1}},
                TERRAIN_WATER);
    stage_step(stage, 6);
    for (int32_t i = 0; i < world->animals.count; i++) {
        world->animals.items[i].orders = (Orders){0};
    }
}

/* A byte for each cell, worked out from the bodies. The caller frees it. */
static bool *map_closed_cells(const World *world, Layer terrain) {
    const Grid *grid = &world->grid;
    bool *closed = memory_allocate((size_t)grid->cells.x * (size_t)grid->cells.y, 1);
    for (int32_t i = 0; i < grid->cells.x * grid->cells.y; i++) {
        closed[i] = plain_cell(grid, terrain, (Point){i % grid->cells.x, i / grid->cells.x});
    }
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Box square = body_square(world_body(world, i));
        for (Point at = square.min; at.y <= square.max.y; at.y++) {
            for (at.x = square.min.x; at.x <= square.max.x; at.x++) {
                const Point cell = space_wrap_cell(&grid->space, at);
                closed[cell.y * grid->cells.x + cell.x] = true;
            }
        }
    }
    return closed;
}

TEST(only_rock_walls_and_bodies_are_closed_to_a_flier) {
    for (int32_t wraps = 0; wraps < 2; wraps++) {
        Stage *stage = open_crowd(wraps ? wrapping(1024, 1024) : walled(1000, 1080), 80);
        take_off(stage);
        const Grid *grid = &stage->world->grid;
        bool *closed = map_closed_cells(stage->world, LAYER_ROCK);
        Dice dice = {1};
        for (int32_t i = 0; i < 600; i++) {
            const Point corner = random_point(&dice, -40, 150);
            const Point size = random_point(&dice, 1, i % 2 ? 64 : 7);
            uint64_t rows[64];
            const bool has_any = grid_read_closed(
                grid, (Box){corner, point_add(corner, point_add(size, (Point){-1, -1}))}, true,
                rows);
            bool any = false;
            for (int32_t j = 0; j < size.x * size.y; j++) {
                const Point cell = space_wrap_cell(
                    &grid->space, point_add(corner, (Point){j % size.x, j / size.x}));
                const bool is_closed = !grid_contains(grid, (Box){cell, cell}) ||
                                       closed[cell.y * grid->cells.x + cell.x];
                assert_int_equal(rows[j / size.x] >> j % size.x & 1, is_closed);
                any |= is_closed;
            }
            assert_int_equal(has_any, any);
        }
        free(closed);
        stage_close(stage);
    }
}

TEST(the_grid_answers_for_a_box_as_for_its_cells) {
    for (int32_t wraps = 0; wraps < 2; wraps++) {
        Stage *stage = open_crowd(wraps ? wrapping(1024, 1024) : walled(1000, 1080), 80);
        Dice dice = {1};
        for (int32_t i = 0; i < 600; i++) {
            const Point corner = random_point(&dice, -40, 150);
            const Box box = {corner, point_add(corner, random_point(&dice, 0, i % 2 ? 63 : 6))};
            check_reading(&stage->world->grid, (Layer)(i % LAYER_COUNT), box);
            check_finding(stage->world, box);
        }
        stage_close(stage);
    }
}

TEST(room_is_the_free_share_of_each_way) {
    Dice dice = {2};
    const Space space = walled(400, 400);
    for (int32_t round = 0; round < 4000; round++) {
        Scene scene;
        scene_start(&scene, &space, 2 + round % 2);
        for (int32_t i = round % 9; i > 0; i--) {
            const Point corner = random_point(&dice, -5, 50);
            scene_add(&scene,
                      (Obstacle){{corner, point_add(corner, random_point(&dice, 0, 8))}, false});
        }
        const Point position = box_clamp(scene.bounds, random_point(&dice, 0, 400));
        const Room room = room_in_scene(&scene, position);
        for (int32_t way = 0; way < COMPASS_POINTS; way++) {
            const Point end = point_add(position, compass_offset(way, ROOM_RANGE));
            assert_int_equal(room.runs[way],
                             (int32_t)(ROOM_RANGE * scene_free_share(&scene, position, end)));
        }
    }
}

typedef struct {
    Point start, step, end;
    int32_t radius;
    bool blocked;
} PlainWalk;

static int compare_tickets(const void *a, const void *b) {
    return ((const Ticket *)a)->key < ((const Ticket *)b)->key ? -1 : 1;
}

/* Flips the square's cells, or only looks. True if any of them was solid. */
static bool touch_square(const Grid *grid, bool *solid, Point center, int32_t radius, bool flips) {
    bool any = false;
    for (int32_t i = 0; i < (2 * radius + 1) * (2 * radius + 1); i++) {
        const Point offset = {i % (2 * radius + 1) - radius, i / (2 * radius + 1) - radius};
        const Point cell = space_wrap_cell(&grid->space, point_add(cell_of(center), offset));
        if (!grid_contains(grid, (Box){cell, cell})) {
            return true;
        }
        any = any || solid[cell.y * grid->cells.x + cell.x];
        solid[cell.y * grid->cells.x + cell.x] ^= flips;
    }
    return any;
}

/* Pace by pace, in one queue, on a byte for each cell. The caller frees the result. */
static PlainWalk *walk_plainly(const World *world) {
    const Grid *grid = &world->grid;
    bool *solid = map_closed_cells(world, world->rules.lifestyles ? LAYER_ROCK : LAYER_TERRAIN);
    PlainWalk *walks = memory_allocate((size_t)world->animals.count, sizeof *walks);
    Tickets paces = {0};
    ARRAY_RESERVE(&paces, 1);
    for (int32_t i = 0; i < world->animals.count; i++) {
        const Body *body = &world->bodies[ANIMALS].items[i];
        const MoveOrder move = world->animals.items[i].move;
        const Point step =
            step_towards(space_offset(&grid->space, body->position, move.destination), move.speed);
        walks[i] = (PlainWalk){body->position, step, body->position, body_cell_radius(body), false};
        for (int32_t pace = 1; pace <= point_extent(step); pace++) {
            const int32_t moment = pace * (10000 / point_extent(step));
            const uint32_t lot = lottery_draw(world_lottery(world, PURPOSE_MOVEMENT), body->id);
            ARRAY_PUSH(&paces, (Ticket){(uint64_t)moment << 32 | lot, i, pace});
        }
    }
    qsort(paces.items, (size_t)paces.count, sizeof(Ticket), compare_tickets);
    for (const Ticket *pace = paces.items; pace < paces.items + paces.count; pace++) {
        PlainWalk *walk = &walks[pace->index];
        const Point next = point_add(walk->start, point_pace(walk->step, pace->detail));
        if (!walk->blocked && !point_equal(cell_of(next), cell_of(walk->end))) {
            touch_square(grid, solid, walk->end, walk->radius, true);
            walk->blocked = touch_square(grid, solid, next, walk->radius, false);
            touch_square(grid, solid, walk->blocked ? walk->end : next, walk->radius, true);
        }
        walk->end = walk->blocked ? walk->end : next;
    }
    free(paces.items);
    free(solid);
    return walks;
}

/* Returns how many were blocked. */
static int32_t compare_walks(World *world) {
    world->tick++;
    PlainWalk *walks = walk_plainly(world);
    move_animals(world);
    int32_t blocked = 0;
    for (int32_t i = 0; i < world->animals.count; i++) {
        assert_same_point(world->bodies[ANIMALS].items[i].position,
                          space_wrap(&world->grid.space, walks[i].end));
        blocked += walks[i].blocked;
    }
    free(walks);
    return blocked;
}

static void check_walking(World *world, int32_t top_speed, Dice *dice) {
    for (int32_t i = 0; i < world->animals.count; i++) {
        Body *body = &world->bodies[ANIMALS].items[i];
        const Point goal = space_wrap(&world->grid.space,
                                      point_add(body->position, random_point(dice, -200, 200)));
        world->animals.items[i].move = (MoveOrder){
            0, box_clamp(space_box(&world->grid.space), goal), dice_range(dice, 2, top_speed)};
        body->energy = body_store(body);
    }
    assert_true(compare_walks(world) > world->animals.count / 10);
}

TEST(walking_in_bands_is_walking_in_one_queue) {
    for (int32_t wraps = 0; wraps < 2; wraps++) {
        Stage *stage = open_crowd(wraps ? wrapping(3584, 9728) : walled(3600, 9304), 2100);
        world_set_threads(stage->world, 1 + 2 * wraps);
        Dice dice = {3};
        check_walking(stage->world, 105, &dice);
        check_walking(stage->world, 20, &dice);
        check_walking(stage->world, 50, &dice);
        take_off(stage);
        check_walking(stage->world, 105, &dice);
        assert_true(stage->world->bands.count >= 10);
        stage_close(stage);
    }
}

static void send_south(Stage *stage, Point start, int32_t speed) {
    const BodyId id = stage_put(stage, start.x, start.y,
                                HERBIVORE(.size = 48, .radius = 24, .speed = 100, .fill = 1));
    stage_animal(stage, id)->move = (MoveOrder){0, {start.x, start.y + 200}, speed};
}

TEST(a_sprinter_from_the_next_band_meets_a_slow_walker_in_time) {
    enum { EDGE = 2 * CHUNK_SIZE, LANES = 10 };
    Stage *stage = stage_open(8192);
    for (int32_t i = 0; i < FEWEST_BEYOND_CACHE; i++) {
        stage_put(stage, 50 + i % 160 * 50, 2 * EDGE + i / 160 * 50, HERBIVORE());
    }
    for (int32_t lane = 0; lane < LANES; lane++) {
        send_south(stage, (Point){100 + 100 * lane, EDGE - 1}, 105);
        send_south(stage, (Point){100 + 100 * lane, EDGE + (9 + lane) * CELL_SIZE}, CELL_SIZE);
    }
    assert_int_equal(compare_walks(stage->world), LANES);
    assert_int_equal(stage->world->bands.count, 8192 / EDGE);
    stage_close(stage);
}

TEST(sickness_takes_the_same_bodies_whatever_it_guesses) {
    uint64_t hashes[2];
    for (int32_t takes_all = 0; takes_all < 2; takes_all++) {
        Stage *stage = open_crowd(walled(2048, 2048), 200);
        for (int32_t cap = 380; cap > 20; cap = cap * 4 / 5) {
            for (int32_t i = 0; takes_all && i < WORLD_MAX_SPECIES; i++) {
                stage->world->sick_ranks[i] = 1001;
            }
            stage->world->rules.cap = cap;
            stage_step(stage, 1);
        }
        assert_true(world_census(stage->world, 0)->died[CAUSE_SICK] > 100);
        hashes[takes_all] = world_hash(stage->world);
        stage_close(stage);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static uint64_t hash_of_crowd(int32_t threads) {
    Stage *stage = open_crowd(wrapping(6144, 9216), 2100);
    sow(stage->world, CARNIVORE(.attack = 40, .speed = 30, .store = 30), 300);
    stage->world->rules.cap = 4400;
    world_set_threads(stage->world, threads);
    stage_step(stage, 6);
    const uint64_t hash = world_hash(stage->world);
    stage_close(stage);
    return hash;
}

TEST(a_large_world_is_the_same_on_any_number_of_threads) {
    assert_int_equal(hash_of_crowd(3), hash_of_crowd(1));
}

static void count_visit(World *world, int32_t animal) {
    world->animals.items[animal].next_order++;
}

TEST(going_by_the_grid_meets_each_animal_once) {
    Stage *stage = open_crowd(walled(6000, 9304), 2100);
    visit_animals(stage->world, count_visit);
    for (int32_t i = 0; i < stage->world->animals.count; i++) {
        assert_int_equal(stage->world->animals.items[i].next_order, 1);
    }
    stage_close(stage);
}

TEST(arranging_brings_neighbors_together_and_changes_nothing) {
    Stage *stage = open_crowd(walled(8192, 8192), 2100);
    World *world = stage->world;
    world->strays[ANIMALS] = 0;
    stage_step(stage, 2);
    const uint64_t hash = world_hash(world);
    world->strays[ANIMALS] = world->animals.count;
    arrange_by_place(world);
    assert_int_equal(world_hash(world), hash);
    int32_t jumps = 0;
    for (int32_t i = 1; i < world->animals.count; i++) {
        const Body *body = &world->bodies[ANIMALS].items[i];
        jumps += point_extent(point_subtract(body->position, body[-1].position)) >= CHUNK_SIZE;
    }
    assert_in_range(jumps, 1, 16 * 16);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_rock_walls_and_bodies_are_closed_to_a_flier),
        cmocka_unit_test(the_grid_answers_for_a_box_as_for_its_cells),
        cmocka_unit_test(room_is_the_free_share_of_each_way),
        cmocka_unit_test(walking_in_bands_is_walking_in_one_queue),
        cmocka_unit_test(a_sprinter_from_the_next_band_meets_a_slow_walker_in_time),
        cmocka_unit_test(sickness_takes_the_same_bodies_whatever_it_guesses),
        cmocka_unit_test(a_large_world_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(going_by_the_grid_meets_each_animal_once),
        cmocka_unit_test(arranging_brings_neighbors_together_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
