#include "link/exchange.h"

#include "link/room.h"
#include "platform/clock.h"

#include <assert.h>

/* Seconds. */
static const double REPEAT_INTERVAL = 1;
static const double PATIENCE = 10;

/* ---- As the sender */

static Outgoing *find_outgoing(const Link *link, const PeerId *to, uint64_t trip) {
    for (int32_t i = 0; i < link->mailbox.outbox.count; i++) {
        Outgoing *outgoing = &link->mailbox.outbox.items[i];
        if (outgoing->is_under_way && outgoing->trip == trip && peer_ids_equal(&outgoing->to, to)) {
            return outgoing;
        }
    }
    return NULL;
}

/* By its claim alone, since a world that has moved to another computer has a new id. */
static Handover *find_handover(const Link *link, uint64_t claim) {
    for (int32_t i = 0; i < link->mailbox.handovers.count; i++) {
        if (link->mailbox.handovers.items[i].claim == claim) {
            return &link->mailbox.handovers.items[i];
        }
    }
    return NULL;
}

static void call_home(Link *link, Outgoing *outgoing) {
    outgoing->is_under_way = false;
    link_note_change(link);
}

/* This is the one moment at which a traveler changes hands. */
static void hand_over(Link *link, const Outgoing *outgoing, uint64_t claim, double now) {
    Mailbox *mailbox = &link->mailbox;
    Peer *peer = link_find_peer(link, &outgoing->to);
    if (peer != NULL) {
        peer->shown.sent++;
    }
    if (mailbox->handovers.count == MOST_HANDOVERS) {
        ARRAY_REMOVE(&mailbox->handovers, 0);
    }
    ARRAY_PUSH(&mailbox->handovers, (Handover){claim, outgoing->to, now + REPEAT_INTERVAL});
    outbox_remove(mailbox, outgoing);
    link->status.totals.delivered++;
    link_note_change(link);
}

static void hear_receipt(Link *link, const PeerId *from, const Packet *receipt, double now) {
    const Outgoing *outgoing = find_outgoing(link, from, receipt->trip);
    if (outgoing != NULL) {
        hand_over(link, outgoing, receipt->claim, now);
    }
    const bool is_theirs = find_handover(link, receipt->claim) != NULL;
    link_post(
        link, from,
        (Packet){.kind = is_theirs ? PACKET_RELEASE : PACKET_RECALL, .claim = receipt->claim});
}

static void hear_refusal(Link *link, const PeerId *from, const Packet *refusal, double now) {
    static const char *const REASONS[DECLINE_COUNT] = {
        [DECLINE_BUSY] = N_("%s cannot take another traveler just now"),
        [DECLINE_PEER] = N_("%s takes no travelers from this world"),
        [DECLINE_SPECIES] = N_("%s has refused the traveler's species"),
        [DECLINE_TOO_MANY_SPECIES] = N_("%s has no room for another species from this world"),
        [DECLINE_OVER_LIMITS] = N_("%s has limits on traits or size that the traveler is over"),
        [DECLINE_DAMAGED] = N_("%s could not read the traveler"),
    };
    Outgoing *outgoing = find_outgoing(link, from, refusal->trip);
    Peer *peer = link_find_peer(link, from);
    if (outgoing != NULL) {
        call_home(link, outgoing);
    }
    if (outgoing != NULL && peer != NULL) {
        room_note_decline(peer, refusal->reason, outgoing->species, now);
        if (outgoing->is_by_hand ||
            (refusal->reason != DECLINE_BUSY &&
             link_is_untold(link, peer->shown.key, (int32_t)refusal->reason))) {
            link_tell(link, false, _(REASONS[refusal->reason]), peer->shown.name);
        }
    }
}

static void hear_done(Link *link, const Packet *done) {
    const Handover *handover = find_handover(link, done->claim);
    if (handover != NULL) {
        ARRAY_REMOVE(&link->mailbox.handovers, (int32_t)(handover - link->mailbox.handovers.items));
        link->mailbox.revision++;
    }
}

/* ---- As the receiver */

static Incoming *find_claim(const Link *link, uint64_t claim) {
    for (int32_t i = 0; i < link->mailbox.inbox.count; i++) {
        if (link->mailbox.inbox.items[i].claim == claim) {
            return &link->mailbox.inbox.items[i];
        }
    }
    return NULL;
}

static void hear_release(Link *link, const PeerId *from, const Packet *release) {
    Incoming *incoming = find_claim(link, release->claim);
    if (incoming != NULL && !incoming->is_released) {
        incoming->is_released = true;
        link->mailbox.revision++;
        link_note_change(link);
    }
    link_post(link, from, (Packet){.kind = PACKET_DONE, .claim = release->claim});
}

static void hear_recall(Link *link, const Packet *recall) {
    const Incoming *incoming = find_claim(link, recall->claim);
    if (incoming != NULL && !incoming->is_released) {
        inbox_remove(&link->mailbox, incoming);
        link_note_change(link);
    }
}

static bool is_trip(const Incoming *incoming, const PeerId *from, uint64_t trip) {
    return incoming->trip == trip && peer_ids_equal(&incoming->from, from);
}

/* One that has come and gone is not known. It gets a new claim, which its sender then recalls. */
static bool is_known(const Link *link, const PeerId *from, uint64_t trip) {
    bool is_found = false;
    for (int32_t i = 0; i < link->mailbox.inbox.count; i++) {
        is_found = is_found || is_trip(&link->mailbox.inbox.items[i], from, trip);
    }
    for (int32_t i = 0; i < link->offers.count; i++) {
        is_found = is_found || is_trip(&link->offers.items[i].incoming, from, trip);
    }
    return is_found;
}

static bool check_offer(Link *link, Offer *offer, Error *error) {
    Incoming *incoming = &offer->incoming;
    const bool is_opened = link_find_species(link, &incoming->parcel) != NULL;
    mutex_unlock(&link->lock);
    Species species;
    const bool ok = parcel_stamp(&incoming->parcel, offer->world, incoming->sender, error) &&
                    (is_opened || parcel_open_species(&incoming->parcel, &species, error));
    mutex_lock(&link->lock);
    if (ok && !is_opened) {
        link_keep_species(link, &incoming->parcel, &species);
    }
    return ok;
}

/* What costs nothing to find out comes first, and the rate holds even for one that is unsound. */
static void hear_traveler(Link *link, const PeerId *from, const Packet *packet) {
    const uint64_t key = link_key_of(link, from);
    const int64_t ticks = link->ticks;
    if (is_known(link, from, packet->trip)) {
        return;
    }
    if (link_find_refusal(link, key, NULL) != NULL) {
        link_decline(link, from, packet->trip, DECLINE_PEER);
        return;
    }
    /* Only those in the room are sent receipts, so another's would wait in the inbox for good. */
    if (!link_is_open(link) || link_find_peer(link, from) == NULL ||
        !allowance_take(&link_quota(link, key)->arrivals, ticks, ARRIVAL_TICKS_EACH,
                        ARRIVAL_BURST_EACH) ||
        !allowance_take(&link->arrivals, ticks, ARRIVAL_TICKS, ARRIVAL_BURST)) {
        link_decline(link, from, packet->trip, DECLINE_BUSY);
        return;
    }
    Offer offer = {.incoming = {.trip = packet->trip,
                                .from = *from,
                                .sender = key,
                                .parcel = parcel_copy(&packet->parcel),
                                .since = clock_unix_time()}};
    room_name_peer(from, packet, offer.world);
    Error error;
    if (check_offer(link, &offer, &error)) {
        ARRAY_PUSH(&link->offers, offer);
        link_note_change(link);
        return;
    }
    parcel_clear(&offer.incoming.parcel);
    link_decline(link, from, packet->trip, DECLINE_DAMAGED);
    if (link_is_untold(link, key, TOLD_DAMAGED)) {
        link_tell(link, true, _("A traveler from %s was turned away: %s"), offer.world,
                  error.message);
    }
}

/* ---- Both */

static void hear_mail(Link *link, const PeerId *from, const Packet *packet, double now) {
    switch (packet->kind) {
    case PACKET_TRAVELER:
        hear_traveler(link, from, packet);
        break;
    case PACKET_RECEIPT:
        hear_receipt(link, from, packet, now);
        break;
    case PACKET_REFUSAL:
        hear_refusal(link, from, packet, now);
        break;
    case PACKET_RELEASE:
        hear_release(link, from, packet);
        break;
    case PACKET_RECALL:
        hear_recall(link, packet);
        break;
    default:
        assert(packet->kind == PACKET_DONE);
        hear_done(link, packet);
    }
}

void exchange_receive(Link *link, const BrokerMessage *message, double now) {
    PeerId from;
    const TopicKind kind = topic_read(&link->room, &link->self, message->topic.text, &from);
    if (kind == TOPIC_UNKNOWN || peer_ids_equal(&from, &link->self)) {
        return;
    }
    if (kind == TOPIC_STATUS && message->payload.size == 0) {
        room_remove(link, &from);
        return;
    }
    const uint64_t key = link_key_of(link, &from);
    if (!allowance_take(&link_quota(link, key)->packets, (int64_t)(now * PACKETS_A_SECOND_EACH), 1,
                        PACKETS_A_SECOND_EACH)) {
        return;
    }
    Packet packet;
    const PacketReading reading =
        packet_read(bytes_data(&message->payload), message->payload.size, &packet);
    const bool is_status = packet.kind == PACKET_STATUS;
    if (reading == PACKET_OTHER_VERSION ||
        (reading == PACKET_SOUND && is_status && kind == TOPIC_STATUS)) {
        room_hear(link, &from, &packet, now);
    } else if (reading == PACKET_SOUND && !is_status && kind == TOPIC_MAIL) {
        hear_mail(link, &from, &packet, now);
    } else if (link_is_untold(link, key, TOLD_DAMAGED)) {
        char name[WORLD_NAME_SIZE];
        room_name_peer(&from, &packet, name);
        link_tell(link, true, _("A message from %s could not be read, and was ignored"), name);
    }
    parcel_clear(&packet.parcel);
}

static bool is_due(const Link *link, const PeerId *peer, double *due, double now) {
    const bool is_repeat = *due != 0;
    const bool is_time =
        now >= *due && !(is_repeat && link->is_broker_slow) && link_find_peer(link, peer) != NULL;
    *due = is_time ? now + REPEAT_INTERVAL : *due;
    return is_time;
}

static void keep_up_outgoing(Link *link, Outgoing *outgoing, double now) {
    const Peer *peer = link_find_peer(link, &outgoing->to);
    outgoing->began = outgoing->due == 0 ? now : outgoing->began;
    if (peer == NULL || now - outgoing->began >= PATIENCE) {
        call_home(link, outgoing);
    } else if (is_due(link, &outgoing->to, &outgoing->due, now)) {
        link_post(
            link, &outgoing->to,
            (Packet){.kind = PACKET_TRAVELER, .trip = outgoing->trip, .parcel = outgoing->parcel});
    }
}

void exchange_keep_up(Link *link, double now) {
    Mailbox *mailbox = &link->mailbox;
    for (int32_t i = 0; i < mailbox->outbox.count; i++) {
        if (mailbox->outbox.items[i].is_under_way) {
            keep_up_outgoing(link, &mailbox->outbox.items[i], now);
        }
    }
    for (int32_t i = 0; i < mailbox->handovers.count; i++) {
        Handover *handover = &mailbox->handovers.items[i];
        if (is_due(link, &handover->to, &handover->due, now)) {
            link_post(link, &handover->to,
                      (Packet){.kind = PACKET_RELEASE, .claim = handover->claim});
        }
    }
    for (int32_t i = 0; i < mailbox->inbox.count; i++) {
        Incoming *held = &mailbox->inbox.items[i];
        if (!held->is_released && is_due(link, &held->from, &held->due, now)) {
            link_post(link, &held->from,
                      (Packet){.kind = PACKET_RECEIPT, .trip = held->trip, .claim = held->claim});
        }
    }
}

bool exchange_is_settled(const Link *link) {
    const Mailbox *mailbox = &link->mailbox;
    bool is_settled = mailbox->outbox.count == 0 && link->offers.count == 0;
    for (int32_t i = 0; i < mailbox->handovers.count; i++) {
        is_settled = is_settled && link_find_peer(link, &mailbox->handovers.items[i].to) == NULL;
    }
    for (int32_t i = 0; i < mailbox->inbox.count; i++) {
        const Incoming *held = &mailbox->inbox.items[i];
        is_settled = is_settled && !held->is_released && link_find_peer(link, &held->from) == NULL;
    }
    return is_settled;
}
