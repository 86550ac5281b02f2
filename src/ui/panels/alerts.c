/* A card for a failed save, each species file that is broken, and each place where a brain fails.
 * A foreign brain gets none, since it is not the player's to mend. */
#include "base/hash.h"
#include "base/utf8.h"
#include "ui/control/selection.h"
#include "ui/kit/lines.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/panels/panels.h"

#include <string.h>

enum { WIDEST = 460, ROW = 17, TOP = 28, FOOT = 8, GAP = 6, LEFT = 34 }; /* points */
enum { MOST_CARDS = 3, MOST_ROWS = 4, MOST_LEVELS = 4 /* of a traceback */ };

static const Color CARD = 0xff38201b;

typedef struct {
    Message title;
    const char *message;
    size_t folder_length;  /* of the path that the message starts with */
    const char *traceback; /* or NULL */
    Hotspot press, dismiss;
} Card;

typedef struct {
    Box room; /* what is left of it */
    int32_t shown, hidden;
} Stack;

/* A low window shows few levels, or none. The Mind page has them all. */
static void add_traceback(Lines *lines, const char *traceback, int32_t most) {
    const int32_t end = lines->count + most;
    while (traceback[0] != '\0' && lines->count < end) {
        const size_t size = strcspn(traceback, "\n");
        const char *rest = traceback + size + (traceback[size] == '\n');
        const bool is_cut = lines->count + 1 == end && rest[0] != '\0' && most > 1;
        lines->items[lines->count++] = is_cut ? (Line){"…", strlen("…"), .color = FAINT_INK}
                                              : (Line){traceback, size, .color = FAINT_INK};
        traceback = rest;
    }
}

static void draw_card(Game *game, Stack *stack, Card card) {
    const double width = SDL_min(WIDEST, rect_of(stack->room).w / game->window.scale);
    const Point corner = stack->room.min;
    const char *brief = card.message + card.folder_length;
    SDL_Rect line = widget_rect(game, corner, LEFT, TOP, width - LEFT - PADDING, ROW);
    Lines lines = {0};
    if (stack->shown < MOST_CARDS) {
        lines_add(&lines, game->text, (Line){brief, .color = INK}, line.w, MOST_ROWS);
    }
    if (lines.count > 0 && card.traceback != NULL) {
        const int32_t rows =
            (int32_t)(rect_of(stack->room).h / game->window.scale - TOP - FOOT) / ROW;
        add_traceback(&lines, card.traceback, SDL_min(rows / 2 - lines.count, MOST_LEVELS));
    }
    const SDL_Rect panel = widget_rect(game, corner, 0, 0, width, TOP + lines.count * ROW + FOOT);
    if (lines.count == 0 || (stack->shown > 0 && panel.h > rect_of(stack->room).h)) {
        stack->hidden++;
        return;
    }
    widget_round_rect(game, panel, CORNER, CARD);
    card.press.rect = panel;
    card.press.name = "card";
    card.dismiss.name = "close";
    if (widget_hotspot(game, card.press)) {
        const char *hint = _("Click to inspect the last animal that failed here");
        game->tooltip = (Tooltip){card.message, card.press.press != NULL ? hint : NULL, NULL, panel,
                                  .side = {0, 1}};
    }
    sprites_draw_symbol(&game->view->sprites, SYMBOL_ALARM,
                        rect_center(widget_rect(game, corner, 6, 6, 24, 24)), game_pixels(game, 18),
                        ALARM_INK);
    widget_text(game, (Pen){STYLE_STRONG, ALARM_INK, ALIGN_LEFT},
                widget_rect(game, corner, LEFT, 8, width - LEFT - 32, LINE), card.title.text);
    for (int32_t i = 0; i < lines.count; i++, line.y += line.h) {
        lines_draw_one(&lines.items[i], game, line);
    }
    card.dismiss.rect = widget_rect(game, corner, width - 30, 5, 24, 24);
    widget_symbol_button(game, card.dismiss, SYMBOL_CROSS);
    stack->room.min.y += panel.h + game_pixels(game, GAP);
    stack->shown++;
}

/* Of the folder of a file, whose path may be followed by a line. */
static size_t folder_length(const char *path, size_t length) {
    Path place;
    utf8_copy(place.text, SDL_min(length + 1, sizeof place.text), path);
    return (size_t)(path_name(place.text) - place.text);
}

static void dismiss_file(Game *game, const Hotspot *hotspot) {
    SpeciesRegistry *registry = &game->active.registry;
    if (hotspot->index < registry->broken.count) {
        ARRAY_REMOVE(&registry->broken, hotspot->index);
        journal_event(game, "dismiss");
    }
}

static Card file_card(const BrokenFile *broken, int32_t index) {
    const char *message = broken->error.message;
    const char *title = broken->kept[0] != '\0' ? _("%s keeps its last good version")
                                                : _("This species file cannot be used");
    const size_t folder = folder_length(broken->file.text, sizeof(Path));
    return (Card){message_format(title, broken->kept), message,
                  strncmp(message, broken->file.text, folder) == 0 ? folder : 0,
                  .dismiss = {.press = dismiss_file, .index = index}};
}

static uint64_t fault_key(const FaultReport *fault) {
    return hash_text(hash_add((uint64_t)fault->species, (uint64_t)fault->first_tick),
                     fault->text.message);
}

static bool is_dismissed(const ActiveWorld *active, const FaultReport *fault) {
    for (int32_t i = 0; i < active->dismissed_faults.count; i++) {
        if (active->dismissed_faults.items[i] == fault_key(fault)) {
            return true;
        }
    }
    return false;
}

static void dismiss_fault(Game *game, const Hotspot *hotspot) {
    ARRAY_PUSH(&game->active.dismissed_faults,
               fault_key(&game->frame->faults.items[hotspot->index]));
    journal_event(game, "dismiss");
}

static void inspect_fault(Game *game, const Hotspot *hotspot) {
    selection_set(game, game->frame->faults.items[hotspot->index].body);
    game->active.follows = true;
    game->active.is_watching = false;
    game->active.shows_mind = true;
    journal_event(game, "select");
}

static Card fault_card(const Frame *frame, int32_t index) {
    const FaultReport *fault = &frame->faults.items[index];
    /* Translators: a number, and the name of a species. */
    const char *title = PLURAL("%s turn lost by %s", "%s turns lost by %s", fault->count);
    const char *species = frame->species.items[fault->species].name;
    return (Card){message_format(title, number_text(fault->count).text, species),
                  fault->text.message,
                  folder_length(fault->text.message, (size_t)fault->place_length),
                  fault->traceback.text,
                  .press = {.press = inspect_fault, .index = index},
                  .dismiss = {.press = dismiss_fault, .index = index}};
}

static void dismiss_failure(Game *game) {
    game->failure.title = NULL;
}

/* The latest broken file comes first, being the one that the player is at work on. */
void alerts_draw(Game *game, Box *room) {
    const SpeciesRegistry *registry = &game->active.registry;
    Stack stack = {.room = *room};
    stack.room.max.y = box_center(*room).y; /* most of the world stays in sight */
    if (game->failure.title != NULL) {
        const Card card = {message_format("%s", game->failure.title), game->failure.error.message,
                           .dismiss.click = dismiss_failure};
        draw_card(game, &stack, card);
    }
    for (int32_t i = registry->broken.count - 1; i >= 0; i--) {
        draw_card(game, &stack, file_card(&registry->broken.items[i], i));
    }
    for (int32_t i = 0; !game_shows_leaderboard(game) && i < game->frame->faults.count; i++) {
        const FaultReport *fault = &game->frame->faults.items[i];
        if (!is_dismissed(&game->active, fault) &&
            frame_foreign_species(game->frame, fault->species) == NULL) {
            draw_card(game, &stack, fault_card(game->frame, i));
        }
    }
    if (stack.hidden > 0) {
        const Message more = message_format(PLURAL("and %s more", "and %s more", stack.hidden),
                                            number_text(stack.hidden).text);
        const SDL_Rect tag = widget_rect(game, stack.room.min, 0, 0, 104, 24);
        widget_round_rect(game, tag, CORNER, CARD);
        widget_text(game, (Pen){STYLE_SMALL, ALARM_INK, ALIGN_CENTER}, tag, more.text);
    }
}
