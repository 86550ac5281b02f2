/* The chronicle, by day. An entry goes to its place, and to its time while history reaches. */
#include "ui/control/camera_control.h"
#include "ui/control/selection.h"
#include "ui/control/time_travel.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/entry_picture.h"
#include "ui/model/journal.h"
#include "ui/past/chronicle_view.h"

/* All in points. */
enum { WIDEST = 680, EDGE = 24, TITLE = 54, FOOT = 44, ROW = 42 };
enum { DATE = 88, PICTURE = 30, REWIND = 30 };

enum { FEWEST_ROWS = 4, MOST_ROWS = 12 };

static int32_t count_entries(const Game *game) {
    return chronicle_count(game->frame->chronicle);
}

/* A death is shown from just before it. */
static int64_t tick_to_show(const Game *game, const ChronicleEntry *entry) {
    const bool is_death = entry->kind >= ENTRY_RECORD_AGE && entry->kind <= ENTRY_DEATH;
    return SDL_max(entry->tick - (is_death ? LAST_MOMENTS : 0), game->frame->span.first_tick);
}

static bool is_in_reach(const Game *game, const ChronicleEntry *entry) {
    return entry->tick >= game->frame->span.first_tick && entry->tick < game->frame->span.last_tick;
}

/* The chronicle may have changed since the row was drawn. */
static void visit(Game *game, int32_t index, bool rewinds) {
    if (index >= count_entries(game)) {
        return;
    }
    const ChronicleEntry *entry = chronicle_entry(game->frame->chronicle, index);
    if (rewinds && !is_in_reach(game, entry)) {
        return;
    }
    widget_close_dialog(game);
    if (entry->has_place) {
        camera_control_go_to(game, entry->place);
    } else {
        camera_control_fit_world(game);
    }
    if (entry->species != SPECIES_UNKNOWN) {
        game->active.charted = entry->species;
    }
    if (rewinds) {
        time_travel_jump(game, (TimeJump){TIME_JUMP_TO, .ticks = tick_to_show(game, entry)});
    }
    if (rewinds && entry->body != NOBODY && tick_to_show(game, entry) < entry->tick) {
        selection_set(game, entry->body);
    }
    journal_event(game, rewinds ? "entry_time" : "entry_place");
}

static void go_to_place(Game *game, const Hotspot *hotspot) {
    visit(game, hotspot->index, false);
}

static void go_to_time(Game *game, const Hotspot *hotspot) {
    visit(game, hotspot->index, true);
}

static void scroll_to(Game *game, int32_t top) {
    ChronicleView *view = chronicle_view_of(game);
    const int32_t last = int_max(0, count_entries(game) - view->rows);
    view->top = int_clamp(top, 0, last);
    view->follows_end = view->top == last && !view->uses_keys;
}

static void scroll(Game *game, int32_t notches) {
    ChronicleView *view = chronicle_view_of(game);
    view->uses_keys = false;
    scroll_to(game, view->top - 2 * notches);
}

static void slide(Game *game, const Hotspot *track) {
    ChronicleView *view = chronicle_view_of(game);
    view->uses_keys = false;
    const int32_t middle =
        (game->pointer.at.y - track->rect.y) * count_entries(game) / track->rect.h;
    scroll_to(game, middle - view->rows / 2);
}

/* In the past, End keeps its meaning of a return to the present. */
static int32_t move_of(const Game *game, SDL_Keycode code, int32_t rows) {
    switch (code) {
    case SDLK_UP:
        return -1;
    case SDLK_DOWN:
        return 1;
    case SDLK_PAGEUP:
        return -rows;
    case SDLK_PAGEDOWN:
        return rows;
    case SDLK_HOME:
        return -CHRONICLE_MOST_ENTRIES;
    case SDLK_END:
        return game_is_in_past(game) ? 0 : CHRONICLE_MOST_ENTRIES;
    default:
        return 0;
    }
}

static bool press_key(Game *game, Keystroke key) {
    ChronicleView *view = chronicle_view_of(game);
    const int32_t last = int_max(0, count_entries(game) - 1);
    const int32_t move = move_of(game, key.code, view->rows);
    if (move == 0 && !keystroke_is_enter(key)) {
        return false;
    }
    if (!view->uses_keys) { /* the first press shows where the keys are */
        view->chosen = int_min(view->top + view->rows - 1, last);
    } else if (keystroke_is_enter(key)) {
        visit(game, view->chosen, key.has_control);
    }
    view->chosen = int_clamp(view->chosen + (view->uses_keys || abs(move) > 1 ? move : 0), 0, last);
    view->uses_keys = true;
    scroll_to(game, int_clamp(view->top, view->chosen - view->rows + 1, view->chosen));
    return true;
}

static void draw_date(Game *game, Point corner, const ChronicleEntry *entry) {
    const bool has_season = entry->season != SEASON_COUNT;
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT},
                widget_rect(game, corner, 0, has_season ? 4 : 12, DATE, LINE),
                phrase_entry_date(entry).text);
    if (has_season) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                    widget_rect(game, corner, 0, 21, DATE, LINE), _(SEASON_NAMES[entry->season]));
    }
}

static void draw_rewind_button(Game *game, SDL_Rect button, int32_t index) {
    const bool is_pointed_at = widget_chip(
        game, (Hotspot){button, go_to_time, index, .scroll = scroll, .name = "rewind"}, "", false);
    sprites_draw_symbol(&game->view->sprites, SYMBOL_BACK, rect_center(button), button.h * 3 / 5,
                        is_pointed_at ? INK : PAST_INK);
    if (is_pointed_at) {
        game->tooltip_note =
            message_format(_("Later entries are hidden until %s returns to the present"),
                           action_keys_now(game, "present").text);
        game->tooltip = (Tooltip){_("Go back to that time"), game->tooltip_note.text,
                                  _("Ctrl+Enter"), button, .side = {0, -1}};
    }
}

static void draw_entry(Game *game, Point corner, double width, int32_t index) {
    enum { LEFT = DATE + PICTURE + 16 };
    const ChronicleView *view = chronicle_view_of(game);
    const ChronicleEntry *entry = chronicle_entry(game->frame->chronicle, index);
    const EntryPhrase phrase = phrase_entry(game->frame, entry);
    const bool has_figures = phrase.figures.text[0] != '\0';
    const SDL_Rect row = widget_rect(game, corner, DATE, 1, width - DATE - REWIND - 2, ROW - 1);
    const double words = width - LEFT - REWIND - 6;
    const SDL_Rect line = widget_rect(game, corner, LEFT, has_figures ? 4 : 12, words, LINE);
    if (widget_row(game, (Hotspot){row, go_to_place, index, .scroll = scroll, .name = "entry"},
                   view->uses_keys && view->chosen == index) &&
        int_max(text_width(game->text, STYLE_BODY, phrase.sentence.text),
                text_width(game->text, STYLE_SMALL, phrase.figures.text)) > line.w) {
        game->tooltip_label = phrase.sentence;
        game->tooltip_note = phrase.figures;
        game->tooltip =
            (Tooltip){game->tooltip_label.text, has_figures ? game->tooltip_note.text : NULL, NULL,
                      row, .side = {0, -1}};
    }
    entry_picture_draw(game, entry, widget_rect(game, corner, DATE + 6, 0, PICTURE, ROW));
    const Color ink = entry_is_act(entry->kind) ? ACCENT : INK;
    widget_text(game, (Pen){STYLE_BODY, entry->kind == ENTRY_EXTINCT ? ALARM_INK : ink, ALIGN_LEFT},
                line, phrase.sentence.text);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, LEFT, 21, words, LINE), phrase.figures.text);
    if (is_in_reach(game, entry)) {
        draw_rewind_button(
            game, widget_rect(game, corner, width - REWIND, (ROW - REWIND) / 2.0, REWIND, REWIND),
            index);
    }
}

static void draw_entries(Game *game, Point corner, double width) {
    const ChronicleView *view = chronicle_view_of(game);
    const ChronicleEntry *above = NULL;
    for (int32_t i = view->top; i < int_min(view->top + view->rows, count_entries(game)); i++) {
        const ChronicleEntry *entry = chronicle_entry(game->frame->chronicle, i);
        const Point at = {corner.x, corner.y + game_pixels(game, (i - view->top) * ROW)};
        if (above == NULL ||
            (entry->day > 0 ? entry->day != above->day
                            : entry->tick / TICKS_PER_SECOND != above->tick / TICKS_PER_SECOND)) {
            paint_fill(game->window.renderer, widget_rect(game, at, 0, 0, width, 1), HOVER);
            draw_date(game, at, entry);
        }
        draw_entry(game, at, width, i);
        above = entry;
    }
}

static void draw_foot(Game *game, Point corner, double width) {
    enum { RETURN = 136, TOP = 8, HEIGHT = 28 };
    const int32_t count = count_entries(game);
    if (game_is_in_past(game)) {
        widget_text(game, (Pen){STYLE_SMALL, PAST_INK, ALIGN_LEFT},
                    widget_rect(game, corner, 0, TOP, width - RETURN - MARGIN, HEIGHT),
                    _("This is the past, so later entries are hidden"));
        widget_action_button(game, widget_rect(game, corner, width - RETURN, TOP, RETURN, HEIGHT),
                             "present", _("Back to the present"));
    } else if (count > 0) {
        const bool has_arrow =
            is_in_reach(game, chronicle_entry(game->frame->chronicle, count - 1));
        widget_text(
            game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
            widget_rect(game, corner, 0, TOP, width, HEIGHT),
            has_arrow
                ? _("Click an entry to go to its place, or its arrow to go back to its time too")
                : _("Click an entry to go to its place"));
    }
}

static void draw(Game *game) {
    ChronicleView *view = chronicle_view_of(game);
    const int32_t count = count_entries(game);
    const Point room =
        vector_floor((Vector){game->window.pixels.x / game->window.scale - 2 * MARGIN,
                              game->window.pixels.y / game->window.scale - 2 * MARGIN});
    view->rows = int_clamp(int_min((room.y - TITLE - FOOT) / ROW, int_max(view->rows, FEWEST_ROWS)),
                           1, MOST_ROWS);
    view->chosen = int_clamp(view->chosen, 0, int_max(0, count - 1));
    scroll_to(game, view->follows_end ? count : view->top);

    const Point size = {int_min(WIDEST, room.x), TITLE + view->rows * ROW + FOOT};
    const Point corner = widget_dialog(game, size, _("Chronicle"), widget_close_dialog);
    const double width = size.x - 2 * EDGE;
    const SDL_Rect list = widget_rect(game, corner, EDGE, TITLE, width, view->rows * ROW);
    widget_hotspot(game, (Hotspot){list, .scroll = scroll});
    if (count == 0) {
        widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_CENTER}, list,
                    _("Nothing of note has happened yet"));
    }
    draw_entries(game, (Point){list.x, list.y}, width);
    const SDL_Rect track = {list.x + list.w, list.y, game_pixels(game, EDGE), list.h};
    widget_scroll_bar(game, (Hotspot){track, slide, .scroll = scroll}, view->top, view->rows,
                      count);
    draw_foot(game, (Point){list.x, list.y + list.h}, width);
}

/* Its height is set as it opens, so that no entry moves from under the pointer. */
void chronicle_dialog_toggle(Game *game) {
    if (game->dialog == &CHRONICLE_DIALOG) {
        widget_close_dialog(game);
        return;
    }
    ChronicleView *view = chronicle_view_of(game);
    view->rows = count_entries(game) + 1;
    view->follows_end = true;
    view->uses_keys = false;
    view->recap_state = RECAP_OVER;
    game->dialog = &CHRONICLE_DIALOG;
}

const Dialog CHRONICLE_DIALOG = {"chronicle", draw, press_key, .passes_keys = true};
