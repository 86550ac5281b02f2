/* `search` and the one-cell walker, against a plain Dijkstra on random maps. */
#include "nav/route.h"
#include "nav/search.h"
#include "support/ways.h"

static const SearchLimits UNLIMITED = {INT32_MAX, INT32_MAX};

typedef struct {
    World *world;
    Land land;
    Scene bodies;
    CellMap map; /* as the walker's center meets it */
    Point start;
    Box goal;
    Dice dice;
} Problem;

static Space random_space(bool wraps, Dice *dice) {
    Space space = {.wraps = wraps};
    space.size.x = wraps ? CHUNK_SIZE * dice_range(dice, 1, 2) : 8 * dice_range(dice, 10, 150);
    space.size.y = wraps ? CHUNK_SIZE * dice_range(dice, 1, 2) : 8 * dice_range(dice, 10, 100);
    return space;
}

/* From bare ground to more specks, blocks and long walls than leave a way through. */
static void scatter_terrain(World *world, int32_t cell_radius, Dice *dice) {
    const Space space = world_space(world);
    const int32_t longest = 1 << dice_range(dice, 0, 6);
    const int32_t room = (2 * cell_radius + 2) * (2 * cell_radius + longest);
    const int32_t most = world->grid.cells.x * world->grid.cells.y / room;
    for (int32_t i = dice_range(dice, 0, most); i > 0; i--) {
        Box cells = box_around(cell_of(random_point(world, dice)), 0);
        *(dice_one_in(dice, 2) ? &cells.max.x : &cells.max.y) += dice_range(dice, 0, longest - 1);
        world_paint(world, box_intersect(cells, box_cells(space_box(&space))),
                    i % 2 == 0 ? TERRAIN_ROCK : TERRAIN_WATER);
    }
}

static void scatter_bodies(Problem *problem, CellMap *map, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Box square =
            box_around(cell_of(random_point(problem->world, &problem->dice)), 2 + i % 2);
        if (grid_contains(&problem->world->grid, square)) {
            scene_add(&problem->bodies, (Obstacle){square, true});
            map_fill(map, square, 1);
        }
    }
}

/* Almost always a free one. */
static Point random_cell(Problem *problem) {
    Point cell = {0, 0};
    for (int32_t i = 0; i == 0 || (i < 50 && map_at(&problem->map, cell) != NOBODY); i++) {
        cell = cell_of(random_point(problem->world, &problem->dice));
    }
    return cell;
}

/* False if the walker has nowhere to start. It must be closed either way. */
static bool pose(Problem *problem, uint64_t seed, int32_t cell_radius, bool wraps, int32_t bodies) {
    Dice *dice = &problem->dice;
    *dice = (Dice){hash_mix(seed)};
    problem->world = world_create(&(WorldConfig){random_space(wraps, dice), seed, plain_rules()});
    problem->land = grid_land(&problem->world->grid, false);
    scatter_terrain(problem->world, cell_radius, dice);
    scene_start(&problem->bodies, problem->land.space, cell_radius);
    CellMap map = map_world(problem->world);
    scatter_bodies(problem, &map, bodies);
    problem->map = map_for_walker(&map, cell_radius);
    free(map.cells);
    problem->start = random_cell(problem);
    problem->goal = box_around(random_cell(problem), 0);
    return map_at(&problem->map, problem->start) == NOBODY;
}

static void close_problem(Problem *problem) {
    free(problem->map.cells);
    world_destroy(problem->world);
}

static Search *begin(const Problem *problem) {
    Search *search = search_create();
    search_note_bodies(search, problem->land.space, &problem->bodies);
    search_begin(search, &problem->land, problem->bodies.cell_radius, problem->start,
                 problem->goal);
    return search;
}

static double step_length(const Problem *problem, Point from, Point step) {
    assert_int_equal(point_extent(step), 1);
    assert_true(map_allows_step(&problem->map, from, step));
    return sqrt((double)point_norm(step));
}

/* Walks the path cell by cell. */
static double path_length(const Problem *problem, const Search *search) {
    const Space *space = problem->land.space;
    Point cell = problem->start;
    double length = 0;
    for (int32_t i = search->path.count - 1; i >= 0; i--) {
        const Point leg =
            space_cell_offset(space, cell_origin(cell), cell_origin(search->path.items[i]));
        const Point step = {int_sign(leg.x), int_sign(leg.y)};
        assert_same_point(point_scale(step, point_extent(leg)), leg);
        for (int32_t j = 0; j < point_extent(leg); j++) {
            length += step_length(problem, cell, step);
            cell = point_add(cell, step);
        }
    }
    assert_true(box_holds(space_cells_near(space, problem->goal, cell), cell));
    return length;
}

static SearchStatus compare_with_dijkstra(const Problem *problem) {
    const double shortest = way_length(&problem->map, problem->start, problem->goal);
    Search *search = begin(problem);
    const SearchStatus status = search_advance(search, &problem->land, UNLIMITED);
    const double length = status == SEARCH_FOUND ? path_length(problem, search) : INFINITY;
    search_destroy(search);
    if (length != shortest && !(fabs(length - shortest) < 1e-6)) {
        fail_msg("seed %d: %f long, not %f", (int)world_seed(problem->world), length, shortest);
    }
    return status;
}

TEST(it_finds_a_shortest_path_or_that_there_is_none) {
    static const int32_t RADII[] = {0, 2, 3};
    enum { SEEDS = 1800 };
    int32_t outcomes[SEARCH_NO_WAY + 1] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Problem problem;
        if (pose(&problem, seed, RADII[seed % 3], seed % 2 == 0, seed % 5 < 2 ? 12 : 0)) {
            if (seed % 7 < 3) {
                const Point center = cell_of(random_point(problem.world, &problem.dice));
                problem.goal = box_around(center, dice_range(&problem.dice, 0, 7));
            }
            outcomes[compare_with_dijkstra(&problem)]++;
        }
        close_problem(&problem);
    }
    assert_between(outcomes[SEARCH_FOUND], SEEDS / 2.0, SEEDS);
    assert_between(outcomes[SEARCH_NO_WAY], SEEDS / 20.0, SEEDS);
}

/* Each turn is taken by a copy, so all that it needs must be in the search itself. */
static uint64_t hash_in_turns(const Problem *problem, int32_t turn_nodes) {
    const SearchLimits limits = {turn_nodes, INT32_MAX};
    Search *search = begin(problem);
    while (search_advance(search, &problem->land, limits) == SEARCH_WORKING) {
        Search *copy = search_clone(search);
        search_destroy(search);
        search = copy;
    }
    const uint64_t hash = search_hash(0, search);
    search_destroy(search);
    return hash;
}

TEST(stopping_after_any_number_of_nodes_changes_nothing) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        Problem problem;
        if (pose(&problem, seed, (int32_t)(seed / 2 % 4), seed % 2 == 0, 6)) {
            const uint64_t at_once = hash_in_turns(&problem, INT32_MAX);
            assert_int_equal(hash_in_turns(&problem, 1), at_once);
            assert_int_equal(hash_in_turns(&problem, dice_range(&problem.dice, 2, 50)), at_once);
        }
        close_problem(&problem);
    }
}

TEST(it_gives_up_at_its_limit) {
    World *world = world_create(&(WorldConfig){walled(8192, 512), 1, plain_rules()});
    const Land land = grid_land(&world->grid, false);
    Search *search = search_create();
    search_begin(search, &land, 2, (Point){10, 10}, box_around((Point){1000, 10}, 0));
    assert_int_equal(search_advance(search, &land, (SearchLimits){2, 1000}), SEARCH_WORKING);
    assert_int_equal(search_advance(search, &land, (SearchLimits){1000, 5}), SEARCH_NO_WAY);
    search_destroy(search);
    world_destroy(world);
}

static void check_route(const Problem *problem, const Route *route) {
    const Point *cells = route->cells.items;
    double length = 0;
    for (int32_t i = 1; i < route->cells.count; i++) {
        length += step_length(problem, cells[i - 1], point_subtract(cells[i], cells[i - 1]));
    }
    assert_near(route->length, length);
    assert_same_point(cells[0], problem->start);
    assert_int_equal(route->arrived, point_equal(cells[route->cells.count - 1], problem->goal.min));
}

static void walk_by_every_method(const Problem *problem, Route *route) {
    const double shortest = way_length(&problem->map, problem->start, problem->goal);
    for (Avoid avoid = 0; avoid < AVOID_COUNT; avoid++) {
        route_walk(route, &problem->land, problem->start, problem->goal.min, avoid, 1);
        check_route(problem, route);
        if (avoid >= AVOID_SEARCH && route->arrived != (shortest < INFINITY)) {
            fail_msg("seed %d: %s failed", (int)world_seed(problem->world), AVOID_NAMES[avoid]);
        }
        if (avoid == AVOID_SEARCH && route->arrived) {
            assert_near(route->length, shortest);
            assert_int_equal(route->bumps, 0);
        }
    }
}

TEST(no_route_enters_a_blocked_cell_or_cuts_a_corner) {
    Route route = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        Problem problem;
        if (pose(&problem, seed, 0, false, 0)) {
            walk_by_every_method(&problem, &route);
        }
        close_problem(&problem);
    }
    free(route.cells.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_shortest_path_or_that_there_is_none),
        cmocka_unit_test(stopping_after_any_number_of_nodes_changes_nothing),
        cmocka_unit_test(it_gives_up_at_its_limit),
        cmocka_unit_test(no_route_enters_a_blocked_cell_or_cuts_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
