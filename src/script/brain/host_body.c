/* What Lua can read of a body. */
#include "base/elementary.h"
#include "base/words.h"
#include "script/brain/hooks.h"
#include "script/brain/host.h"
#include "script/meter/prices.h"
#include "sim/rules/anatomy.h"

#include <math.h>
#include <string.h>

enum { HEADING_EFFORT = 25, TRAITS_EFFORT = 70, NAMING_EFFORT = 80 };

static const char *const ENERGY_STATE_NAMES[] = {"dead", "starving", "hungry", "normal", "full"};

/* Never by lua_pushstring, whose cache would make the turn's cost depend on earlier turns. */
static void push_species(lua_State *lua, const Mind *mind, const Body *body) {
    const char *name = mind->turn->world->species.items[body->species].name;
    lua_pushlstring(lua, name, strlen(name));
}

static void push_heading(lua_State *lua, const Body *body) {
    meter_charge_effort(lua, WORK_BODIES, HEADING_EFFORT);
    lua_pushnumber(lua, elementary_atan2(body->heading.y, body->heading.x));
}

static void push_traits(lua_State *lua, const Body *body) {
    meter_charge_effort(lua, WORK_BODIES, TRAITS_EFFORT);
    lua_createtable(lua, 0, TRAIT_COUNT);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        lua_pushinteger(lua, body->traits[trait]);
        lua_setfield(lua, -2, TRAIT_NAMES[trait]);
    }
}

void push_integer_if(lua_State *lua, bool is_there, lua_Integer value) {
    if (is_there) {
        lua_pushinteger(lua, value);
    } else {
        lua_pushnil(lua);
    }
}

static Point offset_to(const Mind *mind, const Body *body) {
    return turn_offset(mind->turn, body->position);
}

static MoveOrder move_of(const Mind *mind, const BodySnapshot *seen) {
    if (seen->original == NULL || body_is_plant(seen->original)) {
        return (MoveOrder){0};
    }
    return world_animal_of(mind->turn->world, seen->original)->move;
}

#define BODY_FIELDS(FIELD)                                                                        \
    FIELD(id, lua_pushinteger(lua, body->id))                                                     \
    FIELD(species, push_species(lua, mind, body))                                                 \
    FIELD(kin, lua_pushboolean(lua, body->species == mind->self->species))                        \
    FIELD(diet, lua_pushstring(lua, DIET_NAMES[body->diet]))                                      \
    FIELD(lifestyle,                                                                              \
          lua_pushstring(lua, LIFESTYLE_NAMES[world_lifestyle(mind->turn->world, body)]))         \
    FIELD(shade, lua_pushstring(lua, world_shows_shade(mind->turn->world, body)                   \
                                         ? SHADE_NAMES[body->shade]                               \
                                         : NULL))                                                 \
    FIELD(alive, lua_pushboolean(lua, body_is_alive(body)))                                       \
    FIELD(activity, lua_pushstring(lua, ACTIVITY_NAMES[body->activity]))                          \
    FIELD(crouching, lua_pushboolean(lua, body->crouches))                                        \
    FIELD(seen_at, lua_pushinteger(lua, seen->tick))                                              \
    FIELD(x, lua_pushinteger(lua, body->position.x))                                              \
    FIELD(y, lua_pushinteger(lua, body->position.y))                                              \
    FIELD(dx, lua_pushinteger(lua, offset_to(mind, body).x))                                      \
    FIELD(dy, lua_pushinteger(lua, offset_to(mind, body).y))                                      \
    FIELD(distance, lua_pushnumber(lua, point_length(offset_to(mind, body))))                     \
    FIELD(gap, lua_pushinteger(lua, int_max(0, turn_gap(mind->turn, body))))                      \
    FIELD(vx, lua_pushinteger(lua, body->stride.x))                                               \
    FIELD(vy, lua_pushinteger(lua, body->stride.y))                                               \
    FIELD(heading, push_heading(lua, body))                                                       \
    FIELD(speed, lua_pushinteger(lua, move_of(mind, seen).speed))                                 \
    FIELD(to_x,                                                                                   \
          push_integer_if(lua, move_of(mind, seen).speed > 0, move_of(mind, seen).destination.x)) \
    FIELD(to_y,                                                                                   \
          push_integer_if(lua, move_of(mind, seen).speed > 0, move_of(mind, seen).destination.y)) \
    FIELD(radius, lua_pushinteger(lua, body->radius))                                             \
    FIELD(cell_radius, lua_pushinteger(lua, body_cell_radius(body)))                              \
    FIELD(adult_radius, lua_pushinteger(lua, body->adult_radius))                                 \
    FIELD(adult, lua_pushboolean(lua, body_is_adult(body)))                                       \
    FIELD(energy, lua_pushnumber(lua, body->energy))                                              \
    FIELD(max_energy, lua_pushinteger(lua, body_store(body)))                                     \
    FIELD(energy_state, lua_pushstring(lua, ENERGY_STATE_NAMES[body_energy_state(body)]))         \
    FIELD(fed, lua_pushboolean(lua, body_is_fed(body)))                                           \
    FIELD(wounds, lua_pushinteger(lua, body->wounds))                                             \
    FIELD(max_wounds, lua_pushinteger(lua, body_fatal_wounds(body)))                              \
    FIELD(morsels, lua_pushinteger(lua, body->morsels))                                           \
    FIELD(edible_morsels, lua_pushinteger(lua, edible_morsels(mind->rules, body)))                \
    FIELD(age, lua_pushinteger(lua, body->age))                                                   \
    FIELD(max_age, lua_pushinteger(lua, body_oldest_age(body, mind->rules->longevity)))           \
    FIELD(generation, lua_pushinteger(lua, body->generation))                                     \
    FIELD(growth_wait, lua_pushinteger(lua, body->growth_wait))                                   \
    FIELD(breed_wait, lua_pushinteger(lua, body->breed_wait))                                     \
    FIELD(incubation, push_integer_if(lua, body->incubation >= 0, body->incubation))              \
    FIELD(traits, push_traits(lua, body))                                                         \
    FIELD(max_speed, lua_pushinteger(lua, body_is_plant(body) ? 0 : body_top_speed(body)))        \
    FIELD(sight, lua_pushinteger(lua, body_is_plant(body) ? 0 : body_sight(body)))                \
    FIELD(antennas, lua_pushinteger(lua, body->antennas))                                         \
    FIELD(left_antenna, lua_pushinteger(lua, body->antennas / 10))                                \
    FIELD(right_antenna, lua_pushinteger(lua, body->antennas % 10))                               \
    FIELD(cause, lua_pushstring(lua, body_is_alive(body) ? NULL : CAUSE_NAMES[body->cause]))      \
    FIELD(rot, lua_pushinteger(lua, body->rot))

typedef enum { BODY_FIELDS(FIELD_AS_NUMBER) } Field;
const char *const BODY_FIELD_NAMES[] = {BODY_FIELDS(FIELD_AS_NAME)};
const int32_t BODY_FIELD_COUNT = COUNT_OF(BODY_FIELD_NAMES);

void body_push_field(lua_State *lua, const BodySnapshot *seen, int32_t field) {
    const Mind *mind = &host_of(lua)->mind;
    const Body *body = &seen->body;
    switch ((Field)field) { BODY_FIELDS(FIELD_AS_CASE) }
}

int body_refuse_name(lua_State *lua, const char *owner, const char *const *names, int32_t count) {
    enum { SEARCH_CHARGE = 1000 };
    meter_charge(lua, WORK_BODIES, SEARCH_CHARGE);
    if (lua_type(lua, 2) != LUA_TSTRING) {
        return luaL_error(lua, "%s is not a list", owner);
    }
    const char *name = lua_tostring(lua, 2);
    const int32_t meant = wrong_name_meant(names, count, name);
    if (meant == WORDS_NONE) {
        return luaL_error(lua, "%s has no \"%s\"", owner, name);
    }
    return luaL_error(lua, "%s has no \"%s\": did you mean \"%s\"?", owner, name, names[meant]);
}

static int index_body(lua_State *lua) {
    meter_charge_effort(lua, WORK_BODIES, FIELD_EFFORT);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL) {
        return body_refuse_name(lua, "a body", BODY_FIELD_NAMES, BODY_FIELD_COUNT);
    }
    body_push_field(lua, lua_touserdata(lua, 1), (int32_t)lua_tointeger(lua, -1));
    return 1;
}

static int assign_to_body(lua_State *lua) {
    return luaL_error(lua, "a body can only be read");
}

static int is_same_body(lua_State *lua) {
    meter_charge_effort(lua, WORK_BODIES, FIELD_EFFORT);
    lua_pushboolean(lua, body_check(lua, 1)->id == body_check(lua, 2)->id);
    return 1;
}

static int name_body(lua_State *lua) {
    meter_charge_effort(lua, WORK_BODIES, NAMING_EFFORT);
    const Body *body = body_check(lua, 1);
    push_species(lua, &host_of(lua)->mind, body);
    lua_pushfstring(lua, " #%I", (lua_Integer)body->id);
    lua_concat(lua, 2);
    return 1;
}

static int join_with_body(lua_State *lua) {
    meter_charge_effort(lua, WORK_BODIES, 2 * PRICE_OF_A_NEW_TEXT);
    for (int slot = 1; slot <= 2; slot++) {
        if (body_at(lua, slot) != NULL) {
            luaL_tolstring(lua, slot, NULL);
            lua_replace(lua, slot);
        }
    }
    lua_concat(lua, 2);
    return 1;
}

void body_push_metatable(lua_State *lua, lua_CFunction index, lua_CFunction assign) {
    const luaL_Reg functions[] = {
        {"__index", index},        {"__newindex", assign},       {"__eq", is_same_body},
        {"__tostring", name_body}, {"__concat", join_with_body}, {NULL, NULL},
    };
    lua_newtable(lua);
    lua_pushliteral(lua, "body");
    lua_setfield(lua, -2, "__name");
    lua_createtable(lua, 0, 4 * BODY_FIELD_COUNT); /* roomy, so that few names collide */
    for (int32_t field = 0; field < BODY_FIELD_COUNT; field++) {
        lua_pushinteger(lua, field);
        lua_setfield(lua, -2, BODY_FIELD_NAMES[field]);
    }
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -2);
    luaL_setfuncs(lua, functions, 1);
    lua_pop(lua, 1);
}

void body_install(Host *host) {
    lua_State *lua = host->lua;
    body_push_metatable(lua, index_body, assign_to_body);
    lua_pop(lua, 1);
    host->body_metatable = luaL_ref(lua, LUA_REGISTRYINDEX);
    for (int32_t i = 0; i < SIGHT_MAX_BODIES; i++) {
        body_push_copy(lua, &(BodySnapshot){0});
        host->slots[i].seen = lua_touserdata(lua, -1);
        host->slots[i].reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
}

void body_push_copy(lua_State *lua, const BodySnapshot *seen) {
    *(BodySnapshot *)lua_newuserdatauv(lua, sizeof *seen, 0) = *seen;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, host_of(lua)->body_metatable);
    lua_setmetatable(lua, -2);
}

void body_push(lua_State *lua, const Body *body) {
    if (body == NULL) {
        lua_pushnil(lua);
        return;
    }
    const Host *host = host_of(lua);
    const Turn *turn = host->mind.turn;
    const BodySnapshot seen = {*body, turn->world->tick, body};
    for (int32_t i = 0; i < turn->survey.count; i++) {
        if (turn->survey.sightings[i].body == body) {
            *host->slots[i].seen = seen;
            lua_rawgeti(lua, LUA_REGISTRYINDEX, host->slots[i].reference);
            return;
        }
    }
    body_push_copy(lua, &seen);
}

const BodySnapshot *body_at(lua_State *lua, int slot) {
    const BodySnapshot *seen = lua_touserdata(lua, slot);
    return seen != NULL && lua_rawlen(lua, slot) == sizeof *seen ? seen : NULL;
}

const Body *body_check(lua_State *lua, int slot) {
    const BodySnapshot *seen = body_at(lua, slot);
    luaL_argexpected(lua, seen != NULL, slot, "body");
    return &seen->body;
}
