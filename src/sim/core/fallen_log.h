/* A fallen log. To every rule but shade its cells are rock, and they all lie in one chunk. */
#ifndef SIM_CORE_FALLEN_LOG_H
#define SIM_CORE_FALLEN_LOG_H

#include "sim/core/setup.h"

enum {
    LOG_LENGTH = 176, /* pixels */
    LOG_THICKNESS = 44,
    LOG_REACH = LOG_LENGTH / 2 / CELL_SIZE + 1, /* cells from its middle */
};

/* A chunk has one at most. */
typedef struct {
    uint8_t is_present;
    uint8_t x, y;      /* its middle cell, from the chunk's corner; LOG_REACH or more inside */
    uint8_t direction; /* a compass point */
} FallenLog;

/* Its cells in a row of its chunk. */
uint64_t fallen_log_row(FallenLog log, int32_t y);

/* Takes away the rest of each log in the chunks of that box of cells that has lost a cell. */
void fallen_logs_clear_broken(World *world, Box cells);

#endif
