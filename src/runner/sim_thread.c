#include "runner/sim_thread.h"

#include "platform/clock.h"

/* Seconds into a seek, after which the player is shown how far it has got, and after which a save
 * no longer waits for it. */
static const double SEEK_UNSEEN = 0.4;
static const double SEEK_AWAITED = 0.6;

static const double LOAD_POLLING = 0.002; /* seconds */

static void add_hooks_part(const Runner *runner, Save *save) {
    if (runner->hook.save != NULL) {
        runner->hook.save(runner->hook.context, save);
    }
}

/* The functions from here to `sim_thread_run` are entered and left with the lock held. */

static void begin_work(Runner *runner) {
    World *world = playback_world(runner->playback);
    world_record_steering(world, runner->request.is_close ? runner->request.area : NOWHERE);
    world_watch(world, runner->request.selected, WATCH_NO_SPECIES);
    runner->is_busy = true;
    mutex_unlock(&runner->lock);
}

static void end_work(Runner *runner) {
    for (Save future; playback_take_old_future(runner->playback, &future);) {
        add_hooks_part(runner, &future);
        mutex_lock(&runner->lock);
        ARRAY_PUSH(&runner->old_futures, future);
        mutex_unlock(&runner->lock);
    }
    mutex_lock(&runner->lock);
    runner->is_busy = false;
    runner->is_seeking = playback_is_seeking(runner->playback);
    runner->stale = runner->must_look = runner->must_serve = true;
}

static void pause_world(Runner *runner) {
    pacer_set_pace(&runner->pacer, (Pace){true, runner->pacer.pace.speed}, clock_seconds());
}

/* After a stall it tries again only when the player plays on. */
static void follow_camera(Runner *runner) {
    const bool retries = runner->observer == OBSERVER_STALLED;
    runner->must_look = false;
    if (!world_awake_area(playback_world(runner->playback)).is_endless ||
        (retries && runner->pacer.pace.paused)) {
        return;
    }
    const Point camera = box_center(runner->request.area);
    begin_work(runner);
    if (retries) {
        playback_retry(runner->playback);
    }
    const ObserverState state = playback_follow(runner->playback, camera);
    mutex_lock(&runner->lock);
    runner->is_busy = false;
    runner->stale = runner->stale || state != OBSERVER_STILL;
    runner->observer = state;
    if (state == OBSERVER_STALLED) {
        pause_world(runner);
    }
}

static void serve_hook(Runner *runner) {
    runner->must_serve = false;
    if (runner->hook.serve != NULL) {
        begin_work(runner);
        const bool has_changed = runner->hook.serve(runner->hook.context, runner->playback);
        mutex_lock(&runner->lock);
        runner->is_busy = false;
        runner->stale = runner->stale || has_changed;
    }
}

static bool is_at_destination(const Runner *runner) {
    const Destination destination = runner->pacer.destination;
    return destination.tick > 0 &&
           (world_tick(playback_world(runner->playback)) >= destination.tick ||
            (destination.stops_at_news && playback_has_news(runner->playback)));
}

static void tick(Runner *runner) {
    const World *world = playback_world(runner->playback);
    const ChallengeState before = world_challenge(world)->state;
    begin_work(runner);
    const double began = clock_seconds();
    const bool has_stalled = !playback_step(runner->playback);
    end_work(runner);
    pacer_ticked(&runner->pacer, began, clock_seconds());
    serve_hook(runner);
    /* On the very tick, at any speed. */
    if (fault_watch_pauses(&runner->fault_watch, world, runner->pacer.pace.paused) || has_stalled ||
        world_challenge(world)->state != before || world_tick(world) == runner->pause_tick) {
        pause_world(runner);
    } else if (is_at_destination(runner)) {
        pacer_arrive(&runner->pacer, clock_seconds());
    }
}

/* Bodies do not glide on the way, nor on arriving. */
static void seek_on(Runner *runner, const TimeJump *jump) {
    if (!runner->is_seeking) {
        runner->seek_began = clock_seconds();
    }
    begin_work(runner);
    if (jump != NULL) {
        playback_jump(runner->playback, *jump);
    }
    const bool has_stalled = jump == NULL && !playback_step(runner->playback);
    end_work(runner);
    runner->pacer.pace.paused = runner->pacer.pace.paused || has_stalled;
    runner->pacer = pacer_start(runner->pacer.pace, clock_seconds());
}

static void apply(Runner *runner, const Job *job) {
    fault_watch_note_command(&runner->fault_watch, playback_world(runner->playback), &job->command);
    begin_work(runner);
    playback_apply(runner->playback, &job->command, job->continues);
    species_release(&job->command.species);
    end_work(runner);
}

static void save(Runner *runner, const Job *job) {
    begin_work(runner);
    if (job->is_last) {
        playback_keep_undone(runner->playback);
    }
    playback_save(runner->playback, job->save);
    add_hooks_part(runner, job->save);
    end_work(runner);
    *job->is_saved = true;
    mutex_wake_all(&runner->lock);
}

static bool has_sought_for(const Runner *runner, double seconds) {
    return clock_seconds() - runner->seek_began > seconds;
}

static bool can_do(const Runner *runner, const Job *job) {
    return !runner->is_seeking || job->kind == JOB_TIME_JUMP ||
           (job->kind == JOB_SAVE && has_sought_for(runner, SEEK_AWAITED));
}

static bool is_jump_to(const JobArray *jobs, int32_t index) {
    return index < jobs->count && jobs->items[index].kind == JOB_TIME_JUMP &&
           jobs->items[index].jump.kind == TIME_JUMP_TO;
}

/* Does those up to and including the next step or jump, each of which then gets a frame of its own.
 */
static void do_jobs(Runner *runner) {
    JobArray *jobs = &runner->jobs;
    int32_t done = 0;
    while (done < jobs->count && can_do(runner, &jobs->items[done])) {
        const Job job = jobs->items[done++];
        if (job.kind == JOB_COMMAND) {
            apply(runner, &job);
        } else if (job.kind == JOB_TIME_JUMP) {
            if (job.jump.kind == TIME_JUMP_TO &&
                is_jump_to(jobs, done)) { /* not worth setting out */
                playback_jump(runner->playback, (TimeJump){.kind = TIME_JUMP_NOWHERE});
                continue;
            }
            seek_on(runner, &job.jump);
            break;
        } else if (job.kind == JOB_SAVE) {
            save(runner, &job);
        } else if (!runner->stopping) {
            tick(runner);
            runner->steps_queued--;
            break;
        }
    }
    if (done > 0) {
        ARRAY_REMOVE_RUN(jobs, 0, done);
    }
}

void sim_thread_publish(Runner *runner) {
    const Request request = runner->request;
    runner->stale = false;
    runner->is_busy = true;
    runner->capturing->pacer = runner->pacer;
    runner->capturing->fault_pauses = runner->fault_watch.fault_pauses;
    mutex_unlock(&runner->lock);
    playback_capture(runner->playback, runner->capturing, &request);
    mutex_lock(&runner->lock);
    swap_frames(&runner->capturing, &runner->waiting);
    runner->is_busy = false;
    runner->frame_waits = true;
}

static bool is_tick_due(const Runner *runner) {
    return !runner->pacer.pace.paused && clock_seconds() >= runner->pacer.due;
}

static bool is_frame_due(const Runner *runner) {
    return runner->stale && !runner->frame_waits &&
           (!runner->is_seeking || has_sought_for(runner, SEEK_UNSEEN));
}

static void advance(Runner *runner) {
    do_jobs(runner);
    if (runner->is_seeking) {
        seek_on(runner, NULL);
    } else if (runner->jobs.count == 0 && is_tick_due(runner)) {
        tick(runner);
        do_jobs(runner); /* so that what came during a slow tick shows in that tick's frame */
    }
}

static void wait_for_work(Runner *runner) {
    if (runner->stopping || runner->must_serve || is_frame_due(runner)) {
        return;
    }
    if (runner->observer == OBSERVER_WAITING) {
        mutex_wait_until(&runner->lock, clock_seconds() + LOAD_POLLING);
    } else if (runner->jobs.count > 0 || runner->is_seeking || runner->must_look) {
        return;
    } else if (runner->pacer.pace.paused) {
        mutex_wait(&runner->lock);
    } else if (!is_tick_due(runner)) {
        mutex_wait_until(&runner->lock, runner->pacer.due);
    }
}

void *sim_thread_run(void *argument) {
    Runner *runner = argument;
    mutex_lock(&runner->lock);
    while (!runner->stopping) {
        follow_camera(runner);
        if (runner->observer != OBSERVER_WAITING) {
            advance(runner);
        }
        if (runner->must_serve) {
            serve_hook(runner);
        }
        if (is_frame_due(runner)) {
            sim_thread_publish(runner);
        }
        wait_for_work(runner);
    }
    for (do_jobs(runner); runner->jobs.count > 0; do_jobs(runner)) {
        if (runner->is_seeking) {
            seek_on(runner, NULL);
        }
    }
    mutex_unlock(&runner->lock);
    return NULL;
}
