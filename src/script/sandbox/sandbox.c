#include "script/sandbox/sandbox.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "base/message.h"
#include "platform/c_locale.h"
#include "script/meter/instrument.h"
#include "script/meter/meter.h"
#include "script/meter/probes.h"
#include "script/meter/table_writes.h"
#include "script/sandbox/class_hints.h"
#include "script/sandbox/errors.h"
#include "script/sandbox/library.h"
#include "script/sandbox/metatables.h"
#include "script/sandbox/operators.h"

#include <inttypes.h>
#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

static const char *const ADVICE_ON_WORK[WORK_COUNT] = {
    [WORK_TABLES] =
        N_("most went on reading and writing tables: use fewer entries, or lists from 1 on"),
    [WORK_NEW_OBJECTS] =
        N_("most went on making tables, functions and variables: make fewer, or use them again"),
    [WORK_TEXTS] = N_("most went on making and reading texts: make fewer, and as keys use numbers, "
                      "such as y * 1000 + x"),
    [WORK_COMPARING] = N_("most went on comparing: compare less often, or shorter texts"),
    [WORK_MATH] = N_(
        "most went on math functions, powers and remainders: keep results that are needed again"),
    [WORK_CALLS] = N_("most went on calls: make fewer, or pass fewer values"),
    [WORK_ERRORS] = N_("most went on errors and unknown names: test for a problem instead of "
                       "catching it with pcall"),
    [WORK_BODIES] =
        N_("most went on bodies' fields and me's methods: keep their answers in local variables"),
    [WORK_STEERING] =
        N_("most went on finding ways: call next_corner and the instinct's parts less often"),
};

static const char *advice_on_effort(const CallUsage *call) {
    Work costliest = 0;
    for (Work work = 0; work < WORK_COUNT; work++) {
        costliest = call->effort_on[work] > call->effort_on[costliest] ? work : costliest;
    }
    return _(ADVICE_ON_WORK[costliest]);
}

void sandbox_enter_fragile(lua_State *lua) {
    meter_of(lua)->call.fragile_depth++;
}

void sandbox_leave_fragile(lua_State *lua) {
    meter_of(lua)->call.fragile_depth--;
}

/* Stops the meter. Pops the error, if the status tells of one. */
static bool succeeded(lua_State *lua, int status, Fault *fault) {
    Meter *meter = meter_of(lua);
    meter->is_running = false;
    if (status == LUA_OK) {
        return true;
    }
    fault->traceback = meter->call.traceback;
    traceback_add_stack(&fault->traceback, lua);
    const int32_t innermost = fault->traceback.count > 0 ? fault->traceback.levels[0].line : 0;
    fault->line = meter->call.limit_line > 0 ? meter->call.limit_line : innermost;
    if (meter->call.limit == LIMIT_INSTRUCTIONS) {
        error_set(&fault->cause,
                  _("this takes more than the limit of %" PRId64
                    " instructions: is there too much to do at once, or an endless loop?"),
                  meter->budget.instructions);
    } else if (meter->call.limit == LIMIT_EFFORT) {
        /* Translators: %s is a whole clause, which starts with "most went on". */
        error_set(&fault->cause, _("slow operations take more than the limit of effort; %s"),
                  advice_on_effort(&meter->call));
    } else if (meter->call.limit == LIMIT_TIME) {
        error_set(&fault->cause,
                  _("this takes more than the limit of %g seconds: is there too much to do at "
                    "once, or an endless loop?"),
                  meter->budget.seconds);
    } else if (meter->call.limit == LIMIT_DEPTH) {
        error_set(&fault->cause,
                  _("calls go over %d deep: does a function call itself without end?"),
                  meter->budget.depth);
    } else if (meter->call.limit == LIMIT_STRING) {
        error_set(&fault->cause, _("a text is longer than the limit of %d bytes"),
                  SANDBOX_MAX_STRING);
    } else if (status == LUA_ERRMEM) {
        error_set(&fault->cause, _("this needs more than the limit of %zu MiB of memory"),
                  meter->budget.bytes >> 20);
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        error_explain(error_strip_place(lua_tostring(lua, -1), &fault->line), &fault->cause);
        class_hint_add(&fault->cause);
    } else {
        error_set(&fault->cause, _("an error was raised without a message"));
    }
    lua_pop(lua, 1);
    return false;
}

static void replace_worker(lua_State *lua) {
    Meter *meter = meter_of(lua);
    meter->running = meter->worker = lua_newthread(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, meter);
}

/* Lua makes a table when it first builds a long text. No call may be charged for being first. */
static void prepare_buffers(lua_State *lua) {
    luaL_Buffer buffer;
    luaL_buffinitsize(lua, &buffer, SANDBOX_MAX_STRING);
    luaL_pushresult(&buffer);
    lua_pop(lua, 1);
}

lua_State *sandbox_open(Budget budget) {
    Meter *meter = memory_allocate(1, sizeof *meter);
    meter->budget = budget;
    meter->spacing.state = (uintptr_t)meter;
    meter->key_secret = (uint32_t)dice_next(&meter->spacing);
    lua_State *lua = lua_newstate(meter_allocate, meter);
    *(Meter **)lua_getextraspace(lua) = meter; /* coroutines made later inherit it */
    prepare_buffers(lua);
    table_writes_install(lua);
    metatables_install(lua);
    library_install(lua);
    replace_worker(lua);
    return lua;
}

void sandbox_close(lua_State *lua) {
    if (lua != NULL) {
        Meter *meter = meter_of(lua);
        lua_close(lua);
        free(meter);
    }
}

void sandbox_rebudget(lua_State *lua, Budget budget) {
    replace_worker(lua);
    lua_gc(lua, LUA_GCCOLLECT);
    meter_of(lua)->budget = budget;
}

static bool load(lua_State *lua, const char *source, Fault *fault) {
    const CLocale locale = c_locale_enter();
    meter_start(lua);
    const int status = luaL_loadbufferx(lua, source, strlen(source), "=" CHUNK_NAME, "t");
    c_locale_leave(locale);
    return succeeded(lua, status, fault);
}

static int append_to_chunk(lua_State *lua, const void *bytes, size_t size, void *chunk) {
    (void)lua;
    wire_write(chunk, bytes, size);
    return 0;
}

/* Replaces the function on top with one that calls the probes. It pops it on failure. */
static bool add_probes(lua_State *lua, Fault *fault) {
    WireWriter plain = {0};
    WireWriter probed = {0};
    lua_dump(lua, append_to_chunk, &plain, false);
    lua_pop(lua, 1);
    Bytecode bytecode = bytecode_read(plain.data, plain.size);
    const int first_probe = bytecode.main.upvalues.count + 1;
    bool ok = instrument_function(&bytecode.main, fault);
    if (ok) {
        Meter *meter = meter_of(lua);
        meter->costliest_error =
            int_max(meter->costliest_error, instrument_costliest_error(&bytecode.main));
        bytecode_write(&bytecode, &probed);
        ok = succeeded(
            lua, luaL_loadbufferx(lua, (const char *)probed.data, probed.size, "=" CHUNK_NAME, "b"),
            fault);
    }
    for (int probe = 0; ok && probe < PROBE_COUNT; probe++) {
        lua_pushcfunction(lua, PROBES[probe]);
        lua_setupvalue(lua, -2, first_probe + probe);
    }
    bytecode_destroy(&bytecode);
    free(plain.data);
    free(probed.data);
    return ok;
}

bool sandbox_check_syntax(lua_State *lua, const char *source, Fault *fault) {
    const bool ok = load(lua, source, fault);
    lua_pop(lua, ok ? 1 : 0);
    return ok;
}

bool sandbox_compile(lua_State *lua, const char *source, Fault *fault) {
    char *rewritten =
        sandbox_check_syntax(lua, source, fault) ? operators_rewrite(source, fault) : NULL;
    const bool ok = rewritten != NULL && load(lua, rewritten, fault) && add_probes(lua, fault);
    free(rewritten);
    if (ok) {
        lua_call(lua, operators_push(lua), 1);
    }
    return ok;
}

static int push_text(lua_State *lua) {
    library_push_text(lua, 1);
    return 1;
}

/* Replaces an error that is an object with what its __tostring says, on what is left of the budget.
 * That takes another coroutine, since the worker's stack must stay as it is. */
static void describe_error(lua_State *lua) {
    Meter *meter = meter_of(lua);
    meter->is_running = false;
    lua_xmove(meter->worker, lua, 1);
    if (meter->call.limit == LIMIT_NONE && metamethod_exists(lua, -1, "__tostring")) {
        lua_State *helper = meter->running = lua_newthread(lua);
        lua_pushcfunction(helper, push_text);
        lua_pushvalue(lua, -2);
        lua_xmove(lua, helper, 1);
        meter_watch(helper);
        meter->is_running = true;
        int result_count = 0;
        const bool has_text = lua_resume(helper, NULL, 1, &result_count) == LUA_OK;
        meter->is_running = false;
        if (has_text) {
            lua_xmove(helper, lua, 1);
            lua_replace(lua, -3);
        }
        lua_pop(lua, 1);
    }
    lua_xmove(lua, meter->worker, 1);
}

bool sandbox_call(lua_State *lua, int argument_count, Fault *fault) {
    Meter *meter = meter_of(lua);
    lua_State *worker = meter->worker;
    lua_xmove(lua, worker, 1 + argument_count);
    const CLocale locale = c_locale_enter();
    meter_start(lua);
    int result_count = 0;
    const int status = lua_resume(worker, NULL, argument_count, &result_count);
    if (status == LUA_ERRRUN) {
        describe_error(lua);
    }
    c_locale_leave(locale);
    if (!succeeded(worker, status, fault)) {
        lua_resetthread(worker); /* frees any half-made text, which the collector does not weigh */
        replace_worker(lua);
        return false;
    }
    lua_settop(worker, 1);
    lua_xmove(worker, lua, 1);
    return true;
}
