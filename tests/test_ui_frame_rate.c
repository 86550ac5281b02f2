/* The clock is fed made-up times here, so nothing depends on the machine's speed. */
#include "support/unit.h"
#include "ui/frame_rate.h"

static double settled_seconds(double cost, bool glides) {
    FrameRate rate = {0};
    for (int32_t i = 0; i < 200; i++) {
        frame_rate_note_frame(&rate, cost, &(Camera){.center = {glides ? i : 0, 0}, .zoom = 1});
    }
    return frame_rate_thrifty_seconds(&rate);
}

TEST(a_slower_machine_draws_less_often_for_the_same_share) {
    assert_float_equal((0.0025 / settled_seconds(0.0025, false)), 0.03, 1e-4);
    assert_float_equal((0.005 / settled_seconds(0.005, false)), 0.03, 1e-4);
}

TEST(the_rate_stays_between_five_and_fifteen_frames_a_second) {
    assert_float_equal((1 / settled_seconds(0, false)), 15, 1e-4);
    assert_float_equal((1 / settled_seconds(1, false)), 5, 1e-4);
}

TEST(a_moving_camera_gets_the_fastest_rate) {
    assert_float_equal((1 / settled_seconds(1, true)), 15, 1e-4);
}

TEST(a_pointer_is_idle_until_it_moves_or_zooms) {
    FrameRate rate = {0};
    frame_rate_note_pointer(&rate, (Point){5, 5}, 1, 100);
    assert_false(frame_rate_is_pointer_idle(&rate, 101));
    frame_rate_note_pointer(&rate, (Point){5, 5}, 1, 110);
    assert_true(frame_rate_is_pointer_idle(&rate, 110));
    frame_rate_note_pointer(&rate, (Point){6, 5}, 1, 120);
    assert_false(frame_rate_is_pointer_idle(&rate, 120));
    frame_rate_note_pointer(&rate, (Point){6, 5}, 2, 130);
    assert_false(frame_rate_is_pointer_idle(&rate, 130));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slower_machine_draws_less_often_for_the_same_share),
        cmocka_unit_test(the_rate_stays_between_five_and_fifteen_frames_a_second),
        cmocka_unit_test(a_moving_camera_gets_the_fastest_rate),
        cmocka_unit_test(a_pointer_is_idle_until_it_moves_or_zooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
