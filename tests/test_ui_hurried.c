/* Words that would flicker in a fast world. */
#include "support/dummy_window.h"
#include "support/unit.h"
#include "ui/model/phrases.h"
#include "ui/panels/panels.h"

#include <string.h>

static Frame frame;
static Game game = {.frame = &frame};

TEST(the_clock_drops_the_weather_and_then_the_season) {
    frame.rules = rules_preset(PRESET_LIVING);
    frame.sky.day = 1;
    frame.pacer.pace.speed = 16;
    assert_string_equal(phrase_clock(&frame, CLOCK_PARTS).text, "Day 1, spring, clear");
    frame.pacer.pace.speed = 32;
    assert_string_equal(phrase_clock(&frame, CLOCK_PARTS).text, "Day 1, spring");
    frame.pacer.pace.speed = 1000;
    assert_string_equal(phrase_clock(&frame, CLOCK_PARTS).text, "Day 1");
}

/* Adds one to the feed, and draws the panel. True if that shows it. */
static bool shows_new_entry(double now) {
    char drawn[4096] = "";
    News *news = &frame.feed.items[frame.feed.count++];
    snprintf(news->text, sizeof news->text, "Entry %d", (int)frame.feed.count);
    game.now = now;
    game.draw_log = fmemopen(drawn, sizeof drawn - 1, "w");
    news_panel_draw(&game, (SDL_Rect){0, 0, 400, 200});
    fclose(game.draw_log);
    game.draw_log = NULL;
    return strstr(drawn, news->text) != NULL;
}

TEST(fast_news_holds_still_to_be_read_but_not_past_a_pause) {
    dummy_window_open(&game, "assets");
    ARRAY_PUSH(&frame.species, species_default("Beetle", DIET_HERBIVORE));
    ARRAY_PUSH(&frame.census, (Census){.alive = 1});
    frame.pacer.pace.speed = 4;
    assert_true(shows_new_entry(1));
    assert_true(shows_new_entry(1.1));
    frame.pacer.pace.speed = 32;
    assert_true(shows_new_entry(2));
    assert_false(shows_new_entry(3));
    assert_true(shows_new_entry(4));
    frame.pacer.pace.paused = true;
    assert_true(shows_new_entry(4.1));
    frame_destroy(&frame);
    dummy_window_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_drops_the_weather_and_then_the_season),
        cmocka_unit_test(fast_news_holds_still_to_be_read_but_not_past_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
