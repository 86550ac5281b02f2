/* The order of the challenges, and the file that remembers their stars. */
#include "content/scenario.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "ui/challenges/sequence.h"

TEST(it_holds_every_built_in_challenge_and_each_has_stars) {
    Stock stock = {0};
    assert_true(stock_open(&stock, "assets", STOCK_SCENARIOS, &(Error){0}));
    int32_t challenges = 0;
    for (int32_t i = 0; i < stock.names.count; i++) {
        const WorldOptions options = {.assets = "assets", .scenario = stock.names.items[i]};
        Scenario *scenario = scenario_open(&options, &(Error){0});
        assert_int_equal(sequence_find(options.scenario) != SEQUENCE_NONE, scenario->has_challenge);
        assert_int_equal(scenario->challenge.has_stars, scenario->has_challenge);
        challenges += scenario->has_challenge;
        scenario_close(scenario);
    }
    assert_int_equal(challenges, SEQUENCE_LENGTH);
    stock_close(&stock);
}

TEST(stars_are_raised_and_never_lowered) {
    assert_int_equal(best_stars_read("stars.txt").stars[2], 0);
    assert_true(best_stars_raise("stars.txt", 2, 2, &(Error){0}));
    assert_true(best_stars_raise("stars.txt", 9, 3, &(Error){0}));
    assert_true(best_stars_raise("stars.txt", 2, 1, &(Error){0}));
    const BestStars expected = {{[2] = 2, [9] = 3}};
    const BestStars best = best_stars_read("stars.txt");
    assert_memory_equal(&best, &expected, sizeof best);
}

TEST(damage_costs_only_its_own_lines) {
    static const char TEXT[] = "oasis 3\r\n\xff\0\x01 junk\nrescue 7\nsiege -1\nmaze\n\n"
                               "pasture 2\npasture 1\nnowhere 3\nkeeper 1";
    const char *path = scratch_write_bytes("stars.txt", TEXT, sizeof TEXT - 1);
    assert_true(best_stars_raise(path, 4, 1, &(Error){0}));
    const BestStars expected = {{[0] = 3, [1] = 2, [4] = 1, [9] = 1}};
    const BestStars best = best_stars_read(path);
    assert_memory_equal(&best, &expected, sizeof best);
}

TEST(what_cannot_be_read_or_written_gives_its_cause) {
    scratch_write("folder/file", "");
    Error error = {""};
    assert_false(best_stars_raise("folder", 0, 1, &error));
    assert_mentions(error.message, "directory");
    assert_false(best_stars_raise("missing/stars.txt", 0, 1, &error));
    assert_mentions(error.message, "No such");
}

TEST(the_first_not_won_is_suggested_and_then_the_first_short_of_a_star) {
    assert_int_equal(best_stars_suggest(&(BestStars){{3, 1, 0, 2}}), 2);
    assert_int_equal(best_stars_suggest(&(BestStars){{3, 3, 3, 2, 1, 1, 1, 1, 1, 1}}), 3);
    assert_int_equal(best_stars_suggest(&(BestStars){{3, 3, 3, 3, 3, 3, 3, 3, 3, 3}}),
                     SEQUENCE_NONE);
}

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_every_built_in_challenge_and_each_has_stars),
        IN_SCRATCH(stars_are_raised_and_never_lowered),
        IN_SCRATCH(damage_costs_only_its_own_lines),
        IN_SCRATCH(what_cannot_be_read_or_written_gives_its_cause),
        cmocka_unit_test(the_first_not_won_is_suggested_and_then_the_first_short_of_a_star),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
