/* The tables of docs/balance.md. Each prints its own, and says whether its targets were met. */
#ifndef BALANCE_BALANCE_H
#define BALANCE_BALANCE_H

#include "support/trials.h"

enum { USUAL_TICKS = 50000 };

/* alone.c */
bool print_alone(Trial trial);

/* jars.c */
bool print_jar(Trial trial);
bool print_week(Trial trial);
bool print_prompts(Trial trial);

/* weather.c */
bool print_weather(Trial trial);

/* selection.c */
bool print_shades(Trial trial);
bool print_evolution(Trial trial);

/* invasions.c */
bool print_newcomers(Trial trial);
bool print_copies(Trial trial);
bool print_wreckers(Trial trial);
bool print_cannibals(Trial trial);

/* traits.c */
bool print_specialists(Trial trial);
bool print_moved_points(Trial trial);

/* So that a short run shortens every trial. */
static inline Trial at_most(Trial trial, int64_t ticks) {
    trial.ticks = trial.ticks < ticks ? trial.ticks : ticks;
    return trial;
}

#endif
