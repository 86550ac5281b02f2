/* A ranking as a table, as JSON and as CSV. */
#ifndef APP_JOBS_STANDINGS_H
#define APP_JOBS_STANDINGS_H

#include "app/jobs/contest.h"

#include <stdio.h>

#define STANDINGS_CSV_HEADER                                                               \
    "file,name,author,diet,rank,score,standard_error,worst,best,survived,born,lost_turns," \
    "died_of_faults,error"

/* Both on standard output. */
void standings_print_table(const Contest *contest, const char *program);
void standings_print_json(const Contest *contest);

void standings_write_csv(const Contest *contest, FILE *file);

#endif
