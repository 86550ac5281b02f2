/* Puts traits into words by what they do. Points alone mislead, since they only add to what size
 * and diet give: a spider with none on attack still kills. */
#ifndef UI_PAST_TRAIT_PHRASES_H
#define UI_PAST_TRAIT_PHRASES_H

#include "base/message.h"
#include "sim/rules/anatomy.h"

Body adult_with_traits(const Species *species, const uint8_t traits[TRAIT_COUNT]);

/* Pixels a tick, at best, given its lifestyle. */
int32_t top_pace(const Rules *rules, const Species *species, const Body *body);

/* Such as "Hits for up to 769", for that body at its present size. Times are at a speed of 1. */
Message phrase_trait_effect(const Rules *rules, const Species *species, const Body *body,
                            Trait trait);

/* A line that explains that figure. */
const char *phrase_trait_meaning(Trait trait);

/* Such as "12 extra points on defense". */
Message phrase_trait_points(Trait trait, int32_t points);

/* A sentence on what has become of one of the species' traits, given the means of the living. */
Message phrase_trait_drift(const Rules *rules, const Species *species,
                           const uint8_t means[TRAIT_COUNT], Trait trait);

#endif
