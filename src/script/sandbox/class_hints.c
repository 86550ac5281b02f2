#include "script/sandbox/class_hints.h"

#include "base/message.h"

#include <stdio.h>
#include <string.h>

static bool calls_missing_method(const char *message) {
    int length = 0;
    (void)sscanf(message, VERBATIM("attempt to call a nil value (method '%*[^']')%n"), &length);
    return length > 0 && message[length] == '\0';
}

void class_hint_add(Error *cause) {
    const Error plain = *cause;
    if (strcmp(plain.message, VERBATIM("C stack overflow")) == 0) {
        error_set(cause, _("calls go too deep: does a metamethod set itself off without end? It "
                           "can use rawget and rawset instead"));
    } else if (strcmp(plain.message, VERBATIM("attempt to index a nil value (local 'self')")) ==
               0) {
        /* Translators: %s is Lua's own message. */
        error_set(cause, _("%s: call a method with a colon, as in object:name()"), plain.message);
    } else if (calls_missing_method(plain.message)) {
        /* Translators: %s is Lua's own message. */
        error_set(cause,
                  _("%s: is it mistyped? An object from me.memory or DNA needs setmetatable again "
                    "in each turn"),
                  plain.message);
    }
}
