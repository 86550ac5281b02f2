#include "app/jobs/ranking_page.h"

#include "app/jobs/contest_command.h"
#include "app/jobs/ranking.h"
#include "view/creatures.h"
#include "view/picture.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PORTRAIT_SIDE = 112, BODY_SIZE = 84 }; /* pixels, shown at half that for sharp screens */
enum { CURVE_STEP = 4, CURVE_HEIGHT = 56, MOST_FAINT_CURVES = 12 };

static const char STYLE[] = VERBATIM(
    ":root{color-scheme:light dark;--page:#f3f1e7;--card:#fffefa;--ink:#20291c;--dim:#626d5a;"
    "--line:#e2e0d2;--leaf:#3d7d36;--bad:#a5391f}\n"
    "@media screen and (prefers-color-scheme:dark){:root{--page:#141a13;--card:#1d251b;"
    "--ink:#e8eddf;--dim:#9dab93;--line:#303b2d;--leaf:#8fd077;--bad:#ff9c80}}\n"
    "body{margin:0 auto;max-width:62rem;padding:2rem 1rem;background:var(--page);color:var(--ink);"
    "font:16px/1.45 system-ui,sans-serif}\n"
    "h1{margin:0 0 .4rem;font-size:2.1rem}h2{margin:2.2rem 0 .6rem;font-size:1.3rem}\n"
    "p{margin:.3rem 0;color:var(--dim)}\n"
    ".card{background:var(--card);border:1px solid "
    "var(--line);border-radius:12px;overflow-x:auto}\n"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th{color:var(--dim);font-size:.8rem;font-weight:600;white-space:nowrap}\n"
    "th,td{padding:.5rem .7rem;text-align:right}td{border-top:1px solid var(--line)}\n"
    "thead+tbody td{white-space:nowrap}.bare tr:first-child td{border:0}tr{break-inside:avoid}\n"
    ".card "
    ".who{width:100%;min-width:10rem;text-align:left;white-space:normal;overflow-wrap:anywhere}\n"
    ".curve{text-align:left}.who b{font-size:1.1rem}\n"
    "small{display:block;color:var(--dim);font-size:.8rem}.fault{color:var(--bad)}\n"
    ".rank,.score{font-size:1.35rem;font-weight:700}.score small{font-weight:400}\n"
    ".rank{color:var(--dim)}.first .rank,.first .score{color:var(--leaf)}\n"
    "img{display:block;width:56px;height:56px;border-radius:50%}\n"
    "svg{display:block;border-bottom:1px solid var(--line);overflow:visible}\n"
    "polyline,polygon{fill:none;stroke:var(--leaf);stroke-linejoin:round}\n"
    ".seed{opacity:.25}.mean{stroke-width:2}polygon{fill:var(--leaf);stroke:none;opacity:.14}\n"
    "code{display:block;padding:.7rem;font-size:.85rem;overflow-wrap:anywhere;user-select:all}\n");

typedef struct {
    const Contest *contest;
    const Standing *standings;
    FILE *file;
    Offscreen offscreen;
} Page;

static void write_text(FILE *file, const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        if (strchr("<>&\"'", *at) != NULL) {
            fprintf(file, "&#%d;", *at);
        } else {
            fputc(*at, file);
        }
    }
}

/* `opening` and `closing` are markup. */
static void write_between(FILE *file, const char *opening, const char *text, const char *closing) {
    fputs(opening, file);
    write_text(file, text);
    fputs(closing, file);
}

static void write_base64(FILE *file, const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++) {
            group = group << 8 | (i < size ? bytes[i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            fputc(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=', file);
        }
    }
}

static void write_portrait(Page *page, const Species *species) {
    const Offscreen *offscreen = &page->offscreen;
    SDL_SetRenderDrawColor(offscreen->renderer, 0xa9, 0xbf, 0x86, SDL_ALPHA_OPAQUE); /* pale moss */
    SDL_RenderClear(offscreen->renderer);
    creature_draw_portrait(&offscreen->view->sprites, species,
                           (Point){PORTRAIT_SIDE / 2, PORTRAIT_SIDE / 2}, BODY_SIZE, 1);
    SDL_RenderFlush(offscreen->renderer);
    view_end_frame(offscreen->view);
    Bytes png = {0};
    if (picture_to_png(offscreen->image, &png)) {
        fputs(VERBATIM("<img alt=\"\" src=\"data:image/png;base64,"), page->file);
        write_base64(page->file, bytes_data(&png), png.size);
        fputs("\">", page->file);
    }
    bytes_clear(&png);
}

/* The mean of so many matches. `top` is the number alive at the top of the chart. */
static void write_points(FILE *file, const Match *matches, int32_t count, int32_t top) {
    for (int32_t step = 0; step <= CURVE_STEPS; step++) {
        int64_t sum = 0;
        for (int32_t i = 0; i < count; i++) {
            sum += matches[i].curve[step];
        }
        fprintf(file, "%d,%.1f ", step * CURVE_STEP,
                CURVE_HEIGHT * (1 - (double)sum / count / top));
    }
    fputs("\"/>", file);
}

static void write_curve(const Page *page, const Standing *standing, int32_t top) {
    FILE *file = page->file;
    const int32_t seeds = page->contest->seeds;
    fprintf(file, VERBATIM("<svg width=\"%d\" height=\"%d\" role=\"img\">"),
            CURVE_STEPS * CURVE_STEP, CURVE_HEIGHT);
    write_between(file, "<title>", _("The number alive, from the first tick to the last"),
                  "</title>");
    fprintf(file, VERBATIM("<polygon points=\"%d,%d 0,%d "), CURVE_STEPS * CURVE_STEP, CURVE_HEIGHT,
            CURVE_HEIGHT);
    write_points(file, standing->matches, seeds, top);
    for (int32_t i = 0; seeds > 1 && i < int_min(seeds, MOST_FAINT_CURVES); i++) {
        fputs(VERBATIM("<polyline class=\"seed\" points=\""), file);
        write_points(file, &standing->matches[i], 1, top);
    }
    fputs(VERBATIM("<polyline class=\"mean\" points=\""), file);
    write_points(file, standing->matches, seeds, top);
    fputs("</svg>", file);
}

/* A name in a script that runs from the right must not take its neighbors along. */
static void write_who(FILE *file, const Standing *standing) {
    const Contender *entry = standing->entry;
    const char *name =
        entry->species.name[0] != '\0' ? entry->species.name : path_name(entry->file);
    write_between(file, VERBATIM("<td class=\"who\"><b><bdi>"), name, "</bdi></b> ");
    write_between(file, "<bdi>", entry->species.author, "</bdi>");
    write_between(file, "<small>", entry->file, "</small>");
    if (standing->trouble[0] != '\0') {
        write_between(file, VERBATIM("<small class=\"fault\">"), standing->trouble, "</small>");
    }
    if (standing->lost_turns > 0) {
        const Message losses =
            message_format(_("Turns lost: %" PRId64 ". Died of faults: %" PRId64 "."),
                           standing->lost_turns, standing->died_of_faults);
        write_between(file, VERBATIM("<small class=\"fault\">"), losses.text, "</small>");
    }
    fputs("</td>", file);
}

static void write_row(Page *page, const Standing *standing, int32_t top) {
    FILE *file = page->file;
    fprintf(file, VERBATIM("<tr%s><td class=\"rank\">%d</td><td>"),
            standing->rank == 1 ? " class=\"first\"" : "", standing->rank);
    write_portrait(page, &standing->entry->species);
    fputs("</td>", file);
    write_who(file, standing);
    fprintf(file, VERBATIM("<td class=\"score\">%.1f"), standing->score);
    if (!isnan(standing->margin)) {
        fprintf(file, "<small>± %.1f</small>", standing->margin);
    }
    fputs("</td><td>", file);
    write_curve(page, standing, top);
    fprintf(file, "</td><td>%d/%d</td><td>%" PRId64 "</td></tr>\n", standing->survived,
            page->contest->seeds, standing->born);
}

/* The most that any of a league's curves reach, so that all share a scale. 0 if it is empty. */
static int32_t top_of(const Page *page, Diet diet) {
    int32_t top = 0;
    for (int32_t i = 0; i < page->contest->entries.count; i++) {
        const Standing *standing = &page->standings[i];
        for (int32_t round = 0;
             standing_is_in_league(standing, diet) && round < page->contest->seeds; round++) {
            for (int32_t step = 0; step <= CURVE_STEPS; step++) {
                top = int_max(top, int_max(1, standing->matches[round].curve[step]));
            }
        }
    }
    return top;
}

static void write_league(Page *page, Diet diet) {
    static const char *const TITLES[DIET_COUNT] = {N_("Plants"), N_("Herbivores"),
                                                   N_("Carnivores")};
    FILE *file = page->file;
    const int32_t top = top_of(page, diet);
    if (top == 0) {
        return;
    }
    write_between(file, "<h2>", _(TITLES[diet]), VERBATIM("</h2>\n<div class=\"card\"><table>\n"));
    write_between(file, "<thead><tr><th>", _("Rank"), "</th><th></th>");
    write_between(file, VERBATIM("<th class=\"who\">"), _("Species and author"), "</th>");
    write_between(file, "<th>", _("Score"), "</th>");
    write_between(file, VERBATIM("<th class=\"curve\">"),
                  message_format(_("Alive over time, from 0 to %d"), top).text, "</th>");
    write_between(file, "<th>", _("Survived"), "</th>");
    write_between(file, "<th>", _("Born"), "</th></tr></thead><tbody>\n");
    for (int32_t i = 0; i < page->contest->entries.count; i++) {
        if (standing_is_in_league(&page->standings[i], diet)) {
            write_row(page, &page->standings[i], top);
        }
    }
    fputs("</tbody></table></div>\n", file);
}

static void write_broken(const Page *page) {
    const int32_t players = contest_player_count(page->contest);
    if (players == page->contest->entries.count) {
        return;
    }
    write_between(page->file, "<h2>", _("Could not play"),
                  VERBATIM("</h2>\n<div class=\"card\"><table class=\"bare\">\n"));
    for (int32_t i = players; i < page->contest->entries.count; i++) {
        fputs("<tr>", page->file);
        write_who(page->file, &page->standings[i]);
        fputs("</tr>\n", page->file);
    }
    fputs("</table></div>\n", page->file);
}

static void write_final(const Page *page) {
    char *final = ranking_final(page->contest, page->standings);
    if (final != NULL) {
        write_between(page->file, "<h2>", _("The final"), "</h2>\n");
        write_between(page->file, "<p>",
                      _("This command puts the best entries together on the screen."), "</p>\n");
        write_between(page->file, VERBATIM("<code class=\"card\">" COMMAND_PROGRAM " "), final,
                      "</code>\n");
    }
    free(final);
}

static void write_page(Page *page) {
    FILE *file = page->file;
    fputs(RANKING_PAGE_START, file);
    fputs(VERBATIM("<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"),
          file);
    write_between(file, "<title>", _("Terrarium arena"), "</title>\n");
    fprintf(file, "<style>\n%s</style>\n</head>\n<body>\n", STYLE);
    write_between(file, "<h1>", _("Terrarium arena"), "</h1>\n");
    write_between(file, "<p>", ranking_describe(page->contest).text, "</p>\n");
    write_between(file, "<p>", ranking_explain_score(), " ");
    write_between(
        file, "",
        _("A bold curve is the mean over the seeds, and the faint ones are single matches."),
        "</p>\n");
    for (int32_t diet = DIET_CARNIVORE; diet >= 0; diet--) {
        write_league(page, (Diet)diet);
    }
    write_broken(page);
    write_final(page);
    fputs("</body>\n</html>\n", file);
}

bool ranking_page_write(const Contest *contest, const char *assets, FILE *file, Error *error) {
    Standing *standings = ranking_create(contest);
    Page page = {.contest = contest, .standings = standings, .file = file};
    const bool ok =
        offscreen_open(&page.offscreen, (Point){PORTRAIT_SIDE, PORTRAIT_SIDE}, assets, error);
    if (ok) {
        write_page(&page);
    }
    offscreen_close(&page.offscreen);
    free(standings);
    return ok;
}
