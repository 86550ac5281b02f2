/* The inspector's second page: where an animal's energy went, and its memory, log and orders. */
#include "sim/rules/anatomy.h"
#include "ui/kit/layout.h"
#include "ui/kit/lines.h"
#include "ui/kit/widgets.h"
#include "ui/model/lineage.h"
#include "ui/panels/panels.h"

#include <math.h>

/* All in points. */
enum {
    INNER = INSPECTOR_WIDTH - 2 * PADDING,
    ROW = 16,
    HEADING = 25,
    LEDGER = 3 * ROW + HEADING + 14,
};

static const Color RESULT_INK = 0xff8cc4f0;

static void draw_small(Game *game, SDL_Rect box, Color color, Align align, const char *text) {
    widget_text(game, (Pen){STYLE_SMALL, color, align}, box, text);
}

static void draw_heading(Game *game, Point corner, const char *title, const char *note) {
    const SDL_Rect row = widget_rect(game, corner, PADDING, HEADING - ROW - 2, INNER, ROW);
    paint_fill(game->window.renderer, widget_rect(game, corner, PADDING, 2, INNER, 1), HOVER);
    draw_small(game, row, ACCENT, ALIGN_LEFT, title);
    draw_small(game, row, FAINT_INK, ALIGN_RIGHT, note);
}

static void draw_energy(Game *game, Point corner, const Body *body) {
    const Message figures = message_format("%s / %s", number_text((int64_t)body->energy).text,
                                           number_text(body_store(body)).text);
    draw_heading(game, corner, _("Energy"), body_is_alive(body) ? figures.text : _("none left"));
    widget_bar(game, widget_rect(game, corner, PADDING, HEADING + 1, INNER, 8),
               body_is_alive(body) ? body->energy / body_store(body) : 0,
               body_is_fed(body) ? ACCENT : ALARM_INK);
}

static void draw_ledger(Game *game, Point corner, const Ledger *ledger) {
    enum { FIRST = ACCOUNT_EATING + 1, COLUMNS = 3, COLUMN = INNER / COLUMNS };
    double spent = 0;
    for (int32_t account = FIRST; account < ACCOUNT_COUNT; account++) {
        spent += ledger->totals[account];
    }
    /* Translators: amounts of energy. A list of what it was spent on follows. */
    const Message sums = message_format(_("In all it ate %s, and spent %s:"),
                                        number_text(llround(ledger->totals[ACCOUNT_EATING])).text,
                                        number_text(llround(spent)).text);
    draw_small(game, widget_rect(game, corner, PADDING, HEADING + 13, INNER, ROW), FAINT_INK,
               ALIGN_LEFT, sums.text);
    for (int32_t account = FIRST; account < ACCOUNT_COUNT; account++) {
        const double share = spent > 0 ? ledger->totals[account] / spent : 0;
        const Point at = {PADDING + (account - FIRST) % COLUMNS * COLUMN,
                          HEADING + 13 + ROW + (account - FIRST) / COLUMNS * ROW};
        /* Translators: as in "40% moving". */
        const Message item = message_format(_("%.0f%% %s"), 100 * share, _(ACCOUNT_NAMES[account]));
        draw_small(game, widget_rect(game, corner, at.x, at.y, COLUMN + PADDING, ROW),
                   share > 0 ? INK : FAINT_INK, ALIGN_LEFT, item.text);
    }
}

/* The three lists, and the words that their lines point to. */
typedef struct {
    Game *game;
    const BrainReport *brain_report;
    int32_t gutter; /* pixels, for the ticks */
    int32_t rows;   /* that the lists share */
    Lines lists[MIND_LIST_COUNT];
    Message orders[BRAIN_LOG_RING];
    Message omissions[BRAIN_LOG_RING];
} Page;

/* Only as far as could be seen, and a line more to show that it goes on. */
static void add(Page *page, MindList list, Line paragraph) {
    const int32_t gutter = list == MIND_MEMORY ? 0 : page->gutter;
    lines_add(&page->lists[list], page->game->text, paragraph,
              game_pixels(page->game, INNER) - gutter,
              page->game->active.inspected.scrolls[list] + page->rows + 2);
}

/* The latest turn comes first, but each turn reads downwards. Returns the number of the entry that
 * stands in place `rank`. */
static int64_t entry_at(const int64_t ticks[BRAIN_LOG_RING], int64_t count, int32_t rank) {
    const int64_t entry = count - 1 - rank;
    const int64_t tick = ticks[entry % BRAIN_LOG_RING];
    int64_t first = entry;
    int64_t last = entry;
    while (first > SDL_max(0, count - BRAIN_LOG_RING) &&
           ticks[(first - 1) % BRAIN_LOG_RING] == tick) {
        first--;
    }
    while (last + 1 < count && ticks[(last + 1) % BRAIN_LOG_RING] == tick) {
        last++;
    }
    return first + last - entry;
}

static void list_log(Page *page) {
    const BrainLog *brain_log = &page->brain_report->brain_log;
    int64_t ticks[BRAIN_LOG_RING];
    for (int32_t i = 0; i < BRAIN_LOG_RING; i++) {
        ticks[i] = brain_log->lines[i].tick;
    }
    int64_t shown_tick = -1;
    for (int32_t rank = 0; rank < SDL_min(brain_log->line_count, BRAIN_LOG_RING); rank++) {
        const int64_t entry = entry_at(ticks, brain_log->line_count, rank);
        const BrainLogLine *line = &brain_log->lines[entry % BRAIN_LOG_RING];
        const Color ink = line->is_fault ? ALARM_INK : INK;
        if (rank == brain_log->line_count - brain_log->old_line_count) {
            add(page, MIND_LOG, (Line){_("— reloaded —"), .color = ACCENT});
        }
        add(page, MIND_LOG,
            (Line){line->text, 0, entry < brain_log->old_line_count ? FAINT_INK : ink,
                   line->tick != shown_tick, line->tick});
        shown_tick = line->tick;
        if (line->dropped > 0) {
            page->omissions[rank] =
                message_format(PLURAL("and %s more", "and %s more", line->dropped),
                               number_text(line->dropped).text);
            add(page, MIND_LOG, (Line){page->omissions[rank].text, .color = FAINT_INK});
        }
    }
}

static void list_orders(Page *page) {
    const BrainLog *brain_log = &page->brain_report->brain_log;
    int64_t ticks[BRAIN_LOG_RING];
    for (int32_t i = 0; i < BRAIN_LOG_RING; i++) {
        ticks[i] = brain_log->orders[i].tick;
    }
    int64_t shown_tick = -1;
    for (int32_t rank = 0; rank < SDL_min(brain_log->order_count, BRAIN_LOG_RING); rank++) {
        const BrainLogOrder *order =
            &brain_log->orders[entry_at(ticks, brain_log->order_count, rank) % BRAIN_LOG_RING];
        const bool failed = order->refusal != ACCEPTED || order->is_void;
        const Color ink = order->result != RESULT_NONE ? RESULT_INK : INK;
        page->orders[rank] = brain_log_phrase(order, page->game->frame->species.items);
        add(page, MIND_ORDERS,
            (Line){page->orders[rank].text, 0, failed ? ALARM_INK : ink, order->tick != shown_tick,
                   order->tick});
        shown_tick = order->tick;
    }
}

/* A row at a time, to each list that has more to show. */
static void share_rows(const Page *page, int32_t rows[MIND_LIST_COUNT]) {
    int32_t left = page->rows;
    for (int32_t row = 0; row < page->rows; row++) {
        for (int32_t list = MIND_LIST_COUNT - 1; list >= 0 && left > 0; list--) {
            const bool has_more = row < page->lists[list].count;
            rows[list] += has_more;
            left -= has_more;
        }
    }
}

static void scroll(Game *game, int32_t notches) {
    int32_t *first = &game->active.inspected.scrolls[hotspot_under_pointer(game)->index];
    *first = int_max(0, *first - notches);
}

static void draw_list(const Page *page, Point corner, MindList list, int32_t rows) {
    static const char *const TITLES[] = {N_("Memory"), N_("Log"), N_("Orders and results")};
    static const char *const BLANKS[] = {N_("empty"), N_("no lines"), N_("none while selected")};
    Game *game = page->game;
    const Lines *lines = &page->lists[list];
    int32_t *first = &game->active.inspected.scrolls[list];
    *first = int_min(*first, lines->count - rows);
    const char *note = rows < lines->count ? _("scroll for more") : "";
    const bool is_dead = game->active.inspected.body.state != BODY_ALIVE;
    const char *gone = lineage_has_left(&game->active.inspected.lineage) ? _("taken along")
                                                                         : _("gone with its life");
    const char *blank = list == MIND_MEMORY && is_dead ? gone : _(BLANKS[list]);
    draw_heading(game, corner, _(TITLES[list]), lines->count == 0 ? blank : note);
    widget_hotspot(game,
                   (Hotspot){widget_rect(game, corner, 0, 0, INSPECTOR_WIDTH, HEADING + rows * ROW),
                             .index = (int32_t)list, .scroll = scroll});
    for (int32_t i = 0; i < rows; i++) {
        const Line *line = &lines->items[*first + i];
        SDL_Rect box = widget_rect(game, corner, PADDING, HEADING + i * ROW, INNER, ROW);
        if (line->has_tick) {
            draw_small(game, box, FAINT_INK, ALIGN_LEFT, number_text(line->tick).text);
        }
        box.x += list == MIND_MEMORY ? 0 : page->gutter;
        box.w -= list == MIND_MEMORY ? 0 : page->gutter;
        lines_draw_one(line, game, box);
    }
}

/* The room that the tick's digits take at their widest, so that the lines hold still. */
static int32_t gutter_width(Game *game) {
    Number widest = number_text(SDL_max(game->frame->tick, 10));
    for (char *digit = widest.text; *digit != '\0'; digit++) {
        *digit = *digit == ',' ? ',' : '0';
    }
    return text_width(game->text, STYLE_SMALL, widest.text) + game_pixels(game, 8);
}

void mind_page_draw(Game *game, Point corner, int32_t height) {
    Page page = {game, &game->active.inspected.brain_report, gutter_width(game),
                 .rows = (height - LEDGER - MIND_LIST_COUNT * HEADING) / ROW};
    add(&page, MIND_MEMORY, (Line){page.brain_report->memory, .color = INK});
    list_log(&page);
    list_orders(&page);
    int32_t rows[MIND_LIST_COUNT] = {0};
    share_rows(&page, rows);

    draw_energy(game, corner, &game->active.inspected.body);
    draw_ledger(game, corner, &page.brain_report->ledger);
    corner.y += game_pixels(game, LEDGER);
    for (MindList list = 0; list < MIND_LIST_COUNT; list++) {
        draw_list(&page, corner, list, rows[list]);
        corner.y += game_pixels(game, HEADING + rows[list] * ROW);
    }
}
