#include "base/text_file.h"
#include "mind/insight.h"
#include "script/brain/host.h"
#include "sim/ecology/moisture.h"
#include "support/rocks.h"
#include "support/scratch.h"
#include "support/scripted.h"
#include "terrarium/open.h"

#include <stdio.h>
#include <string.h>

#define assert_log(stage, id, expected) assert_string_equal(scripted_log(stage, id).text, expected)
#define assert_memory(stage, id, expected) \
    assert_string_equal(scripted_memory(stage, id).text, expected)

#define ADULT .radius = 13, .fill = 0.7

TEST(a_body_can_be_read_whole) {
    Stage *stage = stage_open_with((WorldConfig){wrapping(512, 512), 1, plain_rules()});
    const BodyId me =
        scripted_put(stage, 16, 100, HERBIVORE(.sight = 50, .speed = 7),
                     "think = function(me) local o = me:scan()[1]\n"
                     "  print(o.id, o.diet, o.alive, o.kin, o.x, o.y, o.dx, o.dy, o.distance, "
                     "o.gap, o.radius, o.adult)\n"
                     "  print(o.vx, o.vy, o.heading, o.speed, o.to_x, o.to_y, o.traits.attack, "
                     "o.left_antenna, o.right_antenna, o.cause)\n"
                     "  if me.tick == 1 then print(me.max_speed, me.sight, me.max_energy, "
                     "me.energy_state, me.incubation,\n"
                     "    me.world_width, me.world_wraps, me:offset(500, 0)) end end");
    const BodyId other = stage_put(stage, 468, 20, CARNIVORE(ADULT, .attack = 8));
    stage_order(stage, other, MOVE(468, 400, 5));
    stage_order(stage, other, SIGNAL(42));
    stage_step(stage, 2);
    assert_mentions(scripted_log(stage, me).text,
                    "2 carnivore true false 468 20 -60 -80 110.0 5 13 true|");
    assert_mentions(scripted_log(stage, me).text, "|12 10 550 hungry nil 512 true -28 -100|");
    assert_mentions(scripted_log(stage, me).text, "|0 -5 -1.5707963267949 5 468 400 8 4 2 nil|");
    stage_close(stage);
}

TEST(a_plants_roots_are_not_edible) {
    Rules rules = plain_rules();
    rules.roots = 20;
    Stage *stage = stage_open_with((WorldConfig){walled(512, 512), 1, rules});
    const BodyId me = scripted_put(stage, 100, 100, HERBIVORE(),
                                   "think = function(me) for _, o in ipairs(me:scan()) do "
                                   "print(o.edible_morsels / o.morsels) end end");
    stage_put(stage, 140, 100, PLANT());
    stage_put(stage, 100, 156, HERBIVORE(.dead = true));
    stage_step(stage, 1);
    assert_log(stage, me, "0.8|1.0|");
    stage_close(stage);
}

TEST(an_order_gives_true_or_false_and_the_reason) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 100, 100, HERBIVORE(),
        "think = function(me) local plant = me:scan()[1]\n"
        "  print(me:move_to(1, 1, 99)) print(me:go_to(-1, 1)) print(me:eat(plant)) "
        "print(me:attack())\n"
        "  print(me:breed()) print(me:set_antennas(3, 10)) print(me.moving, me:set_antennas(37))\n"
        "  print(me:move_to(99.6, 200.2, 3), me.moving) end");
    stage_put(stage, 156, 100, PLANT());
    stage_step(stage, 1);
    assert_log(stage, me,
               "false too fast|false outside the world|false not touching|false no target|"
               "false not adult|false out of range|false true|true true|");
    assert_point(stage_body(stage, me)->position, 100, 103);
    assert_int_equal(stage_body(stage, me)->antennas, 37);
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_WANDERING);
    stage_close(stage);
}

TEST(events_come_in_the_order_of_the_rules) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put_with(
        stage, 100, 100, CARNIVORE(ADULT),
        "local function note(me, ...) table.insert(me.memory, table.concat({ ... }, ' ')) end",
        "on_setup = function(me) note(me, 'setup') end,\n"
        "on_turn_start = function(me) note(me, 'start') end,\n"
        "on_move_done = function(me, e) note(me, 'move', e.x, e.speed, tostring(e.arrived), "
        "e.blocked_by, e.blocker.id) end,\n"
        "on_attack_done = function(me, e) note(me, 'attack', e.target.id, math.type(e.damage), "
        "tostring(e.killed or e.escaped)) end,\n"
        "on_eat_done = function(me, e) note(me, 'bite', e.target_id, tostring(e.gone)) end,\n"
        "on_born = function(me, dna) note(me, 'born', tostring(dna)) end,\n"
        "ON_DEFENCE_DONE = function(me, e) note(me, 'defense', e.target_id) end,\n"
        "on_attacked = function(me, foe) note(me, 'attacked', foe.id) end,\n"
        "think = function(me) note(me, 'think') me:move_to(300, 100, 5)\n"
        "  me:attack(me:look_up(2)) me:defend(me:look_up(2)) me:eat(me:look_up(3)) end,\n"
        "on_turn_end = function(me) note(me, 'end') end");
    const BodyId foe = stage_put(stage, 140, 100, CARNIVORE(ADULT));
    stage_put(stage, 100, 140, HERBIVORE(.dead = true));
    const BodyId hidden = stage_put(stage, 60, 100, CARNIVORE(ADULT, .camouflage = 100));
    stage_order(stage, foe, ATTACK(me));
    stage_order(stage, hidden, ATTACK(me));
    stage_step(stage, 2);
    const Transcript memory = scripted_memory(stage, me);
    assert_mentions(memory.text,
                    "{ \"setup\", \"start\", \"born nil\", \"think\", \"end\", \"start\", "
                    "\"move 300 5 false body 2\", \"attack 2 integer false\", \"bite 3 false\", "
                    "\"defense 2\", \"attacked ");
    assert_mentions(memory.text, "\"attacked 2\"");
    assert_mentions(memory.text, "\"attacked 4\"");
    assert_mentions(memory.text, "\", \"think\", \"end\" }");
    stage_close(stage);
}

TEST(it_hears_of_a_teleport_which_ends_its_walk) {
    Rules rules = plain_rules();
    rules.teleporters = 1;
    Stage *stage = stage_open_with((WorldConfig){walled(2048, 2048), 1, rules});
    const Point corner = stage->world->teleporters.items[0].corner;
    const BodyId me = scripted_put(stage, corner.x + 24, corner.y + 24, HERBIVORE(),
                                   "on_born = function(me) me:go_to(1000, 1000) end, on_teleported "
                                   "= function(me) print('landed', me.moving) end");
    stage_step(stage, 2);
    assert_log(stage, me, "landed false|");
    stage_close(stage);
}

TEST(dna_reaches_the_child_as_it_was_given) {
    static const char *const GIFTS[][2] = {
        {"'text'", "{ dna = \"text\" }"},
        {"''", "{ dna = \"\" }"},
        {"'\\246'", "{ dna = \"?\" }"},
        {"false", "{ dna = false }"},
        {"nil", "{}"},
        {"{ 1.5, a = { 300 } }", "{ dna = { 1.5, a = { 300 } } }"},
    };
    for (int32_t i = 0; i < COUNT_OF(GIFTS); i++) {
        char functions[256];
        snprintf(functions, sizeof functions,
                 "think = function(me) me:breed(%s) end, on_born = function(me, dna) me.memory.dna "
                 "= dna end,"
                 "on_gave_birth = function() print('gave birth') end",
                 GIFTS[i][0]);
        Stage *stage = stage_open(512);
        const BodyId me = scripted_put(stage, 200, 200, HERBIVORE(ADULT, .store = 100), functions);
        stage_step(stage, 14);
        assert_log(stage, me, "gave birth|");
        assert_memory(stage, me + 1, GIFTS[i][1]);
        stage_close(stage);
    }
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 200, 200, HERBIVORE(ADULT),
        "think = function(me) local most = ('x'):rep(8000)\n"
        "print(me:breed(most .. 'x')) print(me:breed({ most })) print(me:breed(most)) end");
    stage_step(stage, 1);
    assert_log(stage, me, "false DNA too long|false DNA too long|true|");
    stage_close(stage);
}

TEST(memory_keeps_plain_data_and_bodies_as_they_were_seen) {
    Stage *stage = stage_open(512);
    const BodyId me =
        scripted_put(stage, 100, 100, HERBIVORE(),
                     "on_born = function(me) me.memory = { 1 << 40, -129, 2.0, [-0.5] = true, ['a "
                     "b'] = 'é\"\\n', seen = me:scan()[1] } end,\n"
                     "think = function(me) local m = me.memory\n"
                     "  if me.tick == 3 then print(m[1], m[2], m[3], m.seen.y, m.seen.seen_at, "
                     "me:look_up(m.seen).y, m.seen == me:scan()[1], m.seen == me) end end");
    stage_order(stage, stage_put(stage, 156, 100, HERBIVORE(.clan = 1)), MOVE(156, 300, 5));
    stage_step(stage, 3);
    assert_log(stage, me, "1099511627776 -129 2.0 100 1 110 true false|");
    char expected[256];
    snprintf(expected, sizeof expected,
             "{ 1099511627776, -129, 2, [-0.5] = true, [\"a b\"] = \"é\\\"\\010\", seen = %s #2 }",
             world_species(stage->world, 1)->name);
    assert_memory(stage, me, expected);
    stage_close(stage);
}

TEST(go_to_rounds_a_rock_and_is_told_of_once) {
    for (Avoid avoid = AVOID_CORNERS; avoid < AVOID_COUNT; avoid++) {
        Stage *stage = stage_open(512);
        add_rock(stage->world, (Box){{200, 60}, {230, 200}});
        const BodyId me = scripted_put(
            stage, 104, 104, HERBIVORE(.avoid = avoid, .store = 100),
            "on_born = function(me) me:go_to(400, 120, 5) end, think = function() end,\n"
            "on_move_done = function(me, e) print(e.arrived, e.x, e.y, e.speed, me.moving) end");
        stage_step(stage, 150);
        assert_point(stage_body(stage, me)->position, 400, 120);
        assert_log(stage, me, "true 400 120 5 false|");
        stage_close(stage);
    }
}

TEST(go_to_gives_up_where_there_is_no_way) {
    for (Avoid avoid = 0; avoid < AVOID_COUNT; avoid++) {
        Stage *stage = stage_open(512);
        add_rock(stage->world, (Box){{200, 0}, {230, 511}});
        const BodyId me = scripted_put(
            stage, 104, 104, HERBIVORE(.avoid = avoid, .store = 100),
            "on_born = function(me) me:go_to(400, 120, 5) end, think = function() end,\n"
            "on_move_done = function(me, e) print(e.arrived, me.moving) end");
        stage_step(stage, 300);
        assert_log(stage, me, "false false|");
        stage_close(stage);
    }
}

TEST(go_to_ends_on_touching_a_body_and_follows_one_that_walks) {
    static const char *const GOALS[] = {"o", "o.x, o.y", "o.x + 5, o.y - 9", "o"};
    for (int32_t i = 0; i < COUNT_OF(GOALS); i++) {
        char functions[256];
        snprintf(functions, sizeof functions,
                 "on_born = function(me) local o = me:scan()[1] me:go_to(%s, 8) end, think = "
                 "function() end,"
                 "on_move_done = function(me, e) print(e.arrived, me:scan()[1].gap) end",
                 GOALS[i]);
        Stage *stage = stage_open(512);
        const BodyId me =
            scripted_put(stage, 104, 104, HERBIVORE(.sight = 80, .speed = 5), functions);
        const BodyId goal = stage_put(stage, 220, 130, i < 3 ? PLANT() : HERBIVORE());
        if (i == 3) {
            stage_order(stage, goal, MOVE(220, 220, 5));
        }
        stage_step(stage, 40);
        assert_log(stage, me, "true 0|");
        stage_close(stage);
    }
}

TEST(a_script_can_steer_by_sidesteps_and_corners) {
    static const char *const BRAINS[] = {
        "think = function(me) local x, y = me:bypass_point()\n"
        "  if x then me:move_to(x, y) elseif not me.moving then me:move_to(400, 104) end end",
        "think = function(me) if not me.moving then me:move_to(me:next_corner(400, 104)) end end",
    };
    for (int32_t i = 0; i < COUNT_OF(BRAINS); i++) {
        Stage *stage = stage_open(512);
        add_rock(stage->world, (Box){{200, 96}, {215, 111}});
        const BodyId me = scripted_put(stage, 104, 104, HERBIVORE(.store = 100), BRAINS[i]);
        stage_step(stage, 200);
        assert_point(stage_body(stage, me)->position, 400, 104);
        stage_close(stage);
    }
}

TEST(it_senses_terrain_nearby_and_hears_what_blocked_it) {
    Stage *stage = stage_open(1024);
    world_paint(stage->world, (Box){{20, 0}, {100, 30}}, TERRAIN_WATER);
    const BodyId me = scripted_put(
        stage, 104, 104, HERBIVORE(),
        "think = function() end, on_born = function(me) me:move_to(300, 104)\n"
        "print(me:terrain(me), me:terrain(170, 9), me:terrain(700, 9), me:terrain(-1, 9)) end,\n"
        "on_move_done = function(me, e) print(e.blocked_by, e.blocker) if e.x > 0 then "
        "me:move_to(0, 104) end end");
    stage_step(stage, 60);
    assert_log(stage, me, "soil water nil nil|water nil|wall nil|");
    stage_close(stage);
}

TEST(each_test_and_order_can_be_replaced) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put_with(
        stage, 200, 200, HERBIVORE(.sight = 50),
        "local function ids(list) local s = '' for _, o in ipairs(list) do s = s .. o.id end "
        "return s end "
        "local function newest(_, o) return -o.id end",
        "is_food = function(me, o) return me:is_food(o) and o.id ~= 3 end,\n"
        "is_threat = function(_, o) return o.id > 3 end, is_prey = function(_, o) return o.id < 4 "
        "end,\n"
        "order = { food = newest, threats = newest, prey = newest },\n"
        "on_turn_end = function(me) print(ids(me.food), ids(me.threats), ids(me.prey)) end");
    stage_put(stage, 250, 200, PLANT());
    stage_put(stage, 200, 260, PLANT());
    stage_put(stage, 130, 200, PLANT());
    stage_put(stage, 200, 120, HERBIVORE());
    stage_step(stage, 1);
    assert_log(stage, me, "42 54 32|");
    stage_close(stage);
}

static Orders orders_with_wishes(const char *answer) {
    char prelude[64];
    snprintf(prelude, sizeof prelude, "local function wish() return %s end", answer);
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put_with(
        stage, 200, 200, CARNIVORE(ADULT, .habit = HABIT_SCAVENGE), prelude,
        "wants_eat = wish, wants_attack = wish, wants_defend = wish, wants_breed = wish,\n"
        "is_threat = function(_, o) return o.alive end, is_prey = function(_, o) return o.alive "
        "end");
    stage_put(stage, 240, 200, HERBIVORE());
    stage_put(stage, 200, 240, HERBIVORE(.dead = true));
    stage_step(stage, 1);
    const Orders orders = stage_animal(stage, me)->orders;
    stage_close(stage);
    return orders;
}

TEST(each_wish_can_be_replaced) {
    const Orders eager = orders_with_wishes("true");
    assert_true(eager.bite.target == 3 && eager.attack.target == 2 && eager.defense.target == 2 &&
                eager.breed);
    const Orders loath = orders_with_wishes("nil");
    assert_false(loath.bite.target || loath.attack.target || loath.defense.target || loath.breed);
}

TEST(it_chases_the_prey_that_it_names) {
    Stage *stage = stage_open(512);
    const BodyId me =
        scripted_put(stage, 200, 200, CARNIVORE(ADULT, .sight = 50, .speed = 10, .store = 40),
                     "think = function(me) me:chase(me:look_up(3)) end");
    const BodyId near = stage_put(stage, 250, 200, HERBIVORE());
    const BodyId far = stage_put(stage, 110, 200, HERBIVORE());
    stage_step(stage, 10);
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_ATTACKING);
    assert_true(stage_body(stage, far)->wounds > 0 && stage_body(stage, near)->wounds == 0);
    stage_close(stage);
}

TEST(it_cannot_run_while_it_seems_to_lurk) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 200, 200, CARNIVORE(.habit = HABIT_AMBUSH),
        "think = function(me) assert(me:lurk()) if me.tick == 2 then me:move_to(9, 9) end end");
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_LURKING);
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_WANDERING);
    stage_close(stage);
}

/* The hash of the meadow after a while, with each animal's brain replaced if `functions` is given.
 */
static uint64_t meadow_hash(const char *functions) {
    Error error;
    World *world = world_open(
        &(WorldOptions){.assets = "assets", .scenario = "meadow", .size_percent = 50}, &error);
    assert_non_null(world);
    for (int32_t i = 0; functions != NULL && i < world->species.count; i++) {
        if (world->species.items[i].diet != DIET_PLANT) {
            world->species.items[i].brain = scripted_species("", functions).brain;
            world->species.items[i].brain.fingerprint = 0;
        }
    }
    for (int32_t tick = 0; tick < 800; tick++) {
        world_step(world);
    }
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

TEST(a_brain_rebuilt_from_the_parts_is_the_instinct) {
    const uint64_t instinct = meadow_hash(NULL);
    assert_int_equal(instinct, meadow_hash("think = function(me) me:instinct() end"));
    assert_int_equal(
        instinct,
        meadow_hash(
            "think = function(me)\n"
            "  me:guard()\n"
            "  if me:flee() then return end\n"
            "  if me.can_breed and me:wants_breed() then me:breed() end\n"
            "  return me:sleep() or me:forage() or me:follow() or me:chase() or me:weave()\n"
            "    or me:lurk() or me:wander()\n"
            "end,\n"
            "is_threat = function(me, o) return me:is_threat(o) end,\n"
            "wants_attack = function(me, o) return me:wants_attack(o) end,\n"
            "order = { threats = function(_, o) return o.distance end }"));
    assert_int_equal(instinct, meadow_hash("wants_breed = function() return true end"));
    assert_int_not_equal(instinct, meadow_hash("wants_breed = function() return false end"));
}

TEST(the_overlay_shows_a_scripts_plan_and_changes_nothing) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 104, 104, HERBIVORE(),
        "think = function(me) me.memory.n = #me.food + me.tick print('hm') me:go_to(400, 120) end");
    stage_put(stage, 160, 104, PLANT());
    stage_step(stage, 1);
    const uint64_t hash = world_hash(stage->world);
    Insight insight = {0};
    insight_take(&insight, stage->world, stage_body(stage, me), true);
    assert_true(insight.travels && insight.lists[LIST_FOOD].count == 1);
    assert_point(insight.trip.destination, 400, 120);
    assert_int_equal(world_hash(stage->world), hash);
    assert_log(stage, me, "hm|");
    insight_destroy(&insight);
    stage_close(stage);
}

TEST(a_reload_gives_the_living_new_code_and_keeps_their_bodies_and_memories) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(stage, 104, 104, HERBIVORE(ADULT, .speed = 10, .store = 30),
                                   "on_setup = function(me) me.memory.old = me.tick end, think = "
                                   "function() error('oops') end");
    stage_step(stage, 1);
    Command reload = {.kind = COMMAND_RELOAD, .species = *world_species(stage->world, 0)};
    reload.species.size = 40;
    reload.species.diet = DIET_CARNIVORE;
    reload.species.traits[TRAIT_SPEED] = 50;
    static const char *const VERSIONS[] = {
        "on_setup = function(me) me.memory.first = me.tick end",
        "on_setup = function(me) me.memory.second = me.tick end"};
    for (int32_t i = 0; i < COUNT_OF(VERSIONS); i++) {
        reload.species.brain = scripted_species("", VERSIONS[i]).brain;
        assert_int_equal(world_apply(stage->world, &reload).verdict, VERDICT_DONE);
        species_release(&reload.species);
        stage_step(stage, 2);
    }
    assert_memory(stage, me, "{ first = 2, second = 4 }");
    const Body *body = stage_body(stage, me);
    assert_true(body->diet == DIET_HERBIVORE && body->adult_radius == 13 &&
                body->traits[TRAIT_SPEED] == 10);
    assert_int_equal(stage->world->faults.count, 0);
    stage_step(stage, 10);
    const Body *child = stage_body(stage, me + 1);
    assert_true(child->diet == DIET_CARNIVORE && child->adult_radius == 20 &&
                child->traits[TRAIT_SPEED] == 50);
    reload.species.diet = DIET_PLANT;
    assert_int_equal(world_apply(stage->world, &reload).verdict, VERDICT_OTHER_KINGDOM);
    stage_close(stage);
}

static void expect_named(const char *path, const char *format, const char *name) {
    Error error;
    char *text = text_file_read(path, 1, &error);
    assert_non_null(text);
    char wanted[64];
    snprintf(wanted, sizeof wanted, format, name);
    if (strstr(text, wanted) == NULL) {
        fail_msg("%s lacks %s", path, wanted);
    }
    free(text);
}

TEST(the_reference_and_the_annotations_name_everything) {
    const char *annotations = "assets/annotations/terrarium.lua";
    for (int32_t i = 0; i < BODY_FIELD_COUNT; i++) {
        expect_named("docs/lua.md", "`%s`", BODY_FIELD_NAMES[i]);
        expect_named(annotations, "@field %s ", BODY_FIELD_NAMES[i]);
    }
    for (Activity activity = 0; activity < ACTIVITY_COUNT; activity++) {
        expect_named("docs/command-line.md", "`%s`", ACTIVITY_NAMES[activity]);
    }
    for (int32_t i = 0; i < METHOD_COUNT; i++) {
        expect_named("docs/lua.md", "`me:%s(", METHODS[i].name);
        expect_named(annotations, "function Me:%s(", METHODS[i].name);
    }
    for (Hook hook = 0; hook < HOOK_FIRST_ORDER; hook++) {
        expect_named("docs/lua.md", "`%s(me", HOOK_NAMES[hook]);
        expect_named(annotations, "@field %s? fun(me: Me", HOOK_NAMES[hook]);
    }
}

TEST(a_scenario_can_hold_its_own_scripted_species) {
    Error error;
    scratch_write("species/none.lua", "");
    scratch_write("scenarios/none.lua", "");
    const char *path = scratch_write(
        "s.lua",
        "local function make(name, n) return { name = name, diet = 'herbivore',\n"
        "  Think = function(me) me:set_antennas(n) end } end\n"
        "local a = make('A', 11)\n"
        "return { Populate = { { species = a }, { species = make('B', 22) }, { species = a } } }");
    World *world = world_open(&(WorldOptions){.assets = ".", .scenario = path}, &error);
    assert_non_null(world);
    world_step(world);
    assert_int_equal(world_species_count(world), 2);
    for (int32_t i = 0; i < 3; i++) {
        assert_int_equal(world_body(world, i)->antennas, 11 + 11 * world_body(world, i)->species);
    }
    world_destroy(world);
}

TEST(the_lowest_energy_state_is_starving) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(stage, 100, 100, HERBIVORE(.fill = 0.05),
                                   "think = function(me) print(me.energy_state) end");
    stage_step(stage, 1);
    assert_log(stage, me, "starving|");
    stage_close(stage);
}

static Stage *open_living(void) {
    Rules rules = rules_preset(PRESET_LIVING);
    rules.day_length = 4;
    rules.year_length = 8;
    rules.rain = 400;
    Stage *stage = stage_open_with((WorldConfig){walled(512, 512), 1, rules});
    topsoil_lay(stage->world);
    return stage;
}

static Species *species_of(const Stage *stage, BodyId id) {
    return &stage->world->species.items[stage_body(stage, id)->species];
}

TEST(it_senses_the_sky_and_sleeps_at_its_bedtime) {
    Stage *stage = open_living();
    const BodyId me = scripted_put(
        stage, 100, 100, HERBIVORE(ADULT),
        "think = function(me) print(me.tick, me.day, me.hour, me.night, me.season, me.weather,\n"
        "  me.bedtime, me:sleep()) end");
    species_of(stage, me)->active = ACTIVE_BY_DAY;
    stage_step(stage, 3);
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_SLEEPING);
    stage_step(stage, 2);
    assert_log(stage, me,
               "1 1 12.0 false spring rain false false|2 1 18.0 false summer rain false false|"
               "3 1 0.0 true summer rain true true|4 2 6.0 false autumn rain false false|"
               "5 2 12.0 false autumn rain false false|");
    stage_close(stage);
}

TEST(under_classic_it_is_always_a_clear_summer_noon_on_plain_ground) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 100, 100, CARNIVORE(ADULT),
        "think = function(me) print(me.day, me.hour, me.night, me.season, me.weather)\n"
        "  print(me.lifestyle, me.moisture, me:soil(9, 9)) print(me:spin_web()) end");
    species_of(stage, me)->lifestyle = LIFESTYLE_WEAVER;
    stage_step(stage, 1);
    assert_log(stage, me, "1 12.0 false summer clear|none 50 50 0 0|false not its lifestyle|");
    stage_close(stage);
}

TEST(it_senses_the_ground_and_a_decomposer_eats_the_litter) {
    Stage *stage = open_living();
    const char *brain = "think = function(me) print(me.moisture, me.litter, me.richness)\n"
                        "  print(me:soil(400, 400)) print(me:soil({ x = -1, y = 1e30 }))\n"
                        "  print(me:eat_litter()) end";
    const BodyId me = scripted_put(stage, 100, 100, HERBIVORE(), brain);
    const BodyId bare = scripted_put(stage, 400, 400, HERBIVORE(), brain);
    species_of(stage, me)->lifestyle = species_of(stage, bare)->lifestyle = LIFESTYLE_DECOMPOSER;
    *world_sod(stage->world, sod_of((Point){100, 100})) =
        (Sod){.moisture = 70, .litter = 900, .humus = 3 * HUMUS_UNIT};
    *world_sod(stage->world, sod_of((Point){400, 400})) = (Sod){.moisture = 20};
    const double energy = stage_body(stage, me)->energy;
    stage_step(stage, 1);
    assert_log(stage, me, "70 900 3|20 0 0|nil|true|");
    assert_mentions(scripted_log(stage, bare).text, "|false no litter here|");
    assert_true(stage_body(stage, me)->energy > energy);
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_GRAZING);
    stage_close(stage);
}

TEST(a_weaver_knows_its_web_and_others_know_it_for_a_weaver) {
    Stage *stage = open_living();
    const BodyId me = scripted_put(stage, 104, 208, CARNIVORE(ADULT),
                                   "think = function(me) print(me.web_x, me.web_y)\n"
                                   "  print(me.web_x and me:weave() or me:spin_web()) end");
    const BodyId other = scripted_put(
        stage, 152, 208, HERBIVORE(),
        "think = function(me) print(me:scan()[1].lifestyle, me.lifestyle, me:weave()) end");
    species_of(stage, me)->lifestyle = LIFESTYLE_WEAVER;
    stage_step(stage, 1);
    assert_log(stage, other, "weaver none false|");
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_SPINNING);
    stage_step(stage, 1);
    assert_log(stage, me, "nil nil|true|104 208|true|");
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_LURKING);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_can_be_read_whole),
        cmocka_unit_test(a_plants_roots_are_not_edible),
        cmocka_unit_test(an_order_gives_true_or_false_and_the_reason),
        cmocka_unit_test(events_come_in_the_order_of_the_rules),
        cmocka_unit_test(it_hears_of_a_teleport_which_ends_its_walk),
        cmocka_unit_test(dna_reaches_the_child_as_it_was_given),
        cmocka_unit_test(memory_keeps_plain_data_and_bodies_as_they_were_seen),
        cmocka_unit_test(go_to_rounds_a_rock_and_is_told_of_once),
        cmocka_unit_test(go_to_gives_up_where_there_is_no_way),
        cmocka_unit_test(go_to_ends_on_touching_a_body_and_follows_one_that_walks),
        cmocka_unit_test(a_script_can_steer_by_sidesteps_and_corners),
        cmocka_unit_test(it_senses_terrain_nearby_and_hears_what_blocked_it),
        cmocka_unit_test(each_test_and_order_can_be_replaced),
        cmocka_unit_test(each_wish_can_be_replaced),
        cmocka_unit_test(it_chases_the_prey_that_it_names),
        cmocka_unit_test(it_cannot_run_while_it_seems_to_lurk),
        cmocka_unit_test(a_brain_rebuilt_from_the_parts_is_the_instinct),
        cmocka_unit_test(the_overlay_shows_a_scripts_plan_and_changes_nothing),
        cmocka_unit_test(a_reload_gives_the_living_new_code_and_keeps_their_bodies_and_memories),
        cmocka_unit_test(the_reference_and_the_annotations_name_everything),
        cmocka_unit_test_setup_teardown(a_scenario_can_hold_its_own_scripted_species, scratch_enter,
                                        scratch_leave),
        cmocka_unit_test(the_lowest_energy_state_is_starving),
        cmocka_unit_test(it_senses_the_sky_and_sleeps_at_its_bedtime),
        cmocka_unit_test(under_classic_it_is_always_a_clear_summer_noon_on_plain_ground),
        cmocka_unit_test(it_senses_the_ground_and_a_decomposer_eats_the_litter),
        cmocka_unit_test(a_weaver_knows_its_web_and_others_know_it_for_a_weaver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
