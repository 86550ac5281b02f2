#include "store/open.h"

#include "base/message.h"
#include "base/utf8.h"
#include "base/words.h"
#include "content/scenario.h"
#include "sim/core/state.h"
#include "sim/rules/version.h"
#include "store/chunk_store.h"

static bool open_scenario(Opening *opening, const WorldOptions *options, Error *error) {
    Scenario *scenario = scenario_open(options, error);
    if (scenario != NULL) {
        opening->world = scenario_build(scenario, error);
        utf8_copy(opening->save.label.title, SAVE_TITLE_SIZE, scenario->name);
        ARRAY_COPY(&opening->sources, &scenario->sources);
        ARRAY_COPY(&opening->origins, &scenario->origins);
        ARRAY_COPY(&opening->added_files, &scenario->added_files);
        opening->limits = scenario->limits;
        opening->warnings = scenario->warnings;
    }
    if (opening->world != NULL && world_awake_area(opening->world).is_endless) {
        chunk_store_attach(opening->world, NULL, &(SleepingChunkArray){0});
    }
    scenario_close(scenario);
    return opening->world != NULL;
}

static void warn_of_other_engine(Opening *opening, const char *path) {
    Warnings *warnings = &opening->warnings;
    if (warnings->count < MAX_WARNINGS) {
        error_set(&warnings->items[warnings->count++],
                  _("%s: warning: it was saved under another version of the rules, so its "
                    "rewindable history starts afresh"),
                  path);
    }
}

/* All that the options change is one gesture in the save's log. */
static Outcome apply(Opening *opening, const Command *command) {
    Save *save = &opening->save;
    const int64_t tick = world_tick(opening->world);
    const int32_t species = world_species_count(opening->world);
    const Outcome outcome = world_apply(opening->world, command);
    if (!command_took_effect(command, &outcome)) {
        return outcome;
    }
    if (save->recording.keyframes.count > 0 && save->history.count > 0) {
        opening->has_branched = opening->has_branched || save->recording.last_tick > tick;
        recording_cut_after(&save->recording, tick);
        recording_add_command(&save->recording, command,
                              world_species_count(opening->world) > species, opening->is_changed);
        history_cut_after(&save->history, tick);
        history_note_command(&save->history);
    }
    opening->is_changed = true;
    return outcome;
}

static void set_rule(Opening *opening, const char *name, int32_t value) {
    Command command = {.kind = COMMAND_SET_RULE, .value = value};
    utf8_copy(command.rule, sizeof command.rule, name);
    apply(opening, &command);
}

/* Unless a setting names a preset, the rules left out stay as they were saved. The preset comes
 * last, since it clears the marks of chosen rules that the other commands leave. */
static bool change_rules(Opening *opening, const WorldOptions *options, Error *error) {
    RuleChoices choices = {.preset = PRESET_COUNT};
    for (int32_t i = 0; i < options->setting_count; i++) {
        if (!rules_choose_setting(&choices, options->settings[i], error)) {
            return false;
        }
    }
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        if (choices.chosen[i]) {
            set_rule(opening, RULE_INFO[i].name, choices.values[i]);
        } else if (choices.preset != PRESET_COUNT) {
            set_rule(opening, RULE_INFO[i].name, RULE_INFO[i].presets[choices.preset]);
        }
    }
    if (choices.preset != PRESET_COUNT) {
        set_rule(opening, "preset", (int32_t)choices.preset);
    }
    return true;
}

static bool release(Opening *opening, const Path *path, Species *species, Error *error) {
    const World *world = opening->world;
    const int32_t known = world_find_species(world, species->name);
    if (known != SPECIES_UNKNOWN && !species_equal(species, world_species(world, known))) {
        additions_rename(species, path, world->species.items, world->species.count,
                         &opening->warnings);
    }
    const Outcome outcome =
        apply(opening, &(Command){.kind = COMMAND_POPULATE, .species = *species});
    if (outcome.verdict == VERDICT_TOO_MANY_SPECIES) {
        return error_set(error, _("%s: a world holds at most %d species"), path->text,
                         WORLD_MAX_SPECIES);
    }
    return outcome.count == WORLD_ADDED_FOUNDERS ||
           error_set(error, _("%s: only %d of the %d \"%s\" fit in the world"), path->text,
                     outcome.count, WORLD_ADDED_FOUNDERS, species->name);
}

static bool add_species(Opening *opening, const WorldOptions *options, Error *error) {
    Additions additions = {0};
    bool ok = additions_read(&additions, options, &(Limits){0}, &opening->warnings, error);
    for (int32_t i = 0; ok && i < additions.count; i++) {
        Addition *addition = &additions.items[i];
        ARRAY_PUSH(&opening->sources, addition->path);
        addition_list_modules(addition, &opening->sources);
        ok = release(opening, &addition->path, &addition->species, error);
    }
    additions_list_files(&additions, &opening->added_files);
    additions_destroy(&additions);
    return ok;
}

static bool open_save(Opening *opening, const WorldOptions *options, Error *error) {
    const char *path = options->scenario;
    if (options->has_seed) {
        return error_set(error, _("%s: a saved world keeps its own seed"), path);
    }
    if (options->heat != 0) {
        return error_set(error, _("%s: a contest starts from a scenario, not from a saved world"),
                         path);
    }
    if (!save_read(&opening->save, path, error)) {
        return false;
    }
    opening->world = save_restore(&opening->save, path, NO_PLUGINS, error);
    if (opening->save.engine != ENGINE_VERSION) {
        warn_of_other_engine(opening, path);
    }
    if (opening->save.label.title[0] == '\0') {
        utf8_copy(opening->save.label.title, SAVE_TITLE_SIZE, path_stem(path).text);
    }
    return opening->world != NULL && change_rules(opening, options, error) &&
           add_species(opening, options, error);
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
    free(opening->added_files.items);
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
