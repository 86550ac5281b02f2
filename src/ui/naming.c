#include "ui/naming.h"

#include "base/utf8.h"
#include "ui/field.h"
#include "ui/journal.h"
#include "ui/keeper.h"
#include "ui/panels.h"
#include "ui/save_folders.h"
#include "ui/widgets.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 210, EDGE = 24, TITLE = 58, BUTTON_WIDTH = 120 }; /* points */

struct Naming {
    Field name;
    Error complaint;
    bool asks_to_replace;
};

void naming_open(Game *game) {
    if (game->naming == NULL) {
        game->naming = memory_allocate(1, sizeof *game->naming);
    }
    *game->naming = (Naming){0};
    field_set(&game->naming->name, game->visit.name);
    if (keeper_is_file_changed(game)) {
        error_set(&game->naming->complaint, "Another program has changed this world's file");
    }
    game->dialog = DIALOG_NAMING;
}

/* Without the spaces at its ends, or an extension that was typed from habit. */
static void tidy(char title[SAVE_TITLE_SIZE], const char *typed) {
    utf8_copy(title, SAVE_TITLE_SIZE, typed + strspn(typed, " "));
    size_t length = strlen(title);
    if (SDL_strcasecmp(path_extension(title), SAVE_EXTENSION) == 0) {
        length -= sizeof SAVE_EXTENSION;
    }
    while (length > 0 && title[length - 1] == ' ') {
        length--;
    }
    title[length] = '\0';
}

static void save(Game *game) {
    Naming *naming = game->naming;
    char title[SAVE_TITLE_SIZE];
    tidy(title, naming->name.text);
    Path path;
    if (title[0] == '\0') {
        error_set(&naming->complaint, "It needs a name");
    } else if (!named_save_path(title, &path, &naming->complaint)) {
        journal_note(game, "unsaved", naming->complaint.message);
    } else if (path_exists(path.text) && !naming->asks_to_replace) {
        naming->asks_to_replace = true;
        error_set(&naming->complaint, "There is a save of this name already. Replace it?");
        journal_note(game, "asked", naming->complaint.message);
    } else {
        game->dialog = DIALOG_NONE;
        keeper_save(game, path.text, title);
    }
}

static void note_edit(Naming *naming) {
    naming->asks_to_replace = false;
    naming->complaint = (Error){""};
}

bool naming_press_key(Game *game, Keystroke key) {
    if (game->naming->name.composition[0] != '\0') { /* the input method's own */
        return true;
    }
    if (keystroke_is_enter(key) && !key.is_repeat) { /* a held one must not answer the question */
        save(game);
    } else if (field_press_key(&game->naming->name, key.code, key.has_control)) {
        note_edit(game->naming);
    } else {
        return false;
    }
    return true;
}

void naming_type(Game *game, const char *text) {
    field_type(&game->naming->name, text);
    note_edit(game->naming);
}

void naming_compose(Game *game, const char *text) {
    utf8_copy(game->naming->name.composition, sizeof game->naming->name.composition, text);
}

static void press_save(Game *game, const Hotspot *hotspot) {
    (void)hotspot;
    save(game);
}

/* Replace is not where Save was, so that a double click cannot answer the question. */
void naming_draw(Game *game) {
    const Naming *naming = game->naming;
    const Point corner =
        widget_dialog(game, (Point){WIDTH, HEIGHT}, "Save this world", widget_close_dialog);
    field_draw(game, &naming->name, widget_rect(game, corner, EDGE, TITLE, WIDTH - 2 * EDGE, 34));
    const bool complains = naming->complaint.message[0] != '\0';
    text_draw_wrapped(game->text, (Pen){STYLE_SMALL, complains ? ALARM_INK : FAINT_INK, ALIGN_LEFT},
                      widget_rect(game, corner, EDGE, TITLE + 42, WIDTH - 2 * EDGE, 16),
                      complains
                          ? naming->complaint.message
                          : "One file holds it all: its creatures, their code, and its past.");
    const double top = HEIGHT - EDGE - BUTTON;
    const SDL_Rect right =
        widget_rect(game, corner, WIDTH - EDGE - BUTTON_WIDTH, top, BUTTON_WIDTH, BUTTON);
    const SDL_Rect middle = widget_rect(game, corner, WIDTH - EDGE - 2 * BUTTON_WIDTH - MARGIN, top,
                                        BUTTON_WIDTH, BUTTON);
    widget_button(game,
                  (Hotspot){naming->asks_to_replace ? right : middle, .press = widget_close_dialog},
                  "Cancel", false);
    widget_button(game, (Hotspot){naming->asks_to_replace ? middle : right, .press = press_save},
                  naming->asks_to_replace ? "Replace" : "Save", true);
}
