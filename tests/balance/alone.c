/* The meadow left to itself, and then meddled with: a row for each seed. */
#include "balance/balance.h"
#include "support/meddling.h"
#include "support/vigil.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { RECOVERY_SHARE = 10, LEAST_SPECIES = 12 };

static const char HEADINGS[] =
    "| Seed | Species | Plants | Herbivores | Carnivores | Moving | Chases "
    "| Chase | Fight | Meal | Life | +30 | +100 | Eager |\n"
    "|---|---|---|---|---|---|---|---|---|---|---|---|---|---|\n";

typedef struct {
    char *text;
    bool has_lasted;
} Row;

typedef struct {
    Trial trial;
    Row rows[TRIAL_MOST_SEEDS];
} Table;

static void print_survivors(FILE *row, const World *world) {
    fprintf(row, "| %d", species_alive(world));
    for (int32_t i = 0; i < world_species_count(world); i++) {
        if (world_census(world, i)->alive == 0) {
            fprintf(row, ", no %s", world_species(world, i)->name);
        }
    }
    fputc(' ', row);
}

static void print_population(FILE *row, const Histogram *alive) {
    fprintf(row, "| %d / %.0f / %d ±%.0f%% ", histogram_quantile(alive, 0), histogram_mean(alive),
            histogram_quantile(alive, 1), 100 * histogram_swing(alive));
}

static void print_pace(FILE *row, const Vigil *vigil) {
    fprintf(row, "| %.0f%% | %.0f ",
            100 * (double)vigil->moving_ticks / (double)vigil->animal_ticks,
            (double)vigil->chasing_ticks / (double)vigil->ticks);
    fprintf(row, "| %d | %d | %d | %d ", histogram_quantile(&vigil->chases, 0.5),
            histogram_quantile(&vigil->fights, 0.5), histogram_quantile(&vigil->meals, 0.5),
            histogram_quantile(&vigil->lives, 0.5));
}

static void print_undisturbed(FILE *row, World *world, int64_t ticks) {
    Vigil vigil = {0};
    vigil_keep(&vigil, world, ticks);
    print_survivors(row, world);
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        print_population(row, &vigil.alive[diet]);
    }
    print_pace(row, &vigil);
    vigil_end(&vigil);
}

static void print_crowd(FILE *row, World *world, Diet diet, int32_t count, int64_t ticks) {
    drop_crowd(world, diet, count);
    for (int64_t i = 0; i < ticks; i++) {
        world_step(world);
    }
    fprintf(row, "| %s ", diets_alive(world) == DIET_COUNT ? "lasts" : "fails");
}

static void fill_row(void *context, int32_t run) {
    Table *table = context;
    const int64_t ticks = table->trial.ticks;
    World *world = trial_open(&table->trial, "meadow", run, NULL, 0);
    size_t size = 0;
    FILE *row = open_memstream(&table->rows[run].text, &size);
    assert(row != NULL);
    fprintf(row, "| %" PRIu64 " ", world_seed(world));
    print_undisturbed(row, world, ticks);
    table->rows[run].has_lasted =
        diets_alive(world) == DIET_COUNT && species_alive(world) >= LEAST_SPECIES;
    print_crowd(row, world, DIET_CARNIVORE, CARNIVORE_CROWD, ticks / RECOVERY_SHARE);
    print_crowd(row, world, DIET_HERBIVORE, HERBIVORE_CROWD, ticks / RECOVERY_SHARE);
    fprintf(row, "| %d |\n", count_eager_hunters(world, CARNIVORE_CROWD));
    fclose(row);
    world_destroy(world);
}

bool print_alone(Trial trial) {
    Table table = {.trial = trial};
    trial_play(trial.seeds, fill_row, &table);
    fputs(HEADINGS, stdout);
    bool all_lasted = true;
    for (int32_t run = 0; run < trial.seeds; run++) {
        fputs(table.rows[run].text, stdout);
        free(table.rows[run].text);
        all_lasted &= table.rows[run].has_lasted;
    }
    return all_lasted;
}
