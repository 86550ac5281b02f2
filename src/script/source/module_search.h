/* Finds a module's file, within the folder of the file that requires it. */
#ifndef SCRIPT_SOURCE_MODULE_SEARCH_H
#define SCRIPT_SOURCE_MODULE_SEARCH_H

#include "platform/path.h"

typedef enum {
    MODULE_FOUND,
    MODULE_MISSING,
    MODULE_OUTSIDE /* a symbolic link on the way leads out of the folder, or to nothing */
} ModulePresence;

typedef struct {
    ModulePresence presence;
    Path file; /* from the folder, as the disk spells it, and only as far as the search came */
    Path path; /* the folder and that */
} ModuleSearch;

/* `main_file` is the species or scenario file. If that is a link, its target's folder is searched.
 * The name is valid. What is found may be no plain file. */
ModuleSearch module_search(const char *main_file, const char *name);

#endif
