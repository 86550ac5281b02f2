/* terrarium check */
#include "app/cli/subcommand.h"
#include "app/jobs/entries.h"
#include "app/jobs/module_report.h"
#include "app/jobs/summary.h"
#include "base/words.h"
#include "content/favorites.h"
#include "content/species_file.h"

static bool check_species(const Document *document, const char *assets, Error *error) {
    Species species;
    Warnings warnings = {0};
    if (!species_from_document(document, &species, &warnings, error)) {
        return false;
    }
    const char *path = document_root(document)->file;
    summary_print_species(path, &species);
    favorites_check_species(&species, path, assets, &warnings);
    subcommand_warn(&warnings);
    species_release(&species);
    return (species.diet == DIET_PLANT && !species.has_moisture) || trial_run(path, assets, error);
}

static bool check_scenario(const Document *document, const char *assets, Error *error) {
    Scenario *scenario = scenario_from_document(document, assets, error);
    World *world = scenario != NULL ? scenario_build(scenario, error) : NULL;
    const bool ok = world != NULL;
    if (ok) {
        summary_print_scenario(scenario, world);
        favorites_check_scenario(scenario, assets);
        subcommand_warn(&scenario->warnings);
    }
    world_destroy(world);
    scenario_close(scenario);
    return ok;
}

static bool check_map(const char *path, Error *error) {
    Map map;
    const bool ok = map_read(&map, path, error);
    if (ok) {
        summary_print_map(path, &map);
    }
    free(map.cells);
    return ok;
}

static bool check_problems(const char *path, Error *error) {
    ProblemList problems = {0};
    const bool ok = problems_read(path, NULL, &problems, error);
    if (ok) {
        summary_print_problems(path, &problems);
    }
    free(problems.items);
    return ok;
}

static bool check_lua(const char *name, const char *assets, Error *error) {
    Path path;
    Document *document =
        stock_resolve_either(assets, name, &path, error) ? document_open(path.text, error) : NULL;
    if (document == NULL) {
        return false;
    }
    const bool ok = document_kind(document) == DOCUMENT_SCENARIO
                        ? check_scenario(document, assets, error)
                        : check_species(document, assets, error);
    document_close(document);
    return ok;
}

static bool check_save(const char *path, Error *error) {
    Opening opening;
    const bool ok = opening_open(&opening, &(WorldOptions){.scenario = path}, error);
    if (ok) {
        summary_print_save(path, &opening);
        subcommand_warn(&opening.warnings);
    }
    opening_close(&opening);
    return ok;
}

static bool check_file(const char *name, const char *assets, Error *error) {
    if (save_is_named(name)) {
        return check_save(name, error);
    }
    const char *extension = path_extension(name);
    if (words_equal(extension, "map") || words_equal(extension, "png")) {
        return check_map(name, error);
    }
    return words_equal(extension, "scen")
               ? check_problems(name, error)
               : check_lua(name, assets, error) || module_check(name, error);
}

static int check_all(const char *name, const char *assets) {
    Finds finds = {0};
    entries_find(name, &finds);
    Error error;
    int status = STATUS_OK;
    if (finds.count > ENTRIES_MAX) {
        subcommand_tell(_("%s: this folder has more than the limit of %d .lua files"), name,
                        ENTRIES_MAX);
        status = STATUS_FAILED;
        finds.count = 0;
    }
    for (int32_t i = 0; i < finds.count; i++) {
        const Find *find = &finds.items[i];
        if (!entries_check(find, &error) || !check_file(find->path.text, assets, &error)) {
            status = subcommand_fail(&error);
        }
    }
    free(finds.items);
    return status;
}

static int perform(const Arguments *arguments, const char *assets) {
    int status = STATUS_OK;
    for (int32_t i = 0; i < arguments->operands.count; i++) {
        status = int_max(status, check_all(arguments->operands.items[i], assets));
    }
    return status;
}

const Subcommand SUBCOMMAND_CHECK = {
    .name = "check",
    .summary = N_("Judge species or scenario files, and print what they amount to"),
    .grammar.operands = OPERANDS_FILES,
    .perform = perform,
};
