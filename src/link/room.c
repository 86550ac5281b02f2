#include "link/room.h"

#include "base/utf8.h"
#include "platform/clock.h"
#include "platform/process.h"

/* Seconds. */
static const double STATUS_INTERVAL = 5;
static const double SILENCE = 20;
static const double BUSY_REST = 0.5;
static const double UNWANTED_REST = 120;

void room_name_peer(const PeerId *id, const Packet *packet, char name[WORLD_NAME_SIZE]) {
    const char *own = packet->name[0] != '\0' ? packet->name : "?";
    utf8_copy_line(name, WORLD_NAME_SIZE,
                   id->login[0] != '\0' ? message_format("%s (%s)", own, id->login).text : own);
}

static Peer *add_peer(Link *link, const PeerId *id) {
    const uint64_t key = link_key_of(link, id);
    int32_t siblings = 0;
    for (int32_t i = 0; i < link->peers.count; i++) {
        siblings += link->peers.items[i].shown.key == key;
    }
    if (link->peers.count == MOST_PEERS || siblings == MOST_WORLDS_EACH) {
        return NULL;
    }
    ARRAY_PUSH(&link->peers, (Peer){.id = *id, .shown = {.id = id->id, .key = key}});
    return &link->peers.items[link->peers.count - 1];
}

static PeerState state_of(const Packet *packet) {
    if (packet->version != LINK_VERSION) {
        return packet->version < LINK_VERSION ? PEER_OLDER : PEER_NEWER;
    }
    return packet->status.is_open ? PEER_OPEN : PEER_CLOSED;
}

void room_hear(Link *link, const PeerId *from, const Packet *packet, double now) {
    Peer *peer = link_find_peer(link, from);
    peer = peer != NULL ? peer : add_peer(link, from);
    if (peer == NULL) {
        return;
    }
    LinkPeer *shown = &peer->shown;
    peer->heard = now;
    room_name_peer(from, packet, shown->name);
    shown->state = state_of(packet);
    shown->status = packet->status;
    link_note_change(link);
    if (packet->version != LINK_VERSION && link_is_untold(link, shown->key, TOLD_OTHER_VERSION)) {
        link_tell(
            link, true,
            shown->state == PEER_NEWER
                ? _("%s has a newer Terrarium, so no animals can travel until you update")
                : _("%s has an older Terrarium, so no animals can travel until it is updated"),
            shown->name);
    }
}

void room_remove(Link *link, const PeerId *id) {
    const Peer *peer = link_find_peer(link, id);
    if (peer != NULL) {
        ARRAY_REMOVE(&link->peers, (int32_t)(peer - link->peers.items));
        link_note_change(link);
    }
}

void room_keep_up(Link *link, double now) {
    for (int32_t i = link->peers.count - 1; i >= 0; i--) {
        if (now - link->peers.items[i].heard > SILENCE) {
            room_remove(link, &link->peers.items[i].id);
        }
    }
    if (now >= link->status_due || link->world.is_open != link_is_open(link)) {
        link->status_due = now + STATUS_INTERVAL;
        link->world.is_open = link_is_open(link);
        link_post(link, NULL, (Packet){.kind = PACKET_STATUS, .status = link->world});
    }
}

static int32_t count_under_way(const Mailbox *mailbox, const PeerId *to) {
    int32_t count = 0;
    for (int32_t i = 0; i < mailbox->outbox.count; i++) {
        count += peer_ids_equal(&mailbox->outbox.items[i].to, to);
    }
    for (int32_t i = 0; i < mailbox->handovers.count; i++) {
        count += peer_ids_equal(&mailbox->handovers.items[i].to, to);
    }
    return count;
}

static bool has_lately_declined(const Peer *peer, uint64_t species, double now) {
    bool has_declined = now < peer->rests_until;
    for (int32_t i = 0; i < MOST_UNWANTED && now < peer->forgives_at; i++) {
        has_declined = has_declined || peer->unwanted[i] == species;
    }
    return has_declined;
}

Peer *room_choose(const Link *link, uint64_t id, uint64_t species, bool is_by_hand) {
    const double now = clock_seconds();
    Peer *candidates[MOST_PEERS];
    uint64_t count = 0;
    for (int32_t i = 0; i < link->peers.count; i++) {
        Peer *peer = &link->peers.items[i];
        if ((id == 0 || peer->id.id == id) && peer->shown.state == PEER_OPEN &&
            link_find_refusal(link, peer->shown.key, NULL) == NULL &&
            count_under_way(&link->mailbox, &peer->id) < MOST_UNDER_WAY_EACH &&
            (is_by_hand || !has_lately_declined(peer, species, now))) {
            candidates[count++] = peer;
        }
    }
    return count > 0 ? candidates[process_unique_number() % count] : NULL;
}

void room_note_decline(Peer *peer, Decline reason, uint64_t species, double now) {
    if (reason == DECLINE_BUSY || reason == DECLINE_PEER) {
        peer->rests_until = now + (reason == DECLINE_BUSY ? BUSY_REST : UNWANTED_REST);
        return;
    }
    if (now >= peer->forgives_at) {
        memset(peer->unwanted, 0, sizeof peer->unwanted);
        peer->forgives_at = now + UNWANTED_REST;
    }
    peer->unwanted[peer->unwanted_count] = species;
    peer->unwanted_count = (peer->unwanted_count + 1) % MOST_UNWANTED;
}
