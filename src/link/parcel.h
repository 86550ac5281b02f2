/* A traveler and its species, packed for a message, a mailbox or the travel log. */
#ifndef LINK_PARCEL_H
#define LINK_PARCEL_H

#include "sim/core/travel.h"
#include "store/blob.h"

/* Bytes: both parts together when packed, and either one unpacked. */
enum { PARCEL_MAX_PACKED = 64 << 10, PARCEL_MAX_UNPACKED = 256 << 10 };

/* All zeroes is empty. It holds its blobs. */
typedef struct {
    Blob *journey;
    Blob *species; /* NULL for a departure in the log */
} Parcel;

Parcel parcel_pack(const Journey *journey, const Species *species);
Parcel parcel_copy(const Parcel *parcel);
void parcel_clear(Parcel *parcel);

size_t parcel_size(const Parcel *parcel); /* packed */
bool parcel_is_within_limits(const Parcel *parcel);

/* Reading checks the sizes that it claims, and unpacks nothing. Clear it even after a fault. */
void parcel_code(Codec *codec, Parcel *parcel);

/* With all the checks of a save. It runs the source in the sandbox, which may take a while. The
 * caller holds the species, if this succeeds. */
bool parcel_open_species(const Parcel *parcel, Species *species, Error *error);

/* Makes a parcel from another world into an arrival here: it trusts nothing that the sender could
 * have made up about where it is from. `world` and `sender` are as in a Journey. */
bool parcel_stamp(Parcel *parcel, const char *world, uint64_t sender, Error *error);

#endif
