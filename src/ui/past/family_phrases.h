/* Puts shades, kinship and fates into words. */
#ifndef UI_MODEL_FAMILY_PHRASES_H
#define UI_MODEL_FAMILY_PHRASES_H

#include "base/message.h"
#include "runner/frame.h"

/* Its name, or else its species'. */
const char *phrase_called(const Frame *frame, const Life *life);

/* "Pip the Beetle", or "Beetle". */
Message phrase_full_name(const char *name, const Species *species);

/* "Alive", "Killed by Spider", "Starved". */
Message phrase_fate(const Frame *frame, const Relative *relative);

/* "day 12", or in a world without days the time that had passed. */
Message phrase_death_date(const Frame *frame, const Life *life);

const char *phrase_shade_name(Shade shade);

/* Its shade, and whether that hides it where it is or died. "" in a world without shades. */
Message phrase_shade(const Frame *frame, const Relative *relative);

/* "Descendant of Pip, 4 generations on". */
Message phrase_descent(const Frame *frame, const Life *life, const Life *ancestor);

/* "14 living descendants, and 3 eggs", or that there are none. */
Message phrase_living(const Frame *frame, const Family *family);

/* How its heir is related to it, or why it has none. */
Message phrase_heir(const Family *family);

/* Why a lead is offered, and what it leads to. */
Message phrase_lead(const Lead *lead);

const char *phrase_lead_button(const Lead *lead);

/* For the page that a dead end has led to. `name` is the dead end's, or "". */
Message phrase_detour(const Lead *lead, const char *name);

/* For an animal of which a frame has nothing. */
const char *phrase_no_record(const Frame *frame);

enum { SUMMARY_MOST_SENTENCES = 10 }; /* which leaves the caller room for three */

typedef struct {
    int32_t count;
    Message sentences[SUMMARY_MOST_SENTENCES]; /* the most telling first */
} FamilySummary;

/* How its living descendants differ from `ancestor`, and what the counts say of why. */
FamilySummary phrase_summary(const Frame *frame, const Family *family, const Life *ancestor);

static inline bool family_is_from_abroad(const Frame *frame, const Family *family) {
    return family->self.life.parent == NOBODY && frame_is_visitor(frame, family->self.life.id);
}

#endif
