/* Runs a stranger's Lua: with no files or system, within a budget, and alike on every run. */
#ifndef SCRIPT_SANDBOX_SANDBOX_H
#define SCRIPT_SANDBOX_SANDBOX_H

#include "script/meter/meter.h"

/* Close it with sandbox_close, never with lua_close. */
lua_State *sandbox_open(Budget budget);
void sandbox_close(lua_State *lua); /* accepts NULL */

/* Also collects the garbage. */
void sandbox_rebudget(lua_State *lua, Budget budget);

bool sandbox_check_syntax(lua_State *lua, const char *source, Fault *fault);

/* Pushes the source, which is never taken for bytecode, as a function. */
bool sandbox_compile(lua_State *lua, const char *source, Fault *fault);

/* Replaces a function and its arguments with its one result, under a fresh budget. */
bool sandbox_call(lua_State *lua, int argument_count, Fault *fault);

/* Brackets C code that must not be left halfway and then carried on with: an error that leaves it
 * ends the whole call, whatever pcall lies outside. */
void sandbox_enter_fragile(lua_State *lua);
void sandbox_leave_fragile(lua_State *lua);

#endif
