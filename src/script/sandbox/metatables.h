/* An object is a table to which the script has given a metatable. Lua never sees that metatable:
 * the object keeps it under the hidden key, and all objects share a real one, whose functions look
 * up the script's metamethods and call them. So every step is charged, a class can be frozen, an
 * object can have sparse keys, and nothing that a script writes can reach the collector.
 *
 * A frozen metatable that has no __index serves as its own, for names other than metamethods'. Lua
 * books set that field in the constructor, which may first run in a turn, when it is too late. */
#ifndef SCRIPT_SANDBOX_METATABLES_H
#define SCRIPT_SANDBOX_METATABLES_H

#include <lua.h>
#include <stdbool.h>

/* Once for each state. */
void metatables_install(lua_State *lua);

/* Pops a table or nil, and makes it the metatable of a table that is not frozen. The slot counts
 * from the bottom. */
void metatable_set(lua_State *lua, int slot);

/* The next five take any value, and count their effort, but raise no error. */

/* False, with nothing pushed, if the script has given it none. */
bool metatable_push(lua_State *lua, int slot);

/* Of the metatable itself in the slot. False, with nothing pushed, if it has no such field. */
bool metatable_push_field(lua_State *lua, int slot, const char *name);

/* The same for the metatable of the value in the slot. */
bool metamethod_push(lua_State *lua, int slot, const char *name);
bool metamethod_exists(lua_State *lua, int slot, const char *name);

/* Its __name, or else the name of its type. */
const char *metatable_push_type_name(lua_State *lua, int slot);

/* A C function must return what these return, since the metamethod may yield. The operands are in
 * slots 1 and 2. */
int metamethod_operate(lua_State *lua); /* calls the one in slot 3 */
int metamethod_power(lua_State *lua);   /* finds their __pow, or raises an error */

/* Whether it is one of ours that stands between a metamethod and the code that set it off. */
bool metamethod_is_called_by(lua_CFunction function);

#endif
