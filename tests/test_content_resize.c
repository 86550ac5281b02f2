#include "content/scenario.h"
#include "support/scratch.h"
#include "support/unit.h"

#define MOSS "species = { name = 'Moss', diet = 'plant' }"

static int enter(void **state) {
    const int result = scratch_enter(state);
    scratch_write("species/moss.lua", "return { name = 'Moss', diet = 'plant' }");
    scratch_write("scenarios/bare.lua", "return {}");
    return result;
}

static Scenario *try_open(const char *source, int32_t percent, Error *error) {
    const char *path = scratch_write("w.lua", source);
    return scenario_open(&(WorldOptions){.assets = "", .scenario = path, .size_percent = percent},
                         error);
}

static void expect_size(const char *source, int32_t percent, Point size) {
    Scenario *scenario = try_open(source, percent, &(Error){""});
    assert_non_null(scenario);
    assert_same_point(scenario->space.size, size);
    scenario_close(scenario);
}

TEST(sides_are_rounded_to_what_a_world_allows) {
    expect_size("return { width = 1000, height = 128 }", 0, (Point){1000, 128});
    expect_size("return { width = 1000, height = 128 }", 25, (Point){248, 64});
    expect_size("return { width = 2560, height = 512, wrap = true }", 35, (Point){1024, 512});
    expect_size("return { width = 131072, height = 64 }", 400, (Point){131072, 256});
}

TEST(the_population_follows_the_area_and_never_vanishes) {
    Scenario *scenario = try_open("return { populate = { { " MOSS ", count = 400, patches = 8 },"
                                  "{ " MOSS " } } }",
                                  50, &(Error){""});
    const PopulateEntry *entries = scenario->populate.items;
    assert_int_equal(entries[0].population.count, 100);
    assert_int_equal(entries[0].population.patches, 2);
    assert_int_equal(entries[1].population.count, 1);
    assert_int_equal(entries[1].population.patches, 0);
    scenario_close(scenario);
}

TEST(fixed_places_and_challenges_keep_their_size) {
    const char *const sources[] = {
        "return { populate = { { " MOSS ", x = 99, y = 99 } } }",
        "return { rocks = { { x = 0, y = 0, w = 8, h = 8 } } }",
        "return { water = { { x = 0, y = 0, w = 8, h = 8 } } }",
        ("return { populate = { { " MOSS " } }, challenge = { brief = 'Go', ticks = 1,"
         "aims = { { diet = 'plant', at_least = 2 } } } }"),
    };
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        expect_size(sources[i], 200, (Point){2048, 2048});
    }
}

TEST(a_size_out_of_range_is_refused) {
    Error error;
    assert_null(try_open("return {}", 401, &error));
    assert_mentions(error.message, "25% to 400%");
    assert_null(try_open("return {}", 24, &error));
}

#define GRAZER "species = { name = 'Grazer', diet = 'herbivore' }"
#define HUNTER "species = { name = 'Hunter', diet = 'carnivore' }"

static Scenario *open_thicker(const char *source, int32_t herbivores, int32_t carnivores,
                              Error *error) {
    return scenario_open(&(WorldOptions){.assets = "",
                                         .scenario = scratch_write("w.lua", source),
                                         .herbivore_percent = herbivores,
                                         .carnivore_percent = carnivores},
                         error);
}

TEST(a_density_scales_the_founders_of_its_diet_and_their_limit) {
    Scenario *scenario =
        open_thicker("return { rules = { territory = 0 }, populate = { { " MOSS
                     ", count = 10 }, { " GRAZER ", count = 10 }, { " HUNTER ", count = 10 } } }",
                     300, 50, &(Error){""});
    World *world = scenario_build(scenario, &(Error){""});
    assert_int_equal(world_census(world, 0)->alive, 10);
    assert_int_equal(world_census(world, 1)->alive, 30);
    assert_int_equal(world_census(world, 2)->alive, 5);
    assert_int_equal(rules_resolve(&scenario->rules).herd, 3 * rules_preset(PRESET_LIVING).herd);
    assert_int_equal(rules_resolve(&scenario->rules).territory, 0);
    world_destroy(world);
    scenario_close(scenario);
}

TEST(a_density_reaches_the_regions_of_an_endless_world_as_far_as_they_have_room) {
    Scenario *scenario = open_thicker(
        "return { regions = { { name = 'A' } }, populate = { { " GRAZER
        ", region = 'A', count = 100 }, { " HUNTER ", region = 'A', count = 2000 } } }",
        200, 400, &(Error){""});
    const Region *region = &scenario->region_map.regions[0];
    assert_int_equal(region->species_entries[0].count, 200);
    assert_int_equal(region_count_all(region), REGION_MAX_COUNT);
    scenario_close(scenario);
}

TEST(a_density_takes_no_rule_past_its_range) {
    Scenario *scenario =
        open_thicker("return { rules = { herd = 90000 } }", 400, 100, &(Error){""});
    assert_int_equal(rules_resolve(&scenario->rules).herd, RULE_INFO[RULE_INDEX_herd].most);
    scenario_close(scenario);
}

TEST(a_density_out_of_range_is_refused) {
    Error error;
    assert_null(open_thicker("return {}", 100, -1, &error));
    assert_mentions(error.message, "density must be 25% to 400%");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_are_rounded_to_what_a_world_allows),
        cmocka_unit_test(the_population_follows_the_area_and_never_vanishes),
        cmocka_unit_test(fixed_places_and_challenges_keep_their_size),
        cmocka_unit_test(a_size_out_of_range_is_refused),
        cmocka_unit_test(a_density_scales_the_founders_of_its_diet_and_their_limit),
        cmocka_unit_test(
            a_density_reaches_the_regions_of_an_endless_world_as_far_as_they_have_room),
        cmocka_unit_test(a_density_takes_no_rule_past_its_range),
        cmocka_unit_test(a_density_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, enter, scratch_leave);
}
