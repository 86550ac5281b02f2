/* Reads a file of Lua. */
#ifndef SCRIPT_DOCUMENT_SOURCE_FILE_H
#define SCRIPT_DOCUMENT_SOURCE_FILE_H

#include "base/bytes.h"
#include "base/files.h"

/* As text_file_read. If the file's bytes are not just that text, they are put in `original`. */
char *source_file_read(const char *path, Bytes *original, Error *error);

/* The text that a file with these bytes would have, for the caller to free; or NULL. */
char *source_file_decode(const char *path, const Bytes *bytes, Error *error);

#endif
