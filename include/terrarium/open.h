/* Makes a world from a scenario, or from a save. */
#ifndef TERRARIUM_OPEN_H
#define TERRARIUM_OPEN_H

#include "terrarium/error.h"
#include "terrarium/species.h"
#include "terrarium/world.h"

#include <stdbool.h>
#include <stdint.h>

enum { WORLD_MIN_SIZE_PERCENT = 25, WORLD_MAX_SIZE_PERCENT = 400, WORLD_ADDED_FOUNDERS = 10 };
enum { WORLD_MIN_DENSITY_PERCENT = 25, WORLD_MAX_DENSITY_PERCENT = 400 };

/* Only the first two are required. The world keeps none of these pointers. */
typedef struct {
    const char *assets;   /* the folder that holds species/ and scenarios/ */
    const char *scenario; /* a built-in scenario's name, or a scenario's or save's path */
    bool has_seed;        /* otherwise the scenario's own; refused with a save */
    uint64_t seed;
    const char *const *settings; /* each "rule=value"; these override the scenario's rules */
    int32_t setting_count;
    /* Species files, folders of them or built-in names. WORLD_ADDED_FOUNDERS newborns of each are
     * released. If another file's species has the name, "Beetle" becomes "Beetle 2". A bad file in
     * a folder is left out. */
    const char *const *additions;
    int32_t addition_count;
    /* Scales each side, and the population with the area. It is ignored if it is 0, for a save, and
     * if the scenario is endless, has a challenge or puts anything in a fixed place. */
    int32_t size_percent;
    /* These scale the herbivores and the carnivores that are scattered at the start, and the rule
     * `herd` or `territory` that limits them later. They are ignored if they are 0, for a save, and
     * if the scenario has a challenge. */
    int32_t herbivore_percent, carnivore_percent;
    /* From 1, it makes any scenario a contest, and releases only the additions that the seed draws
     * for that heat. With 0 they are all released. It is refused with a save. */
    int32_t heat;
} WorldOptions;

/* The caller owns the result. NULL on failure, with the file, line and cause in *error. A save
 * with brains written in C opens only by world_load. */
World *world_open(const WorldOptions *options, Error *error);

#endif
