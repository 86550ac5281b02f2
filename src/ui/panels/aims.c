/* A challenge's progress and the time that is left, along the top. */
#include "ui/challenges/aim_widgets.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"

static void show_dialog(Game *game) {
    game->dialog = &CHALLENGE_DIALOG;
}

static void draw_bonuses(Game *game, SDL_Rect panel) {
    const int32_t padding = game_pixels(game, PADDING);
    const int32_t pitch = int_min(game_pixels(game, 250), (panel.w - padding) / CHALLENGE_BONUSES);
    for (int32_t i = 0; i < CHALLENGE_BONUSES; i++) {
        widget_bonus(game, STYLE_SMALL,
                     (SDL_Rect){panel.x + padding + i * pitch,
                                panel.y + game_pixels(game, AIMS_HEIGHT - 24), pitch - padding,
                                game_pixels(game, LINE)},
                     &game->frame->challenge.bonuses[i]);
    }
}

void aims_draw(Game *game) {
    const SDL_Rect panel = layout_of(game).aims;
    if (SDL_RectEmpty(&panel)) {
        return;
    }
    widget_panel(game, panel);
    const Challenge *challenge = &game->frame->challenge;
    if (widget_hotspot(game, (Hotspot){panel, .click = show_dialog, .name = "brief"})) {
        game->tooltip =
            (Tooltip){_("Read the brief, or try again"), NULL, NULL, panel, .side = {0, 1}};
    }
    const int32_t padding = game_pixels(game, PADDING);
    const bool is_tight = panel.w < game_pixels(game, 150 * (challenge->aim_count + 1));
    const int32_t clock = game_pixels(game, is_tight ? 40 : 130);
    const int32_t gap = game_pixels(game, is_tight ? 8 : 20);
    SDL_Rect box = {panel.x + padding, panel.y + game_pixels(game, challenge->has_stars ? 6 : 15),
                    (panel.w - clock - 2 * padding) / int_max(1, challenge->aim_count) - gap,
                    game_pixels(game, 32)};
    for (int32_t i = 0; i < challenge->aim_count; i++) {
        widget_aim(game, box, &challenge->aims[i]);
        box.x += box.w + gap;
    }
    if (challenge->has_stars) {
        draw_bonuses(game, panel);
    }
    box.w = clock;
    const int64_t left = SDL_max(0, challenge->deadline - game->frame->tick);
    if (challenge->state == CHALLENGE_OPEN) {
        widget_progress(game, box, is_tight ? "" : _("Time"), phrase_duration(left).text,
                        (double)left / (double)SDL_max(1, challenge->deadline), FAINT_INK);
    } else {
        widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_CENTER}, box,
                    challenge->state == CHALLENGE_WON ? _("Won") : _("Lost"));
    }
}
