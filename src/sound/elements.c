#include "sound/elements.h"

/* The level moves too little from block to block to need a ramp. */
static void render_wash(Wash *wash, Dice *dice, double hertz, double sharpness, double level,
                        double pan, Block *block) {
    if (level == 0) {
        return;
    }
    float left[BLOCK_FRAMES];
    float right[BLOCK_FRAMES];
    noise_render(&wash->left, dice, hertz, sharpness, block, left);
    noise_render(&wash->right, dice, hertz, sharpness, block, right);
    const Stereo gains = stereo_pan(pan);
    for (int32_t i = 0; i < block->count; i++) {
        block->frames[i].left += (float)level * gains.left * left[i];
        block->frames[i].right += (float)level * gains.right * right[i];
    }
}

/* A few notes that wander by steps, and die away. */
static void ring_chimes(Synth *synth) {
    Dice *dice = &synth->dice;
    Tone tone = {.length = 4, .level = 0.035, .pan = chance_between(dice, -0.6, 0.6)};
    int32_t step = dice_range(dice, 4, 9);
    for (int32_t left = dice_range(dice, 2, 5); left > 0; left--) {
        tone.hertz = scale_hertz(step);
        synth_strike(synth, tone);
        tone.delay += chance_between(dice, 0.3, 1.1);
        tone.level *= chance_between(dice, 0.65, 1);
        const int32_t leap = dice_range(dice, 1, 2);
        step += dice_range(dice, 3, 10) > step ? leap : -leap;
    }
}

static void render_air(Elements *elements, double wind, Synth *synth, Block *block) {
    Dice *dice = &synth->dice;
    const double seconds = block_seconds(block);
    const double gust = drift_advance(&elements->gust, dice, seconds, 6);
    const double force = wind * (0.25 + 0.75 * gust * gust);
    const double pan = drift_advance(&elements->heading, dice, seconds, 13) - 0.5;
    render_wash(&elements->air, dice, 240 + 420 * force, 0.9 + force, 0.004 + 0.028 * force,
                0.7 * pan, block);
    elements->chimes_wait -= seconds;
    if (elements->chimes_wait < 0 && chance_strikes(dice, seconds * force / 5)) {
        elements->chimes_wait = 30;
        ring_chimes(synth);
    }
}

/* Most drops are faint taps on leaves. A few fall in water, where a bubble rings and rises. */
static void render_rain(Elements *elements, double rain, Synth *synth, Block *block) {
    Dice *dice = &synth->dice;
    const double seconds = block_seconds(block);
    const double swell = 0.75 + 0.25 * drift_advance(&elements->patter, dice, seconds, 3);
    render_wash(&elements->rain, dice, 900 + 700 * swell, 0.5, 0.022 * rain * swell, 0, block);
    if (chance_strikes(dice, seconds * 45 * rain * swell)) {
        Tone tap = {TIMBRE_TAP, .hertz = chance_between(dice, 1100, 3800), .length = 0.035};
        tap.level = 0.012 + 0.04 * pow(chance_between(dice, 0, 1), 4);
        tap.pan = chance_between(dice, -0.9, 0.9);
        synth_play(synth, tap);
    }
    if (chance_strikes(dice, seconds * 2.2 * rain)) {
        Tone drip = {TIMBRE_PLUCK, scale_hertz(dice_range(dice, 6, 13)), 0.7, .length = 0.13};
        drip.level = chance_between(dice, 0.02, 0.07);
        drip.pan = chance_between(dice, -0.8, 0.8);
        synth_play(synth, drip);
    }
}

void elements_render(Elements *elements, const Mood *mood, Synth *synth, Block *block) {
    render_air(elements, mood->layers[BED_WIND], synth, block);
    render_rain(elements, mood->layers[BED_RAIN], synth, block);
    render_wash(&elements->mist, &synth->dice, 4200, 1.1, 0.03 * mood->layers[BED_MIST],
                mood->mist_pan, block);
}
