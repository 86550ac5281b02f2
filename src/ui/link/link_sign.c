#include "ui/link/link_sign.h"

#include "ui/kit/family_widgets.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/link/world_link.h"

enum { HEIGHT = 24, DOT = 8, WORDS = 24, WIDEST = 260 }; /* points */

Color link_sign_color(const LinkStatus *status) {
    if (status->problem.message[0] != '\0') {
        return ALARM_INK;
    }
    if (status->state != LINK_ONLINE) {
        return FAINT_INK;
    }
    return status->is_behind ? PAST_INK : ALIVE_INK;
}

static Message phrase_sign(const LinkStatus *status) {
    const int32_t count = status->peers.count;
    if (status->state == LINK_LEAVING) {
        return message_format(_("Leaving…"));
    }
    if (status->state == LINK_CONNECTING) {
        return message_format(status->problem.message[0] != '\0' ? _("No link") : _("Linking…"));
    }
    return count == 0
               ? message_format(_("Alone in the room"))
               : message_format(PLURAL("Linked to %d world", "Linked to %d worlds", count), count);
}

/* The name that the room knows is shown too, if it is another and there is space. */
static Message phrase_within(Game *game, const LinkStatus *status, int32_t width) {
    const Message brief = phrase_sign(status);
    const Message named = message_format("%s  ·  %s", status->name, brief.text);
    return strcmp(status->name, game->active.name) != 0 &&
                   text_width(game->text, STYLE_SMALL, named.text) <= width
               ? named
               : brief;
}

void link_sign_draw(Game *game, Box *room) {
    const LinkStatus *status = world_link_status(game);
    if (status->state == LINK_OFF) {
        return;
    }
    const Box clear = layout_of(game).uncovered;
    const int32_t edges = game_pixels(game, WORDS + MARGIN);
    const Message words = phrase_within(
        game, status, int_min(rect_of(clear).w * 3 / 4, game_pixels(game, WIDEST)) - edges);
    const int32_t width = text_width(game->text, STYLE_SMALL, words.text) + edges;
    const Point corner = {clear.max.x + 1 - width, clear.min.y};
    const SDL_Rect sign = {corner.x, corner.y, width, game_pixels(game, HEIGHT)};
    room->min.y = int_min(sign.y + sign.h + game_pixels(game, 6), room->max.y);

    const bool is_pointed_at = widget_hotspot(game, widget_action_hotspot(game, sign, "link"));
    widget_round_rect(game, sign, HEIGHT / 2.0, is_pointed_at ? TOOLTIP : PANEL);
    sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC,
                        rect_center(widget_rect(game, corner, 2, 0, WORDS - 2, HEIGHT)),
                        game_pixels(game, DOT), link_sign_color(status));
    const int32_t indent = game_pixels(game, WORDS);
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_LEFT},
                (SDL_Rect){sign.x + indent, sign.y, sign.w - indent, sign.h}, words.text);
    if (is_pointed_at) {
        widget_action_tooltip(game, "link", sign, (Point){0, 1});
        game->tooltip.label = _("See who is in the room");
        game->tooltip.detail = status->problem.message[0] != '\0' ? status->problem.message : NULL;
    }
}

void link_sign_offer_sending(Game *game, SDL_Rect *row) {
    if (!world_link_can_send(game) || game_is_creature(game)) {
        return;
    }
    const SDL_Rect button = rect_take_right(row, row->w * 3 / 8);
    row->w -= game_pixels(game, 4);
    if (widget_button(game, widget_action_hotspot(game, button, "send"), _("Send away"), false)) {
        widget_action_tooltip(game, "send", button, (Point){0, -1});
        game->tooltip.detail = _("To choose which, open the room");
    }
}
