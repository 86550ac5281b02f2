/* What a brain draws, as far as the insight that a frame holds. tests/drawing.sh looks at it. */
#include "mind/insight.h"
#include "support/rocks.h"
#include "support/scripted.h"

#include <stdio.h>
#include <string.h>

/* The caller destroys it. */
static Insight insight_into(const char *code) {
    char functions[512];
    snprintf(functions, sizeof functions, "think = function(me) %s end", code);
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(stage, 100, 100, HERBIVORE(), functions);
    stage_put(stage, 152, 104, PLANT());
    Insight insight = {0};
    insight_take(&insight, stage->world, stage_body(stage, me), false);
    insight_take(&insight, stage->world, stage_body(stage, me), true); /* it starts afresh */
    stage_close(stage);
    return insight;
}

TEST(shapes_take_any_kind_of_place_and_a_color) {
    Insight insight = insight_into(
        "me:draw_line(me, me.food[1]) me:draw_line(1, 2.4, { x = 3, y = 1e99 }, '#c84') "
        "me:draw_circle(me.x, me.y, 30, 'Red') me:draw_label(5, 6, me.food[1], '#010203') "
        "me:draw_line(me, me.prey[1]) me:draw_circle(nil, 5) me:draw_label(me.prey[1], 'none')");
    const Shape *shapes = insight.sketch.shapes.items;
    assert_int_equal(insight.sketch.shapes.count, 4);
    assert_true(shapes[0].anchor.body.id == 1 && shapes[0].end.body.id == 2);
    assert_int_equal(shapes[0].color, 0xffffff);
    assert_point(shapes[1].anchor.point, 1, 2);
    assert_point(shapes[1].end.point, 3, SKETCH_REACH);
    assert_true(shapes[1].color == 0xcc8844 && shapes[1].anchor.body.id == NOBODY);
    assert_true(shapes[2].kind == SHAPE_CIRCLE && shapes[2].radius == 30 &&
                shapes[2].color == 0xe04038 && shapes[2].anchor.body.id == 1);
    assert_mentions(shapes[3].label, " #2");
    insight_destroy(&insight);
}

TEST(a_label_is_one_short_line_of_text) {
    Insight insight = insight_into("me:draw_label(me, '%s%n\\n\\255') "
                                   "me:draw_label(me, ('\\u{e9}'):rep(100))");
    assert_string_equal(insight.sketch.shapes.items[0].label, "%s%n ?");
    assert_int_equal(strlen(insight.sketch.shapes.items[1].label), 62);
    insight_destroy(&insight);
}

TEST(shapes_past_the_limit_are_counted_and_a_fault_keeps_those_before_it) {
    Insight insight = insight_into("for i = 1, 600 do me:draw_circle(me, i) end error('oops')");
    assert_int_equal(insight.sketch.shapes.count, TURN_MAX_SHAPES);
    assert_int_equal(insight.sketch.dropped, 100);
    insight_destroy(&insight);
}

TEST(a_mistake_is_an_error_though_nobody_looks) {
    static const char *const MISTAKES[][2] = {
        {"me:draw_line(1, 2, 3, 4, 'reddish')", "a color must be like"},
        {"me:draw_line(1, 2)", "x and y, a table with both, or a body"},
        {"me:draw_circle(me)", "number expected"},
        {"me:draw_circle(me, 0 / 0)", "not a number"},
        {"me:draw_label(me)", "value expected"},
    };
    for (int32_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        char functions[128];
        snprintf(functions, sizeof functions, "think = function(me) %s end", MISTAKES[i][0]);
        Stage *stage = stage_open(512);
        const BodyId me = scripted_put(stage, 100, 100, HERBIVORE(), functions);
        stage_step(stage, 1);
        assert_mentions(scripted_log(stage, me).text, MISTAKES[i][1]);
        stage_close(stage);
    }
}

/* Its search takes several turns, which the overlay of a paused world would finish at once. */
TEST(the_sketch_outlasts_a_search_to_the_end_and_changes_nothing) {
    Stage *stage = stage_open(2048);
    for (int32_t i = 0; i < 28 * 28; i++) {
        const Point corner = {160 + i % 28 * 64 + i / 28 % 2 * 24, 160 + i / 28 * 64};
        add_rock(stage->world, (Box){corner, corner});
    }
    add_rock(stage->world, (Box){{1980, 0}, {1983, 2047}});
    const BodyId me = scripted_put(
        stage, 100, 100, HERBIVORE(.avoid = AVOID_SEARCH),
        "think = function(me) me:go_to(2020, 2020) me:next_corner(9, 9) me:next_corner(9, 9) "
        "for i = 1, 300 do me:draw_label(me, i, 'red') me:draw_line(me, i, i) end "
        "me.memory = { me.work_left } end,"
        "on_turn_start = function(me) me:draw_label(me, 'first') end");
    Insight insight = {0};
    for (int32_t tick = 0; tick < 2; tick++) {
        const uint64_t hash = world_hash(stage->world);
        insight_take(&insight, stage->world, stage_body(stage, me), true);
        assert_int_equal(world_hash(stage->world), hash);
        assert_int_equal(insight.sketch.dropped, 101);
        stage_step(stage, 1);
        assert_int_equal(stage_animal(stage, me)->search->status, SEARCH_WORKING);
    }
    insight_destroy(&insight);
    stage_close(stage);
}

TEST(the_work_left_that_is_drawn_is_what_the_real_turn_has) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 100, 100, HERBIVORE(),
        "think = function(me) me:instinct() for i = 1, 240 do me:draw_label(me, i, 'red') "
        "me:draw_line(me, i, i) end local left = me.work_left .. '|' me:draw_label(me, left) "
        "print(left) end");
    Insight insight = {0};
    insight_take(&insight, stage->world, stage_body(stage, me), true);
    stage_step(stage, 1);
    assert_int_equal(insight.sketch.shapes.count, 481);
    const char *label = insight.sketch.shapes.items[480].label;
    assert_memory_equal(scripted_log(stage, me).text, label, strlen(label));
    insight_destroy(&insight);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_take_any_kind_of_place_and_a_color),
        cmocka_unit_test(a_label_is_one_short_line_of_text),
        cmocka_unit_test(shapes_past_the_limit_are_counted_and_a_fault_keeps_those_before_it),
        cmocka_unit_test(a_mistake_is_an_error_though_nobody_looks),
        cmocka_unit_test(the_sketch_outlasts_a_search_to_the_end_and_changes_nothing),
        cmocka_unit_test(the_work_left_that_is_drawn_is_what_the_real_turn_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
