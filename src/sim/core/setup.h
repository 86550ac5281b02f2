/* Builds a world before its first tick: the ground, then the species, then the bodies. */
#ifndef SIM_CORE_SETUP_H
#define SIM_CORE_SETUP_H

#include "base/dice.h"
#include "base/space.h"
#include "sim/rules/rules.h"
#include "terrarium/error.h"
#include "terrarium/world.h"

enum { CHUNK_CELLS = 64, CHUNK_SIZE = CHUNK_CELLS * CELL_SIZE };

typedef struct {
    /* Each side is WORLD_MIN_SIDE to WORLD_MAX_SIDE: whole cells, or whole chunks if it wraps. */
    Space space;
    uint64_t seed;
    Rules rules;
} WorldConfig;

/* Bare and empty. The caller owns the result. */
World *world_create(const WorldConfig *config);

Space world_space(const World *world);

/* Animals in these pixels keep a record of how they steer. It changes nothing else. */
void world_record_steering(World *world, Box area);

/* The box lies inside the world. Cells under a body stay as they are. */
void world_paint(World *world, Box cells, Terrain terrain);

enum { LANDSCAPE_MAX_PERCENT = 15 };

/* Adds boulders and ponds that follow from the seed, until they cover those shares of the world or
 * no more fit. They keep clear of the walls, each other and all that is there already. */
void world_grow_landscape(World *world, int32_t rock_percent, int32_t water_percent);

/* The same for fallen logs, in that share of the chunks. */
void world_fell_logs(World *world, int32_t percent);

/* Makes the land damper or drier, evenly between the figures for the world's corners. Those are
 * [north or south][west or east], and each is within MOSS_MOST_DAMP of 0. */
void world_dampen(World *world, const int32_t corners[2][2]);

/* The first moss, once the terrain is there. */
void world_sow_moss(World *world);

/* The species' index. It must be valid and new by name, and there must be room for it. */
int32_t world_add_species(World *world, const Species *species);

enum { SPECIES_UNKNOWN = -1 };

/* The index of the species of exactly this name, or SPECIES_UNKNOWN. */
int32_t world_find_species(const World *world, const char *name);

enum { AGE_MIXED = -1 }; /* each is of a random age, up to four fifths of its lifespan */

typedef struct {
    int32_t species;
    int32_t age; /* 0 for newborns, at most the lifespan; or AGE_MIXED */
    bool placed; /* one body, on the north-west pixel of the cell of `point` */
    Point point;
    bool races; /* that animal walks to the cell of `goal`, heat after heat */
    Point goal;
    int32_t count;   /* otherwise: this many, at random free spots */
    int32_t patches; /* gathered in so many groups; 0 spreads them evenly */
    bool is_suited;  /* plants go on ground that they like, and animals near their favorite food */
} Population;

/* False if they do not all fit, with the cause but no file name. Some may have been added. */
bool world_populate(World *world, const Population *population, Error *error);

/* With no id or position yet. The age is as in a Population. */
Body founder_make(const World *world, int32_t species, int32_t age, Dice *dice);

/* Founders that are scattered come in all shades, unless their species has one. */
void founder_draw_shade(const World *world, Body *founder, Dice *dice);

#endif
