/* What the command line says of modules that are found among species files. */
#ifndef APP_JOBS_MODULE_REPORT_H
#define APP_JOBS_MODULE_REPORT_H

#include "terrarium/error.h"

#include <stdbool.h>

/* For a file that has failed as a species, with that error. If it is a module, this loads it as its
 * species does, and prints the verdict or replaces the error. */
bool module_check(const char *path, Error *error);

#endif
