/* What a species' keys `lifestyle`, `active` and `moisture` come to under a world's rules. */
#ifndef SIM_RULES_LIFESTYLE_H
#define SIM_RULES_LIFESTYLE_H

#include "sim/rules/rules.h"
#include "terrarium/body.h"
#include "terrarium/environment.h"

#include <stdlib.h>

enum {
    MOISTURE_TOLERANCE = 22,    /* points from what a plant likes, at which it starts to wilt */
    WAKING_MOISTURE = 60,       /* points of moisture that bring out an animal of the wet */
    NIGHT_WAKING_MOISTURE = 30, /* the same at night */
    SNAIL_PACE = 3,             /* pixels a tick, at most */
    SHELL_STRENGTH = 2,         /* divides the wounds of a snail that keeps still */
    WEB_RADIUS = 72,            /* pixels */
    WEB_TICKS = 400,
    WEB_PRICE = 100, /* energy */
};

/* How well the ground suits a plant that does not say what it likes. */
static const double ANYWHERE_FIT = 0.5;

/* The trait points that it takes from an animal's 100. */
static inline int32_t lifestyle_price(Lifestyle lifestyle, Diet diet) {
    static const int32_t PRICES[LIFESTYLE_COUNT] = {
        [LIFESTYLE_FLIER] = 20, [LIFESTYLE_SWIMMER] = 10,    [LIFESTYLE_WEAVER] = 20,
        [LIFESTYLE_SNAIL] = 10, [LIFESTYLE_DECOMPOSER] = 10,
    };
    return diet == DIET_PLANT ? 0 : PRICES[lifestyle];
}

/* The most that its traits may add up to. */
static inline int32_t species_trait_budget(const Species *species) {
    return SPECIES_MAX_POINTS - lifestyle_price(species->lifestyle, species->diet);
}

static inline bool lifestyle_suits_diet(Lifestyle lifestyle, Diet diet) {
    switch (lifestyle) {
    case LIFESTYLE_NONE:
        return true;
    case LIFESTYLE_THICKET:
        return diet == DIET_PLANT;
    case LIFESTYLE_DECOMPOSER:
        return diet != DIET_CARNIVORE;
    case LIFESTYLE_WEAVER:
        return diet == DIET_CARNIVORE;
    default:
        return diet != DIET_PLANT;
    }
}

/* The one that it really lives by. A thicket that would do on any ground would take all of it. */
static inline Lifestyle lifestyle_under(const Rules *rules, const Species *species) {
    switch (rules->lifestyles ? species->lifestyle : LIFESTYLE_NONE) {
    case LIFESTYLE_NONE:
        return LIFESTYLE_NONE;
    case LIFESTYLE_DECOMPOSER:
        return rules->litter ? LIFESTYLE_DECOMPOSER : LIFESTYLE_NONE;
    case LIFESTYLE_THICKET:
        return species->has_moisture || !rules->moisture ? LIFESTYLE_THICKET : LIFESTYLE_NONE;
    default:
        return species->lifestyle;
    }
}

static inline bool lifestyle_crosses_water(Lifestyle lifestyle) {
    return lifestyle == LIFESTYLE_FLIER || lifestyle == LIFESTYLE_SWIMMER;
}

static inline bool lifestyle_grows_in_clumps(Lifestyle lifestyle) {
    return lifestyle == LIFESTYLE_THICKET || lifestyle == LIFESTYLE_DECOMPOSER;
}

/* Whether an animal is outside its active time, where it stands. Each has a twilight of its own, by
 * its id, so that they do not all drop off in one tick. */
static inline bool is_bedtime(const Rules *rules, const Sky *sky, ActiveTime active, BodyId id,
                              int32_t moisture, double lamplight) {
    const bool is_dark = sky->daylight + lamplight < 0.1 + 0.05 * (id % 16);
    switch (active) {
    case ACTIVE_BY_DAY:
        return is_dark;
    case ACTIVE_BY_NIGHT:
        return rules->day_length > 0 && !is_dark;
    case ACTIVE_WHEN_WET:
        return rules->moisture && sky->weather != WEATHER_RAIN &&
               moisture < (is_dark ? NIGHT_WAKING_MOISTURE : WAKING_MOISTURE);
    default:
        return false;
    }
}

/* How well ground of that moisture suits a plant, from 0 to 1. */
static inline double moisture_fit(const Rules *rules, const Species *plant, int32_t moisture) {
    if (!rules->moisture || !plant->has_moisture) {
        return rules->moisture ? ANYWHERE_FIT : 1;
    }
    const double away = (double)abs(moisture - plant->moisture) / MOISTURE_TOLERANCE;
    return away < 1 ? 1 - away * away : 0;
}

#endif
