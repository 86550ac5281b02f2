/* A species' numbers over the whole game so far, on a scale of its own. */
#include "ui/dialogs/field_guide_page.h"

#include <math.h>

void field_guide_draw_numbers(const GuidePage *page, SDL_Rect box) {
    Game *game = page->game;
    const History *history = &game->frame->history;
    float heights[HISTORY_MAX_SAMPLES + 1];
    int32_t count = 0;
    while (page->index < history->series.count && count < history->count &&
           history_tick(history, count) < game->frame->tick) {
        heights[count] = (float)history->series.items[page->index].samples[count].alive;
        count++;
    }
    heights[count++] = (float)page->census->alive;
    float peak = 0;
    for (int32_t i = 0; i < count; i++) {
        peak = fmaxf(peak, heights[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        heights[i] /= fmaxf(1, peak);
    }

    const int32_t line = game_pixels(game, LINE);
    const SDL_Rect foot = {box.x, box.y + box.h - line, box.w, line};
    box.h -= line;
    Plot plot = {0};
    if (plot_begin(&plot, game->window.renderer, (Point){box.w, box.h}, 0, WELL)) {
        const Color color = plot_mix(page->species->color, INK, 0.25);
        plot_area(&plot, heights, count, color_with_alpha(color, 0.35));
        plot_line(&plot, heights, count, 1.5 * game->window.scale, color);
        plot_end(&plot);
        plot_draw(&plot, game->window.renderer, box);
    }
    plot_destroy(&plot);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, foot,
                message_format(_("peak %s"), number_text((int64_t)peak).text).text);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, foot,
                message_format(_("%s born so far"), number_text(page->census->born).text).text);
}
