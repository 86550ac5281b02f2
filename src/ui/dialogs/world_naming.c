#include "ui/dialogs/world_naming.h"

#include "base/utf8.h"
#include "ui/control/player_input.h"
#include "ui/control/saver.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/name_trim.h"
#include "ui/kit/text_field.h"
#include "ui/model/absence.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/past/chronicle_phrases.h"

/* All in points. */
enum { WIDTH = 460, HEIGHT = 190, EDGE = 24, TOP = 58, FIELD = 34, BUTTON_WIDTH = 110 };
enum { SWITCH_ROW = 62 };

struct WorldNaming {
    TextField field;
    bool lives_on;
    bool was_blank; /* when it was last accepted */
};

static const Dialog WORLD_NAMING_DIALOG;

static bool can_live_on(const Game *game) {
    return game->active.is_jar && game->active.challenge == CHALLENGE_NONE;
}

void world_naming_open(Game *game) {
    if (game->active.naming == NULL) {
        game->active.naming = memory_allocate(1, sizeof(WorldNaming));
    }
    *game->active.naming = (WorldNaming){.lives_on = game->active.saver.identity.lives_on};
    text_field_set(&game->active.naming->field, game->active.name);
    player_input_release_all(game, false);
    game->dialog = &WORLD_NAMING_DIALOG;
}

static void accept(Game *game) {
    WorldNaming *naming = game->active.naming;
    char name[SAVE_TITLE_SIZE];
    name_trim(name, sizeof name, naming->field.text);
    naming->was_blank = name[0] == '\0';
    if (naming->was_blank) {
        return;
    }
    game->dialog = NULL;
    saver_name_world(game, name, naming->lives_on);
    /* Translators: a world's name, then a key. */
    notice_post(game, false, _("“%s” is kept for you  ·  %s shows your worlds"),
                phrase_short_name(name).text, action_keys_now(game, "open_saves").text);
    journal_note(game, "world_named", name);
}

static void flip_switch(Game *game) {
    game->active.naming->lives_on = !game->active.naming->lives_on && can_live_on(game);
}

static bool press_key(Game *game, Keystroke key) {
    TextField *field = &game->active.naming->field;
    if (field->composition[0] != '\0') { /* the input method's own */
        return true;
    }
    if (keystroke_is_enter(key)) {
        accept(game);
    } else if (key.code == SDLK_TAB) {
        flip_switch(game);
    } else {
        return text_field_press_key(field, key.code, key.has_control);
    }
    return true;
}

static void type(Game *game, const char *text) {
    text_field_type(&game->active.naming->field, text);
    game->active.naming->was_blank = false;
}

static void compose(Game *game, const char *text) {
    TextField *field = &game->active.naming->field;
    utf8_copy(field->composition, sizeof field->composition, text);
}

static void draw_switch(Game *game, Point corner) {
    enum {
        TRACK = 34,
        KNOB = 18,
        LEFT = 8,
        WORDS = LEFT + TRACK + PADDING,
        ROW = WIDTH - 2 * (EDGE - LEFT)
    };
    const bool is_on = game->active.naming->lives_on;
    const SDL_Rect row = widget_rect(game, corner, 0, 0, ROW, 48);
    widget_row(game, (Hotspot){row, .click = flip_switch, .name = "lives_on"}, false);
    widget_round_rect(game, widget_rect(game, corner, LEFT, 15, TRACK, KNOB), KNOB / 2.0,
                      is_on ? ACCENT : WELL);
    const SDL_Rect knob =
        widget_rect(game, corner, LEFT + (is_on ? TRACK - KNOB : 0), 15, KNOB, KNOB);
    sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC, rect_center(knob), knob.w * 5 / 6,
                        is_on ? ON_ACCENT : FAINT_INK);
    const SDL_Rect line = widget_rect(game, corner, WORDS, 5, ROW - WORDS - LEFT, LINE + 2);
    widget_text(game, (Pen){STYLE_BODY, INK, ALIGN_LEFT}, line,
                _("It lives on while it is closed"));
    widget_key(game, line.x + line.w, rect_center(line).y, _("Tab"));
    const Message on = message_format(_("When you come back, it catches up on %d hours at most."),
                                      ABSENCE_MOST_HOURS);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                (SDL_Rect){line.x, line.y + line.h, line.w, game_pixels(game, LINE)},
                is_on ? on.text : _("This is off, so the jar waits just as you leave it."));
}

static void draw(Game *game) {
    const WorldNaming *naming = game->active.naming;
    const int32_t height = HEIGHT + (can_live_on(game) ? SWITCH_ROW : 0);
    const Point corner = widget_dialog(
        game, (Point){WIDTH, height},
        game->active.is_jar ? _("Name this jar") : _("Name this world"), widget_close_dialog);
    text_field_draw(game, &naming->field,
                    widget_rect(game, corner, EDGE, TOP, WIDTH - 2 * EDGE, FIELD));
    widget_text(game, (Pen){STYLE_SMALL, naming->was_blank ? ALARM_INK : FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, EDGE, TOP + FIELD + 8, WIDTH - 2 * EDGE, LINE),
                naming->was_blank ? _("It needs a name")
                                  : _("Once it has a name it is kept, with no need to save."));
    if (can_live_on(game)) {
        const SDL_Rect row = widget_rect(game, corner, EDGE - 8, TOP + FIELD + 36, 0, 0);
        draw_switch(game, (Point){row.x, row.y});
    }
    SDL_Rect button = widget_rect(game, corner, WIDTH - EDGE - BUTTON_WIDTH, height - EDGE - BUTTON,
                                  BUTTON_WIDTH, BUTTON);
    dialog_button(game, button, accept, N_("Done"), true);
    button.x -= button.w + game_pixels(game, MARGIN);
    dialog_button(game, button, widget_close_dialog, N_("Cancel"), false);
}

static const Dialog WORLD_NAMING_DIALOG = {"world_naming", draw,    press_key,
                                           type,           compose, .is_animated = true};
