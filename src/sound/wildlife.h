/* The singers of the bed. Each arrives with a song of its own, repeats it for a while with small
 * changes, and leaves a silence before the next one comes. */
#ifndef SOUND_WILDLIFE_H
#define SOUND_WILDLIFE_H

#include "sound/chance.h"
#include "sound/mood.h"
#include "sound/synth.h"

enum { BIRDS = 3, CRICKETS = 3, LONGEST_SONG = 12 };

typedef struct {
    Tone song[LONGEST_SONG];
    int32_t notes, songs_left;
    double wait; /* seconds of a full chorus */
} Bird;

typedef struct {
    Tone pulse;
    int32_t pulses;        /* to a chirp */
    int32_t chirp, chirps; /* of this bout */
    double period, wait;   /* seconds */
} Cricket;

typedef struct {
    Bird birds[BIRDS];
    Cricket crickets[CRICKETS];
    double frog_wait, owl_wait; /* seconds at their layer's fullest */
    Drift liveliness;           /* so that some days are quieter than others */
} Wildlife;

Wildlife wildlife_start(Dice *dice);
void wildlife_advance(Wildlife *wildlife, const Mood *mood, Synth *synth, double seconds);

#endif
