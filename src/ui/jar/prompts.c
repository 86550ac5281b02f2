#include "ui/jar/prompts.h"

#include "ui/model/action.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

static int32_t bit_of(Prompt prompt) {
    return 1 << prompt;
}

static bool is_stocked(const Game *game, RecipeStep step) {
    return game->frame->recipe.counts[step] == RECIPE[step].wanted;
}

void prompts_begin_world(Game *game) {
    if (game->active.is_jar && game->active.challenge == CHALLENGE_NONE &&
        !game->active.is_from_save && game->frame->health.state == JAR_EMPTY) {
        game->preferences.prompts_done &= ~((bit_of(PROMPT_DROP) - 1) | bit_of(PROMPT_NAME));
    }
}

static bool has_dropped(const CommandResults *results) {
    const CommandResult *last =
        &results->items[(results->count + COMMAND_RESULT_RING - 1) % COMMAND_RESULT_RING];
    return results->count > 0 && last->command.kind == COMMAND_DROP &&
           last->outcome.verdict == VERDICT_DONE;
}

void prompts_update(Game *game) {
    if (game->preferences.shows_grid && game->active.is_jar &&
        game->active.challenge == CHALLENGE_NONE && prompts_current(game) == PROMPT_GRID) {
        notice_post(game, false,
                    _("Each body takes up a square of cells  ·  %s hides the grid again"),
                    action_prompt(game, "grid").text);
    }
    game->preferences.prompts_done |=
        (has_dropped(&game->frame->results) ? bit_of(PROMPT_DROP) : 0) |
        (game->preferences.shows_grid ? bit_of(PROMPT_GRID) : 0) |
        (game->active.is_watching ? bit_of(PROMPT_WATCH) : 0);
}

static bool is_due(const Game *game, Prompt prompt) {
    if ((game->preferences.prompts_done & bit_of(prompt)) != 0) {
        return false;
    }
    if (prompt == (Prompt)STEP_WATER && is_stocked(game, STEP_HUNTERS)) {
        return false; /* a jar that has come so far is dry by choice */
    }
    if (prompt < PROMPT_DROP) {
        return !is_stocked(game, (RecipeStep)prompt);
    }
    return prompt != PROMPT_NAME || !game->active.saver.identity.is_named;
}

Prompt prompts_current(const Game *game) {
    if (game_is_backdrop(game) || game_is_creature(game)) {
        return PROMPT_NONE;
    }
    Prompt prompt = 0;
    while (prompt < PROMPT_NONE && !is_due(game, prompt)) {
        prompt++;
    }
    return prompt;
}

void prompts_skip(Game *game) {
    game->preferences.prompts_done |= bit_of(prompts_current(game)) & ~bit_of(PROMPT_NONE);
    journal_event(game, "prompt_skipped");
}

Message prompt_text(const Game *game, Prompt prompt) {
    static const char *const TO_TAKE[PROMPT_GRID] = {
        [STEP_WATER] = N_("Life begins with water. Take the brush"),
        [STEP_PLANTS] = N_("Now sow plants. Pick a kind"),
        [STEP_GRAZERS] = N_("Add grazers to eat them. Pick a kind"),
        [STEP_HUNTERS] = N_("Add hunters to keep the balance"),
        [PROMPT_DROP] = N_("Pick a creature to add to this jar"),
    };
    static const char *const TO_USE[PROMPT_GRID] = {
        [STEP_WATER] = N_("Drag on the soil to paint a pond"),
        [STEP_PLANTS] = N_("Sow each kind where its dots are"),
        [STEP_GRAZERS] = N_("Drop some of each among the plants"),
        [STEP_HUNTERS] = N_("Click to drop two of each, which is enough"),
        [PROMPT_DROP] = N_("Click in the jar to drop it"),
    };
    if (prompt == PROMPT_GRID) {
        /* Translators: %s is a key, here and in the next. */
        return message_format(_("All life sits on a grid. Press %s to see it"),
                              action_prompt(game, "grid").text);
    }
    if (prompt == PROMPT_WATCH) {
        return message_format(_("Now press %s, sit back and watch"),
                              action_prompt(game, "watch").text);
    }
    if (prompt == PROMPT_NAME) {
        return message_format("%s", _("Give your jar a name, to find it again"));
    }
    const Species *held = game_held_species(game);
    static const Diet DIETS[STEP_COUNT] = {[STEP_PLANTS] = DIET_PLANT,
                                           [STEP_GRAZERS] = DIET_HERBIVORE,
                                           [STEP_HUNTERS] = DIET_CARNIVORE};
    const bool is_in_hand =
        prompt == (Prompt)STEP_WATER
            ? game->active.tool == TOOL_WATER
            : held != NULL && (prompt == PROMPT_DROP || held->diet == DIETS[prompt]);
    return message_format("%s", _(is_in_hand ? TO_USE[prompt] : TO_TAKE[prompt]));
}
