/* As Lua's own, but paying for each entry. */
#include "script/meter/meter.h"
#include "script/meter/prices.h"
#include "script/meter/sparse_keys.h"
#include "script/meter/table_writes.h"
#include "script/sandbox/library.h"
#include "script/sandbox/metatables.h"
#include "script/sandbox/tables.h"

#include <lualib.h>

enum { LIST = 1, COMPARISON = 2, SPARE_SLOTS = 3 /* for table_get_index */ };
enum { COMPARISON_CHARGE = 2, JOINING_CHARGE = 4, JOINING_EFFORT = 8 };

/* A table that the script has passed. An object is read and written through its metamethods, and
 * any other table directly. */
typedef struct {
    int slot;
    bool is_object;
} List;

static List list_at(lua_State *lua, int slot, bool is_written) {
    luaL_checktype(lua, slot, LUA_TTABLE);
    const TableNotes *notes = table_notes(lua, slot);
    if (notes->is_frozen && !notes->is_object) {
        is_written ? table_check_writable(lua, slot) : (void)table_open(lua, slot);
    }
    return (List){slot, notes->is_object};
}

/* `plain_end` finds it if the list has no __len. */
static lua_Integer list_end(lua_State *lua, List list,
                            lua_Integer (*plain_end)(lua_State *lua, int slot)) {
    if (!list.is_object) {
        return plain_end(lua, list.slot);
    }
    const bool has_length = metamethod_push(lua, list.slot, "__len");
    lua_pushvalue(lua, list.slot);
    lua_Integer end = 0;
    if (has_length) {
        lua_call(lua, 1, 1);
        end = lua_type(lua, -1) == LUA_TNUMBER ? lua_tointeger(lua, -1) : -1;
        if (end < 0 || end > INT32_MAX || (lua_Number)end != lua_tonumber(lua, -1)) {
            luaL_error(lua, "object length is not an integer from 0 to %d", INT32_MAX);
        }
    } else {
        table_open(lua, -1);
        end = plain_end(lua, lua_gettop(lua));
    }
    lua_pop(lua, 1);
    return end;
}

static int get_entry(lua_State *lua, List list, lua_Integer index) {
    return list.is_object ? lua_geti(lua, list.slot, index)
                          : table_get_index(lua, list.slot, index);
}

/* Pops the value, which is of that type. */
static void set_entry(lua_State *lua, List list, lua_Integer index, int type) {
    const bool was_empty = lua_rawgeti(lua, list.slot, index) == LUA_TNIL;
    lua_pop(lua, 1);
    if (was_empty && list.is_object) {
        lua_seti(lua, list.slot, index);
    } else if (was_empty || type == LUA_TNIL) {
        lua_pushinteger(lua, index);
        lua_insert(lua, -2);
        table_write(lua, list.slot);
    } else {
        lua_rawseti(lua, list.slot, index);
    }
}

static void pay_for_moves(lua_State *lua, int64_t count) {
    meter_spend(lua, WORK_TABLES, count, 0);
    meter_charge_lookups(lua, 3 * count);
}

static int table_insert(lua_State *lua) {
    const int count = lua_gettop(lua);
    const List list = list_at(lua, LIST, true);
    luaL_argcheck(lua, count == 2 || count == 3, 2, "expected a value, or a position and a value");
    const lua_Integer end = list_end(lua, list, table_length) + 1;
    meter_charge_effort(lua, WORK_TABLES, count == 3 ? price_of_parsing(lua, 2) : 0);
    const lua_Integer position = count == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
    pay_for_moves(lua, end - position);
    for (lua_Integer i = end; i > position; i--) {
        set_entry(lua, list, i, get_entry(lua, list, i - 1));
    }
    set_entry(lua, list, position, lua_type(lua, -1));
    return 0;
}

static int table_remove(lua_State *lua) {
    const List list = list_at(lua, LIST, true);
    const lua_Integer last = list_end(lua, list, table_length);
    const lua_Integer position = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, position == last || (position >= 1 && position <= last + 1), 2,
                  "position out of bounds");
    pay_for_moves(lua, last + 1 - position);
    get_entry(lua, list, position);
    for (lua_Integer i = position; i < last; i++) {
        set_entry(lua, list, i, get_entry(lua, list, i + 1));
    }
    if (position <= last) {
        lua_pushnil(lua);
        set_entry(lua, list, last, LUA_TNIL);
    }
    return 1;
}

static int table_move(lua_State *lua) {
    enum { FIRST = 2, LAST, PLACE, TARGET };
    const lua_Integer first = luaL_checkinteger(lua, FIRST);
    const lua_Integer last = luaL_checkinteger(lua, LAST);
    const lua_Integer place = luaL_checkinteger(lua, PLACE);
    lua_settop(lua, TARGET);
    if (lua_isnil(lua, TARGET)) {
        lua_copy(lua, LIST, TARGET);
    }
    const List source = list_at(lua, LIST, false);
    const List target = list_at(lua, TARGET, true);
    if (last < first) {
        return 1;
    }
    luaL_argcheck(lua, first > 0 || last < LUA_MAXINTEGER + first, LAST,
                  "too many elements to move");
    const lua_Integer steps = last - first;
    luaL_argcheck(lua, place <= LUA_MAXINTEGER - steps, PLACE, "destination wrap around");
    const int64_t count = steps < INT32_MAX ? steps + 1 : INT32_MAX;
    pay_for_moves(lua, count);
    meter_charge_lookups(lua, 3 * count); /* since most of its keys may be new */
    const bool goes_back = place > first && place <= last && lua_rawequal(lua, LIST, TARGET);
    for (lua_Integer i = 0; i <= steps; i++) {
        const lua_Integer offset = goes_back ? steps - i : i;
        set_entry(lua, target, place + offset, get_entry(lua, source, first + offset));
    }
    return 1;
}

typedef struct {
    lua_Integer first;
    int count;
} Span;

/* From the arguments in this slot and the next. */
static Span pay_for_span(lua_State *lua, List list, int slot,
                         lua_Integer (*last_of)(lua_State *lua, int slot), int64_t charge) {
    const lua_Integer first = luaL_optinteger(lua, slot, 1);
    const lua_Integer last = lua_isnoneornil(lua, slot + 1) ? list_end(lua, list, last_of)
                                                            : luaL_checkinteger(lua, slot + 1);
    const lua_Unsigned steps = (lua_Unsigned)last - (lua_Unsigned)first;
    const int count = steps < INT32_MAX ? (int)steps + 1 : INT32_MAX;
    const Span span = {first, last < first ? 0 : count};
    meter_spend(lua, WORK_TABLES, span.count * charge, 0);
    meter_charge_lookups(lua, span.count);
    return span;
}

static int table_unpack(lua_State *lua) {
    const List list = list_at(lua, LIST, false);
    const Span span = pay_for_span(lua, list, 2, table_last_index, 1);
    price_charge_results(lua, span.count);
    luaL_checkstack(lua, span.count + SPARE_SLOTS, "too many results to unpack");
    for (int i = 0; i < span.count; i++) {
        get_entry(lua, list, span.first + i);
    }
    return span.count;
}

/* Replaces an object with a plain list of the span, since it may answer otherwise when it is read
 * again. */
static Span copy_span(lua_State *lua, List list, Span span) {
    lua_createtable(lua, span.count, 0);
    for (int i = 0; i < span.count; i++) {
        get_entry(lua, list, span.first + i);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, list.slot);
    return (Span){1, span.count};
}

/* It is measured first, since Lua's own would build a text of any length before that is refused. */
static int table_concat(lua_State *lua) {
    const List list = list_at(lua, LIST, false);
    size_t separator = 0;
    luaL_optlstring(lua, 2, "", &separator);
    Span span = pay_for_span(lua, list, 3, table_length, JOINING_CHARGE);
    span = list.is_object ? copy_span(lua, list, span) : span;
    meter_charge_lookups(lua, span.count);
    size_t length = 0;
    for (int i = 0; i < span.count; i++) {
        const bool is_text = table_get_index(lua, LIST, span.first + i) == LUA_TSTRING;
        length += (is_text ? lua_rawlen(lua, -1) : 0) + (i > 0 ? separator : 0);
        meter_charge_effort(lua, WORK_TEXTS, JOINING_EFFORT + price_of_writing(lua, -1));
        lua_pop(lua, 1);
        if (length > SANDBOX_MAX_STRING) {
            meter_stop_at(lua, LIMIT_STRING);
        }
    }
    lua_settop(lua, 2);
    lua_pushinteger(lua, span.count > 0 ? span.first : 1);
    lua_pushinteger(lua, span.count > 0 ? span.first + (span.count - 1) : 0);
    return library_pass_on(lua);
}

static bool comes_before(lua_State *lua, int list, lua_Integer one, lua_Integer other) {
    meter_charge(lua, WORK_TABLES, COMPARISON_CHARGE);
    lua_pushvalue(lua, COMPARISON);
    lua_rawgeti(lua, list, one);
    lua_rawgeti(lua, list, other);
    if (lua_isnil(lua, COMPARISON)) {
        meter_charge_effort(lua, WORK_COMPARING, price_of_comparing(lua, -1));
        const bool is_less = lua_compare(lua, -2, -1, LUA_OPLT);
        lua_pop(lua, 3);
        return is_less;
    }
    meter_charge_effort(lua, WORK_TABLES, PRICE_OF_A_C_CALL);
    lua_call(lua, 2, 1);
    const bool is_less = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_less;
}

/* Merges the two sorted runs of a copy that meet at `middle`, back into the list. */
static void merge(lua_State *lua, List list, int copy, lua_Integer start, lua_Integer middle,
                  lua_Integer end) {
    meter_charge_lookups(lua, 2 * (end - start));
    for (lua_Integer i = start; i < end; i++) {
        get_entry(lua, list, i);
        lua_rawseti(lua, copy, i);
    }
    lua_Integer left = start;
    lua_Integer right = middle;
    for (lua_Integer i = start; left < middle; i++) {
        const bool takes_right = right < end && comes_before(lua, copy, right, left);
        set_entry(lua, list, i, lua_rawgeti(lua, copy, takes_right ? right++ : left++));
    }
}

/* Stable, where Lua's own picks its pivots by the clock. */
static int table_sort(lua_State *lua) {
    const List list = list_at(lua, LIST, true);
    lua_settop(lua, COMPARISON);
    luaL_argexpected(lua, lua_isnil(lua, COMPARISON) || lua_isfunction(lua, COMPARISON), COMPARISON,
                     "function");
    const lua_Integer end = list_end(lua, list, table_length) + 1;
    meter_charge(lua, WORK_TABLES, end);
    lua_createtable(lua, (int)end, 0);
    for (lua_Integer run = 1; run < end; run *= 2) {
        for (lua_Integer start = 1; start + run < end; start += 2 * run) {
            merge(lua, list, lua_gettop(lua), start, start + run,
                  start + 2 * run < end ? start + 2 * run : end);
        }
    }
    return 0;
}

const Library TABLE_LIBRARY = {
    "table",
    luaopen_table,
    WORK_TABLES,
    (const char *const[]){NULL},
    (const LibraryFunction[]){
        {"concat", table_concat, ".tn", PRICE_OF_A_NEW_TEXT},
        {"insert", table_insert, ".", 10},
        {"move", table_move, ".nnn.", 10},
        {"pack", NULL, ".", 25},
        {"remove", table_remove, ".n", 10},
        {"sort", table_sort, ".", 20},
        {"unpack", table_unpack, ".n", 4},
        {0},
    },
};
