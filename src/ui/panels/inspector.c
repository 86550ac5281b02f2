/* The selected body, as a stack of sections. Those for which there is no room are left out, but
 * the story only loses its oldest lines. */
#include "sim/core/anatomy.h"
#include "ui/control/possession.h"
#include "ui/control/selection.h"
#include "ui/control/species_registry.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"

/* All in points. */
enum {
    WIDTH = INSPECTOR_WIDTH,
    INNER = WIDTH - 2 * PADDING,
    ROW = 17,
    GAP = 7,
    CHIP = 24,
    HEADER = 88,
    STORY_ROWS = 4
};

static const Color ENERGY = 0xffe8c860;
static const Color HEALTH = 0xff8cd078;
static const Color WOUNDS = 0xffe8604c;
static const Color AGE = 0xff90b0d8;

typedef struct {
    Game *game;
    const InspectedBody *inspected;
    const Body *body;
    const Species *species;
    bool walks, shows_legend;
    int32_t mind_height; /* points; 0 unless that page is open */
    Point corner;        /* of the section being drawn, in screen pixels */
    int32_t height;      /* its own, in points */
} Card;

static SDL_Rect row_at(const Card *card, double x, double y, double width) {
    return widget_rect(card->game, card->corner, PADDING + x, y, width, ROW);
}

static void draw_small(const Card *card, SDL_Rect box, Color color, Align align, const char *text) {
    widget_text(card->game, (Pen){STYLE_SMALL, color, align}, box, text);
}

static void deselect(Game *game) {
    game->active.has_auto_camera = false;
    selection_set(game, NOBODY);
}

static void draw_header(const Card *card) {
    enum { LEFT = 46 };
    Game *game = card->game;
    const InspectedBody *inspected = card->inspected;
    const bool lives = !inspected->has_gone && body_is_alive(card->body);
    creature_draw_portrait(&game->view->sprites, card->species,
                           rect_center(widget_rect(game, card->corner, 8, 4, 44, 48)),
                           game_pixels(game, 42), lives ? 1 : 0.4);
    /* Translators: a pet's name and its species, as in "Pip the Beetle". */
    const Message pet = message_format(_("%s the %s"), inspected->name.text, card->species->name);
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT},
                row_at(card, LEFT, 10, INNER - LEFT - 20),
                inspected->name.text[0] != '\0' ? pet.text : card->species->name);
    const bool is_gone = card->body->state == BODY_GONE;
    const char *diet = _(DIET_NAMES[is_gone ? card->species->diet : card->body->diet]);
    const Message kind = message_format(_("%s · generation %u"), diet, card->body->generation);
    draw_small(card, row_at(card, LEFT, 29, INNER - LEFT), FAINT_INK, ALIGN_LEFT,
               is_gone ? diet : kind.text);
    if (!game_is_creature(game)) {
        const SDL_Rect cross = widget_rect(game, card->corner, WIDTH - 30, 6, 24, 24);
        widget_symbol_button(game, (Hotspot){cross, .click = deselect, .name = "close"},
                             SYMBOL_CROSS);
    }

    const Insight *insight = &game->frame->insight;
    const bool searches =
        card->shows_legend && insight->travels && insight->trip.leg == LEG_SEARCHING;
    const bool is_led = game_is_creature(game) && card->body->activity == ACTIVITY_WANDERING;
    const char *activity = lives && is_led ? _("Walking") : phrase_activity(inspected);
    /* Translators: %s is a heading such as "Foraging". The search is for a path. */
    const Message heading = message_format(searches ? _("%s, and searching") : "%s", activity);
    widget_text(game, (Pen){STYLE_STRONG, lives ? ACCENT : INK, ALIGN_LEFT},
                row_at(card, 0, 54, INNER), heading.text);
    draw_small(card, row_at(card, 0, 71, INNER), INK, ALIGN_LEFT,
               phrase_reason(game->frame, inspected).text);
}

static void draw_gauge(const Card *card, int32_t row, const char *label, double share, Color color,
                       const char *value) {
    draw_small(card, row_at(card, 0, row * ROW, 56), FAINT_INK, ALIGN_LEFT, label);
    widget_bar(card->game, row_at(card, 58, row * ROW, 112), share, color);
    draw_small(card, row_at(card, 172, row * ROW, INNER - 172), INK, ALIGN_RIGHT, value);
}

static void draw_amount(const Card *card, int32_t row, const char *label, int32_t amount,
                        int32_t most, Color color) {
    draw_gauge(card, row, label, (double)amount / most, color,
               message_format("%s / %s", number_text(amount).text, number_text(most).text).text);
}

static void draw_vitals(const Card *card) {
    const Body *body = card->body;
    const int32_t morsels = card->inspected->has_gone ? 0 : body->morsels;
    const int32_t energy = card->inspected->has_gone ? 0 : (int32_t)body->energy;
    if (body->state == BODY_CORPSE) {
        draw_amount(card, 0, _("Meat"), morsels, body_whole_morsels(body), ENERGY);
        draw_amount(card, 1, _("Rot"), body->rot, ROT_TICKS, FAINT_INK);
    } else if (body_is_plant(body)) {
        draw_amount(card, 0, _("Energy"), energy, body_store(body), ENERGY);
        draw_amount(card, 1, _("Leaves"), morsels, body_whole_morsels(body), HEALTH);
    } else {
        draw_amount(card, 0, _("Energy"), energy, body_store(body), ENERGY);
        draw_amount(card, 1, _("Wounds"), body->wounds, body_fatal_wounds(body), WOUNDS);
    }
    const int32_t oldest = body_oldest_age(body, card->game->frame->rules.longevity);
    const Message ages =
        message_format("%s / %s", phrase_duration(body->age).text, phrase_duration(oldest).text);
    draw_gauge(card, 2, _("Age"), (double)body->age / oldest, AGE, ages.text);
}

static void draw_breeding(const Card *card) {
    const BreedingPhrase phrase =
        phrase_breeding(&card->game->frame->rules, card->body, card->inspected->breeding);
    draw_small(card, row_at(card, 0, 0, INNER), INK, ALIGN_LEFT, phrase.sentence.text);
    draw_small(card, row_at(card, 0, ROW, INNER), FAINT_INK, ALIGN_LEFT, phrase.detail.text);
}

static void draw_traits(const Card *card) {
    enum { COLUMN = (INNER + PADDING) / 2, LABEL = 76, BAR = 26, FULL_BAR = 50 };
    for (int32_t trait = 0; trait < (body_is_plant(card->body) ? 1 : TRAIT_COUNT); trait++) {
        const Point at = {trait / 4 * COLUMN, trait % 4 * ROW};
        const int32_t points = card->body->traits[trait];
        draw_small(card, row_at(card, at.x, at.y, LABEL), FAINT_INK, ALIGN_LEFT,
                   _(TRAIT_NAMES[trait]));
        widget_bar(card->game, row_at(card, at.x + LABEL, at.y, BAR), (double)points / FULL_BAR,
                   FAINT_INK);
        draw_small(card, row_at(card, at.x + LABEL + BAR, at.y, 24), INK, ALIGN_RIGHT,
                   number_text(points).text);
    }
}

static void draw_story(const Card *card) {
    const Frame *frame = card->game->frame;
    const Story *story = &card->inspected->story;
    for (int32_t i = 0; i < card->height / ROW; i++) {
        const Message age = phrase_duration(frame->tick - story->items[i].tick);
        /* Translators: %s is a time, such as 0:42. */
        const Message ago = message_format(_("%s ago"), age.text);
        draw_small(card, row_at(card, 0, i * ROW, INNER - 70), INK, ALIGN_LEFT,
                   phrase_event(frame, &story->items[i], card->body->id).text);
        draw_small(card, row_at(card, INNER - 70, i * ROW, 70), FAINT_INK, ALIGN_RIGHT, ago.text);
    }
}

static void choose_method(Game *game, const Hotspot *hotspot) {
    if (selection_species(game) != NULL) {
        species_registry_set_avoid(game, selection_species(game)->name, (Avoid)hotspot->index);
    }
}

static void draw_methods(const Card *card) {
    const double width = (double)INNER / (int32_t)AVOID_COUNT;
    for (int32_t avoid = 0; avoid < AVOID_COUNT; avoid++) {
        const SDL_Rect chip =
            widget_rect(card->game, card->corner, PADDING + avoid * width, 0, width, CHIP);
        const Hotspot hotspot = {chip, choose_method, .index = avoid, .name = AVOID_NAMES[avoid]};
        if (widget_chip(card->game, hotspot, _(AVOID_NAMES[avoid]),
                        (Avoid)avoid == card->species->avoid)) {
            const char *detail = _("Sets the whole species' way around obstacles");
            card->game->tooltip =
                (Tooltip){phrase_method((Avoid)avoid), detail, NULL, chip, {0, 1}};
        }
    }
}

static void draw_buttons(const Card *card) {
    const struct {
        const char *action, *label;
        bool is_shown;
    } buttons[] = {{"follow", _("Follow"), !card->inspected->has_gone},
                   {"thoughts", _("Thinking"), card->walks},
                   {"mind", _("Mind"), card->inspected->has_brain_report}};
    int32_t shown = 0;
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        shown += buttons[i].is_shown;
    }
    const double width = (double)(INNER + GAP) / int_max(shown, 1) - GAP;
    double x = PADDING;
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].is_shown) {
            widget_action_button(card->game,
                                 widget_rect(card->game, card->corner, x, 0, width, CHIP + 2),
                                 buttons[i].action, buttons[i].label);
            x += width + GAP;
        }
    }
}

static void draw_death_buttons(const Card *card) {
    const double width = (INNER - GAP) / 2.0;
    widget_action_button(card->game,
                         widget_rect(card->game, card->corner, PADDING, 0, width, CHIP + 2),
                         "last_moments", _("Last moments"));
    if (card->species->diet != DIET_PLANT) {
        widget_action_button(
            card->game,
            widget_rect(card->game, card->corner, PADDING + width + GAP, 0, width, CHIP + 2),
            "rerun", _("Run them again"));
    }
}

static int32_t death_buttons_height(const Card *card) {
    return card->inspected->lifespan.is_known ? CHIP + 2 : 0;
}

/* NULL if there is no such button. */
static const char *possession_label(const Card *card) {
    const Game *game = card->game;
    if (game_is_creature(game)) {
        return _("Hand it back");
    }
    if (possession_has_heir(game)) {
        return game->frame->avatar.is_heir_its_young ? _("Live on as its young")
                                                     : _("Live on as the nearest of its kind");
    }
    return card->walks && game->frame->challenge.state != CHALLENGE_OPEN ? _("Be this creature")
                                                                         : NULL;
}

static void draw_possession(const Card *card) {
    Game *game = card->game;
    const char *action = "possess";
    const SDL_Rect button = widget_rect(game, card->corner, PADDING, 0, INNER, CHIP + 2);
    widget_button(
        game, widget_action_hotspot(game, button, action),
        message_format("%s  (%s)", possession_label(card), action_prompt(game, action).text).text,
        !game_is_creature(game));
}

static void draw_controls(const Card *card) {
    player_hud_draw_controls(card->game, card->corner);
}

static void draw_mind(const Card *card) {
    mind_page_draw(card->game, card->corner, card->mind_height);
}

static bool is_in_legend(const Card *card, Mark mark) {
    const Insight *insight = &card->game->frame->insight;
    const Avoid avoid = card->species->avoid;
    const bool searches = insight->travels && insight->trip.method == AVOID_SEARCH;
    const Avoid for_auto = searches ? AVOID_SEARCH : AVOID_CORNERS;
    return card->shows_legend && mark_belongs_to(mark, avoid == AVOID_AUTO ? for_auto : avoid);
}

static void draw_legend(const Card *card) {
    const Marker marker = game_marker(card->game, NULL);
    double y = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (is_in_legend(card, mark)) {
            mark_draw_sample(&marker, mark,
                             widget_rect(card->game, card->corner, PADDING, y + 3, 26, ROW - 6));
            draw_small(card, row_at(card, 36, y, INNER - 36), INK, ALIGN_LEFT, mark_label(mark));
            y += ROW;
        }
    }
}

typedef struct {
    void (*draw)(const Card *card); /* NULL for a margin */
    int32_t height;                 /* 0 leaves it out */
} Section;

static void draw_stack(Card *card, Box room, Section *sections, int32_t count) {
    Game *game = card->game;
    int32_t height = 0;
    for (int32_t i = 0; i < count; i++) {
        while (sections[i].height > 0 &&
               game_pixels(game, height + sections[i].height + GAP) > rect_of(room).h) {
            sections[i].height = sections[i].draw == draw_story ? sections[i].height - ROW : 0;
        }
        height += sections[i].height > 0 ? sections[i].height + GAP : 0;
    }
    card->corner = (Point){room.max.x + 1 - game_pixels(game, WIDTH), room.min.y};
    widget_panel(game, widget_rect(game, card->corner, 0, 0, WIDTH, height));
    for (int32_t i = 0; i < count; i++) {
        if (sections[i].height > 0 && sections[i].draw != NULL) {
            card->height = sections[i].height;
            sections[i].draw(card);
        }
        card->corner.y += sections[i].height > 0 ? game_pixels(game, sections[i].height + GAP) : 0;
    }
}

/* The controls come before all that changes in length, so that they stay under the pointer. */
static void draw_sections(Card *card, Box room) {
    int32_t legend_rows = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        legend_rows += is_in_legend(card, mark);
    }
    const bool shows_body = card->mind_height == 0;
    const bool shows_figures = shows_body && card->body->state != BODY_GONE;
    const int32_t possession_height = possession_label(card) != NULL ? CHIP + 2 : 0;
    Section sections[] = {
        {draw_header, HEADER},
        {draw_buttons,
         card->inspected->has_gone && !card->inspected->has_brain_report ? 0 : CHIP + 2},
        {draw_possession, shows_body && !card->walks ? possession_height : 0},
        {draw_death_buttons, death_buttons_height(card)},
        {draw_mind, card->mind_height},
        {draw_methods, shows_body && card->walks ? CHIP : 0},
        {draw_possession, shows_body && card->walks ? possession_height : 0},
        {draw_legend, shows_body ? legend_rows * ROW : 0},
        {draw_vitals, shows_figures ? 3 * ROW : 0},
        {draw_breeding, shows_body && card->walks && !game_is_race(card->game) ? 2 * ROW : 0},
        {draw_traits, shows_figures ? (body_is_plant(card->body) ? 1 : 4) * ROW : 0},
        {draw_story, shows_body ? int_min(card->inspected->story.count, STORY_ROWS) * ROW : 0},
    };
    draw_stack(card, room, sections, COUNT_OF(sections));
}

/* Where it has no column of its own, it keeps clear of the animal in the middle. */
static void draw_own_sections(Card *card, Box room) {
    const Layout layout = layout_of(card->game);
    const bool has_column = layout.uncovered.max.x < layout.free.max.x;
    Section sections[] = {
        {draw_header, has_column ? HEADER : 0},
        {NULL, has_column ? 0 : 1},
        {draw_vitals, 3 * ROW},
        {draw_controls, has_column ? PLAYER_HUD_HEIGHT : 0},
        {draw_possession, CHIP + 2},
        {draw_story, has_column ? int_min(card->inspected->story.count, STORY_ROWS) * ROW : 0},
    };
    draw_stack(card, room, sections, COUNT_OF(sections));
}

void inspector_draw(Game *game) {
    const Box room = layout_of(game).inspector;
    const InspectedBody *inspected = &game->active.inspected;
    Card card = {game, inspected, &inspected->body, selection_species(game), .walks = false};
    if (card.species != NULL) {
        card.walks = !inspected->has_gone && body_is_living_animal(card.body);
        card.shows_legend =
            card.walks && game->preferences.shows_thoughts && game->frame->has_insight;
        if (game->active.shows_mind && inspected->has_brain_report) {
            const int32_t left =
                (int32_t)(rect_of(room).h / game->window.scale) - HEADER - CHIP - 2 - 3 * GAP -
                (inspected->lifespan.is_known ? death_buttons_height(&card) + GAP : 0);
            card.mind_height = int_clamp(left, MIND_PAGE_LEAST_HEIGHT, MIND_PAGE_HEIGHT);
        }
        const bool is_own = game_is_creature(game) && card.mind_height == 0;
        (is_own ? draw_own_sections : draw_sections)(&card, room);
    }
}
