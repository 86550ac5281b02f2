/* How a world stands after a run, on standard output. */
#ifndef APP_JOBS_REPORT_H
#define APP_JOBS_REPORT_H

#include "app/cli/json.h"
#include "terrarium/world.h"

typedef struct {
    double seconds;         /* spent in ticks */
    int64_t organism_ticks; /* the bodies that began each tick, summed */
} Effort;

void report_print_table(const World *world, const char *name, Effort effort);
cJSON *report_json(const World *world, Effort effort); /* for json_print */

/* On standard error: each place where a brain has failed, with a count. */
void report_faults(const World *world);

/* What `check` and `run` say of a challenge. Each does nothing for a world that has none. */
void challenge_print_terms(const World *world);
void challenge_print_state(const World *world);
void challenge_add_json(cJSON *report, const World *world);

#endif
