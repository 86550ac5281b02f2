/* What a command of the link carries, as a blob. */
#ifndef STORE_JOURNEY_BLOB_H
#define STORE_JOURNEY_BLOB_H

#include "sim/core/travel.h"
#include "store/blob.h"

/* The caller holds the result. */
Blob *journey_pack(const Journey *journey);

/* False unless it has all that a command of that kind needs. Clear its traveler's memory, even
 * after a failure. */
bool journey_unpack(const Blob *blob, CommandKind kind, Journey *journey, Error *error);

#endif
