/* Linked worlds in one room, and strangers there who say what a test tells them to. */
#ifndef SUPPORT_LINKED_H
#define SUPPORT_LINKED_H

#include "link/state.h"
#include "runner/timeline.h"
#include "sim/core/state.h"

/* As scratch_enter. It also starts a Mosquitto on a free loopback port, until the program ends. */
int scratch_enter_with_broker(void **state);

typedef struct {
    const char *name;
    World *world;
    Timeline *timeline;
    Link *link;
    LinkStatus status; /* as of the last site_serve */
    LinkSettings settings;
} Site;

/* With no broker, the links have no threads, and packets and time pass only as the test says. */
typedef struct {
    ARRAY(Site *) sites;
    BrokerMessages in_flight; /* with no broker */
    BrokerMessages mail;      /* all that the sites have sent, and no stranger has read */
    double now;
    Topic topic;
} Network;

/* A new room and a new data folder, under the working directory. The stock is one species,
 * "Beetle". There is one network at a time. Closing audits and frees its sites. */
Network *network_open(bool has_broker);
void network_close(void);
void network_move_data_folder(void); /* as if to another computer */

/* Serves every site, and passes on what they have to say. */
void network_turn(void);
void network_pass(double seconds); /* with no broker */
void network_deliver(const BrokerMessage *message);

/* Turns until it holds, and fails the test if it never does. */
#define WAIT_UNTIL(condition)                                    \
    for (const double due = network_deadline(); !(condition);) { \
        network_wait(due, #condition);                           \
    }
double network_deadline(void);
void network_wait(double due, const char *what);

/* Waits until all the sites that are linked see each other, and nothing is under way. */
void network_settle(void);

World *meadow_of(int32_t side); /* bare and walled */

/* It takes the world over, and is not linked yet. `login` may be "". */
Site *site_create(const char *name, const char *login, World *world);
void site_link(Site *site);
Site *site_join(const char *name); /* both, with a bare world */

void site_serve(Site *site);
void site_flush(Site *site); /* with no broker: what the link's thread does after it has read */
void site_step(Site *site, int32_t ticks);
Save site_save(const Site *site);

/* Ends it as a kill would, and opens the save in its place, which is not linked yet. */
void site_reopen(Site *site, const Save *save);

void site_undo(Site *site);
void site_seek(Site *site, int64_t tick);

/* Far from the first teleporter. */
BodyId site_drop(Site *site, const Species *species);

/* By hand, to any world if `to` is NULL. */
void site_send(Site *site, BodyId animal, const Site *to);

/* By the species' name in that world. The first gives NULL if none lives. */
const Body *site_find(const Site *site, const char *species);
int32_t site_count(const Site *site, const char *species);

int32_t site_notices(const Site *site, const char *part); /* of the latest, that have those words */

/* A herbivore with no brain, which stands still. */
Species still_species(const char *name);

/* A newborn with a passport of its own. Give the result to stranger_offer, or clear it. */
Traveler newborn_traveler(const Species *species);
Parcel parcel_of(const Traveler *traveler, const Species *species);
Parcel newborn_parcel(const Species *species);

/* A NULL site is the room. Every stranger's world is called "Afar", unless the packet names it. */
void stranger_say(const PeerId *from, const Site *to, Packet packet);
void stranger_say_bytes(const PeerId *from, const Site *to, const void *data, size_t size);
void stranger_appear(const PeerId *who, bool is_open);

/* Waits for the first unread packet to it of either kind. The caller clears its parcel. */
Packet stranger_hear(const PeerId *who, PacketKind kind, PacketKind other);

int32_t stranger_unread(const PeerId *who, PacketKind kind); /* which it then has read */

/* Waits until the site has read all that strangers have said, and has been served since. All the
 * mail is then thrown away. */
void stranger_sync(const PeerId *who, Site *site);

#define WELCOME DECLINE_COUNT

/* Both take the parcel over, and give WELCOME or the reason. The first leaves it in the inbox, and
 * sets the claim unless that is NULL. The second releases it too. */
Decline stranger_offer(const PeerId *from, Site *to, Parcel parcel, uint64_t *claim);
Decline stranger_deliver(const PeerId *from, Site *to, Parcel parcel);
void stranger_release(const PeerId *from, Site *to, uint64_t claim);

/* It takes the animal through all four steps. The caller clears the result. */
Parcel stranger_take(const PeerId *who, Site *from, BodyId animal);

#endif
