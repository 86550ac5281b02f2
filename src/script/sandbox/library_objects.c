/* `setmetatable`, `getmetatable` and the raw functions. They know only the metatables that the
 * script has set, and to them a frozen table is its contents. So none leads to anything of ours. */
#include "script/meter/prices.h"
#include "script/meter/sparse_keys.h"
#include "script/meter/table_writes.h"
#include "script/sandbox/library.h"
#include "script/sandbox/metatables.h"
#include "script/sandbox/tables.h"

enum { TABLE = 1, METATABLE = 2 }; /* slots */

int library_getmetatable(lua_State *lua) {
    luaL_checkany(lua, TABLE);
    if (metatable_push(lua, TABLE)) {
        metatable_push_field(lua, -1, "__metatable");
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

/* Writing either of them later has no effect. */
static void refuse_collectors_fields(lua_State *lua) {
    if (metatable_push_field(lua, METATABLE, "__gc")) {
        luaL_error(lua, "__gc is not available, since garbage is collected at other times in each "
                        "run: call the function yourself, or use __close");
    }
    if (metatable_push_field(lua, METATABLE, "__mode")) {
        luaL_error(lua, "__mode is not available, since a weak table would lose other entries in "
                        "each run: leave it out, as a turn's tables last only for that turn");
    }
}

/* The globals and the libraries have a metatable of ours, which explains unknown names. */
static bool is_protected(lua_State *lua) {
    const TableNotes *notes = table_notes(lua, TABLE);
    if (notes->is_object) {
        return metamethod_exists(lua, TABLE, "__metatable");
    }
    return !notes->is_frozen && !notes->has_sparse_keys && lua_getmetatable(lua, TABLE);
}

int library_setmetatable(lua_State *lua) {
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    const int type = lua_type(lua, METATABLE);
    luaL_argexpected(lua, type == LUA_TNIL || type == LUA_TTABLE, METATABLE, "nil or table");
    lua_settop(lua, METATABLE);
    if (is_protected(lua)) {
        return luaL_error(lua, "cannot change a protected metatable");
    }
    const bool is_same =
        metatable_push(lua, TABLE) ? lua_rawequal(lua, METATABLE, -1) : type == LUA_TNIL;
    if (!is_same) {
        table_check_writable(lua, TABLE);
        if (type == LUA_TTABLE) {
            refuse_collectors_fields(lua);
        }
        lua_settop(lua, METATABLE);
        metatable_set(lua, TABLE);
    }
    lua_settop(lua, TABLE);
    return 1;
}

int library_rawget(lua_State *lua) {
    table_open(lua, TABLE);
    luaL_checkany(lua, 2);
    lua_settop(lua, 2);
    meter_charge_effort(lua, WORK_TABLES, price_of_finding(lua, 2));
    table_get(lua, TABLE);
    return 1;
}

int library_rawset(lua_State *lua) {
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    luaL_checkany(lua, 2);
    luaL_checkany(lua, 3);
    lua_settop(lua, 3);
    if (table_notes(lua, TABLE)->is_frozen) {
        table_refuse_change(lua);
    } else {
        table_write(lua, TABLE);
    }
    lua_settop(lua, TABLE);
    return 1;
}

int library_rawlen(lua_State *lua) {
    if (!lua_istable(lua, TABLE)) {
        return library_pass_on(lua);
    }
    table_open(lua, TABLE);
    lua_pushinteger(lua, table_length(lua, TABLE));
    return 1;
}

int library_rawequal(lua_State *lua) {
    meter_charge_effort(lua, WORK_COMPARING, price_of_comparing(lua, 1));
    return library_pass_on(lua);
}
