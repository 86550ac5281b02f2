/* The larger steps of reading a scenario. */
#ifndef CONTENT_SCENARIO_PARTS_H
#define CONTENT_SCENARIO_PARTS_H

#include "content/scenario.h"
#include "script/document/value.h"
#include "sim/core/region_map.h"
#include "sim/core/setup.h"

/* Reads `regions`, which make the world endless. A NULL list leaves the region map empty. */
bool region_list_read(const Value *list, RegionMap *region_map, Error *error);

/* Adds a `populate` entry to the species of the region that it names. */
bool region_list_settle(const Value *name, const Population *population, RegionMap *region_map,
                        Error *error);

/* Reads the `challenge` table. The scenario has its space, species and populate list
 * already. A NULL table is no challenge. */
bool challenge_table_read(const Value *table, Scenario *scenario, Error *error);

/* Tells a challenge which built-in one it is, and whether the options alter it. */
void challenge_note_origin(Scenario *scenario, const WorldOptions *options);

/* Reads the `populate` list, and the species files that it names. The scenario has its
 * path already, and `source` is its text. A NULL list is an empty one. */
bool populate_list_read(const Value *list, const ScriptSource *source, const char *assets,
                        Scenario *scenario, Error *error);

/* Whether nothing in it depends on its size. */
bool resize_is_possible(const Scenario *scenario);

/* Scales its world and its animals by a WorldOptions' percentages. False if one is out of range. */
bool resize_scenario(Scenario *scenario, const WorldOptions *options, Error *error);

#endif
