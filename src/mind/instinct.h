/* The standard instinct, which herbivores and carnivores share. */
#ifndef MIND_INSTINCT_H
#define MIND_INSTINCT_H

#include "base/codec.h"
#include "mind/mind.h"
#include "sim/rules/anatomy.h"
#include "terrarium/species.h"

Brain instinct_brain(void);

/* From then on it looks for food, until it is full. */
static inline bool instinct_is_peckish(const Body *body) {
    return body->energy < 0.6 * body_store(body);
}

/* The brain of the animal that the player controls. It turns the player's input into the orders
 * that any brain gives. Of its own accord it only guards against whoever threatens it. */
Brain player_brain(void);

/* What others take an animal to be doing. Their instincts go by it, so neither a script nor the
 * player may name it. For the end of a turn: as its orders show. */
Activity apparent_activity(const Mind *mind);

/* Saves or loads what the instinct keeps in an animal: its notes and its search. */
void notes_code(Codec *codec, Animal *animal);

#endif
