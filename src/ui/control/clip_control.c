#include "ui/control/clip_control.h"

#include "ui/control/exports.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "view/clip/clip.h"

/* A clip needs a second copy of the world, and its ticks over again. */
enum { MOST_BODIES = 200000, MOST_BODY_TICKS = 30000000 };

typedef struct {
    Runner *runner;
    const char *assets;
    ShotList shots;
    Save save;
    SightFilter sight_filter;

    bool is_saved;
    Path path;
    Error error;
} ClipJob;

struct ClipRecorder {
    ShotLog log;
    int64_t jumps; /* the frame's, when the log began */

    /* At most one is under way. The first needs the runner, and hands its data to the second. */
    BackgroundJob *capture, *making;
    int32_t seconds; /* of that clip */
};

static ClipRecorder *recorder_of(Game *game) {
    if (game->clip_recorder == NULL) {
        game->clip_recorder = memory_allocate(1, sizeof *game->clip_recorder);
    }
    return game->clip_recorder;
}

/* After a jump in time, what was shown before may no longer be in the world's history. */
void clip_control_note_frame(Game *game) {
    ClipRecorder *recorder = recorder_of(game);
    const Frame *frame = game->frame;
    if (frame->jumps != recorder->jumps) {
        recorder->jumps = frame->jumps;
        shot_log_clear(&recorder->log);
    }
    if (frame->target == frame->tick) {
        const Shot shot = {{frame->tick, frame->span.command_count},
                           game_moment(game).progress,
                           game->camera,
                           frame->pacer,
                           game_shows_grid(game)};
        shot_log_add(&recorder->log, &shot, game->now);
    }
}

static void capture_history(void *data) {
    ClipJob *job = data;
    runner_save(job->runner, &job->save, false);
}

static const Frame *filter_by_sight(void *sight_filter, const Frame *whole) {
    return sight_filter_apply(sight_filter, whole);
}

static void make_clip(void *data) {
    ClipJob *job = data;
    const ClipPlan plan = {&job->save.recording,
                           &job->shots,
                           job->assets,
                           .threads = 1,
                           .filter = filter_by_sight,
                           .context = &job->sight_filter};
    Bytes webp = {0};
    job->is_saved = clip_make(&plan, &webp, &job->error) &&
                    export_bytes("clip", "webp", &webp, &job->path, &job->error);
    bytes_clear(&webp);
    save_clear(&job->save); /* which can be slow */
    SDL_TLSCleanup();       /* SDL does that only for its own threads */
}

static void keep_job(void *data) {
    (void)data;
}

static void destroy_job(void *data) {
    ClipJob *job = data;
    sight_filter_destroy(&job->sight_filter);
    free(job->shots.items);
    free(job);
}

/* It waits for the capture, if there is one. */
static void start_making(ClipRecorder *recorder) {
    if (recorder->capture != NULL) {
        ClipJob *job = background_job_await(recorder->capture);
        background_job_dismiss(recorder->capture);
        recorder->capture = NULL;
        recorder->making = background_job_start(make_clip, destroy_job, job);
    }
}

void clip_control_forget_world(Game *game) {
    if (game->clip_recorder != NULL) {
        start_making(game->clip_recorder);
        shot_log_clear(&game->clip_recorder->log);
    }
}

static int64_t count_alive(const Frame *frame) {
    int64_t alive = 0;
    for (int32_t i = 0; i < frame->census.count; i++) {
        alive += frame->census.items[i].alive;
    }
    return alive;
}

static void refuse(Game *game, const char *reason) {
    notice_show(game, true, reason);
    journal_note(game, "clip_refused", reason);
}

static bool is_busy(const ClipRecorder *recorder) {
    return recorder->capture != NULL || recorder->making != NULL;
}

static void tell_of_saving(Game *game, int32_t seconds) {
    notice_post(game, false,
                PLURAL("Saving a clip of the last %d second…",
                       "Saving a clip of the last %d seconds…", seconds),
                seconds);
}

void clip_control_save(Game *game) {
    ClipRecorder *recorder = recorder_of(game);
    const int64_t alive = count_alive(game->frame);
    if (is_busy(recorder)) {
        refuse(game, _("The last clip is still being saved"));
        return;
    }
    if (alive > MOST_BODIES) {
        refuse(game, _("This world is too large for a clip"));
        return;
    }
    ShotList shots = shot_log_resample(&recorder->log);
    shots_shorten(&shots, MOST_BODY_TICKS / (alive + 1));
    if (shots.count < 2) {
        free(shots.items);
        refuse(game, _("Let the world play for a moment, and then save a clip"));
        return;
    }
    ClipJob *job = memory_allocate(1, sizeof *job);
    job->runner = game->active.runner;
    job->assets = game->assets;
    job->shots = shots;
    recorder->capture = background_job_start(capture_history, keep_job, job);
    recorder->seconds = int_max(1, (shots.count + CLIP_RATE / 2) / CLIP_RATE);
    tell_of_saving(game, recorder->seconds);
    journal_event(game, "clip_begun");
}

static void conclude(Game *game, const ClipJob *job) {
    if (job->is_saved) {
        notice_post(game, false, _("Saved %s"), path_for_show(job->path.text).text);
        journal_note(game, "clip_saved", job->path.text);
    } else {
        notice_post_failure(game, _("The clip was not saved"), &job->error);
        journal_note(game, "clip_failed", job->error.message);
    }
}

bool clip_control_poll(Game *game) {
    ClipRecorder *recorder = recorder_of(game);
    if (background_job_result(recorder->capture) != NULL) {
        start_making(recorder);
    }
    const ClipJob *job = background_job_result(recorder->making);
    if (job != NULL) {
        conclude(game, job);
        background_job_dismiss(recorder->making);
        recorder->making = NULL;
    }
    const bool reminds = is_busy(recorder) && game->notice.until <= game->now;
    if (reminds) {
        tell_of_saving(game, recorder->seconds);
    }
    return job != NULL || reminds;
}

void clip_control_close(Game *game) {
    ClipRecorder *recorder = recorder_of(game);
    start_making(recorder);
    const ClipJob *job = recorder->making != NULL ? background_job_await(recorder->making) : NULL;
    if (job != NULL && !job->is_saved) {
        fprintf(stderr, _("terrarium: warning: the clip was not saved: %s\n"), job->error.message);
    }
    background_job_dismiss(recorder->making);
    free(recorder->log.entries.items);
    free(recorder);
    game->clip_recorder = NULL;
}
