#include "runner/pacer.h"

#include <math.h>

/* Seconds of lateness that are made up for. More, as after the machine has slept, is let go. */
static const double MOST_LATENESS = 0.1;
static const double RATE_WINDOW = 0.5;
static const double READABLE_CYCLE = 6; /* seconds */

static double interval_of(Pace pace) {
    return 1 / (TICKS_PER_SECOND * (pace.paused ? 1 : pace.speed));
}

Pacer pacer_start(Pace pace, double now) {
    return (Pacer){.pace = pace, .due = now + interval_of(pace), .glide_start = now};
}

double pacer_progress(const Pacer *pacer, double now) {
    const double elapsed = now - pacer->glide_start;
    return elapsed >= pacer->glide_length ? 1 : fmax(0, elapsed / pacer->glide_length);
}

/* The glide under way carries on from where it is, at the new pace. */
void pacer_set_pace(Pacer *pacer, Pace pace, double now) {
    const double progress = pacer_progress(pacer, now);
    const double interval = interval_of(pace);
    *pacer = (Pacer){
        .pace = pace,
        .due = now + (1 - progress) * interval,
        .glide_start = now - progress * interval,
        .glide_length = interval,
    };
}

void pacer_arrive(Pacer *pacer, double now) {
    const Destination destination = pacer->destination;
    pacer_set_pace(pacer, (Pace){true, pacer->pace.speed}, now);
    pacer->destination = destination;
}

bool pacer_has_reached(const Pacer *pacer, Destination destination) {
    return pacer->pace.paused && pacer->destination.tick == destination.tick &&
           pacer->destination.stops_at_news == destination.stops_at_news;
}

static void measure_rate(Pacer *pacer, double now) {
    if (pacer->counted > 0 && now - pacer->counted_since >= RATE_WINDOW) {
        pacer->rate = pacer->counted / (now - pacer->counted_since);
        pacer->counted = 0;
    }
    if (pacer->counted++ == 0) {
        pacer->counted_since = now;
    }
}

void pacer_ticked(Pacer *pacer, double began, double ended) {
    const double interval = interval_of(pacer->pace);
    pacer->glide_start = ended;
    pacer->glide_length = interval;
    if (pacer->pace.paused) {
        return;
    }
    pacer->glide_length = fmax(interval, ended - began);
    pacer->due = (began - pacer->due > MOST_LATENESS ? began : pacer->due) + interval;
    measure_rate(pacer, began);
}

bool pacer_is_behind(const Pacer *pacer) {
    return pacer->rate > 0 && pacer->rate < 0.85 * TICKS_PER_SECOND * pacer->pace.speed;
}

double pacer_rate(const Pacer *pacer) {
    if (pacer->pace.paused) {
        return 0;
    }
    return pacer_is_behind(pacer) ? pacer->rate : TICKS_PER_SECOND * pacer->pace.speed;
}

bool pacer_is_fleeting(const Pacer *pacer, int32_t ticks) {
    return pacer_rate(pacer) > fmax(PACE_HURRIED, ticks / READABLE_CYCLE);
}
