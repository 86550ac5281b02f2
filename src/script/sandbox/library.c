#include "script/sandbox/library.h"

#include "base/memory.h"
#include "base/words.h"
#include "script/meter/meter.h"
#include "script/meter/prices.h"
#include "script/meter/sparse_keys.h"
#include "script/sandbox/metatables.h"
#include "script/sandbox/missing_functions.h"
#include "script/sandbox/tables.h"

#include <lualib.h>
#include <string.h>

enum { GUESSING_EFFORT = 600, MISSING_FUNCTION_EFFORT = 60 };

static int call_bound(lua_State *lua) {
    const BoundFunction *bound = lua_touserdata(lua, lua_upvalueindex(1));
    const LibraryFunction *function = bound->function;
    library_charge_arguments(lua, bound->work, 1, function->uses, function->effort);
    return function->ours != NULL ? function->ours(lua) : bound->luas_own(lua);
}

/* ---- Basic functions */

static int base_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    library_push_text(lua, 1);
    return 1;
}

static int base_tonumber(lua_State *lua) {
    meter_charge(lua, WORK_TEXTS,
                 lua_type(lua, 1) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, 1) / 4 : 0);
    return library_pass_on(lua);
}

static int base_print(lua_State *lua) {
    library_print(lua, 1);
    return 0;
}

enum { PAIRS_TABLE = 1, PAIRS_KEYS, PAIRS_PLACE };

/* It passes over entries that have been removed meanwhile. */
static int next_pair(lua_State *lua) {
    lua_Integer place = lua_tointeger(lua, lua_upvalueindex(PAIRS_PLACE));
    while (lua_rawgeti(lua, lua_upvalueindex(PAIRS_KEYS), ++place) != LUA_TNIL) {
        meter_charge_effort(lua, WORK_TABLES,
                            2 * PRICE_OF_A_C_CALL + 2 + price_of_finding(lua, -1));
        lua_pushinteger(lua, place);
        lua_copy(lua, -1, lua_upvalueindex(PAIRS_PLACE));
        lua_copy(lua, -2, -1);
        if (table_get(lua, lua_upvalueindex(PAIRS_TABLE)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

static int end_own_pairs(lua_State *lua, int status, lua_KContext context) {
    (void)lua, (void)status, (void)context;
    return 3;
}

static int base_pairs(lua_State *lua) {
    if (metamethod_push(lua, 1, "__pairs")) {
        lua_pushvalue(lua, 1);
        lua_callk(lua, 1, 3, 0, end_own_pairs);
        return 3;
    }
    table_open(lua, 1);
    lua_pushvalue(lua, 1);
    table_push_key_list(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, PAIRS_PLACE);
    return 1;
}

static int base_next(lua_State *lua) {
    table_open(lua, 1);
    const bool is_first = lua_isnoneornil(lua, 2);
    const Key last = is_first ? (Key){0} : key_at(lua, 2);
    int32_t count = 0;
    const Key *keys = table_push_keys(lua, 1, &count);
    for (int32_t i = 0; i < count; i++) {
        if (is_first || key_compare(&keys[i], &last) > 0) {
            key_push(lua, -1, &keys[i]);
            lua_pushvalue(lua, -1);
            table_get(lua, 1);
            return 2;
        }
    }
    lua_pushnil(lua);
    return 1;
}

static int next_in_list(lua_State *lua) {
    const lua_Integer index = (lua_Integer)((lua_Unsigned)luaL_checkinteger(lua, 2) + 1);
    meter_charge_effort(lua, WORK_TABLES, PRICE_OF_A_C_CALL + 3 + price_of_parsing(lua, 2));
    lua_pushinteger(lua, index);
    return lua_geti(lua, 1, index) == LUA_TNIL ? 1 : 2;
}

static int base_ipairs(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_pushcfunction(lua, next_in_list);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    return 3;
}

static const Library BASIC_LIBRARY = {
    "_G",
    luaopen_base,
    WORK_CALLS,
    (const char *const[]){NULL},
    (const LibraryFunction[]){
        {"assert", NULL, ".", 0},
        {"error", library_error, ".n", 0},
        {"getmetatable", library_getmetatable, ".", 0},
        {"ipairs", base_ipairs, ".", 0},
        {"next", base_next, ".", 0},
        {"pairs", base_pairs, ".", 0},
        {"pcall", library_pcall, ".", 0},
        {"print", base_print, ".", 0},
        {"rawequal", library_rawequal, ".", 0},
        {"rawget", library_rawget, ".", 4},
        {"rawlen", library_rawlen, ".", 4},
        {"rawset", library_rawset, ".", 4},
        {"select", NULL, "n.", 0},
        {"setmetatable", library_setmetatable, ".", 0},
        {"tonumber", base_tonumber, "n", 0},
        {"tostring", base_tostring, ".", 0},
        {"type", NULL, ".", 2},
        {"xpcall", library_xpcall, ".", 0},
        {0},
    },
};

/* ---- Names that are not there */

static int refuse_global(lua_State *lua) {
    static const char *const WITHHELD[] = {"_G",   "collectgarbage", "debug", "dofile",  "io",
                                           "load", "loadfile",       "os",    "package", "warn"};
    static const char *const COMMON[] = {"true",   "false",     "nil",          "math",
                                         "table",  "string",    "pairs",        "print",
                                         "ipairs", "coroutine", "setmetatable", "getmetatable"};
    const char *name = luaL_checkstring(lua, 2);
    meter_charge_effort(lua, WORK_ERRORS, MISSING_FUNCTION_EFFORT);
    if (missing_function_exists("", name)) {
        return 0;
    }
    meter_charge_effort(lua, WORK_ERRORS, GUESSING_EFFORT);
    if (words_find(WITHHELD, COUNT_OF(WITHHELD), name) != WORDS_NONE) {
        return luaL_error(lua, "\"%s\" is not available in species and scenario files", name);
    }
    if (words_equal(name, "me")) {
        return luaL_error(lua, "unknown name %s: a function gets it as in function(me) ... end",
                          name);
    }
    if (strcmp(name, "self") == 0) {
        return luaL_error(
            lua,
            "unknown name self: a method gets it by a colon, as in function Class:name() ... end");
    }
    const int32_t meant = words_nearest(COMMON, COUNT_OF(COMMON), name);
    if (meant != WORDS_NONE) {
        return luaL_error(lua, "unknown name %s: did you mean %s?", name, COMMON[meant]);
    }
    if (meter_of(lua)->turn != NULL) {
        return luaL_error(lua, "unknown name %s: is it mistyped, or defined further down?", name);
    }
    return luaL_error(lua, "unknown name %s: if it is text, write \"%s\" in quotes", name, name);
}

static int refuse_member(lua_State *lua) {
    const char *library = lua_tostring(lua, lua_upvalueindex(1));
    const char *name = luaL_checkstring(lua, 2);
    meter_charge_effort(lua, WORK_ERRORS, MISSING_FUNCTION_EFFORT);
    if (missing_function_exists(library, name)) {
        return 0;
    }
    return luaL_error(lua, "\"%s.%s\" is not available in species and scenario files", library,
                      name);
}

/* Reading a name that it lacks calls `refuse`, with the library's name as its upvalue. */
static void push_library(lua_State *lua, const Library *library, lua_CFunction refuse) {
    lua_newtable(lua);
    lua_pushcfunction(lua, library->open);
    lua_call(lua, 0, 1);
    for (const char *const *name = library->constants; *name != NULL; name++) {
        lua_getfield(lua, -1, *name);
        lua_setfield(lua, -3, *name);
    }
    for (const LibraryFunction *function = library->functions; function->name != NULL; function++) {
        lua_getfield(lua, -1, function->name);
        const BoundFunction bound = {function, lua_tocfunction(lua, -1), library->work};
        lua_pop(lua, 1);
        *(BoundFunction *)lua_newuserdatauv(lua, sizeof bound, 0) = bound;
        lua_pushcclosure(lua, call_bound, 1);
        lua_setfield(lua, -3, function->name);
    }
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushstring(lua, library->name);
    lua_pushcclosure(lua, refuse, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

/* Lua's own metatable would lead to its own functions. The globals are on top. */
static void offer_string_methods(lua_State *lua) {
    lua_pushliteral(lua, "");
    lua_newtable(lua);
    lua_getfield(lua, -3, STRING_LIBRARY.name);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

/* Lua's own starts at the zero byte, which no text here holds. The globals are on top. */
static void offer_character_pattern(lua_State *lua) {
    lua_getfield(lua, -1, UTF8_LIBRARY.name);
    lua_pushliteral(lua, "[\x01-\x7F\xC2-\xFD][\x80-\xBF]*");
    lua_setfield(lua, -2, "charpattern");
    lua_pop(lua, 1);
}

void library_install(lua_State *lua) {
    const Library libraries[] = {COROUTINE_LIBRARY, MATH_LIBRARY, STRING_LIBRARY, TABLE_LIBRARY,
                                 UTF8_LIBRARY};
    push_library(lua, &BASIC_LIBRARY, refuse_global);
    for (int32_t i = 0; i < COUNT_OF(libraries); i++) {
        push_library(lua, &libraries[i], refuse_member);
        lua_setfield(lua, -2, libraries[i].name);
    }
    offer_string_methods(lua);
    offer_character_pattern(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}
