/* What each trait is worth. */
#include "balance/balance.h"

#include <stdio.h>

enum { SPECIALIST_TICKS = 10000, SPECIALIST_SEEDS = 6, MATCH_TICKS = 3000 };

static const double MOST_LEAD = 1.5;

/* The stock species in which each trait earns its place. */
static const char *const USERS[TRAIT_COUNT] = {
    [TRAIT_ENERGY] = "Spider",   [TRAIT_BITE] = "Pillbug", [TRAIT_ATTACK] = "Scorpion",
    [TRAIT_DEFENSE] = "Pillbug", [TRAIT_SPEED] = "Spider", [TRAIT_CAMOUFLAGE] = "Inchworm",
    [TRAIT_SIGHT] = "Pillbug",
};

static void print_headings(const char *first, const char *last) {
    printf("| %s ", first);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        printf("| `%s` ", TRAIT_NAMES[trait]);
    }
    printf("| %s |\n|---|---|---|---|---|---|---|---|---|\n", last);
}

bool print_specialists(Trial trial) {
    trial = at_most(trial, SPECIALIST_TICKS);
    trial.seeds = trial.seeds < SPECIALIST_SEEDS ? trial.seeds : SPECIALIST_SEEDS;
    print_headings("Diet", "Lead");
    bool is_met = true;
    for (Diet diet = DIET_HERBIVORE; diet < DIET_COUNT; diet++) {
        double numbers[TRAIT_COUNT];
        trial_specialists(&trial, diet, numbers);
        printf("| %s ", DIET_NAMES[diet]);
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
            printf("| %.1f ", numbers[trait]);
        }
        printf("| %.2f |\n", specialists_lead(numbers));
        is_met &= specialists_lead(numbers) <= MOST_LEAD;
    }
    return is_met;
}

static bool print_moves_from(const Trial *trial, Trait trait) {
    double scores[TRAIT_COUNT];
    trial_moved_points(trial, USERS[trait], trait, scores);
    printf("| %s's `%s` ", USERS[trait], TRAIT_NAMES[trait]);
    int32_t lower = 0;
    for (Trait to = 0; to < TRAIT_COUNT; to++) {
        printf(to == trait ? "| **%.1f** " : "| %.1f ", scores[to]);
        lower += scores[to] < scores[trait];
    }
    printf("| %d of %d |\n", lower, TRAIT_COUNT - 1);
    fflush(stdout);
    return lower == TRAIT_COUNT - 1;
}

/* A match is short and its score is noisy, so this plays twice the seeds. */
bool print_moved_points(Trial trial) {
    trial = at_most(trial, MATCH_TICKS);
    trial.seeds *= 2;
    print_headings("Points", "Lower");
    bool is_met = true;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        is_met &= print_moves_from(&trial, trait);
    }
    return is_met;
}
