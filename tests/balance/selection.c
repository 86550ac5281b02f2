/* What hunters do to the meadow's shades, and mutation to a lineage: a row for each seed. */
#include "support/selection.h"
#include "balance/balance.h"
#include "sim/core/state.h"
#include "support/climate.h"
#include "support/vigil.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { MINUTES = 30, LOOK_MINUTES = 5, LEAST_GAP = 50, LEAST_INHERITED = 90, MOST_POINTS = 60 };

typedef struct {
    char grazer[SPECIES_NAME_SIZE];
    ShadeGap gap, last, unhunted;
    double inherited;
    Darkening flood;
} ShadeRow;

typedef struct {
    Trial trial;
    ShadeRow rows[TRIAL_MOST_SEEDS];
} ShadeTable;

static double width(ShadeGap gap) {
    return gap.wet - gap.dry;
}

/* The weather moves the wet ground faster than shades can follow, so one look would be a toss-up.
 */
static ShadeGap widest_of_three_looks(World *world) {
    ShadeGap widest = measure_shade_gap(world);
    for (int32_t look = 0; look < 2; look++) {
        play_minutes(world, LOOK_MINUTES);
        const ShadeGap gap = measure_shade_gap(world);
        widest = width(gap) > width(widest) ? gap : widest;
    }
    return widest;
}

static void play_shades(void *context, int32_t number) {
    ShadeTable *table = context;
    ShadeRow *row = &table->rows[number / 2];
    World *world = trial_open(&table->trial, "meadow", number / 2, NULL, 0);
    if (number % 2 == 0) {
        row->inherited = measure_inheritance(world, MINUTES - 2 * LOOK_MINUTES);
        row->gap = widest_of_three_looks(world);
        row->last = measure_shade_gap(world);
        snprintf(row->grazer, sizeof row->grazer, "%s",
                 world_species(world, row->gap.species)->name);
        row->flood = measure_flooding(world, MINUTES - 2 * LOOK_MINUTES);
    } else {
        remove_hunters(world);
        play_minutes(world, MINUTES - 2 * LOOK_MINUTES);
        row->unhunted = widest_of_three_looks(world);
    }
    world_destroy(world);
}

bool print_shades(Trial trial) {
    static ShadeTable table;
    table = (ShadeTable){.trial = trial};
    trial_play(2 * trial.seeds, play_shades, &table);
    puts("| Seed | Grazer | Dry | Wet | Gap | At 30 | No hunters | Inherited | Flooded |\n"
         "|---|---|---|---|---|---|---|---|---|");
    int32_t wide = 0;
    bool all_hold = true;
    for (int32_t run = 0; run < trial.seeds; run++) {
        const ShadeRow *row = &table.rows[run];
        const double gap = width(row->gap);
        const double unhunted = width(row->unhunted);
        printf("| %" PRIu64 " | %s | %.0f | %.0f | %.0f | %.0f | %.0f | %.1f%% | %.0f / %.0f |\n",
               trial.first_seed + (uint64_t)run, row->grazer, row->gap.dry, row->gap.wet, gap,
               width(row->last), unhunted, row->inherited, row->flood.before, row->flood.after);
        wide += gap >= LEAST_GAP && row->flood.after > row->flood.before;
        all_hold &= unhunted < LEAST_GAP && row->inherited >= LEAST_INHERITED;
    }
    return 2 * wide > trial.seeds && all_hold;
}

typedef struct {
    Trial trial;
    struct {
        int32_t levels;
        double traits[DIET_COUNT][TRAIT_COUNT];
    } rows[TRIAL_MOST_SEEDS];
} TraitTable;

static void play_evolution(void *context, int32_t run) {
    TraitTable *table = context;
    World *world = trial_open(&table->trial, "evolution", run, NULL, 0);
    while (world_tick(world) < table->trial.ticks) {
        world_step(world);
    }
    table->rows[run].levels = diets_alive(world);
    for (int32_t i = 0; i < DIET_COUNT * TRAIT_COUNT; i++) {
        const Diet diet = (Diet)(i / TRAIT_COUNT);
        const Trait trait = (Trait)(i % TRAIT_COUNT);
        table->rows[run].traits[diet][trait] = mean_points(world, diet, trait);
    }
    world_destroy(world);
}

/* Returns the most points that any seed has on one trait. */
static double print_traits(const TraitTable *table, Diet diet) {
    double most = 0;
    printf("| %s ", DIET_NAMES[diet]);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        double low = SPECIES_MAX_POINTS;
        double high = 0;
        for (int32_t run = 0; run < table->trial.seeds; run++) {
            low = fmin(low, table->rows[run].traits[diet][trait]);
            high = fmax(high, table->rows[run].traits[diet][trait]);
        }
        printf("| %.0f to %.0f ", low, high);
        most = fmax(most, high);
    }
    puts("|");
    return most;
}

bool print_evolution(Trial trial) {
    static TraitTable table;
    table = (TraitTable){.trial = trial};
    trial_play(trial.seeds, play_evolution, &table);
    puts("| Diet | `energy` | `bite` | `attack` | `defense` | `speed` | `camouflage` | `sight` |\n"
         "|---|---|---|---|---|---|---|---|");
    const double grazers_most = print_traits(&table, DIET_HERBIVORE);
    const double most = fmax(grazers_most, print_traits(&table, DIET_CARNIVORE));
    int32_t lasted = 0;
    for (int32_t run = 0; run < trial.seeds; run++) {
        lasted += table.rows[run].levels == DIET_COUNT;
    }
    printf("\nThree levels: %d of %d\n", lasted, trial.seeds);
    return 10 * lasted >= 9 * trial.seeds && most <= MOST_POINTS;
}
