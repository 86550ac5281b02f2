/* Decides what is heard of a frame. Cues are rationed by the player's time, and what finds no room
 * is left out, never queued, so nothing piles up at any speed. */
#ifndef SOUND_LISTENER_H
#define SOUND_LISTENER_H

#include "runner/frame.h"
#include "sound/soundscape.h"
#include "view/draw/camera.h"

/* It may start as all zeroes, and may go on from one world to the next. */
typedef struct {
    Dice dice;
    int64_t tick, jumps, results; /* of the last frame */
    double free_at[CUE_COUNT];    /* when each kind may sound again */
    double booked_until;          /* each of the world's cues uses up some time */
    int32_t run;                  /* of the player's cues in quick succession */
    double run_until;
} Listener;

/* The frame is as the player may see it. `scale` is screen pixels to a point, and `now` seconds. */
SoundScene listener_hear(Listener *listener, const Frame *frame, const Camera *camera, double scale,
                         double now);

/* Lets a frame go by unheard. */
void listener_skip(Listener *listener, const Frame *frame);

/* Adds a cue, unless one of its kind has only just sounded. True if it did. */
bool listener_add_cue(Listener *listener, SoundScene *scene, Cue cue, double now);

#endif
