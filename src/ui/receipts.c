#include "ui/receipts.h"

#include "ui/halt.h"
#include "ui/journal.h"
#include "ui/panels.h"

static void report(Game *game, const Receipt *receipt) {
    static const char *const VERBS[] = {[COMMAND_MOVE] = "move it",
                                        [COMMAND_REMOVE] = "remove it",
                                        [COMMAND_PAINT] = "paint",
                                        [COMMAND_TAKE_OVER] = "be it"};
    const CommandKind kind = receipt->command.kind;
    const bool erases = kind == COMMAND_PAINT && receipt->command.terrain == TERRAIN_SOIL;
    const char *name = receipt->command.species.name;
    const Verdict verdict = receipt->outcome.verdict;
    if (kind == COMMAND_INTRODUCE && verdict == VERDICT_DONE) {
        notice_post(game, false, "%s: released %d across the world", name, receipt->outcome.count);
    } else if (kind == COMMAND_INTRODUCE && verdict == VERDICT_CROWDED) {
        notice_post(game, true, "Cannot release %s: no free spot was found", name);
    } else if (verdict == VERDICT_DONE && kind != COMMAND_SET_AVOID) {
        game->notice.until = 0;
    } else if (kind == COMMAND_DROP || kind == COMMAND_INTRODUCE) {
        notice_post(game, true, "Cannot drop %s%s: %s", kind == COMMAND_INTRODUCE ? "ten of " : "",
                    name, VERDICT_REASONS[verdict]);
    } else if (kind != COMMAND_SET_AVOID && (kind == COMMAND_MOVE || verdict != VERDICT_GONE)) {
        notice_post(game, true, "Cannot %s: %s", erases ? "erase" : VERBS[kind],
                    VERDICT_REASONS[verdict]);
    }
}

static void report_reload(Game *game, const Receipt *receipt) {
    if (receipt->outcome.verdict != VERDICT_DONE) {
        notice_post(game, true, "Cannot reload %s: %s", receipt->command.species.name,
                    VERDICT_REASONS[receipt->outcome.verdict]);
    } else {
        halt_note_reload(game, receipt->command.species.name);
    }
}

void receipts_read(Game *game) {
    const Receipts *receipts = &game->frame->receipts;
    game->visit.receipts_read = SDL_max(game->visit.receipts_read, receipts->count - RECEIPT_RING);
    while (game->visit.receipts_read < receipts->count) {
        const Receipt *receipt = &receipts->items[game->visit.receipts_read++ % RECEIPT_RING];
        const bool is_reload = receipt->command.kind == COMMAND_RELOAD;
        if (receipt->command.kind != COMMAND_STEER) {
            (is_reload ? report_reload : report)(game, receipt);
        }
        journal_receipt(game, receipt);
        if (receipt->has_branched) {
            notice_post(game, false, "%sA new future starts here",
                        is_reload ? "Reloaded  ·  " : "");
            journal_event(game, "branched");
        }
    }
}
