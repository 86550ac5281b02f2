/* Plays tones, the short grains that every song, drip and cue is put together from. Each rises
 * from silence and falls back to it, so none can click. */
#ifndef SOUND_SYNTH_H
#define SOUND_SYNTH_H

#include "sound/noise.h"

enum { SYNTH_VOICES = 128 };

typedef enum {
    TIMBRE_WHISTLE, /* a sine that swells and fades */
    TIMBRE_PLUCK,   /* a sine that is struck softly, and rings out */
    TIMBRE_BREATH,  /* noise that swells and fades */
    TIMBRE_TAP,     /* noise that is struck */
} Timbre;

typedef struct {
    Timbre timbre;
    double hertz;
    double slide;         /* octaves that the pitch rises by over the length; it may be negative */
    double delay, length; /* seconds */
    double level, pan;
} Tone;

typedef struct {
    Tone tone;
    double age;     /* seconds; negative until it starts */
    float loudness; /* at the end of the last block */
    float sine, cosine;
    Noise noise;
} Voice;

/* All zeroes is silent. */
typedef struct {
    Dice dice; /* for its noise, and for all who play it */
    int32_t count;
    Voice voices[SYNTH_VOICES];
} Synth;

/* The pitch of a step of D major pentatonic, in which any notes go together. Step 0 is the D above
 * middle C, and five steps make an octave. */
double scale_hertz(int32_t step);

/* With no voice free the tone is left out, since cutting another short would click. */
void synth_play(Synth *synth, Tone tone);

/* A plucked tone, with the brief overtone of a wooden bar. */
void synth_strike(Synth *synth, Tone tone);

/* Adds to the block. */
void synth_render(Synth *synth, Block *block);

#endif
