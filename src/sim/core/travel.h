/* What a world knows of travel between linked worlds. The network is in src/link; a world sees only
 * commands, so it saves and replays without one. */
#ifndef SIM_CORE_TRAVEL_H
#define SIM_CORE_TRAVEL_H

#include "base/bytes.h"
#include "base/memory.h"
#include "terrarium/world.h"

enum {
    WORLD_NAME_SIZE = 96, /* bytes of UTF-8, with the terminator */
    PASSPORT_MAX_STAMPS = 6,
    MOST_VISITORS = 512, /* past which the first to have come loses its passport */
    MOST_CROSSINGS = 256,
};

typedef struct {
    uint64_t traveler;            /* stands for the animal in every world; never 0 */
    char name[COMMAND_NAME_SIZE]; /* or "" */
    int32_t trips;                /* that it has finished */
    char home[WORLD_NAME_SIZE];   /* where it was born; "" until its first trip is over */
    int32_t stamp_count;
    char stamps[PASSPORT_MAX_STAMPS][WORLD_NAME_SIZE]; /* the last worlds that it left, in order */
} Passport;

/* A living animal that has come from another world. One that has only come home, with no trips, is
 * one too: in another future it gets another id, so only its passport tells who it is. */
typedef struct {
    BodyId id;
    uint64_t sender; /* whose limits it counts against */
    int64_t since;   /* the tick */
    Passport passport;
} Visitor;

/* A species that a visitor has brought. */
typedef struct {
    int32_t species;
    uint64_t sender;
    char name[SPECIES_NAME_SIZE]; /* its own, which it may not have here */
} ForeignSpecies;

typedef enum {
    CROSSING_IN,
    CROSSING_HOME,  /* in again, because nobody took it */
    CROSSING_FIRST, /* in, with a species that the world did not have */
    CROSSING_OUT,
    CROSSING_KIND_COUNT
} CrossingKind;

/* An arrival or a departure. */
typedef struct {
    BodyId id;
    uint8_t species;
    CrossingKind kind;
    int64_t tick;
    char world[WORLD_NAME_SIZE]; /* the other one */
} Crossing;

typedef ARRAY(Crossing) Crossings; /* the latest, in order; those of dear animals last longer */

/* What travel has to do with whether a species is here. All zeroes for one that it has not. */
typedef struct {
    bool has_left;   /* it has no members, because the last one left */
    bool is_passing; /* it has had only visitors since it was last absent */
    int32_t guests;  /* its members, while it is passing */
} Stay;

/* This is part of the world's past. Of the rules, only that on migrants reads it. */
typedef struct {
    uint64_t mark;         /* of the last journey that the world has taken in, or 0 */
    BodyId grounded_until; /* those up to this id may have left in another copy of the world */
    ARRAY(Visitor) visitors;
    ARRAY(ForeignSpecies) foreign_species;
    Crossings crossings;
    Stay stays[WORLD_MAX_SPECIES];
} Travel;

/* An animal between worlds. It may be a stranger's work. */
typedef struct {
    Body body; /* only what lasts: no place, parent or pregnancy. Its id is the one that it left. */
    uint16_t meals, kills;
    Bytes memory;
    Passport passport;
} Traveler;

/* What a command of the link carries. A departure needs only the passport's `traveler`. */
struct Journey {
    uint64_t mark;               /* becomes the world's */
    char world[WORLD_NAME_SIZE]; /* where it is bound, or has come from */
    Traveler traveler;

    /* Only for an arrival. */
    bool is_homecoming;               /* that world did not take it */
    bool is_grounded;                 /* it must not leave again */
    uint64_t sender;                  /* as in a Visitor */
    char own_name[SPECIES_NAME_SIZE]; /* of its species, if that is foreign; or else "" */
};

/* The `value` of COMMAND_LINK. */
typedef enum {
    LINK_CHANGE_ADD_TELEPORTER, /* to a world that has none. This one spares plants. */
    LINK_CHANGE_REMOVE_TELEPORTER,
    LINK_CHANGE_GROUND, /* no animal that lives now may leave; only this one sets the mark */
} LinkChange;

/* Both give NULL if it is none. */
static inline Visitor *travel_find_visitor(const Travel *travel, BodyId id) {
    for (int32_t i = 0; i < travel->visitors.count; i++) {
        if (travel->visitors.items[i].id == id) {
            return &travel->visitors.items[i];
        }
    }
    return NULL;
}

static inline ForeignSpecies *travel_find_foreign(const Travel *travel, int32_t species) {
    for (int32_t i = 0; i < travel->foreign_species.count; i++) {
        if (travel->foreign_species.items[i].species == species) {
            return &travel->foreign_species.items[i];
        }
    }
    return NULL;
}

/* "" if that crossing has been forgotten. */
static inline const char *crossings_world(const Crossings *crossings, BodyId id, int64_t tick,
                                          CrossingKind kind) {
    for (int32_t i = crossings->count - 1; i >= 0; i--) {
        const Crossing *crossing = &crossings->items[i];
        if (crossing->id == id && crossing->tick == tick && crossing->kind == kind) {
            return crossing->world;
        }
    }
    return "";
}

#endif
