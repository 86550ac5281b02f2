/* Where litter comes from, and what decomposers make of it. */
#include "sim/ecology/habitat.h"
#include "sim/ecology/litter.h"
#include "sim/ecology/moisture.h"
#include "support/stage.h"

static const Point SPOT = {4 * SOD_SIZE + SOD_SIZE / 2, 4 * SOD_SIZE + SOD_SIZE / 2};
static const Role PILLBUG = {DIET_HERBIVORE, .store = 50, .bite = 9,
                             .lifestyle = LIFESTYLE_DECOMPOSER};
static const Role FUNGUS = {DIET_PLANT, .store = 50, .lifestyle = LIFESTYLE_DECOMPOSER};

static Stage *open_floor(bool has_litter) {
    Rules rules = timeless_rules();
    rules.litter = has_litter;
    Stage *stage = stage_open_with((WorldConfig){wrapping(512, 512), 1, rules});
    topsoil_lay(stage->world);
    return stage;
}

static SoilSample soil(const Stage *stage) {
    return world_soil(stage->world, SPOT);
}

/* So that nothing is shed or rots for a while. */
static void pass_a_visit(Stage *stage) {
    do {
        stage_step(stage, 1);
    } while (!grid_is_due(0, world_tick(stage->world), TOPSOIL_VISIT_TICKS));
}

TEST(a_share_of_each_bite_of_a_plant_falls_as_dung) {
    for (int32_t has_litter = 0; has_litter < 2; has_litter++) {
        Stage *stage = open_floor(has_litter);
        pass_a_visit(stage);
        const BodyId plant = stage_put(stage, SPOT.x - 40, SPOT.y, PLANT());
        const BodyId me = stage_put(stage, SPOT.x, SPOT.y, HERBIVORE(.store = 50, .bite = 9));
        const int32_t bite = body_bite(stage_body(stage, me));
        stage_order(stage, me, EAT(plant));
        stage_step(stage, 1);
        assert_int_equal(soil(stage).litter, has_litter * bite * DUNG_PERCENT / 100);
        assert_near(stage_animal(stage, me)->ledger.totals[ACCOUNT_EATING],
                    bite - soil(stage).litter);
        stage_close(stage);
    }
}

TEST(a_rotted_corpse_and_a_dead_plant_leave_their_flesh) {
    for (int32_t is_plant = 0; is_plant < 2; is_plant++) {
        Stage *stage = open_floor(true);
        pass_a_visit(stage);
        const BodyId id =
            stage_put(stage, SPOT.x, SPOT.y, is_plant ? PLANT() : HERBIVORE(.dead = true));
        Body *body = stage_body(stage, id);
        const int32_t flesh = body->morsels * morsel_energy(&stage->world->rules, body);
        body->age = (uint16_t)body_lifespan(body);
        body->rot = is_plant ? 0 : ROT_TICKS - 1;
        stage_step(stage, 1);
        assert_null(stage_find(stage, id));
        assert_int_equal(soil(stage).litter, flesh);
        stage_close(stage);
    }
}

static int32_t shed_in(Season season) {
    Stage *stage = open_floor(true);
    World *world = stage->world;
    world->rules.year_length = 4000;
    world->tick = (int64_t)season * world->rules.year_length / SEASON_COUNT;
    stage_put(stage, SPOT.x, SPOT.y, PLANT(.store = 50));
    stage_step(stage, 4 * TOPSOIL_VISIT_TICKS);
    const int32_t litter = litter_around(world, SPOT);
    stage_close(stage);
    return litter;
}

TEST(plants_shed_most_in_autumn) {
    assert_true(shed_in(SEASON_SPRING) > 0);
    assert_true(shed_in(SEASON_AUTUMN) > 2 * shed_in(SEASON_SUMMER));
}

TEST(litter_left_alone_rots_to_nothing_and_enriches_nothing) {
    Stage *stage = open_floor(true);
    litter_drop(stage->world, SPOT, UINT16_MAX);
    litter_drop(stage->world, SPOT, 100);
    assert_int_equal(soil(stage).litter, UINT16_MAX);
    for (int32_t visit = 0; visit < 2000 && soil(stage).litter > 0; visit++) {
        const int32_t before = soil(stage).litter;
        pass_a_visit(stage);
        assert_true(soil(stage).litter <= before && soil(stage).richness == 0);
    }
    assert_int_equal(soil(stage).litter, 0);
    stage_close(stage);
}

TEST(only_a_decomposer_with_room_can_eat_litter_and_only_where_there_is_some) {
    Stage *stage = open_floor(true);
    const BodyId me = stage_put(stage, SPOT.x, SPOT.y, PILLBUG);
    const BodyId grazer = stage_put(stage, 64, 64, HERBIVORE());
    assert_int_equal(stage_try(stage, me, EAT_LITTER), REFUSED_NO_LITTER);
    litter_drop(stage->world, SPOT, AMPLE_LITTER);
    litter_drop(stage->world, (Point){64, 64}, AMPLE_LITTER);
    assert_int_equal(stage_try(stage, grazer, EAT_LITTER), REFUSED_LIFESTYLE);
    assert_int_equal(stage_try(stage, me, EAT_LITTER), ACCEPTED);
    assert_near(stage_animal(stage, me)->ledger.totals[ACCOUNT_EATING],
                body_bite(stage_body(stage, me)));
    stage_body(stage, me)->energy = body_store(stage_body(stage, me));
    assert_int_equal(stage_try(stage, me, EAT_LITTER), REFUSED_FULL);
    stage->world->rules.litter = false;
    assert_int_equal(stage_try(stage, me, EAT_LITTER), REFUSED_LIFESTYLE);
    stage_close(stage);
}

TEST(a_turn_has_one_bite_of_a_plant_or_of_litter) {
    for (int32_t litter_last = 0; litter_last < 2; litter_last++) {
        Stage *stage = open_floor(true);
        const BodyId plant = stage_put(stage, SPOT.x - 40, SPOT.y, PLANT());
        const BodyId me = stage_put(stage, SPOT.x, SPOT.y, PILLBUG);
        litter_drop(stage->world, SPOT, AMPLE_LITTER);
        stage_order(stage, me, litter_last ? EAT(plant) : EAT_LITTER);
        stage_order(stage, me, litter_last ? EAT_LITTER : EAT(plant));
        stage_step(stage, 1);
        const int32_t bite = body_bite(stage_body(stage, me));
        assert_near(stage_animal(stage, me)->ledger.totals[ACCOUNT_EATING],
                    litter_last ? bite : bite - bite * DUNG_PERCENT / 100);
        stage_close(stage);
    }
}

TEST(two_at_the_last_of_the_litter_share_no_more_than_there_is) {
    Stage *stage = open_floor(true);
    pass_a_visit(stage);
    const BodyId one = stage_put(stage, SPOT.x - 24, SPOT.y, PILLBUG);
    const BodyId other = stage_put(stage, SPOT.x + 24, SPOT.y, PILLBUG);
    const int32_t litter = body_bite(stage_body(stage, one)) + 7;
    litter_drop(stage->world, SPOT, litter);
    stage_order(stage, one, EAT_LITTER);
    stage_order(stage, other, EAT_LITTER);
    stage_step(stage, 1);
    assert_near(stage_animal(stage, one)->ledger.totals[ACCOUNT_EATING] +
                    stage_animal(stage, other)->ledger.totals[ACCOUNT_EATING],
                litter);
    assert_int_equal(soil(stage).litter, 0);
    stage_close(stage);
}

TEST(decomposers_leave_rich_soil_that_helps_plants_and_fades) {
    for (int32_t is_fungus = 0; is_fungus < 2; is_fungus++) {
        Stage *stage = open_floor(true);
        World *world = stage->world;
        const BodyId me = stage_put(stage, SPOT.x, SPOT.y, is_fungus ? FUNGUS : PILLBUG);
        litter_drop(world, SPOT, AMPLE_LITTER);
        for (int32_t tick = 0; tick < 2 * TOPSOIL_VISIT_TICKS; tick++) {
            stage_try(stage, me, EAT_LITTER);
        }
        const int32_t richness = soil(stage).richness;
        stage_remove(stage, me);
        const BodyId rich = stage_put(stage, SPOT.x, SPOT.y, PLANT());
        const BodyId poor = stage_put(stage, 64, 64, PLANT());
        assert_true(richness > 10 && habitat_light(world, stage_body(stage, rich)) >
                                         habitat_light(world, stage_body(stage, poor)));
        stage_step(stage, 20 * TOPSOIL_VISIT_TICKS);
        assert_true(soil(stage).richness < richness);
        stage_close(stage);
    }
}

TEST(a_fungus_feeds_across_a_seam_and_starves_without_litter) {
    for (int32_t is_fed = 0; is_fed < 2; is_fed++) {
        Stage *stage = open_floor(true);
        Role role = FUNGUS;
        role.store = 0;
        stage_put(stage, 0, 0, role);
        litter_drop(stage->world, (Point){-1, -1}, is_fed * AMPLE_LITTER);
        stage_step(stage, 900);
        assert_int_equal(world_census(stage->world, 0)->died[CAUSE_STARVED], !is_fed);
        stage_close(stage);
    }
}

TEST(a_spore_takes_only_where_there_is_litter) {
    Stage *stage = open_floor(true);
    const Body *spore = stage_body(stage, stage_put(stage, SPOT.x, SPOT.y, FUNGUS));
    assert_near(habitat_rooting_chance(stage->world, spore), 0);
    litter_drop(stage->world, SPOT, AMPLE_LITTER);
    assert_near(habitat_rooting_chance(stage->world, spore), 1);
    stage_close(stage);
}

TEST(without_litter_a_fungus_lives_on_light_like_any_plant) {
    Stage *stage = open_floor(false);
    const BodyId fungus = stage_put(stage, 64, 64, FUNGUS);
    const BodyId plant = stage_put(stage, 256, 256, PLANT(.store = FUNGUS.store));
    stage_step(stage, 3);
    assert_near(stage_body(stage, fungus)->energy, stage_body(stage, plant)->energy);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_share_of_each_bite_of_a_plant_falls_as_dung),
        cmocka_unit_test(a_rotted_corpse_and_a_dead_plant_leave_their_flesh),
        cmocka_unit_test(plants_shed_most_in_autumn),
        cmocka_unit_test(litter_left_alone_rots_to_nothing_and_enriches_nothing),
        cmocka_unit_test(only_a_decomposer_with_room_can_eat_litter_and_only_where_there_is_some),
        cmocka_unit_test(a_turn_has_one_bite_of_a_plant_or_of_litter),
        cmocka_unit_test(two_at_the_last_of_the_litter_share_no_more_than_there_is),
        cmocka_unit_test(decomposers_leave_rich_soil_that_helps_plants_and_fades),
        cmocka_unit_test(a_fungus_feeds_across_a_seam_and_starves_without_litter),
        cmocka_unit_test(a_spore_takes_only_where_there_is_litter),
        cmocka_unit_test(without_litter_a_fungus_lives_on_light_like_any_plant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
