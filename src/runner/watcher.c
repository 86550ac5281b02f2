/* It looks at each file several times a second, which works on any file system and however an
 * editor saves. A file is read once its contents have held still between two looks, and is gone
 * once it has been missing for several. Each reading has a thread, which is waited for briefly:
 * readings thus come in order, yet a slow one holds up nothing.
 *
 * A reading notes each module that the file asks for, as that is just before it is read, and even
 * if it is missing. From then on, a change to one counts as a change to the file. */
#include "runner/watcher.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/message.h"
#include "base/utf8.h"
#include "base/words.h"
#include "content/file_role.h"
#include "content/species_file.h"
#include "platform/clock.h"
#include "platform/folder.h"
#include "platform/thread.h"
#include "script/source/module_search.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOOKS_UNTIL_GONE = 8,
    MOST_READERS = 4,
    COARSEST_CLOCK = 3, /* seconds: within this, two saves may bear one time */
};

static const double LOOK_SECONDS = 0.1;
static const double IDLE_SECONDS = 0.5; /* between looks, until it has seen its first file */

/* What the looks have shown of a file. */
typedef struct {
    int32_t absences;
    uint64_t status;              /* a hash of its size, times and so on */
    uint64_t contents, last_read; /* hashes; 0 for a module that is not there */
    bool holds_still;
} Version;

typedef struct {
    char name[MODULE_NAME_SIZE];
    uint64_t path; /* a hash of the resolved one, as it was at the reading */
    Version version;
} Dependency;

typedef ARRAY(Dependency) Dependencies;

/* It stays where it is until the end, since a reader may point to it. */
typedef struct File File;
struct File {
    File *next;
    Watcher *watcher;
    Path path;
    bool is_named;  /* and not just found in the folder */
    bool is_listed; /* in the folder, at the last look */
    bool is_urgent;
    bool is_known;    /* it has been read, and has not gone since */
    bool is_required; /* another has asked for it as a module */
    Version version;
    Dependencies modules;

    /* Under the lock; but while it is busy, `asked` is the reader's own. */
    bool is_busy, is_broken;
    bool has_asked; /* a reading has ended, and its modules have yet to be taken up */
    Dependencies asked;
};

struct Watcher {
    /* The watching thread's own. */
    Path folder;
    File *files;

    /* Under the lock. */
    Mutex lock;
    PathList added;
    ARRAY(Reading) readings;
    int32_t holders, readers;
    bool stopping;
};

static void release_and_unlock(Watcher *watcher) {
    const bool is_last = --watcher->holders == 0;
    mutex_wake_all(&watcher->lock);
    mutex_unlock(&watcher->lock);
    if (!is_last) {
        return;
    }
    while (watcher->files != NULL) {
        File *file = watcher->files;
        watcher->files = file->next;
        free(file->modules.items);
        free(file->asked.items);
        free(file);
    }
    for (int32_t i = 0; i < watcher->readings.count; i++) {
        species_release(&watcher->readings.items[i].species);
    }
    mutex_destroy(&watcher->lock);
    free(watcher->added.items);
    free(watcher->readings.items);
    free(watcher);
}

static uint64_t hash_contents(const char *path) {
    FileBytes file;
    Error error;
    const uint64_t hash = file_bytes_read(&file, path, 1, &error)
                              ? hash_bytes(1, file.bytes, file.size)
                              : hash_text(2, error.message);
    free(file.bytes);
    return hash;
}

static void note_module(void *context, const char *name) {
    File *file = context;
    for (int32_t i = 0; i < file->asked.count; i++) {
        if (strcmp(file->asked.items[i].name, name) == 0) {
            return;
        }
    }
    const ModuleSearch search = module_search(file->path.text, name);
    Dependency module = {.path = hash_text(0, path_resolve(search.path.text).text)};
    utf8_copy(module.name, sizeof module.name, name);
    module.version.contents = search.presence == MODULE_FOUND ? hash_contents(search.path.text) : 0;
    module.version.last_read = module.version.contents;
    ARRAY_PUSH(&file->asked, module);
}

static Reading read_species(File *file) {
    const char *path = file->path.text;
    Reading reading = {READING_GOOD, .path = file->path};
    Document *document =
        document_open_observed(path, (RequireObserver){note_module, file}, &reading.error);
    const bool ok =
        document != NULL && species_from_document(document, &reading.species, NULL, &reading.error);
    document_close(document);
    if (ok) {
        return reading;
    }
    reading.species = (Species){0};
    reading.kind =
        file_role_nearby(path, NULL) == FILE_IS_SPECIES ? READING_BROKEN : READING_MODULE;
    return reading;
}

static void *read_file(void *argument) {
    File *file = argument;
    Watcher *watcher = file->watcher;
    const Reading reading = read_species(file);
    mutex_lock(&watcher->lock);
    ARRAY_PUSH(&watcher->readings, reading);
    file->is_busy = false;
    file->is_broken = reading.kind == READING_BROKEN;
    file->has_asked = true;
    watcher->readers--;
    release_and_unlock(watcher);
    return NULL;
}

static File *file_at(Watcher *watcher, const char *path) {
    const Path resolved = path_resolve(path);
    File **link = &watcher->files;
    while (*link != NULL && strcmp((*link)->path.text, resolved.text) != 0) {
        link = &(*link)->next;
    }
    if (*link == NULL) {
        *link = memory_allocate(1, sizeof **link);
        **link = (File){.watcher = watcher, .path = resolved};
    }
    return *link;
}

static void list_folder(Watcher *watcher) {
    for (File *file = watcher->files; file != NULL; file = file->next) {
        file->is_listed = false;
    }
    /* Editors keep their locks and drafts under hidden names. */
    FolderList list = folder_list(watcher->folder.text, FOLDER_VISIBLE);
    int32_t count = 0;
    for (Path path; folder_next(&list, &path);) {
        if (words_equal(path_extension(path.text), "lua") && ++count <= WATCHER_MAX_FILES) {
            file_at(watcher, path.text)->is_listed = true;
        }
    }
}

/* False if the file is not there, which the path "" also stands for. */
static bool look_at_version(Version *version, const char *path) {
    const FileInfo info = file_info(path);
    if (info.kind == FILE_MISSING) {
        version->absences += version->absences < LOOKS_UNTIL_GONE;
        version->holds_still = false;
        return false;
    }
    const uint64_t before = version->contents;
    const uint64_t hash = hash_add(info.stamp, (uint64_t)info.changed);
    if (hash != version->status || clock_age(info.changed) <= COARSEST_CLOCK) {
        version->contents = hash_contents(path);
    }
    version->status = hash;
    version->absences = 0;
    const bool is_being_made = info.size == 0 && clock_age(info.changed) <= COARSEST_CLOCK;
    version->holds_still = version->contents == before && !is_being_made;
    return true;
}

static void look_at(File *file) {
    if (!look_at_version(&file->version,
                         file->is_named || file->is_listed ? file->path.text : "")) {
        return;
    }
    for (int32_t i = 0; i < file->modules.count; i++) {
        Version *version = &file->modules.items[i].version;
        const ModuleSearch search = module_search(file->path.text, file->modules.items[i].name);
        if (!look_at_version(version, search.presence == MODULE_FOUND ? search.path.text : "") &&
            version->absences == LOOKS_UNTIL_GONE) {
            version->status = version->contents = 0;
            version->holds_still = true;
        }
    }
}

/* With the lock held, as are the next three. True if it may yet come back. */
static bool check_absence(Watcher *watcher, File *file) {
    if (file->is_known && file->version.absences == LOOKS_UNTIL_GONE && !file->is_busy) {
        file->is_known = false;
        ARRAY_PUSH(&watcher->readings, (Reading){READING_GONE, .path = file->path});
    }
    return file->is_known && file->version.absences > 0 && !file->is_busy;
}

/* A module that was taken for a broken species, before anything required it, is judged again. */
static void take_up_modules(Watcher *watcher, File *file) {
    if (!file->has_asked) {
        return;
    }
    free(file->modules.items);
    file->modules = file->asked;
    file->asked = (Dependencies){0};
    file->has_asked = false;
    for (File *other = watcher->files; other != NULL; other = other->next) {
        for (int32_t i = 0; other->is_broken && !other->is_required && i < file->modules.count;
             i++) {
            if (file->modules.items[i].path == hash_text(0, other->path.text)) {
                other->is_required = other->is_urgent = true;
            }
        }
    }
}

static bool has_changed(const File *file) {
    bool differs = file->version.contents != file->version.last_read;
    for (int32_t i = 0; i < file->modules.count; i++) {
        const Version *version = &file->modules.items[i].version;
        if (version->contents != version->last_read && !version->holds_still) {
            return false;
        }
        differs = differs || version->contents != version->last_read;
    }
    return differs;
}

static void read_if_due(Watcher *watcher, File *file, bool admits_new) {
    take_up_modules(watcher, file);
    const bool is_due =
        file->version.holds_still && (file->is_known ? has_changed(file) : admits_new);
    if (!(is_due || file->is_urgent) || file->is_busy || watcher->readers == MOST_READERS ||
        watcher->stopping || thread_start(NULL, read_file, file) != 0) {
        return;
    }
    file->is_busy = file->is_known = true;
    file->is_urgent = false;
    file->version.last_read = file->version.contents;
    watcher->holders++;
    watcher->readers++;
    const double until = clock_seconds() + LOOK_SECONDS;
    while (file->is_busy && mutex_wait_until(&watcher->lock, until)) {
    }
}

/* With the lock held, which it lets go of while it uses the file system. */
static void look(Watcher *watcher) {
    const PathList added = watcher->added;
    watcher->added = (PathList){0};
    mutex_unlock(&watcher->lock);
    for (int32_t i = 0; i < added.count; i++) {
        File *file = file_at(watcher, added.items[i].text);
        file->is_named = file->is_urgent = true;
    }
    free(added.items);
    list_folder(watcher);
    for (File *file = watcher->files; file != NULL; file = file->next) {
        look_at(file);
    }
    mutex_lock(&watcher->lock);
}

static void *watch(void *argument) {
    Watcher *watcher = argument;
    mutex_lock(&watcher->lock);
    look(watcher); /* so that what is there already holds still at once */
    while (!watcher->stopping) {
        look(watcher);
        bool is_any_away = false;
        for (File *file = watcher->files; file != NULL; file = file->next) {
            is_any_away = check_absence(watcher, file) || is_any_away;
        }
        for (File *file = watcher->files; file != NULL; file = file->next) {
            read_if_due(watcher, file, !is_any_away);
        }
        const double until =
            clock_seconds() + (watcher->files != NULL ? LOOK_SECONDS : IDLE_SECONDS);
        while (watcher->added.count == 0 && !watcher->stopping &&
               mutex_wait_until(&watcher->lock, until)) {
        }
    }
    release_and_unlock(watcher);
    return NULL;
}

Watcher *watcher_start(const char *folder, const PathList *files, Error *error) {
    Watcher *watcher = memory_allocate(1, sizeof *watcher);
    watcher->folder = path_from(folder);
    watcher->holders = 2;
    for (int32_t i = 0; i < files->count; i++) {
        file_at(watcher, files->items[i].text)->is_named = true;
    }
    mutex_init(&watcher->lock);
    const int failure = thread_start(NULL, watch, watcher);
    if (failure != 0) {
        error_set(error, _("cannot start a thread to read species files: %s"), strerror(failure));
        watcher->holders = 1;
        watcher_stop(watcher);
        return NULL;
    }
    return watcher;
}

void watcher_stop(Watcher *watcher) {
    if (watcher != NULL) {
        mutex_lock(&watcher->lock);
        watcher->stopping = true;
        release_and_unlock(watcher);
    }
}

void watcher_add(Watcher *watcher, const char *path) {
    mutex_lock(&watcher->lock);
    ARRAY_PUSH(&watcher->added, path_from(path));
    mutex_wake_all(&watcher->lock);
    mutex_unlock(&watcher->lock);
}

bool watcher_take(Watcher *watcher, Reading *reading) {
    mutex_lock(&watcher->lock);
    const bool has_one = watcher->readings.count > 0;
    if (has_one) {
        *reading = watcher->readings.items[0];
        ARRAY_REMOVE(&watcher->readings, 0);
    }
    mutex_unlock(&watcher->lock);
    return has_one;
}
