/* The head of the inspector: who the selected body is. */
#include "sim/past/naming.h"
#include "ui/control/selection.h"
#include "ui/kit/family_widgets.h"
#include "ui/kit/layout.h"
#include "ui/model/lineage.h"
#include "ui/panels/family_page.h"
#include "view/badges.h"

enum { LEFT = PADDING + 46, CONTROL = 24, CROSS = INSPECTOR_WIDTH - 30, ROW = 17 }; /* points */

static void draw_portrait(Game *game, Point corner, const Species *species) {
    const InspectedBody *inspected = &game->active.inspected;
    const Life *life = &inspected->lineage.self.life;
    const SDL_Rect place = widget_rect(game, corner, 8, 4, 44, 48);
    const int32_t size = game_pixels(game, 42);
    const double alpha = !inspected->has_gone && body_is_alive(&inspected->body) ? 1 : 0.4;
    if (widget_chip(game, widget_action_hotspot(game, place, "field_guide"), "", false)) {
        widget_action_tooltip(game, "field_guide", place, (Point){-1, 0});
    }
    if (life->id != NOBODY) {
        creature_draw_individual(&game->view->sprites, species, (Shade)life->shade, life->traits,
                                 rect_center(place), size, alpha);
    } else {
        creature_draw_portrait(&game->view->sprites, species, rect_center(place), size, alpha);
    }
}

static void draw_star(Game *game, Point corner) {
    const Name *name = names_find(&game->frame->names, game->active.selected);
    const bool is_favorite = name != NULL && name->is_favorite;
    const SDL_Rect place = widget_rect(game, corner, CROSS - CONTROL, 6, CONTROL, CONTROL);
    const bool pointed_at =
        widget_chip(game, widget_action_hotspot(game, place, "favorite"), "", false);
    badge_draw_star(&game->view->sprites, rect_center(place), game_pixels(game, 20), is_favorite,
                    is_favorite || pointed_at ? ACCENT : FAINT_INK);
    if (pointed_at) {
        widget_action_tooltip(game, "favorite", place, (Point){0, 1});
    }
}

/* One that has no name shows that it can be given one. */
static void offer_naming(Game *game, SDL_Rect line, const char *title) {
    const int32_t gap = game_pixels(game, 4);
    const int32_t taken = int_min(line.w, text_width(game->text, STYLE_STRONG, title));
    const char *offer = _("Name it");
    const SDL_Rect rest = {line.x + taken + 2 * gap, line.y,
                           text_width(game->text, STYLE_SMALL, offer), line.h};
    const bool offers =
        game->active.inspected.name[0] == '\0' && rest.x + rest.w <= line.x + line.w;
    const SDL_Rect place = {line.x - gap, line.y - gap / 2,
                            (offers ? rest.x + rest.w - line.x : taken) + 2 * gap, line.h + gap};
    if (widget_chip(game, widget_action_hotspot(game, place, "rename"), "", false)) {
        widget_action_tooltip(game, "rename", place, (Point){0, 1});
    }
    if (offers) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, rest, offer);
    }
}

void name_plate_draw(Game *game, Point corner) {
    const InspectedBody *inspected = &game->active.inspected;
    const Body *body = &inspected->body;
    const Species *species = selection_species(game);
    const bool takes_name = game_selected_family(game) != NULL;
    draw_portrait(game, corner, species);

    const double right = CROSS - (takes_name ? CONTROL : 0) - 2;
    const SDL_Rect line = widget_rect(game, corner, LEFT, 10, right - LEFT, ROW);
    Message title = phrase_full_name(inspected->name, species);
    const bool is_parted =
        inspected->name[0] != '\0' && text_width(game->text, STYLE_STRONG, title.text) > line.w;
    title = is_parted ? message_format("%s", inspected->name) : title;
    if (takes_name) {
        offer_naming(game, line, title.text);
        draw_star(game, corner);
    }
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, line, title.text);

    const bool is_gone = body->state == BODY_GONE;
    const char *diet = _(DIET_NAMES[is_gone ? species->diet : body->diet]);
    const char *kind = is_parted ? species->name : diet;
    const Message born = message_format(_("%s · generation %u"), kind, body->generation);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, LEFT, 29, INSPECTOR_WIDTH - PADDING - LEFT, ROW),
                is_gone && inspected->lineage.self.life.id == NOBODY ? kind : born.text);
}
