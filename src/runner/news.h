/* Picks out what is worth telling: booms, crashes, extinctions and returns, and the doings of pets.
 */
#ifndef RUNNER_NEWS_H
#define RUNNER_NEWS_H

#include "runner/pets.h"
#include "sim/core/world_event.h"
#include "store/history.h"

#include <stdbool.h>

enum { FEED_RING = 64, NEWS_KEPT = 2048, NEWS_SIZE = 320 };

/* A species' return from its eggs is not told again within so many ticks, unless it then comes to
 * have so many members. */
enum { RETURN_QUIET_TICKS = 3000, RETURN_SURE_COUNT = 10 };

/* Saved by number, so a new kind goes at the end. news_text.c has the sentences. */
typedef enum {
    NEWS_IN_ENGLISH, /* from a save of format 1 or 2, which has only its text */
    NEWS_PET_SEEDLING,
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
    NEWS_PET_EGG, /* for a plant, this and the following tell of seeds */
    NEWS_ONLY_EGGS,
    NEWS_ONLY_EGGS_HERE,
    NEWS_EGGS_GONE,
    NEWS_EGGS_GONE_HERE,
    NEWS_BACK_FROM_EGGS,
    NEWS_KIND_COUNT
} NewsKind;

typedef struct {
    int64_t tick;
    int32_t command_count; /* with the tick, its Instant */
    NewsKind kind;
    int32_t species, other_species;
    int32_t pet, other_pet;   /* their numbers */
    int32_t count, old_count; /* members, or a generation */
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

/* How a species has fared since it was last in the news. */
typedef struct {
    int64_t alive, dormant, fewest, most;
    int64_t quiet_until;       /* the tick from which a return from its eggs is news again */
    float deaths[CAUSE_COUNT]; /* the recent ones weigh most */
    Cause last_cause;
    int32_t generation; /* the highest told of */
    Point last_seen;
    bool has_died_out;
    bool has_hatched;      /* in the events that are being gathered */
    bool is_return_untold; /* it lives, but the news last said that only eggs remain */
} SpeciesTrend;

/* All zeroes is ready. Free the archive's items afterwards. */
typedef struct {
    ARRAY(News) archive; /* oldest first, to the end of the timeline */
    Instant now;
    Pets pets;
    SpeciesTrend trends[WORLD_MAX_SPECIES];
} NewsLog;

/* Call after each new tick and command, with what happened in it. */
void news_gather(NewsLog *news_log, const World *world, int32_t command_count,
                 const WorldEvent *events, int32_t count);

/* For a world that has come to its state by another way: takes it as it is, and tells nothing. */
void news_take_stock(NewsLog *news_log, const World *world);

/* Works out what it would know by now, had it watched the world come to this tick: the latest
 * causes of death, and the generations and returns that are news no longer. */
void news_resume(NewsLog *news_log, const World *world, const History *history);

void news_cut_after(NewsLog *news_log, Instant instant);
void news_forget_commands(NewsLog *news_log); /* for a history that has lost its log */

/* The latest up to that tick, worded for a world that has those species. */
void news_tell(const NewsLog *news_log, int64_t tick, const Species *species, int32_t species_count,
               Feed *feed);

/* Sets its text, in the player's language. */
void news_word(News *news, const Species *species);

/* The archive and the pets. */
void news_code(Codec *codec, NewsLog *news_log);

#endif
