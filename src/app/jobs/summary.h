/* What a file amounts to, as `check` prints it on standard output. */
#ifndef APP_JOBS_SUMMARY_H
#define APP_JOBS_SUMMARY_H

#include "content/problems.h"
#include "content/scenario.h"
#include "store/open.h"
#include "terrarium/error.h"
#include <stdbool.h>

void summary_print_species(const char *path, const Species *species);
void summary_print_scenario(const Scenario *scenario, const World *world);
void summary_print_map(const char *path, const Map *map);
void summary_print_problems(const char *path, const ProblemList *problems);
void summary_print_save(const char *path, const Opening *opening);

/* check's short run of an animal on the arena's ground, and the mistakes that it shows. Prints the
 * outcome, and then faults and warnings on standard error. False if there were faults, or it could
 * not be held. For a plant, it prints how much of that ground suits it. */
bool trial_run(const char *path, const char *assets, Error *error);

#endif
