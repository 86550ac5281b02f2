#include "store/recording.h"

#include "base/hash.h"
#include "base/message.h"
#include "base/utf8.h"
#include "sim/commands.h"
#include "store/chunk_store.h"
#include "store/journey_blob.h"
#include "store/species_blob.h"

void recording_clear(Recording *recording) {
    recording_cut_after(recording, -1);
    free((void *)recording->keyframes.items);
    free(recording->commands.items);
    free(recording->checkpoints.items);
    *recording = (Recording){0};
}

Recording recording_copy(const Recording *recording) {
    Recording copy = {.last_tick = recording->last_tick};
    for (int32_t i = 0; i < recording->keyframes.count; i++) {
        ARRAY_PUSH(&copy.keyframes, snapshot_retain(recording->keyframes.items[i]));
    }
    ARRAY_COPY(&copy.commands, &recording->commands);
    for (int32_t i = 0; i < copy.commands.count; i++) {
        blob_retain(copy.commands.items[i].species);
        blob_retain(copy.commands.items[i].journey);
    }
    ARRAY_COPY(&copy.checkpoints, &recording->checkpoints);
    return copy;
}

bool command_has_species(CommandKind kind) {
    return kind == COMMAND_DROP || kind == COMMAND_INTRODUCE || kind == COMMAND_SET_AVOID ||
           kind == COMMAND_RELOAD || kind == COMMAND_POPULATE || kind == COMMAND_REMOVE_SPECIES ||
           kind == COMMAND_ARRIVE;
}

bool command_is_gesture(CommandKind kind) {
    return kind != COMMAND_STEER && kind != COMMAND_OBSERVE && !command_is_travel(kind);
}

bool command_took_effect(const Command *command, const Outcome *outcome) {
    const CommandKind kind = command->kind;
    const bool counts_changes = kind == COMMAND_PAINT || kind == COMMAND_OBSERVE ||
                                kind == COMMAND_SET_RULE || kind == COMMAND_NAME ||
                                kind == COMMAND_FAVORITE;
    return outcome->verdict == VERDICT_DONE && (!counts_changes || outcome->count > 0);
}

void recording_add_command(Recording *recording, const Command *command, bool is_whole,
                           bool continues) {
    LoggedCommand logged = {.tick = recording->last_tick,
                            .continues = continues,
                            .kind = command->kind,
                            .point = command->point,
                            .from = command->from,
                            .body = command->body,
                            .terrain = command->terrain,
                            .brush = command->brush,
                            .controls = command->controls,
                            .value = command->value};
    if (command->kind == COMMAND_SET_RULE) {
        utf8_copy(logged.text, sizeof logged.text, command->rule);
    } else if (command->kind == COMMAND_NAME) {
        utf8_copy_line(logged.text, sizeof logged.text, command->name);
    } else if (command_has_species(command->kind)) {
        Species species =
            is_whole ? command->species : species_default(command->species.name, DIET_PLANT);
        species.avoid =
            is_whole || command->kind == COMMAND_SET_AVOID ? command->species.avoid : AVOID_AUTO;
        const int32_t count = recording->commands.count;
        Coder coder = {0};
        logged.species = species_pack(
            &coder, &species, count > 0 ? recording->commands.items[count - 1].species : NULL);
        coder_destroy(&coder);
    }
    if (command_is_travel(command->kind)) {
        logged.journey = journey_pack(command->journey);
    }
    ARRAY_PUSH(&recording->commands, logged);
}

static void release_command(const LoggedCommand *command) {
    blob_release(command->species);
    blob_release(command->journey);
}

static int64_t keyframe_tick(const Recording *recording, int32_t index) {
    return recording->keyframes.items[index]->tick;
}

static int64_t command_tick(const Recording *recording, int32_t index) {
    return recording->commands.items[index].tick;
}

static int64_t checkpoint_tick(const Recording *recording, int32_t index) {
    return recording->checkpoints.items[index].tick;
}

static int32_t count_until(const Recording *recording,
                           int64_t (*tick_of)(const Recording *, int32_t), int32_t count,
                           int64_t tick) {
    int32_t low = 0;
    while (low < count) {
        const int32_t middle = low + (count - low) / 2;
        if (tick_of(recording, middle) <= tick) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

int32_t recording_keyframes_until(const Recording *recording, int64_t tick) {
    return count_until(recording, keyframe_tick, recording->keyframes.count, tick);
}

const Snapshot *recording_keyframe_for(const Recording *recording, int64_t tick) {
    const int32_t count = recording_keyframes_until(recording, tick);
    return count > 0 ? recording->keyframes.items[count - 1] : NULL;
}

int32_t recording_commands_until(const Recording *recording, int64_t tick) {
    return count_until(recording, command_tick, recording->commands.count, tick);
}

static int32_t checkpoints_until(const Recording *recording, int64_t tick) {
    return count_until(recording, checkpoint_tick, recording->checkpoints.count, tick);
}

void recording_cut_commands(Recording *recording, int32_t first) {
    while (recording->commands.count > first) {
        release_command(&recording->commands.items[--recording->commands.count]);
    }
}

void recording_cut_after(Recording *recording, int64_t tick) {
    const int32_t kept = recording_keyframes_until(recording, tick);
    while (recording->keyframes.count > kept) {
        snapshot_release(recording->keyframes.items[--recording->keyframes.count]);
    }
    recording_cut_commands(recording, recording_commands_until(recording, tick));
    recording->checkpoints.count = checkpoints_until(recording, tick);
    recording->last_tick = tick;
}

void recording_cut_before(Recording *recording, int32_t keyframe) {
    const int64_t tick = keyframe_tick(recording, keyframe);
    const int32_t commands = recording_commands_until(recording, tick - 1);
    const int32_t checkpoints = checkpoints_until(recording, tick);
    for (int32_t i = 0; i < keyframe; i++) {
        snapshot_release(recording->keyframes.items[i]);
    }
    for (int32_t i = 0; i < commands; i++) {
        release_command(&recording->commands.items[i]);
    }
    ARRAY_REMOVE_RUN(&recording->keyframes, 0, keyframe);
    ARRAY_REMOVE_RUN(&recording->commands, 0, commands);
    ARRAY_REMOVE_RUN(&recording->checkpoints, 0, checkpoints);
}

bool recording_find_hash(const Recording *recording, int64_t tick, uint64_t *hash) {
    const int32_t keyframe = recording_keyframes_until(recording, tick) - 1;
    const int32_t checkpoint = checkpoints_until(recording, tick) - 1;
    if (keyframe >= 0 && keyframe_tick(recording, keyframe) == tick) {
        *hash = recording->keyframes.items[keyframe]->hash;
    } else if (checkpoint >= 0 && checkpoint_tick(recording, checkpoint) == tick) {
        *hash = recording->checkpoints.items[checkpoint].hash;
    } else {
        return false;
    }
    return true;
}

static Play play_command(Coder *coder, const LoggedCommand *logged, World *world, Plugins plugins,
                         Error *error) {
    Journey journey = {0};
    Command command = {.kind = logged->kind,
                       .point = logged->point,
                       .from = logged->from,
                       .body = logged->body,
                       .terrain = logged->terrain,
                       .brush = logged->brush,
                       .controls = logged->controls,
                       .value = logged->value,
                       .journey = &journey};
    utf8_copy(command.rule, sizeof command.rule, logged->text);
    utf8_copy(command.name, sizeof command.name, logged->text);
    Play play = PLAY_DAMAGED;
    if ((logged->journey == NULL ||
         journey_unpack(logged->journey, command.kind, &journey, error)) &&
        (logged->species == NULL ||
         species_unpack(coder, logged->species, plugins, &command.species, error))) {
        const bool is_unreadable = world_apply(world, &command).verdict == VERDICT_UNREADABLE;
        play = is_unreadable ? PLAY_UNREADABLE_CHUNK : PLAY_DONE;
        species_release(&command.species);
    }
    if (play == PLAY_UNREADABLE_CHUNK) {
        error_set(error, "%s", chunk_store_read_error(world));
    }
    bytes_clear(&journey.traveler.memory);
    return play;
}

Play recording_play(const Recording *recording, World *world, Plugins plugins, Error *error) {
    const int32_t end = recording_commands_until(recording, world_tick(world));
    Coder coder = {0};
    Play play = PLAY_DONE;
    for (int32_t i = recording_commands_until(recording, world_tick(world) - 1);
         play == PLAY_DONE && i < end; i++) {
        play = play_command(&coder, &recording->commands.items[i], world, plugins, error);
    }
    coder_destroy(&coder);
    return play;
}

uint64_t recording_edits(const Recording *recording) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < recording->commands.count; i++) {
        const LoggedCommand *command = &recording->commands.items[i];
        const int64_t figures[] = {command->tick,     command->kind,    command->point.x,
                                   command->point.y,  command->from.x,  command->from.y,
                                   command->body,     command->terrain, command->brush,
                                   command->controls, command->value};
        if (command->kind != COMMAND_OBSERVE) {
            hash = hash_add(hash_text(hash_bytes(hash, figures, sizeof figures), command->text),
                            command->species != NULL ? command->species->checksum : 0);
        }
    }
    return hash;
}

size_t recording_keyframes_footprint(const Recording *recording) {
    Snapshot *const *keyframes = recording->keyframes.items;
    size_t size = 0;
    for (int32_t i = 0; i < recording->keyframes.count; i++) {
        size += snapshot_footprint(keyframes[i], i > 0 ? keyframes[i - 1] : NULL);
    }
    return size;
}

size_t recording_log_footprint(const Recording *recording) {
    const LoggedCommand *commands = recording->commands.items;
    size_t size = (size_t)recording->checkpoints.count * sizeof(Checkpoint);
    for (int32_t i = 0; i < recording->commands.count; i++) {
        const bool is_shared = i > 0 && commands[i].species == commands[i - 1].species;
        size += sizeof *commands + blob_footprint(commands[i].journey) +
                (is_shared ? 0 : blob_footprint(commands[i].species));
    }
    return size;
}
