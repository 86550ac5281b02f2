#include "ui/frontier.h"

#include "ui/journal.h"
#include "ui/panels.h"
#include "ui/selection.h"

static const char STALLED[] = "Paused, with nothing lost  ·  Space tries again";

static void tell_of_stall(Game *game) {
    const Mishaps *stalls = &game->frame->stalls;
    game->visit.stalls_read = stalls->count;
    game_set_pace(game, true, game->pace.speed);
    notice_post_failure(game, STALLED, &stalls->latest);
    journal_note(game, "stalled", stalls->latest.message);
}

/* It would otherwise be mourned. */
static void let_sleeper_go(Game *game) {
    const Dossier *dossier = &game->visit.dossier;
    if (game->frame->selected == game->visit.selected && !game->frame->has_selection &&
        dossier->body.id != NOBODY && !dossier->has_gone &&
        !is_wholly_awake(&game->frame->wakefulness,
                         box_grow(body_square(&dossier->body), CHUNK_CELLS / 2))) {
        selection_set(game, NOBODY);
    }
}

void frontier_update(Game *game) {
    const Frame *frame = game->frame;
    if (frame->stalls.count > game->visit.stalls_read) {
        tell_of_stall(game);
    } else if (game->failure.title == STALLED && !game->pace.paused) {
        game->failure.title = NULL;
    }
    let_sleeper_go(game);
    if (frame->wakefulness.is_endless &&
        !point_equal(frame->wakefulness.observer, game->visit.observer)) {
        game->visit.observer = frame->wakefulness.observer;
        char text[64];
        snprintf(text, sizeof text, "x=%d y=%d awake=%d asleep=%d", game->visit.observer.x,
                 game->visit.observer.y, frame->roll.awake_count, frame->roll.asleep_count);
        journal_note(game, "observer", text);
    }
}

void frontier_rejoin(Game *game) {
    const Wakefulness *wakefulness = &game->frame->wakefulness;
    const Point center = vector_floor(game->goal.center);
    if (!is_wholly_awake(wakefulness, box_around(cell_of(center), CHUNK_CELLS / 2))) {
        const Point observer = box_center(range_pixels(wakefulness->observer));
        game->goal.center = vector_of(space_near(&game->frame->space, observer, center));
        game->camera.center = game->goal.center;
    }
}
