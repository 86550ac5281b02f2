/* Skipping ahead, with a real runner and no window. */
#include "sim/rules/sky.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "ui/skip/skip.h"

#include <math.h>
#include <string.h>

static Path assets;
static Game game;
static LoadedWorld *loaded;

static const char GARDEN[] = "return { width = 512, height = 512,"
                             "rules = { day_length = 70, year_length = 403 },"
                             "populate = { { species = 'clover', count = 9 },"
                             "{ species = 'beetle', count = 4 } } }";
static const char DESERT[] = "return { width = 256, height = 256, rules = { preset = 'classic' } }";
static const char STARVING[] = "return { width = 256, height = 256, rules = { preset = 'classic' },"
                               "populate = { { species = 'beetle', count = 1 } } }";

static WorldOptions options(void) {
    return (WorldOptions){.assets = assets.text, .scenario = "world.lua"};
}

static void poll_frame(void) {
    SDL_Delay(1);
    game.frame = runner_poll(game.active.runner, &(bool){false});
}

static void start(const char *scenario, Pace pace) {
    scratch_write("world.lua", scenario);
    const WorldOptions chosen = options();
    loaded = loaded_world_create(&chosen);
    loaded_world_read(loaded);
    assert_non_null(loaded->playback);
    memset(&game, 0, sizeof game);
    game.pace = pace;
    game.active.runner = runner_start(loaded->playback, &(RunnerConfig){.pace = pace}, &(Error){0});
    loaded->playback = NULL;
    poll_frame();
}

static int end(void **state) {
    (void)state;
    runner_stop(game.active.runner);
    game.active.runner = NULL;
    loaded_world_destroy(loaded);
    return 0;
}

static void come_to_rest(void) {
    while (runner_outlook(game.active.runner) != FRAME_NONE_DUE) {
        poll_frame();
    }
}

/* Returns the tick at which it ended. */
static int64_t skip_to(SkipKind kind) {
    skip_begin(&game, kind);
    assert_non_null(game.dialog);
    while (!skip_poll(&game)) {
        poll_frame();
    }
    assert_null(game.dialog);
    return game.frame->tick;
}

TEST(a_destination_is_the_first_tick_of_the_next_morning_or_season) {
    static Frame frame = {.rules = {.day_length = 70, .year_length = 403}};
    for (frame.tick = 0; frame.tick < 900; frame.tick++) {
        const Sky now = sky_at(&frame.rules, 0, frame.tick);
        int64_t morning = frame.tick;
        int64_t season = frame.tick;
        while (sky_at(&frame.rules, 0, morning).day == now.day) {
            morning++;
        }
        while (sky_at(&frame.rules, 0, season).season == now.season) {
            season++;
        }
        assert_int_equal(skip_destination(&frame, SKIP_TO_MORNING).tick, morning);
        assert_int_equal(skip_destination(&frame, SKIP_TO_SEASON).tick, season);
    }
    frame.tick = 402;
    assert_string_equal(skip_label(&frame, SKIP_TO_SEASON), "Skip to spring");
    frame.tick = 403;
    assert_string_equal(skip_label(&frame, SKIP_TO_SEASON), "Skip to summer");
}

TEST(skips_stop_on_the_very_tick_and_give_the_world_that_playing_on_does) {
    start(GARDEN, (Pace){true, 4});
    assert_int_equal(skip_to(SKIP_TO_SEASON), 101);
    assert_string_equal(game.notice.text, "Summer has come");
    assert_int_equal(skip_to(SKIP_TO_MORNING), 140);
    come_to_rest();
    assert_true(game.frame->pacer.pace.paused && game.frame->pacer.pace.speed == 4);
    runner_stop(game.active.runner);
    game.active.runner = NULL;

    const WorldOptions chosen = options();
    World *played = world_open(&chosen, &(Error){0});
    while (world_tick(played) < 140) {
        world_step(played);
    }
    assert_int_equal(world_hash(loaded->opening.world), world_hash(played));
    world_destroy(played);
}

TEST(a_world_that_was_playing_plays_on_even_in_a_minimized_window) {
    start(GARDEN, (Pace){false, 0.25});
    game.is_minimized = true;
    skip_begin(&game, SKIP_TO_SEASON);
    while (!skip_poll(&game)) {
        SDL_Delay(1);
    }
    assert_int_equal(game.frame->tick, 101);
    assert_true(!game.pace.paused && game.pace.speed == 0.25);
    sight_filter_destroy(&game.active.sight_filter);
}

TEST(the_first_news_ends_a_skip_and_does_so_again_in_the_past) {
    start(STARVING, (Pace){true, 1});
    const int64_t tick = skip_to(SKIP_TO_NEWS);
    assert_int_equal(game.frame->feed.count, 1);
    assert_int_equal(game.frame->feed.items[0].tick, tick);
    assert_string_equal(game.notice.text, game.frame->feed.items[0].text);

    assert_int_equal(skip_to(SKIP_TO_NEWS), tick + LONGEST_WAIT_FOR_NEWS);
    assert_non_null(strstr(game.notice.text, "Nothing has happened"));

    runner_jump(game.active.runner, (TimeJump){TIME_JUMP_TO, .ticks = 1});
    game.active.time_travel.jumps++;
    come_to_rest();
    assert_int_equal(skip_to(SKIP_TO_NEWS), tick);
    assert_int_equal(game.frame->span.last_tick, tick + LONGEST_WAIT_FOR_NEWS);
}

TEST(a_world_with_no_nights_or_seasons_says_so) {
    start(DESERT, (Pace){true, 1});
    skip_begin(&game, SKIP_TO_SEASON);
    assert_string_equal(game.notice.text, "This world has no seasons");
    skip_begin(&game, SKIP_TO_MORNING);
    assert_string_equal(game.notice.text, "This world has no nights");
    assert_true(game.dialog == NULL && game.pace.paused);
}

TEST(the_end_of_a_match_is_no_arrival_and_leaves_the_world_paused) {
    start(GARDEN, (Pace){false, 0.25});
    game.active.end_tick = 101;
    skip_begin(&game, SKIP_TO_SEASON);
    come_to_rest();
    assert_int_equal(game.frame->tick, 101);
    assert_false(skip_poll(&game));
    game_set_paused(&game, true); /* as the match does */
    assert_true(skip_poll(&game));
    assert_true(game.pace.paused && game.pace.speed == 0.25);
}

#define WITH_WORLD(name) cmocka_unit_test_teardown(name, end)

int main(void) {
    assets = path_resolve("assets");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_destination_is_the_first_tick_of_the_next_morning_or_season),
        WITH_WORLD(skips_stop_on_the_very_tick_and_give_the_world_that_playing_on_does),
        WITH_WORLD(a_world_that_was_playing_plays_on_even_in_a_minimized_window),
        WITH_WORLD(the_first_news_ends_a_skip_and_does_so_again_in_the_past),
        WITH_WORLD(a_world_with_no_nights_or_seasons_says_so),
        WITH_WORLD(the_end_of_a_match_is_no_arrival_and_leaves_the_world_paused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
