/* The selected animal's ancestors and descendants, beside the list of named animals. A click
 * selects another, and the tree is then that one's. */
#include "sim/past/naming.h"
#include "ui/control/family_control.h"
#include "ui/control/selection.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/family_rows.h"
#include "ui/dialogs/named_list.h"
#include "ui/kit/family_widgets.h"
#include "ui/model/journal.h"
#include "ui/model/lineage.h"

/* All in points. */
enum {
    WIDEST = 900,
    TALLEST = 640,
    EDGE = 20,
    TITLE = 52,
    ANCESTOR = 30,
    ARROW = 14,
    CHIP = 26,
};
enum { ROWS_PER_NOTCH = 3 };

static const double HOLDING = 1.5; /* seconds that the rows stay as they are, in a running world */

struct FamilyTree {
    FamilyOutline outline;
    Family family; /* as of then, less its descendants */
    FamilySummary summary;
    bool seeks_line; /* to open on in place of `opened_on`, until a frame has the lines */
    BodyId opened_on;
    double made_at;
    int64_t jumps;
    int32_t scroll, page, list_scroll; /* rows */
};

void family_tree_toggle(Game *game) {
    if (game->dialog == &FAMILY_TREE_DIALOG) {
        game->dialog = NULL;
        return;
    }
    if (game->active.family_tree == NULL) {
        game->active.family_tree = memory_allocate(1, sizeof(FamilyTree));
    }
    memset(game->active.family_tree, 0, sizeof(FamilyTree));
    const Family *family = game_selected_family(game);
    const bool is_dead_end = family != NULL && !family->self.is_alive && family->self.living == 0;
    if (family == NULL) {
        named_list_select_first(game);
    }
    /* From a dead end's Family page, its own tree is what was asked for. */
    game->active.family_tree->seeks_line =
        family == NULL || (is_dead_end && !game->active.shows_family);
    game->active.family_tree->opened_on = game->active.selected;
    game->active.is_watching = false; /* it would select others */
    game->dialog = &FAMILY_TREE_DIALOG;
}

static void seek_line(Game *game) {
    FamilyTree *tree = game->active.family_tree;
    if (tree->seeks_line && game->frame->lines.count > 0) {
        tree->seeks_line = false;
        if (game->active.selected == tree->opened_on) {
            named_list_select_thriving(game);
        }
    }
}

/* True if it is now another animal's. Until a frame has that one, the last stays. */
static bool refresh(Game *game, int32_t most_depth) {
    FamilyTree *tree = game->active.family_tree;
    const Frame *frame = game->frame;
    const Family *family = game_selected_family(game);
    if (tree->jumps != frame->jumps + frame->stalls.count ||
        (family == NULL && frame->selected == game->active.selected)) {
        tree->jumps = frame->jumps + frame->stalls.count;
        tree->family = (Family){0};
    }
    const bool is_another = family != NULL && family->self.life.id != tree->family.self.life.id;
    if (family != NULL &&
        (is_another || game->pace.paused || game->now > tree->made_at + HOLDING)) {
        family_outline_make(&tree->outline, family, &frame->names, most_depth);
        tree->summary =
            phrase_summary(frame, family, lineage_origin(&game->active.inspected.lineage));
        tree->family = *family;
        tree->family.descendants = (RelativeArray){0};
        tree->made_at = game->now;
        tree->scroll = is_another ? 0 : tree->scroll;
    }
    return is_another;
}

static void go_to(Game *game, const Relative *relative) {
    family_control_go_to(game, relative->life.id, relative->is_alive);
}

static void go_up(Game *game) {
    const Family *family = &game->active.family_tree->family;
    if (family->ancestor_count > 0) {
        go_to(game, &family->ancestors[0]);
    }
}

/* Into the branch with the most that live. */
static void go_down(Game *game) {
    const FamilyTree *tree = game->active.family_tree;
    const Relative *best = NULL;
    for (int32_t i = 1; tree->family.self.life.id != NOBODY && i < tree->outline.count; i++) {
        const Relative *relative = &tree->outline.rows[i].relative;
        if (best == NULL || relative->living + relative->is_alive > best->living + best->is_alive) {
            best = relative;
        }
    }
    if (best != NULL) {
        go_to(game, best);
    }
}

static void choose_ancestor(Game *game, const Hotspot *hotspot) {
    const Family *family = &game->active.family_tree->family;
    const Relative *chosen = &family->named_ancestor;
    for (int32_t i = 0; i < family->ancestor_count; i++) {
        chosen =
            family->ancestors[i].life.id == (BodyId)hotspot->index ? &family->ancestors[i] : chosen;
    }
    go_to(game, chosen);
}

static void choose_row(Game *game, const Hotspot *hotspot) {
    go_to(game, &game->active.family_tree->outline.rows[hotspot->index].relative);
}

static void scroll_rows(Game *game, int32_t notches) {
    game->active.family_tree->scroll -= ROWS_PER_NOTCH * notches;
}

static void scroll_list(Game *game, int32_t notches) {
    game->active.family_tree->list_scroll -= ROWS_PER_NOTCH * notches;
}

static void light_up(Game *game) {
    family_control_show_line(game);
    game->dialog = NULL;
    journal_event(game, "light");
}

static void take_lead(Game *game) {
    family_control_take_lead(game);
    game->dialog = NULL;
}

static bool press_key(Game *game, Keystroke key) {
    FamilyTree *tree = game->active.family_tree;
    const Action *own = action_named(game, "family_tree");
    const bool is_plain = !key.is_repeat && !key.has_control;
    if (key.code == SDLK_UP || key.code == SDLK_DOWN) {
        tree->scroll += key.code == SDLK_UP ? -1 : 1;
    } else if (key.code == SDLK_PAGEUP || key.code == SDLK_PAGEDOWN) {
        tree->scroll += key.code == SDLK_PAGEUP ? -tree->page : tree->page;
    } else if (key.code == SDLK_LEFT || key.code == SDLK_RIGHT) {
        (key.code == SDLK_LEFT ? go_up : go_down)(game);
    } else if (key.code == SDLK_TAB) {
        named_list_select_next(game);
    } else if (is_plain && key.code == SDLK_SPACE) {
        action_run(game, action_named(game, "pause"), (Trigger){0});
    } else if (is_plain && (keystroke_is_enter(key) || key.code == shortcut_key(own->keys[0]))) {
        action_run(game, own, (Trigger){0});
    } else {
        return false;
    }
    return true;
}

/* The eldest at the left. An ellipsis stands for generations that are left out. */
static void draw_ancestors(Game *game, SDL_Rect line) {
    const Family *family = &game->active.family_tree->family;
    const int32_t side = game_pixels(game, ANCESTOR);
    const int32_t arrow = game_pixels(game, ARROW);
    const int32_t button = game_pixels(game, 124);
    widget_put_words(game, &line, FAINT_INK, _("Ancestors"));
    if (family->ancestor_count == 0) {
        const char *unseen = family_is_from_abroad(game->frame, family)
                                 ? _("They lived in another world")
                                 : _("None is on record");
        widget_put_words(game, &line, INK,
                         family->self.life.generation == 0 ? _("It is the first of its line")
                                                           : unseen);
        return;
    }
    line.w -= button;
    dialog_button(game,
                  (SDL_Rect){line.x + line.w, rect_center(line).y - game_pixels(game, CHIP) / 2,
                             button, game_pixels(game, CHIP)},
                  go_up, N_("Up a generation"), false);
    const int32_t shown = int_min(family->ancestor_count, (line.w - side - arrow) / (side + arrow));
    if (shown > 0 && family->ancestors[shown - 1].life.generation > 0) {
        widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_LEFT}, line, "…");
        line.x += arrow + game_pixels(game, 2);
        line.w -= arrow + game_pixels(game, 2);
    }
    for (int32_t i = shown - 1; i >= 0; i--) {
        const Relative *ancestor = &family->ancestors[i];
        const Life *next = i > 0 ? &family->ancestors[i - 1].life : &family->self.life;
        widget_relative(
            game, (Hotspot){{line.x, line.y, side, side}, choose_ancestor, .name = "ancestor"},
            ancestor);
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_CENTER},
                    (SDL_Rect){line.x + side, line.y, arrow, line.h},
                    next->parent == ancestor->life.id ? "›" : "…");
        line.x += side + arrow;
        line.w -= side + arrow;
    }
    widget_round_rect(game, (SDL_Rect){line.x, line.y, side, side}, 6, SELECTION);
    widget_portrait(game, &family->self,
                    rect_inset((SDL_Rect){line.x, line.y, side, side}, game_pixels(game, 2)));
    line.x += side + arrow;
    line.w -= side + arrow;
    const Life *named = &family->named_ancestor.life;
    const Message descent = phrase_descent(game->frame, &family->self.life, named);
    if (named->id != NOBODY && text_width(game->text, STYLE_SMALL, descent.text) < line.w) {
        widget_link(game, (Hotspot){line, choose_ancestor, (int32_t)named->id, .name = "named"},
                    descent.text);
    } else if (text_width(game->text, STYLE_SMALL, _("Click one to go back to it")) < line.w) {
        widget_put_words(game, &line, FAINT_INK, _("Click one to go back to it"));
    }
}

/* Takes its place from the top of the area. */
static void draw_lead(Game *game, SDL_Rect *area, const Lead *lead) {
    const int32_t gap = game_pixels(game, 6);
    const FamilySummary words = {1, {phrase_lead(lead)}};
    const char *label = phrase_lead_button(lead);
    rect_take_top(area, widget_summary(game, *area, &words, INK) + gap);
    SDL_Rect button = rect_take_top(area, game_pixels(game, CHIP));
    button.w = int_min(button.w, text_width(game->text, STYLE_STRONG, label) + 4 * gap);
    widget_button(game, (Hotspot){button, .click = take_lead, .name = "lead"}, label, true);
    rect_take_top(area, 2 * gap);
}

static void draw_family(Game *game, SDL_Rect area) {
    FamilyTree *tree = game->active.family_tree;
    const int32_t gap = game_pixels(game, 6);
    draw_ancestors(game, rect_take_top(&area, game_pixels(game, ANCESTOR)));
    rect_take_top(&area, gap);

    SDL_Rect heading = rect_take_top(&area, game_pixels(game, CHIP));
    if (tree->family.self.living > 0) {
        const int32_t button = game_pixels(game, 124);
        heading.w -= button;
        dialog_button(game, (SDL_Rect){heading.x + heading.w, heading.y, button, heading.h},
                      light_up, N_("Light them up"), true);
    }
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, heading,
                phrase_living(game->frame, &tree->family).text);
    rect_take_top(&area, gap);

    if (game_lead(game) != NULL && lead_is_from_dead_end(game_lead(game))) {
        draw_lead(game, &area, game_lead(game));
    }

    /* At the foot, so that the rows stay under the pointer as it changes. */
    SDL_Rect foot = {area.x, 0, area.w, area.h / 3};
    foot.h = widget_summary(game, foot, &tree->summary, 0);
    foot.y = area.y + area.h - foot.h;
    widget_summary(game, foot, &tree->summary, INK);
    area.h -= foot.h > 0 ? foot.h + gap : 0;
    tree->page = family_rows_draw(
        game, &tree->outline, (Hotspot){area, choose_row, .scroll = scroll_rows}, &tree->scroll);
}

static Message title_of(const Game *game) {
    const Life *life = &game->active.family_tree->family.self.life;
    if (life->id == NOBODY) {
        return message_format(_("Families"));
    }
    const char *name = names_text(&game->frame->names, life->id);
    const Species *species = &game->frame->species.items[life->species];
    /* Translators: %s is such as "Pip the Beetle", and in the second only a species. */
    return message_format(name[0] != '\0' ? _("The family of %s") : _("The family of one %s"),
                          phrase_full_name(name, species).text);
}

static bool is_plant_selected(const Game *game) {
    return selection_species(game) != NULL && selection_species(game)->diet == DIET_PLANT;
}

static void draw(Game *game) {
    FamilyTree *tree = game->active.family_tree;
    const double scale = game->window.scale;
    const Point size = {int_min(WIDEST, (int32_t)(game->window.pixels.x / scale) - 2 * MARGIN),
                        int_min(TALLEST, (int32_t)(game->window.pixels.y / scale) - 2 * MARGIN)};
    const int32_t list = size.x / 5;
    const int32_t width = size.x - 2 * EDGE - list - MARGIN;
    const int32_t height = size.y - TITLE - EDGE;
    seek_line(game);
    const bool is_another = refresh(game, family_rows_most_depth(width));
    const Point corner = widget_dialog(game, size, title_of(game).text, widget_close_dialog);

    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, EDGE + 4, TITLE, list - 4, ANCESTOR), _("Named animals"));
    named_list_draw(
        game,
        (Hotspot){widget_rect(game, corner, EDGE, TITLE + ANCESTOR, list, height - ANCESTOR),
                  .scroll = scroll_list},
        &tree->list_scroll, is_another);

    const SDL_Rect area = widget_rect(game, corner, size.x - EDGE - width, TITLE, width, height);
    if (tree->family.self.life.id != NOBODY) {
        draw_family(game, area);
    } else if (game->frame->selected == game->active.selected) {
        widget_round_rect(game, area, 8, WELL);
        widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_CENTER}, area,
                    game->active.selected == NOBODY || is_plant_selected(game)
                        ? _("Select an animal to see its family")
                        : phrase_no_record(game->frame));
    }
}

const Dialog FAMILY_TREE_DIALOG = {"family_tree", draw, .press_key = press_key};
