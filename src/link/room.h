/* Who is in the room. The link is locked. */
#ifndef LINK_ROOM_H
#define LINK_ROOM_H

#include "link/state.h"

/* What this world calls the sender of a packet. */
void room_name_peer(const PeerId *id, const Packet *packet, char name[WORLD_NAME_SIZE]);

/* The packet is a status, or of another version. */
void room_hear(Link *link, const PeerId *from, const Packet *packet, double now);
void room_remove(Link *link, const PeerId *id);

/* Tells the room of this world when that is due, and forgets those who have fallen silent. */
void room_keep_up(Link *link, double now);

/* Counts the animals for the next status. */
void room_take_census(Link *link, const World *world);

/* Where an animal of that species could go now: the LinkPeer of that id, or else any. NULL if there
 * is none. `is_by_hand` tries even one that has lately declined. */
Peer *room_choose(const Link *link, uint64_t id, uint64_t species, bool is_by_hand);

/* So that no more go there in vain for a while. */
void room_note_decline(Peer *peer, Decline reason, uint64_t species, double now);

#endif
