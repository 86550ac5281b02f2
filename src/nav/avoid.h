#ifndef NAV_AVOID_H
#define NAV_AVOID_H

#include "terrarium/avoid.h"

/* One of AVOID_NAMES for a method's long name, such as "GetBypass"; or else the word itself. */
const char *avoid_short_name(const char *word);

#endif
