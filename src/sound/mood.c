#include "sound/mood.h"

#include "sound/chance.h"

static const double DOWNPOUR = 8;  /* rainfall */
static const double INERTIA = 1.5; /* seconds, as is the next */
static const double MIST_INERTIA = 0.1;

static const struct {
    double wind, birds, crickets, frogs, owl;
} SEASONS[SEASON_COUNT] = {
    [SEASON_SPRING] = {0.3, 1, 0.6, 1, 0.4},
    [SEASON_SUMMER] = {0.2, 0.8, 1, 0.5, 0.4},
    [SEASON_AUTUMN] = {0.55, 0.55, 0.8, 0.1, 0.8},
    [SEASON_WINTER] = {0.7, 0.25, 0, 0, 1},
};

/* 1 at the hour `peak`, and 0 from `reach` hours away. */
static double around(double hour, double peak, double reach) {
    return smooth_step(1 - fabs(hour - peak) / reach);
}

Mood mood_of_sky(const Sky *sky, double life) {
    const double rain = sqrt(fmin(1, sky->rainfall / DOWNPOUR));
    const double dry = 1 - smooth_step(rain / 0.7);
    const double night = life * (1 - sky->daylight);
    const double chorus = fmin(1, 0.35 * sky->daylight + 0.8 * around(sky->hour, 6, 3) +
                                      0.2 * around(sky->hour, 18, 2));
    Mood mood = {.inertia = INERTIA};
    mood.layers[BED_WIND] =
        SEASONS[sky->season].wind * (0.6 + 0.4 * sky->daylight) + 0.3 * sky->clouds;
    mood.layers[BED_RAIN] = rain;
    mood.layers[BED_BIRDS] = SEASONS[sky->season].birds * life * chorus * dry;
    mood.layers[BED_CRICKETS] = SEASONS[sky->season].crickets * night * dry;
    mood.layers[BED_FROGS] = SEASONS[sky->season].frogs * night * (0.5 + 0.5 * sky->clouds);
    mood.layers[BED_OWL] = SEASONS[sky->season].owl * night * dry;
    return mood;
}

/* It arrives in the end, so that a layer that has faded costs nothing. */
static void approach(double *value, double goal, double share) {
    *value = fabs(goal - *value) < 0.001 || share >= 1 ? goal : *value + (goal - *value) * share;
}

void mood_approach(Mood *mood, const Mood *goal, double seconds) {
    for (BedLayer layer = 0; layer < BED_LAYERS; layer++) {
        approach(&mood->layers[layer], goal->layers[layer],
                 seconds / (layer == BED_MIST ? MIST_INERTIA : goal->inertia));
    }
    if (goal->layers[BED_MIST] > 0) {
        approach(&mood->mist_pan, goal->mist_pan, seconds / MIST_INERTIA);
    }
}
