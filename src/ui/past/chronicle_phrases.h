/* Puts the chronicle's entries into words. */
#ifndef UI_MODEL_CHRONICLE_PHRASES_H
#define UI_MODEL_CHRONICLE_PHRASES_H

#include "sim/past/chronicle.h"
#include "ui/model/phrases.h"

typedef struct {
    Message sentence;
    Message figures; /* that bear it out; may be "" */
} EntryPhrase;

/* Long names are cut short, so that the rest of the sentence has room. */
EntryPhrase phrase_entry(const Frame *frame, const ChronicleEntry *entry);

/* "Day 12", or in a world without days the time that had passed. */
Message phrase_entry_date(const ChronicleEntry *entry);

/* A name in at most about 24 columns. */
Message phrase_short_name(const char *name);

#endif
