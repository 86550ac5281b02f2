/* Warns of a `favorite` that has no effect, and is likely a slip. One that names a stock species of
 * the right diet is none, even in a world without that species. */
#ifndef CONTENT_FAVORITES_H
#define CONTENT_FAVORITES_H

#include "content/scenario.h"

/* For a file on its own. A name that is like no stock species' may be of the author's own. */
void favorites_check_species(const Species *species, const char *path, const char *assets,
                             Warnings *warnings);

/* Call once it has all of its species. */
void favorites_check_scenario(Scenario *scenario, const char *assets);

#endif
