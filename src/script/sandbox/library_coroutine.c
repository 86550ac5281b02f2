/* Coroutines, which all spend from the budget of the call that runs them. To the script, the worker
 * is the main thread. None outlives its call, since neither a memory nor a frozen file takes one.
 */
#include "script/meter/prices.h"
#include "script/sandbox/library.h"

#include <lualib.h>

enum {
    CREATION_EFFORT = 2 * INSTRUCTIONS_PER_HOOK,
    SWITCH_EFFORT = 25,
    LEVEL_EFFORT = 15, /* of a traceback */
    SPARE_SLOTS = 4,
    /* Lua forgets how deep the C stack is when it closes a coroutine, so each may use it anew. */
    MOST_CLOSING = 3,
};

typedef enum { RUNNING, SUSPENDED, NORMAL, DEAD } Status;

static const char *const STATUS_NAMES[] = {"running", "suspended", "normal", "dead"};

static Status status_of(lua_State *lua, lua_State *coroutine) {
    if (coroutine == lua) {
        return RUNNING;
    }
    if (lua_status(coroutine) != LUA_OK) {
        return lua_status(coroutine) == LUA_YIELD ? SUSPENDED : DEAD;
    }
    lua_Debug frame;
    if (lua_getstack(coroutine, 0, &frame)) {
        return NORMAL;
    }
    return lua_gettop(coroutine) > 0 ? SUSPENDED : DEAD;
}

static lua_State *coroutine_at(lua_State *lua, int slot) {
    luaL_argexpected(lua, lua_isthread(lua, slot), slot, "coroutine");
    return lua_tothread(lua, slot);
}

static void hand_over(lua_State *from, lua_State *to, int count) {
    lua_State *running = meter_of(from)->running;
    meter_spend(running, WORK_CALLS, count, SWITCH_EFFORT + count);
    price_charge_results(running, count);
    if (!lua_checkstack(to, count + SPARE_SLOTS)) {
        luaL_error(running, "too many values pass between coroutines");
    }
    lua_xmove(from, to, count);
}

/* Returns what `come_back` needs. */
static int32_t enter(lua_State *coroutine) {
    Meter *meter = meter_of(coroutine);
    const int32_t fragile_depth = meter->call.fragile_depth;
    meter->call.fragile_depth = 0;
    meter->running = coroutine;
    return fragile_depth;
}

/* False if the coroutine has failed, and then it pushes the error. What no pcall may catch is
 * raised again here, even if a __close has yielded meanwhile. */
static bool come_back(lua_State *lua, lua_State *coroutine, int status, int32_t fragile_depth) {
    Meter *meter = meter_of(lua);
    const bool is_broken = meter->call.fragile_depth > 0;
    meter->call.fragile_depth += fragile_depth;
    meter->running = lua;
    const bool has_failed = status != LUA_OK && status != LUA_YIELD;
    if (!has_failed && !is_broken) {
        return true;
    }
    if (meter->call.limit != LIMIT_NONE && meter->call.limit_line == 0) {
        meter->call.limit_line = meter_line(coroutine);
    }
    const int64_t depth = traceback_add_stack(&meter->call.traceback, coroutine);
    meter_add_effort(meter, WORK_ERRORS, depth * (LEVEL_EFFORT + depth / 4));
    has_failed ? lua_xmove(coroutine, lua, 1) : lua_pushnil(lua);
    library_check_catchable(lua, status, fragile_depth);
    library_charge_unseen_error(lua);
    return false;
}

enum { FAILED = -1 };

/* With so many arguments on top. Returns how many results take their place, or FAILED for an error.
 */
static int resume(lua_State *lua, lua_State *coroutine, int argument_count) {
    const Status before = status_of(lua, coroutine);
    if (before != SUSPENDED) {
        meter_charge_effort(lua, WORK_CALLS, PRICE_OF_A_NEW_TEXT);
        lua_pushfstring(lua, VERBATIM("cannot resume %s coroutine"),
                        before == DEAD ? "dead" : "non-suspended");
        return FAILED;
    }
    hand_over(lua, coroutine, argument_count);
    const int32_t fragile_depth = enter(coroutine);
    int result_count = 0;
    const int status = lua_resume(coroutine, lua, argument_count, &result_count);
    if (!come_back(lua, coroutine, status, fragile_depth)) {
        return FAILED;
    }
    hand_over(coroutine, lua, result_count);
    return result_count;
}

/* Closes its variables. False, with an error pushed, if it had failed or one of them does. */
static bool close_variables(lua_State *lua, lua_State *coroutine) {
    CallUsage *call = &meter_of(lua)->call;
    if (call->closing_depth == MOST_CLOSING) {
        luaL_error(lua, "coroutines close one another over %d deep", MOST_CLOSING);
    }
    meter_charge_effort(lua, WORK_CALLS, 2 * SWITCH_EFFORT);
    const int32_t fragile_depth = enter(coroutine);
    call->closing_depth++;
    const int status = lua_resetthread(coroutine);
    call->closing_depth--;
    return come_back(lua, coroutine, status, fragile_depth);
}

/* Its last instructions never reach the hook, so they are paid for beforehand. */
static int coroutine_create(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    meter_spend(lua, WORK_CALLS, INSTRUCTIONS_PER_HOOK, CREATION_EFFORT);
    lua_State *coroutine = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, coroutine, 1);
    return 1;
}

static int return_failure(lua_State *lua) {
    library_catch_error(lua);
    lua_pushboolean(lua, false);
    lua_insert(lua, -2);
    return 2;
}

static int coroutine_resume(lua_State *lua) {
    const int count = resume(lua, coroutine_at(lua, 1), lua_gettop(lua) - 1);
    if (count == FAILED) {
        return return_failure(lua);
    }
    lua_pushboolean(lua, true);
    lua_insert(lua, -(count + 1));
    return count + 1;
}

/* An error keeps the line on which it arose, and gets no second one. */
static int call_wrapped(lua_State *lua) {
    lua_State *coroutine = lua_tothread(lua, lua_upvalueindex(1));
    const bool could_run = status_of(lua, coroutine) == SUSPENDED;
    const int count = resume(lua, coroutine, lua_gettop(lua));
    if (count != FAILED) {
        return count;
    }
    if (!could_run) {
        return luaL_error(lua, "%s", lua_tostring(lua, -1));
    }
    if (status_of(lua, coroutine) == DEAD) {
        close_variables(lua, coroutine);
    }
    return lua_error(lua);
}

static int coroutine_wrap(lua_State *lua) {
    coroutine_create(lua);
    lua_pushcclosure(lua, call_wrapped, 1);
    return 1;
}

static int coroutine_close(lua_State *lua) {
    lua_State *coroutine = coroutine_at(lua, 1);
    const Status status = status_of(lua, coroutine);
    if (status == RUNNING || status == NORMAL) {
        return luaL_error(lua, "cannot close a %s coroutine", STATUS_NAMES[status]);
    }
    if (!close_variables(lua, coroutine)) {
        return return_failure(lua);
    }
    lua_pushboolean(lua, true);
    return 1;
}

static int coroutine_yield(lua_State *lua) {
    if (lua == meter_of(lua)->worker) {
        return luaL_error(lua,
                          "attempt to yield from outside a coroutine: a turn cannot be paused, "
                          "so keep what the next one needs in me.memory");
    }
    return lua_yield(lua, lua_gettop(lua));
}

static int coroutine_isyieldable(lua_State *lua) {
    lua_State *coroutine = lua_isnone(lua, 1) ? lua : coroutine_at(lua, 1);
    lua_pushboolean(lua, coroutine != meter_of(lua)->worker && lua_isyieldable(coroutine));
    return 1;
}

static int coroutine_running(lua_State *lua) {
    lua_pushthread(lua);
    lua_pushboolean(lua, lua == meter_of(lua)->worker);
    return 2;
}

static int coroutine_status(lua_State *lua) {
    lua_pushstring(lua, STATUS_NAMES[status_of(lua, coroutine_at(lua, 1))]);
    return 1;
}

const Library COROUTINE_LIBRARY = {
    "coroutine",
    luaopen_coroutine,
    WORK_CALLS,
    (const char *const[]){NULL},
    (const LibraryFunction[]){
        {"close", coroutine_close, ".", 0},
        {"create", coroutine_create, ".", 0},
        {"isyieldable", coroutine_isyieldable, ".", 2},
        {"resume", coroutine_resume, ".", 0},
        {"running", coroutine_running, ".", 2},
        {"status", coroutine_status, ".", 4},
        {"wrap", coroutine_wrap, ".", 0},
        {"yield", coroutine_yield, ".", 0},
        {0},
    },
};
