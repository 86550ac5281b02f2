#include "ui/kit/text_field.h"

#include "base/utf8.h"
#include "ui/kit/widgets.h"

#include <math.h>
#include <string.h>

void text_field_set(TextField *field, const char *text) {
    *field = (TextField){0};
    text_field_type(field, text);
    field->is_selected = true;
}

static void erase(TextField *field, size_t from, size_t to) {
    if (field->is_selected) {
        from = 0;
        to = strlen(field->text);
    }
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
    field->is_selected = false;
}

void text_field_type(TextField *field, const char *text) {
    erase(field, field->caret, field->caret);
    field->composition[0] = '\0';
    while (*text != '\0') {
        const char *start = text;
        const uint32_t code = utf8_next(&text);
        const size_t size = (size_t)(text - start);
        if (strlen(field->text) + size >= (field->size > 0 ? field->size : SPECIES_NAME_SIZE)) {
            return;
        }
        if (code != UTF8_INVALID && !utf8_is_control(code)) {
            char *gap = field->text + field->caret;
            memmove(gap + size, gap, strlen(gap) + 1);
            memcpy(gap, start, size);
            field->caret += size;
        }
    }
}

static size_t before_caret(const TextField *field) {
    char head[sizeof field->text];
    utf8_copy(head, SDL_max(field->caret, 1), field->text);
    return strlen(head);
}

static size_t after_caret(const TextField *field) {
    const char *next = field->text + field->caret;
    if (*next != '\0') {
        utf8_next(&next);
    }
    return (size_t)(next - field->text);
}

static void move_caret(TextField *field, size_t to) {
    field->caret = to;
    field->is_selected = false;
}

bool text_field_press_key(TextField *field, SDL_Keycode key, bool control) {
    if (control && key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        text_field_type(field, pasted != NULL ? pasted : "");
        SDL_free(pasted);
    } else if (control && key == SDLK_a) {
        field->is_selected = true;
    } else if (key == SDLK_BACKSPACE) {
        erase(field, control ? 0 : before_caret(field), field->caret);
    } else if (key == SDLK_DELETE) {
        erase(field, field->caret, after_caret(field));
    } else if (key == SDLK_LEFT || key == SDLK_HOME) {
        move_caret(field, key == SDLK_HOME || field->is_selected ? 0 : before_caret(field));
    } else if (key == SDLK_RIGHT || key == SDLK_END) {
        move_caret(field, key == SDLK_END || field->is_selected ? strlen(field->text)
                                                                : after_caret(field));
    } else {
        return false;
    }
    return true;
}

static int32_t width_of(Game *game, const char *text) {
    return *text != '\0' ? text_width(game->text, STYLE_BODY, text) : 0;
}

static Message as_shown(const TextField *field, Message text) {
    if (field->privacy != FIELD_MASKED) {
        return text;
    }
    Message dots = {""};
    for (const char *next = text.text; *next != '\0'; utf8_next(&next)) {
        dots = message_format("%s•", dots.text);
    }
    return dots;
}

static void draw_words(Game *game, const TextField *field, SDL_Rect box, const char *words) {
    const Pen pen = {STYLE_BODY, INK, ALIGN_LEFT};
    if (field->privacy == FIELD_OPEN) {
        widget_text(game, pen, box, words);
    } else {
        text_draw(game->text, pen, box, words);
    }
}

/* An input method's list of candidates stands by the field. */
static void place_candidates(const Game *game, SDL_Rect box) {
    const double density = game->window.density;
    SDL_SetTextInputRect(&(SDL_Rect){(int)(box.x / density), (int)(box.y / density),
                                     (int)(box.w / density), (int)(box.h / density)});
}

/* What is too long for it slides left, to keep the caret in view. */
void text_field_draw(Game *game, const TextField *field, SDL_Rect box) {
    SDL_Renderer *renderer = game->window.renderer;
    const int32_t hair = game_pixels(game, 1);
    widget_round_rect(game, box, 6, ACCENT);
    widget_round_rect(game, rect_inset(box, hair), 5, WELL);
    place_candidates(game, box);

    const bool is_replaced = field->is_selected && field->composition[0] != '\0';
    const Message head =
        as_shown(field, message_format("%.*s%s", is_replaced ? 0 : (int)field->caret, field->text,
                                       field->composition));
    const Message tail =
        as_shown(field, message_format("%s", is_replaced ? "" : field->text + field->caret));
    const Message line = message_format("%s%s", head.text, tail.text);
    const int32_t caret = width_of(game, head.text);

    const SDL_Rect inner = rect_inset(box, game_pixels(game, 7));
    const SDL_Rect words = {inner.x - int_max(0, caret + hair - inner.w), inner.y,
                            width_of(game, line.text), inner.h};
    SDL_RenderSetClipRect(renderer, &(SDL_Rect){inner.x, box.y, inner.w, box.h});
    if (field->is_selected && !is_replaced) {
        paint_fill(renderer, words, SELECTION);
    } else if (fmod(game->now, 1) < 0.7) {
        paint_fill(renderer, (SDL_Rect){words.x + caret, inner.y, hair, inner.h}, INK);
    }
    const int32_t composed =
        width_of(game, as_shown(field, message_format("%s", field->composition)).text);
    paint_fill(renderer, (SDL_Rect){words.x + caret - composed, inner.y + inner.h, composed, hair},
               ACCENT);
    draw_words(game, field, words, line.text);
    SDL_RenderSetClipRect(renderer, NULL);
}

void text_field_draw_idle(Game *game, const TextField *field, SDL_Rect box, const char *hint) {
    const SDL_Rect inner = rect_inset(box, game_pixels(game, 7));
    widget_round_rect(game, box, 6, WELL);
    if (field->text[0] == '\0') {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, inner, hint);
    } else {
        draw_words(game, field, inner, as_shown(field, message_format("%s", field->text)).text);
    }
}
