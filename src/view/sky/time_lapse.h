/* What is shown of a world that runs too fast to follow. The seasons, the drought and the things in
 * the air go no faster than can be watched, and so fall behind; brief effects are left out. */
#ifndef VIEW_SKY_TIME_LAPSE_H
#define VIEW_SKY_TIME_LAPSE_H

#include "view/draw/moment.h"

/* All zeroes is ready. */
typedef struct {
    bool is_behind; /* the next two are, and not the world's own */
    double year_phase, groundwater;
    double air_lag;  /* ticks by which particles are behind the world */
    double exposure; /* seconds for which a picture lingers */

    /* Of the last moment. */
    double tick;
    int64_t jumps;

    Frame shown; /* it shares the arrays of the last frame */
} TimeLapse;

/* Call once for each moment. Returns the frame to draw, which lasts as long as the moment's own. */
const Frame *time_lapse_follow(TimeLapse *lapse, const Moment *moment);

/* The share of the last picture that lingers after so many seconds. */
double time_lapse_lingering(const TimeLapse *lapse, double seconds);

static inline bool time_lapse_is_settled(const TimeLapse *lapse) {
    return !lapse->is_behind && lapse->exposure == 0;
}

#endif
