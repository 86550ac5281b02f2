/* What a call into the sandbox has spent. There are two accounts, and either can run out.
 *
 * Instructions are those of the script's own code, and so much for each library call. Effort is
 * real work: its unit is the time of a plain instruction, about 5 ns, and it also counts what only
 * some operands make slow. So everyday code can use all its instructions, and no code can take much
 * longer than EFFORT_PER_INSTRUCTION times that.
 *
 * A charge may depend only on what the script does. It must never depend on how Lua has laid out a
 * table, on which short texts it already holds, or on when it collects garbage. Where time does
 * depend on those, the slow case is prevented instead: see sparse_keys.h, and make_room in
 * table_writes.c. */
#ifndef SCRIPT_METER_METER_H
#define SCRIPT_METER_METER_H

#include "base/dice.h"
#include "script/meter/traceback.h"
#include "terrarium/error.h"
#include "terrarium/species.h"

#include <lua.h>
#include <stddef.h>

enum { SANDBOX_MAX_STRING = 8192 }; /* bytes; keeps joining and comparing them cheap */

typedef struct {
    int64_t instructions; /* for each call */
    int32_t depth;        /* of calls within calls */
    size_t bytes;         /* held at one time, which depends on the state's past; or 0 for any */
    double seconds;       /* a backstop; or 0 */
} Budget;

typedef struct {
    int32_t line; /* 0 if it has none */
    Error cause;
    Traceback traceback;
} Fault;

enum { EFFORT_PER_INSTRUCTION = 7 };  /* that a budget allows */
enum { INSTRUCTIONS_PER_HOOK = 200 }; /* which each coroutine counts for itself */

typedef enum {
    LIMIT_NONE,
    LIMIT_INSTRUCTIONS,
    LIMIT_EFFORT,
    LIMIT_TIME,
    LIMIT_DEPTH,
    LIMIT_STRING
} Limit;

/* What effort is spent on, so that a fault can name the costliest. */
typedef enum {
    WORK_TABLES,
    WORK_NEW_OBJECTS,
    WORK_TEXTS,
    WORK_COMPARING,
    WORK_MATH,
    WORK_CALLS,
    WORK_ERRORS,
    WORK_BODIES,
    WORK_STEERING,
    WORK_COUNT
} Work;

/* Of the call in progress. */
typedef struct {
    int64_t instructions_left, effort_left;
    int64_t effort_on[WORK_COUNT];
    int32_t widest_list; /* the most slots that one step has made, and perhaps left empty */
    int32_t surcharge;   /* effort for each instruction: see price_charge_operator_result */
    double deadline;
    int32_t refusals;
    int32_t fragile_depth; /* within the running coroutine */
    int32_t closing_depth; /* coroutines that are being closed, one by another */
    Limit limit;
    int32_t limit_line;
    Traceback traceback; /* through the coroutines that an error has ended, until it is caught */
} CallUsage;

/* The allocator puts these behind every table. An index is a whole key from 1 on. Only
 * table_writes.c sees keys come and go, and it does not see a constructor's list. */
typedef struct {
    uint64_t serial;    /* see meter_serial */
    int32_t list_reach; /* the highest index that was ever added unscrambled */
    int32_t list_place; /* the index after which one was last removed, or which was last added */
    int32_t index_count, highest_index; /* the second may be too high; both need `is_counted` */
    int32_t vacancies;                  /* keys removed, less those added since */
    int32_t most_slots;                 /* differs from run to run, so no charge may depend on it */
    uint8_t early_keys;                 /* added, counted only up to a few */
    bool has_gaps; /* an index was added with none before it, so Lua may keep no list */
    bool is_counted, has_sparse_keys, is_frozen;
    bool is_object; /* the script has given it a metatable: see metatables.h */
} TableNotes;

typedef struct {
    Budget budget;
    size_t bytes;           /* held */
    size_t bytes_requested; /* ever, even for a block that kept its size */
    lua_State *worker;      /* a coroutine, since its stack outlives an error and shows the line */
    lua_State *running;     /* the worker, or a coroutine of the script's own */
    Turn *turn;             /* whose dice and log the library uses; NULL outside any turn */
    void *owner;            /* for whoever opened the sandbox */
    size_t table_bytes;     /* that Lua takes for a table without entries */
    uint64_t last_serial;
    int32_t costliest_error; /* the most that instrument_error_effort gives for any function */
    bool is_running;         /* outside a call, Lua could not survive a refusal of memory */
    Dice spacing;        /* of objects in memory; seeded with an address, which no script knows */
    uint32_t key_secret; /* for scrambling keys; drawn from those dice */
    CallUsage call;
} Meter;

static inline Meter *meter_of(lua_State *lua) {
    return *(Meter **)lua_getextraspace(lua);
}

/* The slot holds a table. They last as long as it does. */
static inline TableNotes *table_notes(lua_State *lua, int slot) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): only Lua's part of the block is constant */
    return (TableNotes *)((uintptr_t)lua_topointer(lua, slot) + meter_of(lua)->table_bytes);
}

/* Of the table or userdata in the slot. It tells which of two was made first, and nothing more: the
 * number itself depends on the state's past. */
uint64_t meter_serial(lua_State *lua, int slot);

/* A lua_Alloc, whose context is the meter. It charges for new objects. */
void *meter_allocate(void *context, void *block, size_t old_size, size_t size);

/* Starts a call's accounts, and the hook that charges for its instructions. */
void meter_start(lua_State *lua);

/* Starts that hook on a coroutine. One that is made by another has it already. */
void meter_watch(lua_State *coroutine);

/* Raises an error that no pcall catches. */
void meter_stop_at(lua_State *lua, Limit limit);

/* Raises no error: an overrun waits for the next charge. */
static inline void meter_add_effort(Meter *meter, Work work, int64_t effort) {
    meter->call.effort_left -= effort;
    meter->call.effort_on[work] += effort;
}

/* Raises that error if the budget is spent, as do the three below. */
static inline void meter_spend(lua_State *lua, Work work, int64_t instructions, int64_t effort) {
    Meter *meter = meter_of(lua);
    meter->call.instructions_left -= instructions;
    meter_add_effort(meter, work, effort);
    if (meter->call.instructions_left < 0 || meter->call.effort_left < 0) {
        meter_stop_at(lua, meter->call.instructions_left < 0 ? LIMIT_INSTRUCTIONS : LIMIT_EFFORT);
    }
}

/* For a C function's work, in instructions. Each brings the effort of five. */
static inline void meter_charge(lua_State *lua, Work work, int64_t instructions) {
    meter_spend(lua, work, instructions, 5 * instructions);
}

static inline void meter_charge_effort(lua_State *lua, Work work, int64_t effort) {
    meter_spend(lua, work, 0, effort);
}

/* For reading or writing so many entries of a script's table from C. */
static inline void meter_charge_lookups(lua_State *lua, int64_t count) {
    meter_spend(lua, WORK_TABLES, 0, 2 * count);
}

/* Where the innermost Lua function has come to, or 0. */
int32_t meter_line(lua_State *lua);

#endif
