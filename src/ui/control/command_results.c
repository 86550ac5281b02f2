/* Tells the player what came of their commands. */
#include "sim/commands.h"
#include "sim/past/naming.h"
#include "ui/control/family_control.h"
#include "ui/control/frame_events.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

static void report_species_removal(Game *game, const CommandResult *result) {
    const Species *species = &result->command.species;
    const int32_t count = result->outcome.count;
    if (result->outcome.verdict != VERDICT_DONE) {
        notice_post(game, true, _("Cannot remove %s: %s"), species->name,
                    _(VERDICT_REASONS[result->outcome.verdict]));
        return;
    }
    /* Translators: a species, then a number. */
    const char *with_seeds =
        PLURAL("%s: removed %s, counting any seeds", "%s: removed %s, counting any seeds", count);
    const char *with_eggs =
        PLURAL("%s: removed %s, counting any eggs", "%s: removed %s, counting any eggs", count);
    const char *but_seeds =
        PLURAL("%s: removed %s, and kept the seeds", "%s: removed %s, and kept the seeds", count);
    const char *but_eggs =
        PLURAL("%s: removed %s, and kept the eggs", "%s: removed %s, and kept the eggs", count);
    const bool is_plant = species->diet == DIET_PLANT;
    const char *whole = is_plant ? with_seeds : with_eggs;
    const char *part = is_plant ? but_seeds : but_eggs;
    notice_post(game, false, result->command.value == 1 ? whole : part, species->name,
                number_text(count).text);
}

static void welcome_dear_one(Game *game, const Name *name, bool is_starred) {
    const Message key = message_format("%s", action_prompt(game, "family_tree").text);
    if (!name_is_gone(name) && names_count_dear(&game->frame->names) < ENOUGH_DEAR) {
        /* Translators: %s is a key. */
        notice_post(game, false, _("Many lines die out, so star a few  ·  %s finds them again"),
                    key.text);
    } else {
        /* Translators: a key, and then a pet's name. */
        notice_post(game, false, _("%s finds %s and its family at any time"), key.text, name->text);
    }
    if (is_starred) {
        family_control_light_favorite(game, name->id);
    }
}

static void report_naming(Game *game, const CommandResult *result) {
    const Verdict verdict = result->outcome.verdict;
    const Name *name = names_find(&game->frame->names, result->command.body);
    const bool has_tree = !game_is_race(game) && !game_is_creature(game);
    if (verdict != VERDICT_DONE) {
        notice_post(game, true,
                    result->command.kind == COMMAND_NAME ? _("Cannot name it: %s")
                                                         : _("Cannot make it a favorite: %s"),
                    _(VERDICT_REASONS[verdict]));
    } else if (has_tree && name_is_dear(name) &&
               (result->command.kind == COMMAND_NAME || name->is_favorite)) {
        welcome_dear_one(game, name, result->command.kind == COMMAND_FAVORITE);
    } else {
        game->notice.until = 0;
    }
}

static void report(Game *game, const CommandResult *result) {
    static const char *const REFUSALS[COMMAND_KIND_COUNT] = {
        [COMMAND_MOVE] = N_("Cannot move it: %s"),
        [COMMAND_REMOVE] = N_("Cannot remove it: %s"),
        [COMMAND_REMOVE_EGGS] = N_("Cannot remove it: %s"),
        [COMMAND_PAINT] = N_("Cannot paint: %s"),
        [COMMAND_MIST] = N_("Cannot mist: %s"),
        [COMMAND_LAMP] = N_("Cannot light the lamp: %s"),
        [COMMAND_TAKE_OVER] = N_("Cannot be it: %s")};
    const CommandKind kind = result->command.kind;
    const bool erases = kind == COMMAND_PAINT && result->command.terrain == TERRAIN_SOIL;
    const char *name = result->command.species.name;
    const Verdict verdict = result->outcome.verdict;
    const int32_t count = result->outcome.count;
    if (kind == COMMAND_REMOVE_SPECIES) {
        report_species_removal(game, result);
    } else if (kind == COMMAND_NAME || kind == COMMAND_FAVORITE) {
        report_naming(game, result);
    } else if (kind == COMMAND_RELOAD && verdict == VERDICT_DONE) {
        fault_pause_note_reload(game, name);
    } else if (kind == COMMAND_RELOAD) {
        notice_post(game, true, _("Cannot reload %s: %s"), name, _(VERDICT_REASONS[verdict]));
    } else if (kind == COMMAND_INTRODUCE && verdict == VERDICT_DONE) {
        notice_post(
            game, false,
            PLURAL("%s: released %d across the world", "%s: released %d across the world", count),
            name, count);
    } else if (kind == COMMAND_INTRODUCE && verdict == VERDICT_CROWDED) {
        notice_post(game, true, _("Cannot release %s: no free spot was found"), name);
    } else if ((kind == COMMAND_MIST || kind == COMMAND_LAMP) && verdict == VERDICT_DONE &&
               game->pace.paused) {
        notice_post(game, false,
                    kind == COMMAND_MIST ? _("The mister is in place  ·  %s plays on")
                                         : _("The lamp is in place  ·  %s plays on"),
                    action_prompt(game, "pause").text);
    } else if (verdict == VERDICT_DONE && kind != COMMAND_SET_AVOID) {
        game->notice.until = 0;
    } else if (kind == COMMAND_DROP || kind == COMMAND_INTRODUCE) {
        notice_post(game, true,
                    kind == COMMAND_DROP ? _("Cannot drop %s: %s") : _("Cannot drop ten of %s: %s"),
                    name, _(VERDICT_REASONS[verdict]));
    } else if (REFUSALS[kind] != NULL && (kind == COMMAND_MOVE || verdict != VERDICT_GONE)) {
        notice_post(game, true, erases ? _("Cannot erase: %s") : _(REFUSALS[kind]),
                    _(VERDICT_REASONS[verdict]));
    }
}

void command_results_read(Game *game) {
    const CommandResults *results = &game->frame->results;
    game->active.command_results_read =
        SDL_max(game->active.command_results_read, results->count - COMMAND_RESULT_RING);
    while (game->active.command_results_read < results->count) {
        const CommandResult *result =
            &results->items[game->active.command_results_read++ % COMMAND_RESULT_RING];
        const bool is_reload = result->command.kind == COMMAND_RELOAD;
        if (result->command.kind != COMMAND_STEER && !command_is_travel(result->command.kind)) {
            report(game, result);
        }
        journal_result(game, result);
        if (result->has_branched) {
            notice_post(game, false,
                        is_reload ? _("Reloaded  ·  A new future starts here")
                                  : _("A new future starts here"));
            journal_event(game, "branched");
        }
    }
}
