#include "ui/halt.h"

#include "ui/journal.h"
#include "ui/panels.h"
#include "ui/roster.h"

#include <math.h>

void halt_update(Game *game) {
    Visit *visit = &game->visit;
    const Halts *halts = &game->frame->halts;
    if (halts->count > visit->halts_read) {
        visit->halts_read = halts->count;
        visit->is_halted = true;
        game_set_pace(game, true, game->pace.speed);
        notice_post(game, true, "The new code fails  ·  Save a fix, or press Space");
        game->notice.until = INFINITY;
        if (halts->species < game->frame->species.count) { /* unless it has been rewound since */
            journal_note(game, "halted", game->frame->species.items[halts->species].name);
        }
    } else if (visit->is_halted && !game->pace.paused) {
        visit->is_halted = false;
        game->notice.until = isinf(game->notice.until) ? 0 : game->notice.until;
    }
}

void halt_note_reload(Game *game, const char *name) {
    const Offer *offer = roster_find(game, name);
    if (game->visit.is_halted && game->pace.paused && offer != NULL &&
        offer->in_world == game->frame->halts.species) {
        game_set_pace(game, false, game->pace.speed);
        journal_event(game, "resumed");
    }
}
