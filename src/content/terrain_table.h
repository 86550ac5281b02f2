/* A scenario's rock, water and logs: its `terrain`, `rocks` and `water` keys. */
#ifndef CONTENT_TERRAIN_TABLE_H
#define CONTENT_TERRAIN_TABLE_H

#include "base/memory.h"
#include "content/map.h"
#include "script/document/value.h"
#include "sim/core/setup.h"

typedef ARRAY(Box) BoxList;

/* All zeroes is bare soil. */
typedef struct {
    Map map; /* 0 x 0 if there is none */
    Path map_path;
    int32_t scale;        /* cells to each side of one of the map's */
    BoxList rocks, water; /* cells */
    int32_t rock_percent, water_percent;
    int32_t log_percent; /* of the chunks */
    int32_t damp[2][2];  /* as for world_dampen */
} Geography;

/* Both take NULL for a key that was left out. */
bool geography_read_terrain(const Value *table, Geography *geography, Error *error);
bool geography_read_boxes(const Value *list, const Space *space, BoxList *boxes, Error *error);

/* Gives the cells that it touches inside the world. */
bool geography_read_box(const Value *entry, const Space *space, Box *cells, Error *error);

/* The pixels that the map covers, from the north-west corner. */
Point geography_map_size(const Geography *geography);

/* All but the percentages, which must wait for the bodies that have a spot of their own. */
void geography_paint(const Geography *geography, World *world);

void geography_destroy(Geography *geography);

#endif
