/* Puts light and haze on the picture: the sky's, and that of the player's lamp and mister. */
#ifndef VIEW_SKY_ILLUMINATION_H
#define VIEW_SKY_ILLUMINATION_H

#include "view/sky/atmosphere.h"
#include "view/sky/particles.h"

/* The lamp's light takes the place of the sky's where it shines. `kept` is the ground's picture
 * as lighting_copy takes it, or NULL if that is on the screen already. */
void illumination_light_ground(Lighting *lighting, const Scenery *scenery,
                               const Atmosphere *atmosphere, SDL_Texture *kept);

/* Once the bodies are drawn. */
void illumination_light_scene(Lighting *lighting, const Scenery *scenery,
                              const Atmosphere *atmosphere);

#endif
