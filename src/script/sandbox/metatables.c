#include "script/sandbox/metatables.h"

#include "base/memory.h"
#include "base/message.h"
#include "script/meter/meter.h"
#include "script/meter/prices.h"
#include "script/meter/sparse_keys.h"
#include "script/meter/table_writes.h"
#include "script/sandbox/tables.h"

#include <lauxlib.h>
#include <string.h>

enum {
    LOOKUP_EFFORT = 9, /* of a metatable, of a field in one, or of a key in a class */
    FROZEN_EFFORT = 9, /* more to go through a frozen table's shell */
    CALL_EFFORT = 8,
    GROWTH_EFFORT = 40, /* a constructor leaves no slot for the hidden key */
    MOST_LINKS = 2000,  /* from class to class, as in Lua */
};

enum { OBJECT = 1, KEY, VALUE }; /* slots */

/* Its address is the registry's key for the real metatable. */
static const char REAL_METATABLE = 0;

/* ---- Finding metamethods */

bool metatable_push(lua_State *lua, int slot) {
    const TableNotes *notes = lua_istable(lua, slot) ? table_notes(lua, slot) : NULL;
    if (notes == NULL || !notes->is_object) {
        return false;
    }
    meter_add_effort(meter_of(lua), WORK_CALLS, LOOKUP_EFFORT);
    hidden_key_push(lua);
    int type = lua_rawget(lua, slot < 0 ? slot - 1 : slot);
    if (notes->is_frozen) { /* those were its contents */
        meter_add_effort(meter_of(lua), WORK_CALLS, FROZEN_EFFORT);
        hidden_key_push(lua);
        type = lua_rawget(lua, -2);
        lua_replace(lua, -2);
    }
    if (type != LUA_TTABLE) {
        lua_pop(lua, 1);
    }
    return type == LUA_TTABLE;
}

/* Replaces the metatable on top with its field, or pops it if it has none. */
static bool take_field(lua_State *lua, const char *name) {
    meter_add_effort(meter_of(lua), WORK_CALLS, LOOKUP_EFFORT);
    table_open(lua, -1);
    lua_pushstring(lua, name);
    const bool is_there = lua_rawget(lua, -2) != LUA_TNIL;
    is_there ? lua_replace(lua, -2) : lua_pop(lua, 2);
    return is_there;
}

bool metatable_push_field(lua_State *lua, int slot, const char *name) {
    lua_pushvalue(lua, slot);
    return take_field(lua, name);
}

bool metamethod_push(lua_State *lua, int slot, const char *name) {
    return metatable_push(lua, slot) && take_field(lua, name);
}

bool metamethod_exists(lua_State *lua, int slot, const char *name) {
    const bool exists = metamethod_push(lua, slot, name);
    lua_pop(lua, exists ? 1 : 0);
    return exists;
}

const char *metatable_push_type_name(lua_State *lua, int slot) {
    if (metamethod_push(lua, slot, "__name")) {
        if (lua_type(lua, -1) == LUA_TSTRING) {
            return lua_tostring(lua, -1);
        }
        lua_pop(lua, 1);
    }
    return lua_pushstring(lua,
                          lua_type(lua, slot) == LUA_TUSERDATA ? "body" : luaL_typename(lua, slot));
}

/* ---- Calling them */

static int return_all(lua_State *lua, int status, lua_KContext context) {
    (void)status, (void)context;
    const int count = lua_gettop(lua);
    meter_charge_effort(lua, WORK_CALLS, CALL_EFFORT + count);
    price_charge_results(lua, count);
    return count;
}

static int return_operators_result(lua_State *lua, int status, lua_KContext context) {
    price_charge_operator_result(lua);
    return return_all(lua, status, context);
}

/* The metamethod is on top, and all that lies under it are its arguments. */
static int call_metamethod(lua_State *lua, int result_count, lua_KFunction finish) {
    const int argument_count = lua_gettop(lua) - 1;
    meter_charge_effort(lua, WORK_CALLS, CALL_EFFORT + argument_count);
    lua_insert(lua, 1);
    lua_callk(lua, argument_count, result_count, 0, finish);
    return finish(lua, LUA_OK, 0);
}

int metamethod_operate(lua_State *lua) {
    return call_metamethod(lua, 1, return_operators_result);
}

/* ---- Reading and writing */

static int64_t price_of_link(lua_State *lua) {
    return LOOKUP_EFFORT + 2 * price_of_finding(lua, KEY);
}

/* False, with nothing pushed, if the table itself does not hold the key. */
static bool push_own_value(lua_State *lua) {
    lua_pushvalue(lua, OBJECT);
    meter_add_effort(meter_of(lua), WORK_TABLES, table_open(lua, -1) ? FROZEN_EFFORT : 0);
    lua_pushvalue(lua, KEY);
    const bool is_there = table_get(lua, -2) != LUA_TNIL;
    is_there ? lua_replace(lua, -2) : lua_pop(lua, 2);
    return is_there;
}

/* Lua has looked already, unless the table keeps keys where it does not. */
static bool may_hold_key(lua_State *lua, int32_t links) {
    const TableNotes *notes = table_notes(lua, OBJECT);
    return links > 0 || notes->is_frozen || notes->has_sparse_keys;
}

/* Pushes the object's __index, or a frozen metatable in its place. */
static bool push_index(lua_State *lua) {
    if (metamethod_push(lua, OBJECT, "__index")) {
        return true;
    }
    return lua_type(lua, KEY) == LUA_TSTRING && strncmp(lua_tostring(lua, KEY), "__", 2) != 0 &&
           metatable_push(lua, OBJECT) && table_notes(lua, -1)->is_frozen;
}

static int read_missing_key(lua_State *lua) {
    const int64_t effort = price_of_link(lua);
    for (int32_t links = 0; links < MOST_LINKS; links++) {
        meter_charge_effort(lua, WORK_TABLES, effort);
        if (may_hold_key(lua, links) && push_own_value(lua)) {
            return 1;
        }
        if (!push_index(lua)) {
            return 0;
        }
        const int type = lua_type(lua, -1);
        if (type == LUA_TFUNCTION) {
            return call_metamethod(lua, 1, return_all);
        }
        lua_replace(lua, OBJECT);
        if (type != LUA_TTABLE) { /* such as a body, which leads no further */
            lua_gettable(lua, OBJECT);
            return 1;
        }
    }
    return luaL_error(lua, "'__index' chain too long; possible loop");
}

static int write_missing_key(lua_State *lua) {
    const int64_t effort = price_of_link(lua);
    for (int32_t links = 0; links < MOST_LINKS; links++) {
        meter_charge_effort(lua, WORK_TABLES, effort);
        if ((may_hold_key(lua, links) && push_own_value(lua)) ||
            !metamethod_push(lua, OBJECT, "__newindex")) {
            lua_settop(lua, VALUE);
            if (table_notes(lua, OBJECT)->is_frozen) {
                return table_refuse_change(lua);
            }
            table_write(lua, OBJECT);
            return 0;
        }
        const int type = lua_type(lua, -1);
        if (type == LUA_TFUNCTION) {
            return call_metamethod(lua, 0, return_all);
        }
        lua_replace(lua, OBJECT);
        if (type != LUA_TTABLE) {
            lua_settable(lua, OBJECT);
            return 0;
        }
    }
    return luaL_error(lua, "'__newindex' chain too long; possible loop");
}

/* ---- Operators */

typedef enum { ARITHMETIC, BITWISE, JOINING, ORDERING, EQUALITY } OperatorKind;

typedef struct {
    const char *name;
    OperatorKind kind;
} Operator;

static const Operator OPERATORS[] = {
    {"__add", ARITHMETIC}, {"__sub", ARITHMETIC}, {"__mul", ARITHMETIC},  {"__div", ARITHMETIC},
    {"__mod", ARITHMETIC}, {"__unm", ARITHMETIC}, {"__idiv", ARITHMETIC}, {"__band", BITWISE},
    {"__bor", BITWISE},    {"__bxor", BITWISE},   {"__shl", BITWISE},     {"__shr", BITWISE},
    {"__bnot", BITWISE},   {"__concat", JOINING}, {"__lt", ORDERING},     {"__le", ORDERING},
    {"__eq", EQUALITY},
};

/* In Lua's own words. */
static int refuse_operands(lua_State *lua, OperatorKind kind) {
    if (kind == ORDERING) {
        const char *first = metatable_push_type_name(lua, 1);
        const char *second = metatable_push_type_name(lua, 2);
        return strcmp(first, second) == 0
                   ? luaL_error(lua, "attempt to compare two %s values", first)
                   : luaL_error(lua, "attempt to compare %s with %s", first, second);
    }
    const bool is_first_fit =
        kind == JOINING ? lua_isstring(lua, 1) : lua_type(lua, 1) == LUA_TNUMBER;
    const char *culprit = metatable_push_type_name(lua, is_first_fit ? 2 : 1);
    if (kind == JOINING) {
        return luaL_error(lua, "attempt to concatenate a %s value", culprit);
    }
    return kind == BITWISE
               ? luaL_error(lua, "attempt to perform bitwise operation on a %s value", culprit)
               : luaL_error(lua, "attempt to perform arithmetic on a %s value", culprit);
}

static int apply(lua_State *lua, const Operator *operation) {
    meter_charge_effort(lua, WORK_CALLS, PRICE_OF_A_C_CALL);
    if (!metamethod_push(lua, 1, operation->name) && !metamethod_push(lua, 2, operation->name)) {
        return operation->kind == EQUALITY ? 0 : refuse_operands(lua, operation->kind);
    }
    const bool passes_for_number = operation->kind == ARITHMETIC || operation->kind == BITWISE;
    return passes_for_number ? metamethod_operate(lua) : call_metamethod(lua, 1, return_all);
}

static int operate(lua_State *lua) {
    return apply(lua, &OPERATORS[lua_tointeger(lua, lua_upvalueindex(1))]);
}

int metamethod_power(lua_State *lua) {
    return apply(lua, &(Operator){"__pow", ARITHMETIC});
}

/* Unless it is a plain 2, the exponent comes inside the `power` of operators.h. */
static int raise_to_power(lua_State *lua) {
    if (lua_type(lua, 2) == LUA_TUSERDATA) {
        lua_getiuservalue(lua, 2, 1);
        lua_replace(lua, 2);
    }
    return metamethod_power(lua);
}

static int call_object(lua_State *lua) {
    if (!metamethod_push(lua, OBJECT, "__call")) {
        return luaL_error(lua, "attempt to call a %s value", metatable_push_type_name(lua, OBJECT));
    }
    return call_metamethod(lua, LUA_MULTRET, return_all);
}

/* No more of the script runs once the call is lost: Lua may have the hook off by then, and an error
 * in __close would take the place of the one that ends the call. */
static int close_object(lua_State *lua) {
    enum { ERROR = 2 };
    lua_settop(lua, ERROR);
    const Meter *meter = meter_of(lua);
    const bool lacks_memory = lua_type(lua, ERROR) == LUA_TSTRING &&
                              strcmp(lua_tostring(lua, ERROR), VERBATIM("not enough memory")) == 0;
    if (!meter->is_running || meter->call.limit != LIMIT_NONE || lacks_memory) {
        return 0;
    }
    /* Lua may have worded a new error for each variable that it closes. */
    meter_charge_effort(lua, WORK_ERRORS,
                        lua_isnil(lua, ERROR) ? 0 : 10 * CALL_EFFORT + meter->costliest_error);
    if (!metamethod_push(lua, OBJECT, "__close")) {
        return luaL_error(lua, "a <close> variable got a non-closable value");
    }
    return call_metamethod(lua, 0, return_all);
}

/* ---- The real metatable */

static const luaL_Reg OTHER_METAMETHODS[] = {
    {"__index", read_missing_key}, {"__newindex", write_missing_key}, {"__pow", raise_to_power},
    {"__call", call_object},       {"__close", close_object},         {NULL, NULL},
};

bool metamethod_is_called_by(lua_CFunction function) {
    const luaL_Reg *other = OTHER_METAMETHODS;
    while (other->func != NULL && other->func != function) {
        other++;
    }
    return other->func != NULL || function == operate;
}

void metatables_install(lua_State *lua) {
    lua_newtable(lua);
    luaL_setfuncs(lua, OTHER_METAMETHODS, 0);
    for (int32_t i = 0; i < COUNT_OF(OPERATORS); i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, operate, 1);
        lua_setfield(lua, -2, OPERATORS[i].name);
    }
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &REAL_METATABLE);
}

/* A table stays an object, and holds false for no metatable. */
void metatable_set(lua_State *lua, int slot) {
    TableNotes *notes = table_notes(lua, slot);
    meter_add_effort(meter_of(lua), WORK_NEW_OBJECTS, notes->is_object ? 0 : GROWTH_EFFORT);
    notes->is_object = true;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &REAL_METATABLE);
    lua_setmetatable(lua, slot);
    hidden_key_push(lua);
    lua_isnil(lua, -2) ? lua_pushboolean(lua, false) : lua_pushvalue(lua, -2);
    table_write(lua, slot);
    lua_pop(lua, 1);
}
