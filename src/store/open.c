#include "store/open.h"

#include "base/utf8.h"
#include "base/words.h"
#include "script/additions.h"
#include "script/species_file.h"
#include "sim/replace.h"
#include "sim/state.h"
#include "sim/version.h"
#include "store/dormitory.h"

#include <string.h>

static bool open_scenario(Opening *opening, const WorldOptions *options, Error *error) {
    Scenario *scenario = scenario_open(options, error);
    if (scenario != NULL) {
        opening->world = scenario_build(scenario, error);
        utf8_copy(opening->save.label.title, SAVE_TITLE_SIZE, scenario->name);
        ARRAY_COPY(&opening->sources, &scenario->sources);
        ARRAY_COPY(&opening->origins, &scenario->origins);
        opening->warnings = scenario->warnings;
    }
    if (opening->world != NULL && world_wakefulness(opening->world).is_endless) {
        dormitory_attach(opening->world, NULL, &(DepositArray){0});
    }
    scenario_close(scenario);
    return opening->world != NULL;
}

static void warn_of_fresh_start(Opening *opening, const char *path, const char *why) {
    Warnings *warnings = &opening->warnings;
    if (warnings->count < MAX_WARNINGS) {
        error_set(&warnings->items[warnings->count++],
                  "%s: warning: %s, so its rewindable history starts afresh", path, why);
    }
}

/* Unless a setting names a preset, the rules left out stay as they were saved. */
static bool change_rules(World *world, const WorldOptions *options, Error *error) {
    RuleChoices choices = {.preset = PRESET_COUNT};
    for (int32_t i = 0; i < options->setting_count; i++) {
        if (!rules_choose_setting(&choices, options->settings[i], error)) {
            return false;
        }
    }
    int32_t saved[RULE_COUNT];
    memcpy(saved, &world->rules, sizeof saved);
    for (int32_t i = 0; choices.preset == PRESET_COUNT && i < RULE_COUNT; i++) {
        choices.values[i] = choices.chosen[i] ? choices.values[i] : saved[i];
        choices.chosen[i] = true;
    }
    const Rules rules = rules_resolve(&choices);
    world_replace_rules(world, &rules);
    return true;
}

static bool release(Opening *opening, const Path *path, Species *species, Error *error) {
    World *world = opening->world;
    Population founders = {.species = world_find_species(world, species->name),
                           .count = WORLD_ADDED_FOUNDERS};
    if (founders.species == SPECIES_UNKNOWN ||
        !species_equal(species, world_species(world, founders.species))) {
        if (world->species.count == WORLD_MAX_SPECIES) {
            return error_set(error, "%s: a world holds at most %d species", path->text,
                             WORLD_MAX_SPECIES);
        }
        additions_rename(species, path, world->species.items, world->species.count,
                         &opening->warnings);
        founders.species = world_add_species(world, species);
    }
    return world_populate(world, &founders, error) ||
           error_set(error, "%s: %s", path->text, error->message);
}

static bool add_species(Opening *opening, const WorldOptions *options, Error *error) {
    Stock stock = {0};
    bool ok =
        options->addition_count == 0 || stock_open(&stock, options->assets, STOCK_SPECIES, error);
    for (int32_t i = 0; ok && i < options->addition_count; i++) {
        Path path;
        Species species;
        ok = stock_resolve(&stock, options->additions[i], "", &path, error) &&
             species_from_file(path.text, &species, &opening->warnings, error);
        if (ok) {
            ARRAY_PUSH(&opening->sources, path);
            ok = release(opening, &path, &species, error);
            species_release(&species);
        }
    }
    stock_close(&stock);
    return ok;
}

/* No command can do what the options do, so the log cannot span them. */
static bool override(Opening *opening, const WorldOptions *options, Error *error) {
    const uint64_t before = world_hash(opening->world);
    if (!change_rules(opening->world, options, error) || !add_species(opening, options, error)) {
        return false;
    }
    if (world_hash(opening->world) != before) {
        save_forget_past(&opening->save);
        warn_of_fresh_start(opening, options->scenario, "the saved world has been changed");
    }
    return true;
}

static bool open_save(Opening *opening, const WorldOptions *options, Error *error) {
    const char *path = options->scenario;
    if (options->has_seed) {
        return error_set(error, "%s: a saved world keeps its own seed", path);
    }
    if (!save_read(&opening->save, path, error)) {
        return false;
    }
    opening->world = save_restore(&opening->save, path, NO_PLUGINS, error);
    if (opening->save.engine != ENGINE_VERSION) {
        warn_of_fresh_start(opening, path, "it was saved under another version of the rules");
    }
    if (opening->save.label.title[0] == '\0') {
        utf8_copy(opening->save.label.title, SAVE_TITLE_SIZE, path_stem(path).text);
    }
    return opening->world != NULL && (options->setting_count + options->addition_count == 0 ||
                                      override(opening, options, error));
}

static bool is_built_in(const WorldOptions *options) {
    Stock stock = {0};
    Error ignored;
    const bool is_found =
        options->assets != NULL && stock_open(&stock, options->assets, STOCK_SCENARIOS, &ignored) &&
        words_find((const char *const *)stock.names.items, stock.names.count, options->scenario) !=
            WORDS_NONE;
    stock_close(&stock);
    return is_found;
}

bool opening_open(Opening *opening, const WorldOptions *options, Error *error) {
    *opening = (Opening){.is_saved = save_is_named(options->scenario) && !is_built_in(options)};
    return opening->is_saved ? open_save(opening, options, error)
                             : open_scenario(opening, options, error);
}

void opening_close(Opening *opening) {
    world_destroy(opening->world);
    save_clear(&opening->save);
    free(opening->sources.items);
    free(opening->origins.items);
}

World *world_open(const WorldOptions *options, Error *error) {
    Opening opening;
    World *world = NULL;
    if (opening_open(&opening, options, error)) {
        world = opening.world;
        opening.world = NULL;
    }
    opening_close(&opening);
    return world;
}
