#ifndef SIM_COMMANDS_H
#define SIM_COMMANDS_H

#include "sim/rules/rules.h"
#include "terrarium/world.h"

/* What a drop or a move would do now. Unless it is gone, *body is the body on the spot that it
 * would take, or under the command's point if it would be refused. */
Verdict command_preview(const World *world, const Command *command, Body *body);

static inline bool command_is_travel(CommandKind kind) {
    return kind == COMMAND_DEPART || kind == COMMAND_ARRIVE || kind == COMMAND_LINK;
}

/* The same command, with its point inside a world that wraps, however many laps away that was. */
Command command_wrap(const World *world, const Command *command);

/* Makes `world` what `other` is, and frees `other`, which has the same space. It keeps its threads,
 * and what is watched and recorded. Terrain and moss that change get newer versions. */
void world_replace(World *world, World *other);

/* All at once, and with no command in the log. COMMAND_SET_RULE is built on it. */
void world_replace_rules(World *world, const Rules *rules);

/* As COMMAND_RELOAD does. Both are plants, or both animals. */
void world_replace_species(World *world, int32_t index, const Species *successor);

#endif
