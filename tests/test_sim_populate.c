/* Placing a scenario's founders. */
#include "support/rocks.h"
#include "support/stage.h"

static Stage *open_for(int32_t side, Role role) {
    Stage *stage = stage_open(side);
    Species species = species_default("Ant", role.diet);
    species.size = role.size;
    world_add_species(stage->world, &species);
    return stage;
}

static void expect_added(Stage *stage, Population population) {
    Error error = {""};
    if (!world_populate(stage->world, &population, &error)) {
        fail_msg("%s", error.message);
    }
}

static void expect_error(Stage *stage, Population population, const char *words) {
    Error error = {""};
    assert_false(world_populate(stage->world, &population, &error));
    assert_mentions(error.message, words);
}

static Population placed_at(int32_t x, int32_t y) {
    return (Population){.placed = true, .point = {x, y}};
}

TEST(a_placed_body_stands_on_its_cells_first_pixel_or_says_why_not) {
    Stage *stage = open_for(256, HERBIVORE(.size = 26));
    add_rock(stage->world, (Box){{200, 200}, {200, 200}});
    expect_added(stage, placed_at(111, 104));
    assert_point(world_body(stage->world, 0)->position, 104, 104);
    assert_int_equal(world_body(stage->world, 0)->age, 0);
    expect_error(stage, placed_at(143, 104), "\"Ant\" does not fit at (143, 104): another body");
    expect_error(stage, placed_at(15, 104), "wall");
    expect_error(stage, placed_at(184, 184), "rock");
    expect_error(stage, placed_at(256, 104), "outside");
    assert_int_equal(world_body_count(stage->world), 1);
    stage_close(stage);
}

TEST(an_aged_founder_has_the_size_of_one_that_lived_so_long) {
    Stage *lived = stage_open(256);
    const BodyId plant = stage_put(lived, 128, 128, PLANT(.size = 40));
    const Species *species = world_species(lived->world, 0);
    for (int32_t age = 1; age <= 1500; age++) {
        stage_step(lived, 1);
        const Body founder = body_at_age(species, age);
        assert_int_equal(founder.radius, stage_body(lived, plant)->radius);
        assert_int_equal(founder.morsels, stage_body(lived, plant)->morsels);
    }
    stage_close(lived);
}

TEST(mixed_ages_span_four_fifths_of_a_life) {
    Stage *stage = open_for(2048, HERBIVORE(.size = 40));
    expect_added(stage, (Population){.age = AGE_MIXED, .count = 400});
    int32_t adults = 0;
    FOR_EACH_BODY(body, stage->world, ANIMALS) {
        assert_true(body->age <= 800 && body_is_fed(body));
        adults += body_is_adult(body);
    }
    assert_between(adults, 120, 185); /* those from 495 on */
    stage_close(stage);
}

TEST(a_patch_gathers_its_members) {
    Stage *stage = open_for(8192, HERBIVORE(.size = 26));
    expect_added(stage, (Population){.count = 16, .patches = 1});
    const Point first = world_body(stage->world, 0)->position;
    FOR_EACH_BODY(body, stage->world, ANIMALS) {
        assert_true(point_extent(point_subtract(body->position, first)) <= 600);
    }
    stage_close(stage);
}

TEST(the_last_free_spot_is_found) {
    Stage *stage = open_for(1024, PLANT(.size = 26));
    add_rock(stage->world, (Box){{0, 0}, {1023, 983}});
    add_rock(stage->world, (Box){{0, 0}, {983, 1023}});
    expect_error(stage, (Population){.count = 2}, "only 1 of the 2 \"Ant\" fit");
    assert_point(world_body(stage->world, 0)->position, 1000, 1000);
    stage_close(stage);
}

TEST(far_too_many_are_refused_before_any_is_placed) {
    Stage *stage = open_for(256, PLANT(.size = 26));
    expect_error(stage, (Population){.count = 1000}, "1000 of \"Ant\" do not fit");
    expect_error(stage, (Population){.count = INT32_MAX}, "at most 2000000 bodies");
    assert_int_equal(world_body_count(stage->world), 0);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_placed_body_stands_on_its_cells_first_pixel_or_says_why_not),
        cmocka_unit_test(an_aged_founder_has_the_size_of_one_that_lived_so_long),
        cmocka_unit_test(mixed_ages_span_four_fifths_of_a_life),
        cmocka_unit_test(a_patch_gathers_its_members),
        cmocka_unit_test(the_last_free_spot_is_found),
        cmocka_unit_test(far_too_many_are_refused_before_any_is_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
