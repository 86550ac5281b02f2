/* Sound is made a short block at a time. Levels and pitches are worked out once for each. */
#ifndef SOUND_BLOCK_H
#define SOUND_BLOCK_H

#include <math.h>
#include <stdint.h>

enum { BLOCK_FRAMES = 32 };

/* 1 is full scale. */
typedef struct {
    float left, right;
} Stereo;

typedef struct {
    int32_t rate;  /* frames a second */
    int32_t count; /* from 1 to BLOCK_FRAMES */
    Stereo frames[BLOCK_FRAMES];
} Block;

static inline double block_seconds(const Block *block) {
    return (double)block->count / block->rate;
}

/* Gains of equal power for a place from -1, at the left, to 1. */
static inline Stereo stereo_pan(double pan) {
    return (Stereo){(float)sqrt((1 - pan) / 2), (float)sqrt((1 + pan) / 2)};
}

#endif
