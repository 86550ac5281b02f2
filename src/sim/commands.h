#ifndef SIM_COMMANDS_H
#define SIM_COMMANDS_H

#include "terrarium/world.h"

/* What a drop or a move would do now. Unless it is gone, *body is the body on the spot that it
 * would take, or under the command's point if it would be refused. */
Verdict command_preview(const World *world, const Command *command, Body *body);

/* The same command, with its point inside a world that wraps, however many laps away that was. */
Command command_wrap(const World *world, const Command *command);

#endif
