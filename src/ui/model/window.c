#include "ui/model/window.h"

#include "base/message.h"
#include "platform/utf8_locale.h"

#include <math.h>
#include <string.h>

/* All in points. */
static const Point USUAL_SIZE = {1280, 720};
static const Point MINI_SIZE = {420, 290}, LEAST_MINI_SIZE = {320, 200};
enum { MINI_GAP = 24 }; /* from the corner of the desktop */

static const double LEAST_SCALE = 0.5;

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value != NULL && *value != '\0';
}

static bool start_sdl(void) {
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

/* Left to itself, SDL falls back on a driver that shows nothing. */
bool window_start_video(Error *error) {
    bool has_display = true;
#if defined(__unix__)
    const char *drivers = is_set("WAYLAND_DISPLAY") ? "x11,wayland" : "x11";
    has_display = is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER");
    if (!is_set("SDL_VIDEODRIVER")) {
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", drivers, SDL_HINT_OVERRIDE);
    }
#endif
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); /* or a composition ends at 31 bytes */
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); /* the game draws no list of candidates itself */
    /* By default sdl2-compat hides Wayland's scale, and so passes pixels for points. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (!has_display || !utf8_locale_enter(start_sdl)) {
        return error_set(error,
                         _("no display to open a window on (%s); for a picture instead, try: "
                           "terrarium run --ticks 500 --picture world.png"),
                         has_display ? SDL_GetError() : _("DISPLAY is not set"));
    }
    return true;
}

static Point suitable_size(Point size, double scale) {
    if (size.x == 0) {
        size = (Point){(int32_t)(USUAL_SIZE.x * scale), (int32_t)(USUAL_SIZE.y * scale)};
    }
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) == 0) {
        const bool overhangs = size.x > usable.w || size.y > usable.h;
        size =
            overhangs ? (Point){usable.w * 9 / 10, usable.h * 9 / 10} : size; /* room for a frame */
    }
    return size;
}

static void destroy_window(Window *window) {
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    window->renderer = NULL;
    window->handle = NULL;
}

static bool create_window(Window *window, Point size, uint32_t renderer_flags) {
    window->handle = SDL_CreateWindow(
        "Terrarium", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->handle != NULL) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, renderer_flags);
    }
    return window->renderer != NULL;
}

/* OpenGL with no GPU behind it is several times slower than SDL's own software renderer. */
static bool is_emulated(SDL_Renderer *renderer) {
    enum { GL_RENDERER_NAME = 0x1f01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || strncmp(info.name, "opengl", 6) != 0) {
        return false;
    }
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string != NULL ? get_string(GL_RENDERER_NAME) : NULL;
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static bool create_accelerated(Window *window, Point size) {
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (asked != NULL && SDL_strcasecmp(asked, "software") == 0) {
        return false;
    }
    return create_window(window, size, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC) &&
           (asked != NULL || !is_emulated(window->renderer));
}

bool window_open(Window *window, Point size, Point remembered, Error *error) {
    *window = (Window){0};
    window->desktop_scale = desktop_scale();
    size = size.x > 0 ? size : suitable_size(remembered, window->desktop_scale);
    if (!create_accelerated(window, size)) {
        destroy_window(window);
        if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        if (!create_window(window, size, SDL_RENDERER_SOFTWARE)) {
            return error_set(error, _("cannot open a window: %s"), SDL_GetError());
        }
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    window_measure(window);
    window->keyboard = keyboard_current();
    SDL_StopTextInput(); /* SDL starts with it on */
    return true;
}

void window_close(Window *window) {
    destroy_window(window);
    SDL_Quit();
    utf8_locale_leave();
}

void window_take_side(Window *window) {
    enum { FRAME = 8 }; /* the mouse's units */
    const char *side = SDL_getenv("TERRARIUM_SIDE");
    const bool is_left = side != NULL && strcmp(side, "left") == 0;
    const bool is_right = side != NULL && strcmp(side, "right") == 0;
    SDL_Rect usable;
    if (!(is_left || is_right) || SDL_GetDisplayUsableBounds(0, &usable) != 0) {
        return;
    }
    const int32_t width = int_max(WINDOW_MIN_WIDTH, usable.w / 2 - 2 * FRAME);
    const int32_t height = int_max(WINDOW_MIN_HEIGHT, int_min(width * 3 / 4, usable.h * 9 / 10));
    SDL_SetWindowSize(window->handle, width, height);
    SDL_SetWindowPosition(window->handle, usable.x + (is_left ? FRAME : usable.w - FRAME - width),
                          usable.y + (usable.h - height) / 2);
    window_measure(window);
}

void window_show(Window *window, const Sheet *icon) {
    SDL_Surface *image = sheet_render(icon, &(Rendition){.size = 128});
    if (image != NULL) {
        SDL_SetWindowIcon(window->handle, image);
        SDL_FreeSurface(image);
    }
    SDL_ShowWindow(window->handle);
}

void window_measure(Window *window) {
    int width = 1;
    SDL_GetWindowSize(window->handle, &width, NULL);
    SDL_GetRendererOutputSize(window->renderer, &window->output.x, &window->output.y);
    window->output = (Point){int_max(1, window->output.x), int_max(1, window->output.y)};
    window->density = (double)window->output.x / int_max(1, width);

    /* A window manager may ignore the minimum size. The layout never gets less room than that. */
    window->pixels = (Point){int_max(window->output.x, (int32_t)(WINDOW_MIN_WIDTH * LEAST_SCALE)),
                             int_max(window->output.y, (int32_t)(WINDOW_MIN_HEIGHT * LEAST_SCALE))};

    /* The panels shrink, in steps, rather than overlap. */
    const int display = int_max(0, SDL_GetWindowDisplayIndex(window->handle));
    const Point least =
        window->is_mini ? LEAST_MINI_SIZE : (Point){WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT};
    const double room =
        fmin((double)window->pixels.x / least.x, (double)window->pixels.y / least.y);
    const double wanted = window->density * window->desktop_scale;
    window->scale = fmax(LEAST_SCALE, fmin(wanted, floor(room * 4) / 4));

    /* Under vsync the display sets the pace, and the limit only guards against its failing.
     * The software renderer claims it without waiting. */
    SDL_DisplayMode mode = {0};
    SDL_RendererInfo info = {0};
    SDL_GetCurrentDisplayMode(display, &mode);
    SDL_GetRendererInfo(window->renderer, &info);
    const bool synced = (info.flags & (SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_SOFTWARE)) ==
                        SDL_RENDERER_PRESENTVSYNC;
    window->frame_seconds = (synced ? 0.5 : 1) / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

bool window_is_fullscreen(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
}

void window_toggle_fullscreen(Window *window) {
    SDL_SetWindowFullscreen(window->handle,
                            window_is_fullscreen(window) ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

SDL_Rect window_rect(const Window *window) {
    SDL_Rect rect;
    SDL_GetWindowPosition(window->handle, &rect.x, &rect.y);
    SDL_GetWindowSize(window->handle, &rect.w, &rect.h);
    return rect;
}

static void move_to(const Window *window, SDL_Rect rect) {
    SDL_SetWindowSize(window->handle, rect.w, rect.h);
    SDL_SetWindowPosition(window->handle, rect.x, rect.y);
}

/* Its size, and the height of its title bar: 0 where SDL cannot tell. */
static SDL_Rect shape_now(const Window *window) {
    SDL_Rect shape = {0};
    SDL_GetWindowBordersSize(window->handle, &shape.y, NULL, NULL, NULL);
    SDL_GetWindowSize(window->handle, &shape.w, &shape.h);
    return shape;
}

/* A window manager answers in its own time, if there is one, and in several steps. Until it is
 * done, SDL would place the window by the frame that it had before. */
static void await_new_shape(const Window *window, SDL_Rect before) {
    enum { PATIENCE = 200, QUIET = 50, POLLING = 5 }; /* milliseconds */
    const uint64_t start = SDL_GetTicks64();
    uint64_t end = start + PATIENCE;
    while (SDL_GetTicks64() < end) {
        SDL_Delay(POLLING);
        SDL_PumpEvents();
        const SDL_Rect shape = shape_now(window);
        if (!SDL_RectEquals(&shape, &before)) {
            before = shape;
            end = SDL_min(SDL_GetTicks64(), start + PATIENCE) + QUIET;
        }
    }
}

static void set_bordered(const Window *window, SDL_bool is_bordered) {
    const SDL_Rect before = shape_now(window);
    SDL_SetWindowBordered(window->handle, is_bordered);
    await_new_shape(window, before);
}

Placement window_placement(const Window *window) {
    return window->is_mini
               ? window->normal
               : (Placement){window_rect(window), window_is_fullscreen(window),
                             (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED) != 0};
}

/* In the lower right corner of the window's display. */
static SDL_Rect first_mini_rect(const Window *window) {
    SDL_Rect room = window_rect(window);
    SDL_GetDisplayUsableBounds(int_max(0, SDL_GetWindowDisplayIndex(window->handle)), &room);
    const int32_t gap = (int32_t)(MINI_GAP * window->desktop_scale);
    const Point size = {(int32_t)(MINI_SIZE.x * window->desktop_scale),
                        (int32_t)(MINI_SIZE.y * window->desktop_scale)};
    return (SDL_Rect){room.x + room.w - size.x - gap, room.y + room.h - size.y - gap, size.x,
                      size.y};
}

/* The display that it was left on may have gone, or have become smaller. */
static bool is_within_reach(SDL_Rect rect) {
    const SDL_Point middle = {rect.x + rect.w / 2, rect.y + rect.h / 2};
    for (int i = 0; !SDL_RectEmpty(&rect) && i < SDL_GetNumVideoDisplays(); i++) {
        SDL_Rect display;
        if (SDL_GetDisplayBounds(i, &display) == 0 && SDL_PointInRect(&middle, &display)) {
            return rect.w <= display.w && rect.h <= display.h;
        }
    }
    return false;
}

void window_shrink(Window *window, SDL_Rect wanted, SDL_HitTest hit_test, void *context) {
    SDL_Window *handle = window->handle;
    window->normal = window_placement(window);
    if (window->normal.is_fullscreen) {
        const SDL_Rect before = shape_now(window);
        SDL_SetWindowFullscreen(handle, 0);
        await_new_shape(window, before);
    }
    if (window->normal.is_maximized) {
        const SDL_Rect before = shape_now(window);
        SDL_RestoreWindow(handle);
        await_new_shape(window, before);
    }
    window->normal.rect = window_rect(window);
    window->is_mini = true;
    SDL_SetWindowMinimumSize(handle, LEAST_MINI_SIZE.x, LEAST_MINI_SIZE.y);
    set_bordered(window, SDL_FALSE);
    move_to(window, is_within_reach(wanted) ? wanted : first_mini_rect(window));
    SDL_SetWindowAlwaysOnTop(handle, SDL_TRUE);
    SDL_SetWindowHitTest(handle, hit_test, context);
    window_measure(window);
}

void window_restore(Window *window) {
    SDL_Window *handle = window->handle;
    window->is_mini = false;
    SDL_SetWindowHitTest(handle, NULL, NULL);
    SDL_SetWindowAlwaysOnTop(handle, SDL_FALSE);
    set_bordered(window, SDL_TRUE);
    move_to(window, window->normal.rect);
    SDL_SetWindowMinimumSize(handle, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    if (window->normal.is_maximized) {
        SDL_MaximizeWindow(handle);
    }
    if (window->normal.is_fullscreen) {
        SDL_SetWindowFullscreen(handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    window_measure(window);
}
