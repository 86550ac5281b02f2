#include "script/meter/prices.h"

#include "base/geometry.h"
#include "script/meter/meter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int64_t text_length(lua_State *lua, int slot) {
    return lua_type(lua, slot) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, slot) : 0;
}

int64_t price_of_comparing(lua_State *lua, int slot) {
    return text_length(lua, slot) / 96;
}

/* It may be compared with several. */
int64_t price_of_finding(lua_State *lua, int slot) {
    const int64_t length = text_length(lua, slot);
    return length > LONGEST_SHARED_TEXT ? length / 16 : 0;
}

/* An exponent makes the C library compute with hundreds of digits. */
int64_t price_of_parsing(lua_State *lua, int slot) {
    const int64_t length = text_length(lua, slot);
    if (length == 0) {
        return 0;
    }
    return 20 + 2 * length + (strpbrk(lua_tostring(lua, slot), "eE") != NULL ? 100 : 0);
}

/* The power of 2 at which it lies; 0 for what has none. */
static int32_t exponent_of(double number) {
    int exponent = 0;
    frexp(isfinite(number) ? number : 0, &exponent);
    return exponent;
}

int64_t price_of_writing(lua_State *lua, int slot) {
    if (lua_type(lua, slot) != LUA_TNUMBER) {
        return 0;
    }
    const int32_t bits = abs(exponent_of(lua_tonumber(lua, slot)));
    return lua_isinteger(lua, slot) ? 12 + bits / 3 : 45 + bits / 7;
}

/* The C library divides fractions a bit at a time, and first shifts the tiniest ones likewise. */
int64_t price_of_remainder(lua_State *lua) {
    if ((lua_isinteger(lua, 1) && lua_isinteger(lua, 2)) || lua_type(lua, 1) != LUA_TNUMBER ||
        lua_type(lua, 2) != LUA_TNUMBER) {
        return 0;
    }
    const int32_t divisor = exponent_of(lua_tonumber(lua, 2));
    const int32_t bits = int_max(0, exponent_of(lua_tonumber(lua, 1)) - divisor);
    return 3 + bits / 2 + (divisor < -1000 ? 40 : 0);
}

void price_charge_results(lua_State *lua, int32_t count) {
    enum { LEVELS_PER_EFFORT = 4, LEVELS_PER_LOOK = 8 };
    if (count <= LONGEST_PLAIN_LIST) {
        return;
    }
    Meter *meter = meter_of(lua);
    meter->call.widest_list = int_max(meter->call.widest_list, count);
    int depth = LEVELS_PER_LOOK;
    lua_Debug frame;
    while (lua_getstack(lua, depth, &frame)) {
        depth *= 2;
    }
    meter_charge_effort(lua, WORK_CALLS,
                        (int64_t)count * (depth - LEVELS_PER_LOOK) / LEVELS_PER_EFFORT);
}

void price_charge_operator_result(lua_State *lua) {
    if (lua_type(lua, -1) != LUA_TSTRING) {
        return;
    }
    const int64_t parsing = price_of_parsing(lua, -1);
    meter_charge_effort(lua, WORK_TEXTS, 2 * parsing);
    const int64_t effort = lua_isnumber(lua, -1) ? parsing : price_of_comparing(lua, -1);
    CallUsage *call = &meter_of(lua)->call;
    call->surcharge = int_max(call->surcharge, (int32_t)effort);
    /* The hook may never come round to these. */
    meter_charge_effort(lua, WORK_COMPARING, INSTRUCTIONS_PER_HOOK * effort);
}
