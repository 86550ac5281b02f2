#include "link/room.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "link/admission.h"
#include "platform/process.h"
#include "sim/core/state.h"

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
    /* Another login can take the same id, so the player's choice goes by both and by a secret. */
    const uint64_t handle = hash_add(hash_text(link->mailbox.key, id->login), id->id) | 1;
    ARRAY_PUSH(&link->peers, (Peer){.id = *id, .shown = {.id = handle, .key = key}});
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
        Peer *peer = &link->peers.items[i];
        peer->is_resting = now < peer->rests_until;
        if (now >= peer->forgives_at) {
            memset(peer->unwanted, 0, sizeof peer->unwanted);
        }
        if (now - peer->heard > SILENCE) {
            room_remove(link, &peer->id);
        }
    }
    if (now >= link->status_due || link->world.is_open != link_is_open(link)) {
        link->status_due = now + STATUS_INTERVAL;
        link->world.is_open = link_is_open(link);
        link_post(link, NULL, (Packet){.kind = PACKET_STATUS, .status = link->world});
    }
}

/* The outbox is shared out by key, or one login's silent worlds could fill it. */
static int32_t count_under_way(const Link *link, const Peer *peer) {
    const Mailbox *mailbox = &link->mailbox;
    int32_t count = 0;
    for (int32_t i = 0; i < mailbox->outbox.count; i++) {
        count += link_key_of(link, &mailbox->outbox.items[i].to) == peer->shown.key;
    }
    for (int32_t i = 0; i < mailbox->handovers.count; i++) {
        count += peer_ids_equal(&mailbox->handovers.items[i].to, &peer->id);
    }
    return count;
}

static bool has_lately_declined(const Peer *peer, uint64_t species) {
    bool has_declined = peer->is_resting;
    for (int32_t i = 0; i < MOST_UNWANTED; i++) {
        has_declined = has_declined || peer->unwanted[i] == species;
    }
    return has_declined;
}

Peer *room_choose(const Link *link, uint64_t id, uint64_t species, bool is_by_hand) {
    Peer *candidates[MOST_PEERS];
    uint64_t count = 0;
    for (int32_t i = 0; i < link->peers.count; i++) {
        Peer *peer = &link->peers.items[i];
        if ((id == 0 || peer->shown.id == id) && peer->shown.state == PEER_OPEN &&
            link_find_refusal(link, peer->shown.key, NULL) == NULL &&
            count_under_way(link, peer) < MOST_UNDER_WAY_EACH &&
            (is_by_hand || !has_lately_declined(peer, species))) {
            candidates[count++] = peer;
        }
    }
    return count > 0 ? candidates[process_unique_number() % count] : NULL;
}

void room_note_decline(Peer *peer, Decline reason, uint64_t species, double now) {
    if (reason == DECLINE_BUSY || reason == DECLINE_PEER) {
        peer->rests_until = now + (reason == DECLINE_BUSY ? BUSY_REST : UNWANTED_REST);
        peer->is_resting = true;
        return;
    }
    if (now >= peer->forgives_at) {
        peer->forgives_at = now + UNWANTED_REST;
    }
    peer->unwanted[peer->unwanted_count] = species;
    peer->unwanted_count = (peer->unwanted_count + 1) % MOST_UNWANTED;
}

static void count_species(WorldStatus *status, SpeciesCount counted) {
    int32_t fewest = 0;
    for (int32_t i = 0; i < status->count; i++) {
        if (status->animals[i].species == counted.species) {
            status->animals[i].alive += counted.alive;
            return;
        }
        fewest = status->animals[i].alive < status->animals[fewest].alive ? i : fewest;
    }
    if (status->count < PACKET_MAX_COUNTS) {
        status->animals[status->count++] = counted;
    } else if (status->animals[fewest].alive < counted.alive) {
        status->animals[fewest] = counted;
    }
}

void room_take_census(Link *link, const World *world) {
    link->world.count = 0;
    for (int32_t i = 0; i < world->species.count; i++) {
        const Species *species = &world->species.items[i];
        const int32_t alive = (int32_t)world->census.items[i].alive;
        if (species->diet != DIET_PLANT && alive > 0) {
            const uint64_t key = link_species_key(species_own_name(world, i), species->author);
            count_species(&link->world, (SpeciesCount){key, alive});
        }
    }
}
