#include "ui/model/save_folders.h"

#include "base/files.h"
#include "base/words.h"
#include "platform/folder.h"
#include "platform/process.h"
#include "store/save.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define AUTOSAVE_PREFIX "auto-"

enum { AUTOSAVE_DIGITS = 16 };

static const char NAMED_FOLDER[] = "saves";
static const char AUTOSAVE_FOLDER[] = "autosaves";

bool named_save_path(const char *title, Path *path, Error *error) {
    char name[SAVE_TITLE_SIZE + sizeof SAVE_EXTENSION];
    snprintf(name, sizeof name, "%.*s." SAVE_EXTENSION, SAVE_TITLE_SIZE - 1, title);
    for (char *letter = name; *letter != '\0'; letter++) {
        if (strchr("/\\:*?\"<>|", *letter) != NULL || (letter == name && *letter == '.')) {
            *letter = '_';
        }
    }
    const bool has_folder = data_folder(NAMED_FOLDER, path, error);
    *path = path_join(path->text, name);
    return has_folder;
}

bool new_autosave_path(Path *path, Error *error) {
    char name[64];
    snprintf(name, sizeof name, AUTOSAVE_PREFIX "%016" PRIx64 "." SAVE_EXTENSION,
             process_unique_number());
    const bool has_folder = data_folder(AUTOSAVE_FOLDER, path, error);
    *path = has_folder ? path_join(path->text, name) : path_from("");
    return has_folder;
}

static bool has_autosave_name(const char *name) {
    const size_t prefix = strlen(AUTOSAVE_PREFIX);
    return strncmp(name, AUTOSAVE_PREFIX, prefix) == 0 &&
           strspn(name + prefix, "0123456789abcdef") == AUTOSAVE_DIGITS &&
           strcmp(name + prefix + AUTOSAVE_DIGITS, "." SAVE_EXTENSION) == 0;
}

static bool is_in_folder(const char *path, const char *name) {
    Path folder;
    return data_folder(name, &folder, &(Error){0}) &&
           path_same_file(path_folder(path_resolve(path).text).text, folder.text);
}

bool is_autosave_path(const char *path) {
    return has_autosave_name(path_name(path)) && is_in_folder(path, AUTOSAVE_FOLDER);
}

bool is_named_save_path(const char *path) {
    return path[0] != '\0' && is_in_folder(path, NAMED_FOLDER);
}

static void list_folder(SaveFiles *files, const char *name) {
    Path folder;
    data_folder(name, &folder, &(Error){0});
    FolderList list = folder_list(folder.text, FOLDER_VISIBLE);
    for (Path path; folder_next(&list, &path);) {
        const FileInfo info = file_info(path.text);
        if (info.kind == FILE_PLAIN && words_equal(path_extension(path.text), SAVE_EXTENSION)) {
            const bool is_autosave =
                name == AUTOSAVE_FOLDER && has_autosave_name(path_name(path.text));
            ARRAY_PUSH(files, (SaveFile){path, info.written, info.size, is_autosave});
        }
    }
}

static int compare_ages(const void *first, const void *second) {
    const double a = ((const SaveFile *)first)->written;
    const double b = ((const SaveFile *)second)->written;
    return (a < b) - (a > b);
}

SaveFiles save_files_list(void) {
    SaveFiles files = {0};
    list_folder(&files, NAMED_FOLDER);
    list_folder(&files, AUTOSAVE_FOLDER);
    if (files.count > 0) {
        qsort(files.items, (size_t)files.count, sizeof *files.items, compare_ages);
    }
    return files;
}

static bool is_expendable(const SaveFile *file) {
    SaveLabel label;
    const bool is_read = save_read_label(&label, file->path.text, &(Error){0});
    bytes_clear(&label.thumbnail);
    return is_read && label.is_expendable;
}

int64_t autosaves_prune(const char *spared) {
    SaveFiles files = save_files_list();
    int64_t total = 0;
    int64_t expendable_bytes = 0;
    int32_t expendable_count = 0;
    for (int32_t i = 0; i < files.count; i++) {
        const SaveFile *file = &files.items[i];
        if (!file->is_autosave) {
            continue;
        }
        if (strcmp(file->path.text, spared) != 0 && is_expendable(file)) {
            if (expendable_count == EXPENDABLE_KEPT ||
                expendable_bytes + file->size > EXPENDABLE_CAP) {
                remove(file->path.text);
                continue;
            }
            expendable_count++;
            expendable_bytes += file->size;
        }
        total += file->size;
    }
    free(files.items);
    return total;
}
