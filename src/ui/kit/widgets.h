/* The look that all panels share, and the pieces that they are made of. */
#ifndef UI_KIT_WIDGETS_H
#define UI_KIT_WIDGETS_H

#include "ui/model/action.h"

enum {
    MARGIN = 10,
    PADDING = 12,
    LINE = 18,
    CORNER = 10,
    BUTTON = 32,
    KEY_HEIGHT = 16
}; /* points */

static const Color PANEL = 0xff1a221b;
static const Color TOOLTIP = 0xff2a342a;
static const Color WELL = 0xff0e140f;
static const Color SELECTION = 0x50f0cd6a;
static const Color HOVER = 0x1effffff;
static const Color INK = 0xfff1f0e4;
static const Color FAINT_INK = 0xffa3b09b;
static const Color ALARM_INK = 0xffffa898;
static const Color ACCENT = 0xfff0cd6a;
static const Color PAST_INK = 0xff8cc4f4;
static const Color ON_ACCENT = 0xff20241a;
static const Color WARNING = 0xffa8362a;

/* A rectangle given in points from a corner given in screen pixels. */
SDL_Rect widget_rect(const Game *game, Point corner, double x, double y, double w, double h);

/* Each takes a strip off one side of a box, and returns the strip. */
static inline SDL_Rect rect_take_top(SDL_Rect *box, int32_t height) {
    const SDL_Rect strip = {box->x, box->y, box->w, height};
    box->y += height;
    box->h -= height;
    return strip;
}

static inline SDL_Rect rect_take_left(SDL_Rect *box, int32_t width) {
    box->x += width;
    box->w -= width;
    return (SDL_Rect){box->x - width, box->y, width, box->h};
}

static inline SDL_Rect rect_take_right(SDL_Rect *box, int32_t width) {
    box->w -= width;
    return (SDL_Rect){box->x + box->w, box->y, width, box->h};
}

/* As text_draw, with a line in the draw log. */
void widget_text(Game *game, Pen pen, SDL_Rect box, const char *line);

/* Small text at the left of the line, which is then what is left. */
void widget_put_words(Game *game, SDL_Rect *line, Color color, const char *words);

/* Clicks on it do not reach the world. */
void widget_panel(Game *game, SDL_Rect rect);

void widget_round_rect(Game *game, SDL_Rect rect, double radius, Color color);

/* Makes a part of the screen answer clicks. True if the pointer is over it. */
bool widget_hotspot(Game *game, Hotspot hotspot);

/* Each of these is true if the pointer is over it. A chip is one of several choices. A hotspot with
 * no name takes the label for one, so give a name wherever the label is translated. */
bool widget_button(Game *game, Hotspot hotspot, const char *label, bool is_main);
bool widget_chip(Game *game, Hotspot hotspot, const char *label, bool is_chosen);
bool widget_symbol_button(Game *game, Hotspot hotspot, Symbol symbol);
bool widget_row(Game *game, Hotspot hotspot, bool is_chosen); /* the caller draws what is on it */

/* Small text that answers clicks. The hotspot is narrowed to the text. */
bool widget_link(Game *game, Hotspot hotspot, const char *label);

/* These take the name of an action. */
Hotspot widget_action_hotspot(const Game *game, SDL_Rect rect, const char *action);

/* Sets the tooltip, with the key that the action has now. */
void widget_action_tooltip(Game *game, const char *action, SDL_Rect owner, Point side);

/* One whose action has no `is_on` is a main button. */
void widget_action_button(Game *game, SDL_Rect rect, const char *action, const char *label);

/* A thin bar across the middle of the box, filled to a share from 0 to 1. */
void widget_bar(Game *game, SDL_Rect box, double share, Color color);

/* A label, a figure and a bar beneath them, in a box two lines tall. */
void widget_progress(Game *game, SDL_Rect box, const char *label, const char *figure, double share,
                     Color color);

/* At the right edge of a list that has more rows than it shows: which part of them that is. */
void widget_scroll_mark(Game *game, SDL_Rect list, int32_t first, int32_t shown, int32_t count);

/* The same down the middle of a track, which can be dragged. */
void widget_scroll_bar(Game *game, Hotspot track, int32_t first, int32_t shown, int32_t count);

/* Its handler learns from widget_slid_to where in a range the pointer is. */
void widget_slider(Game *game, Hotspot track, double share);
int32_t widget_slid_to(const Game *game, const Hotspot *track, int32_t low, int32_t high);

/* Dims the window, and opens a titled panel of `size` points in its middle. `close` answers its
 * cross and the dimmed part, and may be NULL. Returns its corner. */
Point widget_dialog(Game *game, Point size, const char *title, void (*close)(Game *game));
void widget_close_dialog(Game *game);

/* A key's name in a small box that ends at `right`. Returns its width. */
int32_t widget_key(Game *game, int32_t right, int32_t middle, const char *keys);

/* The one that a panel has set this frame, if any. */
void widget_draw_tooltip(Game *game);

/* NULL over the world. */
const Hotspot *hotspot_under_pointer(const Game *game);
bool pointer_is_over_world(const Game *game);

#endif
