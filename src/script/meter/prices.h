/* The effort (see meter.h) of what Lua and the C library do with a value, where that depends on the
 * value. `make bench ARGS=slow-brains` shows whether a price covers its work. */
#ifndef SCRIPT_METER_PRICES_H
#define SCRIPT_METER_PRICES_H

#include <lua.h>
#include <stdint.h>

enum {
    PRICE_OF_A_C_CALL = 5,
    PRICE_OF_A_NEW_TEXT = 20, /* a short one; meter.c charges for long ones */
    LONGEST_SHARED_TEXT = 40, /* bytes; Lua compares longer ones byte by byte */
    LONGEST_PLAIN_LIST = 16,  /* of values that one instruction handles in its own time */
};

/* Each is 0 if the slot holds a value of another type. */
int64_t price_of_comparing(lua_State *lua, int slot); /* a text */
int64_t price_of_finding(lua_State *lua, int slot);   /* a text among a table's keys */
int64_t price_of_parsing(lua_State *lua, int slot);   /* a text as a number */
int64_t price_of_writing(lua_State *lua, int slot);   /* a number as a text */

/* Of the numbers in slots 1 and 2. */
int64_t price_of_remainder(lua_State *lua);

/* Charges for a list of values that a C function returns, beyond an instruction for each. Every
 * function under way may return them again, and a constructor may make a slot for each. */
void price_charge_results(lua_State *lua, int32_t count);

/* For the value on top, which a metamethod gives as the result of arithmetic. The probes take such
 * a result for a number. So if it is a text, each further instruction of the call pays as if it
 * compared that text or read a number from it. Most texts are too short to cost anything. */
void price_charge_operator_result(lua_State *lua);

#endif
