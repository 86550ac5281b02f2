/* Lua's own functions, paid for. Those that take a pattern are in library_search.c. */
#include "script/meter/meter.h"
#include "script/meter/prices.h"
#include "script/sandbox/library.h"

#include <lualib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static int string_rep(lua_State *lua) {
    const lua_Integer count = luaL_checkinteger(lua, 2);
    const size_t each = strlen(luaL_checkstring(lua, 1)) + strlen(luaL_optstring(lua, 3, ""));
    if (count > SANDBOX_MAX_STRING ||
        (count > 1 && (size_t)(count - 1) * each > SANDBOX_MAX_STRING)) {
        meter_stop_at(lua, LIMIT_STRING);
    }
    meter_charge(lua, WORK_TEXTS, count > 0 ? count / 4 : 0);
    return library_pass_on(lua);
}

static int string_byte(lua_State *lua) {
    const int count = library_pass_on(lua);
    meter_spend(lua, WORK_TEXTS, count, count);
    price_charge_results(lua, count);
    return count;
}

/* For one conversion, such as %5.2f, whose argument is in the slot. */
static void prepare_argument(lua_State *lua, int slot, char conversion, int64_t digits) {
    enum { CONVERSION_CHARGE = 20, EFFORT_PER_DIGIT = 4, EFFORT_PER_QUOTED_BYTE = 12 };
    const int64_t length = lua_type(lua, slot) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, slot) : 0;
    int64_t effort = price_of_writing(lua, slot);
    if (conversion == 's') {
        const int type = lua_type(lua, slot);
        if (type == LUA_TTABLE && table_notes(lua, slot)->is_object) {
            effort += (int64_t)strlen(library_push_text(lua, slot)) / 8;
            lua_replace(lua, slot);
        } else if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD) {
            lua_pushstring(lua, lua_typename(lua, type)); /* and not its address */
            lua_replace(lua, slot);
        }
        effort += length / 8 + digits / 4;
    } else if (conversion == 'q') {
        effort += length * EFFORT_PER_QUOTED_BYTE;
    } else {
        const double size = fabs(lua_tonumber(lua, slot));
        digits += isfinite(size) && size > 0 ? abs(ilogb(size)) / 3 : 0;
        effort += 2 * price_of_parsing(lua, slot) + EFFORT_PER_DIGIT * digits;
    }
    meter_spend(lua, WORK_TEXTS, CONVERSION_CHARGE, PRICE_OF_A_NEW_TEXT + effort);
}

static int string_format(lua_State *lua) {
    enum { MOST_DIGITS = 99 }; /* Lua refuses a greater width or precision */
    const char *format = luaL_checkstring(lua, 1);
    meter_charge(lua, WORK_TEXTS, (int64_t)strlen(format) / 4);
    int slot = 1;
    for (const char *at = strchr(format, '%'); at != NULL; at = strchr(at + 1, '%')) {
        int64_t digits = 0; /* the last number written */
        for (at++; *at != '\0' && strchr("-+ #0123456789.", *at) != NULL; at++) {
            digits = *at >= '0' ? (10 * digits + *at - '0') % (MOST_DIGITS + 1) : 0;
        }
        luaL_argcheck(lua, *at != 'p' && *at != '\0', 1, "invalid conversion");
        if (*at != '%' && slot < lua_gettop(lua)) {
            prepare_argument(lua, ++slot, *at, digits);
        }
    }
    return library_pass_on_for_text(lua);
}

const Library STRING_LIBRARY = {
    "string",
    luaopen_string,
    WORK_TEXTS,
    (const char *const[]){NULL},
    (const LibraryFunction[]){
        {"byte", string_byte, "tn", 2},
        {"char", library_pass_on_for_text, "n", PRICE_OF_A_NEW_TEXT},
        {"find", library_find, "ttn.", 10},
        {"format", string_format, "r.", PRICE_OF_A_NEW_TEXT},
        {"gmatch", library_gmatch, "ttn", 20},
        {"gsub", library_gsub, "tttn", 2 * PRICE_OF_A_NEW_TEXT},
        {"len", NULL, "t", 0},
        {"lower", NULL, "r", PRICE_OF_A_NEW_TEXT},
        {"match", library_match, "ttn", 10},
        {"rep", string_rep, "rnr", PRICE_OF_A_NEW_TEXT},
        {"reverse", NULL, "r", PRICE_OF_A_NEW_TEXT},
        {"sub", NULL, "tn", PRICE_OF_A_NEW_TEXT / 2},
        {"upper", NULL, "r", PRICE_OF_A_NEW_TEXT},
        {0},
    },
};
