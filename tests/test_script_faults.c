#include "script/brain/packed_value.h"
#include "script/brain/script.h"
#include "store/snapshot.h"
#include "support/scripted.h"

#include <stdio.h>
#include <string.h>

#define SHARED "is shared by the whole species, and cannot change in a turn: keep it in me.memory"
#define SHARED_TABLE                                                                             \
    "a table that the whole species shares, even through me.memory: put a new table there, and " \
    "fill that"
#define OVER(limit)                            \
    "this takes more than the limit of " limit \
    " instructions: is there too much to do at once, or an endless loop?"
#define TOO_LONG OVER("50000")

/* The prelude is on line 1, and the deed on line 3. */
static void expect_fault(const char *prelude, const char *player_action, const char *more,
                         const char *expected) {
    char functions[512];
    snprintf(
        functions, sizeof functions,
        "\nthink = function(me) me:move_to(9, 9) me:set_antennas(5)\nme.memory.x = 1 %s\nend, %s",
        player_action, more);
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put_with(stage, 104, 104, HERBIVORE(), prelude, functions);
    stage_put(stage, 160, 104, PLANT());
    stage_step(stage, 2);
    int32_t count = 0;
    const FaultReport *faults = world_faults(stage->world, &count);
    assert_string_equal(count == 1 ? faults->text.message : player_action, expected);
    assert_int_equal(faults->count, 2);
    assert_point(stage_body(stage, me)->position, 104, 104);
    assert_int_equal(stage_body(stage, me)->antennas, 0);
    assert_string_equal(scripted_memory(stage, me).text, "{}");
    stage_close(stage);
}

TEST(a_slip_costs_the_turn_and_is_explained) {
    static const char *const SLIPS[][2] = {
        {"local _ = me.enrgy", "me has no \"enrgy\": did you mean \"energy\"?"},
        {"me:go_too(1, 2)", "me has no \"go_too\": did you mean \"go_to\"?"},
        {"local _ = me.food[1].memory", "a body has no \"memory\""},
        {"local _ = me.food[1][1]", "a body is not a list"},
        {"local _ = me.food[1].name", "a body has no \"name\": did you mean \"species\"?"},
        {"local _ = me.health", "me has no \"health\": did you mean \"wounds\"?"},
        {"local _ = me.hungry", "me has no \"hungry\": did you mean \"energy_state\"?"},
        {"local _ = me.size", "me has no \"size\": did you mean \"radius\"?"},
        {"local _ = me.food[1].enemies", "a body has no \"enemies\""},
        {"me:can_breed()",
         "\"can_breed\" is a field, not a function: write .can_breed, with a dot and no ( )"},
        {"me.food[1].gap()",
         "\"gap\" is a field, not a function: write .gap, with a dot and no ( )"},
        {"local _ = me.prey[1].x",
         "attempt to index a nil value: the list has no such entry, and may be empty"},
        {"local _ = me .. nil", "attempt to concatenate a nil value"},
        {"me:follow(me.food[1])", "bad argument #1 to 'follow' (it takes none: the instinct "
                                  "chooses, while go_to, chase, eat and defend take a body)"},
        {"me:crouch(false)", "bad argument #1 to 'crouch' (it takes none: it lasts for one tick)"},
        {"me.stop()", "write me:stop(...), with a colon"},
        {"me.home = 1", "me.home cannot be set: to keep a value, use me.memory.home"},
        {"me.antennas = 1", "me.antennas cannot be set: call me:set_antennas(left, right)"},
        {"me.food[1].energy = 9", "a body can only be read"},
        {"me:eat(me.food)", "bad argument #1 to 'eat' (body expected, got table)"},
        {"me:go_to(0 / 0, 1)", "bad argument #1 to 'go_to' (not a number: was 0 divided by 0?)"},
        {"me:go_to(me.food)",
         "bad argument #1 to 'go_to' (a place needs numbers, as in { x = 1, y = 2 })"},
        {"helper()", "unknown name helper: is it mistyped, or defined further down?"},
        {"me.memory.f = print", "me.memory cannot hold a function"},
        {"me.memory.loop = me.memory", "me.memory has tables over 16 deep: does one hold itself?"},
        {"me.memory[me] = 1",
         "me.memory cannot have a table or a body as a key: for a body, use its id"},
        {"me:breed({ [{}] = 1 })",
         "DNA cannot have a table or a body as a key: for a body, use its id"},
        {"me.memory.c = coroutine.create(print)", "me.memory cannot hold a coroutine"},
        {"me.memory.c = coroutine.wrap(print)", "me.memory cannot hold a function"},
        {"setmetatable(me, {})", "bad argument #1 to 'setmetatable' (table expected, got body)"},
        {"rawset(me, 'energy', 9)", "bad argument #1 to 'rawset' (table expected, got body)"},
        {"setmetatable({}, { __newindex = me.food[1] }).energy = 9", "a body can only be read"},
        {"me.memory = 5", "me.memory must be a table, not a number"},
        {"error('\\27[2J\\u{9b}2J')", " [2J  2J"},
        {"error('\\255%s\\n')", "?%s "},
    };
    for (int32_t i = 0; i < COUNT_OF(SLIPS); i++) {
        char expected[256];
        snprintf(expected, sizeof expected, "b.lua:3: %s", SLIPS[i][1]);
        expect_fault("", SLIPS[i][0], "", expected);
    }
}

TEST(a_judgment_only_answers_and_its_errors_cannot_be_caught) {
    expect_fault("", "me:instinct()", "is_food = function(me) me:stop() end",
                 "b.lua:4: a test, wish or order only answers: call me:stop in think or an event");
    expect_fault("", "me:instinct()", "is_food = function(me) return me.prey end",
                 "b.lua:4: me.prey is still being made: a test or an order can use me:scan()");
    expect_fault("", "pcall(me.instinct, me)", "is_food = function() error('mine') end",
                 "b.lua:4: mine");
    expect_fault("", "pcall(me.instinct, me)", "order = { food = function() end }",
                 "b.lua:3: order.food must return a number, not nil");
    expect_fault("", "coroutine.resume(coroutine.create(me.instinct), me)",
                 "is_food = function() error('mine') end", "b.lua:4: mine");
    expect_fault("", "coroutine.wrap(xpcall)(me.instinct, print, me)",
                 "is_food = function() error('mine') end", "b.lua:4: mine");
    expect_fault("", "coroutine.wrap(me.instinct)(me)",
                 "is_food = function() coroutine.yield() end",
                 "b.lua:4: attempt to yield across a C-call boundary");
    expect_fault("", "me:instinct()", "is_food = function(me) coroutine.wrap(me.stop)(me) end",
                 "b.lua:4: a test, wish or order only answers: call me:stop in think or an event");
}

TEST(runaways_cost_only_the_turn) {
    expect_fault("", "while true do end", "", "b.lua:3: " TOO_LONG);
    expect_fault("", "while true do pcall(function() while true do end end) end", "",
                 "b.lua:3: " TOO_LONG);
    expect_fault(
        "",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "", "b.lua:3: " TOO_LONG);
    expect_fault("", "while true do coroutine.create(print) end", "", "b.lua:3: " TOO_LONG);
    expect_fault("", "local function spin() while true do end end xpcall(spin, spin)", "",
                 "b.lua:3: " TOO_LONG);
    expect_fault("", "while true do me:wander() me:next_corner(400, 400) end", "",
                 "b.lua:3: " TOO_LONG);
    expect_fault("", "string.find(('a'):rep(50), ('a-'):rep(9) .. 'b')", "", "b.lua:3: " TOO_LONG);
    expect_fault("", "local function f() f() end f()", "",
                 "b.lua:3: calls go over 200 deep: does a function call itself without end?");
    expect_fault("", "local s = 'x' while true do s = s .. s end", "",
                 "b.lua:3: a text is longer than the limit of 8192 bytes");
    expect_fault("", "pcall(string.rep, 'x', 9000)", "",
                 "b.lua:3: a text is longer than the limit of 8192 bytes");
    expect_fault("", "local t = {} for _ = 1, 4000 do next(t) end", "", "b.lua:3: " TOO_LONG);
    expect_fault("", "for i = 1, 3000 do me.memory[i] = i end", "",
                 "b.lua:3: me.memory holds more than the limit of 8000 bytes");
    expect_fault("",
                 "local t = {} for i = 1, 15 do t = { t, t, t, t, t, t } end me.memory.t = t[1]",
                 "", "b.lua:3: me.memory holds more than the limit of 8000 bytes");
    expect_fault("local big = {} for i = 1, 2000 do big[i] = 'x' end local s = ('x'):rep(8000)",
                 "table.concat(big, s)", "",
                 "b.lua:3: a text is longer than the limit of 8192 bytes");
}

/* Fifteen fail with a long text half made, and the last then has its turn in the same state. */
TEST(one_animals_garbage_costs_the_next_nothing) {
    Stage *stage = stage_open(512);
    const Species species =
        scripted_species("local list, s = {}, ('x'):rep(8000) for i = 1, 500 do list[i] = 'x' end",
                         "think = function(me) if me.id < 16 then table.concat(list, s) end\n"
                         "for _ = 1, 50 do s:upper() end end");
    for (int32_t i = 0; i < 16; i++) {
        stage_put(stage, 40 + 64 * (i % 4), 40 + 64 * (i / 4), HERBIVORE(.brain = species.brain));
    }
    species_release(&species);
    stage_step(stage, 2);
    assert_int_equal(world_census(stage->world, 0)->lost_turns, 2 * 15);
    stage_close(stage);
}

TEST(what_a_species_shares_cannot_change) {
    static const char *const CHANGES[][3] = {
        {"", "count = 1",
         "\"count\" was never declared: write local count, or to keep it for later turns use "
         "me.memory.count"},
        {"count = 0", "count = count + 1", "\"count\" " SHARED},
        {"local count = 0", "count = count + 1", "\"count\" " SHARED},
        {"local target", "target = me.food[1]", "\"target\" " SHARED},
        {"local seen = {}", "seen[me.id] = true", "a turn cannot change " SHARED_TABLE},
        {"local seen = { 2, 1 }", "table.sort(seen)", "a turn cannot change " SHARED_TABLE},
        {"local seen = {}", "table.insert(seen, 1)", "a turn cannot change " SHARED_TABLE},
        {"local seen = { 1 }", "table.remove(seen)", "a turn cannot change " SHARED_TABLE},
        {"local a = { b = { { n = 0 } } }", "a.b[1].n = 1",
         "a turn cannot set \"n\" in " SHARED_TABLE},
        {"local set = { [{}] = 1 } local key = {} set[key] = 1", "key.n = 1",
         "a turn cannot set \"n\" in " SHARED_TABLE},
        {"", "math.pi = 3", "a turn cannot set \"pi\" in " SHARED_TABLE},
        {"string.notes = {} string = nil", "local s = '' s.notes.n = 1",
         "a turn cannot set \"n\" in " SHARED_TABLE},
        {"local t = {}", "rawset(t, 1, 1)", "a turn cannot change " SHARED_TABLE},
        {"", "rawset(_ENV, 'print', 1)", "\"print\" " SHARED},
        {"local t = {}", "setmetatable(t, {})", "a turn cannot change " SHARED_TABLE},
        {"local t = setmetatable({}, {})", "setmetatable(t, nil)",
         "a turn cannot change " SHARED_TABLE},
        {"local t = setmetatable({}, {})", "table.insert(t, 1)",
         "a turn cannot change " SHARED_TABLE},
        {"local t = setmetatable({ 1 }, { __newindex = print })", "t[1] = 2",
         "a turn cannot change " SHARED_TABLE},
        {"local t = { 1 }", "table.move(t, 1, 1, 2)", "a turn cannot change " SHARED_TABLE},
        {"local t = {}", "table.move({ 1 }, 1, 1, 1, t)", "a turn cannot change " SHARED_TABLE},
        {"local t = setmetatable({}, {})", "getmetatable(t).n = 1",
         "a turn cannot set \"n\" in " SHARED_TABLE},
        {"local t = setmetatable({}, { __index = { a = {} } })", "t.a.n = 1",
         "a turn cannot set \"n\" in " SHARED_TABLE},
        {"local t = { a = {} }", "rawget(t, 'a').n = 1",
         "a turn cannot set \"n\" in " SHARED_TABLE},
        {"local t = { [{}] = 1 }", "next(t).n = 1", "a turn cannot set \"n\" in " SHARED_TABLE},
        {"local t = {}", "setmetatable({}, { __newindex = t }).n = 1",
         "a turn cannot set \"n\" in " SHARED_TABLE},
        {"local t = {}", "t.__index = {}", "a turn cannot set \"__index\" in " SHARED_TABLE},
        {"local t = { __index = {} }", "t.__index = t",
         "a turn cannot set \"__index\" in " SHARED_TABLE},
        {"local task", "task = coroutine.create(print)", "\"task\" " SHARED},
        {"", "_ENV = {}", "\"_ENV\" " SHARED},
        {"local start = {}", "me.memory.s = start me.memory.s.n = 1",
         "a turn cannot set \"n\" in " SHARED_TABLE},
    };
    for (int32_t i = 0; i < COUNT_OF(CHANGES); i++) {
        char expected[256];
        snprintf(expected, sizeof expected, "b.lua:3: %s", CHANGES[i][2]);
        expect_fault(CHANGES[i][0], CHANGES[i][1], "", expected);
    }
    expect_fault("local function counter() local n = 0 return function() n = n + 1 end end local "
                 "step = counter()",
                 "step()", "", "b.lua:1: \"n\" " SHARED);
    expect_fault("local n = 0 local t = setmetatable({}, { __call = function() n = 1 end })", "t()",
                 "", "b.lua:1: \"n\" " SHARED);
}

TEST(what_a_species_shares_reads_as_ever) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put_with(
        stage, 104, 104, HERBIVORE(), "local list, one, nan = { 'a', 'b', k = 'c' }, 1, 0 / 0",
        "think = function(me) local s = '' for k, v in pairs(list) do s = s .. k .. v end for _, v "
        "in ipairs(list) do s = s .. v end\n"
        "me.memory.copy = list print(s, #list, table.concat(list), next(list), one, nan == nan, "
        "table.unpack(list)) one = 1.0 end");
    stage_step(stage, 2);
    assert_string_equal(scripted_log(stage, me).text,
                        "1a2bkcab 2 ab 1 1 false a b|1a2bkcab 2 ab 1 1 false a b|");
    assert_string_equal(scripted_memory(stage, me).text, "{ copy = { \"a\", \"b\", k = \"c\" } }");
    stage_close(stage);
}

static void expect_refusal(const char *text, const char *expected) {
    Species species = species_default("A", DIET_HERBIVORE);
    Error error;
    assert_false(script_attach(&species, &(ScriptSource){.path = "b.lua", .text = text}, &error));
    assert_string_equal(error.message, expected);
    assert_null(script_source(&species));
}

TEST(some_files_are_refused_at_once) {
    expect_refusal("\nwhile true do end", "b.lua:2: " OVER("20000000"));
    expect_refusal("return 5", "b.lua: this holds no species with functions");
    expect_refusal("local step = pairs({ 1 }) return { think = function() step() end }",
                   "b.lua: an iterator from pairs or gmatch cannot be kept for later");
    expect_refusal("local step = ('a'):gmatch('.') return { think = function() step() end }",
                   "b.lua: an iterator from pairs or gmatch cannot be kept for later");
    static const char *const HIDDEN[] = {"coroutine.create(print)", "coroutine.wrap(print)",
                                         "{ (coroutine.running()) }",
                                         "{ [coroutine.create(print)] = 1 }",
                                         "setmetatable({}, { __call = coroutine.wrap(print) })"};
    for (int32_t i = 0; i < COUNT_OF(HIDDEN); i++) {
        expect_refusal(
            message_format("local c = %s return { think = function() return c end }", HIDDEN[i])
                .text,
            "b.lua: a coroutine cannot be kept for later: make it in the turn that uses it");
    }
    expect_refusal("hoard = {} for i = 1, 300000 do hoard[i] = i end return { think = print }",
                   "b.lua: its functions keep more than the limit of 4 MiB of data");
    expect_refusal("t = { 1, 2 } for i = 1, 4001 do t[-i] = i end return { think = print }",
                   "b.lua: a table has over 4000 numbers as keys: make it a list from 1 on");
    const Species most =
        scripted_species("t = {} for i = 1, 4000 do t[i], t[i + 0.5] = i, i end", "think = print");
    species_release(&most);
    expect_refusal("fs = {} for i = 1, 1000 do fs[i] = function() return i end end return { think "
                   "= function() return fs end }",
                   "b.lua: its functions use 1001 outer variables, and the limit is 1000");
}

TEST(one_that_keeps_failing_dies_of_it) {
    Stage *stage = stage_open(512);
    const BodyId always =
        scripted_put(stage, 104, 104, HERBIVORE(), "think = function(me) error(me.tick .. '') end");
    const BodyId often = scripted_put(stage, 304, 104, HERBIVORE(),
                                      "think = function(me) assert(me.tick % 2 == 0) end");
    stage_step(stage, FAULT_FATAL_STRIKES - 1);
    assert_non_null(stage_find(stage, always));
    stage_step(stage, 1);
    assert_null(stage_find(stage, always));
    stage_step(stage, 75);
    assert_true(body_is_alive(stage_body(stage, often)));
    assert_int_equal(world_census(stage->world, 0)->died[CAUSE_FAULT], 1);
    assert_int_equal(world_census(stage->world, 0)->lost_turns, FAULT_FATAL_STRIKES);
    assert_int_equal(world_census(stage->world, 1)->lost_turns, 50);
    assert_int_equal(stage->world->faults.count, 2);
    assert_string_equal(stage->world->faults.items[0].text.message, "b.lua:1: 1");
    stage_close(stage);
}

TEST(a_flood_of_lines_is_counted_and_not_kept) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 104, 104, HERBIVORE(),
        "think = function(me) for i = 1, 300 do me:log(i < 8 and i or ('é'):rep(300)) end end");
    stage_step(stage, 1);
    const BrainLog *brain_log = stage_animal(stage, me)->brain_log;
    assert_int_equal(brain_log->line_count, BRAIN_LOG_LINES_A_TURN);
    assert_int_equal(brain_log->lines[7].dropped, 292);
    assert_int_equal(strlen(brain_log->lines[7].text), 159);
    stage_close(stage);
}

TEST(the_brain_log_has_orders_with_their_fates_and_the_ledger_adds_up) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 104, 104, HERBIVORE(.store = 50),
        "think = function(me)\n"
        "if me.tick == 1 then me:eat(me.food[1]) me:move_to(1, 2, 3) me:move_to(5, 6, 4)\n"
        "elseif me.tick == 2 then me:stop() error() else me:instinct() end end");
    stage_put(stage, 160, 104, PLANT());
    world_watch(stage->world, me, WATCH_NO_SPECIES);
    double energy = stage_body(stage, me)->energy;
    stage_step(stage, 2);
    const BrainLog *brain_log = stage_animal(stage, me)->brain_log;
    assert_int_equal(brain_log->order_count, 3);
    assert_mentions(brain_log_phrase(&brain_log->orders[0], stage->world->species.items).text,
                    " #2: refused, not touching");
    assert_string_equal(brain_log_phrase(&brain_log->orders[1], NULL).text,
                        "move to (5, 6) at speed 4");
    assert_string_equal(brain_log_phrase(&brain_log->orders[2], NULL).text,
                        "stop: lost to a fault");
    stage_step(stage, 400);
    const double *totals = world_ledger(stage->world, stage_body(stage, me))->totals;
    for (Account account = 0; account < ACCOUNT_COUNT; account++) {
        energy += account == ACCOUNT_EATING ? totals[account] : -totals[account];
    }
    assert_true(totals[ACCOUNT_EATING] > 0 && totals[ACCOUNT_MOVING] > 0 &&
                totals[ACCOUNT_UPKEEP] > 0);
    assert_near(stage_body(stage, me)->energy, energy);
    stage_close(stage);
}

static const char *const MEDDLER_PRELUDE = "local count, shared = 0, { n = 0 }";
static const char *const MEDDLER =
    "think = function(me)\n"
    "  local seen, sum = { nil, 2, nil, 4 }, 0\n"
    "  for _, o in ipairs(me:scan()) do seen[o.species .. o.id] = o.energy ^ 0.3 seen[o.id % 9] = "
    "1 end\n"
    "  for _, value in pairs(seen) do sum = sum * 0.7 + math.atan(value) + #seen end\n"
    "  local list = {} for i = 1, me:random(12) == 1 and 120 or 4 do list[i] = { me:random(3), i } "
    "end\n"
    "  table.sort(list, function(a, b) return a[1] < b[1] end)\n"
    "  me.memory = { sum, list[#list // 2][2], tostring(seen), last = me:scan()[1], count = count "
    "+ "
    "shared.n }\n"
    "  pcall(function() shared.n = me.id end)\n"
    "  if me:random(9) == 1 then count = count + 1 end\n"
    "  me:instinct()\n"
    "  if me:random(9) == 1 then for _ = 1, me:random(60000) do end end\n"
    "end";

/* What it remembers depends on the order of keys that are shared tables, new ones and bodies. */
static const char *const COLLECTOR_PRELUDE =
    "local Class, SHARED = {}, {} for i = 1, 9 do SHARED[i] = { id = i } end\n"
    "function Class:new(o) self.__index = self return setmetatable(o, self) end\n"
    "function Class:mix(n) self.sum = (self.sum * 31 + n) % 1000003 end";
static const char *const COLLECTOR =
    "think = function(me)\n"
    "  local keys, tally = { [me] = 1, [me.memory.last or me] = 2 }, Class:new(me.memory.tally or "
    "{ sum = 0 })\n"
    "  for i = 1, 6 do keys[SHARED[me:random(9)]], keys[Class:new({ id = -i })] = i, i end\n"
    "  for i, other in ipairs(me:scan()) do keys[other], me.memory.last = i, other end\n"
    "  for id in coroutine.wrap(function() for key in pairs(keys) do coroutine.yield(key.id) end "
    "end) do tally:mix(id) end\n"
    "  me.memory.tally = tally\n"
    "  coroutine.wrap(me.instinct)(me)\n"
    "  if me:random(6) == 1 then coroutine.wrap(function() while true do end end)() end\n"
    "end, is_food = function(me, other) return other.id % 2 == 0 end";

/* If `is_restored`, it goes on from a snapshot halfway, and so in new states. */
static uint64_t crowds_hash(const char *prelude, const char *functions, int32_t threads,
                            bool is_restored) {
    Stage *stage = stage_open(2048);
    world_set_threads(stage->world, threads);
    sow(stage->world, PLANT(), 200);
    const Species meddler = scripted_species(prelude, functions);
    const Population population = {.species = world_add_species(stage->world, &meddler),
                                   .count = 300};
    species_release(&meddler);
    Error error;
    assert_true(world_populate(stage->world, &population, &error));
    stage_step(stage, 3);
    if (is_restored) {
        Snapshot *snapshot = snapshot_take(stage->world, NULL);
        world_destroy(stage->world);
        stage->world = snapshot_restore(snapshot, NO_PLUGINS, &error);
        assert_non_null(stage->world);
        snapshot_release(snapshot);
    }
    stage_step(stage, 3);
    assert_between(world_census(stage->world, population.species)->lost_turns, 150, 450);
    const uint64_t hash = world_hash(stage->world);
    stage_close(stage);
    return hash;
}

TEST(a_meddling_brain_gives_one_world_on_any_number_of_threads) {
    const uint64_t hash = crowds_hash(MEDDLER_PRELUDE, MEDDLER, 1, false);
    assert_int_equal(crowds_hash(MEDDLER_PRELUDE, MEDDLER, 2, false), hash);
    assert_int_equal(crowds_hash(MEDDLER_PRELUDE, MEDDLER, 5, false), hash);
}

TEST(a_damaged_memory_is_read_as_far_as_it_is_sound) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(
        stage, 104, 104, HERBIVORE(.store = 100),
        "on_born = function(me) me.memory = { me, { 1.5, 'text' }, [true] = 70000 } end,\n"
        "think = function(me) for _, o in pairs(me.memory) do pcall(function() return o.species, "
        "o.gap, o.max_age end) end end");
    stage_step(stage, 1);
    Bytes *memory = &stage_animal(stage, me)->memory;
    uint8_t whole[256];
    const size_t size = memory->size;
    memcpy(whole, bytes_data(memory), size);
    for (size_t i = 0; i < 2 * size; i++) {
        uint8_t damaged[256];
        memcpy(damaged, whole, size);
        damaged[i % size] ^= i < size ? 0x80 : 0x07;
        bytes_set(memory, damaged, size);
        char text[40];
        packed_value_describe(stage->world, damaged, size, text, sizeof text);
        assert_false(packed_value_is_sound(whole, i % size));
        stage_step(stage, 1);
        assert_true(packed_value_is_sound(bytes_data(memory), memory->size));
    }
    assert_int_equal(world_census(stage->world, 0)->lost_turns, 0);
    stage_close(stage);
}

TEST(a_description_is_cut_between_characters) {
    const uint8_t text[] = {ITEM_TEXT, 6, 0, 0xc3, 0xa9, 0xc3, 0xa9, 0xc3, 0xa9};
    char described[9];
    packed_value_describe(NULL, text, sizeof text, described, 9);
    assert_string_equal(described, "\"ééé\"");
    packed_value_describe(NULL, text, sizeof text, described, 8);
    assert_string_equal(described, "\"é...");
    const uint8_t control[] = {ITEM_TEXT, 2, 0, 0xc2, 0x9b};
    packed_value_describe(NULL, control, sizeof control, described, 9);
    assert_string_equal(described, "\"\\u{9b}\"");
    packed_value_describe(NULL, "plug-in", 7, described, 9);
    assert_string_equal(described, "7 bytes");
}

/* The prelude comes before the table, and the deed is its first turn. */
static void expect_log(const char *prelude, const char *player_action, const char *expected) {
    char functions[512];
    snprintf(functions, sizeof functions, "think = function(me) %s end", player_action);
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put_with(stage, 104, 104, HERBIVORE(), prelude, functions);
    stage_step(stage, 1);
    assert_string_equal(scripted_log(stage, me).text, expected);
    stage_close(stage);
}

TEST(ordinary_patterns_fit_in_a_turn_many_times) {
    expect_log("local dna = 'pack=12;x=1234;y=5678;gen=12;role=scout'",
               "local last for _ = 1, 300 do last = select(5, "
               "dna:match('pack=(%d+);x=(%d+);y=(%d+);gen=(%d+);role=(%a+)')) end print(last)",
               "scout|");
    expect_log("", "print(#(' ' .. ('x'):rep(8000) .. ' '):match('^%s*(.-)%s*$'))", "8000|");
}

TEST(a_table_with_x_and_y_is_a_place) {
    expect_log("local home = { x = 204.4, y = 94 }",
               "print(me:offset(home)) print(me:terrain(home), me:next_corner(home)) "
               "print(me:go_to(home, 3)) print(me:move_to(home, 999))",
               "100 -10|soil 204 94|true|false too fast|");
}

TEST(a_printed_table_shows_what_it_holds) {
    expect_log("local shared = { 1.5, 'a\\n', k = { f = print }, ['a b'] = {}, [true] = false }",
               "print('it', shared) local loop = {} loop[1] = loop me:log(loop, { [print] = 1 })",
               "it { 1.5, \"a\\010\", [\"a b\"] = {}, k = { f = function }, [true] = false }|"
               "{ { { { {...} } } } } {...}|");
}

TEST(a_body_reads_alike_in_the_log_and_the_memory) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(stage, 104, 104, HERBIVORE(),
                                   "think = function(me) me.memory = { me } print(me.memory) end");
    stage_step(stage, 1);
    char expected[2 * SPECIES_NAME_SIZE];
    snprintf(expected, sizeof expected, "{ %s #1 }", world_species(stage->world, 0)->name);
    assert_string_equal(scripted_memory(stage, me).text, expected);
    assert_mentions(scripted_log(stage, me).text, expected);
    stage_close(stage);
}

/* What happened, and perhaps the orders too, with each body known only by its id. */
static Transcript brain_log_of(const Stage *stage, BodyId id, bool with_orders) {
    const Species nameless[8] = {0};
    const BrainLog *brain_log = stage_animal(stage, id)->brain_log;
    Transcript all = {""};
    for (int64_t n = brain_log_ring_start(brain_log->order_count); n < brain_log->order_count;
         n++) {
        const BrainLogOrder *entry = &brain_log->orders[n % BRAIN_LOG_RING];
        const size_t length = strlen(all.text);
        if (with_orders || entry->result != RESULT_NONE) {
            snprintf(all.text + length, sizeof all.text - length, "%s|",
                     brain_log_phrase(entry, nameless).text);
        }
    }
    return all;
}

static Transcript results_of(const Stage *stage, BodyId id) {
    return brain_log_of(stage, id, false);
}

TEST(the_brain_log_tells_how_a_walk_and_a_bite_ended) {
    Stage *stage = stage_open(512);
    const BodyId me =
        scripted_put(stage, 40, 104, HERBIVORE(.store = 100),
                     "on_born = function(me) me:move_to(44, 104, 5) end, think = function() end,\n"
                     "on_move_done = function(me, move) local goals = { wall = { 40, 40 }, rock = "
                     "{ 40, 300 } }\n"
                     "if move.blocker then me:eat(move.blocker) else local to = "
                     "goals[move.blocked_by] or { 0, 104 }\n"
                     "me:move_to(move.arrived and 0 or me.x, to[2], 5) end end");
    stage_put(stage, 16, 168, PLANT());
    world_apply(stage->world,
                &(Command){.kind = COMMAND_PAINT, .point = {16, 56}, .terrain = TERRAIN_ROCK});
    world_watch(stage->world, me, WATCH_NO_SPECIES);
    stage_step(stage, 50);
    assert_string_equal(results_of(stage, me).text,
                        "arrived at (44, 104)|blocked by the wall|blocked by rock|blocked by  "
                        "#2|gained 11 energy from  #2|");
    stage_close(stage);
}

TEST(the_brain_log_tells_both_sides_of_a_fight) {
    Stage *stage = stage_open(512);
    const BodyId hunter =
        scripted_put(stage, 104, 104, CARNIVORE(.store = 100),
                     "think = function(me) me:attack(me:look_up(me.tick == 1 and 3 or 2)) end");
    const BodyId victim =
        scripted_put(stage, 144, 104, HERBIVORE(.store = 100), "think = function() end");
    stage_put(stage, 104, 168, HERBIVORE());
    world_watch(stage->world, hunter, stage_body(stage, victim)->species);
    stage_step(stage, 2);
    char expected[128];
    const int32_t wounds = stage_body(stage, victim)->wounds;
    snprintf(expected, sizeof expected, "missed: out of reach|dealt  #2 %d wounds|", wounds);
    assert_string_equal(results_of(stage, hunter).text, expected);
    snprintf(expected, sizeof expected, "took %d wounds from  #1|", wounds);
    assert_string_equal(results_of(stage, victim).text, expected);
    for (int32_t i = 0; i < 50 && body_is_alive(stage_body(stage, victim)); i++) {
        stage_step(stage, 1);
    }
    stage_step(stage, 1);
    assert_mentions(results_of(stage, hunter).text, "|killed  #2|missed:  #2 was dead already|");
    stage_close(stage);
}

static void expect_brain_log(const char *player_action, int32_t ticks, const char *expected) {
    char functions[256];
    snprintf(functions, sizeof functions, "think = function(me) %s end", player_action);
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(stage, 104, 104, HERBIVORE(.sight = 100), functions);
    stage_put(stage, 200, 104, PLANT());
    world_watch(stage->world, me, WATCH_NO_SPECIES);
    stage_step(stage, ticks);
    assert_string_equal(brain_log_of(stage, me, true).text, expected);
    stage_close(stage);
}

TEST(the_brain_log_tells_of_a_trip_and_not_of_its_legs) {
    expect_brain_log("me:go_to(me.food[1])", 2, "go to  #2 at speed 5|go to  #2 at speed 5|");
    expect_brain_log("me:forage()", 2, "go to  #2 at speed 5|go to  #2 at speed 5|");
    expect_brain_log(
        "me:go_to(104, 112, 4)", 2,
        "go to (104, 112) at speed 4|go to (104, 112) at speed 4|arrived at (104, 112)|");
    expect_brain_log("me:go_to(me.food[1], 9)", 1, "go to  #2 at speed 9: refused, too fast|");
}

TEST(the_brain_log_has_antennas_that_change_or_are_refused) {
    expect_brain_log("me:set_antennas(3, 7)", 3, "set antennas to 37|");
    expect_brain_log("me:set_antennas(3, 10)", 1, "set antennas: refused, out of range|");
}

TEST(the_brain_log_knows_which_lines_came_before_a_reload) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put(stage, 104, 104, HERBIVORE(), "think = function() error() end");
    const BodyId other = scripted_put(stage, 304, 104, HERBIVORE(), "think = print");
    stage_step(stage, 2);
    Command reload = {.kind = COMMAND_RELOAD, .species = *world_species(stage->world, 0)};
    world_apply(stage->world, &reload);
    assert_int_equal(stage_animal(stage, me)->brain_log->old_line_count, 0);
    reload.species.brain = scripted_species("", "think = print").brain;
    world_apply(stage->world, &reload);
    species_release(&reload.species);
    stage_step(stage, 1);
    assert_int_equal(stage_animal(stage, me)->brain_log->line_count, 3);
    assert_int_equal(stage_animal(stage, me)->brain_log->old_line_count, 2);
    assert_int_equal(stage_animal(stage, other)->brain_log->old_line_count, 0);
    stage_close(stage);
}

TEST(a_body_joins_a_text_as_it_prints) {
    expect_log("",
               "print('see ' .. me .. 1 == 'see ' .. tostring(me) .. '1', me .. me == "
               "tostring(me):rep(2))",
               "true true|");
}

TEST(a_walk_to_nil_is_refused) {
    expect_log("", "print(me:go_to(me.prey[1], 4)) print(me:move_to())",
               "false no target|false no target|");
    expect_brain_log("me:go_to(nil)", 1, "go to nobody: refused, no target|");
}

TEST(objects_coroutines_and_bodies_as_keys_give_one_world) {
#ifdef __SANITIZE_THREAD__
    skip(); /* its record of the stack overflows on so many yields; the other builds run this */
#endif
    const uint64_t hash = crowds_hash(COLLECTOR_PRELUDE, COLLECTOR, 1, false);
    assert_int_equal(crowds_hash(COLLECTOR_PRELUDE, COLLECTOR, 5, false), hash);
    assert_int_equal(crowds_hash(COLLECTOR_PRELUDE, COLLECTOR, 1, true), hash);
}

TEST(a_memory_keeps_an_objects_fields_and_not_its_class) {
    Stage *stage = stage_open(512);
    const BodyId me = scripted_put_with(
        stage, 104, 104, HERBIVORE(),
        "local Counter = { step = 2, __pairs = error } function Counter:add() self.n = self.n + "
        "self.step end\n"
        "function Counter:new() self.__index = self return setmetatable({ n = 0 }, self) end",
        "think = function(me) local m = me.memory m.counter = m.counter or Counter:new()\n"
        "print(getmetatable(m.counter) == Counter) setmetatable(m.counter, Counter):add() end");
    stage_step(stage, 3);
    assert_string_equal(scripted_log(stage, me).text, "true|false|false|");
    assert_string_equal(scripted_memory(stage, me).text, "{ counter = { n = 6 } }");
    stage_close(stage);
}

TEST(me_works_in_a_coroutine_and_behind_an_object) {
    expect_log("local Place = { __index = function(_, key) return key == 'x' and 204 or 94 end }",
               "coroutine.wrap(function() print(me:offset(setmetatable({}, Place))) "
               "print(me:go_to(9, 9), #me.food) end)() "
               "print(me.moving, setmetatable({}, { __index = me }).x, getmetatable(me), next({ "
               "[me] = 1 }) == me)",
               "100 -10|true 0|true 104 nil true|");
}

TEST(a_printed_object_speaks_for_itself_or_shows_its_fields) {
    expect_log("local Named = { __tostring = function(o) return o.name end }",
               "local o = setmetatable({ name = 'ant' }, Named) print(o, { o, [o] = setmetatable({ "
               "1 }, {}) }) "
               "local t = { ['k' .. 1] = 1 } t[1] = setmetatable({}, { __tostring = function() "
               "t['k' .. 1] = nil return 'gone' end }) print(t)",
               "ant { ant, [ant] = { 1 } }|{ gone, k1 = nil }|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_costs_the_turn_and_is_explained),
        cmocka_unit_test(a_judgment_only_answers_and_its_errors_cannot_be_caught),
        cmocka_unit_test(runaways_cost_only_the_turn),
        cmocka_unit_test(one_animals_garbage_costs_the_next_nothing),
        cmocka_unit_test(what_a_species_shares_cannot_change),
        cmocka_unit_test(what_a_species_shares_reads_as_ever),
        cmocka_unit_test(some_files_are_refused_at_once),
        cmocka_unit_test(one_that_keeps_failing_dies_of_it),
        cmocka_unit_test(a_flood_of_lines_is_counted_and_not_kept),
        cmocka_unit_test(the_brain_log_has_orders_with_their_fates_and_the_ledger_adds_up),
        cmocka_unit_test(a_meddling_brain_gives_one_world_on_any_number_of_threads),
        cmocka_unit_test(a_damaged_memory_is_read_as_far_as_it_is_sound),
        cmocka_unit_test(a_description_is_cut_between_characters),
        cmocka_unit_test(ordinary_patterns_fit_in_a_turn_many_times),
        cmocka_unit_test(a_table_with_x_and_y_is_a_place),
        cmocka_unit_test(a_printed_table_shows_what_it_holds),
        cmocka_unit_test(a_body_reads_alike_in_the_log_and_the_memory),
        cmocka_unit_test(the_brain_log_tells_how_a_walk_and_a_bite_ended),
        cmocka_unit_test(the_brain_log_tells_both_sides_of_a_fight),
        cmocka_unit_test(the_brain_log_tells_of_a_trip_and_not_of_its_legs),
        cmocka_unit_test(the_brain_log_has_antennas_that_change_or_are_refused),
        cmocka_unit_test(the_brain_log_knows_which_lines_came_before_a_reload),
        cmocka_unit_test(a_body_joins_a_text_as_it_prints),
        cmocka_unit_test(a_walk_to_nil_is_refused),
        cmocka_unit_test(objects_coroutines_and_bodies_as_keys_give_one_world),
        cmocka_unit_test(a_memory_keeps_an_objects_fields_and_not_its_class),
        cmocka_unit_test(me_works_in_a_coroutine_and_behind_an_object),
        cmocka_unit_test(a_printed_object_speaks_for_itself_or_shows_its_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
