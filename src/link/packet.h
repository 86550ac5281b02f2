/* What linked worlds say to each other. docs/link-protocol.md has the order in which they do. */
#ifndef LINK_PACKET_H
#define LINK_PACKET_H

#include "link/parcel.h"

/* Goes up with any change to a packet, to a parcel's records, or to the Lua that brains can use. */
enum { LINK_VERSION = 1 };

enum {
    PACKET_MAX_SIZE = PARCEL_MAX_PACKED + 1024, /* bytes */
    PACKET_NAME_SIZE = 60,                      /* leaves room for a login in a world's name */
    PACKET_MAX_COUNTS = 64,
};

typedef enum {
    PACKET_STATUS,   /* to the room */
    PACKET_TRAVELER, /* the sender offers one */
    PACKET_RECEIPT,  /* the receiver has it on its disk, and holds it under a claim */
    PACKET_REFUSAL,  /* or will not have it */
    PACKET_RELEASE,  /* the sender has given it up for good, to that claim */
    PACKET_RECALL,   /* or never will */
    PACKET_DONE,     /* the receiver needs to hear no more of that claim */
    PACKET_KIND_COUNT
} PacketKind;

typedef enum {
    DECLINE_BUSY, /* for now */
    DECLINE_PEER, /* these two are the player's choice */
    DECLINE_SPECIES,
    DECLINE_TOO_MANY_SPECIES,
    DECLINE_OVER_LIMITS,
    DECLINE_DAMAGED,
    DECLINE_COUNT
} Decline;

typedef struct {
    uint64_t species; /* link_species_key */
    int32_t alive;
} SpeciesCount;

typedef struct {
    bool is_open; /* to travelers */
    int32_t count;
    SpeciesCount animals[PACKET_MAX_COUNTS]; /* the most numerous */
} WorldStatus;

typedef struct {
    int32_t version; /* every version starts with these two, so that it can be told apart */
    char name[PACKET_NAME_SIZE];
    PacketKind kind;
    WorldStatus status;
    uint64_t trip;  /* the sender's number for it */
    uint64_t claim; /* the receiver's, which is new each time that it takes the traveler in */
    Decline reason;
    Parcel parcel;
} Packet;

/* As this version. The caller clears the result. */
Bytes packet_write(const Packet *packet);

typedef enum { PACKET_SOUND, PACKET_OTHER_VERSION, PACKET_DAMAGED } PacketReading;

/* From anyone's bytes. Clear its parcel, whatever the result. */
PacketReading packet_read(const void *data, size_t size, Packet *packet);

#endif
