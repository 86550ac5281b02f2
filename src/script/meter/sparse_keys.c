#include "script/meter/sparse_keys.h"

#include "script/meter/meter.h"
#include "script/meter/prices.h"

#include <string.h>

/* A key of 32 bits becomes a light userdata, and any other a text that starts with a zero byte. No
 * script can have either, and Lua hashes texts with a seed of its own. */
typedef struct {
    char zero, is_integer;
    char bytes[sizeof(lua_Integer)];
} KeyText;

static const uint32_t MULTIPLIER = 0x9e3779b9U, INVERSE = 0x144cbc89U; /* their product is 1 */

enum { SCRAMBLING_EFFORT = 6, SECOND_LOOKUP_EFFORT = 10, KEY_TEXT_EFFORT = 12 };

/* Its address is the registry's key for the metatable. */
static const char METATABLE = 0;

void sparse_key_push(lua_State *lua, int slot) {
    Meter *meter = meter_of(lua);
    int is_integer = 0;
    const lua_Integer integer = lua_tointegerx(lua, slot, &is_integer);
    if (is_integer && integer >= INT32_MIN && integer <= INT32_MAX) {
        const uint32_t product = ((uint32_t)integer ^ meter->key_secret) * MULTIPLIER;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is only a key */
        lua_pushlightuserdata(lua, (void *)(uintptr_t)(product ^ product >> 16));
        meter_add_effort(meter, WORK_TABLES, SCRAMBLING_EFFORT);
        return;
    }
    const lua_Number real = lua_tonumber(lua, slot);
    KeyText text = {.is_integer = (char)is_integer};
    memcpy(text.bytes, is_integer ? (const void *)&integer : &real, sizeof text.bytes);
    lua_pushlstring(lua, (const char *)&text, sizeof text);
    meter_add_effort(meter, WORK_TABLES, SCRAMBLING_EFFORT + KEY_TEXT_EFFORT);
}

void sparse_key_reveal(lua_State *lua) {
    const int type = lua_type(lua, -1);
    size_t size = 0;
    const KeyText *text = type == LUA_TSTRING ? (const void *)lua_tolstring(lua, -1, &size) : NULL;
    if (type == LUA_TLIGHTUSERDATA) {
        const uint32_t stored = (uint32_t)(uintptr_t)lua_touserdata(lua, -1);
        const uint32_t bits = (stored ^ stored >> 16) * INVERSE ^ meter_of(lua)->key_secret;
        lua_pushinteger(lua, (int32_t)bits);
    } else if (size == sizeof *text && text->zero == 0) {
        union {
            lua_Integer integer;
            lua_Number real;
        } key;
        memcpy(&key, text->bytes, sizeof key);
        text->is_integer ? lua_pushinteger(lua, key.integer) : lua_pushnumber(lua, key.real);
    } else {
        return;
    }
    lua_replace(lua, -2);
}

/* Lua has not found the key as it is. */
static int read_sparse_key(lua_State *lua) {
    meter_charge_effort(lua, WORK_TABLES, PRICE_OF_A_C_CALL + 2);
    if (lua_type(lua, 2) != LUA_TNUMBER) {
        return 0;
    }
    sparse_key_push(lua, 2);
    lua_rawget(lua, 1);
    return 1;
}

void sparse_keys_install(lua_State *lua, lua_CFunction write) {
    lua_newtable(lua);
    lua_pushcfunction(lua, read_sparse_key);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, write);
    lua_setfield(lua, -2, "__newindex");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &METATABLE);
}

void sparse_keys_allow(lua_State *lua, int table) {
    TableNotes *notes = table_notes(lua, table);
    if (!notes->has_sparse_keys && !notes->is_object) { /* an object's metatable finds them too */
        table = lua_absindex(lua, table);
        lua_rawgetp(lua, LUA_REGISTRYINDEX, &METATABLE);
        lua_setmetatable(lua, table);
    }
    notes->has_sparse_keys = true;
}

void hidden_key_push(lua_State *lua) {
    lua_pushcfunction(lua, read_sparse_key);
}

/* Of the key on top. */
static bool is_stored_as_it_is(lua_State *lua, int table) {
    lua_pushvalue(lua, -1);
    const bool is_there = lua_rawget(lua, table) != LUA_TNIL;
    lua_pop(lua, 1);
    return is_there;
}

/* Replaces the key on top with its stored form. */
static void find_stored_key(lua_State *lua, int table) {
    if (lua_type(lua, -1) == LUA_TNUMBER) {
        if (!is_stored_as_it_is(lua, table)) {
            sparse_key_push(lua, -1);
            lua_replace(lua, -2);
        }
        meter_add_effort(meter_of(lua), WORK_TABLES, SECOND_LOOKUP_EFFORT);
    }
}

int table_get(lua_State *lua, int table) {
    if (table_notes(lua, table)->has_sparse_keys) {
        find_stored_key(lua, lua_absindex(lua, table));
    }
    return lua_rawget(lua, table);
}

int table_get_index(lua_State *lua, int table, lua_Integer index) {
    const int type = lua_rawgeti(lua, table, index);
    if (type != LUA_TNIL) {
        return type;
    }
    lua_pop(lua, 1);
    lua_pushinteger(lua, index);
    return table_get(lua, table < 0 ? table - 1 : table);
}

static bool next_of_the_scripts(lua_State *lua, int table) {
    for (; lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_tocfunction(lua, -2) != read_sparse_key) {
            return true;
        }
    }
    return false;
}

bool table_next(lua_State *lua, int table) {
    const TableNotes *notes = table_notes(lua, table);
    if (!notes->has_sparse_keys) {
        return notes->is_object ? next_of_the_scripts(lua, table) : lua_next(lua, table) != 0;
    }
    table = lua_absindex(lua, table);
    find_stored_key(lua, table);
    for (bool is_hidden = true; is_hidden;) {
        if (!next_of_the_scripts(lua, table)) {
            return false;
        }
        lua_pushvalue(lua, -2);
        sparse_key_reveal(lua);
        is_hidden = !lua_rawequal(lua, -1, -3) && is_stored_as_it_is(lua, table);
        is_hidden ? lua_pop(lua, 2) : lua_replace(lua, -3);
    }
    meter_add_effort(meter_of(lua), WORK_TABLES, SCRAMBLING_EFFORT);
    return true;
}
