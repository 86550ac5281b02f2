/* The news of those who come from other worlds, and go to them. It keeps no state but the archive
 * and the world's crossings, so it tells the same after a rewind or a load. */
#include "runner/news.h"

#include "base/utf8.h"
#include "sim/core/state.h"
#include "sim/past/naming.h"

static bool is_arrival(const News *news) {
    return news->kind == NEWS_ARRIVED || news->kind == NEWS_NEW_SPECIES;
}

/* Of animals without names, in the last so many ticks. */
static int32_t count_recent(const NewsLog *news_log, NewsKind kind, int32_t species,
                            int64_t ticks) {
    int32_t count = 0;
    for (int32_t i = news_log->archive.count - 1;
         i >= 0 && news_log->archive.items[i].tick > news_log->now.tick - ticks; i--) {
        const News *news = &news_log->archive.items[i];
        count += news->kind == kind && news->pet[0] == '\0' &&
                 (species == SPECIES_UNKNOWN || news->species == species);
    }
    return count;
}

static bool is_within_ration(const NewsLog *news_log, const News *news) {
    const int32_t told = count_recent(news_log, news->kind, SPECIES_UNKNOWN, ARRIVALS_TICKS);
    switch (news->kind) {
    case NEWS_NEW_SPECIES:
        return true;
    case NEWS_ARRIVED:
        return told < ARRIVALS_TOLD &&
               count_recent(news_log, NEWS_MORE_ARRIVED, SPECIES_UNKNOWN, ARRIVALS_TICKS) == 0;
    case NEWS_CAME_HOME:
        return told == 0;
    case NEWS_LAST_LEFT:
        return count_recent(news_log, NEWS_LAST_LEFT, news->species, RETURN_QUIET_TICKS) == 0;
    default:
        return false;
    }
}

static NewsKind kind_of(const World *world, const WorldEvent *event, bool is_named) {
    static const NewsKind KINDS[CROSSING_KIND_COUNT] = {[CROSSING_IN] = NEWS_ARRIVED,
                                                        [CROSSING_HOME] = NEWS_CAME_HOME,
                                                        [CROSSING_FIRST] = NEWS_NEW_SPECIES,
                                                        [CROSSING_OUT] = NEWS_LEFT};
    const bool was_last = world_census(world, event->species)->alive == 0 &&
                          !world->past.travel.stays[event->species].is_passing &&
                          !world_awake_area(world).is_endless;
    return was_last && !is_named ? NEWS_LAST_LEFT : KINDS[event->amount];
}

bool news_find_journey(const NewsLog *news_log, const World *world, const WorldEvent *event,
                       News *news) {
    const Travel *travel = &world->past.travel;
    const char *name = names_text(&world->past.names, event->body);
    const ForeignSpecies *foreign = travel_find_foreign(travel, event->species);
    *news = (News){event->tick, .kind = kind_of(world, event, name[0] != '\0'),
                   .species = event->species, .position = event->position, .body = event->body};
    utf8_copy(news->pet, sizeof news->pet, name);
    utf8_copy(news->own_name, sizeof news->own_name, foreign != NULL ? foreign->name : "");
    utf8_copy(
        news->world, sizeof news->world,
        crossings_world(&travel->crossings, event->body, event->tick, (CrossingKind)event->amount));
    return name[0] != '\0' || is_within_ration(news_log, news);
}

bool news_find_untold_arrivals(const NewsLog *news_log, const World *world, News *news) {
    if (news_log->now.command_count > 0 || world->tick % ARRIVALS_TICKS != 0) {
        return false;
    }
    const int64_t first = world->tick - ARRIVALS_TICKS;
    const Crossings *crossings = &world->past.travel.crossings;
    *news = (News){world->tick, .kind = NEWS_MORE_ARRIVED};
    for (int32_t i = 0; i < crossings->count; i++) {
        const Crossing *crossing = &crossings->items[i];
        if (crossing->tick >= first &&
            (crossing->kind == CROSSING_IN || crossing->kind == CROSSING_FIRST)) {
            news->count++;
            news->species = crossing->species;
        }
    }
    for (int32_t i = news_log->archive.count - 1;
         i >= 0 && news_log->archive.items[i].tick >= first; i--) {
        news->count -= is_arrival(&news_log->archive.items[i]);
    }
    news->position = news_log->trends[news->species].last_seen;
    return news->count > 0;
}
