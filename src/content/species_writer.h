/* Writes a species as an ordinary species file. If it has no code, the file's last line is a
 * checksum of the rest, by which one that nobody has edited since is known. */
#ifndef CONTENT_SPECIES_WRITER_H
#define CONTENT_SPECIES_WRITER_H

#include "platform/path.h"
#include "terrarium/error.h"
#include "terrarium/species.h"

/* "Ann's Hopper" gives "ann-s-hopper". Of ASCII it keeps the letters, the digits and `also_kept`,
 * so that it needs no quotes in a shell. The fallback is for a name of which nothing is left. */
Path species_file_stem(const char *name, const char *also_kept, const char *fallback);

/* A path in the folder that no file has yet. "Big Ant" gives big-ant.lua, then big-ant-2.lua. */
Path species_new_path(const char *folder, const char *name);

/* One of those, from 1, whether or not it is taken. */
Path species_numbered_path(const char *folder, const char *name, int32_t number);

/* Whether the file is exactly as species_write left it. */
bool species_is_untouched(const char *path);

/* Makes the file, or replaces an untouched one. It writes no code. After a failure, all is as it
 * was. */
bool species_write(const Species *species, const char *path, Error *error);

/* False for an animal whose brain is neither the instinct nor a script. */
bool species_can_be_written(const Species *species);

/* Makes a file that also holds a script's source, on the same lines as before, and then its
 * modules. It replaces none. */
bool species_write_new(const Species *species, const char *path, Error *error);

#endif
