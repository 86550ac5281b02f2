#include "sound/soundscape.h"

#include "base/memory.h"
#include "sound/elements.h"
#include "sound/reverb.h"
#include "sound/wildlife.h"

#include <stdlib.h>

static const float FADE = 0.1F;      /* seconds, from full volume to none */
static const float FULL_GAIN = 1.6F; /* which puts the loudest cue at about -9 dB */

struct Soundscape {
    int32_t rate;
    Mood mood, goal;
    float volume, goal_volume; /* from 0 to 1 */
    Synth synth;
    Elements elements;
    Wildlife wildlife;
    Reverb reverb;
};

Soundscape *soundscape_create(int32_t rate, uint64_t seed) {
    Soundscape *soundscape = memory_allocate(1, sizeof *soundscape);
    soundscape->rate = rate;
    soundscape->goal.inertia = 1;
    soundscape->synth.dice = (Dice){seed};
    soundscape->wildlife = wildlife_start(&soundscape->synth.dice);
    soundscape->reverb = reverb_create(rate);
    return soundscape;
}

void soundscape_destroy(Soundscape *soundscape) {
    reverb_destroy(&soundscape->reverb);
    free(soundscape);
}

void soundscape_follow(Soundscape *soundscape, const SoundScene *scene, int32_t volume) {
    soundscape->goal = scene->mood;
    soundscape->goal_volume = (float)volume / 100;
    for (int32_t i = 0; i < scene->cue_count; i++) {
        cue_play(scene->cues[i], &soundscape->synth);
    }
}

/* Rounds off a rare peak, and leaves ordinary levels as they are. */
static float limit(float sample) {
    const float square = sample * sample;
    return sample / sqrtf(sqrtf(1 + square * square));
}

/* The gain is the square of the volume, which is about how ears hear it. */
static void apply_volume(Soundscape *soundscape, const Block *block, Stereo *frames) {
    const float from = soundscape->volume;
    const float most = (float)block_seconds(block) / FADE;
    const float to = fminf(fmaxf(soundscape->goal_volume, from - most), from + most);
    const float rise = (to - from) / (float)block->count;
    for (int32_t i = 0; i < block->count; i++) {
        const float volume = from + rise * (float)i;
        frames[i] = (Stereo){volume * volume * limit(FULL_GAIN * block->frames[i].left),
                             volume * volume * limit(FULL_GAIN * block->frames[i].right)};
    }
    soundscape->volume = to;
}

void soundscape_render(Soundscape *soundscape, Stereo *frames, int32_t count) {
    for (int32_t done = 0; done < count; done += BLOCK_FRAMES) {
        Block block = {soundscape->rate,
                       .count = count - done < BLOCK_FRAMES ? count - done : BLOCK_FRAMES};
        const double seconds = block_seconds(&block);
        mood_approach(&soundscape->mood, &soundscape->goal, seconds);
        wildlife_advance(&soundscape->wildlife, &soundscape->mood, &soundscape->synth, seconds);
        elements_render(&soundscape->elements, &soundscape->mood, &soundscape->synth, &block);
        synth_render(&soundscape->synth, &block);
        reverb_apply(&soundscape->reverb, &block);
        apply_volume(soundscape, &block, frames + done);
    }
}

bool soundscape_is_silent(const Soundscape *soundscape) {
    return soundscape->volume == 0;
}
