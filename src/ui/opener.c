#include "ui/opener.h"

#include "ui/journal.h"
#include "ui/keeper.h"
#include "ui/panels.h"
#include "ui/shelf.h"
#include "ui/visit.h"
#include "ui/widgets.h"

enum { WIDTH = 520, EDGE = 24, TITLE = 58, PROSE = 21, BUTTON_WIDTH = 150 }; /* points */

typedef enum {
    STAGE_WAITING, /* for a save, which may be to the very file */
    STAGE_READING,
    STAGE_PARTING,
    STAGE_UNREADABLE,
    STAGE_UNSAVED,
} Stage;

struct Opener {
    Stage stage;
    Arrival *arrival; /* the chore's, once there is one */
    Chore *chore;
    Dialog from;
    bool was_paused;
    bool parts; /* the present world is worth keeping */
};

static void close_opener(Game *game) {
    Opener *opener = game->opener;
    if (opener->chore != NULL) {
        chore_dismiss(opener->chore);
    } else {
        arrival_destroy(opener->arrival);
    }
    free(opener);
    game->opener = NULL;
}

void opener_cancel(Game *game) {
    if (game->opener != NULL) {
        game->dialog = game->opener->from;
        game_set_pace(game, game->opener->was_paused || game->is_over, game->pace.speed);
        close_opener(game);
    }
}

void opener_start(Game *game, const WorldOptions *options) {
    opener_cancel(game);
    game->opener = memory_allocate(1, sizeof *game->opener);
    *game->opener = (Opener){.arrival = arrival_create(options),
                             .from = game->dialog,
                             .was_paused = game->pace.paused,
                             .parts = !shelf_is_ignored(game)};
    game->dialog = DIALOG_OPENER;
    game->pointer.drag = DRAG_NONE;
    game_set_pace(game, true, game->pace.speed);
}

void opener_start_file(Game *game, const char *path, bool is_from_shelf) {
    opener_start(game, &(WorldOptions){.assets = game->assets, .scenario = path});
    game->opener->arrival->is_from_shelf = is_from_shelf;
}

static void enter(Game *game) {
    Arrival *arrival = game->opener->arrival;
    const Warnings *warnings = &arrival->opening.warnings;
    if (visit_begin(game, arrival, false, &game->fatal_error)) {
        if (arrival->opening.is_saved && warnings->count > 0) {
            notice_post_failure(game, "Opened, with a warning", &warnings->items[0]);
        }
        journal_event(game, "open");
    }
    close_opener(game);
}

static bool advance(Game *game) {
    Opener *opener = game->opener;
    if (opener->stage == STAGE_WAITING && keeper_is_idle(game)) {
        opener->chore = chore_start(arrival_read, arrival_destroy, opener->arrival);
        opener->stage = STAGE_READING;
    } else if (opener->stage == STAGE_READING && chore_result(opener->chore) != NULL) {
        opener->stage = opener->arrival->reel != NULL ? STAGE_PARTING : STAGE_UNREADABLE;
        if (opener->stage == STAGE_UNREADABLE) {
            journal_note(game, "unopened", opener->arrival->error.message);
        } else if (opener->parts) {
            keeper_save_parting(game);
        }
    } else if (opener->stage == STAGE_PARTING && keeper_is_idle(game)) {
        if (game->visit.keeper.autosave_error.message[0] == '\0') {
            enter(game);
        } else {
            opener->stage = STAGE_UNSAVED;
        }
    } else {
        return false;
    }
    return true;
}

bool opener_poll(Game *game) {
    if (game->opener != NULL && game->dialog != DIALOG_OPENER) { /* a verdict has come up */
        close_opener(game);
    }
    return game->opener != NULL && advance(game);
}

static void press_cancel(Game *game, const Hotspot *hotspot) {
    (void)hotspot;
    opener_cancel(game);
    journal_event(game, "stay");
}

bool opener_press_key(Game *game, Keystroke key) {
    const bool confirms = keystroke_is_enter(key) && game->opener->stage >= STAGE_UNREADABLE;
    if (!key.has_control && !key.is_repeat && (key.code == SDLK_ESCAPE || confirms)) {
        press_cancel(game, NULL);
    }
    return !key.has_control;
}

static void press_leave(Game *game, const Hotspot *hotspot) {
    (void)hotspot;
    if (keeper_is_idle(game)) {
        enter(game);
    }
}

void opener_draw(Game *game) {
    static const char *const TITLES[] = {"Opening…", "Opening…", "Opening…",
                                         "This world cannot be opened",
                                         "The present world cannot be saved"};
    const Opener *opener = game->opener;
    const bool has_failed = opener->stage >= STAGE_UNREADABLE;
    Path prose = path_from("The present world will be among your autosaves.");
    if (has_failed) {
        prose =
            path_for_show(opener->stage == STAGE_UNSAVED ? game->visit.keeper.autosave_error.message
                                                         : opener->arrival->error.message);
    }
    const SDL_Rect measure = widget_rect(game, (Point){0, 0}, 0, 0, WIDTH - 2 * EDGE, PROSE);
    const int32_t buttons = TITLE + PADDING +
                            PROSE * text_draw_wrapped(game->text, (Pen){STYLE_BODY, 0, ALIGN_LEFT},
                                                      measure, prose.text);
    const Point corner =
        widget_dialog(game, (Point){WIDTH, buttons + BUTTON + EDGE}, TITLES[opener->stage], NULL);
    text_draw_wrapped(game->text, (Pen){STYLE_BODY, has_failed ? ALARM_INK : FAINT_INK, ALIGN_LEFT},
                      widget_rect(game, corner, EDGE, TITLE, WIDTH - 2 * EDGE, PROSE), prose.text);
    widget_button(game,
                  (Hotspot){widget_rect(game, corner, WIDTH - EDGE - BUTTON_WIDTH, buttons,
                                        BUTTON_WIDTH, BUTTON),
                            .press = press_cancel},
                  has_failed ? "Go back" : "Cancel", has_failed);
    if (opener->stage == STAGE_UNSAVED) {
        widget_button(game,
                      (Hotspot){widget_rect(game, corner, EDGE, buttons, BUTTON_WIDTH, BUTTON),
                                .press = press_leave},
                      "Leave it unsaved", false);
    }
}
