#include "ui/panels/method_chips.h"

#include "ui/control/selection.h"
#include "ui/control/species_registry.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"

enum { LABEL = 66, LEFT = PADDING + LABEL, ROOM = INSPECTOR_WIDTH - LEFT - PADDING, CHIP = 20 };

/* In points. The two with the longest names have the first row. */
static const SDL_Rect PLACES[AVOID_COUNT] = {
    [AVOID_BYPASS] = {0, 0, 80, CHIP},
    [AVOID_CORNERS] = {80, 0, ROOM - 80, CHIP},
    [AVOID_STRAIGHT] = {0, CHIP, 80, CHIP},
    [AVOID_SEARCH] = {80, CHIP, (ROOM - 80) / 2, CHIP},
    [AVOID_AUTO] = {80 + (ROOM - 80) / 2, CHIP, (ROOM - 80) / 2, CHIP},
};

static void choose(Game *game, const Hotspot *chip) {
    if (selection_species(game) != NULL) {
        species_registry_set_avoid(game, selection_species(game)->name, (Avoid)chip->index);
    }
}

/* The line under them explains the one that is pointed at, or else the chosen. */
void method_chips_draw(Game *game, Point corner, Avoid chosen) {
    const Pen faint = {STYLE_SMALL, FAINT_INK, ALIGN_LEFT};
    const SDL_Rect well = widget_rect(game, corner, LEFT, 0, ROOM, 2 * CHIP);
    /* Translators: it labels the ways around obstacles, in two lines of about ten letters. */
    text_draw_wrapped(game->text, faint, widget_rect(game, corner, PADDING, 3, LABEL, 17),
                      _("Around obstacles"));
    widget_round_rect(game, well, 6, WELL);
    Avoid explained = chosen;
    for (Avoid avoid = 0; avoid < AVOID_COUNT; avoid++) {
        const SDL_Rect place = PLACES[avoid];
        const Hotspot chip = {widget_rect(game, corner, LEFT + place.x, place.y, place.w, place.h),
                              choose, (int32_t)avoid, .name = AVOID_NAMES[avoid]};
        if (widget_chip(game, chip, phrase_method_name(avoid), avoid == chosen)) {
            explained = avoid;
            game->tooltip =
                (Tooltip){_("Sets the whole species' way around obstacles"),
                          .owner = widget_rect(game, corner, 0, 0, INSPECTOR_WIDTH, 2 * CHIP),
                          .side = {-1, 0}};
        }
    }
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_CENTER},
                widget_rect(game, corner, LEFT, 2 * CHIP + 1, ROOM, 17), phrase_method(explained));
}
