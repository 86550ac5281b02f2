/* When an action's button is lit, and when it is on its toolbar at all. */
#ifndef UI_INPUT_ACTION_STATES_H
#define UI_INPUT_ACTION_STATES_H

#include "ui/model/action.h"

/* Most have no use for the action. */
#define STATE(name) bool name(const Game *game, __attribute__((unused)) const Action *action)

STATE(state_shows_family);
STATE(state_holds_tool);
STATE(state_is_paused);
STATE(state_shows_grid);
STATE(state_shows_help);
STATE(state_shows_dock);
STATE(state_follows);
STATE(state_is_watching);
STATE(state_is_muted);
STATE(state_reruns);
STATE(state_shows_last_moments);
STATE(state_shows_thoughts);
STATE(state_shows_mind);
STATE(state_shows_family_tree);
STATE(state_lights_selected);
STATE(state_shows_steering);
STATE(state_has_climate);
STATE(state_suits_overlay);

#endif
