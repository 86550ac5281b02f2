/* The dialog in which a player makes a species with no code. */
#include "base/files.h"
#include "base/utf8.h"
#include "content/species_writer.h"
#include "ui/control/species_registry.h"
#include "ui/dialogs/designer_form.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/model/blueprint.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

#include <math.h>
#include <string.h>

static const char *why_name_is_taken(const Game *game, const PaletteEntry *entry) {
    for (int32_t i = 0; i < game->stock.count; i++) {
        if (strcmp(game->stock.items[i].name, entry->species.name) == 0) {
            return _("Choose another name: this one belongs to a stock species");
        }
    }
    return entry->file.text[0] != '\0'
               ? _("Choose another name: this one belongs to a species that was written by hand")
               : _("Choose another name: this one belongs to a species of this world");
}

/* A name is free unless another species has it. One that has lost its file may be given another. */
static void choose_file(Game *game) {
    Designer *designer = game->designer;
    const Species species = blueprint_finish(&designer->blueprint, designer->name.text);
    const PaletteEntry *entry = species_registry_find(game, species.name);
    Path folder;
    designer->file = path_from("");
    designer->error = (Error){""};
    designer->replaces = entry != NULL && species_is_untouched(entry->file.text);
    if (species.name[0] == '\0') {
        error_set(&designer->error, _("It needs a name"));
    } else if (designer->replaces) {
        designer->file = entry->file;
    } else if (entry != NULL && (entry->file.text[0] != '\0' || entry->written_name[0] == '\0')) {
        error_set(&designer->error, "%s", why_name_is_taken(game, entry));
    } else if (data_folder(SPECIES_FOLDER, &folder, &designer->error)) {
        designer->file = species_new_path(folder.text, species.name);
    }
}

/* One that cannot be changed here is copied, under a name of its own. */
static void start_from(Game *game, Species species, bool is_copy) {
    if (is_copy) {
        species_registry_make_name_unique(game, &species);
        species.author[0] = species.description[0] = '\0';
    }
    if (species.diet != DIET_PLANT) {
        species.seed_spread = species_default("", DIET_PLANT).seed_spread;
    }
    species.brain = (Brain){0};
    game->designer->blueprint = species;
    game->designer->has_chosen_look = species.look != blueprint_natural_look(&species);
    memcpy(game->designer->chosen_points, species.traits, sizeof species.traits);
    text_field_set(&game->designer->name, species.name);
}

void designer_open(Game *game) {
    if (notice_refuse_in_challenge(game)) {
        return;
    }
    if (game->designer == NULL) {
        game->designer = memory_allocate(1, sizeof *game->designer);
        start_from(game, blueprint_first(), true);
    }
    const Species *held = game_held_species(game);
    if (held != NULL) {
        start_from(game, *held,
                   !species_is_untouched(species_registry_find(game, held->name)->file.text));
    }
    game->designer->name.is_selected = true;
    game->designer->name.composition[0] = '\0';
    game->dialog = &DESIGNER_DIALOG;
    choose_file(game);
}

void designer_destroy(Designer *designer) {
    if (designer != NULL) {
        text_destroy(designer->text);
    }
    free(designer);
}

static void save(Game *game) {
    Designer *designer = game->designer;
    const Species species = blueprint_finish(&designer->blueprint, designer->name.text);
    choose_file(game);
    if (designer->file.text[0] == '\0' ||
        !species_write(&species, designer->file.text, &designer->error)) {
        journal_note(game, "save_failed", designer->error.message);
        return;
    }
    journal_note(game, "designed", designer->file.text);
    game->dialog = NULL;
    species_registry_take_file(game, designer->file.text);
}

static bool press_key(Game *game, Keystroke key) {
    if (game->designer->name.composition[0] != '\0') { /* the input method's own */
        return !key.has_control;
    }
    if (keystroke_is_enter(key)) {
        save(game);
    } else if (text_field_press_key(&game->designer->name, key.code, key.has_control)) {
        choose_file(game);
    } else {
        return false;
    }
    return true;
}

static void type(Game *game, const char *text) {
    text_field_type(&game->designer->name, text);
    choose_file(game);
}

static void compose(Game *game, const char *text) {
    TextField *name = &game->designer->name;
    utf8_copy(name->composition, sizeof name->composition, text);
}

static void draw_foot(Game *game, Point corner) {
    enum { SAVE = 268, WORDS = FORM_WIDTH - SAVE - 3 * FORM_EDGE, TOP = FORM_FOOT + 12 };
    const Designer *designer = game->designer;
    paint_fill(game->window.renderer,
               widget_rect(game, corner, FORM_EDGE, FORM_FOOT, FORM_WIDTH - 2 * FORM_EDGE, 1),
               HOVER);
    const SDL_Rect words = widget_rect(game, corner, FORM_EDGE, TOP, WORDS, BUTTON);
    const bool has_error = designer->error.message[0] != '\0';
    if (has_error) {
        widget_text(game, (Pen){STYLE_BODY, ALARM_INK, ALIGN_LEFT}, words, designer->error.message);
    } else {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                    widget_rect(game, corner, FORM_EDGE, TOP - 1, WORDS, 17),
                    designer->replaces ? _("It replaces your earlier design, in this file:")
                                       : _("It becomes this file, which you can edit and share:"));
        widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_LEFT},
                    widget_rect(game, corner, FORM_EDGE, TOP + 16, WORDS, 17),
                    path_for_show(designer->file.text).text);
    }
    if (widget_hotspot(game, (Hotspot){.rect = words})) {
        game->tooltip = (Tooltip){has_error ? designer->error.message : designer->file.text,
                                  .owner = words, .side = {0, -1}};
    }
    dialog_button(game, widget_rect(game, corner, FORM_WIDTH - FORM_EDGE - SAVE, TOP, SAVE, BUTTON),
                  save,
                  designer->replaces ? N_("Save the changes") : N_("Save, and take it in hand"),
                  designer->file.text[0] != '\0');
}

/* In a small window the whole dialog shrinks, type and all. */
static void shrink_to_fit(Game *game) {
    Designer *designer = game->designer;
    const double scale = fmin((double)game->window.pixels.x / (FORM_WIDTH + MARGIN),
                              (double)game->window.pixels.y / (FORM_HEIGHT + MARGIN));
    if (scale >= game->window.scale) {
        return;
    }
    if (scale != designer->text_scale) {
        text_destroy(designer->text);
        designer->text = text_create(game->window.renderer, scale, &(Error){0});
        designer->text_scale = scale;
    }
    if (designer->text != NULL) {
        text_end_frame(designer->text);
        game->text = designer->text;
        game->window.scale = scale;
    }
}

static void draw(Game *game) {
    Text *usual_text = game->text;
    const double usual_scale = game->window.scale;
    shrink_to_fit(game);
    const Point corner = widget_dialog(game, (Point){FORM_WIDTH, FORM_HEIGHT},
                                       _("Design a creature"), widget_close_dialog);
    designer_form_draw(game, corner);
    draw_foot(game, corner);
    game->text = usual_text;
    game->window.scale = usual_scale;
}

const Dialog DESIGNER_DIALOG = {"designer", draw, press_key, type, compose, .is_animated = true};
