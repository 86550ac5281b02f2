#include "app/jobs/run_clip.h"

#include "app/cli/progress.h"
#include "app/jobs/own_clip.h"
#include "base/message.h"
#include "runner/thinning.h"
#include "view/clip/clip.h"
#include "view/view.h"

#include <math.h>

enum {
    CLIP_TICKS = CLIP_SECONDS * TICKS_PER_SECOND,
    LEAD_TICKS = CLIP_TICKS + EFFECT_TICKS, /* from a keyframe to the end, at the least */
};

/* Below the first, creatures are too small to follow, and so the middle is shown at the second. */
static const double LEAST_WHOLE_ZOOM = 0.25, MIDDLE_ZOOM = 0.625;

/* The keyframes are timed so that a run that is not stopped early has one just where it is needed.
 */
void run_clip_note(RunClip *clip, const World *world, int64_t ticks_left) {
    Recording *past = &clip->past;
    const int64_t tick = world_tick(world);
    recording_cut_after(past, tick); /* a stall may have gone back */
    const Snapshot *last = recording_keyframe_for(past, tick);
    if (last == NULL || (last->tick < tick && ticks_left % KEYFRAME_SPACING == LEAD_TICKS)) {
        Snapshot *keyframe = snapshot_take(world, last);
        ARRAY_PUSH(&past->keyframes, keyframe);
    }
    if (past->keyframes.count > 1 && past->keyframes.items[1]->tick <= tick - LEAD_TICKS) {
        recording_cut_before(past, 1);
    }
}

static Camera choose_camera(const World *world) {
    const Box land = view_whole(world_spawn_area(world), world->is_jar);
    const Point size = box_size(land);
    const Point most = CLIP_MOST_SIZE;
    const double whole = fmin(1, fmin((double)most.x / size.x, (double)most.y / size.y));
    const double zoom = whole >= LEAST_WHOLE_ZOOM ? whole : MIDDLE_ZOOM;
    return (Camera){{land.min.x + size.x / 2.0, land.min.y + size.y / 2.0},
                    zoom,
                    {int_min(most.x, (int32_t)lround(size.x * zoom)),
                     int_min(most.y, (int32_t)lround(size.y * zoom))}};
}

/* A run of no ticks holds still for as long as one would take. */
static ShotList plan_shots(const RunClip *clip, const World *world) {
    const int64_t end = world_tick(world);
    const int64_t oldest = clip->past.keyframes.items[0]->tick;
    const int64_t ticks = end - oldest < CLIP_TICKS ? end - oldest : CLIP_TICKS;
    const Camera camera = choose_camera(world);
    Pacer pacer = pacer_start((Pace){.speed = 1}, 0);
    pacer_ticked(&pacer, 0, 0);
    ShotList shots = {0};
    for (int32_t left = int_max(1, (int32_t)ticks) * CLIP_SHOTS_PER_TICK - 1; left >= 0; left--) {
        const double early = ticks > 0 ? (double)left / CLIP_SHOTS_PER_TICK : 0; /* ticks */
        Shot shot = {{end - (int64_t)early, INT32_MAX}, 1 - fmod(early, 1), camera, pacer, false};
        shot.camera.center.x -= clip->walk.x * early;
        shot.camera.center.y -= clip->walk.y * early;
        ARRAY_PUSH(&shots, shot);
    }
    return shots;
}

static void show_progress(void *progress, int32_t done) {
    progress_update(progress, done);
}

bool run_clip_make(const RunClip *clip, const World *world, const Recording *log, Bytes *webp,
                   Error *error) {
    Recording past = clip->past; /* which borrows all that it has */
    past.keyframes.count = 1;
    const int32_t given =
        log != NULL ? recording_commands_until(log, past.keyframes.items[0]->tick) : 0;
    if (log != NULL && given < log->commands.count) {
        past.commands.items = log->commands.items + given;
        past.commands.count = log->commands.count - given;
    }
    const ShotList shots = plan_shots(clip, world);
    Progress progress = progress_start(_("frame %lld of %lld"), shots.count);
    const ClipPlan plan = {&past,
                           &shots,
                           clip->assets,
                           clip->threads,
                           .has_labels = true,
                           .report = show_progress,
                           .context = &progress};
    const bool ok = clip_make(&plan, webp, error) && own_clip_sign(webp, error);
    progress_erase(&progress);
    free(shots.items);
    return ok;
}

void run_clip_destroy(RunClip *clip) {
    recording_clear(&clip->past);
}
