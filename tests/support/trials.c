#include "support/trials.h"

#include "base/pool.h"
#include "mind/instinct.h"
#include "platform/thread.h"
#include "sim/core/setup.h"
#include "support/vigil.h"
#include "terrarium/open.h"

#include <stdio.h>
#include <stdlib.h>

World *trial_open(const Trial *trial, const char *scenario, int32_t run,
                  const char *const *additions, int32_t addition_count) {
    const WorldOptions options = {
        .assets = "assets",
        .scenario = scenario,
        .has_seed = true,
        .seed = trial->first_seed + (uint64_t)run,
        .settings = trial->settings,
        .setting_count = trial->setting_count,
        .additions = additions,
        .addition_count = addition_count,
        .size_percent = trial->size_percent,
    };
    Error error;
    World *world = world_open(&options, &error);
    if (world == NULL) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    return world;
}

typedef struct {
    void (*play)(void *context, int32_t run);
    void *context;
} Runs;

static void play_runs(void *context, int32_t first, int32_t end) {
    const Runs *runs = context;
    for (int32_t run = first; run < end; run++) {
        runs->play(runs->context, run);
    }
}

void trial_play(int32_t count, void (*play)(void *context, int32_t run), void *context) {
    Pool *pool = pool_create(thread_processor_count());
    pool_run(pool, count, 1, play_runs, &(Runs){play, context});
    pool_destroy(pool);
}

/* As --add does. Returns its index. */
static int32_t release(World *world, Species species, const char *name, int32_t number) {
    snprintf(species.name, sizeof species.name, "%s %d", name, number);
    const Outcome outcome =
        world_apply(world, &(Command){.kind = COMMAND_POPULATE, .species = species});
    assert(outcome.count == WORLD_ADDED_FOUNDERS);
    (void)outcome;
    return world_species_count(world) - 1;
}

typedef struct {
    const Trial *trial;
    const Invasion *invasion;
    bool lasted[TRIAL_MOST_SEEDS];
    double stock[TRIAL_MOST_SEEDS], invaders[TRIAL_MOST_SEEDS];
    int64_t gaps[TRIAL_MOST_SEEDS];
} InvasionRuns;

static void invade(void *context, int32_t run) {
    InvasionRuns *runs = context;
    const Invasion *invasion = runs->invasion;
    World *world = trial_open(runs->trial, "meadow", run, invasion->files, invasion->file_count);
    for (int32_t i = 0; i < invasion->copies; i++) {
        release(world, *world_species(world, STOCK_SPECIES), "Copy", i);
    }
    for (int64_t gap = 0; world_tick(world) < runs->trial->ticks;) {
        world_step(world);
        gap = diets_alive(world) < DIET_COUNT ? gap + 1 : 0;
        runs->gaps[run] = gap > runs->gaps[run] ? gap : runs->gaps[run];
    }
    runs->lasted[run] = diets_alive(world) == DIET_COUNT;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const int64_t alive = world_census(world, i)->alive;
        runs->stock[run] += i < STOCK_SPECIES && alive > 0;
        runs->invaders[run] += i < STOCK_SPECIES ? 0 : (double)alive;
    }
    world_destroy(world);
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *numbers, int32_t count) {
    qsort(numbers, (size_t)count, sizeof *numbers, compare_numbers);
    return (numbers[(count - 1) / 2] + numbers[count / 2]) / 2;
}

InvasionResult trial_invade(const Trial *trial, const Invasion *invasion) {
    InvasionRuns runs = {.trial = trial, .invasion = invasion};
    trial_play(trial->seeds, invade, &runs);
    InvasionResult result = {.stock = median(runs.stock, trial->seeds),
                             .invaders = median(runs.invaders, trial->seeds)};
    for (int32_t run = 0; run < trial->seeds; run++) {
        result.lasted += runs.lasted[run];
        result.longest_gap =
            runs.gaps[run] > result.longest_gap ? runs.gaps[run] : result.longest_gap;
    }
    return result;
}

typedef struct {
    const Trial *trial;
    Diet diet;           /* of the specialists */
    const char *species; /* whose points on `trait` are moved */
    Trait trait;
    int64_t lived[TRIAL_MOST_SEEDS][TRAIT_COUNT]; /* the number alive, summed over the ticks */
} TraitRuns;

/* `lived` has a place for each species from `first` on. */
static void play_and_count(World *world, int64_t ticks, int32_t first, int64_t *lived) {
    while (world_tick(world) < ticks) {
        world_step(world);
        for (int32_t i = first; i < world_species_count(world); i++) {
            lived[i - first] += world_census(world, i)->alive;
        }
    }
    world_destroy(world);
}

static void take_means(const TraitRuns *runs, double means[TRAIT_COUNT]) {
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int64_t lived = 0;
        for (int32_t run = 0; run < runs->trial->seeds; run++) {
            lived += runs->lived[run][trait];
        }
        means[trait] = (double)lived / (double)(runs->trial->ticks * runs->trial->seeds);
    }
}

static void play_specialists(void *context, int32_t run) {
    TraitRuns *runs = context;
    World *world = trial_open(runs->trial, "meadow", run, NULL, 0);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        Species species = species_default("Specialist", runs->diet);
        species.brain = instinct_brain();
        species.traits[TRAIT_ENERGY] = 10;
        species.traits[TRAIT_BITE] = 1;
        species.traits[TRAIT_SPEED] = 9;
        species.traits[trait] += 80;
        release(world, species, "Specialist", (int32_t)trait);
    }
    play_and_count(world, runs->trial->ticks, STOCK_SPECIES, runs->lived[run]);
}

void trial_specialists(const Trial *trial, Diet diet, double numbers[TRAIT_COUNT]) {
    TraitRuns runs = {.trial = trial, .diet = diet};
    trial_play(trial->seeds, play_specialists, &runs);
    take_means(&runs, numbers);
}

double specialists_lead(const double numbers[TRAIT_COUNT]) {
    double sorted[TRAIT_COUNT];
    memcpy(sorted, numbers, sizeof sorted);
    qsort(sorted, TRAIT_COUNT, sizeof *sorted, compare_numbers);
    return sorted[TRAIT_COUNT - 1] / sorted[TRAIT_COUNT - 2];
}

static void play_moved_points(void *context, int32_t number) {
    TraitRuns *runs = context;
    const int32_t run = number / TRAIT_COUNT;
    const Trait to = (Trait)(number % TRAIT_COUNT);
    World *world = trial_open(runs->trial, "match", run, NULL, 0);
    Species species = *world_species(world, world_find_species(world, runs->species));
    const uint8_t points = species.traits[runs->trait];
    species.favorite[0] = '\0'; /* or the room that its food gives it would hide what traits do */
    species.traits[runs->trait] = 0;
    species.traits[to] += points;
    const int32_t entry = release(world, species, runs->species, 2);
    play_and_count(world, runs->trial->ticks, entry, &runs->lived[run][to]);
}

void trial_moved_points(const Trial *trial, const char *species, Trait trait,
                        double scores[TRAIT_COUNT]) {
    TraitRuns runs = {.trial = trial, .species = species, .trait = trait};
    trial_play(trial->seeds * TRAIT_COUNT, play_moved_points, &runs);
    take_means(&runs, scores);
}
