/* Keeps what a species' animals share, its tables and its outer variables, as the file left it.
 * Otherwise one turn could speak to the next, and the order of turns would matter. */
#ifndef SCRIPT_SANDBOX_FREEZE_H
#define SCRIPT_SANDBOX_FREEZE_H

#include "base/memory.h"
#include "script/sandbox/sandbox.h"
#include "script/sandbox/tokens.h"
#include "script/source/source.h"

typedef struct {
    int function; /* a reference, as is `value` */
    int number;   /* among its upvalues */
    int value;
} SharedVariable;

typedef struct {
    ARRAY(SharedVariable) variables;
    ARRAY(Token) assignments; /* the names before the source's = signs, once a fault has asked */
} Sharing;

/* Freezes all that the globals and the value on top lead to, and pops that. */
bool sharing_freeze(lua_State *lua, Sharing *sharing, Fault *fault);

/* Puts the variables back. False if one had changed; `source` is to find the line in. */
bool sharing_restore(lua_State *lua, Sharing *sharing, const ScriptSource *source, Fault *fault);

void sharing_destroy(Sharing *sharing);

#endif
