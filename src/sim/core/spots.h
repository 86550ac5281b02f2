/* Finds room for a body. Each of these sets the body's position to the north-west pixel of the
 * cell that it tried last, and says whether the body fits there. */
#ifndef SIM_CORE_SPOTS_H
#define SIM_CORE_SPOTS_H

#include "sim/core/state.h"

enum { SPOT_TRIES = 20, SPOT_SNAP = 6 };
/* Cells between the grown plants of a clump, at most. Two seedlings can have 2 more between them,
 * and no newborn must fit there. */
enum { CLUMP_GAP = 2 };

bool spot_try(const World *world, Body *body, Point pixel);

/* All the others keep to dry land, unless they are told that the body crosses water. */
bool spot_try_afloat(const World *world, Body *body, Point pixel, bool crosses_water);

/* One random try: anywhere, or at most `range` pixels from `center` on each axis. */
bool spot_try_anywhere(const World *world, Body *body, Dice *dice);
bool spot_try_around(const World *world, Body *body, Point center, int32_t range, Dice *dice);

/* Up to SPOT_TRIES random tries. */
bool spot_find(const World *world, Body *body, Dice *dice);

/* The free cell nearest to `pixel`, at most SPOT_SNAP cells away. The cells of `vacated` count as
 * free. */
bool spot_find_nearest(const World *world, Body *body, Point pixel, Box vacated,
                       bool crosses_water);

/* The same, among the cells that a newborn could walk to from `pixel`. */
bool spot_find_nearest_on_foot(World *world, Body *body, Point pixel);

/* Why a body does not fit at its position. */
Verdict spot_obstruction(const World *world, const Body *body);

/* Whether a plant at its position keeps the gaps that the rules ask of a seed. */
bool spot_suits_seed(const World *world, const Body *seed);

/* The same, with another gap from its own kind, of RULES_MAX_GAP at most. */
bool spot_keeps_gaps(const World *world, const Body *seed, int32_t kin_gap);

#endif
