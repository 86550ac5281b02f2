/* Which rises and falls are news, and what explains them. */
#include "runner/news.h"

#include "sim/core/state.h"
#include "sim/rules/lifestyle.h"

enum {
    LEAST_SWING = 20, /* members: a smaller one is no news */
    /* In percent of the smaller count. One that has a known reason is news sooner. */
    PLAIN_SWING = 200,
    EXPLAINED_SWING = 140,
    GROUND_SWING = 115, /* of the room that the ground gives a plant, to count as a reason */
    MOST_SURVEYED = 64, /* chunks */
};

/* Ticks, in a world whose species swing with the seasons and the weather. */
enum {
    SETTLING_TICKS = 900, /* in which the founders find their places */
    REVIEW_TICKS = 32,    /* between two looks at a species, which take turns */
    EXPLAINED_GAP = 300,  /* since the last news of any species */
    PLAIN_GAP = 480,
    SPECIES_GAP = 1800, /* since the last news of this one */
};

static const double LATE_WINTER = 0.875; /* of a year: autumn's litter has rotted by then */

static bool is_swing(int64_t low, int64_t high, int32_t percent) {
    return 100 * high >= percent * low && high >= low + LEAST_SWING;
}

static bool is_paced(const World *world) {
    return world->rules.moisture || world->rules.year_length > 0;
}

/* ---- The ground */

/* Sums over an even sample of the sods that are awake. */
typedef struct {
    int64_t litter;
    int64_t now[MOST_MOISTURE + 1];   /* sods, by their moisture */
    int64_t usual[MOST_MOISTURE + 1]; /* by that which they would have in the usual weather */
} GroundSurvey;

static GroundSurvey survey_ground(const World *world) {
    const Grid *grid = &world->grid;
    GroundSurvey survey = {0};
    const int32_t stride = 1 + grid->present.count / MOST_SURVEYED;
    for (int32_t i = 0; i < grid->present.count; i += stride) {
        const Point corner = point_scale(grid_chunk_at(grid, grid->present.items[i]), CHUNK_SODS);
        for (int32_t n = 0; n < CHUNK_SODS * CHUNK_SODS; n++) {
            const Sod *sod =
                world_sod(world, point_add(corner, (Point){n % CHUNK_SODS, n / CHUNK_SODS}));
            if (sod != NULL) {
                const int32_t usual = sod->damp + sod->watering / WATERING_UNIT;
                survey.litter += sod->litter;
                survey.now[sod->moisture]++;
                survey.usual[int_clamp(usual, 0, MOST_MOISTURE)]++;
            }
        }
    }
    return survey;
}

/* Whether the weather gives a plant markedly more room than usual, or else markedly less. */
static bool ground_explains(const World *world, const Species *plant, bool is_rise) {
    const GroundSurvey survey = survey_ground(world);
    double now = 0;
    double usual = 0;
    for (int32_t moisture = 0; moisture <= MOST_MOISTURE; moisture++) {
        const double fit = moisture_fit(&world->rules, plant, moisture);
        now += fit * (double)survey.now[moisture];
        usual += fit * (double)survey.usual[moisture];
    }
    return is_rise ? 100 * now > GROUND_SWING * usual : 100 * usual > GROUND_SWING * now;
}

/* ---- Reasons. Each is true if it holds, and then fills in the news. */

/* Of hunger, or for want of young. */
static bool has_dwindled(const News *news) {
    return news->cause == CAUSE_STARVED || news->cause == CAUSE_OLD_AGE;
}

static bool is_decomposer(const World *world, int32_t species) {
    return lifestyle_under(&world->rules, world_species(world, species)) == LIFESTYLE_DECOMPOSER;
}

/* It must still be at the end of its range, or nearly. A decomposer follows the litter more. */
static bool is_by_weather(const World *world, const SpeciesTrend *trend, News *news) {
    const Species *plant = world_species(world, news->species);
    const Range range = trend->in_spell;
    const int64_t slack = news->count / 20;
    const bool spreads =
        is_swing(range.fewest, news->count, EXPLAINED_SWING) && news->count + slack >= range.most;
    const bool retreats = is_swing(news->count, range.most, EXPLAINED_SWING) &&
                          news->count - slack <= range.fewest && has_dwindled(news);
    if (!world->rules.moisture || !plant->has_moisture || !(spreads || retreats) ||
        is_decomposer(world, news->species) || !ground_explains(world, plant, spreads)) {
        return false;
    }
    if (world->groundwater.level < USUAL_GROUNDWATER) {
        news->kind = spreads ? NEWS_SPREADS_IN_DRY : NEWS_RETREATS_IN_DRY;
    } else {
        news->kind = spreads ? NEWS_SPREADS_IN_WET : NEWS_RETREATS_IN_WET;
    }
    const int32_t day = world->rules.day_length;
    const int64_t days = day > 0 ? (world->tick - world->groundwater.turned) / day : 0;
    news->old_count = (int32_t)(days < INT32_MAX ? days : INT32_MAX);
    return true;
}

static bool is_by_litter(const NewsLog *news_log, const World *world, News *news) {
    const int64_t before = news_log->trends[news->species].before_autumn;
    if (!is_decomposer(world, news->species) || before == 0 ||
        !is_swing(before, news->count, EXPLAINED_SWING) ||
        100 * survey_ground(world).litter <= EXPLAINED_SWING * news_log->litter_before_autumn) {
        return false;
    }
    news->kind = NEWS_BOOM_ON_LITTER;
    return true;
}

static bool is_by_food(const World *world, const SpeciesTrend *trend, News *news) {
    const int32_t food = world_favorite(world, news->species);
    if (food == SPECIES_UNKNOWN || !is_swing(news->count, trend->range.most, EXPLAINED_SWING) ||
        !has_dwindled(news) ||
        !is_swing(world_census(world, food)->alive, trend->food_at_most, EXPLAINED_SWING)) {
        return false;
    }
    news->kind = NEWS_FOOD_DWINDLED;
    news->other_species = food;
    return true;
}

static bool is_plain(const SpeciesTrend *trend, News *news) {
    if (is_swing(trend->range.fewest, news->count, PLAIN_SWING)) {
        news->kind = NEWS_BOOM;
        news->old_count = (int32_t)trend->range.fewest;
        return true;
    }
    news->kind = NEWS_CRASH;
    return is_swing(news->count, trend->range.most, PLAIN_SWING);
}

/* ---- Pace */

/* Ticks since the last news that was not of a pet or of travel: 0 if that species had some lately.
 */
static int64_t lull_for(const NewsLog *news_log, int32_t species) {
    int64_t lull = SPECIES_GAP;
    for (int32_t i = news_log->archive.count - 1; i >= 0; i--) {
        const News *news = &news_log->archive.items[i];
        const int64_t age = news_log->now.tick - news->tick;
        if (age >= SPECIES_GAP) {
            break;
        }
        if (news->pet[0] == '\0' && !news_is_of_travel(news->kind)) {
            const bool is_own = news->species == species && !news_is_of_world(news->kind);
            lull = is_own ? 0 : age < lull ? age : lull;
        }
    }
    return lull;
}

bool news_find_swing(const NewsLog *news_log, const World *world, News *news) {
    const SpeciesTrend *trend = &news_log->trends[news->species];
    if (!is_paced(world)) {
        return is_by_food(world, trend, news) || is_plain(trend, news);
    }
    if (news->cause == CAUSE_REMOVED && is_plain(trend, news) && news->kind == NEWS_CRASH) {
        return true; /* the player is waiting to hear of it */
    }
    const int64_t lull =
        (world->tick + news->species) % REVIEW_TICKS == 0 ? lull_for(news_log, news->species) : 0;
    return lull >= EXPLAINED_GAP &&
           (is_by_litter(news_log, world, news) || is_by_weather(world, trend, news) ||
            is_by_food(world, trend, news) || (lull >= PLAIN_GAP && is_plain(trend, news)));
}

/* ---- Keeping track */

static void widen(Range *range, int64_t alive) {
    range->fewest = alive < range->fewest ? alive : range->fewest;
    range->most = alive > range->most ? alive : range->most;
}

void news_track_swing(NewsLog *news_log, const World *world, int32_t species, bool starts_afresh) {
    SpeciesTrend *trend = &news_log->trends[species];
    const int64_t alive = world_census(world, species)->alive;
    const int32_t food = world_favorite(world, species);
    const bool is_settling =
        is_paced(world) && world->tick < SETTLING_TICKS && trend->last_cause != CAUSE_REMOVED;
    if (starts_afresh || is_settling) {
        trend->range = trend->in_spell = (Range){alive, alive};
        trend->before_autumn = 0;
    }
    if (news_log->spell_start != world->groundwater.turned) {
        trend->in_spell = (Range){alive, alive};
    }
    widen(&trend->range, alive);
    widen(&trend->in_spell, alive);
    if (alive == trend->range.most) {
        trend->food_at_most = food != SPECIES_UNKNOWN ? world_census(world, food)->alive : 0;
    }
}

void news_track_season(NewsLog *news_log, const World *world) {
    const Sky *sky = &world->sky;
    const bool autumn_begins = sky->season == SEASON_AUTUMN && news_log->season == SEASON_SUMMER;
    const bool is_past = sky->season < SEASON_AUTUMN || sky->year_phase >= LATE_WINTER;
    for (int32_t i = 0; (autumn_begins || is_past) && i < world->species.count; i++) {
        news_log->trends[i].before_autumn = is_past ? 0 : world_census(world, i)->alive;
    }
    if (autumn_begins) {
        news_log->litter_before_autumn = survey_ground(world).litter;
    }
    news_log->season = sky->season;
    news_log->spell_start = world->groundwater.turned;
}
