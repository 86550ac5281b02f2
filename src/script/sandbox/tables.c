#include "script/sandbox/tables.h"

#include "script/meter/meter.h"
#include "script/meter/sparse_keys.h"
#include "script/meter/table_writes.h"

#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

enum {
    LISTING_CHARGE = 12, /* even an empty table may have many slots to pass over */
    KEY_CHARGE = 4,
    KEY_BYTES_PER_INSTRUCTION = 16,
    REFERENCE_EFFORT = 12, /* more for a key that is a table or a body */
    SELF_INDEX_EFFORT = 20,
};

/* Putting such a table in the memory does not copy it until the turn is over. */
#define SHARED_TABLE                                                                           \
    VERBATIM("a table that the whole species shares, even through me.memory: put a new table " \
             "there, and fill that")

static bool makes_its_own_index(lua_State *lua) {
    if (strcmp(lua_tostring(lua, 2), "__index") != 0 || !lua_rawequal(lua, 1, 3)) {
        return false;
    }
    lua_pushvalue(lua, 1);
    table_open(lua, -1);
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, -2) == LUA_TNIL || lua_rawequal(lua, 1, -1);
}

int table_refuse_change(lua_State *lua) {
    if (lua_type(lua, 2) != LUA_TSTRING) {
        return luaL_error(lua, "a turn cannot change " SHARED_TABLE);
    }
    if (makes_its_own_index(lua)) {
        meter_charge_effort(lua, WORK_TABLES, SELF_INDEX_EFFORT);
        return 0;
    }
    const char *name = lua_tostring(lua, 2);
    lua_pushglobaltable(lua);
    if (!lua_rawequal(lua, 1, -1)) {
        return luaL_error(lua, "a turn cannot set \"%s\" in " SHARED_TABLE, name);
    }
    table_open(lua, 1);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, 1) == LUA_TNIL) {
        return luaL_error(lua,
                          "\"%s\" was never declared: write local %s, or to keep it for later "
                          "turns use me.memory.%s",
                          name, name, name);
    }
    return luaL_error(lua, VARIABLE_IS_SHARED, name);
}

/* Of the key on top, in a table whose list has so many entries. */
static bool is_sparse(lua_State *lua, lua_Integer listed) {
    const lua_Integer index = lua_tointeger(lua, -1);
    return lua_isinteger(lua, -1)
               ? index < -LARGEST_SMALL_KEY || (index > LARGEST_SMALL_KEY && index > listed)
               : lua_type(lua, -1) == LUA_TNUMBER;
}

void table_freeze(lua_State *lua, int slot) {
    slot = lua_absindex(lua, slot);
    const lua_Integer listed = table_first_gap(lua, slot) - 1;
    TableNotes *notes = table_notes(lua, slot);
    lua_createtable(lua, (int)listed, 0);
    const int contents = lua_gettop(lua);
    table_notes(lua, contents)->is_object = notes->is_object;
    if (!notes->has_sparse_keys && !notes->is_object && lua_getmetatable(lua, slot)) {
        lua_setmetatable(lua, contents);
    }
    for (lua_pushnil(lua); lua_next(lua, slot); lua_settop(lua, contents + 1)) {
        lua_pushvalue(lua, contents + 1);
        sparse_key_reveal(lua);
        if (is_sparse(lua, listed)) {
            sparse_keys_allow(lua, contents);
            sparse_key_push(lua, -1);
        }
        lua_pushvalue(lua, contents + 2);
        lua_rawset(lua, contents);
        lua_pushvalue(lua, contents + 1);
        lua_pushnil(lua);
        lua_rawset(lua, slot);
    }
    if (!notes->is_object) { /* whose metatable knows of frozen tables */
        lua_createtable(lua, 0, 2);
        lua_pushvalue(lua, contents);
        lua_setfield(lua, -2, "__index");
        lua_pushcfunction(lua, table_refuse_change);
        lua_setfield(lua, -2, "__newindex");
        lua_setmetatable(lua, slot);
    }
    hidden_key_push(lua);
    lua_insert(lua, contents);
    lua_rawset(lua, slot);
    *notes =
        (TableNotes){.serial = notes->serial, .is_frozen = true, .is_object = notes->is_object};
}

bool table_open(lua_State *lua, int slot) {
    luaL_checktype(lua, slot, LUA_TTABLE);
    const bool is_frozen = table_notes(lua, slot)->is_frozen;
    if (is_frozen) {
        slot = lua_absindex(lua, slot);
        hidden_key_push(lua);
        lua_rawget(lua, slot);
        lua_replace(lua, slot);
    }
    return is_frozen;
}

void table_check_writable(lua_State *lua, int slot) {
    if (table_open(lua, slot)) {
        luaL_error(lua, "a turn cannot change " SHARED_TABLE);
    }
}

static bool has_index(lua_State *lua, int slot, lua_Integer index) {
    const bool has = table_get_index(lua, slot, index) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

lua_Integer table_first_gap(lua_State *lua, int slot) {
    lua_Integer index = 1;
    while (has_index(lua, slot, index)) {
        index++;
    }
    return index;
}

/* From then on, each write keeps the count. */
static void count_indices(lua_State *lua, int slot, TableNotes *notes) {
    notes->is_counted = true;
    notes->index_count = notes->highest_index = 0;
    int32_t count = 0;
    for (lua_pushnil(lua); table_next(lua, slot); count++, lua_pop(lua, 1)) {
        const lua_Integer index = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        notes->index_count += index > 0;
        if (index > notes->highest_index) {
            notes->highest_index = index < INT32_MAX ? (int32_t)index : INT32_MAX;
        }
    }
    meter_charge_lookups(lua, 3 * count + table_price_of_gaps(lua, slot, count));
}

lua_Integer table_length(lua_State *lua, int slot) {
    enum { SHORTEST_COUNTED_LIST = 8 }; /* a frozen table, whose notes must not change, has none */
    TableNotes *notes = table_notes(lua, slot);
    if (!notes->is_counted && notes->list_reach >= SHORTEST_COUNTED_LIST) {
        count_indices(lua, slot, notes);
    }
    if (notes->is_counted && notes->index_count == notes->highest_index) {
        return notes->index_count;
    }
    lua_Integer present = 0;
    lua_Integer absent = 1;
    int64_t lookups = 3;
    for (; absent <= INT32_MAX / 2 && has_index(lua, slot, absent); absent *= 2) {
        present = absent;
        lookups += 4;
    }
    meter_charge_lookups(lua, lookups);
    while (absent - present > 1) {
        const lua_Integer middle = (present + absent) / 2;
        *(has_index(lua, slot, middle) ? &present : &absent) = middle;
    }
    return present;
}

lua_Integer table_last_index(lua_State *lua, int slot) {
    enum { LONGEST_GAP = 4 };
    lua_Integer last = table_length(lua, slot);
    for (lua_Integer index = last + 2; index <= last + 1 + LONGEST_GAP; index++) {
        meter_charge_lookups(lua, 2);
        last = has_index(lua, slot, index) ? index : last;
    }
    return last;
}

#define UNORDERED_KEY \
    VERBATIM("functions and coroutines have no order as keys: keep them in a list from 1 on")

static bool is_reference(int type) {
    return type == LUA_TTABLE || type == LUA_TUSERDATA;
}

static bool is_unordered(int type) {
    return type == LUA_TFUNCTION || type == LUA_TTHREAD;
}

bool key_has_order(lua_State *lua, int slot) {
    return !is_unordered(lua_type(lua, slot));
}

Key key_at(lua_State *lua, int slot) {
    const int type = lua_type(lua, slot);
    if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *text = lua_tolstring(lua, slot, &length);
        return (Key){.kind = KEY_IS_TEXT, .integer = (lua_Integer)length, .text = text};
    }
    if (type == LUA_TBOOLEAN) {
        return (Key){.kind = KEY_IS_BOOLEAN, .integer = lua_toboolean(lua, slot)};
    }
    if (is_reference(type)) {
        return (Key){.kind = KEY_IS_REFERENCE, .integer = (lua_Integer)meter_serial(lua, slot)};
    }
    if (type != LUA_TNUMBER) {
        luaL_error(lua, UNORDERED_KEY);
    }
    return lua_isinteger(lua, slot)
               ? (Key){.kind = KEY_IS_INTEGER, .integer = lua_tointeger(lua, slot)}
               : (Key){.kind = KEY_IS_REAL, .real = lua_tonumber(lua, slot)};
}

int key_compare(const void *left, const void *right) {
    const Key *a = left;
    const Key *b = right;
    if (a->kind != b->kind) {
        return (int)a->kind - (int)b->kind;
    }
    if (a->kind == KEY_IS_TEXT) {
        return strcmp(a->text, b->text);
    }
    return a->kind == KEY_IS_REAL ? (a->real > b->real) - (a->real < b->real)
                                  : (a->integer > b->integer) - (a->integer < b->integer);
}

void key_push(lua_State *lua, int block, const Key *key) {
    switch (key->kind) {
    case KEY_IS_INTEGER:
        lua_pushinteger(lua, key->integer);
        break;
    case KEY_IS_REAL:
        lua_pushnumber(lua, key->real);
        break;
    case KEY_IS_TEXT:
        lua_pushlstring(lua, key->text, (size_t)key->integer);
        break;
    case KEY_IS_BOOLEAN:
        lua_pushboolean(lua, (int)key->integer);
        break;
    case KEY_IS_REFERENCE:
        lua_getiuservalue(lua, block, 1);
        lua_rawgeti(lua, -1, key->place);
        lua_remove(lua, -2);
        break;
    }
}

static int64_t price_of_sorting(int32_t count) {
    int64_t effort = 0;
    for (int32_t run = 8; run < count; run *= 2) {
        effort += 2 * count;
    }
    return effort;
}

/* Has the block, which lies under the key and value on top, hold on to that key. */
static void hold_reference(lua_State *lua, int32_t place) {
    lua_getiuservalue(lua, -3, 1);
    lua_pushvalue(lua, -3);
    lua_rawseti(lua, -2, place);
    lua_pop(lua, 1);
}

const Key *table_push_keys(lua_State *lua, int slot, int32_t *count) {
    slot = lua_absindex(lua, slot);
    int64_t text_bytes = 0;
    int32_t references = 0;
    bool are_ordered = true;
    *count = 0;
    for (lua_pushnil(lua); table_next(lua, slot); lua_pop(lua, 1)) {
        const int type = lua_type(lua, -2);
        text_bytes += type == LUA_TSTRING ? (int64_t)lua_rawlen(lua, -2) : 0;
        references += is_reference(type);
        are_ordered = are_ordered && !is_unordered(type);
        ++*count;
    }
    meter_charge(lua, WORK_TABLES,
                 LISTING_CHARGE + (int64_t)*count * KEY_CHARGE +
                     text_bytes / KEY_BYTES_PER_INSTRUCTION);
    meter_charge_lookups(lua, 3 * *count);
    meter_charge_effort(lua, WORK_TABLES,
                        table_price_of_gaps(lua, slot, *count) + price_of_sorting(*count) +
                            (int64_t)references * REFERENCE_EFFORT);
    if (!are_ordered) { /* or the effort would depend on when Lua comes to that key */
        luaL_error(lua, UNORDERED_KEY);
    }
    Key *keys = lua_newuserdatauv(lua, (size_t)*count * sizeof *keys, references > 0);
    if (references > 0) {
        lua_createtable(lua, references, 0);
        lua_setiuservalue(lua, -2, 1);
    }
    Key *key = keys;
    for (lua_pushnil(lua); table_next(lua, slot); key++, lua_pop(lua, 1)) {
        *key = key_at(lua, -2);
        if (key->kind == KEY_IS_REFERENCE) {
            key->place = references--;
            hold_reference(lua, key->place);
        }
    }
    qsort(keys, (size_t)*count, sizeof *keys, key_compare);
    return keys;
}

int32_t table_push_key_list(lua_State *lua, int slot) {
    int32_t count = 0;
    const Key *keys = table_push_keys(lua, slot, &count);
    lua_createtable(lua, count, 0);
    for (int32_t i = 0; i < count; i++) {
        key_push(lua, -2, &keys[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, -2);
    return count;
}
