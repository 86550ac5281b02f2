#include "script/sandbox/require.h"

#include "base/geometry.h"
#include "base/message.h"
#include "platform/c_locale.h"
#include "script/meter/bytecode.h"
#include "script/sandbox/errors.h"
#include "script/sandbox/sandbox.h"

#include <assert.h>
#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

/* In instructions. */
enum {
    REQUIRE_CHARGE = 60,
    CHARGE_PER_BYTE = 4,   /* of the name, which is folded */
    SEARCH_CHARGE = 20000, /* for looking on the disk, and as much where there is no need to */
};

/* ---- Compiling */

/* NOLINTNEXTLINE(misc-no-recursion): Lua nests under 200 functions */
static void shift_lines(Prototype *function, int32_t base) {
    function->first_line += base;
    for (int32_t i = 0; i < function->code.count; i++) {
        function->code.items[i].line += base;
    }
    for (int32_t i = 0; i < function->children.count; i++) {
        shift_lines(&function->children.items[i], base);
    }
}

static int write_chunk(lua_State *lua, const void *bytes, size_t size, void *writer) {
    (void)lua;
    wire_write(writer, bytes, size);
    return 0;
}

/* Replaces the function on top with one that has other line numbers, and the same upvalues. */
static void renumber(lua_State *lua, int32_t base) {
    WireWriter plain = {0};
    WireWriter shifted = {0};
    lua_dump(lua, write_chunk, &plain, false);
    Bytecode bytecode = bytecode_read(plain.data, plain.size);
    shift_lines(&bytecode.main, base);
    bytecode_write(&bytecode, &shifted);
    const int status =
        luaL_loadbufferx(lua, (const char *)shifted.data, shifted.size, "=" CHUNK_NAME, "b");
    assert(status == LUA_OK);
    (void)status;
    for (int number = 1; number <= bytecode.main.upvalues.count; number++) {
        lua_upvaluejoin(lua, -1, number, -2, number);
    }
    lua_remove(lua, -2);
    bytecode_destroy(&bytecode);
    free(plain.data);
    free(shifted.data);
}

bool module_compile(lua_State *lua, const char *text, int32_t module, Fault *fault) {
    const bool ok = sandbox_compile(lua, text, fault);
    if (module != SOURCE_MAIN_FILE && ok) {
        renumber(lua, source_line_base(module));
    } else if (module != SOURCE_MAIN_FILE) {
        fault->line = source_line_base(module) + int_max(1, fault->line);
    }
    return ok;
}

/* ---- require */

/* Compiling starts accounts of its own, so those of the load are set aside meanwhile. */
static FetchResult fetch(Loader *loader, const char *name) {
    Meter *meter = meter_of(loader->lua);
    const CallUsage call = meter->call;
    const CLocale locale = c_locale_enter_global(); /* for the language of messages */
    meter->is_running = false;
    loader->failure.line = 0;
    const FetchResult result = loader->fetch(loader->context, name, &loader->failure);
    c_locale_leave(locale);
    meter->call = call;
    meter->is_running = true;
    return result;
}

static int refuse_missing(lua_State *lua, const char *name) {
    const char *ending = strrchr(name, '.');
    if (ending != NULL && module_files_match(ending, ".lua")) {
        return luaL_error(lua, "there is no module \"%s\": leave out the \"%s\"", name, ending);
    }
    return luaL_error(lua, "there is no module \"%s\": the species file's folder has no %s", name,
                      module_name_to_file(name).text);
}

/* Modules are numbered as they start, so those still running from that one on form the circle. */
static int refuse_circle(lua_State *lua, const Loader *loader, int32_t first) {
    const Module *modules = loader->source->modules.items;
    Message circle = {""};
    for (int32_t i = first; i < loader->source->modules.count; i++) {
        if (loader->states[i] == MODULE_RUNNING) {
            circle = message_format("%s%s > ", circle.text, modules[i].name);
        }
    }
    return luaL_error(lua, "modules require each other in a circle: %s%s", circle.text,
                      modules[first].name);
}

static int run_module(lua_State *lua, Loader *loader, const char *name) {
    const int below = lua_gettop(loader->lua);
    const FetchResult result = loader->has_failed ? FETCH_FAILED : fetch(loader, name);
    if (result == FETCH_MISSING) {
        return refuse_missing(lua, name);
    }
    sandbox_enter_fragile(lua);
    if (result == FETCH_FAILED) {
        loader->has_failed = true;
        lua_pushnil(lua);
        return lua_error(lua);
    }
    const int32_t module = source_find_module(loader->source, name);
    const int count = lua_gettop(loader->lua) - below;
    loader->states[module] = MODULE_RUNNING;
    lua_xmove(loader->lua, lua, count);
    lua_pushvalue(lua, 1);
    lua_call(lua, count, 1);
    if (lua_isnil(lua, -1)) {
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    loader->values[module] = luaL_ref(lua, LUA_REGISTRYINDEX);
    loader->states[module] = MODULE_HAS_RUN;
    sandbox_leave_fragile(lua);
    return 1;
}

static bool is_library(const char *name) {
    static const char *const LIBRARIES[] = {"coroutine", "math", "string", "table", "utf8"};
    for (int32_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        if (strcmp(name, LIBRARIES[i]) == 0) {
            return true;
        }
    }
    return false;
}

static int require(lua_State *lua) {
    Loader *loader = lua_touserdata(lua, lua_upvalueindex(1));
    luaL_checktype(lua, 1, LUA_TSTRING);
    size_t length = 0;
    const char *name = lua_tolstring(lua, 1, &length);
    meter_charge(lua, WORK_CALLS, REQUIRE_CHARGE + CHARGE_PER_BYTE * (int64_t)length);
    if (is_library(name)) {
        lua_getglobal(lua, name);
        return 1;
    }
    if (!module_name_is_valid(name)) {
        return luaL_error(lua, "require takes a name such as \"lib.base\", for lib/base.lua in the "
                               "species file's folder, and cannot leave that folder");
    }
    const int32_t module = source_find_module(loader->source, name);
    const ModuleState state = module != SOURCE_NO_MODULE ? loader->states[module] : MODULE_UNUSED;
    if (state == MODULE_HAS_RUN) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, loader->values[module]);
        return 1;
    }
    if (loader->is_over) {
        return luaL_error(lua, "a turn cannot load \"%s\": require it at the top of the file",
                          name);
    }
    if (state == MODULE_RUNNING) {
        return refuse_circle(lua, loader, module);
    }
    meter_charge(lua, WORK_CALLS, SEARCH_CHARGE);
    return run_module(lua, loader, name);
}

bool loader_run(Loader *loader, int argument_count, Fault *fault) {
    lua_pushlightuserdata(loader->lua, loader);
    lua_pushcclosure(loader->lua, require, 1);
    lua_setglobal(loader->lua, "require");
    const bool ok = sandbox_call(loader->lua, argument_count, fault);
    loader->is_over = true;
    if (loader->has_failed) {
        fault->cause = loader->failure.cause;
        fault->line = loader->failure.line > 0 ? loader->failure.line : fault->line;
    }
    return ok && !loader->has_failed;
}

void loader_push_values(const Loader *loader) {
    lua_newtable(loader->lua);
    for (int32_t i = 0, count = 0; i < loader->source->modules.count; i++) {
        if (loader->states[i] == MODULE_HAS_RUN) {
            lua_rawgeti(loader->lua, LUA_REGISTRYINDEX, loader->values[i]);
            lua_rawseti(loader->lua, -2, ++count);
        }
    }
}
