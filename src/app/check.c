/* terrarium check */
#include "app/challenge_report.h"
#include "app/entries.h"
#include "app/subcommand.h"
#include "app/table.h"
#include "app/trial.h"
#include "base/words.h"
#include "script/problems.h"
#include "script/scenario.h"
#include "script/species_file.h"
#include "sim/anatomy.h"
#include "sim/wakefulness.h"
#include "store/open.h"

#include <inttypes.h>
#include <stdio.h>

static void add_trait(Table *table, const Body *adult, Trait trait, const char *meaning,
                      int32_t value) {
    table_add(table, "%s", TRAIT_NAMES[trait]);
    table_add(table, "%d", adult->traits[trait]);
    table_add(table, "%d", value);
    table_add(table, "%s", meaning);
}

static void print_traits(const Body *adult) {
    static const char *const HEADINGS[] = {"trait", "points", "adult", ""};
    Table table = {.columns = "<>><", .indent = 2};
    table_add_each(&table, HEADINGS, COUNT_OF(HEADINGS));
    add_trait(&table, adult, TRAIT_ENERGY, "energy stored", body_store(adult));
    if (!body_is_plant(adult)) {
        add_trait(&table, adult, TRAIT_BITE, "morsels a bite", body_bite(adult));
        add_trait(&table, adult, TRAIT_ATTACK, "wounds dealt a blow, at most",
                  body_roll_ceiling(adult, TRAIT_ATTACK) - 1);
        add_trait(&table, adult, TRAIT_DEFENSE, "wounds warded off a blow, at most",
                  body_roll_ceiling(adult, TRAIT_DEFENSE) - 1);
        add_trait(&table, adult, TRAIT_SPEED, "pixels a tick", body_top_speed(adult));
        add_trait(&table, adult, TRAIT_CAMOUFLAGE, "looks in 99 miss it", body_hide_odds(adult));
        add_trait(&table, adult, TRAIT_SIGHT, "cells seen", body_sight(adult));
    }
    table_print(&table);
}

static void print_habits(const Species *species, const Body *adult) {
    int32_t points = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        points += species->traits[trait];
    }
    printf("  spends %d of %d points; dies of %d wounds; avoid: %s\n", points, SPECIES_MAX_POINTS,
           body_fatal_wounds(adult), AVOID_NAMES[species->avoid]);
    for (ListKind list = 0; list < LIST_COUNT; list++) {
        printf("%s%s %s", list == 0 ? "  order: " : ", ", LIST_NAMES[list],
               RANKING_NAMES[species->rankings[list]]);
    }
    putchar('\n');
    if (species->habit != HABIT_NONE) {
        printf("  habit: %s\n", HABIT_NAMES[species->habit]);
    }
}

static void print_species(const char *path, const Species *species) {
    const Body adult = body_adult(species);
    printf("%s: species \"%s\"%s%s\n", path, species->name,
           species->author[0] != '\0' ? " by " : "", species->author);
    printf("  %s, size %d, look %s, color #%06" PRIx32 "\n", DIET_NAMES[species->diet],
           species->size, LOOK_NAMES[species->look], species->color);
    printf("  lives %d ticks, is adult after %d, and waits %d between births\n",
           body_oldest_age(&adult, rules_preset(PRESET_LIVING).longevity),
           body_full_growth_wait(&adult) * (adult.radius - BIRTH_RADIUS),
           body_full_breed_wait(&adult));
    if (species->diet == DIET_PLANT) {
        printf("  spreads its seeds %d pixels\n", species->seed_spread);
    } else {
        print_habits(species, &adult);
    }
    print_traits(&adult);
}

static bool check_species(const Document *document, const char *assets, Error *error) {
    Species species;
    Warnings warnings = {0};
    if (!species_from_document(document, &species, &warnings, error)) {
        return false;
    }
    print_species(document_root(document)->file, &species);
    subcommand_warn(&warnings);
    species_release(&species);
    return species.diet == DIET_PLANT || trial_hold(document_root(document)->file, assets, error);
}

static void print_rules(const RuleChoices *rules) {
    printf("  rules: %s", PRESET_NAMES[rules->preset]);
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        if (rules->chosen[i]) {
            printf(", %s=%s", RULE_INFO[i].name,
                   rule_value_text(&RULE_INFO[i], rules->values[i]).text);
        }
    }
    putchar('\n');
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

static void print_geography(const Geography *geography) {
    printf("  terrain: ");
    if (geography->map.cells != NULL) {
        printf("%s at scale %d", geography->map_path.text, geography->scale);
    } else if (geography->rock_percent + geography->water_percent > 0) {
        printf("grown to %d%% rock and %d%% water", geography->rock_percent,
               geography->water_percent);
    } else {
        printf("bare soil");
    }
    if (geography->rocks.count > 0) {
        printf(", %d rock%s", geography->rocks.count, plural(geography->rocks.count));
    }
    if (geography->water.count > 0) {
        printf(", %d pool%s of water", geography->water.count, plural(geography->water.count));
    }
    putchar('\n');
}

static void print_regions(const Atlas *atlas) {
    for (const Region *region = atlas->regions; region < atlas->regions + atlas->count; region++) {
        printf("  region \"%s\": rock %d, water %d, damp %d, and up to %d bodies in %d chunks\n",
               region->name, region->rock_percent, region->water_percent, region->damp,
               region_count_all(region), REGION_CHUNKS);
    }
}

static void print_entrants(const Scenario *scenario) {
    int32_t entrants = 0;
    for (int32_t i = 0; i < scenario->populate.count; i++) {
        entrants += scenario->populate.items[i].population.races;
    }
    if (entrants > 0) {
        printf("  race: %d entrant%s\n", entrants, plural(entrants));
    }
}

static void print_population(const World *world) {
    Table table = {.columns = "><<", .indent = 2};
    for (int32_t i = 0; i < world_species_count(world); i++) {
        table_add(&table, "%" PRId64, world_census(world, i)->alive);
        table_add(&table, "%s", world_species(world, i)->name);
        table_add(&table, "%s", DIET_NAMES[world_species(world, i)->diet]);
    }
    table_print(&table);
}

static void print_space(const World *world) {
    const Space space = world_space(world);
    const char *edges = space.wraps ? "wrapping" : "walled";
    printf("  %d x %d pixels, %s, seed %" PRIu64 "\n", space.size.x, space.size.y,
           world_wakefulness(world).is_endless ? "endless" : edges, world_seed(world));
}

static void print_scenario(const Scenario *scenario, const World *world) {
    printf("%s: scenario \"%s\"\n", scenario->path.text, scenario->name);
    if (scenario->description[0] != '\0') {
        printf("  %s\n", scenario->description);
    }
    print_space(world);
    if (scenario->atlas.count > 0) {
        print_regions(&scenario->atlas);
    } else {
        print_geography(&scenario->geography);
    }
    print_rules(&scenario->rules);
    print_entrants(scenario);
    challenge_print_terms(world);
    print_population(world);
}

static bool check_scenario(const Document *document, const char *assets, Error *error) {
    Scenario *scenario = scenario_from_document(document, assets, error);
    World *world = scenario != NULL ? scenario_build(scenario, error) : NULL;
    const bool ok = world != NULL;
    if (ok) {
        print_scenario(scenario, world);
        subcommand_warn(&scenario->warnings);
    }
    world_destroy(world);
    scenario_close(scenario);
    return ok;
}

static void print_map(const char *path, const Map *map) {
    int32_t counts[TERRAIN_COUNT] = {0};
    for (int32_t i = 0; i < map->size.x * map->size.y; i++) {
        counts[map->cells[i]]++;
    }
    printf("%s: map of %d x %d: %d soil, %d rock, %d water\n", path, map->size.x, map->size.y,
           counts[TERRAIN_SOIL], counts[TERRAIN_ROCK], counts[TERRAIN_WATER]);
}

static bool check_map(const char *path, Error *error) {
    Map map;
    const bool ok = map_read(&map, path, error);
    if (ok) {
        print_map(path, &map);
    }
    free(map.cells);
    return ok;
}

static bool check_problems(const char *path, Error *error) {
    ProblemList problems = {0};
    const bool ok = problems_read(path, NULL, &problems, error);
    if (ok) {
        printf("%s: %d problem%s\n", path, problems.count, plural(problems.count));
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
        const Recording *past = &opening.save.recording;
        printf("%s: saved world \"%s\" at tick %" PRId64 "\n", path, opening.save.label.title,
               world_tick(opening.world));
        print_space(opening.world);
        if (past->keyframes.count > 0) {
            printf("  history: ticks %" PRId64 " to %" PRId64 ", with %d command%s\n",
                   past->keyframes.items[0]->tick, past->last_tick, past->commands.count,
                   plural(past->commands.count));
        }
        challenge_print_terms(opening.world);
        print_population(opening.world);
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
    return words_equal(extension, "scen") ? check_problems(name, error)
                                          : check_lua(name, assets, error);
}

static int check_all(const char *name, const char *assets) {
    Finds finds = {0};
    entries_find(name, &finds);
    Error error;
    int status = STATUS_OK;
    if (finds.count > ENTRIES_MAX) {
        error_set(&error, "%s: this folder has more than the limit of %d .lua files", name,
                  ENTRIES_MAX);
        status = subcommand_fail(&error);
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
    .summary = "Judge species or scenario files, and print what they amount to",
    .grammar.operands = OPERANDS_FILES,
    .perform = perform,
};
