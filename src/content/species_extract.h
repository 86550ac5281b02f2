/* Writes a species of a world out as the files that it came from. It may be a stranger's. */
#ifndef CONTENT_SPECIES_EXTRACT_H
#define CONTENT_SPECIES_EXTRACT_H

#include "platform/path.h"
#include "terrarium/error.h"
#include "terrarium/species.h"

/* False for one with no code, and for one that was written inline in a scenario. */
bool species_keeps_its_files(const Species *species);

/* The name that its file will have, if that is free. */
Path species_extracted_name(const Species *species);

/* Writes the files that it keeps, byte for byte, or else one file that gives the same species. It
 * replaces nothing, and writes only within the folder, which it makes. A file that is there already
 * with the same bytes will do; any other makes it take a folder or a name of its own. */
bool species_extract(const Species *species, const char *folder, Path *written, Error *error);

#endif
