/* A species as it is being designed. Any choice may follow any other. */
#ifndef UI_MODEL_BLUEPRINT_H
#define UI_MODEL_BLUEPRINT_H

#include "terrarium/species.h"

/* A grazer that can make its own living. */
Species blueprint_first(void);

/* With all that its diet rules out set right, its lifestyle paid for, and no spaces around its
 * name. */
Species blueprint_finish(const Species *blueprint, const char *name);

bool blueprint_allows_look(Diet diet, Look look);
Look blueprint_natural_look(const Species *blueprint); /* for its lifestyle and diet */
bool blueprint_allows_habit(Diet diet, Habit habit);

int32_t blueprint_points_spent(const Species *blueprint);
int32_t blueprint_budget(const Species *blueprint); /* what its lifestyle leaves to spend */

/* Gives the trait as many of those points as buy anything. What they are short of comes from the
 * richest of the other traits. */
void blueprint_spend(Species *blueprint, Trait trait, int32_t points);

/* To the next number of points, up or down, that makes a difference. */
void blueprint_nudge(Species *blueprint, Trait trait, bool is_up);

#endif
