/* What the chronicle keeps in mind between entries, and the parts that write them.
 *
 * All of it is saved, and all zeroes means that nothing is known yet. A change is told only if the
 * state before it was seen too, so a world from an older save gets no false entries. Nor does an
 * endless world, which forgets its counts whenever the observer moves. */
#ifndef SIM_PAST_CHRONICLE_PARTS_H
#define SIM_PAST_CHRONICLE_PARTS_H

#include "sim/core/state.h"
#include "sim/past/chronicle.h"

enum { MOST_ACTS = 8, MOST_NEWCOMERS = 20 };

typedef enum {
    PRESENCE_UNSEEN,
    PRESENCE_ALIVE,
    PRESENCE_EGGS,
    PRESENCE_GONE,
    PRESENCE_LEFT
} Presence;

typedef struct {
    Presence presence;   /* as last told */
    int64_t doubt_since; /* the tick from which the counts have said otherwise, or 0 */
    int32_t most;        /* alive at once, since it came or came back */
    int32_t before_drought, least_in_drought;
    Point last_seen;
} Fortunes;

typedef enum { HOLD_UNSEEN, HOLD_OPEN, HOLD_TAKEN } HoldState;
typedef enum { SIDE_DRY, SIDE_WET, SIDE_COUNT } Side;

/* Of the shade that such ground hides, on those of a species that stand there. */
typedef struct {
    HoldState state;
    int32_t streak;  /* surveys in a row that have said otherwise */
    int32_t percent; /* that had the shade when it became open */
} Hold;

typedef struct {
    bool is_known;
    BodyId build; /* the species' `rebuilt_after` then */
    int32_t points[TRAIT_COUNT];
    int64_t since; /* the tick */
} TraitMeans;

typedef enum { RECORD_AGE, RECORD_YOUNG, RECORD_COUNT } RecordKind;

/* Among all the animals that were born here, and have died. */
typedef struct {
    int32_t best, told;
    int64_t quiet_until; /* the tick; 0 before the first such death */
} Record;

typedef struct {
    Fortunes fortunes;
    Hold holds[SIDE_COUNT];
    TraitMeans means;
} SpeciesNotes;

typedef enum { DROUGHT_UNSEEN, DROUGHT_NONE, DROUGHT_ON } DroughtState;

typedef enum { LINE_UNSEEN, LINE_OPEN, LINE_ENDED } LineState;

/* The descendants of an animal that is dear to the player. */
typedef struct {
    BodyId founder;
    LineState state;
    int32_t most; /* seen alive at once */
    Point last_seen;
} WatchedLine;

/* A stroke or a burst of the player's commands, whose sequel is yet to be told. */
typedef struct {
    EntryKind kind;
    int32_t species; /* that was removed, or added first; or SPECIES_UNKNOWN */
    int64_t began, ended;
    Point place;
    Box area; /* pixels, which may lie past a seam; empty for the whole world */
    bool is_counted;
    int32_t counts[WORLD_MAX_SPECIES]; /* alive in the area, just after it */
    bool is_added[WORLD_MAX_SPECIES], is_disregarded[WORLD_MAX_SPECIES];
    int32_t added;                    /* bodies of `species`, up to one more than are listed */
    BodyId newcomers[MOST_NEWCOMERS]; /* the first of those */
} Act;

struct Chronicle {
    ARRAY(ChronicleEntry) entries;
    int64_t next_survey, next_trait; /* ticks */
    Record records[RECORD_COUNT];
    DroughtState drought;
    int64_t drought_began;
    double groundwater;          /* smoothed, since one shower ends no drought */
    ARRAY(SpeciesNotes) notes;   /* beside the world's species */
    ARRAY(WatchedLine) lineages; /* by founder */
    BodyId last_founder;         /* whose line was looked at last */
    ARRAY(Act) acts;             /* oldest first */
};

/* chronicle_entry.c. It dates the entry, and makes room for it if need be. */
void chronicle_write(World *world, ChronicleEntry entry);

static inline int32_t ticks_since(const World *world, int64_t tick) {
    const int64_t ticks = world->tick > tick ? world->tick - tick : 0;
    return ticks < INT32_MAX ? (int32_t)ticks : INT32_MAX;
}

static inline SpeciesNotes *chronicle_notes(const World *world, int32_t species) {
    return &world->past.chronicle->notes.items[species];
}

/* How far a count has moved, against what chance would do to one of its size. */
static inline int64_t count_change_size(int64_t before, int64_t after) {
    return 100 * (after - before) * (after - before) / (before + after + 1);
}

/* chronicle_fortunes.c */
void fortunes_note_tick(World *world);
void fortunes_note_players_doing(World *world, int32_t species);
void fortunes_survey(World *world);

/* chronicle_looks.c */
void looks_survey(World *world);

/* chronicle_lives.c */
void notable_lives_note_death(World *world, const Death *death);
void notable_lives_survey(World *world);

/* chronicle_acts.c */
void acts_note_command(World *world, const Command *command, Outcome outcome);
void acts_note_tick(World *world);
void acts_note_observer(World *world);

#endif
