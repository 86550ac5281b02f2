/* The saves with their labels, gathered by world. */
#ifndef UI_MODEL_SAVE_LIST_H
#define UI_MODEL_SAVE_LIST_H

#include "runner/background_job.h"
#include "store/save.h"
#include "ui/model/save_folders.h"

typedef struct {
    SaveFile file;
    SaveLabel label; /* without its thumbnail */
    Error error;     /* "" for a readable one */
} SaveEntry;

typedef struct {
    const SaveEntry *copies; /* the latest state, then the older ones, then the old futures */
    int32_t count;
} SavedWorld;

typedef struct {
    bool wants_last;
    ARRAY(SaveEntry) entries;
    ARRAY(SavedWorld) worlds; /* those that the player named first, and then the last seen first */
    const SaveEntry *last;    /* the latest state of the world that was last played, or NULL */
    Error passed_over;        /* why a newer file than that cannot be read; or "" */
    int64_t autosaves_size;   /* bytes */
} SaveList;

/* The two folders. To find the `last`, it also takes in a file that was played from elsewhere. */
SaveList save_list_read(bool wants_last);
void save_list_destroy(SaveList *list);

/* The same in the background. The caller owns the job, whose result is a SaveList. */
BackgroundJob *save_list_start_reading(bool wants_last);

/* The world that a save is of. One that does not say is known by its file. */
uint64_t save_list_world_of(const SaveLabel *label, const char *path);

/* NULL if it has no save of that world. */
const SavedWorld *save_list_find(const SaveList *list, uint64_t world);

static inline bool save_entry_is_readable(const SaveEntry *entry) {
    return entry->error.message[0] == '\0';
}

#endif
