/* `print` and `me:log`, which show what a table holds. */
#include "script/meter/meter.h"
#include "script/meter/sparse_keys.h"
#include "script/meter/table_writes.h"
#include "script/sandbox/library.h"
#include "script/sandbox/metatables.h"
#include "script/sandbox/string_builder.h"
#include "script/sandbox/tables.h"
#include "script/sandbox/tokens.h"
#include "sim/turn/brain_log.h"

enum {
    MAX_DEPTH = 4,
    STACK_SLOTS = 10,
    LINE_EFFORT = 200,
    VALUE_EFFORT = 60,
    QUOTED_BYTE_EFFORT = 9
};

/* The value on top, which is popped, as `tostring` gives it. */
static void add_bare(lua_State *lua, StringBuilder *builder) {
    string_builder_add(builder, "%.*s", BRAIN_LOG_LINE_SIZE, library_push_text(lua, -1));
    meter_charge_effort(lua, WORK_TEXTS, VALUE_EFFORT);
    lua_pop(lua, 2);
}

/* Of the opened table on top. It pays for all of them, so that Lua's own order does not matter. */
static bool are_keys_ordered(lua_State *lua) {
    bool are_ordered = true;
    int32_t count = 0;
    for (lua_pushnil(lua); table_next(lua, -2); lua_pop(lua, 1)) {
        are_ordered = are_ordered && key_has_order(lua, -2);
        count++;
    }
    meter_charge(lua, WORK_TEXTS, count);
    meter_charge_lookups(lua, count);
    meter_charge_effort(lua, WORK_TABLES, table_price_of_gaps(lua, lua_gettop(lua), count));
    return are_ordered;
}

/* NOLINTBEGIN(misc-no-recursion): to MAX_DEPTH at most */

static void add_value(lua_State *lua, StringBuilder *builder, int32_t depth);

/* Of the key on top, which stays there. */
static void add_key(lua_State *lua, StringBuilder *builder) {
    if (lua_type(lua, -1) == LUA_TSTRING &&
        text_is_name(lua_tostring(lua, -1), lua_rawlen(lua, -1))) {
        string_builder_add(builder, "%s = ", lua_tostring(lua, -1));
        return;
    }
    string_builder_add(builder, "[");
    lua_pushvalue(lua, -1);
    add_value(lua, builder, MAX_DEPTH);
    string_builder_add(builder, "] = ");
}

/* Of the opened table on top, which a __tostring may change meanwhile. */
static void add_entries(lua_State *lua, StringBuilder *builder, int32_t depth) {
    luaL_checkstack(lua, STACK_SLOTS, NULL);
    const int32_t count = table_push_key_list(lua, -1);
    bool is_list = true;
    string_builder_add(builder, "{");
    for (int32_t i = 1; i <= count && !string_builder_is_full(builder); i++) {
        lua_rawgeti(lua, -1, i);
        is_list = is_list && lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == i;
        string_builder_add(builder, i > 1 ? ", " : " ");
        if (!is_list) {
            add_key(lua, builder);
        }
        table_get(lua, -3);
        add_value(lua, builder, depth + 1);
    }
    string_builder_add(builder, count > 0 ? " }" : "}");
    lua_pop(lua, 1);
}

/* Pops it. Only within a table is a text quoted. */
static void add_value(lua_State *lua, StringBuilder *builder, int32_t depth) {
    if (lua_istable(lua, -1) && !metamethod_exists(lua, -1, "__tostring")) {
        table_open(lua, -1);
        if (depth < MAX_DEPTH && are_keys_ordered(lua)) {
            add_entries(lua, builder, depth);
        } else {
            string_builder_add(builder, "{...}");
        }
        lua_pop(lua, 1);
    } else if (depth > 0 && lua_type(lua, -1) == LUA_TSTRING) {
        const size_t before = builder->length;
        string_builder_add_quoted(builder, lua_tostring(lua, -1), lua_rawlen(lua, -1));
        const int64_t written = (int64_t)(builder->length - before);
        meter_spend(lua, WORK_TEXTS, written, written * QUOTED_BYTE_EFFORT);
        lua_pop(lua, 1);
    } else {
        add_bare(lua, builder);
    }
}

/* NOLINTEND(misc-no-recursion) */

void library_print(lua_State *lua, int first) {
    char line[BRAIN_LOG_LINE_SIZE];
    meter_charge_effort(lua, WORK_TEXTS, LINE_EFFORT);
    StringBuilder builder = string_builder_start(line, sizeof line);
    for (int slot = first; slot <= lua_gettop(lua) && !string_builder_is_full(&builder); slot++) {
        string_builder_add(&builder, "%s", slot > first ? " " : "");
        lua_pushvalue(lua, slot);
        add_value(lua, &builder, 0);
    }
    string_builder_finish(&builder);
    if (meter_of(lua)->turn != NULL) {
        turn_log(meter_of(lua)->turn, line);
    }
}
