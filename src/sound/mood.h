/* How much there is of each part of the bed, which is the sound that always goes on. */
#ifndef SOUND_MOOD_H
#define SOUND_MOOD_H

#include "terrarium/environment.h"

typedef enum {
    BED_WIND,
    BED_RAIN,
    BED_BIRDS,
    BED_CRICKETS,
    BED_FROGS,
    BED_OWL,
    BED_MIST,
    BED_LAYERS
} BedLayer;

typedef struct {
    double layers[BED_LAYERS]; /* from 0 to 1 */
    double mist_pan;
    double inertia; /* seconds that the bed takes to follow */
} Mood;

/* `life` is 0 for a barren world, where nothing sings, and 1 for one that is well stocked. */
Mood mood_of_sky(const Sky *sky, double life);

/* Moves toward the goal, by the goal's inertia. The mister answers at once. */
void mood_approach(Mood *mood, const Mood *goal, double seconds);

#endif
