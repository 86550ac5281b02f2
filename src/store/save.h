/* A saved world in memory, and its file, which docs/save-format.md describes. A Save shares nothing
 * that can change, so one thread may fill it and hand it to another to write. Every error names the
 * file. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "base/bytes.h"
#include "base/draft.h"
#include "store/history.h"
#include "store/recording.h"

#define SAVE_EXTENSION "terrarium"
#define SAVE_NEWS_EXTRA "chronicle" /* as 1.0.0 named it */

enum {
    SAVE_TITLE_SIZE = 128,
    SAVE_MAX_THUMBNAIL = 1 << 20, /* bytes */
    SAVE_MAX_EXTRAS = 32,
    SAVE_MAX_EXTRA = 8 << 20,
};

/* What ties the saves of one world together. The window sets it, and others pass it on. */
typedef struct {
    uint64_t world;   /* the same in all of them; 0 if no window has saved it */
    int64_t revision; /* the highest is the world's latest state */
    bool is_named;    /* by the player */
    bool lives_on;    /* while it is closed */
} SaveIdentity;

/* What a list of saves shows. */
typedef struct {
    char title[SAVE_TITLE_SIZE]; /* one line of UTF-8 */
    Bytes thumbnail; /* a PNG, or empty. Check its sides before decoding a stranger's. */
    int64_t tick, alive;
    bool is_expendable; /* an autosave with nothing of the player's that no other file has */
    bool is_old_future;
    int64_t day; /* 0 if the world has none */
    SaveIdentity identity;
} SaveLabel;

/* Something that the window keeps with a world, such as its camera. Whoever reads it checks it. */
typedef struct {
    char name[32];
    Bytes data;
} SaveExtra;

/* All zeroes is empty. */
typedef struct {
    SaveLabel label;
    Snapshot *state;
    Recording recording; /* empty, or it spans the state's tick */
    History history;     /* empty, or it runs to the recording's last tick, or else the state's */
    ARRAY(SaveExtra) extras;
    int32_t engine; /* the ENGINE_VERSION of its state. From another, it has no recording. */
} Save;

/* Enough to tell whether a world has changed since a save, and whether by the player's hand. */
typedef struct {
    uint64_t hash, edits; /* world_hash, and recording_edits */
    int64_t last_tick;
} SaveDigest;

/* Of a world at that tick with that hash. The recording may be empty. */
SaveDigest save_digest(const Recording *recording, int64_t tick, uint64_t hash);

void save_clear(Save *save);
Save save_copy(const Save *save); /* of one with a state. It shares the blobs. */

/* Sets the state, and the label's figures. timeline_save does that and more. */
void save_set_state(Save *save, const World *world);

void save_set_extra(Save *save, const char *name, const void *data, size_t size);
const Bytes *save_extra(const Save *save, const char *name); /* NULL if it has none */

/* A failure, or a kill at any moment, leaves what was at `path` as it was. */
bool save_write(const Save *save, const char *path, Error *error);

/* All of that but the last step: after a success, the caller ends the draft. */
bool save_write_draft(const Save *save, const char *path, Draft *draft, Error *error);

/* Whether that could begin now, to find out before there is anything to lose. */
bool save_can_write(const char *path, Error *error);

/* Both leave the file untouched, and their result empty on failure. The second is quick, and does
 * not vouch for the rest of the file; clear its thumbnail afterwards. */
bool save_read(Save *save, const char *path, Error *error);
bool save_read_label(SaveLabel *label, const char *path, Error *error);

/* The world of a save that was read from `path`. The caller owns it. NULL on failure. */
World *save_restore(const Save *save, const char *path, Plugins plugins, Error *error);

/* Whether a WORLD is meant as a save, going by its extension or its first bytes. */
bool save_is_named(const char *path);

#endif
