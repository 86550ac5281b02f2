/* The inspector's way on from an animal with no living descendant: a sentence and a button. */
#include "ui/control/family_control.h"
#include "ui/kit/family_widgets.h"
#include "ui/kit/layout.h"
#include "ui/model/lineage.h"
#include "ui/panels/family_page.h"

#include <math.h>

enum { INNER = INSPECTOR_WIDTH - 2 * PADDING, OFFER = 26, GAP = 4, MOST_WORDS = 60 }; /* points */

/* Returns the points that they take. */
static int32_t draw_words(Game *game, Point corner, const Lead *lead, Color color) {
    const FamilySummary words = {1, {phrase_lead(lead)}};
    const SDL_Rect box = widget_rect(game, corner, PADDING, OFFER + GAP, INNER, MOST_WORDS);
    return (int32_t)ceil(widget_summary(game, box, &words, color) / game->window.scale);
}

int32_t lead_offer_height(Game *game) {
    const Lead *lead = game_lead(game);
    return lead != NULL ? OFFER + GAP + draw_words(game, (Point){0, 0}, lead, 0) : 0;
}

void lead_offer_draw(Game *game, Point corner) {
    const Lead *lead = game_lead(game);
    widget_button(game,
                  (Hotspot){widget_rect(game, corner, PADDING, 0, INNER, OFFER),
                            .click = family_control_take_lead, .name = "lead"},
                  phrase_lead_button(lead), true);
    draw_words(game, corner, lead,
               lead->kind == LEAD_FROM_OLD || lead->kind == LEAD_FROM_ODD ? ALARM_INK : INK);
}
