/* `run --link`. Its notices go to standard error. */
#ifndef APP_JOBS_RUN_LINK_H
#define APP_JOBS_RUN_LINK_H

#include "app/cli/arguments.h"
#include "app/cli/json.h"
#include "link/link.h"
#include "runner/timeline.h"
#include "store/open.h"

/* All zeroes is no link, and all these then do nothing. */
typedef struct {
    Link *link;
    World *world;
    Timeline *timeline; /* or NULL */
    LinkStatus status;
    int64_t notices_told;
    int32_t most_peers; /* at any one time */
    double save_due;    /* clock_seconds */
    int64_t saved_journeys;
} RunLink;

/* It has yet to connect, so that the world can be saved first. */
bool run_link_open(RunLink *run, const Arguments *arguments, const char *assets,
                   const Opening *opening, Timeline *timeline, Error *error);

/* Gives the broker a moment to answer, so that even a short run meets the others. */
void run_link_connect(RunLink *run);

/* After each tick. */
void run_link_serve(RunLink *run);

/* Whether the world should be saved now, so that a kill loses nobody who has come. */
bool run_link_wants_save(const RunLink *run);
void run_link_save(RunLink *run, Save *save);

/* Waits for those under way to arrive or come home. */
void run_link_leave(RunLink *run);

void run_link_print(const RunLink *run);
void run_link_add_json(const RunLink *run, cJSON *report);

void run_link_destroy(RunLink *run);

#endif
