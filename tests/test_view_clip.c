/* What a clip's frames show, and playing a stretch of history again. */
#include "support/saga.h"
#include "support/scratch.h"
#include "support/stage.h"
#include "view/clip/rerun.h"
#include "view/clip/shots.h"

#include <math.h>

/* As the window would show a world that has run for so many ticks, with the camera at `x`. */
static Shot shot_at(double ticks, double x) {
    const double tick = floor(ticks) + 1;
    return (Shot){.instant = {(int64_t)tick, 0},
                  .progress = ticks - (tick - 1),
                  .camera = {{x, 0}, 1, {1920, 1080}}};
}

static void show(ShotLog *log, double now, double ticks, double x) {
    const Shot shot = shot_at(ticks, x);
    shot_log_add(log, &shot, now);
}

static double ticks_of(const Shot *shot) {
    return (double)shot->instant.tick - 1 + shot->progress;
}

static ShotList resample_and_close(ShotLog *log) {
    const ShotList shots = shot_log_resample(log);
    free(log->entries.items);
    return shots;
}

TEST(few_frames_make_a_smooth_clip_of_the_last_ten_seconds) {
    ShotLog log = {0};
    for (int32_t i = 0; i <= 120; i++) {
        show(&log, i / 2.0, i / 2.0 * TICKS_PER_SECOND, i);
    }
    assert_between(log.entries.count, 21, 42);
    const ShotList shots = resample_and_close(&log);
    assert_int_equal(shots.count, CLIP_SECONDS * CLIP_RATE);
    for (int32_t i = 0; i < shots.count; i++) {
        const double seconds = 60 - (double)(shots.count - 1 - i) / CLIP_RATE;
        assert_near(ticks_of(&shots.items[i]), seconds * TICKS_PER_SECOND);
        assert_between(shots.items[i].progress, 0, 1);
        assert_near(shots.items[i].camera.center.x, 2 * seconds);
        assert_near(shots.items[i].camera.zoom, 0.5);
        assert_point(shots.items[i].camera.screen, 960, 540);
    }
    free(shots.items);
}

TEST(a_pause_does_not_crowd_out_what_came_before_it) {
    ShotLog log = {0};
    show(&log, 0, 0, 0);
    for (int32_t second = 1; second < 100; second++) {
        show(&log, second, 5, 0);
    }
    show(&log, 100, 6, 0);
    const ShotList shots = resample_and_close(&log);
    assert_between(shots.count, CLIP_RATE, 2 * CLIP_RATE);
    assert_near(ticks_of(&shots.items[0]), 0);
    assert_near(ticks_of(&shots.items[shots.count - 2]), 5);
    assert_near(ticks_of(&shots.items[shots.count - 1]), 6);
    free(shots.items);
}

TEST(a_world_that_has_not_moved_has_no_clip) {
    ShotLog log = {0};
    show(&log, 0, 3, 0);
    show(&log, 1, 3, 0);
    assert_int_equal(resample_and_close(&log).count, 0);
}

TEST(a_clip_goes_back_no_further_than_a_rewind) {
    ShotLog log = {0};
    show(&log, 0, 100, 0);
    show(&log, 1, 105, 0);
    show(&log, 2, 50, 0);
    show(&log, 3, 55, 0);
    const ShotList shots = resample_and_close(&log);
    assert_int_equal(shots.count, CLIP_RATE + 1);
    assert_near(ticks_of(&shots.items[0]), 50);
    free(shots.items);
}

TEST(a_camera_that_cuts_does_not_sweep) {
    ShotLog log = {0};
    show(&log, 0, 0, 0);
    show(&log, 1, 5, 5000);
    const ShotList shots = resample_and_close(&log);
    assert_near(shots.items[shots.count - 2].camera.center.x, 0);
    assert_near(shots.items[shots.count - 1].camera.center.x, 5000);
    free(shots.items);
}

TEST(a_costly_clip_loses_its_start) {
    ShotLog log = {0};
    show(&log, 0, 0, 0);
    show(&log, 1, 100 * CLIP_RATE, 0);
    ShotList shots = resample_and_close(&log);
    shots_shorten(&shots, 350);
    assert_int_equal(shots.count, 4);
    assert_near(ticks_of(&shots.items[3]), 100 * CLIP_RATE);
    free(shots.items);
}

TEST(a_rerun_meets_the_same_worlds_at_any_speed) {
    enum { TICKS = 330 };
    uint64_t hashes[TICKS + 1] = {0};
    World *world = saga_open(1);
    Timeline *timeline = timeline_create(world, NULL, NO_PLUGINS);
    saga_play(timeline, world, &(Dice){1}, TICKS, hashes);
    static const int32_t STRIDES[] = {1, 7, 260};
    for (int32_t i = 0; i < COUNT_OF(STRIDES); i++) {
        Rerun rerun = {timeline_recording(timeline), .threads = 1};
        for (int32_t tick = 60; tick <= TICKS; tick += STRIDES[i]) {
            assert_true(rerun_advance(&rerun, (Instant){tick, INT32_MAX}, &(Error){0}));
            assert_int_equal(world_hash(rerun.world), hashes[tick]);
        }
        assert_true(rerun_advance(&rerun, (Instant){TICKS + 9, INT32_MAX}, &(Error){0}));
        assert_int_equal(world_tick(rerun.world), TICKS);
        rerun_destroy(&rerun);
    }
    timeline_destroy(timeline);
    world_destroy(world);
}

TEST(a_rerun_shows_what_was_done_in_a_pause_step_by_step) {
    World *world = world_create(&(WorldConfig){walled(256, 256), 1, plain_rules()});
    Timeline *timeline = timeline_create(world, NULL, NO_PLUGINS);
    for (int32_t i = 1; i <= 3; i++) {
        const Command drop = {COMMAND_DROP, .species = role_species(PLANT()),
                              .point = {64 * i, 64}};
        timeline_apply(timeline, &drop, false);
    }
    Rerun rerun = {timeline_recording(timeline), .threads = 1};
    for (int32_t drops = 0; drops <= 3; drops++) {
        assert_true(rerun_advance(&rerun, (Instant){0, drops}, &(Error){0}));
        assert_int_equal(world_body_count(rerun.world), drops);
    }
    rerun_destroy(&rerun);
    timeline_destroy(timeline);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(few_frames_make_a_smooth_clip_of_the_last_ten_seconds),
        cmocka_unit_test(a_pause_does_not_crowd_out_what_came_before_it),
        cmocka_unit_test(a_world_that_has_not_moved_has_no_clip),
        cmocka_unit_test(a_clip_goes_back_no_further_than_a_rewind),
        cmocka_unit_test(a_camera_that_cuts_does_not_sweep),
        cmocka_unit_test(a_costly_clip_loses_its_start),
        cmocka_unit_test(a_rerun_meets_the_same_worlds_at_any_speed),
        cmocka_unit_test(a_rerun_shows_what_was_done_in_a_pause_step_by_step),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
