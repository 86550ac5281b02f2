#include "ui/link/world_link.h"

#include "base/utf8.h"
#include "platform/thread.h"
#include "sim/core/bodies.h"
#include "ui/control/saver.h"
#include "ui/control/selection.h"
#include "ui/link/link_notices.h"
#include "ui/model/action.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/past/family_phrases.h"

typedef struct {
    CommandResult result;
    uint64_t traveler; /* as in its passport */
    bool is_homecoming;
} Result;

typedef ARRAY(Result) Results;

/* The last animal that was sent by hand. */
typedef struct {
    Message title;
    BodyId body;       /* until it has left */
    uint64_t traveler; /* from then on */
    double told_until; /* of the notice that it is on its way */
} Sending;

struct WorldLink {
    Link *link;
    Playback *playback; /* the runner thread's own */

    Mutex lock;           /* for these three, which that thread shares */
    bool is_held;         /* it is not served, and so does not connect, until the world is saved */
    const char *obstacle; /* as link_obstacle last gave it */
    Results results;      /* of the link's commands that took effect */

    LinkStatus status;
    LinkNotices notices;
    Limits limits;
    Error last_problem;
    int64_t readings; /* the registry's, when the link was last told of its species */
    Sending sending;
};

/* ---- On the runner's thread */

static Outcome apply(void *context, const Command *command) {
    WorldLink *link = context;
    const World *world = playback_world(link->playback);
    CommandResult result = {world_tick(world), .command = *command};
    const Body *leaver = command->kind == COMMAND_DEPART ? bodies_find(world, command->body) : NULL;
    if (leaver != NULL) {
        result.command.species = *world_species(world, leaver->species);
    }
    result.command.species.brain = (Brain){0};
    result.command.journey = NULL;
    utf8_copy(result.command.name, sizeof result.command.name, command->journey->world);
    result.outcome = playback_apply(link->playback, command, false);
    if (result.outcome.verdict == VERDICT_DONE) {
        const Journey *journey = command->journey;
        const Result done = {result, journey->traveler.passport.traveler, journey->is_homecoming};
        mutex_lock(&link->lock);
        ARRAY_PUSH(&link->results, done);
        mutex_unlock(&link->lock);
    }
    return result.outcome;
}

static bool serve(void *context, Playback *playback) {
    WorldLink *link = context;
    World *world = playback_world(playback);
    const char *obstacle = link_obstacle(world);
    mutex_lock(&link->lock);
    link->obstacle = obstacle;
    const bool is_held = link->is_held;
    mutex_unlock(&link->lock);
    link->playback = playback;
    const LinkedWorld linked = {world, playback_is_in_past(playback), apply, link};
    return !is_held && link_serve(link->link, &linked);
}

static void add_to_save(void *context, Save *save) {
    const WorldLink *link = context;
    link_save(link->link, save);
}

static void wake(void *context) {
    runner_wake(context);
}

/* ---- On the window's */

WorldLink *world_link_create(const Game *game, const LoadedWorld *loaded_world) {
    const Opening *opening = &loaded_world->opening;
    WorldLink *link = memory_allocate(1, sizeof *link);
    mutex_init(&link->lock);
    link->link = link_create(&opening->save, loaded_world->setup.options.scenario,
                             game->active.saver.identity.world);
    link->obstacle = link_obstacle(game->active.world);
    link->limits = opening->limits;
    link_status(link->link, &link->status);
    return link;
}

RunnerHook world_link_hook(WorldLink *link) {
    return (RunnerHook){serve, add_to_save, link};
}

void world_link_stop(WorldLink *link) {
    if (link != NULL) {
        link_stop(link->link);
    }
}

void world_link_destroy(WorldLink *link) {
    if (link != NULL) {
        link_destroy(link->link);
        link_status_destroy(&link->status);
        mutex_destroy(&link->lock);
        free(link->results.items);
    }
    free(link);
}

const LinkStatus *world_link_status(const Game *game) {
    static const LinkStatus NONE = {0};
    return game->active.link != NULL ? &game->active.link->status : &NONE;
}

const char *world_link_last_problem(const Game *game) {
    return game->active.link->last_problem.message;
}

const char *world_link_obstacle(const Game *game) {
    WorldLink *link = game->active.link;
    mutex_lock(&link->lock);
    const char *obstacle = link->obstacle;
    mutex_unlock(&link->lock);
    return obstacle == NULL && game->active.is_contest ? _("a contest cannot be linked") : obstacle;
}

static void set_held(Game *game, bool is_held) {
    WorldLink *link = game->active.link;
    mutex_lock(&link->lock);
    link->is_held = is_held;
    mutex_unlock(&link->lock);
    runner_wake(game->active.runner);
}

static void journal_status(const Game *game) {
    static const char *const STATES[] = {[LINK_OFF] = "off",
                                         [LINK_CONNECTING] = "connecting",
                                         [LINK_ONLINE] = "online",
                                         [LINK_LEAVING] = "leaving"};
    const LinkStatus *status = world_link_status(game);
    journal_note(game, "link_state",
                 message_format("state=%s peers=%d behind=%d", STATES[status->state],
                                status->peers.count, status->is_behind)
                     .text);
}

/* True if the sign on the screen has changed, or anything at all while a dialog is open. */
static bool read_status(Game *game) {
    WorldLink *link = game->active.link;
    LinkStatus *status = &link->status;
    const LinkState state = status->state;
    const int32_t peers = status->peers.count;
    const bool was_behind = status->is_behind;
    const bool had_problem = status->problem.message[0] != '\0';
    if (!link_status(link->link, status)) {
        return false;
    }
    const bool has_problem = status->problem.message[0] != '\0';
    if (has_problem || status->state == LINK_ONLINE) {
        link->last_problem = status->problem;
    }
    const bool is_news =
        state != status->state || peers != status->peers.count || was_behind != status->is_behind;
    if (is_news) {
        journal_status(game);
    }
    link_notices_read(&link->notices, game, status);
    if (state != LINK_OFF && status->state == LINK_OFF && status->totals.connections > 0) {
        link_notices_add(&link->notices, game,
                         (LinkNotice){false, message_format(_("This world has left the room"))});
    }
    return is_news || had_problem != has_problem || game->dialog != NULL;
}

static void tell_of_sending(Game *game, const Result *done) {
    WorldLink *link = game->active.link;
    Sending *sending = &link->sending;
    const Command *command = &done->result.command;
    if (command->kind == COMMAND_DEPART && sending->body != NOBODY &&
        command->body == sending->body) {
        /* Translators: an animal, then a world. */
        notice_post(game, false, _("%s is on its way to %s"), sending->title.text, command->name);
        *sending = (Sending){sending->title, NOBODY, done->traveler, game->notice.until};
    } else if (command->kind == COMMAND_ARRIVE && done->traveler == sending->traveler) {
        sending->traveler = 0;
        if (game->notice.until == sending->told_until) {
            game->notice.until = 0;
        }
        if (done->is_homecoming) {
            const Message text =
                message_format(_("%s came home: nobody took it"), sending->title.text);
            link_notices_add(&link->notices, game, (LinkNotice){false, text});
        }
    }
}

static bool read_results(Game *game) {
    WorldLink *link = game->active.link;
    mutex_lock(&link->lock);
    const Results results = link->results;
    link->results = (Results){0};
    mutex_unlock(&link->lock);
    for (int32_t i = 0; i < results.count; i++) {
        journal_result(game, &results.items[i].result);
        tell_of_sending(game, &results.items[i]);
    }
    free(results.items);
    return results.count > 0;
}

/* It holds none of them. The caller frees the items. */
static SpeciesList list_own_species(Game *game) {
    const SpeciesRegistry *registry = &game->active.registry;
    SpeciesList own = {0};
    for (int32_t i = 0; i < registry->entries.count; i++) {
        if (!registry->entries.items[i].is_foreign) {
            ARRAY_PUSH(&own, registry->entries.items[i].species);
        }
    }
    game->active.link->readings = registry->readings;
    return own;
}

bool world_link_open(Game *game, LinkSettings settings, Error *error) {
    WorldLink *link = game->active.link;
    const char *obstacle = world_link_obstacle(game);
    if (obstacle != NULL) {
        return error_set(error, "%s", obstacle);
    }
    const SpeciesList own = list_own_species(game);
    settings.assets = game->assets;
    settings.own = own.items;
    settings.own_count = own.count;
    settings.limits = link->limits;
    settings.wake = wake;
    settings.context = game->active.runner;
    set_held(game, true);
    const bool ok = link_open(link->link, &settings, error);
    free(own.items);
    link->last_problem = (Error){""};
    if (ok) {
        saver_keep(game);
        read_status(game);
    }
    return ok;
}

void world_link_leave(Game *game) {
    WorldLink *link = game->active.link;
    if (world_link_is_on(game)) {
        link_leave(link->link);
        set_held(game, false);
        read_status(game);
    }
}

void world_link_leave_and_wait(Game *game) {
    enum { POLLING = 5 }; /* milliseconds */
    saver_pause_to_leave(game);
    world_link_leave(game);
    while (world_link_is_on(game)) {
        SDL_Delay(POLLING);
        read_status(game);
        read_results(game);
    }
}

bool world_link_can_send(const Game *game) {
    const InspectedBody *inspected = &game->active.inspected;
    return world_link_is_on(game) && selection_species(game) != NULL && !inspected->has_gone &&
           body_is_living_animal(&inspected->body);
}

Message world_link_phrase_selected(const Game *game) {
    const Species *species = selection_species(game);
    return species != NULL ? phrase_full_name(game->active.inspected.name, species)
                           : message_format(_("The animal"));
}

void world_link_send(Game *game, uint64_t peer) {
    WorldLink *link = game->active.link;
    if (!world_link_is_on(game)) {
        /* Translators: %s is a key. */
        notice_post(game, true, _("This world is not linked  ·  %s links it"),
                    action_keys_now(game, "link").text);
    } else if (game->active.selected == NOBODY) {
        notice_post(game, false, _("Select an animal to send"));
    } else {
        game->notice.until = 0; /* so that the answer need not wait */
        link->sending = (Sending){world_link_phrase_selected(game), .body = game->active.selected};
        link_send(link->link, link->sending.body, peer);
    }
}

void world_link_set_refusal(Game *game, const LinkRefusal *refusal, bool is_refused) {
    link_set_refusal(game->active.link->link, refusal, is_refused);
    journal_note(game, is_refused ? "link_refused" : "link_allowed", refusal->name);
    read_status(game);
}

static void follow_palette(Game *game) {
    WorldLink *link = game->active.link;
    if (link->readings != game->active.registry.readings) {
        const SpeciesList own = list_own_species(game);
        for (int32_t i = 0; i < own.count; i++) {
            link_add_own_species(link->link, &own.items[i]);
        }
        free(own.items);
    }
}

bool world_link_poll(Game *game) {
    WorldLink *link = game->active.link;
    bool has_changed = false;
    if (link->is_held && saver_is_idle(game)) {
        set_held(game, false);
    }
    if (world_link_is_on(game)) {
        follow_palette(game);
        has_changed = read_status(game);
        if (saver_is_idle(game) && game->loader == NULL && link_wants_save(link->link)) {
            saver_autosave_now(game);
        }
    }
    has_changed = read_results(game) || has_changed;
    return link_notices_show(&link->notices, game) || has_changed;
}
