/* Puts the place of a fault, and its traceback, into words. */
#ifndef SCRIPT_SANDBOX_FAULT_TEXT_H
#define SCRIPT_SANDBOX_FAULT_TEXT_H

#include "base/message.h"
#include "script/meter/meter.h"
#include "script/source/source.h"

/* Lua knows a function only by the name that its caller used, and a hook or a tail call has none.
 * So names are read from the definitions. */
typedef struct {
    int32_t line;
    int32_t parameter_count;
    bool takes_varargs;
    const char *name; /* within the source, and not terminated */
    int32_t name_length;
} Definition;

typedef ARRAY(Definition) Definitions;

/* By line. The source must outlive them. */
Definitions definitions_list(const ScriptSource *source);

enum { ANY_PARAMETERS = -1 }; /* for a level's count, if only its first line is known */

/* A line for each level, such as "from lib/base.lua:7 in Base:steer", with paths from the main
 * file's folder. */
Message traceback_text(const Traceback *traceback, const ScriptSource *source,
                       const Definitions *definitions);

/* "path:line". */
Message fault_place(const Fault *fault, const ScriptSource *source);

/* For a fault in loading: its place, its cause, and any traceback through a module. Always false.
 */
bool fault_describe(const Fault *fault, const ScriptSource *source, Error *error);

#endif
