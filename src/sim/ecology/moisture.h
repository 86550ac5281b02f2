/* How wet the ground is. A sod's moisture follows from its own damp, from the groundwater, which
 * all sods share, and from its watering. */
#ifndef SIM_ECOLOGY_MOISTURE_H
#define SIM_ECOLOGY_MOISTURE_H

#include "sim/core/state.h"

enum { TOPSOIL_VISIT_TICKS = 32 };

/* Lays the topsoil of each awake chunk that has none, if a rule needs it. */
void topsoil_lay(World *world);

/* For a chunk that has woken, at its place in the grid's table: the weather that it slept through.
 */
void moisture_catch_up(World *world, int32_t chunk);

/* One tick of rain and sun. */
void moisture_update_groundwater(World *world);

/* One visit to a chunk, whose bodies are `found`. */
void moisture_visit(World *world, int32_t chunk, const BodyRef *found, int32_t count);

/* New water in those cells wets the ground around it at once, so that a player sees what will grow
 * there. Ground dries only visit by visit. */
void moisture_soak(World *world, Box cells);

/* One tick of a device that is on: it adds so many points of moisture right under it. */
void moisture_water(World *world, const Device *device, double points);

#endif
