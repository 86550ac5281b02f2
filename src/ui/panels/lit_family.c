/* The descendants that are lit up: a ring round each, and a banner that says whose they are. */
#include "sim/past/naming.h"
#include "sim/rules/shade.h"
#include "ui/control/family_control.h"
#include "ui/kit/family_widgets.h"
#include "ui/kit/layout.h"
#include "ui/model/journal.h"
#include "ui/model/lineage.h"
#include "ui/panels/panels.h"
#include "view/badges.h"

enum { LEAST_RING = 16, CROWDED_RING = 8, RING_STEP = 4 }; /* points */
enum { CROWD = 300 };                                      /* of the living */

/* Rings of the usual size would hide the world. */
static bool is_crowded(const Game *game, const Family *family) {
    static const double MOST_COVER = 0.12;
    const double zoom = game->camera.zoom / game->window.scale;
    const Point size = game->frame->space.size;
    return family->self.living > CROWD || family->self.living * LEAST_RING * LEAST_RING >
                                              MOST_COVER * zoom * size.x * zoom * size.y;
}

/* One that is too small to make out shows its shade in the ring. */
static void draw_ring(Game *game, const Family *family, Point center, int32_t size, Shade shade) {
    const Point screen = game->window.pixels;
    const bool is_crowd = is_crowded(game, family);
    const int32_t least = game_pixels(game, is_crowd ? CROWDED_RING : LEAST_RING);
    const int32_t step = game_pixels(game, RING_STEP); /* or a zoom would paint every size */
    const int32_t ring = int_max(least, (size * 5 / 4 / step + 1) * step);
    if (!box_holds(box_grow((Box){{0, 0}, screen}, ring), center)) {
        return;
    }
    if (ring == least && rules_have_shades(&game->frame->rules)) {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC, center, ring * 3 / 4,
                            shade_swatch_color(shade));
    }
    badge_draw_ring(&game->view->sprites, center, ring,
                    game_pixels(game, (is_crowd && ring == least ? 1 : 2) + (ring > 2 * least)),
                    LIT_COLOR);
    draw_log_add(game, "bar", (SDL_Rect){center.x - ring / 2, center.y - ring / 2, ring, ring},
                 "ring");
}

void lit_rings_draw(Game *game, const Moment *moment) {
    const Frame *frame = game->frame;
    const Family *family = game_lit_family(game);
    if (family == NULL) {
        return;
    }
    game->drawing = "lit";
    const RelativeArray *list = &family->descendants;
    for (int32_t i = 0; frame->sampling == 1 && i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        const int32_t place = body->species == family->self.life.species && body_is_alive(body)
                                  ? ID_SEARCH(list, body->id)
                                  : list->count;
        if (place < list->count && list->items[place].life.id == body->id) {
            draw_ring(game, family, camera_to_screen(moment->camera, creature_place(moment, body)),
                      creature_size(moment->camera, body), (Shade)body->shade);
        }
    }
    for (int32_t i = 0; frame->sampling > 1 && i < list->count; i++) { /* it lacks most bodies */
        const Relative *relative = &list->items[i];
        const Point place =
            space_near(&frame->space, relative->position, vector_floor(moment->camera->center));
        if (relative->is_alive) {
            draw_ring(game, family, camera_to_screen(moment->camera, vector_of(place)), 0,
                      (Shade)relative->life.shade);
        }
    }
}

static void select_root(Game *game) {
    const Family *family = game_lit_family(game);
    if (family != NULL) {
        family_control_go_to(game, game->active.lit, family->self.is_alive);
        game->active.inspected.lineage.origin = game->active.lit_lineage.origin;
        game->active.shows_family = true;
        game->active.shows_mind = false;
    }
}

static void put_out(Game *game) {
    family_control_put_out(game);
    journal_event(game, "light");
}

/* Only the count, if the name does not fit in so many pixels. */
static Message title_of(const Game *game, const Family *family, int32_t width) {
    if (family == NULL) {
        return message_format(_("That line is out of sight"));
    }
    const Life *life = &family->self.life;
    const bool has_name = names_find(&game->frame->names, life->id) != NULL;
    /* Translators: a pet's name or a species, and then a number. */
    const Message title =
        message_format(has_name ? _("Line of %s: %s alive") : _("Line of one %s: %s alive"),
                       phrase_called(game->frame, life), number_text(family->self.living).text);
    return text_width(game->text, STYLE_SMALL, title.text) <= width
               ? title
               : message_format(PLURAL("%s alive", "%s alive", family->self.living),
                                number_text(family->self.living).text);
}

void lit_banner_draw(Game *game, Box *room) {
    enum { WIDEST = 320, HEIGHT = 34, LEFT = 34, NEXT = 54, CROSS = 24, EDGE = 5 }; /* points */
    const Family *family = game_lit_family(game);
    const bool is_awaited = family == NULL && game->active.lit_lineage.self.life.id == NOBODY &&
                            game->active.lit_lineage.origin.id == NOBODY;
    if (game->active.lit == NOBODY || is_awaited || game_is_creature(game)) {
        return;
    }
    const int32_t right = int_min(room->max.x, layout_of(game).uncovered.max.x);
    const double width = SDL_min(WIDEST, (right + 1 - room->min.x) / game->window.scale);
    const Point corner = room->min;
    const SDL_Rect panel = widget_rect(game, corner, 0, 0, width, HEIGHT);
    widget_panel(game, panel);
    room->min.y += panel.h + game_pixels(game, 6);
    badge_draw_ring(&game->view->sprites,
                    rect_center(widget_rect(game, corner, 2, 0, LEFT, HEIGHT)),
                    game_pixels(game, LEAST_RING + 2), game_pixels(game, 2), LIT_COLOR);

    const double next = width - EDGE - CROSS - 2 - NEXT;
    widget_link(game,
                (Hotspot){widget_rect(game, corner, LEFT, EDGE, next - LEFT - EDGE, CROSS),
                          .click = select_root, .name = "root"},
                title_of(game, family, game_pixels(game, next - LEFT - EDGE)).text);
    const SDL_Rect button = widget_rect(game, corner, next, EDGE, NEXT, CROSS);
    if (widget_button(game, widget_action_hotspot(game, button, "visit"), _("Next"), false)) {
        widget_action_tooltip(game, "visit", button, (Point){0, 1});
    }
    widget_symbol_button(
        game,
        (Hotspot){widget_rect(game, corner, width - EDGE - CROSS, EDGE, CROSS, CROSS),
                  .click = put_out, .name = "close"},
        SYMBOL_CROSS);
}
