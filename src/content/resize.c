#include "content/scenario_parts.h"

bool resize_is_possible(const Scenario *scenario) {
    for (int32_t i = 0; i < scenario->populate.count; i++) {
        if (scenario->populate.items[i].population.placed) {
            return false;
        }
    }
    const Geography *geography = &scenario->geography;
    return !scenario->has_challenge && scenario->region_map.count == 0 &&
           geography->map.cells == NULL && geography->rocks.count == 0 &&
           geography->water.count == 0;
}

static int32_t scale_side(int32_t side, int32_t percent, bool wraps) {
    const int32_t unit = wraps ? CHUNK_SIZE : CELL_SIZE;
    const int32_t nearest = (side * percent / 100 + unit / 2) / unit * unit;
    return int_clamp(nearest, int_max(unit, WORLD_MIN_SIDE), WORLD_MAX_SIDE);
}

static int64_t area_of(Point size) {
    return (int64_t)size.x * size.y;
}

/* Some never become none. */
static int32_t scale_count(int32_t count, int64_t from, int64_t to) {
    const int64_t scaled = (count * to + from / 2) / from;
    return int_max((int32_t)scaled, int_min(count, 1));
}

static bool scale_size(Scenario *scenario, int32_t percent, Error *error) {
    if (percent == 0 || !scenario->is_resizable) {
        return true;
    }
    if (percent < WORLD_MIN_SIZE_PERCENT || percent > WORLD_MAX_SIZE_PERCENT) {
        return error_set(error,
                         _("a world's size must be %d%% to %d%% of its scenario's, not %d%%"),
                         WORLD_MIN_SIZE_PERCENT, WORLD_MAX_SIZE_PERCENT, percent);
    }
    Space *space = &scenario->space;
    const Point before = space->size;
    space->size = (Point){scale_side(before.x, percent, space->wraps),
                          scale_side(before.y, percent, space->wraps)};
    for (int32_t i = 0; i < scenario->populate.count; i++) {
        Population *population = &scenario->populate.items[i].population;
        population->count = scale_count(population->count, area_of(before), area_of(space->size));
        population->patches =
            scale_count(population->patches, area_of(before), area_of(space->size));
    }
    return true;
}

static void scale_region(const Scenario *scenario, Region *region, Diet diet, int32_t percent) {
    for (int32_t i = 0; i < region->species_count; i++) {
        RegionSpecies *entry = &region->species_entries[i];
        if (scenario->species.items[entry->species].diet == diet) {
            const int32_t room = REGION_MAX_COUNT - region_count_all(region);
            entry->count = int_min(scale_count(entry->count, 100, percent), entry->count + room);
        }
    }
}

static bool scale_density(Scenario *scenario, Diet diet, int32_t percent, Error *error) {
    if (percent == 0 || percent == 100 || scenario->has_challenge) {
        return true;
    }
    if (percent < WORLD_MIN_DENSITY_PERCENT || percent > WORLD_MAX_DENSITY_PERCENT) {
        return error_set(error, _("a density must be %d%% to %d%% of its scenario's, not %d%%"),
                         WORLD_MIN_DENSITY_PERCENT, WORLD_MAX_DENSITY_PERCENT, percent);
    }
    for (int32_t i = 0; i < scenario->populate.count; i++) {
        Population *population = &scenario->populate.items[i].population;
        if (!population->placed && scenario->species.items[population->species].diet == diet) {
            population->count = scale_count(population->count, 100, percent);
            population->patches = scale_count(population->patches, 100, percent);
        }
    }
    for (int32_t i = 0; i < scenario->region_map.count; i++) {
        scale_region(scenario, &scenario->region_map.regions[i], diet, percent);
    }
    const int32_t limit = diet == DIET_CARNIVORE ? RULE_INDEX_territory : RULE_INDEX_herd;
    RuleChoices *rules = &scenario->rules;
    rules->values[limit] = int_min(scale_count(rules_resolve(rules).values[limit], 100, percent),
                                   RULE_INFO[limit].most);
    rules->chosen[limit] = true;
    return true;
}

bool resize_scenario(Scenario *scenario, const WorldOptions *options, Error *error) {
    return scale_size(scenario, options->size_percent, error) &&
           scale_density(scenario, DIET_HERBIVORE, options->herbivore_percent, error) &&
           scale_density(scenario, DIET_CARNIVORE, options->carnivore_percent, error);
}
