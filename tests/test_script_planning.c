/* me.work_left, me:find_path and me:move_cost. */
#include "support/rocks.h"
#include "support/scripted.h"

#include <stdio.h>
#include <stdlib.h>

#define assert_log(stage, id, expected) assert_string_equal(scripted_log(stage, id).text, expected)

#define WALKER HERBIVORE(.store = 90, .speed = 10, .fill = 1)

/* What one turn logs. */
static Transcript log_of(Stage *stage, Point at, const char *code) {
    char functions[1024];
    snprintf(functions, sizeof functions, "think = function(me) %s end", code);
    const BodyId me = scripted_put(stage, at.x, at.y, HERBIVORE(.sight = 100), functions);
    stage_step(stage, 1);
    const Transcript log = scripted_log(stage, me);
    stage_close(stage);
    return log;
}

static void expect_log(const char *code, const char *expected) {
    assert_string_equal(log_of(stage_open(1024), (Point){100, 100}, code).text, expected);
}

/* Walls with a gap at alternate ends, which make a walk of over 3,000 pixels from west to east. */
static Stage *open_maze(void) {
    Stage *stage = stage_open(1024);
    for (int32_t i = 0; i < 4; i++) {
        const int32_t top = i % 2 * 64;
        add_rock(stage->world, (Box){{200 + 200 * i, top}, {207 + 200 * i, top + 959}});
    }
    return stage;
}

TEST(the_work_left_falls_with_the_work_done_and_never_rises) {
    expect_log("local start = me.work_left for i = 1, 10000 do end local used = start - "
               "me.work_left print(start > 49000 and start <= 50000, (used + 200) // 1000, "
               "math.type(used))",
               "true 10 integer|");
    expect_log("local t, last, rises = { 1 }, me.work_left, 0 for i = 1, 1000 do local x = t[i] "
               "local left = me.work_left if left > last then rises = rises + 1 end last = left "
               "end print(rises)",
               "0|");
}

TEST(a_brain_that_stops_when_its_work_is_low_never_faults) {
    static const char *const STEPS[] = {
        "",
        "t[n .. ',' .. n] = { n, n }",
        "t[n * 1024.5] = math.sin(n) ^ 1.5 % 1e-300",
        "local a, b, c, d = {}, {}, {}, {}",
        "me:draw_label(me, n, 'red') me:scan()",
        "me:find_path(900, 900)",
        "me:find_path(900, 900, 1e9)",
        "me:find_path(900, 900, 1)",
    };
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        char code[256];
        snprintf(code, sizeof code,
                 "local t, n = {}, 0 while me.work_left > 200 do n = n + 1 %s end print(n > 1)",
                 STEPS[i]);
        assert_string_equal(log_of(open_maze(), (Point){100, 100}, code).text, "true|");
    }
}

TEST(nor_does_it_fault_on_keeping_a_full_memory) {
    static const char *const FILLINGS[] = {
        "for i = 1, 1390 do m[i] = true end",
        "for i = 1, 1300 do m[i * 7919 % 30011] = true end",
        "for i = 1, 900 do m[i] = {} end",
        "for i = 1, 990 do m[tostring(i * 7919 % 10007)] = true end",
        "for i = 1, 26 do local t = {} m[i] = t for j = 1, 100 do t[j * 37 % 101] = true end end",
    };
    for (int32_t i = 0; i < COUNT_OF(FILLINGS); i++) {
        char code[256];
        snprintf(code, sizeof code,
                 "local m = me.memory %s print('full') while me.work_left > 20 do end",
                 FILLINGS[i]);
        expect_log(code, "full|");
    }
}

static uint64_t hash_of_planners(int32_t threads) {
    Stage *stage = open_maze();
    const Species species = scripted_species(
        "", "think = function(me) local path = me:find_path(me:random(1000), me:random(1000)) "
            "me.memory = { me.work_left, ('x'):rep(me.id) .. me.tick, me.work_left } "
            "me:move_to(path and path[1]) end");
    for (int32_t i = 0; i < 150; i++) {
        stage_try_put(stage, 60 + i % 13 * 72, 60 + i / 13 * 72, HERBIVORE(.brain = species.brain));
    }
    species_release(&species);
    world_set_threads(stage->world, threads);
    stage_step(stage, 3);
    assert_int_equal(stage->world->faults.count, 0);
    const uint64_t hash = world_hash(stage->world);
    stage_close(stage);
    return hash;
}

TEST(the_work_left_is_the_same_on_any_number_of_threads) {
    assert_int_equal(hash_of_planners(1), hash_of_planners(4));
}

/* It walks one path by move_to alone, and logs where that ends. */
static const char FOLLOWER[] = "on_born = function(me) local path, length = me:find_path(GOAL)\n"
                               "  me.memory = { path = path } print(length)\n"
                               "  me:move_to(table.remove(path, 1), 8) end,\n"
                               "on_move_done = function(me, move) assert(move.arrived, 'blocked')\n"
                               "  if not me:move_to(table.remove(me.memory.path, 1), 8) then\n"
                               "    print(me.x, me.y) end end,\n"
                               "think = function() end";

TEST(a_path_through_a_maze_is_found_in_one_turn_and_can_be_walked) {
    Stage *stage = open_maze();
    const BodyId me =
        scripted_put_with(stage, 97, 103, WALKER, "local GOAL = { x = 951, y = 97 }", FOLLOWER);
    stage_step(stage, 650);
    assert_mentions(scripted_log(stage, me).text, "|951 97|");
    const double length = strtod(scripted_log(stage, me).text, NULL);
    const double cost = body_move_cost(stage_body(stage, me), 8, length);
    assert_true(length > 3000);
    assert_in_range(stage_animal(stage, me)->ledger.totals[ACCOUNT_MOVING], 0.9 * cost, cost + 1);
    stage_close(stage);
}

TEST(a_path_takes_the_short_way_across_a_seam) {
    Stage *stage = stage_open_with((WorldConfig){wrapping(1024, 1024), 1, plain_rules()});
    add_rock(stage->world, (Box){{0, 0}, {7, 120}});
    const BodyId me =
        scripted_put_with(stage, 60, 100, WALKER, "local GOAL = { x = -64, y = 100 }", FOLLOWER);
    stage_step(stage, 30);
    assert_mentions(scripted_log(stage, me).text, "|960 100|");
    stage_close(stage);
}

TEST(a_search_says_why_it_has_no_path) {
    Stage *stage = stage_open(512);
    add_rock(stage->world, (Box){{200, 0}, {263, 511}});
    assert_string_equal(
        log_of(stage, (Point){100, 100},
               "print(me:find_path()) print(me:find_path(-1, 5)) print(me:find_path(230, 100)) "
               "print(me:find_path(400, 100)) print(me:find_path(100, 400, 1)) "
               "print(me:find_path(me.x, me.y)) print(me:find_path(101, 100))")
            .text,
        "nil no target|nil outside the world|nil no way|nil no way|nil out of work|{} 0.0|"
        "{ { x = 101, y = 100 } } 1.0|");
}

TEST(a_search_is_charged_by_its_work) {
    const char *code = "local a = me.work_left me:find_path(120, 100) local b = me.work_left "
                       "me:find_path(950, 100) print(b - me.work_left > 2 * (a - b), a > b)";
    assert_string_equal(log_of(open_maze(), (Point){100, 100}, code).text, "true true|");
}

TEST(a_path_goes_around_only_the_bodies_in_view_and_ends_on_touching_one) {
    Stage *stage = stage_open(1024);
    stage_put(stage, 160, 104, PLANT());
    stage_put(stage, 104, 600, PLANT());
    assert_string_equal(
        log_of(
            stage, (Point){108, 108},
            "local plant = me:scan()[1] print(me.cell_radius, plant.cell_radius) "
            "print(select(2, me:find_path(268, 108)) > 160, (select(2, me:find_path(108, 908)))) "
            "print(me:find_path(plant)) print(me:find_path(plant.x + 3, plant.y))")
            .text,
        "2 2|true 800.0|{ { x = 124, y = 108 } } 16.0|{ { x = 124, y = 108 } } 16.0|");
}

TEST(an_animal_in_the_only_gap_is_expected_to_move_on) {
    Stage *stage = stage_open(512);
    add_rock(stage->world, (Box){{160, 0}, {167, 79}});
    add_rock(stage->world, (Box){{160, 120}, {167, 511}});
    stage_put(stage, 164, 100, HERBIVORE());
    assert_string_equal(
        log_of(stage, (Point){100, 100}, "print((select(2, me:find_path(300, 100))))").text,
        "200.0|");
}

TEST(a_flier_plans_over_water_and_each_pays_what_was_foretold) {
    for (int32_t flies = 0; flies <= 1; flies++) {
        Stage *stage = stage_open_with((WorldConfig){walled(512, 512), 1, timeless_rules()});
        world_paint(stage->world, (Box){{30, 0}, {32, 63}}, TERRAIN_WATER);
        const BodyId me = scripted_put(
            stage, 100, 100, HERBIVORE(.lifestyle = flies ? LIFESTYLE_FLIER : LIFESTYLE_NONE),
            "think = function(me) me:move_to(105, 100, 5) "
            "print(me:find_path(400, 100) ~= nil, me:move_cost(5, 5)) end");
        stage_step(stage, 1);
        assert_log(stage, me, flies ? "true 0.6875|" : "false 1.375|");
        assert_float_equal(stage_animal(stage, me)->ledger.totals[ACCOUNT_MOVING],
                           (flies ? 0.6875 : 1.375), 1e-6);
        stage_close(stage);
    }
}

TEST(other_games_names_get_a_hint) {
    static const char *const GUESSES[][2] = {{"me.budget", "work_left"},
                                             {"me.CellRadius", "cell_radius"},
                                             {"me:BeginMoving()", "move_to"},
                                             {"me:findPath()", "find_path"},
                                             {"me:say()", "draw_label"}};
    for (int32_t i = 0; i < COUNT_OF(GUESSES); i++) {
        char code[64];
        snprintf(code, sizeof code, "local x = %s", GUESSES[i][0]);
        assert_mentions(log_of(stage_open(512), (Point){100, 100}, code).text, GUESSES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_work_left_falls_with_the_work_done_and_never_rises),
        cmocka_unit_test(a_brain_that_stops_when_its_work_is_low_never_faults),
        cmocka_unit_test(nor_does_it_fault_on_keeping_a_full_memory),
        cmocka_unit_test(the_work_left_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(a_path_through_a_maze_is_found_in_one_turn_and_can_be_walked),
        cmocka_unit_test(a_path_takes_the_short_way_across_a_seam),
        cmocka_unit_test(a_search_says_why_it_has_no_path),
        cmocka_unit_test(a_search_is_charged_by_its_work),
        cmocka_unit_test(a_path_goes_around_only_the_bodies_in_view_and_ends_on_touching_one),
        cmocka_unit_test(an_animal_in_the_only_gap_is_expected_to_move_on),
        cmocka_unit_test(a_flier_plans_over_water_and_each_pays_what_was_foretold),
        cmocka_unit_test(other_games_names_get_a_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
