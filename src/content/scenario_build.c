/* From a scenario, and what is added to it, to its world. */
#include "content/scenario.h"
#include "mind/instinct.h"
#include "sim/ecology/moisture.h"
#include "sim/endless.h"

static int32_t find_same_file(const Scenario *scenario, const Path *path) {
    int32_t index = 0;
    while (index < scenario->species.count &&
           !path_same_file(scenario->origins.items[index].text, path->text)) {
        index++;
    }
    return index;
}

bool scenario_add(Scenario *scenario, const Addition *addition, Error *error) {
    const Path *path = &addition->path;
    const int32_t count = scenario->species.count;
    const int32_t index = scenario->is_contest ? count : find_same_file(scenario, path);
    if (index == WORLD_MAX_SPECIES) {
        return error_set(error, _("%s: a world holds at most %d species"), path->text,
                         WORLD_MAX_SPECIES);
    }
    if (index == count) {
        Species species = addition->species;
        species_retain(&species);
        additions_rename(&species, path, scenario->species.items, count, &scenario->warnings);
        ARRAY_PUSH(&scenario->species, species);
        ARRAY_PUSH(&scenario->origins, *path);
        ARRAY_PUSH(&scenario->sources, *path);
        addition_list_modules(addition, &scenario->sources);
    }
    const Population founders = {.species = index, .count = WORLD_ADDED_FOUNDERS};
    ARRAY_PUSH(&scenario->populate, (PopulateEntry){.population = founders});
    return true;
}

static bool populate(World *world, const Scenario *scenario, bool placed, Error *error) {
    for (int32_t i = 0; i < scenario->populate.count; i++) {
        const PopulateEntry *entry = &scenario->populate.items[i];
        if (entry->population.placed == placed &&
            !world_populate(world, &entry->population, error)) {
            const Path *origin = &scenario->origins.items[entry->population.species];
            return entry->line == 0 ? error_set(error, "%s: %s", origin->text, error->message)
                                    : error_set(error, "%s:%d: %s", scenario->path.text,
                                                entry->line, error->message);
        }
    }
    return true;
}

static bool fill(World *world, const Scenario *scenario, Error *error) {
    const Geography *geography = &scenario->geography;
    geography_paint(geography, world);
    for (int32_t i = 0; i < scenario->species.count; i++) {
        world_add_species(world, &scenario->species.items[i]);
    }
    if (scenario->region_map.count > 0) {
        endless_begin(world, &scenario->region_map);
        return populate(world, scenario, false, error);
    }
    /* Those with a spot of their own go first, or a boulder or a random one might take it. */
    if (!populate(world, scenario, true, error)) {
        return false;
    }
    world_grow_landscape(world, geography->rock_percent, geography->water_percent);
    world_fell_logs(world, geography->log_percent);
    world_dampen(world, geography->damp);
    topsoil_lay(world);
    world_sow_moss(world);
    return populate(world, scenario, false, error);
}

World *scenario_build(const Scenario *scenario, Error *error) {
    const WorldConfig config = {scenario->space, scenario->seed, rules_resolve(&scenario->rules)};
    World *world =
        scenario->region_map.count > 0 ? world_create_endless(&config) : world_create(&config);
    world->is_jar = scenario->is_jar;
    for (int32_t i = 0; scenario->is_contest && i < scenario->populate.count; i++) {
        const PopulateEntry *entry = &scenario->populate.items[i];
        world->is_entrant[entry->population.species] = entry->line == 0;
    }
    world_set_player_brain(world, player_brain());
    if (!fill(world, scenario, error)) {
        world_destroy(world);
        return NULL;
    }
    world_set_challenge(world, &scenario->challenge);
    return world;
}
