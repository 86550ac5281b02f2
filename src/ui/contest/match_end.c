#include "ui/contest/match_end.h"

#include "ui/model/action.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

void match_end_set(Game *game, int64_t tick) {
    game->active.end_tick = tick;
    game->active.has_ended = game->frame->tick >= tick;
    game_set_paused(game, game->pace.paused);
}

void match_end_update(Game *game) {
    ActiveWorld *active = &game->active;
    const bool had_ended = active->has_ended;
    active->has_ended = active->end_tick > 0 && game->frame->tick >= active->end_tick;
    if (!had_ended && game->frame->tick == active->end_tick && active->has_ended &&
        game_has_arrived(game)) {
        game_set_paused(game, true);
        notice_post(game, false,
                    active->is_contest ? _("The match is over  ·  %s plays on")
                                       : _("The time is up  ·  %s plays on"),
                    action_prompt(game, "pause").text);
        journal_event(game, "ended");
    }
}
