/* The chart's linear view, on a window that shows nothing and a history that is made up. */
#include "support/dummy_window.h"
#include "support/stage.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/panels/graph_picker.h"
#include "ui/panels/panels.h"

#include <stdlib.h>

enum { GRAZER, WEED, SAMPLES = 400 };

typedef struct {
    Game game;
    Frame frame;
    Stage *stage;
} Fixture;

/* 50 grazers boom to 400 in the middle third, beside 5,000 weeds. */
static void make_history(Fixture *fixture) {
    Frame *frame = &fixture->frame;
    stage_put(fixture->stage, 100, 100, HERBIVORE(.clan = 0));
    stage_put(fixture->stage, 300, 100, PLANT(.clan = 0));
    frame_capture(frame, fixture->stage->world, &(Request){0});
    history_record(&frame->history, fixture->stage->world);
    frame->history.count = SAMPLES;
    for (int32_t i = 0; i < SAMPLES; i++) {
        frame->history.series.items[GRAZER].samples[i].alive = 3 * i / SAMPLES == 1 ? 400 : 50;
        frame->history.series.items[WEED].samples[i].alive = 5000;
    }
    frame->census.items[GRAZER].alive = 50;
    frame->census.items[WEED].alive = 5000;
    frame->tick = frame->target = frame->span.last_tick = history_tick(&frame->history, SAMPLES);
}

static int set_up(void **state) {
    Fixture *fixture = *state = memory_allocate(1, sizeof *fixture);
    Game *game = &fixture->game;
    dummy_window_open(game, "assets");
    fixture->stage = stage_open(2048);
    make_history(fixture);
    game->frame = &fixture->frame;
    game->active.pointed_species = -1;
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    frame_destroy(&fixture->frame);
    stage_close(fixture->stage);
    dummy_window_close(game);
    free(fixture);
    return 0;
}

/* The percentage of the plot's height that is reached, so many percent across it. */
static int32_t height_drawn(Game *game, int32_t across) {
    chart_draw(game, (SDL_Rect){10, 100, 600, DOCK_HEIGHT});
    const SDL_Surface *image = game->active.chart.image;
    const Color *column = (const Color *)image->pixels + image->w * across / 100;
    int32_t y = 0;
    while (y < image->h && column[(ptrdiff_t)y * image->w] == column[0]) {
        y++;
    }
    return 100 * (image->h - y) / image->h;
}

static void a_boom_fills_the_chart_however_many_others_there_are(void **state) {
    Game *game = &((Fixture *)*state)->game;
    assert_between(height_drawn(game, 10), 12, 20);
    assert_between(height_drawn(game, 50), 95, 100);
    assert_between(height_drawn(game, 90), 12, 20);
}

static void a_species_that_is_pointed_at_takes_the_chart_for_a_while(void **state) {
    Game *game = &((Fixture *)*state)->game;
    game->active.pointed_species = WEED;
    assert_between(height_drawn(game, 10), 95, 100);
    game->active.pointed_species = -1;
    assert_between(height_drawn(game, 10), 12, 20);
}

static void the_old_future_shares_the_scale(void **state) {
    Fixture *fixture = *state;
    Frame *frame = &fixture->frame;
    history_copy(&frame->old_future, &frame->history);
    frame->old_future.series.items[GRAZER].samples[SAMPLES - 2].alive = 800;
    frame->span.branch_tick = frame->tick * 3 / 4;
    assert_between(height_drawn(&fixture->game, 50), 47, 55);
}

static void only_a_large_and_recent_change_is_a_trend(void **state) {
    Frame *frame = &((Fixture *)*state)->frame;
    assert_int_equal(graph_picker_trend(frame, GRAZER), -1);
    assert_int_equal(graph_picker_trend(frame, WEED), 0);
    frame->census.items[GRAZER].alive = 500;
    assert_int_equal(graph_picker_trend(frame, GRAZER), 0);
    frame->census.items[GRAZER].alive = 600;
    assert_int_equal(graph_picker_trend(frame, GRAZER), 1);
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_boom_fills_the_chart_however_many_others_there_are),
        WITH_FIXTURE(a_species_that_is_pointed_at_takes_the_chart_for_a_while),
        WITH_FIXTURE(the_old_future_shares_the_scale),
        WITH_FIXTURE(only_a_large_and_recent_change_is_a_trend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
