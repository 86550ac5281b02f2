/* The phases of a tick. tick.c gives their order. Each finishes for everybody before the next. */
#ifndef SIM_PHASES_PHASES_H
#define SIM_PHASES_PHASES_H

#include "sim/core/state.h"
#include "sim/turn/brain_log.h"
#include "terrarium/world.h"
#include <stdbool.h>

/* spatial_sort.c */
void arrange_by_place(World *world);

/* weather.c */
void change_weather(World *world);
void tend_topsoil(World *world);

/* thinking.c */
void think(World *world);
void collect_orders(World *world);
void publish_signals(World *world);

/* sickness.c */
void spread_sickness(World *world);

/* life.c */
void age_and_rot(World *world);
void grow(World *world);
void heal_and_bask(World *world);

/* fighting.c */
void settle_attacks(World *world);
void acknowledge_defenses(World *world);

/* webs.c */
void tend_webs(World *world);

/* movement.c */
void move_animals(World *world);

/* moss_traffic.c */
void tread_moss(World *world);

/* moss_growth.c */
void grow_moss(World *world);

/* eating.c */
void settle_bites(World *world);

/* breeding.c */
void count_neighbors(World *world);
void incubate(World *world);
void place_offspring(World *world);

/* The child stands on a free spot, and the world is not full. It takes an animal's DNA. */
void admit_offspring(World *world, Offspring *child, WorldEventKind kind);

/* hatching.c */

/* Between an egg's tries, on average: with none of its diet in range, and with any. */
enum { QUICK_HATCHING_TICKS = 512, SLOW_HATCHING_TICKS = 4096 };
void hatch_eggs(World *world);

/* birthplace.c: moves a child from its parent's position to a free spot. False if it finds none. */
bool find_birthplace(World *world, Body *child, Dice *dice);

/* teleporters.c */
void create_teleporters(World *world, int32_t count); /* once, before the first tick */
void move_teleporters(World *world);
void teleport(World *world);
void land_teleported(World *world);

/* migration.c */
void admit_migrants(World *world);

/* What a child takes from its parent, and how the rule `mutation` changes it. */
enum { MUTATION_MOST_POINTS = 8 };

/* The child that it bears in this tick: where the parent stands, and with no id yet. */
Body heredity_child(const World *world, const Body *parent);

/* Under the rule `migrants`, species that have died out come back. */
enum { MIGRATION_TICKS = 1500, MIGRATION_PARTY = 6 };

/* In a large world, bodies lie in their arrays in order of place, so that what the next turns will
 * read can be fetched ahead. This decides nothing but how fast a tick is. */
enum { FEWEST_BEYOND_CACHE = 4096 }; /* bodies; fewer stay in the processor's cache */

/* Calls `visit` once for each animal and corpse, with its place in the array, on all threads and
 * in whatever order is quickest. It must move no body. */
void visit_animals(World *world, void (*visit)(World *world, int32_t animal));

#endif
