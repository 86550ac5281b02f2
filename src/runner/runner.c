/* Three frames go round: one being drawn, one waiting, and one being captured. The lock is held
 * only to pass things across, never during a tick or a capture. */
#include "runner/runner.h"

#include "base/clock.h"
#include "base/error.h"

#include <math.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

/* Seconds into a seek, after which the player is shown how far it has got, and after which a save
 * no longer waits for it. */
static const double SEEK_UNSEEN = 0.4;
static const double SEEK_AWAITED = 0.6;

static const double LOAD_POLLING = 0.002; /* seconds */

typedef enum { JOB_STEP, JOB_COMMAND, JOB_LEAP, JOB_SAVE } JobKind;

/* They share a queue so that they keep their order. */
typedef struct {
    JobKind kind;
    Command command;
    bool continues;
    Leap leap;
    Save *save;
    bool *is_saved;
} Job;

typedef ARRAY(Job) JobArray;

struct Runner {
    pthread_t thread;
    Frame frames[3];
    Frame *shown; /* the caller's */

    /* The runner thread's own. */
    Reel *reel;
    Frame *capturing;
    double seek_began; /* or the first of a run of seeks, of which none has arrived */

    /* Under the lock. */
    pthread_mutex_t lock;
    pthread_cond_t changed, saved;
    Pacer pacer;
    int64_t pause_tick; /* or 0 */
    Request request;
    JobArray jobs;
    ARRAY(Save *) forsaken;
    int32_t steps_queued;
    Frame *waiting;
    bool is_busy, is_seeking, frame_waits;
    ObserverState observer;
    bool must_look; /* the camera or the world has changed since the observer last followed */
    bool stale;     /* a frame captured now would differ from the last */
    bool stopping;
    Probation probation;
};

static void swap_frames(Frame **a, Frame **b) {
    Frame *first = *a;
    *a = *b;
    *b = first;
}

/* The functions from here to `run` are entered and left with the lock held. */

static void begin_work(Runner *runner) {
    World *world = reel_world(runner->reel);
    world_observe(world, runner->request.is_close ? runner->request.area : NOWHERE);
    world_watch(world, runner->request.selected, WATCH_NO_SPECIES);
    runner->is_busy = true;
    pthread_mutex_unlock(&runner->lock);
}

static void end_work(Runner *runner) {
    pthread_mutex_lock(&runner->lock);
    runner->is_busy = false;
    runner->is_seeking = reel_is_seeking(runner->reel);
    runner->stale = runner->must_look = true;
}

static void pause_world(Runner *runner) {
    pacer_set_pace(&runner->pacer, (Pace){true, runner->pacer.pace.speed}, clock_seconds());
}

/* After a stall it tries again only when the player plays on. */
static void follow_camera(Runner *runner) {
    const bool retries = runner->observer == OBSERVER_STALLED;
    runner->must_look = false;
    if (!world_wakefulness(reel_world(runner->reel)).is_endless ||
        (retries && runner->pacer.pace.paused)) {
        return;
    }
    const Point camera = box_center(runner->request.area);
    begin_work(runner);
    if (retries) {
        reel_retry(runner->reel);
    }
    const ObserverState state = reel_follow(runner->reel, camera);
    pthread_mutex_lock(&runner->lock);
    runner->is_busy = false;
    runner->stale = runner->stale || state != OBSERVER_STILL;
    runner->observer = state;
    if (state == OBSERVER_STALLED) {
        pause_world(runner);
    }
}

static void tick(Runner *runner) {
    const World *world = reel_world(runner->reel);
    const ChallengeState before = world_challenge(world)->state;
    begin_work(runner);
    const double began = clock_seconds();
    reel_step(runner->reel);
    end_work(runner);
    pacer_ticked(&runner->pacer, began, clock_seconds());
    /* On the very tick, at any speed. */
    if (probation_halts(&runner->probation, world, runner->pacer.pace.paused) ||
        world_challenge(world)->state != before || world_tick(world) == runner->pause_tick) {
        pause_world(runner);
    }
}

/* Bodies do not glide on the way, nor on arriving. */
static void seek_on(Runner *runner, const Leap *leap) {
    if (!runner->is_seeking) {
        runner->seek_began = clock_seconds();
    }
    begin_work(runner);
    if (leap != NULL) {
        reel_leap(runner->reel, *leap);
    } else {
        reel_step(runner->reel);
    }
    end_work(runner);
    runner->pacer = pacer_start(runner->pacer.pace, clock_seconds());
}

static void apply(Runner *runner, const Job *job) {
    probation_note_command(&runner->probation, reel_world(runner->reel), &job->command);
    begin_work(runner);
    Save *forsaken = reel_apply(runner->reel, &job->command, job->continues);
    species_release(&job->command.species);
    end_work(runner);
    if (forsaken != NULL) {
        ARRAY_PUSH(&runner->forsaken, forsaken);
    }
}

static void save(Runner *runner, const Job *job) {
    begin_work(runner);
    reel_save(runner->reel, job->save);
    end_work(runner);
    *job->is_saved = true;
    pthread_cond_broadcast(&runner->saved);
}

static bool has_sought_for(const Runner *runner, double seconds) {
    return clock_seconds() - runner->seek_began > seconds;
}

static bool can_do(const Runner *runner, const Job *job) {
    return !runner->is_seeking || job->kind == JOB_LEAP ||
           (job->kind == JOB_SAVE && has_sought_for(runner, SEEK_AWAITED));
}

static bool is_leap_to(const JobArray *jobs, int32_t index) {
    return index < jobs->count && jobs->items[index].kind == JOB_LEAP &&
           jobs->items[index].leap.kind == LEAP_TO;
}

/* Those up to and with the next step or leap, each of which then gets a frame of its own. */
static void do_jobs(Runner *runner) {
    JobArray *jobs = &runner->jobs;
    int32_t done = 0;
    while (done < jobs->count && can_do(runner, &jobs->items[done])) {
        const Job job = jobs->items[done++];
        if (job.kind == JOB_COMMAND) {
            apply(runner, &job);
        } else if (job.kind == JOB_LEAP) {
            if (job.leap.kind == LEAP_TO && is_leap_to(jobs, done)) { /* not worth setting out */
                reel_leap(runner->reel, (Leap){.kind = LEAP_NOWHERE});
                continue;
            }
            seek_on(runner, &job.leap);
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

static void publish(Runner *runner) {
    const Request request = runner->request;
    runner->stale = false;
    runner->is_busy = true;
    runner->capturing->pacer = runner->pacer;
    runner->capturing->halts = runner->probation.halts;
    pthread_mutex_unlock(&runner->lock);
    reel_capture(runner->reel, runner->capturing, &request);
    pthread_mutex_lock(&runner->lock);
    swap_frames(&runner->capturing, &runner->waiting);
    runner->is_busy = false;
    runner->frame_waits = true;
}

static struct timespec to_timespec(double seconds) {
    return (struct timespec){(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
}

static void wait_until(Runner *runner, double time) {
#ifdef __APPLE__
    const struct timespec delay = to_timespec(fmax(0, time - clock_seconds()));
    pthread_cond_timedwait_relative_np(&runner->changed, &runner->lock, &delay);
#else
    const struct timespec due = to_timespec(time);
    pthread_cond_timedwait(&runner->changed, &runner->lock, &due);
#endif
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
    if (runner->stopping || is_frame_due(runner)) {
        return;
    }
    if (runner->observer == OBSERVER_WAITING) {
        wait_until(runner, clock_seconds() + LOAD_POLLING);
    } else if (runner->jobs.count > 0 || runner->is_seeking || runner->must_look) {
        return;
    } else if (runner->pacer.pace.paused) {
        pthread_cond_wait(&runner->changed, &runner->lock);
    } else if (!is_tick_due(runner)) {
        wait_until(runner, runner->pacer.due);
    }
}

static void *run(void *argument) {
    Runner *runner = argument;
    pthread_mutex_lock(&runner->lock);
    while (!runner->stopping) {
        follow_camera(runner);
        if (runner->observer != OBSERVER_WAITING) {
            advance(runner);
        }
        if (is_frame_due(runner)) {
            publish(runner);
        }
        wait_for_work(runner);
    }
    for (do_jobs(runner); runner->jobs.count > 0; do_jobs(runner)) {
        if (runner->is_seeking) {
            seek_on(runner, NULL);
        }
    }
    pthread_mutex_unlock(&runner->lock);
    return NULL;
}

static void init_condition(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifndef __APPLE__
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
#endif
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

static void destroy(Runner *runner) {
    for (int32_t i = 0; i < COUNT_OF(runner->frames); i++) {
        frame_destroy(&runner->frames[i]);
    }
    pthread_cond_destroy(&runner->changed);
    pthread_cond_destroy(&runner->saved);
    pthread_mutex_destroy(&runner->lock);
    reel_destroy(runner->reel);
    for (int32_t i = 0; i < runner->forsaken.count; i++) {
        save_clear(runner->forsaken.items[i]);
        free(runner->forsaken.items[i]);
    }
    free((void *)runner->forsaken.items);
    free(runner->jobs.items);
    free(runner);
}

Runner *runner_start(Reel *reel, const RunnerConfig *config, Error *error) {
    Runner *runner = memory_allocate(1, sizeof *runner);
    runner->reel = reel;
    world_time_phases(reel_world(reel), clock_seconds);
    runner->request = config->request;
    runner->pacer = pacer_start(config->pace, clock_seconds());
    runner->shown = &runner->frames[0];
    runner->waiting = &runner->frames[1];
    runner->capturing = &runner->frames[2];
    pthread_mutex_init(&runner->lock, NULL);
    init_condition(&runner->changed);
    init_condition(&runner->saved);

    pthread_mutex_lock(&runner->lock);
    publish(runner);
    pthread_mutex_unlock(&runner->lock);
    const int failure = pthread_create(&runner->thread, NULL, run, runner);
    if (failure != 0) {
        error_set(error, "cannot start the simulation's thread: %s", strerror(failure));
        destroy(runner);
        return NULL;
    }
    return runner;
}

static void wake_and_unlock(Runner *runner) {
    pthread_cond_signal(&runner->changed);
    pthread_mutex_unlock(&runner->lock);
}

void runner_stop(Runner *runner) {
    if (runner == NULL) {
        return;
    }
    pthread_mutex_lock(&runner->lock);
    runner->stopping = true;
    wake_and_unlock(runner);
    pthread_join(runner->thread, NULL);
    destroy(runner);
}

void runner_set_pace(Runner *runner, Pace pace, int64_t pause_tick) {
    pthread_mutex_lock(&runner->lock);
    pacer_set_pace(&runner->pacer, pace, clock_seconds());
    runner->pause_tick = pause_tick;
    runner->stale = true;
    wake_and_unlock(runner);
}

void runner_step(Runner *runner, bool unless_busy) {
    pthread_mutex_lock(&runner->lock);
    if (!unless_busy || runner->steps_queued == 0) {
        ARRAY_PUSH(&runner->jobs, (Job){.kind = JOB_STEP});
        runner->steps_queued++;
    }
    wake_and_unlock(runner);
}

static void queue(Runner *runner, const Job *job) {
    species_retain(&job->command.species);
    pthread_mutex_lock(&runner->lock);
    ARRAY_PUSH(&runner->jobs, *job);
    wake_and_unlock(runner);
}

void runner_submit(Runner *runner, const Command *command) {
    queue(runner, &(Job){JOB_COMMAND, .command = *command});
}

void runner_continue(Runner *runner, const Command *command) {
    queue(runner, &(Job){JOB_COMMAND, *command, .continues = true});
}

void runner_leap(Runner *runner, Leap leap) {
    queue(runner, &(Job){JOB_LEAP, .leap = leap});
}

void runner_save(Runner *runner, Save *save) {
    bool is_saved = false;
    queue(runner, &(Job){JOB_SAVE, .save = save, .is_saved = &is_saved});
    pthread_mutex_lock(&runner->lock);
    while (!is_saved) {
        pthread_cond_wait(&runner->saved, &runner->lock);
    }
    pthread_mutex_unlock(&runner->lock);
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
           a->first_pet == b->first_pet && a->wants_next == b->wants_next &&
           a->sought == b->sought && a->wants_insight == b->wants_insight &&
           a->wants_minimap == b->wants_minimap && a->wants_action == b->wants_action &&
           a->has_preview == b->has_preview && is_same_preview(&a->preview, &b->preview);
}

bool runner_take_forsaken(Runner *runner, Save *save) {
    pthread_mutex_lock(&runner->lock);
    Save *forsaken =
        runner->forsaken.count > 0 ? runner->forsaken.items[--runner->forsaken.count] : NULL;
    pthread_mutex_unlock(&runner->lock);
    if (forsaken == NULL) {
        return false;
    }
    *save = *forsaken;
    free(forsaken);
    return true;
}

void runner_request(Runner *runner, const Request *request) {
    pthread_mutex_lock(&runner->lock);
    if (!is_same_request(request, &runner->request)) {
        runner->request = *request;
        runner->stale = runner->must_look = true;
        pthread_cond_signal(&runner->changed);
    }
    pthread_mutex_unlock(&runner->lock);
}

FrameOutlook runner_outlook(Runner *runner) {
    pthread_mutex_lock(&runner->lock);
    const bool is_at_rest = runner->pacer.pace.paused && runner->jobs.count == 0 &&
                            !runner->stale && !runner->is_busy && !runner->is_seeking &&
                            !runner->must_look && runner->observer != OBSERVER_WAITING;
    const FrameOutlook otherwise = is_at_rest ? FRAME_NONE_DUE : FRAME_COMING;
    const FrameOutlook outlook = runner->frame_waits ? FRAME_WAITING : otherwise;
    pthread_mutex_unlock(&runner->lock);
    return outlook;
}

const Frame *runner_poll(Runner *runner, bool *is_new) {
    pthread_mutex_lock(&runner->lock);
    *is_new = runner->frame_waits;
    if (runner->frame_waits) {
        swap_frames(&runner->shown, &runner->waiting);
        runner->frame_waits = false;
        pthread_cond_signal(&runner->changed);
    }
    pthread_mutex_unlock(&runner->lock);
    return runner->shown;
}
