/* Three columns: how it looks, how it behaves, and what it spends its points on. */
#include "ui/dialogs/designer_form.h"

#include "base/hash.h"
#include "sim/ecology/prices.h"
#include "sim/rules/anatomy.h"
#include "ui/dialogs/designer_life.h"
#include "ui/model/blueprint.h"
#include "ui/past/trait_phrases.h"

#include <math.h>

/* All in points. */
enum {
    TOP = 56,
    LOOKS_WIDTH = 240,
    BEHAVIOR_LEFT = 292,
    BEHAVIOR_WIDTH = 312,
    POINTS_LEFT = 628,
    POINTS_WIDTH = 268,
    TRAIT_ROW = 47,
};

static const uint32_t COLORS[] = {
    0xe84c3c, 0xf08a3c, 0xf0c83c, 0xa8d848, 0x40c890, 0x4cc8e8, 0x4c84f0,
    0x9868f0, 0xe858c0, 0xf4f0e4, 0xa83830, 0xa86838, 0xf8e8a0, 0x5c9038,
    0xa8f0d0, 0x2c8898, 0xb0ccfc, 0x684898, 0xf8b0c8, 0x585c64,
};

/* ---- How it looks */

/* Pebbles go by at the speed that its points buy. */
static void draw_pebbles(const Form *form, SDL_Rect stage, double walked) {
    enum { PEBBLES = 26 };
    Game *game = form->game;
    const SDL_Rect inner = rect_inset(stage, game_pixels(game, 8));
    for (uint64_t i = 0; i < PEBBLES; i++) {
        const uint64_t bits = hash_add(i, 0);
        const double along = 1 - fmod((double)(bits % 997) / 997 + walked / form->width, 1);
        const Point at = {inner.x + (int32_t)(along * inner.w),
                          inner.y + (int32_t)i * inner.h / PEBBLES};
        sprites_draw_symbol(
            &game->view->sprites, SYMBOL_DISC, at,
            game_pixels(game, 4 + (double)((bits >> 16) % 7)),
            color_with_alpha(bits >> 32 & 1 ? 0x6f8850 : 0x3a5030, 12 * fmin(along, 1 - along)));
    }
}

/* So do a few of the meadow's plants. */
static void draw_plants(const Form *form, SDL_Rect stage, double walked) {
    enum { SIZE = 74, LOOP = LOOKS_WIDTH + 2 * SIZE };
    static const struct {
        Look look;
        uint32_t color;
        Point at; /* points */
    } PASSING[] = {{LOOK_CLOVER, 0xf08cc8, {280, 10}}, {LOOK_FERN, 0xd8e870, {112, 130}}};
    Game *game = form->game;
    SDL_RenderSetClipRect(game->window.renderer, &stage);
    for (int32_t i = 0; i < COUNT_OF(PASSING); i++) {
        const double x = LOOP - fmod(LOOP - PASSING[i].at.x + walked, LOOP) - SIZE;
        const Rendition rendition = {
            .size = game_pixels(game, SIZE), .color = PASSING[i].color, .shadowed = true};
        sprites_draw(
            &game->view->sprites, (SheetId)PASSING[i].look, rendition,
            (Point){stage.x + game_pixels(game, x), stage.y + game_pixels(game, PASSING[i].at.y)},
            1);
    }
    SDL_RenderSetClipRect(game->window.renderer, NULL);
}

static void draw_stage(const Form *form, SDL_Rect stage) {
    static const Color MOSS = 0xff4a6238;
    Game *game = form->game;
    const bool walks = form->species.diet != DIET_PLANT;
    const Rules living = rules_preset(PRESET_LIVING);
    const double speed = walks ? top_pace(&living, &form->species, &form->adult) : 0;
    const double cycles = game->now * fmin(speed * TICKS_PER_SECOND / 40, 4.5);
    widget_round_rect(game, stage, CORNER, MOSS);
    draw_pebbles(form, stage, game->now * speed * TICKS_PER_SECOND);
    if (walks) {
        draw_plants(form, stage, game->now * speed * TICKS_PER_SECOND);
    }
    const Rendition rendition = {
        .frame = (int32_t)(fmod(cycles, 1) * WALK_FRAMES),
        .size = game_pixels(game,
                            walks ? 74 + 0.9 * form->species.size : 50 + 2.8 * form->species.size),
        .color = form->species.color,
        .shadowed = true,
    };
    const Shade shade = form->species.has_shade ? form->species.shade : SHADE_MIDDLE;
    sprites_draw_body(&game->view->sprites, form->species.look,
                      physique_of(shade, form->species.traits), rendition, rect_center(stage), 1);
}

static void choose_look(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.look = (Look)hotspot->index;
    game->designer->has_chosen_look = true;
}

static void draw_looks(const Form *form, double y) {
    enum { COLUMNS = 6, SIDE = LOOKS_WIDTH / COLUMNS };
    Game *game = form->game;
    Species sample = form->species;
    sample.has_shade = false; /* dark ones would be hard to tell apart here */
    int32_t count = 0;
    for (sample.look = 0; sample.look < LOOK_COUNT; sample.look++) {
        if (!blueprint_allows_look(sample.diet, sample.look)) {
            continue;
        }
        const Point at = {count % COLUMNS * SIDE, count / COLUMNS * SIDE};
        const SDL_Rect box = widget_rect(game, form->corner, at.x, y + at.y, SIDE, SIDE);
        if (widget_row(game,
                       (Hotspot){box, choose_look, .index = (int32_t)sample.look,
                                 .name = LOOK_NAMES[sample.look]},
                       sample.look == form->species.look)) {
            game->tooltip = (Tooltip){_(LOOK_NAMES[sample.look]), .owner = box, .side = {0, -1}};
        }
        creature_draw_portrait(&game->view->sprites, &sample, rect_center(box),
                               game_pixels(game, SIDE - 7), 1);
        count++;
    }
}

static void choose_color(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.color = COLORS[hotspot->index];
}

static void draw_colors(const Form *form, double y) {
    enum { COLUMNS = COUNT_OF(COLORS) / 2, SIDE = LOOKS_WIDTH / COLUMNS };
    Game *game = form->game;
    Sprites *sprites = &game->view->sprites;
    for (int32_t i = 0; i < COUNT_OF(COLORS); i++) {
        const Point at = {i % COLUMNS * SIDE, i / COLUMNS * SIDE};
        const SDL_Rect box = widget_rect(game, form->corner, at.x, y + at.y, SIDE, SIDE);
        const bool is_chosen = COLORS[i] == form->species.color;
        if (widget_hotspot(game, (Hotspot){box, choose_color, .index = i, .name = "color"}) ||
            is_chosen) {
            sprites_draw_symbol(sprites, SYMBOL_WAVE, rect_center(box), 2 * game_pixels(game, 13),
                                is_chosen ? INK : FAINT_INK);
        }
        sprites_draw_symbol(sprites, SYMBOL_DISC, rect_center(box), 2 * game_pixels(game, 9),
                            color_with_alpha(COLORS[i], 1));
    }
}

/* The first choice is none, and the others are the shades. */
static void choose_shade(Game *game, const Hotspot *hotspot) {
    Species *blueprint = &game->designer->blueprint;
    blueprint->has_shade = hotspot->index > 0;
    if (blueprint->has_shade) {
        blueprint->shade = (Shade)(hotspot->index - 1);
    }
}

static void draw_shades(const Form *form, double y) {
    static const char *const SUMMARIES[1 + SHADE_COUNT] = {
        N_("The first ones come in all three shades"),
        N_("Pale ones are hard to see on dry ground"),
        N_("Middle ones are hard to see between wet and dry ground"),
        N_("Dark ones are hard to see on wet ground")};
    const char *const names[1 + SHADE_COUNT] = {N_("any shade"), SHADE_NAMES[SHADE_PALE],
                                                SHADE_NAMES[SHADE_MIDDLE], SHADE_NAMES[SHADE_DARK]};
    Game *game = form->game;
    const SDL_Rect row = form_row(form, y, CHIP);
    const int32_t chosen = form->species.has_shade ? 1 + (int32_t)form->species.shade : 0;
    const int32_t explained = form_draw_choices(
        game, row, (Choices){names, COUNT_OF(names), chosen, .choose = choose_shade});
    if (box_holds(box_of(row), game->pointer.at)) {
        game->tooltip = (Tooltip){_(SUMMARIES[explained]), .owner = row, .side = {0, 1}};
    }
}

static void slide_size(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.size =
        widget_slid_to(game, hotspot, SPECIES_MIN_SIZE, SPECIES_MAX_SIZE);
}

static void draw_size(const Form *form, double y) {
    const Body *adult = &form->adult;
    const int32_t size = form->species.size;
    const int32_t age = body_oldest_age(adult, form->game->frame->rules.longevity);
    form_draw_label(form, y, _("Size"),
                    message_format(PLURAL("%d pixel across", "%d pixels across", size), size).text);
    form_draw_slider(form, y + LINE, (Hotspot){.press = slide_size, .name = "size"},
                     (double)(size - SPECIES_MIN_SIZE) / (SPECIES_MAX_SIZE - SPECIES_MIN_SIZE));
    /* Translators: two times, such as 6:30. */
    const Message life =
        message_format(_("Lives %s, can breed every %s"), phrase_duration(age).text,
                       phrase_duration(body_full_breed_wait(adult)).text);
    form_draw_note(form, y + 40, life.text);
    const Rules living = rules_preset(PRESET_LIVING);
    const Number price = number_text(llround(INCUBATION_TICKS * incubation_price(&living, adult)));
    form_draw_note(form, y + 40 + LINE,
                   message_format(body_is_plant(adult) ? _("Each seed costs it %s energy")
                                                       : _("Each young one costs it %s energy"),
                                  price.text)
                       .text);
}

static void draw_appearance(const Form *form) {
    const bool is_animal = form->species.diet != DIET_PLANT;
    const double stage = is_animal ? 138 : 164;
    draw_stage(form, form_row(form, 0, stage));
    draw_looks(form, stage + 6);
    draw_colors(form, stage + 90);
    if (is_animal) {
        draw_shades(form, stage + 144);
    }
    draw_size(form, 320);
}

/* ---- How it behaves */

static void choose_diet(Game *game, const Hotspot *hotspot) {
    Species *blueprint = &game->designer->blueprint;
    if (blueprint->diet != (Diet)hotspot->index) {
        blueprint->diet = (Diet)hotspot->index;
        blueprint->favorite[0] = '\0';
        designer_match_look(game->designer);
    }
}

static void choose_habit(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.habit = (Habit)hotspot->index;
}

static void choose_avoid(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.avoid = (Avoid)hotspot->index;
}

static void choose_ranking(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.rankings[hotspot->index / RANKING_COUNT] =
        (Ranking)(hotspot->index % RANKING_COUNT);
}

static void select_name(Game *game) {
    game->designer->name.is_selected = !game->designer->name.is_selected;
}

static void draw_habits(const Form *form, double y) {
    static const char *const SUMMARIES[HABIT_COUNT] = {
        [HABIT_NONE] = N_("Lives by the plain instinct"),
        [HABIT_HERD] = N_("Keeps with its kind, and shares their alarm"),
        [HABIT_STAND] = N_("Never flees, but braces itself and strikes back"),
        [HABIT_AMBUSH] = N_("Lies still and unnoticed, then pounces"),
        [HABIT_SPRINT] = N_("Creeps up, then runs its prey down"),
        [HABIT_SCAVENGE] = N_("Trails other hunters for their leavings"),
    };
    int32_t count = 0;
    while (count < HABIT_COUNT && blueprint_allows_habit(form->species.diet, (Habit)count)) {
        count++;
    }
    form_draw_label(form, y, _("Habit"), "");
    const Choices habits = {HABIT_NAMES, count, (int32_t)form->species.habit,
                            .choose = choose_habit};
    form_draw_note(
        form, y + 48,
        _(SUMMARIES[form_draw_choices(form->game, form_row(form, y + 20, CHIP), habits)]));
}

static void draw_methods(const Form *form, double y) {
    const Choices methods = {AVOID_NAMES, AVOID_COUNT, (int32_t)form->species.avoid,
                             .choose = choose_avoid};
    const Avoid explained =
        (Avoid)form_draw_choices(form->game, form_row(form, y + 20, CHIP), methods);
    form_draw_label(form, y, _("Way around obstacles"), phrase_method_name(explained));
    form_draw_note(form, y + 48, phrase_method(explained));
}

static void draw_orders(const Form *form, double y) {
    enum { LABEL = 66 };
    Game *game = form->game;
    form_draw_label(form, y, _("Orders"), _("which it heeds first"));
    for (int32_t list = 0; list < (form->species.diet == DIET_CARNIVORE ? LIST_COUNT : LIST_PREY);
         list++) {
        const double top = y + 20 + list * (CHIP + 3);
        form_draw_note(form, top + 4, _(LIST_NAMES[list]));
        form_draw_choices(
            game, widget_rect(game, form->corner, LABEL, top, form->width - LABEL, CHIP),
            (Choices){RANKING_NAMES, RANKING_COUNT, (int32_t)form->species.rankings[list],
                      choose_ranking, .first_index = list * RANKING_COUNT});
    }
}

static void choose_page(Game *game, const Hotspot *hotspot) {
    game->designer->shows_instinct = hotspot->index != 0;
}

static void draw_tabs(const Form *form, double y) {
    static const char *const NAMES[] = {N_("Way of life"), N_("Instinct")};
    Game *game = form->game;
    const double width = form->width / COUNT_OF(NAMES);
    paint_fill(game->window.renderer, form_row(form, y + CHIP - 1, 1), HOVER);
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        const SDL_Rect tab = widget_rect(game, form->corner, i * width, y, width, CHIP);
        const bool is_open = game->designer->shows_instinct == (i != 0);
        const Color ink = widget_hotspot(game, (Hotspot){tab, choose_page, i, .name = NAMES[i]})
                              ? INK
                              : FAINT_INK;
        widget_text(game, (Pen){STYLE_STRONG, is_open ? ACCENT : ink, ALIGN_CENTER}, tab,
                    _(NAMES[i]));
        if (is_open) {
            paint_fill(game->window.renderer,
                       widget_rect(game, form->corner, i * width, y + CHIP - 2, width, 2), ACCENT);
        }
    }
}

static void draw_behavior(const Form *form) {
    enum { TABS = 114, PAGE = 150 };
    Game *game = form->game;
    form_draw_label(form, 0, _("Name"), "");
    widget_hotspot(game,
                   (Hotspot){form_row(form, 20, BUTTON), .click = select_name, .name = "name"});
    text_field_draw(game, &game->designer->name, form_row(form, 20, BUTTON));
    form_draw_label(form, 60, _("Diet"), "");
    form_draw_choices(
        game, form_row(form, 80, CHIP),
        (Choices){DIET_NAMES, DIET_COUNT, (int32_t)form->species.diet, .choose = choose_diet});
    if (form->species.diet == DIET_PLANT) {
        designer_life_draw(form, TABS + 4);
        return;
    }
    draw_tabs(form, TABS);
    if (game->designer->shows_instinct) {
        draw_habits(form, PAGE);
        draw_methods(form, PAGE + SECTION);
        draw_orders(form, PAGE + 2 * SECTION);
    } else {
        designer_life_draw(form, PAGE);
    }
}

/* ---- Its points */

static void slide_trait(Game *game, const Hotspot *hotspot) {
    Designer *designer = game->designer;
    designer->blueprint = designer->before_drag;
    blueprint_spend(&designer->blueprint, (Trait)hotspot->index,
                    widget_slid_to(game, hotspot, 0, SPECIES_MAX_POINTS));
    designer->chosen_points[hotspot->index] = designer->blueprint.traits[hotspot->index];
}

/* The first press notes how the points lay, and hands the drag on. */
static void grab_trait(Game *game, const Hotspot *hotspot) {
    game->designer->before_drag = game->designer->blueprint;
    game->pointer.slider.press = slide_trait;
    slide_trait(game, hotspot);
}

static void scroll_trait(Game *game, int32_t notches) {
    if (notches != 0) {
        const Trait trait = (Trait)hotspot_under_pointer(game)->index;
        blueprint_nudge(&game->designer->blueprint, trait, notches > 0);
        game->designer->chosen_points[trait] = game->designer->blueprint.traits[trait];
    }
}

static int32_t points_lost(const Form *form, Trait trait) {
    return form->game->designer->chosen_points[trait] - form->species.traits[trait];
}

/* In a tag on the trait's slider, at the end that is farther from the handle. */
static void draw_loss(const Form *track, double y, double share, int32_t points) {
    Game *game = track->game;
    const int32_t width = game_pixels(game, 36);
    SDL_Rect tag = form_row(track, y + 2, LINE);
    tag.x += share > 0.5 ? 0 : tag.w - width;
    tag.w = width;
    widget_round_rect(game, tag, 6, WARNING);
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_CENTER}, tag,
                message_format("−%d", points).text);
}

/* Points add to what any body of its size and diet can do, so none at all gets no figure. */
static void draw_trait(const Form *form, double y, Trait trait) {
    enum { FIGURE = 40 };
    const char *const labels[TRAIT_COUNT] = {
        [TRAIT_ENERGY] = _("Energy"),        [TRAIT_BITE] = _("Bite"),
        [TRAIT_ATTACK] = _("Attack"),        [TRAIT_DEFENSE] = _("Defense"),
        [TRAIT_SPEED] = _("Speed"),          [TRAIT_SIGHT] = _("Sight"),
        [TRAIT_CAMOUFLAGE] = _("Camouflage")};
    Game *game = form->game;
    const Rules living = rules_preset(PRESET_LIVING);
    const int32_t points = form->species.traits[trait];
    const double share = (double)points / SPECIES_MAX_POINTS;
    const SDL_Rect heading = form_row(form, y, LINE);
    form_draw_label(form, y, labels[trait], "");
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_RIGHT}, heading,
                phrase_trait_effect(&living, &form->species, &form->adult, trait).text);
    if (widget_hotspot(game, (Hotspot){.rect = heading})) {
        game->tooltip = (Tooltip){phrase_trait_meaning(trait), .owner = heading, .side = {0, -1}};
    }
    if (points > 0) {
        widget_text(game, (Pen){STYLE_SMALL, ACCENT, ALIGN_RIGHT}, form_row(form, y + LINE, 22),
                    message_format("+%d", points).text);
    }
    Form track = *form;
    track.width -= FIGURE;
    form_draw_slider(&track, y + LINE,
                     (Hotspot){.press = grab_trait,
                               .index = (int32_t)trait,
                               .scroll = scroll_trait,
                               .name = TRAIT_NAMES[trait]},
                     share);
    if (points_lost(form, trait) > 0) {
        draw_loss(&track, y + LINE, share, points_lost(form, trait));
    }
}

static void draw_points(const Form *form) {
    const bool is_plant = form->species.diet == DIET_PLANT;
    const int32_t budget = blueprint_budget(&form->species);
    const int32_t left = budget - blueprint_points_spent(&form->species);
    const int32_t sprint = body_sprint_ticks(&form->adult);
    Message text = message_format(PLURAL("%d point: a gain here is a loss there",
                                         "%d points: a gain here is a loss there", budget),
                                  budget);
    Color color = FAINT_INK;
    bool has_losses = false;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        has_losses = has_losses || points_lost(form, trait) > 0;
    }
    if (is_plant) {
        text = message_format(_("A plant has only one trait"));
    } else if (left > 0) {
        text = message_format(
            PLURAL("%d of %d points left to spend", "%d of %d points left to spend", left), left,
            budget);
        color = ACCENT;
    } else if (has_losses) {
        text = message_format(_("All spent: the marked traits paid for it"));
        color = ALARM_INK;
    }
    widget_round_rect(form->game, form_row(form, 0, CHIP), 6, WELL);
    widget_text(form->game, (Pen){STYLE_SMALL, color, ALIGN_CENTER}, form_row(form, 0, CHIP),
                text.text);
    if (!is_plant && form->species.lifestyle != LIFESTYLE_SNAIL && sprint < LEAST_SPRINT_TICKS) {
        /* Translators: a time, such as 0:42. */
        text = message_format(_("At top speed it starves in %s"), phrase_duration(sprint).text);
        widget_text(form->game, (Pen){STYLE_SMALL, ALARM_INK, ALIGN_CENTER},
                    form_row(form, -LINE - 3, LINE), text.text);
    }
    for (int32_t trait = 0; trait < (is_plant ? 1 : TRAIT_COUNT); trait++) {
        draw_trait(form, 34 + trait * TRAIT_ROW, (Trait)trait);
    }
    if (!is_plant) {
        const double y = 32 + TRAIT_COUNT * TRAIT_ROW;
        form_draw_note(form, y, _("Jaws show attack, and a shell defense"));
        form_draw_note(form, y + LINE, _("Legs show speed, and eyes sight"));
    }
}

void designer_form_draw(Game *game, Point corner) {
    static const struct {
        void (*draw)(const Form *form);
        int32_t left, width;
    } COLUMNS[] = {{draw_appearance, FORM_EDGE, LOOKS_WIDTH},
                   {draw_behavior, BEHAVIOR_LEFT, BEHAVIOR_WIDTH},
                   {draw_points, POINTS_LEFT, POINTS_WIDTH}};
    Form form = {game, .species = blueprint_finish(&game->designer->blueprint, "")};
    form.adult = body_adult(&form.species);
    for (int32_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        form.corner =
            point_add(corner, (Point){game_pixels(game, COLUMNS[i].left), game_pixels(game, TOP)});
        form.width = COLUMNS[i].width;
        COLUMNS[i].draw(&form);
    }
}
