/* Opens a WORLD of either kind: a scenario or a save. */
#ifndef STORE_OPEN_H
#define STORE_OPEN_H

#include "base/files.h"
#include "content/species_limits.h"
#include "script/document/value.h"
#include "store/save.h"
#include "terrarium/open.h"

typedef struct {
    World *world;
    Save save; /* for timeline_create, and to save again. A scenario's has only its title. */
    bool is_saved;
    bool is_changed;      /* a save, by the options */
    bool has_branched;    /* and so only the file has the future that it was saved with */
    PathList sources;     /* the species, scenario and map files that were read */
    PathList origins;     /* as in a Scenario. A save has none: the paths in it are a stranger's. */
    PathList added_files; /* those of the additions that are not built in */
    Limits limits;        /* a scenario's, on the species that are added to it */
    Warnings warnings;
} Opening;

/* Close it even after a failure. */
bool opening_open(Opening *opening, const WorldOptions *options, Error *error);

/* Destroys the world too, unless the caller has taken it and left NULL. */
void opening_close(Opening *opening);

#endif
