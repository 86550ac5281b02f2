/* A world with its timeline and its event log, kept in step. It has no thread and reads no clock.
 */
#ifndef RUNNER_PLAYBACK_H
#define RUNNER_PLAYBACK_H

#include "runner/frame.h"
#include "runner/timeline.h"

/* A future with more ticks or more gestures than these is kept when it is left. */
enum { PLAYBACK_LIGHT_LOSS = 60 * TICKS_PER_SECOND, PLAYBACK_LIGHT_GESTURES = 5 };

typedef struct Playback Playback;

/* The world stays the caller's, but from now on only the playback may change it. `save` is the one
 * that it was restored from, or NULL. This takes a keyframe, which is slow for a large world. */
Playback *playback_create(World *world, const Save *save);
void playback_destroy(Playback *playback); /* accepts NULL */

World *playback_world(const Playback *playback);

bool playback_step(Playback *playback); /* false if it has stalled, and should be paused */

/* As timeline_apply. A reload that would change nothing is left out, so that it cannot branch.
 * So is one of a foreign species, which no file of the player's stands for. */
Outcome playback_apply(Playback *playback, const Command *command, bool continues);

/* For a world that is being left: keeps what could be redone, unless that is a single gesture. */
void playback_keep_undone(Playback *playback);

/* Fills an empty save with a future that a branch or an undo has left, if one waits. */
bool playback_take_old_future(Playback *playback, Save *save);

/* As observer_follow. Frames count each stall, and tell its cause. */
ObserverState playback_follow(Playback *playback, Point camera);

/* After a stall: writes what the working file could not take. It waits for the disk. */
void playback_retry(Playback *playback);

/* Undos can be redone until the next gesture or branch, or until the world has played on for
 * PLAYBACK_LIGHT_LOSS ticks. */
typedef enum {
    TIME_JUMP_TO,
    TIME_JUMP_BY,
    TIME_JUMP_UNDO,
    TIME_JUMP_REDO,
    TIME_JUMP_NOWHERE
} TimeJumpKind;

typedef struct {
    TimeJumpKind kind;
    int64_t ticks; /* for TIME_JUMP_BY, from where the last jump was bound */
    /* It stops short of any command before this tick, so that a branch there would keep them all.
     */
    int64_t spares;
} TimeJump;

/* Sets out. Call playback_step for as long as it is seeking. */
void playback_jump(Playback *playback, TimeJump jump);
bool playback_is_seeking(const Playback *playback);
bool playback_is_in_past(const Playback *playback);
bool playback_has_news(const Playback *playback); /* of the world's very tick, even in the past */

/* All of a frame but its pacer, which this reads. */
void playback_capture(const Playback *playback, Frame *frame, const Request *request);

/* As timeline_save, with the news. */
void playback_save(const Playback *playback, Save *save);

#endif
