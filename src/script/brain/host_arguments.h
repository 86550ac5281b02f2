/* Reads the arguments of `me`'s methods, and charges for that. Each may raise an error. */
#ifndef SCRIPT_BRAIN_HOST_ARGUMENTS_H
#define SCRIPT_BRAIN_HOST_ARGUMENTS_H

#include "script/brain/host.h"

enum { FIRST = 2 }; /* the slot of the first argument after `me` */

typedef struct {
    Point point;
    const Body *body; /* NULL if it was given as x and y */
    int next_slot;
} Place;

double number_at(lua_State *lua, int slot); /* never NaN */

/* To the nearest whole number, and no farther out than is safe to compute with. */
int32_t whole_at(lua_State *lua, int slot);

/* Two numbers, a table with `x` and `y`, or a body. */
Place place_at(lua_State *lua, int slot);

/* Its walking speed, if none is given. */
int32_t speed_at(lua_State *lua, int slot, const Mind *mind);

#endif
