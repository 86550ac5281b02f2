/* Watch mode's director, over real worlds and on a clock that is passed in. */
#include "runner/playback.h"
#include "sim/core/bodies.h"
#include "support/unit.h"
#include "terrarium/open.h"
#include "ui/watch/director.h"
#include "ui/watch/themes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_PER_SECOND = 20, MINUTE = 60, PERIOD = 5 * MINUTE, PERIODS = 6 };

static const Point SCREEN = {1280, 720};
static const double FRAME = 1.0 / FRAMES_PER_SECOND;

/* What a viewer would have seen. Speeds are in spans, and none counts while the screen is black. */
typedef struct {
    int32_t shots, wide_shots, dips, cuts_mid_chase;
    double shortest_shot, top_speed, top_acceleration, top_zoom_rate;
    int32_t frames, still_frames, hunt_frames, hunter_seen;
    int32_t captions[PERIODS][THEME_COUNT];
    int32_t new_captions[PERIODS]; /* a theme with a species, for the first time */
    bool was_told[THEME_COUNT][WORLD_MAX_SPECIES];
    int32_t named_captions;
} Tally;

typedef struct {
    World *world;
    Playback *playback;
    Frame frame;
    Director director;
    double now, ticks_due, cut;
    Vector velocity;
    const char *name; /* to count the captions that have it */
    Tally tally;
} Viewing;

static void capture(Viewing *viewing) {
    const Point middle = vector_floor(viewing->director.dolly.camera.center);
    playback_capture(viewing->playback, &viewing->frame,
                     &(Request){.area = box_around(middle, 0),
                                .terrain_version = INT64_MAX,
                                .highlights = director_request(&viewing->director)});
}

static Viewing *open_viewing(const char *scenario, uint64_t seed, double speed) {
    Error error;
    Viewing *viewing = memory_allocate(1, sizeof *viewing);
    viewing->world = world_open(&(WorldOptions){"assets", scenario, true, .seed = seed}, &error);
    assert_non_null(viewing->world);
    viewing->playback = playback_create(viewing->world, NULL);
    viewing->frame.pacer = pacer_start((Pace){false, speed}, 0);
    viewing->tally.shortest_shot = INFINITY;
    capture(viewing);
    const Camera camera = {vector_of(box_center(world_spawn_area(viewing->world))), 1, SCREEN};
    director_start(&viewing->director, &camera, &viewing->frame);
    return viewing;
}

static void close_viewing(Viewing *viewing) {
    frame_destroy(&viewing->frame);
    playback_destroy(viewing->playback);
    world_destroy(viewing->world);
    free(viewing);
}

/* By the world's own word, and not the director's. NULL unless it is hunting. */
static const Body *find_hunter(const Viewing *viewing, BodyId id) {
    const Body *body = id != NOBODY ? bodies_find(viewing->world, id) : NULL;
    return body != NULL && body_is_alive(body) &&
                   (body->activity == ACTIVITY_CHASING || body->activity == ACTIVITY_ATTACKING)
               ? body
               : NULL;
}

static void tally_motion(Viewing *viewing, const Dolly *before) {
    Tally *tally = &viewing->tally;
    const Dolly *dolly = &viewing->director.dolly;
    const double scale =
        sqrt(before->camera.zoom * dolly->camera.zoom) / screen_span(SCREEN) / FRAME;
    const Vector velocity = {(dolly->camera.center.x - before->camera.center.x) * scale,
                             (dolly->camera.center.y - before->camera.center.y) * scale};
    if (dolly->darkness < 1) {
        const double change =
            hypot(velocity.x - viewing->velocity.x, velocity.y - viewing->velocity.y);
        tally->top_speed = fmax(tally->top_speed, hypot(velocity.x, velocity.y));
        tally->top_acceleration = fmax(tally->top_acceleration, change / FRAME);
        tally->top_zoom_rate =
            fmax(tally->top_zoom_rate, fabs(log(dolly->camera.zoom / before->camera.zoom)) / FRAME);
    }
    viewing->velocity = velocity;
    tally->dips += dolly->is_dipping && !before->is_dipping;
    tally->frames++;
    tally->still_frames += dolly_is_still(dolly);
}

static void tally_caption(Viewing *viewing) {
    Tally *tally = &viewing->tally;
    const Caption *caption = &viewing->director.caption;
    const int32_t period = int_min((int32_t)(viewing->now / PERIOD), PERIODS - 1);
    bool *was_told =
        &tally->was_told[caption->theme][viewing->director.shot.highlight.self.species];
    tally->captions[period][caption->theme]++;
    tally->new_captions[period] += !*was_told;
    *was_told = true;
    tally->named_captions += viewing->name != NULL && strstr(caption->line.text, viewing->name);
    assert_true(strlen(caption->line.text) > 0);
    if (getenv("TERRARIUM_SHOW_CAPTIONS") != NULL) {
        print_message("%6.1f %s\n", viewing->now, caption->line.text);
    }
}

static void show_frame(Viewing *viewing) {
    Director *director = &viewing->director;
    Tally *tally = &viewing->tally;
    const Dolly dolly = director->dolly;
    const int64_t shots = director->shot_count;
    const int64_t captions = director->caption.count;
    const Body *hunter = find_hunter(viewing, director->shot.highlight.self.id);
    const bool was_told = director->shot.captions > 0;
    const Moment moment = {&viewing->frame, &dolly.camera, viewing->ticks_due, FRAME};
    director_update(director, &moment);

    tally_motion(viewing, &dolly);
    if (director->shot_count > shots) {
        tally->cuts_mid_chase += hunter != NULL;
        tally->shortest_shot =
            fmin(tally->shortest_shot, shots > 0 ? viewing->now - viewing->cut : INFINITY);
        tally->shots++;
        tally->wide_shots += theme_is_wide(director->shot.highlight.theme);
        viewing->cut = viewing->now;
    } else if (hunter != NULL && was_told) {
        const Point spot =
            camera_to_screen(&director->dolly.camera, creature_place(&moment, hunter));
        tally->cuts_mid_chase += director->dolly.is_dipping && !dolly.is_dipping;
        tally->hunt_frames++;
        tally->hunter_seen += box_holds((Box){{0, 0}, SCREEN}, spot);
    }
    if (director->caption.count > captions) {
        tally_caption(viewing);
    }
}

/* As in the window, a frame comes after each tick and each new request. */
static void watch(Viewing *viewing, int32_t seconds) {
    const Pace pace = viewing->frame.pacer.pace;
    for (int32_t i = 0; i < seconds * FRAMES_PER_SECOND; i++) {
        viewing->now += FRAME;
        viewing->ticks_due += pace.paused ? 0 : pace.speed * TICKS_PER_SECOND * FRAME;
        const bool is_stale = viewing->ticks_due >= 1 ||
                              !highlight_requests_equal(viewing->frame.highlights.request,
                                                        director_request(&viewing->director));
        while (viewing->ticks_due >= 1) {
            assert_true(playback_step(viewing->playback));
            viewing->ticks_due--;
        }
        if (is_stale) {
            capture(viewing);
        }
        show_frame(viewing);
    }
}

static void assert_gentle(const Tally *tally) {
    assert_int_equal(tally->cuts_mid_chase, 0);
    assert_between(tally->shortest_shot, DIRECTOR_LEAST_SHOT - FRAME, INFINITY);
    assert_between(tally->top_speed, 0, 1.02 * DOLLY_TOP_SPEED);
    assert_between(tally->top_acceleration, 0, 1.1 * DOLLY_ACCELERATION);
    assert_between(tally->top_zoom_rate, 0, 1.02 * DOLLY_TOP_ZOOM_RATE);
}

static int32_t captions_on(const Tally *tally, Theme theme) {
    int32_t count = 0;
    for (int32_t period = 0; period < PERIODS; period++) {
        count += tally->captions[period][theme];
    }
    return count;
}

static int32_t themes_in(const Tally *tally, int32_t period) {
    int32_t count = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        count += tally->captions[period][theme] > 0;
    }
    return count;
}

static void report(const Tally *tally) {
    print_message(
        "%d shots, %d wide, %d dips, %d cuts mid-chase; top speed %.2f, acceleration %.2f; "
        "still %d%%; %d hunts, hunter in view %.1f%%; themes (new):",
        tally->shots, tally->wide_shots, tally->dips, tally->cuts_mid_chase, tally->top_speed,
        tally->top_acceleration, 100 * tally->still_frames / tally->frames,
        captions_on(tally, THEME_HUNT), 100.0 * tally->hunter_seen / tally->hunt_frames);
    for (int32_t period = 0; period < PERIODS; period++) {
        print_message(" %d (%d)", themes_in(tally, period), tally->new_captions[period]);
    }
    print_message("\n");
}

/* TERRARIUM_WATCH_SEED tries another jar. */
TEST(half_an_hour_of_the_jar_is_gentle_and_keeps_showing_new_things) {
    const char *seed = getenv("TERRARIUM_WATCH_SEED");
    Viewing *viewing = open_viewing("jar", seed != NULL ? strtoull(seed, NULL, 10) : 1, 1);
    const Tally *tally = &viewing->tally;
    watch(viewing, PERIODS * PERIOD);
    report(tally);
    assert_gentle(tally);
    for (int32_t period = 0; period < PERIODS; period++) {
        assert_between(themes_in(tally, period), 8, THEME_COUNT);
        assert_true(tally->new_captions[period] > 0);
    }
    /* A long hunt can outlast the start of a shower or a season. */
    assert_between(captions_on(tally, THEME_FIRST_RAIN), 0, 1);
    assert_between(captions_on(tally, THEME_SEASON), 3, PERIODS);
    assert_true(captions_on(tally, THEME_CATCH) > 0);
    assert_true(captions_on(tally, THEME_OVERVIEW) > 0);
    assert_between(tally->hunter_seen, 0.95 * tally->hunt_frames, tally->hunt_frames);
    close_viewing(viewing);
}

TEST(watching_leaves_the_world_as_it_would_have_been) {
    Viewing *watched = open_viewing("jar", 2, 1);
    Viewing *alone = open_viewing("jar", 2, 1);
    watch(watched, MINUTE);
    while (world_tick(alone->world) < world_tick(watched->world)) {
        world_step(alone->world);
    }
    assert_int_equal(world_hash(watched->world), world_hash(alone->world));
    close_viewing(watched);
    close_viewing(alone);
}

TEST(in_a_large_world_it_dips_rather_than_pans_far) {
    Viewing *viewing = open_viewing("meadow", 1, 1);
    watch(viewing, 2 * MINUTE);
    assert_gentle(&viewing->tally);
    assert_true(viewing->tally.dips > 0);
    assert_true(captions_on(&viewing->tally, THEME_HUNT) > 0);
    close_viewing(viewing);
}

TEST(at_high_speed_it_shows_the_whole_jar_and_keeps_still) {
    Viewing *viewing = open_viewing("jar", 1, 8);
    const Tally *tally = &viewing->tally;
    watch(viewing, MINUTE);
    assert_gentle(tally);
    assert_int_equal(tally->wide_shots, tally->shots);
    assert_between(tally->still_frames, 0.85 * tally->frames, tally->frames);
    const Box seen = camera_visible(&viewing->director.dolly.camera, &viewing->frame.space);
    assert_same_point(box_size(seen), viewing->frame.space.size);
    close_viewing(viewing);
}

TEST(a_paused_world_keeps_its_shot_and_comes_to_rest) {
    Viewing *viewing = open_viewing("jar", 1, 1);
    watch(viewing, 20);
    const int32_t shots = viewing->tally.shots;
    viewing->frame.pacer.pace.paused = true;
    watch(viewing, MINUTE);
    assert_int_equal(viewing->tally.shots, shots);
    assert_true(director_is_still(&viewing->director));
    close_viewing(viewing);
}

TEST(a_jar_with_nobody_in_it_gets_wide_shots) {
    Viewing *viewing = open_viewing("empty-jar", 1, 1);
    watch(viewing, 3 * MINUTE);
    assert_int_equal(viewing->tally.wide_shots, viewing->tally.shots);
    assert_int_equal(captions_on(&viewing->tally, THEME_FIRST_RAIN), 1);
    assert_true(captions_on(&viewing->tally, THEME_DUSK) > 0);
    close_viewing(viewing);
}

TEST(it_seeks_out_an_animal_that_the_player_has_named) {
    Viewing *viewing = open_viewing("jar", 1, 1);
    const Body *youngest = NULL;
    FOR_EACH_BODY(body, viewing->world, ANIMALS) {
        youngest = youngest == NULL || body->age < youngest->age ? body : youngest;
    }
    assert_non_null(youngest);
    playback_apply(viewing->playback,
                   &(Command){.kind = COMMAND_NAME, .body = youngest->id, .name = "100%s Pip"},
                   false);
    viewing->name = "100%s Pip the ";
    watch(viewing, MINUTE);
    assert_true(viewing->tally.named_captions > 0);
    close_viewing(viewing);
}

TEST(every_theme_has_a_name_and_words) {
    Viewing *viewing = open_viewing("jar", 1, 1);
    for (Theme theme = THEME_HUNT; theme < THEME_COUNT; theme++) {
        assert_non_null(theme_info(theme)->name);
        assert_int_equal(theme_info(theme)->width == 0, theme_is_wide(theme));
        for (uint32_t turn = 0; theme != THEME_CHRONICLE && turn < THEME_MOST_LINES; turn++) {
            const Message line = theme_caption(&viewing->frame, &(Highlight){.theme = theme}, turn);
            assert_between(strlen(line.text), 8, 70);
        }
    }
    close_viewing(viewing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_an_hour_of_the_jar_is_gentle_and_keeps_showing_new_things),
        cmocka_unit_test(watching_leaves_the_world_as_it_would_have_been),
        cmocka_unit_test(in_a_large_world_it_dips_rather_than_pans_far),
        cmocka_unit_test(at_high_speed_it_shows_the_whole_jar_and_keeps_still),
        cmocka_unit_test(a_paused_world_keeps_its_shot_and_comes_to_rest),
        cmocka_unit_test(a_jar_with_nobody_in_it_gets_wide_shots),
        cmocka_unit_test(it_seeks_out_an_animal_that_the_player_has_named),
        cmocka_unit_test(every_theme_has_a_name_and_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
