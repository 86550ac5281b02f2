/* The system's window, and the renderer that suits this machine. */
#ifndef UI_MODEL_WINDOW_H
#define UI_MODEL_WINDOW_H

#include "terrarium/error.h"
#include "ui/model/keyboard.h"
#include "view/draw/sheet.h"

enum { WINDOW_MIN_WIDTH = 640, WINDOW_MIN_HEIGHT = 400 }; /* points of the layout */
enum { WINDOW_MAX_SIDE = 16384 };

/* How a window stands on the desktop, in the mouse's units. */
typedef struct {
    SDL_Rect rect; /* when it is not full screen */
    bool is_fullscreen, is_maximized;
} Placement;

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Point output;         /* the renderer's size */
    Point pixels;         /* that the layout fills: the same, unless it has to be cut off */
    double density;       /* the renderer's pixels to one of the mouse's units */
    double desktop_scale; /* the mouse's units to a point of the layout, given room */
    double scale;         /* its pixels to a point of the layout */
    double frame_seconds; /* the least time to leave between frames */
    Keyboard keyboard;
    bool is_mini;     /* small, borderless and on top */
    Placement normal; /* to go back to from that */
} Window;

/* Comes first. Call window_close afterwards, whatever fails. */
bool window_start_video(Error *error);

/* It starts hidden. A `size` of 0 x 0 stands for the `remembered` one, made to fit the display; and
 * there, for the usual one. */
bool window_open(Window *window, Point size, Point remembered, Error *error);
void window_close(Window *window);

/* Fills the half of the display that TERRARIUM_SIDE names, if that is "left" or "right". */
void window_take_side(Window *window);

void window_show(Window *window, const Sheet *icon);

/* Brings the figures up to date, after a resize or a move to another display. */
void window_measure(Window *window);

bool window_is_fullscreen(const Window *window);
void window_toggle_fullscreen(Window *window);

SDL_Rect window_rect(const Window *window); /* on the desktop, in the mouse's units */

/* Makes it small, borderless and on top: at `wanted` if that is on a display, and otherwise in a
 * corner. `hit_test` says which parts drag and resize it. */
void window_shrink(Window *window, SDL_Rect wanted, SDL_HitTest hit_test, void *context);
void window_restore(Window *window);

/* While it is small, the one that it will go back to. */
Placement window_placement(const Window *window);

/* How much larger than at 96 DPI the player wants things drawn, where SDL does not say: on X11 a
 * dense display has more pixels, but the same units. TERRARIUM_SCALE overrides it. */
double desktop_scale(void);

#endif
