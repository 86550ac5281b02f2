/* Puts a creature's state and its past into words. */
#ifndef UI_MODEL_PHRASES_H
#define UI_MODEL_PHRASES_H

#include "base/message.h"
#include "ui/model/game.h"

/* Ticks as the time that they take at a speed of 1: "0:42", "1:02:03". */
Message phrase_duration(int64_t ticks);

/* Why the selected body does what it does, or why it died. */
Message phrase_reason(const Frame *frame, const InspectedBody *inspected);

/* A heading: what it is doing, or that it is dead or gone. */
const char *phrase_activity(const InspectedBody *inspected);

typedef struct {
    Message sentence, detail;
} BreedingPhrase;

/* Why a living animal is not breeding, or that it is or may; and what it would take. */
BreedingPhrase phrase_breeding(const Rules *rules, const Body *body, BreedingCheck check);

/* For a species with some eggs or seeds, and none alive. */
Message phrase_only_eggs(const Species *species, int64_t count);

/* As the body `id` would tell it. */
Message phrase_event(const Frame *frame, const WorldEvent *event, BodyId id);

/* A line on what the method does. */
const char *phrase_method(Avoid avoid);

#endif
