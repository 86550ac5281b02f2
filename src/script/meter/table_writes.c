#include "script/meter/table_writes.h"

#include "base/geometry.h"
#include "script/meter/meter.h"
#include "script/meter/prices.h"
#include "script/meter/sparse_keys.h"

#include <lauxlib.h>
#include <math.h>

enum {
    STACK_SLOTS = 8,
    WRITE_EFFORT = 6,
    NEXT_INDEX_EFFORT = 1,
    NEW_KEY_EFFORT = 18,    /* with its share of rebuilding the table as that grows */
    COSTLY_KEY_EFFORT = 20, /* more for a text, and for the first keys, which rebuild it most */
    FIRST_KEYS = 4,
    REMOVAL_EFFORT = 20, /* outside a list, for the rebuilding that it may bring about */
    INDEX_BYTES = 16,    /* that Lua takes for an entry of a list */
};

/* A write in progress. The value is in the slot after the key. */
typedef struct {
    lua_State *lua;
    TableNotes *notes;
    int table, key;
    int key_type;
    lua_Integer index; /* the key, if it is a whole number; or else 0 */
} Write;

/* Lua rebuilds a table that has no free slot, to the least size that holds its keys. If keys come
 * and go while it is just full, it does so for each new one. And what is left of a long list would
 * collide in a small table. When that happens differs from run to run, so it cannot be charged for.
 * Instead, keys of ours make the table grow, and are removed: the next rebuilding is then as far
 * off as it is costly. No script can tell. */
static void make_room(lua_State *lua, int table, size_t bytes) {
    const Meter *meter = meter_of(lua);
    const size_t wanted = meter->bytes + bytes;
    lua_Integer key = -LARGEST_SMALL_KEY; /* a script's own keys below this are scrambled */
    while (meter->bytes < wanted) {
        lua_pushboolean(lua, true);
        lua_rawseti(lua, table, --key);
    }
    for (; key < -LARGEST_SMALL_KEY; key++) {
        lua_pushnil(lua);
        lua_rawseti(lua, table, key);
    }
}

/* The key is on top, in its stored form. */
static void store_new_key(const Write *write) {
    const Meter *meter = meter_of(write->lua);
    const size_t held = meter->bytes;
    const size_t requested = meter->bytes_requested;
    lua_pushvalue(write->lua, write->key + 1);
    lua_rawset(write->lua, write->table);
    const size_t new_bytes = meter->bytes_requested - requested;
    if (new_bytes == 0) {
        return;
    }
    TableNotes *notes = write->notes;
    const size_t old_bytes = held + new_bytes - meter->bytes;
    notes->most_slots = int_max(int_max(notes->most_slots, notes->list_reach - LARGEST_SMALL_KEY),
                                (int32_t)(old_bytes / INDEX_BYTES));
    const size_t most_bytes = (size_t)notes->most_slots * INDEX_BYTES;
    if (new_bytes <= old_bytes || new_bytes < most_bytes / 2) {
        make_room(write->lua, write->table, most_bytes / 8 + 1);
    }
}

static bool follows_a_key(const Write *write) {
    const bool follows = lua_rawgeti(write->lua, write->table, write->index - 1) != LUA_TNIL;
    lua_pop(write->lua, 1);
    return follows;
}

/* Of a number that is no key yet. */
static bool is_sparse(const Write *write) {
    const lua_Integer index = write->index;
    if (index <= 0) {
        return index == 0 ? lua_tonumber(write->lua, write->key) != 0 : index < -LARGEST_SMALL_KEY;
    }
    return index > LARGEST_SMALL_KEY && index - 1 > write->notes->list_reach &&
           !follows_a_key(write);
}

/* This and the next return the effort. */
static int64_t note_addition(const Write *write, bool is_scrambled) {
    TableNotes *notes = write->notes;
    const int32_t index = write->index < INT32_MAX ? (int32_t)write->index : INT32_MAX;
    const bool is_costly = notes->early_keys < FIRST_KEYS || write->key_type == LUA_TSTRING;
    bool is_next = false;
    notes->early_keys = (uint8_t)int_min(notes->early_keys + 1, FIRST_KEYS);
    if (write->index > 0) {
        notes->index_count++;
        notes->highest_index = int_max(notes->highest_index, index);
    }
    if (write->index > 0 && !is_scrambled) {
        is_next = index - 1 == notes->list_reach || index - 1 == notes->list_place;
        notes->has_gaps = notes->has_gaps || (!is_next && index > 1 && !follows_a_key(write));
        is_next = is_next && (!notes->has_gaps || notes->vacancies > 0);
        notes->list_reach = int_max(notes->list_reach, index);
        notes->list_place = index;
    }
    notes->vacancies -= notes->vacancies > 0;
    return (is_next ? NEXT_INDEX_EFFORT : NEW_KEY_EFFORT) + (is_costly ? COSTLY_KEY_EFFORT : 0);
}

static int64_t note_removal(const Write *write, bool is_scrambled) {
    TableNotes *notes = write->notes;
    notes->vacancies++;
    notes->index_count -= write->index > 0;
    notes->highest_index -= write->index > 0 && write->index == notes->highest_index;
    if (write->index <= 0 || is_scrambled) {
        return REMOVAL_EFFORT;
    }
    if (notes->has_sparse_keys) { /* a key that it has hidden must not come back */
        sparse_key_push(write->lua, write->key);
        lua_pushnil(write->lua);
        lua_rawset(write->lua, write->table);
    }
    notes->list_place = (int32_t)write->index - 1;
    return 4;
}

static Write write_at(lua_State *lua, int table, int key) {
    const int type = lua_type(lua, key);
    const lua_Integer index = type == LUA_TNUMBER ? lua_tointeger(lua, key) : 0;
    return (Write){lua, table_notes(lua, table), table, key, type, index};
}

static bool can_be_key(const Write *write) {
    return write->key_type != LUA_TNIL && (write->key_type != LUA_TNUMBER || write->index != 0 ||
                                           !isnan(lua_tonumber(write->lua, write->key)));
}

static void check_key(const Write *write) {
    if (!can_be_key(write)) {
        luaL_error(write->lua, "table index is %s", write->key_type == LUA_TNIL ? "nil" : "NaN");
    }
}

static int64_t price_of_key(const Write *write) {
    return WRITE_EFFORT +
           (write->key_type == LUA_TSTRING ? 3 * price_of_finding(write->lua, write->key) : 0);
}

/* Whether the table holds the key unscrambled. It pushes the value. */
static bool is_plain_key(const Write *write) {
    lua_pushvalue(write->lua, write->key);
    return lua_rawget(write->lua, write->table) != LUA_TNIL;
}

/* For a key that the table does not hold unscrambled. Returns the effort. */
static int64_t write_other_key(const Write *write) {
    lua_State *lua = write->lua;
    const bool is_number = write->key_type == LUA_TNUMBER;
    const bool removes = lua_isnil(lua, write->key + 1);
    const bool is_scrambled = is_number && is_sparse(write);
    if (is_scrambled || (is_number && write->notes->has_sparse_keys)) {
        sparse_key_push(lua, write->key);
        lua_pushvalue(lua, -1);
        const bool is_there = lua_rawget(lua, write->table) != LUA_TNIL;
        lua_pop(lua, 1);
        if (is_there) {
            lua_pushvalue(lua, write->key + 1);
            lua_rawset(lua, write->table);
            return removes ? note_removal(write, true) : 1;
        }
    }
    if (removes) {
        return 0;
    }
    if (is_scrambled) {
        sparse_keys_allow(lua, write->table);
    } else {
        lua_pushvalue(lua, write->key);
    }
    const int64_t effort = note_addition(write, is_scrambled);
    store_new_key(write);
    return effort;
}

int64_t table_prepare_write(lua_State *lua) {
    const Write write = write_at(lua, 1, 2);
    const int64_t effort = price_of_key(&write);
    if (is_plain_key(&write)) {
        return effort + (lua_isnil(lua, 3) ? note_removal(&write, false) : 0);
    }
    const TableNotes *notes = write.notes;
    if (notes->is_frozen || notes->has_sparse_keys || notes->is_object || !can_be_key(&write)) {
        return effort; /* the write is refused, or comes to the table's __newindex */
    }
    const bool appends = notes->index_count == notes->list_reach &&
                         write.index == notes->list_reach + 1 && !lua_isnil(lua, 3);
    return effort + (appends ? note_addition(&write, false) : write_other_key(&write));
}

void table_write(lua_State *lua, int table) {
    luaL_checkstack(lua, STACK_SLOTS, NULL);
    const int key = lua_gettop(lua) - 1;
    const Write write = write_at(lua, table, key);
    int64_t effort = 2 + price_of_key(&write);
    if (is_plain_key(&write)) {
        effort += lua_isnil(lua, key + 1) ? note_removal(&write, false) : 0;
        lua_pop(lua, 1);
        lua_rawset(lua, table);
    } else {
        check_key(&write);
        effort += write_other_key(&write);
    }
    lua_settop(lua, key - 1);
    meter_charge_effort(lua, WORK_TABLES, effort);
}

static int write_missing_key(lua_State *lua) {
    const Write write = write_at(lua, 1, 2);
    check_key(&write);
    meter_charge_effort(lua, WORK_TABLES, 3 + price_of_key(&write) + write_other_key(&write));
    return 0;
}

void table_writes_install(lua_State *lua) {
    sparse_keys_install(lua, write_missing_key);
}

int64_t table_price_of_gaps(lua_State *lua, int table, int32_t key_count) {
    const TableNotes *notes = table_notes(lua, table);
    return notes->vacancies + int_max(0, notes->list_reach - LARGEST_SMALL_KEY - key_count) / 16 +
           int_max(0, meter_of(lua)->call.widest_list - key_count) / 4;
}
