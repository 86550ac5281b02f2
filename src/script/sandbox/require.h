/* Lua's `require`, for the modules of one source. They run only while the main file loads, and on
 * its budget. After that it gives what they returned, and loads nothing.
 *
 * Of its failures in loading, pcall catches only a name that gives no module. All others end the
 * load, so that a source which has loaded from the disk loads alike from its copy in a save. */
#ifndef SCRIPT_SANDBOX_REQUIRE_H
#define SCRIPT_SANDBOX_REQUIRE_H

#include "script/meter/meter.h"
#include "script/source/source.h"

typedef enum { FETCH_DONE, FETCH_MISSING, FETCH_FAILED } FetchResult;

/* For a module that has yet to run. It adds that to the source, if need be, and pushes its code on
 * the main thread, with any arguments that go before its name. A fault with no line is put down to
 * the call of `require`. */
typedef FetchResult ModuleFetch(void *context, const char *name, Fault *fault);

typedef enum { MODULE_UNUSED, MODULE_RUNNING, MODULE_HAS_RUN } ModuleState;

/* Set the first four, and leave the rest as zeroes. It must stay where it is. */
typedef struct {
    lua_State *lua;
    const ScriptSource *source;
    ModuleFetch *fetch;
    void *context;
    ModuleState states[SOURCE_MAX_MODULES];
    int values[SOURCE_MAX_MODULES]; /* references */
    bool is_over, has_failed;
    Fault failure;
} Loader;

/* Offers `require`, and then is as sandbox_call for the main file's code. */
bool loader_run(Loader *loader, int argument_count, Fault *fault);

/* Pushes a list of what the modules returned. */
void loader_push_values(const Loader *loader);

/* As sandbox_compile, for the text of that module, or SOURCE_MAIN_FILE: see source.h on lines. */
bool module_compile(lua_State *lua, const char *text, int32_t module, Fault *fault);

#endif
