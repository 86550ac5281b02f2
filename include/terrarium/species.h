/* What the members of a species share. A Species is a plain value, though its brain may count
 * who holds it. A world refuses one that breaks the limits here, with VERDICT_BAD_SPECIES. */
#ifndef TERRARIUM_SPECIES_H
#define TERRARIUM_SPECIES_H

#include "terrarium/avoid.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    SPECIES_NAME_SIZE = 128, /* bytes of UTF-8, with the terminator */
    SPECIES_DESCRIPTION_SIZE = 96,
    SPECIES_MIN_SIZE = 25,
    SPECIES_MAX_SIZE = 48,
    SPECIES_MAX_POINTS = 100, /* on one trait, and on all of an animal's together */
    SPECIES_MAX_SEED_SPREAD = 1000,
};

typedef enum { DIET_PLANT, DIET_HERBIVORE, DIET_CARNIVORE, DIET_COUNT } Diet;

typedef enum {
    TRAIT_ENERGY, /* the only one that plants have */
    TRAIT_BITE,
    TRAIT_ATTACK,
    TRAIT_DEFENSE,
    TRAIT_SPEED,
    TRAIT_CAMOUFLAGE,
    TRAIT_SIGHT,
    TRAIT_COUNT
} Trait;

typedef enum {
    LOOK_BEETLE,
    LOOK_INCHWORM,
    LOOK_PILLBUG,
    LOOK_ANT,
    LOOK_SPIDER,
    LOOK_SCORPION,
    LOOK_BUTTERFLY,
    LOOK_SNAIL,
    LOOK_BOATMAN,
    LOOK_CRICKET,
    LOOK_WEAVER,
    LOOK_CLOVER,
    LOOK_FERN,
    LOOK_DAISY,
    LOOK_SUCCULENT,
    LOOK_REED,
    LOOK_BRAMBLE,
    LOOK_MUSHROOM,
    LOOK_COUNT,
    LOOK_FIRST_PLANT = LOOK_CLOVER
} Look;

/* The lists under which the standard instinct files what it sees. */
typedef enum { LIST_FOOD, LIST_THREATS, LIST_PREY, LIST_COUNT } ListKind;

/* What comes first in such a list. */
typedef enum {
    RANKING_NEAREST,
    RANKING_RICHEST, /* most energy gained, net of the walk */
    RANKING_WEAKEST, /* fewest wounds short of death */
    RANKING_COUNT
} Ranking;

/* A variation on the standard instinct. */
typedef enum {
    HABIT_NONE,
    HABIT_HERD,
    HABIT_STAND,
    HABIT_AMBUSH,
    HABIT_SPRINT,
    HABIT_SCAVENGE,
    HABIT_COUNT
} Habit;

/* A way of life that changes what a body can do. It costs an animal some of its trait points. */
typedef enum {
    LIFESTYLE_NONE,
    LIFESTYLE_FLIER, /* these three are for animals */
    LIFESTYLE_SWIMMER,
    LIFESTYLE_SNAIL,
    LIFESTYLE_WEAVER,     /* for carnivores */
    LIFESTYLE_DECOMPOSER, /* for herbivores and plants */
    LIFESTYLE_THICKET,    /* for plants */
    LIFESTYLE_COUNT
} Lifestyle;

/* When an animal is up and about. */
typedef enum {
    ACTIVE_ALWAYS,
    ACTIVE_BY_DAY,
    ACTIVE_BY_NIGHT,
    ACTIVE_WHEN_WET,
    ACTIVE_COUNT
} ActiveTime;

/* An animal's inherited coloring. Hunters often overlook one that matches its ground. */
typedef enum { SHADE_PALE, SHADE_MIDDLE, SHADE_DARK, SHADE_COUNT } Shade;

typedef struct Turn Turn;

typedef struct {
    /* Called once a tick for each living animal, from any thread, several at a time. See brain.h.
     * NULL gives no orders; for the standard instinct, give one that calls turn_instinct. */
    void (*think)(Turn *turn, void *context);
    void *context;
    /* Told of each holder gained or lost, from any thread. If it is NULL, the context must outlive
     * the world. */
    void (*count_holders)(void *context, int32_t change);
    uint64_t fingerprint; /* of its code, for the world's hash; may be 0 */
} Brain;

typedef struct {
    char name[SPECIES_NAME_SIZE];
    char author[SPECIES_NAME_SIZE];
    char description[SPECIES_DESCRIPTION_SIZE]; /* one line; no effect on play */
    Diet diet;
    int32_t size;                /* an adult's diameter in pixels */
    uint8_t traits[TRAIT_COUNT]; /* points */
    int32_t seed_spread;         /* pixels on each axis; plants only */
    Avoid avoid;
    Habit habit;
    Ranking rankings[LIST_COUNT];
    Brain brain;
    Look look;      /* no effect on play */
    uint32_t color; /* 0xRRGGBB; no effect on play */
    Lifestyle lifestyle;
    ActiveTime active;                /* animals only */
    char favorite[SPECIES_NAME_SIZE]; /* the name of an animal's favorite food, or "" */
    bool has_moisture;                /* a plant that likes some moisture best */
    int32_t moisture;                 /* from 0 to 100 */
    bool has_shade;                   /* an animal whose founders are all of one shade */
    Shade shade;
} Species;

extern const char *const DIET_NAMES[DIET_COUNT];
extern const char *const TRAIT_NAMES[TRAIT_COUNT];
extern const char *const LOOK_NAMES[LOOK_COUNT];
extern const char *const HABIT_NAMES[HABIT_COUNT];
extern const char *const LIFESTYLE_NAMES[LIFESTYLE_COUNT];
extern const char *const ACTIVE_NAMES[ACTIVE_COUNT];
extern const char *const SHADE_NAMES[SHADE_COUNT];
extern const char *const LIST_NAMES[LIST_COUNT];
extern const char *const RANKING_NAMES[RANKING_COUNT];

/* A species with no trait points and no brain, whose look and color follow from its diet and
 * name. A name that does not fit is cut short. */
Species species_default(const char *name, Diet diet);

/* Brains are told apart by their function and fingerprint. */
bool species_equal(const Species *a, const Species *b);

/* Keeps its brain alive, and lets it go. A world does both for its own species, so only a copy
 * that may outlast the world, or a reload, needs them. */
void species_retain(const Species *species);
void species_release(const Species *species);

#endif
