/* Advice on the slips that come with classes, for which Lua's own words do not give the cause. */
#ifndef SCRIPT_SANDBOX_CLASS_HINTS_H
#define SCRIPT_SANDBOX_CLASS_HINTS_H

#include "terrarium/error.h"

/* Adds to the cause of a fault, if that is no more than Lua's message for one of them. */
void class_hint_add(Error *cause);

#endif
