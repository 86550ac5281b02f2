#include "link/state.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "platform/clock.h"
#include "store/journey_blob.h"

#include <stdarg.h>

enum { MOST_QUOTAS = 2 * MOST_PEERS, MOST_OPENED = 32, STATUS_KEPT_SECONDS = 20 };
enum { NOTICE_SECONDS = 10, NOTICE_BURST = 8 };

bool allowance_take(Allowance *allowance, int64_t now, int32_t interval, int32_t burst) {
    const int64_t full_at = (allowance->full_at > now ? allowance->full_at : now) + interval;
    const bool has_one = full_at - now <= (int64_t)burst * interval;
    allowance->full_at = has_one ? full_at : allowance->full_at;
    return has_one;
}

void link_wake_thread(Link *link) {
    link->wakes++;
    mutex_wake_all(&link->lock);
}

void link_note_change(Link *link) {
    link->status.version++;
    link->must_serve = true;
    mutex_wake_all(&link->lock);
    if (link->wake != NULL) {
        link->wake(link->context);
    }
}

void link_tell(Link *link, bool is_problem, const char *format, ...) {
    LinkNotice *notice = &link->status.notices[link->status.notice_count++ % LINK_NOTICE_RING];
    va_list arguments;
    va_start(arguments, format);
    *notice = (LinkNotice){is_problem, message_format_list(format, arguments)};
    va_end(arguments);
    utf8_mend(notice->text.text);
    utf8_blank_controls(notice->text.text);
    link_note_change(link);
}

bool link_is_untold(Link *link, uint64_t key, int32_t told) {
    Quota *quota = link_quota(link, key);
    const bool is_untold =
        (quota->told >> told & 1) == 0 && link_find_refusal(link, key, NULL) == NULL &&
        allowance_take(&link->notices, (int64_t)clock_seconds(), NOTICE_SECONDS, NOTICE_BURST);
    quota->told |= (uint32_t)is_untold << told;
    return is_untold;
}

void link_post(Link *link, const PeerId *to, Packet packet) {
    utf8_copy(packet.name, sizeof packet.name, link->status.name);
    const BrokerMessage message = {to != NULL ? topic_for_mail(&link->room, to, &link->self)
                                              : topic_for_status(&link->room, &link->self),
                                   packet_write(&packet), to != NULL ? 0 : STATUS_KEPT_SECONDS};
    ARRAY_PUSH(&link->outgoing, message);
    link_wake_thread(link);
}

void link_decline(Link *link, const PeerId *from, uint64_t trip, Decline reason) {
    link->status.totals.declined++;
    link->status.version++;
    link_post(link, from, (Packet){.kind = PACKET_REFUSAL, .trip = trip, .reason = reason});
}

const LinkRefusal *link_find_refusal(const Link *link, uint64_t peer, const char *species) {
    for (int32_t i = 0; i < link->mailbox.refusals.count; i++) {
        const LinkRefusal *refusal = &link->mailbox.refusals.items[i];
        if (refusal->peer == peer &&
            (species == NULL || peer != 0 || strcmp(refusal->name, species) == 0)) {
            return refusal;
        }
    }
    return NULL;
}

/* Anyone can take a new id, but only the broker's owner gives out logins. */
uint64_t link_key_of(const Link *link, const PeerId *peer) {
    const uint64_t login = hash_text(0, peer->login);
    const bool has_own_login = peer->login[0] != '\0' && strcmp(peer->login, link->self.login) != 0;
    return (has_own_login ? login : hash_add(login, peer->id)) | 1;
}

uint64_t link_species_key(const char *own_name, const char *author) {
    return hash_text(hash_text(0, own_name), author);
}

Quota *link_quota(Link *link, uint64_t key) {
    int32_t stalest = 0;
    for (int32_t i = 0; i < link->quotas.count; i++) {
        Quota *quota = &link->quotas.items[i];
        if (quota->key == key) {
            quota->heard = clock_seconds();
            return quota;
        }
        stalest = quota->heard < link->quotas.items[stalest].heard ? i : stalest;
    }
    if (link->quotas.count == MOST_QUOTAS) {
        ARRAY_REMOVE(&link->quotas, stalest);
    }
    ARRAY_PUSH(&link->quotas, (Quota){.key = key, .heard = clock_seconds()});
    return &link->quotas.items[link->quotas.count - 1];
}

Peer *link_find_peer(const Link *link, const PeerId *id) {
    for (int32_t i = 0; i < link->peers.count; i++) {
        if (peer_ids_equal(&link->peers.items[i].id, id)) {
            return &link->peers.items[i];
        }
    }
    return NULL;
}

/* By all its bytes, since a checksum can be forged. */
const Species *link_find_species(const Link *link, const Parcel *parcel) {
    const Blob *sought = parcel->species;
    for (int32_t i = link->opened.count - 1; i >= 0; i--) {
        const Blob *blob = link->opened.items[i].blob;
        if (blob->checksum == sought->checksum && blob->size == sought->size &&
            blob->packed_size == sought->packed_size &&
            memcmp(blob->packed, sought->packed, blob->packed_size) == 0) {
            return &link->opened.items[i].species;
        }
    }
    return NULL;
}

static void forget_oldest_species(Link *link) {
    blob_release(link->opened.items[0].blob);
    species_release(&link->opened.items[0].species);
    ARRAY_REMOVE(&link->opened, 0);
}

const Species *link_keep_species(Link *link, const Parcel *parcel, const Species *species) {
    if (link->opened.count == MOST_OPENED) {
        forget_oldest_species(link);
    }
    ARRAY_PUSH(&link->opened, (OpenedSpecies){blob_retain(parcel->species), *species});
    return &link->opened.items[link->opened.count - 1].species;
}

void link_log_journey(Link *link, const Journey *journey, Blob *species) {
    const LoggedJourney entry = {journey->mark, {journey_pack(journey), blob_retain(species)}};
    link->unsaved_entries++;
    link->unsaved_bytes += parcel_size(&entry.parcel);
    travel_log_add(&link->log, &link->mailbox, entry);
    link_wake_thread(link);
    link_note_change(link);
}

void link_call_all_home(Link *link) {
    for (int32_t i = 0; i < link->mailbox.outbox.count; i++) {
        link->mailbox.outbox.items[i].is_under_way = false;
    }
}

bool link_is_out_of_time(const Link *link) {
    return link->status.state == LINK_LEAVING && clock_seconds() > link->leave_by;
}

void link_forget_room(Link *link) {
    for (int32_t i = 0; i < link->offers.count; i++) {
        parcel_clear(&link->offers.items[i].incoming.parcel);
    }
    link_call_all_home(link);
    link->offers.count = link->peers.count = link->quotas.count = link->requests.count = 0;
    while (link->opened.count > 0) {
        forget_oldest_species(link);
    }
}
