/* The dialog that takes a whole species out of the world, with or without its eggs. */
#include "base/utf8.h"
#include "ui/control/selection.h"
#include "ui/control/species_registry.h"
#include "ui/dialogs/dialogs.h"
#include "ui/model/notice.h"

/* All in points. */
enum { WIDTH = 500, HEIGHT = 196, EDGE = 24, TITLE = 58, PORTRAIT = 56 };
enum { CANCEL_WIDTH = 100, CHOICE_WIDTH = 150 };

void species_removal_open(Game *game) {
    if (notice_refuse_in_challenge(game)) {
        return;
    }
    const Frame *frame = game->frame;
    const int32_t species = selection_species_in_mind(game);
    if (species < 0 || species >= frame->species.count ||
        frame->census.items[species].alive + frame->census.items[species].dormant == 0) {
        notice_post(game, true, _("None of that species is in the world"));
        return;
    }
    utf8_copy(game->active.to_remove, sizeof game->active.to_remove,
              frame->species.items[species].name);
    game->dialog = &SPECIES_REMOVAL_DIALOG;
}

/* NULL if a jump in time has since led to before the species came. */
static const PaletteEntry *entry_to_remove(Game *game) {
    const PaletteEntry *entry = species_registry_find(game, game->active.to_remove);
    return entry != NULL && entry->in_world != SPECIES_UNKNOWN ? entry : NULL;
}

static void submit(Game *game, bool takes_eggs) {
    const PaletteEntry *entry = entry_to_remove(game);
    game->dialog = NULL;
    if (entry != NULL) {
        game_submit(game, (Command){COMMAND_REMOVE_SPECIES, *species_registry_current(game, entry),
                                    .value = takes_eggs});
    }
}

static void remove_all(Game *game) {
    submit(game, true);
}

static void remove_living(Game *game) {
    submit(game, false);
}

static bool press_key(Game *game, Keystroke key) {
    if (keystroke_is_enter(key) && !key.is_repeat) {
        remove_all(game);
    }
    return keystroke_is_enter(key);
}

static Message phrase_numbers(const Census *census, bool is_plant) {
    const int64_t dormant = census->dormant;
    /* Translators: both are numbers. */
    const char *seeds = PLURAL("%s alive, and %s seed in the ground",
                               "%s alive, and %s seeds in the ground", dormant);
    const char *eggs = PLURAL("%s alive, and %s egg in the ground",
                              "%s alive, and %s eggs in the ground", dormant);
    return message_format(is_plant ? seeds : eggs, number_text(census->alive).text,
                          number_text(dormant).text);
}

static void draw_words(Game *game, Point corner, const Census *census, bool is_plant) {
    enum { LEFT = EDGE + PORTRAIT + PADDING, WORDS = WIDTH - LEFT - EDGE };
    const Pen faint = {STYLE_SMALL, FAINT_INK, ALIGN_LEFT};
    widget_text(game, (Pen){STYLE_BODY, INK, ALIGN_LEFT},
                widget_rect(game, corner, LEFT, TITLE, WORDS, LINE),
                phrase_numbers(census, is_plant).text);
    const char *warning = is_plant ? _("If you keep the seeds, the species can come back.")
                                   : _("If you keep the eggs, the species can come back.");
    const bool has_choice = census->alive > 0 && census->dormant > 0;
    widget_text(game, faint, widget_rect(game, corner, LEFT, TITLE + LINE + 4, WORDS, LINE),
                has_choice ? warning : _("You can undo this."));
    if (game->frame->awake_area.is_endless) {
        widget_text(game, faint, widget_rect(game, corner, LEFT, TITLE + 2 * LINE + 4, WORDS, LINE),
                    _("Those in the parts of the world that are asleep will stay."));
    }
}

/* The world runs on behind it, so each button keeps its place as the choice comes and goes. */
static void draw_buttons(Game *game, Point corner, const Census *census, bool is_plant) {
    enum { TOP = HEIGHT - EDGE - BUTTON, RIGHT = WIDTH - EDGE - CHOICE_WIDTH };
    dialog_button(game, widget_rect(game, corner, EDGE, TOP, CANCEL_WIDTH, BUTTON),
                  widget_close_dialog, N_("Cancel"), false);
    if (census->alive > 0 && census->dormant > 0) {
        dialog_button(
            game,
            widget_rect(game, corner, RIGHT - MARGIN - CHOICE_WIDTH, TOP, CHOICE_WIDTH, BUTTON),
            remove_living, is_plant ? N_("Keep the seeds") : N_("Keep the eggs"), false);
    }
    dialog_button(game, widget_rect(game, corner, RIGHT, TOP, CHOICE_WIDTH, BUTTON), remove_all,
                  N_("Remove all"), true);
}

static void draw(Game *game) {
    const PaletteEntry *entry = entry_to_remove(game);
    if (entry == NULL) {
        widget_close_dialog(game);
        return;
    }
    const Species *species = species_registry_current(game, entry);
    const Census *census = &game->frame->census.items[entry->in_world];
    /* Translators: %s is a species. */
    const Message title = message_format(_("Remove %s?"), species->name);
    const Point corner =
        widget_dialog(game, (Point){WIDTH, HEIGHT}, title.text, widget_close_dialog);
    const SDL_Rect portrait = widget_rect(game, corner, EDGE, TITLE - 6, PORTRAIT, PORTRAIT);
    creature_draw_portrait(&game->view->sprites, species, rect_center(portrait), portrait.w, 1);
    draw_words(game, corner, census, species->diet == DIET_PLANT);
    draw_buttons(game, corner, census, species->diet == DIET_PLANT);
}

const Dialog SPECIES_REMOVAL_DIALOG = {"removal", draw, .press_key = press_key};
