/* The trials of docs/balance.md, for `make balance` and its short version among the tests. Each
 * plays its seeds side by side on all processors. Run them from the project's folder. */
#ifndef SUPPORT_TRIALS_H
#define SUPPORT_TRIALS_H

#include "terrarium/world.h"

enum { STOCK_SPECIES = 18, TRIAL_MOST_SEEDS = 1000, TRIAL_MOST_FILES = 32 };

typedef struct {
    uint64_t first_seed;
    int32_t seeds;
    int64_t ticks;
    int32_t size_percent;        /* of the meadow; 0 for its own size */
    const char *const *settings; /* each "rule=value" */
    int32_t setting_count;
} Trial;

/* The world of its `run`th seed. It ends the program if that cannot be opened. */
World *trial_open(const Trial *trial, const char *scenario, int32_t run,
                  const char *const *additions, int32_t addition_count);

/* Calls `play` once for each of `count` runs, on any thread. */
void trial_play(int32_t count, void (*play)(void *context, int32_t run), void *context);

/* Species files to release in the meadow, ten newborns of each. */
typedef struct {
    const char *files[TRIAL_MOST_FILES];
    int32_t file_count;
    int32_t copies; /* more species, each the first file's under another name */
} Invasion;

typedef struct {
    int32_t lasted;         /* seeds that ended with all three diets alive */
    double stock, invaders; /* medians at the end: stock species, and invading bodies, alive */
    int64_t longest_gap;    /* the most ticks on end, in any seed, with a diet missing */
} InvasionResult;

InvasionResult trial_invade(const Trial *trial, const Invasion *invasion);

/* Seven species of a diet join the meadow, each with 80 points in one trait. Gives each one's
 * mean number. */
void trial_specialists(const Trial *trial, Diet diet, double numbers[TRAIT_COUNT]);

/* The greatest of those numbers over the second greatest. */
double specialists_lead(const double numbers[TRAIT_COUNT]);

/* The arena's score of a stock species with its points on `trait` moved to each trait in turn. So
 * `scores[trait]` is that of the species as it is. */
void trial_moved_points(const Trial *trial, const char *species, Trait trait,
                        double scores[TRAIT_COUNT]);

#endif
