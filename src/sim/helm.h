/* The animal that the player is, and what the player's hands ask of it. */
#ifndef SIM_HELM_H
#define SIM_HELM_H

#include "base/codec.h"
#include "terrarium/world.h"

/* All zeroes is none. */
typedef struct {
    BodyId body;
    Brain pilot; /* thinks in place of that animal's own brain; neither hashed nor saved */
} Helm;

void world_set_pilot(World *world, Brain pilot);

/* The living animal that the player is, or NULL. It lasts until the next step or command. */
const Body *world_avatar(const World *world);

Outcome helm_take_over(World *world, const Command *command);
Outcome helm_steer(World *world, const Command *command);
void helm_note_birth(World *world, BodyId parent, const Body *child);

uint64_t helm_hash(uint64_t hash, const Helm *helm);
void helm_code(Codec *codec, const World *world, Helm *helm);

#endif
