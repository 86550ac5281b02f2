/* What the link's own thread shares with the world's thread and with its owner. The functions here
 * need it locked. */
#ifndef LINK_STATE_H
#define LINK_STATE_H

#include "content/stock.h"
#include "link/link.h"
#include "link/mailbox_file.h"
#include "platform/thread.h"

/* docs/link.md states these. "Each" is for one LinkPeer's key. */
enum {
    MOST_PEERS = 128,
    MOST_WORLDS_EACH = 8,
    MOST_UNDER_WAY_EACH = 4, /* to it, and as many from it */
    PACKETS_A_SECOND_EACH = 500,
    ARRIVAL_TICKS_EACH = 25, /* between arrivals, after a burst */
    ARRIVAL_BURST_EACH = 8,
    ARRIVAL_TICKS = 10,
    ARRIVAL_BURST = 16,
    MOST_VISITORS_EACH = 32, /* that live, and came within VISIT_TICKS */
    MOST_RECENT_VISITORS = 256,
    VISIT_TICKS = 6000,
    MOST_FOREIGN_SPECIES_EACH = 12,
    MOST_FOREIGN_SPECIES = 128,
    SPECIES_KEPT_FREE = 64, /* of the world's, for the player */
    SETTLING_TICKS = 150,   /* for which teleporters do not send an arrival on */
};

/* A token bucket. All zeroes is full. */
typedef struct {
    int64_t full_at;
} Allowance;

/* Takes one if there is one. `now` and `interval` are in the same unit. */
bool allowance_take(Allowance *allowance, int64_t now, int32_t interval, int32_t burst);

/* What is told only once for each peer. The first ones are the Declines that it gave. */
typedef enum {
    TOLD_OTHER_VERSION = DECLINE_COUNT,
    TOLD_DAMAGED,
    TOLD_TOO_MANY_SPECIES,
    TOLD_OVER_LIMITS,
} Told;

/* All that is counted by a peer's key. */
typedef struct {
    uint64_t key;
    double heard;
    Allowance packets, arrivals;
    uint32_t told; /* a bit for each Told */
} Quota;

enum { MOST_UNWANTED = 16 };

typedef struct {
    PeerId id;
    LinkPeer shown;
    double heard;
    bool is_resting; /* it was busy */
    double rests_until;
    uint64_t unwanted[MOST_UNWANTED]; /* species that it has declined, as a ring */
    int32_t unwanted_count;
    double forgives_at; /* when they are tried again */
} Peer;

/* A traveler that is sound, for the world's thread to take or decline. */
typedef struct {
    Incoming incoming;
    char world[WORLD_NAME_SIZE];
} Offer;

typedef struct {
    BodyId animal;
    uint64_t peer;
} SendRequest;

/* A species that has been read from its blob, since that runs its source. It holds both. */
typedef struct {
    Blob *blob;
    Species species;
} OpenedSpecies;

struct Link {
    /* These change only while it is off. */
    Thread thread;
    bool has_thread;
    BrokerConfig broker;
    Topic room;
    PeerId self;

    MailboxFile file; /* the link's thread's own */

    Mutex lock;        /* for the rest */
    LinkStatus status; /* but for its lists and their counts */
    void (*wake)(void *context);
    void *context;
    SpeciesList own_species;
    Mailbox mailbox;
    TravelLog log;
    int64_t unsaved_entries;
    size_t unsaved_bytes;
    ARRAY(Peer) peers;
    ARRAY(Quota) quotas;
    ARRAY(Offer) offers;
    ARRAY(SendRequest) requests;
    ARRAY(OpenedSpecies) opened; /* the latest last */
    BrokerMessages outgoing;     /* to go once the mailbox is on the disk */
    WorldStatus world;
    double census_due, status_due, leave_by;
    int64_t last_tick, ticks; /* that it has seen played, which no rewind takes back */
    Allowance arrivals, notices;
    bool has_been_served;     /* since it was opened, or began to leave */
    bool has_stopped_waiting; /* it has been served after leave_by */
    bool is_catching_up, has_told_of_teleporter;
    bool is_closed;      /* it is off, or its file is being closed, so nothing may change */
    bool is_broker_slow; /* then nothing is repeated, and teleporters send nobody */
    bool cannot_write, must_serve, must_stop;
    int64_t wakes; /* of the link's thread */
};

/* These tell those who wait: the link's thread, and the owner and the world's thread. */
void link_wake_thread(Link *link);
void link_note_change(Link *link);

void link_tell(Link *link, bool is_problem, const char *format, ...) PRINTF_LIKE(3);

/* Whether to tell that of the peer now. Each thing is told once, nothing is told of one that is
 * refused, and a crowd of peers gets only so many notices. */
bool link_is_untold(Link *link, uint64_t key, int32_t told);

/* It takes travelers now. */
static inline bool link_is_open(const Link *link) {
    return link->status.state == LINK_ONLINE && !link->status.is_behind && !link->cannot_write;
}

void link_post(Link *link, const PeerId *to, Packet packet); /* NULL is for the room */
void link_decline(Link *link, const PeerId *from, uint64_t trip, Decline reason);

/* A NULL name is for a peer, and a peer of 0 for a species. NULL if it is not refused. */
const LinkRefusal *link_find_refusal(const Link *link, uint64_t peer, const char *species);

uint64_t link_key_of(const Link *link, const PeerId *peer);
Quota *link_quota(Link *link, uint64_t key);
Peer *link_find_peer(const Link *link, const PeerId *id); /* NULL unless it is in the room */

/* The link holds the species, until the next that it keeps. NULL if it has not been opened. */
const Species *link_find_species(const Link *link, const Parcel *parcel);
const Species *link_keep_species(Link *link, const Parcel *parcel, const Species *species);

/* It takes another hold on the species' blob, which is NULL for a departure. */
void link_log_journey(Link *link, const Journey *journey, Blob *species);

/* Those under way come home when it is next served. */
void link_call_all_home(Link *link);

/* Whether it is leaving, and has waited long enough for those under way. */
bool link_is_out_of_time(const Link *link);

/* Lets go of all that lasts only while it is on. Those under way will come home. */
void link_forget_room(Link *link);

#endif
