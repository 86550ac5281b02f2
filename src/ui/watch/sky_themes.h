/* What the hour, the weather and the season offer to watch mode. */
#ifndef UI_WATCH_SKY_THEMES_H
#define UI_WATCH_SKY_THEMES_H

#include "view/draw/moment.h"

/* Whether the sky shows that theme now. False for any that is not the sky's. */
bool sky_shows(const Moment *moment, Theme theme);

#endif
