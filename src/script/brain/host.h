/* A Lua state with one species' file loaded and frozen, which takes one animal's turn at a time.
 * docs/lua.md describes what it offers. */
#ifndef SCRIPT_BRAIN_HOST_H
#define SCRIPT_BRAIN_HOST_H

#include "base/wire.h"
#include "script/brain/hooks.h"
#include "script/brain/script.h"
#include "script/meter/meter.h"
#include "script/sandbox/freeze.h"
#include "script/sandbox/require.h"

#include <lauxlib.h>

/* A body as Lua has it. */
typedef struct {
    Body body;
    int64_t tick;         /* in which it was seen */
    const Body *original; /* NULL in a copy kept from an earlier turn */
} BodySnapshot;

/* Made once, and filled afresh in each turn. */
typedef struct {
    int reference;
    BodySnapshot *seen;
} BodySlot;

/* Tables that are made when a turn first asks for them. The lists go as ListKind does. */
typedef enum { CACHED_FIRST_LIST, CACHED_MEMORY = LIST_COUNT, CACHED_COUNT } CachedTable;

typedef enum { LISTS_UNMADE, LISTS_IN_THE_MAKING, LISTS_MADE } ListState;

/* What a turn starts without. */
typedef struct {
    lua_State *lua; /* the coroutine that runs it */
    ListState lists;
    int32_t judgments; /* tests, wishes and orders in progress */
    bool is_cached[CACHED_COUNT];
    bool has_steered;
    bool knows_work_left; /* it has asked, and was last told `work_left` */
    int32_t work_left;
    bool instinct_leads; /* a part of it has taken the turn, and the script has not overruled it */
    int32_t line;        /* to blame for a fault that has none of its own */
    int32_t memory_line; /* where it first used its memory */
    WireWriter memory;   /* as it will be kept */
} TurnState;

typedef struct Host Host;
struct Host {
    Host *next_idle;
    lua_State *lua;
    const ScriptSource *source;
    Loader loader;
    Sharing shared;
    uint32_t given_hooks;  /* a bit for each */
    int hooks[HOOK_COUNT]; /* references, as is each int here */
    int32_t hook_lines[HOOK_COUNT];
    int body_metatable;
    int cached[CACHED_COUNT];
    BodySlot me, slots[SIGHT_MAX_BODIES]; /* beside the survey's sightings */

    Mind mind;
    TurnState state;
    uint8_t room[TURN_MAX_MEMORY]; /* for packing */
};

static inline Host *host_of(lua_State *lua) {
    return meter_of(lua)->owner;
}

static inline bool host_has(const Host *host, Hook hook) {
    return (host->given_hooks >> hook & 1) != 0;
}

/* ---- host.c */

/* The source must outlive the host. NULL on failure. */
Host *host_open(const ScriptSource *source, bool has_loaded_before, Fault *fault);
void host_close(Host *host);

/* ---- host_turn.c */

/* After a failure, the caller takes back the turn's orders. */
bool host_take_turn(Host *host, Turn *turn, Fault *fault);

/* Makes the lists, if that has not been done. */
void host_perceive(Host *host);

/* ---- host_body.c */

enum { FIELD_EFFORT = 9 }; /* of reading one */

/* For a list of fields, each with its name and the call that pushes it. */
#define FIELD_AS_NUMBER(name, push) FIELD_##name,
#define FIELD_AS_NAME(name, push) #name,
#define FIELD_AS_CASE(name, push) \
    case FIELD_##name:            \
        (push);                   \
        break;

extern const char *const BODY_FIELD_NAMES[];
extern const int32_t BODY_FIELD_COUNT;

/* Pushes a metatable for bodies, whose `index` has a table of the fields' numbers as its upvalue,
 * and then that table. */
void body_push_metatable(lua_State *lua, lua_CFunction index, lua_CFunction assign);

void push_integer_if(lua_State *lua, bool is_there, lua_Integer value); /* or else nil */

void body_install(Host *host);
void body_push_field(lua_State *lua, const BodySnapshot *seen, int32_t field);

/* Of the world. NULL pushes nil. */
void body_push(lua_State *lua, const Body *body);
void body_push_copy(lua_State *lua, const BodySnapshot *seen);

const BodySnapshot *body_at(lua_State *lua, int slot); /* NULL if it holds none */
const Body *body_check(lua_State *lua, int slot);

/* Raises an error about the name in slot 2. */
int body_refuse_name(lua_State *lua, const char *owner, const char *const *names, int32_t count);

/* ---- host_me.c and host_methods.c */

void me_install(Host *host);

/* One that acts is not for use in a test, wish or order. */
typedef enum { METHOD_ASKS, METHOD_ACTS } MethodKind;

enum { SLIGHT_CHARGE = 10, PART_CHARGE = 1000 /* of the instinct */ };

typedef struct {
    const char *name;
    int (*call)(lua_State *lua, Mind *mind); /* `me` is in slot 1 */
    MethodKind kind;
    int32_t charge; /* instructions */
} Method;

extern const Method METHODS[];
extern const int32_t METHOD_COUNT;

/* Each test and wish is a method too, which gives the instinct's answer. */
int me_judge(lua_State *lua, Mind *mind, Piece piece);

/* ---- host_packing.c */

/* Writes into the host's room, until that overflows. `name` is for errors. */
WireWriter pack_value(lua_State *lua, int slot, const char *name);

/* False, with nothing pushed, unless the bytes are a sound packed value. */
bool unpack_value(lua_State *lua, const void *data, size_t size);

#endif
