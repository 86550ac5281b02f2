/* When the panels fade, on a clock that is passed in. */
#include "support/unit.h"
#include "ui/watch/panel_fade.h"

#include <stdlib.h>

typedef struct {
    Game game;
    Frame frame;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = memory_allocate(1, sizeof *fixture);
    fixture->game.frame = &fixture->frame;
    fixture->game.preferences.fades_panels = true;
    panel_fade_poll(&fixture->game);
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    panel_fade_close(&fixture->game);
    free(fixture->game.hotspots.items);
    free(fixture);
    return 0;
}

static double opacity_after(Game *game, double seconds) {
    game->now += seconds;
    panel_fade_poll(game);
    return panel_fade_opacity(game);
}

static void they_fade_by_degrees_and_then_ask_for_no_more_frames(void **state) {
    Game *game = &((Fixture *)*state)->game;
    assert_near(opacity_after(game, 5), 1);
    assert_false(panel_fade_poll(game));
    assert_between(opacity_after(game, 1.4), 0.2, 0.8);
    assert_near(opacity_after(game, 1), 0);
    game->now++;
    assert_false(panel_fade_poll(game));
    panel_fade_wake(game);
    assert_near(panel_fade_opacity(game), 1);
    assert_true(game->needs_drawing);
}

static void an_inspector_gets_time_to_be_read(void **state) {
    Game *game = &((Fixture *)*state)->game;
    game->active.selected = 1;
    assert_near(opacity_after(game, 20), 1);
    assert_near(opacity_after(game, 20), 0);
}

static void they_stay_while_the_player_needs_them(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    ARRAY_PUSH(&game->hotspots, (Hotspot){.rect = {0, 0, 10, 10}}); /* under the pointer */
    bool *const reasons[] = {&game->pace.paused, &fixture->frame.avatar.is_alive,
                             &game->pointer.is_inside};
    for (int32_t i = 0; i < COUNT_OF(reasons); i++) {
        *reasons[i] = true;
        assert_near(opacity_after(game, 60), 1);
        *reasons[i] = false;
        assert_near(opacity_after(game, 1), 1);
        assert_near(opacity_after(game, 60), 0);
    }
    game->dialog = game_dialog(game);
    assert_near(opacity_after(game, 60), 1);
    game->dialog = NULL;
    fixture->frame.challenge.state = CHALLENGE_OPEN;
    assert_near(opacity_after(game, 60), 1);
    fixture->frame.challenge.state = CHALLENGE_NONE;
    panel_fade_toggle(game);
    assert_near(opacity_after(game, 60), 1);
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(they_fade_by_degrees_and_then_ask_for_no_more_frames),
        WITH_FIXTURE(an_inspector_gets_time_to_be_read),
        WITH_FIXTURE(they_stay_while_the_player_needs_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
