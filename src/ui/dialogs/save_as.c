/* The dialog that saves the world under a name. */
#include "base/utf8.h"
#include "ui/control/saver.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/name_trim.h"
#include "ui/kit/text_field.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/save_folders.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 210, EDGE = 24, TITLE = 58, BUTTON_WIDTH = 120 }; /* points */

struct SaveAs {
    TextField name;
    Error error;
    bool asks_to_replace;
};

void save_as_open(Game *game) {
    if (game->save_as == NULL) {
        game->save_as = memory_allocate(1, sizeof *game->save_as);
    }
    *game->save_as = (SaveAs){0};
    text_field_set(&game->save_as->name, game->active.name);
    if (saver_is_file_changed(game)) {
        error_set(&game->save_as->error, _("Another program has changed this world's file"));
    }
    game->dialog = &SAVE_AS_DIALOG;
}

/* Without the spaces at its ends, or an extension that was typed from habit. */
static void tidy(char title[SAVE_TITLE_SIZE], const char *typed) {
    char whole[SAVE_TITLE_SIZE];
    name_trim(whole, sizeof whole, typed);
    if (SDL_strcasecmp(path_extension(whole), SAVE_EXTENSION) == 0) {
        whole[strlen(whole) - sizeof SAVE_EXTENSION] = '\0';
    }
    name_trim(title, SAVE_TITLE_SIZE, whole);
}

static void save(Game *game) {
    SaveAs *save_as = game->save_as;
    char title[SAVE_TITLE_SIZE];
    tidy(title, save_as->name.text);
    Path path;
    if (title[0] == '\0') {
        error_set(&save_as->error, _("It needs a name"));
    } else if (!named_save_path(title, &path, &save_as->error)) {
        journal_note(game, "save_failed", save_as->error.message);
    } else if (path_exists(path.text) && !save_as->asks_to_replace) {
        save_as->asks_to_replace = true;
        error_set(&save_as->error, _("There is a save of this name already. Replace it?"));
        journal_note(game, "asked", path.text);
    } else {
        game->dialog = NULL;
        saver_save(game, path.text, title);
    }
}

static void note_edit(SaveAs *save_as) {
    save_as->asks_to_replace = false;
    save_as->error = (Error){""};
}

static bool press_key(Game *game, Keystroke key) {
    if (game->save_as->name.composition[0] != '\0') { /* the input method's own */
        return true;
    }
    if (keystroke_is_enter(key) && !key.is_repeat) { /* a held one must not answer the question */
        save(game);
    } else if (text_field_press_key(&game->save_as->name, key.code, key.has_control)) {
        note_edit(game->save_as);
    } else {
        return false;
    }
    return true;
}

static void type(Game *game, const char *text) {
    text_field_type(&game->save_as->name, text);
    note_edit(game->save_as);
}

static void compose(Game *game, const char *text) {
    utf8_copy(game->save_as->name.composition, sizeof game->save_as->name.composition, text);
}

/* Replace is not where Save was, so that a double click cannot answer the question. */
static void draw(Game *game) {
    const SaveAs *save_as = game->save_as;
    const Point corner =
        widget_dialog(game, (Point){WIDTH, HEIGHT}, _("Save this world"), widget_close_dialog);
    text_field_draw(game, &save_as->name,
                    widget_rect(game, corner, EDGE, TITLE, WIDTH - 2 * EDGE, 34));
    const bool has_error = save_as->error.message[0] != '\0';
    text_draw_wrapped(game->text, (Pen){STYLE_SMALL, has_error ? ALARM_INK : FAINT_INK, ALIGN_LEFT},
                      widget_rect(game, corner, EDGE, TITLE + 42, WIDTH - 2 * EDGE, 16),
                      has_error
                          ? save_as->error.message
                          : _("One file holds it all: its creatures, their code, and its past."));
    const double top = HEIGHT - EDGE - BUTTON;
    const SDL_Rect right =
        widget_rect(game, corner, WIDTH - EDGE - BUTTON_WIDTH, top, BUTTON_WIDTH, BUTTON);
    const SDL_Rect middle = widget_rect(game, corner, WIDTH - EDGE - 2 * BUTTON_WIDTH - MARGIN, top,
                                        BUTTON_WIDTH, BUTTON);
    dialog_button(game, save_as->asks_to_replace ? right : middle, widget_close_dialog,
                  N_("Cancel"), false);
    dialog_button(game, save_as->asks_to_replace ? middle : right, save,
                  save_as->asks_to_replace ? N_("Replace") : N_("Save"), true);
}

const Dialog SAVE_AS_DIALOG = {"save_as", draw, press_key, type, compose, .is_animated = true};
