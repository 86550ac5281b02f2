#include "content/favorites.h"

#include "base/words.h"
#include "content/stock.h"

/* The names that a favorite might have been meant for, by diet. */
typedef struct {
    ARRAY(const char *) names[DIET_COUNT];
} Roster;

static void enroll(Roster *roster, const SpeciesList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        ARRAY_PUSH(&roster->names[list->items[i].diet], list->items[i].name);
    }
}

static void roster_destroy(Roster *roster) {
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        free((void *)roster->names[diet].items);
    }
}

static bool roster_has(const Roster *roster, Diet diet, const char *name) {
    return words_find(roster->names[diet].items, roster->names[diet].count, name) != WORDS_NONE;
}

static Diet food_of(const Species *eater) {
    return eater->diet == DIET_CARNIVORE ? DIET_HERBIVORE : DIET_PLANT;
}

static bool is_settled(const Roster *roster, const Species *eater) {
    return eater->favorite[0] == '\0' || roster_has(roster, food_of(eater), eater->favorite);
}

/* For one that is not settled. Empty if it looks like no slip. */
static Message find_slip(const Roster *roster, const Species *eater) {
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        if (roster_has(roster, diet, eater->favorite)) {
            return message_format("%s", eater->diet == DIET_CARNIVORE
                                            ? _("a carnivore's favorite must be a herbivore")
                                            : _("a herbivore's favorite must be a plant"));
        }
    }
    const char *const *names = roster->names[food_of(eater)].items;
    const int32_t count = roster->names[food_of(eater)].count;
    return words_nearest(names, count, eater->favorite) != WORDS_NONE
               ? words_hint(names, count, eater->favorite)
               : (Message){""};
}

static void warn(const char *path, const Species *eater, const char *why, Warnings *warnings) {
    if (why[0] != '\0' && warnings->count < MAX_WARNINGS) {
        /* Translators: a file, two species, and a clause such as: did you mean "Fern"? */
        error_set(&warnings->items[warnings->count++],
                  _("%s: warning: the favorite of \"%s\", \"%s\", has no effect: %s"), path,
                  eater->name, eater->favorite, why);
    }
}

/* Whoever needs a stock species that is broken will report it. */
static void enroll_stock(Roster *roster, const char *assets, SpeciesList *stock) {
    stock_read_species(assets, stock, &(Error){0});
    enroll(roster, stock);
}

void favorites_check_species(const Species *species, const char *path, const char *assets,
                             Warnings *warnings) {
    Roster roster = {0};
    SpeciesList stock = {0};
    enroll_stock(&roster, assets, &stock);
    if (!is_settled(&roster, species)) {
        warn(path, species, find_slip(&roster, species).text, warnings);
    }
    roster_destroy(&roster);
    species_list_destroy(&stock);
}

void favorites_check_scenario(Scenario *scenario, const char *assets) {
    Roster roster = {0};
    SpeciesList stock = {0};
    enroll(&roster, &scenario->species);
    for (int32_t i = 0; i < scenario->species.count; i++) {
        const Species *species = &scenario->species.items[i];
        if (!is_settled(&roster, species) && stock.count == 0) {
            enroll_stock(&roster, assets, &stock);
        }
        if (!is_settled(&roster, species)) {
            const char *origin = scenario->origins.items[i].text;
            const Message slip = find_slip(&roster, species);
            warn(origin[0] != '\0' ? origin : scenario->path.text, species,
                 slip.text[0] != '\0' ? slip.text : _("this world has no species of that name"),
                 &scenario->warnings);
        }
    }
    roster_destroy(&roster);
    species_list_destroy(&stock);
}
