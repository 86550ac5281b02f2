/* Plays a challenge with only what a player has: the mouse's commands, and a look at the world. */
#ifndef SUPPORT_CHALLENGER_H
#define SUPPORT_CHALLENGER_H

#include "sim/core/challenge.h"

enum { USUAL_BRUSH = 2 }; /* the one that the window starts with */
enum { OWN_SEED = 0 };    /* the scenario's, which players get */

typedef void Plan(World *world);

/* Opens a built-in challenge, thinks for 15 seconds, follows the plan and awaits the verdict. */
Challenge challenger_play(const char *scenario, uint64_t seed, Plan *plan);

bool challenger_is_playing(const World *world);

/* These do nothing after the verdict, or without the stock. */
void challenger_wait(World *world, int32_t ticks);
void challenger_drag(World *world, Terrain terrain, Point from, Point to, int32_t brush);
void challenger_drop(World *world, const char *species, Point point); /* or as near as it fits */
void challenger_hold(World *world, CommandKind device, Point point, int32_t ticks);

/* The living member that is nearest to the point, or NULL. */
const Body *challenger_find(const World *world, const char *species, Point point);

#endif
