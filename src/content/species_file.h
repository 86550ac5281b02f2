/* Reads species files, which docs/species.md describes. The caller releases the species.
 * `warnings` may be NULL. */
#ifndef CONTENT_SPECIES_FILE_H
#define CONTENT_SPECIES_FILE_H

#include "base/files.h"
#include "script/brain/script.h"
#include "script/document/document.h"

bool species_from_table(const Value *root, const ScriptSource *source, Species *species,
                        Warnings *warnings, Error *error);
bool species_from_file(const char *path, Species *species, Warnings *warnings, Error *error);
bool species_from_document(const Document *document, Species *species, Warnings *warnings,
                           Error *error);

/* As species_from_file, but a success adds the file and its modules to a world's inputs. */
bool species_from_input(const char *path, PathList *inputs, Species *species, Warnings *warnings,
                        Error *error);
void inputs_add_modules(PathList *inputs, const ScriptSource *source);

/* Whose work a species file is, read from its text, since it may be one that cannot run. Each is
 * the first plain text in quotes that is given for its key, or "". An ancestor's is passed by. */
typedef struct {
    char name[SPECIES_NAME_SIZE], author[SPECIES_NAME_SIZE], diet[SPECIES_NAME_SIZE];
} AuthorLine;

AuthorLine author_line_skim(const char *path);

/* Finds a `think`, or another hook, that the file defines outside its table and never uses. A
 * global one is an error. A local one may have been set aside on purpose, and gets a warning. */
bool check_stray_hooks(const ScriptSource *source, Warnings *warnings, Error *error);

/* Finds a test or wish, such as is_prey, that has no `return`. Its answer would always be no.
 * `root` is the species that the source returned. */
void warn_of_missing_returns(const Value *root, const char *source, Warnings *warnings);

#endif
