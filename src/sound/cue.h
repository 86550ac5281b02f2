/* The short sounds of things that happen. */
#ifndef SOUND_CUE_H
#define SOUND_CUE_H

#include "sound/synth.h"

typedef enum {
    /* The player's own. */
    CUE_DROP,
    CUE_REMOVAL,
    CUE_WATER,
    CUE_ROCK,
    CUE_SPRAY,
    CUE_SAMPLE, /* of the volume */

    /* The world's, with those that matter most first. */
    CUE_DEATH,
    CUE_HATCHING,
    CUE_BIRTH,
    CUE_BLOW,
    CUE_SPROUT,
    CUE_BITE,

    /* Travel between worlds. */
    CUE_IMMIGRATION,
    CUE_EMIGRATION,
    CUE_COUNT
} CueKind;

typedef struct {
    CueKind kind;
    int32_t step;    /* of the scale, above the kind's own pitch */
    double loudness; /* up to 1 */
    double pan;
} Cue;

/* No two playings are quite alike. */
void cue_play(Cue cue, Synth *synth);

#endif
