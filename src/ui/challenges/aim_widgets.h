/* How aims and stars look, in the bar along the top and in the dialogs. */
#ifndef UI_CHALLENGES_AIM_WIDGETS_H
#define UI_CHALLENGES_AIM_WIDGETS_H

#include "ui/model/game.h"

/* A label, a figure and a bar, in a box two lines tall. */
void widget_aim(Game *game, SDL_Rect box, const Aim *aim);

/* One line, with a star that is lit while the bonus is met. */
void widget_bonus(Game *game, TextStyle style, SDL_Rect line, const Aim *bonus);

/* MOST_STARS of them, at the right end of the box, of which the first are lit. */
void widget_stars(Game *game, TextStyle style, SDL_Rect box, int32_t lit);

/* An amount of what an aim measures: a number, or minutes and seconds. */
Message phrase_amount(Measure measure, int32_t amount);

#endif
