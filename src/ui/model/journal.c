#include "ui/model/journal.h"

#include "sim/commands.h"

#include <inttypes.h>

void journal_event(const Game *game, const char *event) {
    if (game->journal == NULL) {
        return;
    }
    fprintf(game->journal,
            "%s tick=%" PRId64 " paused=%d speed=%g grid=%d zoom=%.4f x=%.0f y=%.0f window=%dx%d "
            "held=%d selected=%" PRIu32 "\n",
            event, game->frame->tick, game->pace.paused, game->pace.speed,
            game->preferences.shows_grid, game->goal.zoom, game->goal.center.x, game->goal.center.y,
            game->window.output.x, game->window.output.y,
            game->active.tool == TOOL_DROP ? game->active.held + 1 : 0, game->active.selected);
    fflush(game->journal);
}

void journal_note(const Game *game, const char *event, const char *text) {
    if (game->journal != NULL) {
        fprintf(game->journal, "%s tick=%" PRId64 " %s\n", event, game->frame->tick, text);
        fflush(game->journal);
    }
}

static void note_brain_report(const Game *game) {
    const Frame *frame = game->frame;
    const BrainLog *brain_log = &game->active.inspected.brain_report.brain_log;
    journal_note(game, "memory", game->active.inspected.brain_report.memory);
    if (brain_log->line_count > 0) {
        journal_note(game, "logged",
                     brain_log->lines[(brain_log->line_count - 1) % BRAIN_LOG_RING].text);
    }
    if (brain_log->order_count > 0) {
        const BrainLogOrder *order =
            &brain_log->orders[(brain_log->order_count - 1) % BRAIN_LOG_RING];
        journal_note(game, order->result == RESULT_NONE ? "ordered" : "result",
                     brain_log_phrase(order, frame->species.items).text);
    }
}

void journal_minds(const Game *game) {
    const Frame *frame = game->frame;
    for (int32_t i = 0; game->journal != NULL && i < frame->faults.count; i++) {
        const FaultReport *fault = &frame->faults.items[i];
        fprintf(game->journal, VERBATIM("fault tick=%" PRId64 " count=%" PRId64 " %s\n"),
                frame->tick, fault->count, fault->text.message);
    }
    if (game->active.shows_mind && game->active.inspected.has_brain_report) {
        note_brain_report(game);
    }
}

void journal_result(const Game *game, const CommandResult *result) {
    if (game->journal == NULL) {
        return;
    }
    static const char *const EVENTS[] = {
        [COMMAND_DROP] = "added",
        [COMMAND_INTRODUCE] = "added",
        [COMMAND_MOVE] = "moved",
        [COMMAND_REMOVE] = "removed",
        [COMMAND_PAINT] = "painted",
        [COMMAND_SET_AVOID] = "avoid_set",
        [COMMAND_RELOAD] = "reloaded",
        [COMMAND_TAKE_OVER] = "took_over",
        [COMMAND_STEER] = "steered",
        [COMMAND_OBSERVE] = "observed",
        [COMMAND_SET_RULE] = "rule_set",
        [COMMAND_POPULATE] = "added",
        [COMMAND_REMOVE_SPECIES] = "species_removed",
        [COMMAND_REMOVE_EGGS] = "egg_removed",
        [COMMAND_MIST] = "misted",
        [COMMAND_LAMP] = "lit",
        [COMMAND_NAME] = "named",
        [COMMAND_FAVORITE] = "favorite_set",
        [COMMAND_DEPART] = "emigrated",
        [COMMAND_ARRIVE] = "immigrated",
        [COMMAND_LINK] = "link_changed",
    };
    _Static_assert(COUNT_OF(EVENTS) == COMMAND_KIND_COUNT, "each command has an event");
    const Command *command = &result->command;
    const Outcome *outcome = &result->outcome;
    const bool done = outcome->verdict == VERDICT_DONE;
    const char *detail = VERDICT_REASONS[outcome->verdict];
    const Message controls = message_format("controls=%" PRIu32 " push=%d,%d", command->controls,
                                            command->from.x, command->from.y);
    const Message setting = message_format("%s=%d", command->rule, command->value);
    const Message ticks = message_format("ticks=%d", command->value);
    if (done && command->kind == COMMAND_STEER) {
        detail = controls.text;
    } else if (done && command->kind == COMMAND_SET_AVOID) {
        detail = AVOID_NAMES[command->species.avoid];
    } else if (done && command->kind == COMMAND_SET_RULE) {
        detail = setting.text;
    } else if (done && (command->kind == COMMAND_MIST || command->kind == COMMAND_LAMP)) {
        detail = ticks.text;
    } else if (done && (command->kind == COMMAND_NAME || command_is_travel(command->kind))) {
        detail = command->name;
    }
    fprintf(game->journal, "%s tick=%" PRId64 " count=%d x=%d y=%d %s%s%s\n",
            done ? EVENTS[command->kind] : "refused", result->tick, outcome->count,
            outcome->point.x, outcome->point.y,
            command->kind == COMMAND_PAINT ? TERRAIN_NAMES[command->terrain]
                                           : command->species.name,
            *detail != '\0' ? ": " : "", detail);
    fflush(game->journal);
}

void draw_log_add(const Game *game, const char *kind, SDL_Rect rect, const char *name) {
    if (game->draw_log != NULL && name != NULL && *name != '\0') {
        fprintf(game->draw_log, "%d %d %d %d %s %s %s\n", rect.x, rect.y, rect.w, rect.h, kind,
                game->drawing, name);
    }
}

void draw_log_end_frame(const Game *game, bool is_settled) {
    if (game->draw_log == NULL) {
        return;
    }
    const Camera *camera = &game->camera;
    const Point origin = camera_to_screen(camera, (Vector){0, 0});
    const bool is_at_rest = is_settled && camera->zoom == game->goal.zoom &&
                            camera->center.x == game->goal.center.x &&
                            camera->center.y == game->goal.center.y;
    fprintf(game->draw_log,
            VERBATIM("frame journal=%ld tick=%" PRId64
                     " at_rest=%d zoom=%.6f left=%d top=%d width=%d height=%d end\n"),
            game->journal != NULL ? ftell(game->journal) : 0, game->frame->tick, is_at_rest,
            camera->zoom, origin.x, origin.y, camera->screen.x, camera->screen.y);
    fflush(game->draw_log);
}
