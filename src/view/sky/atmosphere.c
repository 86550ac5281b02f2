#include "view/sky/atmosphere.h"

#include "sim/rules/sky.h"
#include "view/ground/season_mix.h"

#include <math.h>
#include <string.h>

static const double FLEETING_CYCLE = 2, WATCHABLE_CYCLE = 14; /* seconds */
static const double LIGHT_RATE = 0.25, AMOUNT_RATE = 0.7;     /* the most change in a second */
static const double DOWNPOUR = 6;                             /* the most rainfall that shows */
/* A jar stands in a room, and so has these shares of the shade and the haze of the open sky. */
static const double JAR_SHADE = 0.74, JAR_GLOW = 0.42;

typedef enum { NIGHT, VIOLET, ROSY, DAY, GOLDEN, SUNSET, MOODS } Mood;

static const Light MOOD_LIGHTS[MOODS][LIT_LAYERS] = {
    [NIGHT] = {{{0.44, 0.37, 0.38}, {0, 0.01, 0.085}},
               [LIT_SCENE] = {{0.27, 0.21, 0.06}, {0.005, 0.015, 0.055}}},
    [VIOLET] = {{{0.32, 0.27, 0.28}, {0.01, 0.005, 0.08}},
                [LIT_SCENE] = {{0.14, 0.20, 0.05}, {0.04, 0.005, 0.09}}},
    [ROSY] = {{{0.14, 0.10, 0.10}, {0, 0, 0.03}},
              [LIT_SCENE] = {{0.03, 0.08, 0.02}, {0.02, 0.01, 0.06}},
              [LIT_EAST] = {{0, 0.12, 0.08}, {0.28, 0.10, 0.13}}},
    [GOLDEN] = {[LIT_SCENE] = {{0, 0.04, 0.10}, {0.04, 0.015, 0}},
                [LIT_WEST] = {{0, 0.02, 0.10}, {0.22, 0.115, 0.02}}},
    [SUNSET] = {{{0.18, 0.14, 0.14}, {0, 0, 0.04}},
                [LIT_SCENE] = {{0.04, 0.12, 0.08}, {0.03, 0.005, 0.04}},
                [LIT_WEST] = {{0, 0.04, 0.14}, {0.26, 0.115, 0.03}}},
};

typedef struct {
    double hour;
    Mood mood;
} HourMood;

/* A new world starts at hour 6, in plain daylight. */
static const HourMood HOURS[] = {{0, NIGHT},     {2.8, NIGHT},  {3.9, VIOLET}, {4.9, ROSY},
                                 {6, DAY},       {16, DAY},     {18, GOLDEN},  {19.2, SUNSET},
                                 {20.2, VIOLET}, {21.4, NIGHT}, {24, NIGHT}};

static const Light OVERCAST = {{0.25, 0.20, 0.13}, {0.015, 0.025, 0.05}};
static const Light FROST = {{0.10, 0.10, 0.07}, {0.09, 0.09, 0.10}};

/* At night, brown ground would go gray without more blue, and frosted ground as blue as a pond. */
static const Light MOON_ON_BROWN = {{0.10, 0, 0.10}, {0.01, 0.04, 0.07}};
static const Light MOON_ON_FROST = {{0, 0, 0.08}, {0.02, 0.015, 0}};

/* With the rule `light` at 0, and at twice its preset or more. A glow soon washes the colors out.
 */
static const Light GLOOM[LIT_LAYERS] = {
    {{0.36, 0.36, 0.33}, {0, 0, 0.01}}, [LIT_SCENE] = {{0.32, 0.32, 0.27}, {0, 0, 0.01}}};
static const Light GLARE[LIT_LAYERS] = {
    {{0, 0, 0.04}, {0.055, 0.06, 0}}, [LIT_SCENE] = {{0, 0, 0.02}, {0.035, 0.025, 0}}};

/* Rises from 0 and falls back, with so long a slope at each end. */
static double during(double start, double end, double slope, double value) {
    return fade_in(start, start + slope, value) * fade_in(end, end - slope, value);
}

/* How much to show of what comes round in so many ticks. */
static double swing(const Pacer *pacer, int32_t ticks) {
    const double rate = pacer_rate(pacer);
    return rate == 0 || ticks == 0 ? 1 : fade_in(FLEETING_CYCLE, WATCHABLE_CYCLE, ticks / rate);
}

static Light light_of_hour(double hour, LitLayer layer) {
    const HourMood *from = HOURS;
    while (from[1].hour < hour) {
        from++;
    }
    return light_mix(MOOD_LIGHTS[from->mood][layer], MOOD_LIGHTS[from[1].mood][layer],
                     (hour - from->hour) / (from[1].hour - from->hour));
}

/* As bright as a whole day is on average, but without the night's blue, which would look muddy. The
 * low sun is too brief to count. */
static Light mean_light(LitLayer layer) {
    enum { HOURS_IN_A_DAY = 24 };
    Light mean = {0};
    for (int32_t hour = 0; layer < LIT_EAST && hour < HOURS_IN_A_DAY; hour++) {
        mean = light_mix(mean, light_of_hour(hour, layer), 1.0 / (hour + 1));
    }
    const double shade = mean.shade[1];
    const double glow = mean.glow[1];
    return (Light){{shade, shade, shade}, {glow, glow, glow}};
}

static Light moonlight_on(SeasonMix ground) {
    const double frost = (double)ground.shares[SEASON_WINTER] / SEASON_MIX_WHOLE;
    const double brown = fmax(ground.shares[SEASON_AUTUMN], ground.drought);
    return light_combine(light_scale(MOON_ON_BROWN, brown / SEASON_MIX_WHOLE),
                         light_scale(MOON_ON_FROST, frost));
}

static Light light_of_rule(const Frame *frame, LitLayer layer) {
    const double share = frame_has_sky(frame) ? frame_light_share(frame) : 1;
    return light_scale((share < 1 ? GLOOM : GLARE)[layer], fmin(1, fabs(share - 1)));
}

static Light indoors(Light light) {
    for (int32_t i = 0; i < LIGHT_CHANNELS; i++) {
        light.shade[i] *= JAR_SHADE;
        light.glow[i] *= JAR_GLOW;
    }
    return light;
}

/* Lights the ground and the bodies apart, which spares a pass over the whole screen. */
static void split_scene_light(Light lights[LIT_LAYERS]) {
    lights[LIT_GROUND] = light_combine(lights[LIT_GROUND], lights[LIT_SCENE]);
    memcpy(lights[LIT_BODIES].shade, lights[LIT_SCENE].shade, sizeof lights->shade);
    lights[LIT_SCENE] = (Light){0};
}

/* It lingers after a shower. */
static double condensation(const Frame *frame) {
    enum { LOOKS = 8, TICKS_APART = 30 };
    double most = 0;
    for (int64_t i = 0; i < LOOKS && i * TICKS_APART <= frame->tick; i++) {
        const Sky then = sky_at(&frame->rules, frame->seed, frame->tick - i * TICKS_APART);
        most = fmax(most, fade_in(0, DOWNPOUR / 3, then.rainfall) * (1 - (double)i / LOOKS));
    }
    return most;
}

static Atmosphere atmosphere_of(const Frame *frame, const Sky *sky) {
    const double days = swing(&frame->pacer, frame->rules.day_length);
    const double weather = swing(&frame->pacer, WEATHER_CYCLE);
    const double clouds = weather * sky->clouds;
    const double night = days * (1 - sky->daylight);
    const double season = sky->year_phase * SEASON_COUNT;
    const double winter = during(SEASON_WINTER - 0.15, SEASON_COUNT, 0.15, season);
    const double rain = fmin(1, sky->rainfall / DOWNPOUR);
    const double fair = weather * fade_in(0.6, 0.1, rain);

    Atmosphere atmosphere = {0};
    double *amounts = atmosphere.amounts;
    amounts[AIR_RAIN] = weather * rain;
    amounts[AIR_MOONLIGHT] = weather * night * night * (1 - 0.8 * clouds);
    amounts[AIR_FIREFLIES] = fair * night * night * (sky->season == SEASON_WINTER ? 0 : 1 - winter);
    amounts[AIR_PETALS] = fair * (1 - night) * during(0.02, SEASON_SUMMER, 0.2, season);
    amounts[AIR_LEAVES] =
        weather * (1 - night) * during(SEASON_AUTUMN, SEASON_WINTER + 0.1, 0.2, season);
    amounts[AIR_FROST] = fair * days * winter * during(3, 11.5, 2.5, sky->hour);
    amounts[AIR_CONDENSATION] = frame->is_jar ? weather * condensation(frame) : 0;

    /* Clouds and the rule take less from a night, which has little to spare. */
    const Light extras[LIT_LAYERS] = {
        [LIT_GROUND] = light_combine(light_scale(moonlight_on(season_mix_of(frame)), night),
                                     light_scale(FROST, amounts[AIR_FROST])),
        [LIT_SCENE] = light_scale(OVERCAST, clouds * (1 - 0.75 * night))};
    for (LitLayer layer = 0; layer < LIT_LAYERS; layer++) {
        const double unveiled = layer >= LIT_EAST ? 1 - 0.7 * clouds : 1;
        const Light hourly = light_of_hour(sky->hour, layer);
        const Light clear = light_scale(light_mix(hourly, mean_light(layer), 1 - days), unveiled);
        const Light ruled =
            light_scale(light_of_rule(frame, layer), (1 - 0.7 * night) * (1 - 0.35 * clouds));
        const Light open = light_combine(clear, extras[layer]);
        atmosphere.lights[layer] = light_combine(frame->is_jar ? indoors(open) : open, ruled);
    }
    if (frame->is_jar) {
        split_scene_light(atmosphere.lights);
    }
    return atmosphere;
}

static Atmosphere mix_atmospheres(Atmosphere from, const Atmosphere *to, double share) {
    for (LitLayer layer = 0; layer < LIT_LAYERS; layer++) {
        from.lights[layer] = light_mix(from.lights[layer], to->lights[layer], share);
    }
    for (AirKind kind = 0; kind < AIR_KINDS; kind++) {
        from.amounts[kind] += (to->amounts[kind] - from.amounts[kind]) * share;
    }
    return from;
}

Atmosphere atmosphere_at(const Moment *moment) {
    const Frame *frame = moment->frame;
    const Sky last_sky = sky_at(&frame->rules, frame->seed, frame->tick - (frame->tick > 0));
    const Atmosphere last = atmosphere_of(frame, &last_sky);
    return mix_atmospheres(atmosphere_of(frame, &frame->sky), &last, 1 - moment->progress);
}

bool atmosphere_approach(Atmosphere *atmosphere, const Atmosphere *goal, double seconds) {
    double needed = 0; /* seconds */
    for (LitLayer layer = 0; layer < LIT_LAYERS; layer++) {
        needed = fmax(needed, light_difference(atmosphere->lights[layer], goal->lights[layer]) /
                                  LIGHT_RATE);
    }
    for (AirKind kind = 0; kind < AIR_KINDS; kind++) {
        needed = fmax(needed, fabs(atmosphere->amounts[kind] - goal->amounts[kind]) / AMOUNT_RATE);
    }
    *atmosphere = needed <= seconds ? *goal : mix_atmospheres(*atmosphere, goal, seconds / needed);
    return needed <= seconds;
}
