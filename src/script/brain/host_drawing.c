#include "script/brain/host_drawing.h"

#include "base/color_words.h"
#include "script/brain/host_arguments.h"
#include "script/sandbox/library.h"

enum { DEFAULT_COLOR = 0xffffff };
enum { COLOR_EFFORT = 25, LABEL_EFFORT = 60 };

static uint32_t color_at(lua_State *lua, int slot) {
    uint32_t color = DEFAULT_COLOR;
    if (!lua_isnoneornil(lua, slot)) {
        meter_charge_effort(lua, WORK_TEXTS, COLOR_EFFORT);
        luaL_argcheck(lua,
                      lua_type(lua, slot) == LUA_TSTRING &&
                          color_from_text(lua_tostring(lua, slot), &color),
                      slot, "a color must be like \"#cc8844\", \"#c84\" or \"red\"");
    }
    return color;
}

int me_draw_line(lua_State *lua, Mind *mind) {
    if (lua_isnil(lua, FIRST)) {
        return 0;
    }
    const Place from = place_at(lua, FIRST);
    if (!lua_isnil(lua, from.next_slot)) {
        const Place to = place_at(lua, from.next_slot);
        turn_draw_line(mind->turn, from.point, to.point, color_at(lua, to.next_slot));
    }
    return 0;
}

int me_draw_circle(lua_State *lua, Mind *mind) {
    if (!lua_isnil(lua, FIRST)) {
        const Place center = place_at(lua, FIRST);
        const int32_t radius = whole_at(lua, center.next_slot);
        turn_draw_circle(mind->turn, center.point, radius, color_at(lua, center.next_slot + 1));
    }
    return 0;
}

int me_draw_label(lua_State *lua, Mind *mind) {
    if (!lua_isnil(lua, FIRST)) {
        const Place place = place_at(lua, FIRST);
        luaL_checkany(lua, place.next_slot);
        const uint32_t color = color_at(lua, place.next_slot + 1);
        meter_charge_effort(lua, WORK_TEXTS, LABEL_EFFORT);
        turn_draw_label(mind->turn, place.point, library_push_text(lua, place.next_slot), color);
    }
    return 0;
}
