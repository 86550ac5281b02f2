/* Plays a soundscape on the audio device, through SDL2_mixer. The device is opened and closed on a
 * thread of its own, since either can be slow, and is open only while the volume is above 0. There
 * can be one speaker at a time, and its functions are for one thread. */
#ifndef SOUND_SPEAKER_H
#define SOUND_SPEAKER_H

#include "sound/soundscape.h"

typedef enum {
    SPEAKER_CLOSED,
    SPEAKER_PLAYING,
    SPEAKER_MISSING, /* it tries again when the volume has been to 0 and back */
} SpeakerState;

typedef struct Speaker Speaker;

/* It starts with a volume of 0. No other thread may start or stop a part of SDL while it lives. */
Speaker *speaker_create(void);

/* Waits for the sound to fade. Call it before SDL_Quit. */
void speaker_destroy(Speaker *speaker);

/* The volume is in percent. Cues are dropped unless it is playing. */
void speaker_play(Speaker *speaker, const SoundScene *scene, int32_t volume);

SpeakerState speaker_state(Speaker *speaker);

#endif
