/* What watch mode has shown lately, so that it can prefer what it has not. Times are in seconds. */
#ifndef UI_WATCH_NOVELTY_H
#define UI_WATCH_NOVELTY_H

#include "runner/highlights.h"

enum { NOVELTY_BODIES = 32 };

/* It grows by 1 with each showing, and wears off. */
typedef struct {
    double amount, since;
} Wear;

/* All zeroes has shown nothing. */
typedef struct {
    Wear themes[THEME_COUNT];
    Wear pairs[THEME_COUNT][WORLD_MAX_SPECIES]; /* a theme with one species */
    Wear species[WORLD_MAX_SPECIES];
    Wear wide_shots;
    double last_new; /* when a pair was last shown for the first time */
    struct {
        BodyId id;
        double shown;
    } bodies[NOVELTY_BODIES];
    uint32_t bodies_shown;
} Novelty;

void novelty_note(Novelty *novelty, const Highlight *highlight, double now);

/* 1 for what has not been shown for long, down to 0. What never has may get more. */
double novelty_of(const Novelty *novelty, const Highlight *highlight, double now);

#endif
