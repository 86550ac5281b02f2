/* The table of rule settings. */
#include "sim/rules/rules.h"
#include "support/unit.h"

#include <stdio.h>

static Rules choose(const char *first, const char *second) {
    RuleChoices choices = {0};
    Error error;
    assert_true(rules_choose_setting(&choices, first, &error));
    assert_true(rules_choose_setting(&choices, second, &error));
    return rules_resolve(&choices);
}

static void expect_error(const char *setting, const char *words) {
    RuleChoices choices = {0};
    Error error;
    assert_false(rules_choose_setting(&choices, setting, &error));
    assert_mentions(error.message, words);
    const Rules rules = rules_resolve(&choices);
    const Rules living = rules_preset(PRESET_LIVING);
    assert_memory_equal(rules.values, living.values, sizeof rules.values);
    assert_memory_equal(rules.chosen, living.chosen, sizeof rules.chosen);
    assert_int_equal(rules.preset, living.preset);
}

TEST(classic_has_nothing_that_the_2008_game_lacked) {
    const Rules expected = {.cap = RULE_AUTO,
                            .teleporters = 1,
                            .light = 550,
                            .meat = 1,
                            .longevity = 100,
                            .damage = 100,
                            .wariness = 4,
                            .attack_worth = 25,
                            .defense_worth = 25,
                            .hungry_attacks = true,
                            .relief = 100};
    const Rules classic = rules_preset(PRESET_CLASSIC);
    assert_memory_equal(classic.values, expected.values, sizeof classic.values);
}

TEST(living_is_the_default_and_needs_no_cull) {
    const Rules rules = rules_resolve(&(RuleChoices){0});
    assert_true(rules.cap == 0 && rules.teleporters == 0 && rules.meat > 1 && rules.roots > 0);
    assert_true(rules.birth_range > 0 && rules.local_seeds && rules.seed_gap > 0);
    assert_true(rules.territory > 0 && rules.drop_adults);
}

TEST(a_setting_beats_the_preset_in_either_order) {
    assert_int_equal(choose("meat=7", "preset=classic").meat, 7);
    assert_int_equal(choose("preset=classic", "meat=7").meat, 7);
    assert_int_equal(choose("meat=7", "preset=classic").roots, 0);
    assert_int_equal(choose("meat=7", "meat=8").meat, 8);
    assert_int_equal(choose("cap=5", "cap=auto").cap, RULE_AUTO);
    assert_false(choose("local_seeds=on", "local_seeds=false").local_seeds);
    assert_true(choose("preset=Classic", "Drop_Adults=Yes").drop_adults);
}

static bool accepts(const RuleInfo *rule, int32_t value) {
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    return rules_choose(&(RuleChoices){0}, rule->name, text, &(Error){""});
}

TEST(every_rule_keeps_to_its_range_and_reads_back_what_it_prints) {
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        const RuleInfo *rule = &RULE_INFO[i];
        assert_true(accepts(rule, rule->least) && accepts(rule, rule->most));
        assert_false(accepts(rule, rule->least - 1) || accepts(rule, rule->most + 1));
        for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
            const Message text = rule_value_text(rule, rule->presets[preset]);
            RuleChoices choices = {0};
            assert_true(rules_choose(&choices, rule->name, text.text, &(Error){""}));
            assert_int_equal(choices.values[i], rule->presets[preset]);
        }
    }
}

TEST(a_bad_setting_is_explained_and_changes_nothing) {
    expect_error("meet=2", "did you mean \"meat\"?");
    expect_error("preset=clasic", "did you mean \"classic\"?");
    expect_error("meat", "RULE=VALUE");
    expect_error("=3", "unknown rule");
    expect_error("meat=", "1 to 100");
    expect_error("meat=2.5", "not \"2.5\"");
    expect_error("meat=auto", "1 to 100");
    expect_error("meat=99999999999999999999999", "1 to 100");
    expect_error("cap=-1", "or auto");
    expect_error("local_seeds=maybe", "on or off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_has_nothing_that_the_2008_game_lacked),
        cmocka_unit_test(living_is_the_default_and_needs_no_cull),
        cmocka_unit_test(a_setting_beats_the_preset_in_either_order),
        cmocka_unit_test(every_rule_keeps_to_its_range_and_reads_back_what_it_prints),
        cmocka_unit_test(a_bad_setting_is_explained_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
