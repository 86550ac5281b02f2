/* What a world remembers of its past. It is saved and rewound with the world, but no rule reads it,
 * so the hash leaves it out. sim/past keeps it up to date. */
#ifndef SIM_CORE_PAST_H
#define SIM_CORE_PAST_H

#include "base/memory.h"
#include "sim/core/travel.h"
#include "terrarium/command.h"

enum {
    MOST_NAMES = 256,
    NAME_SIZE = COMMAND_NAME_SIZE,
    FOOD_LITTER = -1, /* in place of a species */
    /* With more animals than this, only the lives of those that are traced go on record. */
    MOST_RECORDED_ANIMALS = 20000,
};

static inline int id_compare(BodyId a, BodyId b) {
    return (a > b) - (a < b);
}

/* The first place with that id or a later one, among items that begin with their ids, in order. */
static inline int32_t id_search(const void *items, int32_t count, size_t size, BodyId id) {
    int32_t low = 0;
    while (low < count) {
        const int32_t middle = low + (count - low) / 2;
        if (*(const BodyId *)((const char *)items + (size_t)middle * size) < id) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

#define ID_SEARCH(array, id) id_search((array)->items, (array)->count, ARRAY_ITEM_SIZE(array), id)

/* A life that has ended, or that goes on in another world. */
typedef struct {
    BodyId id, parent;
    BodyId ancestor; /* its parent, or a farther one if the parent's record has been pruned */
    uint32_t generation;
    int64_t death;     /* the tick */
    uint64_t traveler; /* as in its passport, if it has left for another world; or else 0 */
    uint16_t age, young, meals, kills;
    uint8_t species, shade, cause;
    uint8_t killer;   /* a species, for CAUSE_KILLED */
    uint8_t moisture; /* of the ground where it died */
    uint8_t traits[TRAIT_COUNT];
} Life;

static inline bool life_has_left(const Life *life) {
    return life->traveler != 0;
}

typedef struct {
    Life life;
    Point position;
} Death;

typedef struct {
    BodyId id;
    bool is_chosen; /* by the player, and not by the game */
    bool is_favorite, is_dead;
    bool has_left; /* for another world, and so it is not dead */
    int64_t since; /* the tick at which it first had one */
    char text[NAME_SIZE];
} Name;

typedef struct {
    int32_t suggested; /* how many the game has chosen */
    ARRAY(Name) list;  /* by id */
} Names;

typedef struct {
    int16_t eater, food; /* species, or FOOD_LITTER */
    int64_t meals;
} FoodLink;

typedef ARRAY(FoodLink) FoodWeb; /* by eater, and then by food */

typedef struct Chronicle Chronicle;

typedef struct {
    ARRAY(Life) lives;       /* by id */
    int32_t lives_kept;      /* by the last pruning */
    int64_t sustained_ticks; /* of a jar, since it last lost a diet or was given one */
    Names names;
    FoodWeb food_web;
    Travel travel;
    Chronicle *chronicle; /* owned */
    ARRAY(Death) deaths;  /* of this tick or command, until they are filed */
} Past;

#endif
