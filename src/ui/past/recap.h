/* A world's story so far, or what happened while the player was away, in a few lines. */
#ifndef UI_MODEL_RECAP_H
#define UI_MODEL_RECAP_H

#include "ui/past/chronicle_phrases.h"

enum { RECAP_LINES = 3, RECAP_MOST_LINES = 7 };

typedef struct {
    bool is_entry;        /* otherwise it tells of the present */
    ChronicleEntry entry; /* for the present, only the species is set */
    EntryPhrase phrase;
} RecapLine;

typedef struct {
    RecapLine lines[RECAP_MOST_LINES];
    int32_t count;
    bool is_of_absence;
} Recap;

/* The recent entries that matter most, oldest first. If there are too few, the present follows. */
Recap recap_of(const Frame *frame);

/* How things stood when the player left. */
typedef struct {
    int64_t tick, day;
    ARRAY(Census) census;
    ARRAY(Name) dear; /* the living animals that the player had named or starred */
} Parting;

Parting recap_note_parting(const Frame *frame);
void recap_forget_parting(Parting *parting);

/* The time that has passed since, who boomed, who went, and what became of the dear. */
Recap recap_of_absence(const Frame *frame, const Parting *parting);

#endif
