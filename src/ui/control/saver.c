#include "ui/control/saver.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "runner/thinning.h"
#include "store/save_over.h"
#include "ui/control/camera_control.h"
#include "ui/control/species_registry.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/model/absence.h"
#include "ui/model/followed_files.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/model/save_list.h"
#include "view/thumbnail.h"

#include <math.h>
#include <string.h>

static const double AUTOSAVE_SECONDS = 60;
static const double AUTOSAVE_SHARE = 0.02; /* of the time, at most */

/* Bytes of keyframes. Fewer only make seeking slower. */
enum { BRIEF_HISTORY = 4 << 20, LEAVING_HISTORY = 32 << 20 };

/* A world that has been watched for this long is the player's own, though it was never touched. */
enum { WATCHED_TICKS = 10 * 60 * TICKS_PER_SECOND };

struct SaveJob {
    Runner *runner;              /* NULL if the save is filled already */
    Path path;                   /* "" if there is nowhere to save */
    char title[SAVE_TITLE_SIZE]; /* the window's thread may read these three at any time */
    uint64_t world;
    bool is_autosave, is_old_future, is_on_timer;
    bool is_last;        /* the world is being left */
    bool may_skip;       /* no earlier autosave of this world has to be brought up to date */
    bool skips_question; /* on replacing the file, so a world that is there is set aside */
    uint64_t own_stamp;  /* of the world's own file, when the writing began */
    size_t history_cap;  /* an autosave's */
    OtherCopy other;     /* as of when the writing began */
    Revision revision;   /* the same */
    bool is_older_copy;  /* the same */
    bool is_fork;        /* it starts a world of its own, and leaves the old one's files alone */
    Closing closing;
    const char *jar_assets; /* to draw a jar with; NULL for another world, which has a picture */
    SDL_Surface *picture;
    Save save;

    bool is_saved, is_unchanged;
    Error error;
    Path set_aside; /* or "" */
    uint64_t stamp;
    SaveDigest digest;
    int64_t folder_size; /* bytes of autosaves */
    double seconds;
};

static bool still_exists(const OtherCopy *other) {
    return other->file.text[0] == '\0' || file_info(other->file.text).stamp == other->stamp;
}

/* Whether the other copy has all that the player has done. */
static bool has_no_new_edits(const SaveJob *job) {
    return !job->is_old_future && !job->other.is_outdated &&
           job->digest.edits == job->other.digest.edits && still_exists(&job->other);
}

static bool is_same_digest(SaveDigest a, SaveDigest b) {
    return a.hash == b.hash && a.edits == b.edits && a.last_tick == b.last_tick;
}

static bool is_same_state(const SaveJob *job) {
    return is_same_digest(job->digest, job->other.digest) && has_no_new_edits(job);
}

/* Saving such a state again must not put it ahead of what another game has saved since. */
static bool keeps_revision(const SaveJob *job) {
    return job->is_autosave && !job->is_old_future && job->revision.number > 0 &&
           is_same_digest(job->digest, job->revision.digest);
}

static bool is_glance(const SaveJob *job) {
    return has_no_new_edits(job) &&
           job->digest.last_tick - job->other.digest.last_tick < WATCHED_TICKS;
}

/* A glance at an older copy must not make it the latest. A jar that lives on has a new time of
 * closing, at least. */
static bool can_skip(const SaveJob *job) {
    if (!job->is_autosave || !job->may_skip) {
        return false;
    }
    return job->is_older_copy ? is_glance(job)
                              : is_same_state(job) && !job->save.label.identity.lives_on;
}

static bool is_expendable(const SaveJob *job) {
    return !job->save.label.identity.is_named && !job->other.is_superseded && is_glance(job);
}

/* From the save itself, since the window may show only a part of it, or be minimized. */
static SDL_Surface *draw_jar(const SaveJob *job) {
    World *world = snapshot_restore(job->save.state, NO_PLUGINS, &(Error){0});
    SDL_Surface *picture = world != NULL ? thumbnail_of_jar(world, job->jar_assets) : NULL;
    world_destroy(world);
    return picture;
}

/* Without a new picture, the world's last one will do. Drawing a jar takes far longer than saving
 * it, so the timer does that only now and then. */
static void set_thumbnail(SaveJob *job) {
    enum { PICTURE_TICKS = 10 * 60 * TICKS_PER_SECOND };
    SaveLabel *label = &job->save.label;
    SaveLabel last = {0};
    if (job->is_autosave && !save_read_label(&last, job->path.text, &(Error){0})) {
        save_read_label(&last, job->other.file.text, &(Error){0});
    }
    const bool is_recent = job->is_on_timer && last.thumbnail.size > 0 &&
                           last.tick / PICTURE_TICKS == label->tick / PICTURE_TICKS;
    if (job->jar_assets != NULL && !is_recent) {
        job->picture = draw_jar(job);
    }
    thumbnail_encode(job->picture, &label->thumbnail);
    if (label->thumbnail.size == 0) {
        label->thumbnail = last.thumbnail;
    } else {
        bytes_clear(&last.thumbnail);
    }
}

static void complete_save(SaveJob *job) {
    SaveLabel *label = &job->save.label;
    set_thumbnail(job);
    label->is_old_future = job->is_old_future;
    if (label->identity.lives_on && !job->is_old_future) {
        job->closing.due_tick = SDL_max(job->closing.due_tick, label->tick);
        absence_write(&job->save, job->closing);
    }
    if (job->is_autosave) {
        label->is_expendable = is_expendable(job);
        thin_keyframes(&job->save.recording, label->tick, job->history_cap);
    }
    if (keeps_revision(job)) {
        label->identity.revision = job->revision.number;
    }
}

static void write_save(void *data) {
    SaveJob *job = data;
    const Save *save = &job->save;
    const double began = clock_seconds();
    if (job->runner != NULL) {
        runner_save(job->runner, &job->save, job->is_last);
    }
    job->digest = save_digest(&save->recording, save->state->tick, save->state->hash);
    job->is_saved = job->is_unchanged = can_skip(job);
    if (job->is_unchanged && !job->is_older_copy && job->other.file.text[0] != '\0') {
        followed_file_remember(LAST_WORLD_KEY, &job->other.file);
    }
    if (job->is_unchanged || job->path.text[0] == '\0') {
        return;
    }
    complete_save(job);
    job->is_saved = job->skips_question ? save_over(save, job->path.text, job->own_stamp,
                                                    &job->set_aside, &job->error)
                                        : save_write(save, job->path.text, &job->error);
    job->stamp = file_info(job->path.text).stamp;
    if (job->is_saved && job->other.is_superseded && still_exists(&job->other) && !job->is_fork) {
        remove(job->other.file.text);
    }
    if (job->is_saved && job->is_autosave) {
        followed_file_remember(LAST_WORLD_KEY, &(Path){""});
        job->folder_size = autosaves_prune(job->path.text);
    }
    job->seconds = clock_seconds() - began;
}

static void destroy_job(void *data) {
    SaveJob *job = data;
    SDL_FreeSurface(job->picture);
    save_clear(&job->save);
    free(job);
}

static uint64_t new_world_id(void) {
    return process_unique_number() | 1; /* 0 is for none */
}

static uint64_t state_key(const Game *game) {
    const Frame *frame = game->frame;
    const int64_t figures[] = {frame->tick, frame->results.count, frame->jumps,
                               frame->span.command_count, game->pace.paused};
    return hash_bytes(0, figures, sizeof figures);
}

/* The name and the switch are the world's, so an older copy takes them from the latest. Save goes
 * to the file of that name, even if the latest state came from an autosave. */
static void find_other_copies(Game *game, const SaveLabel *label, const SaveList *list) {
    Saver *saver = &game->active.saver;
    const SavedWorld *world = save_list_find(list, saver->identity.world);
    const SaveLabel *latest = world != NULL ? &world->copies->label : label;
    saver->is_older_copy =
        !latest->is_old_future &&
        (label->is_old_future || latest->identity.revision > label->identity.revision);
    if (saver->is_older_copy) {
        saver->identity = latest->identity;
    }
    if (saver->is_older_copy ||
        (world != NULL && path_same_file(world->copies->file.path.text, saver->other.file.text))) {
        game_rename(game, latest->title); /* as on its tile */
    }
    for (int32_t i = 0; world != NULL && saver->other.is_superseded && i < world->count; i++) {
        const SaveEntry *copy = &world->copies[i];
        if (saver->file.text[0] == '\0' && is_named_save_path(copy->file.path.text) &&
            strcmp(copy->label.title, game->active.name) == 0 && !saver->is_older_copy) {
            saver->file = copy->file.path;
            saver->stamp = file_info(saver->file.text).stamp;
        }
    }
    saver->other.is_superseded = saver->other.is_superseded && !saver->is_older_copy;
}

void saver_open(Game *game, LoadedWorld *loaded_world) {
    Saver *saver = &game->active.saver;
    const char *file = loaded_world->setup.options.scenario;
    saver->due = game->now + AUTOSAVE_SECONDS;
    const Opening *opening = &loaded_world->opening;
    const bool is_autosave = opening->is_saved && is_autosave_path(file);
    saver->stamp = opening->has_branched ? 0 : loaded_world->stamp;
    if (opening->is_saved && !is_autosave && !opening->has_branched) {
        saver->file = path_resolve(file);
    }
    saver->other = (OtherCopy){.file = opening->is_saved ? path_resolve(file) : path_from(""),
                               .stamp = loaded_world->stamp,
                               .digest = loaded_world->digest,
                               .is_superseded = is_autosave && loaded_world->is_from_browser,
                               .is_outdated = opening->is_changed ||
                                              loaded_world->setup.options.addition_count > 0};
    if (!opening->is_saved) {
        saver->identity.world = new_world_id();
        return;
    }
    saver->identity = opening->save.label.identity;
    saver->identity.world = save_list_world_of(&opening->save.label, file);
    saver->revision =
        (Revision){loaded_world->digest, saver->other.is_outdated ? 0 : saver->identity.revision};
    find_other_copies(game, &opening->save.label, loaded_world_await_saves(loaded_world));
    saver->identity.is_named = saver->identity.is_named || is_named_save_path(file);
}

/* Revisions follow the clock where they can, so that of two games the later one wins. */
static void label_identity(Saver *saver, SaveJob *job) {
    SaveIdentity *identity = &job->save.label.identity;
    const int64_t next = SDL_max(saver->identity.revision + 1, clock_unix_time());
    saver->identity.revision = SDL_min(next, CODEC_MAX_TALLY);
    *identity = saver->identity;
    if (!job->is_autosave) {
        job->is_fork = job->world != identity->world;
        identity->world = job->world;
        identity->is_named = true;
    }
}

static void start_next(Saver *saver) {
    if (saver->job == NULL && saver->waiting.count > 0) {
        SaveJob *job = saver->waiting.items[0];
        job->other = saver->other;
        job->revision = saver->revision;
        job->own_stamp = saver->stamp;
        job->may_skip = !saver->has_autosaved;
        job->is_older_copy = saver->is_older_copy;
        label_identity(saver, job);
        saver->job = background_job_start(write_save, destroy_job, job);
        ARRAY_REMOVE(&saver->waiting, 0);
    }
}

/* Of the world as it is in view, with no panels. NULL on failure. */
static SDL_Surface *take_thumbnail(Game *game) {
    enum { WIDEST = 640 }; /* points */
    const Moment moment = game_moment(game);
    view_draw(game->view, &moment,
              (ViewOptions){game->preferences.shows_grid, .coming_zoom = game->goal.zoom});
    fog_of_war_draw(&game->active.fog, game->window.renderer, &moment);
    game->needs_drawing = true;
    return thumbnail_take(game->window.renderer, rect_of(layout_of(game).uncovered),
                          game_pixels(game, WIDEST));
}

static bool is_left_paused(const Game *game) {
    const Saver *saver = &game->active.saver;
    return game->pace.paused && !saver->is_paused_to_leave && saver->due_tick == 0;
}

static const SaveJob *queue(Game *game, const SaveJob *plan, const char *title) {
    SaveJob *job = memory_allocate(1, sizeof *job);
    *job = *plan;
    job->runner = plan->is_old_future ? NULL : game->active.runner;
    const Saver *saver = &game->active.saver;
    if (game->active.is_jar && !game->active.is_endless) {
        job->jar_assets = game->assets;
    } else if (!saver->has_lost_window) {
        job->picture = take_thumbnail(game);
    }
    job->closing = (Closing){clock_unix_time(), saver->due_tick, is_left_paused(game)};
    utf8_copy(job->title, SAVE_TITLE_SIZE, title);
    utf8_copy(job->save.label.title, SAVE_TITLE_SIZE, title);
    camera_control_save(game, &job->save);
    species_registry_save(game, &job->save);
    ARRAY_PUSH(&game->active.saver.waiting, job);
    start_next(&game->active.saver);
    return job;
}

static void queue_own_save(Game *game, const SaveJob *plan, const char *title) {
    game->active.saver.files_due++;
    game->active.saver.last_due = queue(game, plan, title);
}

void saver_save(Game *game, const char *path, const char *title) {
    const Saver *saver = &game->active.saver;
    SaveJob plan = {.path = path_from(path), .world = saver->identity.world};
    if (saver->files_due > 0 && strcmp(title, saver->last_due->title) == 0) {
        plan.world = saver->last_due->world;
    } else if (saver->identity.is_named && strcmp(title, game->active.name) != 0) {
        plan.world = new_world_id();
    }
    queue_own_save(game, &plan, title);
}

bool saver_save_again(Game *game) {
    const Saver *saver = &game->active.saver;
    if (saver->files_due > 0) {
        saver_save(game, saver->last_due->path.text, saver->last_due->title);
    } else if (saver->file.text[0] != '\0' && !saver_is_file_changed(game)) {
        saver_save(game, saver->file.text, game->active.name);
    }
    return saver->files_due > 0;
}

/* "" if there is no folder for it. */
static Path autosave_path(Saver *saver, Error *error) {
    Path fresh;
    if (!new_autosave_path(&fresh, error)) { /* which also makes the folder again */
        return fresh;
    }
    saver->autosave = saver->autosave.text[0] != '\0' ? saver->autosave : fresh;
    return saver->autosave;
}

static void autosave(Game *game, SaveJob plan) {
    Saver *saver = &game->active.saver;
    plan.is_autosave = true;
    plan.path = autosave_path(saver, &plan.error);
    saver->autosaved = state_key(game);
    queue(game, &plan, game->active.name);
}

/* Each takes over the world's autosave, which has most of it already, and keeps that if the disk is
 * full. The present follows in a new one, to stay the newest and so be continued. */
static void keep_old_futures(Game *game) {
    Saver *saver = &game->active.saver;
    SaveJob plan = {.is_autosave = true, .is_old_future = true, .history_cap = LEAVING_HISTORY};
    while (runner_take_old_future(game->active.runner, &plan.save)) {
        plan.path = autosave_path(saver, &plan.error);
        saver->autosave = path_from("");
        queue(game, &plan, message_format(_("%s, old future"), game->active.name).text);
        autosave(game, (SaveJob){.history_cap = LEAVING_HISTORY});
    }
}

void saver_save_on_leaving(Game *game) {
    autosave(game, (SaveJob){.history_cap = LEAVING_HISTORY, .is_last = true});
}

void saver_autosave_now(Game *game) {
    if (!game_is_backdrop(game)) {
        autosave(game, (SaveJob){.history_cap = BRIEF_HISTORY});
    }
}

void saver_pause_to_leave(Game *game) {
    Saver *saver = &game->active.saver;
    saver->is_paused_to_leave = saver->is_paused_to_leave || !game->pace.paused;
    game_set_paused(game, true);
}

void saver_stay(Game *game) {
    game->active.saver.is_paused_to_leave = false;
    game_set_paused(game, false);
}

bool saver_is_playing(const Game *game, const char *path) {
    const Saver *saver = &game->active.saver;
    return path_same_file(path, saver->has_autosaved_last ? saver->autosave.text
                                                          : saver->other.file.text) &&
           (saver->has_autosaved_last || still_exists(&saver->other));
}

bool saver_is_idle(const Game *game) {
    return game->active.saver.job == NULL;
}

bool saver_is_file_changed(const Game *game) {
    const Saver *saver = &game->active.saver;
    const uint64_t stamp = file_info(saver->file.text).stamp;
    return stamp != 0 && stamp != saver->stamp && saver->files_due == 0;
}

static void announce_old_future(Game *game) {
    const Message open = action_keys_now(game, "open_saves");
    if (game->frame->can_redo) {
        /* Translators: each %s is a key. */
        notice_post(game, false, _("Undone  ·  %s redoes it  ·  %s has the old future"),
                    action_keys_now(game, "redo").text, open.text);
    } else {
        notice_post(game, false, _("A new future starts here  ·  %s has the old one"), open.text);
    }
}

static void conclude_autosave(Game *game, const SaveJob *job) {
    Saver *saver = &game->active.saver;
    saver->due = game->now + fmax(AUTOSAVE_SECONDS, job->seconds / AUTOSAVE_SHARE);
    saver->autosaved = job->is_saved ? saver->autosaved : 0;
    saver->autosave_error = job->is_saved ? (Error){""} : job->error;
    if (job->is_saved && !job->is_unchanged) {
        saver->has_autosaved = saver->has_autosaved_last = true;
        saver->is_older_copy = false;
    }
    if (job->is_old_future && !job->is_saved) {
        saver->other.stamp = 0; /* so an autosave that has that future stays */
    }
    if (!job->is_saved) {
        notice_post_failure(game, _("The autosave failed"), &job->error);
    } else if (job->is_old_future) {
        announce_old_future(game);
        journal_note(game, "old_future", job->path.text);
    } else {
        journal_note(game, job->is_unchanged ? "autosave_skipped" : "autosaved", job->path.text);
    }
    if (job->folder_size > AUTOSAVES_CAP && !job->is_old_future && !saver->has_told_of_size) {
        saver->has_told_of_size = true;
        /* Translators: a number, then a key. */
        notice_post(game, false, _("Your autosaves take %s MB  ·  You can delete some under %s"),
                    number_text(job->folder_size / 1000000).text,
                    action_keys_now(game, "open_saves").text);
    }
}

/* Those that wait behind a fork are of the new world. */
static void redirect_autosaves(Game *game, const char *title) {
    Saver *saver = &game->active.saver;
    for (int32_t i = 0; i < saver->waiting.count; i++) {
        SaveJob *job = saver->waiting.items[i];
        if (job->is_autosave && !job->is_old_future) {
            job->path = autosave_path(saver, &job->error);
            utf8_copy(job->save.label.title, SAVE_TITLE_SIZE, title);
        }
    }
}

static void conclude_own_save(Game *game, const SaveJob *job) {
    Saver *saver = &game->active.saver;
    saver->files_due--;
    if (!job->is_saved) {
        notice_post_failure(game, _("Not saved"), &job->error);
        return;
    }
    if (job->set_aside.text[0] != '\0') { /* the window has gone by now */
        Error line;
        error_set(&line, _("%s: the world that was there is kept as %s"), job->path.text,
                  job->set_aside.text);
        fprintf(stderr, "%s\n", line.message);
    }
    saver->file = job->path;
    saver->stamp = job->stamp;
    saver->other = (OtherCopy){job->path, job->stamp, .digest = job->digest};
    if (job->is_fork) { /* the autosave stays with the old name */
        saver->autosave = path_from("");
        saver->has_autosaved = false;
        redirect_autosaves(game, job->title);
    }
    saver->identity = job->save.label.identity;
    saver->is_older_copy = saver->has_autosaved_last = false;
    if (!saver->has_lost_window) {
        game_rename(game, job->save.label.title);
    }
    game->failure.title = NULL;
    notice_post(game, false, _("Saved %s"), path_for_show(path_name(job->path.text)).text);
    journal_note(game, "world_saved", job->path.text);
}

static void conclude(Game *game, const SaveJob *job) {
    Saver *saver = &game->active.saver;
    (job->is_autosave ? conclude_autosave : conclude_own_save)(game, job);
    if (!job->is_saved) {
        journal_note(game, "save_failed", job->error.message);
    } else if (!job->is_unchanged && !job->is_old_future) {
        saver->revision = (Revision){job->digest, job->save.label.identity.revision};
    }
    background_job_dismiss(saver->job);
    saver->job = NULL;
    keep_old_futures(game);
    start_next(saver);
}

void saver_keep(Game *game) {
    game->active.saver.other.is_outdated = true;
    game->active.saver.revision = (Revision){0};
    game->active.is_backdrop = false;
    saver_autosave_now(game);
}

void saver_name_world(Game *game, const char *name, bool lives_on) {
    Saver *saver = &game->active.saver;
    while (saver->job != NULL) { /* it would bring the old name back */
        conclude(game, background_job_await(saver->job));
    }
    if (strcmp(name, game->active.name) != 0 && is_named_save_path(saver->file.text)) {
        saver->file = path_from(""); /* that file goes by the old name */
    }
    game_rename(game, name);
    saver->identity.is_named = true;
    saver->identity.lives_on = lives_on;
    saver_keep(game);
}

/* A minimized window gets no frames, so it cannot tell whether a running world has changed. Another
 * copy of the game may have removed the autosave of a paused one. */
static bool needs_autosave(const Game *game) {
    const Saver *saver = &game->active.saver;
    return !game->pace.paused || state_key(game) != saver->autosaved ||
           !path_exists(saver->autosave.text);
}

bool saver_poll(Game *game) {
    Saver *saver = &game->active.saver;
    keep_old_futures(game);
    const SaveJob *job = background_job_result(saver->job);
    if (job != NULL) {
        conclude(game, job);
    }
    if (game->now >= saver->due && saver_is_idle(game) && !game_is_backdrop(game) &&
        needs_autosave(game)) {
        autosave(game, (SaveJob){.history_cap = BRIEF_HISTORY, .is_on_timer = true});
    }
    return job != NULL;
}

void saver_save_last(Game *game, const char *path) {
    saver_pause_to_leave(game);
    if (path != NULL) {
        queue_own_save(game,
                       &(SaveJob){.path = path_from(path),
                                  .world = game->active.saver.identity.world,
                                  .skips_question = true},
                       game->active.name);
    }
    if (!game_is_backdrop(game)) {
        autosave(game, (SaveJob){.history_cap = path != NULL ? BRIEF_HISTORY : LEAVING_HISTORY,
                                 .is_last = true});
    }
}

bool saver_finish(Game *game, Error *error) {
    Saver *saver = &game->active.saver;
    bool ok = true;
    while (saver->job != NULL) {
        const SaveJob *job = background_job_await(saver->job);
        if (!job->is_saved && !job->is_autosave) {
            ok = error_set(error, "%s", job->error.message);
        }
        conclude(game, job);
    }
    if (saver->autosave_error.message[0] != '\0') {
        fprintf(stderr, _("terrarium: warning: the autosave failed: %s\n"),
                saver->autosave_error.message);
    }
    return ok;
}
