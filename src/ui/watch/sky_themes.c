#include "ui/watch/sky_themes.h"

#include "sim/rules/sky.h"
#include "view/sky/atmosphere.h"

enum { NEW_TICKS = 200 };  /* for which a shower or a season counts as new */
enum { RAIN_STRIDE = 50 }; /* ticks; no shower is as short */

static const double PLAIN_RAIN = 0.4, PLAIN_AIR = 0.6; /* amounts that nobody could miss */

/* Whether it did not rain from that tick on, until the shower that has just begun. */
static bool is_first_rain_since(const Frame *frame, int64_t first) {
    bool has_passed_start = false;
    for (int64_t tick = frame->tick; tick >= first; tick -= RAIN_STRIDE) {
        const bool rained = sky_at(&frame->rules, frame->seed, tick).weather == WEATHER_RAIN;
        if (rained && (has_passed_start || tick < frame->tick - NEW_TICKS)) {
            return false;
        }
        has_passed_start = has_passed_start || !rained;
    }
    return has_passed_start;
}

/* The tick at which it began; 0 in a world without seasons. */
static int64_t season_start(const Frame *frame) {
    const int64_t year = frame->rules.year_length;
    return year > 0 ? frame->tick - frame->tick % year + frame->sky.season * year / SEASON_COUNT
                    : 0;
}

static double amount_in_air(const Moment *moment, AirKind kind) {
    return atmosphere_at(moment).amounts[kind];
}

bool sky_shows(const Moment *moment, Theme theme) {
    const Frame *frame = moment->frame;
    const Sky *sky = &frame->sky;
    const int64_t season = season_start(frame);
    switch (theme) {
    case THEME_FIRST_RAIN:
        return amount_in_air(moment, AIR_RAIN) > PLAIN_RAIN && is_first_rain_since(frame, 0);
    case THEME_SEASONS_RAIN:
        return amount_in_air(moment, AIR_RAIN) > PLAIN_RAIN && season > 0 &&
               is_first_rain_since(frame, season);
    case THEME_RAIN:
        return amount_in_air(moment, AIR_RAIN) > PLAIN_RAIN;
    case THEME_DAWN:
        return sky->hour < 12 && sky->daylight > 0.1 && sky->daylight < 0.9;
    case THEME_DUSK:
        return sky->hour > 12 && sky->daylight > 0.1 && sky->daylight < 0.9;
    case THEME_FIREFLIES:
        return amount_in_air(moment, AIR_FIREFLIES) > PLAIN_AIR && sky->daylight == 0;
    case THEME_PETALS:
        return amount_in_air(moment, AIR_PETALS) > PLAIN_AIR && sky->season == SEASON_SPRING;
    case THEME_LEAVES:
        return amount_in_air(moment, AIR_LEAVES) > PLAIN_AIR && sky->season == SEASON_AUTUMN;
    case THEME_FROST:
        return amount_in_air(moment, AIR_FROST) > PLAIN_AIR;
    case THEME_SEASON:
        return season > 0 && frame->tick - season < NEW_TICKS;
    default:
        return false;
    }
}
