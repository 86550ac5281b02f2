/* Reads Lua tables alike on every run, whatever their layout, and whether or not they are frozen.
 * A frozen table is an empty shell, which has its contents under the hidden key. */
#ifndef SCRIPT_SANDBOX_TABLES_H
#define SCRIPT_SANDBOX_TABLES_H

#include "base/message.h"

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

/* It is translated only where no script can catch it. */
#define VARIABLE_IS_SHARED \
    N_("\"%s\" is shared by the whole species, and cannot change in a turn: keep it in me.memory")

/* The slot holds a table that is not frozen. */
void table_freeze(lua_State *lua, int slot);

/* Puts a frozen table's contents in its slot, for raw reading. False if it was not frozen. Raises
 * an error if the slot holds no table. */
bool table_open(lua_State *lua, int slot);

/* The __newindex of a frozen table. It lets only `Class.__index = Class` pass, with which Lua books
 * begin each constructor; metatables.h tells why that needs no write. */
int table_refuse_change(lua_State *lua);

/* Raises an error unless the slot holds a table that may be changed. */
void table_check_writable(lua_State *lua, int slot);

/* The rest take an opened table. The next three take a slot that counts from the bottom. */

/* As `#`: an index that has a value while the next has none, or 0. */
lua_Integer table_length(lua_State *lua, int slot);

/* The lowest index that has no value. It is not charged for. */
lua_Integer table_first_gap(lua_State *lua, int slot);

/* The end of a list that may have gaps: it goes on from `#`, across up to 4 nils in a row. */
lua_Integer table_last_index(lua_State *lua, int slot);

/* In the order in which they are sorted. The last is a table or a body, and those go by age. */
typedef enum { KEY_IS_INTEGER, KEY_IS_REAL, KEY_IS_TEXT, KEY_IS_BOOLEAN, KEY_IS_REFERENCE } KeyKind;

typedef struct {
    KeyKind kind;
    int32_t place;       /* of a reference, among those that its block holds */
    lua_Integer integer; /* also a boolean, a text's length, or a reference's serial */
    double real;
    const char *text; /* lasts while it is a key of the table */
} Key;

/* A function or a coroutine has no order, and key_at raises an error for one. */
bool key_has_order(lua_State *lua, int slot);
Key key_at(lua_State *lua, int slot);
int key_compare(const void *left, const void *right);
void key_push(lua_State *lua, int block, const Key *key); /* one from table_push_keys */

/* Pushes a block that holds the keys, sorted. Charges for the work. */
const Key *table_push_keys(lua_State *lua, int slot, int32_t *count);

/* The same as a Lua list, which stays good while the script runs. Returns their count. */
int32_t table_push_key_list(lua_State *lua, int slot);

#endif
