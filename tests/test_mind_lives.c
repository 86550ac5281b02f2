/* How the standard instinct lives by a lifestyle, a bedtime or a favorite food. */
#include "base/bits.h"
#include "mind/instinct.h"
#include "sim/ecology/litter.h"
#include "sim/ecology/moisture.h"
#include "support/stage.h"

#include <math.h>

static const Box POND = {{100, 100}, {155, 155}}; /* cells */
static const Point MIDDLE = {1024, 1024};

static Stage *open_land(uint64_t seed, Rules rules, bool has_pond) {
    rules.longevity = RULE_INFO[RULE_INDEX_longevity].most;
    Stage *stage = stage_open_with((WorldConfig){walled(2048, 2048), seed, rules});
    world_paint(stage->world, POND, has_pond ? TERRAIN_WATER : TERRAIN_SOIL);
    topsoil_lay(stage->world);
    return stage;
}

static BodyId put_adult(Stage *stage, Point point, Role role) {
    role.brain = instinct_brain();
    role.radius = 13;
    role.store = 30;
    role.speed = 10;
    role.sight = 40;
    return stage_put(stage, point.x, point.y, role);
}

/* One tick, in which it does not breed, and starts with that share of its store. */
static const Body *step_fed(Stage *stage, BodyId id, double fill) {
    Body *body = stage_body(stage, id);
    body->energy = fill * body_store(body);
    body->breed_wait = 2;
    stage->world->groundwater.level = USUAL_GROUNDWATER;
    stage_step(stage, 1);
    return stage_body(stage, id);
}

static const Role REED = {DIET_PLANT, .moisture = 90};

static double mean_moisture_under(Role role) {
    enum { SEEDS = 6, TICKS = 3000 };
    Rules rules = timeless_rules();
    rules.moisture = true;
    double sum = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Stage *stage = open_land(seed, rules, true);
        stage_remove(stage, stage_put(stage, 64, 64, REED));
        stage_remove(stage, put_adult(stage, (Point){64, 64}, HERBIVORE(.favorite = &REED)));
        const BodyId me = put_adult(stage, (Point){500, 500}, role);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            sum += world_soil(stage->world, step_fed(stage, me, 1)->position).moisture;
        }
        stage_close(stage);
    }
    return sum / (SEEDS * TICKS);
}

TEST(a_grazer_and_its_hunter_keep_to_the_ground_that_its_favorite_likes) {
    const Role grazer = HERBIVORE(.store = 30, .speed = 10, .sight = 40, .brain = instinct_brain(),
                                  .favorite = &REED);
    const double anywhere = mean_moisture_under(HERBIVORE());
    assert_between(mean_moisture_under(grazer), anywhere + 5, MOST_MOISTURE);
    assert_between(mean_moisture_under(CARNIVORE(.favorite = &grazer)), anywhere + 5,
                   MOST_MOISTURE);
}

/* Pixels, in all of a youth in which it is kept fed. */
static double farthest_from_birthplace(Role role, uint64_t seed) {
    Rules rules = timeless_rules();
    rules.moisture = true;
    Stage *stage = open_land(seed, rules, false);
    stage_remove(stage, stage_put(stage, 64, 64, REED));
    role.brain = instinct_brain();
    const BodyId me = stage_put(stage, MIDDLE.x, MIDDLE.y, role);
    double farthest = 0;
    while (!body_is_adult(stage_body(stage, me))) {
        farthest =
            fmax(farthest, point_length(point_subtract(step_fed(stage, me, 1)->position, MIDDLE)));
    }
    stage_close(stage);
    return farthest;
}

TEST(a_grazer_with_a_favorite_keeps_near_its_birthplace) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        assert_between(farthest_from_birthplace(HERBIVORE(.store = 30, .favorite = &REED), seed),
                       30, 160);
        assert_between(farthest_from_birthplace(HERBIVORE(.store = 30), seed), 250, 2000);
    }
}

static bool is_bitten(const Stage *stage, BodyId plant) {
    return stage_body(stage, plant)->morsels < body_whole_morsels(stage_body(stage, plant));
}

TEST(a_grazer_passes_a_nearer_plant_for_its_favorite_and_takes_any_when_hungry) {
    for (int32_t has_choice = 0; has_choice < 2; has_choice++) {
        Stage *stage = open_land(1, timeless_rules(), false);
        const BodyId favorite = stage_put(stage, has_choice ? 1120 : 64, 1024, REED);
        const BodyId other = stage_put(stage, 968, 1024, PLANT());
        const BodyId me = put_adult(stage, MIDDLE, HERBIVORE(.bite = 9, .favorite = &REED));
        for (int32_t tick = 0; tick < 60 && !is_bitten(stage, favorite) && !is_bitten(stage, other);
             tick++) {
            step_fed(stage, me, 0.3);
        }
        assert_int_equal(is_bitten(stage, favorite), has_choice);
        assert_int_equal(is_bitten(stage, other), !has_choice);
        stage_close(stage);
    }
}

static Rules with_nights(void) {
    Rules rules = timeless_rules();
    rules.day_length = 600;
    return rules;
}

TEST(a_fed_animal_sleeps_through_its_bedtime_and_a_hungry_one_stays_up) {
    for (int32_t i = 0; i < 4; i++) {
        const bool is_nocturnal = i & 1;
        const bool is_hungry = i & 2;
        Stage *stage = open_land(1, with_nights(), false);
        const BodyId me = put_adult(
            stage, MIDDLE, HERBIVORE(.active = is_nocturnal ? ACTIVE_BY_NIGHT : ACTIVE_BY_DAY));
        int32_t moving = 0;
        for (int32_t tick = 0; tick < 2 * with_nights().day_length; tick++) {
            const Body *body = step_fed(stage, me, is_hungry ? 0.3 : 1);
            const double daylight = world_sky(stage->world).daylight;
            const bool is_bedtime = daylight == is_nocturnal;
            if (!is_hungry && (daylight == 0 || daylight == 1)) {
                assert_int_equal(body->activity == ACTIVITY_SLEEPING, is_bedtime);
            }
            moving += (is_bedtime || !is_hungry) && (body->stride.x != 0 || body->stride.y != 0);
        }
        assert_true(moving > 150);
        stage_close(stage);
    }
}

TEST(a_sleeper_wakes_to_flee_from_a_hunter_but_not_from_a_sleeping_one) {
    for (ActiveTime time = ACTIVE_ALWAYS; time <= ACTIVE_BY_DAY; time++) {
        Stage *stage = open_land(1, with_nights(), false);
        stage->world->tick = 3 * with_nights().day_length / 4;
        stage_put(stage, 976, 1024, CARNIVORE(.store = 30, .active = time));
        stage_step(stage, 1);
        const BodyId me = put_adult(stage, MIDDLE, HERBIVORE(.active = ACTIVE_BY_DAY));
        step_fed(stage, me, 1);
        assert_int_equal(step_fed(stage, me, 1)->activity,
                         time == ACTIVE_BY_DAY ? ACTIVITY_SLEEPING : ACTIVITY_FLEEING);
        stage_close(stage);
    }
}

TEST(a_weaver_spends_most_of_its_time_in_one_web_after_another) {
    enum { TICKS = 10 * WEB_TICKS };
    Stage *stage = open_land(1, timeless_rules(), false);
    const BodyId me = put_adult(stage, MIDDLE, CARNIVORE(.lifestyle = LIFESTYLE_WEAVER));
    int32_t webs = 0;
    int32_t lurking = 0;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const Body *body = step_fed(stage, me, 0.7);
        const Web *web = &stage_animal(stage, me)->web;
        webs += body->activity == ACTIVITY_SPINNING;
        lurking += body->activity == ACTIVITY_LURKING && web->ticks_left > 0 &&
                   point_equal(web->center, body->position);
    }
    assert_between(webs, 6, 10);
    assert_between(lurking, 0.6 * TICKS, TICKS);
    stage_close(stage);
}

TEST(a_weaver_that_is_carried_off_goes_back_to_its_web) {
    Stage *stage = open_land(1, timeless_rules(), false);
    const BodyId me = put_adult(stage, MIDDLE, CARNIVORE(.lifestyle = LIFESTYLE_WEAVER));
    for (int32_t tick = 0; tick < 1000 && stage_animal(stage, me)->web.ticks_left == 0; tick++) {
        step_fed(stage, me, 0.7);
    }
    const Point center = stage_animal(stage, me)->web.center;
    stage_apply(
        stage, (Command){COMMAND_MOVE, .body = me, .point = {center.x + 2 * WEB_RADIUS, center.y}});
    for (int32_t tick = 0; tick < 100; tick++) {
        step_fed(stage, me, 0.7);
    }
    assert_same_point(stage_animal(stage, me)->web.center, center);
    assert_true(point_extent(point_subtract(stage_body(stage, me)->position, center)) <= CELL_SIZE);
    stage_close(stage);
}

static Stage *open_littered(uint64_t seed) {
    Rules rules = timeless_rules();
    rules.litter = true;
    return open_land(seed, rules, false);
}

TEST(a_decomposer_eats_its_fill_of_litter_and_leaves_the_plants_alone) {
    Stage *stage = open_littered(1);
    litter_drop(stage->world, MIDDLE, UINT16_MAX);
    const BodyId plant = stage_put(stage, 984, 1024, PLANT());
    const BodyId me =
        put_adult(stage, MIDDLE, HERBIVORE(.bite = 5, .lifestyle = LIFESTYLE_DECOMPOSER));
    assert_int_equal(step_fed(stage, me, 0.45)->activity, ACTIVITY_GRAZING);
    while (stage_body(stage, me)->activity == ACTIVITY_GRAZING) {
        stage_step(stage, 1);
    }
    assert_int_equal(body_energy_state(stage_body(stage, me)), ENERGY_FULL);
    assert_false(is_bitten(stage, plant));
    stage_close(stage);
}

TEST(a_decomposer_keeps_to_the_half_of_the_world_that_has_litter) {
    enum { SEEDS = 10, TICKS = 2000, SODS = 2048 / SOD_SIZE };
    int32_t on_litter = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Stage *stage = open_littered(seed);
        for (int32_t i = 0; i < SODS * SODS / 2; i++) {
            litter_drop(stage->world, sod_center((Point){i / SODS, i % SODS}), UINT16_MAX);
        }
        const BodyId me = put_adult(stage, MIDDLE, HERBIVORE(.lifestyle = LIFESTYLE_DECOMPOSER));
        for (int32_t tick = 0; tick < TICKS; tick++) {
            on_litter += step_fed(stage, me, 1)->position.x < MIDDLE.x;
        }
        stage_close(stage);
    }
    assert_between(on_litter, 0.7 * SEEDS * TICKS, SEEDS * TICKS);
}

TEST(a_flier_goes_from_flower_to_flower) {
    enum { FLOWERS = 9 };
    Stage *stage = open_land(1, timeless_rules(), false);
    const BodyId me =
        put_adult(stage, (Point){1072, 1072}, HERBIVORE(.bite = 4, .lifestyle = LIFESTYLE_FLIER));
    for (int32_t i = 0; i < FLOWERS; i++) {
        stage_put(stage, 928 + i % 3 * 96, 928 + i / 3 * 96, PLANT(.size = 48));
    }
    uint64_t visited = 0;
    for (int32_t tick = 0; tick < 200; tick++) {
        step_fed(stage, me, 0.75);
        visited |= UINT64_C(1) << stage_animal(stage, me)->orders.bite.target;
    }
    assert_between(bits_count(visited >> 1), 4, FLOWERS);
    stage_close(stage);
}

TEST(a_fed_swimmer_keeps_to_the_water_and_comes_ashore_to_give_birth) {
    enum { SEEDS = 10, TICKS = 2000 };
    int32_t afloat = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Rules rules = timeless_rules();
        rules.moisture = true;
        rules.dormancy = 0;
        Stage *stage = open_land(seed, rules, true);
        const BodyId me =
            put_adult(stage, (Point){700, 1024}, HERBIVORE(.lifestyle = LIFESTYLE_SWIMMER));
        for (int32_t tick = 0; tick < TICKS; tick++) {
            step_fed(stage, me, 1);
            afloat += stage_animal(stage, me)->is_afloat;
        }
        stage_apply(stage, (Command){COMMAND_MOVE, .body = me, .point = MIDDLE});
        stage_body(stage, me)->incubation = INCUBATION_TICKS;
        for (int32_t tick = 0; tick < 600 && stage_body(stage, me)->incubation != INCUBATION_NONE;
             tick++) {
            step_fed(stage, me, 1);
        }
        assert_int_equal(world_census(stage->world, 0)->born, 1);
        stage_close(stage);
    }
    assert_between(afloat, 0.6 * SEEDS * TICKS, SEEDS * TICKS);
}

TEST(a_swimmer_that_has_become_a_walker_makes_for_the_shore) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Stage *stage = open_land(seed, timeless_rules(), true);
        const BodyId me = put_adult(stage, MIDDLE, HERBIVORE(.lifestyle = LIFESTYLE_SWIMMER));
        stage->world->rules.lifestyles = false;
        for (int32_t tick = 0; tick < 600; tick++) {
            step_fed(stage, me, 1);
        }
        assert_false(stage_animal(stage, me)->is_afloat);
        stage_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grazer_with_a_favorite_keeps_near_its_birthplace),
        cmocka_unit_test(a_grazer_and_its_hunter_keep_to_the_ground_that_its_favorite_likes),
        cmocka_unit_test(a_grazer_passes_a_nearer_plant_for_its_favorite_and_takes_any_when_hungry),
        cmocka_unit_test(a_fed_animal_sleeps_through_its_bedtime_and_a_hungry_one_stays_up),
        cmocka_unit_test(a_sleeper_wakes_to_flee_from_a_hunter_but_not_from_a_sleeping_one),
        cmocka_unit_test(a_weaver_spends_most_of_its_time_in_one_web_after_another),
        cmocka_unit_test(a_weaver_that_is_carried_off_goes_back_to_its_web),
        cmocka_unit_test(a_decomposer_eats_its_fill_of_litter_and_leaves_the_plants_alone),
        cmocka_unit_test(a_decomposer_keeps_to_the_half_of_the_world_that_has_litter),
        cmocka_unit_test(a_flier_goes_from_flower_to_flower),
        cmocka_unit_test(a_fed_swimmer_keeps_to_the_water_and_comes_ashore_to_give_birth),
        cmocka_unit_test(a_swimmer_that_has_become_a_walker_makes_for_the_shore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
