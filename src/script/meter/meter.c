#include "script/meter/meter.h"

#include "base/memory.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRING_OVERHEAD = 64, /* more than Lua adds to a string's bytes */
    /* Lua shares short strings, so whether one is allocated depends on the state's past. */
    SMALLEST_CHARGED_STRING = 256,
    STRING_BYTES_PER_INSTRUCTION = 32,
    STRING_BYTES_PER_EFFORT = 6, /* to make it, and perhaps to hash it */
    OBJECT_EFFORT = 25,          /* to make it, and later to collect it */
    UPVALUE_TYPE = LUA_NUMTYPES, /* as Lua tells it to an allocator */
    MOST_REFUSALS = 20,          /* in one call; each makes Lua collect all its garbage */
};

/* An allocator cannot raise an error, so an overrun waits for the next charge. */
static void charge_for_object(Meter *meter, size_t type, size_t size) {
    if (type == LUA_TSTRING && size >= SMALLEST_CHARGED_STRING) {
        meter->call.instructions_left -= (int64_t)(size / STRING_BYTES_PER_INSTRUCTION);
        meter_add_effort(meter, WORK_TEXTS, (int64_t)(size / STRING_BYTES_PER_EFFORT));
    } else if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == UPVALUE_TYPE) {
        meter_add_effort(meter, WORK_NEW_OBJECTS, OBJECT_EFFORT);
    }
}

static bool may_grow(Meter *meter, size_t growth, size_t type) {
    if (type == LUA_TSTRING && growth > SANDBOX_MAX_STRING + STRING_OVERHEAD) {
        meter->call.limit = LIMIT_STRING;
        return false;
    }
    const size_t most = meter->budget.bytes;
    if (most > 0 &&
        (growth > most || meter->bytes + growth > most || meter->call.refusals > MOST_REFUSALS)) {
        meter->call.refusals++;
        return false;
    }
    charge_for_object(meter, type, growth);
    return true;
}

/* Lua finds a table or function among keys by the remainder of its address. If they lay evenly
 * spaced, a script could pick those that share one. No script can see an address. */
static size_t padding(Meter *meter) {
    enum { BLOCK_ALIGNMENT = 16 };
    return dice_next(&meter->spacing) & BLOCK_ALIGNMENT;
}

static void *new_block(Meter *meter, size_t type, size_t size) {
    if (type == LUA_TTABLE) {
        char *block = memory_or_exit(malloc(size + sizeof(TableNotes) + padding(meter)));
        meter->table_bytes = size;
        memcpy(block + size, &(TableNotes){.serial = ++meter->last_serial}, sizeof(TableNotes));
        return block;
    }
    if (type == LUA_TUSERDATA) {
        const uint64_t serial = ++meter->last_serial;
        char *block = memory_or_exit(malloc(size + sizeof serial));
        memcpy(block + size, &serial, sizeof serial);
        return block;
    }
    return memory_or_exit(malloc(type == LUA_TFUNCTION ? size + padding(meter) : size));
}

uint64_t meter_serial(lua_State *lua, int slot) {
    if (lua_istable(lua, slot)) {
        return table_notes(lua, slot)->serial;
    }
    uint64_t serial = 0; /* a userdata's own bytes end Lua's part of the block */
    memcpy(&serial, (char *)lua_touserdata(lua, slot) + lua_rawlen(lua, slot), sizeof serial);
    return serial;
}

/* For a new block, Lua passes the type of the object in place of the old size. */
void *meter_allocate(void *context, void *block, size_t old_size, size_t size) {
    Meter *meter = context;
    const size_t held = block != NULL ? old_size : 0;
    const size_t others = meter->bytes - held;
    if (size == 0) {
        free(block);
        meter->bytes = others;
        return NULL;
    }
    if (meter->is_running && size > held &&
        !may_grow(meter, size - held, block == NULL ? old_size : LUA_TNIL)) {
        return NULL;
    }
    meter->bytes = others + size;
    meter->bytes_requested += size;
    return block != NULL ? memory_or_exit(realloc(block, size)) : new_block(meter, old_size, size);
}

void meter_stop_at(lua_State *lua, Limit limit) {
    Meter *meter = meter_of(lua);
    meter->call.limit = limit;
    meter->call.limit_line = meter_line(lua);
    lua_pushnil(lua);
    lua_error(lua);
}

static void check_limits(lua_State *lua, lua_Debug *unused) {
    (void)unused;
    Meter *meter = meter_of(lua);
    meter->call.effort_left -= INSTRUCTIONS_PER_HOOK; /* which is no kind of slow work */
    meter_spend(lua, WORK_COMPARING, INSTRUCTIONS_PER_HOOK,
                (int64_t)INSTRUCTIONS_PER_HOOK * meter->call.surcharge);
    lua_Debug frame;
    if (lua_getstack(lua, meter->budget.depth, &frame)) {
        meter_stop_at(lua, LIMIT_DEPTH);
    }
    if (meter->budget.seconds > 0 && clock_seconds() > meter->call.deadline) {
        meter_stop_at(lua, LIMIT_TIME);
    }
}

void meter_watch(lua_State *coroutine) {
    lua_sethook(coroutine, check_limits, LUA_MASKCOUNT, INSTRUCTIONS_PER_HOOK);
}

void meter_start(lua_State *lua) {
    Meter *meter = meter_of(lua);
    const Budget *budget = &meter->budget;
    const int64_t most = INT64_MAX / EFFORT_PER_INSTRUCTION;
    const int64_t instructions = budget->instructions < most ? budget->instructions : most;
    meter->call = (CallUsage){
        .instructions_left = instructions,
        .effort_left = EFFORT_PER_INSTRUCTION * instructions,
        .deadline = budget->seconds > 0 ? clock_seconds() + budget->seconds : 0,
    };
    meter->is_running = true;
    meter_watch(meter->worker);
}

int32_t meter_line(lua_State *lua) {
    lua_Debug frame = {.currentline = 0};
    for (int level = 0; frame.currentline <= 0 && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "l", &frame);
    }
    return frame.currentline > 0 ? frame.currentline : 0;
}
