/* What `require` takes: "lib.base", or "lib/base", for lib/base.lua. Names that differ only in
 * letter case, or in how Unicode composes their letters, are one name, as on Windows and macOS. */
#ifndef SCRIPT_SOURCE_MODULE_NAME_H
#define SCRIPT_SOURCE_MODULE_NAME_H

#include "platform/path.h"

enum { MODULE_NAME_SIZE = 128 }; /* bytes of UTF-8, with the terminator */

/* No valid name leads out of a folder, and every system allows its characters in a file's name. */
bool module_name_is_valid(const char *name);

/* Of a valid name, as it is spelled. */
Path module_name_to_file(const char *name);

/* Whether two paths name one file, if case and composition are ignored. */
bool module_files_match(const char *a, const char *b);

/* The same for all spellings of a valid name. */
uint64_t module_name_key(const char *name);

#endif
