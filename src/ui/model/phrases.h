/* Puts numbers, the time, and a creature's state and its past, into words. */
#ifndef UI_MODEL_PHRASES_H
#define UI_MODEL_PHRASES_H

#include "base/message.h"
#include "ui/model/game.h"

typedef struct {
    char text[32];
} Number;

/* With commas between the thousands. */
Number number_text(int64_t value);

/* Rounded down: "500", "10k", "1M". */
Number number_text_short(int64_t value);

/* Ticks as the time that they take at a speed of 1: "0:42", "1:02:03". */
Message phrase_duration(int64_t ticks);

/* "Day 12, autumn, rain", in at most so many parts, and without those that the world lacks. An
 * unusual setting of the rain or the light is the last to be left out. */
enum { CLOCK_PARTS = 4 };
Message phrase_clock(const Frame *frame, int32_t most_parts);

enum { USUAL_RAIN = 100 }; /* the rule is a percentage */

/* A sentence on how much rain to expect, and one on how wet the ground is as a whole. */
const char *phrase_spell(const Frame *frame);
const char *phrase_groundwater(const Frame *frame);

/* Why the selected body does what it does, or why it died. */
Message phrase_reason(const Frame *frame, const InspectedBody *inspected);

/* "Starved", as an entry in the story of a life. */
const char *phrase_death(Cause cause);

/* A heading: what it is doing, or that it is dead or gone. */
Message phrase_activity(const Frame *frame, const InspectedBody *inspected);

typedef struct {
    Message sentence, detail;
} BreedingPhrase;

/* Why a living animal is not breeding, or that it is or may; and what it would take. */
BreedingPhrase phrase_breeding(const Frame *frame, const Body *body, BreedingCheck check);

/* Whether a crowd keeps it from breeding only because its favorite food, or litter, is scarce. */
bool breeding_check_blames_food(const Rules *rules, const Body *body, BreedingCheck check);

/* For a species with some eggs or seeds, and none alive. */
Message phrase_only_eggs(const Species *species, int64_t count);

/* As the body `id` would tell it. */
Message phrase_event(const Frame *frame, const WorldEvent *event, BodyId id);

/* The name of a way around obstacles, such as "GetBypass", and a line on what it does. */
const char *phrase_method_name(Avoid avoid);
const char *phrase_method(Avoid avoid);

#endif
