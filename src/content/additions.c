#include "content/additions.h"

#include "base/geometry.h"
#include "base/utf8.h"
#include "content/species_file.h"
#include "content/stock.h"
#include "script/brain/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_taken(const Species *others, int32_t count, const char *name) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(others[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

void additions_find_name(Species *species, const Species *others, int32_t count) {
    char stem[SPECIES_NAME_SIZE - sizeof " 2147483647"];
    utf8_copy(stem, sizeof stem, species->name);
    for (int32_t number = 2; is_taken(others, count, species->name); number++) {
        snprintf(species->name, sizeof species->name, "%s %d", stem, number);
    }
}

void additions_rename(Species *species, const Path *path, const Species *others, int32_t count,
                      Warnings *warnings) {
    const Species given = *species;
    additions_find_name(species, others, count);
    if (strcmp(given.name, species->name) != 0 && warnings->count < MAX_WARNINGS) {
        error_set(&warnings->items[warnings->count++],
                  _("%s: warning: this world has a \"%s\" already, so this one is \"%s\""),
                  path->text, given.name, species->name);
    }
}

bool addition_read(Addition *addition, const char *name, const char *assets, const Limits *limits,
                   Warnings *warnings, Error *error) {
    if (!stock_resolve(assets, STOCK_SPECIES, name, "", &addition->path, error) ||
        !species_from_file(addition->path.text, &addition->species, warnings, error)) {
        return false;
    }
    addition->is_stock = strpbrk(name, "./") == NULL;
    if (!limits_check(limits, &addition->species, name, error)) {
        species_release(&addition->species);
        return false;
    }
    return true;
}

typedef struct {
    Additions *additions;
    const char *assets;
    const Limits *limits;
    Finds finds;         /* so far */
    Warnings remarks;    /* on the files that could be read */
    ARRAY(Error) causes; /* of those in folders that could not */
} Reader;

static bool take(Reader *reader, const char *name, Error *error) {
    Addition addition;
    if (!addition_read(&addition, name, reader->assets, reader->limits, &reader->remarks, error)) {
        return false;
    }
    ARRAY_PUSH(reader->additions, addition);
    return true;
}

static bool take_folder(Reader *reader, const char *folder, Error *error) {
    Finds *finds = &reader->finds;
    const int32_t first = finds->count;
    entries_search(folder, finds, &(Strays){0});
    if (finds->count > ENTRIES_MAX) {
        return error_set(error, _("%s: this folder has more than %d species files"), folder,
                         ENTRIES_MAX);
    }
    for (int32_t i = first; i < finds->count; i++) {
        const Find *find = &finds->items[i];
        Error cause;
        if (!entries_include(finds, first, find->path.text) &&
            !(entries_check(find, &cause) && take(reader, find->path.text, &cause))) {
            ARRAY_PUSH(&reader->causes, cause);
        }
    }
    return true;
}

/* A built-in name goes before a folder of that name. */
static bool take_named(Reader *reader, const char *name, Error *error) {
    Path path;
    if (!stock_resolve(reader->assets, STOCK_SPECIES, name, "", &path, error)) {
        return false;
    }
    if (file_info(path.text).kind == FILE_FOLDER) {
        return take_folder(reader, path.text, error);
    }
    ARRAY_PUSH(&reader->finds, (Find){.path = path});
    return take(reader, name, error);
}

/* The files that were left out come first, and are at least counted. */
static void report(const Reader *reader, Warnings *warnings) {
    warnings->count = int_min(warnings->count, MAX_WARNINGS - int_min(reader->causes.count, 2));
    for (int32_t i = 0; i < reader->causes.count && warnings->count < MAX_WARNINGS; i++) {
        const int32_t left = reader->causes.count - i;
        Error *warning = &warnings->items[warnings->count++];
        if (warnings->count == MAX_WARNINGS && left > 1) {
            error_set(warning,
                      PLURAL("terrarium: warning: %d more file is left out",
                             "terrarium: warning: %d more files are left out", left),
                      left);
        } else {
            /* Translators: a message such as "ann.lua:3: unfinished string". */
            error_set(warning, _("%s (this file is left out)"), reader->causes.items[i].message);
        }
    }
    for (int32_t i = 0; i < reader->remarks.count && warnings->count < MAX_WARNINGS; i++) {
        warnings->items[warnings->count++] = reader->remarks.items[i];
    }
}

bool additions_read(Additions *additions, const WorldOptions *options, const Limits *limits,
                    Warnings *warnings, Error *error) {
    Reader reader = {.additions = additions, .assets = options->assets, .limits = limits};
    bool ok = true;
    for (int32_t i = 0; ok && i < options->addition_count; i++) {
        ok = take_named(&reader, options->additions[i], error);
    }
    if (ok && additions->count == 0 && reader.causes.count > 0) {
        *error = reader.causes.items[0];
        ok = false;
    }
    report(&reader, warnings);
    free(reader.finds.items);
    free(reader.causes.items);
    return ok;
}

void addition_list_modules(const Addition *addition, PathList *inputs) {
    const ScriptSource *source = script_source(&addition->species);
    if (source != NULL) {
        inputs_add_modules(inputs, source);
    }
}

void additions_destroy(Additions *additions) {
    for (int32_t i = 0; i < additions->count; i++) {
        species_release(&additions->items[i].species);
    }
    free(additions->items);
}

void additions_list_files(const Additions *additions, PathList *files) {
    for (int32_t i = 0; i < additions->count; i++) {
        if (!additions->items[i].is_stock) {
            ARRAY_PUSH(files, additions->items[i].path);
        }
    }
}
