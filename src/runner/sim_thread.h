/* What the runner's thread does, and the state that it shares with its caller.
 *
 * Three frames go round: one being drawn, one waiting, and one being captured. The lock is held
 * only to pass things across, never during a tick or a capture. */
#ifndef RUNNER_SIM_THREAD_H
#define RUNNER_SIM_THREAD_H

#include "platform/thread.h"
#include "runner/runner.h"

typedef enum { JOB_STEP, JOB_COMMAND, JOB_TIME_JUMP, JOB_SAVE } JobKind;

/* They share a queue so that they keep their order. */
typedef struct {
    JobKind kind;
    Command command;
    bool continues;
    TimeJump jump;
    Save *save;
    bool is_last;
    bool *is_saved;
} Job;

typedef ARRAY(Job) JobArray;

struct Runner {
    Thread thread;
    Frame frames[3];
    Frame *shown; /* the caller's */

    /* The runner thread's own. */
    Playback *playback;
    RunnerHook hook;
    Frame *capturing;
    double seek_began; /* or the first of a run of seeks, of which none has arrived */

    /* Under the lock. */
    Mutex lock;
    Pacer pacer;
    int64_t pause_tick; /* or 0 */
    Request request;
    JobArray jobs;
    ARRAY(Save) old_futures;
    int32_t steps_queued;
    Frame *waiting;
    bool is_busy, is_seeking, frame_waits;
    ObserverState observer;
    bool must_look;  /* the camera or the world has changed since the observer last followed */
    bool must_serve; /* the same, since the hook was last served; or it has asked to be */
    bool stale;      /* a frame captured now would differ from the last */
    bool stopping;
    FaultWatch fault_watch;
};

static inline void swap_frames(Frame **a, Frame **b) {
    Frame *first = *a;
    *a = *b;
    *b = first;
}

/* The thread's function, which takes the Runner, and returns once that is stopping. */
void *sim_thread_run(void *argument);

/* Captures a frame, and leaves it waiting. The caller holds the lock. */
void sim_thread_publish(Runner *runner);

#endif
