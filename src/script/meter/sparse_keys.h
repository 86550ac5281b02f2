/* Prevents hash collisions. Lua finds a number among a table's keys by its remainder, and tries the
 * keys that share it one by one, as all multiples of 1023 may. So only small whole numbers and the
 * indices of a list are stored as they are. Any other number is a sparse key, and is stored in a
 * scrambled form, which the table's metatable finds. No script can tell. A constructor's list is
 * stored as it is, so it can repeat a scrambled key, which it then hides.
 *
 * C code must read a script's table through these functions, in place of Lua's raw ones. */
#ifndef SCRIPT_METER_SPARSE_KEYS_H
#define SCRIPT_METER_SPARSE_KEYS_H

#include <lua.h>
#include <stdbool.h>

enum { LARGEST_SMALL_KEY = 256 }; /* of either sign; at most 17 of them share a remainder */

/* Once for each state. `write` is the __newindex of tables with sparse keys. */
void sparse_keys_install(lua_State *lua, lua_CFunction write);

/* Pushes the form in which the number in the slot is stored. */
void sparse_key_push(lua_State *lua, int slot);

/* Replaces a key on top, as lua_next gave it, with the key that the script knows. */
void sparse_key_reveal(lua_State *lua);

/* Before the table gets a sparse key. */
void sparse_keys_allow(lua_State *lua, int table);

/* Pushes the key under which an object or a frozen table holds a value of ours. No script can have
 * that key, and table_next passes over it. */
void hidden_key_push(lua_State *lua);

/* As lua_rawget, lua_rawgeti and lua_next. They count their effort, but raise no error. */
int table_get(lua_State *lua, int table);
int table_get_index(lua_State *lua, int table, lua_Integer index);
bool table_next(lua_State *lua, int table);

#endif
