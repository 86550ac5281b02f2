/* A little room around the sound: four delays that feed each other. */
#ifndef SOUND_REVERB_H
#define SOUND_REVERB_H

#include "sound/block.h"

enum { REVERB_LINES = 4 };

typedef struct {
    float *samples;
    int32_t length, at;
    float gain, damped;
} DelayLine;

typedef struct {
    DelayLine lines[REVERB_LINES];
    float damping;
} Reverb;

Reverb reverb_create(int32_t rate);
void reverb_destroy(Reverb *reverb);

/* Adds the room's answer to the block. */
void reverb_apply(Reverb *reverb, Block *block);

#endif
