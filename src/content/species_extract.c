#include "content/species_extract.h"

#include "base/draft.h"
#include "base/files.h"
#include "base/message.h"
#include "base/words.h"
#include "content/species_writer.h"
#include "platform/folder.h"
#include "script/brain/script.h"
#include "script/document/source_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FOLDERS = 1000 }; /* that are tried for one species */

typedef struct {
    Path name; /* from the species' folder */
    const void *bytes;
    size_t size;
} OutFile;

typedef ARRAY(OutFile) OutFiles;

bool species_keeps_its_files(const Species *species) {
    return script_source(species) != NULL && script_source(species)->entry == 0;
}

/* The rules for a module's name also make a file's name safe. A save may come from Windows. */
Path species_extracted_name(const Species *species) {
    if (species_keeps_its_files(species)) {
        const char *name = path_name(script_source(species)->path);
        name = strrchr(name, '\\') != NULL ? strrchr(name, '\\') + 1 : name;
        if (module_name_is_valid(name) && name[0] != '-' &&
            words_equal(path_extension(name), "lua")) {
            return path_from(name);
        }
    }
    return species_numbered_path("", species->name, 1);
}

/* The original counts only if it holds the text that the world has been running. */
static OutFile out_file(const char *name, const char *text, const Bytes *original) {
    char *decoded = source_file_decode(name, original, &(Error){0});
    const bool is_true = decoded != NULL && strcmp(decoded, text) == 0;
    free(decoded);
    return is_true ? (OutFile){path_from(name), bytes_data(original), original->size}
                   : (OutFile){path_from(name), text, strlen(text)};
}

/* The main file comes last, so that a running game finds its modules there already. */
static OutFiles list_files(const Species *species) {
    const ScriptSource *source = script_source(species);
    OutFiles files = {0};
    for (int32_t i = 0; i < source->modules.count; i++) {
        const Module *module = &source->modules.items[i];
        ARRAY_PUSH(&files, out_file(module->file, module->text, &module->original));
    }
    ARRAY_PUSH(&files,
               out_file(species_extracted_name(species).text, source->text, &source->original));
    return files;
}

static bool is_link(const char *path) {
    return strcmp(path_follow_links(path).text, path) != 0;
}

static bool holds(const char *path, const OutFile *file) {
    FileBytes found;
    const bool is_same = file_bytes_read(&found, path, SOURCE_MAX_MIB, &(Error){0}) &&
                         found.size == file->size &&
                         memcmp(found.bytes, file->bytes, file->size) == 0;
    free(found.bytes);
    return is_same;
}

/* Whether it can go by that name from the folder, through no link and over no other file. */
static bool has_room(const char *folder, const char *name, const OutFile *file) {
    const Path path = path_join(folder, name);
    bool ok = !is_link(path.text) && (!path_exists(path.text) || holds(path.text, file));
    for (Path above = path_folder(name); ok && above.text[0] != '\0';
         above = path_folder(above.text)) {
        const Path step = path_join(folder, above.text);
        const FileKind kind = file_info(step.text).kind;
        ok = !is_link(step.text) && (kind == FILE_MISSING || kind == FILE_FOLDER);
    }
    return ok;
}

/* The folder itself, or else "big-ant", "big-ant-2" and so on within it. */
static bool choose_home(const char *folder, const char *name, const OutFiles *files, Path *home) {
    for (int32_t number = 0; number <= MOST_FOLDERS; number++) {
        const Path inner =
            number > 0 ? path_stem(species_numbered_path("", name, number).text) : path_from("");
        bool fits = true;
        for (int32_t i = 0; fits && i < files->count; i++) {
            const OutFile *file = &files->items[i];
            fits = has_room(folder, path_join(inner.text, file->name.text).text, file);
        }
        if (fits) {
            *home = path_join(folder, inner.text);
            return true;
        }
    }
    return false;
}

static bool make_folder(Path folder, Error *error) {
    return folder_make(&folder) ||
           error_set(error, _("%s: cannot make this folder: %s"), folder.text, strerror(errno));
}

static void print_bytes(FILE *out, const void *context) {
    const OutFile *file = context;
    fwrite(file->bytes, 1, file->size, out);
}

static bool write_file(const char *path, const OutFile *file, Error *error) {
    return holds(path, file) ||
           (make_folder(path_folder(path), error) &&
            (file_write_new(path, print_bytes, file, error) ||
             error_set(error, _("%s: cannot write it: %s"), path, error->message)));
}

static bool write_originals(const Species *species, const char *folder, Path *written,
                            Error *error) {
    OutFiles files = list_files(species);
    Path home;
    bool ok = choose_home(folder, species->name, &files, &home) ||
              error_set(error, _("%s: every name for \"%s\" is taken here"), folder, species->name);
    for (int32_t i = 0; ok && i < files.count; i++) {
        *written = path_join(home.text, files.items[i].name.text);
        ok = write_file(written->text, &files.items[i], error);
    }
    free(files.items);
    return ok;
}

/* Its bytes are known only once it is written, so a second copy is then removed. */
static bool write_equivalent(const Species *species, const char *folder, Path *written,
                             Error *error) {
    int32_t count = 0;
    do {
        *written = species_numbered_path(folder, species->name, ++count);
    } while (path_exists(written->text) || is_link(written->text));
    if (!make_folder(path_from(folder), error) ||
        !species_write_new(species, written->text, error)) {
        return false;
    }
    for (int32_t number = 1; number < count; number++) {
        const Path earlier = species_numbered_path(folder, species->name, number);
        if (file_bytes_equal(earlier.text, written->text) && remove(written->text) == 0) {
            *written = earlier;
            break;
        }
    }
    return true;
}

bool species_extract(const Species *species, const char *folder, Path *written, Error *error) {
    return (species_keeps_its_files(species) ? write_originals : write_equivalent)(species, folder,
                                                                                   written, error);
}
