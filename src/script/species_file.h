/* Reads species files, which docs/species.md describes. The caller releases the species.
 * `warnings` may be NULL. */
#ifndef SCRIPT_SPECIES_FILE_H
#define SCRIPT_SPECIES_FILE_H

#include "script/document.h"
#include "script/script.h"

bool species_from_table(const Value *root, const ScriptSource *source, Species *species,
                        Warnings *warnings, Error *error);
bool species_from_file(const char *path, Species *species, Warnings *warnings, Error *error);
bool species_from_document(const Document *document, Species *species, Warnings *warnings,
                           Error *error);

#endif
