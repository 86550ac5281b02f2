/* The standard instinct at work in the real engine. Each case runs on many seeds. */
#include "mind/instinct.h"
#include "support/clutter.h"
#include "support/rocks.h"

enum { SEEDS = 20 };

/* Grown-up and hungry, with much the same traits as the stock species. */
static Role grazer(Avoid avoid) {
    return HERBIVORE(.store = 10, .bite = 6, .defense = 12, .speed = 10, .sight = 30,
                     .avoid = avoid, .brain = instinct_brain(), .radius = 13);
}

static Role hunter(Avoid avoid) {
    return CARNIVORE(.size = 28, .store = 20, .bite = 8, .attack = 20, .speed = 15, .sight = 30,
                     .avoid = avoid, .brain = instinct_brain(), .radius = 14);
}

static Role clover(void) {
    return PLANT(.size = 28, .store = 20, .seed_spread = 300);
}

static Stage *open_meadow(int32_t side, uint64_t seed) {
    return stage_open_with((WorldConfig){walled(side, side), seed, rules_preset(PRESET_LIVING)});
}

static bool comes_to(Stage *stage, BodyId id, Activity activity, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        stage_step(stage, 1);
        if (stage_body(stage, id)->activity == activity) {
            return true;
        }
    }
    return false;
}

static int32_t gap_between(const Stage *stage, BodyId a, BodyId b) {
    return body_gap(&stage->world->grid.space, stage_body(stage, a), stage_body(stage, b));
}

TEST(a_hungry_herbivore_walks_to_a_plant_and_grazes_until_full) {
    for (Avoid avoid = 0; avoid < AVOID_COUNT; avoid++) {
        Stage *stage = open_meadow(512, 1);
        const BodyId me = stage_put(stage, 200, 200, grazer(avoid));
        stage_put(stage, 288, 240, clover());
        stage_body(stage, me)->energy = 0.55 * body_store(stage_body(stage, me));
        stage_body(stage, me)->breed_wait = 100;
        stage->world->rules.roots = 0;
        stage->world->rules.litter = false; /* or its dung would leave the one plant too small */
        assert_true(comes_to(stage, me, ACTIVITY_FORAGING, 1));
        assert_true(comes_to(stage, me, ACTIVITY_GRAZING, 15));
        assert_true(comes_to(stage, me, ACTIVITY_WANDERING, 15));
        assert_int_equal(body_energy_state(stage_body(stage, me)), ENERGY_FULL);
        stage_close(stage);
    }
}

TEST(its_food_is_no_obstacle_to_steer_round) {
    Stage *stage = open_meadow(512, 1);
    const BodyId me = stage_put(stage, 200, 200, grazer(AVOID_CORNERS));
    stage_put(stage, 288, 200, clover());
    assert_true(comes_to(stage, me, ACTIVITY_GRAZING, 15));
    assert_int_equal(stage_body(stage, me)->position.y, 200);
    stage_close(stage);
}

TEST(it_leaves_its_meal_to_flee) {
    Stage *stage = open_meadow(512, 1);
    const BodyId me = stage_put(stage, 200, 200, grazer(AVOID_CORNERS));
    stage_put(stage, 200, 240, clover());
    assert_true(comes_to(stage, me, ACTIVITY_GRAZING, 1));
    const BodyId threat = stage_put(stage, 144, 200, CARNIVORE());
    assert_true(comes_to(stage, me, ACTIVITY_FLEEING, 1));
    stage_step(stage, 3);
    assert_true(gap_between(stage, me, threat) >= 5);
    stage_close(stage);
}

TEST(it_slips_out_of_a_pincer_sideways) {
    Stage *stage = open_meadow(512, 1);
    const BodyId me = stage_put(stage, 256, 256, grazer(AVOID_CORNERS));
    stage_put(stage, 200, 256, CARNIVORE());
    stage_put(stage, 320, 256, CARNIVORE());
    stage_step(stage, 4);
    assert_true(abs(stage_body(stage, me)->position.y - 256) >= 40);
    stage_close(stage);
}

TEST(it_runs_along_a_wall_and_not_into_it) {
    Stage *stage = open_meadow(512, 1);
    const BodyId me = stage_put(stage, 20, 256, grazer(AVOID_CORNERS));
    stage_put(stage, 76, 256, CARNIVORE());
    stage_step(stage, 4);
    assert_true(abs(stage_body(stage, me)->position.y - 256) >= 40);
    stage_close(stage);
}

TEST(it_defends_against_the_one_that_struck) {
    Stage *stage = open_meadow(256, 1);
    add_rock(stage->world, (Box){{0, 40}, {255, 255}});
    stage_put(stage, 88, 16, CARNIVORE());
    const BodyId me = stage_put(stage, 128, 16, grazer(AVOID_CORNERS));
    const BodyId attacker = stage_put(stage, 168, 16, CARNIVORE());
    stage_order(stage, attacker, ATTACK(me));
    stage_step(stage, 2);
    assert_int_equal(stage_events(stage, me)->defense.target, attacker);
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_DEFENDING);
    stage_close(stage);
}

TEST(a_hungry_carnivore_runs_prey_down_and_eats_its_kill) {
    int32_t meals = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Stage *stage = open_meadow(2048, seed);
        const BodyId me =
            stage_put(stage, 1000, 1000, hunter(seed % 2 ? AVOID_BYPASS : AVOID_CORNERS));
        const BodyId prey = stage_put(stage, 1088, 1024, grazer(AVOID_CORNERS));
        assert_true(comes_to(stage, me, ACTIVITY_CHASING, 1));
        if (comes_to(stage, me, ACTIVITY_FEEDING, 60)) {
            assert_int_equal(stage_body(stage, prey)->cause, CAUSE_KILLED);
            stage_step(stage, 1);
            assert_true(stage_body(stage, prey)->morsels < 25 * 13);
            meals++;
        }
        stage_close(stage);
    }
    assert_between(meals, SEEDS / 2.0, SEEDS);
}

TEST(a_full_carnivore_leaves_prey_alone) {
    Stage *stage = open_meadow(512, 1);
    Role full = hunter(AVOID_CORNERS);
    full.fill = 1;
    const BodyId me = stage_put(stage, 200, 200, full);
    const BodyId prey = stage_put(stage, 240, 200, HERBIVORE());
    stage_body(stage, me)->breed_wait = 100; /* its child would be hungry */
    assert_false(comes_to(stage, me, ACTIVITY_CHASING, 20));
    assert_int_equal(stage_body(stage, prey)->wounds, 0);
    stage_close(stage);
}

/* It sees the nearer plant through a slit that is too narrow to pass. */
TEST(it_gives_up_on_walled_in_food_and_takes_the_next) {
    for (uint64_t seed = 0; seed < 3 * SEEDS; seed++) {
        Stage *stage = open_meadow(512, seed);
        add_rock(stage->world, (Box){{256, 0}, {263, 247}});
        add_rock(stage->world, (Box){{256, 272}, {263, 511}});
        Role role = grazer((Avoid)(seed % 3));
        role.sight = 100;
        const BodyId me = stage_put(stage, 224, 256, role);
        stage_put(stage, 296, 256, clover());
        const BodyId reachable = stage_put(stage, 144, 256, clover());
        if (!comes_to(stage, me, ACTIVITY_GRAZING, 150)) {
            fail_msg("%s did not eat on seed %d", AVOID_NAMES[role.avoid], (int)seed);
        }
        assert_int_equal(gap_between(stage, me, reachable), 0);
        stage_close(stage);
    }
}

/* The corpse shows past the obstacle, but the straight way to it is blocked. Returns the bumps,
 * or -1 if it never fed. */
static int32_t bumps_on_the_way(Avoid avoid, bool rock, uint64_t seed) {
    Stage *stage = open_meadow(512, seed);
    Role role = hunter(avoid);
    role.sight = 100;
    const BodyId me = stage_put(stage, 200, 200, role);
    stage_put(stage, 328, 200, HERBIVORE(.dead = true));
    if (rock) {
        add_rock(stage->world, (Box){{240, 208}, {279, 247}});
    } else {
        stage_put(stage, 256, 224, clover());
    }
    int32_t bumps = 0;
    bool fed = false;
    for (int32_t tick = 0; tick < 55 && !fed; tick++) {
        fed = comes_to(stage, me, ACTIVITY_FEEDING, 1);
        bumps += events_have(stage_events(stage, me), EVENT_BLOCKED);
    }
    stage_close(stage);
    return fed ? bumps : -1;
}

TEST(corners_gets_round_a_plant_or_a_rock_without_a_bump) {
    assert_int_equal(bumps_on_the_way(AVOID_CORNERS, false, 1), 0);
    assert_int_equal(bumps_on_the_way(AVOID_CORNERS, true, 1), 0);
}

/* Its coin may send it the long way, or back and forth, for longer than its patience lasts. */
TEST(bypass_mostly_gets_round_them_after_a_bump) {
    for (int32_t rock = 0; rock <= 1; rock++) {
        int32_t arrivals = 0;
        for (uint64_t seed = 0; seed < 100; seed++) {
            const int32_t bumps = bumps_on_the_way(AVOID_BYPASS, rock, seed);
            assert_int_not_equal(bumps, 0);
            arrivals += bumps > 0;
        }
        assert_between(arrivals, 51, 100);
    }
}

static Stage *open_pasture(uint64_t seed) {
    Stage *stage = open_meadow(2048, seed);
    clutter_with_rocks(stage->world, 20, &(Dice){seed});
    sow(stage->world, grazer(AVOID_BYPASS), 60);
    sow(stage->world, grazer(AVOID_CORNERS), 60);
    sow(stage->world, clover(), 200);
    return stage;
}

TEST(in_a_pasture_corners_bumps_far_less_than_bypass) {
    Stage *stage = open_pasture(1);
    double bumps[2] = {0};
    double pixels[2] = {0};
    for (int32_t tick = 0; tick < 300; tick++) {
        stage_step(stage, 1);
        FOR_EACH_BODY(body, stage->world, ANIMALS) {
            bumps[body->species] +=
                events_have(&world_animal_of(stage->world, body)->events, EVENT_BLOCKED);
            pixels[body->species] += point_length((Point){body->stride.x, body->stride.y});
        }
    }
    assert_between(bumps[1] / pixels[1], 0, bumps[0] / pixels[0] / 2);
    stage_close(stage);
}

/* 15 ticks are three seconds of play. Each is dropped up to 100 pixels from a herbivore. */
TEST(eight_in_ten_carnivores_dropped_near_prey_give_chase_at_once) {
    enum { DROPS = 100 };
    int32_t chases = 0;
    for (uint64_t seed = 0; seed < DROPS; seed++) {
        Stage *stage = open_pasture(seed);
        Dice dice = {hash_mix(seed)};
        Command drop = {.species = role_species(hunter(seed % 2 ? AVOID_BYPASS : AVOID_CORNERS))};
        do {
            drop.point = stage_body(stage, (BodyId)dice_range(&dice, 1, 120))->position;
            drop.point.x += dice_range(&dice, -100, 100);
            drop.point.y += dice_range(&dice, -100, 100);
        } while (world_apply(stage->world, &drop).verdict != VERDICT_DONE);
        const BodyId me = stage->world->last_id;
        bool chased = false;
        for (int32_t tick = 0; tick < 15 && !chased; tick++) {
            chased = comes_to(stage, me, ACTIVITY_CHASING, 1) ||
                     stage_body(stage, me)->activity == ACTIVITY_ATTACKING;
        }
        chases += chased;
        stage_close(stage);
    }
    assert_between(chases, 0.8 * DROPS, DROPS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hungry_herbivore_walks_to_a_plant_and_grazes_until_full),
        cmocka_unit_test(its_food_is_no_obstacle_to_steer_round),
        cmocka_unit_test(it_leaves_its_meal_to_flee),
        cmocka_unit_test(it_slips_out_of_a_pincer_sideways),
        cmocka_unit_test(it_runs_along_a_wall_and_not_into_it),
        cmocka_unit_test(it_defends_against_the_one_that_struck),
        cmocka_unit_test(a_hungry_carnivore_runs_prey_down_and_eats_its_kill),
        cmocka_unit_test(a_full_carnivore_leaves_prey_alone),
        cmocka_unit_test(it_gives_up_on_walled_in_food_and_takes_the_next),
        cmocka_unit_test(corners_gets_round_a_plant_or_a_rock_without_a_bump),
        cmocka_unit_test(bypass_mostly_gets_round_them_after_a_bump),
        cmocka_unit_test(in_a_pasture_corners_bumps_far_less_than_bypass),
        cmocka_unit_test(eight_in_ten_carnivores_dropped_near_prey_give_chase_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
