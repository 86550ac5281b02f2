#include "content/species_file.h"

#include "base/color_words.h"
#include "base/memory.h"
#include "base/words.h"
#include "mind/instinct.h"
#include "nav/trip.h"
#include "script/brain/hooks.h"
#include "script/source/module_search.h"
#include "sim/core/topsoil.h"
#include "sim/rules/lifestyle.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEY_NAME,
    KEY_AUTHOR,
    KEY_DESCRIPTION,
    KEY_DIET,
    KEY_SIZE,
    KEY_LOOK,
    KEY_COLOR,
    KEY_TRAITS,
    KEY_LIFESTYLE,
    KEY_SEED_SPREAD, /* this and the next, only for plants */
    KEY_MOISTURE,
    KEY_AVOID, /* from here on, only for animals */
    KEY_HABIT,
    KEY_ACTIVE,
    KEY_FAVORITE,
    KEY_SHADE,
    KEY_ORDER,
    KEY_FIRST_HOOK,
    KEY_COUNT = KEY_FIRST_HOOK + HOOK_FIRST_ORDER
};

static const char *const KEYS[KEY_FIRST_HOOK] = {
    "name",  "author", "description", "diet",        "size",     "look",
    "color", "traits", "lifestyle",   "seed_spread", "moisture", "avoid",
    "habit", "active", "favorite",    "shade",       "order",
};

/* The hooks that start as `key` does, up to its first '_' and so many letters more. */
static int32_t find_kindred_hooks(const char *key, size_t letters,
                                  const char *found[HOOK_FIRST_ORDER]) {
    const size_t length = strcspn(key, "_") + 1 + letters;
    int32_t count = 0;
    for (Hook hook = 0; hook < HOOK_FIRST_ORDER; hook++) {
        if (strncmp(HOOK_NAMES[hook], key, length) == 0) {
            found[count++] = HOOK_NAMES[hook];
        }
    }
    return count;
}

static bool refuse_function(const Value *item, Error *error) {
    enum { TELLING_LETTERS = 5 };
    const char *hooks[HOOK_FIRST_ORDER];
    if (find_kindred_hooks(item->key, TELLING_LETTERS, hooks) > 0) {
        return value_error(item, error,
                           _("the game calls no function \"%s\": did you mean \"%s\"?"), item->key,
                           hooks[0]);
    }
    const int32_t count = find_kindred_hooks(item->key, 0, hooks);
    return value_error(item, error, _("the game calls no function \"%s\": %s"), item->key,
                       count > 0
                           ? words_hint(hooks, count, item->key).text
                           : _("docs/lua.md lists those that it does, and a helper goes above "
                               "the table, as a local function"));
}

/* The list of all keys would be too long to help. */
static bool check_stray_key(const Value *item, const char *const *keys, Error *error) {
    if (words_find(TRAIT_NAMES, TRAIT_COUNT, item->key) != WORDS_NONE) {
        return value_error(item, error, _("\"%s\" belongs inside traits = { ... }"), item->key);
    }
    const int32_t meant = wrong_name_meant(keys, KEY_COUNT, item->key);
    if (item->position != 0 || (meant != WORDS_NONE && value_key_is(item->key, keys[meant]))) {
        return true;
    }
    if (meant != WORDS_NONE) {
        return value_error(item, error, _("unknown key \"%s\": did you mean \"%s\"?"), item->key,
                           keys[meant]);
    }
    return item->kind == VALUE_FUNCTION
               ? refuse_function(item, error)
               : value_refuse_key(item, ROLE_KEY, keys, KEY_FIRST_HOOK, error);
}

static bool read_fields(const Value *root, const Value **fields, Error *error) {
    const char *keys[KEY_COUNT];
    for (int32_t i = 0; i < KEY_COUNT; i++) {
        keys[i] = i < KEY_FIRST_HOOK ? KEYS[i] : HOOK_NAMES[i - KEY_FIRST_HOOK];
    }
    for (int32_t i = 0; i < root->count; i++) {
        if (!check_stray_key(&root->items[i], keys, error)) {
            return false;
        }
    }
    return value_to_fields(root, ROLE_KEY, keys, KEY_COUNT, fields, error);
}

static bool read_identity(const Value *root, const Value *const *fields, Species *species,
                          Error *error) {
    char name[SPECIES_NAME_SIZE] = "";
    int32_t diet = WORDS_NONE;
    if (!value_to_line(fields[KEY_NAME], name, sizeof name, error) ||
        !value_to_choice(fields[KEY_DIET], DIET_NAMES, DIET_COUNT, &diet, error)) {
        return false;
    }
    if (name[0] == '\0') {
        return value_error(fields[KEY_NAME] != NULL ? fields[KEY_NAME] : root, error,
                           _("a species needs a name, such as name = \"Hopper\""));
    }
    if (diet == WORDS_NONE) {
        return value_error(root, error,
                           _("a species needs a diet: \"plant\", \"herbivore\" or \"carnivore\""));
    }
    *species = species_default(name, (Diet)diet);
    return value_to_line(fields[KEY_AUTHOR], species->author, sizeof species->author, error) &&
           value_to_line(fields[KEY_DESCRIPTION], species->description, sizeof species->description,
                         error);
}

static bool read_look(const Value *value, Species *species, Error *error) {
    const int32_t first = species->diet == DIET_PLANT ? LOOK_FIRST_PLANT : 0;
    const int32_t end = species->diet == DIET_PLANT ? LOOK_COUNT : LOOK_FIRST_PLANT;
    int32_t look = (int32_t)species->look - first;
    const bool ok = value_to_choice(value, LOOK_NAMES + first, end - first, &look, error);
    species->look = (Look)(first + look);
    return ok;
}

static bool read_color(const Value *value, uint32_t *color, Error *error) {
    return value == NULL || (value->kind == VALUE_TEXT && color_from_text(value->text, color)) ||
           value_refuse(value, _("%s must be like \"#cc8844\", \"#c84\" or \"red\", not %s"),
                        error);
}

static void warn_of_waste(const Value *value, Trait trait, Warnings *warnings) {
    static const int64_t STEPS[TRAIT_COUNT] = {
        [TRAIT_ATTACK] = 4, [TRAIT_DEFENSE] = 4, [TRAIT_SIGHT] = 10};
    if (value != NULL && STEPS[trait] != 0 && value->integer % STEPS[trait] != 0) {
        const int32_t points = (int32_t)value->integer;
        const int32_t step = (int32_t)STEPS[trait];
        value_warn(value, warnings,
                   _("%s counts in steps of %d points, so %d buys no more than %d"),
                   TRAIT_NAMES[trait], step, points, points - points % step);
    }
}

static bool read_traits(const Value *table, Species *species, Warnings *warnings, Error *error) {
    const Value *fields[TRAIT_COUNT] = {0};
    if (!value_to_fields(table, ROLE_TRAIT, TRAIT_NAMES, TRAIT_COUNT, fields, error)) {
        return false;
    }
    int32_t total = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (species->diet == DIET_PLANT && trait != TRAIT_ENERGY && fields[trait] != NULL) {
            return value_error(fields[trait], error,
                               _("\"%s\" is only for animals: plants have only energy"),
                               fields[trait]->key);
        }
        int32_t points = 0;
        if (!value_to_int32(fields[trait], 0, SPECIES_MAX_POINTS, &points, error)) {
            return false;
        }
        warn_of_waste(fields[trait], trait, warnings);
        species->traits[trait] = (uint8_t)points;
        total += points;
    }
    if (species->lifestyle == LIFESTYLE_SNAIL && species->traits[TRAIT_SPEED] > 1) {
        value_warn(fields[TRAIT_SPEED], warnings,
                   _("a snail goes at most %d pixels a tick, whatever its points on speed"),
                   SNAIL_PACE);
    }
    const int32_t budget = species_trait_budget(species);
    if (total > budget && budget < SPECIES_MAX_POINTS) {
        return value_error(table, error,
                           _("the traits add up to %d points, and the lifestyle \"%s\" leaves %d"),
                           total, LIFESTYLE_NAMES[species->lifestyle], budget);
    }
    return total <= budget ||
           value_error(table, error, _("the traits add up to %d points, and the limit is %d"),
                       total, budget);
}

static bool read_lifestyle(const Value *value, Species *species, Error *error) {
    static const char *const UNSUITED[DIET_COUNT] = {
        [DIET_PLANT] = N_("the lifestyle \"%s\" is not for a plant: %s"),
        [DIET_HERBIVORE] = N_("the lifestyle \"%s\" is not for a herbivore: %s"),
        [DIET_CARNIVORE] = N_("the lifestyle \"%s\" is not for a carnivore: %s"),
    };
    const char *names[LIFESTYLE_COUNT];
    Lifestyle lifestyles[LIFESTYLE_COUNT];
    int32_t count = 0;
    for (Lifestyle lifestyle = 0; lifestyle < LIFESTYLE_COUNT; lifestyle++) {
        if (lifestyle_suits_diet(lifestyle, species->diet)) {
            names[count] = LIFESTYLE_NAMES[lifestyle];
            lifestyles[count++] = lifestyle;
        }
    }
    const int32_t named = value != NULL && value->kind == VALUE_TEXT
                              ? words_nearest(LIFESTYLE_NAMES, LIFESTYLE_COUNT, value->text)
                              : WORDS_NONE;
    if (named != WORDS_NONE && !lifestyle_suits_diet((Lifestyle)named, species->diet)) {
        return value_error(value, error, _(UNSUITED[species->diet]), LIFESTYLE_NAMES[named],
                           words_hint(names, count, "").text);
    }
    int32_t choice = 0;
    const bool ok = value_to_choice(value, names, count, &choice, error);
    species->lifestyle = ok ? lifestyles[choice] : LIFESTYLE_NONE;
    return ok;
}

static bool read_order(const Value *table, Species *species, bool *has_code, Error *error) {
    const Value *fields[LIST_COUNT] = {0};
    bool ok = value_to_fields(table, ROLE_LIST, LIST_NAMES, LIST_COUNT, fields, error);
    for (ListKind list = 0; ok && list < LIST_COUNT; list++) {
        if (fields[list] != NULL && fields[list]->kind == VALUE_FUNCTION) {
            *has_code = true;
            continue;
        }
        int32_t ranking = (int32_t)species->rankings[list];
        ok = value_to_choice(fields[list], RANKING_NAMES, RANKING_COUNT, &ranking, error);
        species->rankings[list] = (Ranking)ranking;
    }
    return ok;
}

static bool read_avoid(const Value *value, Species *species, Error *error) {
    if (value == NULL) {
        return true;
    }
    Value word = *value;
    if (word.kind == VALUE_TEXT) {
        word.text = avoid_short_name(word.text);
    }
    int32_t avoid = (int32_t)species->avoid;
    const bool ok = value_to_choice(&word, AVOID_NAMES, AVOID_COUNT, &avoid, error);
    species->avoid = (Avoid)avoid;
    return ok;
}

static bool read_habit(const Value *value, Species *species, Error *error) {
    int32_t habit = HABIT_NONE;
    if (!value_to_choice(value, HABIT_NAMES, HABIT_COUNT, &habit, error)) {
        return false;
    }
    species->habit = (Habit)habit;
    const bool hunts = habit == HABIT_AMBUSH || habit == HABIT_SPRINT || habit == HABIT_SCAVENGE;
    return !hunts || species->diet == DIET_CARNIVORE ||
           value_error(value, error, _("the habit \"%s\" is only for carnivores"),
                       HABIT_NAMES[habit]);
}

static bool read_shade(const Value *value, Species *species, Error *error) {
    int32_t shade = 0;
    const bool ok = value_to_choice(value, SHADE_NAMES, SHADE_COUNT, &shade, error);
    species->has_shade = value != NULL;
    species->shade = (Shade)shade;
    return ok;
}

static bool read_plant(const Value *const *fields, Species *species, Warnings *warnings,
                       Error *error) {
    for (int32_t key = KEY_AVOID; key < KEY_COUNT; key++) {
        if (fields[key] != NULL) {
            return value_error(fields[key], error, _("\"%s\" is only for animals"),
                               fields[key]->key);
        }
    }
    species->has_moisture = fields[KEY_MOISTURE] != NULL;
    if (species->lifestyle == LIFESTYLE_THICKET && !species->has_moisture) {
        value_warn(fields[KEY_LIFESTYLE], warnings,
                   _("it grows in thickets only if it likes some moisture, such as moisture = 50"));
    }
    return value_to_int32(fields[KEY_SEED_SPREAD], 0, SPECIES_MAX_SEED_SPREAD,
                          &species->seed_spread, error) &&
           value_to_int32(fields[KEY_MOISTURE], 0, MOST_MOISTURE, &species->moisture, error);
}

static bool read_brain(const Value *const *fields, const ScriptSource *source, Species *species,
                       Error *error) {
    bool has_code = false;
    for (int32_t key = KEY_FIRST_HOOK; key < KEY_COUNT; key++) {
        if (fields[key] != NULL && fields[key]->kind != VALUE_FUNCTION) {
            return value_refuse(fields[key],
                                _("%s must be a function, such as function(me) ... end, not %s"),
                                error);
        }
        has_code = has_code || fields[key] != NULL;
    }
    species->brain = instinct_brain();
    return read_order(fields[KEY_ORDER], species, &has_code, error) &&
           (!has_code || script_attach(species, source, error));
}

static bool read_animal(const Value *const *fields, const ScriptSource *source, Species *species,
                        Error *error) {
    for (int32_t key = KEY_SEED_SPREAD; key < KEY_AVOID; key++) {
        if (fields[key] != NULL) {
            return value_error(fields[key], error, _("\"%s\" is only for plants"),
                               fields[key]->key);
        }
    }
    int32_t active = ACTIVE_ALWAYS;
    const bool ok = value_to_choice(fields[KEY_ACTIVE], ACTIVE_NAMES, ACTIVE_COUNT, &active, error);
    species->active = (ActiveTime)active;
    return ok &&
           value_to_line(fields[KEY_FAVORITE], species->favorite, sizeof species->favorite,
                         error) &&
           read_shade(fields[KEY_SHADE], species, error) &&
           read_avoid(fields[KEY_AVOID], species, error) &&
           read_habit(fields[KEY_HABIT], species, error) &&
           read_brain(fields, source, species, error);
}

bool species_from_table(const Value *root, const ScriptSource *source, Species *species,
                        Warnings *warnings, Error *error) {
    const Value *fields[KEY_COUNT] = {0};
    return read_fields(root, fields, error) && read_identity(root, fields, species, error) &&
           value_to_int32(fields[KEY_SIZE], SPECIES_MIN_SIZE, SPECIES_MAX_SIZE, &species->size,
                          error) &&
           read_look(fields[KEY_LOOK], species, error) &&
           read_color(fields[KEY_COLOR], &species->color, error) &&
           read_lifestyle(fields[KEY_LIFESTYLE], species, error) &&
           read_traits(fields[KEY_TRAITS], species, warnings, error) &&
           (species->diet == DIET_PLANT ? read_plant(fields, species, warnings, error)
                                        : read_animal(fields, source, species, error));
}

bool species_from_document(const Document *document, Species *species, Warnings *warnings,
                           Error *error) {
    const Value *root = document_root(document);
    if (document_kind(document) == DOCUMENT_SCENARIO) {
        return value_error(root, error, _("this is a scenario, where a species is expected"));
    }
    if (document_is_only_code(document)) {
        return value_error(root, error,
                           _("this looks like a module, where a species with a name and a diet is "
                             "expected"));
    }
    const ScriptSource *source = document_source(document);
    warn_of_missing_returns(root, source->text, warnings);
    return check_stray_hooks(source, warnings, error) &&
           species_from_table(root, source, species, warnings, error);
}

void inputs_add_modules(PathList *inputs, const ScriptSource *source) {
    for (int32_t i = 0; i < source->modules.count; i++) {
        ARRAY_PUSH(inputs, module_search(source->path, source->modules.items[i].name).path);
    }
}

bool species_from_input(const char *path, PathList *inputs, Species *species, Warnings *warnings,
                        Error *error) {
    Document *document = document_open(path, error);
    const bool ok = document != NULL && species_from_document(document, species, warnings, error);
    if (ok && inputs != NULL) {
        ARRAY_PUSH(inputs, path_from(path));
        inputs_add_modules(inputs, document_source(document));
    }
    document_close(document);
    return ok;
}

bool species_from_file(const char *path, Species *species, Warnings *warnings, Error *error) {
    return species_from_input(path, NULL, species, warnings, error);
}
