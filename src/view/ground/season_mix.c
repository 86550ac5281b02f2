#include "view/ground/season_mix.h"

#include "view/draw/color.h"

static const double TURNING = 0.45; /* the last part of a season, in which the next one comes on */
static const double WATERED = 92, PARCHED = 52; /* levels of the groundwater */

SeasonMix season_mix_of(const Frame *frame) {
    SeasonMix mix = {0};
    if (frame->rules.year_length > 0) {
        const Season season = frame->sky.season;
        const double left = season + 1 - frame->sky.year_phase * SEASON_COUNT;
        const int32_t next = int_max(0, (int32_t)(SEASON_MIX_WHOLE * (1 - left / TURNING)));
        mix.shares[season] = (uint8_t)(SEASON_MIX_WHOLE - next);
        mix.shares[(season + 1) % SEASON_COUNT] = (uint8_t)next;
    }
    if (frame->rules.moisture) {
        const int32_t thawed = SEASON_MIX_WHOLE - mix.shares[SEASON_WINTER]; /* frost hides it */
        mix.drought = (uint8_t)(thawed * fade_in(WATERED, PARCHED, frame->groundwater.level));
    }
    return mix;
}

static bool approach(uint8_t *share, uint8_t goal, int32_t most) {
    const uint8_t from = *share;
    *share = (uint8_t)int_clamp(goal, from - most, from + most);
    return *share != from;
}

bool season_mix_approach(SeasonMix *mix, SeasonMix goal, int32_t most) {
    bool has_moved = approach(&mix->drought, goal.drought, most);
    for (Season season = 0; season < SEASON_COUNT; season++) {
        has_moved = approach(&mix->shares[season], goal.shares[season], most) || has_moved;
    }
    return has_moved;
}
