/* The link's work on the world's thread: animals leave and arrive, and a world that is behind its
 * travel log catches up. Each change to the world and to the mailbox is made under one lock. */
#include "base/hash.h"
#include "base/utf8.h"
#include "link/admission.h"
#include "link/room.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "sim/core/bodies.h"
#include "sim/journeys.h"
#include "store/journey_blob.h"
#include "store/species_blob.h"

enum { CATCH_UP_BATCH = 64 }; /* journeys between two ticks */

static const double CENSUS_INTERVAL = 1; /* seconds */

typedef struct {
    Link *link;
    const LinkedWorld *linked;
    World *world;
    bool has_changed;
} Serving;

static Outcome apply(Serving *serving, const Command *command) {
    const Outcome outcome = serving->linked->apply(serving->linked->context, command);
    serving->has_changed = serving->has_changed || outcome.verdict == VERDICT_DONE;
    return outcome;
}

static void change_link(Serving *serving, LinkChange change) {
    const Journey journey = {.mark = serving->link->mailbox.last_mark};
    apply(serving, &(Command){.kind = COMMAND_LINK, .value = change, .journey = &journey});
}

static void add_to_log(Link *link, const Journey *journey, Blob *species) {
    const LoggedJourney entry = {journey->mark, {journey_pack(journey), blob_retain(species)}};
    link->unsaved_entries++;
    link->unsaved_bytes += parcel_size(&entry.parcel);
    travel_log_add(&link->log, &link->mailbox, entry);
    link_wake_thread(link);
    link_note_change(link);
}

/* What an animal is known by, in any future of this world. */
static uint64_t traveler_number(const Serving *serving, const Body *body) {
    const Visitor *visitor = travel_find_visitor(&serving->world->past.travel, body->id);
    const uint64_t self = hash_add(hash_add(serving->link->mailbox.key, body->id), body->parent);
    return visitor != NULL ? visitor->passport.traveler
                           : hash_add(hash_add(self, body->generation), body->species) | 1;
}

/* The id that it has, or would have, in this future; or NOBODY if another has that. */
static BodyId find_traveler(const Serving *serving, const Traveler *traveler) {
    const Travel *travel = &serving->world->past.travel;
    for (int32_t i = 0; i < travel->visitors.count; i++) {
        if (travel->visitors.items[i].passport.traveler == traveler->passport.traveler) {
            return travel->visitors.items[i].id;
        }
    }
    const Body *body = bodies_find(serving->world, traveler->body.id);
    const bool is_another =
        body != NULL && traveler_number(serving, body) != traveler->passport.traveler;
    return is_another ? NOBODY : traveler->body.id;
}

/* ---- Arriving */

typedef enum { ENTRY_MADE, ENTRY_MUST_WAIT, ENTRY_IMPOSSIBLE } Entry;

/* A copy of a world may have one both in its outbox and, having been rewound, on its ground. */
static bool is_here_already(const Serving *serving, const Journey *journey) {
    const Body *body = journey->is_homecoming
                           ? bodies_find(serving->world, find_traveler(serving, &journey->traveler))
                           : NULL;
    return body != NULL && body_is_alive(body);
}

static Entry bring_in(Serving *serving, const Parcel *parcel, Journey *journey) {
    const Species *species = admission_species(serving->link, parcel, &(Error){0});
    if (species == NULL || is_here_already(serving, journey)) {
        return ENTRY_IMPOSSIBLE;
    }
    const Command command = admission_command(serving->link, serving->world, species, journey);
    const Verdict verdict = apply(serving, &command).verdict;
    if (verdict == VERDICT_DONE) {
        return ENTRY_MADE;
    }
    return verdict == VERDICT_CROWDED || verdict == VERDICT_TOO_MANY_BODIES ||
                   verdict == VERDICT_TOO_MANY_SPECIES
               ? ENTRY_MUST_WAIT
               : ENTRY_IMPOSSIBLE;
}

/* `outgoing` is NULL unless it is coming home. */
static Entry arrive(Serving *serving, const Parcel *parcel, const Outgoing *outgoing) {
    Journey journey;
    Entry entry = ENTRY_IMPOSSIBLE;
    if (journey_unpack(parcel->journey, COMMAND_ARRIVE, &journey, &(Error){0})) {
        journey.mark = process_unique_number() | 1;
        journey.is_homecoming = outgoing != NULL;
        journey.is_grounded = outgoing != NULL && outgoing->is_grounded;
        entry = bring_in(serving, parcel, &journey);
    }
    if (entry == ENTRY_MADE) {
        add_to_log(serving->link, &journey, parcel->species);
    }
    bytes_clear(&journey.traveler.memory);
    return entry;
}

static void bring_home(Serving *serving) {
    Link *link = serving->link;
    for (int32_t i = link->mailbox.outbox.count - 1; i >= 0; i--) {
        const Outgoing *outgoing = &link->mailbox.outbox.items[i];
        if (!outgoing->is_under_way &&
            arrive(serving, &outgoing->parcel, outgoing) != ENTRY_MUST_WAIT) {
            link->status.totals.came_home++;
            outbox_remove(&link->mailbox, outgoing);
        }
    }
}

static void let_in(Serving *serving) {
    Link *link = serving->link;
    for (int32_t i = 0; i < link->mailbox.inbox.count; i++) {
        const Incoming *held = &link->mailbox.inbox.items[i];
        if (held->is_released && arrive(serving, &held->parcel, NULL) != ENTRY_MUST_WAIT) {
            Peer *peer = link_find_peer(link, &held->from);
            if (peer != NULL) {
                peer->shown.received++;
            }
            link->status.totals.arrived++;
            inbox_remove(&link->mailbox, held);
            i--;
        }
    }
}

/* ---- Leaving */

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
    if (apply(serving, &command).verdict != VERDICT_DONE) {
        parcel_clear(&outgoing.parcel);
        return;
    }
    ARRAY_PUSH(&link->mailbox.outbox, outgoing);
    link->status.totals.departed++;
    add_to_log(link, &departure, NULL);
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
    Journey journey = {.traveler = traveler_of(world, body, traveler_number(serving, body)),
                       .sender = visitor != NULL ? visitor->sender : 0};
    utf8_copy(journey.world, sizeof journey.world, peer->shown.name);
    Parcel parcel = parcel_pack(&journey, &species);
    if (parcel_is_within_limits(&parcel)) {
        depart(serving, &journey,
               (Outgoing){process_unique_number(), peer->id, parcel, .is_under_way = true,
                          .is_by_hand = is_by_hand, .species = key, .began = clock_seconds()});
    } else {
        hindrance = _("Its species' files are too large to travel");
        parcel_clear(&parcel);
    }
    bytes_clear(&journey.traveler.memory);
    return hindrance;
}

static void send_requested(Serving *serving) {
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

/* The tick has landed them elsewhere in this world, where they stay if they cannot leave. */
static void send_teleported(Serving *serving) {
    const World *world = serving->world;
    const Link *link = serving->link;
    for (int32_t i = 0; i < world->teleported_animals.count && link_is_open(link) &&
                        link->peers.count > 0 && link->mailbox.outbox.count < OUTBOX_SIZE;
         i++) {
        const BodyId animal = world->teleported_animals.items[i];
        const Visitor *visitor = travel_find_visitor(&world->past.travel, animal);
        if (visitor == NULL || world->tick - visitor->since >= SETTLING_TICKS) {
            send(serving, animal, 0, false);
        }
    }
}

/* ---- Catching up */

/* False if it must wait for room. */
static bool repeat(Serving *serving, const LoggedJourney *logged) {
    const Parcel *parcel = &logged->parcel;
    const CommandKind kind = parcel->species != NULL ? COMMAND_ARRIVE : COMMAND_DEPART;
    Journey journey;
    const bool is_sound = journey_unpack(parcel->journey, kind, &journey, &(Error){0});
    Entry entry = ENTRY_IMPOSSIBLE;
    if (is_sound && kind == COMMAND_ARRIVE) {
        entry = bring_in(serving, parcel, &journey);
    }
    bytes_clear(&journey.traveler.memory);
    if (entry == ENTRY_IMPOSSIBLE) { /* a departure of nobody still moves the mark on */
        const bool departs = is_sound && kind == COMMAND_DEPART;
        journey = departs ? journey : (Journey){.traveler.passport.traveler = 1};
        journey.mark = logged->mark;
        apply(serving,
              &(Command){.kind = COMMAND_DEPART,
                         .body = departs ? find_traveler(serving, &journey.traveler) : NOBODY,
                         .journey = &journey});
    }
    return entry != ENTRY_MUST_WAIT;
}

/* Returns whether the world is up with its log. */
static bool catch_up(Serving *serving) {
    Link *link = serving->link;
    const TravelLog *log = &link->log;
    int32_t next = travel_log_find(log, &link->mailbox, serving->world->past.travel.mark);
    if (next == TRAVEL_LOG_UNKNOWN) {
        change_link(serving, LINK_CHANGE_GROUND);
        link_tell(link, false,
                  _("Another copy of this world has been linked, so only animals that are born or "
                    "dropped from now on can travel"));
        next = log->entries.count;
    }
    const int32_t behind = log->entries.count - next;
    if (behind > 0 && !link->is_catching_up) {
        link_tell(link, false,
                  PLURAL("Travel cannot be taken back, so %d later journey is being made again",
                         "Travel cannot be taken back, so %d later journeys are being made again",
                         behind),
                  behind);
    }
    const int32_t end = int_min(log->entries.count, next + CATCH_UP_BATCH);
    while (next < end && repeat(serving, &log->entries.items[next])) {
        link->unsaved_entries++;
        link->unsaved_bytes += parcel_size(&log->entries.items[next].parcel);
        next++;
    }
    link->is_catching_up = next < log->entries.count;
    if (link->is_catching_up && next == end) {
        link_note_change(link);
    }
    return !link->is_catching_up;
}

/* ---- The rest */

static void tend_teleporter(Serving *serving) {
    Link *link = serving->link;
    if (link->status.state == LINK_LEAVING && world_has_link_teleporter(serving->world)) {
        change_link(serving, LINK_CHANGE_REMOVE_TELEPORTER);
    } else if (link->status.state != LINK_LEAVING && serving->world->teleporters.count == 0) {
        change_link(serving, LINK_CHANGE_ADD_TELEPORTER);
        if (!link->has_told_of_teleporter) {
            link_tell(link, false, _("This world had no teleporter, so the link has added one"));
        }
        link->has_told_of_teleporter = true;
    }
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

static void take_census(Link *link, const World *world) {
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

static void serve(Serving *serving) {
    Link *link = serving->link;
    const bool is_behind = serving->linked->is_in_past || !catch_up(serving);
    if (is_behind != link->status.is_behind || !link->has_been_served) {
        link->status.is_behind = is_behind;
        link->has_been_served = true;
        link_wake_thread(link);
        link_note_change(link);
    }
    link->ticks += !is_behind && serving->world->tick == link->last_tick + 1;
    link->last_tick = serving->world->tick;
    if (!is_behind) {
        tend_teleporter(serving);
        send_teleported(serving);
        bring_home(serving);
        let_in(serving);
    }
    send_requested(serving);
    for (int32_t i = 0; i < link->offers.count; i++) {
        admission_judge(link, serving->world, &link->offers.items[i]);
    }
    link->offers.count = 0;
    if (!is_behind && (serving->has_changed || clock_seconds() >= link->census_due)) {
        link->census_due = clock_seconds() + CENSUS_INTERVAL;
        take_census(link, serving->world);
    }
}

bool link_serve(Link *link, const LinkedWorld *linked) {
    Serving serving = {link, linked, linked->world, false};
    mutex_lock(&link->lock);
    link->must_serve = false;
    if (!link->is_closed) {
        serve(&serving);
    }
    mutex_unlock(&link->lock);
    linked->world->teleported_animals.count = 0;
    return serving.has_changed;
}
