/* Days, seasons, and spells of rain. */
#include "sim/rules/sky.h"
#include "support/stage.h"

#include <math.h>

static Rules with_rain(int32_t percent) {
    Rules rules = rules_preset(PRESET_LIVING);
    rules.rain = percent;
    return rules;
}

static int64_t end_of_spell(uint64_t seed, int64_t tick) {
    const int64_t spell = sky_spell_at(seed, tick);
    while (sky_spell_at(seed, tick) == spell) {
        tick++;
    }
    assert_int_equal(sky_spell_at(seed, tick), spell + 1);
    return tick;
}

TEST(spells_keep_to_their_lengths_and_differ_by_seed) {
    int64_t shortest = INT64_MAX;
    int64_t longest = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        assert_int_equal(sky_spell_at(seed, 0), 0);
        for (int64_t start = 0, end = 0; start < 20 * LONGEST_SPELL; start = end) {
            end = end_of_spell(seed, start);
            shortest = end - start < shortest ? end - start : shortest;
            longest = end - start > longest ? end - start : longest;
        }
        assert_int_not_equal(end_of_spell(seed, 0), end_of_spell(seed + 1, 0));
    }
    const double quarter = (LONGEST_SPELL - SHORTEST_SPELL) / 4.0;
    assert_between(shortest, SHORTEST_SPELL, SHORTEST_SPELL + quarter);
    assert_between(longest, LONGEST_SPELL - quarter, LONGEST_SPELL);
}

static double mean_rainfall(int32_t percent, uint64_t seed, int64_t start, int64_t end) {
    enum { STRIDE = 7 };
    const Rules rules = with_rain(percent);
    double sum = 0;
    for (int64_t tick = start; tick < end; tick += STRIDE) {
        sum += sky_at(&rules, seed, tick).rainfall;
    }
    return sum * STRIDE / (double)(end - start);
}

TEST(mean_rainfall_is_the_usual_times_the_rule) {
    const int64_t end = 100 * (int64_t)LONGEST_SPELL;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        for (int32_t percent = 0; percent <= 500; percent += 50 + percent / 2) {
            assert_between(mean_rainfall(percent, seed, 0, end), 0.009 * percent, 0.011 * percent);
        }
    }
}

TEST(every_wet_spell_is_much_wetter_than_the_dry_one_after_it) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        for (int64_t start = 0; start < 10 * LONGEST_SPELL;) {
            const int64_t turn = end_of_spell(seed, start);
            const int64_t end = end_of_spell(seed, turn);
            assert_true(mean_rainfall(100, seed, start, turn) >
                        1.5 * mean_rainfall(100, seed, turn, end));
            start = end;
        }
    }
}

static void note_sky(Turn *turn, void *sky) {
    *(Sky *)sky = turn_sky(turn);
}

static void set_rain(Stage *stage, int32_t percent) {
    stage_apply(stage, (Command){COMMAND_SET_RULE, .rule = "rain", .value = percent});
    stage_step(stage, 1);
}

TEST(brains_feel_a_change_of_rain_in_the_next_tick) {
    Stage *stage = stage_open_with((WorldConfig){walled(512, 512), 1, with_rain(100)});
    Sky felt = {0};
    stage_put(stage, 256, 256, HERBIVORE(.brain = {.think = note_sky, .context = &felt}));
    stage_step(stage, 1);
    assert_int_equal(felt.weather, WEATHER_CLEAR);
    set_rain(stage, 300);
    assert_int_equal(felt.weather, WEATHER_RAIN);
    set_rain(stage, 100);
    assert_int_equal(felt.weather, WEATHER_CLEAR);
    while (felt.rainfall < 1) {
        stage_step(stage, 1);
    }
    assert_near(felt.hour, world_sky(stage->world).hour);
    set_rain(stage, 0);
    assert_int_equal(felt.weather, WEATHER_CLEAR);
    assert_true(felt.rainfall == 0 && felt.clouds == 0);
    stage_close(stage);
}

TEST(under_classic_it_is_always_a_clear_noon_in_summer) {
    const Rules rules = rules_preset(PRESET_CLASSIC);
    for (int64_t tick = 0; tick < 2 * LONGEST_SPELL; tick += 13) {
        const Sky sky = sky_at(&rules, 1, tick);
        assert_true(sky.day == 1 && sky.hour == 12 && sky.daylight == 1 && !sky.is_night);
        assert_true(sky.season == SEASON_SUMMER && sky.sunlight == 1);
        assert_true(sky.weather == WEATHER_CLEAR && sky.rainfall == 0 && sky.clouds == 0);
    }
}

TEST(a_length_of_0_takes_away_only_the_nights_or_only_the_seasons) {
    for (int32_t has_nights = 0; has_nights < 2; has_nights++) {
        Rules rules = with_rain(0);
        const int32_t ticks = rules.year_length;
        *(has_nights ? &rules.year_length : &rules.day_length) = 0;
        bool is_ever_night = false;
        bool is_ever_winter = false;
        for (int32_t tick = 0; tick < ticks; tick++) {
            is_ever_night |= sky_at(&rules, 1, tick).is_night;
            is_ever_winter |= sky_at(&rules, 1, tick).season == SEASON_WINTER;
        }
        assert_int_equal(is_ever_night, has_nights);
        assert_int_equal(is_ever_winter, !has_nights);
    }
}

TEST(nights_and_seasons_move_light_about_and_add_none) {
    const Rules rules = with_rain(0);
    double sunlight[SEASON_COUNT] = {0};
    double total = 0;
    for (int32_t tick = 0; tick < rules.year_length; tick++) {
        const Sky sky = sky_at(&rules, 1, tick);
        assert_int_equal(sky.season, tick * SEASON_COUNT / rules.year_length);
        assert_int_equal(sky.day, 1 + tick / rules.day_length);
        sunlight[sky.season] += sky.sunlight;
        total += sky.sunlight;
    }
    assert_between(total / rules.year_length, 0.98, 1.02);
    assert_true(sunlight[SEASON_SUMMER] > 1.3 * sunlight[SEASON_WINTER]);
}

TEST(light_and_clouds_never_jump) {
    const Rules rules = with_rain(100);
    Sky before = sky_at(&rules, 1, 0);
    for (int64_t tick = 1; tick < 10 * LONGEST_SPELL; tick++) {
        const Sky sky = sky_at(&rules, 1, tick);
        assert_between(fabs(sky.daylight - before.daylight), 0, 0.05);
        assert_between(fabs(sky.clouds - before.clouds), 0, 0.05);
        assert_between(fabs(sky.sunlight - before.sunlight), 0, 0.1);
        before = sky;
    }
}

static int32_t draw_value(int32_t rule, Dice *dice) {
    return dice_range(dice, 0, dice_one_in(dice, 2) ? 5 : RULE_INFO[rule].most);
}

TEST(the_sky_keeps_to_its_ranges_under_any_rules_at_any_tick) {
    Dice dice = {1};
    for (int32_t i = 0; i < 100000; i++) {
        Rules rules = with_rain(draw_value(RULE_INDEX_rain, &dice));
        rules.day_length = draw_value(RULE_INDEX_day_length, &dice);
        rules.year_length = draw_value(RULE_INDEX_year_length, &dice);
        const Sky sky =
            sky_at(&rules, dice.state, (int64_t)(hash_mix(dice.state) >> (14 + i % 50)));
        assert_true(sky.day >= 1 && sky.hour >= 0 && sky.hour < 24);
        assert_true(sky.year_phase >= 0 && sky.year_phase < 1 && sky.season < SEASON_COUNT);
        assert_between(sky.daylight, 0, 1);
        assert_between(sky.clouds, 0, 1);
        assert_true(sky.sunlight >= 0 && sky.rainfall >= 0);
        assert_int_equal(sky.weather == WEATHER_RAIN, sky.rainfall > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spells_keep_to_their_lengths_and_differ_by_seed),
        cmocka_unit_test(mean_rainfall_is_the_usual_times_the_rule),
        cmocka_unit_test(every_wet_spell_is_much_wetter_than_the_dry_one_after_it),
        cmocka_unit_test(brains_feel_a_change_of_rain_in_the_next_tick),
        cmocka_unit_test(under_classic_it_is_always_a_clear_noon_in_summer),
        cmocka_unit_test(a_length_of_0_takes_away_only_the_nights_or_only_the_seasons),
        cmocka_unit_test(nights_and_seasons_move_light_about_and_add_none),
        cmocka_unit_test(light_and_clouds_never_jump),
        cmocka_unit_test(the_sky_keeps_to_its_ranges_under_any_rules_at_any_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
