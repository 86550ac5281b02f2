/* Seeded random scenes. */
#ifndef SUPPORT_CLUTTER_H
#define SUPPORT_CLUTTER_H

#include "support/stage.h"

/* A small world of any shape, perhaps with rocks, and with bodies of every size and kind on any
 * pixel. Its animals have full, large stores, the highest top speed and no camouflage. */
Stage *clutter_stage(uint64_t seed);

/* Rocks of up to 64 pixels a side. */
void clutter_with_rocks(World *world, int32_t count, Dice *dice);

Point random_point(const World *world, Dice *dice);

/* Gives it a lifestyle that suits its diet, which it pays for, and perhaps a bedtime or a moisture.
 * Its favorite food, if any, is named by a number below `species_count`. */
void draw_way_of_life(Species *species, int32_t species_count, Dice *dice);

/* What fills each cell, worked out without the engine's buckets or solid bits. */
typedef struct {
    Point size;
    bool wraps;
    BodyId *cells;
} CellMap;

enum { MAP_ROCK = INT32_MAX, MAP_WATER = INT32_MAX - 1, MAP_OUTSIDE = INT32_MAX - 2 };

/* The caller frees `cells`. */
CellMap map_world(const World *world);

/* The place in `cells`, or -1 past a wall. */
int32_t map_index(const CellMap *map, Point cell);

BodyId map_at(const CellMap *map, Point cell);
void map_fill(CellMap *map, Box cells, BodyId id);

#endif
