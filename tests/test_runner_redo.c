/* Redo, and the futures that an undo or a branch leaves. */
#include "runner/playback.h"
#include "support/roaming.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/stage.h"

static void play(Playback *playback, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_true(playback_step(playback));
    }
}

static void jump(Playback *playback, TimeJumpKind kind, int64_t ticks) {
    playback_jump(playback, (TimeJump){kind, .ticks = ticks});
    while (playback_is_seeking(playback)) {
        play(playback, 1);
    }
}

static void dab(Playback *playback, int cell) {
    const Point point = {cell * CELL_SIZE, 4};
    playback_apply(
        playback, &(Command){COMMAND_PAINT, .from = point, .point = point, .terrain = TERRAIN_ROCK},
        false);
}

/* All that a player can tell a moment of the game by. */
typedef struct {
    uint64_t hash;
    int64_t last_tick, news, pets, samples, can_redo, failures;
} Sight;

static Sight look(const Playback *playback) {
    Frame frame = {0};
    playback_capture(playback, &frame, &(Request){0});
    const Sight sight = {world_hash(playback_world(playback)),
                         frame.span.last_tick,
                         frame.feed.count,
                         frame.names.list.count,
                         frame.history.count,
                         frame.can_redo,
                         frame.failures.count};
    frame_destroy(&frame);
    return sight;
}

static void expect_sight(const Playback *playback, Sight expected) {
    const Sight sight = look(playback);
    assert_int_equal(sight.hash, expected.hash);
    assert_int_equal(sight.last_tick, expected.last_tick);
    assert_int_equal(sight.news, expected.news);
    assert_int_equal(sight.pets, expected.pets);
    assert_int_equal(sight.samples, expected.samples);
    assert_int_equal(sight.can_redo, expected.can_redo);
}

/* That of the one old future that waits, or 0. */
static uint64_t take_future(Playback *playback) {
    Save save = {0};
    const uint64_t hash =
        playback_take_old_future(playback, &save) ? assert_replays(&save).hash : 0;
    save_clear(&save);
    assert_false(playback_take_old_future(playback, &save));
    return hash;
}

static void finish(Playback *playback) {
    World *world = playback_world(playback);
    playback_destroy(playback);
    world_destroy(world);
}

static Playback *open_bare(void) {
    return playback_create(world_create(&(WorldConfig){walled(256, 256), 1, plain_rules()}), NULL);
}

TEST(redos_retrace_any_run_of_undos) {
    enum { DEEPEST = 6 };
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Playback *playback = playback_create(saga_open(seed), NULL);
        Dice dice = {seed};
        for (int i = 0; i < 40; i++) {
            const Command command = saga_command(playback_world(playback), &dice);
            playback_apply(playback, &command, dice_one_in(&dice, 4));
            species_release(&command.species);
            play(playback, dice_range(&dice, 0, 1) * dice_range(&dice, 1, 12));
        }
        jump(playback, TIME_JUMP_BY, -3 * (int64_t)(seed - 1));
        Sight seen[DEEPEST + 1] = {look(playback)};
        int depth = 0;
        for (int i = 0; i < 24 || depth > 0; i++) {
            if (i < 24 && depth < DEEPEST && (depth == 0 || !dice_one_in(&dice, 3))) {
                jump(playback, TIME_JUMP_UNDO, 0);
                seen[++depth] = look(playback);
                assert_int_not_equal(seen[depth].hash, seen[depth - 1].hash);
                play(playback, dice_range(&dice, 0, 2));
            } else {
                jump(playback, TIME_JUMP_REDO, 0);
                expect_sight(playback, seen[--depth]);
            }
        }
        assert_int_equal(look(playback).failures, 0);
        play(playback, 30);
        Save save = {0};
        playback_save(playback, &save);
        assert_int_equal(assert_replays(&save).hash, look(playback).hash);
        save_clear(&save);
        finish(playback);
    }
}

TEST(a_redo_brings_back_the_chunks_that_had_fallen_asleep) {
    Playback *playback = playback_create(roaming_open(1), NULL);
    const Point home = world_awake_area(playback_world(playback)).observer;
    const Point here = point_add(observe_chunk(home).point, (Point){200, 200});
    playback_apply(
        playback,
        &(Command){COMMAND_PAINT, .from = here, .point = here, .terrain = TERRAIN_ROCK, .brush = 8},
        false);
    for (int i = 1; i <= 6; i++) {
        const Command observe = observe_chunk(point_add(home, (Point){i, 0}));
        playback_apply(playback, &observe, false);
        play(playback, 2);
    }
    const Sight before = look(playback);
    jump(playback, TIME_JUMP_UNDO, 0);
    assert_int_equal(look(playback).last_tick, 0);
    jump(playback, TIME_JUMP_REDO, 0);
    expect_sight(playback, before);
    const Command back = observe_chunk(home);
    playback_apply(playback, &back, false);
    assert_point(world_awake_area(playback_world(playback)).observer, home.x, home.y);
    finish(playback);
}

TEST(a_long_undo_keeps_the_future_once_however_often_it_is_redone) {
    Playback *playback = open_bare();
    dab(playback, 1);
    play(playback, PLAYBACK_LIGHT_LOSS / 2);
    dab(playback, 2);
    play(playback, PLAYBACK_LIGHT_LOSS / 2 + 1);
    const uint64_t end = look(playback).hash;
    jump(playback, TIME_JUMP_UNDO, 0);
    assert_int_equal(take_future(playback), 0);
    jump(playback, TIME_JUMP_UNDO, 0); /* neither is long, but the two together are */
    assert_int_equal(take_future(playback), end);
    jump(playback, TIME_JUMP_REDO, 0);
    jump(playback, TIME_JUMP_REDO, 0);
    jump(playback, TIME_JUMP_UNDO, 0);
    jump(playback, TIME_JUMP_UNDO, 0);
    assert_int_equal(take_future(playback), 0);
    finish(playback);
}

TEST(much_work_done_while_paused_is_kept_from_undos_and_from_a_branch) {
    for (int undoes = 0; undoes <= 1; undoes++) {
        Playback *playback = open_bare();
        play(playback, 1);
        for (int i = 0; i <= PLAYBACK_LIGHT_GESTURES; i++) {
            dab(playback, i);
        }
        const uint64_t end = look(playback).hash;
        for (int i = 0; i <= PLAYBACK_LIGHT_GESTURES; i++) {
            jump(playback, undoes ? TIME_JUMP_UNDO : TIME_JUMP_TO, 0);
        }
        dab(playback, 20);
        assert_int_equal(take_future(playback), end);
        finish(playback);
    }
}

TEST(undoing_a_stray_click_in_the_past_brings_back_the_future_that_it_replaced) {
    Playback *playback = open_bare();
    dab(playback, 1);
    play(playback, 40);
    const Sight before_second = look(playback);
    dab(playback, 2);
    play(playback, 10);
    Sight end = look(playback);
    jump(playback, TIME_JUMP_TO, 20);
    dab(playback, 3);
    const Sight stray = look(playback);
    for (int undos = 1; undos <= 2; undos++) {
        for (int i = 0; i < undos; i++) {
            jump(playback, TIME_JUMP_UNDO, 0);
        }
        assert_int_equal(look(playback).last_tick, undos == 1 ? 50 : 0);
        for (int i = 0; i < undos; i++) {
            jump(playback, TIME_JUMP_REDO, 0);
        }
        expect_sight(playback, stray);
    }
    jump(playback, TIME_JUMP_UNDO, 0);
    jump(playback, TIME_JUMP_TO, INT64_MAX);
    assert_int_equal(look(playback).hash, end.hash);
    jump(playback, TIME_JUMP_UNDO, 0);
    assert_int_equal(look(playback).hash, before_second.hash);
    jump(playback, TIME_JUMP_REDO, 0);
    expect_sight(playback, end);
    finish(playback);
}

TEST(a_new_gesture_or_a_minute_of_play_ends_the_chance_to_redo) {
    Playback *playback = open_bare();
    dab(playback, 1);
    dab(playback, 2);
    jump(playback, TIME_JUMP_UNDO, 0);
    dab(playback, 1); /* which changes nothing */
    play(playback, PLAYBACK_LIGHT_LOSS);
    assert_true(look(playback).can_redo);
    play(playback, 1);
    assert_false(look(playback).can_redo);
    dab(playback, 2);
    jump(playback, TIME_JUMP_UNDO, 0);
    dab(playback, 3);
    const Sight before = look(playback);
    jump(playback, TIME_JUMP_REDO, 0);
    expect_sight(playback, before);
    assert_int_equal(look(playback).failures, 1);
    finish(playback);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(redos_retrace_any_run_of_undos),
        cmocka_unit_test(a_redo_brings_back_the_chunks_that_had_fallen_asleep),
        cmocka_unit_test(a_long_undo_keeps_the_future_once_however_often_it_is_redone),
        cmocka_unit_test(much_work_done_while_paused_is_kept_from_undos_and_from_a_branch),
        cmocka_unit_test(undoing_a_stray_click_in_the_past_brings_back_the_future_that_it_replaced),
        cmocka_unit_test(a_new_gesture_or_a_minute_of_play_ends_the_chance_to_redo),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
