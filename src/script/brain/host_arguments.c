#include "script/brain/host_arguments.h"

#include "mind/judgment.h"
#include "script/meter/prices.h"

#include <math.h>

enum { ARGUMENT_EFFORT = 3 };

static double check_not_nan(lua_State *lua, int slot, double number) {
    luaL_argcheck(lua, !isnan(number), slot, "not a number: was 0 divided by 0?");
    return number;
}

static int32_t round_safely(double number) {
    const double most = 1e8;
    const double low_enough = number < most ? number : most;
    return (int32_t)floor((low_enough > -most ? low_enough : -most) + 0.5);
}

double number_at(lua_State *lua, int slot) {
    meter_charge_effort(lua, WORK_BODIES, ARGUMENT_EFFORT + price_of_parsing(lua, slot));
    return check_not_nan(lua, slot, luaL_checknumber(lua, slot));
}

int32_t whole_at(lua_State *lua, int slot) {
    return round_safely(number_at(lua, slot));
}

/* Of the table in the slot. */
static int32_t coordinate(lua_State *lua, int slot, const char *name) {
    lua_getfield(lua, slot, name);
    meter_charge_effort(lua, WORK_BODIES, 2 * (ARGUMENT_EFFORT + price_of_parsing(lua, -1)));
    luaL_argcheck(lua, lua_isnumber(lua, -1), slot,
                  "a place needs numbers, as in { x = 1, y = 2 }");
    const double number = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return round_safely(check_not_nan(lua, slot, number));
}

Place place_at(lua_State *lua, int slot) {
    const BodySnapshot *seen = body_at(lua, slot);
    if (seen != NULL) {
        return (Place){seen->body.position, &seen->body, slot + 1};
    }
    if (lua_istable(lua, slot)) {
        const int32_t x = coordinate(lua, slot, "x");
        return (Place){{x, coordinate(lua, slot, "y")}, NULL, slot + 1};
    }
    luaL_argexpected(lua, lua_isnumber(lua, slot), slot, "x and y, a table with both, or a body,");
    meter_charge_effort(lua, WORK_BODIES,
                        price_of_parsing(lua, slot)); /* it has been read once already */
    const int32_t x = whole_at(lua, slot);
    return (Place){{x, whole_at(lua, slot + 1)}, NULL, slot + 2};
}

int32_t speed_at(lua_State *lua, int slot, const Mind *mind) {
    return lua_isnoneornil(lua, slot) ? walking_speed(mind->self) : whole_at(lua, slot);
}
