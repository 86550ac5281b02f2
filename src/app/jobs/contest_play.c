/* Plays the matches side by side, each on one thread. */
#include "app/cli/progress.h"
#include "app/jobs/contest.h"
#include "base/message.h"
#include "base/pool.h"
#include "platform/interrupt.h"
#include "platform/thread.h"
#include "sim/core/census.h"
#include "sim/core/faults.h"

typedef struct {
    Contest *contest;
    Mutex lock; /* over the rest */
    Progress progress;
    int32_t finished; /* matches */
} Schedule;

static void record(Match *match, const World *world, const Census *census) {
    match->alive = census->alive;
    match->born = census->born;
    match->lost_turns = census->lost_turns;
    match->died_of_faults = census->died[CAUSE_FAULT];
    match->last_tick = world_tick(world);
    match->hash = world_hash(world);
    int32_t count = 0;
    const FaultReport *faults = world_faults(world, &count);
    if (count > 0) {
        match->fault = contest_printable_copy(faults[0].text.message);
    }
}

/* False if it was interrupted. */
static bool play_out(Match *match, World *world, int64_t ticks) {
    const int32_t entry = world_species_count(world) - 1;
    while (world_tick(world) < ticks && !census_is_extinct(world_census(world, entry))) {
        if (interrupt_pending()) {
            return false;
        }
        world_step(world);
        match->lived += world_census(world, entry)->alive;
    }
    record(match, world, world_census(world, entry));
    return true;
}

static void play(const Contest *contest, int32_t index) {
    const Contender *entry = &contest->entries.items[index / contest->seeds];
    Match *match = &contest->matches[index];
    if (contender_is_broken(entry)) {
        match->is_done = true;
        return;
    }
    Scenario seeded = *entry->scenario; /* borrows all that it points to */
    seeded.seed = (uint64_t)(contest->first_seed + index % contest->seeds);
    Error error;
    World *world = scenario_build(&seeded, &error);
    if (world == NULL) {
        match->fault = contest_printable_copy(error.message);
    }
    match->is_done = world == NULL || play_out(match, world, contest->ticks);
    world_destroy(world);
}

/* Shards take turns, so that each gets a like share of a slow entry. */
static void play_turns(void *context, int32_t first, int32_t end) {
    Schedule *schedule = context;
    const Shard shard = schedule->contest->shard;
    for (int32_t turn = first; turn < end && !interrupt_pending(); turn++) {
        play(schedule->contest, turn * shard.count + shard.number - 1);
        mutex_lock(&schedule->lock);
        progress_update(&schedule->progress, ++schedule->finished);
        mutex_unlock(&schedule->lock);
    }
}

void contest_play(Contest *contest, int32_t threads) {
    const Shard shard = contest->shard;
    const int32_t count = (contest_match_count(contest) + shard.count - shard.number) / shard.count;
    Schedule schedule = {contest, .progress = progress_start(_("match %lld of %lld"), count)};
    mutex_init(&schedule.lock);
    Pool *pool = pool_create(threads);
    pool_run(pool, count, 1, play_turns, &schedule);
    pool_destroy(pool);
    mutex_destroy(&schedule.lock);
    progress_erase(&schedule.progress);
}
