/* Sets up and clears away all that belongs to one world. */
#include "platform/clock.h"
#include "ui/contest/match_end.h"
#include "ui/control/camera_control.h"
#include "ui/control/clip_control.h"
#include "ui/control/saver.h"
#include "ui/control/selection.h"
#include "ui/control/species_registry.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/field_guide.h"
#include "ui/jar/prompts.h"
#include "ui/link/room_view.h"
#include "ui/link/world_link.h"
#include "ui/loop.h"
#include "ui/panels/panels.h"
#include "ui/saves/catch_up.h"
#include "ui/watch/watch_mode.h"

#include <inttypes.h>

void active_world_end(Game *game) {
    ActiveWorld *active = &game->active;
    clip_control_forget_world(game);
    watch_mode_end_world(game);
    catch_up_end_world(game);
    world_link_stop(active->link);
    runner_stop(active->runner);
    world_link_destroy(active->link);
    if (active->runner != NULL && game->journal != NULL) {
        fprintf(game->journal, VERBATIM("closed tick=%" PRId64 " hash=%016" PRIx64 "\n"),
                world_tick(active->world), world_hash(active->world));
    }
    world_destroy(active->world);
    plot_destroy(&active->chart);
    plot_destroy(&active->minimap);
    free(active->chronicle_view);
    field_guide_destroy(active->field_guide);
    free(active->family_tree);
    free(active->renaming);
    free(active->naming);
    room_view_destroy(active->room_view);
    sight_filter_destroy(&active->sight_filter);
    fog_of_war_destroy(&active->fog);
    species_registry_close(&active->registry);
    owned_options_destroy(&active->setup);
    free((void *)active->saver.waiting.items);
    save_browser_close(game);
    continue_card_close(game);
    free(active->dismissed_faults.items);
    *active = (ActiveWorld){0};
    game->frame = NULL;
}

static void inspect_world(Game *game) {
    ActiveWorld *active = &game->active;
    Frame frame = {0};
    frame_capture(&frame, active->world, &(Request){.terrain_version = INT64_MAX});
    active->challenge = frame.challenge.state;
    active->is_jar = frame.is_jar;
    int32_t entrants = 0;
    for (int32_t i = 0; i < frame.species.count; i++) {
        entrants += frame.is_entrant[i];
    }
    active->is_contest = entrants > 1;
    active->is_endless = frame.awake_area.is_endless;
    active->scoreboard_height = active->challenge == CHALLENGE_NONE ? scoreboard_height(&frame) : 0;
    while (active->charted + 1 < frame.species.count &&
           frame.species.items[active->charted].diet == DIET_PLANT) {
        active->charted++;
    }
    active->chart_tab = frame.rules.mutation > 0 ? CHART_TRAITS : CHART_POPULATION;
    frame_destroy(&frame);
}

/* The code of an added species is as untried as that of a reload. But one entrant's fault must not
 * stop a contest. */
static FaultWatch first_fault_watch(const Game *game) {
    const SpeciesRegistry *registry = &game->active.registry;
    FaultWatch fault_watch = {0};
    for (int32_t i = 0; i < registry->entries.count && !game->active.is_contest; i++) {
        const PaletteEntry *entry = &registry->entries.items[i];
        if (entry->in_world != SPECIES_UNKNOWN) {
            fault_watch.applies[entry->in_world] = species_registry_ring_color(game, entry) != 0;
        }
    }
    return fault_watch;
}

bool active_world_begin(Game *game, LoadedWorld *loaded_world, bool paused, Error *error) {
    Opening *opening = &loaded_world->opening;
    World *world = opening->world;
    active_world_end(game);
    ActiveWorld *active = &game->active;
    active->world = world;
    opening->world = NULL;
    active->setup = owned_options_from(&loaded_world->setup.options);
    active->is_from_save = opening->is_saved;
    game_rename(game, opening->save.label.title);
    world_set_threads(world, game->threads);
    inspect_world(game);
    game->now = clock_seconds();
    saver_open(game, loaded_world);
    active->link = world_link_create(game, loaded_world);
    if (!species_registry_open(game, opening, error)) {
        game->is_over = true;
        return false;
    }

    game->hotspots.count = 0;
    game->pointer.drag = DRAG_NONE;
    game->notice.until = 0;
    game->failure.title = NULL;
    game->brush = 2;
    game->dialog = active->challenge == CHALLENGE_OPEN ? &CHALLENGE_DIALOG : NULL;
    const bool is_in_past = opening->save.recording.last_tick > world_tick(world);
    const bool is_creature = world_avatar(world) != NULL; /* the player must get their bearings */
    game->pace = (Pace){paused || is_in_past || is_creature || game->dialog != NULL, 1};
    view_forget_world(game->view);
    camera_control_open(game, world, &opening->save);
    if (!opening->is_saved && !active->is_contest &&
        loaded_world->setup.options.addition_count > 0) {
        selection_open(game, world); /* the founders of an addition come last */
    }

    const Space space = world_space(world);
    const RunnerConfig config = {game->pace, view_request(game->view, &game->camera, &space),
                                 .fault_watch = first_fault_watch(game),
                                 .hook = world_link_hook(active->link)};
    active->runner = runner_start(loaded_world->playback, &config, error);
    loaded_world->playback = NULL;
    if (active->runner == NULL) {
        game->is_over = true;
        return false;
    }
    game->frame = sight_filter_apply(&active->sight_filter,
                                     runner_poll(active->runner, &game->needs_drawing));
    if (loaded_world->setup.options.addition_count > 0) {
        const char *last = game->frame->species.items[active->registry.species_known - 1].name;
        active->palette_reveals =
            (int32_t)(species_registry_find(game, last) - active->registry.entries.items) + 1;
    }
    game->now = clock_seconds();
    if (active->is_contest) {
        match_end_set(game, MATCH_TICKS);
    }
    prompts_begin_world(game);
    catch_up_begin(game, loaded_world);
    return true;
}
