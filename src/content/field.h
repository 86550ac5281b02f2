/* The field of a contest: the species that are added to it, and where each starts. The arena and
 * --add both go through here, which is why a match plays out alike in either. Nothing depends on
 * the order in which the files were given, or on what they are called. */
#ifndef CONTENT_FIELD_H
#define CONTENT_FIELD_H

#include "content/scenario.h"

enum { FIELD_MOST_IN_HEAT = 40 };

typedef ARRAY(const Addition *) Field;

/* The most entrants that meet in one world of this ground. */
int32_t field_heat_size(const Scenario *ground);

/* At least 1. */
int32_t field_heat_count(const Scenario *ground, int32_t entrants);

/* Keeps those that the seed draws for a heat, from 1. Heats get like shares of each diet. */
void field_keep_heat(Field *field, int32_t heat, int32_t heats, uint64_t seed);

/* Sizes the ground to the field, and adds each entrant as a species of its own, in an order that
 * turns with the scenario's seed. The field is left in that order. False if they are too many. */
bool field_seat(Scenario *scenario, Field *field, Error *error);

/* The same on a copy of the ground, and on to its world. The caller owns that. NULL on failure. */
World *field_build(const Scenario *ground, Field *field, uint64_t seed, Error *error);

#endif
