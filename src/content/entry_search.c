#include "content/entry_search.h"

#include "base/message.h"
#include "base/words.h"
#include "content/file_role.h"
#include "content/species_file.h"
#include "platform/folder.h"

#include <stdlib.h>
#include <string.h>

/* Some editors add ".txt". */
static bool is_lua_name(const char *name) {
    const Path stem = path_stem(name);
    return words_equal(path_extension(words_equal(path_extension(name), "txt") ? stem.text : name),
                       "lua");
}

static bool is_folder(const char *path) {
    return file_info(path).kind == FILE_FOLDER;
}

static void note_stray(Strays *strays, const Path *path, bool is_module) {
    if (strays->count < STRAYS_MOST_NAMED) {
        strays->is_module[strays->count] = is_module;
        strays->first[strays->count] = *path;
    }
    strays->count++;
}

static bool is_backup_or_notes(const char *name) {
    static const char *const ENDINGS[] = {"~", ".bak", ".orig", ".md", ".html"};
    const size_t length = strlen(name);
    for (int32_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const size_t ending = strlen(ENDINGS[i]);
        if (length >= ending && words_equal(name + length - ending, ENDINGS[i])) {
            return true;
        }
    }
    return false;
}

/* Hidden files are left out, and links to folders are not followed. */
static void search_folder(const char *path, PathList *folders, Finds *finds, Strays *strays) {
    FolderList list = folder_list(path, FOLDER_VISIBLE);
    if (list.failure != 0) {
        ARRAY_PUSH(finds, (Find){.path = path_from(path), .failure = list.failure});
    }
    for (Path inner; folder_next(&list, &inner);) {
        if (finds->count > ENTRIES_MAX) {
            continue;
        }
        if (is_folder(inner.text) && strcmp(path_follow_links(inner.text).text, inner.text) == 0) {
            ARRAY_PUSH(folders, inner);
        } else if (is_lua_name(inner.text)) {
            ARRAY_PUSH(finds, (Find){.path = inner});
        } else if (!is_backup_or_notes(inner.text) &&
                   author_line_skim(inner.text).diet[0] != '\0') {
            ARRAY_PUSH(finds, (Find){.path = inner, .is_misnamed = true});
        } else {
            note_stray(strays, &inner, false);
        }
    }
}

static int compare_finds(const void *a, const void *b) {
    return strcmp(((const Find *)a)->path.text, ((const Find *)b)->path.text);
}

void entries_leave_out_modules(Finds *finds, int32_t first, Strays *strays) {
    if (finds->count > ENTRIES_MAX) { /* they will be refused */
        return;
    }
    ModuleUses uses = {0};
    for (int32_t i = first; i < finds->count; i++) {
        module_uses_add(&uses, finds->items[i].path.text);
    }
    FileRole *roles = memory_allocate((size_t)finds->count, sizeof *roles);
    bool has_species = false;
    for (int32_t i = first; i < finds->count; i++) {
        roles[i] = file_role(&uses, finds->items[i].path.text);
        has_species = has_species || roles[i] == FILE_IS_SPECIES;
    }
    int32_t kept = first;
    for (int32_t i = first; i < finds->count; i++) {
        if (roles[i] == FILE_IS_SPECIES || !has_species) {
            finds->items[kept++] = finds->items[i];
        } else if (roles[i] == FILE_IS_UNUSED_MODULE ||
                   author_line_skim(finds->items[i].path.text).diet[0] != '\0') {
            note_stray(strays, &finds->items[i].path, true);
        }
    }
    finds->count = kept;
    free(roles);
    free(uses.items);
}

void entries_search(const char *name, Finds *finds, Strays *strays) {
    const int32_t first = finds->count;
    PathList folders = {0};
    if (is_folder(name)) {
        ARRAY_PUSH(&folders, path_from(name));
    }
    while (folders.count > 0) {
        const Path folder = folders.items[--folders.count];
        search_folder(folder.text, &folders, finds, strays);
    }
    free(folders.items);
    entries_leave_out_modules(finds, first, strays);
    if (finds->count == first) {
        ARRAY_PUSH(finds, (Find){.path = path_from(name)});
    }
    qsort(&finds->items[first], (size_t)(finds->count - first), sizeof(Find), compare_finds);
}

bool entries_check(const Find *find, Error *error) {
    if (find->is_misnamed) {
        return error_set(error, _("%s: this looks like a species, but its name must end in .lua"),
                         find->path.text);
    }
    return !is_folder(find->path.text) ||
           error_set(error, "%s: %s", find->path.text,
                     find->failure != 0 ? strerror(find->failure)
                                        : _("this folder has no .lua files"));
}

bool entries_include(const Finds *finds, int32_t count, const char *path) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(finds->items[i].path.text, path) == 0) {
            return true;
        }
    }
    return false;
}
