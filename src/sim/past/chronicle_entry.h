/* One thing that mattered, as a kind and its numbers. The window puts it into words. */
#ifndef SIM_PAST_CHRONICLE_ENTRY_H
#define SIM_PAST_CHRONICLE_ENTRY_H

#include "sim/core/past.h"
#include "terrarium/environment.h"

/* Saves hold these numbers, so add to the end. Beside each are the fields that it uses. */
typedef enum {
    ENTRY_DROUGHT,
    ENTRY_DROUGHT_OVER,   /* `span`; and if it has a species, its count `before` and its lowest */
    ENTRY_ONLY_EGGS,      /* the most alive `before`, and the eggs `after` */
    ENTRY_EXTINCT,        /* the most alive `before` */
    ENTRY_RETURN,         /* the count `after` */
    ENTRY_PALE_ON_DRY,    /* `after` are of that shade, `among` all on such ground; `before` is % */
    ENTRY_DARK_ON_WET,    /* the same */
    ENTRY_DARK_ON_SHORES, /* the same, where most of those on wet ground are by the water */
    ENTRY_TRAIT,          /* mean points `before` and `after`, `among` all alive, over a `span` */
    ENTRY_RECORD_AGE,     /* ticks `after` */
    ENTRY_RECORD_YOUNG,   /* young `after` */
    ENTRY_DEATH,          /* its `cause`, its age as `span`, and its young `after` */
    ENTRY_LINE_THRIVES,   /* living descendants `after` */
    ENTRY_LINE_ENDED,     /* the most that were seen alive `before` */

    /* What the player did. */
    ENTRY_ADDED, /* `after` bodies, `among` so many species, of which it has the first */
    ENTRY_POND,
    ENTRY_WALL,
    ENTRY_CLEARING,
    ENTRY_MIST,
    ENTRY_LAMP,
    ENTRY_RAIN,    /* percent `after` */
    ENTRY_LIGHT,   /* the same */
    ENTRY_REMOVAL, /* `after` bodies and eggs */

    /* What followed, a `span` later. */
    ENTRY_SEQUEL,    /* to an `act`: a species' count `before` and `after`, at its place if any */
    ENTRY_NEWCOMERS, /* `before` still live `among` those added, with `after` descendants */

    /* Travel. All but the last have the other `world`. */
    ENTRY_FOREIGN_SPECIES, /* its first member arrived */
    ENTRY_LEFT,            /* a dear animal, as in the next two */
    ENTRY_CAME_BACK,
    ENTRY_TURNED_BACK, /* that world did not take it */
    ENTRY_ALL_LEFT,    /* the most alive `before` */
    ENTRY_KIND_COUNT
} EntryKind;

typedef struct {
    EntryKind kind;
    int64_t tick;
    int64_t day;   /* 0 if the world had none */
    Season season; /* SEASON_COUNT if it had none */
    bool has_place;
    Point place;
    int32_t species; /* or SPECIES_UNKNOWN */
    int32_t before, after, among;
    int32_t span; /* ticks */
    EntryKind act;
    Trait trait;
    Cause cause;
    int32_t other; /* a species: the killer, or the one whose removal has this sequel */

    /* For an entry about one animal, or its line. */
    BodyId body;
    Shade shade;
    char name[NAME_SIZE]; /* "" if it had none */

    char world[WORLD_NAME_SIZE];
} ChronicleEntry;

static inline bool entry_is_act(EntryKind kind) {
    return kind >= ENTRY_ADDED && kind <= ENTRY_REMOVAL;
}

static inline bool entry_is_journey(EntryKind kind) {
    return kind >= ENTRY_FOREIGN_SPECIES && kind <= ENTRY_TURNED_BACK;
}

/* How much it matters, from 1 to 9. */
int32_t entry_weight(const ChronicleEntry *entry);

#endif
