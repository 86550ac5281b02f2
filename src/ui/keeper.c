#include "ui/keeper.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "runner/thinning.h"
#include "ui/journal.h"
#include "ui/lens.h"
#include "ui/panels.h"
#include "ui/roster.h"
#include "ui/save_folders.h"
#include "ui/screen.h"
#include "ui/shelf.h"
#include "ui/visit.h"
#include "view/thumbnail.h"

#include <math.h>
#include <string.h>

static const double AUTOSAVE_SECONDS = 60;
static const double AUTOSAVE_SHARE = 0.02; /* of the time, at most */

/* Bytes of keyframes. Fewer only make seeking slower. */
enum { BRIEF_HISTORY = 4 << 20, PARTING_HISTORY = 32 << 20 };

struct Saving {
    Runner *runner;              /* NULL if the save is filled already */
    Path path;                   /* "" if there is nowhere to save */
    char title[SAVE_TITLE_SIZE]; /* the window's thread may read these two at any time */
    bool is_autosave, is_forsaken;
    size_t history_cap; /* an autosave's */
    Path superseded;    /* the autosave that this one carries on from, or "" */
    uint64_t superseded_stamp;
    SDL_Surface *picture;
    Save save;

    bool is_saved;
    Error error;
    uint64_t stamp;
    double seconds;
};

static void write_save(void *data) {
    Saving *saving = data;
    if (saving->path.text[0] == '\0') {
        return;
    }
    const double began = clock_seconds();
    if (saving->runner != NULL) {
        runner_save(saving->runner, &saving->save);
    }
    thumbnail_encode(saving->picture, &saving->save.label.thumbnail);
    if (saving->is_autosave) {
        thin_keyframes(&saving->save.recording, saving->save.label.tick, saving->history_cap);
    }
    saving->is_saved = save_write(&saving->save, saving->path.text, &saving->error);
    saving->stamp = file_stamp(saving->path.text);
    if (saving->is_saved && saving->is_autosave) {
        if (saving->superseded.text[0] != '\0' &&
            file_stamp(saving->superseded.text) == saving->superseded_stamp) {
            remove(saving->superseded.text);
        }
        autosaves_prune(saving->path.text);
    }
    saving->seconds = clock_seconds() - began;
}

static void destroy_saving(void *data) {
    Saving *saving = data;
    SDL_FreeSurface(saving->picture);
    save_clear(&saving->save);
    free(saving);
}

static uint64_t state_key(const Game *game) {
    const Frame *frame = game->frame;
    const int64_t figures[] = {frame->tick, frame->receipts.count, frame->leaps, frame->span.deeds};
    return hash_bytes(0, figures, sizeof figures);
}

void keeper_open(Game *game, const Arrival *arrival) {
    Keeper *keeper = &game->visit.keeper;
    const char *file = arrival->recipe.options.scenario;
    keeper->due = game->now + AUTOSAVE_SECONDS;
    keeper->stamp = arrival->stamp;
    if (arrival->opening.is_saved && !is_autosave_path(file)) {
        keeper->file = path_resolve(file);
    } else if (arrival->is_from_shelf) {
        keeper->superseded = path_from(file);
        keeper->superseded_stamp = arrival->stamp;
    }
}

static void start_next(Keeper *keeper) {
    if (keeper->chore == NULL && keeper->waiting.count > 0) {
        keeper->chore = chore_start(write_save, destroy_saving, keeper->waiting.items[0]);
        ARRAY_REMOVE(&keeper->waiting, 0);
    }
}

static const Saving *queue(Game *game, const Saving *plan, const char *title) {
    Saving *saving = memory_allocate(1, sizeof *saving);
    *saving = *plan;
    saving->runner = plan->is_forsaken ? NULL : game->visit.runner;
    saving->picture = screen_thumbnail(game);
    utf8_copy(saving->title, SAVE_TITLE_SIZE, title);
    utf8_copy(saving->save.label.title, SAVE_TITLE_SIZE, title);
    lens_save(game, &saving->save);
    roster_save(&game->visit.roster, &saving->save);
    ARRAY_PUSH(&game->visit.keeper.waiting, saving);
    start_next(&game->visit.keeper);
    return saving;
}

void keeper_save(Game *game, const char *path, const char *title) {
    game->visit.keeper.files_due++;
    game->visit.keeper.last_due = queue(game, &(Saving){.path = path_from(path)}, title);
}

bool keeper_save_again(Game *game) {
    const Keeper *keeper = &game->visit.keeper;
    if (keeper->files_due > 0) {
        keeper_save(game, keeper->last_due->path.text, keeper->last_due->title);
    } else if (keeper->file.text[0] != '\0' && !keeper_is_file_changed(game)) {
        keeper_save(game, keeper->file.text, game->visit.name);
    }
    return keeper->files_due > 0;
}

static void autosave(Game *game, size_t history_cap) {
    Keeper *keeper = &game->visit.keeper;
    Saving plan = {.is_autosave = true,
                   .history_cap = history_cap,
                   .superseded = keeper->superseded,
                   .superseded_stamp = keeper->superseded_stamp};
    Path fresh;
    if (new_autosave_path(&fresh, &plan.error)) { /* which also makes the folder again */
        keeper->autosave = keeper->autosave.text[0] != '\0' ? keeper->autosave : fresh;
        plan.path = keeper->autosave;
    }
    keeper->autosaved = state_key(game);
    queue(game, &plan, game->visit.name);
}

/* Each gets an autosave of its own. The present follows, to stay the newest and so be continued. */
static void keep_forsaken_futures(Game *game) {
    Saving plan = {.is_autosave = true, .is_forsaken = true, .history_cap = PARTING_HISTORY};
    while (runner_take_forsaken(game->visit.runner, &plan.save)) {
        char title[SCENARIO_NAME_SIZE + 32];
        snprintf(title, sizeof title, "%s, old future", game->visit.name);
        new_autosave_path(&plan.path, &plan.error);
        queue(game, &plan, title);
        autosave(game, PARTING_HISTORY);
    }
}

void keeper_save_parting(Game *game) {
    autosave(game, PARTING_HISTORY);
}

bool keeper_is_idle(const Game *game) {
    return game->visit.keeper.chore == NULL;
}

bool keeper_is_file_changed(const Game *game) {
    const Keeper *keeper = &game->visit.keeper;
    const uint64_t stamp = file_stamp(keeper->file.text);
    return stamp != 0 && stamp != keeper->stamp && keeper->files_due == 0;
}

static void conclude(Game *game, const Saving *saving) {
    Keeper *keeper = &game->visit.keeper;
    if (saving->is_autosave) {
        keeper->due = game->now + fmax(AUTOSAVE_SECONDS, saving->seconds / AUTOSAVE_SHARE);
        keeper->autosaved = saving->is_saved ? keeper->autosaved : 0;
        keeper->autosave_error = saving->is_saved ? (Error){""} : saving->error;
    } else {
        keeper->files_due--;
    }
    if (!saving->is_saved) {
        notice_post_failure(game, saving->is_autosave ? "The autosave failed" : "Not saved",
                            &saving->error);
        journal_note(game, "unsaved", saving->error.message);
    } else if (saving->is_forsaken) {
        notice_post(game, false, "A new future starts here  ·  Ctrl+O has the old one");
        journal_note(game, "forsaken", saving->path.text);
    } else if (saving->is_autosave) {
        journal_note(game, "autosaved", saving->path.text);
    } else {
        keeper->file = saving->path;
        keeper->stamp = saving->stamp;
        visit_rename(game, saving->save.label.title);
        game->failure.title = NULL;
        notice_post(game, false, "Saved %s", path_for_show(path_name(saving->path.text)).text);
        journal_note(game, "kept", saving->path.text);
    }
    chore_dismiss(keeper->chore);
    keeper->chore = NULL;
    keep_forsaken_futures(game);
    start_next(keeper);
}

/* A minimized window gets no frames, so it cannot tell whether a running world has changed. Another
 * copy of the game may have removed the autosave of a paused one. */
static bool needs_autosave(const Game *game) {
    const Keeper *keeper = &game->visit.keeper;
    return !game->pace.paused || state_key(game) != keeper->autosaved ||
           !path_exists(keeper->autosave.text);
}

bool keeper_poll(Game *game) {
    Keeper *keeper = &game->visit.keeper;
    keep_forsaken_futures(game);
    const Saving *saving = chore_result(keeper->chore);
    if (saving != NULL) {
        conclude(game, saving);
    }
    if (game->now >= keeper->due && keeper_is_idle(game) && !shelf_is_ignored(game) &&
        needs_autosave(game)) {
        autosave(game, BRIEF_HISTORY);
    }
    return saving != NULL;
}

void keeper_save_last(Game *game, const char *path) {
    game_set_pace(game, true, game->pace.speed);
    if (path != NULL) {
        keeper_save(game, path, game->visit.name);
    }
    if (!shelf_is_ignored(game)) {
        autosave(game, path != NULL ? BRIEF_HISTORY : PARTING_HISTORY);
    }
}

bool keeper_finish(Game *game, Error *error) {
    Keeper *keeper = &game->visit.keeper;
    bool ok = true;
    while (keeper->chore != NULL) {
        const Saving *saving = chore_await(keeper->chore);
        if (!saving->is_saved && !saving->is_autosave) {
            ok = error_set(error, "%s", saving->error.message);
        }
        conclude(game, saving);
    }
    if (keeper->autosave_error.message[0] != '\0') {
        fprintf(stderr, "terrarium: warning: the autosave failed: %s\n",
                keeper->autosave_error.message);
    }
    return ok;
}
