/* How each species in a race has done, over all the runs that have ended. */
#include "ui/control/species_registry.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"
#include "view/lanes.h"

enum { HEADER = 46, ROW = 60, ICON = 22, FOOT = 4 }; /* points */
enum { MOST_ROWS = 8 };

static const struct {
    const char *heading;
    int32_t left, width; /* points */
} COLUMNS[] = {{N_("arrivals"), PADDING, 66},
               {N_("ticks"), 78, 36},
               {N_("bumps"), 114, 45},
               {N_("energy"), 159, 45}};

int32_t scoreboard_height(const Frame *frame) {
    int32_t rows = 0;
    for (int32_t i = 0; i < frame->species.count && rows < MOST_ROWS; i++) {
        rows += lanes_first_entrant(frame, i) != NULL;
    }
    return rows > 0 ? HEADER + rows * ROW + FOOT : 0;
}

static Message mean_text(int64_t total, int64_t count, int32_t decimals) {
    return count > 0 ? message_format("%.*f", decimals, (double)total / (double)count)
                     : (Message){"–"};
}

/* A figure that is too wide is set smaller. */
static void draw_cell(Game *game, Point corner, int32_t column, Pen pen, const char *text) {
    const SDL_Rect cell =
        widget_rect(game, corner, COLUMNS[column].left, 0, COLUMNS[column].width, LINE);
    pen.style = text_width(game->text, pen.style, text) > cell.w ? STYLE_SMALL : pen.style;
    widget_text(game, pen, cell, text);
}

static void draw_name(Game *game, Point corner, const Species *species) {
    enum { LEFT = PADDING + ICON };
    creature_draw_portrait(&game->view->sprites, species,
                           rect_center(widget_rect(game, corner, PADDING - 3, 0, ICON, LINE)),
                           game_pixels(game, ICON), 1);
    const bool is_plain = lanes_is_named_for_method(species);
    const char *method =
        is_plain ? lanes_original_name(species->avoid) : phrase_method_name(species->avoid);
    SDL_Rect line = widget_rect(game, corner, LEFT, 0, PALETTE_WIDTH - LEFT - PADDING, LINE);
    widget_text(game, (Pen){STYLE_SMALL, is_plain ? INK : ACCENT, ALIGN_RIGHT}, line, method);
    line.w -= text_width(game->text, STYLE_SMALL, method) + game_pixels(game, 4);
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, line, species->name);
}

static void draw_score(Game *game, Point corner, const Score *score) {
    const Pen pen = {STYLE_BODY, INK, ALIGN_RIGHT};
    const Message arrivals =
        message_format("%s/%s", number_text(score->arrivals).text, number_text(score->runs).text);
    draw_cell(game, corner, 0, pen, arrivals.text);
    draw_cell(game, corner, 1, pen, mean_text(score->ticks, score->arrivals, 0).text);
    draw_cell(game, corner, 2, pen, mean_text(score->bumps, score->runs, 1).text);
    draw_cell(game, corner, 3, pen, mean_text(score->energy, score->runs, 0).text);
}

static Point below(const Game *game, Point corner, double points) {
    return (Point){corner.x, corner.y + game_pixels(game, points)};
}

static void choose_next_method(Game *game, const Hotspot *row) {
    if (row->index < game->frame->species.count) {
        const Species *species = &game->frame->species.items[row->index];
        species_registry_set_avoid(game, species->name, (species->avoid + 1) % AVOID_COUNT);
    }
}

static void draw_row(Game *game, Point corner, double height, int32_t index) {
    enum { INNER = PALETTE_WIDTH - 2 * PADDING };
    const Species *species = &game->frame->species.items[index];
    const SDL_Rect row = widget_rect(game, corner, 4, 1, PALETTE_WIDTH - 8, height - 1);
    const int32_t lines = height >= 3 * LINE ? 3 : 2;
    const double top = (height - lines * LINE) / 2 + 1;
    paint_fill(game->window.renderer, widget_rect(game, corner, PADDING, 0, INNER, 1), HOVER);
    if (widget_row(game, (Hotspot){row, choose_next_method, index, .name = species->name}, false)) {
        game->tooltip = (Tooltip){phrase_method_name(species->avoid), phrase_method(species->avoid),
                                  .owner = row, .side = {1, 0},
                                  .note = _("Click to give it the next way around obstacles")};
    }
    draw_name(game, below(game, corner, top), species);
    if (lines == 3) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                    widget_rect(game, corner, PADDING, top + LINE, INNER, LINE),
                    phrase_method(species->avoid));
    }
    draw_score(game, below(game, corner, top + (lines - 1) * LINE),
               &game->frame->census.items[index].race);
}

/* In a low panel the rows close up and lose their middle line, and then the last are left out. */
void scoreboard_draw(Game *game) {
    const SDL_Rect panel = layout_of(game).scoreboard;
    if (SDL_RectEmpty(&panel)) {
        return;
    }
    widget_panel(game, panel);
    const Frame *frame = game->frame;
    const Point corner = {panel.x, panel.y};
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT},
                widget_rect(game, corner, PADDING, 8, PALETTE_WIDTH - 2 * PADDING, LINE),
                _("Scores, per run"));
    for (int32_t column = 0; column < COUNT_OF(COLUMNS); column++) {
        draw_cell(game, below(game, corner, HEADER - LINE - 2), column,
                  (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, _(COLUMNS[column].heading));
    }
    const double room = panel.h / game->window.scale - HEADER - FOOT;
    const double wanted = game->active.scoreboard_height - HEADER - FOOT;
    const double pitch = SDL_max(2 * LINE + 2, ROW * room / wanted);
    double top = HEADER;
    for (int32_t i = 0; i < frame->species.count && top + pitch <= HEADER + room + 1; i++) {
        if (lanes_first_entrant(frame, i) != NULL) {
            draw_row(game, below(game, corner, top), pitch, i);
            top += pitch;
        }
    }
}
