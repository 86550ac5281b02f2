#include "ui/model/save_list.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "ui/model/followed_files.h"

#include <stdlib.h>
#include <string.h>

/* One that the player has renamed goes by its file's name. */
static bool bears_its_title(const SaveEntry *entry) {
    Path usual;
    return entry->label.title[0] != '\0' &&
           (entry->file.is_autosave || (named_save_path(entry->label.title, &usual, &(Error){0}) &&
                                        strcmp(usual.text, entry->file.path.text) == 0));
}

/* It is not always the newest file, nor in either folder. */
static void put_last_played_first(SaveFiles *files) {
    SaveFile last = {0};
    if (!followed_file_recall(LAST_WORLD_KEY, &last.path)) {
        return;
    }
    for (int32_t i = files->count - 1; i >= 0; i--) {
        if (path_same_file(files->items[i].path.text, last.path.text)) {
            last = files->items[i];
            ARRAY_REMOVE(files, i);
        }
    }
    ARRAY_INSERT(files, 0, last);
}

uint64_t save_list_world_of(const SaveLabel *label, const char *path) {
    if (label->identity.world != 0) {
        return label->identity.world;
    }
    const uint64_t figures = hash_add((uint64_t)label->tick, (uint64_t)label->alive);
    return hash_text(figures, path_resolve(path).text);
}

static SaveEntry read_entry(const SaveFile *file) {
    SaveEntry entry = {.file = *file};
    const char *path = file->path.text;
    save_read_label(&entry.label, path, &entry.error);
    bytes_clear(&entry.label.thumbnail);
    entry.label.identity.world = save_list_world_of(&entry.label, path);
    if (!bears_its_title(&entry)) {
        utf8_copy_line(entry.label.title, SAVE_TITLE_SIZE, path_stem(path).text);
    }
    return entry;
}

#define HIGHER_FIRST(a, b) (((a) < (b)) - ((a) > (b)))

/* A file's time counts last, since a copied folder or a clock that was set back upsets it. */
static int compare_copies(const void *first, const void *second) {
    const SaveEntry *a = first;
    const SaveEntry *b = second;
    const int orders[] = {
        HIGHER_FIRST(a->label.identity.world, b->label.identity.world),
        HIGHER_FIRST(b->label.is_old_future, a->label.is_old_future),
        HIGHER_FIRST(a->label.identity.revision, b->label.identity.revision),
        HIGHER_FIRST(a->label.tick, b->label.tick),
    };
    for (int32_t i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return HIGHER_FIRST(a->file.written, b->file.written);
}

static bool is_named(const SaveEntry *entry) {
    return save_entry_is_readable(entry) &&
           (entry->label.identity.is_named || !entry->file.is_autosave);
}

static int compare_worlds(const void *first, const void *second) {
    const SaveEntry *a = ((const SavedWorld *)first)->copies;
    const SaveEntry *b = ((const SavedWorld *)second)->copies;
    return is_named(a) != is_named(b) ? HIGHER_FIRST(is_named(a), is_named(b))
                                      : HIGHER_FIRST(a->file.written, b->file.written);
}

static void gather_worlds(SaveList *list) {
    if (list->entries.count == 0) {
        return;
    }
    qsort(list->entries.items, (size_t)list->entries.count, sizeof(SaveEntry), compare_copies);
    for (int32_t i = 0; i < list->entries.count; i++) {
        const SaveEntry *entry = &list->entries.items[i];
        if (i == 0 || entry->label.identity.world != entry[-1].label.identity.world) {
            ARRAY_PUSH(&list->worlds, (SavedWorld){entry, 0});
        }
        list->worlds.items[list->worlds.count - 1].count++;
    }
    qsort(list->worlds.items, (size_t)list->worlds.count, sizeof(SavedWorld), compare_worlds);
}

const SavedWorld *save_list_find(const SaveList *list, uint64_t world) {
    for (int32_t i = 0; i < list->worlds.count; i++) {
        if (list->worlds.items[i].copies->label.identity.world == world) {
            return &list->worlds.items[i];
        }
    }
    return NULL;
}

SaveList save_list_read(bool wants_last) {
    SaveList list = {.wants_last = wants_last};
    SaveFiles files = save_files_list();
    if (wants_last) {
        put_last_played_first(&files);
    }
    uint64_t last_world = 0;
    for (int32_t i = 0; i < files.count; i++) {
        const SaveEntry entry = read_entry(&files.items[i]);
        if (i == 0) {
            list.passed_over = entry.error;
        }
        if (last_world == 0 && save_entry_is_readable(&entry)) {
            last_world = entry.label.identity.world;
        }
        list.autosaves_size += entry.file.is_autosave ? entry.file.size : 0;
        ARRAY_PUSH(&list.entries, entry);
    }
    free(files.items);
    gather_worlds(&list);
    const SavedWorld *last = save_list_find(&list, last_world);
    list.last = last != NULL ? last->copies : NULL;
    return list;
}

void save_list_destroy(SaveList *list) {
    free(list->entries.items);
    free(list->worlds.items);
}

static void read_listing(void *data) {
    SaveList *list = data;
    *list = save_list_read(list->wants_last);
}

static void destroy_listing(void *data) {
    save_list_destroy(data);
    free(data);
}

BackgroundJob *save_list_start_reading(bool wants_last) {
    SaveList *list = memory_allocate(1, sizeof *list);
    list->wants_last = wants_last;
    return background_job_start(read_listing, destroy_listing, list);
}
