/* The two jars, and what they say of their health. */
#include "content/species_file.h"
#include "runner/jar_health.h"
#include "runner/jar_recipe.h"
#include "sim/core/moss.h"
#include "sim/core/state.h"
#include "sim/ecology/habitat.h"
#include "support/jar_builder.h"
#include "support/trials.h"
#include "support/unit.h"
#include "support/vigil.h"

static const Point DRY_CORNER = {1100, 50};
static const Point MIDDLE = {576, 352};

static World *open_jar(const char *name, uint64_t seed) {
    return trial_open(&(Trial){.first_seed = seed}, name, 0, NULL, 0);
}

static void play(World *world, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        world_step(world);
    }
}

/* In rows of four, to the west and south of the point. */
static void drop(World *world, const char *name, Point point, int32_t count) {
    Command command = {.kind = COMMAND_DROP};
    assert_true(species_from_file(message_format("assets/species/%s.lua", name).text,
                                  &command.species, NULL, &(Error){0}));
    for (int32_t i = 0; i < count; i++) {
        command.point = point_add(point, (Point){i % 4 * -64, i / 4 * 64});
        assert_int_equal(world_apply(world, &command).count, 1);
    }
    species_release(&command.species);
}

static void remove_species(World *world, int32_t species, bool with_eggs) {
    world_apply(world, &(Command){COMMAND_REMOVE_SPECIES, .species = *world_species(world, species),
                                  .value = with_eggs});
}

static void remove_diet(World *world, Diet diet, bool with_eggs) {
    for (int32_t i = 0; i < world_species_count(world); i++) {
        if (world_species(world, i)->diet == diet) {
            remove_species(world, i, with_eggs);
        }
    }
}

static void paint_pond(World *world, Point point) {
    world_apply(world, &(Command){COMMAND_PAINT, .terrain = TERRAIN_WATER, .from = point,
                                  .point = point, .brush = 8});
}

static int32_t moss_around(const World *world, Point pixel, int32_t patches) {
    const Box box = box_around((Point){pixel.x / PATCH_SIZE, pixel.y / PATCH_SIZE}, patches);
    int32_t sum = 0;
    for (Point at = box.min; at.y <= box.max.y; at.y++) {
        for (at.x = box.min.x; at.x <= box.max.x; at.x++) {
            sum += world_moss(world, at);
        }
    }
    return sum;
}

static void expect_health(const World *world, JarState expected, const char *species) {
    const JarHealth health = jar_health(world);
    assert_int_equal(health.state, expected);
    if (species != NULL) {
        assert_string_equal(world_species(world, health.species)->name, species);
    }
}

TEST(every_jar_has_a_pond_a_log_a_dry_corner_and_no_wilting_founder) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        World *world = open_jar("jar", seed);
        assert_int_equal(world_terrain(world, (Point){220, 500}), TERRAIN_WATER);
        assert_between(world_soil(world, DRY_CORNER).moisture, 0, 28);
        assert_between(world_soil(world, (Point){220, 600}).moisture, 80, 100);
        int32_t logs = 0;
        for (int32_t i = 0; i < world->grid.present.count; i++) {
            logs += world->grid.table[i]->log.is_present;
        }
        assert_between(logs, 1, 6);
        for (int32_t i = 0; i < world_body_count(world); i++) {
            const Body *body = world_body(world, i);
            assert_true(!body_is_plant(body) || habitat_fit(world, body) > 0);
        }
        expect_health(world, JAR_WELL, NULL);
        world_destroy(world);
    }
}

TEST(the_jar_and_one_stocked_by_the_prompts_last_a_year) {
    for (int32_t is_built = 0; is_built < 2; is_built++) {
        World *world = open_jar(is_built ? "empty-jar" : "jar", 1);
        if (is_built) {
            assert_int_equal(world_body_count(world), 0);
            jar_build(world);
        }
        for (RecipeStep step = 0; step < STEP_COUNT; step++) {
            assert_int_equal(recipe_progress(world).counts[step], RECIPE[step].wanted);
        }
        play(world, 6000);
        assert_int_equal(diets_alive(world), DIET_COUNT);
        assert_between(jar_health(world).sustained_ticks, 6000, 6100);
        world_destroy(world);
    }
}

TEST(an_empty_jar_greens_only_from_water_plants_and_mist) {
    static const Point POND = {150, 550};
    static const Point PLANT = {1000, 600};
    static const Point MIST = {200, 100};
    World *world = open_jar("empty-jar", 1);
    play(world, 1500);
    assert_int_equal(moss_around(world, MIDDLE, 40), 0);
    paint_pond(world, POND);
    drop(world, "clover", PLANT, 1);
    world_apply(world, &(Command){COMMAND_MIST, .point = MIST, .value = 25});
    play(world, 400);
    assert_between(moss_around(world, POND, 8), 100, 2100);
    assert_between(moss_around(world, PLANT, 3), 1, 350);
    assert_between(moss_around(world, MIST, 3), 20, 350);
    assert_int_equal(moss_around(world, (Point){640, 150}, 5), 0);
    world_destroy(world);
}

TEST(a_jar_says_what_it_lacks_as_it_is_built) {
    World *world = open_jar("empty-jar", 1);
    expect_health(world, JAR_EMPTY, NULL);
    drop(world, "spider", (Point){400, 600}, 4);
    expect_health(world, JAR_NO_PLANTS, NULL);
    drop(world, "reed", DRY_CORNER, 4);
    expect_health(world, JAR_NO_PREY, NULL);
    drop(world, "pillbug", MIDDLE, 2);
    expect_health(world, JAR_TOO_MANY_HUNTERS, NULL);
    remove_diet(world, DIET_CARNIVORE, true);
    expect_health(world, JAR_TOO_DRY, "Reed");
    remove_diet(world, DIET_PLANT, true);
    paint_pond(world, (Point){300, 150});
    play(world, 300);
    drop(world, "stonecrop", (Point){400, 260}, 4);
    expect_health(world, JAR_TOO_WET, "Stonecrop");
    remove_diet(world, DIET_PLANT, true);
    drop(world, "clover", (Point){900, 600}, 2);
    expect_health(world, JAR_NO_HUNTERS, NULL);
    remove_diet(world, DIET_HERBIVORE, true);
    expect_health(world, JAR_NO_GRAZERS, NULL);
    world_apply(world, &(Command){COMMAND_SET_RULE, .rule = "light", .value = 50});
    expect_health(world, JAR_TOO_DARK, NULL);
    world_destroy(world);
}

TEST(a_herd_that_outgrows_its_food_is_named_with_that_food) {
    World *world = open_jar("empty-jar", 1);
    drop(world, "clover", MIDDLE, 2);
    drop(world, "beetle", (Point){576, 450}, 12);
    expect_health(world, JAR_NO_HUNTERS, NULL);
    for (int32_t i = 0; i < world->bodies[ANIMALS].count; i++) {
        world->bodies[ANIMALS].items[i].energy = 1;
    }
    expect_health(world, JAR_FOOD_SHORT, "Beetle");
    assert_string_equal(world_species(world, jar_health(world).food)->name, "Clover");
    drop(world, "clover", (Point){1000, 100}, 22);
    expect_health(world, JAR_GRAZERS_HUNGRY, NULL);
    drop(world, "daisy", (Point){100, 100}, 1);
    remove_species(world, 0, true);
    expect_health(world, JAR_FOOD_GONE, "Beetle");
    world_destroy(world);
}

TEST(eggs_keep_a_jar_self_sustaining_but_a_rescue_does_not) {
    World *world = open_jar("jar", 1);
    play(world, 50);
    drop(world, "spider", MIDDLE, 1);
    remove_diet(world, DIET_CARNIVORE, false);
    world_step(world);
    expect_health(world, JAR_HUNTERS_IN_EGGS, NULL);
    assert_int_equal(jar_health(world).sustained_ticks, 51);
    drop(world, "spider", MIDDLE, 1);
    play(world, 7);
    assert_int_equal(jar_health(world).sustained_ticks, 7);
    remove_diet(world, DIET_CARNIVORE, true);
    play(world, 3);
    assert_int_equal(jar_health(world).sustained_ticks, 0);
    assert_int_equal(recipe_progress(world).counts[STEP_HUNTERS], RECIPE[STEP_HUNTERS].wanted);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_jar_has_a_pond_a_log_a_dry_corner_and_no_wilting_founder),
        cmocka_unit_test(the_jar_and_one_stocked_by_the_prompts_last_a_year),
        cmocka_unit_test(an_empty_jar_greens_only_from_water_plants_and_mist),
        cmocka_unit_test(a_jar_says_what_it_lacks_as_it_is_built),
        cmocka_unit_test(a_herd_that_outgrows_its_food_is_named_with_that_food),
        cmocka_unit_test(eggs_keep_a_jar_self_sustaining_but_a_rescue_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
