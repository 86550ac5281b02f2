/* Days, seasons and weather, which follow from the rules, the seed and the tick alone. */
#ifndef SIM_RULES_SKY_H
#define SIM_RULES_SKY_H

#include "sim/rules/rules.h"
#include "terrarium/environment.h"

enum { SHORTEST_SPELL = 6000, LONGEST_SPELL = 12000 }; /* ticks */

Sky sky_at(const Rules *rules, uint64_t seed, int64_t tick);

/* The spells are numbered from 0. The even ones are wet, and the odd ones dry. */
int64_t sky_spell_at(uint64_t seed, int64_t tick);

/* How much of its mean light the time of year gives. */
double sky_season_light(const Sky *sky, const Rules *rules);

#endif
