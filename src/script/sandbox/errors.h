/* Puts the errors of Lua that newcomers meet most into plain words. */
#ifndef SCRIPT_SANDBOX_ERRORS_H
#define SCRIPT_SANDBOX_ERRORS_H

#include "base/message.h"
#include "script/meter/meter.h"

/* `message` is Lua's, without its place. One that needs no advice is copied as it is. */
void error_explain(const char *message, Error *cause);

#define SYNTAX_NO_RETURN _("the file must return a table: write it as return { name = ..., ... }")
#define SYNTAX_BACKSLASH _("in quotes, write a backslash as \\\\, or in a path use /")

/* Rewords the fault that compiling the source gave, if it is a common one. */
void syntax_explain(const char *source, Fault *fault);

/* Lua puts this before a line number, which also tells the file: see source.h. Paths are added
 * later, since Lua would shorten them. */
#define CHUNK_NAME "chunk"

/* What follows the place in one of Lua's messages. Sets the line only if it starts with one. */
const char *error_strip_place(const char *message, int32_t *line);

#endif
