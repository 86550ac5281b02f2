#include "ui/contest/leaderboard.h"

#include "ui/contest/placings.h"
#include "ui/control/camera_control.h"
#include "ui/control/selection.h"
#include "ui/control/species_registry.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/past/species_lists.h"

enum {
    HEADER = 56,
    HEADING = 20,
    FOOT = 6,
    LEAST_ROW = 20,
    TWO_LINE_ROW = 42,
    MOST_ROW = 56,
    RANK = 26,
    ALIVE = 46,
    SCORE = 56,
    LEAST_WIDTH_FOR_ALIVE = 300
}; /* points */

void leaderboard_toggle(Game *game) {
    if (!game->active.is_contest) {
        notice_post(game, true, _("Only a match of several creatures has a scoreboard"));
        return;
    }
    game->active.hides_leaderboard = !game->active.hides_leaderboard;
    if (game->is_fitted) {
        camera_control_fit_world(game);
    }
}

static void scroll(Game *game, int32_t notches) {
    game->active.leaderboard_scroll -= notches;
}

static void visit(Game *game, const Hotspot *row) {
    game->active.pointed_species = row->index;
    selection_seek_next(game);
    journal_event(game, "next");
}

static const FaultReport *first_fault(const Frame *frame, int32_t species) {
    for (int32_t i = 0; i < frame->faults.count; i++) {
        if (frame->faults.items[i].species == species) {
            return &frame->faults.items[i];
        }
    }
    return NULL;
}

static void draw_figures(Game *game, SDL_Rect *row, TextStyle style, const char *alive,
                         const char *score, Color color) {
    const bool has_alive =
        layout_of(game).leaderboard.w >= game_pixels(game, LEAST_WIDTH_FOR_ALIVE);
    widget_text(game, (Pen){style, color, ALIGN_RIGHT},
                rect_take_right(row, game_pixels(game, SCORE)), score);
    if (has_alive) {
        widget_text(game, (Pen){style == STYLE_SMALL ? style : STYLE_BODY, FAINT_INK, ALIGN_RIGHT},
                    rect_take_right(row, game_pixels(game, ALIVE)), alive);
    }
}

static void draw_heading(Game *game, SDL_Rect row, Diet diet) {
    draw_figures(game, &row, STYLE_SMALL, _("alive"), _("score"), FAINT_INK);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, row, _(DIET_HEADINGS[diet]));
}

/* The author stands under the name, or else after it. */
static void draw_names(Game *game, SDL_Rect room, const Species *species, Pen pen) {
    SDL_Rect name = room;
    if (pen.style != STYLE_TITLE) {
        const int32_t wanted =
            text_width(game->text, pen.style, species->name) + game_pixels(game, 7);
        name = rect_take_left(
            &room, int_min(wanted, species->author[0] != '\0' ? room.w * 3 / 5 : room.w));
    } else if (species->author[0] != '\0') {
        room = rect_inset(room, (room.h - game_pixels(game, TWO_LINE_ROW - 2)) / 2);
        name = rect_take_top(&room, room.h * 4 / 7);
    }
    widget_text(game, pen, name, species->name);
    if (species->author[0] != '\0') {
        widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_LEFT}, room, species->author);
    }
}

/* That of the rings which its members wear, if they do. */
static Color band_color(const Game *game, const Species *species) {
    const PaletteEntry *entry = species_registry_find(game, species->name);
    const Color ring = entry != NULL ? species_registry_ring_color(game, entry) : 0;
    return ring != 0 ? ring : species->color | 0xff000000;
}

static void draw_row(Game *game, SDL_Rect row, const Placing *placing) {
    const Frame *frame = game->frame;
    const Species *species = &frame->species.items[placing->species];
    const Census *census = &frame->census.items[placing->species];
    const FaultReport *fault = first_fault(frame, placing->species);
    const bool is_gone = census->alive + census->dormant == 0;
    const SDL_Rect band = {row.x - game_pixels(game, 6), row.y + 1, row.w + game_pixels(game, 12),
                           row.h - 2};
    if (!game_hides_panels(game) &&
        widget_row(
            game, (Hotspot){band, visit, placing->species, .scroll = scroll, .name = species->name},
            false)) {
        game->active.pointed_species = placing->species;
        game->tooltip =
            (Tooltip){species->name, fault != NULL ? fault->text.message : species->description,
                      .owner = band, .side = {1, 0}, .note = _("Click to go to one")};
    }
    widget_round_rect(game, (SDL_Rect){band.x, band.y, (int32_t)(band.w * placing->share), band.h},
                      6, color_with_alpha(band_color(game, species), 0.25));

    const TextStyle style = row.h >= game_pixels(game, TWO_LINE_ROW) ? STYLE_TITLE : STYLE_STRONG;
    const Color ink = is_gone ? FAINT_INK : placing->rank == 1 && frame->tick > 0 ? ACCENT : INK;
    widget_text(game, (Pen){style, ink, ALIGN_LEFT}, rect_take_left(&row, game_pixels(game, RANK)),
                number_text(placing->rank).text);
    const SDL_Rect picture = rect_take_left(&row, row.h);
    creature_draw_portrait(&game->view->sprites, species, rect_center(picture), picture.h * 9 / 10,
                           is_gone ? 0.4 : 1);
    rect_take_left(&row, game_pixels(game, 6));
    draw_figures(
        game, &row, style, number_text(census->alive).text,
        message_format("%.1f", lasting_score(&frame->lasting[placing->species], frame->tick)).text,
        ink);
    if (fault != NULL) {
        const SDL_Rect sign = rect_take_right(&row, game_pixels(game, LINE));
        sprites_draw_symbol(&game->view->sprites, SYMBOL_ALARM, rect_center(sign), sign.w,
                            ALARM_INK);
        draw_log_add(game, "picture", sign, "fault");
    }
    draw_names(game, row, species, (Pen){style, ink, ALIGN_LEFT});
}

static Message phrase_progress(const Game *game) {
    const int64_t left = game->active.end_tick - game->frame->tick;
    if (left == 0) {
        return message_format("%s", _("Final result"));
    }
    /* Translators: %s is a time, such as 2:30. */
    return message_format(left > 0 ? _("%s to go") : _("%s past the end"),
                          phrase_duration(left > 0 ? left : -left).text);
}

static void draw_header(Game *game, SDL_Rect header) {
    enum { BUTTON_WIDTH = 72, TITLE = 34 };
    SDL_Rect title = rect_take_top(&header, game_pixels(game, TITLE));
    const SDL_Rect button = rect_inset(
        rect_take_right(&title, game_pixels(game, BUTTON_WIDTH + 10)), game_pixels(game, 5));
    if (!game_hides_panels(game) &&
        widget_button(game, widget_action_hotspot(game, button, "leaderboard"), _("Palette"),
                      false)) {
        widget_action_tooltip(game, "leaderboard", button, (Point){1, 0});
    }
    widget_text(game, (Pen){STYLE_TITLE, INK, ALIGN_LEFT}, title, game->active.name);
    header.h = game_pixels(game, LINE);
    const Message progress = phrase_progress(game);
    const Pen pen = {STYLE_BODY, game->frame->tick == game->active.end_tick ? ACCENT : FAINT_INK,
                     ALIGN_RIGHT};
    widget_text(game, pen,
                rect_take_right(&header, text_width(game->text, pen.style, progress.text)),
                progress.text);
    widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_LEFT}, header,
                phrase_clock(game->frame, 2).text);
}

/* Rows grow with the room, for a projector. A list that is still too long scrolls. */
void leaderboard_draw(Game *game) {
    SDL_Rect panel = layout_of(game).leaderboard;
    if (SDL_RectEmpty(&panel)) {
        return;
    }
    Placings placings;
    placings_find(&placings, game->frame);
    const int32_t fixed =
        game_pixels(game, HEADER + FOOT) + placings.diets * game_pixels(game, HEADING);
    const int32_t pitch = int_clamp((panel.h - fixed) / int_max(1, placings.count),
                                    game_pixels(game, LEAST_ROW), game_pixels(game, MOST_ROW));
    const int32_t shown = int_min(placings.count, int_max(1, (panel.h - fixed) / pitch));
    const int32_t first = int_clamp(game->active.leaderboard_scroll, 0, placings.count - shown);
    game->active.leaderboard_scroll = first;
    game->active.pointed_species = -1;
    panel.h = fixed + shown * pitch;
    widget_panel(game, panel);
    widget_hotspot(game, (Hotspot){panel, .scroll = scroll});

    const int32_t padding = game_pixels(game, PADDING);
    SDL_Rect room = {panel.x + padding, panel.y + game_pixels(game, 3), panel.w - 2 * padding,
                     panel.h};
    draw_header(game, rect_take_top(&room, game_pixels(game, HEADER - 3)));
    if (shown < placings.count) {
        widget_scroll_mark(game, (SDL_Rect){panel.x, room.y, panel.w, shown * pitch}, first, shown,
                           placings.count);
    }
    for (int32_t i = first; i < first + shown; i++) {
        const Placing *placing = &placings.items[i];
        if (i == first || placing->diet != placing[-1].diet) {
            draw_heading(game, rect_take_top(&room, game_pixels(game, HEADING)), placing->diet);
        }
        draw_row(game, rect_take_top(&room, pitch), placing);
    }
}
