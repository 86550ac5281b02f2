/* Bodies coming, dying and going. These keep the arrays, the grid and the census in step. */
#ifndef SIM_CORE_BODIES_H
#define SIM_CORE_BODIES_H

#include "sim/core/state.h"

/* Gives the body an id, and stands it on its position, which must be free. The world must not be
 * full. Pointers to other bodies go stale. */
Body *bodies_add(World *world, const Body *body);

/* Ids come round again after four billion births, when their first owners are long gone. */
static inline BodyId bodies_next_id(World *world) {
    world->last_id = world->last_id == UINT32_MAX ? 1 : world->last_id + 1;
    return world->last_id;
}

/* As bodies_add, for one from a save, which has its id and may be a corpse. Its Animal is all
 * zeroes. */
Body *bodies_restore(World *world, const Body *body);

bool bodies_are_full(const World *world);

/* Takes a body off the grid, and puts it back where its position now says. */
void bodies_lift(World *world, const Body *body);
void bodies_put_down(World *world, const Body *body);

/* Tells each animal whether it is on water, after its Animal or its ground has been read in. */
void bodies_note_afloat(World *world);

/* Puts it down far from where it was lifted. An animal is told, and its move ends. */
void bodies_land(World *world, Body *body);

/* An animal leaves a corpse; a plant vanishes. */
void bodies_kill(World *world, Body *body, Cause cause);

/* The same, for an animal's fatal blow. */
void bodies_slay(World *world, Body *victim, const Body *killer);

/* Whether its life will go on record when it dies. */
static inline bool bodies_is_recorded(const World *world, const Body *body) {
    return body->is_traced ||
           (!body_is_plant(body) && world->animals.count <= MOST_RECORDED_ANIMALS);
}

/* Of a living body, so far. */
Life bodies_life_of(const World *world, const Body *body);

void bodies_remove_corpse(World *world, Body *corpse);

/* For a living body that was lifted, and cannot be put down. */
void bodies_lose(World *world, Body *body);

/* Takes a living body out of the world, and counts no death. */
void bodies_withdraw(World *world, Body *body);

/* The same, for an animal that leaves for another world. Its life so far goes on record. */
void bodies_send_away(World *world, Body *body, uint64_t traveler);

/* Frees what it owns, and zeroes it. */
void animal_clear(Animal *animal);

static inline void bodies_book(World *world, const Body *body, Account account, double energy) {
    if (!body_is_plant(body)) {
        world_animal_of(world, body)->ledger.totals[account] += energy;
    }
}

/* False if that has left it nothing, and the caller must see that it starves. */
static inline bool bodies_charge(World *world, Body *body, Account account, double energy) {
    bodies_book(world, body, account, energy < body->energy ? energy : body->energy);
    body->energy -= energy;
    return body->energy > 0;
}

/* Looks through all of them, so no rule may use it. NULL if there is none. */
Body *bodies_find(const World *world, BodyId id);

/* The body with this id, if it is within `gap` cells of `near`; or NULL. */
Body *bodies_find_near(const World *world, const Body *near, int32_t gap, BodyId id);

/* Sorts the world's queue, and has each holder of a ticket act, if it is still alive by then. */
void bodies_act_in_turn(World *world, void (*act)(World *world, Body *body));

/* Turns an animal towards a body within its sight. */
void bodies_face(const World *world, Body *body, const Body *other);

/* Closes up the arrays over those that have gone. Every BodyRef goes stale. */
void bodies_sweep(World *world);

void sleepers_destroy(SleeperArray *sleepers);
void eggs_destroy(EggArray *eggs);

#endif
