#include "sound/wildlife.h"

#include "base/memory.h"

/* A kind of bird. Each pair is a range. */
typedef struct {
    int32_t notes[2], steps[2]; /* the steps are the first note's */
    int32_t leap;               /* steps from note to note, at most */
    double length[2], gap;      /* seconds */
    double slide[2];
    double level;
} Songster;

static const Songster SONGSTERS[] = {
    {{2, 4}, {12, 15}, 2, {0.18, 0.42}, 0.06, {-0.07, 0.07}, 0.05},    /* a slow whistle */
    {{3, 6}, {11, 14}, 2, {0.09, 0.26}, 0.03, {-0.2, 0.25}, 0.055},    /* fluting */
    {{5, 9}, {14, 16}, 2, {0.06, 0.13}, 0.025, {-0.35, 0.3}, 0.035},   /* a warble */
    {{8, 12}, {16, 18}, 0, {0.05, 0.055}, 0.02, {-0.35, -0.3}, 0.022}, /* a trill */
    {{2, 3}, {14, 16}, 0, {0.08, 0.1}, 0.16, {0.35, 0.5}, 0.035},      /* a call */
    {{3, 5}, {3, 4}, 0, {0.22, 0.55}, 0.1, {-0.1, 0.03}, 0.04},        /* a dove */
};

Wildlife wildlife_start(Dice *dice) {
    Wildlife wildlife = {.frog_wait = 4, .owl_wait = 15, .liveliness = {.to = 0.7}};
    for (int32_t i = 0; i < BIRDS; i++) {
        wildlife.birds[i].wait = chance_between(dice, 1, 3) + 4 * i;
    }
    for (int32_t i = 0; i < CRICKETS; i++) {
        wildlife.crickets[i].wait = chance_between(dice, 0, 2) + 4 * i;
    }
    return wildlife;
}

static void compose(Bird *bird, Dice *dice) {
    const Songster *kind = &SONGSTERS[dice_range(dice, 0, COUNT_OF(SONGSTERS) - 1)];
    const int32_t first = dice_range(dice, kind->steps[0], kind->steps[1]);
    const double level = kind->level * chance_between(dice, 0.45, 1);
    Tone tone = {TIMBRE_WHISTLE, scale_hertz(first), .pan = chance_between(dice, -0.85, 0.85)};
    bird->notes = dice_range(dice, kind->notes[0], kind->notes[1]);
    bird->songs_left = dice_range(dice, 2, 5);
    assert(bird->notes <= LONGEST_SONG);
    for (int32_t i = 0; i < bird->notes; i++) {
        tone.length = chance_between(dice, kind->length[0], kind->length[1]);
        tone.slide = chance_between(dice, kind->slide[0], kind->slide[1]);
        tone.level = level * (0.4 + 0.6 * sin(M_PI * (i + 0.5) / bird->notes));
        bird->song[i] = tone;
        tone.delay += tone.length + kind->gap;
        tone.hertz = scale_hertz(first + dice_range(dice, -kind->leap, kind->leap));
    }
}

static void sing(Bird *bird, Synth *synth) {
    Dice *dice = &synth->dice;
    if (bird->songs_left == 0) {
        compose(bird, dice);
    }
    const int32_t notes = bird->notes - (bird->notes > 2 && dice_one_in(dice, 3));
    const double tempo = chance_between(dice, 0.92, 1.08);
    for (int32_t i = 0; i < notes; i++) {
        Tone tone = bird->song[i];
        tone.delay *= tempo;
        tone.length *= tempo;
        tone.level *= chance_between(dice, 0.7, 1);
        tone.slide += chance_between(dice, -0.03, 0.03);
        synth_play(synth, tone);
    }
    bird->songs_left--;
    bird->wait =
        bird->songs_left > 0 ? chance_between(dice, 2.5, 4.5) : chance_between(dice, 5, 18);
}

/* A bout swells and fades. Each cricket keeps to a note of its own, so that no two beat. */
static void chirp(Cricket *cricket, int32_t step, double loudness, Synth *synth) {
    Dice *dice = &synth->dice;
    if (cricket->chirp == cricket->chirps) {
        *cricket = (Cricket){{TIMBRE_WHISTLE, scale_hertz(step), -0.03, .length = 0.028},
                             .chirps = dice_range(dice, 8, 24)};
        cricket->pulse.level = chance_between(dice, 0.01, 0.022);
        cricket->pulse.pan = chance_between(dice, -0.9, 0.9);
        cricket->pulses = dice_range(dice, 3, 5);
        cricket->period = chance_between(dice, 0.55, 1);
    }
    cricket->chirp++;
    Tone pulse = cricket->pulse;
    pulse.level *= loudness * sqrt(sin(M_PI * cricket->chirp / (cricket->chirps + 1)));
    for (int32_t i = 0; i < cricket->pulses; i++) {
        synth_play(synth, pulse);
        pulse.delay += 0.036;
    }
    cricket->wait = cricket->chirp < cricket->chirps
                        ? cricket->period * chance_between(dice, 0.93, 1.07)
                        : chance_between(dice, 5, 22);
}

/* Each croak is a quick run of low knocks. */
static void croak(Synth *synth) {
    enum { KNOCKS = 6 };
    Dice *dice = &synth->dice;
    const double hertz = scale_hertz(dice_range(dice, 2, 6));
    const double level = chance_between(dice, 0.025, 0.05);
    Tone knock = {TIMBRE_PLUCK, .length = 0.04, .pan = chance_between(dice, -0.7, 0.7)};
    for (int32_t left = dice_range(dice, 1, 3); left > 0; left--) {
        for (int32_t i = 0; i < KNOCKS; i++) {
            knock.hertz = hertz * (1 + 0.02 * i);
            knock.level = level * sin(M_PI * (i + 1) / (KNOCKS + 1));
            synth_play(synth, knock);
            knock.delay += 0.03;
        }
        knock.delay += chance_between(dice, 0.35, 0.5);
    }
}

/* A long note, a few short ones, and a long one again. */
static void hoot(Synth *synth) {
    Dice *dice = &synth->dice;
    Tone tone = {TIMBRE_WHISTLE, scale_hertz(dice_range(dice, 1, 3)), -0.08, .level = 0.04};
    tone.pan = chance_between(dice, -0.8, 0.8);
    const int32_t last = dice_range(dice, 1, 3);
    for (int32_t i = 0; i <= last; i++) {
        tone.length = i == 0 || i == last ? chance_between(dice, 0.5, 0.8) : 0.17;
        synth_play(synth, tone);
        tone.delay += tone.length + (i == 0 ? chance_between(dice, 0.5, 0.9) : 0.06);
    }
}

/* The thinner a layer is, the slower its singers' time runs. */
static bool is_due(double *wait, double seconds) {
    *wait -= seconds;
    return *wait < 0;
}

void wildlife_advance(Wildlife *wildlife, const Mood *mood, Synth *synth, double seconds) {
    Dice *dice = &synth->dice;
    const double *layers = mood->layers;
    const double lively =
        seconds * (0.45 + 0.75 * drift_advance(&wildlife->liveliness, dice, seconds, 200));
    for (int32_t i = 0; i < BIRDS; i++) {
        if (is_due(&wildlife->birds[i].wait, lively * layers[BED_BIRDS])) {
            sing(&wildlife->birds[i], synth);
        }
    }
    for (int32_t i = 0; i < CRICKETS && layers[BED_CRICKETS] > 0; i++) {
        if (is_due(&wildlife->crickets[i].wait, seconds)) {
            chirp(&wildlife->crickets[i], 17 + i, layers[BED_CRICKETS], synth);
        }
    }
    if (is_due(&wildlife->frog_wait, lively * layers[BED_FROGS])) {
        croak(synth);
        wildlife->frog_wait = chance_between(dice, 2, 10);
    }
    if (is_due(&wildlife->owl_wait, lively * layers[BED_OWL])) {
        hoot(synth);
        wildlife->owl_wait = chance_between(dice, 15, 50);
    }
}
