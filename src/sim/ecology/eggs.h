/* The young that lie dormant in the ground: animals' eggs, and plants' seeds. A chunk holds at most
 * one of each species, in order of species. They are not solid, and no brain can sense them. These
 * functions keep the census in step. */
#ifndef SIM_ECOLOGY_EGGS_H
#define SIM_ECOLOGY_EGGS_H

#include "sim/core/state.h"

/* Those of the chunk at this place in the grid's table. Good until one is added or taken. */
const EggArray *eggs_in_chunk(const World *world, int32_t chunk);

/* Lays a child in the ground if the dice and the rule `dormancy` say so, and the chunk has none of
 * its species yet. It then takes the child's DNA. */
bool eggs_try_to_lay(World *world, Offspring *child);

/* Its chunk has none of the species yet. The world then owns its DNA. */
void eggs_add(World *world, const Egg *egg);

/* The same for a whole chunk that has none yet. It leaves `eggs` empty. */
void eggs_add_all(World *world, EggArray *eggs);

/* Takes one out of its chunk's list. The caller then owns its DNA. */
Egg eggs_take(World *world, int32_t chunk, int32_t place);

typedef bool EggTest(const World *world, const Egg *egg, const void *context);

/* Destroys those that `is_doomed` picks, in the awake chunks that the box of cells touches. Returns
 * how many. */
int32_t eggs_remove(World *world, Box cells, EggTest *is_doomed, const void *context);

/* For a chunk that falls asleep: destroys them. */
void eggs_clear_chunk(World *world, int32_t chunk);

/* The newborn that it would become, at the egg's position and with no id yet. */
Body egg_newborn(const World *world, const Egg *egg);

typedef enum {
    EGG_NEEDS_NOTHING, /* but its time */
    EGG_NEEDS_LIGHT,
    EGG_NEEDS_WETTER_GROUND,
    EGG_NEEDS_DRIER_GROUND,
    EGG_NEEDS_LITTER,
    EGG_NEEDS_GAP, /* between the plants */
    EGG_NEEDS_NO_KIN,
    EGG_NEEDS_PLANTS,
    EGG_NEEDS_PREY,
    EGG_NEEDS_FEWER_HUNTERS,
    EGG_NEED_COUNT
} EggNeed;

/* The first thing that keeps that newborn from hatching among its neighbors. */
EggNeed egg_need(const World *world, Body young, Neighbors neighbors);

#endif
