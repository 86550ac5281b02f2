/* `error`, `pcall` and `xpcall`. A coroutine may yield inside the last two. */
#include "script/meter/instrument.h"
#include "script/meter/prices.h"
#include "script/sandbox/errors.h"
#include "script/sandbox/library.h"
#include "script/sandbox/metatables.h"
#include "script/source/source.h"

/* The level of the stack that the script means, which does not know of metatables.h. */
static int level_meant(lua_State *lua, lua_Integer wanted) {
    enum { LEVEL_EFFORT = 10 };
    int level = 1;
    lua_Debug frame;
    for (; lua_getstack(lua, level, &frame); level++) {
        meter_charge_effort(lua, WORK_ERRORS, LEVEL_EFFORT + level / 2);
        lua_getinfo(lua, "f", &frame);
        wanted -= !metamethod_is_called_by(lua_tocfunction(lua, -1));
        lua_pop(lua, 1);
        if (wanted == 0) {
            break;
        }
    }
    return level;
}

int library_error(lua_State *lua) {
    if (lua_type(lua, 1) == LUA_TSTRING && lua_isinteger(lua, 2) && lua_tointeger(lua, 2) > 1) {
        lua_pushinteger(lua, level_meant(lua, lua_tointeger(lua, 2)));
        lua_replace(lua, 2);
    }
    return library_pass_on(lua);
}

void library_catch_error(lua_State *lua) {
    meter_of(lua)->call.traceback = (Traceback){0};
    int32_t line = 0;
    const char *cause =
        lua_type(lua, -1) == LUA_TSTRING ? error_strip_place(lua_tostring(lua, -1), &line) : "";
    if (line > 0) {
        lua_pushfstring(lua, "line %d: %s", (int)(line % SOURCE_LINES_PER_FILE), cause);
        lua_remove(lua, -2);
    }
}

void library_check_catchable(lua_State *lua, int status, int32_t fragile_depth) {
    const CallUsage *call = &meter_of(lua)->call;
    if (status == LUA_ERRMEM || call->limit != LIMIT_NONE || call->fragile_depth > fragile_depth) {
        lua_error(lua);
    }
}

static void charge_for_error(lua_State *lua, int32_t search_effort) {
    enum { CATCHING_EFFORT = 80, BYTES_PER_EFFORT = 4 };
    const size_t length = lua_type(lua, -1) == LUA_TSTRING ? lua_rawlen(lua, -1) : 0;
    meter_add_effort(meter_of(lua), WORK_ERRORS,
                     CATCHING_EFFORT + (int64_t)length / BYTES_PER_EFFORT + search_effort);
}

void library_charge_unseen_error(lua_State *lua) {
    charge_for_error(lua, meter_of(lua)->costliest_error);
}

/* A message handler, which leaves the message as it is. An error in a C function names that
 * function as its caller knows it. */
static int see_error(lua_State *lua) {
    const int32_t search = instrument_error_effort(lua, 1);
    charge_for_error(lua, search > 0 ? search : instrument_error_effort(lua, 2));
    return 1;
}

/* The stack of a protected call starts with the script's handler or nil, and then our own. */
enum { SCRIPTS_HANDLER = 1, OUR_HANDLER, FUNCTION };
enum { CALL_EFFORT = 4 * PRICE_OF_A_C_CALL };

/* Only the worker has a message handler, which charges for the function that failed. When Lua
 * closes a coroutine, it would take whatever had come to lie in the handler's slot for one. */
static int call_protected(lua_State *lua, int result_count, lua_KFunction finish) {
    const Meter *meter = meter_of(lua);
    const lua_KContext fragile_depth = meter->call.fragile_depth;
    const int status = lua_pcallk(lua, lua_gettop(lua) - FUNCTION, result_count,
                                  lua == meter->worker ? OUR_HANDLER : 0, fragile_depth, finish);
    return finish(lua, status, fragile_depth);
}

/* Whether the call failed. If so, its error is ready for the script. */
static bool has_caught(lua_State *lua, int status, lua_KContext fragile_depth) {
    if (status == LUA_OK || status == LUA_YIELD) {
        return false;
    }
    library_check_catchable(lua, status, (int32_t)fragile_depth);
    if (lua != meter_of(lua)->worker) {
        library_charge_unseen_error(lua);
    }
    library_catch_error(lua);
    return true;
}

static int return_outcome(lua_State *lua, bool ok) {
    const int count = lua_gettop(lua) - OUR_HANDLER;
    meter_charge_effort(lua, WORK_CALLS, 2 * count);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, ok);
    lua_replace(lua, OUR_HANDLER);
    return count + 1;
}

static int finish_handler(lua_State *lua, int status, lua_KContext fragile_depth) {
    has_caught(lua, status, fragile_depth);
    return return_outcome(lua, false);
}

/* The script's handler runs once the stack has unwound. Lua would run it where the error arose,
 * which may be inside the hook, and there nothing counts its instructions. */
static int finish_call(lua_State *lua, int status, lua_KContext fragile_depth) {
    const bool has_failed = has_caught(lua, status, fragile_depth);
    if (!has_failed || lua_isnil(lua, SCRIPTS_HANDLER)) {
        return return_outcome(lua, !has_failed);
    }
    meter_charge_effort(lua, WORK_CALLS, CALL_EFFORT);
    lua_pushvalue(lua, SCRIPTS_HANDLER);
    lua_insert(lua, FUNCTION);
    return call_protected(lua, 1, finish_handler);
}

/* The script's handler is on top, above the function and its arguments. */
static int begin_call(lua_State *lua) {
    meter_spend(lua, WORK_CALLS, TEXT_CHARGE, CALL_EFFORT);
    lua_pushcfunction(lua, see_error);
    lua_rotate(lua, 1, 2);
    return call_protected(lua, LUA_MULTRET, finish_call);
}

int library_pcall(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_pushnil(lua);
    return begin_call(lua);
}

int library_xpcall(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_rotate(lua, 2, -1);
    return begin_call(lua);
}
