/* Watches a world tick by tick, and keeps the figures that say whether it is worth watching. */
#ifndef SUPPORT_VIGIL_H
#define SUPPORT_VIGIL_H

#include "base/memory.h"
#include "terrarium/world.h"

/* How often each whole number came up. */
typedef ARRAY(int64_t) Histogram;

/* What one animal is in the middle of. Each is a tick, or 0. */
typedef struct {
    int64_t chase_began, fight_began, last_hunted, meal_began;
} Doings;

typedef struct {
    int64_t ticks;
    Histogram alive[DIET_COUNT];
    int64_t animal_ticks, moving_ticks, chasing_ticks; /* the first leaves out sleepers */
    Histogram chases; /* ticks from setting off to the first blow, or to giving up */
    Histogram fights; /* from the first blow to the end of the hunt */
    Histogram meals;
    Histogram lives;      /* the ages at which herbivores died */
    ARRAY(Doings) doings; /* by id */
} Vigil;

/* Steps the world. A vigil starts as zeroes. */
void vigil_keep(Vigil *vigil, World *world, int64_t ticks);
void vigil_end(Vigil *vigil);

/* The least value that `share` of the samples do not exceed: 0 for the lowest, 1 for the highest.
 */
int32_t histogram_quantile(const Histogram *histogram, double share);
double histogram_mean(const Histogram *histogram);

/* The standard deviation over the mean. */
double histogram_swing(const Histogram *histogram);

int64_t diet_alive(const World *world, Diet diet);
int32_t diets_alive(const World *world);
int32_t species_alive(const World *world);

#endif
