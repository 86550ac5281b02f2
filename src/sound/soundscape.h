/* Makes all the game's sound as it is needed. Nothing is recorded, and so nothing loops. It reads
 * no clock: the same seed and calls give the same samples. */
#ifndef SOUND_SOUNDSCAPE_H
#define SOUND_SOUNDSCAPE_H

#include "sound/cue.h"
#include "sound/mood.h"

/* What is to be heard next. */
typedef struct {
    Mood mood;
    int32_t cue_count;
    Cue cues[CUE_COUNT];
} SoundScene;

typedef struct Soundscape Soundscape;

/* The rate is in frames a second. It starts in silence, with a volume of 0. */
Soundscape *soundscape_create(int32_t rate, uint64_t seed);
void soundscape_destroy(Soundscape *soundscape);

/* Starts the cues, and turns toward the mood and the volume, which is in percent. */
void soundscape_follow(Soundscape *soundscape, const SoundScene *scene, int32_t volume);

/* No sample goes past full scale. */
void soundscape_render(Soundscape *soundscape, Stereo *frames, int32_t count);

/* Whether it has faded out, after a volume of 0. */
bool soundscape_is_silent(const Soundscape *soundscape);

#endif
