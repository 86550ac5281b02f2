/* The fixed-timestep clock. It is told the time, in seconds, and reads none itself. */
#ifndef RUNNER_PACER_H
#define RUNNER_PACER_H

#include <stdbool.h>
#include <stdint.h>

enum { TICKS_PER_SECOND = 5 }; /* at a speed of 1 */

/* Ticks a second. Past the first, what lasts a few ticks would only flicker. Past the second, no
 * animal can be followed by eye. */
enum { PACE_HURRIED = 5 * TICKS_PER_SECOND, PACE_BLURRED = 50 * TICKS_PER_SECOND };

typedef struct {
    bool paused;
    double speed; /* INFINITY for as fast as it goes */
} Pace;

/* Where a run at top speed is to pause. All zeroes is nowhere. */
typedef struct {
    int64_t tick;
    bool stops_at_news; /* if there is any before then */
} Destination;

typedef struct {
    Pace pace;
    double due;              /* of the next tick, unless paused */
    Destination destination; /* until the pace is next set */

    /* The time over which bodies are shown making the last tick's moves. */
    double glide_start, glide_length;

    double rate; /* ticks a second, as measured; 0 until it is known */
    double counted_since;
    int32_t counted;
} Pacer;

Pacer pacer_start(Pace pace, double now);
void pacer_set_pace(Pacer *pacer, Pace pace, double now);

/* Pauses at its destination, and for no other reason. */
void pacer_arrive(Pacer *pacer, double now);
bool pacer_has_reached(const Pacer *pacer, Destination destination);

/* Records a tick, whether it was due or a single step. */
void pacer_ticked(Pacer *pacer, double began, double ended);

/* How far through the last tick's moves to show the bodies, from 0 to 1. */
double pacer_progress(const Pacer *pacer, double now);

/* Whether the measured rate falls short of the pace. */
bool pacer_is_behind(const Pacer *pacer);

/* Ticks a second: 0 while paused, and INFINITY at top speed until it has been measured. */
double pacer_rate(const Pacer *pacer);

/* Whether what comes round in so many ticks does so too often to be read of. */
bool pacer_is_fleeting(const Pacer *pacer, int32_t ticks);

#endif
