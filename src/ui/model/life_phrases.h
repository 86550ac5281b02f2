/* Puts ways of life into words: lifestyles, waking hours, and what the ground does to a plant. */
#ifndef UI_MODEL_LIFE_PHRASES_H
#define UI_MODEL_LIFE_PHRASES_H

#include "ui/model/condition.h"

/* Such as "Flies · Out by day · Likes Daisy", of what counts under these rules. It may be "". */
Message phrase_way_of_life(const Rules *rules, const Species *species);

/* The one thing that most marks it out, such as "flies" or "dry soil". */
const char *phrase_keyword(const Rules *rules, const Species *species);

/* Whether these rules take notice of its active time. */
bool keeps_hours(const Rules *rules, const Species *species);

/* The name of its favorite food; NULL if it has none, or these rules take no notice of it. */
const char *favorite_under(const Rules *rules, const Species *species);

/* It has caps and spores, in place of leaves and seeds. */
bool is_fungus(const Rules *rules, const Species *species);

/* Such as "Too dry here", for a plant that would wilt at that pixel; or else NULL. */
const char *phrase_wrong_ground(const Frame *frame, const Species *species, Point pixel);

typedef struct {
    const char *heading, *reason;
} Doing;

/* What a living body does because of its way of life. Either part is NULL where the usual words
 * for its activity serve. */
Doing phrase_doing(const Frame *frame, const Body *body, const Condition *condition);

#endif
