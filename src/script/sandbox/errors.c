#include "script/sandbox/errors.h"

#include "base/message.h"
#include "script/sandbox/missing_functions.h"
#include "script/sandbox/tokens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool explain_called_field(const char *message, Error *cause) {
    char type[16] = "";
    char role[16] = "";
    char name[64] = "";
    if (sscanf(message, VERBATIM("attempt to call a %15s value (%15s '%63[^']"), type, role,
               name) != 3 ||
        strcmp(type, "nil") == 0 || !text_is_name(name, strlen(name)) ||
        (strcmp(role, "method") != 0 && strcmp(role, "field") != 0)) {
        return false;
    }
    error_set(cause, _("\"%s\" is a field, not a function: write .%s, with a dot and no ( )"), name,
              name);
    return true;
}

void error_explain(const char *message, Error *cause) {
    const MissingFunction *hint = missing_function_in_error(message);
    const char *missing_entry = strstr(message, VERBATIM("a nil value (field 'integer index')"));
    if (hint != NULL) {
        /* Translators: Lua's own message, a function's name, and code to write in its place. */
        error_set(cause,
                  hint->is_loop ? _("%s: Lua 5.4 has no %s, so loop over %s")
                                : _("%s: Lua 5.4 has no %s, so write %s"),
                  message, hint->name, hint->code);
    } else if (missing_entry != NULL) {
        /* Translators: %.*s is Lua's own message, such as "attempt to index a nil value". */
        error_set(cause, _("%.*s: the list has no such entry, and may be empty"),
                  (int)(strchr(missing_entry, '(') - 1 - message), message);
    } else if (!explain_called_field(message, cause)) {
        error_set(cause, "%s", message);
    }
}

const char *error_strip_place(const char *message, int32_t *line) {
    if (strncmp(message, CHUNK_NAME ":", strlen(CHUNK_NAME ":")) != 0) {
        return message;
    }
    char *rest = NULL;
    *line = (int32_t)strtol(message + strlen(CHUNK_NAME ":"), &rest, 10);
    return rest + strspn(rest, ": ");
}
