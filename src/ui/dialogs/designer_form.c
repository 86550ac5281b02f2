/* Three columns: how it looks, how it behaves, and what it spends its points on. */
#include "ui/dialogs/designer_form.h"

#include "base/hash.h"
#include "sim/core/anatomy.h"
#include "sim/ecology/prices.h"
#include "ui/kit/widgets.h"
#include "ui/model/blueprint.h"

#include <math.h>

/* All in points. */
enum {
    TOP = 56,
    LOOKS_WIDTH = 240,
    BEHAVIOR_LEFT = 292,
    BEHAVIOR_WIDTH = 312,
    POINTS_LEFT = 628,
    POINTS_WIDTH = 268,
    CHIP = 26,
    TRAIT_ROW = 52,
};

static const uint32_t COLORS[] = {
    0xe84c3c, 0xf08a3c, 0xf0c83c, 0xa8d848, 0x40c890, 0x4cc8e8, 0x4c84f0,
    0x9868f0, 0xe858c0, 0xf4f0e4, 0xa83830, 0xa86838, 0xf8e8a0, 0x5c9038,
    0xa8f0d0, 0x2c8898, 0xb0ccfc, 0x684898, 0xf8b0c8, 0x585c64,
};

typedef struct {
    Game *game;
    Species species; /* the blueprint, finished */
    Body adult;
    Point corner; /* of the column being drawn, in screen pixels */
    double width; /* its own, in points */
} Form;

static SDL_Rect row_at(const Form *form, double y, double height) {
    return widget_rect(form->game, form->corner, 0, y, form->width, height);
}

static void draw_note(const Form *form, double y, const char *note) {
    widget_text(form->game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, row_at(form, y, LINE), note);
}

static void draw_label(const Form *form, double y, const char *label, const char *value) {
    widget_text(form->game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, row_at(form, y, LINE), label);
    widget_text(form->game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, row_at(form, y, LINE),
                value);
}

/* Its knob stays within the column. */
static void draw_slider(const Form *form, double y, Hotspot hotspot, double share) {
    hotspot.rect = widget_rect(form->game, form->corner, 6, y, form->width - 12, 22);
    widget_slider(form->game, hotspot, share);
}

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
    } PASSING[] = {{LOOK_CLOVER, 0xf08cc8, {280, 40}}, {LOOK_FERN, 0xd8e870, {112, 166}}};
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
    const double speed = walks ? body_top_speed(&form->adult) : 0;
    const double cycles = game->now * fmin(speed * TICKS_PER_SECOND / 40, 4.5);
    widget_round_rect(game, stage, CORNER, MOSS);
    draw_pebbles(form, stage, game->now * speed * TICKS_PER_SECOND);
    if (walks) {
        draw_plants(form, stage, game->now * speed * TICKS_PER_SECOND);
    }
    const Rendition rendition = {
        .frame = (int32_t)(fmod(cycles, 1) * WALK_FRAMES),
        .size = game_pixels(game, 50 + 2.8 * form->species.size),
        .color = form->species.color,
        .shadowed = true,
    };
    sprites_draw(&game->view->sprites, (SheetId)form->species.look, rendition, rect_center(stage),
                 1);
}

static void choose_look(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.look = (Look)hotspot->index;
}

static void draw_looks(const Form *form, double y) {
    enum { SIDE = LOOKS_WIDTH / LOOK_FIRST_PLANT };
    Game *game = form->game;
    Species sample = form->species;
    double x = 0;
    for (sample.look = 0; sample.look < LOOK_COUNT; sample.look++) {
        if (!blueprint_allows_look(sample.diet, sample.look)) {
            continue;
        }
        const SDL_Rect box = widget_rect(game, form->corner, x, y, SIDE, SIDE);
        if (widget_row(game,
                       (Hotspot){box, choose_look, .index = (int32_t)sample.look,
                                 .name = LOOK_NAMES[sample.look]},
                       sample.look == form->species.look)) {
            game->tooltip = (Tooltip){_(LOOK_NAMES[sample.look]), .owner = box, .side = {0, -1}};
        }
        creature_draw_portrait(&game->view->sprites, &sample, rect_center(box),
                               game_pixels(game, SIDE - 7), 1);
        x += SIDE;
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

static void slide_size(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.size =
        widget_slid_to(game, hotspot, SPECIES_MIN_SIZE, SPECIES_MAX_SIZE);
}

static void draw_size(const Form *form, double y) {
    const Body *adult = &form->adult;
    const int32_t size = form->species.size;
    const int32_t age = body_oldest_age(adult, form->game->frame->rules.longevity);
    draw_label(form, y, _("Size"),
               message_format(PLURAL("%d pixel across", "%d pixels across", size), size).text);
    draw_slider(form, y + LINE, (Hotspot){.press = slide_size, .name = "size"},
                (double)(size - SPECIES_MIN_SIZE) / (SPECIES_MAX_SIZE - SPECIES_MIN_SIZE));
    const char *life =
        PLURAL("Lives %s tick, breeds every %d", "Lives %s ticks, breeds every %d", age);
    draw_note(form, y + 40,
              message_format(life, number_text(age).text, body_full_breed_wait(adult)).text);
    const Rules living = rules_preset(PRESET_LIVING);
    const Number price = number_text(llround(INCUBATION_TICKS * incubation_price(&living, adult)));
    draw_note(form, y + 40 + LINE,
              message_format(body_is_plant(adult) ? _("Each seed costs it %s energy")
                                                  : _("Each young one costs it %s energy"),
                             price.text)
                  .text);
}

static void draw_appearance(const Form *form) {
    draw_stage(form, row_at(form, 0, 202));
    draw_looks(form, 212);
    draw_colors(form, 260);
    draw_size(form, 320);
}

/* ---- How it behaves */

typedef struct {
    const char *const *names; /* marked N_() */
    int32_t count, chosen;
    void (*choose)(Game *game, const Hotspot *hotspot);
    int32_t first_index; /* of their hotspots */
} Choices;

/* They fill the box, each with the same room around its name. Returns the one to explain: that
 * under the pointer, or else the chosen. */
static int32_t draw_choices(Game *game, SDL_Rect box, Choices choices) {
    int32_t spare = box.w;
    for (int32_t i = 0; i < choices.count; i++) {
        spare -= text_width(game->text, STYLE_SMALL, _(choices.names[i]));
    }
    widget_round_rect(game, box, 6, WELL);
    int32_t explained = choices.chosen;
    for (int32_t i = 0; i < choices.count; i++) {
        const int32_t room = spare / (choices.count - i);
        box.w = text_width(game->text, STYLE_SMALL, _(choices.names[i])) + room;
        const Hotspot chip = {box, choices.choose, choices.first_index + i,
                              .name = choices.names[i]};
        if (widget_chip(game, chip, _(choices.names[i]), i == choices.chosen)) {
            explained = i;
        }
        box.x += box.w;
        spare -= room;
    }
    return explained;
}

static void choose_diet(Game *game, const Hotspot *hotspot) {
    game->designer->blueprint.diet = (Diet)hotspot->index;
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
    draw_label(form, y, _("Habit"), "");
    const Choices habits = {HABIT_NAMES, count, (int32_t)form->species.habit, choose_habit, 0};
    draw_note(form, y + 48,
              _(SUMMARIES[draw_choices(form->game, row_at(form, y + 20, CHIP), habits)]));
}

static void draw_methods(const Form *form, double y) {
    draw_label(form, y, _("Way around obstacles"), "");
    const Choices methods = {AVOID_NAMES, AVOID_COUNT, (int32_t)form->species.avoid, choose_avoid,
                             0};
    draw_note(form, y + 48,
              phrase_method((Avoid)draw_choices(form->game, row_at(form, y + 20, CHIP), methods)));
}

static void draw_orders(const Form *form, double y) {
    enum { LABEL = 66 };
    Game *game = form->game;
    draw_label(form, y, _("Orders"), _("which it heeds first"));
    for (int32_t list = 0; list < (form->species.diet == DIET_CARNIVORE ? LIST_COUNT : LIST_PREY);
         list++) {
        const double top = y + 20 + list * (CHIP + 3);
        draw_note(form, top + 4, _(LIST_NAMES[list]));
        draw_choices(game, widget_rect(game, form->corner, LABEL, top, form->width - LABEL, CHIP),
                     (Choices){RANKING_NAMES, RANKING_COUNT, (int32_t)form->species.rankings[list],
                               choose_ranking, list * RANKING_COUNT});
    }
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
    draw_label(form, y, _("Seeds"), message_format(reach, number_text(spread).text).text);
    draw_slider(form, y + LINE, (Hotspot){.press = slide_seeds, .name = "seeds"},
                (double)spread / SPECIES_MAX_SEED_SPREAD);
    text_draw_wrapped(form->game->text, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                      row_at(form, y + 44, LINE),
                      _("A plant lives on sunlight, and makes no choices. Seeds that fall close by "
                        "grow into thickets, and those that carry far find new ground."));
}

static void draw_behavior(const Form *form) {
    Game *game = form->game;
    draw_label(form, 0, _("Name"), "");
    widget_hotspot(game, (Hotspot){row_at(form, 20, BUTTON), .click = select_name, .name = "name"});
    text_field_draw(game, &game->designer->name, row_at(form, 20, BUTTON));
    draw_label(form, 66, _("Diet"), "");
    draw_choices(game, row_at(form, 86, CHIP),
                 (Choices){DIET_NAMES, DIET_COUNT, (int32_t)form->species.diet, choose_diet, 0});
    if (form->species.diet == DIET_PLANT) {
        draw_seeds(form, 128);
    } else {
        draw_habits(form, 128);
        draw_methods(form, 208);
        draw_orders(form, 288);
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
    const Designer *designer = form->game->designer;
    return designer->chosen_points[trait] - designer->blueprint.traits[trait];
}

/* Beside the trait's name, in a tag. */
static void draw_loss(const Form *form, double y, const char *label, int32_t points) {
    Game *game = form->game;
    SDL_Rect tag = row_at(form, y, LINE);
    tag.x += text_width(game->text, STYLE_STRONG, label) + game_pixels(game, 6);
    tag.w = game_pixels(game, 36);
    widget_round_rect(game, tag, 6, WARNING);
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_CENTER}, tag,
                message_format("−%d", points).text);
}

static void draw_trait(const Form *form, double y, Trait trait) {
    const int32_t worth = species_worth(&form->species, trait);
    const struct {
        const char *label, *worth;
    } words[TRAIT_COUNT] = {
        /* Translators: each trait stands beside what its points buy. */
        [TRAIT_ENERGY] = {_("Energy"), _("stores %s")},
        [TRAIT_BITE] = {_("Bite"), PLURAL("%s morsel a bite", "%s morsels a bite", worth)},
        [TRAIT_ATTACK] = {_("Attack"),
                          PLURAL("deals up to %s wound", "deals up to %s wounds", worth)},
        [TRAIT_DEFENSE] = {_("Defense"),
                           PLURAL("wards off up to %s wound", "wards off up to %s wounds", worth)},
        [TRAIT_SPEED] = {_("Speed"), PLURAL("%s pixel a tick", "%s pixels a tick", worth)},
        [TRAIT_CAMOUFLAGE] = {_("Camouflage"), PLURAL("unseen %s in 99, if slow",
                                                      "unseen %s in 99, if slow", worth)},
        [TRAIT_SIGHT] = {_("Sight"), PLURAL("sees %s cell", "sees %s cells", worth)},
    };
    enum { FIGURE = 34 };
    const int32_t points = form->species.traits[trait];
    const char *label = words[trait].label;
    draw_label(form, y, label, message_format(words[trait].worth, number_text(worth).text).text);
    if (points_lost(form, trait) > 0) {
        draw_loss(form, y, label, points_lost(form, trait));
    }
    widget_text(form->game, (Pen){STYLE_STRONG, points > 0 ? ACCENT : FAINT_INK, ALIGN_RIGHT},
                row_at(form, y + LINE, 22), number_text(points).text);
    Form track = *form;
    track.width -= FIGURE;
    draw_slider(&track, y + LINE,
                (Hotspot){.press = grab_trait,
                          .index = (int32_t)trait,
                          .scroll = scroll_trait,
                          .name = TRAIT_NAMES[trait]},
                (double)points / SPECIES_MAX_POINTS);
}

static void draw_points(const Form *form) {
    const bool is_plant = form->species.diet == DIET_PLANT;
    const int32_t left = SPECIES_MAX_POINTS - blueprint_points_spent(&form->species);
    const int32_t sprint = body_sprint_ticks(&form->adult);
    Message text = message_format(_("100 points: a gain here is a loss there"));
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
            SPECIES_MAX_POINTS);
        color = ACCENT;
    } else if (has_losses) {
        text = message_format(_("All spent: the marked traits paid for it"));
        color = ALARM_INK;
    }
    widget_round_rect(form->game, row_at(form, 0, CHIP), 6, WELL);
    widget_text(form->game, (Pen){STYLE_SMALL, color, ALIGN_CENTER}, row_at(form, 0, CHIP),
                text.text);
    if (!is_plant && sprint < LEAST_SPRINT_TICKS) {
        text = message_format(PLURAL("At top speed it starves in %d tick",
                                     "At top speed it starves in %d ticks", sprint),
                              sprint);
        widget_text(form->game, (Pen){STYLE_SMALL, ALARM_INK, ALIGN_CENTER},
                    row_at(form, -LINE - 3, LINE), text.text);
    }
    for (int32_t trait = 0; trait < (is_plant ? 1 : TRAIT_COUNT); trait++) {
        draw_trait(form, 40 + trait * TRAIT_ROW, (Trait)trait);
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
