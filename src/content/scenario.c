#include "content/scenario.h"

#include "base/utf8.h"
#include "content/favorites.h"
#include "content/field.h"
#include "content/scenario_parts.h"
#include "sim/core/awake_area.h"

#include <stdlib.h>

enum {
    DEFAULT_SIDE = 2048,
    DEFAULT_SEED = 1,
};

enum {
    KEY_NAME,
    KEY_DESCRIPTION,
    KEY_WIDTH,
    KEY_HEIGHT,
    KEY_WRAP,
    KEY_SEED,
    KEY_RULES,
    KEY_TERRAIN,
    KEY_ROCKS,
    KEY_WATER,
    KEY_POPULATE,
    KEY_CHALLENGE,
    KEY_CONTEST,
    KEY_REGIONS,
    KEY_JAR,
    KEY_LIMITS,
    KEY_COUNT
};

static const char *const KEYS[KEY_COUNT] = {
    "name",  "description", "width",    "height",    "wrap",    "seed",    "rules", "terrain",
    "rocks", "water",       "populate", "challenge", "contest", "regions", "jar",   "limits",
};

static bool read_name(const Value *value, Scenario *scenario, Error *error) {
    if (value == NULL) {
        utf8_copy(scenario->name, sizeof scenario->name, path_stem(scenario->path.text).text);
        return true;
    }
    return value_to_line(value, scenario->name, sizeof scenario->name, error) &&
           (scenario->name[0] != '\0' || value_error(value, error, _("the name is empty")));
}

static bool read_terrain(const Value *table, Scenario *scenario, Error *error) {
    if (!geography_read_terrain(table, &scenario->geography, error)) {
        return false;
    }
    if (scenario->geography.map.cells != NULL) {
        ARRAY_PUSH(&scenario->sources, scenario->geography.map_path);
    }
    return true;
}

/* `mapped` is what the map covers along this side, or 0. */
static int32_t default_side(int32_t mapped, bool wraps) {
    if (mapped == 0) {
        return DEFAULT_SIDE;
    }
    return wraps ? (mapped + CHUNK_SIZE - 1) / CHUNK_SIZE * CHUNK_SIZE
                 : int_max(mapped, WORLD_MIN_SIDE);
}

static bool read_side(const Value *value, int32_t mapped, Scenario *scenario, int32_t *side,
                      Error *error) {
    *side = default_side(mapped, scenario->space.wraps);
    if (value == NULL) {
        return true;
    }
    if (!value_to_int32(value, WORLD_MIN_SIDE, WORLD_MAX_SIDE, side, error)) {
        return false;
    }
    if (scenario->space.wraps && *side % CHUNK_SIZE != 0) {
        const int32_t nearest = int_max(1, (*side + CHUNK_SIZE / 2) / CHUNK_SIZE) * CHUNK_SIZE;
        return value_error(value, error,
                           _("the %s of a world that wraps must be a multiple of %d: try %d"),
                           value->key, CHUNK_SIZE, nearest);
    }
    if (*side % CELL_SIZE != 0) {
        *side += CELL_SIZE - *side % CELL_SIZE;
        value_warn(value, &scenario->warnings,
                   _("the %s is rounded up to %d, a whole number of %d-pixel cells"), value->key,
                   *side, CELL_SIZE);
    }
    if (*side < mapped) {
        value_warn(value, &scenario->warnings,
                   _("the map's %s is %d pixels, and all past %d is cut off"), value->key, mapped,
                   *side);
    }
    return true;
}

static bool read_regions(const Value *const *fields, Scenario *scenario, Error *error) {
    static const int32_t FINITE[] = {KEY_WIDTH, KEY_HEIGHT,    KEY_WRAP,    KEY_TERRAIN, KEY_ROCKS,
                                     KEY_WATER, KEY_CHALLENGE, KEY_CONTEST, KEY_JAR};
    for (int32_t i = 0; fields[KEY_REGIONS] != NULL && i < COUNT_OF(FINITE); i++) {
        if (fields[FINITE[i]] != NULL) {
            return value_error(fields[FINITE[i]], error,
                               _("\"regions\" make an endless world, which takes no \"%s\""),
                               fields[FINITE[i]]->key);
        }
    }
    return region_list_read(fields[KEY_REGIONS], &scenario->region_map, error);
}

static bool read_space(const Value *const *fields, Scenario *scenario, Error *error) {
    if (scenario->region_map.count > 0) {
        scenario->space = ENDLESS_SPACE;
        return true;
    }
    const Point mapped = geography_map_size(&scenario->geography);
    return value_to_boolean(fields[KEY_WRAP], &scenario->space.wraps, error) &&
           read_side(fields[KEY_WIDTH], mapped.x, scenario, &scenario->space.size.x, error) &&
           read_side(fields[KEY_HEIGHT], mapped.y, scenario, &scenario->space.size.y, error);
}

static bool read_jar(const Value *value, Scenario *scenario, Error *error) {
    return value_to_boolean(value, &scenario->is_jar, error) &&
           (!scenario->is_jar || !scenario->space.wraps ||
            value_error(value, error, _("a jar has glass walls, so it cannot wrap")));
}

static bool read_seed(const Value *value, Scenario *scenario, Error *error) {
    int64_t seed = DEFAULT_SEED;
    const bool ok = value_to_int64(value, 0, INT64_MAX, &seed, error);
    scenario->seed = (uint64_t)seed;
    return ok;
}

static bool read_rule(const Value *value, RuleChoices *rules, Error *error) {
    if (value->kind == VALUE_TABLE || value->kind == VALUE_FUNCTION ||
        value->kind == VALUE_GARBLED) {
        return value_refuse(value, _("%s must be a whole number, a word, true or false, not %s"),
                            error);
    }
    const Message shown = value_describe(value);
    const char *text = value->kind == VALUE_TEXT ? value->text : shown.text;
    return rules_choose(rules, value->key, text, error) ||
           value_error(value, error, "%s", error->message);
}

static bool read_rules(const Value *table, RuleChoices *rules, Error *error) {
    const char *names[1 + RULE_COUNT] = {"preset"};
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        names[1 + i] = RULE_INFO[i].name;
    }
    const Value *fields[COUNT_OF(names)] = {0};
    bool ok = value_to_fields(table, ROLE_RULE, names, COUNT_OF(names), fields, error);
    for (int32_t i = 0; ok && i < COUNT_OF(names); i++) {
        ok = fields[i] == NULL || read_rule(fields[i], rules, error);
    }
    return ok;
}

static bool read_scenario(const Document *document, const char *assets, Scenario *scenario,
                          Error *error) {
    const Value *root = document_root(document);
    const Value *fields[KEY_COUNT] = {0};
    return value_to_fields(root, ROLE_KEY, KEYS, KEY_COUNT, fields, error) &&
           read_name(fields[KEY_NAME], scenario, error) &&
           value_to_line(fields[KEY_DESCRIPTION], scenario->description,
                         sizeof scenario->description, error) &&
           read_regions(fields, scenario, error) &&
           read_terrain(fields[KEY_TERRAIN], scenario, error) &&
           read_space(fields, scenario, error) && read_seed(fields[KEY_SEED], scenario, error) &&
           read_jar(fields[KEY_JAR], scenario, error) &&
           read_rules(fields[KEY_RULES], &scenario->rules, error) &&
           geography_read_boxes(fields[KEY_ROCKS], &scenario->space, &scenario->geography.rocks,
                                error) &&
           geography_read_boxes(fields[KEY_WATER], &scenario->space, &scenario->geography.water,
                                error) &&
           value_to_boolean(fields[KEY_CONTEST], &scenario->is_contest, error) &&
           limits_read(fields[KEY_LIMITS], &scenario->limits, error) &&
           populate_list_read(fields[KEY_POPULATE], document_source(document), assets, scenario,
                              error) &&
           challenge_table_read(fields[KEY_CHALLENGE], scenario, error);
}

Scenario *scenario_from_document(const Document *document, const char *assets, Error *error) {
    const Value *root = document_root(document);
    if (document_kind(document) == DOCUMENT_SPECIES) {
        value_error(root, error, _("this is a species, not a world: let it loose with --add %s"),
                    root->file);
        return NULL;
    }
    Scenario *scenario = memory_allocate(1, sizeof *scenario);
    scenario->path = path_from(root->file);
    ARRAY_PUSH(&scenario->sources, scenario->path);
    if (!read_scenario(document, assets, scenario, error)) {
        scenario_close(scenario);
        return NULL;
    }
    scenario->is_resizable = resize_is_possible(scenario);
    return scenario;
}

void scenario_close(Scenario *scenario) {
    if (scenario == NULL) {
        return;
    }
    geography_destroy(&scenario->geography);
    species_list_destroy(&scenario->species);
    free(scenario->origins.items);
    free(scenario->added_files.items);
    free(scenario->sources.items);
    free(scenario->populate.items);
    free(scenario);
}

static bool enter_all(Scenario *scenario, const Additions *additions, int32_t heat, Error *error) {
    const int32_t heats = field_heat_count(scenario, additions->count);
    if (heat < 0 || heat > heats) {
        return error_set(error,
                         PLURAL("%s: there is no heat %d, since these entries play in %d heat",
                                "%s: there is no heat %d, since these entries play in %d heats",
                                heats),
                         scenario->name, heat, heats);
    }
    Field field = {0};
    for (int32_t i = 0; i < additions->count; i++) {
        ARRAY_PUSH(&field, &additions->items[i]);
    }
    if (heat > 0) {
        field_keep_heat(&field, heat, heats, scenario->seed);
    }
    const bool ok = field_seat(scenario, &field, error);
    free((void *)field.items);
    return ok;
}

static bool add_all(Scenario *scenario, const WorldOptions *options, Error *error) {
    if (options->heat != 0 && scenario->region_map.count > 0) {
        return error_set(error, _("%s: an endless world cannot hold a contest"),
                         scenario->path.text);
    }
    scenario->is_contest = scenario->is_contest || options->heat != 0;
    Additions additions = {0};
    bool ok = additions_read(&additions, options, &scenario->limits, &scenario->warnings, error) &&
              (!scenario->is_contest || enter_all(scenario, &additions, options->heat, error));
    for (int32_t i = 0; ok && !scenario->is_contest && i < additions.count; i++) {
        ok = scenario_add(scenario, &additions.items[i], error);
    }
    additions_list_files(&additions, &scenario->added_files);
    additions_destroy(&additions);
    return ok;
}

static bool override(Scenario *scenario, const WorldOptions *options, Error *error) {
    if (options->has_seed) {
        scenario->seed = options->seed;
    }
    for (int32_t i = 0; i < options->setting_count; i++) {
        if (!rules_choose_setting(&scenario->rules, options->settings[i], error)) {
            return false;
        }
    }
    if (!resize_scenario(scenario, options, error) || !add_all(scenario, options, error)) {
        return false;
    }
    favorites_check_scenario(scenario, options->assets);
    return true;
}

Scenario *scenario_open(const WorldOptions *options, Error *error) {
    Path path;
    Document *document =
        stock_resolve(options->assets, STOCK_SCENARIOS, options->scenario, "", &path, error)
            ? document_open(path.text, error)
            : NULL;
    if (document == NULL) {
        return NULL;
    }
    Scenario *scenario = scenario_from_document(document, options->assets, error);
    document_close(document);
    if (scenario != NULL && !override(scenario, options, error)) {
        scenario_close(scenario);
        return NULL;
    }
    if (scenario != NULL) {
        challenge_note_origin(scenario, options);
    }
    return scenario;
}
