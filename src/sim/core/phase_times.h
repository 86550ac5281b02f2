/* A tick taken apart, to see where its time goes. */
#ifndef SIM_CORE_PHASE_TIMES_H
#define SIM_CORE_PHASE_TIMES_H

#include "terrarium/world.h"

enum { PHASE_COUNT = 30 };

/* Totals since the timing began. */
typedef struct {
    int64_t ticks;
    double seconds[PHASE_COUNT];
} PhaseTimes;

const char *phase_name(int32_t phase);

/* Starts the timing afresh, by a clock of the caller's; or with NULL ends it. No rule reads it. */
void world_time_phases(World *world, double (*clock)(void));
const PhaseTimes *world_phase_times(const World *world);

#endif
