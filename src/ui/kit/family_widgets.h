/* The pieces that the inspector and the family tree share. */
#ifndef UI_KIT_FAMILY_WIDGETS_H
#define UI_KIT_FAMILY_WIDGETS_H

#include "ui/kit/widgets.h"
#include "ui/past/family_phrases.h"

static const Color ALIVE_INK = 0xff9cd888;

/* In a square. It is faint if it has died, and has a swatch of its shade at its foot. */
void widget_portrait(Game *game, const Relative *relative, SDL_Rect square);

/* A portrait on a button in the hotspot's square, with a tooltip. The hotspot's index becomes its
 * id. */
void widget_relative(Game *game, Hotspot hotspot, const Relative *relative);

/* A thin bar across the middle of the box, divided among the shades. */
void widget_shade_bar(Game *game, SDL_Rect box, const int32_t counts[SHADE_COUNT]);

/* As many whole sentences as fit in the box, each from a new line. Returns the pixels that they
 * take. With a transparent color it only measures them. */
int32_t widget_summary(Game *game, SDL_Rect box, const FamilySummary *summary, Color color);

#endif
