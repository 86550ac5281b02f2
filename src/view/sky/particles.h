/* Scatters short-lived things, such as raindrops, over the world. Each square of a lattice has one
 * at a time, which follows from the place and the tick alone, so nothing is stored. The lattice
 * widens as the camera draws back, so that the screen never holds more than a few hundred. */
#ifndef VIEW_SKY_PARTICLES_H
#define VIEW_SKY_PARTICLES_H

#include "base/dice.h"
#include "view/draw/moment.h"
#include "view/draw/sprites.h"
#include "view/ground/terrain_copy.h"

/* What particles are drawn with, and over. */
typedef struct {
    Sprites *sprites;
    const TerrainCopy *terrain_copy;
    const Moment *moment;
    double lag; /* ticks by which they are behind the world */
} Scenery;

typedef struct {
    Vector place; /* its home, in world pixels; perhaps past a seam */
    double age;   /* from 0 to 1 */
    double alpha; /* under 1 only for the few that are coming or going with the amount */
    double scale; /* screen pixels to one of its own: the zoom, but never too small to see */
    Dice dice;
} Particle;

typedef struct {
    const char *name; /* which seeds its dice */
    int32_t spacing;  /* world pixels between them, at the least */
    int32_t gap;      /* screen pixels between them, at the least */
    int32_t reach;    /* of its own pixels, from its home */
    double life;      /* ticks */
    void (*draw)(const Scenery *scenery, Particle *particle);
} ParticleKind;

/* `amount` is the share of them that there are. */
void particles_draw(const Scenery *scenery, const ParticleKind *kind, double amount);

/* For one that belongs to no lattice. `key` tells it from the others, and `life` is in ticks. */
Particle particle_at(const Scenery *scenery, uint64_t key, double life);

/* Its next random number, from 0 up to 1. */
static inline double particle_roll(Particle *particle) {
    return (double)(dice_next(&particle->dice) >> 40) / (1 << 24);
}

/* On the screen, so many of its own pixels from its home. */
Point particle_on_screen(const Scenery *scenery, const Particle *particle, Vector offset);

#endif
