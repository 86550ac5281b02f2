#include "view/clip/rerun.h"

#include "runner/thinning.h"

void rerun_destroy(Rerun *rerun) {
    if (rerun->world != NULL) {
        event_log_destroy(rerun->event_log);
        world_destroy(rerun->world);
        rerun->world = NULL;
    }
}

static bool restore(Rerun *rerun, const Snapshot *keyframe, Error *error) {
    rerun_destroy(rerun);
    rerun->world = snapshot_restore(keyframe, NO_PLUGINS, error);
    if (rerun->world == NULL) {
        return false;
    }
    world_set_threads(rerun->world, rerun->threads);
    rerun->event_log = event_log_create(rerun->world);
    rerun->commands_played = recording_commands_until(rerun->past, keyframe->tick - 1);
    return true;
}

/* Up to so many of those that the world's tick has. */
static bool play_commands(Rerun *rerun, int32_t most, Error *error) {
    const int64_t tick = world_tick(rerun->world);
    const int32_t first = recording_commands_until(rerun->past, tick - 1);
    const int32_t end = first + int_min(most, recording_commands_until(rerun->past, tick) - first);
    bool ok = true;
    if (end > rerun->commands_played) {
        Recording due = *rerun->past; /* which borrows all that it has */
        due.commands.items += rerun->commands_played;
        due.commands.count = end - rerun->commands_played;
        ok = recording_play(&due, rerun->world, NO_PLUGINS, error) == PLAY_DONE;
        rerun->commands_played = end;
    }
    event_log_recall(rerun->event_log, rerun->world);
    return ok;
}

bool rerun_advance(Rerun *rerun, Instant instant, Error *error) {
    const Recording *past = rerun->past;
    const int64_t tick = instant.tick < past->last_tick ? instant.tick : past->last_tick;
    /* A keyframe has none of the events whose effects would still be showing. */
    const Snapshot *keyframe = recording_keyframe_for(past, tick - EFFECT_TICKS);
    keyframe = keyframe != NULL ? keyframe : past->keyframes.items[0];
    bool ok =
        (rerun->world != NULL && keyframe->tick - world_tick(rerun->world) < KEYFRAME_SPACING) ||
        restore(rerun, keyframe, error);
    while (ok && world_tick(rerun->world) < tick) {
        ok = play_commands(rerun, INT32_MAX, error);
        world_step(rerun->world);
    }
    return ok && play_commands(rerun, instant.command_count, error);
}

void rerun_capture(const Rerun *rerun, Frame *frame, const Request *request) {
    frame_capture(frame, rerun->world, request);
    event_log_tell(rerun->event_log, frame, request);
}
