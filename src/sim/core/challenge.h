/* A goal that a scenario sets the player, with a limited stock to reach it. */
#ifndef SIM_CORE_CHALLENGE_H
#define SIM_CORE_CHALLENGE_H

#include "base/geometry.h"
#include "base/message.h"
#include "sim/rules/device.h"
#include "terrarium/world.h"

enum { CHALLENGE_MAX_AIMS = 4, CHALLENGE_LABEL_SIZE = 192, CHALLENGE_BRIEF_SIZE = 512 };
enum { CHALLENGE_NAME_SIZE = 64, CHALLENGE_BONUSES = 2, MOST_STARS = 1 + CHALLENGE_BONUSES };

typedef enum {
    CHALLENGE_NONE,
    CHALLENGE_OPEN,
    CHALLENGE_WON,
    CHALLENGE_LOST,
    CHALLENGE_STATE_COUNT
} ChallengeState;

extern const char *const CHALLENGE_STATE_NAMES[CHALLENGE_STATE_COUNT];

/* Why it was won or lost. */
typedef enum {
    CHALLENGE_END_NONE,
    CHALLENGE_END_AIMS_MET,
    CHALLENGE_END_AIMS_HELD,
    CHALLENGE_END_SPECIES_GONE,
    CHALLENGE_END_OUT_OF_TIME,
    CHALLENGE_END_COUNT
} ChallengeEnd;

enum { AIM_WHOLE_DIET = -1 };

/* What an aim counts: living bodies, or what the player has used so far. */
typedef enum {
    MEASURE_BODIES,
    MEASURE_DROPS,
    MEASURE_ERASE, /* these three in cells */
    MEASURE_ROCK,
    MEASURE_WATER,
    MEASURE_MISTER, /* and these in ticks */
    MEASURE_LAMP,
    MEASURE_TIME,
    MEASURE_COUNT
} Measure;

extern const char *const MEASURE_NAMES[MEASURE_COUNT];

static inline bool measure_is_in_ticks(Measure measure) {
    return measure >= MEASURE_MISTER;
}

/* A count, and the figure that it must reach or stay under. */
typedef struct {
    char label[CHALLENGE_LABEL_SIZE];
    Measure measure;
    int32_t species; /* an index among the world's, or AIM_WHOLE_DIET */
    Diet diet;
    bool has_shade; /* otherwise every shade counts */
    Shade shade;
    Box area; /* pixels; NOWHERE if the whole world counts */
    int32_t count, wanted;
    bool is_ceiling;
    bool is_met;
} Aim;

/* All zeroes is none. Once it is won or lost, it stays as it was at that moment. */
typedef struct {
    ChallengeState state;
    char brief[CHALLENGE_BRIEF_SIZE];
    ChallengeEnd ending;
    int32_t lost_species; /* for CHALLENGE_END_SPECIES_GONE, an index among the world's */
    int64_t deadline;     /* a tick */
    bool must_hold;       /* the aims count only at the deadline */
    uint8_t must_survive[WORLD_MAX_SPECIES]; /* how many of each; with fewer alive, it is lost */
    int32_t aim_count;
    Aim aims[CHALLENGE_MAX_AIMS];
    bool has_stars;
    Aim bonuses[CHALLENGE_BONUSES]; /* each that is met at the win adds a star to the first */

    char built_in[CHALLENGE_NAME_SIZE]; /* its scenario's name, or "" for a player's own */
    bool is_altered;                    /* by a setting or an added species */

    /* What is left to spend. While it is open, no other command is allowed. */
    int32_t drops[WORLD_MAX_SPECIES];
    int32_t cells[TERRAIN_COUNT]; /* to paint; those of soil, to erase */
    int32_t device_ticks[DEVICE_COUNT];
} Challenge;

/* Once the world has its species and bodies. */
void world_set_challenge(World *world, const Challenge *challenge);

/* Never NULL. */
const Challenge *world_challenge(const World *world);

/* Its ending as a sentence, which is empty while it is open. `species` are the world's. */
Message challenge_verdict(const Challenge *challenge, const Species *species, bool translates);

/* 0 unless it has stars, and is won. */
int32_t challenge_stars(const Challenge *challenge);

/* What is left in stock, of a measure other than bodies and time. */
int32_t challenge_stock(const Challenge *challenge, Measure measure);

/* VERDICT_DONE, unless an open challenge has no stock for the command. */
Verdict challenge_permit(const World *world, const Command *command);

/* The most cells that a stroke may change. */
int32_t challenge_cells_left(const World *world, Terrain terrain);

/* The most ticks that a device may be left on for. */
int32_t challenge_ticks_left(const World *world, DeviceKind kind);

/* Pays for a permitted command, which added or changed `count` bodies or cells. */
void challenge_spend(World *world, const Command *command, int32_t count);

/* Pays for one tick in which a device was on. */
void challenge_spend_tick(World *world, DeviceKind kind);

/* A phase of the tick, which counts the aims, and may end it. */
void judge_challenge(World *world);

#endif
