#include "sim/rules/sky.h"

#include "base/dice.h"

#include <math.h>

enum {
    MEAN_SPELL = (SHORTEST_SPELL + LONGEST_SPELL) / 2,
    SPELL_SHIFT = (LONGEST_SPELL - MEAN_SPELL) / 2, /* of either end, at most */
    SHOWER_SLOT = 900,                              /* ticks, which hold one shower at most */
    CLOUD_TICKS = 90, /* for which clouds gather before a shower, and clear after it */
    SWELL_TICKS = 25, /* for which the rain swells, and dies down */
};

static const double FIRST_HOUR = 6;
static const double DAWN = 3.5, DUSK = 18.5, TWILIGHT = 2.5; /* hours: two starts, and a length */
static const double MIDSUMMER = 0.375;                       /* of a year */
static const double SEASONAL_LIGHT = 0.4; /* more at midsummer, and less at midwinter */
static const double CLOUD_SHADE = 0.3;
static const double SHOWER_RAINFALL = 5.2; /* which makes the mean over all weather 1 */

typedef enum { DRAW_SPELL_START, DRAW_SPELL_STRENGTH, DRAW_SHOWER } Draw;

static Dice weather_dice(uint64_t seed, Draw draw, int64_t number) {
    return (Dice){hash_add(hash_add(hash_text(seed, "weather"), draw), (uint64_t)number)};
}

static double clamp_share(double share) {
    return fmin(1, fmax(0, share));
}

static double ease(double share) {
    share = clamp_share(share);
    return share * share * (3 - 2 * share);
}

static int64_t spell_start(uint64_t seed, int64_t spell) {
    Dice dice = weather_dice(seed, DRAW_SPELL_START, spell);
    return spell == 0 ? 0 : spell * MEAN_SPELL + dice_range(&dice, -SPELL_SHIFT, SPELL_SHIFT);
}

int64_t sky_spell_at(uint64_t seed, int64_t tick) {
    const int64_t nearest = (tick + MEAN_SPELL / 2) / MEAN_SPELL;
    return tick >= spell_start(seed, nearest) ? nearest : nearest - 1;
}

/* In ticks from the start of its slot. A length of 0 is none. */
typedef struct {
    int32_t start, length;
} Shower;

/* A wet spell has a long shower in every slot, and a dry one a short shower in every second. */
static Shower shower_in(uint64_t seed, int64_t slot) {
    const int64_t spell = sky_spell_at(seed, slot * SHOWER_SLOT + SHOWER_SLOT / 2);
    const bool is_wet = spell % 2 == 0;
    if (!is_wet && slot % 2 != 0) {
        return (Shower){0, 0};
    }
    Dice spell_dice = weather_dice(seed, DRAW_SPELL_STRENGTH, spell);
    Dice dice = weather_dice(seed, DRAW_SHOWER, slot);
    const int32_t usual =
        is_wet ? dice_range(&spell_dice, 265, 325) : dice_range(&spell_dice, 140, 210);
    const int32_t length = usual * dice_range(&dice, 75, 125) / 100;
    return (Shower){dice_range(&dice, CLOUD_TICKS, SHOWER_SLOT - CLOUD_TICKS - length), length};
}

/* Up to 100, the rule `rain` scales the showers. What it has above that falls as a steady rain, so
 * that either change shows at once. */
static void add_weather(Sky *sky, int32_t rain, uint64_t seed, int64_t tick) {
    const Shower shower = shower_in(seed, tick / SHOWER_SLOT);
    if (shower.length > 0) {
        const double since = (double)(tick % SHOWER_SLOT - shower.start);
        const double inside = fmin(since, shower.length - since);
        const double share = clamp_share(rain / 100.0);
        sky->rainfall = SHOWER_RAINFALL * share * clamp_share(inside / SWELL_TICKS);
        sky->clouds = share * ease(1 + inside / CLOUD_TICKS);
    }
    const double steady = fmax(0, rain / 100.0 - 1);
    sky->rainfall += steady;
    sky->clouds = fmax(sky->clouds, clamp_share(steady / 2));
    sky->weather = sky->rainfall > 0 ? WEATHER_RAIN : WEATHER_CLEAR;
    if (sky->rainfall == 0 && sky->clouds > 0.25) {
        sky->weather = WEATHER_CLOUDY;
    }
}

static void set_time_of_day(Sky *sky, int32_t day_length, int64_t tick) {
    const double hour = FIRST_HOUR + 24.0 * (double)(tick % day_length) / day_length;
    sky->day = 1 + tick / day_length;
    sky->hour = hour < 24 ? hour : hour - 24;
    sky->daylight = ease((sky->hour - DAWN) / TWILIGHT) - ease((sky->hour - DUSK) / TWILIGHT);
    sky->is_night = sky->daylight < 0.5;
    sky->sunlight = sky->daylight * 24 / (DUSK - DAWN); /* so that a day's mean is 1 */
}

double sky_season_light(const Sky *sky, const Rules *rules) {
    const double away = fabs(sky->year_phase - MIDSUMMER);
    const double wave = 1 - 2 * ease(2 * fmin(away, 1 - away));
    return rules->year_length > 0 ? 1 + SEASONAL_LIGHT * wave : 1;
}

Sky sky_at(const Rules *rules, uint64_t seed, int64_t tick) {
    Sky sky = {.day = 1, .hour = 12, .year_phase = MIDSUMMER, .daylight = 1, .sunlight = 1};
    if (rules->day_length > 0) {
        set_time_of_day(&sky, rules->day_length, tick);
    }
    if (rules->year_length > 0) {
        sky.year_phase = (double)(tick % rules->year_length) / rules->year_length;
    }
    sky.season = (Season)(sky.year_phase * SEASON_COUNT);
    if (rules->rain > 0) {
        add_weather(&sky, rules->rain, seed, tick);
    }
    sky.sunlight *= sky_season_light(&sky, rules) * (1 - CLOUD_SHADE * sky.clouds);
    return sky;
}
