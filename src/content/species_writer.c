#include "content/species_writer.h"

#include "base/draft.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/message.h"
#include "mind/instinct.h"
#include "script/brain/script.h"
#include "sim/rules/lifestyle.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Its length is always the same. */
static Message seal_of(const char *text, size_t size) {
    return message_format(VERBATIM("-- Designed in Terrarium (%08" PRIx32
                                   "), which never replaces an edited file.\n"),
                          (uint32_t)hash_bytes(0, text, size));
}

bool species_is_untouched(const char *path) {
    FileBytes file;
    const size_t length = strlen(seal_of("", 0).text);
    const bool is_untouched =
        file_bytes_read(&file, path, 1, &(Error){0}) && file.size > length &&
        strcmp(file.bytes + file.size - length, seal_of(file.bytes, file.size - length).text) == 0;
    free(file.bytes);
    return is_untouched;
}

Path species_file_stem(const char *name, const char *also_kept, const char *fallback) {
    Path stem = {""};
    size_t length = 0;
    for (bool owes_dash = false; *name != '\0' && length < SPECIES_NAME_SIZE; name++) {
        const unsigned char byte = (unsigned char)*name;
        const int small = byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; /* in any locale */
        const bool is_kept = byte >= 0x80 || (small >= 'a' && small <= 'z') ||
                             (byte >= '0' && byte <= '9') || strchr(also_kept, byte) != NULL;
        if (is_kept && owes_dash) {
            stem.text[length++] = '-';
        }
        if (is_kept) {
            stem.text[length++] = (char)small;
        }
        owes_dash = !is_kept && length > 0;
    }
    return length > 0 ? stem : path_from(fallback);
}

Path species_numbered_path(const char *folder, const char *name, int32_t number) {
    const Path stem = species_file_stem(name, "", "creature");
    return path_join(folder, number > 1 ? message_format("%s-%d.lua", stem.text, number).text
                                        : message_format("%s.lua", stem.text).text);
}

Path species_new_path(const char *folder, const char *name) {
    int32_t number = 1;
    while (path_exists(species_numbered_path(folder, name, number).text)) {
        number++;
    }
    return species_numbered_path(folder, name, number);
}

static void print_text(FILE *out, const char *key, const char *text) {
    if (text[0] == '\0') {
        return;
    }
    fprintf(out, "  %s = \"", key);
    for (; *text != '\0'; text++) {
        fprintf(out, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    }
    fputs("\",\n", out);
}

static void print_plant(FILE *out, const Species *species) {
    fprintf(out, "  traits = { energy = %d },\n  seed_spread = %d,\n",
            species->traits[TRAIT_ENERGY], species->seed_spread);
    if (species->has_moisture) {
        fprintf(out, "  moisture = %d,\n", species->moisture);
    }
}

static void print_animal(FILE *out, const Species *species) {
    fprintf(out, VERBATIM("  traits = { -- %d points at most\n"), species_trait_budget(species));
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        fprintf(out, "    %s = %d,\n", TRAIT_NAMES[trait], species->traits[trait]);
    }
    fputs("  },\n", out);
    print_text(out, "avoid", AVOID_NAMES[species->avoid]);
    print_text(out, "habit", HABIT_NAMES[species->habit]);
    if (species->active != ACTIVE_ALWAYS) {
        print_text(out, "active", ACTIVE_NAMES[species->active]);
    }
    print_text(out, "favorite", species->favorite);
    print_text(out, "shade", species->has_shade ? SHADE_NAMES[species->shade] : "");
    fputs("  order = {", out);
    for (ListKind list = 0; list < LIST_COUNT; list++) {
        fprintf(out, "%s %s = \"%s\"", list > 0 ? "," : "", LIST_NAMES[list],
                RANKING_NAMES[species->rankings[list]]);
    }
    fputs(" },\n", out);
}

static void print_table(FILE *out, const char *opening, const Species *species) {
    fputs(VERBATIM("-- Save a change to this file, and the running game takes it up.\n"), out);
    fputs(opening, out);
    print_text(out, "name", species->name);
    print_text(out, "author", species->author);
    print_text(out, "description", species->description);
    print_text(out, "diet", DIET_NAMES[species->diet]);
    fprintf(out, "  size = %d, look = \"%s\", color = \"#%06" PRIx32 "\",\n", species->size,
            LOOK_NAMES[species->look], species->color);
    if (species->lifestyle != LIFESTYLE_NONE) {
        print_text(out, "lifestyle", LIFESTYLE_NAMES[species->lifestyle]);
    }
    (species->diet == DIET_PLANT ? print_plant : print_animal)(out, species);
    fputs("}\n", out);
}

/* Reads the text back for its seal. */
static void print_sealed(FILE *file, const void *species) {
    print_table(file, VERBATIM("return {\n"), species);
    char text[4 * sizeof(Species) + 1024]; /* every letter escaped, and the keys */
    const size_t size = file_seek(file, 0) ? fread(text, 1, sizeof text, file) : 0;
    fputs(seal_of(text, size).text, file);
}

/* Keys may be in any case. */
static const char FIELD_FUNCTION[] =
    VERBATIM("local function field(from, name)\n"
             "  for key, value in pairs(from) do\n"
             "    if type(key) == \"string\" and key:lower() == name then return value end\n"
             "  end\n"
             "end\n");

static const char TAKING_OF_FUNCTIONS[] =
    VERBATIM("for key, value in pairs(ancestor) do\n"
             "  if type(value) == \"function\" then species[key] = value end\n"
             "end\n"
             "for list, ranking in pairs(field(ancestor, \"order\") or {}) do\n"
             "  if type(ranking) == \"function\" then species.order[list:lower()] = ranking end\n"
             "end\n"
             "return species\n");

/* It stays on one line. Lua's own `require` is left with the libraries, and with saying no. */
static const char OWN_REQUIRE[] =
    VERBATIM("local ancestor; do local _modules, _loaded, _require = {}, {}, require; "
             "local function require(name) local key = name:lower():gsub(\"/\", \".\"); "
             "if not _modules[key] then return _require(name) end; "
             "if _loaded[key] == nil then local value = _modules[key](name); "
             "_loaded[key] = value == nil or value end; return _loaded[key] end; ");

/* They go in the same file, which then clashes with no module of the player's. */
static void print_source_with_modules(FILE *out, const ScriptSource *source) {
    fprintf(out, VERBATIM("%sancestor = function(...) %s\nend\n\n"), OWN_REQUIRE, source->text);
    for (int32_t i = 0; i < source->modules.count; i++) {
        const Module *module = &source->modules.items[i];
        fprintf(
            out,
            VERBATIM("_modules[(\"%s\"):lower():gsub(\"/\", \".\")] = function(...)\n%s\nend\n\n"),
            module->name, module->text);
    }
    fputs(VERBATIM("ancestor = ancestor() end\n\n"), out);
}

/* The source comes first, so that it keeps its line numbers and sees none of the locals here. */
static void print_with_script(FILE *out, const void *species) {
    const ScriptSource *source = script_source(species);
    if (source->modules.count > 0) {
        print_source_with_modules(out, source);
    } else {
        fprintf(out, VERBATIM("local ancestor = (function(...) %s\nend)()\n\n"), source->text);
    }
    fputs(VERBATIM(
              "-- Above is the file that this species came from. Only its functions are used.\n"),
          out);
    fputs(FIELD_FUNCTION, out);
    if (source->entry != 0) {
        fprintf(out, VERBATIM("ancestor = field(field(ancestor, \"populate\")[%d], \"species\")\n"),
                source->entry);
    }
    fputc('\n', out);
    print_table(out, VERBATIM("local species = {\n"), species);
    fprintf(out, "\n%s", TAKING_OF_FUNCTIONS);
}

bool species_can_be_written(const Species *species) {
    return species->diet == DIET_PLANT || species->brain.think == instinct_brain().think ||
           script_source(species) != NULL;
}

bool species_write_new(const Species *species, const char *path, Error *error) {
    return file_write_new(path, script_source(species) != NULL ? print_with_script : print_sealed,
                          species, error) ||
           error_set(error, _("%s: cannot write it: %s"), path, error->message);
}

bool species_write(const Species *species, const char *path, Error *error) {
    const bool exists = path_exists(path);
    if (exists && !species_is_untouched(path)) {
        return error_set(error, _("%s: this file was written or edited by hand, so it is kept"),
                         path);
    }
    return (exists ? file_replace : file_write_new)(path, print_sealed, species, error) ||
           error_set(error, _("%s: cannot write it: %s"), path, error->message);
}
