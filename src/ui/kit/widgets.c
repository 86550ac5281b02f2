#include "ui/kit/widgets.h"

#include "ui/model/journal.h"

#include <math.h>

enum { KNOB = 7 }; /* a slider's, as a radius in points */

static const Color CHOSEN = 0xff39402a;

SDL_Rect widget_rect(const Game *game, Point corner, double x, double y, double w, double h) {
    return (SDL_Rect){corner.x + game_pixels(game, x), corner.y + game_pixels(game, y),
                      game_pixels(game, w), game_pixels(game, h)};
}

void widget_round_rect(Game *game, SDL_Rect rect, double radius, Color color) {
    sprites_draw_round_rect(&game->view->sprites, rect, game_pixels(game, radius), color);
}

void widget_text(Game *game, Pen pen, SDL_Rect box, const char *line) {
    text_draw(game->text, pen, box, line);
    if (game->draw_log != NULL) {
        draw_log_add(game, text_width(game->text, pen.style, line) > box.w ? "cut" : "text", box,
                     line);
    }
}

void widget_put_words(Game *game, SDL_Rect *line, Color color, const char *words) {
    const int32_t step =
        int_min(line->w, text_width(game->text, STYLE_SMALL, words) + game_pixels(game, 8));
    if (line->w > 0) {
        widget_text(game, (Pen){STYLE_SMALL, color, ALIGN_LEFT}, *line, words);
    }
    line->x += step;
    line->w -= step;
}

void widget_panel(Game *game, SDL_Rect rect) {
    widget_round_rect(game, rect, CORNER, PANEL);
    widget_hotspot(game, (Hotspot){rect, .name = "panel"});
}

static bool is_pointed_at(const Game *game, SDL_Rect rect) {
    const Pointer *pointer = &game->pointer;
    return pointer->is_inside && SDL_PointInRect(&(SDL_Point){pointer->at.x, pointer->at.y}, &rect);
}

bool widget_hotspot(Game *game, Hotspot hotspot) {
    draw_log_add(game, "control", hotspot.rect, hotspot.name);
    ARRAY_PUSH(&game->hotspots, hotspot);
    const bool is_behind_dialog =
        game->dialog != NULL && strcmp(game->drawing, game->dialog->name) != 0;
    return game->pointer.drag == DRAG_NONE && !is_behind_dialog &&
           is_pointed_at(game, hotspot.rect);
}

bool widget_button(Game *game, Hotspot hotspot, const char *label, bool is_main) {
    hotspot.name = hotspot.name != NULL ? hotspot.name : label;
    const bool pointed_at = widget_hotspot(game, hotspot);
    widget_round_rect(game, hotspot.rect, 6, is_main ? ACCENT : HOVER);
    if (pointed_at) {
        widget_round_rect(game, hotspot.rect, 6, HOVER);
    }
    const TextStyle style =
        hotspot.rect.h >= game_pixels(game, BUTTON) ? STYLE_STRONG : STYLE_SMALL;
    widget_text(game, (Pen){style, is_main ? ON_ACCENT : INK, ALIGN_CENTER}, hotspot.rect, label);
    return pointed_at;
}

bool widget_chip(Game *game, Hotspot hotspot, const char *label, bool is_chosen) {
    hotspot.name = hotspot.name != NULL ? hotspot.name : label;
    const bool pointed_at = widget_hotspot(game, hotspot);
    if (is_chosen || pointed_at) {
        widget_round_rect(game, hotspot.rect, 6, is_chosen ? CHOSEN : HOVER);
    }
    widget_text(game, (Pen){STYLE_SMALL, is_chosen ? ACCENT : INK, ALIGN_CENTER}, hotspot.rect,
                label);
    return pointed_at;
}

bool widget_symbol_button(Game *game, Hotspot hotspot, Symbol symbol) {
    const bool pointed_at = widget_chip(game, hotspot, "", false);
    sprites_draw_symbol(&game->view->sprites, symbol, rect_center(hotspot.rect),
                        hotspot.rect.h * 2 / 3, pointed_at ? INK : FAINT_INK);
    return pointed_at;
}

bool widget_row(Game *game, Hotspot hotspot, bool is_chosen) {
    const bool pointed_at = widget_hotspot(game, hotspot);
    if (is_chosen) {
        widget_round_rect(game, hotspot.rect, 8, ACCENT);
        widget_round_rect(game, rect_inset(hotspot.rect, game_pixels(game, 2)), 6, CHOSEN);
    } else if (pointed_at) {
        widget_round_rect(game, hotspot.rect, 8, HOVER);
    }
    return pointed_at;
}

bool widget_link(Game *game, Hotspot hotspot, const char *label) {
    hotspot.rect.w = int_min(hotspot.rect.w, text_width(game->text, STYLE_SMALL, label));
    const SDL_Rect box = hotspot.rect;
    const bool pointed_at = widget_hotspot(game, hotspot);
    const int32_t hair = game_pixels(game, 1);
    widget_text(game, (Pen){STYLE_SMALL, pointed_at ? ACCENT : INK, ALIGN_LEFT}, box, label);
    paint_fill(game->window.renderer,
               (SDL_Rect){box.x, rect_center(box).y + game_pixels(game, 7), box.w, hair},
               color_with_alpha(ACCENT, pointed_at ? 1 : 0.4));
    return pointed_at;
}

static void press_action(Game *game, const Hotspot *hotspot) {
    action_run(game, &game->actions.items[hotspot->index], (Trigger){0});
}

Hotspot widget_action_hotspot(const Game *game, SDL_Rect rect, const char *action) {
    return (Hotspot){rect, press_action,
                     .index = (int32_t)(action_named(game, action) - game->actions.items),
                     .name = action};
}

void widget_action_tooltip(Game *game, const char *action, SDL_Rect owner, Point side) {
    game->tooltip_keys = action_keys_now(game, action);
    const char *keys = game->tooltip_keys.text;
    game->tooltip = (Tooltip){_(action_named(game, action)->label), NULL,
                              *keys != '\0' ? keys : NULL, owner, .side = side};
}

void widget_action_button(Game *game, SDL_Rect rect, const char *action, const char *label) {
    const Action *row = action_named(game, action);
    if (widget_button(game, widget_action_hotspot(game, rect, action), label,
                      row->is_on == NULL || row->is_on(game, row))) {
        widget_action_tooltip(game, action, rect, (Point){0, -1});
    }
}

void widget_bar(Game *game, SDL_Rect box, double share, Color color) {
    const int32_t height = 2 * game_pixels(game, 3);
    SDL_Rect bar = {box.x, rect_center(box).y - height / 2, box.w, height};
    widget_round_rect(game, bar, 3, HOVER);
    bar.w = (int32_t)ceil(bar.w * SDL_clamp(share, 0, 1));
    draw_log_add(game, "bar", box, number_text(100 * bar.w / int_max(1, box.w)).text);
    widget_round_rect(game, bar, 3, color);
}

enum { SCROLL_MARK = 4 }; /* points wide */

static void draw_scroll_mark(Game *game, SDL_Rect track, int32_t first, int32_t shown,
                             int32_t count, Color color) {
    const int32_t width = game_pixels(game, SCROLL_MARK);
    const int32_t height = int_max(4 * width, track.h * shown / count);
    const SDL_Rect mark = {rect_center(track).x - width / 2,
                           track.y + (track.h - height) * first / (count - shown), width, height};
    widget_round_rect(game, mark, 2, color);
}

void widget_scroll_mark(Game *game, SDL_Rect list, int32_t first, int32_t shown, int32_t count) {
    if (count > shown) {
        const int32_t width = game_pixels(game, 2 * SCROLL_MARK);
        draw_scroll_mark(game, (SDL_Rect){list.x + list.w - width, list.y, width, list.h}, first,
                         shown, count, color_with_alpha(FAINT_INK, 0.6));
    }
}

void widget_scroll_bar(Game *game, Hotspot track, int32_t first, int32_t shown, int32_t count) {
    if (count > shown) {
        track.slides = true;
        track.name = VERBATIM("scroll bar");
        draw_scroll_mark(game, track.rect, first, shown, count,
                         widget_hotspot(game, track) ? INK : FAINT_INK);
    }
}

void widget_slider(Game *game, Hotspot track, double share) {
    const SDL_Rect bar = track.rect;
    track.slides = true;
    track.rect.x -= game_pixels(game, KNOB);
    track.rect.w += 2 * game_pixels(game, KNOB);
    widget_hotspot(game, track);
    widget_bar(game, bar, share, ACCENT);
    sprites_draw_symbol(
        &game->view->sprites, SYMBOL_DISC,
        (Point){bar.x + (int32_t)(SDL_clamp(share, 0, 1) * bar.w), rect_center(bar).y},
        2 * game_pixels(game, KNOB), INK);
}

int32_t widget_slid_to(const Game *game, const Hotspot *track, int32_t low, int32_t high) {
    const SDL_Rect bar = rect_inset(track->rect, game_pixels(game, KNOB));
    const double share = SDL_clamp((double)(game->pointer.at.x - bar.x) / bar.w, 0, 1);
    return low + (int32_t)lround(share * (high - low));
}

void widget_close_dialog(Game *game) {
    game->dialog = NULL;
}

Point widget_dialog(Game *game, Point size, const char *title, void (*close)(Game *game)) {
    static const Color DIMMING = 0x80080c08;
    const SDL_Rect screen = {0, 0, game->window.pixels.x, game->window.pixels.y};
    const Point corner = {(screen.w - game_pixels(game, size.x)) / 2,
                          (screen.h - game_pixels(game, size.y)) / 2};
    paint_fill(game->window.renderer, screen, DIMMING);
    widget_hotspot(game, (Hotspot){.rect = screen, .click = close});
    widget_panel(game, widget_rect(game, corner, 0, 0, size.x, size.y));
    widget_text(game, (Pen){STYLE_TITLE, INK, ALIGN_LEFT},
                widget_rect(game, corner, 24, 12, size.x - 80, BUTTON), title);
    if (close != NULL) {
        widget_symbol_button(game,
                             (Hotspot){.rect = widget_rect(game, corner, size.x - 44, 14, 28, 28),
                                       .click = close,
                                       .name = "close"},
                             SYMBOL_CROSS);
    }
    return corner;
}

static int32_t key_width(Game *game, const char *keys) {
    return int_max(game_pixels(game, 20),
                   text_width(game->text, STYLE_SMALL, keys) + game_pixels(game, PADDING));
}

int32_t widget_key(Game *game, int32_t right, int32_t middle, const char *keys) {
    const int32_t width = key_width(game, keys);
    const int32_t height = game_pixels(game, KEY_HEIGHT);
    const SDL_Rect box = {right - width, middle - height / 2, width, height};
    widget_round_rect(game, box, 5, HOVER);
    draw_log_add(game, "key", box, keys);
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_CENTER}, box, keys);
    return width;
}

void widget_draw_tooltip(Game *game) {
    const Tooltip *tip = &game->tooltip;
    if (tip->label == NULL) {
        return;
    }
    const int32_t margin = game_pixels(game, MARGIN);
    const int32_t line = game_pixels(game, LINE);
    const int32_t keys = tip->keys != NULL ? key_width(game, tip->keys) + margin : 0;
    const char *const details[] = {tip->detail, tip->note};
    int32_t width = text_width(game->text, STYLE_BODY, tip->label) + keys;
    int32_t height = game_pixels(game, BUTTON);
    for (int32_t i = 0; i < COUNT_OF(details); i++) {
        if (details[i] != NULL) {
            width = int_max(width, text_width(game->text, STYLE_SMALL, details[i]));
            height += line;
        }
    }
    const Point screen = game->window.pixels;
    SDL_Rect box = {.w = int_min(width + 2 * margin, screen.x - 2 * margin), .h = height};
    const Point owner = rect_center(tip->owner);
    box.x = int_clamp(owner.x - box.w / 2 + tip->side.x * ((tip->owner.w + box.w) / 2 + margin),
                      margin, screen.x - margin - box.w);
    box.y = int_clamp(owner.y - box.h / 2 + tip->side.y * ((tip->owner.h + box.h) / 2 + margin),
                      margin, screen.y - margin - box.h);
    widget_round_rect(game, box, 8, TOOLTIP);

    SDL_Rect row = {box.x + margin, box.y + game_pixels(game, 7), box.w - 2 * margin, line};
    widget_text(game, (Pen){STYLE_BODY, INK, ALIGN_LEFT}, row, tip->label);
    if (tip->keys != NULL) {
        widget_key(game, row.x + row.w, rect_center(row).y, tip->keys);
    }
    for (int32_t i = 0; i < COUNT_OF(details); i++) {
        if (details[i] != NULL) {
            row.y += line;
            widget_text(game, (Pen){STYLE_SMALL, i == 0 ? FAINT_INK : ACCENT, ALIGN_LEFT}, row,
                        details[i]);
        }
    }
}

const Hotspot *hotspot_under_pointer(const Game *game) {
    for (int32_t i = game->hotspots.count - 1; i >= 0; i--) {
        if (is_pointed_at(game, game->hotspots.items[i].rect)) {
            return &game->hotspots.items[i];
        }
    }
    return NULL;
}

bool pointer_is_over_world(const Game *game) {
    return game->pointer.is_inside && hotspot_under_pointer(game) == NULL;
}

void widget_progress(Game *game, SDL_Rect box, const char *label, const char *figure, double share,
                     Color color) {
    SDL_Rect line = {box.x, box.y, box.w, box.h / 2};
    SDL_Rect bar = {box.x, box.y + line.h, box.w, line.h};
    const int32_t taken = text_width(game->text, STYLE_SMALL, figure) + game_pixels(game, 6);
    const bool is_crowded =
        label[0] != '\0' && text_width(game->text, STYLE_SMALL, label) + taken > box.w;
    SDL_Rect *shared = is_crowded ? &bar : &line;
    widget_text(game, (Pen){STYLE_SMALL, color, ALIGN_RIGHT}, *shared, figure);
    shared->w = int_max(0, shared->w - taken);
    widget_bar(game, bar, share, color);
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_LEFT}, line, label);
}
