#include "store/replay.h"

#include "base/message.h"
#include "sim/rules/version.h"

#include <inttypes.h>

static bool compare(Replay *replay, uint64_t stored, Error *error) {
    const int64_t tick = world_tick(replay->world);
    const uint64_t hash = world_hash(replay->world);
    if (hash != stored) {
        return error_set(error,
                         _("the replay differs between ticks %" PRId64 " and %" PRId64
                           ": the hash is %016" PRIx64 ", and was %016" PRIx64),
                         replay->agreed_tick, tick, hash, stored);
    }
    replay->agreed_tick = tick;
    replay->hashes++;
    return true;
}

/* A hash that repeats says nothing of the world stored beside it, which is what a player gets. */
static bool check_stored(const Replay *replay, const Snapshot *snapshot, Error *error) {
    World *world = snapshot_restore(snapshot, replay->plugins, error);
    const bool ok = world != NULL && (world_hash(world) == snapshot->hash ||
                                      error_set(error, _("it does not have its hash")));
    world_destroy(world);
    return ok || error_set(error, _("the world stored at tick %" PRId64 " is wrong: %s"),
                           snapshot->tick, error->message);
}

static bool check_before_commands(Replay *replay, Error *error) {
    const Recording *recording = &replay->save->recording;
    const int64_t tick = world_tick(replay->world);
    const Snapshot *keyframe = recording_keyframe_for(recording, tick);
    uint64_t stored = 0;
    if (!recording_find_hash(recording, tick, &stored)) {
        return true;
    }
    const bool is_new_keyframe = keyframe->tick == tick && tick > replay->first_tick;
    return compare(replay, stored, error) &&
           (!is_new_keyframe || check_stored(replay, keyframe, error));
}

static bool finish_tick(Replay *replay, Error *error) {
    const Save *save = replay->save;
    return check_before_commands(replay, error) &&
           recording_play(&save->recording, replay->world, replay->plugins, error) == PLAY_DONE &&
           (world_tick(replay->world) != save->state->tick ||
            (compare(replay, save->state->hash, error) &&
             check_stored(replay, save->state, error)));
}

bool replay_begin(Replay *replay, const Save *save, Plugins plugins, Error *error) {
    const Recording *recording = &save->recording;
    const bool has_past = recording->keyframes.count > 0;
    const Snapshot *first = has_past ? recording->keyframes.items[0] : save->state;
    *replay = (Replay){.save = save,
                       .plugins = plugins,
                       .first_tick = first->tick,
                       .last_tick = has_past ? recording->last_tick : first->tick,
                       .agreed_tick = first->tick};
    if (save->engine != ENGINE_VERSION) {
        return error_set(error,
                         _("it was played under version %d of the rules, and this is version %d: "
                           "it opens, but its past cannot be replayed"),
                         save->engine, ENGINE_VERSION);
    }
    replay->world = snapshot_restore(first, plugins, error);
    return replay->world != NULL && finish_tick(replay, error);
}

bool replay_step(Replay *replay, Error *error) {
    world_step(replay->world);
    return finish_tick(replay, error);
}

bool replay_is_over(const Replay *replay) {
    return world_tick(replay->world) >= replay->last_tick;
}
