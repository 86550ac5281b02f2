#include "sound/synth.h"

#include "sound/chance.h"

static const double ATTACK = 0.006; /* seconds, of what is struck */

double scale_hertz(int32_t step) {
    static const double SEMITONES[] = {0, 2, 4, 7, 9};
    const int32_t octave = (int32_t)floor(step / 5.0);
    return 293.665 * exp2(octave + SEMITONES[step - 5 * octave] / 12);
}

void synth_play(Synth *synth, Tone tone) {
    assert(tone.length > 0 && fabs(tone.pan) <= 1);
    if (synth->count < SYNTH_VOICES) {
        synth->voices[synth->count++] = (Voice){tone, -tone.delay, .cosine = 1};
    }
}

void synth_strike(Synth *synth, Tone tone) {
    tone.timbre = TIMBRE_PLUCK;
    synth_play(synth, tone);
    tone.hertz *= 4;
    tone.length /= 5;
    tone.level /= 9;
    synth_play(synth, tone);
}

static double envelope(const Tone *tone, double age) {
    const double left = age < tone->length ? 1 - age / tone->length : 0;
    if (tone->timbre == TIMBRE_PLUCK || tone->timbre == TIMBRE_TAP) {
        return smooth_step(age / ATTACK) * left * left * left * left;
    }
    return smooth_step((1 - left) / 0.35) * smooth_step(left / 0.65);
}

/* A point that goes round a circle. */
static void oscillate(Voice *voice, double hertz, const Block *block, float *samples) {
    const float angle = (float)(2 * M_PI * hertz / block->rate);
    const float across = sinf(angle);
    const float along = cosf(angle);
    float sine = voice->sine;
    float cosine = voice->cosine;
    for (int32_t i = 0; i < block->count; i++) {
        samples[i] = sine;
        sine = sine * along + cosine * across;
        cosine = cosine * along - samples[i] * across;
    }
    voice->sine = sine;
    voice->cosine = cosine;
}

static void render_voice(Voice *voice, Dice *dice, Block *block) {
    const Tone *tone = &voice->tone;
    const double hertz = tone->hertz * exp2(tone->slide * voice->age / tone->length);
    float samples[BLOCK_FRAMES];
    if (tone->timbre == TIMBRE_BREATH || tone->timbre == TIMBRE_TAP) {
        noise_render(&voice->noise, dice, hertz, 2.5, block, samples);
    } else {
        oscillate(voice, hertz, block, samples);
    }
    const bool is_too_high = 2 * hertz >= block->rate; /* as for a headset in a call */
    const float loudness = is_too_high ? 0 : (float)(tone->level * envelope(tone, voice->age));
    const float rise = (loudness - voice->loudness) / (float)block->count;
    const Stereo pan = stereo_pan(tone->pan);
    for (int32_t i = 0; i < block->count; i++) {
        const float sample = samples[i] * (voice->loudness + rise * (float)i);
        block->frames[i].left += sample * pan.left;
        block->frames[i].right += sample * pan.right;
    }
    voice->loudness = loudness;
}

void synth_render(Synth *synth, Block *block) {
    const double seconds = block_seconds(block);
    for (int32_t i = synth->count - 1; i >= 0; i--) {
        Voice *voice = &synth->voices[i];
        voice->age += seconds;
        if (voice->age > 0) {
            render_voice(voice, &synth->dice, block);
        }
        if (voice->age >= voice->tone.length) {
            *voice = synth->voices[--synth->count];
        }
    }
}
