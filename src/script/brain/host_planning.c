#include "script/brain/host_planning.h"

#include "base/message.h"
#include "script/brain/host_arguments.h"

enum {
    MEMORY_WORK = 20000, /* to pack the slowest memory that fits */
    SEARCH_WORK = 30,    /* to start one */
    WAYPOINT_WORK = 12,  /* to make its table */
    SPARED_WORK = 2000,  /* by any search, so that the script can still fall back on the instinct */
};

static const char *const PATH_REASONS[] = {
    [PATH_OUTSIDE] = VERBATIM("outside the world"),
    [PATH_NO_WAY] = VERBATIM("no way"),
    [PATH_OUT_OF_WORK] = VERBATIM("out of work"),
};

/* The hook charges for a run of instructions afterwards, while probes give some back beforehand. */
int32_t planning_work_left(lua_State *lua) {
    const CallUsage *call = &meter_of(lua)->call;
    TurnState *state = &host_of(lua)->state;
    const int32_t run = lua_gethookcount(lua);
    const int64_t effort = call->effort_left - (int64_t)run * call->surcharge;
    const int32_t left =
        int_min((int32_t)call->instructions_left, (int32_t)(effort / EFFORT_PER_INSTRUCTION)) - run;
    state->work_left = int_clamp(left, 0, state->knows_work_left ? state->work_left : INT32_MAX);
    state->knows_work_left = true;
    return state->work_left;
}

void planning_allow_for_memory(lua_State *lua) {
    CallUsage *call = &meter_of(lua)->call;
    if (call->instructions_left >= 0 && call->effort_left >= 0) {
        call->instructions_left += MEMORY_WORK;
        call->effort_left += (int64_t)MEMORY_WORK * EFFORT_PER_INSTRUCTION;
    }
}

static void charge(lua_State *lua, int64_t work) {
    meter_spend(lua, WORK_STEERING, work, work * EFFORT_PER_INSTRUCTION);
}

static int refuse(lua_State *lua, const char *reason) {
    lua_pushnil(lua);
    lua_pushstring(lua, reason);
    return 2;
}

static int push_path(lua_State *lua, const Waypoints *path) {
    lua_createtable(lua, path->count, 0);
    for (int32_t i = 0; i < path->count; i++) {
        lua_createtable(lua, 0, 2);
        lua_pushinteger(lua, path->points[i].x);
        lua_setfield(lua, -2, "x");
        lua_pushinteger(lua, path->points[i].y);
        lua_setfield(lua, -2, "y");
        lua_rawseti(lua, -2, i + 1);
    }
    lua_pushnumber(lua, path->length);
    return 2;
}

/* A search may pass its limit by one node. That is forgiven only if it leaves nothing for another
 * search, and so once in a turn. */
int me_find_path(lua_State *lua, Mind *mind) {
    if (lua_isnoneornil(lua, FIRST)) {
        return refuse(lua, REFUSAL_REASONS[REFUSED_NO_TARGET]);
    }
    const Place place = place_at(lua, FIRST);
    charge(lua, SEARCH_WORK);
    const int32_t left = planning_work_left(lua);
    const int32_t wanted =
        lua_isnoneornil(lua, place.next_slot) ? left / 2 : whole_at(lua, place.next_slot);
    const int32_t available = int_max(0, left - SPARED_WORK);
    Waypoints path;
    const PathResult result =
        turn_find_path(mind->turn, place.point, place.body, int_min(wanted, available), &path);
    const int32_t work = path.work + path.count * WAYPOINT_WORK;
    charge(lua, int_min(work, available));
    if (result != PATH_FOUND) {
        return refuse(lua, PATH_REASONS[result]);
    }
    return work <= available ? push_path(lua, &path) : refuse(lua, PATH_REASONS[PATH_OUT_OF_WORK]);
}

int me_move_cost(lua_State *lua, Mind *mind) {
    const double distance = number_at(lua, FIRST);
    const int32_t speed = speed_at(lua, FIRST + 1, mind);
    luaL_argcheck(lua, distance >= 0, FIRST, "a distance cannot be negative");
    luaL_argcheck(lua, speed >= 0, FIRST + 1, "a speed cannot be negative");
    lua_pushnumber(lua, turn_move_cost(mind->turn, distance, speed));
    return 1;
}
