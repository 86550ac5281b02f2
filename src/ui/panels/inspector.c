/* The selected body, as a stack of sections. Those for which there is no room are left out, but
 * the story only loses its oldest lines. */
#include "sim/past/naming.h"
#include "sim/rules/anatomy.h"
#include "sim/rules/lifestyle.h"
#include "ui/control/possession.h"
#include "ui/control/selection.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/link/link_sign.h"
#include "ui/model/life_phrases.h"
#include "ui/model/lineage.h"
#include "ui/model/travel_phrases.h"
#include "ui/panels/family_page.h"
#include "ui/panels/method_chips.h"
#include "ui/panels/panels.h"
#include "ui/past/trait_phrases.h"
#include "view/moisture_overlay.h"
#include "view/visitor_rings.h"

/* All in points. */
enum {
    WIDTH = INSPECTOR_WIDTH,
    INNER = WIDTH - 2 * PADDING,
    ROW = 17,
    GAP = 7,
    CHIP = 24,
    HEADER = 88,
    BAR_LEFT = 58,
    BAR_WIDTH = 112,
    TRAIT_ROWS = 3,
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
    int32_t mind_height, family_height; /* points; 0 unless that page is open */
    Point corner;                       /* of the section being drawn, in screen pixels */
    int32_t height;                     /* its own, in points */
} Card;

static SDL_Rect row_at(const Card *card, double x, double y, double width) {
    return widget_rect(card->game, card->corner, PADDING + x, y, width, ROW);
}

static void draw_small(const Card *card, SDL_Rect box, Color color, Align align, const char *text) {
    widget_text(card->game, (Pen){STYLE_SMALL, color, align}, box, text);
}

static void deselect(Game *game) {
    game->active.is_watching = false;
    selection_set(game, NOBODY);
}

static void draw_header(const Card *card) {
    Game *game = card->game;
    const InspectedBody *inspected = card->inspected;
    const bool lives = !inspected->has_gone && body_is_alive(card->body);
    name_plate_draw(game, card->corner);
    if (!game_is_creature(game)) {
        const SDL_Rect cross = widget_rect(game, card->corner, WIDTH - 30, 6, 24, 24);
        widget_symbol_button(game, (Hotspot){cross, .click = deselect, .name = "close"},
                             SYMBOL_CROSS);
    }

    const Insight *insight = &game->frame->insight;
    const bool searches =
        card->shows_legend && insight->travels && insight->trip.leg == LEG_SEARCHING;
    const Message activity = phrase_activity(game->frame, inspected);
    /* Translators: %s is a heading such as "Foraging". The search is for a path. */
    const Message heading = message_format(searches ? _("%s, and searching") : "%s", activity.text);
    widget_text(game, (Pen){STYLE_STRONG, lives ? ACCENT : INK, ALIGN_LEFT},
                row_at(card, 0, 54, INNER), heading.text);
    draw_small(card, row_at(card, 0, 71, INNER), INK, ALIGN_LEFT,
               phrase_reason(game->frame, inspected).text);
}

static void draw_gauge(const Card *card, int32_t row, const char *label, double share, Color color,
                       const char *value) {
    draw_small(card, row_at(card, 0, row * ROW, 56), FAINT_INK, ALIGN_LEFT, label);
    widget_bar(card->game, row_at(card, BAR_LEFT, row * ROW, BAR_WIDTH), share, color);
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
        draw_gauge(card, 1, _("Rot"), (double)body->rot / ROT_TICKS, FAINT_INK,
                   message_format("%d%%", 100 * body->rot / ROT_TICKS).text);
    } else if (body_is_plant(body)) {
        draw_amount(card, 0, _("Energy"), energy, body_store(body), ENERGY);
        const bool has_caps = is_fungus(&card->game->frame->rules, card->species);
        draw_amount(card, 1, has_caps ? _("Caps") : _("Leaves"), morsels, body_whole_morsels(body),
                    HEALTH);
    } else {
        draw_amount(card, 0, _("Energy"), energy, body_store(body), ENERGY);
        draw_amount(card, 1, _("Wounds"), body->wounds, body_fatal_wounds(body), WOUNDS);
    }
    const int32_t oldest = body_oldest_age(body, card->game->frame->rules.longevity);
    const Message ages =
        message_format("%s / %s", phrase_duration(body->age).text, phrase_duration(oldest).text);
    draw_gauge(card, 2, _("Age"), (double)body->age / oldest, AGE, ages.text);
}

/* The band under the bar is the range in which the plant does not wilt. */
static void draw_moisture(const Card *card) {
    const Species *species = card->species;
    const int32_t moisture = card->inspected->condition.soil.moisture;
    /* Translators: the moisture of the ground under a plant. */
    draw_gauge(card, 0, _("Ground"), (double)moisture / MOST_MOISTURE,
               moisture_overlay_color(moisture), message_format(_("moisture %d"), moisture).text);
    if (species->has_moisture) {
        const SDL_Rect bar = row_at(card, BAR_LEFT, 0, BAR_WIDTH);
        const int32_t least = int_max(0, species->moisture - MOISTURE_TOLERANCE);
        const int32_t most = int_min(MOST_MOISTURE, species->moisture + MOISTURE_TOLERANCE);
        const int32_t thickness = game_pixels(card->game, 2);
        paint_fill(card->game->window.renderer,
                   (SDL_Rect){bar.x + bar.w * least / MOST_MOISTURE, bar.y + bar.h - 2 * thickness,
                              bar.w * (most - least) / MOST_MOISTURE, thickness},
                   HEALTH);
    }
}

static bool shows_moisture(const Card *card) {
    return card->game->frame->rules.moisture && body_is_plant(card->body) &&
           !card->inspected->has_gone && card->inspected->condition.has_soil;
}

static Message way_of_life(const Card *card) {
    return phrase_way_of_life(&card->game->frame->rules, card->species);
}

static void draw_way_of_life(const Card *card) {
    draw_small(card, row_at(card, 0, 0, INNER), INK, ALIGN_LEFT, way_of_life(card).text);
}

static Message foreign_note(const Card *card) {
    return phrase_foreign(card->game->frame, card->body->species);
}

static int32_t passport_height(const Card *card) {
    const Frame *frame = card->game->frame;
    const bool has_one = frame->selected == card->body->id && frame->passport.traveler != 0;
    return has_one ? ROW * (1 + (phrase_stamps(&frame->passport).text[0] != '\0')) : 0;
}

/* One that is cut short is shown whole under the pointer. */
static void draw_long_line(const Card *card, SDL_Rect box, Color color, const char *name,
                           Message line) {
    Game *game = card->game;
    draw_small(card, box, color, ALIGN_LEFT, line.text);
    if (widget_hotspot(game, (Hotspot){box, .name = name}) &&
        text_width(game->text, STYLE_SMALL, line.text) > box.w) {
        game->tooltip_label = line;
        game->tooltip = (Tooltip){game->tooltip_label.text, .owner = box, .side = {0, 1}};
    }
}

static void draw_origin(const Card *card) {
    enum { TRIPS = 56 };
    const Passport *passport = &card->game->frame->passport;
    const int32_t height = passport_height(card);
    if (height > 0) {
        draw_long_line(card, row_at(card, 0, 0, INNER - TRIPS), VISITOR_COLOR, "birthplace",
                       phrase_birthplace(passport));
        draw_small(card, row_at(card, INNER - TRIPS, 0, TRIPS), FAINT_INK, ALIGN_RIGHT,
                   phrase_trips(passport).text);
    }
    if (height > ROW) {
        draw_long_line(card, row_at(card, 0, ROW, INNER), INK, "stamps", phrase_stamps(passport));
    }
    if (card->height > height) {
        draw_long_line(card, row_at(card, 0, height, INNER), FAINT_INK, "foreign",
                       foreign_note(card));
    }
}

static void draw_breeding(const Card *card) {
    const BreedingPhrase phrase =
        phrase_breeding(card->game->frame, card->body, card->inspected->breeding);
    draw_small(card, row_at(card, 0, 0, INNER), INK, ALIGN_LEFT, phrase.sentence.text);
    draw_small(card, row_at(card, 0, ROW, INNER), FAINT_INK, ALIGN_LEFT, phrase.detail.text);
}

/* Of one that is known only from its record, they are those of an adult. Its energy has a gauge. */
static void draw_traits(const Card *card) {
    enum { SECOND_COLUMN = 120 };
    static const Trait TRAITS[2 * TRAIT_ROWS] = {TRAIT_ATTACK, TRAIT_DEFENSE, TRAIT_BITE,
                                                 TRAIT_SPEED,  TRAIT_SIGHT,   TRAIT_CAMOUFLAGE};
    Game *game = card->game;
    const Body body = card->body->state != BODY_GONE
                          ? *card->body
                          : adult_with_traits(card->species, card->body->traits);
    for (int32_t i = 0; i < COUNT_OF(TRAITS); i++) {
        const Trait trait = TRAITS[i];
        const SDL_Rect box = i < TRAIT_ROWS ? row_at(card, 0, i * ROW, SECOND_COLUMN)
                                            : row_at(card, SECOND_COLUMN, (i - TRAIT_ROWS) * ROW,
                                                     INNER - SECOND_COLUMN);
        const bool is_pointed_at = widget_hotspot(game, (Hotspot){box, .name = TRAIT_NAMES[trait]});
        draw_small(card, box, is_pointed_at ? INK : FAINT_INK, ALIGN_LEFT,
                   phrase_trait_effect(&game->frame->rules, card->species, &body, trait).text);
        if (is_pointed_at) {
            game->tooltip_label = phrase_trait_points(trait, body.traits[trait]);
            game->tooltip =
                (Tooltip){game->tooltip_label.text, phrase_trait_meaning(trait),
                          .owner = row_at(card, 0, i % TRAIT_ROWS * ROW, INNER), .side = {-1, 0}};
        }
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

static void draw_methods(const Card *card) {
    method_chips_draw(card->game, card->corner, card->species->avoid);
}

static bool has_family_page(const Game *game) {
    return game_selected_family(game) != NULL && !game_is_race(game) && !game_is_creature(game);
}

static void draw_buttons(const Card *card) {
    const struct {
        const char *action, *label;
        bool is_shown;
    } buttons[] = {{"follow", _("Follow"), !card->inspected->has_gone},
                   {"thoughts", _("Thinking"), card->walks},
                   {"mind", _("Mind"), card->inspected->has_brain_report},
                   {"family", _("Family"), has_family_page(card->game)}};
    int32_t shown = 0;
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        shown += buttons[i].is_shown;
    }
    const int32_t gap = shown < COUNT_OF(buttons) ? GAP : GAP / 2;
    const double width = (double)(INNER + gap) / int_max(shown, 1) - gap;
    double x = PADDING;
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].is_shown) {
            widget_action_button(card->game,
                                 widget_rect(card->game, card->corner, x, 0, width, CHIP + 2),
                                 buttons[i].action, buttons[i].label);
            x += width + gap;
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
    SDL_Rect button = widget_rect(game, card->corner, PADDING, 0, INNER, CHIP + 2);
    link_sign_offer_sending(game, &button);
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

static void draw_family(const Card *card) {
    family_page_draw(card->game, card->corner, card->family_height);
}

static void draw_family_brief(const Card *card) {
    family_brief_draw(card->game, card->corner);
}

static void draw_warning(const Card *card) {
    lead_offer_draw(card->game, card->corner);
}

/* Only for one that the player has picked out. */
static int32_t warning_height(const Card *card) {
    const Name *name = names_find(&card->game->frame->names, card->body->id);
    return card->walks && name_is_dear(name) ? lead_offer_height(card->game) : 0;
}

static void draw_obituary(const Card *card) {
    obituary_draw(card->game, card->corner);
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

static int32_t buttons_height(const Card *card) {
    const InspectedBody *inspected = card->inspected;
    return !inspected->has_gone || inspected->has_brain_report || has_family_page(card->game)
               ? CHIP + 2
               : 0;
}

static void draw_page_sections(Card *card, Box room) {
    Section sections[] = {
        {draw_header, HEADER},
        {draw_buttons, buttons_height(card)},
        {draw_death_buttons, card->mind_height > 0 ? death_buttons_height(card) : 0},
        {draw_mind, card->mind_height},
        {draw_family, card->family_height},
    };
    draw_stack(card, room, sections, COUNT_OF(sections));
}

/* The controls come before all that changes in length, so that they stay under the pointer. */
static void draw_front_sections(Card *card, Box room) {
    int32_t legend_rows = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        legend_rows += is_in_legend(card, mark);
    }
    const bool shows_figures = card->body->state != BODY_GONE;
    const bool shows_traits = card->species->diet != DIET_PLANT &&
                              (shows_figures || lineage_is_gone(&card->inspected->lineage));
    const int32_t vitals_height = shows_figures ? 3 * ROW : 0;
    const int32_t possession_height = possession_label(card) != NULL ? CHIP + 2 : 0;
    Section sections[] = {
        {draw_header, HEADER},
        {draw_buttons, buttons_height(card)},
        {draw_possession, !card->walks ? possession_height : 0},
        {draw_death_buttons, death_buttons_height(card)},
        {draw_obituary, obituary_height(card->game)},
        {draw_possession, card->walks ? possession_height : 0},
        {draw_vitals, !card->shows_legend ? vitals_height : 0},
        {draw_methods, card->walks ? METHOD_CHIPS_HEIGHT : 0},
        {draw_legend, legend_rows * ROW},
        {draw_vitals, card->shows_legend ? vitals_height : 0},
        {draw_origin, passport_height(card) + ROW * (foreign_note(card).text[0] != '\0')},
        {draw_family_brief, family_brief_height(card->game)},
        {draw_warning, warning_height(card)},
        {draw_breeding, card->walks && !game_is_race(card->game) ? 2 * ROW : 0},
        {draw_moisture, shows_moisture(card) ? ROW : 0},
        {draw_way_of_life, way_of_life(card).text[0] != '\0' ? ROW : 0},
        {draw_traits, shows_traits ? TRAIT_ROWS * ROW : 0},
        {draw_story, int_min(card->inspected->story.count, STORY_ROWS) * ROW},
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
        const int32_t page =
            (int32_t)(rect_of(room).h / game->window.scale) - HEADER - CHIP - 2 - 3 * GAP;
        if (game->active.shows_mind && inspected->has_brain_report) {
            const int32_t left =
                page - (inspected->lifespan.is_known ? death_buttons_height(&card) + GAP : 0);
            card.mind_height = int_clamp(left, MIND_PAGE_LEAST_HEIGHT, MIND_PAGE_HEIGHT);
        } else if (game->active.shows_family && has_family_page(game)) {
            card.family_height = family_page_height(game, page);
        }
        if (card.mind_height > 0 || card.family_height > 0) {
            draw_page_sections(&card, room);
        } else {
            (game_is_creature(game) ? draw_own_sections : draw_front_sections)(&card, room);
        }
    }
}
