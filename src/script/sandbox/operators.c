#include "script/sandbox/operators.h"

#include "base/elementary.h"
#include "base/message.h"
#include "base/wire.h"
#include "script/meter/meter.h"
#include "script/meter/prices.h"
#include "script/sandbox/library.h"
#include "script/sandbox/metatables.h"
#include "script/sandbox/tables.h"
#include "script/sandbox/tokens.h"

#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

#define RESERVED "_sandbox_"

/* ---- Rewriting */

static bool is_zero_escape(const char *escape) {
    if (escape[0] == 'x') {
        return strncmp(escape, "x00", 3) == 0;
    }
    if (escape[0] == 'u') {
        return strtoul(escape + strlen("u{"), NULL, 16) == 0;
    }
    const size_t zeroes = strspn(escape, "0");
    return zeroes >= 3 || (zeroes > 0 && zeroes == strspn(escape, "0123456789"));
}

static bool holds_zero_byte(Token string) {
    for (int32_t i = 0; string.text[0] != '[' && i < string.length; i++) {
        if (string.text[i] == '\\' && is_zero_escape(&string.text[++i])) {
            return true;
        }
    }
    return false;
}

static bool check_token(Token token, Fault *fault) {
    fault->line = token.line;
    if (token.kind == TOKEN_WORD && strncmp(token.text, RESERVED, strlen(RESERVED)) == 0) {
        return error_set(&fault->cause, _("a name cannot start with %s"), RESERVED);
    }
    return token.kind != TOKEN_STRING || !holds_zero_byte(token) ||
           error_set(&fault->cause, "%s", _(LIBRARY_NO_ZERO_BYTE));
}

/* Lua squares by multiplying, which is exact and quick. */
static bool is_just_two(Token token) {
    const Token next = token_after(token);
    return token_is(token, "2") && !token_is(next, ".") && !token_is(next, "^");
}

/* NULL to leave it as it is. */
static const char *replacement_for(Token token, bool is_parameter) {
    if (token_is(token, "#")) {
        return " " RESERVED "length^";
    }
    if (token_is(token, "^") && !is_just_two(token_after(token))) {
        return "^" RESERVED "power^";
    }
    return token_is(token, "...") && !is_parameter ? " " RESERVED "varargs(...)" : NULL;
}

static void write_text(WireWriter *writer, const char *text) {
    wire_write(writer, text, strlen(text));
}

char *operators_rewrite(const char *source, Fault *fault) {
    WireWriter copy = {0};
    write_text(&copy, "local " RESERVED "length, " RESERVED
                      "power, " RESERVED VERBATIM("varargs = ...; return function(...) "));
    bool is_parameter = false;
    for (Token token = token_first(source); token.kind != TOKEN_END; token = token_after(token)) {
        if (!check_token(token, fault)) {
            free(copy.data);
            return NULL;
        }
        is_parameter = token_is(token, "function") || (is_parameter && !token_is(token, ")"));
        const char *replacement = replacement_for(token, is_parameter);
        if (replacement != NULL) {
            wire_write(&copy, source, (size_t)(token.text - source));
            write_text(&copy, replacement);
            source = token.text + token.length;
        }
    }
    write_text(&copy, source);
    wire_write(&copy, "\nend", sizeof "\nend");
    return (char *)copy.data;
}

/* ---- The operators */

enum { POWER_EFFORT = 41 };

static int length(lua_State *lua) {
    meter_charge_effort(lua, WORK_TABLES, PRICE_OF_A_C_CALL + 4);
    const int type = lua_type(lua, 2);
    if (type == LUA_TSTRING) {
        lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 2));
        return 1;
    }
    if (type != LUA_TTABLE) {
        return luaL_error(lua, "attempt to get length of a %s value", luaL_typename(lua, 2));
    }
    const TableNotes *notes = table_notes(lua, 2);
    if (notes->is_object && metamethod_push(lua, 2, "__len")) {
        lua_copy(lua, 2, 1);
        return metamethod_operate(lua);
    }
    if (notes->is_frozen) {
        table_open(lua, 2);
    }
    lua_pushinteger(lua, table_length(lua, 2));
    return 1;
}

/* `power ^ b` keeps b as its user value, and the very next instruction is `a ^ power`. */
static int power(lua_State *lua) {
    if (lua_touserdata(lua, 1) == lua_touserdata(lua, lua_upvalueindex(1))) {
        lua_setiuservalue(lua, 1, 1);
        return 1;
    }
    meter_charge_effort(lua, WORK_MATH, POWER_EFFORT);
    if (lua_getiuservalue(lua, 2, 1) == LUA_TNUMBER && lua_type(lua, 1) == LUA_TNUMBER) {
        lua_pushnumber(lua, elementary_pow(lua_tonumber(lua, 1), lua_tonumber(lua, 3)));
        return 1;
    }
    lua_replace(lua, 2);
    return metamethod_power(lua);
}

static int varargs(lua_State *lua) {
    const int count = lua_gettop(lua);
    meter_spend(lua, WORK_CALLS, count, PRICE_OF_A_C_CALL + count);
    price_charge_results(lua, count);
    return count;
}

static void push_operator(lua_State *lua, lua_CFunction operate) {
    lua_newuserdatauv(lua, 1, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -2);
    lua_pushcclosure(lua, operate, 1);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
}

int operators_push(lua_State *lua) {
    push_operator(lua, length);
    push_operator(lua, power);
    lua_pushcfunction(lua, varargs);
    return 3;
}
