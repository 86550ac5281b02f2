/* The food web, with a column for each diet. An arrow runs from a food to its eater, and is the
 * thicker the greater that food's share of the eater's meals. */
#include "base/hash.h"
#include "ui/dialogs/field_guide_page.h"
#include "ui/past/guide_phrases.h"
#include "ui/past/meals.h"
#include "ui/past/species_lists.h"

#include <math.h>

enum { NODE_WIDTH = 100, LEAST_ROW = 21, TALLEST_NODE = 28, LOOP = 26 }; /* points */
enum { SHARE_STEPS = 50 }; /* of thickness, so that not every meal has the arrows drawn again */
enum { NODE_COUNT = WORLD_MAX_SPECIES + 1 };

static const double MAIN_SHARE = 0.15; /* out of focus, lesser foods have no arrow */

static const Color OTHER_COLOR = 0xff39463a;
static const Color NODE_COLOR = 0xff2a342a;

typedef struct {
    SDL_Rect place; /* empty if it is left out */
    int64_t meals;  /* that it has eaten */
    double claim;   /* to a place, when there are too few */
    bool is_linked; /* to the one in focus */
} Node;

typedef struct {
    const GuidePage *page;
    SDL_Rect box;
    Node nodes[NODE_COUNT]; /* litter, and then the species */
    int32_t left_out;
    int32_t focus; /* the species that is pointed at, or else the page's */
} Diagram;

static Node *node_of(Diagram *diagram, int32_t species) {
    return &diagram->nodes[species - FOOD_LITTER];
}

/* The page's species comes first, then those linked to it, and then the most eaten and eating. */
static void weigh(Diagram *diagram) {
    static const double LINKED = 1e6;
    const FoodWeb *web = &diagram->page->game->frame->food_web;
    const int32_t own = diagram->page->index;
    for (int32_t i = 0; i < web->count; i++) {
        const FoodLink link = web->items[i];
        const double claim =
            (double)link.meals * (link.eater == own || link.food == own ? LINKED : 1);
        node_of(diagram, link.eater)->meals += link.meals;
        node_of(diagram, link.eater)->claim += claim;
        node_of(diagram, link.food)->claim += claim;
    }
    node_of(diagram, own)->claim = INFINITY;
}

static int32_t list_column(Diagram *diagram, Diet diet, int32_t members[NODE_COUNT]) {
    const Frame *frame = diagram->page->game->frame;
    int32_t count = 0;
    for (int32_t i = 0; i < frame->species.count; i++) {
        if (frame->species.items[i].diet == diet && species_has_lived(frame, i)) {
            members[count++] = i;
        }
    }
    if (diet == DIET_PLANT && node_of(diagram, FOOD_LITTER)->claim > 0) {
        members[count++] = FOOD_LITTER;
    }
    return count;
}

static void place_column(Diagram *diagram, Diet diet) {
    const Game *game = diagram->page->game;
    const SDL_Rect box = diagram->box;
    int32_t members[NODE_COUNT] = {0};
    int32_t count = list_column(diagram, diet, members);
    for (; count > int_max(1, box.h / game_pixels(game, LEAST_ROW)); count--) {
        int32_t least = 0;
        for (int32_t i = 0; i < count; i++) {
            least = node_of(diagram, members[i])->claim <= node_of(diagram, members[least])->claim
                        ? i
                        : least;
        }
        memmove(members + least, members + least + 1,
                (size_t)(count - least - 1) * sizeof *members);
        diagram->left_out++;
    }
    const int32_t width = int_min(game_pixels(game, NODE_WIDTH), box.w * 22 / 100);
    const int32_t x =
        box.x + (box.w - width - game_pixels(game, LOOP)) * (int32_t)diet / (DIET_COUNT - 1);
    for (int32_t i = 0; i < count; i++) {
        const int32_t height =
            int_min(game_pixels(game, TALLEST_NODE), box.h / count - game_pixels(game, 2));
        const int32_t middle = box.y + box.h * (2 * i + 1) / (2 * count);
        node_of(diagram, members[i])->place = (SDL_Rect){x, middle - height / 2, width, height};
    }
}

static bool is_in_focus(const Diagram *diagram, FoodLink link) {
    return link.eater == diagram->focus || link.food == diagram->focus;
}

static double share_of(Diagram *diagram, FoodLink link) {
    return (double)link.meals / (double)node_of(diagram, link.eater)->meals;
}

static int32_t steps_of(Diagram *diagram, FoodLink link) {
    return (int32_t)lround(share_of(diagram, link) * SHARE_STEPS);
}

static bool has_arrow(Diagram *diagram, FoodLink link) {
    return !SDL_RectEmpty(&node_of(diagram, link.food)->place) &&
           !SDL_RectEmpty(&node_of(diagram, link.eater)->place) &&
           (is_in_focus(diagram, link) || share_of(diagram, link) >= MAIN_SHARE);
}

static void mark_linked(Diagram *diagram) {
    const FoodWeb *web = &diagram->page->game->frame->food_web;
    for (int32_t i = 0; i < web->count; i++) {
        const FoodLink link = web->items[i];
        if (is_in_focus(diagram, link) && has_arrow(diagram, link)) {
            node_of(diagram, link.food)->is_linked = node_of(diagram, link.eater)->is_linked = true;
        }
    }
}

static Vector bezier(const Vector points[4], double t) {
    const double u = 1 - t;
    const double weights[] = {u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t};
    Vector sum = {0, 0};
    for (int32_t i = 0; i < COUNT_OF(weights); i++) {
        sum = (Vector){sum.x + weights[i] * points[i].x, sum.y + weights[i] * points[i].y};
    }
    return sum;
}

/* Within a column it loops out to the right. Arrows meet an eater in the order of their foods. */
static void plot_arrow(Diagram *diagram, Plot *plot, FoodLink link, Color color) {
    enum { PIECES = 24 };
    const double scale = diagram->page->game->window.scale;
    const SDL_Rect box = diagram->box;
    const SDL_Rect food = node_of(diagram, link.food)->place;
    const SDL_Rect eater = node_of(diagram, link.eater)->place;
    const double thickness = scale * (0.6 + 7.0 * steps_of(diagram, link) / SHARE_STEPS);
    const bool loops = eater.x <= food.x;
    const double slope = link.food == link.eater ? 0.5 : (double)(food.y - eater.y) / box.h;
    const double aside = SDL_clamp(slope, -0.35, 0.35) * eater.h;
    const Vector start = {food.x + food.w - box.x,
                          rect_center(food).y - box.y - (link.food == link.eater ? aside : 0)};
    const Vector tip = {eater.x + (loops ? eater.w : 0) - box.x,
                        rect_center(eater).y - box.y + aside};
    const double head = (4 * scale + thickness) * (loops ? -1 : 1);
    const double reach = loops ? scale * LOOP * (0.6 + 0.5 * fabs(slope)) : (tip.x - start.x) / 2;
    const Vector points[] = {
        start, {start.x + reach, start.y}, {start.x + reach, tip.y}, {tip.x - head, tip.y}};
    for (int32_t i = 0; i < PIECES; i++) {
        plot_stroke(plot, bezier(points, (double)i / PIECES), bezier(points, (i + 1.0) / PIECES),
                    thickness, color);
    }
    plot_arrowhead(plot, tip, head, 4 * scale + 1.6 * thickness, color);
}

static void plot_arrows(Diagram *diagram, Plot *plot, bool are_in_focus) {
    const FoodWeb *web = &diagram->page->game->frame->food_web;
    for (int32_t i = 0; i < web->count; i++) {
        const FoodLink link = web->items[i];
        const Color color = link.eater == diagram->focus ? FOOD_INK : EATER_INK;
        if (is_in_focus(diagram, link) == are_in_focus && has_arrow(diagram, link)) {
            plot_arrow(diagram, plot, link, are_in_focus ? color : OTHER_COLOR);
        }
    }
}

static uint64_t key_of(Diagram *diagram) {
    const Game *game = diagram->page->game;
    const FoodWeb *web = &game->frame->food_web;
    uint64_t key = hash_add((uint64_t)game_pixels(game, NODE_WIDTH), (uint64_t)diagram->focus);
    for (int32_t i = 0; i < web->count; i++) {
        const FoodLink link = web->items[i];
        const SDL_Rect ends[] = {node_of(diagram, link.food)->place,
                                 node_of(diagram, link.eater)->place};
        const int32_t figures[] = {link.food, link.eater, steps_of(diagram, link)};
        if (has_arrow(diagram, link)) {
            key = hash_bytes(hash_bytes(key, ends, sizeof ends), figures, sizeof figures);
        }
    }
    return key;
}

/* Those of the species in focus lie on top. */
static void draw_arrows(Diagram *diagram) {
    SDL_Renderer *renderer = diagram->page->game->window.renderer;
    Plot *plot = diagram->page->web;
    const SDL_Rect box = diagram->box;
    if (plot_begin(plot, renderer, (Point){box.w, box.h}, key_of(diagram), PANEL)) {
        plot_arrows(diagram, plot, false);
        plot_arrows(diagram, plot, true);
        plot_end(plot);
    }
    plot_draw(plot, renderer, box);
}

static void draw_node(Diagram *diagram, int32_t species) {
    Game *game = diagram->page->game;
    const Node *node = node_of(diagram, species);
    const SDL_Rect place = node->place;
    const bool is_own = species == diagram->page->index;
    const bool is_lit = node->is_linked || species == diagram->focus;
    const int32_t size = place.h - game_pixels(game, 3);
    const Point center = {place.x + place.h / 2 + game_pixels(game, 2), rect_center(place).y};
    widget_round_rect(game, place, 8, is_own ? ACCENT : NODE_COLOR);
    widget_round_rect(game, rect_inset(place, game_pixels(game, 1.5)), 7,
                      species == diagram->focus ? OTHER_COLOR : NODE_COLOR);
    if (species == FOOD_LITTER) {
        sprites_draw(&game->view->sprites, SHEET_LITTER,
                     (Rendition){.size = size, .color = 0xffb08850}, center, 1);
    } else {
        creature_draw_portrait(&game->view->sprites, &game->frame->species.items[species], center,
                               size, game->frame->census.items[species].alive > 0 ? 1 : 0.35);
    }
    const int32_t indent = place.h + game_pixels(game, 4);
    widget_text(
        game, (Pen){STYLE_SMALL, is_lit ? INK : FAINT_INK, ALIGN_LEFT},
        (SDL_Rect){place.x + indent, place.y, place.w - indent - game_pixels(game, 2), place.h},
        phrase_food(game->frame, species));
}

/* Of the meals between the species in focus and the page's, if those are two. */
static Message describe_arrows(const Diagram *diagram) {
    const Frame *frame = diagram->page->game->frame;
    const int32_t own = diagram->page->index;
    const int32_t species = diagram->focus;
    if (frame->food_web.count == 0) {
        return message_format("%s", _("Nothing has been eaten yet, so there are no arrows."));
    }
    if (species == own) {
        return message_format("%s", _("A thick arrow is a large share of the eater's meals."));
    }
    FoodLink most = {0};
    for (int32_t i = 0; i < frame->food_web.count; i++) {
        const FoodLink link = frame->food_web.items[i];
        const bool joins = (link.eater == own && link.food == species) ||
                           (link.eater == species && link.food == own);
        most = joins && link.meals > most.meals ? link : most;
    }
    if (most.meals == 0) {
        return message_format(_("No meal links %s and %s."), phrase_food(frame, own),
                              phrase_food(frame, species));
    }
    /* Translators: a species, a number, and a species or "Litter". */
    return message_format(
        PLURAL("%s has had %s meal of %s.", "%s has had %s meals of %s.", most.meals),
        phrase_food(frame, most.eater), number_text(most.meals).text,
        phrase_food(frame, most.food));
}

static void draw_caption(const Diagram *diagram, SDL_Rect line) {
    Game *game = diagram->page->game;
    if (diagram->left_out > 0) {
        const Message more =
            message_format(PLURAL("%d species left out", "%d species left out", diagram->left_out),
                           diagram->left_out);
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, line, more.text);
        line.w -= text_width(game->text, STYLE_SMALL, more.text) + game_pixels(game, MARGIN);
    }
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, line,
                describe_arrows(diagram).text);
}

void field_guide_draw_web(const GuidePage *page, SDL_Rect box,
                          void (*turn)(Game *game, const Hotspot *node)) {
    Game *game = page->game;
    const int32_t line = game_pixels(game, LINE);
    box.h -= line;
    Diagram diagram = {page, box, .focus = page->index};
    weigh(&diagram);
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        place_column(&diagram, diet);
    }
    for (int32_t species = FOOD_LITTER; species < game->frame->species.count; species++) {
        const Hotspot node = {node_of(&diagram, species)->place,
                              species != FOOD_LITTER ? turn : NULL, species,
                              .name = phrase_food(game->frame, species)};
        if (!SDL_RectEmpty(&node.rect) && widget_hotspot(game, node)) {
            diagram.focus = species;
        }
    }
    mark_linked(&diagram);
    draw_arrows(&diagram);
    for (int32_t species = FOOD_LITTER; species < game->frame->species.count; species++) {
        if (!SDL_RectEmpty(&node_of(&diagram, species)->place)) {
            draw_node(&diagram, species);
        }
    }
    draw_caption(&diagram, (SDL_Rect){box.x, box.y + box.h, box.w, line});
}
