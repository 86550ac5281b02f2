/* The dialog that names an animal. */
#include "base/utf8.h"
#include "sim/past/naming.h"
#include "ui/control/family_control.h"
#include "ui/control/player_input.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/family_widgets.h"
#include "ui/kit/name_trim.h"
#include "ui/kit/text_field.h"

enum {
    WIDTH = 420,
    HEIGHT = 190,
    EDGE = 24,
    TOP = 58,
    FIELD = 34,
    BUTTON_WIDTH = 110
}; /* points */

/* It keeps to the animal that it was opened on, whatever is selected meanwhile. */
struct Renaming {
    Relative animal;
    TextField field;
};

void renaming_open(Game *game) {
    const Family *family = family_control_require(game);
    if (family == NULL) {
        return;
    }
    if (game->active.renaming == NULL) {
        game->active.renaming = memory_allocate(1, sizeof(Renaming));
    }
    Renaming *renaming = game->active.renaming;
    renaming->animal = family->self;
    text_field_set(&renaming->field, names_text(&game->frame->names, family->self.life.id));
    renaming->field.size = NAME_SIZE;
    player_input_release_all(game, false);
    game->dialog = &RENAMING_DIALOG;
}

static void accept(Game *game) {
    Command command = {.kind = COMMAND_NAME, .body = game->active.renaming->animal.life.id};
    name_trim(command.name, NAME_SIZE, game->active.renaming->field.text);
    game->dialog = NULL;
    game_submit(game, command);
}

static bool press_key(Game *game, Keystroke key) {
    TextField *field = &game->active.renaming->field;
    if (field->composition[0] != '\0') { /* the input method's own */
        return true;
    }
    if (keystroke_is_enter(key)) {
        accept(game);
        return true;
    }
    return text_field_press_key(field, key.code, key.has_control);
}

static void type(Game *game, const char *text) {
    text_field_type(&game->active.renaming->field, text);
}

static void compose(Game *game, const char *text) {
    TextField *field = &game->active.renaming->field;
    utf8_copy(field->composition, sizeof field->composition, text);
}

static const char *advice(const Game *game) {
    const Renaming *renaming = game->active.renaming;
    const Name *name = names_find(&game->frame->names, renaming->animal.life.id);
    char typed[NAME_SIZE];
    name_trim(typed, sizeof typed, renaming->field.text);
    if (game_is_in_past(game)) {
        return _("This is the past, so a new name starts a new future.");
    }
    if (name != NULL && typed[0] == '\0') {
        return name->is_favorite ? _("Left blank, it loses its name and its star.")
                                 : _("Left blank, it loses its name.");
    }
    return _("The world keeps a named animal's family on record.");
}

static void draw(Game *game) {
    const Renaming *renaming = game->active.renaming;
    const int32_t species = renaming->animal.life.species;
    if (species >= game->frame->species.count) { /* a rewind that was under way has arrived */
        game->dialog = NULL;
        return;
    }
    /* Translators: %s is a species. */
    const Message title =
        message_format(_("Name this %s"), game->frame->species.items[species].name);
    const Point corner =
        widget_dialog(game, (Point){WIDTH, HEIGHT}, title.text, widget_close_dialog);
    const double left = EDGE + FIELD + MARGIN;
    widget_portrait(game, &renaming->animal, widget_rect(game, corner, EDGE, TOP, FIELD, FIELD));
    text_field_draw(game, &renaming->field,
                    widget_rect(game, corner, left, TOP, WIDTH - EDGE - left, FIELD));
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, EDGE, TOP + FIELD + 8, WIDTH - 2 * EDGE, LINE),
                advice(game));
    const double top = HEIGHT - EDGE - BUTTON;
    const double right = WIDTH - EDGE - BUTTON_WIDTH;
    dialog_button(
        game, widget_rect(game, corner, right - MARGIN - BUTTON_WIDTH, top, BUTTON_WIDTH, BUTTON),
        widget_close_dialog, N_("Cancel"), false);
    dialog_button(game, widget_rect(game, corner, right, top, BUTTON_WIDTH, BUTTON), accept,
                  N_("Done"), true);
}

const Dialog RENAMING_DIALOG = {"renaming", draw, press_key, type, compose, .is_animated = true};
