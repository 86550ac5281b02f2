#include "ui/watch/subtitles.h"

#include "base/utf8.h"
#include "ui/kit/widgets.h"

#include <string.h>

enum { MOST_LINES = 3 };
enum { EDGE = 44 };         /* points, which clear the small window's button */
enum { CAPTION_RISE = 20 }; /* a caption stands one part in so many above the foot */

static const double BACKING = 0.78; /* its opacity */

typedef struct {
    TextStyle style;
    int32_t pitch;  /* points */
    int32_t widest; /* pixels */
    char lines[MOST_LINES][NOTICE_SIZE];
    int32_t count;
    SDL_Rect box;
} Subtitle;

/* Breaks the text into lines, and centers their box across the window. */
static void lay_out(Game *game, Subtitle *subtitle, const char *text) {
    const int32_t padding = game_pixels(game, PADDING);
    const int32_t room = subtitle->widest - 2 * padding;
    int32_t width = 0;
    while (*text != '\0' && subtitle->count < MOST_LINES) {
        char *line = subtitle->lines[subtitle->count++];
        const size_t size = subtitle->count < MOST_LINES
                                ? text_fit(game->text, subtitle->style, text, room)
                                : strlen(text);
        utf8_copy(line, SDL_min(size + 1, NOTICE_SIZE), text);
        width = int_clamp(text_width(game->text, subtitle->style, line), width, room);
        text += size + strspn(text + size, " ");
    }
    subtitle->box.w = width + 2 * padding;
    subtitle->box.h = subtitle->count * game_pixels(game, subtitle->pitch) + padding;
    subtitle->box.x = (game->window.pixels.x - subtitle->box.w) / 2;
}

static void draw(Game *game, const Subtitle *subtitle, Color backing, double opacity) {
    const int32_t padding = game_pixels(game, PADDING);
    const SDL_Rect box = subtitle->box;
    SDL_Rect line = {box.x + padding, box.y + padding / 2, box.w - 2 * padding,
                     game_pixels(game, subtitle->pitch)};
    widget_round_rect(game, box, CORNER, color_with_alpha(backing, BACKING * opacity));
    for (int32_t i = 0; i < subtitle->count; i++, line.y += line.h) {
        widget_text(game, (Pen){subtitle->style, color_with_alpha(INK, opacity), ALIGN_CENTER},
                    line, subtitle->lines[i]);
    }
}

void subtitles_draw_caption(Game *game, const char *text, double opacity) {
    const int32_t widest = game->window.pixels.x - 2 * game_pixels(game, MARGIN);
    const bool is_large = !game->window.is_mini && text_width(game->text, STYLE_TITLE, text) <
                                                       widest - 2 * game_pixels(game, PADDING);
    Subtitle subtitle = {is_large ? STYLE_TITLE : STYLE_BODY, is_large ? 28 : LINE,
                         .widest = widest};
    lay_out(game, &subtitle, text);
    subtitle.box.y = game->window.pixels.y - subtitle.box.h - game->window.pixels.y / CAPTION_RISE;
    game->drawing = "caption";
    draw(game, &subtitle, WELL, opacity);
}

void subtitles_draw_notice(Game *game) {
    const bool has_notice = game->now < game->notice.until;
    const char *text = has_notice ? game->notice.text : game->failure.title;
    const bool is_warning = has_notice ? game->notice.is_refusal : text != NULL;
    if (text == NULL && !game->pace.paused) {
        return;
    }
    Subtitle subtitle = {STYLE_SMALL, LINE - 2,
                         .widest = game->window.pixels.x - 2 * game_pixels(game, EDGE)};
    lay_out(game, &subtitle, text != NULL ? text : _("Paused"));
    subtitle.box.y = game_pixels(game, MARGIN);
    game->drawing = "hint";
    draw(game, &subtitle, is_warning ? WARNING : WELL, 1);
}
