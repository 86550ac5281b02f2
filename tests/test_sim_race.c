/* Heats and scores. */
#include "support/heat.h"

enum { INTERVAL = 12 };

/* 30 cells, which take 40 ticks. */
static BodyId enter_lane(Stage *stage, Avoid avoid, int32_t y) {
    return heat_enter(stage, racer(avoid, 26), (Point){10, y}, (Point){40, y});
}

static Score score_of(const Stage *stage, int32_t species) {
    return world_census(stage->world, species)->race;
}

TEST(an_arrival_scores_its_ticks_and_energy) {
    Stage *stage = stage_open(512);
    const BodyId me = enter_lane(stage, AVOID_STRAIGHT, 10);
    const Score score = heat_run(stage, me);
    assert_point(stage_body(stage, me)->position, 320, 80);
    assert_true(score.runs == 1 && score.arrivals == 1 && score.bumps == 0);
    assert_int_equal(score.ticks, 40);
    assert_int_equal(score.energy, 94); /* 40 x 13 x (0.005 x 6 x 6 + 0.001) */
    stage_close(stage);
}

TEST(giving_up_scores_bumps_and_energy_but_no_ticks) {
    Stage *stage = stage_open(512);
    world_paint(stage->world, (Box){{25, 0}, {25, 63}}, TERRAIN_WATER);
    const Score score = heat_run(stage, enter_lane(stage, AVOID_STRAIGHT, 10));
    assert_true(score.runs == 1 && score.arrivals == 0 && score.ticks == 0 && score.bumps == 1);
    assert_between(score.energy, 1, 93);
    stage_close(stage);
}

TEST(a_heat_waits_for_the_last_and_then_starts_with_fresh_bodies) {
    Stage *stage = stage_open(512);
    const BodyId first = enter_lane(stage, AVOID_STRAIGHT, 10);
    heat_enter(stage, racer(AVOID_CORNERS, 26), (Point){10, 30}, (Point){55, 30});
    stage_step(stage, 60 + INTERVAL - 1);
    assert_point(stage_body(stage, first)->position, 320, 80);
    stage_step(stage, 1);
    assert_null(stage_find(stage, first));
    assert_point(stage_body(stage, first + 2)->position, 80, 80);

    stage_step(stage, 60);
    assert_true(score_of(stage, 0).arrivals == 2 && score_of(stage, 0).ticks == 80);
    assert_true(score_of(stage, 1).arrivals == 2 && score_of(stage, 1).ticks == 120);
    assert_int_equal(world_census(stage->world, 0)->alive, 1);
    stage_close(stage);
}

TEST(a_removed_entrant_loses_the_run_and_is_back_for_the_next) {
    Stage *stage = stage_open(512);
    const BodyId me = enter_lane(stage, AVOID_AUTO, 10);
    stage_step(stage, 5);
    world_apply(stage->world, &(Command){COMMAND_REMOVE, .body = me});
    stage_step(stage, 1);
    assert_true(score_of(stage, 0).runs == 1 && score_of(stage, 0).arrivals == 0);
    stage_step(stage, INTERVAL + 45);
    assert_true(score_of(stage, 0).runs == 2 && score_of(stage, 0).arrivals == 1);
    stage_close(stage);
}

TEST(an_entrant_whose_start_is_buried_sits_out_until_it_is_dug_up) {
    Stage *stage = stage_open(512);
    heat_run(stage, enter_lane(stage, AVOID_CORNERS, 10));
    world_paint(stage->world, box_around((Point){10, 10}, 10), TERRAIN_ROCK);
    stage_step(stage, 100);
    assert_true(score_of(stage, 0).runs == 1 && world_body_count(stage->world) == 0);
    world_paint(stage->world, box_around((Point){10, 10}, 10), TERRAIN_SOIL);
    stage_step(stage, INTERVAL + 41);
    assert_int_equal(score_of(stage, 0).arrivals, 2);
    stage_close(stage);
}

TEST(an_entrant_follows_its_species_change_of_method_at_once) {
    Stage *stage = stage_open(512);
    world_paint(stage->world, (Box){{25, 0}, {25, 20}}, TERRAIN_ROCK);
    const BodyId me = enter_lane(stage, AVOID_STRAIGHT, 10);
    stage_step(stage, 5);
    Command command = {COMMAND_SET_AVOID, .species = *world_species(stage->world, 0)};
    command.species.avoid = AVOID_SEARCH;
    world_apply(stage->world, &command);
    const Score score = heat_run(stage, me);
    assert_true(score.arrivals == 1 && score.bumps == 0);
    world_apply(stage->world, &command);
    assert_int_equal(score_of(stage, 0).runs, 1);
    command.species.avoid = AVOID_BYPASS;
    world_apply(stage->world, &command);
    assert_int_equal(score_of(stage, 0).runs, 0);
    stage_close(stage);
}

TEST(a_goal_needs_an_animal_and_room_to_stand) {
    Stage *stage = stage_open(512);
    world_paint(stage->world, box_around((Point){40, 40}, 0), TERRAIN_WATER);
    const Species species[] = {role_species(PLANT()), role_species(HERBIVORE())};
    world_add_species(stage->world, &species[0]);
    world_add_species(stage->world, &species[1]);
    static const Point GOALS[] = {{200, 200}, {304, 320}, {8, 200}, {-50, 200}};
    for (int32_t i = 0; i < COUNT_OF(GOALS); i++) {
        const Population population = {.species = i > 0,
                                       .placed = true,
                                       .point = {50 + 50 * i, 50},
                                       .races = true,
                                       .goal = GOALS[i]};
        Error error;
        assert_false(world_populate(stage->world, &population, &error));
        assert_mentions(error.message, i == 0 ? "is a plant" : "no room to stand");
    }
    stage_close(stage);
}

/* They meet after some 45 ticks. The second's patience may last until the first has stopped. */
TEST(two_that_meet_head_on_in_a_corridor_end_their_runs) {
    enum { MEETING = 45, PATIENCE = 200 };
    for (int32_t i = 0; i < 4 * AVOID_COUNT; i++) {
        Stage *stage = stage_open_with((WorldConfig){walled(768, 448), (uint64_t)i, plain_rules()});
        stage->world->rules.longevity = 1000;
        world_paint(stage->world, (Box){{30, 0}, {65, 24}}, TERRAIN_ROCK);
        world_paint(stage->world, (Box){{30, 30}, {65, 55}}, TERRAIN_ROCK);
        const Role role = racer((Avoid)(i % AVOID_COUNT), 26);
        const BodyId west = heat_enter(stage, role, (Point){13, 27}, (Point){83, 27});
        const BodyId east = heat_enter(stage, role, (Point){83, 27}, (Point){13, 27});
        while (score_of(stage, 0).runs < 2) {
            assert_in_range(world_tick(stage->world), 0,
                            MEETING + (2 + score_of(stage, 0).runs) * PATIENCE);
            stage_step(stage, 1);
        }
        assert_true(body_is_alive(stage_body(stage, west)) &&
                    body_is_alive(stage_body(stage, east)));
        stage_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrival_scores_its_ticks_and_energy),
        cmocka_unit_test(giving_up_scores_bumps_and_energy_but_no_ticks),
        cmocka_unit_test(a_heat_waits_for_the_last_and_then_starts_with_fresh_bodies),
        cmocka_unit_test(a_removed_entrant_loses_the_run_and_is_back_for_the_next),
        cmocka_unit_test(an_entrant_whose_start_is_buried_sits_out_until_it_is_dug_up),
        cmocka_unit_test(an_entrant_follows_its_species_change_of_method_at_once),
        cmocka_unit_test(a_goal_needs_an_animal_and_room_to_stand),
        cmocka_unit_test(two_that_meet_head_on_in_a_corridor_end_their_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
