/* Sound's ways with its own dice, which no world ever sees. */
#ifndef SOUND_CHANCE_H
#define SOUND_CHANCE_H

#include "base/dice.h"

#include <math.h>

static inline double chance_between(Dice *dice, double low, double high) {
    return low + (high - low) * (double)(dice_next(dice) >> 11) * 0x1p-53;
}

/* For a thing that comes at random, and is `expected` far less than once in this moment. */
static inline bool chance_strikes(Dice *dice, double expected) {
    return chance_between(dice, 0, 1) < expected;
}

/* From 0 to 1 with no corner, and level outside that range. */
static inline double smooth_step(double share) {
    return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

/* A value that wanders from 0 to 1, and never repeats. It may start as all zeroes. */
typedef struct {
    double from, to;
    double age, length; /* seconds */
} Drift;

/* It turns about once in a `period` of seconds. */
static inline double drift_advance(Drift *drift, Dice *dice, double seconds, double period) {
    drift->age += seconds;
    if (drift->age >= drift->length) {
        drift->from = drift->to;
        drift->to = chance_between(dice, 0, 1);
        drift->age = 0;
        drift->length = period * chance_between(dice, 0.5, 1.5);
    }
    return drift->from + (drift->to - drift->from) * smooth_step(drift->age / drift->length);
}

#endif
