/* A chunk of an endless world as a blob, which is the same whether it is awake or asleep. */
#ifndef STORE_TRACT_WIRE_H
#define STORE_TRACT_WIRE_H

#include "sim/tract.h"
#include "store/coder.h"

/* As coder_pack. */
Blob *tract_pack(Coder *coder, const World *world, const Tract *tract, Blob *like);

/* The caller owns the tract, which is empty on failure. */
bool tract_unpack(Coder *coder, const Blob *blob, const World *world, Point chunk, Tract *tract,
                  Error *error);

#endif
