/* One turn of a scripted animal: its events in the order of the rules, and then its thinking. */
#include "mind/acts.h"
#include "mind/instinct.h"
#include "mind/perception.h"
#include "mind/scripted_walk.h"
#include "script/brain/host_planning.h"
#include "sim/core/bodies.h"

#include <math.h>
#include <string.h>

enum { ATTACKER_GAP = 16 }; /* cells: no attacker can have run farther */
enum { QUESTION_EFFORT = 20 };

/* Pushes the hook and `me`, if the species has that hook. A judgment may be asked for from inside
 * one of the script's coroutines, and then it runs there. */
static bool prepare(Host *host, Hook hook) {
    if (host_has(host, hook)) {
        lua_State *lua = meter_of(host->lua)->running;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, host->hooks[hook]);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, host->me.reference);
        host->state.line = host->hook_lines[hook];
    }
    return host_has(host, hook);
}

static void tell(Host *host, Hook hook) {
    if (prepare(host, hook)) {
        lua_call(host->state.lua, 1, 0);
    }
}

/* ---- Overrides */

static double ask(void *context, Piece piece, const Body *other) {
    Host *host = context;
    lua_State *lua = meter_of(host->lua)->running;
    meter_charge_effort(lua, WORK_BODIES, QUESTION_EFFORT);
    sandbox_enter_fragile(lua);
    prepare(host, (Hook)(HOOK_FIRST_PIECE + piece));
    if (other != NULL) {
        body_push(lua, other);
    }
    host->state.judgments++;
    lua_call(lua, other != NULL ? 2 : 1, 1);
    host->state.judgments--;
    double answer = lua_toboolean(lua, -1);
    if (piece >= PIECE_ORDER_FOOD) {
        answer = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    }
    if (isnan(answer)) {
        luaL_error(lua, "order.%s must return a number, not %s",
                   LIST_NAMES[piece - PIECE_ORDER_FOOD],
                   lua_type(lua, -1) == LUA_TNUMBER ? "NaN" : luaL_typename(lua, -1));
    }
    lua_pop(lua, 1);
    sandbox_leave_fragile(lua);
    return answer;
}

void host_perceive(Host *host) {
    if (host->state.lists == LISTS_UNMADE) {
        host->state.lists = LISTS_IN_THE_MAKING;
        perceive(&host->mind);
        host->state.lists = LISTS_MADE;
    }
}

/* ---- Events */

static void set_integer(lua_State *lua, const char *name, lua_Integer value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

static void set_boolean(lua_State *lua, const char *name, bool value) {
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, name);
}

static void set_blocker(lua_State *lua, const Mind *mind) {
    const Blocker *blocker = &mind->events->blocker;
    const char *what = blocker->kind == BLOCKER_WALL ? "wall" : "body";
    if (blocker->kind == BLOCKER_TERRAIN) {
        what = TERRAIN_NAMES[world_terrain(mind->turn->world, cell_center(blocker->cell))];
    }
    lua_pushstring(lua, what);
    lua_setfield(lua, -2, "blocked_by");
    body_push(lua, turn_look_up(mind->turn, blocker->body));
    lua_setfield(lua, -2, "blocker");
}

typedef struct {
    bool has_ended, has_arrived;
    MoveOrder order;
} MoveNews;

/* The steps of a go_to are no news: it is told of once, as a whole. */
static MoveNews gather_move_news(Mind *mind) {
    const Events *events = mind->events;
    MoveNews news = {.has_arrived = events_have(events, EVENT_ARRIVED), .order = events->move};
    news.has_ended = is_on_scripted_walk(mind)
                         ? scripted_walk_conclude(mind, &news.order, &news.has_arrived)
                         : events_have(events, EVENT_ARRIVED | EVENT_BLOCKED);
    return news;
}

static void tell_of_move(Host *host, const MoveNews *news) {
    lua_State *lua = host->state.lua;
    if (!news->has_ended || !prepare(host, HOOK_ON_MOVE_DONE)) {
        return;
    }
    lua_newtable(lua);
    set_integer(lua, "x", news->order.destination.x);
    set_integer(lua, "y", news->order.destination.y);
    set_integer(lua, "speed", news->order.speed);
    set_boolean(lua, "arrived", news->has_arrived);
    if (!news->has_arrived && events_have(host->mind.events, EVENT_BLOCKED)) {
        set_blocker(lua, &host->mind);
    }
    lua_call(lua, 2, 0);
}

/* Prepares the hook with a table for the event, if that has happened. */
static bool prepare_report(Host *host, Hook hook, Event event, TargetOrder order) {
    lua_State *lua = host->state.lua;
    if (!events_have(host->mind.events, event) || !prepare(host, hook)) {
        return false;
    }
    lua_newtable(lua);
    set_integer(lua, "target_id", order.target);
    body_push(lua, turn_look_up(host->mind.turn, order.target));
    lua_setfield(lua, -2, "target");
    return true;
}

static void tell_of_attack_and_bite(Host *host) {
    lua_State *lua = host->state.lua;
    const Events *events = host->mind.events;
    if (prepare_report(host, HOOK_ON_ATTACK_DONE, EVENT_ATTACK_DONE, events->attack)) {
        set_integer(lua, "damage", events->damage);
        set_boolean(lua, "killed", events_have(events, EVENT_TARGET_KILLED));
        set_boolean(lua, "escaped", events_have(events, EVENT_TARGET_ESCAPED));
        lua_call(lua, 2, 0);
    }
    if (prepare_report(host, HOOK_ON_EAT_DONE, EVENT_EAT_DONE, events->bite)) {
        set_boolean(lua, "gone", events_have(events, EVENT_FOOD_GONE));
        lua_call(lua, 2, 0);
    }
}

static void push_dna(lua_State *lua, const Turn *turn) {
    size_t size = 0;
    const char *dna = turn_dna(turn, &size);
    if (size == 0) {
        lua_pushnil(lua);
    } else if (!unpack_value(lua, dna, size)) {
        lua_pushlstring(lua, dna, strnlen(dna, size));
    }
}

static void tell_of_life(Host *host) {
    const Events *events = host->mind.events;
    if (events_have(events, EVENT_TELEPORTED)) {
        tell(host, HOOK_ON_TELEPORTED);
    }
    if (events_have(events, EVENT_GAVE_BIRTH)) {
        tell(host, HOOK_ON_GAVE_BIRTH);
    }
    if (events_have(events, EVENT_BORN) && prepare(host, HOOK_ON_BORN)) {
        push_dna(host->state.lua, host->mind.turn);
        lua_call(host->state.lua, 2, 0);
    }
}

/* Camouflage hides no attacker, but one that has left the world goes untold. */
static void tell_of_attackers(Host *host) {
    lua_State *lua = host->state.lua;
    const Mind *mind = &host->mind;
    if (prepare_report(host, HOOK_ON_DEFENSE_DONE, EVENT_DEFENSE_DONE, mind->events->defense)) {
        lua_call(lua, 2, 0);
    }
    for (int32_t i = 0; host_has(host, HOOK_ON_ATTACKED) && i < mind->events->attacker_count; i++) {
        const Body *attacker = bodies_find_near(mind->turn->world, mind->self, ATTACKER_GAP,
                                                mind->events->attackers[i]);
        if (attacker != NULL) {
            prepare(host, HOOK_ON_ATTACKED);
            body_push(lua, attacker);
            lua_call(lua, 2, 0);
        }
    }
}

/* ---- The turn */

/* New code sets the animal up again, since it may count on other things in its memory. */
static void set_up_if_new(Host *host) {
    const uint32_t code = (uint32_t)host->mind.species->brain.fingerprint | 1;
    if (host_has(host, HOOK_ON_SETUP) && host->mind.notes.set_up_by != code) {
        host->mind.notes.set_up_by = code;
        tell(host, HOOK_ON_SETUP);
    }
}

static void decide(Host *host) {
    if (prepare(host, HOOK_THINK)) {
        lua_call(host->state.lua, 1, 0);
    } else if (!is_on_scripted_walk(&host->mind)) {
        host_perceive(host);
        instinct_decide(&host->mind);
        host->state.instinct_leads = true;
    }
}

static void pack_memory(Host *host) {
    TurnState *state = &host->state;
    lua_State *lua = state->lua;
    state->line = state->memory_line;
    if (state->knows_work_left) {
        planning_allow_for_memory(lua);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, host->cached[CACHED_MEMORY]);
    state->memory = pack_value(lua, -1, "me.memory");
    if (state->memory.has_overflowed) {
        luaL_error(lua, "me.memory holds more than the limit of %d bytes", TURN_MAX_MEMORY);
    }
}

static int run_turn(lua_State *lua) {
    Host *host = host_of(lua);
    host->state.lua = lua;
    const MoveNews move_news = gather_move_news(&host->mind);
    set_up_if_new(host);
    tell(host, HOOK_ON_TURN_START);
    tell_of_move(host, &move_news);
    tell_of_attack_and_bite(host);
    tell_of_life(host);
    tell_of_attackers(host);
    decide(host);
    tell(host, HOOK_ON_TURN_END);
    if (host->state.is_cached[CACHED_MEMORY]) {
        pack_memory(host);
    }
    return 0;
}

static void begin(Host *host, Turn *turn) {
    awaken(&host->mind, turn);
    host->mind.overrides = (Overrides){host->given_hooks >> HOOK_FIRST_PIECE, ask, host};
    host->state = (TurnState){.line = 1};
    *host->me.seen = (BodySnapshot){*turn->self, turn->world->tick, turn->self};
    meter_of(host->lua)->turn = turn;
}

static void commit(Host *host) {
    Mind *mind = &host->mind;
    const TurnState *state = &host->state;
    scripted_walk_steer(mind);
    if (!state->instinct_leads) {
        turn_set_activity(mind->turn, apparent_activity(mind));
    }
    if (state->is_cached[CACHED_MEMORY]) {
        turn_remember(mind->turn, state->memory.data, state->memory.size);
    }
    memorize(mind);
}

/* Nothing of this turn stays alive in the state, to weigh on the next animal's. */
static bool tidy_up(Host *host, Fault *fault) {
    lua_settop(host->lua, 0);
    for (CachedTable cached = 0; cached < CACHED_COUNT; cached++) {
        if (host->state.is_cached[cached]) {
            lua_pushboolean(host->lua, false);
            lua_rawseti(host->lua, LUA_REGISTRYINDEX, host->cached[cached]);
        }
    }
    return sharing_restore(host->lua, &host->shared, host->source, fault);
}

bool host_take_turn(Host *host, Turn *turn, Fault *fault) {
    begin(host, turn);
    lua_pushcfunction(host->lua, run_turn);
    const bool has_run = sandbox_call(host->lua, 0, fault);
    Fault second_fault;
    if (tidy_up(host, has_run ? fault : &second_fault) && has_run) {
        commit(host);
        return true;
    }
    fault->line = fault->line > 0 ? fault->line : host->state.line;
    forget_turn(&host->mind);
    return false;
}
