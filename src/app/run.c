/* terrarium run */
#include "app/cli/progress.h"
#include "app/cli/subcommand.h"
#include "app/jobs/outputs.h"
#include "app/jobs/report.h"
#include "app/jobs/run_clip.h"
#include "app/jobs/run_link.h"
#include "app/jobs/watch.h"
#include "platform/clock.h"
#include "platform/interrupt.h"
#include "runner/timeline.h"
#include "sim/core/awake_area.h"
#include "store/chunk_store.h"
#include "store/csv.h"
#include "store/open.h"
#include "store/save_over.h"
#include "view/picture.h"

#include <inttypes.h>
#include <string.h>

/* The clip is slow to make, so it comes last, once the others are safe. */
enum { OUTPUT_CENSUS, OUTPUT_TRACE, OUTPUT_PICTURE, OUTPUT_CLIP, OUTPUT_COUNT };

typedef struct {
    const Arguments *arguments;
    const char *assets;
    Opening opening;
    uint64_t stamp;     /* of the save that it began from, before that was read; or 0 */
    World *world;       /* the opening's */
    Timeline *timeline; /* NULL unless there is a past to keep, or to follow */
    Output outputs[OUTPUT_COUNT];
    int64_t ticks_done;
    Effort effort;
    Watch watch;
    RunClip clip;
    RunLink link;
    Error stall; /* why the walk stopped short, or "" */
} Run;

static bool start_watching(Run *run, Error *error) {
    const char *subject = run->arguments->given[FLAG_WATCH];
    FILE *stream = run->arguments->given[FLAG_JSON] != NULL ? stderr : stdout;
    return subject == NULL || watch_start(&run->watch, run->world, &run->opening.origins,
                                          run->assets, subject, stream, error);
}

/* It may replace the save that the run began from, but no other input or output. */
static bool check_save_path(const Run *run, const char *path, Error *error) {
    for (int32_t i = 0; i < OUTPUT_COUNT; i++) {
        if (run->outputs[i].path != NULL && strcmp(run->outputs[i].path, path) == 0) {
            return error_set(error, _("%s: two outputs cannot share one file"), path);
        }
    }
    return outputs_check_save(path, &run->opening.sources, error);
}

static bool open_outputs(Run *run, const char *world, Error *error) {
    const char *save = run->arguments->given[FLAG_SAVE];
    const char *const *given = run->arguments->given;
    run->outputs[OUTPUT_CENSUS] = (Output){OUTPUT_KIND_CENSUS, .path = given[FLAG_CENSUS]};
    run->outputs[OUTPUT_TRACE] = (Output){OUTPUT_KIND_TRACE, .path = given[FLAG_TRACE]};
    run->outputs[OUTPUT_PICTURE] = (Output){OUTPUT_KIND_PICTURE, .path = given[FLAG_PICTURE]};
    run->outputs[OUTPUT_CLIP] = (Output){OUTPUT_KIND_CLIP, .path = given[FLAG_CLIP]};
    if (save != NULL && !check_save_path(run, save, error)) {
        return false;
    }
    PathList *spared = &run->opening.sources;
    ARRAY_PUSH(spared, path_from(run->opening.is_saved ? world : ""));
    ARRAY_PUSH(spared, path_from(save != NULL ? save : ""));
    const bool draws = given[FLAG_PICTURE] != NULL || given[FLAG_CLIP] != NULL;
    return (!draws || picture_check_assets(run->assets, error)) &&
           outputs_open(run->outputs, OUTPUT_COUNT, spared, error);
}

static bool open_world(Run *run, Error *error) {
    const WorldOptions options = arguments_world(run->arguments, run->assets);
    const uint64_t stamp = file_info(options.scenario).stamp;
    const bool ok = opening_open(&run->opening, &options, error);
    run->stamp = run->opening.is_saved && !run->opening.has_branched ? stamp : 0;
    run->world = run->opening.world;
    return ok;
}

static bool prepare(Run *run, Error *error) {
    world_set_threads(run->world, run->arguments->threads);
    subcommand_warn(&run->opening.warnings);
    const char *const *given = run->arguments->given;
    run->clip = (RunClip){run->assets, run->arguments->threads, .walk = run->arguments->walk};
    const bool has_commands = given[FLAG_WALK] != NULL || given[FLAG_LINK] != NULL;
    if (given[FLAG_SAVE] != NULL || (given[FLAG_CLIP] != NULL && has_commands) ||
        run->opening.save.recording.last_tick > world_tick(run->world)) {
        run->timeline = timeline_create(run->world, &run->opening.save, NO_PLUGINS);
    }
    return start_watching(run, error) &&
           run_link_open(&run->link, run->arguments, run->assets, &run->opening, run->timeline,
                         error) &&
           open_outputs(run, arguments_world(run->arguments, run->assets).scenario, error);
}

static void write_headers(Run *run) {
    while (output_attempt(&run->outputs[OUTPUT_CENSUS])) {
        csv_write_census_header(run->outputs[OUTPUT_CENSUS].file);
    }
    while (output_attempt(&run->outputs[OUTPUT_TRACE])) {
        csv_write_trace_header(run->outputs[OUTPUT_TRACE].file);
    }
}

static void write_rows(Run *run) {
    while (output_attempt(&run->outputs[OUTPUT_CENSUS])) {
        csv_write_census(run->outputs[OUTPUT_CENSUS].file, run->world);
    }
    while (output_attempt(&run->outputs[OUTPUT_TRACE])) {
        csv_write_trace(run->outputs[OUTPUT_TRACE].file, run->world);
    }
}

static void note_for_clip(Run *run) {
    if (run->outputs[OUTPUT_CLIP].file != NULL) {
        run_clip_note(&run->clip, run->world, run->arguments->ticks - run->ticks_done);
    }
}

/* For --walk: moves the observer on by `pace` pixels, through the timeline unless that is NULL. Its
 * place in its chunk follows from the tick, so a run that is saved and resumed walks the same way.
 * False if the working file has failed. */
static bool walk_on(World *world, Timeline *timeline, Point pace, Error *error) {
    const Point covered = point_scale(pace, (int32_t)((world_tick(world) - 1) % CHUNK_SIZE));
    const Point within = {int_wrap(CHUNK_SIZE / 2 + covered.x, CHUNK_SIZE),
                          int_wrap(CHUNK_SIZE / 2 + covered.y, CHUNK_SIZE)};
    const Point corner = point_scale(world_awake_area(world).observer, CHUNK_SIZE);
    const Command command = {.kind = COMMAND_OBSERVE,
                             .point = point_add(point_add(corner, within), pace)};
    const Outcome outcome =
        timeline != NULL ? timeline_apply(timeline, &command, false) : world_apply(world, &command);
    if (outcome.verdict != VERDICT_DONE) {
        return error_set(error, "%s", chunk_store_read_error(world));
    }
    return chunk_swap_is_sound(chunk_store_swap(world), error);
}

static void step(Run *run) {
    run->effort.organism_ticks += world_body_count(run->world);
    const double start = clock_seconds();
    Error warning;
    if (run->timeline == NULL) {
        world_step(run->world);
    } else if (!timeline_step(run->timeline, &warning)) {
        if (timeline_is_in_past(run->timeline)) {
            run->stall = warning;
            return;
        }
        fprintf(stderr, _("terrarium: warning: %s\n"), warning.message);
    }
    if (run->arguments->given[FLAG_WALK] != NULL) {
        walk_on(run->world, run->timeline, run->arguments->walk, &run->stall);
    }
    run_link_serve(&run->link);
    run->effort.seconds += clock_seconds() - start;
    run->ticks_done++;
    watch_tell(&run->watch, run->world);
}

static bool is_complete(const Run *run) {
    return run->ticks_done == run->arguments->ticks;
}

static bool has_stalled(const Run *run) {
    return run->stall.message[0] != '\0';
}

/* Whether something was asked for, and all of it has failed. */
static bool is_in_vain(const Run *run) {
    const char *const *given = run->arguments->given;
    FILE *watched = run->watch.stream;
    bool some_failed = watched != NULL && ferror(watched);
    bool some_left =
        given[FLAG_SAVE] != NULL || given[FLAG_JSON] != NULL || (watched != NULL && !some_failed);
    for (int32_t i = 0; i < OUTPUT_COUNT; i++) {
        const Output *output = &run->outputs[i];
        some_failed = some_failed || output->has_failed;
        some_left = some_left || (output->path != NULL && !output->has_failed);
    }
    return some_failed && !some_left;
}

static bool save_world(Run *run) {
    const char *path = run->arguments->given[FLAG_SAVE];
    if (path == NULL) {
        return true;
    }
    timeline_save(run->timeline, &run->opening.save);
    run_link_save(&run->link, &run->opening.save);
    Path kept;
    Error error;
    while (!save_over(&run->opening.save, path, run->stamp, &kept, &error)) {
        if (!outputs_make_room(run->outputs, OUTPUT_COUNT, path, &error)) {
            subcommand_fail(&error);
            return false;
        }
    }
    run->stamp = file_info(path).stamp;
    if (kept.text[0] != '\0') {
        subcommand_tell(_("%s: the world that was there is kept as %s"), path, kept.text);
    }
    return true;
}

static void advance(Run *run) {
    interrupt_defer();
    run_link_connect(&run->link);
    write_headers(run);
    Progress progress = progress_start(_("tick %lld of %lld"), run->arguments->ticks);
    progress.visible = progress.visible && run->watch.stream == NULL;
    write_rows(run);
    note_for_clip(run);
    while (!is_complete(run) && !has_stalled(run) && !is_in_vain(run) && !interrupt_pending()) {
        const int64_t before = world_tick(run->world);
        step(run);
        if (world_tick(run->world) > before) { /* a stall may go back */
            write_rows(run);
        }
        note_for_clip(run);
        if (run_link_wants_save(&run->link)) {
            save_world(run);
        }
        progress_update(&progress, run->ticks_done);
    }
    progress_erase(&progress);
    run_link_leave(&run->link);
    watch_finish(&run->watch, run->world);
}

static void write_clip(Run *run) {
    Output *output = &run->outputs[OUTPUT_CLIP];
    const Recording *log = run->timeline != NULL ? timeline_recording(run->timeline) : NULL;
    Bytes webp = {0};
    Error error;
    if (output->file != NULL && !run_clip_make(&run->clip, run->world, log, &webp, &error)) {
        output_fail(output, &error);
    }
    while (output_attempt(output)) {
        fwrite(bytes_data(&webp), 1, webp.size, output->file);
    }
    bytes_clear(&webp);
}

static bool finish_outputs(Run *run) {
    Output *picture = &run->outputs[OUTPUT_PICTURE];
    Error error;
    while (output_attempt(picture)) {
        if (!picture_write(run->world, run->assets, picture->file, &error)) {
            output_fail(picture, &error);
        }
    }
    const JobEnding ending = is_complete(run) ? ENDING_WHOLE : ENDING_PARTIAL;
    outputs_end(run->outputs, OUTPUT_CLIP, ending);
    write_clip(run);
    return outputs_end(run->outputs, OUTPUT_COUNT, ending);
}

/* Gives the exit status. */
static int report(const Run *run) {
    if (run->arguments->given[FLAG_JSON] != NULL) {
        cJSON *object = report_json(run->world, run->effort);
        run_link_add_json(&run->link, object);
        json_print(object);
    } else {
        report_print_table(run->world, run->opening.save.label.title, run->effort);
        run_link_print(&run->link);
    }
    report_faults(run->world);
    if (is_complete(run)) {
        return STATUS_OK;
    }
    if (has_stalled(run)) {
        fprintf(stderr, _("%s; stopped at tick %" PRId64 "\n"), run->stall.message,
                world_tick(run->world));
        return STATUS_FAILED;
    }
    fprintf(stderr, _("terrarium: interrupted at tick %" PRId64 " of %" PRId64 "\n"),
            run->ticks_done, run->arguments->ticks);
    return INTERRUPT_STATUS + interrupt_pending();
}

/* Gives the exit status. */
static int carry_out(Run *run) {
    Error error;
    if (!open_world(run, &error)) {
        return subcommand_fail(&error);
    }
    if (run->arguments->given[FLAG_WALK] != NULL && !world_awake_area(run->world).is_endless) {
        error_set(&error, _("--walk needs an endless world, and this one is wholly awake"));
        return subcommand_refuse(&SUBCOMMAND_RUN, &error);
    }
    if (!prepare(run, &error)) {
        return subcommand_fail(&error);
    }
    if (run->link.link != NULL && !save_world(run)) { /* before it takes anyone in */
        outputs_end(run->outputs, OUTPUT_COUNT, ENDING_NOTHING);
        return STATUS_FAILED;
    }
    advance(run);
    const bool is_saved = save_world(run);
    const bool is_written = finish_outputs(run);
    if (is_in_vain(run)) {
        return STATUS_FAILED;
    }
    const int status = report(run);
    return is_saved && is_written ? status : STATUS_FAILED;
}

static int perform(const Arguments *arguments, const char *assets) {
    Run run = {.arguments = arguments, .assets = assets};
    const int status = carry_out(&run);
    run_link_destroy(&run.link);
    run_clip_destroy(&run.clip);
    timeline_destroy(run.timeline);
    opening_close(&run.opening);
    return status;
}

const Subcommand SUBCOMMAND_RUN = {
    .name = "run",
    .summary = N_("Run a world without a window, and report on it"),
    .grammar.operands = OPERANDS_WORLD,
    .grammar.flags =
        {
            [FLAG_TICKS] = FLAG_REQUIRED,
            [FLAG_ADD] = FLAG_OPTIONAL,
            [FLAG_HEAT] = FLAG_OPTIONAL,
            [FLAG_SEED] = FLAG_OPTIONAL,
            [FLAG_SET] = FLAG_OPTIONAL,
            [FLAG_WALK] = FLAG_OPTIONAL,
            [FLAG_LINK] = FLAG_OPTIONAL,
            [FLAG_LINK_NAME] = FLAG_OPTIONAL,
            [FLAG_LINK_CA] = FLAG_OPTIONAL,
            [FLAG_THREADS] = FLAG_OPTIONAL,
            [FLAG_WATCH] = FLAG_OPTIONAL,
            [FLAG_JSON] = FLAG_OPTIONAL,
            [FLAG_SAVE] = FLAG_OPTIONAL,
            [FLAG_CENSUS] = FLAG_OPTIONAL,
            [FLAG_TRACE] = FLAG_OPTIONAL,
            [FLAG_PICTURE] = FLAG_OPTIONAL,
            [FLAG_CLIP] = FLAG_OPTIONAL,
        },
    .writes_files = true,
    .perform = perform,
};
