/* A brain written in Lua. Between turns it keeps nothing but in its animals, so any number of
 * worlds and threads may share one. */
#ifndef SCRIPT_BRAIN_SCRIPT_H
#define SCRIPT_BRAIN_SCRIPT_H

#include "script/source/source.h"
#include "terrarium/error.h"
#include "terrarium/species.h"

#include <stdbool.h>

/* Gives an animal species the brain that the source holds, for the caller to release. It copies
 * the source, reads no file, and does not release the brain that it replaces. */
bool script_attach(Species *species, const ScriptSource *source, Error *error);

/* NULL unless its brain is a script. It lasts as long as that brain. */
const ScriptSource *script_source(const Species *species);

/* Whether its brain is a script that takes the turn in place of the instinct. */
bool script_has_think(const Species *species);

#endif
