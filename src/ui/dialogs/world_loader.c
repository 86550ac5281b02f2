/* Goes to another world. That is read in the background, and takes the place of the present one
 * only once this has been autosaved. */
#include "platform/process.h"
#include "ui/control/saver.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/link/world_link.h"
#include "ui/model/journal.h"

enum { WIDTH = 520, EDGE = 24, TITLE = 58, PROSE = 21, BUTTON_WIDTH = 150 }; /* points */

typedef enum {
    STAGE_WAITING, /* for a save, which may be to the very file */
    STAGE_READING,
    STAGE_UNLINKING, /* so that those who come home are in the save */
    STAGE_SAVING,
    STAGE_LISTING, /* the saves, of which the one just made may be the new world's latest */
    STAGE_READY,
    STAGE_UNREADABLE,
    STAGE_UNSAVED,
} Stage;

struct WorldLoader {
    Stage stage;
    LoadedWorld *loaded_world; /* the job's, once there is one */
    BackgroundJob *job;
    const Dialog *from;
    bool was_paused;
    bool saves_first; /* the present world is worth keeping */
};

void world_loader_close(Game *game) {
    WorldLoader *loader = game->loader;
    if (loader->job != NULL) {
        background_job_dismiss(loader->job);
    } else {
        loaded_world_destroy(loader->loaded_world);
    }
    free(loader);
    game->loader = NULL;
}

void world_loader_cancel(Game *game) {
    if (game->loader != NULL) {
        game->dialog = game->loader->from;
        if (!game->is_over && !game->loader->was_paused) {
            saver_stay(game);
        }
        world_loader_close(game);
    }
}

void world_loader_start(Game *game, const WorldOptions *options) {
    world_loader_cancel(game);
    game->loader = memory_allocate(1, sizeof *game->loader);
    *game->loader = (WorldLoader){.loaded_world = loaded_world_create(options),
                                  .from = game->dialog,
                                  .was_paused = game->pace.paused,
                                  .saves_first = !game_is_backdrop(game)};
    game->dialog = &WORLD_LOADER_DIALOG;
    game->pointer.drag = DRAG_NONE;
    saver_pause_to_leave(game);
}

void world_loader_start_file(Game *game, const char *path, bool is_from_browser) {
    world_loader_start(game, &(WorldOptions){.assets = game->assets, .scenario = path});
    game->loader->loaded_world->is_from_browser = is_from_browser;
}

void world_loader_start_jar(Game *game, bool is_empty) {
    enum { SEEDS = 1000000000 }; /* few enough digits to pass on */
    world_loader_start(game, &(WorldOptions){.assets = game->assets,
                                             .scenario = is_empty ? "empty-jar" : "jar",
                                             .has_seed = true,
                                             .seed = process_unique_number() % SEEDS});
}

LoadedWorld *world_loader_result(const Game *game) {
    return game->loader != NULL && game->loader->stage == STAGE_READY ? game->loader->loaded_world
                                                                      : NULL;
}

static void start_listing(WorldLoader *loader) {
    loaded_world_list_saves(loader->loaded_world);
    loader->stage = STAGE_LISTING;
}

static bool advance(Game *game) {
    WorldLoader *loader = game->loader;
    if (loader->stage == STAGE_WAITING && saver_is_idle(game)) {
        loader->job =
            background_job_start(loaded_world_read, loaded_world_destroy, loader->loaded_world);
        loader->stage = STAGE_READING;
    } else if (loader->stage == STAGE_READING && background_job_result(loader->job) != NULL) {
        loader->stage = loader->loaded_world->playback != NULL ? STAGE_UNLINKING : STAGE_UNREADABLE;
        if (loader->stage == STAGE_UNREADABLE) {
            journal_note(game, "open_failed", loader->loaded_world->error.message);
        } else {
            world_link_leave(game);
        }
    } else if (loader->stage == STAGE_UNLINKING && !world_link_is_on(game)) {
        loader->stage = STAGE_SAVING;
        if (loader->saves_first) {
            saver_save_on_leaving(game);
        }
    } else if (loader->stage == STAGE_SAVING && saver_is_idle(game)) {
        if (game->active.saver.autosave_error.message[0] == '\0') {
            start_listing(loader);
        } else {
            loader->stage = STAGE_UNSAVED;
        }
    } else if (loader->stage == STAGE_LISTING && saver_is_idle(game) &&
               !loaded_world_is_listing(loader->loaded_world)) {
        loader->stage = STAGE_READY;
    } else {
        return false;
    }
    return true;
}

bool world_loader_poll(Game *game) {
    if (game->loader != NULL && game->dialog != &WORLD_LOADER_DIALOG) { /* a verdict has come up */
        world_loader_close(game);
    }
    return game->loader != NULL && advance(game);
}

static void press_cancel(Game *game) {
    world_loader_cancel(game);
    journal_event(game, "load_canceled");
}

static bool press_key(Game *game, Keystroke key) {
    const bool confirms = keystroke_is_enter(key) && game->loader->stage >= STAGE_UNREADABLE;
    if (!key.has_control && !key.is_repeat && (key.code == SDLK_ESCAPE || confirms)) {
        press_cancel(game);
    }
    return !key.has_control;
}

static void press_leave(Game *game) {
    if (game->loader != NULL && game->loader->stage == STAGE_UNSAVED) {
        start_listing(game->loader);
    }
}

static void draw(Game *game) {
    const WorldLoader *loader = game->loader;
    const bool has_failed = loader->stage >= STAGE_UNREADABLE;
    const char *title = _("Opening…");
    Path prose =
        path_from(loader->saves_first ? _("The present world will be in your gallery.") : "");
    if (loader->stage == STAGE_UNREADABLE) {
        title = _("This world cannot be opened");
        prose = path_for_show(loader->loaded_world->error.message);
    } else if (loader->stage == STAGE_UNSAVED) {
        title = _("The present world cannot be saved");
        prose = path_for_show(game->active.saver.autosave_error.message);
    }
    const SDL_Rect measure = widget_rect(game, (Point){0, 0}, 0, 0, WIDTH - 2 * EDGE, PROSE);
    const int32_t buttons = TITLE + PADDING +
                            PROSE * text_draw_wrapped(game->text, (Pen){STYLE_BODY, 0, ALIGN_LEFT},
                                                      measure, prose.text);
    const Point corner = widget_dialog(game, (Point){WIDTH, buttons + BUTTON + EDGE}, title, NULL);
    text_draw_wrapped(game->text, (Pen){STYLE_BODY, has_failed ? ALARM_INK : FAINT_INK, ALIGN_LEFT},
                      widget_rect(game, corner, EDGE, TITLE, WIDTH - 2 * EDGE, PROSE), prose.text);
    dialog_button(
        game, widget_rect(game, corner, WIDTH - EDGE - BUTTON_WIDTH, buttons, BUTTON_WIDTH, BUTTON),
        press_cancel, has_failed ? N_("Go back") : N_("Cancel"), has_failed);
    if (loader->stage == STAGE_UNSAVED) {
        dialog_button(game, widget_rect(game, corner, EDGE, buttons, BUTTON_WIDTH, BUTTON),
                      press_leave, N_("Leave it unsaved"), false);
    }
}

static Message summarize(const Game *game) {
    return message_format("%s", game->loader->stage >= STAGE_UNREADABLE ? "" : _("Opening…"));
}

const Dialog WORLD_LOADER_DIALOG = {"world_loader", draw, press_key, .summarize = summarize,
                                    .awaits_job = true};
