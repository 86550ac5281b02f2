#include "ui/control/species_export.h"

#include "base/files.h"
#include "base/utf8.h"
#include "content/species_writer.h"
#include "script/brain/script.h"
#include "sim/past/naming.h"
#include "sim/rules/shade.h"
#include "ui/control/species_registry.h"
#include "ui/model/blueprint.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

#include <inttypes.h>
#include <string.h>

/* A long name is cut short, so that the number always fits. */
static Message numbered(const char *name, uint32_t number) {
    char stem[SPECIES_NAME_SIZE - sizeof " 4294967295"];
    utf8_copy(stem, sizeof stem, name);
    return message_format("%s %" PRIu32, stem, number);
}

static Message first_choice_of_name(const Frame *frame, const Life *life) {
    const char *own = names_text(&frame->names, life->id);
    return own[strspn(own, " ")] != '\0'
               ? message_format("%s", own)
               : numbered(frame->species.items[life->species].name, life->id);
}

static bool is_in_palette(const SpeciesRegistry *registry, const char *file) {
    for (int32_t i = 0; i < registry->entries.count; i++) {
        if (path_same_file(registry->entries.items[i].file.text, file)) {
            return true;
        }
    }
    return false;
}

/* The palette has yet to hear of a file that was written a moment ago. */
static bool is_name_taken(const Game *game, const char *folder, const char *name) {
    const Path file = species_numbered_path(folder, name, 1);
    return species_registry_find(game, name) != NULL ||
           (path_exists(file.text) && !is_in_palette(&game->active.registry, file.text));
}

static void make_name_unique(const Game *game, const char *folder, Species *species) {
    const Message first = message_format("%s", species->name);
    for (uint32_t number = 2; is_name_taken(game, folder, species->name); number++) {
        utf8_copy(species->name, sizeof species->name, numbered(first.text, number).text);
    }
}

/* It borrows the frame's brain. */
static Species species_of(const Game *game, const Life *life) {
    const Frame *frame = game->frame;
    const Species *kind = &frame->species.items[life->species];
    Species species = *kind;
    memcpy(species.traits, life->traits, sizeof species.traits);
    species.has_shade = kind->diet != DIET_PLANT && rules_have_shades(&frame->rules);
    species.shade = (Shade)life->shade;
    if (script_source(kind) == NULL) { /* code keeps its credit */
        species.author[0] = '\0';
    }
    /* Translators: a number, a species, and the name of a world. */
    const Message origin =
        message_format(_("From generation %lld of %s, in %s"), (long long)life->generation,
                       kind->name, game->active.name);
    utf8_copy_line(species.description, sizeof species.description, origin.text);
    return blueprint_finish(&species, first_choice_of_name(frame, life).text);
}

static bool write_file(const Game *game, Species *species, Path *file, Error *error) {
    Path folder;
    if (!data_folder(SPECIES_FOLDER, &folder, error)) {
        return false;
    }
    make_name_unique(game, folder.text, species);
    *file = species_new_path(folder.text, species->name);
    return species_write_new(species, file->text, error);
}

void species_export_individual(Game *game, const Life *life) {
    const Species *kind = &game->frame->species.items[life->species];
    if (notice_refuse_in_challenge(game)) {
        return;
    }
    if (!species_can_be_written(kind)) {
        notice_post(game, true,
                    _("%s has its brain in a C plug-in, which a species file cannot hold"),
                    kind->name);
        return;
    }
    Species species = species_of(game, life);
    Path file;
    Error error;
    if (!write_file(game, &species, &file, &error)) {
        notice_post_failure(game, _("The species could not be saved"), &error);
        return;
    }
    journal_note(game, "exported", file.text);
    /* Translators: a species, and its file. */
    notice_post(game, false, _("Saved %s as %s"), species.name, path_for_show(file.text).text);
    species_registry_take_file(game, file.text);
}
