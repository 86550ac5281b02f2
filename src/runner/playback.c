#include "runner/playback.h"

#include "base/hash.h"
#include "base/message.h"
#include "runner/event_log.h"
#include "sim/commands.h"

#include <stdlib.h>

/* What a run of undos has taken back. Each undo leaves a shorter start of one and the same history,
 * so that is kept once, with the instant at which each undo cut it. All zeroes is empty. */
typedef struct {
    Save whole;   /* from before the first undo */
    int64_t tick; /* that was shown then, or was being sought */
    ARRAY(Instant) cuts;
} Redo;

static void redo_clear(Redo *redo) {
    save_clear(&redo->whole);
    free(redo->cuts.items);
    *redo = (Redo){0};
}

static bool redo_is_empty(const Redo *redo) {
    return redo->cuts.count == 0;
}

static Instant redo_last_cut(const Redo *redo) {
    return redo->cuts.items[redo->cuts.count - 1];
}

/* The last branch, for an undo of the command that made it to bring back the old future. */
typedef struct {
    Save before; /* empty if there has been none in the last minute of play */
    Instant instant;
    uint64_t edits; /* recording_edits, up to that instant */
} Branch;

struct Playback {
    World *world;
    Timeline *timeline;
    EventLog *event_log;
    CommandResults results;
    int64_t jumps, target;
    FailureCount failures, stalls;
    Redo redo;
    Branch branch;
    ARRAY(Save) old_futures; /* that wait to be taken */
    uint64_t last_future;    /* stands for the last that was kept */
    bool is_news_stale;      /* the world has come to its state by a jump, or from a file */
};

/* While it seeks, that of its target. */
static Instant instant_of(const Playback *playback) {
    return (Instant){playback_is_seeking(playback) ? playback->target : world_tick(playback->world),
                     timeline_span(playback->timeline).command_count};
}

bool playback_is_in_past(const Playback *playback) {
    return timeline_is_in_past(playback->timeline);
}

bool playback_has_news(const Playback *playback) {
    return news_has_any_at(&playback->event_log->news_log, world_tick(playback->world));
}

static void read_news(Playback *playback, const Save *save) {
    NewsLog *news_log = &playback->event_log->news_log;
    const Instant never = {-1, 0};
    const Bytes *saved = save != NULL ? save_extra(save, SAVE_NEWS_EXTRA) : NULL;
    news_cut_after(news_log, never);
    if (saved != NULL) {
        Codec codec = codec_reading(bytes_data(saved), saved->size);
        news_code(&codec, news_log);
        const Instant end = {timeline_span(playback->timeline).last_tick, INT32_MAX};
        news_cut_after(news_log, codec_finish(&codec) ? end : never);
    }
    if (saved != NULL && save->recording.keyframes.count == 0) {
        news_forget_commands(news_log);
    }
    playback->is_news_stale = true;
}

/* Not before it is needed: this looks at every body. */
static void refresh_news(Playback *playback) {
    if (playback->is_news_stale) {
        news_resume(&playback->event_log->news_log, playback->world,
                    timeline_history(playback->timeline));
        playback->is_news_stale = false;
    }
}

Playback *playback_create(World *world, const Save *save) {
    Playback *playback = memory_allocate(1, sizeof *playback);
    playback->world = world;
    playback->timeline = timeline_create(world, save, NO_PLUGINS);
    playback->event_log = event_log_create(world);
    read_news(playback, save);
    return playback;
}

void playback_destroy(Playback *playback) {
    if (playback == NULL) {
        return;
    }
    redo_clear(&playback->redo);
    save_clear(&playback->branch.before);
    for (int32_t i = 0; i < playback->old_futures.count; i++) {
        save_clear(&playback->old_futures.items[i]);
    }
    free(playback->old_futures.items);
    timeline_destroy(playback->timeline);
    event_log_destroy(playback->event_log);
    free(playback);
}

World *playback_world(const Playback *playback) {
    return playback->world;
}

static void note_failure(Playback *playback, const Error *error) {
    playback->failures = (FailureCount){playback->failures.count + 1, *error};
}

bool playback_step(Playback *playback) {
    const bool repeats = playback_is_in_past(playback);
    if (!repeats) {
        refresh_news(playback);
    }
    Error error;
    const bool ok = timeline_step(playback->timeline, &error);
    const bool stalls = !ok && playback_is_in_past(playback);
    if (stalls) {
        playback->stalls = (FailureCount){playback->stalls.count + 1, error};
    } else if (!ok) {
        note_failure(playback, &error);
        news_cut_after(&playback->event_log->news_log, instant_of(playback));
    }
    if (repeats) {
        event_log_recall(playback->event_log, playback->world);
        playback->is_news_stale = true;
    } else {
        event_log_note(playback->event_log, playback->world, 0);
    }
    if (!redo_is_empty(&playback->redo) &&
        world_tick(playback->world) - redo_last_cut(&playback->redo).tick > PLAYBACK_LIGHT_LOSS) {
        redo_clear(&playback->redo); /* a redo would now be the greater loss */
    }
    if (world_tick(playback->world) - playback->branch.instant.tick > PLAYBACK_LIGHT_LOSS) {
        save_clear(&playback->branch.before);
    }
    return !stalls;
}

static bool is_idle_reload(const World *world, const Command *command) {
    const int32_t index = world_find_species(world, command->species.name);
    return command->kind == COMMAND_RELOAD &&
           (index == SPECIES_UNKNOWN || travel_find_foreign(&world->past.travel, index) != NULL ||
            species_equal(world_species(world, index), &command->species));
}

/* Whether a player would miss what a recording holds after that instant. */
static bool is_worth_keeping(const Recording *recording, Instant instant) {
    int32_t gestures = 0;
    for (int32_t i = instant_commands(instant, recording); i < recording->commands.count; i++) {
        const LoggedCommand *command = &recording->commands.items[i];
        gestures += command_is_gesture(command->kind) && !command->continues;
    }
    return recording->last_tick - instant.tick > PLAYBACK_LIGHT_LOSS ||
           gestures > PLAYBACK_LIGHT_GESTURES;
}

/* Once only, however often it is undone and redone. */
static void keep_old_future(Playback *playback, const Save *save) {
    const SaveDigest digest = save_digest(&save->recording, save->state->tick, save->state->hash);
    const uint64_t key = hash_bytes(0, &digest, sizeof digest);
    if (key != playback->last_future) {
        playback->last_future = key;
        ARRAY_PUSH(&playback->old_futures, save_copy(save));
    }
}

void playback_keep_undone(Playback *playback) {
    if (playback->redo.cuts.count > 1) {
        keep_old_future(playback, &playback->redo.whole);
    }
}

bool playback_take_old_future(Playback *playback, Save *save) {
    if (playback->old_futures.count == 0) {
        return false;
    }
    *save = playback->old_futures.items[0];
    ARRAY_REMOVE(&playback->old_futures, 0);
    return true;
}

/* Takes the save over. */
static void note_branch(Playback *playback, Save *before, Instant instant) {
    if (is_worth_keeping(&before->recording, instant)) {
        keep_old_future(playback, before);
    }
    Recording shared = before->recording;
    shared.commands.count = instant_commands(instant, &shared);
    save_clear(&playback->branch.before);
    playback->branch = (Branch){*before, instant, recording_edits(&shared)};
    *before = (Save){0};
}

Outcome playback_apply(Playback *playback, const Command *command, bool continues) {
    if (is_idle_reload(playback->world, command)) {
        return (Outcome){VERDICT_DONE, 0, command->point};
    }
    const Instant before = instant_of(playback);
    const bool was_in_past = playback_is_in_past(playback);
    Save future = {0};
    if (was_in_past) {
        playback_save(playback, &future);
    }
    refresh_news(playback);
    const Outcome outcome = timeline_apply(playback->timeline, command, continues);
    const bool has_changed = command_took_effect(command, &outcome);
    const bool branches = was_in_past && has_changed;
    if (branches) {
        news_cut_after(&playback->event_log->news_log, before);
        note_branch(playback, &future, before);
    }
    save_clear(&future);
    if (branches || (has_changed && command_is_gesture(command->kind))) {
        redo_clear(&playback->redo);
    }
    if (has_changed) {
        event_log_note(playback->event_log, playback->world, instant_of(playback).command_count);
    }
    if (command_is_travel(command->kind)) {
        return outcome;
    }
    CommandResult *result =
        &playback->results.items[playback->results.count++ % COMMAND_RESULT_RING];
    *result = (CommandResult){before.tick, *command, outcome, branches};
    result->command.species.brain = (Brain){0};
    return outcome;
}

ObserverState playback_follow(Playback *playback, Point camera) {
    Error error;
    const ObserverState state =
        observer_follow(playback->timeline, playback->world, camera, &error);
    if (state == OBSERVER_MOVED) { /* those who wake or fall asleep are no news */
        event_log_recall(playback->event_log, playback->world);
    } else if (state == OBSERVER_STALLED) {
        playback->stalls = (FailureCount){playback->stalls.count + 1, error};
    }
    return state;
}

void playback_retry(Playback *playback) {
    chunk_swap_flush(chunk_store_swap(playback->world), &(Error){0});
}

static bool seek(Playback *playback, int64_t tick, Error *error) {
    const int64_t last = timeline_span(playback->timeline).last_tick;
    if (!timeline_seek(playback->timeline, tick, error)) {
        return false;
    }
    playback->target = tick < last ? tick : last;
    return true;
}

static bool is_at_branch(const Playback *playback) {
    const Branch *branch = &playback->branch;
    return branch->before.state != NULL && instant_of(playback).tick == branch->instant.tick &&
           recording_edits(timeline_recording(playback->timeline)) == branch->edits;
}

static void follow_cut(Playback *playback) {
    playback->target = timeline_span(playback->timeline).last_tick;
    news_cut_after(&playback->event_log->news_log, instant_of(playback));
    event_log_forget_from(playback->event_log, playback->target);
    if (is_at_branch(playback) &&
        timeline_revert(playback->timeline, &playback->branch.before, &(Error){0})) {
        read_news(playback, &playback->branch.before);
    }
}

static bool undo(Playback *playback, Error *error) {
    Redo *redo = &playback->redo;
    if (!redo_is_empty(redo) &&
        timeline_span(playback->timeline).undo_tick > redo_last_cut(redo).tick) {
        playback_keep_undone(playback); /* this gesture is of an old future that came back */
        redo_clear(redo);
    }
    if (redo_is_empty(redo) && timeline_span(playback->timeline).can_undo) {
        playback_save(playback, &redo->whole);
        redo->tick = instant_of(playback).tick;
    }
    if (!timeline_undo(playback->timeline, error)) {
        if (redo_is_empty(redo)) {
            redo_clear(redo);
        }
        return false;
    }
    follow_cut(playback);
    ARRAY_PUSH(&redo->cuts, instant_of(playback));
    if (is_worth_keeping(&redo->whole.recording, instant_of(playback))) {
        keep_old_future(playback, &redo->whole);
    }
    return true;
}

static bool redo(Playback *playback, Error *error) {
    Redo *undone = &playback->redo;
    if (redo_is_empty(undone)) {
        return error_set(error, _("There is nothing to redo"));
    }
    const int64_t shared = redo_last_cut(undone).tick;
    if (!timeline_revert(playback->timeline, &undone->whole, error)) {
        return false;
    }
    read_news(playback, &undone->whole);
    event_log_forget_from(playback->event_log, shared + 1);
    undone->cuts.count--;
    if (!redo_is_empty(undone) && timeline_cut(playback->timeline, redo_last_cut(undone), error)) {
        follow_cut(playback);
        return true;
    }
    const bool ok = redo_is_empty(undone) && seek(playback, undone->tick, error);
    redo_clear(undone);
    return ok;
}

static bool set_out(Playback *playback, TimeJump jump, Error *error) {
    if (jump.kind == TIME_JUMP_UNDO) {
        return undo(playback, error);
    }
    if (jump.kind == TIME_JUMP_REDO) {
        return redo(playback, error);
    }
    const int64_t wanted = jump.ticks + (jump.kind == TIME_JUMP_BY ? instant_of(playback).tick : 0);
    const int64_t spared = timeline_last_gesture(playback->timeline, jump.spares - 1);
    return seek(playback, wanted > spared ? wanted : spared, error);
}

void playback_jump(Playback *playback, TimeJump jump) {
    playback->jumps++;
    if (jump.kind == TIME_JUMP_NOWHERE) {
        return;
    }
    Error error;
    if (!set_out(playback, jump, &error)) {
        note_failure(playback, &error);
    }
    event_log_recall(playback->event_log, playback->world);
    playback->is_news_stale = true;
}

bool playback_is_seeking(const Playback *playback) {
    return timeline_is_seeking(playback->timeline);
}

void playback_capture(const Playback *playback, Frame *frame, const Request *request) {
    frame_capture(frame, playback->world, request);
    event_log_tell(playback->event_log, frame, request);
    history_copy(&frame->history, timeline_history(playback->timeline));
    history_copy(&frame->old_future, timeline_old_future(playback->timeline));
    frame->span = timeline_span(playback->timeline);
    frame->can_redo = !redo_is_empty(&playback->redo);
    frame->jumps = playback->jumps;
    frame->target = instant_of(playback).tick;
    frame->failures = playback->failures;
    frame->stalls = playback->stalls;
    frame->results = playback->results;
}

void playback_save(const Playback *playback, Save *save) {
    timeline_save(playback->timeline, save);
    Codec codec = {0};
    news_code(&codec, &playback->event_log->news_log);
    save_set_extra(save, SAVE_NEWS_EXTRA, codec.writer.data, codec.writer.size);
    free(codec.writer.data);
}
