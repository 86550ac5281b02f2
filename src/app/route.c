/* terrarium route */
#include "app/interrupt.h"
#include "app/map_land.h"
#include "app/outputs.h"
#include "app/progress.h"
#include "app/subcommand.h"
#include "app/tally.h"
#include "base/clock.h"
#include "base/hash.h"
#include "base/pool.h"
#include "script/problems.h"
#include "store/csv.h"
#include "view/route_picture.h"

enum { OUTPUT_PATHS, OUTPUT_PICTURE, OUTPUT_COUNT };

enum {
    ROUND_SHARE = 128, /* problems for each thread, between one writing of results and the next */
    MOST_PICTURED = 24,
};

typedef struct {
    const Arguments *arguments;
    Map map;
    Land *land;
    ProblemList problems;
    Output outputs[OUTPUT_COUNT];
    Tally tally;
} Job;

/* The problems that come after those in the tally. */
typedef struct {
    const Job *job;
    Route *routes; /* one with no cells was not walked */
} Round;

static bool prepare(Job *job, Error *error) {
    const char *const *operands = job->arguments->operands.items;
    if (!map_read(&job->map, operands[0], error) ||
        !problems_read(operands[1], &job->map, &job->problems, error)) {
        return false;
    }
    job->land = map_land_create(&job->map);
    job->outputs[OUTPUT_PATHS].path = job->arguments->given[FLAG_PATHS];
    job->outputs[OUTPUT_PICTURE].path = job->arguments->given[FLAG_PICTURE];
    Path inputs[] = {path_from(operands[0]), path_from(operands[1])};
    return outputs_open(job->outputs, OUTPUT_COUNT,
                        &(PathList){.items = inputs, .count = COUNT_OF(inputs)}, error);
}

static void walk(const Job *job, int32_t index, Route *route) {
    const Problem *problem = &job->problems.items[index];
    const uint64_t seed = hash_add(hash_mix((uint64_t)job->arguments->seed), (uint64_t)index);
    route_walk(route, job->land, problem->start, problem->goal, job->arguments->avoid, seed);
}

static void walk_share(void *context, int32_t first, int32_t end) {
    const Round *round = context;
    for (int32_t i = first; i < end && !interrupt_pending(); i++) {
        walk(round->job, round->job->tally.problems + i, &round->routes[i]);
    }
}

static void record(Job *job, const Route *route) {
    const int32_t index = job->tally.problems;
    if (job->outputs[OUTPUT_PATHS].file != NULL) {
        csv_write_path(job->outputs[OUTPUT_PATHS].file, index, route);
    }
    tally_add(&job->tally, route, job->problems.items[index].optimum);
}

static bool walk_round(Job *job, Pool *pool, Error *error) {
    const int32_t count =
        int_min(job->problems.count - job->tally.problems, ROUND_SHARE * job->arguments->threads);
    Round round = {job, memory_allocate((size_t)count, sizeof(Route))};
    const double start = clock_seconds();
    pool_run(pool, count, ROUND_SHARE / 8, walk_share, &round);
    job->tally.seconds += clock_seconds() - start;
    for (int32_t i = 0; i < count && round.routes[i].cells.count > 0; i++) {
        record(job, &round.routes[i]);
    }
    const bool ok = outputs_check(job->outputs, OUTPUT_COUNT, error);
    for (int32_t i = 0; i < count; i++) {
        free(round.routes[i].cells.items);
    }
    free(round.routes);
    return ok;
}

static bool is_complete(const Job *job) {
    return job->tally.problems == job->problems.count;
}

static bool walk_all(Job *job, Error *error) {
    interrupt_defer();
    if (job->outputs[OUTPUT_PATHS].file != NULL) {
        csv_write_paths_header(job->outputs[OUTPUT_PATHS].file);
    }
    Pool *pool = pool_create(job->arguments->threads);
    Progress progress = progress_start("problem", job->problems.count);
    bool ok = true;
    while (ok && !is_complete(job) && !interrupt_pending()) {
        ok = walk_round(job, pool, error);
        progress_update(&progress, job->tally.problems);
    }
    progress_erase(&progress);
    pool_destroy(pool);
    return ok;
}

/* Thousands of walks would hide the map, so this takes an even sample, and walks it again. */
static bool write_picture(const Job *job, FILE *file, Error *error) {
    PicturedWalk walks[MOST_PICTURED] = {0};
    const int32_t count = int_min(job->tally.problems, MOST_PICTURED);
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = i * job->tally.problems / count;
        walk(job, index, &walks[i].route);
        walks[i].goal = job->problems.items[index].goal;
    }
    const bool ok = route_picture_write(&job->map, walks, count, file, error);
    for (int32_t i = 0; i < count; i++) {
        free(walks[i].route.cells.items);
    }
    return ok;
}

static bool finish_outputs(Job *job, Error *error) {
    FILE *picture = job->outputs[OUTPUT_PICTURE].file;
    return (picture == NULL || write_picture(job, picture, error)) &&
           outputs_check(job->outputs, OUTPUT_COUNT, error) &&
           outputs_close(job->outputs, OUTPUT_COUNT, error);
}

/* Gives the exit status. */
static int report(const Job *job) {
    if (job->arguments->given[FLAG_JSON] != NULL) {
        tally_print_json(&job->tally);
    } else {
        tally_print_table(&job->tally);
    }
    if (is_complete(job)) {
        return STATUS_OK;
    }
    fprintf(stderr, "terrarium: interrupted after %d of %d problems\n", job->tally.problems,
            job->problems.count);
    return STATUS_SIGNAL + interrupt_pending();
}

static int perform(const Arguments *arguments, const char *assets) {
    (void)assets;
    Job job = {.arguments = arguments,
               .tally = {.avoid = arguments->avoid, .seed = arguments->seed}};
    Error error;
    const bool ok = prepare(&job, &error) && walk_all(&job, &error) && finish_outputs(&job, &error);
    const int status = ok ? report(&job) : subcommand_fail(&error);
    outputs_close(job.outputs, OUTPUT_COUNT, &error); /* those that a failure left open */
    free(job.problems.items);
    map_land_destroy(job.land);
    free(job.map.cells);
    return status;
}

const Subcommand SUBCOMMAND_ROUTE = {
    .name = "route",
    .summary = "Try a way around obstacles on a map's problems, and score it",
    .grammar.operands = OPERANDS_MAP_SCEN,
    .grammar.flags =
        {
            [FLAG_AVOID] = FLAG_REQUIRED,
            [FLAG_SEED] = FLAG_OPTIONAL,
            [FLAG_THREADS] = FLAG_OPTIONAL,
            [FLAG_JSON] = FLAG_OPTIONAL,
            [FLAG_PATHS] = FLAG_OPTIONAL,
            [FLAG_PICTURE] = FLAG_OPTIONAL,
        },
    .grammar.help =
        {
            [FLAG_SEED] = "the seed of the walker's dice (default: 1)",
            [FLAG_PICTURE] = "write a PNG of the map, with up to 24 of the walks",
        },
    .perform = perform,
};
