/* Runs a world on a thread of its own. All of these are for one other thread, and all but
 * runner_stop and runner_save return at once, however long a tick takes. */
#ifndef RUNNER_RUNNER_H
#define RUNNER_RUNNER_H

#include "runner/playback.h"
#include "terrarium/error.h"

typedef struct Runner Runner;

/* Work beside the ticks, such as a link to other worlds. All zeroes is none. Both are called on the
 * runner's thread, until runner_stop returns. */
typedef struct {
    /* After each tick and job, and after runner_wake. True if frames should show a change. */
    bool (*serve)(void *context, Playback *playback);
    void (*save)(void *context, Save *save); /* adds its part to one that has just been filled */
    void *context;
} RunnerHook;

typedef struct {
    Pace pace;
    Request request;
    FaultWatch fault_watch;
    RunnerHook hook;
} RunnerConfig;

/* Takes the playback over. Nobody else may touch its world until runner_stop. NULL if there is no
 * thread to be had. */
Runner *runner_start(Playback *playback, const RunnerConfig *config, Error *error);

/* Applies the commands still queued, and frees the runner. Accepts NULL. */
void runner_stop(Runner *runner);

/* It pauses by itself on playing `pause_tick`, which may be 0 for none, when a challenge is won or
 * lost, when the working file fails, and as fault_watch.h tells. */
void runner_set_pace(Runner *runner, Pace pace, int64_t pause_tick);

/* Runs at top speed, and pauses on the very tick of the destination, or else as above. */
void runner_rush(Runner *runner, Destination destination);

/* One more tick, while paused. `unless_busy` is for a held key, which must not queue more steps
 * than a slow world can take. */
void runner_step(Runner *runner, bool unless_busy);

/* Applied before the next tick, and at once while paused. A later frame has the result. The runner
 * holds the species' brain until then. */
void runner_submit(Runner *runner, const Command *command);

/* The same, for a later piece of the last command's gesture. */
void runner_continue(Runner *runner, const Command *command);

/* It waits its turn behind steps and commands, and those that follow wait until it has arrived. A
 * jump that follows calls it off. Frames count it among their `jumps`. */
void runner_jump(Runner *runner, TimeJump jump);

/* As playback_save, in its turn. This is for a third thread, which it blocks, and must return
 * before runner_stop is called. The last one also calls playback_keep_undone. */
void runner_save(Runner *runner, Save *save, bool is_last);

/* As playback_take_old_future. */
bool runner_take_old_future(Runner *runner, Save *save);

/* Has the hook served soon, even while paused. Any thread may call this. */
void runner_wake(Runner *runner);

void runner_request(Runner *runner, const Request *request);

typedef enum { FRAME_NONE_DUE, FRAME_COMING, FRAME_WAITING } FrameOutlook;

/* With none due, there will be no new frame until the runner is told something. */
FrameOutlook runner_outlook(Runner *runner);

/* The newest frame, which lasts until the next poll. There is always one. While nobody polls, no
 * more are made. */
const Frame *runner_poll(Runner *runner, bool *is_new);

#endif
