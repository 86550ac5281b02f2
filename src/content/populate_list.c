
#include "base/words.h"
#include "content/scenario_parts.h"
#include "content/species_file.h"
#include "sim/rules/anatomy.h"

#include <stdio.h>
#include <string.h>

enum {
    KEY_SPECIES,
    KEY_NUMBER,
    KEY_X,
    KEY_Y,
    KEY_GOAL,
    KEY_AGE,
    KEY_PATCHES,
    KEY_REGION,
    KEY_SUITED,
    KEY_COUNT
};

static const char *const KEYS[KEY_COUNT] = {"species", "count",   "x",      "y",     "goal",
                                            "age",     "patches", "region", "suited"};

typedef struct {
    Scenario *scenario;
    const char *assets;
    FileInfo files[WORLD_MAX_SPECIES];     /* of the scenario's species; none for an inline one */
    const void *tables[WORLD_MAX_SPECIES]; /* the identity of each inline one */
    ScriptSource source;                   /* of the entry being read */
    PathList places;                       /* where each of them is written */
    int32_t bodies;                        /* in the entries so far */
} Reader;

static bool find_file(const Reader *reader, const Value *name, Path *path, Error *error) {
    if (name->kind != VALUE_TEXT) {
        return value_refuse(
            name, _("%s must be a built-in name or a path in quotes, or a table in { }, not %s"),
            error);
    }
    Path written = {""};
    if (!value_to_path(name, &written, error)) {
        return false;
    }
    if (!stock_resolve(reader->assets, STOCK_SPECIES, written.text,
                       path_folder(reader->scenario->path.text).text, path, error)) {
        return value_error(name, error, "%s", error->message);
    }
    return path_exists(path->text) ||
           value_error(name, error, _("there is no species file \"%s\""), path->text);
}

static bool check_newcomer(const Reader *reader, const Value *value, const Species *species,
                           const Path *place, Error *error) {
    Scenario *scenario = reader->scenario;
    for (int32_t i = 0; i < scenario->species.count; i++) {
        if (strcmp(scenario->species.items[i].name, species->name) == 0) {
            return value_error(value, error, _("two species are named \"%s\": %s and %s"),
                               species->name, reader->places.items[i].text, place->text);
        }
    }
    return scenario->species.count < WORLD_MAX_SPECIES ||
           value_error(value, error, _("a world holds at most %d species"), WORLD_MAX_SPECIES);
}

/* Takes over the caller's hold on the species. */
static bool add_species(Reader *reader, const Value *value, const Species *species,
                        const Path *place, Error *error) {
    Scenario *scenario = reader->scenario;
    if (!check_newcomer(reader, value, species, place, error)) {
        species_release(species);
        return false;
    }
    reader->tables[scenario->species.count] = value->kind == VALUE_TABLE ? value->identity : NULL;
    ARRAY_PUSH(&scenario->species, *species);
    ARRAY_PUSH(&scenario->origins, value->kind == VALUE_TABLE ? path_from("") : *place);
    ARRAY_PUSH(&reader->places, *place);
    return true;
}

static bool read_named_species(Reader *reader, const Value *name, int32_t *index, Error *error) {
    Scenario *scenario = reader->scenario;
    Path path = {""};
    if (!find_file(reader, name, &path, error)) {
        return false;
    }
    const FileInfo file = file_info(path.text);
    for (*index = 0; *index < scenario->species.count; ++*index) {
        if (file_is_same(reader->files[*index], file)) {
            return true;
        }
    }
    Species species;
    if (!species_from_input(path.text, &scenario->sources, &species, &scenario->warnings, error) ||
        !add_species(reader, name, &species, &path, error)) {
        return false;
    }
    reader->files[*index] = file;
    return true;
}

static bool read_inline_species(Reader *reader, const Value *table, int32_t *index, Error *error) {
    Scenario *scenario = reader->scenario;
    for (*index = 0; *index < scenario->species.count; ++*index) {
        if (reader->tables[*index] == table->identity) {
            return true;
        }
    }
    const int32_t earlier_warnings = scenario->warnings.count;
    Species species;
    if (!species_from_table(table, &reader->source, &species, &scenario->warnings, error)) {
        return false;
    }
    for (*index = 0; *index < scenario->species.count; ++*index) {
        if (species_equal(&scenario->species.items[*index], &species)) {
            scenario->warnings.count = earlier_warnings; /* once is enough */
            species_release(&species);
            return true;
        }
    }
    Path place;
    snprintf(place.text, sizeof place.text, "%s:%d", table->file, table->line);
    return add_species(reader, table, &species, &place, error);
}

static bool read_species(Reader *reader, const Value *value, int32_t *index, Error *error) {
    return value->kind == VALUE_TABLE ? read_inline_species(reader, value, index, error)
                                      : read_named_species(reader, value, index, error);
}

static bool read_age(const Value *value, const Species *species, int32_t *age, Error *error) {
    if (value != NULL && value->kind == VALUE_TEXT) {
        *age = AGE_MIXED;
        return words_equal(value->text, "mixed") ||
               value_refuse(value, _("%s must be a number of ticks or \"mixed\", not %s"), error);
    }
    const Body newborn = body_newborn(species);
    return value_to_int32(value, 0, body_lifespan(&newborn), age, error);
}

static bool read_point(const Value *x, const Value *y, const Space *space, Point *point,
                       Error *error) {
    return value_to_int32(x, 0, space->size.x - 1, &point->x, error) &&
           value_to_int32(y, 0, space->size.y - 1, &point->y, error);
}

static bool read_spot(const Value *entry, const Value *const *fields, const Space *space,
                      Population *population, Error *error) {
    population->placed = fields[KEY_X] != NULL || fields[KEY_Y] != NULL;
    if (!population->placed) {
        return true;
    }
    if (fields[KEY_X] == NULL || fields[KEY_Y] == NULL) {
        return value_error(entry, error, _("x and y go together: give both or neither"));
    }
    if (population->count != 1 || population->patches != 0) {
        return value_error(entry, error, _("x and y place one body: leave out count and patches"));
    }
    return read_point(fields[KEY_X], fields[KEY_Y], space, &population->point, error);
}

static bool read_goal(const Value *goal, const Space *space, Population *population, Error *error) {
    static const char *const AXES[] = {"x", "y"};
    const Value *fields[COUNT_OF(AXES)] = {0};
    population->races = goal != NULL;
    if (!population->races) {
        return true;
    }
    if (!population->placed) {
        return value_error(goal, error, _("a goal needs a start: give this entry x and y"));
    }
    if (!value_to_fields(goal, ROLE_KEY, AXES, COUNT_OF(AXES), fields, error)) {
        return false;
    }
    if (fields[0] == NULL || fields[1] == NULL) {
        return value_error(goal, error, _("a goal needs both x and y"));
    }
    return read_point(fields[0], fields[1], space, &population->goal, error);
}

static bool read_population(Reader *reader, const Value *entry, const Value *const *fields,
                            Population *population, Error *error) {
    const Scenario *scenario = reader->scenario;
    if (scenario->region_map.count > 0 && (fields[KEY_X] != NULL || fields[KEY_Y] != NULL)) {
        return value_error(entry, error,
                           _("an endless world has no fixed spots: leave out x and y"));
    }
    if (fields[KEY_SUITED] != NULL && (fields[KEY_X] != NULL || fields[KEY_REGION] != NULL)) {
        return value_error(fields[KEY_SUITED], error,
                           _("\"suited\" cannot be combined with x and y, or with a region"));
    }
    if (fields[KEY_SPECIES] == NULL) {
        return value_error(entry, error, _("this entry needs species = \"...\""));
    }
    return read_species(reader, fields[KEY_SPECIES], &population->species, error) &&
           value_to_int32(fields[KEY_NUMBER], 0, WORLD_MAX_BODIES, &population->count, error) &&
           value_to_int32(fields[KEY_PATCHES], 0, WORLD_MAX_BODIES, &population->patches, error) &&
           value_to_boolean(fields[KEY_SUITED], &population->is_suited, error) &&
           read_age(fields[KEY_AGE], &scenario->species.items[population->species],
                    &population->age, error) &&
           read_spot(entry, fields, &scenario->space, population, error) &&
           read_goal(fields[KEY_GOAL], &scenario->space, population, error);
}

static bool read_entry(Reader *reader, const Value *entry, Error *error) {
    Population population = {.count = 1};
    const Value *fields[KEY_COUNT] = {0};
    if (!value_to_fields(entry, ROLE_KEY, KEYS, KEY_COUNT, fields, error) ||
        !read_population(reader, entry, fields, &population, error)) {
        return false;
    }
    if (fields[KEY_REGION] != NULL) {
        return region_list_settle(fields[KEY_REGION], &population, &reader->scenario->region_map,
                                  error);
    }
    reader->bodies += population.count;
    if (reader->bodies > WORLD_MAX_BODIES) {
        return value_error(entry, error, _("this makes %d bodies, and a world holds at most %d"),
                           reader->bodies, WORLD_MAX_BODIES);
    }
    if (population.count > 0) {
        ARRAY_PUSH(&reader->scenario->populate, (PopulateEntry){population, entry->line});
    }
    return true;
}

bool populate_list_read(const Value *list, const ScriptSource *source, const char *assets,
                        Scenario *scenario, Error *error) {
    Reader reader = {.scenario = scenario, .assets = assets, .source = *source};
    inputs_add_modules(&scenario->sources, source);
    int32_t count = 0;
    bool ok = value_to_list(list, &count, error);
    for (int32_t i = 0; ok && i < count; i++) {
        reader.source.entry = i + 1;
        ok = read_entry(&reader, &list->items[i], error);
    }
    free(reader.places.items);
    return ok;
}
