#include "runner/runner.h"

#include "base/message.h"
#include "platform/clock.h"
#include "runner/sim_thread.h"

#include <math.h>
#include <string.h>

static void destroy(Runner *runner) {
    for (int32_t i = 0; i < COUNT_OF(runner->frames); i++) {
        frame_destroy(&runner->frames[i]);
    }
    mutex_destroy(&runner->lock);
    playback_destroy(runner->playback);
    for (int32_t i = 0; i < runner->old_futures.count; i++) {
        save_clear(&runner->old_futures.items[i]);
    }
    free(runner->old_futures.items);
    free(runner->jobs.items);
    free(runner);
}

Runner *runner_start(Playback *playback, const RunnerConfig *config, Error *error) {
    Runner *runner = memory_allocate(1, sizeof *runner);
    runner->playback = playback;
    world_time_phases(playback_world(playback), clock_seconds);
    runner->request = config->request;
    runner->fault_watch = config->fault_watch;
    runner->hook = config->hook;
    runner->pacer = pacer_start(config->pace, clock_seconds());
    runner->shown = &runner->frames[0];
    runner->waiting = &runner->frames[1];
    runner->capturing = &runner->frames[2];
    mutex_init(&runner->lock);

    mutex_lock(&runner->lock);
    sim_thread_publish(runner);
    mutex_unlock(&runner->lock);
    const int failure = thread_start(&runner->thread, sim_thread_run, runner);
    if (failure != 0) {
        error_set(error, _("cannot start the simulation's thread: %s"), strerror(failure));
        destroy(runner);
        return NULL;
    }
    return runner;
}

static void wake_and_unlock(Runner *runner) {
    mutex_wake_all(&runner->lock);
    mutex_unlock(&runner->lock);
}

void runner_stop(Runner *runner) {
    if (runner == NULL) {
        return;
    }
    mutex_lock(&runner->lock);
    runner->stopping = true;
    wake_and_unlock(runner);
    thread_join(runner->thread);
    destroy(runner);
}

void runner_set_pace(Runner *runner, Pace pace, int64_t pause_tick) {
    mutex_lock(&runner->lock);
    pacer_set_pace(&runner->pacer, pace, clock_seconds());
    runner->pause_tick = pause_tick;
    runner->stale = true;
    wake_and_unlock(runner);
}

void runner_rush(Runner *runner, Destination destination) {
    mutex_lock(&runner->lock);
    pacer_set_pace(&runner->pacer, (Pace){false, INFINITY}, clock_seconds());
    runner->pacer.destination = destination;
    runner->stale = true;
    wake_and_unlock(runner);
}

void runner_step(Runner *runner, bool unless_busy) {
    mutex_lock(&runner->lock);
    if (!unless_busy || runner->steps_queued == 0) {
        ARRAY_PUSH(&runner->jobs, (Job){.kind = JOB_STEP});
        runner->steps_queued++;
    }
    wake_and_unlock(runner);
}

static void queue(Runner *runner, const Job *job) {
    species_retain(&job->command.species);
    mutex_lock(&runner->lock);
    ARRAY_PUSH(&runner->jobs, *job);
    wake_and_unlock(runner);
}

void runner_submit(Runner *runner, const Command *command) {
    queue(runner, &(Job){JOB_COMMAND, .command = *command});
}

void runner_continue(Runner *runner, const Command *command) {
    queue(runner, &(Job){JOB_COMMAND, *command, .continues = true});
}

void runner_jump(Runner *runner, TimeJump jump) {
    queue(runner, &(Job){JOB_TIME_JUMP, .jump = jump});
}

void runner_save(Runner *runner, Save *save, bool is_last) {
    bool is_saved = false;
    queue(runner, &(Job){JOB_SAVE, .save = save, .is_last = is_last, .is_saved = &is_saved});
    mutex_lock(&runner->lock);
    while (!is_saved) {
        mutex_wait(&runner->lock);
    }
    mutex_unlock(&runner->lock);
}

void runner_wake(Runner *runner) {
    mutex_lock(&runner->lock);
    runner->must_serve = true;
    wake_and_unlock(runner);
}

static bool is_same_preview(const Command *a, const Command *b) {
    return a->kind == b->kind && point_equal(a->point, b->point) && a->body == b->body &&
           a->species.size == b->species.size && a->species.diet == b->species.diet &&
           strcmp(a->species.name, b->species.name) == 0;
}

static bool is_same_request(const Request *a, const Request *b) {
    return point_equal(a->area.min, b->area.min) && point_equal(a->area.max, b->area.max) &&
           a->terrain_version == b->terrain_version && a->is_close == b->is_close &&
           a->wants_steering == b->wants_steering && a->selected == b->selected &&
           a->lit == b->lit && a->forgotten.id == b->forgotten.id &&
           a->wants_lines == b->wants_lines && a->wants_next == b->wants_next &&
           a->sought == b->sought && a->wants_headcount == b->wants_headcount &&
           a->counted == b->counted && a->wants_insight == b->wants_insight &&
           a->wants_minimap == b->wants_minimap &&
           highlight_requests_equal(a->highlights, b->highlights) &&
           a->has_pointed_egg == b->has_pointed_egg &&
           point_equal(a->pointed_egg, b->pointed_egg) && a->has_preview == b->has_preview &&
           is_same_preview(&a->preview, &b->preview);
}

bool runner_take_old_future(Runner *runner, Save *save) {
    mutex_lock(&runner->lock);
    const bool has_one = runner->old_futures.count > 0;
    if (has_one) {
        *save = runner->old_futures.items[0];
        ARRAY_REMOVE(&runner->old_futures, 0);
    }
    mutex_unlock(&runner->lock);
    return has_one;
}

void runner_request(Runner *runner, const Request *request) {
    mutex_lock(&runner->lock);
    if (!is_same_request(request, &runner->request)) {
        runner->request = *request;
        runner->stale = runner->must_look = true;
        mutex_wake_all(&runner->lock);
    }
    mutex_unlock(&runner->lock);
}

FrameOutlook runner_outlook(Runner *runner) {
    mutex_lock(&runner->lock);
    const bool is_at_rest = runner->pacer.pace.paused && runner->jobs.count == 0 &&
                            !runner->stale && !runner->is_busy && !runner->is_seeking &&
                            !runner->must_look && !runner->must_serve &&
                            runner->observer != OBSERVER_WAITING;
    const FrameOutlook otherwise = is_at_rest ? FRAME_NONE_DUE : FRAME_COMING;
    const FrameOutlook outlook = runner->frame_waits ? FRAME_WAITING : otherwise;
    mutex_unlock(&runner->lock);
    return outlook;
}

const Frame *runner_poll(Runner *runner, bool *is_new) {
    mutex_lock(&runner->lock);
    *is_new = runner->frame_waits;
    if (runner->frame_waits) {
        swap_frames(&runner->shown, &runner->waiting);
        runner->frame_waits = false;
        mutex_wake_all(&runner->lock);
    }
    mutex_unlock(&runner->lock);
    return runner->shown;
}
