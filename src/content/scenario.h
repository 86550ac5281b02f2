/* A plan for a world, read from a scenario file. docs/scenarios.md describes those. */
#ifndef CONTENT_SCENARIO_H
#define CONTENT_SCENARIO_H

#include "content/additions.h"
#include "content/stock.h"
#include "content/terrain_table.h"
#include "script/document/document.h"
#include "sim/core/challenge.h"
#include "sim/core/region_map.h"
#include "sim/core/setup.h"
#include "terrarium/open.h"

enum {
    SCENARIO_NAME_SIZE = 128,
    SCENARIO_DESCRIPTION_SIZE = 512,
};

typedef struct {
    Population population;
    int32_t line; /* 0 for an addition */
} PopulateEntry;

typedef ARRAY(PopulateEntry) PopulateList;

typedef struct {
    Path path;
    char name[SCENARIO_NAME_SIZE];
    char description[SCENARIO_DESCRIPTION_SIZE];
    Space space;
    uint64_t seed;
    RuleChoices rules;
    Geography geography;
    RegionMap region_map;
    SpeciesList species;  /* in order of first mention */
    PathList origins;     /* the file of each of those; "" for one written inline */
    PathList added_files; /* those of the additions that are not built in */
    PopulateList populate;
    Limits limits;
    Challenge challenge;
    bool has_challenge;
    bool is_jar;
    bool is_contest;   /* its additions are entrants, as content/field.h has it */
    bool is_resizable; /* whether it heeds a size_percent */
    PathList sources;  /* every file that it was read from */
    Warnings warnings;
} Scenario;

/* Reads the scenario that the options name, and lays their seed, size, settings and additions over
 * it. The caller owns the result. NULL on failure. */
Scenario *scenario_open(const WorldOptions *options, Error *error);

/* The same for a file that has been run already, as it stands. */
Scenario *scenario_from_document(const Document *document, const char *assets, Error *error);

void scenario_close(Scenario *scenario); /* accepts NULL */

/* The caller owns the result, which does not need the scenario. NULL if the bodies do not fit. */
World *scenario_build(const Scenario *scenario, Error *error);

/* Adds a species with its founders, after all that the scenario has. Outside a contest, one whose
 * file is there already only gets more founders. */
bool scenario_add(Scenario *scenario, const Addition *addition, Error *error);

#endif
