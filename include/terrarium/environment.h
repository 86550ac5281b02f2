/* The time, the weather and the state of the soil. */
#ifndef TERRARIUM_ENVIRONMENT_H
#define TERRARIUM_ENVIRONMENT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { SEASON_SPRING, SEASON_SUMMER, SEASON_AUTUMN, SEASON_WINTER, SEASON_COUNT } Season;
typedef enum { WEATHER_CLEAR, WEATHER_CLOUDY, WEATHER_RAIN, WEATHER_COUNT } Weather;

extern const char *const SEASON_NAMES[SEASON_COUNT];
extern const char *const WEATHER_NAMES[WEATHER_COUNT];

/* It is the same all over a world. With no nights it is always noon of day 1, and with no seasons
 * it is always midsummer. */
typedef struct {
    int64_t day;       /* from 1; each begins at hour 6 */
    double hour;       /* from 0 up to 24 */
    double year_phase; /* from 0, when spring begins, up to 1 */
    Season season;
    Weather weather;
    bool is_night;   /* the daylight is under a half */
    double daylight; /* 0 at night and 1 by day, and in between at dawn and dusk */
    double clouds;   /* from 0 to 1 */
    double rainfall; /* as a multiple of the usual mean; about 5 in a shower */
    double sunlight; /* what plants get, as a multiple of the rule `light` */
} Sky;

/* Of a square of ground, 64 pixels on a side. */
typedef struct {
    int32_t moisture; /* from 0 to 100; always 50 without the rule `moisture` */
    int32_t litter;   /* the energy in dead leaves, leavings and dung */
    int32_t richness; /* from 0 to 100 */
} SoilSample;

#endif
