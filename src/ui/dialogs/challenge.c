/* A challenge's brief at its start, and the verdict at its end. */
#include "ui/challenges/aim_widgets.h"
#include "ui/challenges/sequence.h"
#include "ui/control/time_travel.h"
#include "ui/dialogs/challenge_list.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"

enum { WIDTH = 580, EDGE = 24, TITLE = 52, PROSE = 21, AIM = 42, GAP = 8, SLOTS = 4 }; /* points */

void challenge_update(Game *game) {
    const ChallengeState state = game->frame->challenge.state;
    if (state == CHALLENGE_OPEN && game->dialog != NULL && !game->pace.paused &&
        !game->active.skip.is_under_way) {
        game_set_paused(game, true); /* no clock runs behind a dialog */
    }
    if (state != game->active.challenge) {
        game->active.challenge = state;
        game->verdict_time = game->now;
        game->dialog = &CHALLENGE_DIALOG;
        game_set_paused(game, true);
        challenge_list_record(game);
        journal_event(game, state == CHALLENGE_WON ? "won" : "lost");
    }
}

static void dismiss(Game *game) {
    game->dialog = NULL;
    game_set_paused(game, false);
}

static void carry_on(Game *game) {
    dismiss(game);
    journal_event(game, "begin");
}

/* A save does not have its scenario, but it has its own beginning. */
static void try_again(Game *game) {
    if (game->active.is_from_save) {
        game->dialog = NULL;
        time_travel_jump(game, (TimeJump){TIME_JUMP_TO, .ticks = 0});
    } else {
        world_loader_start(game, &game->active.setup.options);
    }
}

/* The place in the sequence after the present challenge's, or SEQUENCE_NONE. */
static int32_t next_place(const Game *game) {
    const int32_t place = sequence_find(game->frame->challenge.built_in);
    return place != SEQUENCE_NONE && place + 1 < SEQUENCE_LENGTH ? place + 1 : SEQUENCE_NONE;
}

static void move_on(Game *game) {
    if (next_place(game) != SEQUENCE_NONE) {
        challenge_list_play(game, next_place(game));
    } else if (game->frame->challenge.built_in[0] != '\0') {
        challenge_list_open(game);
    } else {
        menu_open(game);
    }
}

static bool press_key(Game *game, Keystroke key) {
    const ChallengeState state = game->frame->challenge.state;
    /* A key that was meant for the game must not dismiss a verdict that has just come up. */
    const bool confirms =
        (keystroke_is_enter(key) || key.code == SDLK_SPACE) && game->now > game->verdict_time + 0.5;
    if (key.has_control || key.is_repeat || !(confirms || key.code == SDLK_n)) {
        return false;
    }
    if (key.code == SDLK_n) {
        action_run(game, action_named(game, "menu"), (Trigger){0});
    } else if (key.code == SDLK_SPACE || state == CHALLENGE_OPEN) {
        dismiss(game);
    } else {
        (state == CHALLENGE_WON ? move_on : try_again)(game);
    }
    return true;
}

static void add_stock(Message *list, int32_t count, const char *format, const char *name) {
    if (count > 0) {
        *list = message_format("%s%s%s", list->text, list->text[0] != '\0' ? ", " : "",
                               message_format(format, count, name).text);
    }
}

static Message describe_stock(const Game *game) {
    const Frame *frame = game->frame;
    const int32_t *cells = frame->challenge.cells;
    Message list = {""};
    for (int32_t i = 0; i < frame->species.count; i++) {
        add_stock(&list, frame->challenge.drops[i], _("%d × %s to drop"),
                  frame->species.items[i].name);
    }
    add_stock(&list, cells[TERRAIN_SOIL],
              PLURAL("%d cell to erase (%s)", "%d cells to erase (%s)", cells[TERRAIN_SOIL]),
              action_keys(game, action_named(game, "eraser")).text);
    add_stock(&list, cells[TERRAIN_ROCK],
              PLURAL("%d cell of rock (%s)", "%d cells of rock (%s)", cells[TERRAIN_ROCK]),
              action_keys(game, action_named(game, "rock")).text);
    add_stock(&list, cells[TERRAIN_WATER],
              PLURAL("%d cell of water (%s)", "%d cells of water (%s)", cells[TERRAIN_WATER]),
              action_keys(game, action_named(game, "water")).text);
    const int32_t *ticks = frame->challenge.device_ticks;
    const int32_t mist = (ticks[DEVICE_MISTER] + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const int32_t light = (ticks[DEVICE_LAMP] + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    add_stock(&list, mist,
              PLURAL("%d second of the mister (%s)", "%d seconds of the mister (%s)", mist),
              action_keys(game, action_named(game, "mister")).text);
    add_stock(&list, light,
              PLURAL("%d second of the lamp (%s)", "%d seconds of the lamp (%s)", light),
              action_keys(game, action_named(game, "lamp")).text);
    /* Translators: a list, such as "3 × Beetle to drop, 40 cells of rock (K)". K is a key. */
    return list.text[0] != '\0' ? message_format(_("You have %s"), list.text) : list;
}

/* What the player should know of the stars, above the two bonuses. */
static Message describe_stars(const Challenge *challenge) {
    if (challenge->is_altered && challenge->built_in[0] != '\0') {
        return message_format(_("With changed rules or added species, stars are not remembered."));
    }
    if (challenge->state != CHALLENGE_WON) {
        return message_format(_("A win earns a star, and one more for each of these:"));
    }
    const Aim *missed = &challenge->bonuses[challenge->bonuses[0].is_met ? 1 : 0];
    if (missed->is_met) {
        return message_format(_("You earned every star."));
    }
    /* Translators: what is counted, as in "Water used", and then a figure. */
    return message_format(missed->is_ceiling ? _("For another star, keep “%s” to %s or less.")
                                             : _("For another star, bring “%s” to %s or more."),
                          missed->label, phrase_amount(missed->measure, missed->wanted).text);
}

static SDL_Rect button_slot(const Game *game, Point corner, int32_t slot, double y) {
    const double pitch = (WIDTH - 2 * EDGE + GAP) / (double)SLOTS;
    return widget_rect(game, corner, EDGE + slot * pitch, y, pitch - GAP, BUTTON);
}

static void draw_buttons(Game *game, Point corner, double y) {
    const Challenge *challenge = &game->frame->challenge;
    const ChallengeState state = challenge->state;
    const bool is_fresh = game->frame->tick == 0 && game->frame->results.count == 0;
    const bool has_next = state != CHALLENGE_OPEN && next_place(game) != SEQUENCE_NONE;
    const bool is_built_in = challenge->built_in[0] != '\0';
    dialog_button(
        game, button_slot(game, corner, 0, y), is_built_in ? challenge_list_open : menu_open,
        is_built_in ? N_("Challenges") : N_("Other worlds"), state == CHALLENGE_WON && !has_next);
    int32_t slot = SLOTS - 1;
    if (has_next) {
        dialog_button(game, button_slot(game, corner, slot--, y), move_on, N_("Next"),
                      state == CHALLENGE_WON);
    }
    const char *onwards = is_fresh ? N_("Start") : N_("Carry on");
    dialog_button(game, button_slot(game, corner, slot--, y), carry_on,
                  state == CHALLENGE_OPEN ? onwards : N_("Keep watching"), state == CHALLENGE_OPEN);
    if (!is_fresh) {
        dialog_button(game, button_slot(game, corner, slot, y), try_again, N_("Try again"),
                      state == CHALLENGE_LOST);
    }
}

/* Returns its height in points. With no color, it is only measured. */
static int32_t draw_paragraph(Game *game, Point corner, int32_t y, Color color, const char *text) {
    const int32_t lines =
        text_draw_wrapped(game->text, (Pen){STYLE_BODY, color, ALIGN_LEFT},
                          widget_rect(game, corner, EDGE, y, WIDTH - 2 * EDGE, PROSE), text);
    return lines > 0 ? lines * PROSE + GAP : 0;
}

/* One of several that share a row. */
static SDL_Rect column_box(const Game *game, Point corner, int32_t y, int32_t column,
                           int32_t columns, int32_t height) {
    const double pitch = (WIDTH - EDGE) / (double)columns;
    return widget_rect(game, corner, EDGE + column * pitch, y, pitch - EDGE, height);
}

static void draw_bonuses(Game *game, Point corner, int32_t y) {
    const Challenge *challenge = &game->frame->challenge;
    widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_LEFT},
                column_box(game, corner, y, 0, 1, PROSE), describe_stars(challenge).text);
    for (int32_t i = 0; i < CHALLENGE_BONUSES; i++) {
        widget_bonus(game, STYLE_BODY,
                     column_box(game, corner, y + PROSE + 2, i, CHALLENGE_BONUSES, PROSE),
                     &challenge->bonuses[i]);
    }
}

static void draw(Game *game) {
    const Challenge *challenge = &game->frame->challenge;
    const bool is_open = challenge->state == CHALLENGE_OPEN;
    const char *const titles[] = {[CHALLENGE_OPEN] = game->active.name,
                                  [CHALLENGE_WON] = _("You won!"),
                                  [CHALLENGE_LOST] = _("You lost")};
    const Message verdict = challenge_verdict(challenge, game->frame->species.items, true);
    const char *prose = is_open ? challenge->brief : verdict.text;
    const Message stock = is_open ? describe_stock(game) : (Message){""};
    const int32_t columns = int_clamp(challenge->aim_count, 1, 2);
    const int32_t stock_top = TITLE + draw_paragraph(game, (Point){0, 0}, 0, 0, prose);
    const int32_t aims_top = stock_top + draw_paragraph(game, (Point){0, 0}, 0, 0, stock.text);
    const int32_t stars_top = aims_top + (challenge->aim_count + columns - 1) / columns * AIM;
    const int32_t buttons_top = stars_top + (challenge->has_stars ? 2 * PROSE + GAP : 0) + GAP;

    const Point corner = widget_dialog(game, (Point){WIDTH, buttons_top + BUTTON + EDGE},
                                       titles[challenge->state], NULL);
    draw_paragraph(game, corner, TITLE, INK, prose);
    draw_paragraph(game, corner, stock_top, ACCENT, stock.text);
    for (int32_t i = 0; i < challenge->aim_count; i++) {
        widget_aim(
            game,
            column_box(game, corner, aims_top + i / columns * AIM, i % columns, columns, AIM - 6),
            &challenge->aims[i]);
    }
    if (challenge->has_stars) {
        draw_bonuses(game, corner, stars_top);
    }
    if (challenge->has_stars && !is_open) {
        widget_stars(game, STYLE_TITLE, column_box(game, corner, 12, 0, 1, BUTTON),
                     challenge_stars(challenge));
    }
    draw_buttons(game, corner, buttons_top);
}

const Dialog CHALLENGE_DIALOG = {"challenge", draw, .press_key = press_key};
