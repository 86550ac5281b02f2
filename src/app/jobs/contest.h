/* What the arena plays: in each seed's world, every entry alone among the scenario's species, or
 * all of them together, in as many heats as they need. */
#ifndef APP_JOBS_CONTEST_H
#define APP_JOBS_CONTEST_H

#include "app/cli/arguments.h"
#include "app/jobs/entries.h"
#include "content/scenario.h"

#define CONTEST_SCENARIO "match"

enum { CONTEST_MAX_ENTRIES = ENTRIES_MAX, CONTEST_USUAL_SEEDS = 8, CURVE_STEPS = 60 };

typedef struct {
    char file[ERROR_MESSAGE_SIZE]; /* as the user named it, made fit to print */
    /* With no brain. From a shard it has only its name, author, diet and what a picture needs, and
     * if it cannot play only the first two. */
    Species species;
    Error error; /* why it cannot play; "" if it can */
} Contender;

/* How one entry fared in one seed. */
typedef struct {
    bool is_done;
    int32_t heat;   /* from 1; 0 if it played alone, or could not play */
    int64_t lived;  /* the entry's living members, summed over the ticks */
    int64_t points; /* its score times the ticks */
    int64_t alive, born, lost_turns, died_of_faults;
    int64_t last_tick;              /* early if all the entries in its world died out */
    uint64_t hash;                  /* of the world at that tick */
    int32_t curve[CURVE_STEPS + 1]; /* the number alive, at even steps from tick 0 to the end */
    char *fault;                    /* the first, or NULL */
    char *command; /* the arguments that open its world; NULL if it could not play */
} Match;

typedef struct {
    int64_t first_seed, ticks;
    int32_t seeds; /* 0 lets contest_enter choose */
    bool is_together;
    int32_t heats;     /* for each seed, if it is together; or else 0 */
    int32_t heat_size; /* the most entries that one world would take */
    Path world;        /* as the user named it */
    char *settings;    /* each --set as words for a shell, after a space */
    Shard shard;
    uint64_t fingerprint; /* of the entries, the world and the way that this program plays it */
    ARRAY(Contender) entries;
    Match *matches;   /* entry by entry, and seed by seed within each */
    PathList sources; /* every file that it was read from */

    /* A contest that is merged from shards has none of the rest. */
    Scenario *ground;
    Addition *players; /* beside `entries`; only those that can play are of use */
    char *field;       /* the fewest --add that release all the players, after a space */
} Contest;

/* `ground` gives the world and its settings. Each name is a file, a folder or a built-in species.
 * One that is broken is still an entry. */
bool contest_enter(Contest *contest, const WorldOptions *ground, const char *const *names,
                   int32_t count, Error *error);

/* Plays the shard's worlds under a progress bar, until they are done or an interrupt comes. */
void contest_play(Contest *contest, int32_t threads);

/* As one line of valid UTF-8, for the caller to free. */
char *contest_printable_copy(const char *text);

void contest_free(Contest *contest);

static inline bool contender_is_broken(const Contender *entry) {
    return entry->error.message[0] != '\0';
}

int32_t contest_player_count(const Contest *contest);

static inline int32_t contest_match_count(const Contest *contest) {
    return contest->entries.count * contest->seeds;
}

/* Shards take turns at these: heat by heat within each seed, or else one for each match. */
static inline int32_t contest_world_count(const Contest *contest) {
    return contest->is_together ? contest->seeds * contest->heats : contest_match_count(contest);
}

static inline Match *contest_match(const Contest *contest, int32_t entry, int32_t round) {
    return &contest->matches[entry * contest->seeds + round];
}

static inline double contest_score(const Contest *contest, const Match *match) {
    return (double)match->points / (double)contest->ticks;
}

#endif
