/* What the lists of a world's species have in common. */
#ifndef UI_MODEL_SPECIES_LISTS_H
#define UI_MODEL_SPECIES_LISTS_H

#include "base/message.h"
#include "runner/frame.h"

static const char *const DIET_HEADINGS[DIET_COUNT] = {N_("Plants"), N_("Herbivores"),
                                                      N_("Carnivores")};

static inline int64_t census_deaths(const Census *census) {
    int64_t deaths = 0;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        deaths += census->died[cause];
    }
    return deaths;
}

/* A scenario may name a species and place none of it. */
static inline bool species_has_lived(const Frame *frame, int32_t species) {
    const Census *census = &frame->census.items[species];
    return frame->stays[species].has_left ||
           census->alive + census->dormant + census->born + census_deaths(census) > 0;
}

#endif
