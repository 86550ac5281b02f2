#include "store/save.h"

#include "base/message.h"
#include "base/utf8.h"
#include "base/words.h"
#include "sim/codec/upgrade.h"
#include "sim/core/state.h"
#include "sim/rules/version.h"
#include "store/save_tables.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

SaveDigest save_digest(const Recording *recording, int64_t tick, uint64_t hash) {
    return (SaveDigest){hash, recording_edits(recording),
                        recording->last_tick > tick ? recording->last_tick : tick};
}

void save_clear(Save *save) {
    bytes_clear(&save->label.thumbnail);
    snapshot_release(save->state);
    recording_clear(&save->recording);
    history_destroy(&save->history);
    for (int32_t i = 0; i < save->extras.count; i++) {
        bytes_clear(&save->extras.items[i].data);
    }
    free(save->extras.items);
    *save = (Save){0};
}

Save save_copy(const Save *save) {
    Save copy = {.label = save->label,
                 .state = snapshot_retain(save->state),
                 .recording = recording_copy(&save->recording),
                 .history.version = -1,
                 .engine = save->engine};
    copy.label.thumbnail = (Bytes){0};
    bytes_set(&copy.label.thumbnail, bytes_data(&save->label.thumbnail),
              save->label.thumbnail.size);
    history_copy(&copy.history, &save->history);
    for (int32_t i = 0; i < save->extras.count; i++) {
        const SaveExtra *extra = &save->extras.items[i];
        save_set_extra(&copy, extra->name, bytes_data(&extra->data), extra->data.size);
    }
    return copy;
}

void save_set_state(Save *save, const World *world) {
    snapshot_release(save->state);
    save->state = snapshot_take(world, recording_keyframe_for(&save->recording, world_tick(world)));
    save->engine = ENGINE_VERSION;
    save->label.is_expendable = false;
    save->label.tick = world_tick(world);
    save->label.day = world->rules.day_length > 0 ? world_sky(world).day : 0;
    save->label.alive = world_body_count(world) - world_corpse_count(world);
}

static SaveExtra *find_extra(const Save *save, const char *name) {
    for (int32_t i = 0; i < save->extras.count; i++) {
        if (strcmp(save->extras.items[i].name, name) == 0) {
            return &save->extras.items[i];
        }
    }
    return NULL;
}

void save_set_extra(Save *save, const char *name, const void *data, size_t size) {
    SaveExtra *extra = find_extra(save, name);
    if (extra == NULL) {
        ARRAY_PUSH(&save->extras, (SaveExtra){0});
        extra = &save->extras.items[save->extras.count - 1];
        assert(strlen(name) < sizeof extra->name);
        utf8_copy(extra->name, sizeof extra->name, name);
    }
    bytes_set(&extra->data, data, size);
}

const Bytes *save_extra(const Save *save, const char *name) {
    const SaveExtra *extra = find_extra(save, name);
    return extra != NULL ? &extra->data : NULL;
}

static bool cannot_save(const char *path, Error *error) {
    return error_set(error,
                     database_is_at(path) ? _("%s: cannot save: %s; the previous save is unharmed")
                                          : _("%s: cannot save: %s"),
                     path, error->message);
}

static bool cannot_open(const char *path, Error *error) {
    return error_set(error, _("%s: cannot open: %s"), path, error->message);
}

bool save_write_draft(const Save *save, const char *path, Draft *draft, Error *error) {
    if (save->state->fault != NULL) {
        error_set(error, _("it would not open again, for its %s"), save->state->fault);
        return cannot_save(path, error);
    }
    if (!draft_begin(draft, path, error)) {
        return cannot_save(path, error);
    }
    if (!tables_write(save, draft->path.text, error)) {
        draft_discard(draft);
        return cannot_save(path, error);
    }
    return true;
}

bool save_write(const Save *save, const char *path, Error *error) {
    Draft draft;
    return save_write_draft(save, path, &draft, error) &&
           (draft_commit(&draft, error) || cannot_save(path, error));
}

bool save_can_write(const char *path, Error *error) {
    Draft draft;
    if (!draft_begin(&draft, path, error)) {
        return cannot_save(path, error);
    }
    draft_discard(&draft);
    return true;
}

bool save_read(Save *save, const char *path, Error *error) {
    *save = (Save){0};
    if (!tables_read(save, path, error)) {
        save_clear(save);
        return cannot_open(path, error);
    }
    if (save->engine != ENGINE_VERSION) {
        recording_clear(&save->recording);
        history_cut_after(&save->history, save->state->tick);
    }
    return true;
}

bool save_read_label(SaveLabel *label, const char *path, Error *error) {
    *label = (SaveLabel){0};
    if (!tables_read_label(label, path, error)) {
        bytes_clear(&label->thumbnail);
        *label = (SaveLabel){0};
        return cannot_open(path, error);
    }
    return true;
}

/* The checksums have vouched for the bytes, so the hash is left for a replay to compare: a world
 * that is safe to play is never withheld. */
World *save_restore(const Save *save, const char *path, Plugins plugins, Error *error) {
    World *world = snapshot_restore(save->state, plugins, error);
    if (world != NULL && save->engine < 3 && save_extra(save, SAVE_NEWS_EXTRA) != NULL) {
        upgrade_pets(world, save_extra(save, SAVE_NEWS_EXTRA));
    }
    if (world != NULL) {
        return world;
    }
    if (save->engine > ENGINE_VERSION) { /* which may have more rules, looks or habits */
        error_set(error,
                  _("it needs a newer Terrarium: it was played under version %d of the rules, "
                    "and this is version %d"),
                  save->engine, ENGINE_VERSION);
    }
    cannot_open(path, error);
    return NULL;
}

bool save_is_named(const char *path) {
    return words_equal(path_extension(path), SAVE_EXTENSION) || database_is_at(path);
}

bool world_save(const World *world, const char *path, Error *error) {
    Save save = {0};
    save_set_state(&save, world);
    const bool ok = save_write(&save, path, error);
    save_clear(&save);
    return ok;
}

World *world_load(const char *path, Plugins plugins, Error *error) {
    Save save;
    World *world = save_read(&save, path, error) ? save_restore(&save, path, plugins, error) : NULL;
    save_clear(&save);
    return world;
}
