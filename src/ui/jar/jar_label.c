#include "ui/jar/jar_label.h"

#include "ui/control/news_link.h"
#include "ui/control/species_registry.h"
#include "ui/dialogs/dialogs.h"
#include "ui/jar/health_phrases.h"
#include "ui/jar/latest.h"
#include "ui/jar/prompts.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"

enum { EDGE = 5, ROW = 30, SMALL_ROW = 20, GAP = 6, CROSS = 24, PORTRAIT = 26 }; /* points */

static const double READING_SECONDS = 6;
static const Color WELL_INK = 0xff8cd078;

/* Takes so many screen pixels, and a gap, off the right end of a row. */
static SDL_Rect take_right(const Game *game, SDL_Rect *row, int32_t width) {
    const SDL_Rect strip = rect_take_right(row, width);
    row->w -= game_pixels(game, GAP);
    return strip;
}

static bool draw_button(Game *game, SDL_Rect *row, Hotspot hotspot, const char *label,
                        bool is_main) {
    hotspot.rect = take_right(
        game, row, text_width(game->text, STYLE_SMALL, label) + game_pixels(game, 2 * PADDING));
    hotspot.rect = (SDL_Rect){hotspot.rect.x, row->y + game_pixels(game, 2), hotspot.rect.w,
                              row->h - game_pixels(game, 4)};
    return widget_button(game, hotspot, label, is_main);
}

/* ---- Prompts */

static void take_offer(Game *game, const Hotspot *hotspot) {
    species_registry_take(game, hotspot->index);
    journal_event(game, "take");
}

static void take_water(Game *game) {
    game_take_tool(game, TOOL_WATER);
    game->brush = RECIPE_BRUSH;
    journal_event(game, "water");
}

static void draw_offer(Game *game, SDL_Rect *row, const PaletteEntry *entry, bool has_name) {
    const Species *species = &entry->species;
    const int32_t portrait = game_pixels(game, PORTRAIT + GAP);
    const int32_t words =
        has_name ? text_width(game->text, STYLE_SMALL, species->name) + game_pixels(game, GAP) : 0;
    const Hotspot hotspot = {take_right(game, row, portrait + words), take_offer,
                             (int32_t)(entry - game->active.registry.entries.items),
                             .name = species->name};
    const bool is_held = game_held_species(game) == species;
    SDL_Rect box = hotspot.rect;
    widget_round_rect(game, box, 8, HOVER);
    if (widget_row(game, hotspot, is_held)) {
        game->tooltip = (Tooltip){species->name, species->description, NULL, box, .side = {0, -1}};
    }
    creature_draw_portrait(&game->view->sprites, species,
                           rect_center(rect_take_left(&box, portrait)), game_pixels(game, PORTRAIT),
                           1);
    if (has_name) {
        widget_text(game, (Pen){STYLE_SMALL, is_held ? ACCENT : INK, ALIGN_LEFT}, box,
                    species->name);
    }
}

static void draw_offers(Game *game, SDL_Rect *row, const char *const names[RECIPE_MOST_OFFERS]) {
    enum { ROOM_FOR_NAMES = 800 };
    const bool has_names = row->w >= game_pixels(game, ROOM_FOR_NAMES);
    for (int32_t i = RECIPE_MOST_OFFERS - 1; i >= 0; i--) {
        const PaletteEntry *entry = names[i] != NULL ? species_registry_find(game, names[i]) : NULL;
        if (entry != NULL) {
            draw_offer(game, row, entry, has_names);
        }
    }
}

static void draw_means(Game *game, SDL_Rect *row, Prompt prompt) {
    static const char *const TO_DROP[RECIPE_MOST_OFFERS] = {
        VERBATIM("Beetle"), VERBATIM("Butterfly"), VERBATIM("Spider")};
    static const struct {
        const char *action, *label;
    } BUTTONS[PROMPT_NONE] = {[PROMPT_GRID] = {"grid", N_("Show the grid")},
                              [PROMPT_NAME] = {"name_world", N_("Name it")},
                              [PROMPT_WATCH] = {"watch", N_("Watch")}};
    if (prompt == (Prompt)STEP_WATER) {
        draw_button(game, row, (Hotspot){.click = take_water, .name = "water"}, _("Paint water"),
                    game->active.tool != TOOL_WATER);
    } else if (prompt <= PROMPT_DROP) {
        draw_offers(game, row, prompt == PROMPT_DROP ? TO_DROP : RECIPE[prompt].offers);
    } else {
        draw_button(game, row, widget_action_hotspot(game, *row, BUTTONS[prompt].action),
                    _(BUTTONS[prompt].label), true);
    }
}

/* `means` is the row for its buttons, which in a wide strip is that of its words. */
static void draw_prompt(Game *game, SDL_Rect *words, SDL_Rect *means, Prompt prompt) {
    enum { BAR = 56 };
    const Hotspot cross = {take_right(game, means, game_pixels(game, CROSS)), .click = prompts_skip,
                           .name = "skip"};
    if (widget_symbol_button(game, cross, SYMBOL_CROSS)) {
        game->tooltip = (Tooltip){_("Skip this step"), NULL, NULL, cross.rect, .side = {0, -1}};
    }
    draw_means(game, means, prompt);
    if (prompt < PROMPT_DROP) {
        take_right(game, means, 0);
        widget_bar(game, take_right(game, means, game_pixels(game, BAR)),
                   (double)game->frame->recipe.counts[prompt] / RECIPE[prompt].wanted, ACCENT);
    }
    widget_text(game, (Pen){STYLE_STRONG, ACCENT, ALIGN_LEFT}, *words,
                prompt_text(game, prompt).text);
}

/* ---- Health and news */

/* While the world plays, a line stays for long enough to be read. */
static const HealthLine *health_line(Game *game) {
    HealthLine *line = &game->active.health_line;
    const Frame *frame = game->frame;
    if (game->now >= line->until || frame->pacer.pace.paused ||
        frame->results.count != line->results) {
        const Message text = phrase_health(frame);
        const bool is_new = strcmp(text.text, line->text.text) != 0;
        *line = (HealthLine){text, frame->health.state, frame->results.count,
                             is_new ? game->now + READING_SECONDS : 0};
    }
    return line;
}

static Color color_of(JarState state) {
    if (state == JAR_EMPTY || state == JAR_NO_GRAZERS || state == JAR_NO_HUNTERS) {
        return FAINT_INK;
    }
    return state == JAR_WELL ? WELL_INK : state < JAR_TOO_DRY ? ALARM_INK : ACCENT;
}

static void draw_health(Game *game, SDL_Rect row, TextStyle style) {
    const HealthLine *line = health_line(game);
    const SDL_Rect dot = rect_take_left(&row, game_pixels(game, 14));
    sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC,
                        (Point){dot.x + game_pixels(game, 4), rect_center(dot).y},
                        game_pixels(game, 9), color_of(line->state));
    widget_text(game, (Pen){style, style == STYLE_SMALL ? FAINT_INK : INK, ALIGN_LEFT}, row,
                line->text.text);
}

static void draw_sustained(Game *game, SDL_Rect *row) {
    const Message text = phrase_sustained(game->frame);
    if (text.text[0] == '\0') {
        return;
    }
    const SDL_Rect box = take_right(game, row, text_width(game->text, STYLE_SMALL, text.text));
    widget_text(game, (Pen){STYLE_SMALL, WELL_INK, ALIGN_RIGHT}, box, text.text);
    if (widget_hotspot(game, (Hotspot){box, .name = "sustained"})) {
        game->tooltip = (Tooltip){
            _("Self-sustaining"),
            _("Plants, grazers and hunters have all lasted so long, if only as seeds or eggs"),
            NULL, box, .side = {0, -1}};
    }
}

static void go_to_news(Game *game, const Hotspot *hotspot) {
    news_link_follow(game, &game->frame->feed.items[hotspot->index]);
}

static void draw_latest(Game *game, SDL_Rect row, Latest latest, TextStyle style) {
    const SDL_Rect sign = rect_take_left(&row, game_pixels(game, 14));
    row.w = int_min(row.w, text_width(game->text, style, latest.text.text));
    Hotspot link = {.rect = row, .name = "weather"};
    if (latest.kind == LATEST_CHRONICLE) {
        link = widget_action_hotspot(game, row, "chronicle");
    } else if (latest.kind == LATEST_NEWS) {
        link = (Hotspot){row, go_to_news, latest.index, .name = "news"};
    } else if (latest.kind == LATEST_IDEA) {
        link = (Hotspot){row, take_offer, latest.index, .name = "idea"};
        creature_draw_portrait(
            &game->view->sprites, &game->active.registry.entries.items[latest.index].species,
            (Point){sign.x + game_pixels(game, 4), rect_center(sign).y}, game_pixels(game, 16), 1);
    }
    const bool is_lit = widget_hotspot(game, link) && latest.kind != LATEST_WEATHER;
    const Color ink = latest.kind == LATEST_WEATHER ? FAINT_INK : INK;
    widget_text(game, (Pen){style, is_lit ? ACCENT : ink, ALIGN_LEFT}, row, latest.text.text);
}

/* ---- The strip */

/* In a fast world it stays for long enough to be read. */
static Latest latest_line(Game *game) {
    ActiveWorld *active = &game->active;
    const bool is_hurried = pacer_rate(&game->frame->pacer) > PACE_HURRIED;
    if (!is_hurried || game->now >= active->latest_until) {
        active->latest = latest_find(game);
        active->latest_until = is_hurried ? game->now + READING_SECONDS : 0;
    }
    return active->latest;
}

/* While all is well, what has just happened is the headline. */
static void draw_lines(Game *game, SDL_Rect headline, SDL_Rect below, TextStyle style) {
    const Latest latest = latest_line(game);
    const bool leads = (latest.kind == LATEST_CHRONICLE || latest.kind == LATEST_NEWS) &&
                       health_line(game)->state == JAR_WELL;
    draw_health(game, leads ? below : headline, leads ? STYLE_SMALL : style);
    draw_latest(game, leads ? headline : below, latest, leads ? style : STYLE_SMALL);
}

/* A prompt leaves no line for the news, but a journey borrows that of the health for a moment. */
static void draw_under_prompt(Game *game, SDL_Rect row) {
    Latest journey;
    if (pacer_rate(&game->frame->pacer) <= PACE_HURRIED &&
        latest_find_journey(game->frame, &journey)) {
        draw_latest(game, row, journey, STYLE_SMALL);
    } else {
        draw_health(game, row, STYLE_SMALL);
    }
}

static void start_empty_jar(Game *game) {
    world_loader_start_jar(game, true);
}

/* Until the player has made this one their own. The Continue card has the same button. */
static bool offers_empty_jar(const Game *game) {
    return !game->active.is_from_save && !game->active.saver.identity.is_named &&
           !game_is_backdrop(game) && game->frame->recipe.counts[STEP_PLANTS] > 0 &&
           game->frame->results.count == 0;
}

void jar_label_draw(Game *game) {
    const Layout layout = layout_of(game);
    if (SDL_RectEmpty(&layout.jar_label)) {
        return;
    }
    widget_panel(game, layout.jar_label);
    SDL_Rect room = rect_inset(layout.jar_label, game_pixels(game, EDGE));
    rect_take_left(&room, game_pixels(game, PADDING - EDGE));
    SDL_Rect first =
        rect_take_top(&room, game_pixels(game, layout.is_jar_label_tall ? SMALL_ROW : ROW));
    SDL_Rect second = rect_take_top(&room, layout.is_jar_label_tall ? game_pixels(game, ROW) : 0);
    SDL_Rect *means = layout.is_jar_label_tall ? &second : &first;
    const Prompt prompt = prompts_current(game);
    if (offers_empty_jar(game)) {
        draw_button(game, means, (Hotspot){.click = start_empty_jar, .name = "empty_jar"},
                    _("Start an empty jar"), true);
    }
    if (prompt != PROMPT_NONE) {
        draw_prompt(game, &first, means, prompt);
    }
    if (prompt == PROMPT_NONE || !layout.is_jar_label_tall) {
        SDL_Rect *row = layout.is_jar_label_tall ? &second : &room;
        take_right(game, row, 0);
        draw_sustained(game, row);
    }
    if (prompt == PROMPT_NONE) {
        draw_lines(game, first, room, layout.is_jar_label_tall ? STYLE_SMALL : STYLE_BODY);
    } else {
        draw_under_prompt(game, room);
    }
}
