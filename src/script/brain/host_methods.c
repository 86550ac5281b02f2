/* What a script can call on `me`. */
#include "base/message.h"
#include "mind/acts.h"
#include "mind/judgment.h"
#include "mind/scripted_walk.h"
#include "mind/task.h"
#include "script/brain/host_arguments.h"
#include "script/brain/host_drawing.h"
#include "script/brain/host_planning.h"
#include "script/brain/packed_value.h"
#include "script/meter/prices.h"
#include "script/sandbox/library.h"

#include <string.h>

static int push_point(lua_State *lua, Point point) {
    lua_pushinteger(lua, point.x);
    lua_pushinteger(lua, point.y);
    return 2;
}

static int push_boolean(lua_State *lua, bool value) {
    lua_pushboolean(lua, value);
    return 1;
}

static void take_no_argument(lua_State *lua, const char *why) {
    if (!lua_isnoneornil(lua, FIRST)) {
        luaL_argerror(lua, FIRST, lua_pushfstring(lua, "it takes none: %s", why));
    }
}

/* ---- Senses */

static int me_scan(lua_State *lua, Mind *mind) {
    take_no_argument(lua, VERBATIM("it gives all that is in view"));
    const Body *found[TURN_MAX_BODIES];
    const int32_t count = turn_scan(mind->turn, found);
    meter_charge(lua, WORK_BODIES, 4 * count);
    lua_createtable(lua, count, 0);
    for (int32_t i = 0; i < count; i++) {
        body_push(lua, found[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int me_look_up(lua_State *lua, Mind *mind) {
    meter_charge_effort(lua, WORK_BODIES, price_of_parsing(lua, FIRST));
    const BodySnapshot *seen = body_at(lua, FIRST);
    const lua_Integer id = seen != NULL ? seen->body.id : luaL_optinteger(lua, FIRST, NOBODY);
    body_push(lua, id == (BodyId)id ? turn_look_up(mind->turn, (BodyId)id) : NULL);
    return 1;
}

static int me_offset(lua_State *lua, Mind *mind) {
    return push_point(lua, turn_offset(mind->turn, place_at(lua, FIRST).point));
}

static int me_terrain(lua_State *lua, Mind *mind) {
    const Space *space = mind->land.space;
    const Point point = space_wrap(space, place_at(lua, FIRST).point);
    const bool is_known =
        box_holds(space_box(space), point) &&
        point_extent(space_cell_offset(space, mind->self->position, point)) <= TRIP_TERRAIN_RANGE;
    lua_pushstring(lua, is_known ? TERRAIN_NAMES[world_terrain(mind->turn->world, point)] : NULL);
    return 1;
}

static int me_soil(lua_State *lua, Mind *mind) {
    const Point point = space_wrap(mind->land.space, place_at(lua, FIRST).point);
    if (!box_holds(space_box(mind->land.space), point)) {
        lua_pushnil(lua);
        return 1;
    }
    meter_charge_effort(lua, WORK_BODIES, FIELD_EFFORT);
    const SoilSample soil = turn_soil(mind->turn, point);
    lua_pushinteger(lua, soil.moisture);
    lua_pushinteger(lua, soil.litter);
    lua_pushinteger(lua, soil.richness);
    return 3;
}

/* ---- Orders */

static int answer(lua_State *lua, Refusal refusal) {
    lua_pushboolean(lua, refusal == ACCEPTED);
    if (refusal == ACCEPTED) {
        return 1;
    }
    lua_pushstring(lua, REFUSAL_REASONS[refusal]);
    return 2;
}

/* An order of the script's own decides what the animal is seen to be doing. */
static int overrule(lua_State *lua, Refusal refusal) {
    TurnState *state = &host_of(lua)->state;
    state->instinct_leads = state->instinct_leads && refusal != ACCEPTED;
    return answer(lua, refusal);
}

static int me_move_to(lua_State *lua, Mind *mind) {
    if (lua_isnoneornil(lua, FIRST)) {
        brain_log_note_move(mind->turn, (Point){0}, 0, REFUSED_NO_TARGET);
        return answer(lua, REFUSED_NO_TARGET);
    }
    const Place place = place_at(lua, FIRST);
    const int32_t speed = speed_at(lua, place.next_slot, mind);
    if (move_refusal(mind->turn, place.point, speed) == ACCEPTED) {
        task_end(mind);
    }
    return overrule(lua, turn_move_to(mind->turn, place.point, speed));
}

static int me_go_to(lua_State *lua, Mind *mind) {
    if (lua_isnoneornil(lua, FIRST)) {
        brain_log_note_trip(mind->turn, (Point){0}, NULL, 0, REFUSED_NO_TARGET);
        return answer(lua, REFUSED_NO_TARGET);
    }
    const Place place = place_at(lua, FIRST);
    const int32_t speed = speed_at(lua, place.next_slot, mind);
    return overrule(lua, scripted_walk_begin(mind, place.point, speed, place.body));
}

static int me_stop(lua_State *lua, Mind *mind) {
    task_end(mind);
    return overrule(lua, ACCEPTED);
}

static const Body *target_at(lua_State *lua) {
    return lua_isnoneornil(lua, FIRST) ? NULL : body_check(lua, FIRST);
}

static int me_eat(lua_State *lua, Mind *mind) {
    return overrule(lua, turn_eat(mind->turn, target_at(lua)));
}

static int me_eat_litter(lua_State *lua, Mind *mind) {
    take_no_argument(lua, VERBATIM("it eats the litter that the animal stands on"));
    return overrule(lua, turn_eat_litter(mind->turn));
}

static int me_spin_web(lua_State *lua, Mind *mind) {
    take_no_argument(lua, VERBATIM("it spins where the animal stands"));
    return overrule(lua, turn_spin_web(mind->turn));
}

static int me_attack(lua_State *lua, Mind *mind) {
    return overrule(lua, turn_attack(mind->turn, target_at(lua)));
}

static int me_defend(lua_State *lua, Mind *mind) {
    return answer(lua, turn_defend(mind->turn, target_at(lua)));
}

/* A text goes as it is, unless it could be taken for a packed value. */
static int me_breed(lua_State *lua, Mind *mind) {
    _Static_assert((int)TURN_MAX_DNA <= (int)TURN_MAX_MEMORY, "the host's room holds any DNA");
    size_t size = 0;
    const void *dna = lua_type(lua, FIRST) == LUA_TSTRING ? lua_tolstring(lua, FIRST, &size) : NULL;
    if (!lua_isnoneornil(lua, FIRST) && (size == 0 || *(const uint8_t *)dna >= ITEM_FALSE)) {
        const WireWriter packed = pack_value(lua, FIRST, "DNA");
        dna = packed.data;
        size = packed.has_overflowed ? TURN_MAX_DNA + 1 : packed.size;
    }
    meter_charge_effort(lua, WORK_BODIES, (int64_t)size / 64);
    return answer(lua, turn_breed(mind->turn, dna, size));
}

static int me_set_antennas(lua_State *lua, Mind *mind) {
    const bool is_pair = !lua_isnoneornil(lua, FIRST + 1);
    const int32_t first = whole_at(lua, FIRST);
    const int32_t left = is_pair ? first : first / 10;
    const int32_t right = is_pair ? whole_at(lua, FIRST + 1) : first % 10;
    const bool are_digits = left >= 0 && left <= 9 && right >= 0 && right <= 9;
    return answer(lua, turn_set_antennas(mind->turn, are_digits ? 10 * left + right : -1));
}

static int me_crouch(lua_State *lua, Mind *mind) {
    take_no_argument(lua, VERBATIM("it lasts for one tick"));
    return answer(lua, turn_crouch(mind->turn));
}

/* ---- The instinct */

#define INSTINCT_CHOOSES \
    VERBATIM("the instinct chooses, while go_to, chase, eat and defend take a body")

/* Finding a way takes longer among many obstacles than a part's instructions pay for. Every animal
 * may do it once in a turn. After that, it is charged as if the obstacles lay at their worst. */
static void charge_for_steering(lua_State *lua, Mind *mind) {
    enum { OBSTACLE_EFFORT = 300, PAID_OBSTACLES = 12, MOST_OBSTACLES = 150, NODE_EFFORT = 60 };
    TurnState *state = &host_of(lua)->state;
    if (!state->has_steered) {
        state->has_steered = true;
        return;
    }
    Bump bump;
    const Walker walker = task_walker(mind, MIN_SPEED, &bump);
    Scene scene;
    trip_survey(&mind->notes.trip, &walker, &scene);
    const Search *search = mind->turn->animal->search;
    const int32_t nodes =
        search != NULL ? int_min(search->nodes.count, mind->limits.turn_nodes) : 0;
    meter_charge_effort(lua, WORK_STEERING,
                        OBSTACLE_EFFORT *
                                int_clamp(scene.count - PAID_OBSTACLES, 0, MOST_OBSTACLES) +
                            NODE_EFFORT * nodes);
}

/* A part that has tried a way and given up has changed the notes. */
static int end_part(lua_State *lua, Mind *mind, const Notes *before, bool takes_turn) {
    TurnState *state = &host_of(lua)->state;
    state->instinct_leads = state->instinct_leads || takes_turn;
    if (takes_turn || memcmp(before->shunned, mind->notes.shunned, sizeof before->shunned) != 0 ||
        before->task != mind->notes.task) {
        charge_for_steering(lua, mind);
    }
    return push_boolean(lua, takes_turn);
}

static int play_part(lua_State *lua, Mind *mind, bool (*part)(Mind *mind)) {
    take_no_argument(lua, INSTINCT_CHOOSES);
    host_perceive(host_of(lua));
    const Notes before = mind->notes;
    return end_part(lua, mind, &before, part(mind));
}

static bool do_everything(Mind *mind) {
    instinct_decide(mind);
    return true;
}

static bool do_wander(Mind *mind) {
    wander(mind);
    return true;
}

static int me_instinct(lua_State *lua, Mind *mind) {
    return play_part(lua, mind, do_everything);
}

static int me_guard(lua_State *lua, Mind *mind) {
    take_no_argument(lua, INSTINCT_CHOOSES);
    host_perceive(host_of(lua));
    guard(mind);
    return 0;
}

static int me_flee(lua_State *lua, Mind *mind) {
    return play_part(lua, mind, escape);
}

static int me_sleep(lua_State *lua, Mind *mind) {
    return play_part(lua, mind, go_to_sleep);
}

static int me_forage(lua_State *lua, Mind *mind) {
    return play_part(lua, mind, forage);
}

static int me_follow(lua_State *lua, Mind *mind) {
    return play_part(lua, mind, follow);
}

static int me_chase(lua_State *lua, Mind *mind) {
    const Body *target = target_at(lua);
    if (target == NULL) {
        return play_part(lua, mind, hunt);
    }
    const Sighting *prey = survey_look_up(&mind->turn->survey, target->id);
    const Notes before = mind->notes;
    const bool chases = prey != NULL && body_is_living_animal(prey->body) &&
                        !task_is_shunned(mind, target->id) && chase(mind, prey);
    return end_part(lua, mind, &before, chases);
}

static int me_weave(lua_State *lua, Mind *mind) {
    return play_part(lua, mind, weave);
}

static int me_lurk(lua_State *lua, Mind *mind) {
    return play_part(lua, mind, lurk);
}

static int me_wander(lua_State *lua, Mind *mind) {
    return play_part(lua, mind, do_wander);
}

static int me_bypass_point(lua_State *lua, Mind *mind) {
    if (!events_have(mind->events, EVENT_BLOCKED)) {
        lua_pushnil(lua);
        return 1;
    }
    return push_point(lua, advise_bypass(mind));
}

static int me_next_corner(lua_State *lua, Mind *mind) {
    charge_for_steering(lua, mind);
    return push_point(lua, advise_corner(mind, place_at(lua, FIRST).point));
}

int me_judge(lua_State *lua, Mind *mind, Piece piece) {
    const Body *other = piece_concerns_another(piece) ? body_check(lua, FIRST) : NULL;
    return push_boolean(lua, judge_by_instinct(mind, piece, other));
}

/* ---- Its own */

static int me_random(lua_State *lua, Mind *mind) {
    (void)mind;
    library_charge_arguments(lua, WORK_MATH, FIRST, "n", 0);
    return library_random(lua, FIRST);
}

static int me_log(lua_State *lua, Mind *mind) {
    (void)mind;
    library_print(lua, FIRST);
    return 0;
}

const Method METHODS[] = {
    {"scan", me_scan, METHOD_ASKS, SLIGHT_CHARGE},
    {"look_up", me_look_up, METHOD_ASKS, SLIGHT_CHARGE},
    {"offset", me_offset, METHOD_ASKS, 0},
    {"terrain", me_terrain, METHOD_ASKS, 0},
    {"soil", me_soil, METHOD_ASKS, 0},
    {"move_to", me_move_to, METHOD_ACTS, SLIGHT_CHARGE},
    {"go_to", me_go_to, METHOD_ACTS, SLIGHT_CHARGE},
    {"stop", me_stop, METHOD_ACTS, SLIGHT_CHARGE},
    {"eat", me_eat, METHOD_ACTS, SLIGHT_CHARGE},
    {"eat_litter", me_eat_litter, METHOD_ACTS, SLIGHT_CHARGE},
    {"spin_web", me_spin_web, METHOD_ACTS, SLIGHT_CHARGE},
    {"attack", me_attack, METHOD_ACTS, SLIGHT_CHARGE},
    {"defend", me_defend, METHOD_ACTS, SLIGHT_CHARGE},
    {"breed", me_breed, METHOD_ACTS, SLIGHT_CHARGE},
    {"crouch", me_crouch, METHOD_ACTS, 0},
    {"set_antennas", me_set_antennas, METHOD_ACTS, 0},
    {"instinct", me_instinct, METHOD_ACTS, PART_CHARGE},
    {"guard", me_guard, METHOD_ACTS, SLIGHT_CHARGE},
    {"flee", me_flee, METHOD_ACTS, PART_CHARGE},
    {"sleep", me_sleep, METHOD_ACTS, SLIGHT_CHARGE},
    {"forage", me_forage, METHOD_ACTS, PART_CHARGE},
    {"follow", me_follow, METHOD_ACTS, PART_CHARGE},
    {"chase", me_chase, METHOD_ACTS, PART_CHARGE},
    {"weave", me_weave, METHOD_ACTS, PART_CHARGE},
    {"lurk", me_lurk, METHOD_ACTS, SLIGHT_CHARGE},
    {"wander", me_wander, METHOD_ACTS, PART_CHARGE},
    {"bypass_point", me_bypass_point, METHOD_ASKS, SLIGHT_CHARGE},
    {"next_corner", me_next_corner, METHOD_ASKS, PART_CHARGE},
    {"find_path", me_find_path, METHOD_ASKS, SLIGHT_CHARGE},
    {"move_cost", me_move_cost, METHOD_ASKS, 0},
    {"draw_line", me_draw_line, METHOD_ASKS, 0},
    {"draw_circle", me_draw_circle, METHOD_ASKS, 0},
    {"draw_label", me_draw_label, METHOD_ASKS, 0},
    {"random", me_random, METHOD_ASKS, 0},
    {"log", me_log, METHOD_ASKS, SLIGHT_CHARGE},
};

const int32_t METHOD_COUNT = COUNT_OF(METHODS);
