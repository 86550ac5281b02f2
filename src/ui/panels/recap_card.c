/* A few lines on what has happened, for a world that has just been opened. */
#include "ui/kit/entry_picture.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"
#include "ui/past/chronicle_view.h"

/* All in points. */
enum { NARROWEST = 360, WIDEST = 560, HEAD = 34, ROW = 26, PICTURE = 22, DATE = 72, LINK = 84 };
enum { LEFT = PADDING + PICTURE + 8 };

enum { READING_SECONDS = 15, ABSENCE_READING_SECONDS = 90 };

/* An autosave is what Continue opens, as a rule. */
static bool has_story(const Game *game) {
    enum { YOUNG_TICKS = 300 };
    const ActiveWorld *active = &game->active;
    return active->is_from_save && !game_is_race(game) && active->challenge == CHALLENGE_NONE &&
           (active->saver.other.is_superseded || game->frame->tick >= YOUNG_TICKS ||
            chronicle_count(game->frame->chronicle) > 0);
}

static void dismiss(Game *game) {
    chronicle_view_of(game)->recap_state = RECAP_OVER;
}

/* After a jump, its lines may be of things yet to come, and of species that the world lacks. */
static bool is_shown(Game *game) {
    ChronicleView *view = chronicle_view_of(game);
    if (view->recap_state == RECAP_DUE) {
        view->recap_state = has_story(game) ? RECAP_SHOWN : RECAP_OVER;
        view->recap = recap_of(game->frame);
        view->recap_drawn = game->now;
    }
    if (view->recap_seconds >=
            (view->recap.is_of_absence ? ABSENCE_READING_SECONDS : READING_SECONDS) ||
        game->frame->jumps + game->frame->stalls.count > 0) {
        dismiss(game);
    }
    return view->recap_state == RECAP_SHOWN;
}

/* In points. */
static double width_needed(Game *game, const Recap *recap) {
    int32_t longest = 0;
    for (int32_t i = 0; i < recap->count; i++) {
        longest = int_max(longest,
                          text_width(game->text, STYLE_BODY, recap->lines[i].phrase.sentence.text));
    }
    return LEFT + (longest + 1) / game->window.scale + DATE + PADDING;
}

static void draw_line(Game *game, Point corner, double width, const RecapLine *line,
                      bool has_date) {
    const SDL_Rect row = widget_rect(game, corner, 0, 0, width, ROW);
    const SDL_Rect picture = widget_rect(game, corner, PADDING, 0, PICTURE, ROW);
    const SDL_Rect words =
        widget_rect(game, corner, LEFT, 0, width - LEFT - (has_date ? DATE : 0) - PADDING, ROW);
    const EntryPhrase *phrase = &line->phrase;
    const bool has_figures = phrase->figures.text[0] != '\0';
    if (widget_hotspot(game, (Hotspot){row, .click = dismiss, .name = "line"}) &&
        (has_figures || text_width(game->text, STYLE_BODY, phrase->sentence.text) > words.w)) {
        game->tooltip = (Tooltip){phrase->sentence.text, has_figures ? phrase->figures.text : NULL,
                                  NULL, row, .side = {0, 1}};
    }
    Sprites *sprites = &game->view->sprites;
    if (line->is_entry) {
        entry_picture_draw(game, &line->entry, picture);
    } else if (line->entry.species != SPECIES_UNKNOWN) {
        creature_draw_portrait(sprites, &game->frame->species.items[line->entry.species],
                               rect_center(picture), picture.w, 1);
    } else {
        sprites_draw_symbol(sprites, SYMBOL_EYE, rect_center(picture), picture.w * 3 / 4,
                            FAINT_INK);
    }
    widget_text(game, (Pen){STYLE_BODY, INK, ALIGN_LEFT}, words, phrase->sentence.text);
    if (has_date) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT},
                    widget_rect(game, corner, width - DATE - PADDING, 0, DATE, ROW),
                    line->is_entry ? phrase_entry_date(&line->entry).text : _("Now"));
    }
}

void recap_card_draw(Game *game, Box *room) {
    if (!is_shown(game)) {
        return;
    }
    ChronicleView *view = chronicle_view_of(game);
    const double passed = SDL_min(game->now - view->recap_drawn, 1);
    view->recap_drawn = game->now;
    if (game->dialog != NULL || room->max.x > layout_of(game).uncovered.max.x) {
        return; /* it would lie under a dialog, or over the inspector */
    }
    const double needed = width_needed(game, &view->recap);
    const double width =
        SDL_min(SDL_clamp(needed, NARROWEST, WIDEST), rect_of(*room).w / game->window.scale);
    const Point corner = room->min;
    const double height = HEAD + view->recap.count * ROW + 8;
    const SDL_Rect panel = widget_rect(game, corner, 0, 0, width, height);
    room->min.y += game_pixels(game, height + 6);
    widget_round_rect(game, panel, CORNER, PANEL);
    const bool is_read = widget_hotspot(game, (Hotspot){panel, .click = dismiss, .name = "panel"});
    const bool is_missed = view->recap.is_of_absence && game->is_unfocused;
    view->recap_seconds += is_read || is_missed || game->pace.paused ? 0 : passed;

    const double link_left = width - LINK - 36;
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT},
                widget_rect(game, corner, PADDING, 6, link_left - PADDING, 24),
                view->recap.is_of_absence ? _("While you were away") : _("The story so far"));
    const SDL_Rect link = widget_rect(game, corner, link_left, 7, LINK, 22);
    if (widget_button(game, widget_action_hotspot(game, link, "chronicle"), _("Chronicle"),
                      false)) {
        widget_action_tooltip(game, "chronicle", link, (Point){0, 1});
    }
    widget_symbol_button(game,
                         (Hotspot){widget_rect(game, corner, width - 30, 6, 24, 24),
                                   .click = dismiss, .name = "close"},
                         SYMBOL_CROSS);
    for (int32_t i = 0; i < view->recap.count; i++) {
        draw_line(game, (Point){corner.x, corner.y + game_pixels(game, HEAD + i * ROW)}, width,
                  &view->recap.lines[i],
                  width >= needed && (view->recap.lines[i].is_entry || !view->recap.is_of_absence));
    }
}
