/* The time that a jar is owed for being closed. It is kept in a save's extra, and never in the
 * world. Times are Unix times in seconds, which the caller passes in. */
#ifndef UI_MODEL_ABSENCE_H
#define UI_MODEL_ABSENCE_H

#include "runner/pacer.h"
#include "store/save.h"

enum {
    ABSENCE_MOST_HOURS = 12,
    ABSENCE_MOST_TICKS = ABSENCE_MOST_HOURS * 3600 * TICKS_PER_SECOND,
};

/* It names a tick, and not a number of them, so that whatever plays the world on counts towards
 * it, and no time is counted twice. */
typedef struct {
    int64_t time;
    int64_t due_tick; /* that the world should have reached by then */
    bool is_paused;
} Closing;

void absence_write(Save *save, Closing closing);

typedef enum {
    ABSENCE_NONE,
    ABSENCE_OWED,
    ABSENCE_PAUSED,
    ABSENCE_CLOCK_BEHIND,
    ABSENCE_DAMAGED,
} AbsenceKind;

typedef struct {
    AbsenceKind kind;
    int64_t ticks; /* above 0 only for ABSENCE_OWED */
    bool is_cut;   /* to the limit */
} Absence;

/* Of a save whose world is at that tick. */
Absence absence_read(const Save *save, int64_t tick, int64_t now);

#endif
