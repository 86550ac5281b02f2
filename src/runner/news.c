#include "runner/news.h"

#include "sim/codec/upgrade.h"
#include "sim/core/census.h"
#include "sim/ecology/eggs.h"

#include <math.h>
#include <string.h>

enum {
    LEAST_SWING = 20, /* members: a smaller boom or crash is no news */
    GENERATIONS_TOLD = 10,
    QUIET_TICKS = 100,
};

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

/* A scattering of plants would otherwise fill the feed. */
static bool would_be_chatter(const NewsLog *news_log, const World *world, int32_t species) {
    const int32_t count = news_log->archive.count;
    return world_species(world, species)->diet == DIET_PLANT && count > 0 &&
           world_tick(world) - news_log->archive.items[count - 1].tick < QUIET_TICKS;
}

static void tell_of_birth(NewsLog *news_log, const World *world, const WorldEvent *birth) {
    const bool is_plant = world_species(world, birth->species)->diet == DIET_PLANT;
    News news = {birth->tick, .species = birth->species, .position = birth->position,
                 .body = birth->body};
    const Pet *parent = pets_find(&news_log->pets, birth->other);
    const bool is_long_dead =
        parent != NULL && parent->is_dead && birth->kind == WORLD_EVENT_HATCHING;
    if (parent != NULL && !is_long_dead && !would_be_chatter(news_log, world, birth->species)) {
        news.pet = parent->number;
        publish(news_log, is_plant ? NEWS_PET_SEEDLING : NEWS_PET_YOUNG, news);
    }
    SpeciesTrend *trend = &news_log->trends[birth->species];
    if (!is_plant && birth->amount >= trend->generation + GENERATIONS_TOLD) {
        news.count = birth->amount;
        trend->generation = birth->amount - birth->amount % GENERATIONS_TOLD;
        publish(news_log, NEWS_GENERATION, news);
    }
}

static void tell_of_laying(NewsLog *news_log, const World *world, const WorldEvent *laying) {
    const Pet *parent = pets_find(&news_log->pets, laying->body);
    if (parent != NULL && !would_be_chatter(news_log, world, laying->species)) {
        publish(news_log, NEWS_PET_EGG,
                (News){laying->tick, .species = laying->species, .pet = parent->number,
                       .position = laying->position, .body = laying->body});
    }
}

/* `blow` is the fatal one, or NULL. */
static void tell_of_death(NewsLog *news_log, const World *world, const WorldEvent *death,
                          const WorldEvent *blow) {
    int64_t deaths[CAUSE_COUNT] = {0};
    deaths[death->amount] = 1;
    weigh_deaths(&news_log->trends[death->species], deaths);
    news_log->trends[death->species].last_cause = (Cause)death->amount;
    const Pet *victim = pets_find(&news_log->pets, death->body);
    const Pet *killer = pets_find(&news_log->pets, blow != NULL ? blow->other : NOBODY);
    News news = {death->tick,
                 .species = death->species,
                 .pet = victim != NULL ? victim->number : 0,
                 .cause = (Cause)death->amount,
                 .position = death->position,
                 .body = death->body};
    if (victim != NULL && blow != NULL) {
        news.other_species = blow->other_species;
        news.other_pet = killer != NULL ? killer->number : 0;
        publish(news_log, killer != NULL ? NEWS_PET_KILLED_BY_PET : NEWS_PET_KILLED, news);
    } else if (victim != NULL && !would_be_chatter(news_log, world, death->species)) {
        publish(news_log, NEWS_PET_DIED, news);
    } else if (killer != NULL && blow != NULL) {
        news.species = blow->other_species;
        news.other_species = death->species;
        news.pet = killer->number;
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

/* For one that lives, and did before. */
static void tell_of_swing(NewsLog *news_log, News news) {
    const SpeciesTrend *trend = &news_log->trends[news.species];
    const int64_t alive = news.count;
    if (alive >= 2 * trend->fewest && alive >= trend->fewest + LEAST_SWING) {
        news.old_count = (int32_t)trend->fewest;
        publish(news_log, NEWS_BOOM, news);
    } else if (2 * alive <= trend->most && alive + LEAST_SWING <= trend->most) {
        publish(news_log, NEWS_CRASH, news);
    }
}

static void tell_of_trend(NewsLog *news_log, const World *world, int32_t species) {
    SpeciesTrend *trend = &news_log->trends[species];
    const int64_t alive = world_census(world, species)->alive;
    const int32_t told = news_log->archive.count;
    const News news = {world_tick(world), .species = species, .count = (int32_t)alive,
                       .cause = main_cause(trend), .position = trend->last_seen};
    const bool is_new = trend->alive == 0;
    if (alive == 0) {
        tell_of_loss(news_log, world, news);
    } else {
        tell_of_return(news_log, news);
    }
    if (alive > 0 && !is_new) {
        tell_of_swing(news_log, news);
    }
    const bool starts_afresh = is_new || news_log->archive.count != told;
    trend->fewest = starts_afresh || alive < trend->fewest ? alive : trend->fewest;
    trend->most = starts_afresh || alive > trend->most ? alive : trend->most;
    trend->alive = alive;
    trend->dormant = world_census(world, species)->dormant;
    trend->has_hatched = false;
}

void news_gather(NewsLog *news_log, const World *world, int32_t command_count,
                 const WorldEvent *events, int32_t count) {
    news_log->now = (Instant){world_tick(world), command_count};
    for (int32_t i = 0; i < count; i++) {
        const WorldEvent *event = &events[i];
        news_log->trends[event->species].last_seen = event->position;
        if (event->kind == WORLD_EVENT_ARRIVAL) {
            const bool is_plant = world_species(world, event->species)->diet == DIET_PLANT;
            pets_adopt(&news_log->pets, event->body, is_plant ? PET_PLANT : PET_ANIMAL,
                       news_log->now);
            news_log->trends[event->species].fewest++; /* the player's doing is no boom */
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
            pets_mourn(&news_log->pets, event->body, news_log->now);
        }
    }
    for (int32_t species = 0; species < world_species_count(world); species++) {
        tell_of_trend(news_log, world, species);
    }
}

void news_take_stock(NewsLog *news_log, const World *world) {
    for (int32_t species = 0; species < world_species_count(world); species++) {
        const Census *census = world_census(world, species);
        SpeciesTrend *trend = &news_log->trends[species];
        trend->alive = trend->fewest = trend->most = census->alive;
        trend->dormant = census->dormant;
        trend->has_died_out = census_is_extinct(census);
        trend->is_return_untold = trend->is_return_untold && census->alive > 0;
    }
    for (int32_t species = world_species_count(world); species < WORLD_MAX_SPECIES; species++) {
        news_log->trends[species] = (SpeciesTrend){0};
    }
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

static void note_generation(SpeciesTrend *trend, int64_t generation) {
    const int64_t round = generation - generation % GENERATIONS_TOLD;
    if (round > trend->generation && round < INT32_MAX - GENERATIONS_TOLD) {
        trend->generation = (int32_t)round;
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
    for (int32_t i = 0; i < told; i++) {
        const News *news = &news_log->archive.items[i];
        note_generation(&news_log->trends[news->species],
                        news->kind == NEWS_GENERATION ? news->count : 0);
        recall_return(&news_log->trends[news->species], news);
    }
}

void news_cut_after(NewsLog *news_log, Instant instant) {
    news_log->archive.count = count_until(news_log, instant);
    pets_cut_after(&news_log->pets, instant);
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
        CODE(codec, news->pet, 0, INT32_MAX);
        CODE(codec, news->other_pet, 0, INT32_MAX);
        CODE(codec, news->count, 0, INT32_MAX);
        CODE(codec, news->old_count, 0, INT32_MAX);
        CODE(codec, news->cause, 0, CAUSE_COUNT - 1);
    }
}

void news_code(Codec *codec, NewsLog *news_log) {
    format_code(codec);
    CODE_COUNT(codec, &news_log->archive, NEWS_KEPT);
    for (int32_t i = 0; i < news_log->archive.count; i++) {
        code_news(codec, &news_log->archive.items[i]);
    }
    pets_code(codec, &news_log->pets);
}

void news_forget_commands(NewsLog *news_log) {
    for (int32_t i = 0; i < news_log->archive.count; i++) {
        news_log->archive.items[i].command_count = 0;
    }
    for (Pet *pet = news_log->pets.items; pet < news_log->pets.items + PETS_MAX; pet++) {
        pet->arrival.command_count = pet->death.command_count = 0;
    }
}
