/* The calls of Lua functions that were in progress when an error struck. */
#ifndef SCRIPT_METER_TRACEBACK_H
#define SCRIPT_METER_TRACEBACK_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

/* Of more levels, it keeps so many of the innermost and of the outermost. */
enum { TRACEBACK_INNER = 5, TRACEBACK_OUTER = 3 };
enum { TRACEBACK_LEVELS = TRACEBACK_INNER + TRACEBACK_OUTER };

typedef struct {
    int32_t line;       /* that it had come to */
    int32_t first_line; /* of its function */
    int32_t parameter_count;
    bool takes_varargs;
    bool is_tail_call; /* so Lua has forgotten its caller */
} TraceLevel;

typedef struct {
    int32_t count, omitted;
    TraceLevel levels[TRACEBACK_LEVELS]; /* from the innermost */
} Traceback;

/* Adds a level outside all the others. */
void traceback_add(Traceback *traceback, TraceLevel level);

/* Adds those of a coroutine that an error has ended, which keeps its stack. Returns the depth of
 * that stack. It allocates nothing. */
int32_t traceback_add_stack(Traceback *traceback, lua_State *lua);

#endif
