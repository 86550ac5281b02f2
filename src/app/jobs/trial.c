#include "app/jobs/summary.h"

#include "app/jobs/contest.h"
#include "app/jobs/energy_report.h"
#include "app/jobs/report.h"
#include "sim/rules/anatomy.h"
#include "sim/turn/brain_log.h"
#include "sim/turn/turn.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    ADULT_TICKS = 500,    /* that it has to breed in, once it could have grown up */
    EXTRA_TICKS = 500,    /* at most, for a child that is on its way by then */
    CHILDHOOD_TICKS = 20, /* that the first child is watched for */
    LEAST_FAILURES = 20,  /* of one kind, to be worth a warning */
};

typedef struct {
    const char *path;
    World *world;
    int32_t species;
    bool has_moved, has_eaten, has_grown_up;
    bool is_expecting;                               /* in the last tick */
    int64_t orders[ORDER_KIND_COUNT][REFUSAL_COUNT]; /* stops aside */
    int64_t results[RESULT_KIND_COUNT];
    int64_t adult_turns[REFUSAL_COUNT]; /* by the answer that an order to breed would get */
    EnergyReport energy;
} Trial;

static void count_entry(Trial *trial, const BrainLogOrder *entry) {
    if (entry->result != RESULT_NONE) {
        trial->results[entry->result]++;
    } else if (entry->kind != ORDER_MOVE || entry->speed != 0 || entry->refusal != ACCEPTED) {
        trial->orders[entry->kind][entry->refusal]++;
    }
}

static void observe(Trial *trial, const Body *body) {
    energy_report_note(&trial->energy, trial->world, body);
    const Ledger *ledger = world_ledger(trial->world, body);
    trial->has_moved = trial->has_moved || ledger->totals[ACCOUNT_MOVING] > 0;
    trial->has_eaten = trial->has_eaten || ledger->totals[ACCOUNT_EATING] > 0;
    trial->has_grown_up = trial->has_grown_up || body_is_adult(body);
    if (body_is_adult(body) && body_is_alive(body)) {
        trial->is_expecting = trial->is_expecting || body->incubation >= 0;
        trial->adult_turns[breeding_refusal(trial->world, body)]++;
    }
    const BrainLog *brain_log = world_brain_log(trial->world, body);
    if (brain_log == NULL) {
        return;
    }
    for (int64_t n = brain_log_ring_start(brain_log->order_count); n < brain_log->order_count;
         n++) {
        const BrainLogOrder *order = &brain_log->orders[n % BRAIN_LOG_RING];
        if (order->tick == world_tick(trial->world)) {
            count_entry(trial, order);
        }
    }
}

static const Census *census_of(const Trial *trial) {
    return world_census(trial->world, trial->species);
}

static bool awaits_first_child(const Trial *trial) {
    return trial->is_expecting && census_of(trial)->born + census_of(trial)->dormant == 0;
}

static void play(Trial *trial, const Body *adult) {
    World *world = trial->world;
    world_watch(world, NOBODY, trial->species);
    int64_t end = body_lifespan(adult) / 2 + ADULT_TICKS;
    while (world_tick(world) < end + (awaits_first_child(trial) ? EXTRA_TICKS : 0) &&
           census_of(trial)->alive > 0) {
        const bool was_childless = census_of(trial)->born == 0;
        world_step(world);
        trial->is_expecting = false;
        for (int32_t i = 0; i < world_body_count(world); i++) {
            if (world_body(world, i)->species == trial->species) {
                observe(trial, world_body(world, i));
            }
        }
        if (was_childless && census_of(trial)->born > 0) {
            end = world_tick(world) + CHILDHOOD_TICKS;
        }
    }
}

#define warn(trial, ...) \
    fprintf(stderr, _("%s: warning: %s\n"), (trial)->path, message_format(__VA_ARGS__).text)

static int32_t index_of_most(const int64_t *counts, int32_t count) {
    int32_t most = 0;
    for (int32_t i = 1; i < count; i++) {
        most = counts[i] > counts[most] ? i : most;
    }
    return most;
}

static void warn_of_refusals(const Trial *trial) {
    for (int32_t kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        const int64_t *counts = trial->orders[kind];
        const int32_t reason = index_of_most(counts, REFUSAL_COUNT);
        const bool had_a_chance = kind != ORDER_BREED || trial->has_grown_up;
        if (had_a_chance && counts[ACCEPTED] == 0 && counts[reason] >= LEAST_FAILURES) {
            /* Translators: the name of an order, such as "eat"; a count of 20 or more; a reason. */
            warn(trial, _("every order to %s was refused, %" PRId64 " times as \"%s\""),
                 _(ORDER_VERBS[kind]), counts[reason], _(REFUSAL_REASONS[reason]));
        } else if (counts[REFUSED_TOO_FAST] + counts[REFUSED_TOO_SLOW] >= LEAST_FAILURES) {
            warn(trial, _("%" PRId64 " orders to move were refused for their speed"),
                 counts[REFUSED_TOO_FAST] + counts[REFUSED_TOO_SLOW]);
        }
    }
}

static void warn_of_walking(const Trial *trial) {
    const int64_t moves = trial->orders[ORDER_MOVE][ACCEPTED];
    const int64_t blocks = trial->results[RESULT_BLOCKED];
    const bool lives_by_web = trial->orders[ORDER_SPIN_WEB][ACCEPTED] > 0 && trial->has_eaten;
    if (!trial->has_moved && !lives_by_web) {
        warn(trial, _("it never moves"));
    }
    if (blocks >= LEAST_FAILURES && 2 * blocks > moves) {
        warn(trial,
             _("%" PRId64 " of its %" PRId64 " moves were blocked: a walk ends on touching a body, "
               "at a gap of 0, and only me:go_to steers around things"),
             blocks, moves);
    }
}

static void warn_of_feeding(const Trial *trial) {
    const Species *species = world_species(trial->world, trial->species);
    const bool is_carnivore = species->diet == DIET_CARNIVORE;
    if (trial->results[RESULT_MISSED] >= LEAST_FAILURES && trial->results[RESULT_WOUNDED] == 0) {
        warn(trial, _("every attack missed: a body is in reach when its gap is at most 1"));
    }
    if (is_carnivore && species->habit != HABIT_SCAVENGE &&
        trial->orders[ORDER_ATTACK][ACCEPTED] == 0) {
        warn(trial, _("it never attacks: me:chase() hunts what is in me.prey"));
    }
    if (!trial->has_eaten && species->lifestyle == LIFESTYLE_DECOMPOSER) {
        warn(trial, _("it never eats: me:forage() does, or me:eat_litter() where there is some"));
    } else if (!trial->has_eaten) {
        warn(trial,
             is_carnivore
                 ? _("it never eats: me:forage() does, or me:eat(body) on a corpse whose gap is 0")
                 : _("it never eats: me:forage() does, or me:eat(body) on a plant whose gap is 0"));
    }
}

static void warn_of_childlessness(const Trial *trial) {
    const Species *species = world_species(trial->world, trial->species);
    const int64_t *turns = trial->adult_turns;
    const int32_t reason = index_of_most(turns, REFUSAL_COUNT);
    if (!trial->has_grown_up) {
        warn(trial, _("it never grows up, which takes being well fed"));
    } else if (reason == ACCEPTED || turns[ACCEPTED] >= LEAST_FAILURES) {
        warn(trial, _("it never breeds"));
    } else if (reason == REFUSED_ALREADY_BREEDING) {
        warn(trial, lifestyle_crosses_water(species->lifestyle)
                        ? _("it never gives birth, which takes staying well fed and being ashore")
                        : _("it never gives birth, which takes staying well fed while it breeds"));
    } else if (reason == REFUSED_CROWDED && species->lifestyle == LIFESTYLE_DECOMPOSER) {
        warn(trial, _("it never breeds: it is \"too crowded\" wherever there is little litter"));
    } else if (reason == REFUSED_CROWDED &&
               world_favorite(trial->world, trial->species) != SPECIES_UNKNOWN) {
        warn(trial, _("it never breeds: it is \"too crowded\" wherever there is little %s"),
             species->favorite);
    } else {
        /* Translators: a reason, such as "too crowded". */
        warn(trial, _("it never breeds: me.breed_refusal is most often \"%s\" for its adults"),
             _(REFUSAL_REASONS[reason]));
    }
}

static void warn_of_fate(const Trial *trial) {
    const Census *census = census_of(trial);
    if (census->alive == 0) {
        const int32_t cause = index_of_most(census->died, CAUSE_COUNT);
        warn(trial,
             census->dormant > 0 ? _("only its eggs remained by tick %" PRId64 " (%s: %" PRId64 ")")
                                 : _("it died out by tick %" PRId64 " (%s: %" PRId64 ")"),
             world_tick(trial->world), _(CAUSE_NAMES[cause]), census->died[cause]);
    } else if (census->born + census->dormant == 0) {
        warn_of_childlessness(trial);
    }
}

/* A flier or swimmer pays half for a tick at its top speed, and a snail for only so many pixels. */
static int32_t sprint_ticks(const Species *species, const Body *adult) {
    const int32_t ticks = body_sprint_ticks(adult);
    if (species->lifestyle == LIFESTYLE_SNAIL) {
        return ticks * body_top_speed(adult) / SNAIL_PACE;
    }
    return lifestyle_crosses_water(species->lifestyle) ? 2 * ticks : ticks;
}

static void judge(Trial *trial) {
    const Species *species = world_species(trial->world, trial->species);
    const Body adult = body_adult(species);
    energy_report_start(&trial->energy, trial->world, trial->species);
    play(trial, &adult);
    const Census *census = census_of(trial);
    printf(_("  trial: of %d newborns in \"%s\", %" PRId64 " alive and %" PRId64
             " born by tick %" PRId64 "\n"),
           WORLD_ADDED_FOUNDERS, CONTEST_SCENARIO, census->alive, census->born,
           world_tick(trial->world));
    if (census->dormant > 0) {
        printf(PLURAL("  %" PRId64 " egg has yet to hatch\n",
                      "  %" PRId64 " eggs have yet to hatch\n", census->dormant),
               census->dormant);
    }
    if (species->favorite[0] != '\0' &&
        world_favorite(trial->world, trial->species) == SPECIES_UNKNOWN) {
        printf(_("  \"%s\" lacks its favorite food, so it had no favorite there\n"),
               CONTEST_SCENARIO);
    }
    energy_report_print(&trial->energy, trial->world);
    energy_report_destroy(&trial->energy);
    report_faults(trial->world);
    const int32_t sprint = sprint_ticks(species, &adult);
    if (sprint < LEAST_SPRINT_TICKS) {
        warn(trial, _("it starves after %d ticks at top speed: move points from speed to energy"),
             sprint);
    }
    if (census->died[CAUSE_FAULT] == 0) { /* or these would only be symptoms */
        warn_of_refusals(trial);
        warn_of_walking(trial);
        warn_of_feeding(trial);
        warn_of_fate(trial);
    }
}

/* A plant has no brain to try, so this tells how much room it would find. */
static void judge_ground(const Trial *trial) {
    const World *world = trial->world;
    const Species *plant = world_species(world, trial->species);
    const Point size = world_space(world).size;
    int32_t sods = 0;
    int32_t suited = 0;
    for (Point at = sod_center((Point){0, 0}); at.y < size.y; at.y += SOD_SIZE) {
        for (at.x = SOD_SIZE / 2; at.x < size.x; at.x += SOD_SIZE) {
            if (world_terrain(world, at) == TERRAIN_SOIL) {
                sods++;
                suited += moisture_fit(&world->rules, plant, world_soil(world, at).moisture) > 0;
            }
        }
    }
    printf(_("  trial: in the usual weather, it can live on %d%% of the soil of \"%s\"\n"),
           (100 * suited + sods - 1) / int_max(1, sods), CONTEST_SCENARIO);
}

bool trial_run(const char *path, const char *assets, Error *error) {
    const WorldOptions options = {
        .assets = assets, .scenario = CONTEST_SCENARIO, .additions = &path, .addition_count = 1};
    Trial trial = {.path = path, .world = world_open(&options, error)};
    if (trial.world == NULL) {
        return false;
    }
    trial.species = world_species_count(trial.world) - 1;
    if (world_species(trial.world, trial.species)->diet == DIET_PLANT) {
        judge_ground(&trial);
    } else {
        judge(&trial);
    }
    const int64_t faults = census_of(&trial)->lost_turns;
    world_destroy(trial.world);
    return faults == 0 ||
           error_set(error,
                     PLURAL("%s: its brain lost %" PRId64 " turn to faults",
                            "%s: its brain lost %" PRId64 " turns to faults", faults),
                     path, faults);
}
