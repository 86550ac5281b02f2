#include "link/admission.h"

#include "base/utf8.h"
#include "content/additions.h"
#include "platform/process.h"
#include "sim/core/setup.h"
#include "sim/journeys.h"
#include "store/journey_blob.h"

/* Seconds for which a traveler that was never released keeps its place in a full inbox. */
enum { HOLD_SECONDS = 24 * 60 * 60 };

const char *species_own_name(const World *world, int32_t species) {
    const ForeignSpecies *foreign = travel_find_foreign(&world->past.travel, species);
    return foreign != NULL ? foreign->name : world->species.items[species].name;
}

const Species *admission_species(Link *link, const Parcel *parcel, Error *error) {
    const Species *known = link_find_species(link, parcel);
    Species species;
    return known != NULL || !parcel_open_species(parcel, &species, error)
               ? known
               : link_keep_species(link, parcel, &species);
}

typedef struct {
    int32_t all, senders;
} Tally;

static void tally_add(Tally *tally, bool counts, bool is_senders) {
    tally->all += counts;
    tally->senders += counts && is_senders;
}

/* ---- Its species */

/* Those in the inbox count as if they had come. */
static Tally count_foreign_species(const Link *link, const World *world, uint64_t sender) {
    const Travel *travel = &world->past.travel;
    Tally tally = {0};
    for (int32_t i = 0; i < link->mailbox.inbox.count; i++) {
        const Incoming *held = &link->mailbox.inbox.items[i];
        tally_add(&tally, held->is_new_species, held->sender == sender);
    }
    for (int32_t i = 0; i < travel->foreign_species.count; i++) {
        tally_add(&tally, true, travel->foreign_species.items[i].sender == sender);
    }
    return tally;
}

static bool has_room_for_species(const Link *link, const World *world, uint64_t sender) {
    const Tally tally = count_foreign_species(link, world, sender);
    const int32_t local = world->species.count - world->past.travel.foreign_species.count;
    return tally.senders < MOST_FOREIGN_SPECIES_EACH && tally.all < MOST_FOREIGN_SPECIES &&
           local + tally.all < WORLD_MAX_SPECIES - SPECIES_KEPT_FREE;
}

static bool is_namesake(const World *world, int32_t local, const Species *species) {
    return world->species.items[local].diet != DIET_PLANT &&
           strcmp(species_own_name(world, local), species->name) == 0;
}

static const Life *find_former_life(const World *world, uint64_t traveler, const Species *species) {
    for (int32_t i = world->past.lives.count - 1; i >= 0; i--) {
        const Life *life = &world->past.lives.items[i];
        if (life->traveler == traveler && is_namesake(world, life->species, species)) {
            return life;
        }
    }
    return NULL;
}

static int32_t find_twin(const World *world, const Species *species) {
    for (int32_t i = 0; i < world->species.count; i++) {
        Species local = world->species.items[i];
        utf8_copy(local.name, sizeof local.name, species_own_name(world, i));
        if (species_equal(&local, species)) {
            return i;
        }
    }
    return SPECIES_UNKNOWN;
}

/* Of the stock or the palette; or NULL. */
static const Species *find_own(const Link *link, const char *name) {
    for (int32_t i = 0; i < link->own_species.count; i++) {
        if (strcmp(link->own_species.items[i].name, name) == 0) {
            return &link->own_species.items[i];
        }
    }
    return NULL;
}

/* So that a friend who edits a species all afternoon does not use up this world's. */
static int32_t find_extinct_version(const Link *link, const World *world, const Species *species,
                                    uint64_t sender) {
    const Travel *travel = &world->past.travel;
    const bool can_take_anothers =
        count_foreign_species(link, world, sender).senders < MOST_FOREIGN_SPECIES_EACH;
    for (int32_t i = 0; i < travel->foreign_species.count; i++) {
        const ForeignSpecies *foreign = &travel->foreign_species.items[i];
        const Species *old = &world->species.items[foreign->species];
        const Census *census = &world->census.items[foreign->species];
        if (is_namesake(world, foreign->species, species) &&
            strcmp(old->author, species->author) == 0 && census->alive + census->dormant == 0 &&
            (foreign->sender == sender || can_take_anothers) && find_own(link, old->name) == NULL) {
            return foreign->species;
        }
    }
    return SPECIES_UNKNOWN;
}

static void find_free_name(const Link *link, const World *world, Species *species) {
    SpeciesList taken = {0};
    ARRAY_COPY(&taken, &link->own_species);
    for (int32_t i = 0; i < world->species.count; i++) {
        ARRAY_PUSH(&taken, world->species.items[i]);
    }
    additions_find_name(species, taken.items, taken.count);
    free(taken.items);
}

/* One that has lived here is of the species that it was, as that is today. A fingerprint can be
 * forged, so one that passes for a local species gets the local brain. */
static Command plan_arrival(const Link *link, const World *world, const Species *species,
                            Journey *journey) {
    Command command = {.kind = COMMAND_ARRIVE, .species = *species, .journey = journey};
    const Life *life = find_former_life(world, journey->traveler.passport.traveler, species);
    const int32_t twin = life != NULL ? life->species : find_twin(world, species);
    const Species *own = find_own(link, species->name);
    journey->own_name[0] = '\0';
    if (twin != SPECIES_UNKNOWN) {
        command.species = world->species.items[twin];
        command.body = life != NULL ? life->id : NOBODY;
        return command;
    }
    if (own != NULL && species_equal(own, species) &&
        world_find_species(world, own->name) == SPECIES_UNKNOWN) {
        command.species = *own;
        return command;
    }
    utf8_copy(journey->own_name, sizeof journey->own_name, species->name);
    const int32_t extinct = find_extinct_version(link, world, species, journey->sender);
    if (extinct != SPECIES_UNKNOWN) {
        utf8_copy(command.species.name, SPECIES_NAME_SIZE, world->species.items[extinct].name);
        command.value = 1;
    } else {
        find_free_name(link, world, &command.species);
    }
    return command;
}

static bool adds_foreign_species(const Command *command) {
    return command->journey->own_name[0] != '\0' && command->value != 1;
}

/* Another version may have taken its species' place since it was accepted. It is too late to turn
 * it away then, so it joins that version if there is no room for both. */
Command admission_command(const Link *link, const World *world, const Species *species,
                          Journey *journey) {
    Command command = plan_arrival(link, world, species, journey);
    if (!adds_foreign_species(&command) || has_room_for_species(link, world, journey->sender)) {
        return command;
    }
    for (int32_t i = world->species.count - 1; i >= 0; i--) {
        if (is_namesake(world, i, species)) {
            command.species = world->species.items[i];
            journey->own_name[0] = '\0';
            break;
        }
    }
    return command;
}

/* ---- Whether it is welcome */

static Tally count_held(const Mailbox *mailbox, uint64_t sender) {
    Tally tally = {0};
    for (int32_t i = 0; i < mailbox->inbox.count; i++) {
        tally_add(&tally, true, mailbox->inbox.items[i].sender == sender);
    }
    return tally;
}

/* A world that never comes back would otherwise keep its places for good. */
static void make_room_in_inbox(Mailbox *mailbox, const Incoming *incoming) {
    const Tally tally = count_held(mailbox, incoming->sender);
    const bool is_over_share = tally.senders >= MOST_UNDER_WAY_EACH;
    for (int32_t i = 0; i < mailbox->inbox.count && (is_over_share || tally.all == INBOX_SIZE);
         i++) {
        const Incoming *held = &mailbox->inbox.items[i];
        if (!held->is_released && incoming->since - held->since > HOLD_SECONDS &&
            (!is_over_share ||
             (held->sender == incoming->sender && !peer_ids_equal(&held->from, &incoming->from)))) {
            inbox_remove(mailbox, held);
            return;
        }
    }
}

static bool has_room_for_visitor(Link *link, const World *world, const Incoming *incoming) {
    make_room_in_inbox(&link->mailbox, incoming);
    Tally tally = count_held(&link->mailbox, incoming->sender);
    if (tally.all == INBOX_SIZE || tally.senders >= MOST_UNDER_WAY_EACH) {
        return false;
    }
    const Travel *travel = &world->past.travel;
    for (int32_t i = 0; i < travel->visitors.count; i++) {
        const Visitor *visitor = &travel->visitors.items[i];
        tally_add(&tally, visitor->passport.trips > 0 && world->tick - visitor->since < VISIT_TICKS,
                  visitor->sender == incoming->sender);
    }
    return tally.senders < MOST_VISITORS_EACH && tally.all < MOST_RECENT_VISITORS;
}

/* Its young may have either its own traits or its species'. */
static bool is_within_limits(const Link *link, const World *world, const Command *command,
                             Error *error) {
    const Species *species = &command->species;
    const Body body = traveler_body(world, &command->journey->traveler, species);
    Species own = *species;
    memcpy(own.traits, body.traits, sizeof own.traits);
    return limits_check(&link->mailbox.limits, species, species->name, error) &&
           limits_check(&link->mailbox.limits, &own, species->name, error);
}

/* DECLINE_COUNT if it is welcome. */
static Decline find_objection(Link *link, const World *world, Offer *offer, Journey *journey) {
    Incoming *incoming = &offer->incoming;
    Error error;
    const Species *species = admission_species(link, &incoming->parcel, &error);
    if (species == NULL ||
        !journey_unpack(incoming->parcel.journey, COMMAND_ARRIVE, journey, &error)) {
        return DECLINE_DAMAGED;
    }
    if (link_find_refusal(link, 0, species->name) != NULL) {
        return DECLINE_SPECIES;
    }
    const Command command = plan_arrival(link, world, species, journey);
    if (!is_within_limits(link, world, &command, &error)) {
        if (link_is_untold(link, incoming->sender, TOLD_OVER_LIMITS)) {
            link_tell(link, false, _("A traveler from %s was turned away: %s"), offer->world,
                      error.message);
        }
        return DECLINE_OVER_LIMITS;
    }
    incoming->is_new_species = adds_foreign_species(&command);
    if (incoming->is_new_species && !has_room_for_species(link, world, incoming->sender)) {
        if (link_is_untold(link, incoming->sender, TOLD_TOO_MANY_SPECIES)) {
            link_tell(link, false, _("This world has no room for more species from %s"),
                      offer->world);
        }
        return DECLINE_TOO_MANY_SPECIES;
    }
    return has_room_for_visitor(link, world, incoming) ? DECLINE_COUNT : DECLINE_BUSY;
}

void admission_judge(Link *link, const World *world, Offer *offer) {
    Incoming *incoming = &offer->incoming;
    Journey journey = {0};
    const Decline objection =
        link_is_open(link) ? find_objection(link, world, offer, &journey) : DECLINE_BUSY;
    bytes_clear(&journey.traveler.memory);
    if (objection != DECLINE_COUNT) {
        link_decline(link, &incoming->from, incoming->trip, objection);
        parcel_clear(&incoming->parcel);
        return;
    }
    incoming->claim = process_unique_number();
    ARRAY_PUSH(&link->mailbox.inbox, *incoming);
    link->mailbox.revision++;
    link->status.version++;
    link_wake_thread(link);
}
