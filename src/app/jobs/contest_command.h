/* The command lines that open a contest's worlds in the window. The caller frees each result. */
#ifndef APP_JOBS_CONTEST_COMMAND_H
#define APP_JOBS_CONTEST_COMMAND_H

#include "app/jobs/contest.h"

/* What stands before the arguments in a file, which may be read on another machine. */
#define COMMAND_PROGRAM "terrarium"

/* These two are for the Contest's fields. `names` and `finds` are what it was entered from. */
char *command_settings(const WorldOptions *ground);
char *command_field(const Contest *contest, const char *const *names, int32_t count,
                    const Finds *finds);

/* The arguments that release these entries in a seed's world. If they are all of a heat, from 1, it
 * may name the whole field and that heat instead. */
char *command_for(const Contest *contest, int64_t seed, const int32_t *entries, int32_t count,
                  int32_t heat);

/* COMMAND_PROGRAM, and then the arguments. */
char *command_line(const char *arguments);

#endif
