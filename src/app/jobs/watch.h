/* run --watch: follows one animal turn by turn. Given a species, it takes another when that dies.
 */
#ifndef APP_JOBS_WATCH_H
#define APP_JOBS_WATCH_H

#include "base/files.h"
#include "sim/turn/brain_log.h"
#include "terrarium/error.h"

#include <stdio.h>

/* All zeroes watches nothing. */
typedef struct {
    FILE *stream;
    BodyId wanted;                 /* or NOBODY for any of the species */
    int64_t first_tick, last_tick; /* to tell of */
    bool has_told;
    int32_t species;
    BodyId body; /* that it follows now, or NOBODY */
    /* As they were before the tick: */
    Ledger ledger;
    uint64_t memory_hash;
    Census census;
} Watch;

/* `subject` is a species' name, a file among the origins of the world's species, or a body's id;
 * and then perhaps ticks, as in "@100-200". False if it is none of those, or takes no turns. */
bool watch_start(Watch *watch, World *world, const PathList *origins, const char *assets,
                 const char *subject, FILE *stream, Error *error);

/* After each tick, and after the last. */
void watch_tell(Watch *watch, const World *world);
void watch_finish(const Watch *watch, const World *world);

#endif
