/* The names of animals, and the player's favorites. */
#ifndef SIM_PAST_NAMING_H
#define SIM_PAST_NAMING_H

#include "sim/core/state.h"

/* NULL if it has none. */
static inline Name *names_find(const Names *names, BodyId id) {
    const int32_t place = ID_SEARCH(&names->list, id);
    return place < names->list.count && names->list.items[place].id == id
               ? &names->list.items[place]
               : NULL;
}

/* "" if it has none. */
static inline const char *names_text(const Names *names, BodyId id) {
    const Name *name = names_find(names, id);
    return name != NULL ? name->text : "";
}

static inline bool name_is_gone(const Name *name) {
    return name->is_dead || name->has_left;
}

/* Whether the player has picked it out. Accepts NULL. */
static inline bool name_is_dear(const Name *name) {
    return name != NULL && (name->is_chosen || name->is_favorite);
}

static inline int32_t names_count_dear(const Names *names) {
    int32_t count = 0;
    for (int32_t i = 0; i < names->list.count; i++) {
        count += name_is_dear(&names->list.items[i]);
    }
    return count;
}

/* The game's own names, in the order in which it gives them. Saves of 1.0.0 hold only the number.
 */
void name_by_number(char text[NAME_SIZE], int32_t number);

/* Names an animal that the player has just dropped, unless all the names are taken and dear. */
void naming_welcome(World *world, Body *body);

/* An arrival keeps the name that it has had here, or else the one that it brings, which may be "".
 * No name that the player holds dear makes way for it. */
void naming_keep(World *world, BodyId id, const char *text);

void naming_note_end(Names *names, const Life *life);

/* COMMAND_NAME and COMMAND_FAVORITE. The count is 1 if anything has changed. */
Outcome naming_rename(World *world, const Command *command);
Outcome naming_set_favorite(World *world, const Command *command);

#endif
