/* terrarium list */
#include "app/cli/subcommand.h"
#include "app/cli/table.h"
#include "content/scenario.h"
#include "content/species_file.h"

#include <stdio.h>

static bool add_scenario(Table *table, const char *assets, const Path *path, Error *error) {
    Scenario *scenario =
        scenario_open(&(WorldOptions){.assets = assets, .scenario = path->text}, error);
    if (scenario == NULL) {
        return false;
    }
    table_add_text(table, path_stem(path->text).text);
    table_add(table, "%d x %d", scenario->space.size.x, scenario->space.size.y);
    table_add_text(table, scenario->description);
    scenario_close(scenario);
    return true;
}

static void add_key(Message *keys, const char *key, const char *value) {
    *keys = message_format("%s%s%s %s", keys->text, keys->text[0] != '\0' ? ", " : "", key, value);
}

/* The keys that say where and when it lives, if it has any. */
static Message niche_of(const Species *species) {
    Message keys = {""};
    if (species->has_moisture) {
        add_key(&keys, "moisture", message_format("%d", species->moisture).text);
    }
    if (species->favorite[0] != '\0') {
        add_key(&keys, "favorite", species->favorite);
    }
    if (species->active != ACTIVE_ALWAYS) {
        add_key(&keys, "active", ACTIVE_NAMES[species->active]);
    }
    if (species->has_shade) {
        add_key(&keys, "shade", SHADE_NAMES[species->shade]);
    }
    if (species->lifestyle != LIFESTYLE_NONE) {
        add_key(&keys, "lifestyle", LIFESTYLE_NAMES[species->lifestyle]);
    }
    return keys;
}

static bool add_species(Table *table, const Path *path, Error *error) {
    Species species;
    if (!species_from_file(path->text, &species, NULL, error)) {
        return false;
    }
    table_add_text(table, path_stem(path->text).text);
    table_add_text(table, _(DIET_NAMES[species.diet]));
    table_add(table, "size %d", species.size);
    if (species.diet == DIET_PLANT) {
        table_add(table, "seed_spread %d", species.seed_spread);
    } else {
        table_add(table, "avoid %s", AVOID_NAMES[species.avoid]);
    }
    table_add_text(table, niche_of(&species).text);
    species_release(&species);
    return true;
}

static bool list_stock(const char *assets, StockKind kind, Error *error) {
    const bool is_species = kind == STOCK_SPECIES;
    printf(is_species ? "\n%s\n" : "%s\n", is_species ? _("Species") : _("Scenarios"));
    Table table = {.columns = is_species ? "<<<<<" : "<<<", .indent = 2};
    Stock stock;
    bool ok = stock_open(&stock, assets, kind, error);
    for (int32_t i = 0; ok && i < stock.names.count; i++) {
        const Path path = stock_path(&stock, i);
        ok = is_species ? add_species(&table, &path, error)
                        : add_scenario(&table, assets, &path, error);
    }
    table_print(&table);
    stock_close(&stock);
    return ok;
}

static void list_rules(void) {
    _Static_assert(PRESET_COUNT == 2, "the table has a column for each preset");
    printf("\n%s\n", _("Rules, for --set RULE=VALUE; --set preset=NAME picks a whole column"));
    Table table = {.columns = "<<>><", .indent = 2};
    table_add_headings(&table, (const char *[]){N_("rule"), N_("range")}, 2);
    table_add_text(&table, PRESET_NAMES[PRESET_LIVING]);
    table_add_text(&table, PRESET_NAMES[PRESET_CLASSIC]);
    table_add_text(&table, _("meaning"));
    for (const RuleInfo *rule = RULE_INFO; rule < RULE_INFO + RULE_COUNT; rule++) {
        table_add_text(&table, rule->name);
        table_add_text(&table, rule_range_text(rule).text);
        for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
            table_add_text(&table, rule_value_text(rule, rule->presets[preset]).text);
        }
        table_add_text(&table, _(rule->help));
    }
    table_print(&table);
}

static int perform(const Arguments *arguments, const char *assets) {
    (void)arguments;
    Error error;
    if (!list_stock(assets, STOCK_SCENARIOS, &error) ||
        !list_stock(assets, STOCK_SPECIES, &error)) {
        return subcommand_fail(&error);
    }
    list_rules();
    return STATUS_OK;
}

const Subcommand SUBCOMMAND_LIST = {
    .name = "list",
    .summary = N_("List the built-in scenarios, species and rule settings"),
    .perform = perform,
};
