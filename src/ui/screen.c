#include "ui/dialogs/dialogs.h"
#include "ui/loop.h"

#include "ui/control/exports.h"
#include "ui/control/tools.h"
#include "ui/dialogs/field_guide.h"
#include "ui/input/input.h"
#include "ui/kit/layout.h"
#include "ui/model/journal.h"
#include "ui/panels/panels.h"
#include "ui/watch/watch_mode.h"

bool screen_load_text(Game *game, Error *error) {
    game->text_scale = game->window.scale;
    Text *text = text_create(game->window.renderer, game->text_scale, error);
    if (text != NULL) {
        text_destroy(game->text);
        game->text = text;
    }
    return text != NULL;
}

void screen_request(Game *game) {
    const ActiveWorld *active = &game->active;
    const Tool *tool = tool_in_hand(game);
    Request request = view_request(game->view, &game->camera, &game->frame->space);
    request.has_preview =
        tool->preview != NULL && tool_is_ready(game) && tool->preview(game, &request.preview);
    const EggMark *egg = egg_under_pointer(game);
    request.has_pointed_egg = egg != NULL;
    request.pointed_egg = egg != NULL ? egg->position : (Point){0, 0};
    request.selected = active->selected;
    request.lit = game->active.lit;
    if (active->inspected.lineage.is_forgotten) {
        request.forgotten = active->inspected.lineage.self.life;
    }
    request.wants_lines = game->dialog == &FAMILY_TREE_DIALOG;
    request.wants_insight = true;
    request.wants_steering = game_shows_steering(game) && request.is_close && !active->is_watching;
    request.wants_minimap = layout_of(game).dock.w > 0 && !game_hides_panels(game);
    request.highlights = watch_mode_request(game);
    request.wants_next = active->seeks_next;
    request.sought = active->sought;
    request.counted = field_guide_species(game);
    request.wants_headcount = request.counted != SPECIES_UNKNOWN;
    runner_request(active->runner, &request);
}

bool screen_draw(Game *game, double seconds, double ground_seconds) {
    const Preferences *preferences = &game->preferences;
    Moment moment = game_moment(game);
    moment.seconds = seconds;
    const Marker marker = game_marker(game, &moment);
    const bool is_plain = game->active.is_watching;
    const ViewOptions options = {game_shows_grid(game), preferences->shows_thoughts, ground_seconds,
                                 game->goal.zoom,
                                 game_shows_moisture(game) && !is_plain ? &marker : NULL};
    const bool takes_screenshot = game->wants_screenshot;
    bool settled = view_draw(game->view, &moment, options);
    settled = fog_of_war_draw(&game->active.fog, game->window.renderer, &moment) && settled;
    overlays_draw(game, &moment);
    settled = watch_mode_draw(game) && settled;
    gamepad_draw_aim(game);
    panels_draw(game);
    if (takes_screenshot) {
        game->wants_screenshot = false;
        export_screenshot(game);
    }
    SDL_RenderPresent(game->window.renderer);
    view_end_frame(game->view);
    text_end_frame(game->text);
    settled =
        settled && moment.progress == 1 && !takes_screenshot && !game_dialog(game)->is_animated;
    draw_log_end_frame(game, settled);
    return settled;
}
