#include "runner/runner.h"
#include "support/rocks.h"
#include "terrarium/open.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

#include <cmocka.h>

static World *open_classic(void) {
    Error error;
    World *world = world_open(&(WorldOptions){.assets = "assets", .scenario = "classic"}, &error);
    assert_non_null(world);
    return world;
}

static Runner *start(World *world, Pace pace) {
    Error error;
    Runner *runner =
        runner_start(playback_create(world, NULL), &(RunnerConfig){.pace = pace}, &error);
    assert_non_null(runner);
    return runner;
}

static const Frame *await(Runner *runner, int64_t tick, int64_t results) {
    for (;;) {
        bool is_new = false;
        const Frame *frame = runner_poll(runner, &is_new);
        if (frame->tick >= tick && frame->results.count >= results) {
            return frame;
        }
        nanosleep(&(struct timespec){0, 200000}, NULL);
    }
}

static void steps_and_commands_keep_their_order_while_paused(void **state) {
    (void)state;
    World *world = open_classic();
    const Command drop = {
        .kind = COMMAND_DROP, .species = *world_species(world, 2), .point = {900, 900}};
    Runner *runner = start(world, (Pace){true, 1});
    runner_submit(runner, &drop);
    runner_step(runner, false);
    runner_step(runner, false);
    runner_submit(runner, &drop);
    const Frame *frame = await(runner, 2, 2);
    assert_int_equal(frame->results.items[0].tick, 0);
    assert_int_equal(frame->results.items[1].tick, 2);
    while (runner_outlook(runner) != FRAME_NONE_DUE) {
        await(runner, 2, 2);
    }
    runner_step(runner, false);
    assert_int_not_equal(runner_outlook(runner), FRAME_NONE_DUE);
    await(runner, 3, 2);
    runner_stop(runner);
    assert_int_equal(world_tick(world), 3);
    world_destroy(world);
}

static void a_game_replays_from_its_results_whatever_was_looked_at(void **state) {
    (void)state;
    enum { DROPS = 20 };
    World *played = open_classic();
    const Species species = *world_species(played, 4);
    Runner *runner = start(played, (Pace){false, INFINITY});
    const Frame *frame = NULL;
    for (int i = 0; i < DROPS; i++) {
        const Point point = {100 * i, 2000 - 90 * i};
        runner_request(runner, &(Request){.area = box_around(point, 400),
                                          .has_preview = true,
                                          .preview = {COMMAND_DROP, species, .point = point}});
        runner_submit(runner, &(Command){.kind = i % 5 == 0 ? COMMAND_INTRODUCE : COMMAND_DROP,
                                         .species = species,
                                         .point = point});
        frame = await(runner, 3 * (int64_t)i, i + 1);
    }
    const CommandResults results = frame->results;
    runner_stop(runner);

    World *replayed = open_classic();
    for (int i = 0; i <= DROPS; i++) {
        while (world_tick(replayed) < (i < DROPS ? results.items[i].tick : world_tick(played))) {
            world_step(replayed);
        }
        if (i < DROPS) {
            world_apply(replayed, &results.items[i].command);
        }
    }
    assert_true(world_hash(replayed) == world_hash(played));
    world_destroy(played);
    world_destroy(replayed);
}

static void it_pauses_on_the_tick_that_ends_a_challenge(void **state) {
    (void)state;
    World *world =
        world_create(&(WorldConfig){{{256, 256}, false}, 1, rules_preset(PRESET_LIVING)});
    const Aim unmet = {.species = AIM_WHOLE_DIET, .area = NOWHERE, .wanted = 1};
    world_set_challenge(
        world,
        &(Challenge){.state = CHALLENGE_OPEN, .deadline = 500, .aim_count = 1, .aims = {unmet}});
    Runner *runner = start(world, (Pace){false, INFINITY});
    const Frame *frame = await(runner, 500, 0);
    assert_int_equal(frame->challenge.state, CHALLENGE_LOST);
    assert_true(frame->pacer.pace.paused);
    runner_stop(runner);
    assert_int_equal(world_tick(world), 500);
    world_destroy(world);
}

static void stopping_loses_no_command(void **state) {
    (void)state;
    World *world = open_classic();
    const int before = world_body_count(world);
    const Command release = {.kind = COMMAND_INTRODUCE,
                             .species = species_default("New", DIET_PLANT)};
    Runner *runner = start(world, (Pace){true, 1});
    runner_submit(runner, &release);
    runner_stop(runner);
    assert_int_equal(world_body_count(world), before + 10);
    world_destroy(world);
}

static void the_last_of_many_jumps_counts_and_a_command_waits_for_it(void **state) {
    (void)state;
    World *world = open_classic();
    Runner *runner = start(world, (Pace){true, 1});
    runner_set_pace(runner, (Pace){false, INFINITY}, 150);
    assert_true(await(runner, 150, 0)->pacer.pace.paused);
    for (int tick = 0; tick <= 90; tick++) {
        runner_jump(runner, (TimeJump){TIME_JUMP_TO, .ticks = tick});
    }
    runner_jump(runner, (TimeJump){TIME_JUMP_BY, .ticks = -3});
    runner_submit(runner, &(Command){.kind = COMMAND_INTRODUCE,
                                     .species = species_default("New", DIET_PLANT)});
    const Frame *frame = await(runner, 0, 1);
    assert_int_equal(frame->jumps, 92);
    assert_int_equal(frame->results.items[0].tick, 87);
    assert_true(frame->results.items[0].has_branched);
    assert_int_equal(frame->span.last_tick, 87);
    runner_stop(runner);
    world_destroy(world);
}

static World *wrapping_world_with_a_plant(Point point) {
    World *world =
        world_create(&(WorldConfig){{{1024, 512}, true}, 1, rules_preset(PRESET_LIVING)});
    world_apply(world, &(Command){.kind = COMMAND_DROP,
                                  .species = species_default("P", DIET_PLANT),
                                  .point = point});
    return world;
}

static void a_frame_holds_what_is_in_view_even_across_a_seam(void **state) {
    (void)state;
    World *world = wrapping_world_with_a_plant((Point){1000, 8});
    Frame frame = {0};
    frame_capture(&frame, world, &(Request){.area = {{100, 100}, {900, 400}}});
    assert_int_equal(frame.bodies.count, 0);

    const Request request = {
        .area = {{-100, 400}, {100, 600}},
        .has_preview = true,
        .preview = {COMMAND_DROP, *world_species(world, 0), .point = {-24, 528}}};
    frame_capture(&frame, world, &request);
    assert_int_equal(frame.bodies.count, 1);
    assert_true(point_equal(frame.bodies.items[0].position, (Point){-24, 520}));
    assert_int_equal(frame.verdict, VERDICT_DONE);
    assert_true(point_equal(frame.footprint.position, (Point){-24, 560}));
    frame_destroy(&frame);
    world_destroy(world);
}

static void from_afar_a_crowd_is_sampled_but_for_pets_and_the_selection(void **state) {
    (void)state;
    World *world =
        world_create(&(WorldConfig){{{512, 512}, true}, 1, rules_preset(PRESET_CLASSIC)});
    for (int32_t i = 0; i < 4; i++) {
        world_apply(world,
                    &(Command){COMMAND_INTRODUCE, .species = species_default("P", DIET_PLANT)});
    }
    assert_int_equal(world_body_count(world), 40);
    enum { LAPS = 80 * 80 }; /* which show 256,000 bodies */
    Request request = {.area = {{0, 0}, {80 * 512 - 1, 80 * 512 - 1}}};
    Frame frame = {0};
    frame_capture(&frame, world, &request);
    assert_int_equal(frame.sampling, 4);
    assert_int_equal(frame.bodies.count, 10 * LAPS);
    request.selected = 1;
    world_apply(world, &(Command){COMMAND_REMOVE, .body = 39});
    assert_int_equal(
        world_apply(world, &(Command){COMMAND_DROP, species_default("A", DIET_HERBIVORE),
                                      .point = {256, 256}})
            .count,
        1);
    frame_capture(&frame, world, &request);
    assert_int_equal(frame.bodies.count, 12 * LAPS);
    frame_destroy(&frame);
    world_destroy(world);
}

static void a_frame_carries_only_the_terrain_that_is_new(void **state) {
    (void)state;
    World *world = wrapping_world_with_a_plant((Point){200, 200});
    add_rock(world, (Box){{500, 0}, {520, 7}});
    Frame frame = {0};
    frame_capture(&frame, world, &(Request){0});
    assert_int_equal(frame.ground.terrain.count, 2);

    const Request later = {.terrain_version = frame.ground.terrain_version};
    frame_capture(&frame, world, &later);
    assert_int_equal(frame.ground.terrain.count, 0);
    add_rock(world, (Box){{800, 80}, {800, 80}});
    frame_capture(&frame, world, &later);
    assert_int_equal(frame.ground.terrain.count, 1);
    assert_int_equal(frame.ground.terrain.items[0].chunk.x, 1);
    frame_destroy(&frame);
    world_destroy(world);
}

static void a_frame_holds_the_moss_in_view_and_copies_only_what_has_changed(void **state) {
    (void)state;
    World *world =
        world_create(&(WorldConfig){.space = {{64 * CHUNK_SIZE, 64 * CHUNK_SIZE}, true}});
    const Request request = {.area = {{-100, 600}, {100, 700}}};
    Frame frame = {0};
    frame_capture(&frame, world, &request);
    assert_int_equal(frame.ground.moss.count, 2);
    assert_null(ground_update_moss(&frame.ground, (Point){1, 1}));

    const Point patch = {3, 3};
    moss_thicken(&frame.ground.moss.items[0].moss, patch, 1); /* a copy would undo this */
    moss_sow(world, (Point){63, 1});
    frame_capture(&frame, world, &request);
    assert_int_equal(moss_thickness(&ground_update_moss(&frame.ground, (Point){0, 1})->moss, patch),
                     1);
    assert_int_equal(
        moss_thickness(&ground_update_moss(&frame.ground, (Point){63, 1})->moss, patch),
        world_moss(world, (Point){63 * CHUNK_PATCHES + 3, CHUNK_PATCHES + 3}));

    frame_capture(&frame, world, &(Request){.area = space_box(&frame.space)});
    assert_true(frame.ground.is_too_far);
    assert_int_equal(frame.ground.moss.count, 0);
    frame_destroy(&frame);
    world_destroy(world);
}

static void dawdle(Turn *turn, void *context) {
    (void)context;
    turn_log(turn, "hello");
    turn_move_to(turn, (Point){0, 0}, 1000);
    turn_fail(turn, "own.lua:3", "oops");
}

static void count_holders(void *context, int32_t change) {
    *(_Atomic int32_t *)context += change;
}

static void frames_show_a_mind_and_let_go_of_its_brain(void **state) {
    (void)state;
    _Atomic int32_t holders = 0;
    World *world = open_classic();
    const BodyId id = (BodyId)world_body_count(world) + 1;
    Command command = {COMMAND_DROP, species_default("Own", DIET_HERBIVORE), .point = {900, 900}};
    command.species.brain = (Brain){dawdle, (void *)&holders, count_holders, 1};
    Runner *runner = start(world, (Pace){true, 1});
    runner_request(runner, &(Request){.selected = id});
    runner_submit(runner, &command);
    assert_true(holders > 0);
    runner_step(runner, false);
    runner_step(runner, false);
    const Frame *frame = await(runner, 2, 1);
    assert_string_equal(frame->brain_report.brain_log.lines[0].text, "hello");
    assert_int_equal(frame->brain_report.brain_log.orders[1].refusal, REFUSED_TOO_FAST);
    assert_true(frame->brain_report.ledger.totals[ACCOUNT_UPKEEP] > 0);
    assert_int_equal(frame->faults.count, 1);
    assert_int_equal(frame->faults.items[0].count, 2);

    command.kind = COMMAND_RELOAD;
    command.species.brain = (Brain){0};
    runner_submit(runner, &command);
    assert_int_equal(await(runner, 2, 2)->faults.count, 0);
    runner_stop(runner);
    assert_int_equal(holders, 0);
    world_destroy(world);
}

typedef struct {
    _Atomic int32_t begun, allowed; /* turns */
} Turnstile;

static void await_count(const _Atomic int32_t *count, int32_t least) {
    while (*count < least) {
        nanosleep(&(struct timespec){0, 200000}, NULL);
    }
}

static void wait_to_be_allowed(Turn *turn, void *context) {
    (void)turn;
    Turnstile *turnstile = context;
    await_count(&turnstile->allowed, ++turnstile->begun);
}

static void a_command_given_during_a_tick_shows_in_that_ticks_frame(void **state) {
    (void)state;
    Turnstile turnstile = {0};
    World *world = open_classic();
    Command drop = {COMMAND_DROP, species_default("Slow", DIET_HERBIVORE), .point = {900, 900}};
    drop.species.brain = (Brain){.think = wait_to_be_allowed, .context = &turnstile};
    assert_int_equal(world_apply(world, &drop).verdict, VERDICT_DONE);
    Runner *runner = start(world, (Pace){false, INFINITY});
    await(runner, 0, 0);
    await_count(&turnstile.begun, 1);
    runner_submit(runner,
                  &(Command){COMMAND_INTRODUCE, .species = species_default("New", DIET_PLANT)});
    turnstile.allowed = 1;
    await_count(&turnstile.begun, 2);
    const int64_t results = await(runner, 1, 0)->results.count;
    turnstile.allowed = INT32_MAX;
    runner_stop(runner);
    assert_int_equal(results, 1);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_and_commands_keep_their_order_while_paused),
        cmocka_unit_test(a_game_replays_from_its_results_whatever_was_looked_at),
        cmocka_unit_test(it_pauses_on_the_tick_that_ends_a_challenge),
        cmocka_unit_test(the_last_of_many_jumps_counts_and_a_command_waits_for_it),
        cmocka_unit_test(a_command_given_during_a_tick_shows_in_that_ticks_frame),
        cmocka_unit_test(stopping_loses_no_command),
        cmocka_unit_test(a_frame_holds_what_is_in_view_even_across_a_seam),
        cmocka_unit_test(from_afar_a_crowd_is_sampled_but_for_pets_and_the_selection),
        cmocka_unit_test(a_frame_carries_only_the_terrain_that_is_new),
        cmocka_unit_test(a_frame_holds_the_moss_in_view_and_copies_only_what_has_changed),
        cmocka_unit_test(frames_show_a_mind_and_let_go_of_its_brain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
