/* The inside of a turn, for the brains that come with the game. */
#ifndef SIM_TURN_TURN_H
#define SIM_TURN_TURN_H

#include "sim/core/state.h"
#include "sim/turn/brain_log.h"
#include "sim/turn/sight.h"
#include "terrarium/brain.h"

struct Turn {
    const World *world;
    const Body *self;
    Animal
        *animal; /* read its events, standing move and DNA; write its instinct state and search */
    Survey survey;
    Dice dice;               /* its own */
    uint32_t first_order;    /* the number of the first one placed in this turn */
    struct Insight *insight; /* NULL, unless this is a rehearsal for the overlay */
};

static inline const Brain *world_brain_of(const World *world, const Body *body) {
    return body->id == world->player_control.body ? &world->player_control.brain
                                                  : &world->species.items[body->species].brain;
}

/* Clears the animal's orders. */
void turn_begin(Turn *turn, const World *world, const Body *self, Animal *animal);

/* Whether a command has changed anything within so many cells since its last turn. */
bool turn_is_disturbed(const Turn *turn, int32_t cells);

/* Which of these bodies keeps the animal from standing at a place, or NULL. */
const Body *turn_find_occupant(const Turn *turn, const Sighting *const *sightings, int32_t count,
                               Point place);

/* Why an order would be refused now, or ACCEPTED. */
Refusal move_refusal(const Turn *turn, Point destination, int32_t speed);
Refusal breeding_refusal(const World *world, const Body *body);

#endif
