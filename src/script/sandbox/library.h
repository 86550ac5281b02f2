/* The names that sandboxed Lua can use. Nothing here reaches outside the state, escapes the budget,
 * or answers differently from one run or machine to the next.
 *
 * A function here has one upvalue at most, unless it is an iterator that keeps its place. */
#ifndef SCRIPT_SANDBOX_LIBRARY_H
#define SCRIPT_SANDBOX_LIBRARY_H

#include "base/message.h"
#include "script/meter/meter.h"

#include <lauxlib.h>
#include <lua.h>
#include <stdint.h>

enum { TEXT_CHARGE = 20 }; /* instructions, for making a text of a value */

/* Lua compares texts piece by piece between such bytes, which can be made very slow. It is
 * translated only where no script can catch it. */
#define LIBRARY_NO_ZERO_BYTE N_("a text cannot hold a zero byte")

/* Replaces the state's globals. Reading a name that is not among them is an error, but see
 * missing_functions.h. */
void library_install(lua_State *lua);

/* Writes the arguments from `first` on in the log of the animal whose turn it is. */
void library_print(lua_State *lua, int first);

/* Pushes the value as `tostring` gives it, which may run the script's __tostring. */
const char *library_push_text(lua_State *lua, int slot);

/* What `math.random` does, with its arguments from `first` on. */
int library_random(lua_State *lua, int first);

/* The functions of `string` that take a pattern. */
int library_find(lua_State *lua);
int library_match(lua_State *lua);
int library_gmatch(lua_State *lua);
int library_gsub(lua_State *lua);

/* The basic functions that raise and catch errors. */
int library_error(lua_State *lua);
int library_pcall(lua_State *lua);
int library_xpcall(lua_State *lua);

/* The error on top has left a protected call or a coroutine. Raises it again if no script may catch
 * it, as for a limit. `fragile_depth` is that of the call when the protection began. */
void library_check_catchable(lua_State *lua, int status, int32_t fragile_depth);

/* For the error on top, which no message handler has seen, as if the longest function had failed.
 */
void library_charge_unseen_error(lua_State *lua);

/* Forgets the traceback of the error on top, and gives it the form in which a script sees it. That
 * names no path, since a script may keep it, and paths are not hashed. */
void library_catch_error(lua_State *lua);

/* The basic functions that set metatables, or go around them. */
int library_getmetatable(lua_State *lua);
int library_setmetatable(lua_State *lua);
int library_rawget(lua_State *lua);
int library_rawset(lua_State *lua);
int library_rawlen(lua_State *lua);
int library_rawequal(lua_State *lua);

/* A function of a library. What it does with each argument decides that argument's price, and has
 * a letter in `uses`, whose last letter stands for all further arguments:
 *
 *     n  takes it for a number      t  takes it for a text
 *     .  nothing costly             r  takes it for a text, and reads all of that */
typedef struct {
    const char *name;
    lua_CFunction ours; /* NULL for Lua's own */
    const char *uses;
    int32_t effort; /* of any call; see meter.h */
} LibraryFunction;

/* The upvalue of each function that is offered. */
typedef struct {
    const LibraryFunction *function;
    lua_CFunction luas_own;
    Work work;
} BoundFunction;

/* One of Lua's libraries, as it is offered. */
typedef struct {
    const char *name;
    lua_CFunction open;
    Work work;                        /* that its calls count as */
    const char *const *constants;     /* ends with NULL */
    const LibraryFunction *functions; /* ends with a name of NULL */
} Library;

extern const Library COROUTINE_LIBRARY, MATH_LIBRARY, STRING_LIBRARY, TABLE_LIBRARY, UTF8_LIBRARY;

/* For one of ours: hands the call on to Lua's own of that name. */
int library_pass_on(lua_State *lua);

/* The same for one that makes a text, which is refused if it holds a zero byte. */
int library_pass_on_for_text(lua_State *lua);

/* Charges for the arguments from `first` on, by letters such as those of `uses`. */
void library_charge_arguments(lua_State *lua, Work work, int first, const char *uses,
                              int64_t effort);

#endif
