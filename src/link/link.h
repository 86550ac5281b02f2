/* Links a world to the others in a room, so that animals travel between them. docs/link.md is the
 * player's view of it, and docs/link-protocol.md tells why none is lost or doubled.
 *
 * One thread owns the link, and calls all but link_serve and link_save, which are for whichever
 * thread has the world. No call waits for the network. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include "link/mailbox.h"
#include "link/packet.h"
#include "store/save.h"

#define LINK_PASSWORD_VARIABLE "TERRARIUM_LINK_PASSWORD"

enum { LINK_NOTICE_RING = 16 };

typedef struct Link Link;

/* It is off, and touches neither the disk nor the network. `save` is the one that the world came
 * from, at `path`; or has no state. `world_id` is the window's for a new world, or 0. */
Link *link_create(const Save *save, const char *path, uint64_t world_id);

/* Both end it at once, for good, and accept NULL. What is under way is settled when the world is
 * next linked. After the first it wakes nobody, but can still be served and saved. */
void link_stop(Link *link);
void link_destroy(Link *link);

/* The link keeps no pointer into these. */
typedef struct {
    LinkAddress address;
    const char *name;      /* of this world, for the others */
    const char *password;  /* NULL or "" for the one in LINK_PASSWORD_VARIABLE, if any */
    const char *authority; /* a file of certificates to trust in place of the system's; or NULL */
    const char *assets;    /* no foreign species takes a stock one's name */
    const Species *own;    /* nor that of one of these */
    int32_t own_count;
    Limits limits;       /* on what may arrive. With none set, those of the last link stay. */
    bool is_never_saved; /* the world has no past and no future, so nothing goes to the disk */
    /* link_serve has work, or link_status has news. It is called from any thread, perhaps with the
     * link locked, so it must not call the link. It may be NULL. */
    void (*wake)(void *context);
    void *context;
} LinkSettings;

/* Why a world of this kind cannot be linked, as a phrase; or NULL. */
const char *link_obstacle(const World *world);

/* For a link that is off. It connects at the next link_serve, so the world can be saved first. */
bool link_open(Link *link, const LinkSettings *settings, Error *error);

/* For one that the player has made or changed since link_open, as if it had been in `own`. */
void link_add_own_species(Link *link, const Species *species);

/* Lets those under way arrive or come home. It is off within two seconds, but only if it is served
 * meanwhile, so a slow tick leaves nobody outside. */
void link_leave(Link *link);

/* How the link changes the world, which may be through a timeline. */
typedef struct {
    World *world;
    bool is_in_past; /* then it changes nothing, and takes no travelers */
    Outcome (*apply)(void *context, const Command *command);
    void *context;
} LinkedWorld;

/* Call after each tick, after each jump in time, and when woken. True if it gave a command. */
bool link_serve(Link *link, const LinkedWorld *linked);

/* Adds its mailbox to a save of the world as it is now, or of a future that it has just left. */
void link_save(Link *link, Save *save);

/* Whether so much has happened since link_save that the travel log could soon lose some of it. */
bool link_wants_save(Link *link);

/* To the peer of that id, or to any for 0. A notice tells if it cannot go. */
void link_send(Link *link, BodyId animal, uint64_t peer);

/* While the link is not off. No animal goes to a refused peer either. */
void link_set_refusal(Link *link, const LinkRefusal *refusal, bool is_refused);

typedef enum { LINK_OFF, LINK_CONNECTING, LINK_ONLINE, LINK_LEAVING } LinkState;
typedef enum { PEER_OPEN, PEER_CLOSED, PEER_OLDER, PEER_NEWER } PeerState;

typedef struct {
    uint64_t id;  /* for link_send; never 0, and of no meaning to other worlds */
    uint64_t key; /* for limits and refusals, which all the worlds of one other login share */
    char name[WORLD_NAME_SIZE]; /* with its login, if it has one */
    PeerState state;
    bool is_refused;
    int64_t sent, received;
    WorldStatus status;
} LinkPeer;

/* Since the link was opened. */
typedef struct {
    int64_t departed, delivered, came_home, arrived;
    int64_t declined;    /* of other worlds' travelers */
    int64_t connections; /* to the broker */
} LinkTotals;

typedef struct {
    bool is_problem;
    Message text; /* a whole sentence, with no full stop */
} LinkNotice;

/* All zeroes is ready to be filled. */
typedef struct {
    int64_t version;
    LinkState state;
    LinkAddress address;         /* the last one */
    char name[PACKET_NAME_SIZE]; /* likewise */
    Error problem;               /* why it is not online, or can send nobody; or "" */
    bool is_behind;              /* the world is in its past, or is catching up */
    int32_t outbox, inbox;       /* travelers; even while it is off, if a save had some */
    LinkTotals totals;
    ARRAY(LinkPeer) peers; /* those in the room, in the order in which they came */
    ARRAY(LinkRefusal) refusals;
    int64_t notice_count; /* number n is in notices[n % LINK_NOTICE_RING] */
    LinkNotice notices[LINK_NOTICE_RING];
} LinkStatus;

/* Brings it up to date. False if it was so already. */
bool link_status(Link *link, LinkStatus *status);
void link_status_destroy(LinkStatus *status);

/* As link_open, with no thread and no broker, for a caller that passes the packets itself. */
bool link_open_unthreaded(Link *link, const LinkSettings *settings, Error *error);

/* For an owner with nothing else to do: waits until it would be woken, or for so many seconds. */
void link_wait(Link *link, double seconds);

/* What stands for a species in a WorldStatus. It stays the same when its author edits it. */
uint64_t link_species_key(const char *own_name, const char *author);
int32_t link_peer_count(const LinkPeer *peer, uint64_t species);

#endif
