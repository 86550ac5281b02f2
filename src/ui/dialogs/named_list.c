#include "ui/dialogs/named_list.h"

#include "sim/past/naming.h"
#include "ui/control/family_control.h"
#include "ui/kit/family_widgets.h"
#include "ui/model/phrases.h"
#include "view/badges.h"

enum { ROW = 24, STAR = 14, RANKS = 6 };

typedef struct {
    int32_t count;
    int32_t selected; /* its place, or -1 */
    const Name *items[MOST_NAMES];
} NamedList;

/* Of its descendants. 0 until a frame has the lines. */
static int32_t count_living(const Frame *frame, const Name *name) {
    const ptrdiff_t place = name - frame->names.list.items;
    return place < frame->lines.count ? frame->lines.items[place] : 0;
}

static int32_t line_size(const Frame *frame, const Name *name) {
    return count_living(frame, name) + !name_is_gone(name);
}

static int32_t rank_of(const Frame *frame, const Name *name) {
    return 2 * (name->is_favorite ? 0 : 2 - name->is_chosen) + (line_size(frame, name) == 0);
}

static NamedList list_of(const Game *game) {
    const Names *names = &game->frame->names;
    NamedList list = {.selected = -1};
    for (int32_t rank = 0; rank < RANKS; rank++) {
        for (int32_t i = 0; i < names->list.count; i++) {
            const Name *name = &names->list.items[i];
            if (rank_of(game->frame, name) == rank) {
                list.selected = name->id == game->active.selected ? list.count : list.selected;
                list.items[list.count++] = name;
            }
        }
    }
    return list;
}

static void select_place(Game *game, const NamedList *list, int32_t place) {
    if (list->count > 0) {
        const Name *name = list->items[place % list->count];
        family_control_go_to(game, name->id, !name_is_gone(name));
    }
}

void named_list_select_first(Game *game) {
    const NamedList list = list_of(game);
    select_place(game, &list, 0);
}

void named_list_select_next(Game *game) {
    const NamedList list = list_of(game);
    select_place(game, &list, list.selected + 1);
}

void named_list_select_thriving(Game *game) {
    const NamedList list = list_of(game);
    const Name *best = NULL;
    int32_t most = 0;
    for (int32_t i = 0; i < list.count; i++) {
        const Name *name = list.items[i];
        if (line_size(game->frame, name) > most && (name_is_dear(name) || !name_is_dear(best))) {
            best = name;
            most = line_size(game->frame, name);
        }
    }
    if (best != NULL && best->id != game->active.selected) {
        family_control_go_to(game, best->id, !name_is_gone(best));
    }
}

static void choose(Game *game, const Hotspot *hotspot) {
    const Name *name = names_find(&game->frame->names, (BodyId)hotspot->index);
    if (name != NULL) {
        family_control_go_to(game, name->id, !name_is_gone(name));
    }
}

static void draw_row(Game *game, const Name *name, Hotspot hotspot) {
    const int32_t edge = game_pixels(game, 7);
    const int32_t star = game_pixels(game, STAR);
    SDL_Rect line = {hotspot.rect.x + edge, hotspot.rect.y, hotspot.rect.w - 2 * edge,
                     hotspot.rect.h};
    widget_row(game, hotspot, name->id == game->active.selected);
    if (name->is_favorite) {
        badge_draw_star(&game->view->sprites, (Point){line.x + star / 2, rect_center(line).y}, star,
                        true, ACCENT);
        line.x += star + edge / 2;
        line.w -= star + edge / 2;
    }
    const int32_t living = count_living(game->frame, name);
    if (living > 0 || name_is_gone(name)) {
        /* Translators: the number is of an animal's descendants. */
        const Message note =
            living > 0
                ? message_format(PLURAL("%s living", "%s living", living), number_text(living).text)
                : message_format(name->has_left ? _("has left") : _("dead"));
        widget_text(game, (Pen){STYLE_SMALL, living > 0 ? ALIVE_INK : FAINT_INK, ALIGN_RIGHT}, line,
                    note.text);
        line.w -= text_width(game->text, STYLE_SMALL, note.text) + edge;
    }
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_LEFT}, line, name->text);
}

void named_list_draw(Game *game, Hotspot area, int32_t *scroll, bool reveals) {
    const NamedList list = list_of(game);
    const int32_t pitch = game_pixels(game, ROW);
    const int32_t rows = int_max(1, area.rect.h / pitch);
    if (reveals && list.selected >= 0) {
        *scroll = int_clamp(*scroll, list.selected - rows + 1, list.selected);
    }
    *scroll = int_clamp(*scroll, 0, int_max(0, list.count - rows));
    widget_hotspot(game, area);
    if (list.count == 0) {
        text_draw_wrapped(
            game->text, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
            (SDL_Rect){area.rect.x, area.rect.y, area.rect.w, game_pixels(game, LINE)},
            _("Animals that you name, or mark with a star, are listed here."));
    }
    for (int32_t i = 0; i < rows && *scroll + i < list.count; i++) {
        const Name *name = list.items[*scroll + i];
        const SDL_Rect row = {area.rect.x, area.rect.y + i * pitch,
                              area.rect.w - game_pixels(game, 8), pitch};
        draw_row(
            game, name,
            (Hotspot){row, choose, (int32_t)name->id, .scroll = area.scroll, .name = name->text});
    }
    widget_scroll_mark(game, area.rect, *scroll, rows, list.count);
}
