/* A world too large to be awake at once. Its chunks wake and fall asleep only by COMMAND_OBSERVE,
 * and at once, so how long they take to come cannot change the outcome. */
#ifndef SIM_ENDLESS_H
#define SIM_ENDLESS_H

#include "sim/tract.h"

/* Where the chunks that are not awake are kept. Without one, the observer cannot move. */
typedef struct Dormitory Dormitory;
struct Dormitory {
    /* The chunk as it was left, or else new land. It may block, and forgets nothing. */
    bool (*fetch)(Dormitory *dormitory, const World *world, Point chunk, Tract *tract);
    void (*keep)(Dormitory *dormitory, const World *world, const Tract *tract);
    void (*note_move)(Dormitory *dormitory, const World *world); /* once it is complete */
    void (*destroy)(Dormitory *dormitory);
};

/* With no chunk awake yet. The config's space is the largest that wraps. */
World *world_create_endless(const WorldConfig *config);

/* For a new one that has its species: wakes the land around its middle. */
void endless_begin(World *world, const Atlas *atlas);

/* For a saved one: takes over each awake chunk's tract. Call fringe_rouse after the last. */
void endless_admit(World *world, Tract *tract);

Outcome endless_observe(World *world, const Command *command);

#endif
