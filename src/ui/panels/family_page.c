/* The inspector's page on an animal's family, and the lines of it that the front page has too. */
#include "ui/panels/family_page.h"

#include "sim/past/naming.h"
#include "sim/rules/shade.h"
#include "ui/control/family_control.h"
#include "ui/control/species_export.h"
#include "ui/kit/family_widgets.h"
#include "ui/kit/layout.h"
#include "ui/model/lineage.h"
#include "ui/past/family_tally.h"
#include "view/badges.h"

#include <math.h>
#include <string.h>

/* All in points. */
enum {
    INNER = INSPECTOR_WIDTH - 2 * PADDING,
    ROW = 17,
    GAP = 7,
    CHIP = 26,
    PORTRAIT = 30,
    YOUNG_LEFT = 58,
    MOST_YOUNG = (INNER - YOUNG_LEFT) / PORTRAIT,

    RELATIVES_TOP = 2 * (CHIP + GAP),
    ORIGINS_TOP = RELATIVES_TOP + ROW + PORTRAIT + 2,
};

static SDL_Rect row_at(const Game *game, Point corner, double x, double y) {
    return widget_rect(game, corner, PADDING + x, y, INNER - x, ROW);
}

static void draw_small(Game *game, SDL_Rect box, Color color, const char *text) {
    widget_text(game, (Pen){STYLE_SMALL, color, ALIGN_LEFT}, box, text);
}

static void go_to_living(Game *game, const Hotspot *hotspot) {
    family_control_go_to(game, (BodyId)hotspot->index, true);
}

static void go_to_dead(Game *game, const Hotspot *hotspot) {
    family_control_go_to(game, (BodyId)hotspot->index, false);
}

static Hotspot link_to(const Relative *relative, SDL_Rect rect, const char *name) {
    return (Hotspot){rect, relative->is_alive ? go_to_living : go_to_dead,
                     (int32_t)relative->life.id, .name = name};
}

static bool has_descent(const Game *game, const Family *family) {
    return family->named_ancestor.life.id != NOBODY ||
           game->active.inspected.lineage.origin.id != NOBODY;
}

static void draw_descent(Game *game, const Family *family, SDL_Rect row) {
    const Life *self = &family->self.life;
    const Life *origin = &game->active.inspected.lineage.origin;
    if (origin->id != NOBODY) {
        draw_small(game, row, INK, phrase_descent(game->frame, self, origin).text);
    } else {
        widget_link(game, link_to(&family->named_ancestor, row, "ancestor"),
                    phrase_descent(game->frame, self, &family->named_ancestor.life).text);
    }
}

static void draw_shade(Game *game, const Relative *self, SDL_Rect row) {
    const int32_t size = game_pixels(game, 10);
    if (widget_hotspot(game, (Hotspot){row, .name = "shade"}) &&
        rules_have_blending(&game->frame->rules)) {
        game->tooltip = (Tooltip){_("Hunters mostly overlook one that blends in"),
                                  _("Pale suits dry ground, middle damp, and dark wet"), NULL, row,
                                  .side = {0, 1}};
    }
    badge_draw_swatch(&game->view->sprites, (Shade)self->life.shade,
                      (Point){row.x + size / 2, rect_center(row).y}, size);
    row.x += game_pixels(game, 14);
    row.w -= game_pixels(game, 14);
    draw_small(game, row, INK, phrase_shade(game->frame, self).text);
}

static bool has_had_young(const Family *family) {
    return family->self.life.young > 0 || family->descendants.count > 0 || !family->self.is_alive;
}

/* Its shade and its descent, which both pages have. */
static int32_t origins_height(const Game *game, const Family *family) {
    return ROW * (rules_have_shades(&game->frame->rules) + has_descent(game, family));
}

static void draw_origins(Game *game, const Family *family, Point corner, double y) {
    if (rules_have_shades(&game->frame->rules)) {
        draw_shade(game, &family->self, row_at(game, corner, 0, y));
        y += ROW;
    }
    if (has_descent(game, family)) {
        draw_descent(game, family, row_at(game, corner, 0, y));
    }
}

int32_t family_brief_height(const Game *game) {
    const Family *family = game_selected_family(game);
    return family != NULL && !game_is_race(game)
               ? origins_height(game, family) + ROW * has_had_young(family)
               : 0;
}

void family_brief_draw(Game *game, Point corner) {
    const Family *family = game_selected_family(game);
    draw_origins(game, family, corner, 0);
    if (has_had_young(family)) {
        Hotspot link = widget_action_hotspot(
            game, row_at(game, corner, 0, origins_height(game, family)), "family");
        link.name = "descendants";
        widget_link(game, link, phrase_living(game->frame, family).text);
    }
}

/* With no descendant to visit, it offers the way on that the obituary does. */
static bool offers_heir(const Family *family) {
    return !family->self.is_alive && family->self.living == 0 && family->heir.is_alive;
}

static void save_as_species(Game *game) {
    const Family *family = game_selected_family(game);
    if (family != NULL) {
        species_export_individual(game, &family->self.life);
    }
}

static void draw_buttons(Game *game, const Family *family, Point corner) {
    const double width = (INNER - GAP) / 2.0;
    const double right = PADDING + width + GAP;
    widget_action_button(game, widget_rect(game, corner, PADDING, 0, width, CHIP), "light",
                         _("Light up its line"));
    const SDL_Rect onward = widget_rect(game, corner, right, 0, width, CHIP);
    const bool is_heir = offers_heir(family) && game->active.lit == NOBODY;
    const char *action = is_heir ? "heir" : "visit";
    const char *visit = game->active.lit != NOBODY ? _("Next lit one") : _("Visit its line");
    if (widget_button(game, widget_action_hotspot(game, onward, action),
                      is_heir ? _("Follow its heir") : visit, is_heir && game_lead(game) == NULL)) {
        widget_action_tooltip(game, action, onward, (Point){0, -1});
    }
    widget_action_button(game, widget_rect(game, corner, PADDING, CHIP + GAP, width, CHIP),
                         "family_tree", _("Family tree"));
    widget_button(game,
                  (Hotspot){widget_rect(game, corner, right, CHIP + GAP, width, CHIP),
                            .click = save_as_species, .name = "export"},
                  _("Save as a species"), false);
}

static void draw_parent(Game *game, const Family *family, Point corner) {
    const Relative *parent = &family->ancestors[0];
    const SDL_Rect label = widget_rect(game, corner, PADDING, 0, YOUNG_LEFT, ROW);
    draw_small(game, label, FAINT_INK, _("Parent"));
    if (family->ancestor_count > 0 && parent->life.id == family->self.life.parent) {
        const SDL_Rect square = widget_rect(game, corner, PADDING, ROW, PORTRAIT, PORTRAIT);
        widget_relative(game, link_to(parent, square, "parent"), parent);
    } else {
        /* Translators: of a parent that is in another world. It has room for seven letters. */
        const char *unseen =
            family_is_from_abroad(game->frame, family) ? _("Abroad") : _("Unknown");
        draw_small(game, widget_rect(game, corner, PADDING, ROW, YOUNG_LEFT, PORTRAIT), INK,
                   family->self.life.generation == 0 ? _("None") : unseen);
    }
}

/* The latest, if there are too many. The tree has them all. */
static void draw_young(Game *game, const Family *family, Point corner) {
    const RelativeArray *list = &family->descendants;
    int32_t count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        count += list->items[i].life.parent == family->self.life.id;
    }
    const int32_t shown = int_min(count, MOST_YOUNG);
    const int32_t born = int_max(count, family->self.life.young);
    draw_small(
        game, row_at(game, corner, YOUNG_LEFT, 0), FAINT_INK,
        shown > 0 && shown < born
            ? message_format(PLURAL("%d of its %d young", "%d of its %d young", born), shown, born)
                  .text
            : _("Young"));
    if (count == 0) {
        draw_small(
            game,
            widget_rect(game, corner, PADDING + YOUNG_LEFT, ROW, INNER - YOUNG_LEFT, PORTRAIT), INK,
            born == 0 ? _("None") : _("None on record"));
    }
    for (int32_t i = list->count - 1, place = shown; i >= 0 && place > 0; i--) {
        if (list->items[i].life.parent == family->self.life.id) {
            const SDL_Rect square = widget_rect(
                game, corner, PADDING + YOUNG_LEFT + --place * PORTRAIT, ROW, PORTRAIT, PORTRAIT);
            widget_relative(game, link_to(&list->items[i], square, "young"), &list->items[i]);
        }
    }
}

static FamilySummary summary_of(const Game *game, const Family *family) {
    FamilySummary summary =
        phrase_summary(game->frame, family, lineage_origin(&game->active.inspected.lineage));
    const Message *detour = &game->active.inspected.detour;
    if (detour->text[0] != '\0' && family->self.living > 0) {
        memmove(summary.sentences + 1, summary.sentences, (size_t)summary.count++ * sizeof *detour);
        summary.sentences[0] = *detour;
    }
    const bool is_marked = name_is_dear(names_find(&game->frame->names, family->self.life.id));
    if (!family->is_complete) {
        summary.sentences[summary.count++] = message_format(
            _("In a world this large, only the families of named animals are recorded."));
    } else if (!is_marked && family->self.is_alive) {
        summary.sentences[summary.count++] = message_format(
            _("Give it a star, to find its family later. Many lines die out, so star a few."));
    } else if (!is_marked && family->self.living > 0) {
        summary.sentences[summary.count++] =
            message_format(_("Give it a star, to find its family later."));
    }
    if (offers_heir(family) && game_lead(game) == NULL) {
        summary.sentences[summary.count++] =
            /* Translators: this makes a sentence of a line such as "Its heir is a cousin". */
            message_format(_("%s."), phrase_heir(family).text);
    }
    return summary;
}

static bool has_shade_bar(const Game *game, const Family *family) {
    return family->self.living > 0 && rules_have_shades(&game->frame->rules);
}

static int32_t count_top(const Game *game, const Family *family) {
    return ORIGINS_TOP + origins_height(game, family) + 5;
}

static int32_t lead_top(const Game *game, const Family *family) {
    return count_top(game, family) + ROW * (1 + has_shade_bar(game, family)) + 1;
}

/* The lead is left out of a page that would be more than `most` points tall with it. */
static int32_t summary_top(Game *game, const Family *family, int32_t most) {
    const int32_t top = lead_top(game, family);
    const int32_t lead = lead_offer_height(game);
    return lead > 0 && top + lead + 2 * GAP <= most ? top + lead + 2 * GAP : top;
}

int32_t family_page_height(Game *game, int32_t most) {
    const Family *family = game_selected_family(game);
    const FamilySummary summary = summary_of(game, family);
    const int32_t top = summary_top(game, family, most);
    const SDL_Rect room = widget_rect(game, (Point){0, 0}, 0, 0, INNER, most - top - 1);
    return top + (int32_t)ceil(widget_summary(game, room, &summary, 0) / game->window.scale);
}

void family_page_draw(Game *game, Point corner, int32_t height) {
    const Family *family = game_selected_family(game);
    draw_buttons(game, family, corner);
    const Point relatives = {corner.x, corner.y + game_pixels(game, RELATIVES_TOP)};
    draw_parent(game, family, relatives);
    draw_young(game, family, relatives);
    draw_origins(game, family, corner, ORIGINS_TOP);

    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT},
                row_at(game, corner, 0, count_top(game, family)),
                phrase_living(game->frame, family).text);
    if (has_shade_bar(game, family)) {
        widget_shade_bar(game, row_at(game, corner, 0, count_top(game, family) + ROW),
                         family_tally(game->frame, family).shades);
    }
    const FamilySummary summary = summary_of(game, family);
    const int32_t top = summary_top(game, family, height);
    if (top > lead_top(game, family)) {
        lead_offer_draw(
            game, (Point){corner.x, corner.y + game_pixels(game, lead_top(game, family) + GAP)});
    }
    widget_summary(game, widget_rect(game, corner, PADDING, top, INNER, height - top), &summary,
                   INK);
}
