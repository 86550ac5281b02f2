#include "runner/reel.h"

#include "runner/chronicle.h"

#include <stdlib.h>

static const char CHRONICLE_EXTRA[] = "chronicle";

struct Reel {
    World *world;
    Timeline *timeline;
    Chronicle *chronicle;
    Receipts receipts;
    int64_t leaps, target;
    Mishaps mishaps, stalls;
};

/* While it seeks, that of its target. */
static Instant instant_of(const Reel *reel) {
    return (Instant){reel_is_seeking(reel) ? reel->target : world_tick(reel->world),
                     timeline_span(reel->timeline).deeds};
}

static bool is_in_past(const Reel *reel) {
    return timeline_is_in_past(reel->timeline);
}

Reel *reel_create(World *world, const Save *save) {
    Reel *reel = memory_allocate(1, sizeof *reel);
    reel->world = world;
    reel->timeline = timeline_create(world, save, NO_PLUGINS);
    reel->chronicle = chronicle_create(world);
    const Bytes *saved = save != NULL ? save_extra(save, CHRONICLE_EXTRA) : NULL;
    if (saved != NULL) {
        Codec codec = codec_reading(bytes_data(saved), saved->size);
        news_code(&codec, &reel->chronicle->newsroom);
        const Instant end = {timeline_span(reel->timeline).last_tick, INT32_MAX};
        news_cut_after(&reel->chronicle->newsroom, codec_finish(&codec) ? end : (Instant){-1, 0});
    }
    return reel;
}

void reel_destroy(Reel *reel) {
    if (reel != NULL) {
        timeline_destroy(reel->timeline);
        chronicle_destroy(reel->chronicle);
        free(reel);
    }
}

World *reel_world(const Reel *reel) {
    return reel->world;
}

static void note_mishap(Reel *reel, const Error *error) {
    reel->mishaps = (Mishaps){reel->mishaps.count + 1, *error};
}

bool reel_step(Reel *reel) {
    const bool repeats = is_in_past(reel);
    Error error;
    const bool ok = timeline_step(reel->timeline, &error);
    const bool stalls = !ok && is_in_past(reel);
    if (stalls) {
        reel->stalls = (Mishaps){reel->stalls.count + 1, error};
    } else if (!ok) {
        note_mishap(reel, &error);
        news_cut_after(&reel->chronicle->newsroom, instant_of(reel));
    }
    if (repeats) {
        chronicle_recall(reel->chronicle, reel->world);
    } else {
        chronicle_note(reel->chronicle, reel->world, 0);
    }
    return !stalls;
}

static bool is_idle_reload(const World *world, const Command *command) {
    const int32_t index = world_find_species(world, command->species.name);
    return command->kind == COMMAND_RELOAD &&
           (index == SPECIES_UNKNOWN ||
            species_equal(world_species(world, index), &command->species));
}

static void apply(Reel *reel, const Command *command, bool continues) {
    const Instant before = instant_of(reel);
    const bool was_in_past = is_in_past(reel);
    const Outcome outcome = timeline_apply(reel->timeline, command, continues);
    const bool branches = was_in_past && !is_in_past(reel);
    if (branches) {
        news_cut_after(&reel->chronicle->newsroom, before);
    }
    if (instant_is_after(instant_of(reel), before)) {
        chronicle_note(reel->chronicle, reel->world, instant_of(reel).deeds);
    }
    Receipt *receipt = &reel->receipts.items[reel->receipts.count++ % RECEIPT_RING];
    *receipt = (Receipt){before.tick, *command, outcome, branches};
    receipt->command.species.brain = (Brain){0};
}

Save *reel_apply(Reel *reel, const Command *command, bool continues) {
    if (is_idle_reload(reel->world, command)) {
        return NULL;
    }
    Save *forsaken = NULL;
    if (timeline_span(reel->timeline).last_tick - world_tick(reel->world) > REEL_LIGHT_LOSS) {
        forsaken = memory_allocate(1, sizeof *forsaken);
        reel_save(reel, forsaken);
    }
    apply(reel, command, continues);
    if (forsaken != NULL && is_in_past(reel)) {
        save_clear(forsaken);
        free(forsaken);
        return NULL;
    }
    return forsaken;
}

ObserverState reel_follow(Reel *reel, Point camera) {
    Error error;
    const ObserverState state = observer_follow(reel->timeline, reel->world, camera, &error);
    if (state == OBSERVER_MOVED) { /* those who wake or fall asleep are no news */
        chronicle_recall(reel->chronicle, reel->world);
    } else if (state == OBSERVER_STALLED) {
        reel->stalls = (Mishaps){reel->stalls.count + 1, error};
    }
    return state;
}

void reel_retry(Reel *reel) {
    vault_flush(dormitory_vault(reel->world), &(Error){0});
}

static bool undo(Reel *reel, Error *error) {
    if (!timeline_undo(reel->timeline, error)) {
        return false;
    }
    reel->target = timeline_span(reel->timeline).last_tick;
    news_cut_after(&reel->chronicle->newsroom, instant_of(reel));
    chronicle_forget_from(reel->chronicle, reel->target);
    return true;
}

static bool seek(Reel *reel, int64_t tick, Error *error) {
    const int64_t last = timeline_span(reel->timeline).last_tick;
    if (!timeline_seek(reel->timeline, tick, error)) {
        return false;
    }
    reel->target = tick < last ? tick : last;
    return true;
}

void reel_leap(Reel *reel, Leap leap) {
    const int64_t wanted = leap.ticks + (leap.kind == LEAP_BY ? instant_of(reel).tick : 0);
    const int64_t spared = timeline_last_gesture(reel->timeline, leap.spares - 1);
    const int64_t tick = wanted > spared ? wanted : spared;
    Error error;
    reel->leaps++;
    if (leap.kind == LEAP_NOWHERE) {
        return;
    }
    if (!(leap.kind == LEAP_UNDO ? undo(reel, &error) : seek(reel, tick, &error))) {
        note_mishap(reel, &error);
    }
    chronicle_recall(reel->chronicle, reel->world);
}

bool reel_is_seeking(const Reel *reel) {
    return timeline_is_seeking(reel->timeline);
}

void reel_capture(const Reel *reel, Frame *frame, const Request *request) {
    frame_capture(frame, reel->world, request);
    chronicle_tell(reel->chronicle, frame, request);
    history_copy(&frame->history, timeline_history(reel->timeline));
    history_copy(&frame->old_future, timeline_old_future(reel->timeline));
    frame->span = timeline_span(reel->timeline);
    frame->leaps = reel->leaps;
    frame->target = instant_of(reel).tick;
    frame->mishaps = reel->mishaps;
    frame->stalls = reel->stalls;
    frame->receipts = reel->receipts;
}

void reel_save(const Reel *reel, Save *save) {
    timeline_save(reel->timeline, save);
    Codec codec = {0};
    news_code(&codec, &reel->chronicle->newsroom);
    save_set_extra(save, CHRONICLE_EXTRA, codec.writer.data, codec.writer.size);
    free(codec.writer.data);
}
