/* What each row of the table of actions does. */
#ifndef UI_INPUT_ACTION_HANDLERS_H
#define UI_INPUT_ACTION_HANDLERS_H

#include "ui/model/action.h"

/* Most have no use for their trigger. */
#define HANDLER(name) void name(Game *game, __attribute__((unused)) Trigger trigger)

HANDLER(handle_toggle_pause);
HANDLER(handle_step);
HANDLER(handle_step_back);
HANDLER(handle_rewind_far);
HANDLER(handle_return_to_present);
HANDLER(handle_undo);
HANDLER(handle_redo);
HANDLER(handle_show_last_moments);
HANDLER(handle_rerun);
HANDLER(handle_save_as);
HANDLER(handle_save);
HANDLER(handle_open_browser);
HANDLER(handle_continue_last);
HANDLER(handle_slow_down);
HANDLER(handle_speed_up);
HANDLER(handle_skip_to_morning);
HANDLER(handle_skip_to_season);
HANDLER(handle_skip_to_news);
HANDLER(handle_pan);
HANDLER(handle_toggle_grid);
HANDLER(handle_zoom_out);
HANDLER(handle_zoom_in);
HANDLER(handle_fit_world);
HANDLER(handle_toggle_fullscreen);
HANDLER(handle_toggle_help);
HANDLER(handle_open_menu);
HANDLER(handle_open_designer);
HANDLER(handle_open_species_removal);
HANDLER(handle_toggle_dock);
HANDLER(handle_toggle_leaderboard);
HANDLER(handle_take_screenshot);
HANDLER(handle_toggle_following);
HANDLER(handle_seek_next);
HANDLER(handle_toggle_watching);
HANDLER(handle_toggle_fading);
HANDLER(handle_toggle_mini_window);
HANDLER(handle_toggle_mute);
HANDLER(handle_toggle_volume);
HANDLER(handle_save_clip);
HANDLER(handle_open_world_naming);
HANDLER(handle_open_challenges);
HANDLER(handle_open_link);
HANDLER(handle_send);
HANDLER(handle_toggle_perf_meter);
HANDLER(handle_quit);
HANDLER(handle_take_species);
HANDLER(handle_take_previous);
HANDLER(handle_take_next);
HANDLER(handle_press_world);
HANDLER(handle_toggle_possession);
HANDLER(handle_walk);
HANDLER(handle_sprint);
HANDLER(handle_eat);
HANDLER(handle_attack);
HANDLER(handle_breed);
HANDLER(handle_crouch);
HANDLER(handle_release_ten);
HANDLER(handle_put_back);
HANDLER(handle_take_tool);
HANDLER(handle_take_next_device);
HANDLER(handle_toggle_weather);
HANDLER(handle_toggle_chronicle);
HANDLER(handle_toggle_field_guide);
HANDLER(handle_toggle_moisture);
HANDLER(handle_resize_brush);
HANDLER(handle_toggle_thoughts);
HANDLER(handle_toggle_mind);
HANDLER(handle_toggle_family);
HANDLER(handle_toggle_family_tree);
HANDLER(handle_toggle_light);
HANDLER(handle_visit_descendant);
HANDLER(handle_follow_heir);
HANDLER(handle_open_renaming);
HANDLER(handle_toggle_favorite);
HANDLER(handle_toggle_steering);
HANDLER(handle_next_method);

#endif
