/* Turns that a brain has lost to an error or an overrun. */
#ifndef SIM_CORE_FAULTS_H
#define SIM_CORE_FAULTS_H

#include "base/message.h"
#include "terrarium/world.h"

enum {
    /* A fault is a strike, and a good turn takes one back. At this many the animal dies. */
    FAULT_FATAL_STRIKES = 25,
    FAULT_MAX_REPORTS = 16, /* for each species; further places are only counted in its census */
};

/* All the faults of one species in one place. */
typedef struct {
    Error text;           /* "file:line: cause", as it was the first time */
    int32_t place_length; /* of the text's part before the cause */
    int32_t species;
    BodyId body; /* the latest that it happened to */
    int64_t first_tick, count;
    Message traceback; /* of the first time: a line for each level, from the innermost; or "" */
} FaultReport;

/* In order of first appearance, since each species' last reload. They last until the next step or
 * command. */
const FaultReport *world_faults(const World *world, int32_t *count);

/* Takes the next line of a traceback, and moves past it. False at the end. */
bool traceback_next_line(const char **traceback, Error *line);

/* The text, and then any traceback in brackets. */
Error fault_in_one_line(const Error *text, const char *traceback);

/* For the rules. The caller owns the result. */
FaultReport *fault_create(const char *place, const char *cause);
void faults_forget(World *world, int32_t species);

/* A phase of the tick, which counts the turns lost, and removes animals that have lost too many. */
void remove_faulty(World *world);

#endif
