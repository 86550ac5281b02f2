#include "support/fuzzing.h"

#include "content/map.h"
#include "content/species_file.h"
#include "runner/timeline.h"
#include "sim/core/setup.h"
#include "sim/core/world_event.h"
#include "sim/turn/brain_log.h"
#include "store/replay.h"
#include "support/fuzz_messages.h"
#include "support/scratch.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { TICKS = 12, MOST_PARTS = 256 };

WireWriter fuzz_unwrap(const Snapshot *snapshot) {
    WireWriter writer = {0};
    wire_write_uint(&writer, (uint64_t)snapshot->tick, 2);
    wire_write_uint(&writer, (uint64_t)snapshot->species_count, 1);
    for (int32_t i = 0; i < snapshot->part_count; i++) {
        fuzz_add_blob(&writer, snapshot->parts[i]);
    }
    return writer;
}

static Snapshot *wrap(WireReader reader) {
    const int64_t tick = (int64_t)wire_read_uint(&reader, 2);
    const int32_t species = (int32_t)wire_read_uint(&reader, 1);
    Blob *parts[MOST_PARTS];
    int32_t count = 0;
    Packer packer = {0};
    for (WireReader part; count < MOST_PARTS && fuzz_next_part(&reader, &part);) {
        parts[count++] = part.left > 0 ? blob_pack(&packer, part.at, part.left, NULL) : NULL;
    }
    packer_destroy(&packer);
    Snapshot *snapshot = snapshot_create(species, int_max(count, species + 1));
    snapshot->tick = tick;
    memory_copy((void *)snapshot->parts, (void *)parts, count, sizeof(Blob *));
    return snapshot;
}

/* Some file systems wait for the disk when a file is emptied and written again. */
static const char *write_afresh(const char *path, const uint8_t *data, size_t size) {
    remove(path);
    return scratch_write_bytes(path, data, size);
}

static void step(Timeline *timeline, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        Error error;
        timeline_step(timeline, &error);
    }
}

static void meddle(Timeline *timeline, const World *world) {
    const Point middle = box_center(space_box(&(Space){world_space(world).size, false}));
    timeline_apply(timeline,
                   &(Command){.kind = COMMAND_PAINT, .point = middle, .terrain = TERRAIN_ROCK},
                   false);
    timeline_apply(timeline, &(Command){.kind = COMMAND_OBSERVE, .point = middle}, false);
    if (world_body_count(world) > 0) {
        const Body last = *world_body(world, world_body_count(world) - 1);
        Command command = {.kind = COMMAND_MOVE,
                           .species = *world_species(world, last.species),
                           .point = middle,
                           .body = last.id};
        timeline_apply(timeline, &command, false);
        command.kind = COMMAND_DROP;
        timeline_apply(timeline, &command, false);
    }
}

static bool play(const Save *save, bool rewinds) {
    Error error;
    World *world = save_restore(save, "input", NO_PLUGINS, &error);
    if (world == NULL) {
        return false;
    }
    world_keep_events(world);
    world_record_steering(world, (Box){{0, 0}, {500, 500}});
    world_watch(world, NOBODY, world_species_count(world) - 2);
    Timeline *timeline = timeline_create(world, save, NO_PLUGINS);
    step(timeline, 1);
    if (rewinds && timeline_seek(timeline, 0, &error)) {
        step(timeline, TICKS);
        timeline_undo(timeline, &error);
    }
    step(timeline, TICKS / 2);
    meddle(timeline, world);
    step(timeline, TICKS / 2);
    timeline_destroy(timeline);
    world_destroy(world);
    return true;
}

static void replay(const Save *save) {
    Error error;
    Replay replay;
    bool ok = replay_begin(&replay, save, NO_PLUGINS, &error);
    for (int32_t i = 0; ok && i < TICKS && !replay_is_over(&replay); i++) {
        ok = replay_step(&replay, &error);
    }
    world_destroy(replay.world);
}

static bool feed_save(const uint8_t *data, size_t size) {
    Save save = {0};
    Error error;
    bool ok = false;
    if (fuzz_is_unwrapped(data, size)) {
        save.state = wrap((WireReader){data, size, false});
        ok = play(&save, false);
    } else if (save_read(&save, write_afresh("input", data, size), &error)) {
        replay(&save);
        ok = play(&save, true);
    }
    save_clear(&save);
    return ok;
}

static bool feed_map(const uint8_t *data, size_t size) {
    Map map;
    Error error;
    const bool ok = map_read(&map, write_afresh("input", data, size), &error);
    for (int32_t i = 0; ok && i < map.size.x * map.size.y; i++) {
        assert(map.cells[i] < TERRAIN_COUNT);
    }
    free(map.cells);
    return ok;
}

/* Whatever a species file may say, a world that has it can be saved and opened. */
static bool feed_species(const uint8_t *data, size_t size) {
    Command command = {.kind = COMMAND_INTRODUCE};
    Error error;
    if (!species_from_file(write_afresh("input.lua", data, size), &command.species, NULL, &error)) {
        return false;
    }
    World *world =
        world_create(&(WorldConfig){{{256, 256}, false}, 1, rules_preset(PRESET_LIVING)});
    world_apply(world, &command);
    species_release(&command.species);
    world_step(world);
    world_step(world);
    Snapshot *snapshot = snapshot_take(world, NULL);
    World *copy = snapshot_restore(snapshot, NO_PLUGINS, &error);
    assert(snapshot->fault == NULL && copy != NULL);
    world_step(world);
    world_step(copy);
    assert(world_hash(copy) == world_hash(world));
    snapshot_release(snapshot);
    world_destroy(copy);
    world_destroy(world);
    return true;
}

const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT] = {{"saves", feed_save},
                                                    {"maps", feed_map},
                                                    {"species", feed_species},
                                                    {"messages", fuzz_feed_messages}};
