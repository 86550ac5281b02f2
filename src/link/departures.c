/* Animals leave the world for the outbox. */
#include "base/hash.h"
#include "base/utf8.h"
#include "link/admission.h"
#include "link/room.h"
#include "link/serving.h"
#include "platform/process.h"
#include "sim/core/bodies.h"
#include "sim/journeys.h"
#include "sim/past/naming.h"
#include "store/species_blob.h"

/* What one that was born here is known by, in any future of this world. Anyone can undo the hash,
 * so the mailbox's key has no part in it. */
static uint64_t native_number(const Link *link, const Body *body) {
    const uint64_t self = hash_add(hash_add(link->mailbox.id, body->id), body->parent);
    return hash_add(hash_add(self, body->generation), body->species) | 1;
}

static const char *last_stamp(const Passport *passport) {
    return passport->stamp_count > 0 ? passport->stamps[passport->stamp_count - 1] : "";
}

/* A peer can give its traveler another's number, but the last stamp is this world's own work. */
static bool is_same_passport(const Passport *a, const Passport *b) {
    return a->traveler == b->traveler && a->trips == b->trips &&
           strcmp(last_stamp(a), last_stamp(b)) == 0;
}

BodyId find_departed(const Serving *serving, const Traveler *traveler) {
    const Travel *travel = &serving->world->past.travel;
    for (int32_t i = 0; i < travel->visitors.count; i++) {
        if (is_same_passport(&travel->visitors.items[i].passport, &traveler->passport)) {
            return travel->visitors.items[i].id;
        }
    }
    if (traveler->passport.trips > 0) {
        return NOBODY;
    }
    FOR_EACH_BODY(body, serving->world, ANIMALS) {
        if (native_number(serving->link, body) == traveler->passport.traveler &&
            travel_find_visitor(travel, body->id) == NULL) {
            return body->id;
        }
    }
    return bodies_find(serving->world, traveler->body.id) == NULL ? traveler->body.id : NOBODY;
}

/* NULL if nothing about the animal itself stands in the way. */
static const char *find_hindrance(const World *world, const Body *body) {
    if (body == NULL || !body_is_living_animal(body)) {
        return _("Only a living animal can travel");
    }
    if (world_avatar(world) == body) {
        return _("It cannot travel while you are steering it");
    }
    if (species_is_plugin(&world->species.items[body->species])) {
        return _("A brain written in C cannot travel");
    }
    return body->id <= world->past.travel.grounded_until
               ? _("It cannot travel, since it may have left already in another copy of this world")
               : NULL;
}

static void depart(Serving *serving, const Journey *journey, Outgoing outgoing) {
    Link *link = serving->link;
    Journey departure = {
        .mark = process_unique_number() | 1,
        .traveler = {.body.id = journey->traveler.body.id, .passport = journey->traveler.passport}};
    utf8_copy(departure.world, sizeof departure.world, journey->world);
    const Command command = {
        .kind = COMMAND_DEPART, .body = departure.traveler.body.id, .journey = &departure};
    if (serving_apply(serving, &command) != VERDICT_DONE) {
        parcel_clear(&outgoing.parcel);
        return;
    }
    ARRAY_PUSH(&link->mailbox.outbox, outgoing);
    link->status.totals.departed++;
    link_log_journey(link, &departure, NULL);
}

/* Gives why it stays, or NULL. */
static const char *send(Serving *serving, BodyId animal, uint64_t to, bool is_by_hand) {
    Link *link = serving->link;
    const World *world = serving->world;
    const Body *body = bodies_find(world, animal);
    const char *hindrance = find_hindrance(world, body);
    if (hindrance != NULL) {
        return hindrance;
    }
    Species species = world->species.items[body->species];
    utf8_copy(species.name, sizeof species.name, species_own_name(world, body->species));
    const uint64_t key = link_species_key(species.name, species.author);
    const Peer *peer = room_choose(link, to, key, is_by_hand);
    if (peer == NULL || link->mailbox.outbox.count == OUTBOX_SIZE) {
        return to != 0 ? _("That world cannot take a traveler just now")
                       : _("No world in the room can take a traveler just now");
    }
    const Visitor *visitor = travel_find_visitor(&world->past.travel, animal);
    Journey journey = {.traveler = traveler_of(world, body, native_number(link, body)),
                       .sender = visitor != NULL ? visitor->sender : 0};
    utf8_copy(journey.world, sizeof journey.world, peer->shown.name);
    Parcel parcel = parcel_pack(&journey, &species);
    if (parcel_is_within_limits(&parcel)) {
        depart(serving, &journey,
               (Outgoing){process_unique_number(), peer->id, parcel, .is_under_way = true,
                          .is_by_hand = is_by_hand, .species = key});
    } else {
        hindrance = _("Its species' files are too large to travel");
        parcel_clear(&parcel);
    }
    bytes_clear(&journey.traveler.memory);
    return hindrance;
}

void send_requested(Serving *serving) {
    Link *link = serving->link;
    for (int32_t i = 0; i < link->requests.count; i++) {
        const SendRequest request = link->requests.items[i];
        const char *hindrance =
            link->status.is_behind
                ? _("No animal can travel until the world is back in the present")
                : _("No animal can travel until the link is up");
        if (link_is_open(link)) {
            hindrance = send(serving, request.animal, request.peer, true);
        }
        if (hindrance != NULL) {
            link_tell(link, true, "%s", hindrance);
        }
    }
    link->requests.count = 0;
}

static bool may_leave_unasked(const World *world, BodyId animal) {
    const Visitor *visitor = travel_find_visitor(&world->past.travel, animal);
    const Name *name = names_find(&world->past.names, animal);
    return (visitor == NULL || world->tick - visitor->since >= SETTLING_TICKS) &&
           (name == NULL || !name->is_favorite);
}

/* The tick has landed them elsewhere in this world, where they stay if they cannot leave. */
void send_teleported(Serving *serving) {
    const World *world = serving->world;
    const Link *link = serving->link;
    for (int32_t i = 0;
         i < world->teleported_animals.count && link_is_open(link) && !link->is_broker_slow &&
         link->peers.count > 0 && link->mailbox.outbox.count < OUTBOX_SIZE;
         i++) {
        const BodyId animal = world->teleported_animals.items[i];
        if (may_leave_unasked(world, animal)) {
            send(serving, animal, 0, false);
        }
    }
}
