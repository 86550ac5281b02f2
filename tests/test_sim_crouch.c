#include "support/scripted.h"

typedef struct {
    bool crouches;
    Refusal answer;
} Whim;

static void creep_east(Turn *turn, void *context) {
    Whim *whim = context;
    whim->answer = whim->crouches ? turn_crouch(turn) : ACCEPTED;
    if (!turn_is_moving(turn)) {
        turn_move_to(turn, (Point){500, turn_self(turn)->position.y}, 12);
    }
}

static Stage *open_stage(bool allows_crouching) {
    Rules rules = plain_rules();
    rules.crouch = allows_crouching;
    return stage_open_with((WorldConfig){walled(512, 512), 1, rules});
}

static BodyId put_creeper(Stage *stage, Whim *whim) {
    const Brain brain = {.think = creep_east, .context = whim};
    return stage_put(stage, 100, 100, HERBIVORE(.speed = 10, .store = 20, .brain = brain));
}

TEST(it_halves_the_pace_for_one_tick_at_the_same_cost_a_pixel) {
    Stage *stage = open_stage(true);
    Whim whim = {.crouches = true};
    const BodyId me = put_creeper(stage, &whim);
    const Ledger *ledger = &stage_animal(stage, me)->ledger;
    stage_step(stage, 2);
    assert_point(stage_body(stage, me)->position, 112, 100);
    assert_true(stage_body(stage, me)->crouches);
    const double cost = ledger->totals[ACCOUNT_MOVING];
    whim.crouches = false;
    stage_step(stage, 1);
    assert_point(stage_body(stage, me)->position, 124, 100);
    assert_false(stage_body(stage, me)->crouches);
    assert_near(ledger->totals[ACCOUNT_MOVING], 2 * cost);
    stage_close(stage);
}

TEST(it_needs_its_rule) {
    Stage *stage = open_stage(false);
    Whim whim = {.crouches = true};
    const BodyId me = put_creeper(stage, &whim);
    stage_step(stage, 1);
    assert_int_equal(whim.answer, REFUSED_BY_RULES);
    assert_point(stage_body(stage, me)->position, 112, 100);
    assert_false(stage_body(stage, me)->crouches);
    stage_close(stage);
}

static double share_seen(uint8_t camouflage, bool crouches) {
    enum { LOOKS = 4000 };
    Stage *stage = open_stage(true);
    const BodyId viewer = stage_put(stage, 100, 100, CARNIVORE());
    const BodyId hider = stage_put(stage, 150, 100, HERBIVORE(.camouflage = camouflage));
    stage_body(stage, hider)->crouches = crouches;
    int32_t seen = 0;
    for (stage->world->tick = 0; stage->world->tick < LOOKS; stage->world->tick++) {
        Survey survey;
        survey_take(&survey, stage->world, stage_body(stage, viewer));
        seen += survey_look_up(&survey, hider) != NULL;
    }
    stage_close(stage);
    return (double)seen / LOOKS;
}

TEST(it_is_seen_half_as_often_whatever_its_camouflage) {
    assert_near(share_seen(0, false), 1);
    assert_between(share_seen(0, true), 0.47, 0.53);
    assert_between(share_seen(60, true) / share_seen(60, false), 0.45, 0.56);
    assert_between(share_seen(100, true), 0.03, 0.07);
}

TEST(a_corpse_does_not_crouch) {
    Stage *stage = open_stage(true);
    Whim whim = {.crouches = true};
    const BodyId me = put_creeper(stage, &whim);
    stage_step(stage, 1);
    stage_body(stage, me)->energy = 1;
    stage_step(stage, 1);
    assert_false(body_is_alive(stage_body(stage, me)) || stage_body(stage, me)->crouches);
    stage_close(stage);
}

TEST(a_script_crouches_and_reads_that_it_did) {
    static const char *const LOGS[] = {"false false not under these rules|",
                                       "false true|true true|"};
    for (int32_t allows = 0; allows <= 1; allows++) {
        Stage *stage = open_stage(allows);
        const BodyId me = scripted_put(stage, 100, 100, HERBIVORE(),
                                       "think = function(me) print(me.crouching, me:crouch()) end");
        stage_step(stage, 1 + allows);
        assert_string_equal(scripted_log(stage, me).text, LOGS[allows]);
        stage_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_halves_the_pace_for_one_tick_at_the_same_cost_a_pixel),
        cmocka_unit_test(it_needs_its_rule),
        cmocka_unit_test(it_is_seen_half_as_often_whatever_its_camouflage),
        cmocka_unit_test(a_corpse_does_not_crouch),
        cmocka_unit_test(a_script_crouches_and_reads_that_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
