/* What an animal ordered and logged, what came of it, and where its energy went, for whoever
 * watches. No rule reads any of it, and the hash leaves it out. A corpse keeps its brain log and
 * ledger. */
#ifndef SIM_TURN_BRAIN_LOG_H
#define SIM_TURN_BRAIN_LOG_H

#include "base/bytes.h"
#include "base/message.h"
#include "sim/rules/anatomy.h"
#include "terrarium/brain.h"
#include "terrarium/world.h"

enum {
    BRAIN_LOG_RING = 24,
    BRAIN_LOG_LINES_A_TURN = 8, /* the rest are counted */
    BRAIN_LOG_LINE_SIZE = 160,
    WATCH_NO_SPECIES = -1,
};

typedef enum {
    ORDER_MOVE,
    ORDER_ATTACK,
    ORDER_DEFEND,
    ORDER_EAT,
    ORDER_BREED,
    ORDER_CROUCH,
    ORDER_SIGNAL,
    ORDER_EAT_LITTER,
    ORDER_SPIN_WEB,
    ORDER_KIND_COUNT
} OrderKind;

extern const char *const ORDER_VERBS[ORDER_KIND_COUNT];

typedef enum {
    RESULT_NONE,
    RESULT_ARRIVED,
    RESULT_BLOCKED, /* by the target; or else by the terrain in `amount`, where soil is a wall */
    RESULT_WOUNDED,
    RESULT_KILLED,
    RESULT_MISSED,
    RESULT_STRUCK_CORPSE,
    RESULT_FED,
    RESULT_FOOD_GONE,
    RESULT_ATTACKED,
    RESULT_KIND_COUNT
} ResultKind;

/* An order; or if it has a result, something that then happened in that tick. */
typedef struct {
    int64_t tick;
    OrderKind kind;
    Refusal refusal;
    bool is_void;  /* taken back by a fault */
    bool is_trip;  /* a move that is steered leg by leg, to its target or else its point */
    Point point;   /* a move's */
    int32_t speed; /* a move's; 0 for a stop */
    BodyId target;
    uint16_t target_species;
    ResultKind result;
    int32_t amount; /* a result's wounds or energy; a signal's antennas */
} BrainLogOrder;

typedef struct {
    int64_t tick;
    bool is_fault;
    int32_t dropped; /* lines of that turn that came after this one, and were not kept */
    char text[BRAIN_LOG_LINE_SIZE];
} BrainLogLine;

/* Number n of each is in [n % BRAIN_LOG_RING]. Of a turn's accepted orders it has those that count,
 * and of its refusals one for each kind and reason. */
typedef struct BrainLog {
    int64_t order_count, line_count;
    int64_t old_line_count; /* those written by code that a reload has replaced */
    BrainLogOrder orders[BRAIN_LOG_RING];
    BrainLogLine lines[BRAIN_LOG_RING];
} BrainLog;

/* The number of the oldest order or line that is still kept, of `count` in all. */
static inline int64_t brain_log_ring_start(int64_t count) {
    return count > BRAIN_LOG_RING ? count - BRAIN_LOG_RING : 0;
}

/* That body, or NOBODY, and every animal of that species keep brain logs. In a world that keeps its
 * events, so does any animal once it logs a line or fails. */
void world_watch(World *world, BodyId body, int32_t species);

/* For an animal or corpse of this world. They last until the next step or command. */
const BrainLog *world_brain_log(const World *world, const Body *body); /* NULL if it has none */
const Ledger *world_ledger(const World *world, const Body *body);
const Bytes *world_memory(const World *world, const Body *body);

/* Such as "eat Clover #12: refused, not touching", or "blocked by rock". `species` are the world's.
 */
Message brain_log_phrase(const BrainLogOrder *order, const Species *species);

/* For the turn. */
void brain_log_begin_turn(const Turn *turn);
void brain_log_note_move(const Turn *turn, Point destination, int32_t speed, Refusal refusal);
/* After a leg's brain_log_note_move, it takes the place of that. `target` may be NULL. */
void brain_log_note_trip(const Turn *turn, Point destination, const Body *target, int32_t speed,
                         Refusal refusal);
void brain_log_note_signal(const Turn *turn, int32_t antennas, Refusal refusal);
void brain_log_note_order(const Turn *turn, OrderKind kind, const Body *target, Refusal refusal);
void brain_log_note_fault(const Turn *turn, const char *text);

/* For the phases that follow. Each touches only that animal's brain log, if it has one. */
void brain_log_note_result(const World *world, const Body *body, ResultKind result,
                           const Body *other, int32_t amount);

/* Leaves out the end of a trip's leg. */
void brain_log_note_arrival(const World *world, const Body *walker);

/* While the walker stands where it tried to go, and its events name the blocker. */
void brain_log_note_block(const World *world, const Body *walker);

/* For a species that has been given other code. */
void brain_log_note_reload(const World *world, int32_t species);

#endif
