#include "ui/skip/rush.h"

#include "ui/kit/widgets.h"

#include <math.h>

void rush_start(Game *game, Destination destination) {
    game->pace = (Pace){false, INFINITY};
    runner_rush(game->active.runner, destination);
}

const Frame *rush_frame(Game *game) {
    ActiveWorld *active = &game->active;
    if (game->is_minimized) {
        game->frame =
            sight_filter_apply(&active->sight_filter, runner_poll(active->runner, &(bool){false}));
    }
    return game->frame;
}

double rush_share(const Game *game, int64_t from, int64_t to) {
    return fmin(1, (double)(game->frame->tick - from) / (double)(to - from));
}

void rush_draw_progress(Game *game, SDL_Rect box, double share) {
    widget_progress(game, box, phrase_clock(game->frame, 1).text,
                    message_format(_("%d%%"), (int)(100 * share)).text, share, ACCENT);
}
