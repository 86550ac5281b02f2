#include "app/jobs/report.h"

#include "app/cli/json.h"
#include "app/cli/table.h"
#include "sim/core/faults.h"
#include "sim/core/state.h"
#include "store/chunk_store.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* A reload may give a species another diet than its living bodies have. */
static int64_t count_alive(const World *world, Diet diet) {
    int64_t alive = 0;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        alive += body->state == BODY_ALIVE && body->diet == diet;
    }
    return alive;
}

static void print_species(const World *world) {
    static const char *const HEADINGS[] = {N_("species"), N_("diet"), N_("alive"), N_("born")};
    char columns[COUNT_OF(HEADINGS) + CAUSE_COUNT + 2] = "<<";
    for (int32_t i = 2; i < COUNT_OF(columns) - 1; i++) {
        columns[i] = '>';
    }
    Table table = {.columns = columns};
    table_add_headings(&table, HEADINGS, COUNT_OF(HEADINGS));
    table_add_headings(&table, CAUSE_NAMES, CAUSE_COUNT);
    table_add_text(&table, _("dormant"));
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const Census *census = world_census(world, i);
        table_add_text(&table, world_species(world, i)->name);
        table_add_text(&table, _(DIET_NAMES[world_species(world, i)->diet]));
        table_add(&table, "%" PRId64, census->alive);
        table_add(&table, "%" PRId64, census->born);
        for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
            table_add(&table, "%" PRId64, census->died[cause]);
        }
        table_add(&table, "%" PRId64, census->dormant);
    }
    table_print(&table);
}

static double mean(int64_t total, int64_t count) {
    return count > 0 ? (double)total / (double)count : NAN;
}

static void add_score(Table *table, const Species *species, const Score *score) {
    table_add_text(table, species->name);
    table_add_text(table, AVOID_NAMES[species->avoid]);
    table_add(table, "%" PRId64, score->runs);
    table_add(table, "%" PRId64, score->arrivals);
    table_add_real(table, 1, mean(score->ticks, score->arrivals));
    table_add_real(table, 1, mean(score->bumps, score->runs));
    table_add_real(table, 1, mean(score->energy, score->runs));
}

/* Prints nothing until a run has ended. */
static void print_scoreboard(const World *world) {
    static const char *const HEADINGS[] = {N_("species"),   N_("avoid"),         N_("runs"),
                                           N_("arrivals"),  N_("ticks/arrival"), N_("bumps/run"),
                                           N_("energy/run")};
    Table table = {.columns = "<<>>>>>"};
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const Score *score = &world_census(world, i)->race;
        if (score->runs == 0) {
            continue;
        }
        if (table.cells.count == 0) {
            putchar('\n');
            table_add_headings(&table, HEADINGS, COUNT_OF(HEADINGS));
        }
        add_score(&table, world_species(world, i), score);
    }
    table_print(&table);
}

/* Only those parts that the rules let change. */
static void print_sky(const World *world) {
    const Rules *rules = &world->rules;
    const Sky sky = world_sky(world);
    const Message day = message_format(_("day %" PRId64), sky.day);
    const char *const parts[] = {
        rules->day_length > 0 ? day.text : NULL,
        rules->year_length > 0 ? _(SEASON_NAMES[sky.season]) : NULL,
        rules->rain > 0 || rules->moisture ? _(WEATHER_NAMES[sky.weather]) : NULL,
    };
    int32_t printed = 0;
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i] != NULL) {
            printf(printed++ > 0 ? ", %s" : "%s", parts[i]);
        }
    }
    if (printed > 0) {
        putchar('\n');
    }
}

void report_print_table(const World *world, const char *name, Effort effort) {
    printf(_("%s at tick %" PRId64 ": seed %" PRIu64 ", hash %016" PRIx64 ", %.2f s\n"), name,
           world_tick(world), world_seed(world), world_hash(world), effort.seconds);
    print_sky(world);
    putchar('\n');
    print_species(world);
    printf(_("\nplants %" PRId64 ", herbivores %" PRId64 ", carnivores %" PRId64 ", corpses %d\n"),
           count_alive(world, DIET_PLANT), count_alive(world, DIET_HERBIVORE),
           count_alive(world, DIET_CARNIVORE), world_corpse_count(world));
    if (world_awake_area(world).is_endless) {
        ChunkStatus chunks;
        chunk_store_status(world, &chunks);
        printf(_("in the %d chunks that are awake; %d sleep\n"), chunks.awake_count,
               chunks.asleep_count);
    }
    print_scoreboard(world);
    challenge_print_state(world);
}

static void add_race(cJSON *race, const Species *species, const Score *score) {
    json_add_text(race, "avoid", AVOID_NAMES[species->avoid]);
    json_add_integer(race, "runs", score->runs);
    json_add_integer(race, "arrivals", score->arrivals);
    json_add_real(race, "mean_ticks", mean(score->ticks, score->arrivals));
    json_add_real(race, "mean_bumps", mean(score->bumps, score->runs));
    json_add_real(race, "mean_energy", mean(score->energy, score->runs));
}

static void add_species(cJSON *object, const Species *species, const Census *census) {
    json_add_text(object, "name", species->name);
    json_add_text(object, "diet", DIET_NAMES[species->diet]);
    json_add_integer(object, "alive", census->alive);
    json_add_integer(object, "born", census->born);
    cJSON *died = json_add_object(object, "died");
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        json_add_integer(died, CAUSE_NAMES[cause], census->died[cause]);
    }
    json_add_integer(object, "lost_turns", census->lost_turns);
    json_add_integer(object, "dormant", census->dormant);
    if (census->race.runs > 0) {
        add_race(json_add_object(object, "race"), species, &census->race);
    }
}

void report_faults(const World *world) {
    fflush(stdout);
    int32_t count = 0;
    const FaultReport *faults = world_faults(world, &count);
    for (int32_t i = 0; i < count; i++) {
        fprintf(stderr,
                PLURAL("%s (%s, %" PRId64 " time, first at tick %" PRId64 ")\n",
                       "%s (%s, %" PRId64 " times, first at tick %" PRId64 ")\n", faults[i].count),
                faults[i].text.message, world_species(world, faults[i].species)->name,
                faults[i].count, faults[i].first_tick);
        const char *traceback = faults[i].traceback.text;
        for (Error line; traceback_next_line(&traceback, &line);) {
            fprintf(stderr, "    %s\n", line.message);
        }
    }
}

cJSON *report_json(const World *world, Effort effort) {
    cJSON *object = json_create();
    json_add_integer(object, "tick", world_tick(world));
    json_add_integer(object, "seed", (int64_t)world_seed(world));
    json_add_hash(object, "hash", world_hash(world));
    json_add_real(object, "seconds", effort.seconds);
    json_add_integer(object, "organism_ticks", effort.organism_ticks);
    json_add_integer(object, "plants", count_alive(world, DIET_PLANT));
    json_add_integer(object, "herbivores", count_alive(world, DIET_HERBIVORE));
    json_add_integer(object, "carnivores", count_alive(world, DIET_CARNIVORE));
    json_add_integer(object, "corpses", world_corpse_count(world));
    ChunkStatus chunks;
    chunk_store_status(world, &chunks);
    json_add_integer(object, "chunks_awake", chunks.awake_count);
    json_add_integer(object, "chunks_asleep", chunks.asleep_count);
    const Sky sky = world_sky(world);
    json_add_integer(object, "day", sky.day);
    json_add_text(object, "season", SEASON_NAMES[sky.season]);
    json_add_text(object, "weather", WEATHER_NAMES[sky.weather]);
    cJSON *list = json_add_list(object, "species");
    for (int32_t i = 0; i < world_species_count(world); i++) {
        add_species(json_append_object(list), world_species(world, i), world_census(world, i));
    }
    challenge_add_json(object, world);
    return object;
}
