/* Lua's own functions, paid for by the bytes that they may go through. */
#include "base/utf8.h"
#include "script/meter/prices.h"
#include "script/sandbox/library.h"

#include <lualib.h>

enum { TEXT = 1, BYTES_PER_INSTRUCTION = 4 };

static lua_Integer text_length(lua_State *lua) {
    size_t length = 0;
    luaL_checklstring(lua, TEXT, &length);
    return (lua_Integer)length;
}

/* Of an argument, which counts from the end if it is negative. It is brought within the text. */
static lua_Integer position_at(lua_State *lua, int slot, lua_Integer fallback) {
    const lua_Integer length = text_length(lua);
    const lua_Integer position = luaL_optinteger(lua, slot, fallback);
    if (position < 0) {
        return position < -length ? 0 : length + position + 1;
    }
    return position > length ? length : position;
}

static int64_t bytes_between(lua_Integer first, lua_Integer last) {
    return last < first ? 0 : last - first + 1;
}

static int utf8_len(lua_State *lua) {
    const lua_Integer first = position_at(lua, 2, 1);
    meter_charge(lua, WORK_TEXTS,
                 bytes_between(first, position_at(lua, 3, -1)) / BYTES_PER_INSTRUCTION);
    return library_pass_on(lua);
}

static int utf8_codepoint(lua_State *lua) {
    const lua_Integer first = position_at(lua, 2, 1);
    const int64_t most = bytes_between(first, position_at(lua, 3, first));
    meter_spend(lua, WORK_TEXTS, most, 2 * most);
    price_charge_results(lua, (int32_t)most);
    return library_pass_on(lua);
}

/* If it finds nothing, it has gone to one end of the text. */
static int utf8_offset(lua_State *lua) {
    const lua_Integer length = text_length(lua);
    const lua_Integer start = position_at(lua, 3, luaL_checkinteger(lua, 2) >= 0 ? 1 : length);
    const int count = library_pass_on(lua);
    const lua_Integer way = lua_isnil(lua, -1) ? length : lua_tointeger(lua, -1) - start;
    meter_charge(lua, WORK_TEXTS, (way < 0 ? -way : way) / BYTES_PER_INSTRUCTION);
    return count;
}

static int utf8_char(lua_State *lua) {
    meter_charge(lua, WORK_TEXTS, 2 * (int64_t)lua_gettop(lua));
    return library_pass_on_for_text(lua);
}

/* Lua's own iterator is the upvalue. Some releases of it pass over any number of stray continuation
 * bytes, and others refuse them, as this does. */
static int next_code(lua_State *lua) {
    library_charge_arguments(lua, WORK_TEXTS, TEXT, "tn", 2 * PRICE_OF_A_C_CALL);
    const lua_Unsigned length = (lua_Unsigned)text_length(lua);
    const unsigned char *text = (const unsigned char *)lua_tostring(lua, TEXT);
    const lua_Unsigned before = (lua_Unsigned)lua_tointeger(lua, 2); /* where the last one began */
    if (before >= length) {
        return 0;
    }
    lua_Unsigned at = before;
    for (unsigned lead = before > 0 ? text[before - 1] : 0; (lead & 0xc0) == 0xc0 && at < length;
         lead = (lead << 1 | 0x80) & 0xff) {
        at++;
    }
    if (utf8_is_continuation((char)text[at])) {
        return luaL_error(lua, "invalid UTF-8 code");
    }
    lua_settop(lua, TEXT);
    lua_pushinteger(lua, (lua_Integer)at);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int utf8_codes(lua_State *lua) {
    const int count = library_pass_on(lua);
    lua_pushvalue(lua, -count);
    lua_pushcclosure(lua, next_code, 1);
    lua_replace(lua, -count - 1);
    return count;
}

const Library UTF8_LIBRARY = {
    "utf8",
    luaopen_utf8,
    WORK_TEXTS,
    (const char *const[]){NULL},
    (const LibraryFunction[]){
        {"char", utf8_char, "n", PRICE_OF_A_NEW_TEXT},
        {"codepoint", utf8_codepoint, "tn", 8},
        {"codes", utf8_codes, "t.", 4},
        {"len", utf8_len, "tn", 8},
        {"offset", utf8_offset, "tn", 8},
        {0},
    },
};
