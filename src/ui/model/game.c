#include "ui/model/game.h"

#include "base/utf8.h"

void game_rename(Game *game, const char *name) {
    utf8_copy(game->active.name, sizeof game->active.name, name);
    SDL_SetWindowTitle(game->window.handle, message_format("%s - Terrarium", name).text);
}

void game_take_tool(Game *game, ToolId tool) {
    game->active.tool = tool;
    game->active.carried = NOBODY;
    game->pointer.uses_tool = false;
    game->notice.until = 0;
    game->pointer.drag = game->pointer.drag == DRAG_TOOL ? DRAG_NONE : game->pointer.drag;
}

const Species *game_held_species(const Game *game) {
    return game->active.tool == TOOL_DROP
               ? &game->active.registry.entries.items[game->active.held].species
               : NULL;
}

bool game_is_in_past(const Game *game) {
    return game->frame->tick < game->frame->span.last_tick;
}

bool game_has_arrived(const Game *game) {
    return game->frame->jumps == game->active.time_travel.jumps &&
           game->frame->target == game->frame->tick;
}

bool game_is_jump_slow(const Game *game) {
    static const double SLOW_SECONDS = 0.3; /* seconds */
    return !game_has_arrived(game) &&
           game->now > game->active.time_travel.started_at + SLOW_SECONDS;
}

bool game_has_creature_controls(const Game *game) {
    return game_is_creature(game) || game->now < game->active.possession.dying_until;
}

bool game_is_backdrop(const Game *game) {
    enum { WATCHED_TICKS = 120 * TICKS_PER_SECOND };
    const Frame *frame = game->frame;
    return game->active.is_backdrop && frame->results.count == 0 &&
           frame->span.last_tick < WATCHED_TICKS;
}

const Dialog *game_dialog(const Game *game) {
    static const Dialog NONE = {.passes_keys = true};
    return game->dialog != NULL ? game->dialog : &NONE;
}
