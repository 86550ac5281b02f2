/* The meadow with other species released in it: a row for each invasion. */
#include "balance/balance.h"
#include "platform/folder.h"
#include "support/vigil.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

enum { INVASION_TICKS = 15000, LEAST_STOCK = 14, COPIES = 20 };

static const char HEADINGS[] =
    "| Released | Three levels | Stock species | Invaders | Longest gap |\n|---|---|---|---|---|\n";

static bool print_row(Trial trial, const char *label, const Invasion *invasion,
                      int32_t least_stock) {
    trial = at_most(trial, INVASION_TICKS);
    const InvasionResult result = trial_invade(&trial, invasion);
    printf("| %s | %d of %d | %g | %g | %" PRId64 " |\n", label, result.lasted, trial.seeds,
           result.stock, result.invaders, result.longest_gap);
    fflush(stdout);
    return 10 * result.lasted >= 9 * trial.seeds && result.stock >= least_stock;
}

/* A row for each species file in the folder. Leaves them all in `all`, with their `paths`. */
static bool print_each(Trial trial, const char *folder, int32_t least_stock, Invasion *all,
                       Path paths[TRIAL_MOST_FILES]) {
    fputs(HEADINGS, stdout);
    FolderList list = folder_list(folder, FOLDER_VISIBLE);
    bool is_met = true;
    for (Path path; folder_next(&list, &path);) {
        assert(all->file_count < TRIAL_MOST_FILES);
        paths[all->file_count] = path;
        all->files[all->file_count] = paths[all->file_count].text;
        all->file_count++;
        is_met &= print_row(trial, path_stem(path.text).text, &(Invasion){{path.text}, 1, 0},
                            least_stock);
    }
    return is_met && all->file_count > 0;
}

bool print_newcomers(Trial trial) {
    Invasion all = {0};
    Path paths[TRIAL_MOST_FILES];
    const bool is_met = print_each(trial, "tests/balance/newcomers", LEAST_STOCK, &all, paths);
    return print_row(trial, "All at once", &all, LEAST_STOCK) && is_met;
}

/* The last row has no target, since that species aims at the very tick on which it is judged. */
bool print_wreckers(Trial trial) {
    Path paths[TRIAL_MOST_FILES];
    const bool is_met = print_each(trial, "tests/balance/wreckers", 0, &(Invasion){0}, paths);
    print_row(trial, "kingslayer", &(Invasion){{"tests/balance/kingslayer.lua"}, 1, 0}, 0);
    return is_met;
}

bool print_copies(Trial trial) {
    fputs(HEADINGS, stdout);
    const Invasion hunters = {{"tests/balance/newcomers/eager-spider.lua"}, 1, COPIES - 1};
    const Invasion grazers = {{"tests/balance/newcomers/hidden-grazer.lua"}, 1, COPIES - 1};
    const bool is_met = print_row(trial, "20 × eager-spider", &hunters, 0);
    return print_row(trial, "20 × hidden-grazer", &grazers, 0) && is_met;
}

bool print_cannibals(Trial trial) {
    trial = at_most(trial, INVASION_TICKS);
    int32_t ended = 0;
    int64_t latest = 0;
    for (int32_t run = 0; run < trial.seeds; run++) {
        World *world = trial_open(&trial, "tests/balance/cannibals-alone.lua", run, NULL, 0);
        while (species_alive(world) > 0 && world_tick(world) < trial.ticks) {
            world_step(world);
        }
        ended += species_alive(world) == 0;
        latest = world_tick(world) > latest ? world_tick(world) : latest;
        world_destroy(world);
    }
    printf("The cannibals died out in %d of %d seeds, by tick %" PRId64 ".\n", ended, trial.seeds,
           latest);
    return ended == trial.seeds;
}
