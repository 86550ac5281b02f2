#include "app/jobs/watch.h"

#include "app/cli/assets.h"
#include "base/hash.h"
#include "base/message.h"
#include "base/words.h"
#include "script/brain/packed_value.h"
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "sim/past/lives.h"
#include "sim/rules/anatomy.h"

#include <inttypes.h>
#include <string.h>

static uint64_t hash_memory(const Bytes *memory) {
    return memory->size > 0 ? hash_bytes(0, bytes_data(memory), memory->size) : 0;
}

/* The youngest has the most life to show. */
static void follow_youngest(Watch *watch, const World *world) {
    const Body *youngest = NULL;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        const bool is_wanted =
            watch->wanted != NOBODY ? body->id == watch->wanted : body->species == watch->species;
        if (is_wanted && body_is_living_animal(body) &&
            (youngest == NULL || body->id > youngest->id)) {
            youngest = body;
        }
    }
    watch->body = youngest != NULL ? youngest->id : NOBODY;
    watch->ledger = youngest != NULL ? *world_ledger(world, youngest) : (Ledger){0};
    watch->memory_hash = 0;
    if (youngest != NULL) {
        watch->species = youngest->species;
        watch->census = *world_census(world, watch->species);
    }
}

/* The last, since an addition may be a second copy of a file. */
static int32_t find_by_file(const PathList *origins, const char *path) {
    for (int32_t i = origins->count - 1; i >= 0; i--) {
        if (path_same_file(origins->items[i].text, path)) {
            return i;
        }
    }
    return SPECIES_UNKNOWN;
}

typedef struct {
    const World *world;
    const PathList *origins;
    const char *assets;
    const char *names[WORLD_MAX_SPECIES];
} Roster;

/* WORDS_NONE if there is none. */
static int32_t find_species(const Roster *roster, const char *name) {
    Path asset;
    const char *path = assets_find_named(roster->assets, name, &asset) ? asset.text : name;
    const int32_t named = world_find_species(roster->world, name);
    const int32_t exact = named != SPECIES_UNKNOWN ? named : find_by_file(roster->origins, path);
    return exact != SPECIES_UNKNOWN
               ? exact
               : words_find(roster->names, world_species_count(roster->world), name);
}

static bool choose_by_id(Watch *watch, const World *world, BodyId id, Error *error) {
    const Body *body = bodies_find(world, id);
    watch->wanted = id;
    watch->species = WATCH_NO_SPECIES;
    return body == NULL || !body_is_plant(body) ||
           error_set(error, _("--watch: #%" PRIu32 " is a plant, and takes no turns"), id);
}

/* A species may have a number for its name, which then comes first. */
static bool choose_animals(Watch *watch, const Roster *roster, const char *name, Error *error) {
    const int32_t count = world_species_count(roster->world);
    watch->species = find_species(roster, name);
    if (watch->species != WORDS_NONE) {
        return world_species(roster->world, watch->species)->diet != DIET_PLANT ||
               error_set(error, _("--watch: \"%s\" is a plant, and takes no turns"),
                         roster->names[watch->species]);
    }
    int64_t id = 0;
    if (words_to_integer(name + (name[0] == '#'), 1, UINT32_MAX, &id)) {
        return choose_by_id(watch, roster->world, (BodyId)id, error);
    }
    error_set(error, _("--watch: this world has no species \"%s\""), name);
    return count > 0 &&
           error_set(error, "%s: %s", error->message, words_hint(roster->names, count, name).text);
}

/* Leaves it as it is if the text is empty. */
static bool read_tick(const char *text, int64_t *tick) {
    return text[0] == '\0' || words_to_integer(text, 0, INT64_MAX, tick);
}

static bool choose_ticks(Watch *watch, const World *world, const char *range, Error *error) {
    const char *dash = strchr(range, '-');
    const Message first = message_format("%.*s", (int)strcspn(range, "-"), range);
    if (range[0] == '\0' || !read_tick(first.text, &watch->first_tick) ||
        !read_tick(dash != NULL ? dash + 1 : range, &watch->last_tick) ||
        watch->first_tick > watch->last_tick) {
        return error_set(
            error, _("--watch: the ticks must be like @100-200, @100-, @-200 or @100, not \"@%s\""),
            range);
    }
    return watch->last_tick > world_tick(world) ||
           error_set(error, _("--watch: those ticks are over, as this world is at tick %" PRId64),
                     world_tick(world));
}

bool watch_start(Watch *watch, World *world, const PathList *origins, const char *assets,
                 const char *subject, FILE *stream, Error *error) {
    Roster roster = {world, origins, assets, {0}};
    for (int32_t i = 0; i < world_species_count(world); i++) {
        roster.names[i] = world_species(world, i)->name;
    }
    *watch = (Watch){.last_tick = INT64_MAX};
    const char *at = find_species(&roster, subject) == WORDS_NONE ? strrchr(subject, '@') : NULL;
    char *name = memory_or_exit(strdup(subject));
    name[at != NULL ? (size_t)(at - subject) : strlen(subject)] = '\0';
    const bool ok = choose_animals(watch, &roster, name, error) &&
                    (at == NULL || choose_ticks(watch, world, at + 1, error));
    free(name);
    if (ok) {
        watch->stream = stream;
        world_watch(world, watch->wanted, watch->species);
        follow_youngest(watch, world);
    }
    return ok;
}

static Message line_start(const Watch *watch, const World *world, BodyId body) {
    return message_format(_("tick %" PRId64 "  %s #%" PRIu32), world_tick(world),
                          world_species(world, watch->species)->name, body);
}

static void tell_lines(const Watch *watch, const World *world, const Body *body) {
    const BrainLog *brain_log = world_brain_log(world, body);
    for (int64_t n = brain_log_ring_start(brain_log->line_count); n < brain_log->line_count; n++) {
        const BrainLogLine *line = &brain_log->lines[n % BRAIN_LOG_RING];
        if (line->tick != world_tick(world) || (line->is_fault && body->id != watch->body)) {
            continue;
        }
        if (body->id != watch->body) {
            fputs(line_start(watch, world, body->id).text, watch->stream);
        }
        fprintf(watch->stream, line->is_fault ? _("  fault   %s") : _("  log     %s"), line->text);
        fprintf(watch->stream, line->dropped > 0 ? _(" (and %d more)\n") : "\n", line->dropped);
    }
}

static void tell_orders(const Watch *watch, const World *world, const BrainLog *brain_log) {
    for (int64_t n = brain_log_ring_start(brain_log->order_count); n < brain_log->order_count;
         n++) {
        const BrainLogOrder *order = &brain_log->orders[n % BRAIN_LOG_RING];
        if (order->tick == world_tick(world)) {
            fprintf(watch->stream,
                    order->result == RESULT_NONE ? _("  order   %s\n") : _("  result  %s\n"),
                    brain_log_phrase(order, world_species(world, 0)).text);
        }
    }
}

static void tell_memory(Watch *watch, const World *world, const Bytes *memory) {
    if (hash_memory(memory) != watch->memory_hash) {
        watch->memory_hash = hash_memory(memory);
        char text[4 * TURN_MAX_MEMORY];
        packed_value_describe(world, bytes_data(memory), memory->size, text, sizeof text);
        fprintf(watch->stream, _("  memory  %s\n"), text);
    }
}

static void tell_energy(const Watch *watch, const Ledger *before, const Ledger *after) {
    bool has_begun = false;
    for (Account account = 0; account < ACCOUNT_COUNT; account++) {
        const double amount = after->totals[account] - before->totals[account];
        if (amount > 0) {
            fprintf(watch->stream, "%s%+.2f %s", has_begun ? ", " : _("  energy  "),
                    account == ACCOUNT_EATING ? amount : -amount, _(ACCOUNT_NAMES[account]));
            has_begun = true;
        }
    }
    fputs(has_begun ? "\n" : "", watch->stream);
}

static void tell_turn(Watch *watch, const World *world, const Body *body) {
    /* Translators: this, "died" and "lives on" follow a tick and a creature's name. */
    fprintf(watch->stream, _("%s at (%d, %d), age %d, energy %.0f of %d, %s\n"),
            line_start(watch, world, body->id).text, body->position.x, body->position.y, body->age,
            body->energy, body_store(body), _(ACTIVITY_NAMES[body->activity]));
    if (world_brain_log(world, body) != NULL) {
        tell_lines(watch, world, body);
        tell_orders(watch, world, world_brain_log(world, body));
    }
    if (body_is_alive(body)) {
        tell_memory(watch, world, world_memory(world, body));
    }
    tell_energy(watch, &watch->ledger, world_ledger(world, body));
    watch->ledger = *world_ledger(world, body);
}

/* For one that has left no corpse. A fault is the likeliest cause, and is the last of them. */
static Cause latest_cause(const Watch *watch, const World *world) {
    Cause cause = CAUSE_COUNT - 1;
    while (cause > 0 &&
           world_census(world, watch->species)->died[cause] == watch->census.died[cause]) {
        cause--;
    }
    return cause;
}

static void tell_death(const Watch *watch, const World *world, const Body *corpse) {
    fprintf(watch->stream, _("%s died (%s). In its whole life:\n"),
            line_start(watch, world, watch->body).text,
            _(CAUSE_NAMES[corpse != NULL ? corpse->cause : latest_cause(watch, world)]));
    tell_energy(watch, &(Ledger){0}, &watch->ledger);
}

static void tell_departure(const Watch *watch, const World *world) {
    fprintf(watch->stream, _("%s left for another world. In its life here:\n"),
            line_start(watch, world, watch->body).text);
    tell_energy(watch, &(Ledger){0}, &watch->ledger);
}

static void tell_others(const Watch *watch, const World *world) {
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        if (body->species == watch->species && body->id != watch->body &&
            world_brain_log(world, body) != NULL) {
            tell_lines(watch, world, body);
        }
    }
}

static void tell_survival(const Watch *watch, const World *world) {
    if (watch->body != NOBODY) {
        fprintf(watch->stream, _("%s lives on. In its life so far:\n"),
                line_start(watch, world, watch->body).text);
        tell_energy(watch, &(Ledger){0}, &watch->ledger);
    }
}

static void tell_tick(Watch *watch, const World *world) {
    const Body *body = bodies_find(world, watch->body);
    watch->has_told = watch->has_told || watch->body != NOBODY;
    if (body != NULL) {
        tell_turn(watch, world, body);
    }
    if (watch->wanted == NOBODY) {
        tell_others(watch, world);
    }
    if (body != NULL && body_is_alive(body)) {
        watch->census = *world_census(world, watch->species);
        return;
    }
    const Life *life = lives_find(&world->past, watch->body);
    if (life != NULL && life_has_left(life)) {
        tell_departure(watch, world);
    } else if (watch->body != NOBODY) {
        tell_death(watch, world, body);
    }
    follow_youngest(watch, world);
}

void watch_tell(Watch *watch, const World *world) {
    const int64_t tick = world_tick(world);
    if (watch->stream == NULL || tick < watch->first_tick - 1 || tick > watch->last_tick) {
        return;
    }
    if (tick < watch->first_tick) {
        follow_youngest(watch, world);
        return;
    }
    tell_tick(watch, world);
    if (tick == watch->last_tick) {
        tell_survival(watch, world);
    }
}

void watch_finish(const Watch *watch, const World *world) {
    if (watch->stream == NULL) {
        return;
    }
    if (world_tick(world) < watch->first_tick) {
        fprintf(watch->stream,
                _("The run ended at tick %" PRId64 ", before the ticks to watch: raise --ticks.\n"),
                world_tick(world));
    } else if (!watch->has_told) {
        fputs(_("No such animal took a turn in the ticks that were watched.\n"), watch->stream);
    } else if (world_tick(world) < watch->last_tick) {
        tell_survival(watch, world);
    }
    fputc('\n', watch->stream);
}
