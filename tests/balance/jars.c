/* The planted jar left to itself, and the empty one stocked by its prompts: a row for each seed. */
#include "balance/balance.h"
#include "runner/pacer.h"
#include "support/jar_builder.h"
#include "support/vigil.h"

#include <inttypes.h>
#include <stdio.h>

enum { HOUR = 3600 * TICKS_PER_SECOND, WEEK_TICKS = 3000000, WEEK_SEEDS = 5 };

typedef struct {
    int64_t sums[DIET_COUNT]; /* of the living, over the ticks */
    int64_t whole_ticks;      /* with all three diets alive */
    int64_t longest_gap;      /* ticks on end without */
    int32_t alive, extant;    /* species at the end; the second counts eggs and seeds too */
    bool has_lasted;
} Row;

typedef struct {
    Trial trial;
    bool is_built;
    Row rows[TRIAL_MOST_SEEDS];
} Table;

static void fill_row(void *context, int32_t run) {
    Table *table = context;
    Row *row = &table->rows[run];
    World *world = trial_open(&table->trial, table->is_built ? "empty-jar" : "jar", run, NULL, 0);
    if (table->is_built) {
        jar_build(world);
    }
    for (int64_t tick = 0, gap = 0; tick < table->trial.ticks; tick++) {
        world_step(world);
        for (Diet diet = 0; diet < DIET_COUNT; diet++) {
            row->sums[diet] += diet_alive(world, diet);
        }
        row->has_lasted = diets_alive(world) == DIET_COUNT;
        row->whole_ticks += row->has_lasted;
        gap = row->has_lasted ? 0 : gap + 1;
        row->longest_gap = gap > row->longest_gap ? gap : row->longest_gap;
    }
    row->alive = species_alive(world);
    for (int32_t i = 0; i < world_species_count(world); i++) {
        row->extant += world_census(world, i)->alive + world_census(world, i)->dormant > 0;
    }
    world_destroy(world);
}

/* True if so many tenths of the seeds end with all three diets alive. */
static bool print_table(Trial trial, bool is_built, int32_t tenths) {
    Table table = {.trial = trial, .is_built = is_built};
    trial_play(trial.seeds, fill_row, &table);
    puts("| Seed | Lasts | Plants | Grazers | Hunters | Whole | Longest gap | Species | With eggs "
         "|\n"
         "|---|---|---|---|---|---|---|---|---|");
    int32_t lasted = 0;
    for (int32_t run = 0; run < trial.seeds; run++) {
        const Row *row = &table.rows[run];
        printf("| %" PRIu64 " | %s ", trial.first_seed + (uint64_t)run,
               row->has_lasted ? "yes" : "no");
        for (Diet diet = 0; diet < DIET_COUNT; diet++) {
            printf("| %.0f ", (double)row->sums[diet] / (double)trial.ticks);
        }
        printf("| %.1f%% | %" PRId64 " | %d | %d |\n",
               100 * (double)row->whole_ticks / (double)trial.ticks, row->longest_gap, row->alive,
               row->extant);
        lasted += row->has_lasted;
    }
    return 10 * lasted >= tenths * trial.seeds;
}

bool print_jar(Trial trial) {
    return print_table(trial, false, 9);
}

bool print_week(Trial trial) {
    trial.ticks *= WEEK_TICKS / USUAL_TICKS;
    trial.seeds = trial.seeds < WEEK_SEEDS ? trial.seeds : WEEK_SEEDS;
    return print_table(trial, false, 8);
}

bool print_prompts(Trial trial) {
    return print_table(at_most(trial, HOUR), true, 8);
}
