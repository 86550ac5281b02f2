/* All that a world is made of.
 *
 * Plants and animals lie in dense arrays, in an order that never affects the outcome: a phase in
 * which creatures contend takes them in the order of their lots. A body that leaves the world is
 * lifted off the grid at once, and swept out of its array when the tick ends.
 *
 * What lasts from tick to tick is hashed and saved by the tables in sim/codec/records.h. */
#ifndef SIM_CORE_STATE_H
#define SIM_CORE_STATE_H

#include "base/bit_set.h"
#include "base/bytes.h"
#include "base/dice.h"
#include "base/memory.h"
#include "base/pool.h"
#include "nav/record.h"
#include "nav/search.h"
#include "sim/core/awake_area.h"
#include "sim/core/challenge.h"
#include "sim/core/faults.h"
#include "sim/core/grid.h"
#include "sim/core/past.h"
#include "sim/core/phase_times.h"
#include "sim/core/player_control.h"
#include "sim/core/race.h"
#include "sim/core/region_map.h"
#include "sim/core/turn_order.h"
#include "sim/core/world_event.h"
#include "sim/rules/anatomy.h"
#include "sim/rules/device.h"
#include "sim/rules/lasting.h"
#include "sim/rules/lifestyle.h"
#include "sim/rules/rules.h"
#include "sim/rules/shade.h"
#include "terrarium/events.h"
#include "terrarium/world.h"

enum { INSTINCT_STATE_SIZE = 224, TELEPORTER_SIZE = 48 };

typedef enum { PLANTS, ANIMALS, KINGDOM_COUNT } Kingdom; /* corpses are among the animals */

/* Placed in this tick's turn, and carried out before the tick ends. */
typedef struct {
    MoveOrder move;
    TargetOrder attack, defense, bite;
    BodyRef food; /* the bite's target */
    bool stop, breed;
    bool crouches, eats_litter, spins;
    bool is_drowsy, is_snared;  /* the rules set these: it is bedtime, or a web holds it */
    uint8_t antennas, activity; /* others see these from the next tick on */
} Orders;

static inline Orders orders_none(const Body *body) {
    return (Orders){.antennas = body->antennas, .activity = body->activity};
}

/* What few animals have in any one tick, so that a phase need not look through them all. */
typedef enum {
    PENDING_ACTION_STRIKES,
    PENDING_ACTION_BREEDING,
    PENDING_ACTION_ATTACK,
    PENDING_ACTION_DEFENSE,
    PENDING_ACTION_BITE,
    PENDING_ACTION_LITTER,
    PENDING_ACTION_WEB,
    PENDING_ACTION_COUNT
} PendingAction;

/* The standard instinct's private notes. They start as zeroes, and are hashed as bytes. */
typedef struct {
    _Alignas(8) uint8_t bytes[INSTINCT_STATE_SIZE];
} InstinctState;

/* The living around an animal, as last counted. See sim/ecology/neighbors.h. */
typedef struct {
    uint16_t is_counted; /* 0 until it first needs a count, and again after a birth or a landing */
    uint16_t kin, crowding;
    uint16_t alive[DIET_COUNT];
    int16_t extra_room; /* percent more crowding that it bears for the food here, from -100 */
} Neighbors;

/* What a living animal has done so far. The counts stop at their limit. */
typedef struct {
    uint16_t meals, kills;
    uint16_t last_bite; /* its age then */
} Deeds;

typedef struct {
    Point center;
    int32_t ticks_left; /* 0 if there is none */
} Web;

/* What an animal has beside its body. */
typedef struct {
    Orders orders;
    MoveOrder move; /* the standing order */
    uint32_t next_order;
    Ledger ledger; /* no rule reads it; it is here because most phases write it */
    Events events;
    uint32_t breed_order;
    Neighbors neighbors;
    bool is_afloat; /* some of its square is on water; this follows from the grid */
    Deeds deeds;
    BodyId spotted[MOST_SPOTTED]; /* by a hunter, in its last turn; the rest are NOBODY */
    Web web;
    Bytes inherited_dna; /* kept until its first turn is over */
    Bytes child_dna;
    InstinctState instinct_state;
    Bytes memory;     /* its brain's */
    Search *search;   /* the instinct's, and owned; usually NULL */
    uint32_t entrant; /* 1 + its place in the race, or 0 */
    int32_t strikes;  /* against it, for its brain's faults */

    /* No rule reads these in a later tick. Each pointer is owned, and usually NULL. */
    FaultReport *fault; /* of this turn */
    TripRecord *record; /* kept only within World.recorded */
    struct BrainLog *brain_log;
} Animal;

typedef struct {
    Point corner; /* north-west */
    Point goal;
    bool has_goal;
    Point stride; /* in the last tick; only for drawing */
} Teleporter;

typedef struct {
    Body body;      /* with its parent's position, and no id */
    BodyRef parent; /* only for one that is born in this tick */
    Bytes dna;
} Offspring;

/* A young animal or plant that lies dormant. See sim/ecology/eggs.h. */
typedef struct {
    double energy;
    Point position;
    BodyId parent;
    uint32_t generation;
    uint16_t morsels;
    uint8_t species, shade;
    bool is_traced;
    uint8_t traits[TRAIT_COUNT];
    Bytes dna;
} Egg;

typedef ARRAY(Egg) EggArray;

/* An animal's walk through one tick. */
typedef struct {
    Point start;
    SmallOffset step;
    bool blocked, crosses_water;
} Walk;

/* The walkers that start in some rows of chunks, whose crossings one thread settles. */
typedef struct {
    ARRAY(int32_t) walkers;
    Queue crossings;
} Band;

typedef struct {
    double (*clock)(void);
    PhaseTimes times;
} Stopwatch;

typedef ARRAY(Body) BodyArray;

/* A body that is out of the arrays, and for which no time passes. Its cells stay solid. */
typedef struct {
    Body body;
    Animal animal; /* all zeroes for a plant */
} Sleeper;

typedef ARRAY(Sleeper) SleeperArray;

/* All zeroes in any other world. */
typedef struct {
    AwakeArea awake_area;
    RegionMap region_map;
    SleeperArray border;  /* centered in an awake chunk, but reaching into one that is not */
    uint64_t asleep_hash; /* the sum over the chunks that sleep */
    struct ChunkStore *chunk_store; /* owned */
} Endless;

struct World {
    uint64_t seed;
    int64_t tick;
    Rules rules;
    Grid grid;
    ARRAY(Species) species;
    ARRAY(Census) census; /* beside `species` */
    /* For each species, the last id given out before a reload changed its build. */
    BodyId rebuilt_after[WORLD_MAX_SPECIES];
    int16_t favorites[WORLD_MAX_SPECIES]; /* each one's favorite food, or SPECIES_UNKNOWN */
    BodyArray bodies[KINGDOM_COUNT];
    ARRAY(Animal) animals; /* beside `bodies[ANIMALS]` */
    EggArray *eggs;        /* beside `grid.table`; NULL until the first is laid */
    ARRAY(Teleporter) teleporters;
    Groundwater groundwater;
    Device devices[DEVICE_COUNT];
    Race race;
    Challenge challenge;
    PlayerControl player_control;
    Endless endless;
    Box disturbed; /* the cells that commands have changed since the last turns */
    int32_t corpse_count;
    BodyId last_id;

    /* Nothing below has any effect on a later tick. */
    Past past;
    bool is_jar;
    bool is_entrant[WORLD_MAX_SPECIES]; /* the species that were added to a contest */
    Lasting lasting[WORLD_MAX_SPECIES]; /* their scores so far */
    Sky sky;                            /* as world_sky gives it */
    Box recorded; /* the pixels in which animals keep a record of how they steer */
    BodyId watched_body;
    int32_t watched_species;
    ARRAY(FaultReport) faults;
    bool keeps_events;
    ARRAY(WorldEvent) events;
    Stopwatch stopwatch;
    Pool *pool;
    Queue queue;
    BitSet marks;                                 /* of the last parallel pass */
    BitSet pending_actions[PENDING_ACTION_COUNT]; /* the animals that have each */
    ARRAY(Walk) walks;                            /* beside `animals` */
    ARRAY(Band) bands;
    uint16_t sick_ranks[WORLD_MAX_SPECIES]; /* a guess at how far down sickness will reach */
    ARRAY(Offspring) offspring;
    ARRAY(BodyRef) teleported;
    ARRAY(BodyId) teleported_animals; /* in the last tick, for a link to send on */
    ARRAY(BodyRef) gone;
    int32_t strays[KINGDOM_COUNT]; /* added since the array was last put in order of place */
};

static inline BodyRef body_ref(Kingdom kingdom, int32_t index) {
    return (BodyRef)index * KINGDOM_COUNT + kingdom;
}

static inline Kingdom ref_kingdom(BodyRef ref) {
    return (Kingdom)(ref % KINGDOM_COUNT);
}

static inline int32_t ref_index(BodyRef ref) {
    return (int32_t)(ref / KINGDOM_COUNT);
}

static inline Body *world_body_at(const World *world, BodyRef ref) {
    return &world->bodies[ref_kingdom(ref)].items[ref_index(ref)];
}

/* Loops over a kingdom, the dead included. No body may be added meanwhile. */
#define FOR_EACH_BODY(body, world, kingdom)                                        \
    for (Body * (body) = (world)->bodies[kingdom].items;                           \
         (body) != NULL &&                                                         \
         (body) < (world)->bodies[kingdom].items + (world)->bodies[kingdom].count; \
         (body)++)

static inline BodyRef world_ref_of(const World *world, const Body *body) {
    const Kingdom kingdom = body_is_plant(body) ? PLANTS : ANIMALS;
    return body_ref(kingdom, (int32_t)(body - world->bodies[kingdom].items));
}

/* The body lies in the world's array of animals. */
static inline Animal *world_animal_of(const World *world, const Body *body) {
    return &world->animals.items[body - world->bodies[ANIMALS].items];
}

static inline Lifestyle world_lifestyle(const World *world, const Body *body) {
    return lifestyle_under(&world->rules, &world->species.items[body->species]);
}

/* One that has lost its wings or oars out on the water can still reach the shore. */
static inline bool world_crosses_water(const World *world, const Body *body, const Animal *animal) {
    return animal->is_afloat || lifestyle_crosses_water(world_lifestyle(world, body));
}

/* The species that a species likes best to eat, or SPECIES_UNKNOWN. */
static inline int32_t world_favorite(const World *world, int32_t species) {
    return world->rules.lifestyles ? world->favorites[species] : SPECIES_UNKNOWN;
}

/* After any change to the list of species. */
void world_match_favorites(World *world);

/* As world_soil, and quicker, for a body in an awake chunk. */
static inline SoilSample world_soil_under(const World *world, const Body *body) {
    const Rules *rules = &world->rules;
    const Grid *grid = &world->grid;
    const Point sod = sod_of(body->position);
    const Point at = {sod.x >> CHUNK_SOD_SHIFT, sod.y >> CHUNK_SOD_SHIFT};
    if (!rules_need_topsoil(rules)) {
        return (SoilSample){.moisture = PLAIN_MOISTURE};
    }
    const Topsoil *topsoil = grid_topsoil(grid, grid->table[grid_index_of(grid, at)]);
    return sod_sample(rules,
                      topsoil_is_laid(topsoil)
                          ? &topsoil->sods[sod.y & (CHUNK_SODS - 1)][sod.x & (CHUNK_SODS - 1)]
                          : NULL);
}

static inline bool world_shows_shade(const World *world, const Body *body) {
    return rules_have_shades(&world->rules) && !body_is_plant(body);
}

static inline bool world_blends_in(const World *world, const Body *animal) {
    return rules_have_blending(&world->rules) &&
           shade_matches((Shade)animal->shade, world_soil_under(world, animal).moisture);
}

/* Those that a parent hands down, unless a reload has since given the species another build. */
static inline const uint8_t *world_inherited_traits(const World *world, int32_t species,
                                                    BodyId parent, const uint8_t *traits) {
    return parent <= world->rebuilt_after[species] ? world->species.items[species].traits : traits;
}

/* The two share the animal's memories. */
static inline Sleeper sleeper_of(const World *world, const Body *body) {
    Sleeper sleeper = {.body = *body};
    if (!body_is_plant(body)) {
        sleeper.animal = *world_animal_of(world, body);
    }
    return sleeper;
}

typedef enum {
    PURPOSE_THINKING,
    PURPOSE_CAMOUFLAGE,
    PURPOSE_SICKNESS,
    PURPOSE_ATTACK,
    PURPOSE_MOVEMENT,
    PURPOSE_BITE,
    PURPOSE_GROWTH,
    PURPOSE_BIRTH,
    PURPOSE_TELEPORTER,
    PURPOSE_LANDING,
    PURPOSE_ARRIVAL,
    PURPOSE_LANDSCAPE,
    PURPOSE_MUTATION,
    PURPOSE_MIGRATION,
    PURPOSE_MOSS,
    PURPOSE_DORMANCY,
    PURPOSE_HATCHING,
    PURPOSE_TOPSOIL,
    PURPOSE_SHADE,
    PURPOSE_BLENDING,
} Purpose;

/* This tick's dice of one creature, for one purpose. */
static inline Dice world_dice(const World *world, BodyId body, Purpose purpose) {
    const uint64_t moment = hash_add(hash_mix(world->seed), (uint64_t)world->tick);
    return (Dice){hash_add(moment, (uint64_t)purpose << 32 | body)};
}

/* Shuffles the ids afresh for each tick and purpose. */
static inline uint64_t world_lottery(const World *world, Purpose purpose) {
    return hash_mix(world_dice(world, NOBODY, purpose).state);
}

/* A body's place in a fair order. Each step is one-to-one, so no two bodies draw the same. */
static inline uint32_t lottery_draw(uint64_t lottery, BodyId body) {
    uint32_t lot = (body ^ (uint32_t)lottery) * 0x85ebca6bU;
    lot = ((lot ^ lot >> 15) + (uint32_t)(lottery >> 32)) * 0xc2b2ae35U;
    lot = (lot ^ lot >> 13) * 0x9e3779b1U;
    return lot ^ lot >> 16;
}

static inline Ticket ticket_for(const World *world, const Body *body, uint64_t lottery) {
    return (Ticket){lottery_draw(lottery, body->id), (int32_t)world_ref_of(world, body), 0};
}

static inline Body *ticket_holder(const World *world, Ticket ticket) {
    return world_body_at(world, (BodyRef)ticket.index);
}

#endif
