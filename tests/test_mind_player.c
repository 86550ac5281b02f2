/* The player as an animal, from the commands down. */
#include "mind/instinct.h"
#include "runner/avatar.h"
#include "runner/timeline.h"
#include "store/snapshot.h"
#include "support/stage.h"

enum { FULL = COMMAND_FULL_PUSH };

static const Point EAST = {FULL, 0};
static const Point NORTH = {0, -FULL};

#define GRAZER(...) HERBIVORE(.store = 20, .speed = 10, .sight = 50, .radius = 13, __VA_ARGS__)
#define HUNTER(...) CARNIVORE(.store = 20, .speed = 15, .sight = 50, .radius = 13, __VA_ARGS__)

static Stage *open_in(Space space) {
    Stage *stage = stage_open_with((WorldConfig){space, 1, rules_preset(PRESET_LIVING)});
    world_set_player_brain(stage->world, player_brain());
    return stage;
}

static Verdict take_over(Stage *stage, BodyId id) {
    return world_apply(stage->world, &(Command){COMMAND_TAKE_OVER, .body = id}).verdict;
}

/* In a walled world. */
static Stage *be(Role role, int32_t x, int32_t y) {
    Stage *stage = open_in(walled(1024, 1024));
    assert_int_equal(take_over(stage, stage_put(stage, x, y, role)), VERDICT_DONE);
    return stage;
}

static void command(Stage *stage, Command steering) {
    steering.kind = COMMAND_STEER;
    assert_int_equal(world_apply(stage->world, &steering).verdict, VERDICT_DONE);
}

static void hold(Stage *stage, uint32_t controls, Point push) {
    command(stage, (Command){.controls = controls, .from = push});
}

static void tap(Stage *stage, uint32_t controls, Point push) {
    hold(stage, controls, push);
    hold(stage, 0, push);
}

static const Body *me(const Stage *stage) {
    const Body *body = world_avatar(stage->world);
    assert_non_null(body);
    return body;
}

static Point stride_after(Stage *stage, uint32_t controls, Point push) {
    hold(stage, controls, push);
    stage_step(stage, 1);
    return (Point){me(stage)->stride.x, me(stage)->stride.y};
}

static Avatar look(const Stage *stage) {
    Avatar avatar;
    avatar_capture(&avatar, stage->world, (Point){0, 0});
    return avatar;
}

TEST(only_a_living_animal_can_be_taken_over_or_steered) {
    Stage *stage = open_in(walled(512, 512));
    const BodyId others[] = {stage_put(stage, 104, 104, PLANT()),
                             stage_put(stage, 200, 104, HERBIVORE(.dead = true)), 99, NOBODY};
    const uint64_t hash = world_hash(stage->world);
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(take_over(stage, others[i]), VERDICT_NO_ANIMAL);
    }
    const Command steering = {COMMAND_STEER, .controls = CONTROL_EAT};
    assert_int_equal(world_apply(stage->world, &steering).verdict, VERDICT_NO_ANIMAL);
    assert_true(world_hash(stage->world) == hash);
    stage_close(stage);
}

TEST(its_own_brain_rests_until_it_is_handed_back) {
    Stage *stage = open_in(walled(1024, 1024));
    const BodyId id = stage_put(stage, 500, 500, GRAZER(.brain = instinct_brain()));
    stage_step(stage, 5);
    const uint64_t hash = world_hash(stage->world);
    take_over(stage, id);
    assert_true(world_hash(stage->world) != hash);
    take_over(stage, NOBODY);
    assert_true(world_hash(stage->world) == hash);

    take_over(stage, id);
    const Point place = me(stage)->position;
    stage_step(stage, 20);
    assert_same_point(me(stage)->position, place);
    take_over(stage, NOBODY);
    stage_step(stage, 20);
    assert_false(point_equal(stage_body(stage, id)->position, place));
    stage_close(stage);
}

TEST(its_pace_follows_the_push_the_sprint_and_the_crouch) {
    Stage *stage = be(GRAZER(.fill = 0.7), 200, 200);
    assert_point(stride_after(stage, CONTROL_WALK, EAST), 8, 0);
    assert_point(stride_after(stage, CONTROL_WALK, (Point){0, FULL / 2}), 0, 4);
    assert_point(stride_after(stage, CONTROL_WALK, (Point){-9999, 9999}), -5, 5);
    assert_point(stride_after(stage, CONTROL_WALK | CONTROL_SPRINT, EAST), 15, 0);
    assert_point(stride_after(stage, CONTROL_WALK | CONTROL_CROUCH, EAST), 4, 0);
    assert_point(stride_after(stage, CONTROL_WALK, EAST), 4, 0);
    assert_point(stride_after(stage, CONTROL_WALK | CONTROL_CROUCH, EAST), 8, 0);
    assert_point(stride_after(stage, 0, EAST), 0, 0);
    stage_close(stage);
}

TEST(a_tap_between_two_ticks_counts_once) {
    Stage *stage = be(GRAZER(.fill = 0.7), 200, 200);
    tap(stage, CONTROL_WALK, EAST);
    stage_step(stage, 3);
    assert_point(me(stage)->position, 208, 200);

    stride_after(stage, CONTROL_WALK, EAST);
    hold(stage, CONTROL_WALK, point_add(EAST, NORTH));
    assert_point(stride_after(stage, CONTROL_WALK, EAST), 5, -5);
    assert_point(stride_after(stage, CONTROL_WALK, EAST), 8, 0);

    tap(stage, CONTROL_BREED, EAST);
    stage_step(stage, 1);
    assert_int_equal(me(stage)->incubation, 0);
    stage_close(stage);
}

/* Every turn must move it, and none may end in a bump. */
static void stride_on(Stage *stage, Point push, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        assert_true(point_extent(stride_after(stage, CONTROL_WALK, push)) > 0);
        assert_false(events_have(stage_events(stage, me(stage)->id), EVENT_BLOCKED));
    }
}

TEST(a_held_direction_slips_round_a_plant_on_its_nearer_side) {
    for (int32_t y = 160; y < 248; y += 3) {
        Stage *stage = be(GRAZER(.fill = 0.7), 100, y);
        stage_put(stage, 200, 200, PLANT(.size = 40, .radius = 20));
        stride_on(stage, EAST, 28);
        assert_between(me(stage)->position.x, 260, 324);
        assert_between(abs(me(stage)->position.y - y), 0, 48);
        stage_close(stage);
    }
}

TEST(it_backs_out_of_a_nook_between_plants) {
    static const uint32_t GAITS[] = {0, CONTROL_CROUCH};
    for (int32_t i = 0; i < COUNT_OF(GAITS); i++) {
        Stage *stage = be(GRAZER(.fill = 0.7), 200, 200);
        stage_put(stage, 264, 224, PLANT());
        stage_put(stage, 216, 272, PLANT());
        hold(stage, GAITS[i], EAST);
        stride_on(stage, (Point){FULL, FULL}, 30 << i);
        assert_true(me(stage)->position.x + me(stage)->position.y > 540);
        stage_close(stage);
    }
}

TEST(a_plant_that_hides_behind_another_does_not_make_it_pace) {
    Stage *stage = be(GRAZER(.fill = 0.7), 400, 400);
    for (int32_t y = 0; y < 14; y++) { /* a shore, which slants down to just above its head */
        world_paint(stage->world, (Box){{44 + 9 * y / 12, 34 + y}, {70, 34 + y}}, TERRAIN_WATER);
    }
    stage_put(stage, 352, 376, PLANT());
    stage_put(stage, 296, 400, PLANT());
    stage_put(stage, 456, 432, PLANT());
    stage_put(stage, 344, 480, PLANT());
    hold(stage, CONTROL_WALK, (Point){0, -FULL});
    stage_step(stage, 30);
    for (int32_t tick = 0; tick < 10; tick++) {
        stage_step(stage, 1);
        assert_true(me(stage)->stride.y <= 0);
    }
    stage_close(stage);
}

TEST(it_slides_along_a_wall_finds_a_gap_and_stands_where_there_is_none) {
    Stage *stage = be(GRAZER(.fill = 0.7), 200, 200);
    world_paint(stage->world, (Box){{30, 0}, {31, 59}}, TERRAIN_WATER);
    world_paint(stage->world, (Box){{30, 65}, {31, 127}}, TERRAIN_ROCK);
    hold(stage, CONTROL_WALK, EAST);
    stage_step(stage, 10);
    assert_point(me(stage)->position, 223, 200);
    stride_on(stage, (Point){FULL, FULL}, 32);
    assert_point(me(stage)->position, 223, 456);
    stride_on(stage, EAST, 15);
    assert_true(me(stage)->position.x > 280);
    stage_close(stage);
}

TEST(a_click_walks_it_round_a_wall_by_its_own_way_crouched_or_not) {
    for (Avoid avoid = 0; avoid < AVOID_COUNT; avoid++) {
        Stage *stage = be(GRAZER(.fill = 1, .avoid = avoid), 100, 200);
        world_paint(stage->world, (Box){{25, 23}, {26, 27}}, TERRAIN_ROCK);
        command(stage, (Command){.controls = CONTROL_GO | (avoid % 2 ? CONTROL_CROUCH : 0U),
                                 .point = {320, 204}});
        assert_point(look(stage).targets.goal, 320, 204);
        stage_step(stage, 200);
        assert_int_equal(point_equal(me(stage)->position, (Point){320, 204}),
                         avoid != AVOID_STRAIGHT);
        assert_false(look(stage).targets.travels);
        stage_close(stage);
    }
}

TEST(one_tap_walks_it_to_the_nearest_real_meal_and_eats_until_full) {
    Stage *stage = be(GRAZER(.fill = 0.72), 200, 200);
    assert_int_equal(look(stage).targets.eat.refusal, REFUSED_NO_TARGET);
    const BodyId stump = stage_put(stage, 160, 200, PLANT(.radius = 13));
    const BodyId meal = stage_put(stage, 280, 200, PLANT(.radius = 13));
    stage_put(stage, 200, 304, PLANT(.radius = 13));
    stage_body(stage, stump)->morsels /= 2;
    assert_int_equal(look(stage).targets.eat.target, meal);
    tap(stage, CONTROL_EAT, EAST);
    stage_step(stage, 40);
    assert_int_equal(body_energy_state(me(stage)), ENERGY_FULL);
    assert_int_equal(look(stage).targets.eat.refusal, REFUSED_FULL);
    assert_false(look(stage).targets.travels);
    stage_close(stage);
}

TEST(it_stays_at_the_plant_that_it_walks_into_while_it_eats) {
    Stage *stage = be(GRAZER(.fill = 0.5), 200, 200);
    stage_put(stage, 264, 200, PLANT(.radius = 13));
    hold(stage, CONTROL_WALK | CONTROL_EAT, EAST);
    stage_step(stage, 10);
    assert_point(me(stage)->position, 231, 200);
    assert_int_equal(me(stage)->activity, ACTIVITY_GRAZING);
    stage_close(stage);
}

TEST(one_tap_runs_down_a_stranger_and_eats_it) {
    Stage *stage = be(HUNTER(.fill = 0.5), 100, 200);
    stage_put(stage, 100, 240, HUNTER(.fill = 0.5));
    const BodyId prey = stage_put(stage, 200, 200, HERBIVORE(.store = 20, .speed = 5));
    stage_order(stage, prey, MOVE(1000, 200, 10));
    tap(stage, CONTROL_ATTACK, EAST);
    stage_step(stage, 60);
    assert_int_equal(world_census(stage->world, 1)->died[CAUSE_KILLED], 1);
    assert_true(stage_animal(stage, me(stage)->id)->ledger.totals[ACCOUNT_EATING] > 0);
    stage_close(stage);
}

TEST(a_fed_herbivore_guards_itself_and_strikes_only_back) {
    Stage *stage = be(GRAZER(.fill = 0.7), 200, 200);
    const BodyId foe = stage_put(stage, 240, 200, HUNTER());
    assert_int_equal(look(stage).targets.attack.refusal, REFUSED_UNPROVOKED);
    hold(stage, CONTROL_ATTACK, EAST);
    stage_order(stage, foe, ATTACK(me(stage)->id));
    stage_step(stage, 1);
    assert_false(events_have(stage_events(stage, foe), EVENT_ATTACKED));
    assert_int_equal(stage_events(stage, me(stage)->id)->defense.target, foe);
    assert_int_equal(look(stage).targets.attack.refusal, ACCEPTED);
    stage_step(stage, 1);
    assert_true(events_have(stage_events(stage, foe), EVENT_ATTACKED));
    stage_close(stage);
}

TEST(it_sees_across_a_seam_but_not_behind_rock_or_afar) {
    Stage *stage = open_in(wrapping(512, 512));
    take_over(stage, stage_put(stage, 24, 200, GRAZER(.fill = 0.7)));
    const BodyId across = stage_put(stage, 472, 200, PLANT());
    stage_put(stage, 112, 200, PLANT());
    stage_put(stage, 24, 360, PLANT());
    world_paint(stage->world, (Box){{8, 15}, {8, 35}}, TERRAIN_ROCK);
    const uint64_t hash = world_hash(stage->world);
    const PlayerTargets targets = look(stage).targets;
    assert_int_equal(targets.count, 2);
    assert_point(player_targets_find(&targets, across)->position, -40, 200);
    assert_true(player_targets_sees_cell(&targets, (Point){8, 25}));
    assert_false(player_targets_sees_cell(&targets, (Point){9, 25}));
    assert_true(world_hash(stage->world) == hash);
    stage_close(stage);
}

static void remove_body(Stage *stage, BodyId id) {
    world_apply(stage->world, &(Command){COMMAND_REMOVE, .body = id});
}

TEST(its_heir_is_its_young_or_else_the_nearest_of_its_kind_for_a_while) {
    Stage *stage = be(GRAZER(.fill = 1), 500, 500);
    stage->world->rules.dormancy = 0;     /* an egg is no heir */
    stage->world->rules.conservation = 0; /* or it would need a meal to finish incubating */
    stage_put(stage, 900, 900, GRAZER());
    const BodyId cousin = stage_put(stage, 540, 500, GRAZER());
    stage_put(stage, 460, 500, HUNTER());
    const BodyId parent = me(stage)->id;
    tap(stage, CONTROL_BREED, EAST);
    stage_step(stage, INCUBATION_TICKS + 2);
    const BodyId child = stage->world->last_id;
    take_over(stage, NOBODY);
    take_over(stage, parent);
    assert_int_equal(look(stage).young, 1);
    assert_null(world_heir(stage->world));

    remove_body(stage, me(stage)->id);
    assert_null(world_avatar(stage->world));
    assert_true(look(stage).heir.id == child && look(stage).is_heir_its_young);
    remove_body(stage, child);
    assert_true(look(stage).heir.id == cousin && !look(stage).is_heir_its_young);
    stage_step(stage, PLAYER_CONTROL_MOURNING_TICKS);
    assert_int_equal(look(stage).id, NOBODY);
    stage_close(stage);
}

static Command whim(const World *world, Dice *dice) {
    if (world_avatar(world) == NULL || dice_one_in(dice, 60)) {
        const int32_t index = dice_range(dice, 0, world_body_count(world) - 1);
        return (Command){COMMAND_TAKE_OVER, .body = world_body(world, index)->id};
    }
    const int32_t x = dice_range(dice, -20, 20);
    const int32_t y = dice_range(dice, -20, 20);
    const uint32_t controls = (uint32_t)dice_range(dice, 0, CONTROL_ALL);
    return (Command){COMMAND_STEER, .from = {x, y}, .point = {x * 50, y * 50},
                     .body = (BodyId)dice_range(dice, 0, 60), .controls = controls};
}

/* Between commands and ticks too, when the player control holds the most. */
static void assert_restores(const World *world) {
    Error error;
    Snapshot *snapshot = snapshot_take(world, NULL);
    World *twin = snapshot_restore(snapshot, NO_PLUGINS, &error);
    assert_non_null(twin);
    assert_true(world_hash(twin) == world_hash(world));
    world_destroy(twin);
    snapshot_release(snapshot);
}

TEST(wild_hands_save_and_replay_exactly) {
    enum { TICKS = 300 };
    Stage *stage = open_in(wrapping(1024, 512));
    World *world = stage->world;
    sow(world, PLANT(), 25);
    sow(world, HERBIVORE(.store = 10, .speed = 9, .sight = 50, .avoid = AVOID_SEARCH), 20);
    sow(world, CARNIVORE(.store = 20, .speed = 70, .avoid = AVOID_AUTO), 6);
    Timeline *timeline = timeline_create(world, NULL, NO_PLUGINS);
    Dice dice = {8};
    Error error;
    uint64_t hashes[TICKS];
    for (int32_t tick = 0; tick < TICKS; tick++) {
        for (int32_t left = dice_range(&dice, -2, 2); left > 0; left--) {
            const Command next = whim(world, &dice);
            timeline_apply(timeline, &next, false);
        }
        assert_restores(world);
        hashes[tick] = world_hash(world);
        assert_true(timeline_step(timeline, &error));
    }
    assert_true(timeline_seek(timeline, 0, &error));
    for (int32_t tick = 0; tick < TICKS; tick++) {
        assert_true(world_hash(world) == hashes[tick]);
        assert_true(timeline_step(timeline, &error));
    }
    timeline_destroy(timeline);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_living_animal_can_be_taken_over_or_steered),
        cmocka_unit_test(its_own_brain_rests_until_it_is_handed_back),
        cmocka_unit_test(its_pace_follows_the_push_the_sprint_and_the_crouch),
        cmocka_unit_test(a_tap_between_two_ticks_counts_once),
        cmocka_unit_test(a_held_direction_slips_round_a_plant_on_its_nearer_side),
        cmocka_unit_test(it_backs_out_of_a_nook_between_plants),
        cmocka_unit_test(a_plant_that_hides_behind_another_does_not_make_it_pace),
        cmocka_unit_test(it_slides_along_a_wall_finds_a_gap_and_stands_where_there_is_none),
        cmocka_unit_test(a_click_walks_it_round_a_wall_by_its_own_way_crouched_or_not),
        cmocka_unit_test(one_tap_walks_it_to_the_nearest_real_meal_and_eats_until_full),
        cmocka_unit_test(it_stays_at_the_plant_that_it_walks_into_while_it_eats),
        cmocka_unit_test(one_tap_runs_down_a_stranger_and_eats_it),
        cmocka_unit_test(a_fed_herbivore_guards_itself_and_strikes_only_back),
        cmocka_unit_test(it_sees_across_a_seam_but_not_behind_rock_or_afar),
        cmocka_unit_test(its_heir_is_its_young_or_else_the_nearest_of_its_kind_for_a_while),
        cmocka_unit_test(wild_hands_save_and_replay_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
