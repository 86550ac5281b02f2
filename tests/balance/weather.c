/* What places and time do to the meadow: a row for each seed. */
#include "balance/balance.h"
#include "support/climate.h"

#include <inttypes.h>
#include <stdio.h>

enum { SETTLING_MINUTES = 10, LEAST_GAP = 30, MOST_SURVIVING_PERCENT = 70, LEAST_FRINGE = 3 };

typedef enum { PART_SWINGS, PART_DROUGHT, PART_FRINGE, PART_COUNT } Part;

typedef struct {
    char wettest[SPECIES_NAME_SIZE];
    double gap;
    Swings swings;
    Drought drought;
    int32_t fringe;
} Row;

typedef struct {
    Trial trial;
    Row rows[TRIAL_MOST_SEEDS];
} Table;

static void play_part(void *context, int32_t number) {
    Table *table = context;
    Row *row = &table->rows[number / PART_COUNT];
    World *world = trial_open(&table->trial, "meadow", number / PART_COUNT, NULL, 0);
    play_minutes(world, SETTLING_MINUTES);
    const Belts belts = measure_belts(world);
    if (number % PART_COUNT == PART_SWINGS) {
        snprintf(row->wettest, sizeof row->wettest, "%s",
                 world_species(world, belts.wettest)->name);
        row->gap = belts.gap;
        row->swings = measure_swings(world, 60);
    } else if (number % PART_COUNT == PART_DROUGHT) {
        row->drought = measure_drought(world, belts.wettest);
    } else {
        row->fringe = measure_fringe(world, belts.wettest, 10);
    }
    world_destroy(world);
}

bool print_weather(Trial trial) {
    static Table table;
    table = (Table){.trial = trial};
    trial_play(trial.seeds * PART_COUNT, play_part, &table);
    puts("| Seed | Wettest | Belts | Doubled | In step | Drought | Fringe "
         "|\n|---|---|---|---|---|---|---|");
    int32_t met = 0;
    for (int32_t run = 0; run < trial.seeds; run++) {
        const Row *row = &table.rows[run];
        const Drought *drought = &row->drought;
        printf("| %" PRIu64 " | %s | %.0f | %d | %.2f | %" PRId64 " / %" PRId64 " / %" PRId64
               " | %d |\n",
               trial.first_seed + (uint64_t)run, row->wettest, row->gap, row->swings.doubled,
               row->swings.correlation, drought->before, drought->after, drought->recovered,
               row->fringe);
        met += row->gap >= LEAST_GAP && 2 * row->swings.doubled > STOCK_SPECIES &&
               row->swings.correlation < 0.5 &&
               100 * drought->after <= MOST_SURVIVING_PERCENT * drought->before &&
               100 * drought->recovered > MOST_SURVIVING_PERCENT * drought->before &&
               row->fringe >= LEAST_FRINGE;
    }
    return 10 * met >= 9 * trial.seeds;
}
