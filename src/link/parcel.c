#include "link/parcel.h"

#include "base/message.h"
#include "base/utf8.h"
#include "script/brain/packed_value.h"
#include "store/journey_blob.h"
#include "store/species_blob.h"

#include <string.h>

/* A stamp makes a parcel a little larger than it was sent. */
enum { MOST_STORED = PARCEL_MAX_PACKED + 4096 };

Parcel parcel_pack(const Journey *journey, const Species *species) {
    Coder coder = {0};
    const Parcel parcel = {journey_pack(journey),
                           species != NULL ? species_pack_to_share(&coder, species) : NULL};
    coder_destroy(&coder);
    return parcel;
}

Parcel parcel_copy(const Parcel *parcel) {
    return (Parcel){blob_retain(parcel->journey), blob_retain(parcel->species)};
}

void parcel_clear(Parcel *parcel) {
    blob_release(parcel->journey);
    blob_release(parcel->species);
    *parcel = (Parcel){0};
}

size_t parcel_size(const Parcel *parcel) {
    return parcel->journey->packed_size +
           (parcel->species != NULL ? parcel->species->packed_size : 0);
}

bool parcel_is_within_limits(const Parcel *parcel) {
    return parcel->species != NULL && parcel_size(parcel) <= PARCEL_MAX_PACKED &&
           parcel->species->size <= PARCEL_MAX_UNPACKED;
}

/* It is NULL before it has been read. */
static void code_blob(Codec *codec, Blob **blob) {
    const Blob *known = *blob;
    Blob head = {0};
    if (known != NULL) {
        head.checksum = known->checksum;
        head.size = known->size;
        head.packed_size = known->packed_size;
    }
    CODE(codec, head.checksum, INT64_MIN, INT64_MAX);
    CODE(codec, head.size, 1, PARCEL_MAX_UNPACKED);
    const void *packed = codec_span(codec, known != NULL ? known->packed : NULL, &head.packed_size,
                                    MOST_STORED, "size");
    if (codec->is_reading) {
        *blob = blob_assemble(head.checksum, head.size, packed, head.packed_size);
    }
}

void parcel_code(Codec *codec, Parcel *parcel) {
    code_blob(codec, &parcel->journey);
    if (codec_number(codec, parcel->species != NULL, 0, 1, "parcel") == 1) {
        code_blob(codec, &parcel->species);
    }
}

bool parcel_open_species(const Parcel *parcel, Species *species, Error *error) {
    Coder coder = {0};
    const bool is_read = species_unpack(&coder, parcel->species, NO_PLUGINS, species, error);
    coder_destroy(&coder);
    if (is_read && species->diet == DIET_PLANT) {
        species_release(species);
        return error_set(error, _("it is a plant"));
    }
    return is_read;
}

static void stamp(Passport *passport, const char *world) {
    if (passport->trips == 0) {
        utf8_copy(passport->home, sizeof passport->home, world);
        passport->stamp_count = 0;
    }
    if (passport->stamp_count == PASSPORT_MAX_STAMPS) {
        memory_shift(passport->stamps, &passport->stamp_count, 1, 0, sizeof *passport->stamps);
    }
    utf8_copy(passport->stamps[passport->stamp_count++], WORLD_NAME_SIZE, world);
    passport->trips += passport->trips < INT32_MAX;
}

bool parcel_stamp(Parcel *parcel, const char *world, uint64_t sender, Error *error) {
    Journey sent;
    const bool ok = journey_unpack(parcel->journey, COMMAND_ARRIVE, &sent, error);
    Journey arrival = {.traveler = sent.traveler, .sender = sender};
    if (ok) {
        utf8_copy(arrival.world, sizeof arrival.world, world);
        arrival.traveler.body.id = NOBODY;
        stamp(&arrival.traveler.passport, world);
        packed_value_forget_bodies(&arrival.traveler.memory);
        blob_release(parcel->journey);
        parcel->journey = journey_pack(&arrival);
    }
    bytes_clear(&arrival.traveler.memory);
    return ok;
}
