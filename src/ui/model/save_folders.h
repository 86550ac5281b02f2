/* The two folders of saves in the data folder: those that the player named, and autosaves. */
#ifndef UI_MODEL_SAVE_FOLDERS_H
#define UI_MODEL_SAVE_FOLDERS_H

#include "base/files.h"
#include "terrarium/error.h"

enum { EXPENDABLE_KEPT = 20, EXPENDABLE_CAP = 512 << 20 }; /* files, and bytes */

/* Bytes, past which the player is asked to delete some. */
enum { AUTOSAVES_CAP = 1000 * 1000 * 1000 };

typedef struct {
    Path path;
    double written; /* Unix time, in seconds */
    int64_t size;
    bool is_autosave;
} SaveFile;

typedef ARRAY(SaveFile) SaveFiles;

/* Where a world of that title goes: within the folder, whatever the title. */
bool named_save_path(const char *title, Path *path, Error *error);

/* A name that no other world has, in this game or another. */
bool new_autosave_path(Path *path, Error *error);

/* Whether it is in that folder, and has such a name. No other file is removed unasked. */
bool is_autosave_path(const char *path);

/* Whether it is in the folder of those that the player named. */
bool is_named_save_path(const char *path);

/* Those of both folders, newest first. The caller frees the items. */
SaveFiles save_files_list(void);

/* Removes the oldest expendable autosaves that are past the limits, but never the one spared, nor
 * any that cannot be read. Returns the bytes of all that are left. */
int64_t autosaves_prune(const char *spared);

#endif
