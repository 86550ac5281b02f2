/* The part of the bed that is not alive: air, wind chimes, rain and the mister. */
#ifndef SOUND_ELEMENTS_H
#define SOUND_ELEMENTS_H

#include "sound/chance.h"
#include "sound/mood.h"
#include "sound/synth.h"

/* Each ear has noise of its own, which makes it wide. */
typedef struct {
    Noise left, right;
} Wash;

/* It may start as all zeroes. */
typedef struct {
    Wash air, rain, mist;
    Drift gust, heading, patter;
    double chimes_wait; /* seconds */
} Elements;

/* Adds the steady sounds to the block, and plays the short ones on the synth. */
void elements_render(Elements *elements, const Mood *mood, Synth *synth, Block *block);

#endif
