/* The samples themselves. They are made at a low rate where that does no harm, to save time. */
#include "sim/rules/sky.h"
#include "sound/soundscape.h"
#include "support/unit.h"

#include <stdlib.h>

enum { RATE = 12000, SLICE = RATE / 20 };

static const Sky DAWN = {.hour = 6, .season = SEASON_SPRING, .daylight = 1};
static const Sky NOON = {.hour = 12, .season = SEASON_SUMMER, .daylight = 1};
static const Sky NIGHT = {.hour = 0, .season = SEASON_SUMMER};
static const Sky SHOWER = {.hour = 12, .daylight = 1, .clouds = 1, .rainfall = 5};

typedef struct {
    double left, right; /* RMS */
    double peak;
    double leap; /* the largest from one sample to the next */
} Levels;

static Levels listen(Soundscape *soundscape, int32_t count) {
    Stereo *frames = memory_allocate((size_t)count, sizeof *frames);
    soundscape_render(soundscape, frames, count);
    Levels levels = {0};
    for (int32_t i = 0; i < count; i++) {
        levels.left += frames[i].left * frames[i].left;
        levels.right += frames[i].right * frames[i].right;
        levels.peak = fmax(levels.peak, fmaxf(fabsf(frames[i].left), fabsf(frames[i].right)));
        levels.leap = fmax(levels.leap, fabsf(frames[i].left - frames[i > 0 ? i - 1 : 0].left));
    }
    free(frames);
    levels.left = sqrt(levels.left / count);
    levels.right = sqrt(levels.right / count);
    return levels;
}

/* Its mood and volume have settled. */
static Soundscape *start(int32_t rate, uint64_t seed, Mood mood, int32_t volume) {
    Soundscape *soundscape = soundscape_create(rate, seed);
    mood.inertia = 0.01;
    soundscape_follow(soundscape, &(SoundScene){.mood = mood}, volume);
    listen(soundscape, rate / 4);
    return soundscape;
}

static Levels measure(int32_t rate, Mood mood, int32_t volume, int32_t seconds) {
    Soundscape *soundscape = start(rate, 1, mood, volume);
    const Levels levels = listen(soundscape, rate * seconds);
    soundscape_destroy(soundscape);
    return levels;
}

static double layer_of(Sky sky, BedLayer layer) {
    return mood_of_sky(&sky, 1).layers[layer];
}

TEST(the_mood_follows_the_hour_the_season_and_the_weather) {
    assert_true(layer_of(DAWN, BED_BIRDS) > 2 * layer_of(NOON, BED_BIRDS));
    assert_true(layer_of(NOON, BED_BIRDS) > 0 && layer_of(NOON, BED_CRICKETS) == 0);
    assert_true(layer_of(NIGHT, BED_BIRDS) == 0 && layer_of(NIGHT, BED_CRICKETS) > 0);
    assert_true(layer_of(SHOWER, BED_BIRDS) == 0 && layer_of(SHOWER, BED_RAIN) > 0.5);
    const Sky winter = {.season = SEASON_WINTER};
    assert_true(layer_of(winter, BED_CRICKETS) == 0);
    assert_true(layer_of(winter, BED_WIND) > layer_of(NIGHT, BED_WIND));
}

TEST(no_sky_of_a_wet_year_takes_a_layer_out_of_its_range) {
    const Rules rules = {.day_length = 750, .year_length = 6000, .rain = 500};
    for (int64_t tick = 0; tick < rules.year_length; tick++) {
        for (BedLayer layer = 0; layer < BED_LAYERS; layer++) {
            assert_between(layer_of(sky_at(&rules, 1, tick), layer), 0, 1.001);
        }
    }
}

TEST(singers_are_heard_over_the_air_unless_the_world_is_barren) {
    const Sky skies[] = {DAWN, NIGHT};
    for (int32_t i = 0; i < COUNT_OF(skies); i++) {
        const Levels barren = measure(RATE, mood_of_sky(&skies[i], 0), 100, 12);
        const Levels alive = measure(RATE, mood_of_sky(&skies[i], 1), 100, 12);
        assert_true(alive.leap > 2 * barren.leap); /* high notes are steep */
    }
}

TEST(the_bed_is_quiet_and_rain_is_the_loudest_of_it) {
    const Levels day = measure(RATE, mood_of_sky(&NOON, 1), 100, 10);
    const Levels rain = measure(RATE, mood_of_sky(&SHOWER, 1), 100, 10);
    assert_between(day.left, 0.002, 0.02);
    assert_between(rain.left, 1.5 * day.left, 0.04);
    assert_between(rain.peak, 0, 0.3);
}

TEST(it_is_as_loud_at_any_rate) {
    const Mood rain = {.layers[BED_RAIN] = 1};
    const double usual = measure(24000, rain, 100, 3).left;
    assert_between(measure(8000, rain, 100, 3).left / usual, 0.7, 1.4);
    assert_between(measure(96000, rain, 100, 3).left / usual, 0.7, 1.4);
}

TEST(half_the_volume_is_a_quarter_of_the_level) {
    const Mood mood = mood_of_sky(&SHOWER, 1);
    assert_near(measure(RATE, mood, 50, 1).left / measure(RATE, mood, 100, 1).left, 0.25);
}

TEST(a_volume_of_zero_fades_to_nothing) {
    const SoundScene scene = {.mood = mood_of_sky(&SHOWER, 1)};
    Soundscape *soundscape = start(RATE, 1, scene.mood, 100);
    soundscape_follow(soundscape, &scene, 0);
    assert_true(listen(soundscape, SLICE).peak > 0.001);
    assert_false(soundscape_is_silent(soundscape));
    listen(soundscape, 2 * SLICE);
    assert_true(soundscape_is_silent(soundscape));
    assert_true(listen(soundscape, SLICE).peak == 0);
    soundscape_destroy(soundscape);
}

TEST(each_cue_sounds_on_its_side_and_dies_away) {
    for (CueKind kind = 0; kind < CUE_COUNT; kind++) {
        Soundscape *soundscape = start(RATE, kind, (Mood){0}, 100);
        const Levels before = listen(soundscape, RATE / 2);
        const SoundScene scene = {{.inertia = 1}, 1, {{kind, .loudness = 1, .pan = 0.8}}};
        soundscape_follow(soundscape, &scene, 100);
        const Levels during = listen(soundscape, RATE / 2);
        listen(soundscape, 3 * RATE);
        assert_between(during.peak, 1.5 * before.peak, 0.5);
        assert_true(during.right > during.left);
        assert_between(listen(soundscape, RATE / 2).right / before.right, 0.6, 1.6);
        soundscape_destroy(soundscape);
    }
}

/* A click is a leap that is steeper than the sine itself can be. */
TEST(a_tone_starts_and_ends_without_a_click) {
    for (Timbre timbre = TIMBRE_WHISTLE; timbre <= TIMBRE_PLUCK; timbre++) {
        Synth synth = {0};
        synth_play(&synth, (Tone){timbre, 100, .delay = 0.01, .length = 0.1025, 1, .pan = -1});
        float last = 0;
        float peak = 0;
        for (int32_t done = 0; done < RATE / 4; done += BLOCK_FRAMES) {
            Block block = {RATE, .count = BLOCK_FRAMES};
            synth_render(&synth, &block);
            for (int32_t i = 0; i < block.count; i++) {
                assert_between(fabsf(block.frames[i].left - last), 0, 2 * M_PI * 100 / RATE * 1.05);
                last = block.frames[i].left;
                peak = fmaxf(peak, last);
            }
        }
        assert_true(peak > 0.4 && last == 0 && synth.count == 0);
    }
}

TEST(a_flood_of_cues_stays_within_full_scale) {
    Soundscape *soundscape = start(RATE, 1, mood_of_sky(&SHOWER, 1), 100);
    const SoundScene scene = {{.inertia = 1}, 1, {{CUE_DROP, .loudness = 1}}};
    for (int32_t i = 0; i < 10 * SYNTH_VOICES; i++) {
        soundscape_follow(soundscape, &scene, 100);
    }
    assert_between(listen(soundscape, RATE).peak, 0.9, 1);
    soundscape_destroy(soundscape);
}

TEST(the_seed_alone_decides_the_samples) {
    const uint64_t seeds[] = {7, 7, 8};
    double levels[COUNT_OF(seeds)];
    for (int32_t i = 0; i < COUNT_OF(seeds); i++) {
        Soundscape *soundscape = start(RATE, seeds[i], mood_of_sky(&SHOWER, 1), 100);
        levels[i] = listen(soundscape, RATE).left;
        soundscape_destroy(soundscape);
    }
    assert_true(levels[0] == levels[1] && levels[0] != levels[2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mood_follows_the_hour_the_season_and_the_weather),
        cmocka_unit_test(no_sky_of_a_wet_year_takes_a_layer_out_of_its_range),
        cmocka_unit_test(singers_are_heard_over_the_air_unless_the_world_is_barren),
        cmocka_unit_test(the_bed_is_quiet_and_rain_is_the_loudest_of_it),
        cmocka_unit_test(it_is_as_loud_at_any_rate),
        cmocka_unit_test(half_the_volume_is_a_quarter_of_the_level),
        cmocka_unit_test(a_volume_of_zero_fades_to_nothing),
        cmocka_unit_test(each_cue_sounds_on_its_side_and_dies_away),
        cmocka_unit_test(a_tone_starts_and_ends_without_a_click),
        cmocka_unit_test(a_flood_of_cues_stays_within_full_scale),
        cmocka_unit_test(the_seed_alone_decides_the_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
