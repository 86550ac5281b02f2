/* The field guide's sentences. They say only what the rules and the world's counts bear out. */
#ifndef UI_MODEL_GUIDE_PHRASES_H
#define UI_MODEL_GUIDE_PHRASES_H

#include "ui/model/game.h"

enum { MOST_SENTENCES = 12 };

typedef struct {
    int32_t count;
    Message items[MOST_SENTENCES];
} Sentences;

/* How a species lives under these rules, whether or not it is in the world. */
Sentences phrase_nature(const Rules *rules, const Species *kind);

/* How one of the frame's species lives, and what it has eaten and been eaten by. The headcount may
 * be NULL. */
Sentences phrase_ways(const Frame *frame, int32_t species, const Headcount *headcount);

/* Why the counted species has the shades that it has, or that this cannot be told. */
const char *phrase_shades(const Frame *frame, const Headcount *headcount);

/* Such as "120 alive  ·  14 eggs waiting", or that none is left. */
Message phrase_numbers(const Frame *frame, int32_t index);

const char *phrase_food(const Frame *frame, int32_t food); /* a species, or FOOD_LITTER */

#endif
