/* Lua's hook counts instructions, but some take a thousand times as long as others, depending on
 * their operands. So a call of a probe (see probes.h) is put before each of those in the compiled
 * code. The script's own instructions stay, and with them the names and lines in its errors. */
#ifndef SCRIPT_METER_INSTRUMENT_H
#define SCRIPT_METER_INSTRUMENT_H

#include "script/meter/bytecode.h"
#include "script/meter/meter.h"

/* The main function gets the probes as its last upvalues, which whoever loads it must set. False
 * if a function has no room for the calls. */
bool instrument_function(Prototype *main, Fault *fault);

/* The most effort that Lua spends on wording an error in the function at this level of the stack,
 * whose code it searches for the names of variables. 0 for a C function, or for none. */
int32_t instrument_error_effort(lua_State *lua, int level);

/* The most of that for an instrumented function, or for any within it. */
int32_t instrument_costliest_error(const Prototype *function);

#endif
