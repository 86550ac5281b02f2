/* Prints the tables of docs/balance.md, and fails if one misses its target. Run it from the
 * project's folder. */
#include "balance/balance.h"
#include "base/memory.h"
#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: balance [FIRST_SEED LAST_SEED TICKS] [TRIAL]... [RULE=VALUE]...\n"
    "A trial is alone, jar, week, prompts, weather, shades, evolution, newcomers, copies,\n"
    "wreckers, cannibals, specialists or traits.\n";

static const struct {
    const char *name;
    bool (*print)(Trial trial);
} TRIALS[] = {
    {"alone", print_alone},         {"jar", print_jar},
    {"week", print_week},           {"prompts", print_prompts},
    {"weather", print_weather},     {"shades", print_shades},
    {"evolution", print_evolution}, {"newcomers", print_newcomers},
    {"copies", print_copies},       {"wreckers", print_wreckers},
    {"cannibals", print_cannibals}, {"specialists", print_specialists},
    {"traits", print_moved_points},
};

/* Whether the words are there and in range. */
static bool read_numbers(char **words, int32_t count, Trial *trial) {
    int64_t first = 0;
    int64_t last = 0;
    if (count < 3 || !words_to_integer(words[0], 0, INT32_MAX, &first) ||
        !words_to_integer(words[1], first, first + TRIAL_MOST_SEEDS / 2 - 1, &last) ||
        !words_to_integer(words[2], 1, INT32_MAX, &trial->ticks)) {
        return false;
    }
    trial->first_seed = (uint64_t)first;
    trial->seeds = (int32_t)(last - first + 1);
    return true;
}

/* A bit for each, or 0 if none has the name. */
static uint32_t trial_named(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(TRIALS); i++) {
        if (strcmp(TRIALS[i].name, name) == 0) {
            return 1U << i;
        }
    }
    return 0;
}

int main(int count, char **words) {
    Trial trial = {.first_seed = 111, .seeds = 10, .ticks = USUAL_TICKS};
    int32_t next = read_numbers(words + 1, count - 1, &trial) ? 4 : 1;
    uint32_t chosen = 0;
    for (; next < count && strchr(words[next], '=') == NULL; next++) {
        if (trial_named(words[next]) == 0) {
            fputs(USAGE, stderr);
            return 2;
        }
        chosen |= trial_named(words[next]);
    }
    trial.settings = (const char *const *)words + next;
    trial.setting_count = count - next;
    bool all_are_met = true;
    for (int32_t i = 0; i < COUNT_OF(TRIALS); i++) {
        if (chosen == 0 || (chosen >> i & 1) != 0) {
            printf("%s\n\n", TRIALS[i].name);
            fflush(stdout);
            const bool is_met = TRIALS[i].print(trial);
            printf("\n%s\n\n", is_met ? "The target is met." : "The target is missed.");
            all_are_met &= is_met;
        }
    }
    return all_are_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
