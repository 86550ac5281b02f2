/* Reads the species that --add names, and the arena's entries. */
#ifndef CONTENT_ADDITIONS_H
#define CONTENT_ADDITIONS_H

#include "content/entry_search.h"
#include "content/species_limits.h"
#include "terrarium/open.h"

typedef struct {
    Path path;
    Species species; /* under the name that its file gives it */
    bool is_stock;
} Addition;

typedef ARRAY(Addition) Additions;

/* The name is a file or a built-in name. The caller releases the species. `warnings` may be NULL.
 */
bool addition_read(Addition *addition, const char *name, const char *assets, const Limits *limits,
                   Warnings *warnings, Error *error);

/* All that the options name. A bad file in a folder is only a warning, unless nothing is left.
 * Destroy them even after a failure. */
bool additions_read(Additions *additions, const WorldOptions *options, const Limits *limits,
                    Warnings *warnings, Error *error);
/* Appends the files of its modules. */
void addition_list_modules(const Addition *addition, PathList *inputs);

void additions_destroy(Additions *additions);

/* Appends the paths of those that are not built in. */
void additions_list_files(const Additions *additions, PathList *files);

/* If one of the others has its name, "Beetle" becomes "Beetle 2". The second also warns of that. */
void additions_find_name(Species *species, const Species *others, int32_t count);
void additions_rename(Species *species, const Path *path, const Species *others, int32_t count,
                      Warnings *warnings);

#endif
