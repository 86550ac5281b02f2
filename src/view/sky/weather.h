/* Draws what the hour, the season and the weather bring: rain, fireflies, petals, leaves, frost. */
#ifndef VIEW_SKY_WEATHER_H
#define VIEW_SKY_WEATHER_H

#include "view/sky/atmosphere.h"
#include "view/sky/particles.h"

/* What lies under the bodies. */
void weather_draw_on_ground(const Scenery *scenery, const Atmosphere *atmosphere);

/* What flies or falls over them. */
void weather_draw_in_air(const Scenery *scenery, const Atmosphere *atmosphere);

#endif
