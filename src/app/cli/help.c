#include "app/cli/help.h"

#include "app/cli/assets.h"
#include "app/cli/table.h"

#include <stdio.h>

static const struct {
    const char *usage, *meaning;
} OPERANDS[] = {
    [OPERANDS_NONE] = {"", NULL},
    [OPERANDS_WORLD] = {" [WORLD]", N_("WORLD is a scenario file, a built-in scenario or a saved "
                                       "world; meadow if left out.")},
    [OPERANDS_FILES] = {" FILE|DIR...", N_("FILE may also be a built-in name, a saved world, a "
                                           ".map, a .png or a .scen.")},
    [OPERANDS_ENTRIES] = {" FILE|DIR...", N_("Each species file, built-in species and .lua file "
                                             "under a DIR is an entry.")},
    [OPERANDS_NAME] = {" NAME", N_("\"Hopper\" is written to hopper.lua. A NAME that ends in .lua "
                                   "is the file's own.")},
    [OPERANDS_SAVE] = {" FILE", N_("It fails at the first stretch of ticks that differs.")},
    [OPERANDS_SAVE_SPECIES] = {" FILE [SPECIES]...", N_("With no SPECIES it lists them, or with "
                                                        "--to writes them all.")},
    [OPERANDS_MAP_SCEN] = {" MAP SCEN", N_("MAP is a Moving AI .map or a PNG. SCEN is a .scen of "
                                           "starts and goals.")},
};

static void print_usage(const Subcommand *subcommand) {
    printf("%s terrarium%s%s%s", _("Usage:"), subcommand->name[0] != '\0' ? " " : "",
           subcommand->name, OPERANDS[subcommand->grammar.operands].usage);
    bool has_options = false;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (subcommand->grammar.flags[flag] == FLAG_REQUIRED) {
            printf(" %s %s", FLAG_INFO[flag].name, FLAG_INFO[flag].value);
        }
        has_options = has_options || subcommand->grammar.flags[flag] == FLAG_OPTIONAL;
    }
    puts(has_options ? " [FLAG]..." : "");
}

void help_print(const Subcommand *subcommand) {
    print_usage(subcommand);
    printf("\n%s.\n", _(subcommand->summary));
    if (subcommand->grammar.operands != OPERANDS_NONE) {
        const char *own = subcommand->grammar.operands_help;
        puts(_(own != NULL ? own : OPERANDS[subcommand->grammar.operands].meaning));
    }
    printf("\n%s\n", _("Flags:"));
    Table table = {.columns = "<<", .indent = 2};
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        const FlagInfo *info = &FLAG_INFO[flag];
        if (grammar_takes(&subcommand->grammar, flag)) {
            table_add(&table, "%s %s", info->name, info->value != NULL ? info->value : "");
            table_add_text(&table, _(grammar_help(&subcommand->grammar, flag)));
        }
    }
    table_print(&table);
}

void help_print_subcommands(const Subcommand *const *subcommands, int32_t count) {
    printf("\n%s\n", _("Subcommands, each with a --help of its own:"));
    Table table = {.columns = "<<", .indent = 2};
    for (int32_t i = 0; i < count; i++) {
        table_add(&table, "terrarium %s", subcommands[i]->name);
        table_add_text(&table, _(subcommands[i]->summary));
    }
    table_print(&table);
}

void help_print_folders(const char *assets) {
    Path manual;
    if (assets_find_manual(assets, &manual)) {
        printf(_("The manual is in %s\n"), manual.text);
    }
    printf(_("Examples and editor annotations are under %s\n"), path_resolve(assets).text);
}
