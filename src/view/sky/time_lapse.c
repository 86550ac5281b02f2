#include "view/sky/time_lapse.h"

#include "view/draw/color.h"

#include <math.h>

/* Seconds for a year: the fewest as the world runs, and those at which the picture catches up. */
static const double SHORTEST_YEAR = 12, CATCHING_YEAR = 6;
static const double RUNNING_WATER = 10, CATCHING_WATER = 50; /* points of groundwater a second */
static const double FASTEST_AIR = 2 * TICKS_PER_SECOND;      /* ticks a second */
static const double LONGEST_EXPOSURE = 0.15;                 /* seconds, as is the next */
static const double EXPOSURE_EASING = 0.4;

static double approach(double from, double goal, double most) {
    return fabs(goal - from) <= most ? goal : from + copysign(most, goal - from);
}

static double wrap_phase(double phase) {
    return fmod(phase + 1, 1);
}

/* While years fly by, the picture's own keep turning forwards, and it misses whole ones. */
static void follow_year(TimeLapse *lapse, const Frame *frame, double seconds) {
    const double phase = frame->sky.year_phase;
    const double level = frame->groundwater.level;
    const double fastest = frame->rules.year_length > 0
                               ? fmin(PACE_BLURRED, frame->rules.year_length / SHORTEST_YEAR)
                               : PACE_BLURRED;
    if (pacer_rate(&frame->pacer) > fastest) {
        const double ahead = wrap_phase(phase - lapse->year_phase);
        lapse->year_phase = wrap_phase(lapse->year_phase + fmin(ahead, seconds / SHORTEST_YEAR));
        lapse->groundwater = approach(lapse->groundwater, level, seconds * RUNNING_WATER);
        lapse->is_behind = true;
        return;
    }
    /* A short skip may be over by the time that a frame shows it. */
    const bool eases = lapse->is_behind || isinf(frame->pacer.pace.speed);
    const double time = eases ? seconds : INFINITY;
    const double lag = approach(remainder(phase - lapse->year_phase, 1), 0, time / CATCHING_YEAR);
    lapse->year_phase = wrap_phase(phase - lag);
    lapse->groundwater = approach(lapse->groundwater, level, time * CATCHING_WATER);
    lapse->is_behind = lag != 0 || lapse->groundwater != level;
}

static void follow(TimeLapse *lapse, const Moment *moment) {
    const double rate = pacer_rate(&moment->frame->pacer);
    follow_year(lapse, moment->frame, moment->seconds);
    if (rate > FASTEST_AIR) {
        lapse->air_lag += moment_tick(moment) - lapse->tick - FASTEST_AIR * moment->seconds;
    }
    lapse->exposure =
        approach(lapse->exposure, LONGEST_EXPOSURE * fade_in(PACE_BLURRED, 4 * PACE_BLURRED, rate),
                 moment->seconds * LONGEST_EXPOSURE / EXPOSURE_EASING);
}

const Frame *time_lapse_follow(TimeLapse *lapse, const Moment *moment) {
    const Frame *frame = moment->frame;
    if (isinf(moment->seconds) || frame->jumps != lapse->jumps || frame->target > frame->tick) {
        lapse->is_behind = false;
        lapse->year_phase = frame->sky.year_phase;
        lapse->groundwater = frame->groundwater.level;
        lapse->air_lag = lapse->exposure = 0;
    } else {
        follow(lapse, moment);
    }
    lapse->tick = moment_tick(moment);
    lapse->jumps = frame->jumps;

    const bool is_hurried = pacer_rate(&frame->pacer) > PACE_HURRIED;
    if (!lapse->is_behind && !is_hurried) {
        return frame;
    }
    Frame *shown = &lapse->shown;
    *shown = *frame;
    shown->effects.count = is_hurried ? 0 : frame->effects.count;
    if (lapse->is_behind) {
        shown->sky.year_phase = lapse->year_phase;
        shown->sky.season = (Season)(lapse->year_phase * SEASON_COUNT);
        shown->groundwater.level = lapse->groundwater;
    }
    return shown;
}

double time_lapse_lingering(const TimeLapse *lapse, double seconds) {
    return lapse->exposure > 0 ? exp(-seconds / lapse->exposure) : 0;
}
