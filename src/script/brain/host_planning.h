/* What lets a script plan: the work that its turn has left, paths, and the cost of a move. */
#ifndef SCRIPT_BRAIN_HOST_PLANNING_H
#define SCRIPT_BRAIN_HOST_PLANNING_H

#include "script/brain/host.h"

/* The instructions that the turn can count on, by whichever of the meter's accounts is lower. It
 * never rises within a turn. */
int32_t planning_work_left(lua_State *lua);

/* Before the memory is packed. A script cannot tell what that will take, so a turn that has gone by
 * the work left is given enough for it. */
void planning_allow_for_memory(lua_State *lua);

int me_find_path(lua_State *lua, Mind *mind);
int me_move_cost(lua_State *lua, Mind *mind);

#endif
