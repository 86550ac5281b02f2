#include "support/saga.h"

#include "content/species_file.h"
#include "sim/core/setup.h"
#include "store/replay.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "terrarium/open.h"

#include <stdio.h>

static const char *const FILES[][2] = {
    {"moss.lua", "return { name = 'Moss', diet = 'plant', size = 25, seed_spread = 200 }"},
    {"seeker.lua",
     "return { name = 'Seeker', diet = 'herbivore', avoid = 'search', habit = 'herd',\n"
     "  traits = { speed = 20, sight = 50, bite = 20 } }"},
    {"hunter.lua", "return { name = 'Hunter', diet = 'carnivore', size = 30,\n"
                   "  traits = { speed = 30, attack = 40, sight = 30 } }"},
    {"diarist.lua",
     "return { name = '日記', diet = 'herbivore', traits = { speed = 10, sight = 40 },\n"
     "  think = function(me)\n"
     "    local memory = me.memory\n"
     "    memory.turns = (memory.turns or 0) + 1\n"
     "    memory.meal = me.food[1] or memory.meal\n"
     "    me:breed('from ' .. me.id .. ' on turn ' .. memory.turns)\n"
     "    if memory.turns % 60 > 20 then me:instinct()\n"
     "    elseif memory.turns % 60 == 1 then me:go_to(math.random(40, 980), math.random(40, 980), "
     "4)\n"
     "    elseif memory.turns % 60 == 15 then me:move_to(500, 500, 3)\n"
     "    elseif memory.turns % 60 == 20 then error('lost in thought') end\n"
     "  end"
     "}"},
    {"reloaded.lua",
     "return { name = 'Seeker', diet = 'herbivore', size = 40, traits = { speed = 40 },\n"
     "  wants_breed = function(me) return me.id % 2 == 0 end"
     " }"},
    {"stranger.lua", "return { name = 'Stranger', diet = 'carnivore', avoid = 'bypass',\n"
                     "  think = function(me) me.memory.last = me.x; me:instinct() end"
                     " }"},
    {"rower.lua", "return { name = 'Rower', diet = 'herbivore', lifestyle = 'swimmer',\n"
                  "  favorite = 'Moss', traits = { speed = 20, energy = 30 } }"},
    {"beached.lua", "return { name = 'Rower', diet = 'herbivore', lifestyle = 'decomposer',\n"
                    "  active = 'wet' }"},
    {"spinner.lua", "return { name = 'Spinner', diet = 'carnivore', lifestyle = 'weaver',\n"
                    "  active = 'day', traits = { energy = 40 } }"},
    {"puffball.lua",
     "return { name = 'Puffball', diet = 'plant', lifestyle = 'decomposer', moisture = 40 }"},
};

static const char SCENARIO[] =
    "return { name = 'Saga', width = 1024, height = 1024, wrap = %s, seed = %d,\n"
    "  rules = { preset = '%s', teleporters = 2, mutation = 50, migrants = true, day_length = 90 "
    "},\n"
    "  rocks = { { x = 480, y = 200, w = 32, h = 600 } }, water = { { x = 600, y = 496, w = 200, h "
    "= 40 } },\n"
    "  populate = { { species = 'seeker.lua', x = 400, y = 500, goal = { x = 700, y = 600 } },\n"
    "    { species = 'moss.lua', count = 25, age = 'mixed' }, { species = 'seeker.lua', count = 8, "
    "age = 'mixed' },\n"
    "    { species = 'diarist.lua', count = 8, age = 'mixed' }, { species = 'hunter.lua', count = "
    "3, age = 'mixed' },\n"
    "    { species = 'rower.lua', x = 760, y = 560 }, { species = 'spinner.lua', count = 2 } },\n"
    "  %s }";

static const char CHALLENGE[] =
    "challenge = { brief = 'Grow.', ticks = 150, aims = { { species = 'Moss', at_least = 500 } },\n"
    "  stock = { drops = { Hunter = 3 }, rock = 400 } }";

World *saga_open(uint64_t seed) {
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        scratch_write(FILES[i][0], FILES[i][1]);
    }
    scratch_write("species/none.lua", "");
    scratch_write("scenarios/none.lua", "");
    char text[sizeof SCENARIO + sizeof CHALLENGE + 32];
    snprintf(text, sizeof text, SCENARIO, seed % 2 == 0 ? "true" : "false", (int)seed,
             seed % 3 == 0 ? "classic" : "living", seed % 5 == 0 ? CHALLENGE : "");
    Error error;
    World *world = world_open(
        &(WorldOptions){.assets = ".", .scenario = scratch_write("saga.lua", text)}, &error);
    if (world == NULL) {
        fail_msg("%s", error.message);
    }
    return world;
}

static Point random_point(const World *world, Dice *dice) {
    const Point size = world_space(world).size;
    const int32_t x = dice_range(dice, 0, size.x - 1);
    return (Point){x, dice_range(dice, 0, size.y - 1)};
}

Command saga_command(const World *world, Dice *dice) {
    Command command = {.kind = (CommandKind)dice_range(dice, 0, COMMAND_DEPART - 1)};
    command.point = random_point(world, dice);
    command.from = point_add(command.point, (Point){dice_range(dice, -60, 60), 30});
    command.terrain = (Terrain)dice_range(dice, 0, TERRAIN_COUNT - 1);
    command.brush = dice_range(dice, 0, 2);
    command.body = (BodyId)dice_range(dice, 1, 80);
    command.controls = (uint32_t)dice_range(dice, 0, CONTROL_ALL);
    const RuleInfo *rule = &RULE_INFO[dice_range(dice, 0, RULE_COUNT - 1)];
    snprintf(command.rule, sizeof command.rule, "%s", rule->name);
    command.value = rule->presets[dice_range(dice, 0, PRESET_COUNT - 1)];
    if (command.kind == COMMAND_MIST || command.kind == COMMAND_LAMP) {
        command.value = dice_range(dice, 0, 60);
    }
    const char *file = FILES[dice_range(dice, 0, COUNT_OF(FILES) - 1)][0];
    Error error;
    if (!species_from_file(file, &command.species, NULL, &error)) {
        fail_msg("%s", error.message);
    }
    command.species.avoid = (Avoid)dice_range(dice, 0, AVOID_COUNT - 1);
    return command;
}

void saga_play(Timeline *timeline, World *world, Dice *dice, int32_t ticks, uint64_t *hashes) {
    for (int32_t i = 0; i < ticks; i++) {
        Error error;
        assert_true(timeline_step(timeline, &error));
        while (dice != NULL && dice_one_in(dice, 6)) {
            const Command command = saga_command(world, dice);
            timeline_apply(timeline, &command, false);
            species_release(&command.species);
        }
        if (hashes != NULL) {
            hashes[world_tick(world)] = world_hash(world);
        }
    }
}

World *saga_restore(const Snapshot *snapshot) {
    assert_string_equal(snapshot->fault != NULL ? snapshot->fault : "", "");
    Error error;
    World *world = snapshot_restore(snapshot, NO_PLUGINS, &error);
    if (world == NULL) {
        fail_msg("%s", error.message);
    }
    return world;
}

ReplayEnd replay_all(const Save *save) {
    ReplayEnd end = {.error = {""}};
    Replay replay;
    bool ok = replay_begin(&replay, save, NO_PLUGINS, &end.error);
    while (ok && !replay_is_over(&replay)) {
        ok = replay_step(&replay, &end.error);
    }
    if (replay.world != NULL) {
        end.tick = world_tick(replay.world);
        end.hash = world_hash(replay.world);
    }
    world_destroy(replay.world);
    return end;
}

ReplayEnd assert_replays(const Save *save) {
    const ReplayEnd end = replay_all(save);
    assert_string_equal(end.error.message, "");
    return end;
}

void assert_same_world(const World *a, const World *b) {
    assert_int_equal(world_tick(a), world_tick(b));
    assert_int_equal(world_hash(a), world_hash(b));
    Snapshot *one = snapshot_take(a, NULL);
    Snapshot *other = snapshot_take(b, one);
    assert_int_equal(one->part_count, other->part_count);
    for (int32_t i = 0; i < one->part_count; i++) {
        if (one->parts[i] != other->parts[i]) {
            fail_msg("part %d differs at tick %d", i, (int)one->tick);
        }
    }
    snapshot_release(one);
    snapshot_release(other);
}
