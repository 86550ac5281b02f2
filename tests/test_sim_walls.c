/* Rock and water stop blows, bites and births. Points are cells, unless they are a body's. */
#include "mind/instinct.h"
#include "mind/player_targets.h"
#include "sim/core/enclosure.h"
#include "sim/core/spots.h"
#include "sim/phases/phases.h"
#include "store/snapshot.h"
#include "support/heat.h"
#include "support/roaming.h"
#include "support/scratch.h"

#include <string.h>

#define HUNTER(...) \
    CARNIVORE(.store = 40, .attack = 20, .speed = 10, .sight = 30, .radius = 13, __VA_ARGS__)

static const int32_t BIRTH_RANGES[] = {0, 128, 1000};

static Stage *open_in(Space space) {
    return stage_open_with((WorldConfig){space, 1, plain_rules()});
}

static BodyId put(Stage *stage, Point cell, Role role) {
    const Point pixel = space_wrap(&stage->world->grid.space, cell_origin(cell));
    return stage_put(stage, pixel.x, pixel.y, role);
}

/* It may lie across a seam or a wall. */
static void paint(World *world, Box cells, Terrain terrain) {
    for (Point cell = cells.min; cell.y <= cells.max.y; cell.y++) {
        for (cell.x = cells.min.x; cell.x <= cells.max.x; cell.x++) {
            grid_paint_row(&world->grid, cell, 1, terrain);
        }
    }
}

/* One cell thick, just outside the box. */
static void fence(World *world, Box inside, Terrain terrain) {
    const Box ring = box_grow(inside, 1);
    paint(world, (Box){ring.min, {ring.max.x, ring.min.y}}, terrain);
    paint(world, (Box){ring.min, {ring.min.x, ring.max.y}}, terrain);
    paint(world, (Box){{ring.max.x, ring.min.y}, ring.max}, terrain);
    paint(world, (Box){{ring.min.x, ring.max.y}, ring.max}, terrain);
}

/* Its cells touch only by their corners. */
static void fence_diamond(World *world, Point center, int32_t radius, Terrain terrain) {
    for (int32_t x = -radius; x <= radius; x++) {
        paint(world, box_around(point_add(center, (Point){x, radius - abs(x)}), 0), terrain);
        paint(world, box_around(point_add(center, (Point){x, abs(x) - radius}), 0), terrain);
    }
}

/* ---- Blows and bites */

/* The cells from one newborn's south-east corner (a) to another's north-west corner (b). */
typedef struct {
    const char *rows[3];
    bool is_open;
} Gap;

static const Gap CORNER_GAPS[] = {
    {{"a#", "#b"}, false},          {{"a#", ".b"}, true},           {{"a#.", ".#b"}, false},
    {{"a#.", "#.b"}, false},        {{"a.#", ".#b"}, false},        {{"a#.", "..b"}, true},
    {{"a#.", "#..", "..b"}, false}, {{"a..", "..#", ".#b"}, false}, {{"a..", ".#.", "..b"}, false},
    {{"a.#", "...", "#.b"}, true},  {{"a#.", "..#", "..b"}, true},
};

/* The 8 ways to mirror and turn a picture. */
static Point turned(Point offset, int32_t way) {
    offset = way & 4 ? (Point){offset.y, offset.x} : offset;
    return (Point){way & 1 ? -offset.x : offset.x, way & 2 ? -offset.y : offset.y};
}

/* Puts the corner (a) on the cell `corner`, and returns the center of the other's square. */
static Point lay_gap(World *world, const Gap *gap, Point corner, int32_t way) {
    Point last = {0, 0};
    for (int32_t y = 0; y < COUNT_OF(gap->rows) && gap->rows[y] != NULL; y++) {
        for (int32_t x = 0; gap->rows[y][x] != '\0'; x++) {
            last = (Point){x, y};
            if (gap->rows[y][x] == '#') {
                paint(world, box_around(point_add(corner, turned(last, way)), 0),
                      way % 3 == 0 ? TERRAIN_WATER : TERRAIN_ROCK);
            }
        }
    }
    return point_add(corner, turned(point_add(last, (Point){2, 2}), way));
}

static bool blow_lands(Stage *stage, BodyId attacker, BodyId target) {
    stage_order(stage, attacker, ATTACK(target));
    stage_step(stage, 1);
    const bool lands = events_have(stage_events(stage, target), EVENT_ATTACKED);
    assert_int_equal(events_have(stage_events(stage, attacker), EVENT_TARGET_ESCAPED), !lands);
    assert_true(lands || stage_body(stage, target)->wounds == 0);
    return lands;
}

TEST(a_blow_passes_a_corner_only_where_the_gap_is_open) {
    static const Point CORNERS[] = {{30, 30}, {0, 0}, {127, 127}};
    for (int32_t i = 0; i < COUNT_OF(CORNER_GAPS) * 8 * COUNT_OF(CORNERS); i++) {
        const Gap *gap = &CORNER_GAPS[i / 8 / COUNT_OF(CORNERS)];
        const Point corner = CORNERS[i / 8 % COUNT_OF(CORNERS)];
        Stage *stage = open_in(wrapping(1024, 1024));
        const BodyId other = put(stage, lay_gap(stage->world, gap, corner, i % 8), CARNIVORE());
        const BodyId one =
            put(stage, point_add(corner, turned((Point){-2, -2}, i % 8)), CARNIVORE());
        assert_int_equal(blow_lands(stage, one, other), gap->is_open);
        assert_int_equal(blow_lands(stage, other, one), gap->is_open);
        stage_close(stage);
    }
}

TEST(a_blow_passes_a_straight_wall_only_beyond_its_end) {
    for (int32_t way = 0; way < 8; way++) {
        for (int32_t end = 1; end <= 3; end++) {
            Stage *stage = open_in(wrapping(1024, 1024));
            for (int32_t y = -9; y <= end; y++) {
                paint(stage->world, box_around(turned((Point){0, y}, way), 0), TERRAIN_WATER);
            }
            const BodyId adult =
                put(stage, turned((Point){-4, 0}, way), CARNIVORE(.size = 48, .radius = 24));
            const BodyId newborn = put(stage, turned((Point){3, 0}, way), CARNIVORE());
            assert_int_equal(blow_lands(stage, newborn, adult), end < 2);
            assert_int_equal(blow_lands(stage, adult, newborn), end < 2);
            stage_close(stage);
        }
    }
}

TEST(food_that_touches_only_through_a_diagonal_wall_is_not_touching) {
    for (int32_t i = 0; i < 2 * 8; i++) {
        const Gap *gap = &CORNER_GAPS[i / 8];
        Stage *stage = open_in(wrapping(1024, 1024));
        const BodyId food = put(stage, lay_gap(stage->world, gap, (Point){0, 0}, i % 8), PLANT());
        const BodyId eater = put(stage, turned((Point){-2, -2}, i % 8), HERBIVORE());
        assert_int_equal(stage_try(stage, eater, EAT(food)),
                         gap->is_open ? ACCEPTED : REFUSED_NOT_TOUCHING);
        stage_close(stage);
    }
}

/* The two start as near as a pen of water round the first lets them. */
static BodyId put_either_side(Stage *stage, bool is_diagonal, Role penned, Role outsider,
                              BodyId *outsider_id) {
    const Point center = {60, 60};
    if (is_diagonal) {
        fence_diamond(stage->world, center, 5, TERRAIN_WATER);
    } else {
        fence(stage->world, box_around(center, 2), TERRAIN_WATER);
    }
    *outsider_id =
        put(stage, point_add(center, is_diagonal ? (Point){5, 5} : (Point){6, 0}), outsider);
    return put(stage, center, penned);
}

TEST(the_instinct_gives_up_on_penned_prey_and_food) {
    for (int32_t i = 0; i < 3 * AVOID_COUNT; i++) {
        const bool grazes = i % 3 == 2;
        Role seeker = HUNTER(.fill = 0.3, .avoid = (Avoid)(i / 3), .brain = instinct_brain());
        seeker.diet = grazes ? DIET_HERBIVORE : DIET_CARNIVORE;
        Stage *stage = stage_open(1024);
        BodyId me = NOBODY;
        const BodyId penned =
            put_either_side(stage, i % 3 > 0, grazes ? PLANT() : HERBIVORE(), seeker, &me);
        int32_t turns = 0;
        for (int32_t tick = 0; tick < 80; tick++) {
            stage_step(stage, 1);
            const Activity activity = (Activity)stage_body(stage, me)->activity;
            turns += activity == ACTIVITY_CHASING || activity == ACTIVITY_FORAGING;
            assert_true(activity != ACTIVITY_ATTACKING && activity != ACTIVITY_GRAZING);
        }
        assert_in_range(turns, seeker.avoid == AVOID_SEARCH ? 0 : 1, 50);
        assert_int_equal(stage_body(stage, penned)->wounds, 0);
        stage_close(stage);
    }
}

TEST(the_player_sent_after_penned_prey_gives_up) {
    for (int32_t i = 0; i < 2 * AVOID_COUNT; i++) {
        Stage *stage = stage_open(1024);
        world_set_player_brain(stage->world, player_brain());
        BodyId me = NOBODY;
        const BodyId prey = put_either_side(stage, i % 2, HERBIVORE(),
                                            HUNTER(.fill = 0.7, .avoid = (Avoid)(i / 2)), &me);
        world_apply(stage->world, &(Command){COMMAND_TAKE_OVER, .body = me});
        world_apply(stage->world, &(Command){COMMAND_STEER, .controls = CONTROL_GO, .body = prey,
                                             .point = stage_body(stage, prey)->position});
        PlayerTargets targets;
        for (int32_t tick = 0; tick < 80; tick++) {
            player_targets_take(&targets, stage->world, stage_body(stage, me), (Point){0, 0});
            assert_true(tick > 0 || (targets.travels && targets.quarry == prey));
            stage_step(stage, 1);
            assert_false(events_have(stage_events(stage, me), EVENT_ATTACK_DONE));
        }
        assert_false(targets.travels);
        stage_close(stage);
    }
}

/* ---- Births */

static Body young_at(Point cell) {
    Body young = role_body(HERBIVORE());
    young.position = cell_origin(cell);
    return young;
}

/* False if the child is lost. */
static bool try_birth(World *world, Point parent, int32_t seed, Point *cell) {
    Body young = young_at(parent);
    const bool is_born = find_birthplace(world, &young, &(Dice){hash_mix((uint64_t)seed)});
    *cell = cell_of(young.position);
    return is_born;
}

/* Of 100 births, none of which may be lost. */
static int32_t count_born_in(World *world, Point parent, Box cells) {
    int32_t count = 0;
    for (int32_t seed = 0; seed < 100; seed++) {
        Point cell;
        assert_true(try_birth(world, parent, seed, &cell));
        count += box_holds(space_cells_near(&world->grid.space, cells, cell), cell);
    }
    return count;
}

TEST(a_breeding_animal_fills_its_pen_under_both_presets) {
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Stage *stage = stage_open_with((WorldConfig){walled(2048, 2048), 1, rules_preset(preset)});
        const Box pen = {{100, 100}, {109, 104}};
        fence(stage->world, pen, TERRAIN_ROCK);
        const BodyId parent =
            put(stage, (Point){102, 102}, HERBIVORE(.store = 50, .radius = 13, .fill = 1));
        stage_order(stage, parent, BREED(NULL, 0));
        stage_step(stage, INCUBATION_TICKS + 2);
        assert_point(cell_of(stage_body(stage, parent + 1)->position), 107, 102);
        stage_close(stage);
    }
}

TEST(none_is_born_out_of_a_pen_or_into_one) {
    static const Point CENTERS[] = {{30, 30}, {64, 64}, {0, 0}};
    for (int32_t i = 0; i < COUNT_OF(CENTERS) * COUNT_OF(BIRTH_RANGES); i++) {
        Stage *stage = open_in(wrapping(1024, 1024));
        stage->world->rules.birth_range = BIRTH_RANGES[i % COUNT_OF(BIRTH_RANGES)];
        const Point center = CENTERS[i / COUNT_OF(BIRTH_RANGES)];
        const Box pen = box_around(center, 20);
        fence(stage->world, pen, TERRAIN_WATER);
        assert_int_equal(count_born_in(stage->world, point_add(center, (Point){18, 0}), pen), 100);
        assert_int_equal(count_born_in(stage->world, point_add(center, (Point){24, 0}), pen), 0);
        stage_close(stage);
    }
}

TEST(a_wall_across_the_world_holds_until_its_gap_fits_a_newborn) {
    Stage *stage = stage_open(8192);
    World *world = stage->world;
    const Box east = {{500, 0}, {1023, 1023}};
    paint(world, (Box){{500, 0}, {500, 1023}}, TERRAIN_ROCK);
    paint(world, (Box){{500, 958}, {500, 961}}, TERRAIN_SOIL);
    assert_int_equal(count_born_in(world, (Point){20, 20}, east), 0);
    paint(world, box_around((Point){500, 962}, 0), TERRAIN_SOIL);
    const BodyId plug = put(stage, (Point){500, 960}, PLANT()); /* a body is no wall */
    assert_in_range(count_born_in(world, (Point){20, 20}, east), 35, 65);
    stage_remove(stage, plug);
    paint(world, box_around((Point){500, 958}, 0), TERRAIN_WATER);
    assert_int_equal(count_born_in(world, (Point){20, 20}, east), 0);
    stage_close(stage);
}

TEST(it_takes_two_walls_to_divide_a_world_that_wraps) {
    Stage *stage = open_in(wrapping(2048, 512));
    const Box east = {{128, 0}, {255, 63}};
    paint(stage->world, (Box){{128, 0}, {128, 63}}, TERRAIN_ROCK);
    assert_in_range(count_born_in(stage->world, (Point){20, 20}, east), 35, 65);
    paint(stage->world, (Box){{255, 0}, {255, 63}}, TERRAIN_ROCK);
    assert_int_equal(count_born_in(stage->world, (Point){20, 20}, east), 0);
    stage_close(stage);
}

TEST(young_spread_over_the_whole_world_among_boulders) {
    Stage *stage = stage_open(4096);
    world_grow_landscape(stage->world, 8, 5);
    Body parent = young_at((Point){0, 0});
    assert_true(spot_find(stage->world, &parent, &(Dice){1}));
    for (int32_t i = 0; i < 4; i++) {
        const Box quarter = box_shift((Box){{0, 0}, {255, 255}}, (Point){i % 2 * 256, i / 2 * 256});
        assert_in_range(count_born_in(stage->world, cell_of(parent.position), quarter), 12, 38);
    }
    stage_close(stage);
}

/* Versions of the terrain are not saved, so a rock that was erased must leave no trace. */
TEST(without_terrain_a_birth_is_twenty_plain_tries) {
    Stage *stage = stage_open(256);
    World *world = stage->world;
    paint(world, box_around((Point){9, 9}, 0), TERRAIN_ROCK);
    paint(world, box_around((Point){9, 9}, 0), TERRAIN_SOIL);
    for (int32_t i = 1; i < 16; i++) {
        put(stage, (Point){4 + i % 4 * 8, 4 + i / 4 * 8}, PLANT());
    }
    int32_t lost = 0;
    for (int32_t seed = 0; seed < 200; seed++) {
        world->rules.birth_range = seed % 2 * 56;
        Body young = young_at((Point){2, 2});
        Body plain = young;
        Dice dice = {hash_mix((uint64_t)seed)};
        Dice plain_dice = dice;
        bool fits = false;
        for (int32_t i = 0; i < SPOT_TRIES && !fits; i++) {
            fits = seed % 2 ? spot_try_around(world, &plain, young.position, 56, &plain_dice)
                            : spot_try_anywhere(world, &plain, &plain_dice);
        }
        assert_int_equal(find_birthplace(world, &young, &dice), fits);
        assert_same_point(young.position, plain.position);
        assert_int_equal(dice.state, plain_dice.state);
        lost += !fits;
    }
    assert_in_range(lost, 1, 199);
    stage_close(stage);
}

TEST(a_start_under_a_body_or_new_paint_keeps_to_its_side) {
    const Box pen = {{40, 40}, {69, 69}};
    const Point egg = {42, 55};
    const Box covers[] = {box_around(egg, 0), box_around(egg, 2), {{40, 40}, {41, 69}}};
    for (int32_t i = 0; i <= COUNT_OF(covers); i++) {
        Stage *stage = stage_open(1024);
        fence(stage->world, pen, TERRAIN_ROCK);
        if (i < COUNT_OF(covers)) {
            paint(stage->world, covers[i], TERRAIN_WATER);
        } else {
            put(stage, egg, PLANT());
        }
        assert_int_equal(count_born_in(stage->world, egg, pen), 100);
        stage_close(stage);
    }
}

TEST(a_start_that_is_buried_or_walled_in_too_tightly_loses_the_child) {
    const Point egg = {42, 55};
    Stage *stage = stage_open(1024);
    Point cell;
    fence(stage->world, box_around(egg, 1), TERRAIN_ROCK);
    assert_false(try_birth(stage->world, egg, 1, &cell));
    paint(stage->world, box_around(egg, 3), TERRAIN_ROCK);
    assert_false(try_birth(stage->world, egg, 1, &cell));
    stage_close(stage);
}

TEST(a_pen_holds_in_an_endless_world_as_its_chunks_sleep_and_wake) {
    World *world = roaming_open(1);
    const Point center = chunk_cells(world_awake_area(world).observer).min;
    const Box pen = box_around(center, 12);
    for (int32_t i = world_body_count(world) - 1; i >= 0; i--) {
        world_apply(world, &(Command){COMMAND_REMOVE, .body = world_body(world, i)->id});
    }
    paint(world, box_grow(pen, 12), TERRAIN_SOIL);
    fence(world, pen, TERRAIN_ROCK);
    for (int32_t i = 0; i < COUNT_OF(BIRTH_RANGES); i++) {
        world->rules.birth_range = BIRTH_RANGES[i];
        assert_int_equal(count_born_in(world, center, pen), 100);
        assert_int_equal(count_born_in(world, point_add(center, (Point){16, 0}), pen), 0);
        roam(world, 8, 0);
        roam(world, 8, 1);
        roam(world, -16, -1);
    }
    world_destroy(world);
}

/* ---- Random pens, against a plain flood fill */

enum { MOST_SIDE = 192 }; /* cells */

typedef struct {
    bool has[MOST_SIDE][MOST_SIDE];
    Point cells[MOST_SIDE * MOST_SIDE];
    int32_t count;
} Flood;

static bool is_clear(const Grid *grid, Layer layer, Point cell) {
    const Box square = box_around(cell, 2);
    return grid_contains(grid, square) && !grid_any(grid, layer, square);
}

static void wet(Flood *flood, const Grid *grid, Point cell) {
    cell = space_wrap_cell(&grid->space, cell);
    if (is_clear(grid, LAYER_TERRAIN, cell) && !flood->has[cell.y][cell.x]) {
        flood->has[cell.y][cell.x] = true;
        flood->cells[flood->count++] = cell;
    }
}

static void flood_from(Flood *flood, const Grid *grid, Point start) {
    memset(flood->has, 0, sizeof flood->has);
    flood->count = 0;
    wet(flood, grid, start);
    for (int32_t i = 0; i < flood->count; i++) {
        for (int32_t way = 0; way < 8; way++) {
            wet(flood, grid, point_add(flood->cells[i], turned((Point){1, 0}, way)));
        }
    }
}

static Point any_cell(const Grid *grid, Dice *dice) {
    const int32_t x = dice_range(dice, 0, grid->cells.x - 1);
    return (Point){x, dice_range(dice, 0, grid->cells.y - 1)};
}

/* Perhaps with a gate, which may be too narrow. Returns its middle. */
static Point add_random_pen(World *world, Dice *dice) {
    const Point center = any_cell(&world->grid, dice);
    const int32_t radius = dice_range(dice, 2, 40);
    if (dice_one_in(dice, 3)) {
        fence_diamond(world, center, radius + 1, TERRAIN_WATER);
    } else {
        fence(world, box_around(center, radius), TERRAIN_ROCK);
    }
    const Point gate = point_add(center, turned((Point){radius + 1, 0}, dice_range(dice, 0, 7)));
    const int32_t width = dice_range(dice, 0, 6);
    paint(world, (Box){gate, point_add(gate, (Point){width - 1, width - 1})}, TERRAIN_SOIL);
    return center;
}

static bool is_in_birth_range(const World *world, Point parent, Point cell) {
    const Point way = space_cell_offset(&world->grid.space, cell_origin(parent), cell_origin(cell));
    return world->rules.birth_range == 0 ||
           point_extent(way) <= world->rules.birth_range / CELL_SIZE;
}

static World *copy_through_a_save(const World *world) {
    Snapshot *snapshot = snapshot_take(world, NULL);
    World *copy = snapshot_restore(snapshot, NO_PLUGINS, &(Error){""});
    assert_non_null(copy);
    snapshot_release(snapshot);
    return copy;
}

static void check_births(World *world, const Flood *flood, Dice *dice) {
    World *loaded = copy_through_a_save(world);
    const Point parent = flood->cells[0];
    for (int32_t i = 0; i < 4 * COUNT_OF(BIRTH_RANGES); i++) {
        world->rules.birth_range = BIRTH_RANGES[i % COUNT_OF(BIRTH_RANGES)];
        loaded->rules.birth_range = world->rules.birth_range;
        const int32_t seed = dice_range(dice, 0, 1 << 30);
        Point cell;
        Point again;
        assert_true(try_birth(world, parent, seed, &cell)); /* the parent's own place is free */
        assert_true(flood->has[cell.y][cell.x] && is_clear(&world->grid, LAYER_SOLID, cell));
        assert_true(is_in_birth_range(world, parent, cell));
        assert_true(try_birth(loaded, parent, seed, &again));
        assert_same_point(again, cell);
    }
    world_destroy(loaded);
}

TEST(births_among_random_pens_agree_with_a_flood_fill) {
    const Space spaces[] = {walled(1200, 1048), wrapping(1536, 1024), wrapping(512, 512),
                            walled(400, 512)};
    Flood *flood = memory_allocate(1, sizeof *flood);
    int32_t answers[2] = {0, 0};
    for (int32_t seed = 0; seed < 24; seed++) {
        Dice dice = {hash_mix((uint64_t)seed)};
        Stage *stage = open_in(spaces[seed % COUNT_OF(spaces)]);
        Grid *grid = &stage->world->grid;
        for (int32_t pen = 0; pen < 10; pen++) {
            flood_from(flood, grid, add_random_pen(stage->world, &dice));
            if (flood->count == 0) {
                continue;
            }
            check_births(stage->world, flood, &dice);
            for (int32_t i = 0; i < 100; i++) {
                const Point cell = any_cell(grid, &dice);
                assert_int_equal(enclosure_joins(grid, flood->cells[0], cell),
                                 flood->has[cell.y][cell.x]);
                answers[flood->has[cell.y][cell.x]]++;
            }
        }
        stage_close(stage);
    }
    assert_true(answers[false] > 1000 && answers[true] > 1000);
    free(flood);
}

/* ---- Other ways in */

TEST(migrants_arrive_outside_a_pen) {
    const Box pen = {{40, 40}, {150, 150}};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Stage *stage = stage_open_with((WorldConfig){walled(1536, 1536), seed, plain_rules()});
        stage->world->rules.migrants = true;
        stage_remove(stage, stage_put(stage, 64, 64, CARNIVORE()));
        fence(stage->world, pen, TERRAIN_WATER);
        stage->world->tick = MIGRATION_TICKS - 1;
        stage_step(stage, 1);
        assert_int_equal(world_census(stage->world, 0)->alive, MIGRATION_PARTY);
        FOR_EACH_BODY(body, stage->world, ANIMALS) {
            assert_false(box_holds(pen, cell_of(body->position)));
        }
        stage_close(stage);
    }
}

TEST(an_entrant_whose_start_is_taken_does_not_start_across_a_wall) {
    Stage *stage = stage_open(512);
    const Point start = {20, 20};
    const BodyId first = heat_enter(stage, racer(AVOID_STRAIGHT, 26), start, (Point){50, 20});
    fence(stage->world, box_around(start, 2), TERRAIN_ROCK);
    stage_remove(stage, first);
    const BodyId squatter = put(stage, start, HERBIVORE());
    stage_step(stage, 30);
    assert_int_equal(stage->world->last_id, squatter);
    stage_remove(stage, squatter);
    stage_step(stage, 13);
    assert_same_point(cell_of(stage_body(stage, squatter + 1)->position), start);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_passes_a_corner_only_where_the_gap_is_open),
        cmocka_unit_test(a_blow_passes_a_straight_wall_only_beyond_its_end),
        cmocka_unit_test(food_that_touches_only_through_a_diagonal_wall_is_not_touching),
        cmocka_unit_test(the_instinct_gives_up_on_penned_prey_and_food),
        cmocka_unit_test(the_player_sent_after_penned_prey_gives_up),
        cmocka_unit_test(a_breeding_animal_fills_its_pen_under_both_presets),
        cmocka_unit_test(none_is_born_out_of_a_pen_or_into_one),
        cmocka_unit_test(a_wall_across_the_world_holds_until_its_gap_fits_a_newborn),
        cmocka_unit_test(it_takes_two_walls_to_divide_a_world_that_wraps),
        cmocka_unit_test(young_spread_over_the_whole_world_among_boulders),
        cmocka_unit_test(without_terrain_a_birth_is_twenty_plain_tries),
        cmocka_unit_test(a_start_under_a_body_or_new_paint_keeps_to_its_side),
        cmocka_unit_test(a_start_that_is_buried_or_walled_in_too_tightly_loses_the_child),
        cmocka_unit_test(a_pen_holds_in_an_endless_world_as_its_chunks_sleep_and_wake),
        cmocka_unit_test(births_among_random_pens_agree_with_a_flood_fill),
        cmocka_unit_test(migrants_arrive_outside_a_pen),
        cmocka_unit_test(an_entrant_whose_start_is_taken_does_not_start_across_a_wall),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
