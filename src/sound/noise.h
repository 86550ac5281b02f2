/* A band of noise, which is what air, rain and rustles are made of. */
#ifndef SOUND_NOISE_H
#define SOUND_NOISE_H

#include "base/dice.h"
#include "sound/block.h"

/* White noise through a state-variable band-pass, and then a low-pass that takes the hiss off. It
 * may start as all zeroes. */
typedef struct {
    float band, low, soft;
} Noise;

/* Writes a sample for each of the block's frames, with an RMS of about 1 for any band and rate.
 * The band's width is `hertz` over `sharpness`. */
void noise_render(Noise *noise, Dice *dice, double hertz, double sharpness, const Block *block,
                  float *samples);

#endif
