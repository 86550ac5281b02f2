/* Steers the camera. */
#ifndef UI_CONTROL_CAMERA_CONTROL_H
#define UI_CONTROL_CAMERA_CONTROL_H

#include "ui/model/game.h"

/* Starts where the save left off; or else close enough to show cells, on the liveliest spot that it
 * finds. */
void camera_control_open(Game *game, const World *world, const Save *save);
void camera_control_save(const Game *game, Save *save);

/* Follows a change of the window's size or scale. */
void camera_control_resize(Game *game, const Window *before);

/* At the pointer if that is over the world, and otherwise at the middle. */
void camera_control_zoom(Game *game, double factor);

void camera_control_fit_world(Game *game);

/* The nearest center from which a view of that half-size shows least past a world's walls. */
Vector camera_control_inside(Vector center, Vector half, Point size);

/* Zooms in, if it is too far out to tell what a creature is doing. */
void camera_control_close_in(Game *game);

/* Zooms in, until a square of so many world pixels fills the free area. */
void camera_control_frame(Game *game, int32_t side);

/* Both put a place in the middle of the free area, or near it if that shows less past the walls.
 * The second is the player's own doing. */
void camera_control_look_at(Game *game, Space space, Vector place);
void camera_control_go_to(Game *game, Point point);

/* Shows as many of the places as it can, from near enough to make out a creature. */
void camera_control_show_most(Game *game, const Point *places, int32_t count);

/* A drag moves the camera at once; anything else glides. */
void camera_control_drag(Game *game, Vector screen_pixels);
void camera_control_nudge(Game *game, Vector points);

/* North, west, south or east: a nudge now, and more for as long as the key is down. */
void camera_control_start_pan(Game *game, int32_t direction, SDL_Scancode key);
void camera_control_stop_pans(Game *game);

/* False once the camera is at rest. */
bool camera_control_glide(Game *game, double seconds);

#endif
