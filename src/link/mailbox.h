/* The travelers that a world answers for while they are in no world, and the log of those that have
 * come and gone. Neither is ever rewound. */
#ifndef LINK_MAILBOX_H
#define LINK_MAILBOX_H

#include "content/species_limits.h"
#include "link/parcel.h"
#include "link/topics.h"

enum {
    OUTBOX_SIZE = 16,
    INBOX_SIZE = 64,
    MOST_HANDOVERS = 4096, /* past which the oldest is forgotten */
    MOST_REFUSALS = 256,
    TRAVEL_LOG_ENTRIES = 2000,
    TRAVEL_LOG_BYTES = 32 << 20,
};

/* It has left the world, and no other has been given it yet. So it can come home at any time. */
typedef struct {
    uint64_t trip;
    PeerId to;
    Parcel parcel;
    bool is_grounded; /* as in a Journey */

    /* These are not saved, and one that is read comes home. */
    bool is_under_way, is_by_hand;
    uint64_t species;  /* link_species_key */
    double began, due; /* clock_seconds; `due` is when to say it again, in all three lists */
} Outgoing;

/* One that has been given up to a receiver, who may not know that yet. */
typedef struct {
    uint64_t claim;
    PeerId to;
    double due;
} Handover;

/* It waits for its sender to release it, and then for room. */
typedef struct {
    uint64_t trip, claim;
    PeerId from;
    uint64_t sender; /* as in a Visitor */
    Parcel parcel;   /* stamped */
    int64_t since;   /* Unix time */
    bool is_new_species, is_released;
    bool is_grounded; /* as in a Journey */
    double due;
} Incoming;

/* A species or a peer that the player does not want. */
typedef struct {
    uint64_t peer; /* a LinkPeer's key, or 0 for the species of this name */
    char name[SPECIES_NAME_SIZE];
} LinkRefusal;

/* All zeroes is that of a world that has never been linked. */
typedef struct {
    uint64_t key; /* names its file. No packet has it, or anything that follows from it. */
    uint64_t id;  /* in a room; 0 until it has been linked */

    /* Unix time, by the disk's clock. It is its file's once it has an id. Until then it is that of
     * the save whose contents gave the key, or 0. */
    double created;

    int64_t openings; /* of its file */
    uint64_t secret;  /* new with each of them, so only a save made since then has it */
    int64_t revision; /* goes up from there with each change to it, or to the log */
    uint64_t first_mark, last_mark; /* of a world from before the log's entries, and after them */
    Limits limits;
    ARRAY(Outgoing) outbox;
    ARRAY(Handover) handovers;
    ARRAY(Incoming) inbox;
    ARRAY(LinkRefusal) refusals;
} Mailbox;

Bytes mailbox_write(const Mailbox *mailbox); /* the caller clears the result */

/* From anyone's bytes. It is all zeroes after a failure. */
bool mailbox_read(const void *data, size_t size, Mailbox *mailbox);
void mailbox_clear(Mailbox *mailbox);

/* Forgets all its travelers, and keeps the rest. */
void mailbox_empty(Mailbox *mailbox);

void outbox_remove(Mailbox *mailbox, const Outgoing *outgoing);
void inbox_remove(Mailbox *mailbox, const Incoming *incoming);

/* A departure has no species in its parcel. */
typedef struct {
    uint64_t mark;
    Parcel parcel;
} LoggedJourney;

/* The latest journeys, for a world that is behind them to catch up on. All zeroes is empty. */
typedef struct {
    int64_t first; /* the number of the first entry */
    size_t bytes;
    ARRAY(LoggedJourney) entries;
} TravelLog;

/* Takes the parcel over, and drops the oldest entries that are then over the limits. */
void travel_log_add(TravelLog *log, Mailbox *mailbox, LoggedJourney entry);

enum { TRAVEL_LOG_UNKNOWN = -1 };

/* The index of the first entry that a world with that mark lacks, or TRAVEL_LOG_UNKNOWN. */
int32_t travel_log_find(const TravelLog *log, const Mailbox *mailbox, uint64_t mark);

void travel_log_clear(TravelLog *log);

#endif
