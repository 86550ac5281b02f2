#include "ui/control/possession.h"

#include "ui/control/camera_control.h"
#include "ui/control/player_input.h"
#include "ui/control/selection.h"
#include "ui/kit/layout.h"
#include "ui/model/action.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

static const double DYING_SECONDS = 3; /* for the player to release the keys */

static void slow_down(Game *game) {
    if (game->pace.speed > 1) {
        game_set_pace(game, game->pace.paused, 1);
    }
}

static void take_over(Game *game, BodyId id) {
    game_submit(game, (Command){.kind = COMMAND_TAKE_OVER, .body = id});
    if (id != NOBODY && game->frame->challenge.state != CHALLENGE_OPEN) {
        slow_down(game);
    }
}

bool possession_has_heir(const Game *game) {
    const Avatar *avatar = &game->frame->avatar;
    return avatar->heir.id != NOBODY && game->active.selected == avatar->id;
}

void possession_toggle(Game *game) {
    if (game_is_creature(game)) {
        take_over(game, NOBODY);
    } else if (possession_has_heir(game)) {
        take_over(game, game->frame->avatar.heir.id);
    } else if (game->active.selected != NOBODY) {
        take_over(game, game->active.selected);
    } else {
        game_take_tool(game, TOOL_LOOK);
        notice_post(game, false, _("Pick an animal first, to be it"));
    }
}

static Message explain(const Rules *rules, const Body *self, PlayerAction player_action,
                       Refusal refusal) {
    static const char *const REASONS[REFUSAL_COUNT] = {
        [REFUSED_NO_TARGET] = N_("no foe in sight"),
        [REFUSED_FULL] = N_("you are full"),
        [REFUSED_UNPROVOKED] = N_("if hungry, or to hit back"),
        [REFUSED_NOT_TOUCHING] = N_("no foe in reach"),
        [REFUSED_NOT_ADULT] = N_("you are not grown up"),
        [REFUSED_NOT_FED] = N_("you are too hungry"),
        [REFUSED_CROWDED] = N_("too many of your kind"),
        [REFUSED_NO_LITTER] = N_("no litter here"),
        [REFUSED_TOO_FEW_PREY] = N_("too little prey here"),
    };
    if (refusal == REFUSED_TOO_SOON) {
        /* Translators: a time, such as 0:42. */
        return message_format(_("not for another %s"),
                              phrase_duration(self->breed_wait + TICKS_PER_SECOND - 1).text);
    }
    if (refusal == REFUSED_ALREADY_BREEDING) {
        /* Translators: both are about an unborn young. */
        return message_format(body_is_fed(self) ? _("%d%% grown") : _("%d%% grown: eat more"),
                              body_percent_incubated(self));
    }
    const char *reason = REASONS[refusal] != NULL ? REASONS[refusal] : REFUSAL_REASONS[refusal];
    if (player_action == PLAYER_ACTION_ATTACK && !rules->hungry_attacks &&
        (refusal == REFUSED_UNPROVOKED || refusal == REFUSED_BY_RULES)) {
        reason = N_("only to hit back");
    } else if (refusal == REFUSED_NO_TARGET && player_action == PLAYER_ACTION_EAT) {
        reason = self->diet == DIET_CARNIVORE ? N_("no corpse in sight") : N_("no food in sight");
    }
    return message_format("%s", _(reason));
}

ActionPreview possession_preview(const Frame *frame, PlayerAction player_action) {
    const PlayerTargets *targets = &frame->avatar.targets;
    const TargetCheck checks[] = {targets->eat,
                                  targets->attack,
                                  targets->breed,
                                  {NOBODY, frame->rules.crouch ? ACCEPTED : REFUSED_BY_RULES}};
    const TargetCheck check = checks[player_action];
    const Body *target = player_targets_find(targets, check.target);
    if (breeding_check_blames_food(&frame->rules, &targets->bodies[0],
                                   (BreedingCheck){check.refusal, targets->neighbors})) {
        return (ActionPreview){false, message_format(_("too little food here"))};
    }
    if (check.refusal != ACCEPTED) {
        return (ActionPreview){
            false, explain(&frame->rules, &targets->bodies[0], player_action, check.refusal)};
    }
    if (target == NULL) {
        const char *const details[] = {_("litter"), _("spin a web"), _("ready"),
                                       _("slow, but hard to see")};
        return (ActionPreview){true, message_format("%s", details[player_action])};
    }
    const char *name = frame->species.items[target->species].name;
    return (ActionPreview){true, message_format(body_is_alive(target) ? "%s" : _("dead %s"), name)};
}

/* The list of controls has no room for the figures. */
static void refuse(Game *game, PlayerAction player_action, const char *reason) {
    static const char *const REFUSALS[] = {N_("Cannot eat: %s"), N_("Cannot attack: %s"),
                                           N_("Cannot breed: %s"), N_("Cannot crouch: %s")};
    const PlayerTargets *targets = &game->frame->avatar.targets;
    const BreedingCheck check = {targets->breed.refusal, targets->neighbors};
    if (player_action == PLAYER_ACTION_BREED && breeding_check_blames_neighbors(check)) {
        const BreedingPhrase phrase = phrase_breeding(game->frame, &targets->bodies[0], check);
        const char *crowd = _("Too many of your own kind here");
        const bool is_crowded =
            check.refusal == REFUSED_CROWDED &&
            !breeding_check_blames_food(&game->frame->rules, &targets->bodies[0], check);
        notice_post(game, true, "%s  ·  %s", is_crowded ? crowd : phrase.sentence.text,
                    phrase.detail.text);
    } else {
        notice_post(game, true, _(REFUSALS[player_action]), reason);
    }
    journal_note(game, "cannot", reason);
}

/* A button that is held may yet find its chance. */
void possession_do(Game *game, PlayerAction player_action, InputId input) {
    if (!game_is_creature(game)) {
        return;
    }
    const ActionPreview preview = possession_preview(game->frame, player_action);
    if (preview.is_possible) {
        game->notice.until = 0;
    } else {
        refuse(game, player_action, preview.detail.text);
    }
    if (player_action == PLAYER_ACTION_EAT || player_action == PLAYER_ACTION_ATTACK) {
        player_input_hold(
            game, player_action == PLAYER_ACTION_EAT ? HELD_CONTROL_EAT : HELD_CONTROL_ATTACK,
            input, preview.is_possible);
    } else if (preview.is_possible) {
        player_input_tap(game,
                         player_action == PLAYER_ACTION_BREED ? CONTROL_BREED : CONTROL_CROUCH);
    }
}

/* A narrow window has no room for the list of controls. */
static void announce_controls(Game *game) {
    const Layout layout = layout_of(game);
    game->notice.until = 0;
    if (layout.uncovered.max.x >= layout.free.max.x) {
        notice_post(game, false, _("Walk: %s  ·  Eat: %s  ·  Attack: %s  ·  Breed: %s"),
                    action_prompt(game, "walk").text, action_prompt(game, "eat").text,
                    action_prompt(game, "attack").text, action_prompt(game, "breed").text);
    }
}

static void begin_possession(Game *game) {
    const PlayerTargets *targets = &game->frame->avatar.targets;
    game_take_tool(game, TOOL_LOOK);
    selection_set(game, game->frame->avatar.id);
    game->active.follows = true;
    game->active.shows_mind = false;
    camera_control_frame(game, (2 * (targets->reach + MAX_CELL_RADIUS) + 1) * CELL_SIZE);
    game->active.possession.awaits_play = true;
    if (game->pace.paused) {
        /* Translators: a species, then a key. */
        notice_post(game, false, _("You are this %s  ·  %s plays on"),
                    game->frame->species.items[targets->bodies[0].species].name,
                    action_prompt(game, "pause").text);
    }
    journal_event(game, "possessed");
}

static void die(Game *game) {
    const Avatar *avatar = &game->frame->avatar;
    game->active.possession.dying_until = game->now + DYING_SECONDS;
    if (avatar->heir.id == NOBODY) {
        const Body *self = &game->active.inspected.body;
        const bool has_eggs = self->id == avatar->id && self->species < game->frame->census.count &&
                              game->frame->census.items[self->species].dormant > 0;
        notice_post(game, true,
                    has_eggs ? _("You died, and only eggs remain of your kind")
                             : _("You died, the last of your kind"));
    } else {
        if (game->frame->tick >= game->frame->span.last_tick) { /* or the offer would flash by */
            slow_down(game);
        }
        notice_post(game, true,
                    avatar->is_heir_its_young
                        ? _("You died  ·  %s to live on as one of your young")
                        : _("You died  ·  %s to live on as the nearest of your kind"),
                    action_prompt(game, "possess").text);
    }
    journal_note(game, "died",
                 avatar->is_heir_its_young ? VERBATIM("with young") : VERBATIM("without young"));
}

static void follow_change(Game *game, Possession before) {
    const Avatar *avatar = &game->frame->avatar;
    game->active.player_input.is_synced = false;
    if (avatar->is_alive) {
        begin_possession(game);
    } else if (avatar->id == NOBODY && before.is_alive) {
        journal_event(game, "unpossessed");
    } else if (avatar->id != NOBODY) {
        selection_set(game, avatar->id);
        die(game);
    }
}

static void gamepad_rumble(const Game *game) {
    enum { STRENGTH = 0x6000, MILLISECONDS = 120 };
    if (game->gamepad.is_in_use) {
        SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(game->gamepad.id), STRENGTH,
                                 STRENGTH, MILLISECONDS);
    }
}

/* The animal cannot see its egg, so its young would seem to be lost. */
static void announce_egg(Game *game, int64_t after_tick) {
    const Story *story = &game->frame->story;
    for (int32_t i = 0; i < story->count && story->items[i].tick > after_tick; i++) {
        if (story->items[i].kind == WORLD_EVENT_LAYING &&
            story->items[i].body == game->frame->avatar.id) {
            notice_post(game, false,
                        _("You laid an egg  ·  It will hatch when none of your kind is near"));
            journal_event(game, "laid");
            return;
        }
    }
}

void possession_update(Game *game) {
    const Avatar *avatar = &game->frame->avatar;
    Possession *possession = &game->active.possession;
    const Possession before = *possession;
    possession->id = avatar->id;
    possession->is_alive = avatar->is_alive;
    possession->tick = game->frame->tick;
    possession->wounds = avatar->is_alive ? avatar->targets.bodies[0].wounds : 0;
    if (possession->id != before.id || possession->is_alive != before.is_alive) {
        follow_change(game, before);
    } else if (possession->wounds > before.wounds && !game->pace.paused) {
        gamepad_rumble(game);
    }
    if (avatar->is_alive && possession->id == before.id) {
        announce_egg(game, before.tick);
    }
    if (avatar->is_alive && possession->awaits_play && !game->pace.paused) {
        possession->awaits_play = false;
        announce_controls(game);
    }
    if (avatar->is_alive) {
        selection_set(game, avatar->id);
        game->active.is_watching = game->active.seeks_next = false;
    }
}
