/* Where a Lua source writes its tables and their keys.
 *
 * A table does not remember its lines, and messages need them. So the outline numbers the
 * source's constructors, and makes a copy of it in which each `{...}` reads `(_mark(n, {...}))`.
 * Running the copy tells which constructor made which table, even in a loop or a function. */
#ifndef SCRIPT_DOCUMENT_OUTLINE_H
#define SCRIPT_DOCUMENT_OUTLINE_H

#include "script/source/source.h"

#include <stdint.h>

enum { OUTLINE_ASSIGNED = -1 }; /* stands for a constructor, for the key in `a.key = 1` */

typedef struct {
    int32_t constructor;
    int64_t position; /* in a list, from 1; or 0 for a key with a name */
    const char *name; /* not terminated */
    int32_t name_length;
    int32_t line;
} OutlineKey;

/* All zeroes is empty. Its lines are numbered as in source.h. */
typedef struct {
    ARRAY(int32_t) constructor_lines;
    ARRAY(OutlineKey) keys;
} Outline;

/* Adds the text of that module, or of SOURCE_MAIN_FILE, which must compile and outlive the outline.
 * Gives its marked copy, for the caller to free: a chunk that returns the text as a function, whose
 * first argument is _mark. */
char *outline_add(Outline *outline, const char *text, int32_t module);
void outline_destroy(Outline *outline);

/* The line of a key, given its name or else "" and its position. 0 if it is not written there. */
int32_t outline_key_line(const Outline *outline, int32_t constructor, const char *name,
                         int64_t position);

/* A key that its constructor has already given, or NULL. The element before it is that other. */
const OutlineKey *outline_repeated_key(const Outline *outline);

#endif
