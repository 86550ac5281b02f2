/* `me`: the animal's own body, with more to read, and its methods. */
#include "mind/scripted_walk.h"
#include "script/brain/host_planning.h"
#include "script/meter/prices.h"

#include <string.h>

enum { ASSIGNMENT_EFFORT = 40 };

/* False if this turn has not made it yet. */
static bool push_cached(lua_State *lua, CachedTable cached) {
    const Host *host = host_of(lua);
    if (host->state.is_cached[cached]) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, host->cached[cached]);
    }
    return host->state.is_cached[cached];
}

/* The value on top, which stays there. */
static void cache(lua_State *lua, CachedTable cached) {
    Host *host = host_of(lua);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, host->cached[cached]);
    host->state.is_cached[cached] = true;
    if (cached == CACHED_MEMORY) {
        host->state.memory_line = meter_line(lua);
    }
}

/* What a brain of another kind left there counts as nothing. */
static void push_memory(lua_State *lua, const Mind *mind) {
    if (push_cached(lua, CACHED_MEMORY)) {
        return;
    }
    size_t size = 0;
    const void *data = turn_memory(mind->turn, &size);
    if (!unpack_value(lua, data, size) || !lua_istable(lua, -1)) {
        lua_newtable(lua);
    }
    cache(lua, CACHED_MEMORY);
}

static void push_list(lua_State *lua, const Mind *mind, ListKind kind) {
    if (push_cached(lua, (CachedTable)kind)) {
        return;
    }
    if (host_of(lua)->state.lists == LISTS_IN_THE_MAKING) {
        luaL_error(lua, "me.%s is still being made: a test or an order can use me:scan()",
                   LIST_NAMES[kind]);
    }
    host_perceive(host_of(lua));
    const SightingList *list = &mind->lists[kind];
    lua_createtable(lua, list->count, 0);
    for (int32_t i = 0; i < list->count; i++) {
        body_push(lua, list->items[i]->body);
        lua_rawseti(lua, -2, i + 1);
    }
    cache(lua, (CachedTable)kind);
}

static void push_breed_refusal(lua_State *lua, const Mind *mind) {
    const Refusal refusal = turn_breed_refusal(mind->turn);
    lua_pushstring(lua, refusal != ACCEPTED ? REFUSAL_REASONS[refusal] : NULL);
}

static SoilSample soil_here(const Mind *mind) {
    return turn_soil(mind->turn, mind->self->position);
}

static void push_web(lua_State *lua, const Mind *mind, bool is_x) {
    Point center;
    const bool has_web = turn_web(mind->turn, &center);
    push_integer_if(lua, has_web, is_x ? center.x : center.y);
}

#define ME_FIELDS(FIELD)                                                                         \
    FIELD(memory, push_memory(lua, mind))                                                        \
    FIELD(food, push_list(lua, mind, LIST_FOOD))                                                 \
    FIELD(threats, push_list(lua, mind, LIST_THREATS))                                           \
    FIELD(prey, push_list(lua, mind, LIST_PREY))                                                 \
    FIELD(moving, lua_pushboolean(lua, is_on_scripted_walk(mind) || turn_is_moving(mind->turn))) \
    FIELD(can_breed, lua_pushboolean(lua, turn_can_breed(mind->turn)))                           \
    FIELD(breed_refusal, push_breed_refusal(lua, mind))                                          \
    FIELD(tick, lua_pushinteger(lua, mind->turn->world->tick))                                   \
    FIELD(work_left, lua_pushinteger(lua, planning_work_left(lua)))                              \
    FIELD(day, lua_pushinteger(lua, turn_sky(mind->turn).day))                                   \
    FIELD(hour, lua_pushnumber(lua, turn_sky(mind->turn).hour))                                  \
    FIELD(night, lua_pushboolean(lua, turn_sky(mind->turn).is_night))                            \
    FIELD(season, lua_pushstring(lua, SEASON_NAMES[turn_sky(mind->turn).season]))                \
    FIELD(weather, lua_pushstring(lua, WEATHER_NAMES[turn_sky(mind->turn).weather]))             \
    FIELD(bedtime, lua_pushboolean(lua, turn_is_bedtime(mind->turn)))                            \
    FIELD(moisture, lua_pushinteger(lua, soil_here(mind).moisture))                              \
    FIELD(litter, lua_pushinteger(lua, soil_here(mind).litter))                                  \
    FIELD(richness, lua_pushinteger(lua, soil_here(mind).richness))                              \
    FIELD(web_x, push_web(lua, mind, true))                                                      \
    FIELD(web_y, push_web(lua, mind, false))                                                     \
    FIELD(world_width, lua_pushinteger(lua, turn_world_size(mind->turn).x))                      \
    FIELD(world_height, lua_pushinteger(lua, turn_world_size(mind->turn).y))                     \
    FIELD(world_wraps, lua_pushboolean(lua, mind->land.space->wraps))

typedef enum { ME_FIELDS(FIELD_AS_NUMBER) } Field;
static const char *const FIELD_NAMES[] = {ME_FIELDS(FIELD_AS_NAME)};

static void push_field(lua_State *lua, Field field) {
    const Mind *mind = &host_of(lua)->mind;
    switch (field) { ME_FIELDS(FIELD_AS_CASE) }
}

static int refuse_name(lua_State *lua) {
    const int32_t count = BODY_FIELD_COUNT + COUNT_OF(FIELD_NAMES) + METHOD_COUNT;
    const char **names = (const char **)lua_newuserdatauv(lua, (size_t)count * sizeof *names, 0);
    memory_copy((void *)names, BODY_FIELD_NAMES, BODY_FIELD_COUNT, sizeof *names);
    memory_copy((void *)(names + BODY_FIELD_COUNT), FIELD_NAMES, COUNT_OF(FIELD_NAMES),
                sizeof *names);
    for (int32_t i = 0; i < METHOD_COUNT; i++) {
        names[count - 1 - i] = METHODS[i].name;
    }
    return body_refuse_name(lua, "me", names, count);
}

/* Its own fields are numbered after a body's. */
static int index_me(lua_State *lua) {
    meter_charge_effort(lua, WORK_BODIES, FIELD_EFFORT);
    lua_pushvalue(lua, 2);
    const int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TNIL) {
        return refuse_name(lua);
    }
    if (type == LUA_TNUMBER) {
        const int32_t field = (int32_t)lua_tointeger(lua, -1);
        if (field < BODY_FIELD_COUNT) {
            body_push_field(lua, lua_touserdata(lua, 1), field);
        } else {
            push_field(lua, (Field)(field - BODY_FIELD_COUNT));
        }
    }
    return 1;
}

static int assign_to_me(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 2);
    if (strstr(name, "antenna") != NULL) {
        return luaL_error(lua, "me.%s cannot be set: call me:set_antennas(left, right)", name);
    }
    if (strcmp(name, "memory") != 0) {
        return luaL_error(lua, "me.%s cannot be set: to keep a value, use me.memory.%s", name,
                          name);
    }
    if (!lua_istable(lua, 3)) {
        return luaL_error(lua, "me.memory must be a table, not a %s", luaL_typename(lua, 3));
    }
    meter_charge_effort(lua, WORK_BODIES, ASSIGNMENT_EFFORT);
    cache(lua, CACHED_MEMORY);
    return 0;
}

static Host *check_caller(lua_State *lua, const char *name) {
    Host *host = host_of(lua);
    if (lua_touserdata(lua, 1) != host->me.seen) {
        luaL_error(lua, "write me:%s(...), with a colon", name);
    }
    return host;
}

/* Any but the slightest of methods may go through the bodies around. */
static int32_t price_of_survey(const Host *host) {
    return host->mind.turn->survey.count / 4;
}

static int call_method(lua_State *lua) {
    const Method *method = &METHODS[lua_tointeger(lua, lua_upvalueindex(1))];
    Host *host = check_caller(lua, method->name);
    if (method->kind == METHOD_ACTS && host->state.judgments > 0) {
        return luaL_error(lua,
                          "a test, wish or order only answers: call me:%s in think or an event",
                          method->name);
    }
    meter_charge(lua, method->charge == PART_CHARGE ? WORK_STEERING : WORK_BODIES, method->charge);
    meter_charge_effort(lua, WORK_BODIES,
                        3 * PRICE_OF_A_C_CALL + (method->charge > 0 ? price_of_survey(host) : 0));
    return method->call(lua, &host->mind);
}

static int call_judgment(lua_State *lua) {
    const Hook hook = (Hook)lua_tointeger(lua, lua_upvalueindex(1));
    Host *host = check_caller(lua, HOOK_NAMES[hook]);
    meter_charge_effort(lua, WORK_BODIES, 3 * PRICE_OF_A_C_CALL + price_of_survey(host));
    return me_judge(lua, &host->mind, (Piece)(hook - HOOK_FIRST_PIECE));
}

/* To the table on top. */
static void add_method(lua_State *lua, const char *name, lua_CFunction call, int32_t number) {
    lua_pushinteger(lua, number);
    lua_pushcclosure(lua, call, 1);
    lua_setfield(lua, -2, name);
}

void me_install(Host *host) {
    lua_State *lua = host->lua;
    host->me.seen = lua_newuserdatauv(lua, sizeof(BodySnapshot), 0);
    body_push_metatable(lua, index_me, assign_to_me);
    for (int32_t i = 0; i < COUNT_OF(FIELD_NAMES); i++) {
        lua_pushinteger(lua, BODY_FIELD_COUNT + i);
        lua_setfield(lua, -2, FIELD_NAMES[i]);
    }
    for (int32_t i = 0; i < METHOD_COUNT; i++) {
        add_method(lua, METHODS[i].name, call_method, i);
    }
    for (int32_t hook = HOOK_FIRST_PIECE; hook < HOOK_FIRST_ORDER; hook++) {
        add_method(lua, HOOK_NAMES[hook], call_judgment, hook);
    }
    lua_pop(lua, 1);
    lua_setmetatable(lua, -2);
    host->me.reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    for (CachedTable cached = 0; cached < CACHED_COUNT; cached++) {
        lua_pushboolean(lua, false);
        host->cached[cached] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
}
