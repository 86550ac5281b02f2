/* The key to the map of moisture, with the figures of the ground under the pointer. */
#include "ui/control/tools.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"
#include "view/moisture_overlay.h"

enum { WIDTH = 200, HEIGHT = 68, INNER = WIDTH - 2 * PADDING, WORD = 32, SCALE = 10 }; /* points */

static void draw_scale(Game *game, SDL_Rect bar, const Sod *pointed) {
    for (int32_t x = 0; x < bar.w; x++) {
        paint_fill(game->window.renderer, (SDL_Rect){bar.x + x, bar.y, 1, bar.h},
                   moisture_overlay_color(x * MOST_MOISTURE / (bar.w - 1)));
    }
    if (pointed != NULL) {
        const int32_t hair = game_pixels(game, 1);
        const SDL_Rect needle = {bar.x + pointed->moisture * (bar.w - 1) / MOST_MOISTURE, bar.y, 0,
                                 bar.h};
        paint_fill(game->window.renderer, rect_inset(needle, -3 * hair), PANEL);
        paint_fill(game->window.renderer, rect_inset(needle, -hair), INK);
    }
}

static Message describe_ground(const Frame *frame, const Sod *sod) {
    if (sod == NULL) {
        return message_format(frame->ground.is_too_far ? _("Zoom in to see the moisture")
                                                       : _("Point at a spot to read it"));
    }
    const SoilSample soil = sod_sample(&frame->rules, sod);
    return frame->rules.litter
               ? message_format(_("Moisture %d · richness %d"), soil.moisture, soil.richness)
               : message_format(_("Moisture %d"), soil.moisture);
}

static const char *describe_litter(int32_t litter) {
    enum { SOME = 200, MUCH = 1000 }; /* energy */
    if (litter < SOME) {
        return litter == 0 ? _("No litter (dead leaves)") : _("A little litter (dead leaves)");
    }
    return litter < MUCH ? _("Some litter (dead leaves)") : _("Much litter (dead leaves)");
}

void moisture_legend_draw(Game *game, Box *room) {
    const Frame *frame = game->frame;
    if (!game_shows_moisture(game)) {
        return;
    }
    const Point corner = {room->min.x, room->max.y + 1 - game_pixels(game, HEIGHT)};
    widget_panel(game, widget_rect(game, corner, 0, 0, WIDTH, HEIGHT));
    room->max.y = corner.y - game_pixels(game, 6);

    const Sod *sod = tool_is_ready(game)
                         ? ground_update_sod(&frame->ground, &frame->space, tool_point(game))
                         : NULL;
    const bool has_litter = sod != NULL && frame->rules.litter;
    const SDL_Rect ends = widget_rect(game, corner, PADDING, 7, INNER, LINE);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, ends, _("Dry"));
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, ends, _("Wet"));
    draw_scale(game, widget_rect(game, corner, PADDING + WORD, 11, INNER - 2 * WORD, SCALE), sod);
    widget_text(game, (Pen){STYLE_SMALL, sod != NULL ? INK : FAINT_INK, ALIGN_CENTER},
                widget_rect(game, corner, PADDING, has_litter ? 27 : 35, INNER, LINE),
                describe_ground(frame, sod).text);
    if (has_litter) {
        widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_CENTER},
                    widget_rect(game, corner, PADDING, 44, INNER, LINE),
                    describe_litter(sod->litter));
    }
}
