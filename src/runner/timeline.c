#include "runner/timeline.h"

#include "base/message.h"
#include "runner/thinning.h"
#include "sim/commands.h"
#include "sim/core/setup.h"
#include "store/species_blob.h"

#include <inttypes.h>

struct Timeline {
    World *world;
    Recording recording; /* has a keyframe, and spans the world's tick */
    History history, old_future;
    int64_t branch_tick;
    int64_t target;     /* of a seek, while it is after the world's tick */
    bool is_in_gesture; /* whose earlier pieces include the log's last command */
    size_t cap;
    ARRAY(Species) plugins; /* every one that it has met; held */
};

static Plugins known_plugins(const Timeline *timeline) {
    return (Plugins){timeline->plugins.items, timeline->plugins.count};
}

static void meet(Timeline *timeline, const Species *species) {
    if (species_is_plugin(species) && plugins_find(known_plugins(timeline), species) == NULL) {
        species_retain(species);
        ARRAY_PUSH(&timeline->plugins, *species);
    }
}

static void add_keyframe(Timeline *timeline) {
    Recording *recording = &timeline->recording;
    const int64_t tick = world_tick(timeline->world);
    const int32_t index = recording_keyframes_until(recording, tick);
    const Snapshot *before = recording_keyframe_for(recording, tick);
    if (before == NULL || before->tick < tick) {
        Snapshot *keyframe = snapshot_take(timeline->world, before);
        ARRAY_INSERT(&recording->keyframes, index, keyframe);
        thin_keyframes(recording, tick, timeline->cap);
    }
}

static void start_afresh(Timeline *timeline) {
    recording_clear(&timeline->recording);
    timeline->recording.last_tick = world_tick(timeline->world);
    timeline->target = 0;
    add_keyframe(timeline);
    history_cut_after(&timeline->history, world_tick(timeline->world));
    history_record(&timeline->history, timeline->world);
}

Timeline *timeline_create(World *world, const Save *save, Plugins plugins) {
    Timeline *timeline = memory_allocate(1, sizeof *timeline);
    timeline->world = world;
    timeline->branch_tick = -1;
    timeline->cap = TIMELINE_DEFAULT_CAP;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        meet(timeline, world_species(world, i));
    }
    for (int32_t i = 0; i < plugins.count; i++) {
        meet(timeline, &plugins.species[i]);
    }
    if (save != NULL) {
        timeline->recording = recording_copy(&save->recording);
        history_copy(&timeline->history, &save->history);
    }
    if (timeline->recording.keyframes.count == 0 || timeline->history.count == 0) {
        start_afresh(timeline);
    }
    return timeline;
}

void timeline_destroy(Timeline *timeline) {
    if (timeline == NULL) {
        return;
    }
    recording_clear(&timeline->recording);
    history_destroy(&timeline->history);
    history_destroy(&timeline->old_future);
    for (int32_t i = 0; i < timeline->plugins.count; i++) {
        species_release(&timeline->plugins.items[i]);
    }
    free(timeline->plugins.items);
    free(timeline);
}

void timeline_save(const Timeline *timeline, Save *save) {
    recording_clear(&save->recording);
    save->recording = recording_copy(&timeline->recording);
    save->history.version = -1; /* it may be another timeline's */
    history_copy(&save->history, &timeline->history);
    save_set_state(save, timeline->world);
}

static bool check_hash(const Timeline *timeline, Error *error) {
    const int64_t tick = world_tick(timeline->world);
    uint64_t hash = 0;
    return !recording_find_hash(&timeline->recording, tick, &hash) ||
           hash == world_hash(timeline->world) ||
           error_set(error, _("the world is not as it was recorded"));
}

/* A long seek would only take those on its way for the thinning to drop them. */
static void add_keyframe_if_due(Timeline *timeline) {
    const int64_t tick = world_tick(timeline->world);
    if (timeline->target - tick <= KEYFRAME_NEARBY && is_keyframe_due(&timeline->recording, tick)) {
        add_keyframe(timeline);
    }
}

static bool has_same_space(const World *a, const World *b) {
    return point_equal(world_space(a).size, world_space(b).size) &&
           world_space(a).wraps == world_space(b).wraps;
}

/* From the last keyframe up to that tick, with no more than so many of the log's commands. */
static bool go_back(Timeline *timeline, int64_t tick, int32_t commands, Error *error) {
    Recording recording = timeline->recording;
    recording.commands.count = commands;
    const Snapshot *keyframe = recording_keyframe_for(&recording, tick);
    World *past = snapshot_restore(keyframe, known_plugins(timeline), error);
    if (past == NULL ||
        !(has_same_space(past, timeline->world) || error_set(error, _("it is of another world"))) ||
        recording_play(&recording, past, known_plugins(timeline), error) != PLAY_DONE) {
        world_destroy(past);
        return error_set(error, _("Cannot use the keyframe of tick %" PRId64 ": %s"),
                         keyframe->tick, error->message);
    }
    world_replace(timeline->world, past);
    timeline->is_in_gesture = false;
    return true;
}

/* A tick that is half repeated is no part of history, but a keyframe needs no disk. */
static bool fall_back(Timeline *timeline) {
    const Recording *recording = &timeline->recording;
    timeline->target = 0;
    for (int32_t i = recording_keyframes_until(recording, world_tick(timeline->world) - 1); i > 0;
         i--) {
        if (go_back(timeline, recording->keyframes.items[i - 1]->tick, recording->commands.count,
                    &(Error){0})) {
            return true;
        }
    }
    return false;
}

static bool repeat_tick(Timeline *timeline, Error *error) {
    const int64_t tick = world_tick(timeline->world);
    if (check_hash(timeline, error)) {
        add_keyframe_if_due(timeline);
        const Play play =
            recording_play(&timeline->recording, timeline->world, known_plugins(timeline), error);
        if (play == PLAY_DONE || (play == PLAY_UNREADABLE_CHUNK && fall_back(timeline))) {
            return play == PLAY_DONE;
        }
    }
    start_afresh(timeline);
    return error_set(error, _("History starts afresh at tick %" PRId64 ": %s"), tick,
                     error->message);
}

bool timeline_step(Timeline *timeline, Error *error) {
    world_step(timeline->world);
    const int64_t tick = world_tick(timeline->world);
    if (tick <= timeline->recording.last_tick) {
        return repeat_tick(timeline, error);
    }
    timeline->recording.last_tick = tick;
    history_record(&timeline->history, timeline->world);
    add_checkpoint_if_due(&timeline->recording, timeline->world);
    add_keyframe_if_due(timeline);
    return true;
}

bool timeline_is_in_past(const Timeline *timeline) {
    return world_tick(timeline->world) < timeline->recording.last_tick;
}

/* The last among the first `count` commands, or -1. */
static int32_t find_gesture(const Recording *recording, int32_t count) {
    while (count > 0 && !command_is_gesture(recording->commands.items[count - 1].kind)) {
        count--;
    }
    return count - 1;
}

static void branch(Timeline *timeline, int64_t tick, bool keeps_old_future) {
    if (tick < timeline->recording.last_tick && !keeps_old_future) {
        timeline->branch_tick = tick;
        history_copy(&timeline->old_future, &timeline->history);
    }
    recording_cut_after(&timeline->recording, tick);
    history_cut_after(&timeline->history, tick);
    const Recording *recording = &timeline->recording;
    const int64_t last_sample = history_tick(&timeline->history, timeline->history.count - 1);
    if (recording_commands_until(recording, last_sample - 1) >
        find_gesture(recording, recording->commands.count)) {
        history_forget_command(&timeline->history);
    }
}

Outcome timeline_apply(Timeline *timeline, const Command *command, bool continues) {
    World *world = timeline->world;
    const int32_t species = world_species_count(world);
    const Outcome outcome = world_apply(world, command);
    const bool is_gesture = command_is_gesture(command->kind);
    timeline->is_in_gesture = timeline->is_in_gesture && (continues || !is_gesture);
    if (!command_took_effect(command, &outcome)) {
        return outcome;
    }
    timeline->target = 0;
    branch(timeline, world_tick(world), false);
    const bool is_taken_in = command->kind == COMMAND_RELOAD ||
                             world_species_count(world) > species ||
                             (command->kind == COMMAND_ARRIVE && command->value == 1);
    if (is_taken_in) {
        meet(timeline, &command->species);
    }
    const Command wrapped = command_wrap(world, command);
    recording_add_command(&timeline->recording, &wrapped, is_taken_in, timeline->is_in_gesture);
    if (is_gesture) {
        timeline->is_in_gesture = true;
        history_note_command(&timeline->history);
    }
    return outcome;
}

bool timeline_seek(Timeline *timeline, int64_t tick, Error *error) {
    const TimelineSpan span = timeline_span(timeline);
    tick = tick < span.first_tick ? span.first_tick : tick;
    tick = tick > span.last_tick ? span.last_tick : tick;
    const Recording *recording = &timeline->recording;
    const int64_t now = world_tick(timeline->world);
    const bool is_on_the_way = now <= tick && recording_keyframes_until(recording, now) ==
                                                  recording_keyframes_until(recording, tick);
    if (!is_on_the_way && !go_back(timeline, tick, recording->commands.count, error)) {
        return false;
    }
    timeline->target = tick;
    return true;
}

bool timeline_is_seeking(const Timeline *timeline) {
    return world_tick(timeline->world) < timeline->target;
}

static int64_t destination(const Timeline *timeline) {
    return timeline_is_seeking(timeline) ? timeline->target : world_tick(timeline->world);
}

static int32_t count_commands_so_far(const Timeline *timeline) {
    return recording_commands_until(&timeline->recording, destination(timeline));
}

bool timeline_cut(Timeline *timeline, Instant instant, Error *error) {
    Recording *recording = &timeline->recording;
    const int32_t kept = instant_commands(instant, recording);
    if (!go_back(timeline, instant.tick, kept, error)) {
        return false;
    }
    recording_cut_commands(recording, kept);
    /* The old future that it was being compared with stays on the chart. */
    branch(timeline, instant.tick, instant.tick == timeline->branch_tick);
    timeline->target = instant.tick;
    return true;
}

bool timeline_undo(Timeline *timeline, Error *error) {
    const Recording *recording = &timeline->recording;
    int32_t first = find_gesture(recording, count_commands_so_far(timeline));
    if (first < 0) {
        return error_set(error, _("There is nothing to undo"));
    }
    while (recording->commands.items[first].continues && find_gesture(recording, first) >= 0) {
        first = find_gesture(recording, first);
    }
    const int64_t tick = recording->commands.items[first].tick;
    return timeline_cut(
        timeline, (Instant){tick, first - recording_commands_until(recording, tick - 1)}, error);
}

bool timeline_revert(Timeline *timeline, const Save *save, Error *error) {
    World *saved = snapshot_restore(save->state, known_plugins(timeline), error);
    if (saved == NULL) {
        return false;
    }
    world_replace(timeline->world, saved);
    recording_clear(&timeline->recording);
    timeline->recording = recording_copy(&save->recording);

    /* Copies go by version, so none may come round again. */
    const int64_t version = timeline->history.version;
    timeline->history.version = -1;
    history_copy(&timeline->history, &save->history);
    timeline->old_future.count = 0;
    timeline->old_future.version = version + 1;
    timeline->history.version = version + 2;

    timeline->branch_tick = -1;
    timeline->target = 0;
    timeline->is_in_gesture = false;
    return true;
}

const Recording *timeline_recording(const Timeline *timeline) {
    return &timeline->recording;
}

int64_t timeline_last_gesture(const Timeline *timeline, int64_t tick) {
    const Recording *recording = &timeline->recording;
    const int32_t last = find_gesture(recording, recording_commands_until(recording, tick));
    return last >= 0 ? recording->commands.items[last].tick : -1;
}

TimelineSpan timeline_span(const Timeline *timeline) {
    const Recording *recording = &timeline->recording;
    const int32_t commands = count_commands_so_far(timeline);
    const int64_t undo_tick = timeline_last_gesture(timeline, destination(timeline));
    return (TimelineSpan){
        .first_tick = recording->keyframes.items[0]->tick,
        .last_tick = recording->last_tick,
        .branch_tick = timeline->branch_tick,
        .can_undo = undo_tick >= 0,
        .undo_tick = undo_tick,
        .command_count = commands - recording_commands_until(recording, destination(timeline) - 1),
    };
}

const History *timeline_history(const Timeline *timeline) {
    return &timeline->history;
}

const History *timeline_old_future(const Timeline *timeline) {
    return &timeline->old_future;
}

size_t timeline_footprint(const Timeline *timeline) {
    return recording_keyframes_footprint(&timeline->recording) +
           recording_log_footprint(&timeline->recording);
}

void timeline_set_cap(Timeline *timeline, size_t cap) {
    timeline->cap = cap;
}
