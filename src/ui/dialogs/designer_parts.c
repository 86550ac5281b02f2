#include "ui/dialogs/designer_parts.h"

SDL_Rect form_row(const Form *form, double y, double height) {
    return widget_rect(form->game, form->corner, 0, y, form->width, height);
}

void form_draw_note(const Form *form, double y, const char *note) {
    widget_text(form->game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, form_row(form, y, LINE),
                note);
}

void form_draw_label(const Form *form, double y, const char *label, const char *value) {
    widget_text(form->game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, form_row(form, y, LINE), label);
    widget_text(form->game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, form_row(form, y, LINE),
                value);
}

void form_draw_slider(const Form *form, double y, Hotspot hotspot, double share) {
    hotspot.rect = widget_rect(form->game, form->corner, 6, y, form->width - 12, 22);
    widget_slider(form->game, hotspot, share);
}

int32_t form_draw_choices(Game *game, SDL_Rect box, Choices choices) {
    int32_t spare = box.w;
    int32_t left = 0;
    for (int32_t i = 0; i < choices.count; i++) {
        if ((choices.left_out >> i & 1) == 0) {
            spare -= text_width(game->text, STYLE_SMALL, _(choices.names[i]));
            left++;
        }
    }
    widget_round_rect(game, box, 6, WELL);
    int32_t explained = choices.chosen;
    for (int32_t i = 0; left > 0; i++) {
        if ((choices.left_out >> i & 1) != 0) {
            continue;
        }
        const int32_t room = spare / left--;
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
