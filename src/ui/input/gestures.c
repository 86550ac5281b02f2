/* What the mouse and the touchpad do. */
#include "ui/control/camera_control.h"
#include "ui/control/tools.h"
#include "ui/input/input.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/watch/watch_mode.h"

#include <math.h>

static const double ZOOM_PER_NOTCH = 1.189207115002721; /* four of them double it */
static const double MOST_NOTCHES = 3;                   /* in one event, against a flung touchpad */
static const double PAN_PER_NOTCH = 48;                 /* points */

enum { CLICK_WOBBLE = 4 }; /* points */

static void put_pointer(Game *game, Point pixel) {
    game->pointer.at = pixel;
    game->pointer.is_inside = box_holds((Box){{0, 0}, game->window.pixels}, game->pointer.at);
}

static void point_at(Game *game, int32_t x, int32_t y) {
    const double density = game->window.density;
    put_pointer(game, vector_floor((Vector){x * density, y * density}));
}

static void drag_tool(Game *game) {
    if (pointer_is_over_world(game) && tool_in_hand(game)->drag != NULL) {
        tool_in_hand(game)->drag(game);
    } else { /* nothing is done behind a panel */
        game->pointer.last_use = vector_of(tool_point(game));
    }
}

/* One move of a fast drag can pass behind a panel or out of the window. The tool then works up to
 * the edge, and takes up again on the other side. */
static void drag_tool_from(Game *game, Point start) {
    const Point way = point_subtract(game->pointer.at, start);
    put_pointer(game, start);
    bool was_over_world = pointer_is_over_world(game);
    for (int32_t pace = 1; pace <= point_extent(way); pace++) {
        const Point behind = game->pointer.at;
        const Point ahead = point_add(start, point_pace(way, pace));
        put_pointer(game, ahead);
        if (pointer_is_over_world(game) != was_over_world) {
            was_over_world = !was_over_world;
            put_pointer(game, behind);
            drag_tool(game);
            put_pointer(game, ahead);
        }
    }
    drag_tool(game);
}

void gesture_move(Game *game, const SDL_MouseMotionEvent *event) {
    Pointer *pointer = &game->pointer;
    const Point before = pointer->at;
    const bool had_dragged = pointer->has_dragged;
    point_at(game, event->x, event->y);
    watch_mode_stir(game);
    if (point_extent(point_subtract(pointer->at, pointer->pressed_at)) >
        game_pixels(game, CLICK_WOBBLE)) {
        pointer->has_dragged = true;
    }
    if (pointer->drag == DRAG_PAN && pointer->has_dragged) {
        camera_control_drag(game, vector_of(point_subtract(
                                      had_dragged ? before : pointer->pressed_at, pointer->at)));
    } else if (pointer->drag == DRAG_TOOL) {
        drag_tool_from(game, before);
    } else if (pointer->drag == DRAG_SLIDER) {
        pointer->slider.press(game, &pointer->slider);
    }
}

void gesture_sweep(Game *game) {
    game->pointer.has_dragged = true;
    if (game->pointer.drag == DRAG_TOOL) {
        drag_tool(game);
    }
}

static void start_drag(Game *game, Drag drag, uint8_t button) {
    game->pointer = (Pointer){.at = game->pointer.at,
                              .is_inside = true,
                              .drag = drag,
                              .button = button,
                              .pressed_at = game->pointer.at,
                              .last_use = vector_of(tool_point(game))};
}

static void press_world(Game *game, uint8_t button) {
    if (game->window.is_mini) { /* a drag moves the window, and nothing else */
        return;
    }
    if (game->active.is_watching) {
        watch_mode_toggle(game);
        return;
    }
    const Tool *tool = tool_in_hand(game);
    const bool shift_pans = (SDL_GetModState() & KMOD_SHIFT) != 0 && !tool_leads(game);
    const bool uses_tool = button == SDL_BUTTON_LEFT && !shift_pans;
    start_drag(game, uses_tool && tool->drag != NULL ? DRAG_TOOL : DRAG_PAN, button);
    game->pointer.uses_tool = uses_tool;
    if (uses_tool) {
        tool->press(game);
    }
}

/* By value, since a press may redraw or replace the panels. */
static void press_panel(Game *game, Hotspot hotspot) {
    if (hotspot.slides) {
        start_drag(game, DRAG_SLIDER, SDL_BUTTON_LEFT);
        game->pointer.slider = hotspot;
    }
    if (hotspot.press != NULL) {
        hotspot.press(game, &hotspot);
    } else if (hotspot.click != NULL) {
        hotspot.click(game);
    }
}

void gesture_press_button(Game *game, uint8_t button) {
    const Hotspot *hotspot = hotspot_under_pointer(game);
    if (game->pointer.drag != DRAG_NONE || game->dialog != game->dialog_drawn) {
        return;
    }
    if (hotspot == NULL && game->dialog == NULL) {
        press_world(game, button);
    } else if (hotspot != NULL && button == SDL_BUTTON_LEFT) {
        press_panel(game, *hotspot);
    }
}

void gesture_press(Game *game, const SDL_MouseButtonEvent *event) {
    point_at(game, event->x, event->y);
    gesture_press_button(game, event->button);
}

void gesture_release_button(Game *game, uint8_t button) {
    Pointer *pointer = &game->pointer;
    if (pointer->drag == DRAG_NONE || button != pointer->button) {
        return;
    }
    if (pointer->uses_tool && tool_in_hand(game)->release != NULL) {
        tool_in_hand(game)->release(game);
    }
    journal_event(game, pointer->drag == DRAG_TOOL ? "use" : "drag");
    pointer->drag = DRAG_NONE;
}

void gesture_cancel(Game *game) {
    game->pointer.drag = DRAG_NONE;
    game->active.carried = NOBODY;
}

/* A touchpad sends small fractions of a notch, on both axes at once. */
void gesture_scroll(Game *game, const SDL_MouseWheelEvent *event) {
    const Hotspot *hotspot = hotspot_under_pointer(game);
    if (hotspot != NULL && hotspot->scroll != NULL) {
        hotspot->scroll(game, event->y);
        return;
    }
    if (game->dialog != NULL || game->active.is_watching) {
        watch_mode_stir(game);
        return;
    }
    if (fabsf(event->preciseX) > fabsf(event->preciseY)) {
        camera_control_nudge(game, (Vector){event->preciseX * PAN_PER_NOTCH, 0});
    } else {
        camera_control_zoom(
            game, pow(ZOOM_PER_NOTCH, SDL_clamp(event->preciseY, -MOST_NOTCHES, MOST_NOTCHES)));
    }
    journal_event(game, "scroll");
}
