/* terrarium extract */
#include "app/cli/help.h"
#include "app/cli/subcommand.h"
#include "app/cli/table.h"
#include "base/utf8.h"
#include "base/words.h"
#include "content/species_extract.h"
#include "content/species_file.h"
#include "store/save.h"

#include <stdio.h>
#include <string.h>

static int32_t count_modules(const Species *species) {
    return species_keeps_its_files(species) ? script_source(species)->modules.count : 0;
}

static Error describe_files(const Species *species, const char *path) {
    const int32_t modules = count_modules(species);
    Error text;
    error_set(&text, modules > 0 ? PLURAL("%s and %d module", "%s and %d modules", modules) : "%s",
              path, modules);
    return text;
}

static void list_species(const World *world, const Arguments *arguments) {
    static const char *const HEADINGS[] = {N_("Species"), N_("Author"), N_("Alive"), N_("Files")};
    Table table = {.columns = "<<><"};
    table_add_headings(&table, HEADINGS, COUNT_OF(HEADINGS));
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const Species *species = world_species(world, i);
        table_add_text(&table, species->name);
        table_add_text(&table, species->author);
        table_add(&table, "%lld", (long long)world_census(world, i)->alive);
        table_add_text(&table,
                       describe_files(species, species_extracted_name(species).text).message);
    }
    table_print(&table);
    printf("\n%s\n  %s extract %s --to DIR\n",
           _("Name the species to write out, or write them all:"),
           shell_word(arguments->program).text, shell_word(arguments->operands.items[0]).text);
}

/* A world can rename a species, and change how it gets around obstacles. The files stay as their
 * author wrote them. */
static void warn_of_differences(const Species *species, Species read, const char *path) {
    if (strcmp(read.name, species->name) != 0) {
        subcommand_tell(_("%s: warning: the file names it \"%s\", and the world \"%s\""), path,
                        read.name, species->name);
        utf8_copy(read.name, sizeof read.name, species->name);
    }
    if (read.avoid != species->avoid) {
        subcommand_tell(_("%s: warning: in the world it had been given avoid = \"%s\""), path,
                        AVOID_NAMES[species->avoid]);
        read.avoid = species->avoid;
    }
    if (!species_keeps_its_files(species)) { /* its code has been wrapped, or it has none */
        read.brain = species->brain;
    }
    if (!species_equal(&read, species)) {
        subcommand_tell(_("%s: warning: this gives a species that differs from the world's"), path);
    }
}

static int extract(const Species *species, const char *folder) {
    Path path;
    Species read;
    Error error;
    if (!species_extract(species, folder, &path, &error)) {
        return subcommand_fail(&error);
    }
    printf("%s: %s\n", species->name, describe_files(species, path.text).message);
    if (!species_from_file(path.text, &read, NULL, &error)) {
        return subcommand_fail(&error);
    }
    warn_of_differences(species, read, path.text);
    species_release(&read);
    return STATUS_OK;
}

/* WORDS_NONE after a failure. */
static int32_t find_species(const World *world, const char *name, Error *error) {
    const char *names[WORLD_MAX_SPECIES];
    const int32_t count = world_species_count(world);
    for (int32_t i = 0; i < count; i++) {
        names[i] = world_species(world, i)->name;
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    const int32_t index = words_find(names, count, name);
    if (count == 0) {
        error_set(error, _("this world has no species"));
    } else if (index == WORDS_NONE) {
        error_set(error, _("this world has no species \"%s\": %s"), name,
                  words_hint(names, count, name).text);
    }
    return index;
}

/* A slip in any name writes nothing. */
static int extract_chosen(const World *world, const Arguments *arguments) {
    bool is_named[WORLD_MAX_SPECIES] = {0};
    for (int32_t i = 1; i < arguments->operands.count; i++) {
        Error error;
        const int32_t index = find_species(world, arguments->operands.items[i], &error);
        if (index == WORDS_NONE) {
            subcommand_tell("%s: %s", arguments->operands.items[0], error.message);
            return STATUS_FAILED;
        }
        is_named[index] = true;
    }
    const char *folder = arguments->given[FLAG_TO] != NULL ? arguments->given[FLAG_TO] : "";
    int status = STATUS_OK;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        if (is_named[i] || arguments->operands.count == 1) {
            status = int_max(status, extract(world_species(world, i), folder));
        }
    }
    return status;
}

static int perform(const Arguments *arguments, const char *assets) {
    (void)assets;
    const char *path = arguments->operands.items[0];
    Save save;
    Error error;
    World *world =
        save_read(&save, path, &error) ? save_restore(&save, path, NO_PLUGINS, &error) : NULL;
    save_clear(&save);
    if (world == NULL) {
        return subcommand_fail(&error);
    }
    int status = STATUS_OK;
    if (arguments->operands.count == 1 && arguments->given[FLAG_TO] == NULL) {
        list_species(world, arguments);
    } else {
        status = extract_chosen(world, arguments);
    }
    world_destroy(world);
    return status;
}

const Subcommand SUBCOMMAND_EXTRACT = {
    .name = "extract",
    .summary = N_("Write species out of a saved world, as the files that they came from"),
    .grammar.operands = OPERANDS_SAVE_SPECIES,
    .grammar.flags = {[FLAG_TO] = FLAG_OPTIONAL},
    .writes_files = true,
    .perform = perform,
};
