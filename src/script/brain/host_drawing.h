/* The methods of `me` that draw. What they charge and refuse is the same whether anyone looks. */
#ifndef SCRIPT_BRAIN_HOST_DRAWING_H
#define SCRIPT_BRAIN_HOST_DRAWING_H

#include "script/brain/host.h"

int me_draw_line(lua_State *lua, Mind *mind);
int me_draw_circle(lua_State *lua, Mind *mind);
int me_draw_label(lua_State *lua, Mind *mind);

#endif
