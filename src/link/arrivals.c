/* Travelers step into the world, from the inbox or back from the outbox. */
#include "link/admission.h"
#include "link/serving.h"
#include "platform/process.h"
#include "sim/core/bodies.h"
#include "store/journey_blob.h"

/* A copy of a world may have one both in its outbox and, having been rewound, on its ground. It has
 * a new id in the room, so it no longer knows its natives by their numbers. */
static bool is_here_already(const Serving *serving, const Journey *journey) {
    const Traveler *traveler = &journey->traveler;
    if (!journey->is_homecoming || !journey->is_grounded) {
        return false;
    }
    const Body *body =
        bodies_find(serving->world, traveler->passport.trips > 0 ? find_departed(serving, traveler)
                                                                 : traveler->body.id);
    return body != NULL && body_is_alive(body);
}

Entry bring_in(Serving *serving, const Parcel *parcel, Journey *journey) {
    const Species *species = admission_species(serving->link, parcel, &(Error){0});
    if (species == NULL || is_here_already(serving, journey)) {
        return ENTRY_IMPOSSIBLE;
    }
    const Command command = admission_command(serving->link, serving->world, species, journey);
    const Verdict verdict = serving_apply(serving, &command);
    if (verdict == VERDICT_DONE) {
        return ENTRY_MADE;
    }
    return verdict == VERDICT_CROWDED || verdict == VERDICT_TOO_MANY_BODIES ||
                   verdict == VERDICT_TOO_MANY_SPECIES
               ? ENTRY_MUST_WAIT
               : ENTRY_IMPOSSIBLE;
}

static Entry arrive(Serving *serving, const Parcel *parcel, bool is_homecoming, bool is_grounded) {
    Journey journey;
    Entry entry = ENTRY_IMPOSSIBLE;
    if (journey_unpack(parcel->journey, COMMAND_ARRIVE, &journey, &(Error){0})) {
        journey.mark = process_unique_number() | 1;
        journey.is_homecoming = is_homecoming;
        journey.is_grounded = is_grounded;
        entry = bring_in(serving, parcel, &journey);
    }
    if (entry == ENTRY_MADE) {
        link_log_journey(serving->link, &journey, parcel->species);
    } else if (entry == ENTRY_IMPOSSIBLE) {
        link_note_change(serving->link);
    }
    bytes_clear(&journey.traveler.memory);
    return entry;
}

void bring_home(Serving *serving) {
    Link *link = serving->link;
    for (int32_t i = link->mailbox.outbox.count - 1; i >= 0; i--) {
        const Outgoing *outgoing = &link->mailbox.outbox.items[i];
        if (!outgoing->is_under_way &&
            arrive(serving, &outgoing->parcel, true, outgoing->is_grounded) != ENTRY_MUST_WAIT) {
            link->status.totals.came_home++;
            outbox_remove(&link->mailbox, outgoing);
        }
    }
}

/* Returns whether it has left the inbox. */
static bool let_one_in(Serving *serving, Incoming *held) {
    Link *link = serving->link;
    const bool is_new_species = held->is_new_species;
    held->is_new_species = false; /* the place that was kept for its species is its own to take */
    if (arrive(serving, &held->parcel, false, held->is_grounded) == ENTRY_MUST_WAIT) {
        held->is_new_species = is_new_species;
        return false;
    }
    Peer *peer = link_find_peer(link, &held->from);
    if (peer != NULL) {
        peer->shown.received++;
    }
    link->status.totals.arrived++;
    inbox_remove(&link->mailbox, held);
    return true;
}

void let_in(Serving *serving) {
    Mailbox *mailbox = &serving->link->mailbox;
    for (int32_t i = 0; i < mailbox->inbox.count;) {
        Incoming *held = &mailbox->inbox.items[i];
        i += !held->is_released || !let_one_in(serving, held);
    }
}
