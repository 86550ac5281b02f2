#include "ui/visit.h"

#include "base/clock.h"
#include "base/utf8.h"
#include "ui/guests.h"
#include "ui/journal.h"
#include "ui/keeper.h"
#include "ui/lens.h"
#include "ui/palette.h"
#include "ui/panels.h"
#include "ui/roster.h"
#include "ui/selection.h"
#include "ui/shelf.h"

#include <inttypes.h>

void visit_end(Game *game) {
    Visit *visit = &game->visit;
    runner_stop(visit->runner);
    if (visit->runner != NULL && game->journal != NULL) {
        fprintf(game->journal, "closed tick=%" PRId64 " hash=%016" PRIx64 "\n",
                world_tick(visit->world), world_hash(visit->world));
    }
    world_destroy(visit->world);
    plot_destroy(&visit->chart);
    plot_destroy(&visit->minimap);
    blinkers_destroy(&visit->blinkers);
    veil_destroy(&visit->veil);
    roster_close(&visit->roster);
    recipe_destroy(&visit->recipe);
    free((void *)visit->keeper.waiting.items);
    shelf_close(game);
    free(visit->dismissed_faults.items);
    *visit = (Visit){0};
    game->frame = NULL;
}

static void take_first_look(Game *game) {
    Visit *visit = &game->visit;
    Frame frame = {0};
    frame_capture(&frame, visit->world, &(Request){.terrain_version = INT64_MAX});
    visit->challenge = frame.challenge.state;
    visit->is_endless = frame.wakefulness.is_endless;
    visit->scoreboard_height = visit->challenge == CHALLENGE_NONE ? scoreboard_height(&frame) : 0;
    while (visit->charted + 1 < frame.species.count &&
           frame.species.items[visit->charted].diet == DIET_PLANT) {
        visit->charted++;
    }
    visit->chart_tab = frame.rules.mutation > 0 ? CHART_TRAITS : CHART_POPULATION;
    frame_destroy(&frame);
}

void visit_rename(Game *game, const char *name) {
    utf8_copy(game->visit.name, sizeof game->visit.name, name);
    char title[NOTICE_SIZE];
    snprintf(title, sizeof title, "%s - Terrarium", name);
    SDL_SetWindowTitle(game->window.handle, title);
}

/* The code of a guest is as untried as that of a reload. */
static Probation first_probation(const Game *game) {
    const Roster *roster = &game->visit.roster;
    Probation probation = {0};
    for (int32_t i = 0; i < roster->species_met; i++) {
        probation.applies[i] = guest_color(game, &roster->offers.items[i]) != 0;
    }
    return probation;
}

bool visit_begin(Game *game, Arrival *arrival, bool paused, Error *error) {
    Opening *opening = &arrival->opening;
    World *world = opening->world;
    visit_end(game);
    Visit *visit = &game->visit;
    visit->world = world;
    opening->world = NULL;
    visit->recipe = recipe_from(&arrival->recipe.options);
    visit->is_from_save = opening->is_saved;
    visit_rename(game, opening->save.label.title);
    world_set_threads(world, game->threads);
    take_first_look(game);
    game->now = clock_seconds();
    keeper_open(game, arrival);
    if (!roster_open(game, opening, error)) {
        game->is_over = true;
        return false;
    }

    game->hotspots.count = 0;
    game->pointer.drag = DRAG_NONE;
    game->notice.until = 0;
    game->failure.title = NULL;
    game->brush = 2;
    game->dialog = visit->challenge == CHALLENGE_OPEN ? DIALOG_CHALLENGE : DIALOG_NONE;
    const bool is_in_past = opening->save.recording.last_tick > world_tick(world);
    const bool is_creature = world_avatar(world) != NULL; /* the player must get their bearings */
    game->pace = (Pace){paused || is_in_past || is_creature || game->dialog != DIALOG_NONE, 1};
    view_forget_world(game->view);
    lens_open(game, world, &opening->save);
    if (!opening->is_saved && arrival->recipe.options.addition_count > 0) {
        selection_open(game, world); /* the founders of an addition come last */
    }

    const Space space = world_space(world);
    const RunnerConfig config = {game->pace, view_request(game->view, &game->camera, &space),
                                 first_probation(game)};
    visit->runner = runner_start(arrival->reel, &config, error);
    arrival->reel = NULL;
    if (visit->runner == NULL) {
        game->is_over = true;
        return false;
    }
    game->frame =
        blinkers_put_on(&visit->blinkers, runner_poll(visit->runner, &game->needs_drawing));
    if (arrival->recipe.options.addition_count > 0) {
        palette_reveal(game, visit->roster.species_met - 1);
    }
    game->now = clock_seconds();
    return true;
}
