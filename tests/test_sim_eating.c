/* Bites, and the settings `roots` and `meat`. */
#include "support/stage.h"

enum { EATER = 1, FOOD = 2 };

static Stage *set_table(Rules rules, Role eater, Role food) {
    Stage *stage = stage_open_with((WorldConfig){walled(256, 256), 1, rules});
    stage_put(stage, 128, 128, eater);
    stage_put(stage, 168, 168, food);
    return stage;
}

/* The energy that one bite gives. */
static double bite(Stage *stage) {
    const Body *eater = stage_body(stage, EATER);
    const double before = eater->energy - 0.001 * eater->radius;
    stage_order(stage, EATER, EAT(FOOD));
    stage_step(stage, 1);
    return stage_body(stage, EATER)->energy - before;
}

TEST(a_bite_is_limited_by_the_mouth) {
    Stage *stage = set_table(plain_rules(), CARNIVORE(.bite = 4), HERBIVORE(.dead = true));
    assert_near(bite(stage), 5 * 11);
    assert_int_equal(stage_body(stage, FOOD)->morsels, 275 - 55);
    assert_int_equal(stage_events(stage, EATER)->happened, EVENT_EAT_DONE);
    stage_close(stage);
}

TEST(a_bite_is_limited_by_the_room_in_the_store) {
    Stage *stage = set_table(plain_rules(), CARNIVORE(.bite = 100), CARNIVORE(.dead = true));
    stage_body(stage, EATER)->energy = 400.5;
    assert_near(bite(stage), 149);
    assert_int_equal(stage_body(stage, FOOD)->morsels, 275 - 149);
    stage_close(stage);
}

TEST(food_with_no_morsels_left_vanishes) {
    Stage *stage =
        set_table(plain_rules(), CARNIVORE(.bite = 50, .store = 50), HERBIVORE(.dead = true));
    assert_near(bite(stage), 275);
    assert_null(stage_find(stage, FOOD));
    stage_close(stage);

    stage = set_table(plain_rules(), HERBIVORE(.bite = 50, .store = 50), PLANT());
    assert_near(bite(stage), 550);
    assert_null(stage_find(stage, FOOD));
    assert_int_equal(world_census(stage->world, 1)->died[CAUSE_EATEN], 1);
    stage_close(stage);
}

TEST(an_animal_can_bite_and_walk_off_in_one_tick) {
    Stage *stage = set_table(plain_rules(), CARNIVORE(.speed = 50), HERBIVORE(.dead = true));
    stage_order(stage, EATER, MOVE(100, 128, 28));
    assert_near(bite(stage), 11 - 0.005 * 11 * 28 * 28);
    assert_point(stage_body(stage, EATER)->position, 100, 128);
    stage_close(stage);
}

TEST(a_bite_fails_if_the_food_dies_earlier_in_the_tick) {
    Stage *stage = set_table(plain_rules(), HERBIVORE(), PLANT(.age = 1950));
    assert_near(bite(stage), 0);
    assert_int_equal(stage_events(stage, EATER)->happened, EVENT_EAT_DONE | EVENT_FOOD_GONE);
    stage_close(stage);
}

TEST(an_eater_that_dies_earlier_in_the_tick_takes_nothing) {
    Stage *stage = set_table(plain_rules(), CARNIVORE(.age = 1300), HERBIVORE(.dead = true));
    bite(stage);
    assert_int_equal(stage_body(stage, FOOD)->morsels, 275);
    stage_close(stage);
}

/* Each mouth takes 220 of the 275: one gets its fill, one the rest, and one nothing. */
TEST(contested_food_goes_to_the_early_biters_in_a_fair_order) {
    int32_t firsts[3] = {0};
    for (uint64_t seed = 0; seed < 900; seed++) {
        Stage *stage = stage_open_with((WorldConfig){walled(256, 256), seed, plain_rules()});
        const BodyId corpse = stage_put(stage, 128, 128, HERBIVORE(.dead = true));
        for (int32_t i = 0; i < 3; i++) {
            stage_order(stage, stage_put(stage, 88 + 40 * i, 88, CARNIVORE(.bite = 19)),
                        EAT(corpse));
        }
        stage_step(stage, 1);
        int32_t total = 0;
        for (BodyId i = 0; i < 3; i++) {
            const int32_t gain = (int32_t)(stage_body(stage, corpse + 1 + i)->energy - 219.9);
            assert_true(gain == 220 || gain == 55 || gain == 0);
            assert_int_equal(events_have(stage_events(stage, corpse + 1 + i), EVENT_FOOD_GONE),
                             gain == 0);
            firsts[i] += gain == 220;
            total += gain;
        }
        assert_int_equal(total, 275);
        stage_close(stage);
    }
    for (int32_t i = 0; i < 3; i++) {
        assert_between(firsts[i], 255, 345);
    }
}

TEST(roots_cannot_be_eaten) {
    Rules rules = plain_rules();
    rules.roots = 50;
    Stage *stage = set_table(rules, HERBIVORE(.bite = 50, .store = 50), PLANT(.radius = 13));
    stage_body(stage, FOOD)->energy = 100; /* too little to regrow in this tick */
    assert_near(bite(stage), 25 * 13);
    assert_near(bite(stage), 0);
    assert_true(stage_body(stage, FOOD)->morsels >= 25 * 13);
    stage_close(stage);

    stage = set_table(rules, CARNIVORE(.bite = 50, .store = 50), HERBIVORE(.dead = true));
    assert_near(bite(stage), 275);
    stage_close(stage);
}

TEST(the_meat_setting_enriches_only_meat) {
    Rules rules = plain_rules();
    rules.meat = 3;
    Stage *stage = set_table(rules, CARNIVORE(), HERBIVORE(.dead = true));
    assert_near(bite(stage), 33);
    assert_int_equal(stage_body(stage, FOOD)->morsels, 275 - 11);
    stage_close(stage);

    stage = set_table(rules, HERBIVORE(), PLANT());
    assert_near(bite(stage), 11);
    stage_close(stage);
}

TEST(rich_meat_is_not_wasted_on_a_full_store) {
    Rules rules = plain_rules();
    rules.meat = 3;
    Stage *stage = set_table(rules, CARNIVORE(.bite = 100), HERBIVORE(.dead = true));
    assert_near(bite(stage), 330);
    assert_int_equal(stage_body(stage, FOOD)->morsels, 275 - 110);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bite_is_limited_by_the_mouth),
        cmocka_unit_test(a_bite_is_limited_by_the_room_in_the_store),
        cmocka_unit_test(food_with_no_morsels_left_vanishes),
        cmocka_unit_test(an_animal_can_bite_and_walk_off_in_one_tick),
        cmocka_unit_test(a_bite_fails_if_the_food_dies_earlier_in_the_tick),
        cmocka_unit_test(an_eater_that_dies_earlier_in_the_tick_takes_nothing),
        cmocka_unit_test(contested_food_goes_to_the_early_biters_in_a_fair_order),
        cmocka_unit_test(roots_cannot_be_eaten),
        cmocka_unit_test(the_meat_setting_enriches_only_meat),
        cmocka_unit_test(rich_meat_is_not_wasted_on_a_full_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
