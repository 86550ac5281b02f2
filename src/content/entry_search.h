/* Finds the Lua files in a folder of a class's work, for the arena, `check` and --add alike. */
#ifndef CONTENT_ENTRY_SEARCH_H
#define CONTENT_ENTRY_SEARCH_H

#include "base/files.h"
#include "terrarium/error.h"

enum { ENTRIES_MAX = 2000, STRAYS_MOST_NAMED = 10 };

typedef struct {
    Path path;
    int failure;      /* an errno, for a folder that cannot be read */
    bool is_misnamed; /* it gives a diet, but is no .lua file */
} Find;

typedef ARRAY(Find) Finds;

/* The files that were left out and may be missed: those that are no .lua files, and modules that
 * nothing requires or that give a diet. */
typedef struct {
    Path first[STRAYS_MOST_NAMED];
    bool is_module[STRAYS_MOST_NAMED];
    int64_t count;
} Strays;

/* Appends the name itself, or if it is a folder the files under it, sorted. It stops soon after
 * ENTRIES_MAX. A folder with nothing to find is a find itself, so that it gets its message. */
void entries_search(const char *name, Finds *finds, Strays *strays);

/* Removes the modules from among the finds from `first` on, unless that would leave none. A search
 * does this itself, but a shell's *.lua names them one by one. */
void entries_leave_out_modules(Finds *finds, int32_t first, Strays *strays);

/* False for such a folder, and for a misnamed file. */
bool entries_check(const Find *find, Error *error);

/* Whether one of the first `count` has this very path. */
bool entries_include(const Finds *finds, int32_t count, const char *path);

#endif
