#include "runner/news.h"

#include "base/utf8.h"
#include "sim/codec/upgrade.h"
#include "sim/core/bodies.h"
#include "sim/core/census.h"
#include "sim/core/state.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/habitat.h"
#include "sim/past/naming.h"
#include "sim/rules/sky.h"

#include <math.h>
#include <string.h>

enum { GENERATIONS_TOLD = 10 };

/* The share of their weight that a species' earlier deaths keep at each new one. */
static const float DEATHS_KEPT = 0.95F;

static Cause main_cause(const SpeciesTrend *trend) {
    Cause commonest = 0;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        commonest = trend->deaths[cause] > trend->deaths[commonest] ? cause : commonest;
    }
    return commonest;
}

/* So many more, by cause, in no known order. */
static void weigh_deaths(SpeciesTrend *trend, const int64_t deaths[CAUSE_COUNT]) {
    const float count = (float)deaths_in_all(deaths);
    const float kept = powf(DEATHS_KEPT, count);
    for (Cause cause = 0; count > 0 && cause < CAUSE_COUNT; cause++) {
        trend->deaths[cause] =
            trend->deaths[cause] * kept + (1 - kept) * (float)deaths[cause] / count;
    }
}

static void forget_deaths(SpeciesTrend *trend) {
    memset(trend->deaths, 0, sizeof trend->deaths);
}

static void publish(NewsLog *news_log, NewsKind kind, News news) {
    news.kind = kind;
    news.command_count = news_log->now.command_count;
    if (news_log->archive.count == NEWS_KEPT) {
        ARRAY_REMOVE_RUN(&news_log->archive, 0, FEED_RING); /* which moves none in a feed */
    }
    ARRAY_PUSH(&news_log->archive, news);
}

/* Sets the text to its name, if it is an animal that has one. */
static bool is_pet(const World *world, BodyId id, int32_t species, char text[NAME_SIZE]) {
    const bool is_animal = world_species(world, species)->diet != DIET_PLANT;
    utf8_copy(text, NAME_SIZE, is_animal ? names_text(&world->past.names, id) : "");
    return text[0] != '\0';
}

static void note_generation(SpeciesTrend *trend, int64_t generation) {
    const int64_t round = generation - generation % GENERATIONS_TOLD;
    if (round > trend->generation) {
        trend->generation = (int32_t)(round < INT32_MAX ? round : INT32_MAX);
    }
}

static void tell_of_birth(NewsLog *news_log, const World *world, const WorldEvent *birth) {
    if (world_species(world, birth->species)->diet == DIET_PLANT) {
        return;
    }
    const Name *parent = names_find(&world->past.names, birth->other);
    News news = {birth->tick, .species = birth->species, .position = birth->position,
                 .body = birth->body};
    if (parent != NULL && !(name_is_gone(parent) && birth->kind == WORLD_EVENT_HATCHING)) {
        News young = news;
        utf8_copy(young.pet, sizeof young.pet, parent->text);
        publish(news_log, NEWS_PET_YOUNG, young);
    }
    SpeciesTrend *trend = &news_log->trends[birth->species];
    if (birth->amount >= (int64_t)trend->generation + GENERATIONS_TOLD) {
        news.count = birth->amount;
        trend->generation = birth->amount - birth->amount % GENERATIONS_TOLD;
        publish(news_log, NEWS_GENERATION, news);
    }
}

static void tell_of_laying(NewsLog *news_log, const World *world, const WorldEvent *laying) {
    News news = {laying->tick, .species = laying->species, .position = laying->position,
                 .body = laying->body};
    if (is_pet(world, laying->body, laying->species, news.pet)) {
        publish(news_log, NEWS_PET_EGG, news);
    }
}

/* `blow` is the fatal one, or NULL. */
static void tell_of_death(NewsLog *news_log, const World *world, const WorldEvent *death,
                          const WorldEvent *blow) {
    int64_t deaths[CAUSE_COUNT] = {0};
    deaths[death->amount] = 1;
    weigh_deaths(&news_log->trends[death->species], deaths);
    news_log->trends[death->species].last_cause = (Cause)death->amount;
    News news = {death->tick, .species = death->species, .cause = (Cause)death->amount,
                 .position = death->position, .body = death->body};
    const bool is_victim_pet = is_pet(world, death->body, death->species, news.pet);
    if (is_victim_pet && blow != NULL) {
        news.other_species = blow->other_species;
        const bool is_by_pet = is_pet(world, blow->other, blow->other_species, news.other_pet);
        publish(news_log, is_by_pet ? NEWS_PET_KILLED_BY_PET : NEWS_PET_KILLED, news);
    } else if (is_victim_pet) {
        publish(news_log, NEWS_PET_DIED, news);
    } else if (blow != NULL && is_pet(world, blow->other, blow->other_species, news.pet)) {
        news.species = blow->other_species;
        news.other_species = death->species;
        news.body = blow->other;
        publish(news_log, NEWS_PET_MADE_KILL, news);
    }
}

/* The species must have one. */
static Point find_egg(const World *world, int32_t species) {
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        const EggArray *eggs = eggs_in_chunk(world, world->grid.present.items[i]);
        for (int32_t place = 0; place < eggs->count; place++) {
            if (eggs->items[place].species == species) {
                return eggs->items[place].position;
            }
        }
    }
    assert(false);
    return (Point){0, 0};
}

/* For a species with none alive. */
static void tell_of_loss(NewsLog *news_log, const World *world, News news) {
    SpeciesTrend *trend = &news_log->trends[news.species];
    const bool has_eggs = world_census(world, news.species)->dormant > 0;
    const bool is_local = world_awake_area(world).is_endless;
    if (trend->last_cause == CAUSE_REMOVED && (has_eggs || trend->alive > 1)) {
        news.cause = CAUSE_REMOVED; /* whatever thinned it before, the player has ended it */
    }
    if (trend->alive > 0 && has_eggs && !trend->is_return_untold) {
        news.position = trend->last_seen = find_egg(world, news.species);
        publish(news_log, is_local ? NEWS_ONLY_EGGS_HERE : NEWS_ONLY_EGGS, news);
    } else if (trend->alive > 0 && !has_eggs) {
        news.is_extinction = trend->has_died_out = true;
        publish(news_log, is_local ? NEWS_DIED_OUT_HERE : NEWS_DIED_OUT, news);
    } else if (trend->dormant > 0 && !has_eggs) {
        news.is_extinction = trend->has_died_out = true;
        publish(news_log, is_local ? NEWS_EGGS_GONE_HERE : NEWS_EGGS_GONE, news);
    }
    trend->is_return_untold = false;
    forget_deaths(trend);
}

/* For one that lives. A hatchling often dies alone, time after time, which would fill the feed. */
static void tell_of_return(NewsLog *news_log, News news) {
    SpeciesTrend *trend = &news_log->trends[news.species];
    if (trend->alive == 0 && trend->has_hatched) {
        trend->is_return_untold = true;
    } else if (trend->alive == 0 && (trend->has_died_out || trend->dormant > 0)) {
        publish(news_log, NEWS_BACK, news);
    }
    if (trend->is_return_untold &&
        (news.tick >= trend->quiet_until || news.count >= RETURN_SURE_COUNT)) {
        trend->is_return_untold = false;
        trend->quiet_until = news.tick + RETURN_QUIET_TICKS;
        publish(news_log, NEWS_BACK_FROM_EGGS, news);
    }
}

static void tell_of_trend(NewsLog *news_log, const World *world, int32_t species) {
    SpeciesTrend *trend = &news_log->trends[species];
    const int64_t alive = world_census(world, species)->alive;
    const int32_t told = news_log->archive.count;
    const News news = {world_tick(world), .species = species, .count = (int32_t)alive,
                       .cause = main_cause(trend), .position = trend->last_seen};
    const bool is_new = trend->alive == 0;
    if (trend->has_traveled || world->past.travel.stays[species].is_passing) {
        trend->is_return_untold = trend->is_return_untold && alive > 0;
    } else if (alive == 0) {
        tell_of_loss(news_log, world, news);
    } else {
        tell_of_return(news_log, news);
    }
    News swing = news;
    if (alive > 0 && !is_new && !trend->has_traveled && news_find_swing(news_log, world, &swing)) {
        publish(news_log, swing.kind, swing);
    }
    news_track_swing(news_log, world, species, is_new || news_log->archive.count != told);
    trend->alive = alive;
    trend->dormant = world_census(world, species)->dormant;
    trend->has_hatched = trend->has_traveled = false;
}

/* The groundwater rises and falls with each shower, so it must be well past the usual level, and
 * the more so if that goes against the spell that the sky is in. */
static bool is_dry_spell(const World *world, bool was_dry) {
    static const double DRY_BELOW[2] = {60, 80}; /* in the sky's wet spell, and in its dry one */
    static const double WET_FROM[2] = {100, 140};
    const int64_t spell = sky_spell_at(world->seed, world->tick) % 2;
    return world->rules.moisture &&
           world->groundwater.level < (was_dry ? WET_FROM : DRY_BELOW)[spell];
}

/* Of those that have members or seeds. SPECIES_UNKNOWN if none cares for moisture. */
static int32_t wettest_plant(const World *world) {
    int32_t wettest = SPECIES_UNKNOWN;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const Species *species = world_species(world, i);
        const Census *census = world_census(world, i);
        if (species->has_moisture && census->alive + census->dormant > 0 &&
            (wettest == SPECIES_UNKNOWN ||
             species->moisture > world_species(world, wettest)->moisture)) {
            wettest = i;
        }
    }
    return wettest;
}

static void tell_of_weather(NewsLog *news_log, const World *world) {
    if (is_dry_spell(world, news_log->is_dry_spell) == news_log->is_dry_spell) {
        return;
    }
    news_log->is_dry_spell = !news_log->is_dry_spell;
    const int32_t plant = wettest_plant(world);
    if (plant != SPECIES_UNKNOWN) {
        publish(news_log, news_log->is_dry_spell ? NEWS_DRY_SPELL : NEWS_RAINS_BACK,
                (News){world_tick(world), .species = plant,
                       .position = news_log->trends[plant].last_seen});
    }
}

/* A scenario scatters its plants with no regard to the ground, which then sorts them. */
static void tell_of_wilting(NewsLog *news_log, const World *world) {
    enum { SURVEY_TICK = 50, FEWEST = 20, LEAST_PERCENT = 20 };
    if (world_tick(world) != SURVEY_TICK) {
        return;
    }
    for (int32_t i = 0; i < news_log->archive.count; i++) { /* a command may share the tick */
        if (news_log->archive.items[i].kind == NEWS_FOUNDERS_WILT) {
            return;
        }
    }
    News news = {.tick = SURVEY_TICK};
    int64_t founders = 0;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        if (body_is_plant(body) && body_is_alive(body) && body->generation == 0) {
            founders++;
            if (habitat_fit(world, body) == 0) {
                news.count++;
                news.species = body->species;
                news.position = body->position;
            }
        }
    }
    if (news.count >= FEWEST && 100 * (int64_t)news.count >= LEAST_PERCENT * founders) {
        publish(news_log, NEWS_FOUNDERS_WILT, news);
    }
}

/* The player's doing is no boom. */
static void discount_arrival(SpeciesTrend *trend) {
    trend->range.fewest++;
    trend->in_spell.fewest++;
    trend->before_autumn += trend->before_autumn > 0;
}

/* Travel is no boom or crash either, and a generation that was reached elsewhere is no news. */
static void tell_of_journey(NewsLog *news_log, const World *world, const WorldEvent *event) {
    SpeciesTrend *trend = &news_log->trends[event->species];
    const Body *arrival = bodies_find(world, event->body);
    trend->has_traveled = true;
    if (arrival != NULL) {
        discount_arrival(trend);
        note_generation(trend, arrival->generation);
    } else {
        trend->range.most--;
        trend->in_spell.most--;
        trend->has_died_out = world->past.travel.stays[event->species].has_left;
    }
    News news;
    if (news_find_journey(news_log, world, event, &news)) {
        publish(news_log, news.kind, news);
    }
}

void news_gather(NewsLog *news_log, const World *world, int32_t command_count,
                 const WorldEvent *events, int32_t count) {
    news_log->now = (Instant){world_tick(world), command_count};
    for (int32_t i = 0; i < count; i++) {
        const WorldEvent *event = &events[i];
        news_log->trends[event->species].last_seen = event->position;
        if (event->kind == WORLD_EVENT_ARRIVAL) {
            discount_arrival(&news_log->trends[event->species]);
        } else if (event->kind == WORLD_EVENT_BIRTH) {
            tell_of_birth(news_log, world, event);
        } else if (event->kind == WORLD_EVENT_HATCHING) {
            news_log->trends[event->species].has_hatched = true;
            tell_of_birth(news_log, world, event);
        } else if (event->kind == WORLD_EVENT_LAYING) {
            tell_of_laying(news_log, world, event);
        } else if (event->kind == WORLD_EVENT_DEATH) {
            const bool was_struck = event->amount == CAUSE_KILLED && i > 0;
            tell_of_death(news_log, world, event, was_struck ? event - 1 : NULL);
        } else if (world_event_is_journey(event)) {
            tell_of_journey(news_log, world, event);
        }
    }
    News arrivals;
    if (news_find_untold_arrivals(news_log, world, &arrivals)) {
        publish(news_log, arrivals.kind, arrivals);
    }
    for (int32_t species = 0; species < world_species_count(world); species++) {
        tell_of_trend(news_log, world, species);
    }
    news_track_season(news_log, world);
    tell_of_weather(news_log, world);
    tell_of_wilting(news_log, world);
}

void news_take_stock(NewsLog *news_log, const World *world) {
    for (int32_t species = 0; species < world_species_count(world); species++) {
        const Census *census = world_census(world, species);
        SpeciesTrend *trend = &news_log->trends[species];
        news_track_swing(news_log, world, species, true);
        trend->alive = census->alive;
        trend->dormant = census->dormant;
        trend->has_died_out =
            census_is_extinct(census) || world->past.travel.stays[species].has_left;
        trend->is_return_untold = trend->is_return_untold && census->alive > 0;
    }
    for (int32_t species = world_species_count(world); species < WORLD_MAX_SPECIES; species++) {
        news_log->trends[species] = (SpeciesTrend){0};
    }
    news_log->season = world_sky(world).season;
    news_log->spell_start = world->groundwater.turned;
    news_log->is_dry_spell = is_dry_spell(world, news_log->is_dry_spell);
}

static int32_t count_until(const NewsLog *news_log, Instant instant) {
    int32_t count = news_log->archive.count;
    for (; count > 0; count--) {
        const News *news = &news_log->archive.items[count - 1];
        if (!instant_is_after((Instant){news->tick, news->command_count}, instant)) {
            break;
        }
    }
    return count;
}

/* From the chart's samples. What killed a species before it last died out counts no longer. */
static void recall_deaths(SpeciesTrend *trend, const World *world, const History *history,
                          int32_t species) {
    const Census *census = world_census(world, species);
    HistorySample now = {.alive = (int32_t)census->alive};
    memcpy(now.died, census->died, sizeof now.died);
    int32_t samples = species < history->series.count ? history->count : 0;
    while (samples > 0 && history_tick(history, samples - 1) > world_tick(world)) {
        samples--;
    }
    forget_deaths(trend);
    const HistorySample *last = &(HistorySample){0};
    for (int32_t i = 0; i <= samples; i++) {
        const HistorySample *next = i < samples ? &history->series.items[species].samples[i] : &now;
        int64_t deaths[CAUSE_COUNT];
        for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
            deaths[cause] = next->died[cause] - last->died[cause];
        }
        weigh_deaths(trend, deaths);
        if (next->alive == 0) {
            forget_deaths(trend);
        }
        last = next;
    }
}

/* Call with each of the species' news in order. */
static void recall_return(SpeciesTrend *trend, const News *news) {
    if (news->kind == NEWS_ONLY_EGGS) {
        trend->is_return_untold = trend->alive > 0;
    } else if (news->kind == NEWS_BACK_FROM_EGGS) {
        trend->is_return_untold = false;
        trend->quiet_until = news->tick + RETURN_QUIET_TICKS;
    } else if (news->kind == NEWS_BACK || news->is_extinction) {
        trend->is_return_untold = false;
    }
    trend->last_seen = trend->alive == 0 ? news->position : trend->last_seen;
}

void news_resume(NewsLog *news_log, const World *world, const History *history) {
    for (int32_t species = 0; species < world_species_count(world); species++) {
        SpeciesTrend *trend = &news_log->trends[species];
        recall_deaths(trend, world, history, species);
        trend->generation = 0;
        trend->quiet_until = 0;
        trend->is_return_untold = false;
    }
    /* A world that ran without a window has no archive. */
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        note_generation(&news_log->trends[body->species], body->generation);
    }
    const int32_t told = count_until(news_log, (Instant){world_tick(world), INT32_MAX});
    bool was_dry = false;
    for (int32_t i = 0; i < told; i++) {
        const News *news = &news_log->archive.items[i];
        was_dry = news->kind == NEWS_DRY_SPELL || (was_dry && news->kind != NEWS_RAINS_BACK);
        note_generation(&news_log->trends[news->species],
                        news->kind == NEWS_GENERATION ? news->count : 0);
        recall_return(&news_log->trends[news->species], news);
    }
    news_log->is_dry_spell = is_dry_spell(world, was_dry);
}

bool news_has_any_at(const NewsLog *news_log, int64_t tick) {
    const int32_t count = count_until(news_log, (Instant){tick, INT32_MAX});
    return count > 0 && news_log->archive.items[count - 1].tick == tick;
}

void news_cut_after(NewsLog *news_log, Instant instant) {
    news_log->archive.count = count_until(news_log, instant);
}

/* Only a forged save has news of a species that has yet to come. */
void news_tell(const NewsLog *news_log, int64_t tick, const Species *species, int32_t species_count,
               Feed *feed) {
    const int32_t count = count_until(news_log, (Instant){tick, INT32_MAX});
    feed->count = species_count > 0 ? count : 0;
    for (int32_t i = int_max(0, count - FEED_RING); i < feed->count; i++) {
        News *news = &feed->items[i % FEED_RING];
        *news = news_log->archive.items[i];
        news->species = int_min(news->species, species_count - 1);
        news->other_species = int_min(news->other_species, species_count - 1);
        news_word(news, species);
    }
}

static void code_news(Codec *codec, News *news) {
    CODE(codec, news->tick, 0, CODEC_MAX_TALLY);
    CODE(codec, news->command_count, 0, INT32_MAX);
    CODE_LINE(codec, news->text);
    CODE(codec, news->species, 0, WORLD_MAX_SPECIES - 1);
    CODE(codec, news->is_extinction, 0, 1);
    codec_far_point(codec, &news->position, "news");
    CODE(codec, news->body, 0, UINT32_MAX);
    if (!codec_lacks(codec, 3)) {
        CODE(codec, news->kind, 0, NEWS_KIND_COUNT - 1);
        CODE(codec, news->other_species, 0, WORLD_MAX_SPECIES - 1);
        CODE_LINE(codec, news->pet);
        CODE_LINE(codec, news->other_pet);
        CODE(codec, news->count, 0, INT32_MAX);
        CODE(codec, news->old_count, 0, INT32_MAX);
        CODE(codec, news->cause, 0, CAUSE_COUNT - 1);
    }
    if (news_is_of_travel(news->kind)) {
        CODE_LINE(codec, news->world);
        CODE_LINE(codec, news->own_name);
    }
}

void news_code(Codec *codec, NewsLog *news_log) {
    format_code(codec);
    CODE_COUNT(codec, &news_log->archive, NEWS_KEPT);
    for (int32_t i = 0; i < news_log->archive.count; i++) {
        code_news(codec, &news_log->archive.items[i]);
    }
    if (codec_lacks(codec, 3)) {
        codec->reader.left = 0; /* upgrade_pets has read the rest */
    }
}

void news_forget_commands(NewsLog *news_log) {
    for (int32_t i = 0; i < news_log->archive.count; i++) {
        news_log->archive.items[i].command_count = 0;
    }
}
