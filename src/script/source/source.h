/* All the Lua that a species or scenario is made of: its own file, and the modules that it has
 * required.
 *
 * Their lines share one numbering, so that a line alone also tells the file. The main file's lines
 * are as written, and those of module i follow source_line_base(i). */
#ifndef SCRIPT_SOURCE_SOURCE_H
#define SCRIPT_SOURCE_SOURCE_H

#include "base/bytes.h"
#include "base/memory.h"
#include "script/source/module_name.h"

enum {
    SOURCE_MAX_MIB = 1, /* for the main file, and as much again for all its modules */
    SOURCE_MAX_MODULES = 64,
    SOURCE_LINES_PER_FILE = 2000000, /* more than a file of that size can have */
    SOURCE_MAIN_FILE = -1,           /* in place of a module's index */
    SOURCE_NO_MODULE = -2,
};

typedef struct {
    char *name;   /* as it was first required */
    uint64_t key; /* of that name */
    char *file;   /* from the main file's folder, as the disk spells it */
    char *text;
    Bytes original;
} Module;

/* A text is UTF-8 with plain line endings. If the file's bytes differ, they are its `original`. */
typedef struct {
    const char *path; /* for messages */
    const char *text;
    int32_t entry; /* 0 if the text returns the species; or its place in a scenario's `populate` */
    Bytes original;
    ARRAY(Module) modules; /* in the order in which they were first required */
} ScriptSource;

ScriptSource source_copy(const ScriptSource *source);
void source_destroy(ScriptSource *source); /* one that owns its parts, as a copy does */

/* Of all that decides what it does. No path has a part in that. */
uint64_t source_fingerprint(const ScriptSource *source);

/* By a valid name. Its index, or SOURCE_NO_MODULE. */
int32_t source_find_module(const ScriptSource *source, const char *name);

static inline int32_t source_line_base(int32_t module) {
    return (module + 1) * SOURCE_LINES_PER_FILE;
}

static inline const char *source_text(const ScriptSource *source, int32_t module) {
    return module == SOURCE_MAIN_FILE ? source->text : source->modules.items[module].text;
}

typedef struct {
    int32_t module; /* or SOURCE_MAIN_FILE */
    int32_t line;   /* within that file */
} SourcePlace;

/* It takes any number, since a script can forge the start of an error message. */
SourcePlace source_place(const ScriptSource *source, int32_t line);

/* For messages. It looks at no disk. */
Path source_path(const ScriptSource *source, int32_t module);

#endif
