/* Plays the contest's worlds side by side. */
#include "app/cli/progress.h"
#include "app/jobs/contest_command.h"
#include "base/message.h"
#include "base/pool.h"
#include "content/field.h"
#include "platform/interrupt.h"
#include "platform/thread.h"
#include "sim/core/census.h"
#include "sim/core/state.h"

#include <stdlib.h>

typedef struct {
    Contest *contest;
    int32_t threads_each; /* for a world */
    Mutex lock;           /* over the rest */
    Progress progress;
    int32_t finished; /* worlds */
} Schedule;

/* One world, and the entries in it. */
typedef struct {
    const Contest *contest;
    int32_t round, heat;
    Field field; /* once the world is built, in the order of its last species */
    World *world;
} Bout;

static int32_t entry_of(const Bout *bout, int32_t seat) {
    return (int32_t)(bout->field.items[seat] - bout->contest->players);
}

static Match *match_of(const Bout *bout, int32_t seat) {
    return contest_match(bout->contest, entry_of(bout, seat), bout->round);
}

static int32_t species_of(const Bout *bout, int32_t seat) {
    return world_species_count(bout->world) - bout->field.count + seat;
}

static void record(const Bout *bout, int32_t seat, uint64_t hash) {
    const World *world = bout->world;
    const int32_t species = species_of(bout, seat);
    const Census *census = world_census(world, species);
    Match *match = match_of(bout, seat);
    match->lived = world->lasting[species].lived;
    match->points = lasting_points(&world->lasting[species], bout->contest->ticks);
    match->alive = census->alive;
    match->born = census->born;
    match->lost_turns = census->lost_turns;
    match->died_of_faults = census->died[CAUSE_FAULT];
    match->last_tick = world_tick(world);
    match->hash = hash;
    int32_t count = 0;
    const FaultReport *faults = world_faults(world, &count);
    for (int32_t i = 0; i < count && match->fault == NULL; i++) {
        if (faults[i].species == species) {
            match->fault = contest_printable_copy(
                fault_in_one_line(&faults[i].text, faults[i].traceback.text).message);
        }
    }
}

static bool is_anyone_left(const Bout *bout) {
    for (int32_t seat = 0; seat < bout->field.count; seat++) {
        if (!census_is_extinct(world_census(bout->world, species_of(bout, seat)))) {
            return true;
        }
    }
    return false;
}

/* False if it was interrupted. */
static bool play_out(const Bout *bout) {
    const int64_t ticks = bout->contest->ticks;
    for (int32_t step = 0; step <= CURVE_STEPS; step++) {
        const int64_t until = ticks / CURVE_STEPS * step + ticks % CURVE_STEPS * step / CURVE_STEPS;
        while (world_tick(bout->world) < until && is_anyone_left(bout)) {
            if (interrupt_pending()) {
                return false;
            }
            world_step(bout->world);
        }
        for (int32_t seat = 0; seat < bout->field.count; seat++) {
            match_of(bout, seat)->curve[step] =
                (int32_t)world_census(bout->world, species_of(bout, seat))->alive;
        }
    }
    const uint64_t hash = world_hash(bout->world);
    for (int32_t seat = 0; seat < bout->field.count; seat++) {
        record(bout, seat, hash);
    }
    return true;
}

static void play(Bout *bout, int32_t threads) {
    const Contest *contest = bout->contest;
    const int64_t seed = contest->first_seed + bout->round;
    int32_t entries[FIELD_MOST_IN_HEAT];
    for (int32_t seat = 0; seat < bout->field.count; seat++) {
        entries[seat] = entry_of(bout, seat);
    }
    Error error;
    bout->world = field_build(contest->ground, &bout->field, (uint64_t)seed, &error);
    if (bout->world != NULL) {
        world_set_threads(bout->world, threads);
    }
    const bool is_done = bout->world == NULL || play_out(bout);
    for (int32_t seat = 0; is_done && seat < bout->field.count; seat++) {
        Match *match = match_of(bout, seat);
        match->is_done = true;
        match->heat = bout->heat;
        match->command = command_for(contest, seed, entries, bout->field.count, bout->heat);
        match->fault = bout->world != NULL ? match->fault : contest_printable_copy(error.message);
    }
    world_destroy(bout->world);
}

/* Those that cannot play are done with at once: together, in each seed's first heat. */
static Bout draw(const Contest *contest, int32_t index) {
    const bool is_together = contest->is_together;
    Bout bout = {contest, .round = is_together ? index / contest->heats : index % contest->seeds,
                 .heat = is_together ? index % contest->heats + 1 : 0};
    const int32_t first = is_together ? 0 : index / contest->seeds;
    for (int32_t i = first; i < (is_together ? contest->entries.count : first + 1); i++) {
        if (!contender_is_broken(&contest->entries.items[i])) {
            ARRAY_PUSH(&bout.field, &contest->players[i]);
        } else if (bout.heat <= 1) {
            contest_match(contest, i, bout.round)->is_done = true;
        }
    }
    if (contest->heats > 1) {
        field_keep_heat(&bout.field, bout.heat, contest->heats,
                        (uint64_t)(contest->first_seed + bout.round));
    }
    return bout;
}

/* Shards take turns, so that each gets a like share of a slow entry. */
static void play_turns(void *context, int32_t first, int32_t end) {
    Schedule *schedule = context;
    const Shard shard = schedule->contest->shard;
    for (int32_t turn = first; turn < end && !interrupt_pending(); turn++) {
        Bout bout = draw(schedule->contest, turn * shard.count + shard.number - 1);
        if (bout.field.count > 0) {
            play(&bout, schedule->threads_each);
        }
        free((void *)bout.field.items);
        mutex_lock(&schedule->lock);
        progress_update(&schedule->progress, ++schedule->finished);
        mutex_unlock(&schedule->lock);
    }
}

void contest_play(Contest *contest, int32_t threads) {
    const Shard shard = contest->shard;
    const int32_t count = (contest_world_count(contest) + shard.count - shard.number) / shard.count;
    /* A world for one entry is too small to gain from the threads that are left over. */
    const int32_t spare = contest->is_together ? threads / int_max(1, count) : 1;
    Schedule schedule = {contest, int_max(1, spare),
                         .progress = progress_start(_("match %lld of %lld"), count)};
    mutex_init(&schedule.lock);
    Pool *pool = pool_create(threads);
    pool_run(pool, count, 1, play_turns, &schedule);
    pool_destroy(pool);
    mutex_destroy(&schedule.lock);
    progress_erase(&schedule.progress);
}
