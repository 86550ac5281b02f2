#include "ui/dialogs/designer_life.h"

#include "base/utf8.h"
#include "sim/rules/lifestyle.h"
#include "ui/control/species_registry.h"
#include "ui/dialogs/designer_form.h"

static void choose_lifestyle(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.lifestyle = (Lifestyle)hotspot->index;
    designer_match_look(game->designer);
}

static const char *lifestyle_summary(Lifestyle lifestyle, Diet diet) {
    const bool is_plant = diet == DIET_PLANT;
    const char *const summaries[LIFESTYLE_COUNT] = {
        [LIFESTYLE_NONE] = is_plant ? _("Lives on sunlight, a little apart from other plants")
                                    : _("Walks, and goes around the ponds"),
        [LIFESTYLE_FLIER] = _("Crosses water, and moves for half the energy"),
        [LIFESTYLE_SWIMMER] = _("Crosses water, but is slow ashore"),
        [LIFESTYLE_SNAIL] = _("Is very slow, but its shell guards it while still"),
        [LIFESTYLE_WEAVER] = _("Spins webs that hold other animals fast"),
        [LIFESTYLE_DECOMPOSER] = is_plant ? _("Lives on litter, and needs no light")
                                          : _("Eats litter, and leaves richer soil"),
        [LIFESTYLE_THICKET] = _("Grows in clumps, if it likes a moisture")};
    return summaries[lifestyle];
}

static void draw_lifestyles(const Form *form, double y) {
    const Diet diet = form->species.diet;
    Choices lifestyles = {LIFESTYLE_NAMES, LIFESTYLE_COUNT, (int32_t)form->species.lifestyle,
                          .choose = choose_lifestyle};
    for (Lifestyle lifestyle = 0; lifestyle < LIFESTYLE_COUNT; lifestyle++) {
        lifestyles.left_out |= lifestyle_suits_diet(lifestyle, diet) ? 0 : 1U << lifestyle;
    }
    const Lifestyle explained =
        (Lifestyle)form_draw_choices(form->game, form_row(form, y + 20, CHIP), lifestyles);
    const int32_t price = lifestyle_price(explained, diet);
    /* Translators: it stands beside "Lifestyle". */
    const Message cost = message_format(PLURAL("costs %d point", "costs %d points", price), price);
    form_draw_label(form, y, _("Lifestyle"), price > 0 ? cost.text : "");
    form_draw_note(form, y + 48, lifestyle_summary(explained, diet));
}

static void choose_hours(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.active = (ActiveTime)hotspot->index;
}

static void draw_hours(const Form *form, double y) {
    static const char *const SUMMARIES[ACTIVE_COUNT] = {
        [ACTIVE_ALWAYS] = N_("Never sleeps"),
        [ACTIVE_BY_DAY] = N_("Sleeps at night, when it is slow but hard to see"),
        [ACTIVE_BY_NIGHT] = N_("Sleeps by day, when it is slow but hard to see"),
        [ACTIVE_WHEN_WET] = N_("Sleeps unless it rains, or the ground is wet")};
    const Choices hours = {ACTIVE_NAMES, ACTIVE_COUNT, (int32_t)form->species.active,
                           .choose = choose_hours};
    form_draw_label(form, y, _("Active time"), "");
    form_draw_note(
        form, y + 48,
        _(SUMMARIES[form_draw_choices(form->game, form_row(form, y + 20, CHIP), hours)]));
}

/* Through the palette's species that it can eat, with no favorite between the last and the first.
 */
static void step_favorite(Game *game, const Hotspot *button) {
    Species *blueprint = &game->designer->blueprint;
    const SpeciesRegistry *registry = &game->active.registry;
    const Diet food = blueprint->diet == DIET_CARNIVORE ? DIET_HERBIVORE : DIET_PLANT;
    const int32_t none = registry->entries.count;
    const PaletteEntry *present = species_registry_find(game, blueprint->favorite);
    int32_t index = present != NULL ? (int32_t)(present - registry->entries.items) : none;
    do {
        index = int_wrap(index + button->index, none + 1);
    } while (index != none && registry->entries.items[index].species.diet != food);
    utf8_copy(blueprint->favorite, sizeof blueprint->favorite,
              index != none ? registry->entries.items[index].species.name : "");
}

static void draw_favorite(const Form *form, double y) {
    enum { ARROW = 40 };
    Game *game = form->game;
    const char *name = form->species.favorite;
    const SDL_Rect row = form_row(form, y + 20, BUTTON);
    form_draw_label(form, y, _("Favorite food"), "");
    widget_round_rect(game, row, 6, WELL);
    widget_button(game,
                  (Hotspot){widget_rect(game, form->corner, 0, y + 20, ARROW, BUTTON),
                            step_favorite, -1, .name = "previous_food"},
                  "‹", false);
    widget_button(
        game,
        (Hotspot){widget_rect(game, form->corner, form->width - ARROW, y + 20, ARROW, BUTTON),
                  step_favorite, 1, .name = "next_food"},
        "›", false);
    widget_text(game, (Pen){STYLE_BODY, *name != '\0' ? ACCENT : INK, ALIGN_CENTER},
                widget_rect(game, form->corner, 2 * ARROW, y + 20, form->width - 4 * ARROW, BUTTON),
                *name != '\0' ? name : _("No favorite"));
    const PaletteEntry *food = species_registry_find(game, name);
    if (food != NULL) {
        creature_draw_portrait(
            &game->view->sprites, &food->species,
            rect_center(widget_rect(game, form->corner, ARROW, y + 20, ARROW, BUTTON)), row.h - 4,
            1);
    }
    form_draw_note(form, y + 54,
                   *name != '\0' ? _("Breeds best where there is plenty of that")
                                 : _("Breeds as well in one place as in another"));
}

static void choose_moisture(Game *game, const Hotspot *hotspot) {
    Species *blueprint = &game->designer->blueprint;
    if (!blueprint->has_moisture) {
        blueprint->moisture = PLAIN_MOISTURE;
    }
    blueprint->has_moisture = hotspot->index != 0;
}

static void slide_moisture(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.moisture = widget_slid_to(game, hotspot, 0, MOST_MOISTURE);
}

static void draw_moisture(const Form *form, double y) {
    static const char *const NAMES[] = {N_("any ground"), N_("one kind of ground")};
    const Species *plant = &form->species;
    /* Translators: it stands beside "Moisture". */
    const Message liking = message_format(_("likes %d of 100"), plant->moisture);
    form_draw_label(form, y, _("Moisture"), plant->has_moisture ? liking.text : "");
    form_draw_choices(
        form->game, form_row(form, y + 20, CHIP),
        (Choices){NAMES, COUNT_OF(NAMES), plant->has_moisture, .choose = choose_moisture});
    if (!plant->has_moisture) {
        form_draw_note(form, y + 48, _("Gets by anywhere, but wins nowhere"));
        return;
    }
    form_draw_slider(form, y + 50, (Hotspot){.press = slide_moisture, .name = "moisture"},
                     (double)plant->moisture / MOST_MOISTURE);
    form_draw_note(form, y + 74,
                   message_format(_("Grows from %d to %d, and wilts on other ground"),
                                  int_max(0, plant->moisture - MOISTURE_TOLERANCE + 1),
                                  int_min(MOST_MOISTURE, plant->moisture + MOISTURE_TOLERANCE - 1))
                       .text);
}

static void slide_seeds(Game *game, const Hotspot *hotspot) {
    enum { STEP = 10 };
    game->designer->blueprint.seed_spread =
        STEP * widget_slid_to(game, hotspot, 0, SPECIES_MAX_SEED_SPREAD / STEP);
}

static void draw_seeds(const Form *form, double y) {
    const int32_t spread = form->species.seed_spread;
    /* Translators: it stands beside "Seeds". */
    const char *reach = PLURAL("fall up to %s pixel away", "fall up to %s pixels away", spread);
    form_draw_label(form, y, _("Seeds"), message_format(reach, number_text(spread).text).text);
    form_draw_slider(form, y + LINE, (Hotspot){.press = slide_seeds, .name = "seeds"},
                     (double)spread / SPECIES_MAX_SEED_SPREAD);
    form_draw_note(form, y + 42, _("Those that carry far find new ground"));
}

void designer_life_draw(const Form *form, double y) {
    enum { PITCH = SECTION + 7, MOISTURE_HEIGHT = 106 };
    draw_lifestyles(form, y);
    if (form->species.diet == DIET_PLANT) {
        draw_moisture(form, y + PITCH);
        draw_seeds(form, y + PITCH + MOISTURE_HEIGHT);
    } else {
        draw_hours(form, y + PITCH);
        draw_favorite(form, y + 2 * PITCH);
    }
}
