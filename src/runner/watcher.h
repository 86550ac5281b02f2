/* Reads species files on threads of its own, and reads each again whenever it, or one of its
 * modules, is saved. These functions are for one other thread, and all return at once, however slow
 * a file is. */
#ifndef RUNNER_WATCHER_H
#define RUNNER_WATCHER_H

#include "base/files.h"
#include "terrarium/error.h"
#include "terrarium/species.h"

enum { WATCHER_MAX_FILES = 1000 }; /* from the folder */

typedef struct Watcher Watcher;

typedef enum { READING_GOOD, READING_BROKEN, READING_MODULE, READING_GONE } ReadingKind;

typedef struct {
    ReadingKind kind;
    Path path;       /* as path_resolve gives it */
    Species species; /* of a good one; the taker releases it */
    Error error;     /* why a broken one, or a module, is no species */
} Reading;

/* Watches these files, and every .lua file that is or will be in the folder, which may be "".
 * NULL if there is no thread to be had. */
Watcher *watcher_start(const char *folder, const PathList *files, Error *error);

/* Its threads end in their own time, and the last frees it. Accepts NULL. */
void watcher_stop(Watcher *watcher);

/* Watches one more file, and reads it at once, even if it has been read before. */
void watcher_add(Watcher *watcher, const char *path);

/* The oldest reading not yet taken, if there is one. A file that moves is gone from its old path
 * before it is read from the new. */
bool watcher_take(Watcher *watcher, Reading *reading);

#endif
