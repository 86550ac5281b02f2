/* Picks out what is worth telling: booms and crashes with their reasons, extinctions and returns,
 * spells of weather, travel, and the doings of pets, which are the animals that have names. */
#ifndef RUNNER_NEWS_H
#define RUNNER_NEWS_H

#include "runner/instant.h"
#include "sim/core/past.h"
#include "sim/core/world_event.h"
#include "store/history.h"

#include <stdbool.h>

enum { FEED_RING = 64, NEWS_KEPT = 2048, NEWS_SIZE = 320 };

/* A species' return from its eggs is not told again within so many ticks, unless it then comes to
 * have so many members. */
enum { RETURN_QUIET_TICKS = 3000, RETURN_SURE_COUNT = 10 };

/* Of the arrivals that have no name and bring no new species, so many are told in so many ticks.
 * The rest are summed up that often. */
enum { ARRIVALS_TOLD = 3, ARRIVALS_TICKS = 600 };

/* Saved by number, so a new kind goes at the end. news_text.c has the sentences. */
typedef enum {
    NEWS_IN_ENGLISH, /* from a save of format 1 or 2, which has only its text */
    NEWS_PET_YOUNG,
    NEWS_PET_DIED,
    NEWS_PET_KILLED,
    NEWS_PET_KILLED_BY_PET,
    NEWS_PET_MADE_KILL,
    NEWS_GENERATION,
    NEWS_DIED_OUT,
    NEWS_DIED_OUT_HERE,
    NEWS_BACK,
    NEWS_BOOM,
    NEWS_CRASH,
    NEWS_PET_EGG,
    NEWS_ONLY_EGGS, /* for a plant, this and the following tell of seeds */
    NEWS_ONLY_EGGS_HERE,
    NEWS_EGGS_GONE,
    NEWS_EGGS_GONE_HERE,
    NEWS_BACK_FROM_EGGS,
    NEWS_RETREATS_IN_DRY, /* these four have the spell's whole days in old_count */
    NEWS_RETREATS_IN_WET,
    NEWS_SPREADS_IN_DRY,
    NEWS_SPREADS_IN_WET,
    NEWS_BOOM_ON_LITTER,
    NEWS_FOOD_DWINDLED, /* the other species is its favorite food */
    NEWS_DRY_SPELL,     /* these two are filed under the plant that likes the wettest ground */
    NEWS_RAINS_BACK,
    NEWS_FOUNDERS_WILT, /* filed under one of them */
    NEWS_ARRIVED,
    NEWS_NEW_SPECIES,  /* an arrival too */
    NEWS_MORE_ARRIVED, /* filed under the last one's species */
    NEWS_CAME_HOME,
    NEWS_LEFT,
    NEWS_LAST_LEFT,
    NEWS_KIND_COUNT
} NewsKind;

static inline bool news_is_of_travel(NewsKind kind) {
    return kind >= NEWS_ARRIVED && kind <= NEWS_LAST_LEFT;
}

/* It names no species. */
static inline bool news_is_of_world(NewsKind kind) {
    return kind == NEWS_DRY_SPELL || kind == NEWS_RAINS_BACK || kind == NEWS_FOUNDERS_WILT;
}

typedef struct {
    int64_t tick;
    int32_t command_count; /* with the tick, its Instant */
    NewsKind kind;
    int32_t species, other_species;
    char pet[NAME_SIZE], other_pet[NAME_SIZE]; /* their names at the time; or "" */
    char world[WORLD_NAME_SIZE];               /* the other one of a journey */
    char own_name[SPECIES_NAME_SIZE]; /* of a traveler's species, if that is foreign; or "" */
    int32_t count, old_count;         /* members, or a generation */
    Cause cause;
    bool is_extinction;
    Point position;       /* where it happened */
    BodyId body;          /* that it is about, or NOBODY */
    char text[NEWS_SIZE]; /* empty until it is put in a feed, but for NEWS_IN_ENGLISH */
} News;

/* Number n is in items[n % FEED_RING]. */
typedef struct {
    int64_t count;
    News items[FEED_RING];
} Feed;

typedef struct {
    int64_t fewest, most; /* members */
} Range;

/* How a species has fared since it was last in the news. */
typedef struct {
    int64_t alive, dormant;
    Range range;
    Range in_spell;            /* the same, but only since the groundwater last turned */
    int64_t food_at_most;      /* the members of its favorite food, when it had its most */
    int64_t before_autumn;     /* its members then, for as long as that litter lasts; or else 0 */
    int64_t quiet_until;       /* the tick from which a return from its eggs is news again */
    float deaths[CAUSE_COUNT]; /* the recent ones weigh most */
    Cause last_cause;
    int32_t generation; /* the highest told of */
    Point last_seen;
    bool has_died_out;     /* or has left */
    bool has_hatched;      /* in the events that are being gathered */
    bool has_traveled;     /* likewise */
    bool is_return_untold; /* it lives, but the news last said that only eggs remain */
} SpeciesTrend;

/* All zeroes is ready. Free the archive's items afterwards. */
typedef struct {
    ARRAY(News) archive; /* oldest first, to the end of the timeline */
    Instant now;
    SpeciesTrend trends[WORLD_MAX_SPECIES];
    Season season;
    int64_t spell_start; /* the groundwater's last turn that the trends know of */
    int64_t litter_before_autumn;
    bool is_dry_spell; /* as the news has it */
} NewsLog;

/* Call after each new tick and command, with what happened in it. */
void news_gather(NewsLog *news_log, const World *world, int32_t command_count,
                 const WorldEvent *events, int32_t count);

/* For a world that has come to its state by another way: takes it as it is, and tells nothing. */
void news_take_stock(NewsLog *news_log, const World *world);

/* Works out what it would know by now, had it watched the world come to this tick: the latest
 * causes of death, and the generations and returns that are news no longer. */
void news_resume(NewsLog *news_log, const World *world, const History *history);

bool news_has_any_at(const NewsLog *news_log, int64_t tick);
void news_cut_after(NewsLog *news_log, Instant instant);
void news_forget_commands(NewsLog *news_log); /* for a history that has lost its log */

/* The latest up to that tick, worded for a world that has those species. */
void news_tell(const NewsLog *news_log, int64_t tick, const Species *species, int32_t species_count,
               Feed *feed);

/* Whether a species that lives, and did before, has swung far enough to be news now. `news` has its
 * count and main cause of death, and gets its kind and the rest. */
bool news_find_swing(const NewsLog *news_log, const World *world, News *news);

/* These keep the figures that it goes by: the first for each species, and then the second. */
void news_track_swing(NewsLog *news_log, const World *world, int32_t species, bool starts_afresh);
void news_track_season(NewsLog *news_log, const World *world);

/* Each is true if there is something to tell now, and then sets *news. The event is an emigration
 * or an immigration. */
bool news_find_journey(const NewsLog *news_log, const World *world, const WorldEvent *event,
                       News *news);
bool news_find_untold_arrivals(const NewsLog *news_log, const World *world, News *news);

/* Sets its text, in the player's language. */
void news_word(News *news, const Species *species);

/* The archive. */
void news_code(Codec *codec, NewsLog *news_log);

#endif
