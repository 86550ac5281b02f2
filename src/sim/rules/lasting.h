/* The score in a contest: the mean number alive, but no more than the closing mean, in which the
 * last quarter of the ticks counts for nine tenths. So neither a boom that has collapsed nor a last
 * sprint pays. It needs no length of match, and can be read after any tick. */
#ifndef SIM_RULES_LASTING_H
#define SIM_RULES_LASTING_H

#include <stdint.h>

enum { MATCH_TICKS = 6000 }; /* unless another length is asked for: a year under `living` */

/* All zeroes at tick 0. */
typedef struct {
    int64_t lived;   /* the number alive, summed over the ticks */
    double weighted; /* the same, each times its tick's weight */
} Lasting;

/* Of all the ticks up to this one together: its eighth power. */
static inline double lasting_weight(int64_t tick) {
    const double square = (double)tick * (double)tick;
    return (square * square) * (square * square);
}

/* Counts a tick, from 1. One with nobody alive may be left out. */
static inline void lasting_add(Lasting *lasting, int64_t tick, int64_t alive) {
    lasting->lived += alive;
    lasting->weighted += (double)alive * (lasting_weight(tick) - lasting_weight(tick - 1));
}

/* The score after so many ticks, times those ticks. It is whole, so that sums and ties are exact.
 */
static inline int64_t lasting_points(const Lasting *lasting, int64_t ticks) {
    const double closing = ticks > 0 ? lasting->weighted / lasting_weight(ticks) : 0;
    const double points = closing * (double)ticks + 0.5;
    return points < (double)lasting->lived ? (int64_t)points : lasting->lived;
}

static inline double lasting_score(const Lasting *lasting, int64_t ticks) {
    return ticks > 0 ? (double)lasting_points(lasting, ticks) / (double)ticks : 0;
}

#endif
