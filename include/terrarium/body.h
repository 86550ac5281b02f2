/* A plant, an animal or a corpse: all that anyone who sees it can read. */
#ifndef TERRARIUM_BODY_H
#define TERRARIUM_BODY_H

#include "terrarium/point.h"
#include "terrarium/species.h"

#include <stdint.h>

/* Counts up in order of arrival, so it is safe to keep after the body has gone. */
typedef uint32_t BodyId;
enum { NOBODY = 0 };

typedef enum {
    BODY_ALIVE,
    BODY_CORPSE,
    BODY_GONE /* has left the world during this tick; never seen between ticks */
} BodyState;

typedef enum {
    CAUSE_OLD_AGE,
    CAUSE_STARVED,
    CAUSE_KILLED,
    CAUSE_EATEN,
    CAUSE_SICK,
    CAUSE_LOST,    /* teleported, and found no room to land */
    CAUSE_REMOVED, /* by a command */
    CAUSE_FAULT,   /* its brain kept failing */
    CAUSE_COUNT
} Cause;

typedef enum {
    ACTIVITY_IDLE,
    ACTIVITY_GROWING,
    ACTIVITY_WANDERING,
    ACTIVITY_FORAGING,
    ACTIVITY_GRAZING,
    ACTIVITY_PROWLING,
    ACTIVITY_CHASING,
    ACTIVITY_ATTACKING,
    ACTIVITY_FEEDING,
    ACTIVITY_FLEEING,
    ACTIVITY_DEFENDING,
    ACTIVITY_RACING,
    ACTIVITY_RESTING,
    ACTIVITY_FOLLOWING,
    ACTIVITY_STAMPEDING,
    ACTIVITY_BRACING,
    ACTIVITY_LURKING,
    ACTIVITY_ROTTING,
    ACTIVITY_SLEEPING, /* the rules set this one, and no brain can */
    ACTIVITY_SPINNING,
    ACTIVITY_COUNT
} Activity;

enum {
    INCUBATION_NONE = -1,
    INCUBATION_ORDERED = -2, /* starts later in this tick; never seen between ticks */
};

typedef struct {
    int8_t x, y;
} SmallOffset;

typedef struct {
    double energy;
    Point position; /* of the center */
    BodyId id;
    uint32_t generation; /* 0 unless it was born of another */
    uint8_t species;     /* an index among the world's species */
    uint8_t crouches;    /* 1 if it did in the last tick, or else 0 */
    uint16_t age;        /* ticks, as are both waits */
    uint16_t growth_wait, breed_wait;
    uint16_t morsels;             /* the food on it */
    uint16_t wounds;              /* enough of them kill; a larger body takes more */
    uint8_t state;                /* a BodyState */
    uint8_t diet;                 /* a Diet */
    uint8_t radius, adult_radius; /* pixels */
    uint8_t traits[TRAIT_COUNT];  /* points */
    int8_t incubation;            /* ticks incubated, or an INCUBATION_ value */
    uint8_t cause;                /* a Cause, once dead */
    uint8_t rot;                  /* ticks spent as a corpse */
    uint8_t antennas;             /* 10 x left + right */
    uint8_t activity;             /* an Activity */
    SmallOffset stride;           /* pixels walked in the last tick */
    SmallOffset heading;          /* the way it faces, of any length */
    BodyId parent;                /* NOBODY unless it was born of another */
    uint16_t young;               /* that it has had, eggs and seeds included */
    uint8_t shade;                /* a Shade; the middle one for a plant */
    uint8_t is_traced;            /* 1 if it or an ancestor has had a name, or else 0 */
} Body;

extern const char *const CAUSE_NAMES[CAUSE_COUNT];
extern const char *const ACTIVITY_NAMES[ACTIVITY_COUNT];

#endif
