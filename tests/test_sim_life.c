/* Growth, healing, starving and rot, where the reference lives do not reach. */
#include "support/rocks.h"
#include "support/stage.h"

static BodyId put_ready_to_grow(Stage *stage, int32_t x, int32_t y, int32_t radius) {
    const BodyId id = stage_put(stage, x, y, HERBIVORE(.size = 48, .radius = radius, .fill = 0.6));
    stage_body(stage, id)->growth_wait = 0;
    return id;
}

TEST(growth_waits_for_room_and_pays_nothing_meanwhile) {
    Stage *stage = stage_open(256);
    const BodyId me = put_ready_to_grow(stage, 128, 128, 16);
    const BodyId neighbor = stage_put(stage, 168, 168, HERBIVORE(.speed = 10));
    stage_step(stage, 3);
    const Body *body = stage_body(stage, me);
    assert_int_equal(body->radius, 16);
    assert_near(body->energy, 480 - 3 * 0.016);

    stage_order(stage, neighbor, MOVE(176, 168, 8));
    stage_step(stage, 1);
    assert_int_equal(body->radius, 17);
    assert_int_equal(body->morsels, 25 * 17);
    assert_int_equal(body->growth_wait, 600 / 13);
    assert_near(body->energy, 480 - 4 * 0.016 - 10);
    stage_close(stage);
}

TEST(a_bite_feeds_growth_in_the_same_tick) {
    Stage *stage = stage_open(256);
    const BodyId me = put_ready_to_grow(stage, 128, 128, 11);
    stage_body(stage, me)->energy = 215;
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, me)->radius, 11);
    stage_order(stage, me, EAT(stage_put(stage, 168, 128, PLANT())));
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, me)->radius, 12);
    stage_close(stage);
}

TEST(walls_and_rock_stop_only_the_growth_that_needs_more_cells) {
    Stage *stage = stage_open(256);
    add_rock(stage->world, (Box){{152, 128}, {152, 128}});
    const BodyId by_rock = put_ready_to_grow(stage, 128, 128, 16);
    const BodyId by_wall = put_ready_to_grow(stage, 232, 128, 16);
    const BodyId small = put_ready_to_grow(stage, 16, 16, 15);
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, by_rock)->radius, 16);
    assert_int_equal(stage_body(stage, by_wall)->radius, 16);
    assert_int_equal(stage_body(stage, small)->radius, 16);
    stage_close(stage);
}

TEST(of_two_that_need_the_same_cells_either_may_grow) {
    int32_t elder_wins = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Stage *stage = stage_open_with((WorldConfig){walled(256, 256), seed, plain_rules()});
        const BodyId elder = put_ready_to_grow(stage, 128, 128, 16);
        const BodyId younger = put_ready_to_grow(stage, 176, 128, 16);
        stage_step(stage, 1);
        assert_int_equal(stage_body(stage, elder)->radius + stage_body(stage, younger)->radius, 33);
        elder_wins += stage_body(stage, elder)->radius == 17;
        stage_close(stage);
    }
    assert_between(elder_wins, 170, 230);
}

/* Its floor is 220. `energy` is what it has after upkeep. */
static void expect_healing(double energy, uint16_t wounds, int32_t wounds_left, double paid) {
    Stage *stage = stage_open(256);
    Body *body = stage_body(stage, stage_put(stage, 128, 128, HERBIVORE()));
    body->energy = energy + 0.011;
    body->wounds = wounds;
    stage_step(stage, 1);
    assert_int_equal(body->wounds, wounds_left);
    assert_near(body->energy, energy - paid);
    stage_close(stage);
}

TEST(an_animal_heals_with_its_spare_energy) {
    expect_healing(400, 100, 78, 2.2);
    expect_healing(400, 5, 0, 0.5);
    expect_healing(220.55, 100, 94, 0.55);
    expect_healing(219.9, 100, 100, 0);
}

/* With 20 points its store is 2761, whose fifth is 552.2 and whose bucket is 552. */
static void expect_regrowth(double energy, int32_t missing, int32_t regrown) {
    Rules dark = plain_rules();
    dark.light = 0;
    Stage *stage = stage_open_with((WorldConfig){walled(256, 256), 1, dark});
    Body *plant = stage_body(stage, stage_put(stage, 128, 128, PLANT(.store = 20)));
    plant->energy = energy + 11;
    plant->morsels = (uint16_t)(550 - missing);
    stage_step(stage, 1);
    assert_int_equal(plant->morsels, 550 - missing + regrown);
    assert_near(plant->energy, energy - 100 * regrown);
    stage_close(stage);
}

TEST(a_plant_regrows_with_its_spare_energy) {
    expect_regrowth(2700, 100, 11);
    expect_regrowth(2700, 3, 3);
    expect_regrowth(852.3, 100, 3);
    expect_regrowth(852.1, 100, 2);
    expect_regrowth(300, 100, 0);
}

TEST(a_charge_that_leaves_exactly_nothing_kills) {
    Rules dark = plain_rules();
    dark.light = 0;
    Stage *stage = stage_open_with((WorldConfig){walled(256, 256), 1, dark});
    const BodyId plant = stage_put(stage, 128, 128, PLANT());
    stage_step(stage, 19);
    assert_near(stage_body(stage, plant)->energy, 11);
    stage_step(stage, 1);
    assert_null(stage_find(stage, plant));
    assert_int_equal(world_census(stage->world, 0)->died[CAUSE_STARVED], 1);
    stage_close(stage);
}

TEST(a_corpse_is_solid_and_whole_until_it_rots_away) {
    Stage *stage = stage_open(256);
    const BodyId corpse = stage_put(stage, 128, 128, HERBIVORE(.dead = true));
    const BodyId walker = stage_put(stage, 88, 128, HERBIVORE(.speed = 10));
    stage_step(stage, 59);
    stage_order(stage, walker, MOVE(100, 128, 15));
    stage_step(stage, 1);
    assert_int_equal(stage_events(stage, walker)->blocker.body, corpse);
    assert_int_equal(stage_body(stage, corpse)->rot, 60);
    assert_int_equal(stage_body(stage, corpse)->morsels, 275);

    stage_order(stage, walker, MOVE(100, 128, 15));
    stage_step(stage, 1);
    assert_null(stage_find(stage, corpse));
    assert_int_equal(stage_events(stage, walker)->happened, EVENT_ARRIVED);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(growth_waits_for_room_and_pays_nothing_meanwhile),
        cmocka_unit_test(a_bite_feeds_growth_in_the_same_tick),
        cmocka_unit_test(walls_and_rock_stop_only_the_growth_that_needs_more_cells),
        cmocka_unit_test(of_two_that_need_the_same_cells_either_may_grow),
        cmocka_unit_test(an_animal_heals_with_its_spare_energy),
        cmocka_unit_test(a_plant_regrows_with_its_spare_energy),
        cmocka_unit_test(a_charge_that_leaves_exactly_nothing_kills),
        cmocka_unit_test(a_corpse_is_solid_and_whole_until_it_rots_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
