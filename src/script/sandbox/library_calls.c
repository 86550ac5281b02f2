/* What the functions of every library share: paying for a call, and passing it on to Lua. */
#include "script/meter/meter.h"
#include "script/meter/prices.h"
#include "script/sandbox/library.h"
#include "script/sandbox/metatables.h"

#include <string.h>

void library_charge_arguments(lua_State *lua, Work work, int first, const char *uses,
                              int64_t effort) {
    const int last = lua_gettop(lua);
    int64_t on_texts = 0;
    for (int slot = first; slot <= last; slot++, uses += uses[1] != '\0') {
        const int type = *uses == '.' ? LUA_TNONE : lua_type(lua, slot);
        if (type == LUA_TSTRING && *uses == 'n') {
            on_texts += price_of_parsing(lua, slot);
        } else if (type == LUA_TSTRING && *uses == 'r') {
            on_texts += (int64_t)lua_rawlen(lua, slot) / 4;
        } else if (type == LUA_TNUMBER && *uses != 'n') {
            on_texts += price_of_writing(lua, slot);
        }
        effort += 2;
    }
    meter_add_effort(meter_of(lua), WORK_TEXTS, on_texts);
    meter_charge_effort(lua, work, PRICE_OF_A_C_CALL + effort);
}

int library_pass_on(lua_State *lua) {
    const BoundFunction *bound = lua_touserdata(lua, lua_upvalueindex(1));
    return bound->luas_own(lua);
}

int library_pass_on_for_text(lua_State *lua) {
    const int count = library_pass_on(lua);
    if (strlen(lua_tostring(lua, -1)) != lua_rawlen(lua, -1)) {
        return luaL_error(lua, LIBRARY_NO_ZERO_BYTE);
    }
    return count;
}

const char *library_push_text(lua_State *lua, int slot) {
    meter_spend(lua, WORK_TEXTS, TEXT_CHARGE, PRICE_OF_A_NEW_TEXT + price_of_writing(lua, slot));
    const int type = lua_type(lua, slot);
    if (type != LUA_TTABLE && type != LUA_TFUNCTION && type != LUA_TTHREAD) {
        return luaL_tolstring(lua, slot, NULL);
    }
    slot = lua_absindex(lua, slot);
    if (!metamethod_push(lua, slot, "__tostring")) {
        return metatable_push_type_name(lua, slot); /* and not its address */
    }
    lua_pushvalue(lua, slot);
    lua_call(lua, 1, 1);
    if (!lua_isstring(lua, -1)) {
        luaL_error(lua, "'__tostring' must return a string");
    }
    meter_charge_effort(lua, WORK_TEXTS, price_of_writing(lua, -1));
    return lua_tostring(lua, -1);
}
