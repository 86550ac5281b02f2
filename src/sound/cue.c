#include "sound/cue.h"

#include "sound/chance.h"

enum { MOST_PARTS = 5 };

/* A tone of a cue. A level of 0 ends the list. */
typedef struct {
    Timbre timbre;
    int32_t step;
    double slide, delay, length, level;
    bool is_wooden;
} Part;

static const Part RECIPES[CUE_COUNT][MOST_PARTS] = {
    /* A wooden note over a soft thud. */
    [CUE_DROP] = {{TIMBRE_PLUCK, 2, 0, 0, 0.7, 0.26, true},
                  {TIMBRE_PLUCK, -4, -1, 0, 0.12, 0.14, false}},
    /* A pop, and a puff of air. */
    [CUE_REMOVAL] = {{TIMBRE_PLUCK, 3, -1.2, 0, 0.14, 0.13, false},
                     {TIMBRE_BREATH, 8, -0.8, 0, 0.16, 0.02, false}},
    /* Bubbles, over a slosh. */
    [CUE_WATER] = {{TIMBRE_PLUCK, 1, 1.3, 0, 0.18, 0.17, false},
                   {TIMBRE_PLUCK, 5, 1.1, 0.07, 0.12, 0.08, false},
                   {TIMBRE_BREATH, 6, 0.6, 0, 0.28, 0.016, false}},
    /* Two pebbles. */
    [CUE_ROCK] = {{TIMBRE_TAP, 5, 0, 0, 0.06, 0.08, false},
                  {TIMBRE_PLUCK, -3, -0.3, 0, 0.12, 0.16, false},
                  {TIMBRE_TAP, 8, 0, 0.06, 0.04, 0.035, false}},
    [CUE_SPRAY] = {{TIMBRE_BREATH, 18, 0.2, 0, 0.4, 0.03, false}},
    [CUE_SAMPLE] = {{TIMBRE_PLUCK, 5, 0, 0, 0.5, 0.2, true}},

    /* Two low notes that fall, and a sigh. */
    [CUE_DEATH] = {{TIMBRE_PLUCK, 0, 0, 0.1, 1.2, 0.09, true},
                   {TIMBRE_PLUCK, -2, 0, 0.42, 2, 0.08, true},
                   {TIMBRE_BREATH, 3, -0.8, 0.1, 0.9, 0.008, false}},
    /* The shell cracks twice, and three notes rise. */
    [CUE_HATCHING] = {{TIMBRE_TAP, 14, 0, 0, 0.03, 0.04, false},
                      {TIMBRE_TAP, 15, 0, 0.08, 0.03, 0.03, false},
                      {TIMBRE_PLUCK, 5, 0, 0.18, 0.6, 0.06, true},
                      {TIMBRE_PLUCK, 7, 0, 0.3, 0.6, 0.06, true},
                      {TIMBRE_PLUCK, 10, 0, 0.42, 1.2, 0.05, false}},
    [CUE_BIRTH] = {{TIMBRE_PLUCK, 5, 0, 0, 0.7, 0.075, true},
                   {TIMBRE_PLUCK, 8, 0, 0.15, 1.2, 0.065, true}},
    /* A muffled knock. */
    [CUE_BLOW] = {{TIMBRE_PLUCK, -2, -0.9, 0, 0.15, 0.14, false},
                  {TIMBRE_TAP, 4, 0, 0, 0.05, 0.035, false}},
    [CUE_SPROUT] = {{TIMBRE_PLUCK, 8, 0, 0, 0.9, 0.03, false},
                    {TIMBRE_BREATH, 12, 0.6, 0, 0.2, 0.004, false}},
    /* Three nibbles. */
    [CUE_BITE] = {{TIMBRE_TAP, 11, 0, 0, 0.045, 0.03, false},
                  {TIMBRE_TAP, 10, 0, 0.11, 0.045, 0.024, false},
                  {TIMBRE_TAP, 11, 0, 0.23, 0.045, 0.016, false}},

    /* A breath that swells, and glassy notes that come down to rest. */
    [CUE_IMMIGRATION] = {{TIMBRE_BREATH, 14, -0.9, 0, 0.45, 0.008, false},
                         {TIMBRE_PLUCK, 12, 0, 0.05, 0.5, 0.03, false},
                         {TIMBRE_PLUCK, 10, 0, 0.14, 0.6, 0.04, false},
                         {TIMBRE_PLUCK, 5, 0, 0.26, 1.4, 0.06, false}},
    /* Notes that slide up and away. */
    [CUE_EMIGRATION] = {{TIMBRE_PLUCK, 5, 0.5, 0, 0.5, 0.055, false},
                        {TIMBRE_PLUCK, 10, 0.5, 0.12, 0.6, 0.03, false},
                        {TIMBRE_BREATH, 9, 1.2, 0, 0.55, 0.008, false}},
};

/* The world's cues come a little late, or they would all fall on the beat of its ticks. */
void cue_play(Cue cue, Synth *synth) {
    Dice *dice = &synth->dice;
    const double lateness = cue.kind >= CUE_DEATH ? chance_between(dice, 0, 0.08) : 0;
    const double tempo = chance_between(dice, 0.85, 1.2);
    for (int32_t i = 0; i < MOST_PARTS && RECIPES[cue.kind][i].level > 0; i++) {
        const Part *part = &RECIPES[cue.kind][i];
        const Tone tone = {part->timbre,
                           scale_hertz(part->step + cue.step),
                           part->slide,
                           lateness + part->delay * tempo,
                           part->length * tempo,
                           part->level * cue.loudness * chance_between(dice, 0.8, 1),
                           cue.pan};
        (part->is_wooden ? synth_strike : synth_play)(synth, tone);
    }
}
