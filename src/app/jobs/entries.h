#ifndef APP_JOBS_ENTRIES_H
#define APP_JOBS_ENTRIES_H

#include "content/entry_search.h"

/* As entries_search, but it warns on standard error of the files that it leaves out. */
void entries_find(const char *name, Finds *finds);

/* On standard error. */
void entries_warn_of(const Strays *strays);

#endif
