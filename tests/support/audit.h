#ifndef SUPPORT_AUDIT_H
#define SUPPORT_AUDIT_H

#include "terrarium/world.h"

/* Fails the test unless all that must hold between ticks does: every body is sound and has its
 * cells to itself, the grid and the counters equal a rebuild from the bodies, logs are whole, and
 * the topsoil keeps to its limits. */
void audit_world(const World *world);

#endif
