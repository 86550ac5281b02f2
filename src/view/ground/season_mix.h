/* How much the ground looks like each season, and how parched. It changes in steps, since each one
 * repaints it all. */
#ifndef VIEW_GROUND_SEASON_MIX_H
#define VIEW_GROUND_SEASON_MIX_H

#include "runner/frame.h"

enum { SEASON_MIX_WHOLE = 32 };

/* Each is up to SEASON_MIX_WHOLE. */
typedef struct {
    uint8_t shares[SEASON_COUNT]; /* all 0 in a world with no seasons */
    uint8_t drought;
} SeasonMix;

SeasonMix season_mix_of(const Frame *frame);

/* Moves each share by `most` at most. False if it was there already. */
bool season_mix_approach(SeasonMix *mix, SeasonMix goal, int32_t most);

#endif
