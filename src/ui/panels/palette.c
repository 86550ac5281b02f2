/* The world's name, clock and pace, and each species with its picture and count. */
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/panels/palette_cell.h"
#include "ui/panels/panels.h"

enum { HEADER = 54, FOOT = 5 }; /* points */

static int32_t room_for_lines(const Game *game) {
    return (int32_t)(layout_of(game).palette_bottom / game->window.scale) - MARGIN - HEADER - FOOT;
}

/* The track's index is the last line that the palette can scroll to. */
static void slide(Game *game, const Hotspot *track) {
    const int32_t down = game->pointer.at.y - track->rect.y;
    game->active.palette_scroll = down * (track->index + 1) / track->rect.h;
}

static Message describe_pace(const Game *game) {
    const Pacer *pacer = &game->frame->pacer;
    if (game->pace.paused || !pacer_is_behind(pacer)) {
        return message_format("%s", game->pace.paused ? _("paused") : "");
    }
    const Number whole = number_text((int64_t)pacer->rate);
    return pacer->rate < 10 ? message_format(_("%.1f ticks/s"), pacer->rate)
                            : message_format(_("%s ticks/s"), whole.text);
}

/* It makes way for a long title. Returns its width in points. */
static double draw_design_button(Game *game, Point corner) {
    enum { WIDE = 68, SIDE = 22 };
    if (game->frame->challenge.state == CHALLENGE_OPEN) {
        return 0;
    }
    const bool is_wide = text_width(game->text, STYLE_TITLE, game->active.name) <=
                         game_pixels(game, PALETTE_WIDTH - 2 * PADDING - WIDE);
    const double width = is_wide ? WIDE : SIDE;
    const SDL_Rect button = widget_rect(game, corner, PALETTE_WIDTH - 8 - width, 8, width, SIDE);
    const char *action = "design";
    if (widget_button(game, widget_action_hotspot(game, button, action),
                      is_wide ? _("+ Design") : "+", false)) {
        widget_action_tooltip(game, action, button, (Point){1, 0});
    }
    return width;
}

static void draw_name(Game *game, Point corner, double room) {
    enum { SLACK = 5 };
    const char *action = "name_world";
    SDL_Rect words = widget_rect(game, corner, PADDING, 8, room, 24);
    SDL_Rect button = widget_rect(game, corner, PADDING - SLACK, 8, 2 * SLACK, 23);
    words.w = int_min(words.w, text_width(game->text, STYLE_TITLE, game->active.name));
    button.w += words.w;
    if (widget_row(game, widget_action_hotspot(game, button, action), false)) {
        widget_action_tooltip(game, action, widget_rect(game, corner, 0, 8, PALETTE_WIDTH, 24),
                              (Point){1, 0});
    }
    widget_text(game, (Pen){STYLE_TITLE, INK, ALIGN_LEFT}, words, game->active.name);
}

static void draw_header(Game *game, Point corner) {
    const double width = PALETTE_WIDTH - 2 * PADDING;
    draw_name(game, corner, width - draw_design_button(game, corner));

    const Message pace = describe_pace(game);
    SDL_Rect line = widget_rect(game, corner, PADDING, 32, width + 3, LINE);
    widget_text(game, (Pen){STYLE_SMALL, ACCENT, ALIGN_RIGHT}, line, pace.text);
    line.w -= text_width(game->text, STYLE_SMALL, pace.text) + game_pixels(game, 5);
    clock_draw(game, line);
}

/* It shares the line of the first heading. */
static void draw_guide_button(Game *game, Point corner, int32_t height) {
    const char *action = "field_guide";
    const char *label = _("Field guide  ›");
    const double width = text_width(game->text, STYLE_SMALL, label) / game->window.scale + PADDING;
    const SDL_Rect button =
        widget_rect(game, corner, PALETTE_WIDTH - 8 - width, 1, width, height - 1);
    if (widget_chip(game, widget_action_hotspot(game, button, action), label, false)) {
        widget_action_tooltip(game, action, button, (Point){1, 0});
    }
}

static void draw_line(Game *game, const PaletteGrid *grid, const PaletteLine *line, Point corner) {
    if (line->heading != NULL) {
        widget_text(
            game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
            widget_rect(game, corner, PADDING, 1, PALETTE_WIDTH - 2 * PADDING, line->height - 1),
            _(line->heading));
        if (line == grid->lines.items) {
            draw_guide_button(game, corner, line->height);
        }
    }
    const double width = (PALETTE_WIDTH - 10.0) / grid->columns;
    for (int32_t i = 0; i < line->count; i++) {
        palette_cell_draw(game, grid->shape,
                          widget_rect(game, corner, 5 + i * width, 0, width, line->height),
                          line->entries[i]);
    }
}

static void draw_scroll_bar(Game *game, const PaletteGrid *grid, SDL_Rect lines) {
    const int32_t width = game_pixels(game, 12);
    const int32_t last = palette_grid_first_showing(grid, grid->lines.count - 1);
    const SDL_Rect track = {lines.x + lines.w - width * 3 / 4, lines.y, width, lines.h};
    widget_scroll_bar(game, (Hotspot){track, slide, last, .scroll = palette_cell_scroll},
                      game->active.palette_scroll, grid->lines.count - last, grid->lines.count);
}

static void unfold(Game *game) {
    game->active.is_palette_unfolded = true;
    journal_event(game, "unfold");
}

static void draw_folded(Game *game) {
    const SDL_Rect panel =
        widget_rect(game, (Point){0, 0}, MARGIN, MARGIN, PALETTE_WIDTH, FOLDED_PALETTE_HEIGHT);
    const Point corner = {panel.x, panel.y};
    widget_panel(game, panel);
    draw_header(game, corner);
    widget_button(game,
                  (Hotspot){widget_rect(game, corner, 8, HEADER, PALETTE_WIDTH - 16, 22),
                            .click = unfold, .name = "unfold"},
                  _("Show the species"), false);
}

/* One that was unfolded folds again when the pointer leaves it. */
static bool settle_folding(Game *game, SDL_Rect whole) {
    const SDL_Point pointer = {game->pointer.at.x, game->pointer.at.y};
    const bool is_in_use = SDL_PointInRect(&pointer, &whole) || game->pointer.drag == DRAG_SLIDER;
    const bool folds = layout_of(game).folds_palette;
    game->active.is_palette_unfolded = game->active.is_palette_unfolded && folds && is_in_use;
    return folds && !game->active.is_palette_unfolded;
}

static void settle_scroll(ActiveWorld *active, const PaletteGrid *grid) {
    if (active->palette_reveals > 0) {
        const int32_t line = palette_grid_line_of(grid, active->palette_reveals - 1);
        active->palette_scroll =
            int_clamp(active->palette_scroll, palette_grid_first_showing(grid, line), line);
        active->palette_reveals = 0;
    }
    active->palette_scroll = int_clamp(active->palette_scroll, 0,
                                       palette_grid_first_showing(grid, grid->lines.count - 1));
}

static void draw_unfolded(Game *game, const PaletteGrid *grid, SDL_Rect panel) {
    const Point corner = {panel.x, panel.y};
    const SDL_Rect lines = widget_rect(game, corner, 0, HEADER, PALETTE_WIDTH, grid->height);
    widget_panel(game, panel);
    widget_hotspot(game, (Hotspot){lines, .scroll = palette_cell_scroll});
    draw_header(game, corner);
    int32_t y = 0;
    for (int32_t i = game->active.palette_scroll;
         i < grid->lines.count && y + grid->lines.items[i].height <= grid->height; i++) {
        draw_line(game, grid, &grid->lines.items[i],
                  (Point){lines.x, lines.y + game_pixels(game, y)});
        y += grid->lines.items[i].height;
    }
    draw_scroll_bar(game, grid, lines);
}

void palette_draw(Game *game) {
    if (layout_of(game).leaderboard.w > 0) {
        return;
    }
    const PaletteGrid grid = palette_grid_arrange(game, room_for_lines(game));
    const SDL_Rect panel = widget_rect(game, (Point){0, 0}, MARGIN, MARGIN, PALETTE_WIDTH,
                                       HEADER + grid.height + FOOT);
    game->active.pointed_species = -1;
    settle_scroll(&game->active, &grid);
    if (settle_folding(game, panel)) {
        draw_folded(game);
    } else {
        draw_unfolded(game, &grid, panel);
    }
    free(grid.lines.items);
}
