#include "ui/link/room_view.h"

#include "ui/control/species_registry.h"
#include "ui/kit/family_widgets.h"
#include "ui/kit/lines.h"
#include "ui/kit/widgets.h"
#include "ui/link/link_sign.h"
#include "ui/link/room_rows.h"
#include "ui/link/world_link.h"
#include "ui/past/chronicle_phrases.h"
#include "view/creatures.h"

/* All in points. At its least it fits the smallest window. */
enum { LEAST_WIDTH = 620, MOST_WIDTH = 760, LEAST_HEIGHT = 380, MOST_HEIGHT = 580 };
enum { EDGE = 24, TOP = 46, TAB = 26, ROW = 42, ICON = 34, CHIP = 24, GAP = 6, SCROLL_BAR = 14 };

struct RoomView {
    RoomList list;
    int32_t scroll, shown; /* rows */
    uint64_t first;        /* the own species that each world's line starts with, or 0 */
    RoomRows rows, own;
};

void room_view_open(Game *game) {
    if (game->active.room_view == NULL) {
        game->active.room_view = memory_allocate(1, sizeof(RoomView));
    }
    game->active.room_view->list = ROOM_WORLDS;
    game->active.room_view->scroll = 0;
    game->dialog = &ROOM_VIEW_DIALOG;
}

void room_view_destroy(RoomView *view) {
    if (view != NULL) {
        free(view->rows.items);
        free(view->own.items);
    }
    free(view);
}

static void show_list(RoomView *view, RoomList list) {
    view->list = list;
    view->scroll = 0;
}

static void press_tab(Game *game, const Hotspot *tab) {
    show_list(game->active.room_view, (RoomList)tab->index);
}

static void scroll(Game *game, int32_t notches) {
    game->active.room_view->scroll -= notches;
}

/* The track's index is the last row that the list can scroll to. */
static void slide(Game *game, const Hotspot *track) {
    game->active.room_view->scroll =
        (game->pointer.at.y - track->rect.y) * (track->index + 1) / track->rect.h;
}

static void press_refusal(Game *game, const Hotspot *button) {
    const RoomRow *row = &game->active.room_view->rows.items[button->index];
    world_link_set_refusal(game, &row->subject, !row->is_refused);
}

static void press_send(Game *game, const Hotspot *button) {
    world_link_send(game, game->active.room_view->rows.items[button->index].key);
    game->dialog = NULL;
}

static void press_own_species(Game *game, const Hotspot *row) {
    RoomView *view = game->active.room_view;
    view->first = view->rows.items[row->index].key;
    show_list(view, ROOM_WORLDS);
}

static bool press_key(Game *game, Keystroke key) {
    RoomView *view = game->active.room_view;
    const int32_t across =
        (key.code == SDLK_RIGHT || key.code == SDLK_TAB) - (key.code == SDLK_LEFT);
    const int32_t down = (key.code == SDLK_DOWN) - (key.code == SDLK_UP) +
                         ((key.code == SDLK_PAGEDOWN) - (key.code == SDLK_PAGEUP)) * view->shown +
                         ((key.code == SDLK_END) - (key.code == SDLK_HOME)) * view->rows.count;
    if (across != 0) {
        show_list(view, (RoomList)int_wrap((int32_t)view->list + across, ROOM_LIST_COUNT));
    }
    view->scroll += down;
    return across != 0 || down != 0;
}

/* ---- Rows. Each has an icon, two lines of words, and any buttons at its right. */

typedef struct {
    Point icon;
    SDL_Rect rest;
} RowPlace;

static void draw_row_button(Game *game, RowPlace *place, Hotspot button, const char *label,
                            bool is_main) {
    enum { LEAST = 62 };
    const int32_t width =
        int_max(game_pixels(game, LEAST),
                text_width(game->text, STYLE_SMALL, label) + game_pixels(game, 2 * MARGIN));
    button.rect = rect_take_right(&place->rest, width);
    button.rect.h = game_pixels(game, CHIP);
    button.rect.y += (place->rest.h - button.rect.h) / 2;
    button.scroll = scroll;
    place->rest.w -= game_pixels(game, GAP);
    widget_button(game, button, label, is_main);
}

static void draw_refusal_button(Game *game, RowPlace *place, const RoomRow *row) {
    const Message name =
        message_format("%s %s", row->is_refused ? "allow" : "refuse", row->subject.name);
    const int32_t index = (int32_t)(row - game->active.room_view->rows.items);
    draw_row_button(game, place, (Hotspot){.press = press_refusal, index, .name = name.text},
                    row->is_refused ? _("Allow") : _("Refuse"), false);
}

static void draw_words(Game *game, const RowPlace *place, const char *name, const char *figures,
                       const char *detail, Color color) {
    const Point corner = {place->rest.x, place->rest.y};
    SDL_Rect line = widget_rect(game, corner, 0, 3, 0, LINE);
    line.w = place->rest.w - game_pixels(game, GAP);
    widget_text(game, (Pen){STYLE_SMALL, color, ALIGN_LEFT},
                (SDL_Rect){line.x, line.y + line.h, place->rest.w, line.h}, detail);
    if (figures[0] != '\0') {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, line, figures);
        line.w -= text_width(game->text, STYLE_SMALL, figures) + game_pixels(game, MARGIN);
    }
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, line, name);
}

/* NULL for one that trades animals. */
static const char *describe_hindrance(const LinkPeer *peer) {
    static const char *const STATES[] = {
        [PEER_CLOSED] = N_("It is in its past or catching up, and takes no travelers for now"),
        [PEER_OLDER] = N_("Its game is older than yours, so no animals can travel"),
        [PEER_NEWER] = N_("Its game is newer than yours, so no animals can travel")};
    if (peer->is_refused) {
        return _("You have refused it, so no animals come or go");
    }
    return peer->state != PEER_OPEN ? _(STATES[peer->state]) : NULL;
}

static void draw_world(Game *game, RowPlace place, const RoomRow *row) {
    const RoomView *view = game->active.room_view;
    const int32_t dot = game_pixels(game, 10);
    draw_refusal_button(game, &place, row);
    if (row->index < 0) {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC, place.icon, dot, HOVER);
        draw_words(game, &place, row->subject.name, "",
                   _("You have refused it, and it is not in the room"), FAINT_INK);
        return;
    }
    const LinkPeer *peer = &world_link_status(game)->peers.items[row->index];
    const char *hindrance = describe_hindrance(peer);
    if (hindrance == NULL && world_link_can_send(game)) {
        const Message name = message_format("send %s", peer->name);
        draw_row_button(
            game, &place,
            (Hotspot){.press = press_send, (int32_t)(row - view->rows.items), .name = name.text},
            _("Send it there"), true);
    }
    const Color color = peer->state == PEER_CLOSED && !peer->is_refused ? PAST_INK : ALARM_INK;
    sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC, place.icon, dot,
                        hindrance == NULL ? ALIVE_INK : color);
    /* Translators: numbers of animals that went to that world, and that came from it. */
    const Message traffic = message_format(_("%s sent, %s received"), number_text(peer->sent).text,
                                           number_text(peer->received).text);
    const Message census = room_phrase_census(game, peer, &view->own, view->first, place.rest.w);
    const char *detail =
        census.text[0] != '\0' ? census.text : _("None of your species lives there");
    draw_words(game, &place, peer->name, traffic.text, hindrance != NULL ? hindrance : detail,
               hindrance != NULL ? color : FAINT_INK);
}

static void draw_portrait(Game *game, const RowPlace *place, const Species *species) {
    creature_draw_portrait(&game->view->sprites, species, place->icon, game_pixels(game, 28), 1);
}

static void draw_own_species(Game *game, RowPlace place, const RoomRow *row) {
    const LinkStatus *status = world_link_status(game);
    const PaletteEntry *entry = &game->active.registry.entries.items[row->index];
    draw_portrait(game, &place, species_registry_current(game, entry));
    /* Translators: both are numbers of living animals. */
    const Message figures = message_format(_("%s here, %s in other worlds"),
                                           number_text(species_registry_alive(game, entry)).text,
                                           number_text(room_count_abroad(status, row->key)).text);
    const Message spread = room_phrase_spread(game, status, row->key, place.rest.w);
    draw_words(game, &place, row->subject.name, figures.text,
               spread.text[0] != '\0' ? spread.text : _("It lives in no other world of this room"),
               FAINT_INK);
}

static Message phrase_origin(const Species *species, const char *own_name) {
    const Message author = species->author[0] != '\0' ? message_format(_("By %s"), species->author)
                                                      : message_format(_("By an unnamed author"));
    /* Translators: the first is such as "By Ann", and the second is a species' name. */
    return strcmp(species->name, own_name) != 0
               ? message_format(_("%s  ·  At home it is called %s"), author.text, own_name)
               : author;
}

static void draw_foreign_species(Game *game, RowPlace place, const RoomRow *row) {
    const char *refused = _("You have refused it, so no more of it can come");
    draw_refusal_button(game, &place, row);
    if (row->index < 0) {
        draw_words(game, &place, row->subject.name, "", refused, ALARM_INK);
        return;
    }
    const Species *species = &game->frame->species.items[row->index];
    const int64_t alive = game->frame->census.items[row->index].alive;
    draw_portrait(game, &place, species);
    /* Translators: a number of living animals. */
    const Message figures = message_format(_("%s here"), number_text(alive).text);
    const Message origin = phrase_origin(species, row->subject.name);
    draw_words(game, &place, species->name, figures.text, row->is_refused ? refused : origin.text,
               row->is_refused ? ALARM_INK : FAINT_INK);
}

static const struct {
    const char *name, *label, *when_empty;
    void (*draw_row)(Game *game, RowPlace place, const RoomRow *row);
} LISTS[ROOM_LIST_COUNT] = {
    {"worlds", N_("Other worlds"), N_("No other world is in the room yet."), draw_world},
    {"own", N_("Your species"), N_("Your palette has no animals."), draw_own_species},
    {"foreign", N_("Foreign species"), N_("No visitor has brought a new species yet."),
     draw_foreign_species},
};

static void draw_list(Game *game, SDL_Rect box) {
    RoomView *view = game->active.room_view;
    const LinkStatus *status = world_link_status(game);
    const int32_t pitch = game_pixels(game, ROW);
    room_rows_list(&view->rows, game, status, view->list, 0);
    room_rows_list(&view->own, game, status, ROOM_OWN_SPECIES, view->first);
    view->shown = int_max(1, box.h / pitch);
    const int32_t last = int_max(0, view->rows.count - view->shown);
    view->scroll = int_clamp(view->scroll, 0, last);
    widget_round_rect(game, box, 8, WELL);
    widget_hotspot(game, (Hotspot){box, .scroll = scroll, .name = "list"});
    if (view->rows.count == 0 && (view->list != ROOM_WORLDS || status->state == LINK_ONLINE)) {
        widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_CENTER}, box,
                    _(LISTS[view->list].when_empty));
    }
    const SDL_Rect track = rect_take_right(&box, game_pixels(game, SCROLL_BAR));
    widget_scroll_bar(game, (Hotspot){track, slide, last, .scroll = scroll}, view->scroll,
                      view->shown, view->rows.count);
    const int32_t spread = box.h / view->shown;
    for (int32_t i = view->scroll; i < int_min(view->rows.count, view->scroll + view->shown); i++) {
        const RoomRow *row = &view->rows.items[i];
        RowPlace place = {.rest = rect_take_top(&box, spread)};
        if (view->list == ROOM_OWN_SPECIES &&
            widget_row(game,
                       (Hotspot){place.rest, press_own_species, i, .scroll = scroll,
                                 .name = row->subject.name},
                       false)) {
            game->tooltip = (Tooltip){_("Click to see its count in every world"),
                                      .owner = place.rest, .side = {0, 1}};
        }
        place.rest.y += (spread - pitch) / 2;
        place.rest.h = pitch;
        place.icon = rect_center(rect_take_left(&place.rest, game_pixels(game, ICON + GAP)));
        LISTS[view->list].draw_row(game, place, row);
    }
}

/* ---- Around the list */

static Message phrase_state(const LinkStatus *status) {
    const Message host = phrase_short_name(status->address.host);
    if (status->problem.message[0] != '\0') {
        return message_format(_("%s  ·  The link keeps trying"), status->problem.message);
    }
    if (status->state != LINK_ONLINE) {
        return status->state == LINK_LEAVING
                   ? message_format(_("Leaving, once the travelers have arrived or come home…"))
                   : message_format(_("Linking to %s…"), host.text);
    }
    /* Translators: this world's name, and then a computer's. */
    return status->is_behind
               ? message_format(_("No animal travels until this world is back in the present"))
               : message_format(_("Linked as “%s” through %s"), status->name, host.text);
}

/* Takes its lines off the top of the box. */
static void draw_state(Game *game, SDL_Rect *box) {
    enum { MOST_LINES = 3 };
    const LinkStatus *status = world_link_status(game);
    const Message state = phrase_state(status);
    Lines lines = {0};
    lines_add(&lines, game->text, (Line){state.text, .color = link_sign_color(status)}, box->w,
              MOST_LINES);
    for (int32_t i = 0; i < lines.count; i++) {
        lines_draw_one(&lines.items[i], game, rect_take_top(box, game_pixels(game, LINE)));
    }
}

static void draw_tabs(Game *game, SDL_Rect row) {
    for (RoomList list = 0; list < ROOM_LIST_COUNT; list++) {
        const char *label = _(LISTS[list].label);
        const SDL_Rect tab = rect_take_left(&row, text_width(game->text, STYLE_SMALL, label) +
                                                      game_pixels(game, 2 * PADDING));
        widget_chip(game, (Hotspot){tab, press_tab, (int32_t)list, .name = LISTS[list].name}, label,
                    list == game->active.room_view->list);
    }
    if (game->active.room_view->list == ROOM_WORLDS && world_link_status(game)->peers.count > 0) {
        const Message hint =
            world_link_can_send(game)
                ? message_format(_("Selected: %s"), world_link_phrase_selected(game).text)
                : message_format(_("Select an animal to send it by hand"));
        rect_take_left(&row, game_pixels(game, MARGIN));
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, row, hint.text);
    }
}

static Message phrase_totals(const LinkStatus *status) {
    const LinkTotals *totals = &status->totals;
    /* Translators: all are numbers of travelers. */
    return message_format(
        _("%s sent  ·  %s received  ·  %s came home  ·  %s turned away  ·  %d under way"),
        number_text(totals->delivered).text, number_text(totals->arrived).text,
        number_text(totals->came_home).text, number_text(totals->declined).text,
        status->outbox + status->inbox);
}

/* A notice stands over the totals, unless it only repeats the problem. */
static void draw_foot(Game *game, SDL_Rect row) {
    enum { LEAVE = 96, EDIT = 136, MOST_LINES = 2 };
    const LinkStatus *status = world_link_status(game);
    const Notice *notice = &game->notice;
    const bool never_came_up =
        status->problem.message[0] != '\0' && status->totals.connections == 0;
    const SDL_Rect button = rect_take_right(&row, game_pixels(game, never_came_up ? EDIT : LEAVE));
    if (status->state != LINK_LEAVING) {
        widget_button(game, (Hotspot){button, .click = world_link_leave, .name = "leave"},
                      never_came_up ? _("Stop and edit") : _("Leave"), never_came_up);
    }
    row.w -= game_pixels(game, MARGIN);
    const Message totals = phrase_totals(status);
    const bool has_notice =
        game->now < notice->until && !(notice->is_refusal && status->problem.message[0] != '\0');
    const Line told = {notice->text, .color = notice->is_refusal ? ALARM_INK : ACCENT};
    Lines lines = {0};
    lines_add(&lines, game->text, has_notice ? told : (Line){.text = ""}, row.w, MOST_LINES);
    lines_add(&lines, game->text, (Line){totals.text, .color = FAINT_INK}, row.w, MOST_LINES);
    const int32_t pitch = row.h / int_max(1, lines.count);
    for (int32_t i = 0; i < lines.count; i++) {
        lines_draw_one(&lines.items[i], game, rect_take_top(&row, pitch));
    }
}

static void draw(Game *game) {
    const Point room = {(int32_t)(game->window.pixels.x / game->window.scale) - 2 * MARGIN,
                        (int32_t)(game->window.pixels.y / game->window.scale) - 2 * MARGIN};
    const Point size = {int_clamp(room.x, LEAST_WIDTH, MOST_WIDTH),
                        int_clamp(room.y, LEAST_HEIGHT, MOST_HEIGHT)};
    const Message title = message_format(
        _("The room “%s”"), phrase_short_name(world_link_status(game)->address.room).text);
    const Point corner = widget_dialog(game, size, title.text, widget_close_dialog);
    SDL_Rect box = widget_rect(game, corner, EDGE, TOP, size.x - 2 * EDGE,
                               size.y - TOP - BUTTON - 2 * PADDING);
    draw_state(game, &box);
    rect_take_top(&box, game_pixels(game, GAP));
    draw_tabs(game, rect_take_top(&box, game_pixels(game, TAB)));
    rect_take_top(&box, game_pixels(game, GAP));
    draw_list(game, box);
    draw_foot(game, widget_rect(game, corner, EDGE, size.y - PADDING - BUTTON, size.x - 2 * EDGE,
                                BUTTON));
}

const Dialog ROOM_VIEW_DIALOG = {"room", draw, press_key, .shows_notices = true};
