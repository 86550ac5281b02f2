/* What each frame of a clip shows, and a log of what the window has shown to make them from. It is
 * told the time, and reads no clock. */
#ifndef VIEW_CLIP_SHOTS_H
#define VIEW_CLIP_SHOTS_H

#include "base/memory.h"
#include "runner/instant.h"
#include "runner/pacer.h"
#include "view/draw/camera.h"

enum {
    CLIP_SECONDS = 10,
    CLIP_SHOTS_PER_TICK = 3, /* at a speed of 1 */
    CLIP_RATE = CLIP_SHOTS_PER_TICK * TICKS_PER_SECOND,
};

#define CLIP_MOST_SIZE ((Point){960, 560}) /* pixels */

typedef struct {
    Instant instant;
    double progress; /* through that tick's moves */
    Camera camera;
    Pacer pacer;
    bool grid;
} Shot;

/* CLIP_RATE of them to a second. Their instants never go back, and their screens are one size. */
typedef ARRAY(Shot) ShotList;

typedef struct {
    Shot shot;
    double time; /* seconds, with the long rests left out */
} LoggedShot;

/* All zeroes is empty. Release it by freeing `entries.items`. */
typedef struct {
    ARRAY(LoggedShot) entries;
    double changed_at; /* by the caller's clock */
} ShotLog;

/* A shot that is like the last one is left out. One from an earlier instant starts the log afresh.
 */
void shot_log_add(ShotLog *log, const Shot *shot, double now);
void shot_log_clear(ShotLog *log);

/* The last CLIP_SECONDS, evenly spaced and scaled to a clip's size. It is empty if nothing has
 * moved. The caller frees its items. */
ShotList shot_log_resample(const ShotLog *log);

/* Drops as many from the start as it takes for the rest to span no more ticks than that. */
void shots_shorten(ShotList *shots, int64_t most_ticks);

#endif
