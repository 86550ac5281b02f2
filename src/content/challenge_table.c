#include "content/scenario_parts.h"

#include "base/utf8.h"
#include "base/words.h"

#include <stdio.h>

enum { MAX_TICKS = 1000000000, MAX_STOCK = 1000000 };

enum {
    AIM_SPECIES,
    AIM_DIET,
    AIM_AT_LEAST,
    AIM_AT_MOST,
    AIM_AREA,
    AIM_LABEL,
    AIM_SHADE,
    AIM_USED,
    AIM_KEY_COUNT
};

static const char *const AIM_KEYS[AIM_KEY_COUNT] = {"species", "diet",  "at_least", "at_most",
                                                    "area",    "label", "shade",    "used"};

typedef struct {
    const Scenario *scenario;
    const char *names[WORLD_MAX_SPECIES]; /* of the scenario's species */
    int32_t name_count;
    Challenge *challenge;
} Reader;

static bool check_one_of(const Value *aim, const Value *const *fields, int32_t first,
                         int32_t second, Error *error) {
    return (fields[first] == NULL) != (fields[second] == NULL) ||
           value_error(aim, error, _("an aim needs either %s or %s"), AIM_KEYS[first],
                       AIM_KEYS[second]);
}

static bool read_subject(const Reader *reader, const Value *const *fields, Aim *aim, Error *error) {
    int32_t diet = DIET_PLANT;
    aim->species = AIM_WHOLE_DIET;
    if (!value_to_choice(fields[AIM_SPECIES], reader->names, reader->name_count, &aim->species,
                         error) ||
        !value_to_choice(fields[AIM_DIET], DIET_NAMES, DIET_COUNT, &diet, error)) {
        return false;
    }
    aim->diet = aim->species == AIM_WHOLE_DIET ? (Diet)diet
                                               : reader->scenario->species.items[aim->species].diet;
    return true;
}

static bool read_figure(const Value *const *fields, Aim *aim, Error *error) {
    aim->is_ceiling = fields[AIM_AT_MOST] != NULL;
    return value_to_int32(fields[AIM_AT_LEAST], 1, WORLD_MAX_BODIES, &aim->wanted, error) &&
           value_to_int32(fields[AIM_AT_MOST], 0, WORLD_MAX_BODIES, &aim->wanted, error);
}

static bool read_area(const Value *box, const Space *space, Box *pixels, Error *error) {
    Box cells = {0};
    const bool ok = box == NULL || geography_read_box(box, space, &cells, error);
    *pixels = box == NULL ? NOWHERE : box_pixels(cells);
    return ok;
}

static bool read_shade(const Value *value, Aim *aim, Error *error) {
    if (value != NULL && aim->diet == DIET_PLANT) {
        return value_error(value, error, _("an aim for plants cannot have a shade"));
    }
    int32_t shade = 0;
    const bool ok = value_to_choice(value, SHADE_NAMES, SHADE_COUNT, &shade, error);
    aim->has_shade = value != NULL;
    aim->shade = (Shade)shade;
    return ok;
}

/* The label is saved, so it is not translated. */
static bool read_label(const Reader *reader, const Value *label, Aim *aim, Error *error) {
    static const char *const DIETS[DIET_COUNT] = {"Plants", "Herbivores", "Carnivores"};
    const Message shade = message_format(" (%s)", SHADE_NAMES[aim->shade]);
    snprintf(aim->label, sizeof aim->label, "%s%.16s%s",
             aim->species == AIM_WHOLE_DIET ? DIETS[aim->diet] : reader->names[aim->species],
             aim->has_shade ? shade.text : "",
             box_is_empty(aim->area) ? "" : VERBATIM(" in the marked area"));
    return value_to_line(label, aim->label, sizeof aim->label, error);
}

static bool read_headcount(const Reader *reader, const Value *entry, const Value *const *fields,
                           Aim *aim, Error *error) {
    return check_one_of(entry, fields, AIM_SPECIES, AIM_DIET, error) &&
           check_one_of(entry, fields, AIM_AT_LEAST, AIM_AT_MOST, error) &&
           read_subject(reader, fields, aim, error) && read_figure(fields, aim, error) &&
           read_shade(fields[AIM_SHADE], aim, error) &&
           read_area(fields[AIM_AREA], &reader->scenario->space, &aim->area, error) &&
           read_label(reader, fields[AIM_LABEL], aim, error);
}

/* A limit that no player could pass would give its star away. */
static bool check_limit(const Challenge *challenge, const Value *used, const Aim *aim,
                        Error *error) {
    if (aim->measure == MEASURE_TIME && challenge->must_hold) {
        return value_error(used, error,
                           _("a challenge with hold always takes all of its time, so that cannot "
                             "earn a star"));
    }
    const int32_t most = aim->measure == MEASURE_TIME ? (int32_t)challenge->deadline
                                                      : challenge_stock(challenge, aim->measure);
    if (most == 0) {
        return value_error(used, error, _("the stock has no \"%s\""), MEASURE_NAMES[aim->measure]);
    }
    return aim->wanted < most ||
           value_error(used, error,
                       _("at_most must be under %d, which is all the \"%s\" that the "
                         "player has"),
                       most, MEASURE_NAMES[aim->measure]);
}

static bool read_use(const Reader *reader, const Value *entry, const Value *const *fields, Aim *aim,
                     Error *error) {
    static const char *const LABELS[MEASURE_COUNT] = {
        [MEASURE_DROPS] = VERBATIM("Drops used"),   [MEASURE_ERASE] = VERBATIM("Cells erased"),
        [MEASURE_ROCK] = VERBATIM("Rock used"),     [MEASURE_WATER] = VERBATIM("Water used"),
        [MEASURE_MISTER] = VERBATIM("Mister used"), [MEASURE_LAMP] = VERBATIM("Lamp used"),
        [MEASURE_TIME] = VERBATIM("Time taken")};
    for (int32_t key = 0; key < AIM_KEY_COUNT; key++) {
        const bool is_needed = key == AIM_USED || key == AIM_AT_MOST;
        if (key != AIM_LABEL && is_needed != (fields[key] != NULL)) {
            return value_error(entry, error,
                               _("a star with used needs at_most, and can have no other key but "
                                 "label"));
        }
    }
    int32_t choice = 0;
    if (!value_to_choice(fields[AIM_USED], MEASURE_NAMES + MEASURE_DROPS,
                         MEASURE_COUNT - MEASURE_DROPS, &choice, error)) {
        return false;
    }
    *aim = (Aim){.measure = (Measure)(MEASURE_DROPS + choice),
                 .species = AIM_WHOLE_DIET,
                 .area = NOWHERE,
                 .is_ceiling = true};
    snprintf(aim->label, sizeof aim->label, "%s", LABELS[aim->measure]);
    return value_to_int32(fields[AIM_AT_MOST], 0, MAX_TICKS, &aim->wanted, error) &&
           value_to_line(fields[AIM_LABEL], aim->label, sizeof aim->label, error) &&
           check_limit(reader->challenge, fields[AIM_USED], aim, error);
}

static bool read_aim(const Reader *reader, const Value *entry, Aim *aim, Error *error) {
    const Value *fields[AIM_KEY_COUNT] = {0};
    if (!value_to_fields(entry, ROLE_KEY, AIM_KEYS, AIM_KEY_COUNT, fields, error)) {
        return false;
    }
    return fields[AIM_USED] == NULL
               ? read_headcount(reader, entry, fields, aim, error)
               : value_error(fields[AIM_USED], error, _("used belongs in stars, and not in aims"));
}

static bool read_bonus(const Reader *reader, const Value *entry, Aim *aim, Error *error) {
    const Value *fields[AIM_KEY_COUNT] = {0};
    return value_to_fields(entry, ROLE_KEY, AIM_KEYS, AIM_KEY_COUNT, fields, error) &&
           (fields[AIM_USED] != NULL ? read_use : read_headcount)(reader, entry, fields, aim,
                                                                  error);
}

static bool read_stars(const Reader *reader, const Value *list, Error *error) {
    if (list == NULL) {
        return true;
    }
    int32_t count = 0;
    bool ok = value_to_list(list, &count, error);
    if (ok && count != CHALLENGE_BONUSES) {
        return value_error(list, error,
                           _("stars needs two aims, for the second star and the third, and this "
                             "has %d"),
                           count);
    }
    reader->challenge->has_stars = true;
    for (int32_t i = 0; ok && i < count; i++) {
        ok = read_bonus(reader, &list->items[i], &reader->challenge->bonuses[i], error);
    }
    return ok;
}

static bool read_aims(const Reader *reader, const Value *list, Error *error) {
    Challenge *challenge = reader->challenge;
    bool ok = value_to_list(list, &challenge->aim_count, error);
    if (ok && (challenge->aim_count < 1 || challenge->aim_count > CHALLENGE_MAX_AIMS)) {
        return value_error(list, error, _("a challenge has 1 to %d aims, and this one has %d"),
                           CHALLENGE_MAX_AIMS, challenge->aim_count);
    }
    for (int32_t i = 0; ok && i < challenge->aim_count; i++) {
        ok = read_aim(reader, &list->items[i], &challenge->aims[i], error);
    }
    return ok;
}

static bool read_drops(const Reader *reader, const Value *table, Error *error) {
    const Value *fields[WORLD_MAX_SPECIES] = {0};
    bool ok =
        value_to_fields(table, ROLE_SPECIES, reader->names, reader->name_count, fields, error);
    for (int32_t i = 0; ok && i < reader->name_count; i++) {
        ok = value_to_int32(fields[i], 0, MAX_STOCK, &reader->challenge->drops[i], error);
    }
    return ok;
}

static bool read_stock(const Reader *reader, const Value *table, Error *error) {
    enum { DEVICES = TERRAIN_COUNT, DROPS = DEVICES + DEVICE_COUNT, COUNT };
    static const char *const KEYS[COUNT] = {
        [TERRAIN_SOIL] = "erase",         [TERRAIN_ROCK] = "rock",
        [TERRAIN_WATER] = "water",        [DEVICES + DEVICE_MISTER] = "mister",
        [DEVICES + DEVICE_LAMP] = "lamp", [DROPS] = "drops"};
    const Value *fields[COUNT] = {0};
    bool ok = value_to_fields(table, ROLE_KEY, KEYS, COUNT, fields, error);
    for (Terrain terrain = 0; ok && terrain < TERRAIN_COUNT; terrain++) {
        ok = value_to_int32(fields[terrain], 0, MAX_STOCK, &reader->challenge->cells[terrain],
                            error);
    }
    for (DeviceKind kind = 0; ok && kind < DEVICE_COUNT; kind++) {
        ok = value_to_int32(fields[DEVICES + kind], 0, MAX_STOCK,
                            &reader->challenge->device_ticks[kind], error);
    }
    return ok && read_drops(reader, fields[DROPS], error);
}

static int64_t count_founders(const Scenario *scenario, int32_t species) {
    int64_t count = 0;
    for (int32_t i = 0; i < scenario->populate.count; i++) {
        const Population *population = &scenario->populate.items[i].population;
        count += population->species == species ? population->count : 0;
    }
    return count;
}

/* Either a name, or a name that is set to a number. */
static bool read_survivor(const Reader *reader, const Value *entry, bool is_counted, Error *error) {
    int32_t species = is_counted ? words_find(reader->names, reader->name_count, entry->key) : 0;
    int32_t least = 1;
    if (species == WORDS_NONE) {
        return value_refuse_key(entry, ROLE_SPECIES, reader->names, reader->name_count, error);
    }
    if (is_counted ? !value_to_int32(entry, 1, UINT8_MAX, &least, error)
                   : !value_to_choice(entry, reader->names, reader->name_count, &species, error)) {
        return false;
    }
    reader->challenge->must_survive[species] = (uint8_t)least;
    const int64_t founders = count_founders(reader->scenario, species);
    if (founders == 0) {
        return value_error(entry, error, _("\"%s\" cannot survive: the world starts with none"),
                           reader->names[species]);
    }
    return founders >= least ||
           value_error(entry, error, _("%d of \"%s\" cannot survive: the world starts with %d"),
                       least, reader->names[species], (int32_t)founders);
}

static bool read_survivors(const Reader *reader, const Value *names, Error *error) {
    if (names == NULL || names->kind != VALUE_TABLE) {
        return names == NULL || read_survivor(reader, names, false, error);
    }
    bool ok = true;
    for (int32_t i = 0; ok && i < names->count; i++) {
        const Value *entry = &names->items[i];
        ok = read_survivor(reader, entry, entry->position == 0 && entry->kind != VALUE_TEXT, error);
    }
    return ok;
}

static bool read_challenge(const Reader *reader, const Value *table, Error *error) {
    enum { BRIEF, TICKS, AIMS, HOLD, MUST_SURVIVE, STOCK, STARS, COUNT, LAST_REQUIRED = AIMS };
    static const char *const KEYS[COUNT] = {"brief",        "ticks", "aims", "hold",
                                            "must_survive", "stock", "stars"};
    const Value *fields[COUNT] = {0};
    if (!value_to_fields(table, ROLE_KEY, KEYS, COUNT, fields, error)) {
        return false;
    }
    for (int32_t i = 0; i <= LAST_REQUIRED; i++) {
        if (fields[i] == NULL) {
            return value_error(table, error,
                               _("a challenge needs brief, ticks and aims, and this one has no %s"),
                               KEYS[i]);
        }
    }
    if (reader->name_count == 0) {
        return value_error(table, error, _("a challenge needs a species: name one in populate"));
    }
    Challenge *challenge = reader->challenge;
    return value_to_line(fields[BRIEF], challenge->brief, sizeof challenge->brief, error) &&
           value_to_int64(fields[TICKS], 1, MAX_TICKS, &challenge->deadline, error) &&
           value_to_boolean(fields[HOLD], &challenge->must_hold, error) &&
           read_aims(reader, fields[AIMS], error) && read_stock(reader, fields[STOCK], error) &&
           read_survivors(reader, fields[MUST_SURVIVE], error) &&
           read_stars(reader, fields[STARS], error);
}

bool challenge_table_read(const Value *table, Scenario *scenario, Error *error) {
    scenario->has_challenge = table != NULL;
    if (table == NULL) {
        return true;
    }
    Reader reader = {scenario, {0}, scenario->species.count, &scenario->challenge};
    for (int32_t i = 0; i < reader.name_count; i++) {
        reader.names[i] = scenario->species.items[i].name;
    }
    scenario->challenge.state = CHALLENGE_OPEN;
    return read_challenge(&reader, table, error);
}

void challenge_note_origin(Scenario *scenario, const WorldOptions *options) {
    if (!scenario->has_challenge) {
        return;
    }
    Challenge *challenge = &scenario->challenge;
    challenge->is_altered = options->setting_count > 0 || options->addition_count > 0;
    Stock stock = {0};
    const bool has_stock = options->assets != NULL &&
                           stock_open(&stock, options->assets, STOCK_SCENARIOS, &(Error){0});
    for (int32_t i = 0; has_stock && i < stock.names.count; i++) {
        if (path_same_file(stock_path(&stock, i).text, scenario->path.text)) {
            utf8_copy(challenge->built_in, sizeof challenge->built_in, stock.names.items[i]);
        }
    }
    stock_close(&stock);
}
