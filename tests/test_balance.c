/* Short runs of the trials in docs/balance.md, and one of evolution. */
#include "support/climate.h"
#include "support/meddling.h"
#include "support/selection.h"
#include "support/trials.h"
#include "support/unit.h"
#include "support/vigil.h"
#include "terrarium/open.h"

static World *open_built_in(const char *scenario) {
    Error error;
    World *world = world_open(&(WorldOptions){.assets = "assets", .scenario = scenario}, &error);
    if (world == NULL) {
        fail_msg("%s", error.message);
    }
    return world;
}

TEST(the_meadow_is_lively_and_outlives_meddling) {
    World *world = open_built_in("meadow");
    Vigil vigil = {0};
    vigil_keep(&vigil, world, 1000);
    drop_crowd(world, DIET_HERBIVORE, HERBIVORE_CROWD);
    drop_crowd(world, DIET_CARNIVORE, CARNIVORE_CROWD);
    vigil_keep(&vigil, world, 3000);
    assert_int_equal(species_alive(world), STOCK_SPECIES);
    assert_between(histogram_swing(&vigil.alive[DIET_HERBIVORE]), 0.1, 0.6);
    assert_between((double)vigil.moving_ticks / (double)vigil.animal_ticks, 0.7, 1);
    assert_between((double)vigil.chasing_ticks / (double)vigil.ticks, 8, 50);
    assert_between(histogram_quantile(&vigil.chases, 0.5), 12, 50);
    assert_between(histogram_quantile(&vigil.fights, 0.5), 7, 14);
    assert_between(histogram_quantile(&vigil.meals, 0.5), 6, 14);
    assert_between(histogram_quantile(&vigil.lives, 0.5), 700, 1950);
    assert_between(count_eager_hunters(world, 60), 48, 60);
    vigil_end(&vigil);
    world_destroy(world);
}

/* Half of the meadow's area, which is harder to keep alive. */
static const Trial SHORT = {.first_seed = 1, .seeds = 2, .ticks = 6000, .size_percent = 70};

static const Trial SMALL = {.first_seed = 1, .size_percent = 50};

TEST(plants_sort_themselves_into_belts_and_the_wettest_follows_the_rain) {
    World *world = trial_open(&SHORT, "meadow", 0, NULL, 0);
    assert_between(measure_belts(world).gap, 0, 15);
    play_minutes(world, 10);
    const Belts belts = measure_belts(world);
    assert_string_equal(world_species(world, belts.wettest)->name, "Reed");
    assert_between(belts.gap, 30, 100);
    const Drought drought = measure_drought(world, belts.wettest);
    assert_between((double)drought.after, 0, 0.7 * (double)drought.before);
    assert_true((double)drought.recovered > 0.7 * (double)drought.before);
    world_destroy(world);
}

TEST(a_painted_pond_grows_a_fringe_of_reeds) {
    World *world = trial_open(&SMALL, "meadow", 0, NULL, 0);
    play_minutes(world, 5);
    assert_between(measure_fringe(world, measure_belts(world).wettest, 10), 3, 100);
    world_destroy(world);
}

TEST(in_an_hour_most_species_double_and_not_in_step) {
    World *world = trial_open(&SMALL, "meadow", 1, NULL, 0);
    play_minutes(world, 10);
    const Swings swings = measure_swings(world, 60);
    assert_true(2 * swings.doubled > STOCK_SPECIES);
    assert_between(swings.correlation, -1, 0.5);
    world_destroy(world);
}

static const Trial WHOLE = {.first_seed = 1, .seeds = 1, .ticks = 6000};

#define NEWCOMER(name) "tests/balance/newcomers/" name ".lua"

TEST(the_meadow_outlives_all_the_newcomers_at_once) {
    const Invasion all = {{NEWCOMER("eager-spider"), NEWCOMER("hidden-grazer"),
                           NEWCOMER("hidden-hunter"), NEWCOMER("stalker")},
                          .file_count = 4};
    const InvasionResult result = trial_invade(&SHORT, &all);
    assert_int_equal(result.lasted, SHORT.seeds);
    assert_between(result.stock, 14, STOCK_SPECIES);
    assert_true(result.invaders > 0);
}

TEST(it_outlives_twenty_copies_of_a_hunter_or_a_grazer) {
    const Invasion hunters = {{NEWCOMER("eager-spider")}, .file_count = 1, .copies = 19};
    const Invasion grazers = {{NEWCOMER("hidden-grazer")}, .file_count = 1, .copies = 19};
    assert_int_equal(trial_invade(&WHOLE, &hunters).lasted, 1);
    assert_int_equal(trial_invade(&WHOLE, &grazers).lasted, 1);
}

#define WRECKER(name) "tests/balance/wreckers/" name ".lua"

TEST(it_outlives_the_worst_of_the_wreckers_at_once) {
    const Invasion worst = {{WRECKER("famine-giant"), WRECKER("hunter-hunter"),
                             WRECKER("hungry-grazer"), WRECKER("plant-stripper"),
                             WRECKER("barren-weed")},
                            .file_count = 5};
    assert_int_equal(trial_invade(&SHORT, &worst).lasted, SHORT.seeds);
}

TEST(twenty_hunters_empty_a_smaller_one_which_only_its_eggs_bring_back) {
    static const char *const NO_EGGS[] = {"dormancy=0"};
    const Invasion hunters = {{NEWCOMER("eager-spider")}, .file_count = 1, .copies = 19};
    Trial trial = {.first_seed = 1, .seeds = 2, .ticks = 9000, .size_percent = 50};
    const InvasionResult result = trial_invade(&trial, &hunters);
    assert_int_equal(result.lasted, trial.seeds);
    assert_true(result.longest_gap > 0);
    trial.settings = NO_EGGS;
    trial.setting_count = COUNT_OF(NO_EGGS);
    assert_int_equal(trial_invade(&trial, &hunters).lasted, 0);
}

TEST(a_whole_level_comes_back_from_its_eggs) {
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        World *world = trial_open(&SHORT, "match", 0, NULL, 0);
        while (world_tick(world) < 2500) {
            world_step(world);
        }
        for (int32_t i = 0; i < STOCK_SPECIES; i++) {
            const Species *species = world_species(world, i);
            if (species->diet == diet) {
                world_apply(world, &(Command){COMMAND_REMOVE_SPECIES, .species = *species});
            }
        }
        assert_int_equal(diet_alive(world, diet), 0);
        while (world_tick(world) < 6000) {
            world_step(world);
        }
        assert_true(diet_alive(world, diet) > 5);
        world_destroy(world);
    }
}

static int64_t cannibals_left(const char *const *settings, int32_t count) {
    const Trial trial = {.first_seed = 1, .settings = settings, .setting_count = count};
    World *world = trial_open(&trial, "tests/balance/cannibals-alone.lua", 0, NULL, 0);
    while (world_tick(world) < 6000) {
        world_step(world);
    }
    const int64_t alive = world_census(world, 0)->alive;
    world_destroy(world);
    return alive;
}

TEST(cannibals_die_out_by_conservation_alone) {
    static const char *const SETTINGS[] = {"territory=0", "prey_per_hunter=0", "conservation=off"};
    assert_int_equal(cannibals_left(SETTINGS, 0), 0);
    assert_int_equal(cannibals_left(SETTINGS, 2), 0);
    assert_true(cannibals_left(SETTINGS, 3) > 30);
}

/* Two short runs are too few to hold the lead to its target of 1.5. */
TEST(no_specialist_grazer_is_far_ahead) {
    double numbers[TRAIT_COUNT];
    trial_specialists(&SHORT, DIET_HERBIVORE, numbers);
    assert_between(specialists_lead(numbers), 1, 2);
}

static ShadeGap shade_gap_after_half_an_hour(bool has_hunters) {
    World *world = trial_open(&WHOLE, "meadow", 0, NULL, 0);
    if (!has_hunters) {
        remove_hunters(world);
    }
    assert_between(measure_inheritance(world, 30), 90, 99);
    const ShadeGap gap = measure_shade_gap(world);
    world_destroy(world);
    return gap;
}

TEST(hunters_make_a_grazer_dark_on_wet_ground_and_pale_on_dry) {
    const ShadeGap gap = shade_gap_after_half_an_hour(true);
    assert_between(gap.wet - gap.dry, 50, 100);
}

TEST(without_hunters_no_such_gap_appears) {
    const ShadeGap gap = shade_gap_after_half_an_hour(false);
    assert_between(gap.wet - gap.dry, 0, 35);
}

TEST(grazers_evolve_speed_and_bite) {
    World *world = open_built_in("evolution");
    while (world_tick(world) < 12000) {
        world_step(world);
    }
    assert_int_equal(diets_alive(world), DIET_COUNT);
    assert_between(mean_points(world, DIET_HERBIVORE, TRAIT_SPEED), 4, 100); /* from 0 */
    assert_between(mean_points(world, DIET_HERBIVORE, TRAIT_BITE), 5, 100);  /* from 1 */
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meadow_is_lively_and_outlives_meddling),
        cmocka_unit_test(plants_sort_themselves_into_belts_and_the_wettest_follows_the_rain),
        cmocka_unit_test(a_painted_pond_grows_a_fringe_of_reeds),
        cmocka_unit_test(in_an_hour_most_species_double_and_not_in_step),
        cmocka_unit_test(the_meadow_outlives_all_the_newcomers_at_once),
        cmocka_unit_test(it_outlives_twenty_copies_of_a_hunter_or_a_grazer),
        cmocka_unit_test(it_outlives_the_worst_of_the_wreckers_at_once),
        cmocka_unit_test(twenty_hunters_empty_a_smaller_one_which_only_its_eggs_bring_back),
        cmocka_unit_test(a_whole_level_comes_back_from_its_eggs),
        cmocka_unit_test(cannibals_die_out_by_conservation_alone),
        cmocka_unit_test(no_specialist_grazer_is_far_ahead),
        cmocka_unit_test(hunters_make_a_grazer_dark_on_wet_ground_and_pale_on_dry),
        cmocka_unit_test(without_hunters_no_such_gap_appears),
        cmocka_unit_test(grazers_evolve_speed_and_bite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
