/* What the inspector tells of an animal that has died, or has left for another world. */
#include "ui/control/possession.h"
#include "ui/kit/family_widgets.h"
#include "ui/kit/layout.h"
#include "ui/model/lineage.h"
#include "ui/panels/family_page.h"

enum { INNER = INSPECTOR_WIDTH - 2 * PADDING, ROW = 17, FIGURES = 40, GAP = 7, OFFER = 26 };

/* A player who was that animal has an offer of their own. */
static bool offers_heir(const Game *game) {
    return !possession_has_heir(game) && !game_is_race(game);
}

int32_t obituary_height(Game *game) {
    if (!lineage_is_gone(&game->active.inspected.lineage)) {
        return 0;
    }
    const int32_t offer = game_lead(game) != NULL ? lead_offer_height(game) : OFFER + 3 + ROW;
    return FIGURES + (offers_heir(game) ? GAP + offer : 0);
}

static void draw_figures(Game *game, Point corner, const Life *life) {
    const bool hunts = game->frame->species.items[life->species].diet == DIET_CARNIVORE;
    const struct {
        const char *label;
        Message figure;
    } figures[] = {{life_has_left(life) ? _("Age") : _("Lived"), phrase_duration(life->age)},
                   {_("Meals"), message_format("%s", number_text(life->meals).text)},
                   {_("Young"), message_format("%s", number_text(life->young).text)},
                   {_("Kills"), message_format("%s", number_text(life->kills).text)}};
    const int32_t count = COUNT_OF(figures) - !hunts;
    const double width = (double)INNER / count;
    widget_round_rect(game, widget_rect(game, corner, PADDING, 0, INNER, FIGURES), 6, WELL);
    for (int32_t i = 0; i < count; i++) {
        const double x = PADDING + i * width;
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_CENTER},
                    widget_rect(game, corner, x, 3, width, ROW), figures[i].label);
        widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_CENTER},
                    widget_rect(game, corner, x, 2 + ROW, width, ROW), figures[i].figure.text);
    }
}

/* It stays in one place, however fast one heir follows another. */
static void draw_offer(Game *game, Point corner) {
    const Family *family = game_selected_family(game);
    const bool has_heir = family != NULL && family->heir.is_alive;
    const SDL_Rect button = widget_rect(game, corner, PADDING, FIGURES + GAP, INNER, OFFER);
    const char *other = lineage_has_only_forebear(&game->active.inspected.lineage)
                            ? _("Go to an ancestor, to find its kin")
                            : _("Follow another of its kind");
    if (widget_button(game, widget_action_hotspot(game, button, "heir"),
                      has_heir ? _("Follow its heir") : other, has_heir)) {
        widget_action_tooltip(game, "heir", button, (Point){-1, 0});
    }
    const char *no_family = game->active.is_endless ? _("No descendant is alive and awake")
                                                    : _("It left no living descendant");
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_CENTER},
                widget_rect(game, corner, PADDING, FIGURES + GAP + OFFER + 3, INNER, ROW),
                family != NULL ? phrase_heir(family).text : no_family);
}

void obituary_draw(Game *game, Point corner) {
    draw_figures(game, corner, &game->active.inspected.lineage.self.life);
    if (offers_heir(game) && game_lead(game) != NULL) {
        lead_offer_draw(game, (Point){corner.x, corner.y + game_pixels(game, FIGURES + GAP)});
    } else if (offers_heir(game)) {
        draw_offer(game, corner);
    }
}
